"""The ways to merge neighbouring cells into bins. Each gives the first cell of every bin.

A table has the goods of each cell in its first row, and the bads in its second.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise

import numpy as np
from scipy.special import chdtri, xlogy

from scorecardc.evidence import trend_of, woe_and_iv
from scorecardc.training.bins import BinLimits

# Chi-square merging starts from this many bins.
CHIMERGE_BINS = 20

_DIRECTIONS = {"ascending": 1, "descending": -1, "peak": 1, "valley": -1, "none": 0}
_TURNING = ("peak", "valley")
# A turn must be beyond chance even as the best of many tried, and large enough to matter.
_TURN_CHI_SQUARE = 10.0
_TURN_IV_GAIN = 0.001
_KEY_SPAN = 1 << 32
# The chance that noise gives a feature a bin under the limits.
_SMALL_BIN_CHANCE = 0.01
_STRAIGHT = ("ascending", "descending")
SHAPES = {"auto": (*_STRAIGHT, *_TURNING), "peak": (*_STRAIGHT, "peak"), "valley": (*_STRAIGHT, "valley")}


def deviance(table: np.ndarray) -> np.ndarray:
    """Minus twice the log-likelihood of each bin's rows at its own bad rate."""
    rows = table[0] + table[1]
    return 2 * (xlogy(rows, rows) - xlogy(table, table).sum(axis=0))


def contrast(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The likelihood-ratio chi-square that each bin of one table differs in risk from its like in the other."""
    together, first, second = deviance(np.array([one + other, one, other]).swapaxes(0, 1))
    return together - first - second


@cache
def clear_chi_square(tries: int = 1, freedom: int = 1) -> float:
    """What the best of so many contrasts must pass to be clear evidence."""
    return float(chdtri(freedom, _SMALL_BIN_CHANCE / tries))


def merged(table: np.ndarray, starts: list[int]) -> np.ndarray:
    """The table of the bins that begin at these cells."""
    return np.add.reduceat(table, starts, axis=1)


def _cumulative(table: np.ndarray) -> np.ndarray:
    """The goods and bads under each edge."""
    return np.concatenate([np.zeros((2, 1)), table.cumsum(axis=1)], axis=1)


def optimal(table: np.ndarray, limits: BinLimits, trend: str) -> list[int]:
    """The bins with the most IV under the limits and a trend."""
    programme = _Programme(table, limits)
    if trend != "auto":
        return programme.solve(trend)[1]
    straight_iv, straight = max(map(programme.solve, ("ascending", "descending")), key=lambda found: found[0])
    # No bins have more IV than the cells, unless some of those have one class.
    if table.all() and woe_and_iv(table, limits.totals)[1].sum() <= straight_iv + _TURN_IV_GAIN:
        return straight
    turning_iv, turning = max(map(programme.solve, _TURNING), key=lambda found: found[0])
    rows = limits.as_rows(table)
    gain = deviance(merged(rows, straight)).sum() - deviance(merged(rows, turning)).sum()
    return turning if gain > _TURN_CHI_SQUARE and turning_iv > straight_iv + _TURN_IV_GAIN else straight


class _Programme:
    """An exact dynamic programme.

    `layers[k][i, j]` is the most IV of k + 1 bins of which the last spans cells i to j. Sorting the bins that
    end at each edge by WOE, once, makes a layer cost n² instead of n³.
    """

    def __init__(self, table: np.ndarray, limits: BinLimits) -> None:
        self.edges = table.shape[1] + 1
        below = _cumulative(table)
        spans = np.maximum(below[:, None, :] - below[:, :, None], 0)
        woe, iv = woe_and_iv(spans, limits.totals)
        self.allowed = limits.allow(spans)
        self.iv = np.where(self.allowed, np.abs(iv), -np.inf)
        # Neighbours must differ in the WOE that the card stores, which has six decimals.
        self.keys = np.rint(woe * 1e6).astype(np.int64)
        self.bins = min(limits.max_bins, table.shape[1])
        self._links: dict[int, tuple[np.ndarray, np.ndarray]] = {}
        self._straight: dict[int, list[np.ndarray]] = {}

    def solve(self, trend: str) -> tuple[float, list[int]]:
        direction = _DIRECTIONS[trend]
        layers = straight = self._straight_layers(direction)
        if trend in _TURNING:
            layers = straight[:1]
            for unturned in straight[1:]:
                layers.append(np.maximum(unturned, self._extend(layers[-1], -direction)))

        finals = np.array([layer[:, -1] for layer in layers])
        depth, start = divmod(int(finals.argmax()), self.edges)
        best, starts, end = float(finals[depth, start]), [start], self.edges - 1
        while depth:
            if straight[depth][start, end] == layers[depth][start, end]:
                layers = straight
            step = direction if layers is straight else -direction
            fits = step * (self.keys[start, end] - self.keys[:, start]) > 0 if step else True
            depth -= 1
            start, end = int(np.where(fits, layers[depth][:, start], -np.inf).argmax()), start
            starts.append(start)
        return best, starts[::-1]

    def _straight_layers(self, direction: int) -> list[np.ndarray]:
        if direction not in self._straight:
            first = np.full_like(self.iv, -np.inf)
            first[0] = self.iv[0]
            layers = self._straight[direction] = [first]
            while len(layers) < self.bins:
                layers.append(self._extend(layers[-1], direction))
        return self._straight[direction]

    def _extend(self, layer: np.ndarray, direction: int) -> np.ndarray:
        """Add one bin, whose WOE goes in this direction from that of the bin before it."""
        if not direction:
            return self.iv + layer.max(axis=0)[:, None]
        if direction not in self._links:
            self._links[direction] = self._link(direction)
        order, last_lower = self._links[direction]
        # Floats that are -inf or not negative rank as their bits do, and integers accumulate three times as fast.
        best = np.maximum.accumulate(layer.take(order).view(np.int64), axis=1).view(np.float64)
        return self.iv + best.take(last_lower)

    def _link(self, direction: int) -> tuple[np.ndarray, np.ndarray]:
        """As flat indices: the bins that end at each edge in order of WOE, and for each allowed bin that starts
        there, the last of them that may precede it. Forbidden bins sort first, so there always is one."""
        edge = np.arange(self.edges)[:, None]
        keys = np.where(self.allowed, direction * self.keys, -_KEY_SPAN // 2)
        order = keys.T.argsort(axis=1) * self.edges + edge
        ranked = (keys.take(order) + edge * _KEY_SPAN).ravel()
        last_lower = np.zeros_like(order)
        last_lower[self.allowed] = ranked.searchsorted((keys + edge * _KEY_SPAN)[self.allowed]) - 1
        return order, last_lower


def tree(table: np.ndarray, limits: BinLimits, leaves: int | None = None) -> list[int]:
    """A decision tree on Gini impurity, grown by its best split first."""

    def impurity(counts: np.ndarray) -> np.ndarray:
        return counts[0] * counts[1] / counts.sum(axis=0)

    starts = [0]
    while len(starts) < (leaves or limits.max_bins):
        gains = np.zeros(table.shape[1])
        for start, end in pairwise([*starts, table.shape[1]]):
            below = table[:, start:end].cumsum(axis=1)
            left, right = below[:, :-1], below[:, -1:] - below[:, :-1]
            gain = impurity(below[:, -1:]) - impurity(left) - impurity(right)
            gains[start + 1 : end] = np.where(limits.allow(left) & limits.allow(right), gain, 0)
        if gains.max() <= 1e-9:
            break
        starts = sorted([*starts, int(gains.argmax())])
    return starts


def chimerge(table: np.ndarray, limits: BinLimits) -> list[int]:
    """Merge the most alike neighbours down to the bin count and the threshold, then any too small bin."""
    starts = list(range(table.shape[1]))
    while len(starts) > 1:
        bins = merged(table, starts)
        left, right = limits.as_rows(bins[:, :-1]), limits.as_rows(bins[:, 1:])
        margins = left.sum(axis=0) * right.sum(axis=0) * (left + right).prod(axis=0)
        cross = left[0] * right[1] - left[1] * right[0]
        chi_square = (left + right).sum(axis=0) * cross**2 / np.where(margins > 0, margins, 1)
        if len(starts) <= limits.max_bins and chi_square.min() >= (limits.spec.chi_square or 0):
            allowed = limits.allow(bins)
            if allowed.all():
                break
            chi_square[allowed[:-1] & allowed[1:]] = np.inf
        del starts[int(chi_square.argmin()) + 1]
    return starts


def tree_chimerge(table: np.ndarray, limits: BinLimits) -> list[int]:
    leaves = tree(table, limits, max(CHIMERGE_BINS, limits.max_bins))
    return [leaves[at] for at in chimerge(merged(table, leaves), limits)]


def _as_they_are(table: np.ndarray, limits: BinLimits) -> list[int]:
    return list(range(table.shape[1]))


METHODS: dict[str, Callable[[np.ndarray, BinLimits], list[int]]] = {
    "optimal": lambda table, limits: optimal(table, limits, limits.spec.trend),
    "quantile": _as_they_are,
    "uniform": _as_they_are,
    "tree": tree,
    "chimerge": chimerge,
    "tree_chimerge": tree_chimerge,
}


def merge_cells(table: np.ndarray, limits: BinLimits, by_risk: bool = False) -> list[int]:
    """Apply the feature's method. A trend that is asked for by name then merges the other methods' bins.

    Cells that were sorted `by_risk` could have been split in any way, so a small bin of them needs more evidence.
    """
    spec, edges = limits.spec, table.shape[1] - 1
    starts = METHODS[spec.method](table, limits)
    if spec.method != "optimal" and spec.trend not in ("auto", "none"):
        starts = [starts[at] for at in optimal(merged(table, starts), limits, spec.trend)]
    if not (spec.small_bins and edges) or METHODS[spec.method] is _as_they_are:
        return starts
    clear = clear_chi_square(freedom=edges) if by_risk else clear_chi_square(tries=edges)
    while finer := _with_small_bin(table, starts, limits, clear):
        starts = finer
    return starts


def _with_small_bin(table: np.ndarray, starts: list[int], limits: BinLimits, clear: float) -> list[int] | None:
    """The bins with the best further cut that only the limits forbade, if it gains `clear` and keeps the trend.

    Where the bins are already `max_bins`, the two most alike merge, and their loss counts against the gain.
    """
    below = _cumulative(table)
    edges = np.array([*starts, table.shape[1]])
    within = edges.searchsorted(np.arange(table.shape[1]), "right")
    # Each cut's part of its bin below it, and above it.
    sides = np.abs(below[:, edges[[within - 1, within]]] - below[:, None, :-1])
    rows = limits.as_rows(sides)
    stands = (np.minimum(rows[0], rows[1]) > 0.5) & (rows[0] + rows[1] >= limits.spec.min_rows - 1e-7)
    gains = np.where(stands.all(axis=0) & ~limits.allow(sides).all(axis=0), contrast(rows[:, 0], rows[:, 1]), 0)
    allowed = SHAPES.get(limits.spec.trend, (limits.spec.trend,))
    for cut in np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > clear)].tolist():
        finer = sorted([*starts, cut])
        if len(finer) > limits.max_bins:
            bins = limits.as_rows(merged(table, finer))
            losses = contrast(bins[:, :-1], bins[:, 1:])
            if gains[cut] - losses.min() <= clear:
                continue
            del finer[int(losses.argmin()) + 1]
        is_free = limits.spec.trend == "none" or (limits.spec.trend == "auto" and limits.spec.method != "optimal")
        if is_free or trend_of(woe_and_iv(merged(table, finer), limits.totals)[0]) in allowed:
            return finer
    return None
