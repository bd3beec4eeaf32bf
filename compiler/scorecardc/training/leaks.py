"""Telling the columns that give the outcome away, for all rows or for some."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import betaincinv

from scorecardc.data.learned_inputs import Unusable
from scorecardc.training.bins import BinLimits, shown
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.merging import clear_chi_square, contrast
from scorecardc.training.number_bins import NumberBinner

_LEAST_FOR_A_LEAK = 5
# No applicant is so sure to go bad. Real signals reach 90%, so the rate must be over this at the 5% level.
_CERTAIN = 0.95
# Or it has no row of one class: among this many, or where it would have had this many.
_PURE_ROWS = 30
_LEAK_TRIES = 1000
_COMMON_ROWS = 20
# A sound amount can have a cliff far out, as debt to income does. So, unless its values are as few as those of a
# status, a stretch leaks only if it has this share of its class.
_STATUSES, _WIDE = 6, 0.1
# Where a run of numbers is cut to look for a stretch of one class: more finely toward its ends.
_TAIL = 0.5 ** np.arange(6, 13)
_SHARES = np.sort([*_TAIL, *np.arange(33) / 32, *(1 - _TAIL)])


class _Part(NamedTuple):
    """Some of a column's rows. It leaks if it has no bads where the rows most like it lead one to expect many."""

    words: str
    counts: np.ndarray
    usual_odds: float  # of bad, in those rows
    least_bads: int = _PURE_ROWS  # for it to leak by having no goods


def screen_for_leaks(binner: NumberBinner | CategoryBinner) -> None:
    """Raise `Unusable` for a column of which the whole, or a part that one can name, has one class alone."""
    limits = binner.limits
    table = binner.table if isinstance(binner, CategoryBinner) else _rough_table(binner)
    # Where the classes are told apart, they meet at the two ends of a stretch at most.
    may_separate = limits.totals.min() >= _LEAST_FOR_A_LEAK and np.count_nonzero(table.all(axis=0)) <= 2
    if may_separate and binner.separates():
        raise Unusable("leak", "It tells every good from every bad, so it must leak the outcome.", 1)
    whole = limits.as_rows(limits.totals)
    for part in _parts(binner, table):
        goods, bads = (max(round(rows, 6), 0.0) for rows in limits.as_rows(part.counts).tolist())
        is_certain = not goods or (bads > 10 * goods and betaincinv(bads, goods + 1, 0.05) > _CERTAIN)
        all_bad = bads >= part.least_bads and is_certain
        all_good = not bads and part.counts[0] * part.usual_odds * limits.worth[1] >= _PURE_ROWS
        if not (all_bad or all_good):
            continue
        rows = np.array([goods, bads])
        if contrast(rows, (whole - rows).clip(0)) > clear_chi_square(_LEAK_TRIES):
            raise Unusable(
                "leak",
                f"Where it is {part.words}, {bads:,.0f} rows are bad and {goods:,.0f} good, so it must leak the "
                'outcome. If it is known when the application is made, give it force = "in" in a spec.',
                part.counts[1] / part.counts.sum(),
            )


def _rough_table(binner: NumberBinner) -> np.ndarray:
    if not len(binner.values):
        return np.zeros((2, 0))
    marks = binner.counts.quantiles(_SHARES)
    return binner.counts.between(marks[1:][marks[1:] > marks[:-1]])


def _parts(binner: NumberBinner | CategoryBinner, table: np.ndarray) -> Iterator[_Part]:
    totals = binner.limits.totals
    odds, filled = totals[1] / totals[0], totals - binner.missing
    # A column that holds nothing else loses nothing by going, so fewer rows will do.
    yield _Part("filled", filled, odds, _LEAST_FOR_A_LEAK)
    if binner.missing.any():
        yield _Part("blank", binner.missing, odds)
    if binner.special:
        filled = filled - sum(binner.special.values())
        yield _Part("filled and no special code", filled, odds, _LEAST_FOR_A_LEAK)
    if isinstance(binner, CategoryBinner):
        yield from _categories(binner)
    else:
        yield _Part("filled and not 0", filled - binner.counts.at([0.0])[:, 0], odds)
        if not table.all():
            yield from _stretches(table, binner.limits)
    for code, counts in binner.special.items():
        yield _Part(shown([code]), counts, _least_odds(table))


def _least_odds(table: np.ndarray) -> float:
    """Those of the safest value with both classes. The best grade of a sound rating can have no bads, but then
    the next has few."""
    goods, bads = table[:, table.all(axis=0)]
    return float((bads / goods).min()) if len(goods) else 0.0


def _categories(binner: CategoryBinner) -> Iterator[_Part]:
    table, totals, odds = binner.table, binner.limits.totals, _least_odds(binner.table)
    # These are not too rare to be printed.
    is_suspect = (binner.records >= _COMMON_ROWS) & ((table[1] > table[0]) | (table[1] == 0))
    for at in np.flatnonzero(is_suspect).tolist():
        yield _Part(shown([binner.levels[at]]), table[:, at], odds)
    if len(binner.levels) > 2:
        yield _Part("not its commonest value", table.sum(axis=1) - table[:, binner.records.argmax()], 0)
        # A leak can be spread over many values, such as the reasons for a write-off. Chance makes none of these.
        chance = (totals[1] / totals.sum()) ** binner.limits.as_rows(table)[1]
        only_bad = (table[0] == 0) & (chance * len(chance) < 0.01)
        yield _Part(f"one of {np.count_nonzero(only_bad):,} values", table[:, only_bad].sum(axis=1), 0)


def _stretches(table: np.ndarray, limits: BinLimits) -> Iterator[_Part]:
    """The stretches of numbers that have one class and end at a cliff. A sound feature gets there by degrees."""
    for absent in (0, 1):
        is_pure = np.concatenate([[False], table[absent] == 0, [False]])
        least = _WIDE * limits.totals[1 - absent] if table.shape[1] > _STATUSES else 0
        for start, end in np.flatnonzero(is_pure[1:] != is_pure[:-1]).reshape(-1, 2).tolist():
            counts = table[:, start:end].sum(axis=1)
            if counts @ limits.worth < _PURE_ROWS or counts.sum() < least:
                continue
            # The cliff may lie inside the next cell, so two are taken. The far end of the stretch proves nothing.
            sides = (table[:, max(start - 2, 0) : start], table[:, end : end + 2])
            beside = [side.sum(axis=1) for side in sides if side.size]
            expected = min((own[absent] * min(counts.sum() / own.sum(), 0.5) for own in beside), default=0)
            if expected * limits.worth[absent] >= _PURE_ROWS:
                yield _Part("in one stretch of its values", counts, expected / counts.sum())
