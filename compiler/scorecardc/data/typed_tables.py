"""The formats that Arrow reads with their own types: Parquet, Feather, ORC and JSON Lines."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pyarrow as pa
from pyarrow.parquet import ParquetFile

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.file_formats import Chunk, EmptyFile, FileFormat
from scorecardc.errors import DataError

PARQUET_SUFFIXES = (".parquet", ".pq", ".parq")
FEATHER_SUFFIXES = (".feather", ".ftr", ".arrow", ".ipc")
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")

_CHUNK_CELLS = 1 << 21
_JSON_BLOCK_BYTES = 4 << 20


def _names(schema: pa.Schema) -> list[str]:
    return ["" if name.startswith("__index_level_") else name.strip() for name in schema.names]


class Parquet(FileFormat):
    typed = True
    columns_at_once = 64  # each open column holds megabytes of pages

    def __init__(self, source: ByteStream) -> None:
        self._source = source
        with source.reading(pa.ArrowException), source.open() as stream:
            self._schema = ParquetFile(stream).schema_arrow
        self.name, self.names, self.types = source.name, _names(self._schema), self._schema.types

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        stored = {at: self._schema.field(at).name for at in positions}
        row = 1
        with self._source.reading(pa.ArrowException), self._source.open() as stream:
            file = ParquetFile(stream, buffer_size=1 << 16, pre_buffer=False)
            for batch in file.iter_batches(_CHUNK_CELLS // len(stored), columns=list(stored.values())):
                yield Chunk({at: batch[name] for at, name in stored.items()}, np.arange(row, row + batch.num_rows))
                row += batch.num_rows
        if row == 1:
            yield Chunk({at: pa.array([], self._schema.field(at).type) for at in positions}, np.arange(0))


class WholeTable(FileFormat):
    """A file that its library reads at once. `stored` is as in a `Chunk`."""

    typed = True

    def __init__(self, source: ByteStream, table: pa.Table, stored: Mapping[int, pa.Array] | None = None) -> None:
        self._table, self._stored = table, stored or {}
        self.name, self.names, self.types = source.name, _names(table.schema), table.schema.types

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        step = _CHUNK_CELLS // len(positions)
        for start in range(0, max(len(self._table), 1), step):
            rows = self._table.slice(start, step)
            yield Chunk(
                {at: rows.column(at).combine_chunks() for at in positions},
                np.arange(len(rows)) + start + 1,
                stored={at: self._stored[at].slice(start, step) for at in positions if at in self._stored},
            )


def read_feather(source: ByteStream) -> WholeTable:
    with source.reading(pa.ArrowException), source.open() as stream:
        return WholeTable(source, pa.ipc.open_file(stream).read_all())


def read_orc(source: ByteStream) -> WholeTable:
    from pyarrow import orc

    with source.reading(pa.ArrowException), source.open() as stream:
        return WholeTable(source, orc.read_table(stream))


def read_json_lines(source: ByteStream) -> WholeTable:
    from pyarrow import json

    def parsed(text_columns: Sequence[str] = ()) -> pa.Table:
        schema = pa.schema(dict.fromkeys(text_columns, pa.string()))
        blocks = json.ReadOptions(block_size=_JSON_BLOCK_BYTES)
        return json.read_json(pa.BufferReader(content), blocks, json.ParseOptions(explicit_schema=schema))

    with source.reading(), source.open() as stream:
        content = stream.read()
    if not content or content.isspace():
        raise EmptyFile(f"{source.name} is empty. It needs a JSON object on each line.")
    try:
        table = parsed()
        # Arrow makes timestamps of text such as 2024-01-31, which would then match no category.
        if dated := [field.name for field in table.schema if pa.types.is_timestamp(field.type)]:
            table = parsed(dated).select(table.column_names)
        table.validate(full=True)
    except pa.ArrowException as error:
        raise DataError(
            f"Cannot read {source.name} as JSON Lines: {str(error)[:200].rstrip('.')}. It needs an object on each "
            "line, in UTF-8, and one type of value for each key, with null for a missing one."
        ) from None
    return WholeTable(source, table)
