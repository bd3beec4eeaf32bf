"""Choosing a cutoff. A cutoff approves the scores at or above it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from scorecardc.analysis.measures import Z_95, Ranking, probability, ratio
from scorecardc.analysis.results import Result
from scorecardc.analysis.sampling import WHOLE, cutoff_sample, sample_keywords, samples_of
from scorecardc.analysis.summing import Summed, summed
from scorecardc.card import Card, number_text
from scorecardc.card.numbers import from_units, to_units
from scorecardc.data.counts import UNKNOWN
from scorecardc.data.samples import Sample
from scorecardc.data.weighed import Weighed
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.evidence import band_labels

BANDINGS = ("width", "quantile", "score")
_MOST_BANDS = 10_000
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

    def cutoff_for_approval(self, rate: float) -> float:
        """The highest cutoff that approves at least this share of the applications."""
        enough = self.curve[self.curve.approval_rate >= _require_rate(rate) - _SLACK]
        if enough.empty:
            raise ScorecardError(
                f"The card's rules reject too many rows: at most {self.curve.approval_rate.max():.1%} "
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
        figures = {"approval_rate": 0.0, "approved_bad_rate": math.nan}
        if "estimated_bad_rate" in self.curve:
            figures["estimated_bad_rate"] = math.nan
        if self.economics:
            figures["profit_per_application"] = -self.economics.cost
        if len(approved):
            figures = {name: float(approved[name].iloc[-1]) for name in figures}
        return {"cutoff": cutoff, **figures}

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
    scores = sample.sums.scores.map(lambda counts: counts.where(held))
    if outcomes == "expected":
        scores = scores.map(lambda counts: Ranking.expected(card, counts))
    keys = scores.weight.keys
    unknown_bad = scores.weight.cells[UNKNOWN:].sum(axis=0)
    if unknown_bad.any():
        unknown_bad = unknown_bad * _risks(card, sample.ranking, keys)
    every = Ranking(keys, scores.weight.cells)
    cuts = _cuts(card, every, bands, banding)
    curve = _table(keys, scores, unknown_bad, economics)
    table = _table(np.array([keys[0], *cuts]), scores.banded(cuts), every.summed(cuts, unknown_bad), economics)
    table.insert(0, "band", band_labels(cuts)[::-1])
    stated = observed = best = None
    if economics:
        log_odds = math.log(economics.loss / economics.profit)
        offset, factor = sample.ranking.observed_scale
        stated = card.scaling.offset + card.scaling.factor * log_odds if card.scaling else None
        observed = None if outcomes == "expected" or math.isnan(factor) else offset + factor * log_odds
        peak = int(curve.profit.argmax())
        pays = curve.profit[peak] > -economics.cost * scores.weight.rows_and_blank.sum()
        best = curve.cutoff[peak].item() if pays else None
    trained_on = sample.trained_on and outcomes == "observed"
    return Strategy(table, curve, name, sample.weighting, trained_on, outcomes, economics, stated, observed, best)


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


def _table(starts: np.ndarray, scores: Weighed, unknown_bad: np.ndarray, economics: Economics | None) -> pd.DataFrame:
    """`unknown_bad` is the weight that would go bad, among the rows with no outcome."""
    weight, known, bad = scores.weight.rows[::-1], scores.weight.known.rows[::-1], scores.weight.bad[::-1]
    approved, applications = weight.cumsum(), scores.weight.rows_and_blank.sum()
    estimated = (bad + unknown_bad[::-1]).cumsum()
    table = pd.DataFrame(
        {
            "cutoff": starts[::-1],
            "rows": scores.rows.rows[::-1],
            "weight": weight,
            "unlabelled": scores.rows.cells[UNKNOWN:].sum(axis=0)[::-1],
            "bad": scores.rows.bad[::-1],
            "bad_rate": ratio(bad, known),
            "approval_rate": approved / applications,
            "approved_bad_rate": ratio(bad.cumsum(), known.cumsum()),
            "estimated_bad_rate": ratio(estimated, approved),
            "bads_declined": 1 - ratio(bad.cumsum(), bad.cumsum()[-1]),
        }
    )
    if economics:
        earned = (approved - estimated) * economics.profit - estimated * economics.loss
        table["profit"] = earned - applications * economics.cost
        table["profit_per_application"] = table.profit / applications
    return table if table.unlabelled.any() else table.drop(columns=["unlabelled", "estimated_bad_rate"])
