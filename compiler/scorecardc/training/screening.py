"""Telling the columns that are no features whatever their IV: dates, identifiers and leaks of the outcome."""

import re
from collections.abc import Sequence

import numpy as np
from scipy.special import betaincinv

from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.dates import is_date
from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.data.training_source import ColumnSums
from scorecardc.errors import option
from scorecardc.training.bins import shown
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.merging import clear_chi_square, contrast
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
_ID_NAME = re.compile(r"(?i:(^|[\W_])(id|key|uid)$|^id[\W_])|[a-z]I[Dd]$|编号")
# These can also name a count.
_NUMBER_NAME = re.compile(r"(^|[\W_])(no|nr|number|ref)\.?$", re.IGNORECASE)

_LEAST_FOR_A_LEAK = 5
# No applicant is so sure to go bad. Real signals reach 90%, so the rate must be over this at the 5% level.
_CERTAIN = 0.95
# Or it has no row of one class: among this many, or where it would have had this many.
_PURE_ROWS = 30
_LEAK_TRIES = 1000
_FILLED = "filled"


def screen(column: ColumnSums, binner: NumberBinner | CategoryBinner) -> None:
    """Raise `Unusable` for an identifier, a row counter, a date or a leak."""
    spec = binner.limits.spec
    # Whoever gives a column's bins has said that it is none of the first three.
    if not (spec.manual or spec.order):
        if isinstance(binner, NumberBinner):
            _screen_numbers(column, binner)
        elif binner.type == "text" and binner.levels:
            _screen_text(column, binner)
    if binner.limits.totals.min() >= _LEAST_FOR_A_LEAK and binner.separates():
        raise Unusable("leak", "It tells every good from every bad, so it must leak the outcome.", 1)
    _screen_parts(binner)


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
    shares = np.array([0.25, 0.5, 0.75])
    is_flat = np.abs(binner.counts.quantiles(shares) - low - shares * (high - low)).max() <= 0.08 * (high - low)
    if high - low < _MANY_IDS - 1 or not (is_flat or _NUMBER_NAME.search(name)):
        return False
    distinct = np.unique(binner.values)
    if len(distinct) < _MANY_IDS or binner.records > _MOST_REPEATS * len(distinct):
        return False
    rows = binner.rows_at(distinct.tolist())
    if _NUMBER_NAME.search(name):
        return bool(rows.max() <= 5 * rows.mean())
    # Measurements fall on a value by chance, so that their counts vary as much as their mean.
    is_even = rows.mean() >= 2 and rows.var() < rows.mean() / 2
    return bool((np.diff(distinct) == 1).mean() > 0.5) and (is_even or column.rises_by_row())


def _screen_parts(binner: NumberBinner | CategoryBinner) -> None:
    """A leak in part: being filled, being blank, a code or a category that only one class has.

    The far end of a range of amounts is not tried, since a sound feature can be all bad there.
    """
    limits = binner.limits
    filled = {_FILLED: limits.totals - binner.missing}
    if isinstance(binner, NumberBinner):
        filled["filled and not 0"] = filled[_FILLED] - binner.counts.at([0.0])[:, 0]
    values = {shown([code]): counts for code, counts in binner.special.items()}
    if isinstance(binner, CategoryBinner):
        # Only these can be such a part, and they are not too rare to be printed.
        for at in np.flatnonzero((binner.records >= _MANY) & (binner.table[1] > binner.table[0])).tolist():
            values[shown([binner.levels[at]])] = binner.table[:, at]
    whole = limits.as_rows(limits.totals)
    for words, counts in (filled | {"blank": binner.missing} | values).items():
        goods, bads = (max(round(rows, 6), 0.0) for rows in limits.as_rows(counts).tolist())
        # A column that holds nothing else loses nothing by going, so fewer rows will do.
        enough = bads >= (2 * _LEAST_FOR_A_LEAK if words == _FILLED else _PURE_ROWS)
        all_bad = enough and (not goods or (bads > 10 * goods and betaincinv(bads, goods + 1, 0.05) > _CERTAIN))
        # The best grade of a sound rating can have no bads.
        all_good = words not in values and not bads and goods * whole[1] / whole[0] >= _PURE_ROWS
        if not (all_bad or all_good):
            continue
        rows = np.array([goods, bads])
        if contrast(rows, (whole - rows).clip(0)) > clear_chi_square(_LEAK_TRIES):
            raise Unusable(
                "leak",
                f"Where it is {words}, {bads:,.0f} rows are bad and {goods:,.0f} good, so it must leak the outcome. "
                'If it is known when the application is made, give it force = "in" in a spec.',
                counts[1] / counts.sum(),
            )
