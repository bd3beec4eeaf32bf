"""What rounding the points did to the scores that the regression gave."""

from typing import NamedTuple

import numpy as np

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.samples import Tally
from scorecardc.card import Card
from scorecardc.reference import feature_tables


class Rounding(NamedTuple):
    cutoffs: list[float]  # the card's, or else the median score
    changed: float  # the share of rows on another side of a cutoff
    largest: float  # the most points by which any total moved


def rounding_effect(card: Card, counted: Tally) -> Rounding | None:
    """None unless the card records the regression that its points were rounded from."""
    exact = _exact_points(card)
    if exact is None:
        return None
    scored, (base, by_slot) = counted.scored, exact
    totals = np.full(scored.rows, base)
    for points, slots in zip(by_slot, scored.slots, strict=True):
        totals += points.take(slots)
    weights = (counted.good + counted.bad) * (1 if scored.rejected is None else ~scored.rejected)
    cutoffs = decision_edges(card) or counted.distribution.quantiles(np.array([0.5])).tolist()
    # Only the rounding of each bin is in question, so the exact total is rounded and clamped like a score.
    scale = 10**card.final_decimals
    scores = np.clip(np.floor(totals * scale + 0.5) / scale, *card.clamp or (-np.inf, np.inf))
    changed = np.searchsorted(cutoffs, scores, "right") != np.searchsorted(cutoffs, scored.score, "right")
    moved = np.abs(totals - scored.totals / 10**card.decimals)[weights > 0]
    return Rounding(cutoffs, weights @ changed / weights.sum(), moved.max())


def _exact_points(card: Card) -> tuple[float, list[np.ndarray]] | None:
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
    return (base, by_slot) if abs(base - card.base_points) <= unit / 2 + 1e-3 else None
