"""What the reader of each format gives: a header, and chunks of rows."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card import number_text
from scorecardc.data.read_options import DecimalMark
from scorecardc.errors import DataError

SAMPLE_ROWS = 100


class EmptyFile(DataError):
    """A file has not even a header, which is no fault in one part of many."""


class Chunk(NamedTuple):
    arrays: Mapping[int, pa.Array]  # by the column's position in the file
    lines: np.ndarray  # where each row is in the file, from 1
    empty_rows: int = 0  # how many were left out
    stored: Mapping[int, pa.Array] = {}  # columns with the codes that the file calls missing, which `arrays` blank

    def as_stored(self, position: int) -> pa.Array:
        return self.stored.get(position, self.arrays[position])


class FileFormat(ABC):
    name: str  # of the file
    names: list[str]  # "" for a column with no name, such as a saved index
    typed = False  # whether the file itself says which columns are text
    types: Sequence[pa.DataType] = ()  # of one such file
    line_word = "row"
    delimiter: str | None = None
    columns_at_once: int | None = None  # where reading all of them in one pass would waste memory
    hides_percentages = False  # whether a cell that shows 95% arrives as a plain 0.95

    @abstractmethod
    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        """At least the columns at these positions, and at least one chunk."""

    def place(self, line: int) -> str:
        return f"{self.name}, {self.line_word} {line}"


def without_empty_rows(arrays: Sequence[pa.Array], lines: np.ndarray) -> Chunk:
    filled = np.zeros(len(lines), dtype=bool)
    for array in arrays:
        if len(arrays) == 1:
            # Alone on its line, a quoted "" is how a missing value is written.
            filled = array.is_valid().to_numpy(zero_copy_only=False)
        else:
            lengths = pc.binary_length(pc.ascii_trim(array, " \t-"))  # a rule of dashes is empty too
            filled |= lengths.to_numpy(zero_copy_only=False) > 0
        if filled.all():
            return Chunk(dict(enumerate(arrays)), lines)
    kept = pa.array(filled)
    return Chunk({at: array.filter(kept) for at, array in enumerate(arrays)}, lines[filled], int((~filled).sum()))


def merged(chunks: Sequence[Chunk]) -> Chunk:
    if len(chunks) == 1:
        return chunks[0]
    with_codes = {at for chunk in chunks for at in chunk.stored}
    return Chunk(
        {at: pa.concat_arrays([chunk.arrays[at] for chunk in chunks]) for at in chunks[0].arrays},
        np.concatenate([chunk.lines for chunk in chunks]),
        sum(chunk.empty_rows for chunk in chunks),
        {at: pa.concat_arrays([chunk.as_stored(at) for chunk in chunks]) for at in with_codes},
    )


def cell_text(cell: object, decimal: DecimalMark | None = None) -> str:
    """A value as a CSV with this decimal mark would hold it."""
    if cell is None:
        return ""
    if isinstance(cell, float):
        return number_text(cell).replace(".", ",") if decimal == "comma" else number_text(cell)
    return cell.isoformat() if isinstance(cell, datetime.date) else str(cell)
