"""Finding the values in a column of amounts that are codes: they look like one, and stand apart from its run."""

from collections.abc import Callable, Sequence

import numpy as np

from scorecardc.data.samples import PRIVATE_ROWS

RowsAt = Callable[[Sequence[float]], np.ndarray]

_NINES = [10.0**digits - 1 for digits in range(3, 13)]
_HIGH_CODES = {
    *(9, 77, 88, 95, 96, 97, 98, 99, 99.9, 99.99, 999.9, 999.99, 9999.99, 99999.99),
    *(nines - less for nines in _NINES for less in range(10)),
    *(nines / 9 * digit for nines in _NINES for digit in (7, 8)),
}
# Without their sign.
_LOW_CODES = {*_HIGH_CODES, *range(1, 9), 100, *(nines + 1 for nines in _NINES)}
_GLANCE = 12  # distinct values
_APART = 3  # times the spacing at the end of the run
_SPIKE = 10  # times the rows of any neighbour


def find_codes(ranked: np.ndarray, rows_at: RowsAt) -> list[float]:
    """`ranked` are the column's rising values, and `rows_at` counts the rows that hold each of some."""
    if not len(ranked):
        return []
    codes = [code for code in _NINES if code <= ranked[-1] and _is_spike(code, ranked, rows_at)]
    if ranked[-1] in _HIGH_CODES:
        codes += _beyond_the_run(_outermost(ranked, -1), 1, rows_at)
    if -ranked[0] in _LOW_CODES:
        codes += _beyond_the_run(_outermost(ranked, 1), -1, rows_at) + _under_zero(ranked, rows_at)
    return sorted(set(codes))


def _outermost(ranked: np.ndarray, inward: int, most: int = _GLANCE) -> list[float]:
    """The first distinct values from the low end (1) or the high end (-1)."""
    found: list[float] = []
    at = 0 if inward > 0 else len(ranked) - 1
    while 0 <= at < len(ranked) and len(found) < most:
        found.append(float(ranked[at]))
        at = int(ranked.searchsorted(ranked[at], "right") if inward > 0 else ranked.searchsorted(ranked[at]) - 1)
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
        is_spike = gap > step and held >= _SPIKE * rows[size:].max()
        if (is_apart and (held >= PRIVATE_ROWS or is_far)) or is_spike:
            return end[:size]
    return []


def _under_zero(ranked: np.ndarray, rows_at: RowsAt) -> list[float]:
    """The negative values, if they are a few codes under a run that otherwise stops at zero."""
    zero = ranked.searchsorted(0)
    negatives = _outermost(ranked[:zero], 1)
    if len(negatives) == _GLANCE or not all(-value in _LOW_CODES for value in negatives):
        return []
    # A short scale such as -2 to 8 is all one run. The more negatives, the longer the rest must be.
    long_enough = 5 * len(negatives) ** 2
    run = _outermost(ranked[zero:], 1, long_enough)
    if len(run) < 2:
        return []
    rows = rows_at([*negatives, *run[:2]]).tolist()
    under, first, second = rows[-3:]
    if max(rows[:-1]) < PRIVATE_ROWS:
        return []
    # A run that goes on under zero has about the rows there that its first two values lead one to expect.
    expected = first**2 / max(second, 1)
    goes_on = first < 1.25 * second and expected / _APART - PRIVATE_ROWS < under < expected * _APART + PRIVATE_ROWS
    has_gap = run[0] - negatives[-1] >= _APART * (run[1] - run[0])
    return negatives if has_gap or (len(run) == long_enough and not goes_on) else []


def _is_spike(code: float, ranked: np.ndarray, rows_at: RowsAt) -> bool:
    """For a code among the amounts, such as 9999 in a column of incomes."""
    start, end = ranked.searchsorted(code), ranked.searchsorted(code, "right")
    if start == end:
        return False
    neighbours = _outermost(ranked[:start], -1) + _outermost(ranked[end:], 1)
    return len(neighbours) >= _GLANCE and rows_at([code])[0] >= _SPIKE * rows_at(neighbours).max()
