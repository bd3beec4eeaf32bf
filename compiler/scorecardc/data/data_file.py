"""The one reader of users' data."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa

from scorecardc.card import Card, FeatureType
from scorecardc.data import cells, parquet, workbook
from scorecardc.data.chunks import Chunk, Format, ends_in_totals
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.delimited import Delimited
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.data.streams import Source
from scorecardc.errors import DataError, option
from scorecardc.reference import Coded, Column

if TYPE_CHECKING:
    import pandas as pd

_CHUNKS_AHEAD = 2
# Column types by position. None leaves the cells as the file holds them.
_Types = Mapping[int, FeatureType | None]


class Batch(NamedTuple):
    columns: list[Column]  # for `scoring.score_columns`, in the card's order
    extra: dict[str, pa.Array]  # other columns, just as the file holds them
    lines: np.ndarray  # where each row is in the file
    numbers: dict[str, np.ndarray]  # other columns, read as numbers
    raw: list[pa.Array]  # the card's columns, just as the file holds them


class DataFile:
    """CSV or TSV (compressed too), Parquet, a sheet, or "-" for CSV on standard input.

    `expected` holds names that the header should have, such as the target or the card's features. They
    tell the header from a title above it, and choose among sheets.
    """

    def __init__(
        self, path: str | os.PathLike[str], reading: ReadOptions | None = None, expected: Collection[str] = ()
    ) -> None:
        source = Source(path)
        self.path, self.name, self.options = source.path, source.name, reading or ReadOptions()
        self.empty_rows = 0
        self._format: Format
        if source.suffix in parquet.SUFFIXES:
            self._format = parquet.Parquet(source)
        elif source.suffix in workbook.SUFFIXES:
            self._format = workbook.Workbook(source, self.options, expected)
        else:
            self._format = Delimited(source, self.options, expected)
        self._names = self._format.names
        elsewhere = f" or, if the header is in another row, give {option('header_row')}"
        self._finder = ColumnFinder(self.name, self._names, elsewhere)
        self._position = self._finder.position

    @property
    def columns(self) -> list[str]:
        """The columns that have a name."""
        return [name for name in self._names if name]

    def find(self, name: str) -> str:
        """The file's own name for a column, which may differ in case or spacing."""
        return self._names[self._position(name)]

    def batches(self, card: Card, extra: Iterable[str] = (), numbers: Iterable[str] = ()) -> Iterator[Batch]:
        """Stream the card's features, typed as the card says. Other columns keep the names that are given."""
        positions = self._finder.positions(card.columns)
        features = {at: one.type for at, one in zip(positions, card.all_inputs, strict=True)}
        raw, numeric = ({name: self._position(name) for name in names} for names in (extra, numbers))
        types: _Types = {
            **dict.fromkeys(raw.values()),
            **dict.fromkeys(numeric.values(), "number"),
            **features,
        }
        for chunk, typed in self._converted(self._format.chunks(list(types)), types):
            yield Batch(
                [typed[at] for at in features],
                {name: chunk.arrays[at] for name, at in raw.items()},
                chunk.lines,
                {name: np.asarray(typed[at]) for name, at in numeric.items()},
                [cells.unwrapped(chunk.arrays[at]) for at in features],
            )

    def frame_for(self, card: Card, extra: Iterable[str] = (), numbers: Iterable[str] = ()) -> pd.DataFrame:
        """The card's features under the card's names, with other columns as text or as numbers."""
        types: dict[str, FeatureType | None] = dict.fromkeys(extra)
        types |= dict.fromkeys(numbers, "number")
        return self._frame(types | {one.column: one.type for one in card.all_inputs}, ())

    def frame(self, exclude: Iterable[str] = (), raw: Iterable[str] = ()) -> pd.DataFrame:
        """Every named column, as float64, boolean or categorical text, by what it holds. The index is the line.

        `raw` columns (a target, a date) are left as text, unless the file types them.
        """
        left_out = set(map(self.find, exclude))
        given: dict[str, FeatureType | None] = dict.fromkeys(map(self.find, raw))
        given |= dict.fromkeys(map(self.find, self.options.text), "text")
        names = [name for name in self.columns if name not in left_out]
        if not names:
            raise DataError(f"{self.name} has no column left to read. Exclude fewer.")
        step = self._format.columns_at_once or len(names)
        groups = [names[start : start + step] for start in range(0, len(names), step)]
        frames = [self._frame({name: given.get(name) for name in group}, set(group) - set(given)) for group in groups]
        return frames[0] if len(frames) == 1 else _side_by_side(frames)

    def _frame(self, types: dict[str, FeatureType | None], to_infer: Collection[str]) -> pd.DataFrame:
        import pandas as pd

        positions = {name: self._position(name) for name in types}
        chunks = self._format.chunks(list(positions.values()))
        unknown, held = list(to_infer), deque[Chunk]()
        while unknown and (chunk := next(chunks, None)):
            held.append(chunk)
            for name in unknown:
                array = cells.unwrapped(chunk.arrays[positions[name]])
                types[name] = cells.infer_type(array, self.options, self._format.typed)
            unknown = [name for name in unknown if not types[name]]
        types |= dict.fromkeys(unknown, "number")

        parts: dict[str, list[Column]] = {name: [] for name in types}
        lines = []
        replayed = chain((held.popleft() for _ in range(len(held))), chunks)
        by_position = {positions[name]: kind for name, kind in types.items()}
        for chunk, typed in self._converted(replayed, by_position, inferred=bool(to_infer)):
            lines.append(chunk.lines)
            for name, at in positions.items():
                parts[name].append(typed[at] if at in typed else cells.coded(cells.unwrapped(chunk.arrays[at])))

        def series(name: str) -> object:
            column = cells.joined(parts.pop(name))
            if not isinstance(column, Coded):
                return column
            if types[name] == "boolean":
                return pd.arrays.BooleanArray(np.array([*column.levels, False])[column.codes], column.codes < 0)
            return pd.Series(pd.array(column.levels)).astype("category").array.take(column.codes, allow_fill=True)

        index = pd.Index(np.concatenate(lines), name=self._format.line_word)
        return pd.DataFrame({name: series(name) for name in types}, index=index, copy=False)

    def _place(self, chunk: Chunk, row: int) -> str:
        return f"{self.name}, {self._format.line_word} {chunk.lines[row]}"

    def _converted(
        self, chunks: Iterator[Chunk], types: _Types, inferred: bool = False
    ) -> Iterator[tuple[Chunk, dict[int, Column]]]:
        """Convert each chunk on another thread, while this one parses the next."""
        first = next(chunks)
        numbers = (cells.unwrapped(first.arrays[at]) for at, kind in types.items() if kind == "number")
        semicolons = isinstance(self._format, Delimited) and self._format.delimiter == ";"
        spelling = NumberSpelling.settle(self.options, filter(cells.is_text, numbers), semicolons)

        def convert(chunk: Chunk) -> tuple[Chunk, dict[int, Column]]:
            typed = {}
            for at, kind in types.items():
                try:
                    if kind:
                        typed[at] = cells.convert(cells.unwrapped(chunk.arrays[at]), kind, spelling)
                except StrayCell as stray:
                    place = f"{self._place(chunk, stray.row)}, column {self._names[at]!r}"
                    hint = f" To train on the column as categories, give --text={self._names[at]!r}." * inferred
                    raise DataError(f"{place}: {stray.problem}{hint}") from None
            return chunk, typed

        self.empty_rows = 0
        with ThreadPoolExecutor(_CHUNKS_AHEAD) as pool:
            pending: deque[Future[tuple[Chunk, dict[int, Column]]]] = deque()
            for chunk in chain([first], chunks):
                self.empty_rows += chunk.empty_rows
                if not self._format.typed and ends_in_totals(chunk):
                    raise DataError(f"{self._place(chunk, -1)} is a row of totals, not an applicant. Delete it.")
                pending.append(pool.submit(convert, chunk))
                if len(pending) > _CHUNKS_AHEAD:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)


def _side_by_side(frames: list[pd.DataFrame]) -> pd.DataFrame:
    import pandas as pd

    # `concat` would copy every column on pandas 2.
    columns = {name: series.array for frame in frames for name, series in frame.items()}
    return pd.DataFrame(columns, index=frames[0].index, copy=False)
