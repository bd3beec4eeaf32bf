"""Points as a straight line in WOE, where a table has both."""

import math
import statistics

from scorecardc.card.numbers import decimals_needed
from scorecardc.importers.tables.entries import BinEntry


def _with_woe(entries: list[BinEntry]) -> list[BinEntry]:
    return [entry for entry in entries if abs(entry.woe) < 100 and abs(entry.points) < 1e15]


def woe_line(entries: list[BinEntry]) -> statistics.LinearRegression | None:
    known = _with_woe(entries)
    if len({round(entry.woe, 6) for entry in known}) < 2:
        return None
    return statistics.linear_regression([entry.woe for entry in known], [entry.points for entry in known])


def _misfit(entries: list[BinEntry]) -> float:
    """The largest distance from the line, as a multiple of what rounding explains."""
    if not (line := woe_line(entries)):
        return math.inf
    points_step = 10.0 ** -min(6, max(decimals_needed(entry.points) for entry in entries))
    woe_step = 10.0 ** -min(6, max(2, *(decimals_needed(entry.woe) for entry in entries)))
    distance = max(abs(line.intercept + line.slope * entry.woe - entry.points) for entry in entries)
    return distance / (points_step + abs(line.slope) * max(woe_step, 0.005))


def off_the_line(entries: list[BinEntry]) -> BinEntry | None:
    """If the points do not follow the WOE, the entry that is likeliest to be at fault."""
    known = _with_woe(entries)
    if not 1 < _misfit(known) < math.inf:
        return None
    line = statistics.linear_regression([entry.woe for entry in known], [entry.points for entry in known])
    suspects = sorted(known, key=lambda entry: -abs(line.intercept + line.slope * entry.woe - entry.points))[:10]

    def without(entry: BinEntry) -> list[BinEntry]:
        return [other for other in known if other is not entry]

    slips = [entry for entry in suspects if _misfit([*without(entry), entry._replace(points=-entry.points)]) <= 1]
    return min(slips or suspects, key=lambda entry: _misfit(without(entry)))
