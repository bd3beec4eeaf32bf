"""From a column's cells to the days of a date input."""

import re
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card import Input
from scorecardc.data.dates import TIME_OF_DAY
from scorecardc.errors import DataError

DAY = "datetime64[D]"
_STARTS_WITH_DAY = "^[0-9]{4}-[0-9]{2}-[0-9]{2}"
_FIRST_DAY = np.datetime64("0001-01-01")
_counts_days = re.compile("-?[0-9]+(?:[.,][0-9]+)?").fullmatch
_has_year = re.compile("[0-9]{4}").search


def plain_days(input: Input, array: pa.Array) -> np.ndarray:
    """The days of the cells that are dates or start with YYYY-MM-DD, at Arrow's speed. All others are NaT."""
    if pa.types.is_timestamp(array.type) or pa.types.is_date(array.type):
        on_clock = pc.local_timestamp(array) if pa.types.is_timestamp(array.type) else array
        return on_clock.to_numpy(zero_copy_only=False).astype(DAY)
    none = np.full(len(array), "NaT", dtype=DAY)
    if not (pa.types.is_string(array.type) or pa.types.is_large_string(array.type)):
        return none
    listed = pa.array([value for value in input.missing if isinstance(value, str)], array.type)
    is_plain = pc.and_not(
        pc.match_substring_regex(array, _STARTS_WITH_DAY), pc.is_in(pc.utf8_rtrim(array, " "), listed)
    )
    try:
        starts = pc.if_else(is_plain, pc.utf8_slice_codeunits(array, 0, 10), pa.scalar(None, array.type))
        days = starts.cast(pa.date32()).to_numpy(zero_copy_only=False).astype(DAY)
    except pa.ArrowInvalid:  # one is no real day, which reading them one by one will name
        return none
    return none if (days < _FIRST_DAY).any() else days


def require_centuries(cells: Iterable[object]) -> None:
    """A time column may guess that 55 is 2055. For a date of birth, that would be a wrong decision."""
    for cell in cells:
        day = TIME_OF_DAY.sub("", str(cell).strip())
        if not _counts_days(day) and not _has_year(day):
            raise DataError(f"{day[:40]!r} does not show its century. Write the year with four digits.")
