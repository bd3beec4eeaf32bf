"""Binning numbers, at edges that a person would write and that no value crosses when held as REAL or DECIMAL."""

import math
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from itertools import pairwise

import numpy as np

from scorecardc.card import Interval, Value
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.data.training_source import ColumnSums
from scorecardc.training.bins import BinLimits, Binned, DraftBin, as_type, shown
from scorecardc.training.merging import CHIMERGE_BINS, SHAPES, merge_cells, merged
from scorecardc.training.special_codes import find_codes

_FINEST_GRID = 4096
# How far a quantile or uniform cut may move to be round, as a share of one bin.
_LEEWAY = 0.02
# The steps that a cut is tried at, roundest first: a multiple times ten to a power, relative to its window.
_MULTIPLES = np.array([1, 5, 1, 5, 1, 5, 1, 1, 1])
_POWERS = np.array([1, 0, 0, -1, -1, -2, -2, -3, -4])


class NumberBinner:
    """`counts` has the ordinary values; `special` and `missing` count the other rows."""

    def __init__(self, column: ColumnSums, limits: BinLimits) -> None:
        self.limits = limits
        self.counts, self.records, self.missing = column.by_cuts()
        given = {as_type(code, "number") for code in limits.spec.special}
        self.special: dict[Value, np.ndarray] = {}
        self._set_apart(sorted(code for code in given if isinstance(code, float)))
        self.found_codes = self._find_codes() if limits.spec.find_special else []
        self._set_apart(self.found_codes)
        self.special = dict(sorted(self.special.items()))

    @property
    def values(self) -> np.ndarray:
        return self.counts.keys

    @property
    def ordinary(self) -> np.ndarray:
        """The goods and bads that have an amount."""
        return self.limits.totals - self.missing - sum(self.special.values())

    def rows_at(self, values: Sequence[float]) -> np.ndarray:
        return self.limits.as_rows(self.counts.at(values)).sum(axis=0).round(6)

    def _set_apart(self, codes: list[float]) -> None:
        if not codes:
            return
        table, whole = self.counts.at(codes), self.ordinary.sum()
        self.special.update(zip(codes, table.T, strict=True))
        if table.any():
            self.records -= round(self.records * table.sum() / whole)
            self.counts = self.counts.without(codes)

    def _find_codes(self) -> list[float]:
        codes, cuts = find_codes(self.values, self.rows_at), self.limits.spec.cuts
        if not (codes and cuts):
            return codes
        # Whoever cut a code off from every amount has dealt with it.
        with_amounts = set(np.searchsorted(sorted(cuts), self.counts.without(codes).keys, "right").tolist())
        return [code for code in codes if np.searchsorted(sorted(cuts), code, "right") in with_amounts]

    @property
    def distinct(self) -> int:
        """How many different things the rows hold, counting several ordinary values as two."""
        ordinary = len(set(self.values[[0, -1]].tolist())) if len(self.values) else 0
        return ordinary + sum(bool(counts.any()) for counts in (self.missing, *self.special.values()))

    def separates(self) -> bool:
        """Whether the bads lie in one stretch with no good, and no code or blank has both classes."""
        if any(counts.all() for counts in (self.missing, *self.special.values())):
            return False
        goods, bads = self.counts.between(np.unique(self.values))
        stretch = np.flatnonzero(bads)
        return not len(stretch) or not goods[stretch[0] : stretch[-1] + 1].any()

    def binned(self) -> Binned:
        spec = self.limits.spec
        notes: list[str] = []
        drafts = self._intervals(notes) if len(self.values) else []
        binned = Binned("number", drafts, self.limits, notes)
        allowed = SHAPES.get(spec.trend, (spec.trend,))
        if spec.by_hand and spec.trend != "none" and binned.trend not in (None, *allowed):
            wanted = "a steady trend" if spec.trend == "auto" else f"the trend {spec.trend!r}"
            binned.alert(f"The cuts are kept as given, although their bad rates do not follow {wanted}.")
        binned.found_codes = self.found_codes
        binned.add_special_and_missing(self.special, self.missing)
        return binned

    def _intervals(self, notes: list[str]) -> list[DraftBin]:
        given = self.limits.spec.cuts
        cuts = self._candidates() if given is None else np.unique(given)
        # Of the cuts between two neighbouring values, only the last is kept.
        values_below = self.values.searchsorted(cuts)
        useful = (values_below > 0) & (np.append(values_below[1:], len(self.values)) > values_below)
        idle, cuts = cuts[~useful], cuts[useful]
        table = self.counts.between(cuts)
        if given is None:
            starts = merge_cells(table, self.limits)
            table, cuts = merged(table, starts), cuts[np.array(starts[1:], dtype=int) - 1]
        else:
            if len(idle):
                notes.append(f"Cuts left out, as each would make a bin with no rows: {shown(idle.tolist())}.")
            if len(unsafe := cuts[~_safe_cuts(cuts, self.values)]):
                notes.append(f"Values at these cuts may change bin if held as REAL: {shown(unsafe.tolist())}.")
        low, high = self.values[[0, -1]].tolist()
        if math.isinf(low) and low == high:
            low, high = -math.inf, math.inf
        low_is_rare, high_is_rare = (self.rows_at([low, high]) < PRIVATE_ROWS).tolist()
        edges = [
            _range_edge(low, high - low, upper=False, is_rare=low_is_rare),
            *cuts.tolist(),
            _range_edge(high, high - low, upper=True, is_rare=high_is_rare),
        ]
        return [
            DraftBin(table[:, at], Interval(start, end, high_closed=at == len(cuts)))
            for at, (start, end) in enumerate(pairwise(edges))
        ]

    def _candidates(self) -> np.ndarray:
        method, bins = self.limits.spec.method, self.limits.max_bins
        if method == "uniform":
            finite = self.values[np.isfinite(self.values)]
            if not len(finite):
                return finite
            step = finite[-1] / bins - finite[0] / bins
            points = finite[0] + step * np.arange(1, bins)
            return _short_cuts(points - step * _LEEWAY, points + step * _LEEWAY, self.values)
        if method in ("quantile", "chimerge"):
            bins = bins if method == "quantile" else max(bins, CHIMERGE_BINS)
            lows, highs = (self.counts.quantiles((np.arange(1, bins) + side) / bins) for side in (-_LEEWAY, _LEEWAY))
            # A quantile inside a run of ties cuts below that value or, for the least value, above it.
            tied, least = lows == highs, highs == self.values[0]
            lows[tied] = self._neighbours(lows[tied])[0]
            highs[least] = self._neighbours(highs[least])[1]
            return _short_cuts(lows, highs, self.values)
        marks = self._marks()
        return _short_cuts(marks[:-1], marks[1:], self.values)

    def _marks(self) -> np.ndarray:
        """Values between which a cut is tried: quantiles, made finer until ties leave enough of them."""
        wanted = self.limits.spec.candidates
        grid = wanted + wanted // 4
        marks = self.counts.quantiles(np.arange(grid + 1) / grid)
        while np.count_nonzero(marks[1:] != marks[:-1]) < wanted and grid < _FINEST_GRID:
            grid *= 2
            marks = self.counts.quantiles(np.arange(grid + 1) / grid)
        # A common value, such as 0, must be able to have a bin to itself.
        repeats = max(1, grid // wanted)
        common = _distinct(marks[repeats:][marks[repeats:] == marks[:-repeats]])
        return np.unique(np.concatenate([_distinct(marks), *self._neighbours(common), self._tail_marks()]))

    def _tail_marks(self) -> np.ndarray:
        """Risk is most extreme in the tails, so each gets a cut that leaves it just the least share."""
        least = max(self.limits.least_rows, 0) / self.ordinary.sum()
        shares = np.minimum(least * np.array([1, 1 + _LEEWAY]), 1)
        return self.counts.quantiles(np.concatenate([shares, 1 - shares]))

    def _neighbours(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The next different value below and above each one, or itself where there is none."""
        below, above = self.values.searchsorted(values) - 1, self.values.searchsorted(values, "right")
        return self.values.take(below, mode="clip"), self.values.take(above, mode="clip")


def _distinct(ranked: np.ndarray) -> np.ndarray:
    return np.concatenate([ranked[:1], ranked[1:][ranked[1:] != ranked[:-1]]])


def _single(values: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):
        return values.astype(np.float32)


def _safe_cuts(cuts: np.ndarray, ranked: np.ndarray) -> np.ndarray:
    """Which cuts differ from every value even as float32, or are themselves exact in float32."""
    at = np.minimum(np.maximum(ranked.searchsorted(cuts), 1), len(ranked) - 1)
    below, single, above = _single(np.array([ranked[at - 1], cuts, ranked[at]]))
    return (below < single) & ((above > single) | (single == cuts))


def _short_cuts(lows: np.ndarray, highs: np.ndarray, ranked: np.ndarray) -> np.ndarray:
    """The roundest safe number in each window (low, high], in order. A window that has none gives no cut."""
    with np.errstate(all="ignore"):
        # Beside an infinite value, any finite cut will do.
        lows = np.where(lows == -np.inf, highs - np.abs(highs) - 1, lows)[:, None]
        highs = np.where(highs == np.inf, lows[:, 0] + np.abs(lows[:, 0]) + 1, highs)[:, None]
        steps = _MULTIPLES * 10.0 ** (np.floor(np.log10(highs - lows)) + _POWERS)
        scale = np.where(steps < 1, np.rint(1 / steps), 1)
        steps = np.maximum(steps, 1)
        # Dividing by a whole number, where multiplying by its inverse would not, gives the nearest float.
        tried = np.floor((lows / 2 + highs / 2) * scale / steps + 0.5) * steps / scale
    inside = (tried > lows) & (tried <= highs)
    usable = inside & _safe_cuts(tried, ranked)
    if not usable.any():
        # float32 cannot tell these values apart at all, so no warehouse holds them that way.
        usable = inside
    chosen = tried[np.arange(len(tried)), usable.argmax(axis=1)][usable.any(axis=1)]
    return np.unique([float(f"{cut:.15g}") + 0.0 for cut in chosen.tolist()])


def _range_edge(value: float, width: float, *, upper: bool, is_rare: bool) -> float:
    """The outermost training value, rounded outward to two digits. One that few rows hold is never the edge itself."""
    if math.isinf(value) or value == 0:
        return value
    single = _single(np.array(value))[()]
    forms = (value, float(single), float(str(single))) if np.isfinite(single) else (value,)
    furthest = max(forms) if upper else min(forms)
    power = Decimal(repr(min(abs(value), width or math.inf))).adjusted() - 1
    if value.is_integer():
        power = max(power, 0)
    if is_rare:
        furthest = math.nextafter(furthest, math.inf if upper else -math.inf)
    steps = Decimal(repr(furthest)).scaleb(-power).to_integral_value(ROUND_CEILING if upper else ROUND_FLOOR)
    return float(steps.scaleb(power)) + 0.0
