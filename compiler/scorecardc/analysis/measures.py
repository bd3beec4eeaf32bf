"""What counts by score and by slot say: how well a score ranks, and whether a change is drift or chance."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import betainc, chdtri, expit, logit, ndtr, rel_entr

from scorecardc import evidence
from scorecardc.card import Card
from scorecardc.data.counts import BaselineCounts, Counts, training_totals
from scorecardc.data.weighed import Weighed
from scorecardc.reference import FeatureTable
from scorecardc.reference.scorer import probability_at

Z_95 = NormalDist().inv_cdf(0.975)
WATCH_FROM, RETRAIN_OVER = 0.1, 0.25
TOO_FEW = "too few rows"
STATUSES = (TOO_FEW, "stable", "watch", "retrain")
SHIFTED = STATUSES[2:]
FEWEST_ROWS = 30
GINI_GAP = 0.05  # the least fall in Gini that matters
THREE_ERRORS = float(ndtr(-3))  # the chance of straying that far to one side
_FALSE_ALARM = 1e-4  # for each feature in each period, of which a run may have a thousand
_OFF_SCALE = 0.1  # of the expected bad rate
WATCH_ODDS, RETRAIN_ODDS, RETRAIN_GAP = 1.25, 2, 0.01  # by which the rate of a segment or a rule has changed
_FEWEST_MOVED = 5
_DOUBT = 0.01  # a chance under which a large change is no longer called stable


def ratio(part: np.ndarray | float, whole: np.ndarray | float) -> np.ndarray:
    """`part / whole`, with NaN where there is nothing to divide by."""
    return np.divide(part, np.where(np.equal(whole, 0), np.nan, whole))


def wilson_interval(rate: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """At 95%. It stays honest for a band with few bads or none."""
    pull = ratio(Z_95**2, rows)
    reach = np.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    low, high = (np.clip((rate + pull / 2 + side * reach) / (1 + pull), 0, 1) for side in (-1, 1))
    return low, high


def probability(card: Card, scores: np.ndarray) -> np.ndarray:
    """The probability of bad that the card's scale states, or NaN if it has none."""
    if not card.scaling:
        return np.full(len(scores), np.nan)
    return probability_at(card.scaling, scores)


def slot_points(card: Card, table: FeatureTable) -> np.ndarray:
    return np.where(table.rejects, np.nan, table.units / 10**card.decimals)[: table.elsewhere]


def log_odds_fit(design: np.ndarray, good: np.ndarray, bad: np.ndarray) -> evidence.Fit:
    """A logistic regression of good, on counts. `design` has a row for each term."""
    rows = good + bad

    def derivatives(terms: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        log_odds = terms @ design
        chance = expit(log_odds)
        loss = good @ np.logaddexp(0, -log_odds) + bad @ np.logaddexp(0, log_odds)
        curvature = design * (rows * chance * (1 - chance)) @ design.T + 1e-12 * np.eye(len(design))
        return loss, design @ (rows * chance - good), curvature

    return evidence.newton(derivatives, np.zeros(len(design)), tolerance=1e-9)


@dataclass(frozen=True, eq=False)
class Ranking(Counts):
    """Goods and bads by score, with every measure of ranking, so that ties are handled once."""

    squares: np.ndarray | None = None  # the cells for the squares of weights, unless each unit of weight is a row

    @classmethod
    def of(cls, counts: Weighed) -> "Ranking":
        """Of the rows that have an outcome."""
        known = counts.weight.known
        held = known.rows > 0
        squares = counts.squares.known.cells[:, held] if counts.is_weighted else None
        return cls(known.keys[held], known.cells[:, held], known.blank, squares)

    @classmethod
    def expected(cls, card: Card, counts: Counts) -> "Ranking":
        """The goods and bads that the card's scale expects of the rows at each score."""
        chance = probability(card, counts.keys)
        return cls(counts.keys, counts.rows * np.array([1 - chance, chance]), counts.blank)

    @classmethod
    def by_points(cls, points: np.ndarray, slots: Weighed) -> "Ranking":
        """By one feature's points alone. A slot that rejects has NaN."""
        codes, keys = pd.factorize(points, sort=True)
        return cls.of(slots.map(lambda counts: replace(counts.regrouped(codes, len(keys)), keys=keys)))

    def resized(self, totals: np.ndarray) -> "Ranking":
        """The same shares, in a sample of so many goods and bads."""
        return Ranking(self.keys, self.cells * ratio(totals, self.cells.sum(axis=1))[:, None])

    @property
    def scores(self) -> np.ndarray:
        return self.keys

    @property
    def bad_rate(self) -> float:
        return float(ratio(self.bad.sum(), self.rows.sum()))

    @property
    def squared_cells(self) -> np.ndarray:
        return self.cells if self.squares is None else self.squares

    @cached_property
    def cumulative(self) -> tuple[np.ndarray, np.ndarray]:
        """The shares of all goods, and of all bads, at or under each score."""
        return ratio(self.good.cumsum(), self.good.sum()), ratio(self.bad.cumsum(), self.bad.sum())

    @property
    def has_both(self) -> bool:
        return bool(self.good.any() and self.bad.any())

    def mean(self, by_score: np.ndarray) -> float:
        return float(ratio(self.rows @ by_score, self.rows.sum()))

    def quantiles(self, shares: np.ndarray) -> np.ndarray:
        # So that 3 rows of 10 are a share of 0.3, whichever way the product rounds.
        return super().quantiles(shares * (1 + 1e-12))

    def quantile_cuts(self, bands: int) -> np.ndarray:
        if not len(self.scores):
            return self.scores
        cuts = np.unique(self.quantiles(np.arange(1, bands) / bands))
        return cuts[cuts > self.scores[0]]

    def summed(self, cuts: np.ndarray, by_score: np.ndarray) -> np.ndarray:
        """A figure summed within bands that start at the cuts."""
        return np.bincount(cuts.searchsorted(self.scores, "right"), by_score, len(cuts) + 1)

    @cached_property
    def auc(self) -> float:
        return evidence.auc(self.good, self.bad)

    @property
    def gini(self) -> float:
        return evidence.gini(self.good, self.bad)

    @cached_property
    def auc_error(self) -> float:
        """DeLong's standard error."""
        if not (self.cells.sum(axis=1) ** 2 > 1.000001 * self.squared_cells.sum(axis=1)).all():
            return math.nan
        classes = zip(self.cells, self.squared_cells, evidence.placements(self.good, self.bad), strict=True)
        variances = (
            ratio(squares @ (placements - self.auc) ** 2, weights.sum() ** 2 - squares.sum())
            for weights, squares, placements in classes
        )
        return math.sqrt(sum(variances))

    @property
    def ks(self) -> tuple[float, float]:
        """The widest gap between the two cumulative shares, and the score at which it stands."""
        if not self.has_both:
            return math.nan, math.nan
        goods, bads = self.cumulative
        gaps = np.abs(goods - bads)
        return float(gaps.max()), float(self.scores[gaps.argmax()])

    def brier(self, probability: np.ndarray) -> float:
        return float(ratio(self.bad @ (1 - probability) ** 2 + self.good @ probability**2, self.rows.sum()))

    @cached_property
    def observed_scale(self) -> tuple[float, float]:
        """The offset and factor that fit these outcomes best, or NaN where the scores do not rank them."""
        if not self.has_both or not 0.5 < self.auc < 1:
            return math.nan, math.nan
        centre = self.mean(self.scores)
        spread = math.sqrt(self.mean((self.scores - centre) ** 2))
        design = np.stack([np.ones(len(self.scores)), (self.scores - centre) / spread])
        # Where the classes meet at one score at most, the best slope is infinite.
        overlap = self.scores[self.bad > 0][-1] > self.scores[self.good > 0][0]
        if not (overlap and (fit := log_odds_fit(design, self.good, self.bad)).settled):
            return math.nan, math.nan
        intercept, slope = fit.coefficients
        return float(centre - intercept * spread / slope), float(spread / slope)


class Stability(NamedTuple):
    terms: np.ndarray  # each bin's part of the index
    psi: np.ndarray
    status: np.ndarray


@np.errstate(divide="ignore", invalid="ignore")
def stability(expected: np.ndarray, actual: np.ndarray) -> Stability:
    """Compare counts by bin with the expected ones. `actual` may have a row for each period."""
    terms = evidence.psi_terms(expected, actual)
    psi = terms.sum(axis=-1)
    # Chance alone gives a small period a large index, so an alarm must also pass a test of the counts.
    unsure = (actual.sum(axis=-1) < FEWEST_ROWS) | np.isnan(psi) | ((psi >= WATCH_FROM) & _by_chance(expected, actual))
    status = np.select([unsure, psi > RETRAIN_OVER, psi >= WATCH_FROM], [0, 3, 2], 1)
    return Stability(terms, psi, np.array(STATUSES, dtype=object)[status])


def _by_chance(expected: np.ndarray, actual: np.ndarray, false_alarm: float = _FALSE_ALARM) -> np.ndarray:
    """Whether a G-test lets the counts be of one population."""
    expected_rows, rows = expected.sum(), actual.sum(axis=-1, keepdims=True)
    pooled = ratio(expected + actual, expected_rows + rows)
    g = 2 * (rel_entr(actual, rows * pooled) + rel_entr(expected, expected_rows * pooled)).sum(axis=-1)
    return g < chdtri(max(np.count_nonzero(expected) - 1, 1), false_alarm)


@np.errstate(divide="ignore", invalid="ignore")
def rate_status(usual: float, usual_rows: float, rate: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The status of a share of the rows, against the baseline's.

    It goes by the odds, since a PSI hardly moves when a rule that caught one row in a hundred catches none.
    """
    gap, change = np.abs(rate - usual), np.abs(logit(rate) - logit(usual))
    has_moved = (change >= math.log(WATCH_ODDS)) & (gap * rows >= _FEWEST_MOVED)
    is_far = has_moved & (change >= math.log(RETRAIN_ODDS)) & ((gap >= RETRAIN_GAP) | (rate == 0))
    counts = usual_rows * np.array([usual, 1 - usual]), (rows * np.array([rate, 1 - rate])).T
    # The periods share one chance of a false alarm, or a year by day would always raise one.
    is_real = (rows >= FEWEST_ROWS) & ~_by_chance(*counts, _FALSE_ALARM / np.size(rows))
    unsure = (rows < FEWEST_ROWS) | (is_far & ~_by_chance(*counts, _DOUBT))
    return np.array(STATUSES, dtype=object)[np.select([is_real & is_far, is_real & has_moved, unsure], [3, 2, 0], 1)]


def baseline_rows(card: Card, expected: BaselineCounts) -> float:
    """How many rows are behind the baseline. Training's holds their weight."""
    total, training = float(expected.bands.rows_and_blank.sum()), card.training
    is_trainings = math.isclose(total, training_totals(card).sum(), rel_tol=1e-6)
    return training.rows if training and is_trainings and training.sampling.weight_kind == "sampling" else total


def worst(statuses: Iterable[str]) -> str:
    return max(statuses, key=STATUSES.index, default=TOO_FEW)


def least_sure(statuses: Sequence[str]) -> str:
    """The worst, except that what is steady cannot vouch for what has too few rows to judge."""
    return TOO_FEW if worst(statuses) == "stable" and TOO_FEW in statuses else worst(statuses)


def off_scale(
    bad_rate: np.ndarray, expected: np.ndarray, rows: np.ndarray, false_alarm: np.ndarray | float = THREE_ERRORS
) -> np.ndarray:
    """Says "riskier" or "safer" where the gap is large and a binomial test rules out chance, and else ""."""
    bads, goods = bad_rate * rows, (1 - bad_rate) * rows
    gap = np.where(rows < FEWEST_ROWS, 0, bad_rate - expected)
    riskier = (gap > _OFF_SCALE * expected) & (betainc(bads, goods + 1, expected) < false_alarm)
    safer = (-gap > _OFF_SCALE * expected) & (betainc(goods, bads + 1, 1 - expected) < false_alarm)
    return np.select([riskier, safer], ["riskier", "safer"], "")
