"""What each format's reader gives: named columns, in chunks of rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

_TOTAL_LABELS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "合计", "总计")


class Chunk(NamedTuple):
    arrays: Sequence[pa.Array] | dict[int, pa.Array]  # by the column's position in the file
    lines: np.ndarray  # where each row is in the file, from 1
    empty_rows: int = 0  # how many were left out


class Format(Protocol):
    names: list[str]
    line_word: str  # "line" or "row"
    typed: bool  # whether the file itself says which columns are text
    columns_at_once: int | None  # where reading all of them in one pass would waste memory

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        """At least the columns at these positions, and at least one chunk."""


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
            return Chunk(arrays, lines)
    kept = pa.array(filled)
    return Chunk([array.filter(kept) for array in arrays], lines[filled], int((~filled).sum()))


def ends_in_totals(chunk: Chunk) -> bool:
    """Whether the last row is a spreadsheet's row of totals, which would pass for an applicant."""
    labels = chunk.arrays[0]
    last = labels[-1].as_py() if len(labels) > 1 else None
    return last is not None and last.strip(" :").lower() in _TOTAL_LABELS and pc.equal(labels, last).true_count == 1
