"""Choosing a file's reader, and reading a folder or a glob of parts as one table."""

import os
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pyarrow as pa

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.cells import TYPING_CELLS
from scorecardc.data.column_names import ColumnFinder, loosely
from scorecardc.data.delimited import Delimited
from scorecardc.data.file_formats import Chunk, EmptyFile, FileFormat, merged
from scorecardc.data.part_paths import files_of, is_many, partition_of, require_whole
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.statistical_files import STATISTICAL_SUFFIXES, StatisticalFile
from scorecardc.data.typed_tables import (
    FEATHER_SUFFIXES,
    JSON_SUFFIXES,
    PARQUET_SUFFIXES,
    Parquet,
    read_feather,
    read_json_lines,
    read_orc,
)
from scorecardc.data.workbooks import WORKBOOK_SUFFIXES, Workbook
from scorecardc.errors import DataError, option
from scorecardc.wording import prose


def open_format(path: str | os.PathLike[str], options: ReadOptions, expected: Collection[str]) -> FileFormat:
    if is_many(Path(path)):
        return PartFiles(Path(path), options, expected)
    return _format_of(ByteStream(path), options, expected)


def _format_of(source: ByteStream, options: ReadOptions, expected: Collection[str]) -> FileFormat:
    if source.suffix in PARQUET_SUFFIXES:
        return Parquet(source)
    if source.suffix in WORKBOOK_SUFFIXES:
        return Workbook(source, options, expected)
    if source.suffix in STATISTICAL_SUFFIXES:
        return StatisticalFile(source, options)
    if source.suffix in FEATHER_SUFFIXES:
        return read_feather(source)
    if source.suffix == ".orc":
        return read_orc(source)
    if source.inner_suffix in JSON_SUFFIXES:
        return read_json_lines(source)
    return Delimited(source, options, expected)


class _Part:
    def __init__(self, file: FileFormat, partition: Mapping[str, str | None]) -> None:
        self.file, self.partition = file, partition
        self.finder, self._held = ColumnFinder(file.name, file.names), set(map(loosely, file.names))

    def holds(self, name: str) -> bool:
        return loosely(name) in self._held

    def type_of(self, name: str) -> pa.DataType:
        kind = self.file.types[self.finder.position(name)]
        return kind.value_type if pa.types.is_dictionary(kind) else kind


class PartFiles(FileFormat):
    """Columns are matched by name. Lines are counted on from one part to the next."""

    def __init__(self, path: Path, options: ReadOptions, expected: Collection[str]) -> None:
        self.name, paths = str(path), files_of(path)
        require_whole(path, paths)
        sources = [source for source in map(ByteStream, paths) if source.path.stat().st_size]
        if len(kinds := sorted({source.inner_suffix or "no ending" for source in sources})) > 1:
            raise DataError(f"{path} has files of several kinds: {prose(kinds)}. Give a glob of one, such as '*.csv'.")
        self._parts: list[_Part] = []
        for source in sources:
            with suppress(EmptyFile):
                self._parts.append(_Part(_format_of(source, options, expected), partition_of(path, source.path)))
        if not self._parts:
            raise DataError(f"{path} has only empty files. It needs a header and rows.")
        first = self._parts[0].file
        self.typed, self.line_word, self.delimiter = first.typed, first.line_word, first.delimiter
        self.columns_at_once, self.hides_percentages = first.columns_at_once, first.hides_percentages
        # JSON leaves out a null, so a part need not mention a column that is null all through it.
        self._may_lack_columns = sources[0].inner_suffix in JSON_SUFFIXES
        later = [*(part.file.names for part in self._parts), *(part.partition for part in self._parts)]
        seen = {"", *map(loosely, first.names)}
        added = {loosely(name): name for names in later for name in names if loosely(name) not in seen}
        self.names = [*first.names, *added.values()]
        self._lines_before: list[int] = []

    def place(self, line: int) -> str:
        at = bisect_left(self._lines_before, line) - 1
        return self._parts[at].file.place(line - self._lines_before[at])

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        """Small parts are put together, so that types and the decimal mark are judged as in one file."""
        types = {at: self._common_type(self.names[at]) for at in positions}
        if not self.typed:
            # Other columns may show the decimal mark.
            unique = [at for at, name in enumerate(self.names) if name and self.names.count(name) == 1]
            types |= {at: pa.string() for at in unique if all(part.holds(self.names[at]) for part in self._parts)}
        self._lines_before, lines = [], 0
        held: list[Chunk] = []
        rows = 0
        for part in self._parts:
            self._lines_before.append(lines)
            for chunk in self._chunks_of(part, types):
                if rows >= TYPING_CELLS:
                    yield merged(held)
                    held, rows = [], 0
                held.append(chunk._replace(lines=chunk.lines + self._lines_before[-1]))
                rows += len(chunk.lines)
                lines = int(held[-1].lines.max(initial=lines))
        yield merged(held)

    def _chunks_of(self, part: _Part, types: Mapping[int, pa.DataType]) -> Iterator[Chunk]:
        own = {at: part.finder.position(self.names[at]) for at in types if part.holds(self.names[at])}
        for chunk in part.file.chunks(list(dict.fromkeys(own.values())) or [0]):
            arrays = {at: self._constant(part, at, types[at], len(chunk.lines)) for at in types if at not in own}
            arrays |= {at: _as_type(chunk.arrays[there], types[at]) for at, there in own.items()}
            stored = {
                at: _as_type(chunk.stored[there], types[at]) for at, there in own.items() if there in chunk.stored
            }
            yield Chunk(arrays, chunk.lines, chunk.empty_rows, stored)

    def _constant(self, part: _Part, position: int, kind: pa.DataType, rows: int) -> pa.Array:
        """A column that the part itself does not hold."""
        name = self.names[position]
        if rows and name not in part.partition and not self._may_lack_columns:
            raise DataError(
                f"{part.file.name} has no column {name!r}, which other parts have. Write the parts with the same "
                f"columns, give a glob of those that have it or, in training, give {option('exclude', [name])}."
            )
        value = part.partition.get(name)
        return pa.nulls(rows, kind) if value is None else pa.array([value]).cast(kind).take(np.zeros(rows, np.int32))

    def _common_type(self, name: str) -> pa.DataType:
        if not self.typed:
            return pa.string()
        held = {part.type_of(name) for part in self._parts if part.holds(name)}
        if not held:
            return _partition_type([value for part in self._parts if (value := part.partition.get(name))])
        try:
            return pa.unify_schemas([pa.schema({name: kind}) for kind in held], promote_options="permissive").types[0]
        except pa.ArrowException:
            raise DataError(
                f"The parts of {self.name} store the column {name!r} as {prose(sorted(map(str, held)))}. "
                "Write them with one type."
            ) from None


def _as_type(array: pa.Array, kind: pa.DataType) -> pa.Array:
    return array if array.type == kind else array.cast(kind, safe=False)


def _partition_type(values: Sequence[str]) -> pa.DataType:
    """A folder's name has no type. Numbers are numbers, but a code such as 007 is text."""
    for pattern, kind in (
        (r"-?(0|[1-9]\d{0,17})", pa.int64()),
        (r"-?(0|[1-9]\d{0,14})(\.\d+(E-?\d+)?)?", pa.float64()),
    ):
        if all(re.fullmatch(pattern, value, re.ASCII) for value in values):
            return kind
    return pa.string()
