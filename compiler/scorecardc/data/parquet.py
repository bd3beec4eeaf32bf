"""Parquet, whose columns come with their types."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
from pyarrow.parquet import ParquetFile

from scorecardc.data.streams import ByteStream, Chunk

SUFFIXES = (".parquet", ".pq")
_CHUNK_CELLS = 1 << 21


class Parquet:
    line_word = "row"
    typed = True
    columns_at_once: int | None = 64  # each open column holds megabytes of pages

    def __init__(self, source: ByteStream) -> None:
        self._source = source
        with source.reading(pa.ArrowException):
            self._file = ParquetFile(source.open(), buffer_size=1 << 16, pre_buffer=False)
        self._schema = self._file.schema_arrow
        self.names = ["" if name.startswith("__index_level_") else name.strip() for name in self._schema.names]

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        stored = {at: self._schema.field(at).name for at in positions}
        row = 1
        with self._source.reading(pa.ArrowException):
            for batch in self._file.iter_batches(_CHUNK_CELLS // len(stored), columns=list(stored.values())):
                yield Chunk({at: batch[name] for at, name in stored.items()}, np.arange(row, row + batch.num_rows))
                row += batch.num_rows
        if row == 1:
            yield Chunk({at: pa.array([], self._schema.field(at).type) for at in positions}, np.arange(0))
