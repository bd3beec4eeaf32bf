"""Telling the columns that are no features whatever their IV: dates, identifiers and leaks."""

import re
from collections.abc import Sequence

import numpy as np

from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.dates import is_date
from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.data.training_source import ColumnSums
from scorecardc.errors import option
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.leaks import screen_for_leaks
from scorecardc.training.number_bins import NumberBinner

# With fewer values than this, that they all differ says nothing.
_MANY = 20
# An identifier that repeats has this many values, on at most five years of monthly rows each.
_MANY_IDS, _MOST_REPEATS = 100, 60
_GLANCE = 200
_DATE_MARK = re.compile(
    r"(19|20)\d\d|\d/\d\d?/\d\d|\d\d\.\d\d\.\d\d"
    r"|(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?![a-z])",
    re.IGNORECASE,
)
_HOLDER = r"cust|customer|client|borrower|member|acct|account|contract|application"
_ID_NAME = re.compile(rf"(?i:(^|[\W_])(id|key|uid)$|^id[\W_]|({_HOLDER}|loan|user)id$)|[a-z]I[Dd]$|编号")
# These can also name a count or an amount.
_NUMBER_NAME = re.compile(rf"(^|[\W_])(no|nr|number|ref)\.?$|^({_HOLDER})[\W_]?(no|nr|num|number)?$", re.IGNORECASE)
# A whole number from here up that is spread evenly, and is not round, is no amount.
_LONG_NUMBER = 1e6


def screen(column: ColumnSums, binner: NumberBinner | CategoryBinner) -> None:
    """Raise `Unusable` for an identifier, a row counter, a date or a leak."""
    spec = binner.limits.spec
    # Whoever gives a column's bins has said that it is none of the first three.
    if not (spec.manual or spec.order):
        if isinstance(binner, NumberBinner):
            _screen_numbers(column, binner)
        elif binner.type == "text" and binner.levels:
            _screen_text(column, binner)
    screen_for_leaks(binner)


def _screen_text(column: ColumnSums, binner: CategoryBinner) -> None:
    if holds_dates(binner.levels):
        raise Unusable("date", DATES)
    levels, records = len(binner.levels), binner.records.sum()
    if levels < _MANY:
        return
    is_scarce = binner.records[binner.records < PRIVATE_ROWS].sum() > records / 2 or levels > binner.table.sum() / 2
    is_thin = records <= _MOST_REPEATS * levels and binner.records.max() <= 5 * records / levels
    if is_scarce or (is_thin and (levels >= _MANY_IDS or _ID_NAME.search(column.input.column))):
        reason = f"It is an identifier or free text: {levels:,} different values in {records:,.0f} rows."
        if all(is_plain_decimal(str(level)) for level in binner.levels[:_MANY]):
            reason += " If these are amounts held as text, convert them to numbers."
        raise Unusable("identifier", reason, levels / records)


def holds_dates(levels: Sequence[object]) -> bool:
    """For the values of a text column."""
    return bool(levels) and bool(np.mean([_is_date_text(str(level)) for level in levels[:_MANY]]) >= 0.9)


def _is_date_text(text: str) -> bool:
    # `is_date` forgives much, as it is meant for known dates. Here "1-5-10" and "Married 10" are categories.
    return bool(_DATE_MARK.search(text)) and is_date(text)


def _screen_numbers(column: ColumnSums, binner: NumberBinner) -> None:
    values, name = binner.values, column.input.column
    glance = values[:: max(len(values) // _GLANCE, 1)]
    if binner.records < _MANY or not np.isfinite(values[[0, -1]]).all() or (np.floor(glance) != glance).any():
        return
    low, high = values[0], values[-1]
    in_calendar = (low >= 190001 and high <= 209912) or (low >= 19000101 and high <= 20991231)
    if in_calendar and all(map(is_date, np.unique(glance).tolist())):
        raise Unusable("date", DATES)
    if binner.records <= min(len(values), high - low + 1) and (gaps := np.diff(values)).all():
        if column.counts_the_rows(high - low):
            raise Unusable("row_counter", "It counts the rows.", 1)
        # Measurements that lie this close together would sometimes tie; numbers that are handed out never do.
        if _ID_NAME.search(name) or _NUMBER_NAME.search(name) or np.count_nonzero(gaps == 1) >= 2 * _MANY:
            raise Unusable("identifier", "It is an identifier: every row has a whole number of its own.", 1)
    elif _is_repeated_id(column, binner):
        raise Unusable(
            "repeated_id",
            "It is an identifier that repeats. If it names the borrower, give it as "
            f"{option('group', name)}, which keeps one borrower's rows on one side of every split.",
        )


def _is_repeated_id(column: ColumnSums, binner: NumberBinner) -> bool:
    """By its name, or since its numbers were handed out: each in turn, and to about as many rows."""
    name, (low, high) = column.input.column, binner.values[[0, -1]]
    if _ID_NAME.search(name):
        return len(np.unique(binner.values)) >= _MANY
    # A percentile is as even as any identifier.
    if high - low < _MANY_IDS - 1 or high <= _MANY_IDS:
        return False
    shares = np.array([0.25, 0.5, 0.75])
    is_flat = np.abs(binner.counts.quantiles(shares) - low - shares * (high - low)).max() <= 0.08 * (high - low)
    if not (is_flat or _NUMBER_NAME.search(name)):
        return False
    distinct = np.unique(binner.values)
    if len(distinct) < _MANY_IDS or binner.records > _MOST_REPEATS * len(distinct):
        return False
    rows = binner.rows_at(distinct.tolist())
    if _NUMBER_NAME.search(name):
        return bool(rows.max() <= 5 * rows.mean())
    if low >= _LONG_NUMBER and rows.mean() >= 2 and (distinct % 10 == 0).mean() < 0.5:
        return True
    # Measurements fall on a value by chance, so that their counts vary as much as their mean.
    is_even = rows.mean() >= 2 and rows.var() < rows.mean() / 2
    return bool((np.diff(distinct) == 1).mean() > 0.5) and (is_even or column.rises_by_row())
