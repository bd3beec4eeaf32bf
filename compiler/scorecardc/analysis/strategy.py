"""Choosing a cutoff. A cutoff approves the scores at or above it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from scorecardc.analysis.decisions import bands_at
from scorecardc.analysis.measures import Z_95, Ranking, probability, ratio
from scorecardc.analysis.policy import rule_table, waterfall_table
from scorecardc.analysis.results import Result
from scorecardc.analysis.sampling import WHOLE, cutoff_sample, sample_keywords, samples_of
from scorecardc.analysis.summing import Summed, summed
from scorecardc.card import Card, number_text
from scorecardc.card.numbers import from_units, to_units
from scorecardc.data.card_sums import CardSums
from scorecardc.data.counts import BAD, UNKNOWN, Counts
from scorecardc.data.samples import Sample
from scorecardc.data.weighed import Weighed
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.evidence import band_labels

BANDINGS = ("width", "quantile", "score")
_MOST_BANDS = 10_000
_FIGURES_AT_A_CUTOFF = ("approval_rate", "approved_bad_rate", "estimated_bad_rate", "profit_per_application")
_SLACK = 1e-12  # so that 3 rows of 10 meet a rate of 0.3


class Economics(NamedTuple):
    """The profit on a good loan, the loss on a bad one, and the cost of any application, approved or not."""

    profit: float
    loss: float
    cost: float = 0


def economics_of(profit: float | None, loss: float | None, cost: float = 0) -> Economics | None:
    if profit is None and loss is None and not cost:
        return None
    if profit is None or loss is None or not (0 < profit < 1e100 and 0 < loss < 1e100 and 0 <= cost < 1e100):
        raise ScorecardError(
            "Give both the profit per good and the loss per bad as amounts above 0, and a cost of 0 or more."
        )
    return Economics(profit, loss, cost)


@dataclass(frozen=True, repr=False)
class Strategy(Result):
    """`table` has a row for each band and `curve` one for each score, both from the best score down.

    Applicants with no outcome count in `approval_rate`. Where there are any, `estimated_bad_rate` and the profit give
    them the odds that the others show at their score, and `approved_bad_rate` is that of the others alone.

    A band's own figures are for the rows that no rule decides. The rates count the rules, whatever the cutoff.
    """

    table: pd.DataFrame
    curve: pd.DataFrame = field(repr=False)
    sample: str
    weighting: str  # of its rows, in words, or "" if each counts once
    trained_on: bool  # whether it holds the card's training rows, which flatter it
    outcomes: str  # "observed", or "expected" where the card's scale stands in for labels
    economics: Economics | None
    break_even: float | None  # the score at which one more approval neither earns nor loses, by the card's scale
    observed_break_even: float | None  # and by the odds in the data
    best_cutoff: float | None  # None without economics, or where approving nobody does best
    segments: pd.DataFrame | None  # `table` for each
    rules: pd.DataFrame | None
    card: Card = field(repr=False)
    sums: CardSums = field(repr=False)
    floor: dict[str, float] = field(repr=False)  # the figures for a cutoff over every score

    def cutoff_for_approval(self, rate: float) -> float:
        """The highest cutoff that approves at least this share of the applications."""
        enough = self.curve[self.curve.approval_rate >= _require_rate(rate) - _SLACK]
        if enough.empty:
            raise ScorecardError(
                f"The card's rules turn away too many rows: at most {self.curve.approval_rate.max():.1%} "
                "can be approved. Ask for less."
            )
        return enough.cutoff.iloc[0].item()

    def cutoff_for_bad_rate(self, rate: float) -> float:
        """The lowest cutoff at which the approved have at most this bad rate."""
        rates = self.curve.get("estimated_bad_rate", self.curve.approved_bad_rate)
        within = self.curve[rates <= _require_rate(rate) + _SLACK]
        if within.empty:
            raise ScorecardError(
                f"No cutoff gives a bad rate of {rate:.2%}: the lowest is {rates.min():.2%}. Ask for more."
            )
        return within.cutoff.iloc[-1].item()

    def at(self, cutoff: float) -> dict[str, float]:
        """The approval rate, the bad rate of the approved and the profit at any cutoff."""
        approved = self.curve[self.curve.cutoff >= cutoff]
        figures = {name: float(approved[name].iloc[-1]) for name in self.floor} if len(approved) else self.floor
        return {"cutoff": cutoff, **figures}

    def waterfall(self, cutoff: float, review: float | None = None) -> pd.DataFrame:
        """From applications to approvals, in all and in each segment, if the card had this cutoff."""
        card = self.card.model_copy(update={"decisions": tuple(bands_at(self.card, cutoff, review))})
        return waterfall_table(card, self.sums)

    def _parts(self) -> dict[str, Any]:
        return super()._parts() | {"economics": self.economics and self.economics._asdict()}


def _require_rate(rate: float) -> float:
    if not 0 <= rate <= 1:
        raise ScorecardError(f"{number_text(rate)} is not a rate from 0 to 1. For 30%, give 0.3.")
    return rate


def strategy(
    card: Card,
    data: Any,
    target: str | None = None,
    *,
    bands: int = 20,
    banding: str = "width",
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
    **keywords: Any,
) -> Strategy:
    """The strategy table, on the report's sample: out of time or held out, where there is such a one.

    The data and the keywords are those of `validate`. With no `target`, bad rates are those that the scale expects.
    """
    economics = economics_of(profit, loss, cost)
    roles, splits, reading = sample_keywords(target, keywords)
    if target is None and not (splits.given or isinstance(data, Sample | Mapping)):
        if not card.scaling:
            raise ScorecardError('The card has no "scaling" to expect bad rates from. Name a target column.')
        sample = summed(card, data, roles, reading)
        if not sample.sums.scores.rows.rows.any():
            raise DataError("No row has a score. Check the data and the card's rules.")
        return strategy_of(card, {WHOLE: sample}, economics, bands, banding, "expected")
    samples = samples_of(card, data, roles, splits, reading)
    scores = cutoff_sample(samples)[1].ranking
    if scores.auc + Z_95 * scores.auc_error < 0.5:
        raise DataError(
            f"Higher scores are riskier in this data (AUC {scores.auc:.3f}), so a cutoff would approve "
            f"the worst applicants. Check {option('bad')}, and the sign of the card's points."
        )
    return strategy_of(card, samples, economics, bands, banding)


def strategy_of(
    card: Card,
    samples: Mapping[str, Summed],
    economics: Economics | None,
    bands: int = 20,
    banding: str = "width",
    outcomes: str = "observed",
) -> Strategy:
    name, sample = cutoff_sample(samples)
    held = sample.sums.scores.weight.rows > 0
    keys = sample.sums.scores.weight.keys[held]
    cuts = _cuts(card, Ranking(keys, sample.sums.scores.weight.cells[:, held]), bands, banding)
    book, *books = (_book(card, sample, one, held, outcomes) for one in (sample.sums, *sample.sums.segments))
    curve, table = _table(book, economics), _table(book.banded(cuts), economics)
    by_segment = [_table(own.banded(cuts), economics) for own in books]
    for own in (table, *by_segment):
        own.insert(0, "band", band_labels(cuts)[::-1])
    top = _table(book.above_every_score(), economics).iloc[0]
    floor = {name: float(top[name]) for name in _FIGURES_AT_A_CUTOFF if name in curve}
    stated = observed = best = None
    if economics:
        log_odds = math.log(economics.loss / economics.profit)
        offset, factor = sample.ranking.observed_scale
        stated = card.scaling.offset + card.scaling.factor * log_odds if card.scaling else None
        observed = None if outcomes == "expected" or math.isnan(factor) else offset + factor * log_odds
        peak = int(curve.profit.argmax())
        best = curve.cutoff[peak].item() if curve.profit[peak] > top.profit else None
    segments = None
    if card.segments:
        segments = pd.concat(by_segment, keys=[one.name for one in card.segments], names=["segment"])
        segments = segments.reset_index("segment").reset_index(drop=True)
    return Strategy(
        table,
        curve,
        name,
        sample.weighting,
        sample.trained_on and outcomes == "observed",
        outcomes,
        economics,
        stated,
        observed,
        best,
        segments,
        rule_table(card, sample.sums) if card.rules else None,
        card,
        sample.sums,
        floor,
    )


class _Approved(NamedTuple):
    """The weight of approved rows: of all, of those with an outcome, of the bads, and of the bads to be expected."""

    weight: float = 0
    known: float = 0
    bad: float = 0
    estimated: float = 0


class _Book(NamedTuple):
    """The applications that a cutoff is chosen for."""

    scores: Weighed  # of those that no rule decides
    unknown_bad: np.ndarray  # by score, the weight that would go bad among those of them with no outcome
    by_rule: _Approved
    applications: float
    bads: float  # that have a score, or that a rule approves
    has_unlabelled: bool

    def banded(self, cuts: np.ndarray) -> "_Book":
        keys = self.scores.weight.keys
        starts = np.array([keys[0], *cuts])
        scores = self.scores.banded(cuts).map(lambda counts: replace(counts, keys=starts))
        unknown_bad = np.bincount(cuts.searchsorted(keys, "right"), self.unknown_bad, len(starts))
        return self._replace(scores=scores, unknown_bad=unknown_bad)

    def above_every_score(self) -> "_Book":
        nobody = Counts(np.array([math.inf]), np.zeros((3, 1)))
        return self._replace(scores=Weighed.plain(nobody), unknown_bad=np.zeros(1))


def _book(card: Card, sample: Summed, sums: CardSums, held: np.ndarray, outcomes: str) -> _Book:
    """Of the sample, or of one of its segments."""

    def taken(scores: Weighed) -> tuple[Weighed, np.ndarray]:
        scores = scores.map(lambda counts: counts.where(held))
        if outcomes == "expected":
            scores = scores.map(lambda counts: Ranking.expected(card, counts))
        unknown = scores.weight.cells[UNKNOWN:].sum(axis=0)
        return scores, unknown * _risks(card, sample.ranking, scores.weight.keys) if unknown.any() else unknown

    everyone, unknown_bad = taken(sums.scores)
    applications, bads = everyone.weight.rows_and_blank.sum(), everyone.weight.bad.sum()
    has_unlabelled = outcomes == "observed" and bool(sample.sums.scores.rows.cells[UNKNOWN].any())
    if not sums.rules:
        return _Book(everyone, unknown_bad, _Approved(), applications, bads, has_unlabelled)
    approved, approved_unknown_bad = taken(sums.rules.approved)
    counts, unscored = approved.weight, sums.rules.approved.weight.blank
    bad = counts.bad.sum() + unscored[BAD]
    # With neither a score nor an outcome, a row is taken to be like the average applicant.
    average = np.nan_to_num(ratio(bads + unknown_bad.sum(), everyone.weight.rows.sum()))
    by_rule = _Approved(
        counts.rows_and_blank.sum(),
        counts.known.rows_and_blank.sum(),
        bad,
        bad + approved_unknown_bad.sum() + unscored[UNKNOWN] * average,
    )
    return _Book(*taken(sums.rules.unruled), by_rule, applications, bads + unscored[BAD], has_unlabelled)


def _risks(card: Card, known: Ranking, scores: np.ndarray) -> np.ndarray:
    """The chance of bad for applicants with no outcome: by the observed odds, or failing those, by the scale."""
    offset, factor = known.observed_scale
    if not math.isnan(factor):
        return expit((offset - scores) / factor)
    return probability(card, scores) if card.scaling else np.full(len(scores), known.bad_rate)


def _cuts(card: Card, scores: Ranking, bands: int, banding: str) -> np.ndarray:
    if banding not in BANDINGS:
        raise ScorecardError(f"There is no banding {banding!r}. {suggest(banding, BANDINGS)}")
    if not 1 <= bands <= _MOST_BANDS:
        raise ScorecardError(f"{bands} bands will not do. Ask for 1 to {_MOST_BANDS:,}.")
    if banding == "score":
        return scores.scores[1:]
    return scores.quantile_cuts(bands) if banding == "quantile" else equal_cuts(card, scores.scores, bands)


def equal_cuts(card: Card, scores: np.ndarray, bands: int) -> np.ndarray:
    """Cuts for bands of one width over the scores, or fewer where there are too few possible scores.

    The width has two digits at most, and the outer bands take what that leaves over.
    """
    low, high = (to_units(score, card.final_decimals) for score in (scores.min(), scores.max()))
    span = high - low + 1
    grain = 10 ** max(len(str(span // bands)) - 2, 0)
    width = max(span // bands // grain, 1) * grain
    bands = min(bands, span)
    start = (low + (span - width * bands) // 2) // grain * grain
    return np.array([from_units(start + width * band, card.final_decimals) for band in range(1, bands)])


def _table(book: _Book, economics: Economics | None) -> pd.DataFrame:
    scores, by_rule, applications = book.scores, book.by_rule, book.applications
    weight, known, bad = scores.weight.rows[::-1], scores.weight.known.rows[::-1], scores.weight.bad[::-1]
    approved, approved_bad = by_rule.weight + weight.cumsum(), by_rule.bad + bad.cumsum()
    estimated = by_rule.estimated + (bad + book.unknown_bad[::-1]).cumsum()
    columns = {
        "cutoff": scores.weight.keys[::-1],
        "rows": scores.rows.rows[::-1],
        "weight": weight,
        "unlabelled": scores.rows.cells[UNKNOWN:].sum(axis=0)[::-1],
        "bad": scores.rows.bad[::-1],
        "bad_rate": ratio(bad, known),
        "approval_rate": ratio(approved, applications),
        "approved_bad_rate": ratio(approved_bad, by_rule.known + known.cumsum()),
        "estimated_bad_rate": ratio(estimated, approved),
        # Sums that were added up in another order differ in their last bits.
        "bads_declined": (1 - ratio(approved_bad, book.bads)).round(12) + 0.0,
    }
    if not book.has_unlabelled:
        del columns["unlabelled"], columns["estimated_bad_rate"]
    if economics:
        earned = (approved - estimated) * economics.profit - estimated * economics.loss
        columns["profit"] = earned - applications * economics.cost
        columns["profit_per_application"] = ratio(columns["profit"], applications)
    return pd.DataFrame(columns)
