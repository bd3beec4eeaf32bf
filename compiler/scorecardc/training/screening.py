"""Columns that must not be features, however well they predict: constants, identifiers, dates and leaks."""

import re

import numpy as np

from scorecardc.card.numbers import PLAIN_DECIMAL
from scorecardc.data.dates import is_date
from scorecardc.reference import Column
from scorecardc.training.binning import CategoryCounts, NumberCounts
from scorecardc.training.columns import DATES, Unusable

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


def screen(name: str, column: Column, counts: NumberCounts | CategoryCounts) -> None:
    """Raise `Unusable` for an identifier, a row counter, a date or a perfect leak."""
    # Whoever gives a column's bins has said that it is none of the first three.
    if not counts.limits.spec.manual:
        if isinstance(counts, NumberCounts):
            _screen_numbers(name, np.asarray(column), counts.values)
        else:
            _screen_levels(counts)
    if counts.limits.totals.min() >= _LEAST_FOR_A_LEAK and counts.separates():
        raise Unusable("leak", "It tells every good from every bad, so it must leak the outcome.", 1)


def _screen_levels(counts: CategoryCounts) -> None:
    if counts.type != "text" or not counts.levels:
        return
    if np.mean([_is_date_text(str(level)) for level in counts.levels[:_MANY]]) >= 0.9:
        raise Unusable("date", DATES)
    levels, records = len(counts.levels), counts.records.sum()
    share = max(levels / counts.table.sum(), np.count_nonzero(counts.records == 1) / records)
    if levels >= _MANY and share > 0.5:
        reason = f"It is an identifier or free text: {levels:,} different values in {records:,.0f} rows."
        if all(re.fullmatch(PLAIN_DECIMAL, str(level)) for level in counts.levels[:_MANY]):
            reason += " If these are amounts held as text, convert them to numbers."
        raise Unusable("identifier", reason, levels / records)


def _is_date_text(text: str) -> bool:
    # `is_date` forgives much, as it is meant for known dates. Here "1-5-10" and "Married 10" are categories.
    return bool(_DATE_MARK.search(text)) and is_date(text)


def _screen_numbers(name: str, column: np.ndarray, ranked: np.ndarray) -> None:
    glance = ranked[:: max(len(ranked) // _GLANCE, 1)]
    if len(ranked) < _MANY or not np.isfinite(ranked[[0, -1]]).all() or (np.floor(glance) != glance).any():
        return
    low, high = ranked[0], ranked[-1]
    in_calendar = (low >= 190001 and high <= 209912) or (low >= 19000101 and high <= 20991231)
    if in_calendar and all(map(is_date, np.unique(glance).tolist())):
        raise Unusable("date", DATES)
    if high - low < len(ranked) - 1:
        return
    gaps = np.diff(ranked)
    if not gaps.all():
        return
    if high - low < len(column) or (np.diff(column) == 1).mean() > 0.5:
        raise Unusable("row_counter", "It counts the rows.", 1)
    # Measurements that lie this close together would sometimes tie; numbers that are handed out never do.
    if _ID_NAME.search(name) or np.count_nonzero(gaps == 1) >= 2 * _MANY:
        raise Unusable("identifier", "It is an identifier: every row has a whole number of its own.", 1)
