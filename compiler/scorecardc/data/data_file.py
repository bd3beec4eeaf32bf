"""The one reader of users' data files."""

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from scorecardc.card import Card, Input, ValueType
from scorecardc.card.limits import MAX_BYTES
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data import cells
from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.cells import CellReader, Liberties, Stated
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.delimited import find_delimiter, read_lines, split_rows
from scorecardc.data.file_formats import Chunk
from scorecardc.data.headers import advice_on_header
from scorecardc.data.part_files import open_format
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.data.workbooks import WORKBOOK_SUFFIXES, read_sheet
from scorecardc.errors import DataError, option
from scorecardc.reference import Coded, Column

_CHUNKS_AHEAD = 2


class Batch(NamedTuple):
    columns: list[Column]  # for `reference.score_columns`, in the card's order
    extra: dict[str, pa.Array]  # other columns, just as the file holds them
    lines: np.ndarray  # where each row is in the file
    numbers: dict[str, np.ndarray]  # other columns, read as numbers
    raw: list[pa.Array]  # the card's columns, just as the file holds them


class DataFile:
    """A file in any format that is read, a folder or glob of parts, or "-" for CSV on standard input.

    `expected` holds names that the header should have, such as the target or the card's columns. They
    tell the header from a title above it, and choose among sheets.
    """

    def __init__(
        self, path: str | os.PathLike[str], reading: ReadOptions | None = None, expected: Collection[str] = ()
    ) -> None:
        self.path, self.options = Path(path), reading or ReadOptions()
        self._format = open_format(path, self.options, expected)
        self.name, self.typed, self.line_word = self._format.name, self._format.typed, self._format.line_word
        self.empty_rows = 0
        elsewhere = f" or, if the header is in another row, give {option('header_row')}"
        self.finder = ColumnFinder(self.name, self._format.names, elsewhere, advice_on_header(self._format.names))

    @property
    def columns(self) -> list[str]:
        """The columns that have a name."""
        return self.finder.names

    def find(self, name: str) -> str:
        """The file's own name for a column, which may differ in case or spacing."""
        return self.finder.find(name)

    def batches(self, card: Card, extra: Iterable[str] = (), numbers: Iterable[str] = ()) -> Iterator[Batch]:
        """Stream the card's columns, read as its inputs say. Other columns keep the names that are given."""
        own = self.finder.positions(card.columns)
        raw = {name: self.finder.position(name) for name in extra}
        numeric = {name: self.finder.position(name) for name in numbers}
        chunks = self._format.chunks(list(dict.fromkeys([*own, *raw.values(), *numeric.values()])))
        first = next(chunks)
        own_numbers = [at for at, one in zip(own, card.all_inputs, strict=True) if one.type == "number"]
        spelling = self._spelling(first, [*own_numbers, *numeric.values()])
        readers = cells.card_readers(card, spelling)
        others = [CellReader(Input(name=name, type="number"), spelling) for name in numeric]
        plan = list(zip([*own, *numeric.values()], [*readers, *others], strict=True))
        for chunk, columns in self._converted(chain([first], chunks), plan):
            yield Batch(
                columns[: len(own)],
                {name: chunk.arrays[at] for name, at in raw.items()},
                chunk.lines,
                {name: np.asarray(column) for name, column in zip(numeric, columns[len(own) :], strict=True)},
                [cells.unwrapped(chunk.as_stored(at)) for at in own],
            )
        cells.warn_of_options(readers)

    def frame_for(self, card: Card, extra: Iterable[str] = (), numbers: Iterable[str] = ()) -> pd.DataFrame:
        """The card's columns under the card's names for them, with other columns as text or as numbers."""
        parts: dict[str, list[Column]] = {}
        lines = []
        for batch in self.batches(card, extra, numbers):
            others = {name: cells.coded(cells.unwrapped(array)) for name, array in batch.extra.items()}
            for name, column in (others | batch.numbers | dict(zip(card.columns, batch.columns, strict=True))).items():
                parts.setdefault(name, []).append(column)
            lines.append(batch.lines)
        return self._frame(parts, lines)

    def frame(self, raw: Iterable[str] = ()) -> pd.DataFrame:
        """Every named column, as float64, boolean or categorical text, by what it holds. The index is the line.

        `raw` columns (a target, a date) are left as text, unless the file types them.
        """
        return self.read_as_stated({self.find(name): Stated("text") for name in self.options.text}, raw=raw)[0]

    def read_as_stated(
        self, stated: Mapping[str, Stated], exclude: Iterable[str] = (), raw: Iterable[str] = ()
    ) -> tuple[pd.DataFrame, dict[str, Liberties]]:
        """`frame`, under what a spec says of its columns, and what else it took to read them."""
        left_out, as_held = set(map(self.find, exclude)), set(map(self.find, raw))
        names = [name for name in self.columns if name not in left_out]
        if not names:
            raise DataError(f"{self.name} has no column left to read. Exclude fewer.")
        parts: dict[str, list[Any]] = {name: [] for name in names}
        liberties: dict[str, Liberties] = {}
        step = self._format.columns_at_once or len(names)
        for start in range(0, len(names), step):
            positions = {name: self.finder.position(name) for name in names[start : start + step]}
            to_type = {name: stated.get(name, Stated()) for name in positions if name not in as_held}
            readers, chunks = self._readers(positions, to_type)
            plan = [(positions[name], reader) for name, reader in readers.items()]
            lines = []
            for chunk, columns in self._converted(chunks, plan, guessed=True):
                lines.append(chunk.lines)
                read = dict(zip(readers, columns, strict=True))
                for name, at in positions.items():
                    parts[name].append(read[name] if name in read else _as_held(chunk.arrays[at]))
            liberties |= {name: reader.liberties for name, reader in readers.items()}
        return self._frame(parts, lines), liberties

    def _readers(
        self, positions: dict[str, int], stated: dict[str, Stated]
    ) -> tuple[dict[str, CellReader], Iterator[Chunk]]:
        """Read ahead until each column has shown its type. Gives its reader, and the chunks from the first."""
        chunks = self._format.chunks(list(positions.values()))
        held = deque([next(chunks)])
        flat = [name for name in stated if not pa.types.is_nested(held[0].arrays[positions[name]].type)]
        types: dict[str, ValueType | None] = dict.fromkeys(flat)
        while True:
            for name in flat:
                types[name] = types[name] or self._type_of(held[-1].arrays[positions[name]], stated[name])
            if all(types.values()) or not (following := next(chunks, None)):
                break
            held.append(following)
        spelling = self._spelling(held[0], [positions[name] for name in types if types[name] in ("number", None)])
        readers = {}
        for name, kind in types.items():
            if kind == "text":
                # What is missing in text, and whether it spells a boolean, is decided on the whole column.
                readers[name] = CellReader(Input(name=name, type="text"), NumberSpelling(ReadOptions()))
            elif stated[name].type != "boolean":
                readers[name] = CellReader(stated[name].input(name, kind or "number"), spelling)
        return readers, chain((held.popleft() for _ in range(len(held))), chunks)

    def _type_of(self, array: pa.Array, stated: Stated) -> ValueType | None:
        if stated.type:
            return stated.type
        array = cells.unwrapped(array)
        if self.typed:
            if cells.is_number(array):
                return "number"
            return "boolean" if array.type == pa.bool_() else "text"
        if any(not is_plain_decimal(text) and text.lower() not in ("true", "false") for text in stated.grouped):
            return "text"
        return cells.infer_type(array, [*self.options.na, *stated.words])

    def _frame(self, parts: dict[str, list[Column]], lines: list[np.ndarray]) -> pd.DataFrame:
        def series(chunks: list[Any]) -> object:
            if isinstance(chunks[0], pa.Array):
                return pd.arrays.ArrowExtensionArray(pa.chunked_array(chunks))
            column = cells.joined(chunks)
            if not isinstance(column, Coded):
                return column
            if column.levels and isinstance(column.levels[0], bool):
                return pd.arrays.BooleanArray(np.array([*column.levels, False])[column.codes], column.codes < 0)
            return pd.Series(pd.array(column.levels)).astype("category").array.take(column.codes, allow_fill=True)

        columns = {name: series(parts.pop(name)) for name in list(parts)}
        return pd.DataFrame(columns, index=pd.Index(np.concatenate(lines), name=self.line_word), copy=False)

    def _spelling(self, first: Chunk, number_columns: Collection[int]) -> NumberSpelling:
        arrays = (cells.unwrapped(first.arrays[at]) for at in number_columns)
        others = [] if self.typed else [array for at, array in first.arrays.items() if at not in number_columns]
        delimiter = self._format.delimiter
        return NumberSpelling.settle(
            self.options, filter(cells.is_text, arrays), delimiter == ";", others, tabs=delimiter in ("\t", "|")
        )

    def _converted(
        self, chunks: Iterator[Chunk], plan: list[tuple[int, CellReader]], guessed: bool = False
    ) -> Iterator[tuple[Chunk, list[Column]]]:
        """Convert each chunk on another thread, while this one parses the next."""

        def convert(chunk: Chunk) -> tuple[Chunk, list[Column]]:
            columns = []
            for at, reader in plan:
                try:
                    columns.append(reader.read(chunk.arrays[at]))
                    if at in chunk.stored:
                        reader.declare_missing(chunk.stored[at].filter(chunk.arrays[at].is_null()))
                except StrayCell as stray:
                    name = self._format.names[at]
                    message = f"{self._format.place(chunk.lines[stray.row])}, column {name!r}: {stray.problem}"
                    if guessed:
                        message += f" To train on the column as categories, give {option('text', [name])}."
                    raise DataError(message) from None
            return chunk, columns

        if self._format.hides_percentages and any(reader.percent == "number" for _, reader in plan):
            raise DataError(f"{self.name} does not tell a cell that shows 95% from 0.95. Save it as .xlsx.")
        self.empty_rows = 0
        with ThreadPoolExecutor(_CHUNKS_AHEAD) as pool:
            pending: deque[Future[tuple[Chunk, list[Column]]]] = deque()
            for chunk in chunks:
                self.empty_rows += chunk.empty_rows
                pending.append(pool.submit(convert, chunk))
                if len(pending) > _CHUNKS_AHEAD:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)


def _as_held(array: pa.Array) -> Coded | pa.Array:
    """Lists and structs have no levels. They stay as they are, for training to drop with its reason."""
    return array if pa.types.is_nested(array.type) else cells.coded(cells.unwrapped(array))


def as_data_file(data: object, reading: ReadOptions | None, expected: Collection[str]) -> DataFile:
    """A path, opened; or a `DataFile`, which has its options already."""
    if isinstance(data, DataFile):
        if reading not in (None, ReadOptions(), data.options):
            raise DataError("A DataFile has reading options of its own. Give them there, or give a path.")
        return data
    if not isinstance(data, str | os.PathLike):
        raise DataError(f"Expected the path of a data file, not {type(data).__name__}.")
    return DataFile(data, reading, expected)


def read_grid(path: str | os.PathLike[str], reading: ReadOptions | None = None) -> list[list[str]]:
    """A small table as text, in rows of one length, with no header. Row n of the file is `grid[n - 1]`."""
    source, reading = ByteStream(path), reading or ReadOptions()
    if source.path.is_file() and source.path.stat().st_size > MAX_BYTES:
        raise DataError(f"{source.name} is over the limit of {MAX_BYTES:,} bytes. Check that it is a points table.")
    if source.suffix in WORKBOOK_SUFFIXES:
        return read_sheet(source, reading).rows
    lines = read_lines(source, reading, None)
    rows, _ = split_rows(lines, find_delimiter(lines, reading))
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]
