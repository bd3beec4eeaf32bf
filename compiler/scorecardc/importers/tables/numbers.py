"""A table's numbers, spelt as those of any data file may be."""

import math
from collections.abc import Sequence

import pyarrow as pa

from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.errors import ScorecardError


def spelling_of(cells: Sequence[str], reading: ReadOptions, may_be_thousands: bool = False) -> NumberSpelling:
    """With `may_be_thousands`, 1.234 is ambiguous until another cell proves the decimal mark."""
    return NumberSpelling.settle(reading, [pa.array(cells, pa.string())], may_be_thousands)


def read_numbers(cells: Sequence[str], places: Sequence[str] | None, spelling: NumberSpelling) -> list[float]:
    """NaN for a blank. Without `places` to report a stray cell at, a column that has one is all NaN."""
    try:
        return spelling.parse(pa.array(cells, pa.string())).tolist()
    except StrayCell as stray:
        if places is None:
            return [math.nan] * len(cells)
        raise ScorecardError(f"{places[stray.row]}: {stray.problem}") from None
