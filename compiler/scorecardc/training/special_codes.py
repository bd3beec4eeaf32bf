"""Finding the values in a column of amounts that are codes: they look like one, and stand apart from its run."""

from collections.abc import Callable, Sequence

import numpy as np

from scorecardc.data.samples import PRIVATE_ROWS

RowsAt = Callable[[Sequence[float]], np.ndarray]

_NINES = [10.0**digits - 1 for digits in range(3, 13)]
_HIGH_CODES = {
    *(9, 77, 88, 95, 96, 97, 98, 99, 99.9, 99.99, 999.9),
    *(round(nines + 0.99, 2) for nines in _NINES),
    *(nines - less for nines in _NINES for less in range(10)),
    *(nines / 9 * digit for nines in _NINES for digit in (7, 8)),
}
# Without their sign.
_LOW_CODES = {*_HIGH_CODES, *range(1, 9), 100, *(nines + 1 for nines in _NINES)}
# Those that are looked for among the amounts too.
_AMONG_AMOUNTS = {-1, 99, *(sign * (nines - less) for nines in _NINES for less in range(3) for sign in (1, -1))}
_INNER_CODES = np.array(sorted(_AMONG_AMOUNTS))
_GLANCE = 12  # distinct values
_NEIGHBOURS = 3  # distinct values on each side
_APART = 3  # times the spacing at the end of the run
_SPIKE = 10  # times the rows of any neighbour
_RATINGS = (100, 1000)  # the range in which bureau scores lie


def find_codes(ranked: np.ndarray, rows_at: RowsAt) -> list[float]:
    """`ranked` are the column's rising values, and `rows_at` counts the rows that hold each of some."""
    if not len(ranked):
        return []
    codes = _spikes(ranked, rows_at)
    if ranked[-1] in _HIGH_CODES:
        codes += _beyond_the_run(_outermost(ranked, -1), 1, rows_at)
    if -ranked[0] in _LOW_CODES:
        codes += _beyond_the_run(_outermost(ranked, 1), -1, rows_at) + _under_zero(ranked, rows_at)
    if _is_unrated(ranked, codes, rows_at):
        codes.append(0.0)
    return sorted(set(codes))


def _outermost(ranked: np.ndarray, inward: int, most: int = _GLANCE) -> list[float]:
    """The first distinct values from the low end (1) or the high end (-1)."""
    found: list[float] = []
    at = 0 if inward > 0 else len(ranked) - 1
    while 0 <= at < len(ranked) and len(found) < most:
        found.append(value := ranked.item(at))
        at = int(ranked.searchsorted(value, "right")) if inward > 0 else int(ranked.searchsorted(value)) - 1
    return found


def _beyond_the_run(end: list[float], sign: int, rows_at: RowsAt) -> list[float]:
    """The most of the outermost values that are like codes, and are cut off from the rest by a gap."""
    looks = _HIGH_CODES if sign > 0 else _LOW_CODES
    alike = next((at for at, value in enumerate(end) if sign * value not in looks), len(end))
    rows = rows_at(end)
    for size in range(min(alike, len(end) - 2), 0, -1):
        run, held = end[size:], rows[:size].sum()
        gap, step = abs(end[size - 1] - run[0]), abs(run[0] - run[1])
        # A thin tail has wide gaps of its own, so the spacing is taken over several rows.
        reach = min(int(rows[size:].cumsum().searchsorted(PRIVATE_ROWS)), len(run) - 1)
        is_apart = gap >= _APART * max(step, abs(run[0] - run[reach]))
        is_far = abs(end[size - 1]) >= max(95, 2 * abs(run[0]))
        # A cap is a spike too, but the run goes right up to it. Before a code, the run's rows are seen to stop.
        rows_missed = (gap - np.abs(np.diff(run)).min()) * rows[size + 1 :].sum() / abs(run[0] - run[-1])
        is_spike = rows_missed >= PRIVATE_ROWS and rows[size - 1] >= _SPIKE * np.median(rows[size:])
        # On a short menu of amounts, such as terms or prices, the last is often a long step from the others.
        is_on_menu = len(end) < _GLANCE and step > 1 and abs(end[size - 1]) < _APART * abs(run[0])
        if not is_on_menu and ((is_apart and (held >= PRIVATE_ROWS or is_far)) or is_spike):
            return end[:size]
    return []


def _under_zero(ranked: np.ndarray, rows_at: RowsAt) -> list[float]:
    """The negative values, if they are a few codes under a run that otherwise stops at zero."""
    zero = ranked.searchsorted(0)
    negatives = _outermost(ranked[:zero], 1)
    if len(negatives) == _GLANCE or not all(-value in _LOW_CODES for value in negatives):
        return []
    # A short scale such as -2 to 8 is all one run. The more negatives, the longer the rest must be.
    long_enough = 4 * len(negatives) ** 2
    run = _outermost(ranked[zero:], 1, long_enough)
    if len(run) < 2:
        return []
    *rows, first = rows_at([*negatives, run[0]]).tolist()
    if max(*rows, first) < PRIVATE_ROWS:
        return []
    under, later = rows[-1], rows_at(run[1:4])
    # A run that goes on under zero thins out there: until the next value would have had hardly a row, or to a floor.
    thins_out = 2 * under < first < later[0] / 2 and under**2 < PRIVATE_ROWS * first
    is_floor = 5 * first < later.max() and under < _APART * first + PRIVATE_ROWS
    has_gap = run[0] - negatives[-1] >= _APART * (run[1] - run[0])
    return negatives if has_gap or (len(run) == long_enough and not (thins_out or is_floor)) else []


def _spikes(ranked: np.ndarray, rows_at: RowsAt) -> list[float]:
    """The codes among the amounts, such as 9999 in a column of incomes."""
    starts, ends = ranked.searchsorted(_INNER_CODES), ranked.searchsorted(_INNER_CODES, "right")
    inside = np.flatnonzero((starts > 0) & (starts < ends) & (ends < len(ranked)))
    if not len(inside):
        return []
    spikes = []
    for at, rows in zip(inside.tolist(), rows_at(_INNER_CODES[inside].tolist()).tolist(), strict=True):
        if rows < _SPIKE:
            continue
        near = _outermost(ranked[: starts[at]], -1, _NEIGHBOURS) + _outermost(ranked[ends[at] :], 1, _NEIGHBOURS)
        amounts = [value for value in near if value not in _AMONG_AMOUNTS]
        if amounts and rows >= _SPIKE * rows_at(amounts).max() and len(_outermost(ranked, 1)) == _GLANCE:
            spikes.append(_INNER_CODES.item(at))
    return spikes


def _is_unrated(ranked: np.ndarray, codes: list[float], rows_at: RowsAt) -> bool:
    """Whether 0 stands for no score, far under a run such as 300 to 850. In an amount or a count, it is no code."""
    positive = ranked[ranked.searchsorted(0, "right") :]
    if not len(positive) or positive[0] < _RATINGS[0] or (ranked[0] != 0 and ranked[0] not in codes):
        return False
    top = [value for value in _outermost(positive, -1, 2 * _GLANCE) if value not in codes]
    is_rating = len(top) >= _GLANCE and top[0] <= min(_RATINGS[1], _APART * positive[0])
    return is_rating and all(value.is_integer() for value in top) and rows_at([0.0])[0] >= PRIVATE_ROWS
