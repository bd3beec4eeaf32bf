"""Choosing a cutoff, and writing it into the card. A cutoff approves the scores at or above it."""

import math
import re
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.measures import Z_95, Ranking, probability, ratio
from scorecardc.analysis.results import Result
from scorecardc.analysis.sampling import Summed
from scorecardc.card import Card, Interval, number_text, revise
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units, to_units
from scorecardc.data.analysis_source import ExactPoints, Roles, source_of
from scorecardc.data.counts import Counts
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import Sample
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.evidence import band_labels
from scorecardc.reference import feature_tables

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
        figures = {"approval_rate": 0.0, "approved_bad_rate": math.nan}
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
    bad: object = None,
    weight: str | None = None,
    bands: int = 20,
    banding: str = "width",
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
    **reading: Any,
) -> Strategy:
    """The strategy table for a DataFrame or a file. With no `target`, bad rates are those that the scale expects."""
    economics = economics_of(profit, loss, cost)
    source = source_of(card, data, Roles(target, bad, weight), ReadOptions.of(reading))
    if target is not None or isinstance(data, Sample):
        scores = Ranking.of(source.card_sums(card), "data")
        if scores.auc + Z_95 * scores.auc_error < 0.5:
            raise DataError(
                f"Higher scores are riskier in this data (AUC {scores.auc:.3f}), so a cutoff would approve "
                f"the worst applicants. Check {option('bad')}, and the sign of the card's points."
            )
        return strategy_of(card, scores, economics, bands, banding)
    if not card.scaling:
        raise ScorecardError('The card has no "scaling" to expect bad rates from. Name a target column.')
    return strategy_of(card, _expected(card, source.card_sums(card).scores), economics, bands, banding, "expected")


def _expected(card: Card, counts: Counts) -> Ranking:
    """The goods and bads that the scale expects at each score."""
    counts = counts.where(counts.rows > 0)
    if not len(counts.keys):
        raise DataError("No row has a score. Check the data and the card's rules.")
    chance = probability(card, counts.keys)
    return Ranking(counts.keys, counts.rows * np.array([1 - chance, chance]), counts.blank)


def strategy_of(
    card: Card,
    scores: Ranking,
    economics: Economics | None,
    bands: int = 20,
    banding: str = "width",
    outcomes: str = "observed",
) -> Strategy:
    curve = _table(scores.scores, scores.cells, scores.applications, economics)
    cuts = _cuts(card, scores, bands, banding)
    starts = np.array([scores.scores[0], *cuts])
    table = _table(starts, scores.between(cuts), scores.applications, economics)
    table.insert(0, "band", band_labels(cuts)[::-1])
    stated = observed = best = None
    if economics:
        log_odds = math.log(economics.loss / economics.profit)
        offset, factor = scores.observed_scale
        stated = card.scaling.offset + card.scaling.factor * log_odds if card.scaling else None
        observed = None if outcomes == "expected" or math.isnan(factor) else offset + factor * log_odds
        peak = int(curve.profit.argmax())
        best = curve.cutoff[peak].item() if curve.profit[peak] > -economics.cost * scores.applications else None
    return Strategy(table, curve, outcomes, economics, stated, observed, best)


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


def _table(starts: np.ndarray, cells: np.ndarray, applications: float, economics: Economics | None) -> pd.DataFrame:
    good, bad = cells[:, ::-1]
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


def with_decisions(card: Card, approve: float, review: float | None = None, version: str | None = None) -> Card:
    """A new version of the card: it approves from `approve`, reviews from `review` and declines the rest."""
    starts = {"decline": -math.inf, "review": review, "approve": approve}
    bands = {label: start for label, start in starts.items() if start is not None}
    edges = [*bands.values(), math.inf]
    if not all(low < high for low, high in pairwise(edges)):
        raise ScorecardError("Cutoffs must be finite, with the one for review under the one for approval.")
    decisions = [
        {"interval": str(Interval(low, high)), "label": label}
        for label, (low, high) in zip(bands, pairwise(edges), strict=True)
    ]
    return revise(card, decisions=decisions, version=version or _next_version(card.version))


def _next_version(version: str) -> str:
    if last := re.search("[0-9]{1,9}$", version):
        return version[: last.start()] + str(int(last[0]) + 1).zfill(len(last[0]))
    return f"{version}.1"


def decision_edges(card: Card) -> list[float]:
    """The lowest possible score of each decision but the first, rising."""
    return [_first_score(card, decision.interval) for decision in card.rising_decisions[1:]]


def _first_score(card: Card, band: Interval) -> float:
    # Searched for, since multiplying the edge by a power of ten can round either way.
    def reaches(units: int) -> bool:
        score = from_units(units, card.final_decimals)
        return score >= band.low if band.low_closed else score > band.low

    return from_units(bisect_left(range(-MAX_UNITS, MAX_UNITS), True, key=reaches) - MAX_UNITS, card.final_decimals)


class Rounding(NamedTuple):
    """What rounding the points did to the decisions that the regression gave."""

    cutoffs: list[float]  # the card's, or else the median score
    changed: float  # the share of rows on another side of a cutoff
    largest: float  # the most points by which any total moved


def rounding_effect(card: Card, sample: Summed) -> Rounding | None:
    """None unless the card records the regression that its points were rounded from."""
    exact = _exact_points(card)
    if exact is None:
        return None
    cutoffs = decision_edges(card) or sample.ranking.quantiles(np.array([0.5])).tolist()
    sums = sample.source.rounding_sums(card, exact, cutoffs)
    return Rounding(cutoffs, sums.crossed / sums.weight, sums.largest)


def _exact_points(card: Card) -> ExactPoints | None:
    if not (card.training and card.scaling):
        return None
    factor, unit = card.scaling.factor, 10**-card.decimals
    base, by_slot = card.scaling.offset - factor * card.training.intercept, []
    for table in feature_tables(card):
        statistics = table.feature.statistics
        if not statistics or statistics.coefficient is None:
            return None
        points = -factor * statistics.coefficient * table.woe
        # Points that were edited, or refitted, are no longer a rounding of these.
        if not (np.abs(points - table.units * unit) <= unit / 2 + 1e-3).all():
            return None
        by_slot.append(points)
    return ExactPoints(base, by_slot) if abs(base - card.base_points) <= unit / 2 + 1e-3 else None
