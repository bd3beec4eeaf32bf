"""Choosing a cutoff. A cutoff approves the scores at or above it."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.distribution import Z_95, Distribution, ratio
from scorecardc.analysis.labels import band_labels
from scorecardc.analysis.results import Result
from scorecardc.analysis.samples import Sample, Tally, as_sample, column, probability, tally
from scorecardc.card import Card, number_text
from scorecardc.card.numbers import from_units, to_units
from scorecardc.data.frames import as_pandas, score_frame
from scorecardc.errors import DataError, ScorecardError, suggest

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
    """`table` has a row for each band and `curve` one for each score, both from the best score down."""

    table: pd.DataFrame
    curve: pd.DataFrame = field(repr=False)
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
        within = self.curve[self.curve.approved_bad_rate <= _require_rate(rate) + _SLACK]
        if within.empty:
            raise ScorecardError(
                f"No cutoff gives a bad rate of {rate:.2%}: the lowest is "
                f"{self.curve.approved_bad_rate.min():.2%}. Ask for more."
            )
        return within.cutoff.iloc[-1].item()

    def at(self, cutoff: float) -> dict[str, float]:
        """The approval rate, the bad rate of the approved and the profit at any cutoff."""
        approved = self.curve[self.curve.cutoff >= cutoff]
        figures = [
            "approval_rate",
            "approved_bad_rate",
            *(["profit_per_application"] if self.economics else []),
        ]
        nobody = [0.0, math.nan, -self.economics.cost if self.economics else 0.0]
        values = approved[figures].iloc[-1].tolist() if len(approved) else nobody
        return {"cutoff": cutoff, **dict(zip(figures, values, strict=False))}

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
    bad: object = None,
    weight: str | None = None,
    bands: int = 20,
    banding: str = "width",
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
) -> Strategy:
    """The strategy table. With no `target`, bad rates are those that the card's scale expects."""
    economics = economics_of(profit, loss, cost)
    if target is not None or isinstance(data, Sample):
        counted = tally(card, as_sample(card, data, target, bad, weight))
        if (scores := counted.distribution).auc + Z_95 * scores.auc_error < 0.5:
            raise DataError(
                f"Higher scores are riskier in this data (AUC {scores.auc:.3f}), so a cutoff would approve "
                "the worst applicants. Check --bad, and the sign of the card's points."
            )
        return strategy_of(counted, economics, bands, banding)
    if not card.scaling:
        raise ScorecardError('The card has no "scaling" to expect bad rates from. Name a target column.')
    frame = as_pandas(data)
    expected = probability(card, score_frame(card, frame).score)
    sample = Sample(frame, expected, weight and column(frame, weight))
    return strategy_of(tally(card, sample), economics, bands, banding, "expected")


def strategy_of(
    counted: Tally,
    economics: Economics | None,
    bands: int = 20,
    banding: str = "width",
    outcomes: str = "observed",
) -> Strategy:
    card, scores = counted.scored.card, counted.distribution
    curve = _table(scores.scores, scores.good, scores.bad, counted.rows, economics)
    cuts = _cuts(card, scores, bands, banding)
    starts = np.array([scores.scores[0], *cuts])
    table = _table(starts, scores.banded(cuts, scores.good), scores.banded(cuts, scores.bad), counted.rows, economics)
    table.insert(0, "band", band_labels(cuts)[::-1])
    stated = observed = best = None
    if economics:
        log_odds, (offset, factor) = math.log(economics.loss / economics.profit), scores.observed_scale
        stated = card.scaling.offset + card.scaling.factor * log_odds if card.scaling else None
        observed = None if outcomes == "expected" or math.isnan(factor) else offset + factor * log_odds
        peak = int(curve.profit.argmax())
        best = curve.cutoff[peak].item() if curve.profit[peak] > -economics.cost * counted.rows else None
    return Strategy(table, curve, outcomes, economics, stated, observed, best)


def _cuts(card: Card, scores: Distribution, bands: int, banding: str) -> np.ndarray:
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


def _table(
    starts: np.ndarray, good: np.ndarray, bad: np.ndarray, applications: float, economics: Economics | None
) -> pd.DataFrame:
    good, bad = good[::-1], bad[::-1]
    goods, bads = good.cumsum(), bad.cumsum()
    table = pd.DataFrame(
        {
            "cutoff": starts[::-1],
            "rows": good + bad,
            "bad": bad,
            "bad_rate": ratio(bad, good + bad),
            "approval_rate": (goods + bads) / applications,
            "approved_bad_rate": ratio(bads, goods + bads),
            "bads_declined": 1 - ratio(bads, bads[-1]),
        }
    )
    if economics:
        table["profit"] = goods * economics.profit - bads * economics.loss - applications * economics.cost
        table["profit_per_application"] = table.profit / applications
    return table
