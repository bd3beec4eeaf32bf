"""Columns that must not be features, however well they predict: constants, identifiers, dates and leaks."""

import re

import numpy as np

from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.dates import is_date
from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.sums import ColumnSums
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.number_bins import NumberBinner

# With fewer values than this, that they all differ says nothing.
_MANY = 20
_LEAST_FOR_A_LEAK = 5
_GLANCE = 200
_DATE_MARK = re.compile(
    r"(19|20)\d\d|\d/\d\d?/\d\d|\d\d\.\d\d\.\d\d"
    r"|(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?![a-z])",
    re.IGNORECASE,
)
_ID_NAME = re.compile(r"(?i:(^|[\W_])(id|key|uid|no|nr|number|ref)\.?$|^id[\W_])|[a-z]I[Dd]$|编号")


def screen(column: ColumnSums, binner: NumberBinner | CategoryBinner) -> None:
    """Raise `Unusable` for an identifier, a row counter, a date or a perfect leak."""
    # Whoever gives a column's bins has said that it is none of the first three.
    if not binner.limits.spec.manual:
        if isinstance(binner, NumberBinner):
            _screen_numbers(column, binner)
        else:
            _screen_levels(binner)
    if binner.limits.totals.min() >= _LEAST_FOR_A_LEAK and binner.separates():
        raise Unusable("leak", "It tells every good from every bad, so it must leak the outcome.", 1)


def _screen_levels(binner: CategoryBinner) -> None:
    if binner.type != "text" or not binner.levels:
        return
    if np.mean([_is_date_text(str(level)) for level in binner.levels[:_MANY]]) >= 0.9:
        raise Unusable("date", DATES)
    levels, records = len(binner.levels), binner.records.sum()
    share = max(levels / binner.table.sum(), np.count_nonzero(binner.records == 1) / records)
    if levels >= _MANY and share > 0.5:
        reason = f"It is an identifier or free text: {levels:,} different values in {records:,.0f} rows."
        if all(is_plain_decimal(str(level)) for level in binner.levels[:_MANY]):
            reason += " If these are amounts held as text, convert them to numbers."
        raise Unusable("identifier", reason, levels / records)


def _is_date_text(text: str) -> bool:
    # `is_date` forgives much, as it is meant for known dates. Here "1-5-10" and "Married 10" are categories.
    return bool(_DATE_MARK.search(text)) and is_date(text)


def _screen_numbers(column: ColumnSums, binner: NumberBinner) -> None:
    values = binner.values
    glance = values[:: max(len(values) // _GLANCE, 1)]
    if binner.records < _MANY or not np.isfinite(values[[0, -1]]).all() or (np.floor(glance) != glance).any():
        return
    low, high = values[0], values[-1]
    in_calendar = (low >= 190001 and high <= 209912) or (low >= 19000101 and high <= 20991231)
    if in_calendar and all(map(is_date, np.unique(glance).tolist())):
        raise Unusable("date", DATES)
    if binner.records > min(len(values), high - low + 1):
        return
    gaps = np.diff(values)
    if not gaps.all():
        return
    if column.counts_the_rows(high - low):
        raise Unusable("row_counter", "It counts the rows.", 1)
    # Measurements that lie this close together would sometimes tie; numbers that are handed out never do.
    if _ID_NAME.search(column.input.column) or np.count_nonzero(gaps == 1) >= 2 * _MANY:
        raise Unusable("identifier", "It is an identifier: every row has a whole number of its own.", 1)
