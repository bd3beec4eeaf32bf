"""The one table of counts, which training and every analysis work from, and a card's baseline made of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card
from scorecardc.card.records import Baseline, BaselineBins
from scorecardc.data.samples import Sample
from scorecardc.errors import CardError, DataError
from scorecardc.reference import FLAGS, Scored

GOOD, BAD, UNKNOWN = range(3)
_BASELINE_BANDS = 10


@dataclass(frozen=True, eq=False)
class Counts:
    """The weight of the rows that have each outcome and each key: a value, a code, a slot or a score.

    `keys` rise. `cells` has a row of goods, one of bads and, where there can be any, one of unknown outcomes.
    `blank` is one more column, for the rows that have no key: a missing value, or no score.
    Where rows are counted by group too, the groups are a middle axis of `cells`.
    """

    keys: np.ndarray
    cells: np.ndarray
    blank: np.ndarray = field(default_factory=lambda: np.zeros(2))

    @property
    def good(self) -> np.ndarray:
        return self.cells[GOOD]

    @property
    def bad(self) -> np.ndarray:
        return self.cells[BAD]

    @cached_property
    def rows(self) -> np.ndarray:
        """At each key, whatever the outcome."""
        return self.cells.sum(axis=0)

    @property
    def rows_and_blank(self) -> np.ndarray:
        return np.append(self.rows, self.blank.sum())

    @property
    def known(self) -> "Counts":
        """Without the rows whose outcome is unknown."""
        return Counts(self.keys, self.cells[:UNKNOWN], self.blank[:UNKNOWN])

    def __add__(self, other: "Counts") -> "Counts":
        """The counts of two batches of rows together."""
        keys = np.union1d(self.keys, other.keys)
        outcomes = max(len(self.cells), len(other.cells))
        cells, blank = np.zeros((outcomes, len(keys))), np.zeros(outcomes)
        for part in (self, other):
            cells[: len(part.cells), keys.searchsorted(part.keys)] += part.cells
            blank[: len(part.blank)] += part.blank
        return Counts(keys, cells, blank)

    def reweighted(self, factors: np.ndarray) -> "Counts":
        """With the goods and the bads multiplied. Rows of unknown outcome keep their weight."""
        by_outcome = np.append(factors, 1.0)
        return Counts(
            self.keys, (self.cells.T * by_outcome[: len(self.cells)]).T, self.blank * by_outcome[: len(self.blank)]
        )

    def where(self, chosen: np.ndarray) -> "Counts":
        """Only some of the keys, by a mask or by their positions."""
        return Counts(self.keys[chosen], self.cells[:, chosen], self.blank)

    def at(self, keys: Sequence[float]) -> np.ndarray:
        """The cells of these keys, in their order. One that no row has is all 0."""
        cells = np.zeros((len(self.cells), len(keys)))
        found = self.keys.searchsorted(keys, "right") > (positions := self.keys.searchsorted(keys))
        cells[:, found] = self.cells[:, positions[found]]
        return cells

    def without(self, keys: Sequence[float]) -> "Counts":
        return self.where(~np.isin(self.keys, keys))

    def regrouped(self, codes: np.ndarray, size: int) -> "Counts":
        """By a code under `size` for each key. Keys with the code -1 join the blank."""
        cells = np.array([np.bincount(codes + 1, own, size + 1) for own in self.cells])
        return Counts(np.arange(size), cells[:, 1:], self.blank + cells[:, 0])

    def between(self, cuts: np.ndarray) -> np.ndarray:
        """The cells summed before, between and after rising cuts. A key at a cut counts above it."""
        edges = np.array([0, *self.keys.searchsorted(cuts), len(self.keys)])
        filled = np.flatnonzero(np.diff(edges))
        summed = np.zeros((len(self.cells), len(cuts) + 1))
        if len(filled):
            summed[:, filled] = np.add.reduceat(self.cells, edges[filled], axis=1)
        return summed

    def banded(self, cuts: np.ndarray) -> "Counts":
        """By the bands that the cuts make, each under the key at which it starts."""
        return Counts(np.array([-np.inf, *cuts]), self.between(cuts), self.blank)

    def quantiles(self, shares: np.ndarray) -> np.ndarray:
        """The keys that have these shares of the rows under them, as nearly as ties allow."""
        return self.keys.take(self._through.searchsorted(shares * self._through[-1], "right"), mode="clip")

    @cached_property
    def _through(self) -> np.ndarray:
        return self.rows.cumsum()


def count_outcomes(
    codes: np.ndarray, size: int, outcomes: np.ndarray, weights: np.ndarray | None, kinds: int = 3
) -> Counts:
    """By a code or slot under `size`, where -1 is blank. `outcomes` are GOOD, BAD or, of three `kinds`, UNKNOWN."""
    positions = np.multiply(codes, kinds, dtype=np.intp)
    positions += outcomes
    positions += kinds
    cells = np.bincount(positions, weights, kinds * (size + 1)).reshape(size + 1, kinds).T.astype(float)
    return Counts(np.arange(size), cells[:, 1:], cells[:, 0])


def without_outcomes(rows: Sequence[float] | np.ndarray, blank: float = 0) -> Counts:
    """By position, for rows whose outcomes are all unknown."""
    cells = np.zeros((3, len(rows)))
    cells[UNKNOWN] = rows
    return Counts(np.arange(len(rows)), cells, np.array([0.0, 0.0, blank]))


def count_codes(codes: np.ndarray, size: int, sample: Sample) -> Counts:
    """By a code or slot under `size`, one for each of the sample's rows. The code -1 is blank."""
    return count_outcomes(codes, size, sample.bad, sample.weights, kinds=2)


def count_values(values: np.ndarray, sample: Sample) -> Counts:
    """By distinct float, one for each of the sample's rows. NaN is blank."""
    if sample.weights is not None:
        order = values.argsort()
        keys, rows = _runs(values.take(order))
        codes = np.full(len(values), -1)
        codes[order[: int(rows.sum())]] = np.arange(len(keys)).repeat(rows)
        return replace(count_codes(codes, len(keys), sample), keys=keys)
    # Two plain sorts are several times faster than the one argsort that weights need.
    keys, rows = _runs(np.sort(values))
    bad_keys, bads = _runs(np.sort(values.take(sample.bad_rows)))
    cells = np.zeros((2, len(keys)))
    cells[BAD, keys.searchsorted(bad_keys)] = bads
    np.subtract(rows, cells[BAD], out=cells[GOOD])
    return Counts(keys, cells, sample.totals - cells.sum(axis=1))


def _runs(ranked: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct numbers in a sorted array, and how often each occurs. NaN, which sorts last, is left out."""
    ranked = ranked[: ranked.searchsorted(np.nan)]
    changes = np.ones(len(ranked) + 1, dtype=bool)
    np.not_equal(ranked[1:], ranked[:-1], out=changes[1:-1])
    starts = np.flatnonzero(changes)
    return ranked.take(starts[:-1]), np.diff(starts)


def score_codes(scored: Scored) -> tuple[np.ndarray, np.ndarray]:
    """Each row's position among the rising scores, or -1 if it is rejected, and those scores."""
    codes, scores = pd.factorize(scored.score, sort=True)
    if scored.rejected is not None:
        codes[scored.rejected] = -1
    return codes, scores


def count_scores(scored: Scored, sample: Sample) -> Counts:
    """By score, where a rejected row is blank. `scored` has the sample's rows, or all those of its frame."""
    codes, scores = score_codes(scored)
    counts = count_codes(sample.of(codes), len(scores), sample)
    return replace(counts, keys=scores).where(counts.rows > 0)


def training_slots(card: Card) -> list[Counts]:
    """Each feature's training rows by slot, as its bins record them. A bin without a count has none."""
    counted = []
    for feature in card.features:
        cells = np.zeros((3, len(feature.bins) + len(FLAGS)))
        for slot, bin in enumerate(feature.bins):
            rows = bin.count or 0
            cells[:, slot] = (0, 0, rows) if bin.bad is None else (rows - bin.bad, bin.bad, 0)
        cells[UNKNOWN, len(feature.bins) :] = [(feature.flagged or {}).get(flag, 0) for flag in FLAGS]
        counted.append(Counts(np.arange(cells.shape[1]), cells))
    return counted


def baseline_of(card: Card, scores: Counts, slots: Sequence[Counts]) -> Baseline:
    """The baseline of some rows, from their counts by score and by each feature's slot.

    It has about ten bands of equal weight. Each starts at a score that occurs, so ties never straddle a cut.
    """
    scores = scores.where(scores.rows > 0)
    if not len(scores.keys):
        raise DataError("No row has a score, so there is no baseline. Give rows that the card accepts.")
    below, total = scores.rows.cumsum() - scores.rows, scores.rows.sum()
    nearest = {int(np.abs(below - total * band / _BASELINE_BANDS).argmin()) for band in range(1, _BASELINE_BANDS)}
    cuts = scores.keys[sorted(nearest - {0})].astype(float)
    return Baseline(
        cuts=tuple(cuts.tolist()),
        counts=_recorded(scores.between(cuts).sum(axis=0)),
        rejected=round(float(scores.blank.sum()), 6),
        mean_score=round(float(np.average(scores.keys, weights=scores.rows)), 6),
        taken_for=_scoring_digest(card),
        features={feature.name: _baseline_bins(own) for feature, own in zip(card.features, slots, strict=True)},
    )


def _scoring_digest(card: Card) -> str:
    """It changes with whatever could move a row's bin or score, and not with a new cutoff."""
    return card.model_copy(update={"scaling": None, "decisions": None, "reasons": 0}).fingerprint[:16]


def _baseline_bins(slots: Counts) -> BaselineBins:
    bins = len(slots.keys) - len(FLAGS)
    flagged = {flag: rows for flag, rows in zip(FLAGS, _recorded(slots.rows[bins:]), strict=True) if rows}
    has_outcomes = not slots.cells[UNKNOWN:, :bins].any()
    return BaselineBins(
        counts=_recorded(slots.rows[:bins]),
        bad=_recorded(slots.bad[:bins]) if has_outcomes else None,
        flagged=flagged or None,
    )


def _recorded(counts: np.ndarray) -> tuple[float, ...]:
    return tuple(counts.round(6).tolist())


class BaselineCounts(NamedTuple):
    """What other rows are compared with: counts by band of the score, and by each feature's slot."""

    bands: Counts
    slots: list[Counts]

    @property
    def cuts(self) -> np.ndarray:
        return self.bands.keys[1:]


def baseline_counts(card: Card) -> BaselineCounts | None:
    """The card's baseline, if it has one that no edit has left behind."""
    baseline = card.baseline
    if not baseline or baseline.taken_for not in (None, _scoring_digest(card)):
        return None
    slots = training_slots(card)
    if baseline.features is not None:
        recorded = [baseline.features.get(feature.name, BaselineBins(counts=())) for feature in card.features]
        if any(len(own.counts) != len(feature.bins) for own, feature in zip(recorded, card.features, strict=True)):
            return None
        rows = [[*own.counts, *((own.flagged or {}).get(flag, 0) for flag in FLAGS)] for own in recorded]
        slots = [without_outcomes(own) for own in rows]
    bands = replace(without_outcomes(baseline.counts, baseline.rejected), keys=np.array([-np.inf, *baseline.cuts]))
    same_rows = np.allclose([own.rows.sum() for own in slots], bands.rows_and_blank.sum(), rtol=1e-6, atol=1e-2)
    return BaselineCounts(bands, slots) if same_rows and bands.rows.any() else None


def require_baseline(card: Card) -> BaselineCounts:
    if expected := baseline_counts(card):
        return expected
    fault = (
        "a baseline that no longer fits its bins, points or inputs" if card.baseline else "no baseline to compare with"
    )
    raise CardError(
        f"The card {card.name!r} has {fault}. Take one from the training data or a normal period: "
        "scorecardc baseline, or with_baseline in Python."
    )
