"""What rounding a trained card's points did to its decisions."""

from typing import NamedTuple

import numpy as np

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.summing import Summed
from scorecardc.card import Card
from scorecardc.data.analysis_source import ExactPoints
from scorecardc.reference import feature_tables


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
    return Rounding(cutoffs, sums.crossed @ sample.by_outcome / (sums.weight @ sample.by_outcome), sums.largest)


def _exact_points(card: Card) -> ExactPoints | None:
    if not (card.training and card.scaling):
        return None
    factor, unit = card.scaling.factor, 10**-card.decimals
    by_slot = []
    for table in feature_tables(card):
        statistics = table.feature.statistics
        if not statistics or statistics.coefficient is None:
            return None
        points = -factor * statistics.coefficient * table.woe
        # Points that were edited, or refitted, are no longer a rounding of these.
        if not (np.abs(points - table.units * unit) <= unit / 2 + 1e-3).all():
            return None
        by_slot.append(points)
    records = card.training.segments or {}
    intercepts = np.array([records.get(segment.name, card.training).intercept for segment in card.tables])
    bases = card.scaling.offset - factor * intercepts
    rounded = [segment.base_points for segment in card.tables]
    return ExactPoints(bases, by_slot) if (np.abs(bases - rounded) <= unit / 2 + 1e-3).all() else None
