"""For each feature: which slot a raw value falls in, and what each slot gives.

A slot is a bin's position or, for a value that no bin takes, `len(bins) + FLAGS.index(flag)`. In a card with
segments, there is one more at the end, `elsewhere`, for the rows of the other segments.
"""

import math
from bisect import bisect_right
from decimal import Decimal
from functools import cached_property, lru_cache

import numpy as np

from scorecardc.card import CACHED_CARDS, Card, Feature, Flag, Input, Interval
from scorecardc.reference.values import Coded, Column, read_value

FLAGS: tuple[Flag, ...] = ("missing", "below_range", "above_range", "unseen")

# Up to this many edges, comparing a block with each one beats a binary search, which mispredicts.
_FEW_EDGES = 48
_SHORT_COLUMN = 512
_BLOCK_ROWS = 1 << 16


def first_float(interval: Interval) -> float:
    if interval.low_closed or math.isinf(interval.low):
        return interval.low
    return math.nextafter(interval.low, math.inf)


def units_of(points: float, decimals: int) -> int:
    return round(Decimal(repr(points)).scaleb(decimals))


class FeatureTable:
    """Arrays indexed by slot: `bin` (-1 for none), `units` of points, `woe`, `rejects`, `flagged` and `reachable`.

    For a derived value, `input` is one that reads it as it is. `segment` is a position in the card's.
    """

    def __init__(self, feature: Feature, input: Input, decimals: int, segment: int | None = None) -> None:
        self.feature, self.input, self.segment = feature, input, segment
        bins = feature.bins
        self.flag_slot = {flag: len(bins) + offset for offset, flag in enumerate(FLAGS)}
        self.elsewhere = len(bins) + len(FLAGS)
        self.dtype = np.min_scalar_type(len(bins) + len(FLAGS))
        self._missing = next((at for at, bin in enumerate(bins) if bin.missing), self.flag_slot["missing"])
        self._listed: dict[object, int] = {value: slot for slot, bin in enumerate(bins) for value in bin.values}
        self._edges, self._between = self._ranges()

        reached = {self._missing, *self._between}
        if {True, False} <= self._listed.keys() and feature.type == "boolean":
            reached.discard(self.flag_slot["unseen"])
        rules = {
            "missing": feature.if_missing,
            "below_range": feature.out_of_range,
            "above_range": feature.out_of_range,
            "unseen": feature.unseen,
        }
        by_flag = {flag: rules[flag] if self.flag_slot[flag] in reached else None for flag in FLAGS}

        scored_as = [*range(len(bins)), *(self._fallback_bin(flag, rule) for flag, rule in by_flag.items())]
        points = [feature.neutral_points if at is None else bins[at].points for at in scored_as]
        self.bin = np.array([-1 if at is None else at for at in scored_as])
        self.units = np.array([units_of(figure, decimals) for figure in points], dtype=np.int64)
        self.woe = np.array([0.0 if at is None else bins[at].woe for at in scored_as], dtype=np.float64)
        self.reasons = [(None if at is None else bins[at].reason) or feature.reason for at in scored_as]
        self.loss = np.maximum(units_of(feature.reason_baseline, decimals) - self.units, 0)
        self.rejects = np.array([False] * len(bins) + [rule == "reject" for rule in by_flag.values()])
        self.reachable = np.array([True] * len(bins) + [rule is not None for rule in by_flag.values()])
        self.flagged = np.arange(self.elsewhere) >= len(bins)
        self.can_reject = bool(self.rejects.any())
        if segment is not None:
            self._add_empty_slot()

    def _add_empty_slot(self) -> None:
        self.bin = np.append(self.bin, -1)
        self.units, self.woe, self.loss = (np.append(own, 0) for own in (self.units, self.woe, self.loss))
        self.rejects, self.flagged = np.append(self.rejects, False), np.append(self.flagged, False)
        self.reachable = np.append(self.reachable, False)
        self.reasons.append(self.feature.reason)

    def _fallback_bin(self, flag: Flag, rule: str | None) -> int | None:
        match rule:
            case "nearest":
                return self._between[1 if flag == "below_range" else -2]
            case "worst":
                return int(np.argmin([bin.points for bin in self.feature.bins]))
            case "missing":
                return self._missing
        return None

    def _ranges(self) -> tuple[list[float], list[int]]:
        """The floats at which the slot changes, and the slots before, between and after them."""
        spans = {slot: bin.interval for slot, bin in enumerate(self.feature.bins) if bin.interval}
        if not spans:
            return [], [self.flag_slot["unseen"]]
        rising = sorted(spans, key=lambda slot: (first_float(spans[slot]), spans[slot].high))
        edges = [first_float(spans[slot]) for slot in rising]
        slots = [self.flag_slot["below_range"], *rising]
        top = spans[rising[-1]]
        if top.high < math.inf:
            edges.append(math.nextafter(top.high, math.inf) if top.high_closed else top.high)
            slots.append(self.flag_slot["above_range"])
        return (edges[1:], slots[1:]) if edges[0] == -math.inf else (edges, slots)

    def slot_of(self, raw: object) -> int:
        """The slot of one value of any accepted type."""
        value = read_value(self.input, raw)
        if value is None:
            return self._missing
        if value in self._listed:
            return self._listed[value]
        return self._between[bisect_right(self._edges, value) if isinstance(value, float) else 0]

    def locate(self, column: Column) -> np.ndarray:
        """The slot of each row."""
        if isinstance(column, Coded):
            by_level = np.array([*map(self.slot_of, column.levels), self._missing], dtype=self.dtype)
            return by_level.take(column.codes)
        edges, slots = self._number_line
        if len(edges) > _FEW_EDGES or len(column) < _SHORT_COLUMN:
            return np.where(np.isnan(column), slots[0], slots[1:].take(edges.searchsorted(column, "right")))
        located = np.empty(len(column), dtype=self.dtype)
        for start in range(0, len(column), _BLOCK_ROWS):
            block = np.ascontiguousarray(column[start : start + _BLOCK_ROWS])
            # NaN passes no comparison, so it alone counts 0.
            passed = (block >= -np.inf).view(np.uint8)
            for edge in edges:
                passed += (block >= edge).view(np.uint8)
            slots.take(passed, out=located[start : start + _BLOCK_ROWS], mode="clip")
        return located

    @cached_property
    def _number_line(self) -> tuple[np.ndarray, np.ndarray]:
        """The edges with each listed value or code as a range of one float; the slots of NaN and then of each range."""
        listed = [value for value in (*self._listed, *self.input.missing) if isinstance(value, float)]
        edges = sorted({*self._edges, *listed, *(math.nextafter(value, math.inf) for value in listed)})
        slots = [self._missing, *map(self.slot_of, [-math.inf, *edges])]
        return np.array(edges, dtype=np.float64), np.array(slots, dtype=self.dtype)


@lru_cache(CACHED_CARDS)
def inputs_read(card: Card) -> tuple[Input, ...]:
    """In the order of `card.columns`. The program has `card.all_inputs`, which the reference must not rely on."""
    derived = {one.name for one in card.derived}
    of_features = [table.input for table in feature_tables(card) if table.feature.name not in derived]
    return tuple({one.name: one for one in (*(card.inputs if card.has_expressions else ()), *of_features)}.values())


@lru_cache(CACHED_CARDS)
def feature_tables(card: Card) -> tuple[FeatureTable, ...]:
    """One for each of `card.all_features`."""
    inputs = {one.name: Input(name=one.name, type=one.type) for one in card.all_features}
    inputs |= {one.name: one for one in card.inputs}
    return tuple(
        FeatureTable(feature, inputs[feature.name], card.decimals, at if card.segments else None)
        for at, table in enumerate(card.tables)
        for feature in table.features
    )
