"""The one table of counts, which training and every analysis work from, and a card's baseline made of it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card, Feature, Term
from scorecardc.card.records import Baseline, BaselineBands, BaselineBins, BaselineRule, BaselineSegment
from scorecardc.data.samples import Sample
from scorecardc.errors import CardError, DataError
from scorecardc.reference import FLAGS, Scored

GOOD, BAD, UNKNOWN = range(3)
IS_FALSE, IS_TRUE, IS_UNKNOWN = range(3)  # a rule's condition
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


def slot_codes(scored: Scored, position: int) -> tuple[np.ndarray, int]:
    """Each row's slot in one table, or -1 if it is of another segment, and how many slots there are."""
    slots, size = scored.slots[position], scored.tables[position].elsewhere
    return np.where(slots == size, -1, slots.astype(np.intp)) if scored.card.segments else slots, size


def truth_codes(scored: Scored) -> list[np.ndarray]:
    """For each rule, IS_FALSE, IS_TRUE or IS_UNKNOWN in each row."""
    return [np.nan_to_num(truth, nan=IS_UNKNOWN).astype(np.int8) for truth in scored.rule_truths]


def count_scores(scored: Scored, sample: Sample) -> Counts:
    """By score, where a rejected row is blank. `scored` has the sample's rows, or all those of its frame."""
    codes, scores = score_codes(scored)
    counts = count_codes(sample.of(codes), len(scores), sample)
    return replace(counts, keys=scores).where(counts.rows > 0)


def training_slots(card: Card) -> list[Counts]:
    """Each feature's training rows by slot, as its bins record them. A bin without a count has none."""
    counted = []
    for feature in card.all_features:
        cells = np.zeros((3, len(feature.bins) + len(FLAGS)))
        for slot, bin in enumerate(feature.bins):
            rows = bin.count or 0
            cells[:, slot] = (0, 0, rows) if bin.bad is None else (rows - bin.bad, bin.bad, 0)
        cells[UNKNOWN, len(feature.bins) :] = [(feature.flagged or {}).get(flag, 0) for flag in FLAGS]
        counted.append(Counts(np.arange(cells.shape[1]), cells))
    return counted


def training_totals(card: Card, segment: int | None = None) -> np.ndarray:
    """The training rows by outcome, in all or in one segment, as the first feature of each table records them."""
    slots, firsts = training_slots(card), np.cumsum([0, *(len(table.features) for table in card.tables[:-1])])
    return np.sum([slots[at].cells.sum(axis=1) for at in (firsts if segment is None else [firsts[segment]])], axis=0)


def baseline_of_rows(card: Card, scored: Scored, outcomes: np.ndarray, weights: np.ndarray | None = None) -> Baseline:
    """The baseline of rows that the card has scored, each of them GOOD, BAD or UNKNOWN.

    If any outcome is known, only such rows give the bands and bins. A rule counts every row, since those that it
    declined have no outcome.
    """
    known = outcomes != UNKNOWN

    def counted(codes: np.ndarray, size: int, rows: np.ndarray | slice = slice(None)) -> Counts:
        counts = count_outcomes(codes[rows], size, outcomes[rows], None if weights is None else weights[rows])
        return counts.known if known.any() else counts

    codes, scores = score_codes(scored)
    members = [scored.segment == at for at in range(len(card.segments))]
    return baseline_of(
        card,
        replace(counted(codes, len(scores)), keys=scores),
        [counted(*slot_codes(scored, at)) for at in range(len(scored.tables))],
        [replace(counted(codes, len(scores), rows), keys=scores) for rows in members],
        [count_outcomes(truths, 3, outcomes, weights) for truths in truth_codes(scored)],
    )


def baseline_of(
    card: Card, scores: Counts, slots: Sequence[Counts], segments: Sequence[Counts] = (), truths: Sequence[Counts] = ()
) -> Baseline:
    """The baseline of some rows, from their counts by score, by each feature's slot, by score in each segment, and
    by each rule's truth. Without `truths`, it says nothing of the rules.
    """
    if not scores.rows.any():
        raise DataError("No row has a score, so there is no baseline. Give rows that the card accepts.")
    in_order = iter(slots)
    bins = [{feature.name: _baseline_bins(next(in_order)) for feature in table.features} for table in card.tables]
    by_segment = {
        segment.name: BaselineSegment(**_baseline_bands(own), features=bins[at])
        for at, (segment, own) in enumerate(zip(card.segments, segments, strict=True))
    }
    by_rule = {}
    for rule, term, own in zip(card.rules, card.terms.rules, truths, strict=False):
        false, true, unknown = _recorded(own.rows)
        by_rule[rule.name] = BaselineRule(false=false, true=true, unknown=unknown, taken_for=_rule_digest(card, term))
    return Baseline(
        **_baseline_bands(scores),
        taken_for=_scoring_digest(card),
        features=None if card.segments else bins[0],
        segments=by_segment or None,
        rules=by_rule or None,
    )


def _baseline_bands(scores: Counts) -> dict[str, Any]:
    """About ten bands of equal weight. Each starts at a score that occurs, so ties never straddle a cut."""
    scores, rejected = scores.where(scores.rows > 0), round(float(scores.blank.sum()), 6)
    if not len(scores.keys):
        return {"cuts": (), "counts": (0,), "rejected": rejected}
    below, total = scores.rows.cumsum() - scores.rows, scores.rows.sum()
    nearest = {int(np.abs(below - total * band / _BASELINE_BANDS).argmin()) for band in range(1, _BASELINE_BANDS)}
    cuts = scores.keys[sorted(nearest - {0})].astype(float)
    return {
        "cuts": tuple(cuts.tolist()),
        "counts": _recorded(scores.between(cuts).sum(axis=0)),
        "rejected": rejected,
        "mean_score": round(float(np.average(scores.keys, weights=scores.rows)), 6),
    }


def _scoring_digest(card: Card) -> str:
    """It changes with whatever could move a row's segment, bin or score, and not with a new cutoff or rule."""
    used = card.sources_of([*card.feature_names, *(name for term in card.terms.segments for name in term.names)])
    after_the_score = {"scaling": None, "decisions": None, "reasons": 0, "ratings": (), "rules": ()}
    before = {key: tuple(one for one in getattr(card, key) if one.name in used) for key in ("inputs", "derived")}
    return card.model_copy(update=after_the_score | before).fingerprint[:16]


def _rule_digest(card: Card, condition: Term) -> str:
    used = card.sources_of(condition.names)
    inputs = {one.name: one.deciding() for one in card.all_inputs if one.name in used}
    derived = {name: term.deciding() for name, term in card.terms.derived.items() if name in used}
    return hashlib.sha256(json.dumps([condition.deciding(), inputs, derived], sort_keys=True).encode()).hexdigest()[:16]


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
    """What other rows are compared with: counts by band of the score, and by each feature's slot.

    Each segment has bands of its own. A rule has its rows by truth, or None if it came after the baseline.
    """

    bands: Counts
    slots: list[Counts]
    segments: Sequence[Counts] = ()
    truths: Sequence[np.ndarray | None] = ()

    @property
    def cuts(self) -> np.ndarray:
        return self.bands.keys[1:]


def baseline_counts(card: Card) -> BaselineCounts | None:
    """The card's baseline, if it has one that no edit has left behind."""
    baseline = card.baseline
    if not baseline or baseline.taken_for not in (None, _scoring_digest(card)):
        return None
    segments = baseline.segments or {}
    if segments.keys() != {segment.name for segment in card.segments}:
        return None
    records: list[Baseline | BaselineSegment] = [segments[segment.name] for segment in card.segments] or [baseline]
    slots = []
    for table, record in zip(card.tables, records, strict=True):
        own = training_slots(card) if record.features is None else _slots_of(table.features, record.features)
        total = sum(record.counts) + record.rejected
        if own is None or not np.allclose([one.rows.sum() for one in own], total, rtol=1e-6, atol=1e-2):
            return None
        slots += own
    truths = {one.taken_for: np.array([one.false, one.true, one.unknown]) for one in (baseline.rules or {}).values()}
    expected = BaselineCounts(
        _bands_of(baseline),
        slots,
        [_bands_of(segments[segment.name]) for segment in card.segments],
        [truths.get(_rule_digest(card, term)) for term in card.terms.rules],
    )
    return expected if expected.bands.rows.any() else None


def _bands_of(record: BaselineBands) -> Counts:
    return replace(without_outcomes(record.counts, record.rejected), keys=np.array([-np.inf, *record.cuts]))


def _slots_of(features: Sequence[Feature], by_name: dict[str, BaselineBins]) -> list[Counts] | None:
    recorded = [by_name.get(feature.name, BaselineBins(counts=())) for feature in features]
    if any(len(own.counts) != len(feature.bins) for own, feature in zip(recorded, features, strict=True)):
        return None
    return [without_outcomes([*own.counts, *((own.flagged or {}).get(flag, 0) for flag in FLAGS)]) for own in recorded]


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
