"""The probe rows of a card whose every input is one feature's.

While it is being made, a row is, for each feature, a position in its list of probe values.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from scorecardc.card import Card
from scorecardc.card.limits import MAX_UNITS
from scorecardc.reference.probe_values import probe_values, rarity
from scorecardc.reference.slots import FeatureTable, feature_tables, units_of

SEED = 600
_ATTEMPTS = 32
# A family of rows that has one row for each bin or value is sampled past this many cells.
_FAMILY_CELLS = 100_000

# How far each total (rows by candidates) is from what is wanted; 0 is a hit.
Distance = Callable[[np.ndarray], np.ndarray]


class Choices:
    """One feature's probe values and what each gives."""

    def __init__(self, table: FeatureTable) -> None:
        self.values = probe_values(table.feature, table.input)
        slots = np.array([table.slot_of(value) for value in self.values])
        self.units, self.loss, self.rejects = table.units[slots], table.loss[slots], table.rejects[slots]
        self.rarities = [rarity(table.input, value) for value in self.values]
        ordinary = np.array([kind is None for kind in self.rarities])
        usable = next(mask for mask in (ordinary & ~self.rejects, ~self.rejects, ordinary) if mask.any())
        # Values that can fill out a row without hiding what it is there to show; and one for each way into a slot.
        self.fillers = np.flatnonzero(usable)
        listed = {value for bin in table.feature.bins for value in bin.values}
        by_test = {(slots[at], self.values[at] is None, self.values[at] in listed): at for at in self.fillers[::-1]}
        self.distinct = np.array(sorted(by_test.values()))


class RowMaker:
    def __init__(self, card: Card, seed: int) -> None:
        self.card = card
        self.features = [Choices(table) for table in feature_tables(card)]
        # RandomState's stream is frozen, which keeps self-tests byte-identical across numpy versions.
        self.random = np.random.RandomState(seed)

    def filled(self, count: int) -> np.ndarray:
        return np.stack([self.random.choice(own.fillers, count) for own in self.features], axis=1)

    def packed(self, wanted: Sequence[Sequence[int]]) -> np.ndarray:
        """As few rows as hold each feature's wanted values."""
        rows = self.filled(max(map(len, wanted)))
        for feature, values in enumerate(wanted):
            rows[: len(values), feature] = values
        return rows

    def pinned(self, pins: np.ndarray) -> np.ndarray:
        """One row for each (feature, value) pair."""
        rows = self.filled(len(pins))
        rows[np.arange(len(pins)), pins[:, 0]] = pins[:, 1]
        return rows

    def totals(self, rows: np.ndarray) -> np.ndarray:
        base = units_of(self.card.base_points, self.card.decimals)
        return base + np.sum([own.units[rows[:, at]] for at, own in enumerate(self.features)], axis=0)

    def steered(self, rows: np.ndarray, distance: Distance, fixed: np.ndarray | None = None) -> np.ndarray:
        """Change one feature at a time, other than each row's `fixed` one, while that brings its total nearer."""
        rows, totals = rows.copy(), self.totals(rows)
        for at, own in [*enumerate(self.features), *enumerate(self.features)]:
            candidates = (totals - own.units[rows[:, at]])[:, None] + own.units[own.distinct]
            distances = distance(candidates)
            better = distances.min(axis=1) < distance(totals[:, None])[:, 0]
            if fixed is not None:
                better &= fixed != at
            best = distances.argmin(axis=1)[better]
            rows[better, at], totals[better] = own.distinct[best], candidates[better, best]
        return rows


def table_rows(card: Card, random_rows: int = 0, cuts: Sequence[float] = ()) -> dict[str, list[Any]]:
    """`cuts` are further scores to come near."""
    maker = RowMaker(card, SEED)
    covering = _covering(maker, None)
    families = [
        covering,
        *(_covering(maker, rarity) for rarity in ("nan", "infinite", "subnormal", "as text", "as number")),
        _at_thresholds(maker, cuts),
        *_rejected(maker),
        _unclamped(maker, covering),
        _at_halves(maker),
        _rival_reasons(maker),
    ]
    rows = np.concatenate(families)
    rows = rows[list({row.tobytes(): at for at, row in enumerate(rows)}.values())]
    return {
        column: [own.values[value] for value in rows[:, at].tolist()] + _random(maker, at, random_rows)
        for at, (column, own) in enumerate(zip(card.columns, maker.features, strict=True))
    }


def _within_budget(maker: RowMaker, items: list[Any], width: int = 2) -> np.ndarray:
    most = _FAMILY_CELLS // len(maker.features)
    array = np.array(items, dtype=np.int64).reshape(-1, width)
    return array if len(items) <= most else array[np.sort(maker.random.permutation(len(items))[:most])]


def _covering(maker: RowMaker, rarity: str | None) -> np.ndarray:
    """Every value of one rarity that leaves the row a score."""
    return maker.packed(
        [
            [at for at, kind in enumerate(own.rarities) if kind == rarity and not own.rejects[at]]
            for own in maker.features
        ]
    )


def _rejected(maker: RowMaker) -> Iterator[np.ndarray]:
    """Each rejected value in a row of its own, since one rejection hides the rest of the row."""
    rejected = [np.flatnonzero(own.rejects).tolist() for own in maker.features]
    pins = [(at, value) for at, values in enumerate(rejected) for value in values]
    yield maker.pinned(_within_budget(maker, pins))
    yield maker.packed(rejected)


def _unclamped(maker: RowMaker, covering: np.ndarray) -> np.ndarray:
    """The values of rows whose total the clamp hid, each again in a row that is steered inside it."""
    card = maker.card
    if not card.clamp:
        return covering[:0]
    low, high = (units_of(edge, card.decimals) for edge in card.clamp)
    totals = maker.totals(covering)
    hidden = covering[(totals <= low) | (totals >= high)].tolist()
    pins = _within_budget(maker, sorted({pin for row in hidden for pin in enumerate(row)}))
    return maker.steered(maker.pinned(pins), lambda total: abs(total - (low + high) // 2), fixed=pins[:, 0])


def _at_thresholds(maker: RowMaker, cuts: Sequence[float]) -> np.ndarray:
    """The lowest and highest totals, and the nearest on each side of every edge of the clamp and the bands."""
    card = maker.card
    step = 10 ** (card.decimals - card.final_decimals)
    edges = [*card.score_edges, *cuts]
    aims = [(-MAX_UNITS, 1), (MAX_UNITS, -1)]
    for edge in (edge for edge in edges if abs(edge) * 10**card.decimals < MAX_UNITS):
        score = units_of(edge, card.final_decimals)
        for first_total in (score * step - step // 2, (score + 1) * step - step // 2):
            aims += [(first_total, 1), (first_total - 1, -1)]
    goal, side = np.repeat(aims, _ATTEMPTS, axis=0).T[:, :, None]

    def distance(totals: np.ndarray) -> np.ndarray:
        past = (totals - goal) * side
        return np.where(past >= 0, past, 4 * MAX_UNITS - past)

    return _best_attempts(maker, maker.steered(maker.filled(len(goal)), distance), distance, _ATTEMPTS)


def _best_attempts(maker: RowMaker, rows: np.ndarray, distance: Distance, attempts: int) -> np.ndarray:
    best = distance(maker.totals(rows)[:, None]).reshape(-1, attempts).argmin(axis=1)
    return rows[best + np.arange(len(best)) * attempts]


def _at_halves(maker: RowMaker) -> np.ndarray:
    """Each bin in rows whose totals just round up and just round down, where its last decimal counts."""
    card = maker.card
    step = 10 ** (card.decimals - card.final_decimals)
    if step == 1:
        return maker.filled(0)
    # With few features there is little to steer by, so more starting points are tried.
    attempts = max(2, 8 * _ATTEMPTS // len(maker.features))
    each_bin = [(at, value) for at, own in enumerate(maker.features) for value in own.distinct]
    pins = _within_budget(maker, [(*pin, side) for pin in each_bin for side in (1, -1)], 3).repeat(attempts, 0)
    side = pins[:, 2:]
    low, high = (units_of(edge, card.decimals) for edge in card.clamp) if card.clamp else (-MAX_UNITS, MAX_UNITS)

    def distance(totals: np.ndarray) -> np.ndarray:
        from_half = np.where(side > 0, totals - step // 2, step // 2 - 1 - totals) % step
        return np.where((totals < low) | (totals > high), from_half + step, from_half)

    return _best_attempts(maker, maker.steered(maker.pinned(pins), distance, pins[:, 0]), distance, attempts)


def _rival_reasons(maker: RowMaker) -> np.ndarray:
    """Each loss alone, and against the nearest larger and smaller ones of other features: all ties meet."""
    losses = sorted(
        (int(own.loss[value]), at, int(value))
        for at, own in enumerate(maker.features)
        for value in own.distinct
        if own.loss[value] and maker.card.reasons
    )
    pairs = {(*entry[1:], *entry[1:]) for entry in losses}
    for ordered in (losses, losses[::-1]):
        previous = rival = None
        for entry in ordered:
            rival = previous if previous and previous[1] != entry[1] else rival
            previous = entry
            if rival:
                pairs.add((*min(entry[1:], rival[1:]), *max(entry[1:], rival[1:])))
    chosen = _within_budget(maker, sorted(pairs), 4)
    rows = np.tile([own.distinct[own.loss[own.distinct].argmin()] for own in maker.features], (len(chosen), 1))
    for feature, value in (chosen.T[:2], chosen.T[2:]):
        rows[np.arange(len(chosen)), feature] = value
    return rows


def _random(maker: RowMaker, at: int, count: int) -> list[Any]:
    """Probe values in new company and, for numbers, values from anywhere in the range."""
    own, random = maker.features[at], maker.random
    values = [own.values[value] for value in random.choice(own.fillers, count).tolist()]
    spans = [span for _, span in maker.card.features[at].intervals if math.isfinite(span.high - span.low)]
    if spans:
        shares = random.random_sample(len(values[::2])).tolist()
        picked = [spans[position] for position in random.randint(len(spans), size=len(shares)).tolist()]
        values[::2] = [span.low + (span.high - span.low) * share for span, share in zip(picked, shares, strict=True)]
    return values
