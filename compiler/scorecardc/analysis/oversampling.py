"""Undoing the oversampling of bads in a card's training rows, by the population bad rate that it records."""

from dataclasses import replace

import numpy as np

from scorecardc.analysis.measures import probability, slot_points
from scorecardc.card import Card
from scorecardc.data.counts import Counts, baseline_counts, baseline_of, training_slots
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.reference import feature_tables


def recorded_factors(card: Card) -> np.ndarray | None:
    """For the weights of goods and of bads, if the card was trained for another bad rate than its rows had."""
    training = card.training
    if not (training and training.sampling.population_bad_rate):
        return None
    if training.samples:
        rate = training.samples[TRAIN].bad_rate
        totals = np.array([1 - rate, rate])
    else:
        # Flagged rows have no recorded outcome, so the feature with the fewest of them tells best.
        totals = max((own.known.cells.sum(axis=1) for own in training_slots(card)), key=np.sum)
    return population_factors(totals, training.sampling.population_bad_rate) if totals.all() else None


def with_population_baseline(card: Card) -> Card:
    """Earlier cards took the oversampled rows as their baseline, against which the population itself would drift.

    Bins record their bads, and are weighted exactly. Bands of the score do not, so the scale stands in.
    """
    factors, expected, slots = recorded_factors(card), baseline_counts(card), training_slots(card)
    if factors is None or expected is None or card.baseline is None or not card.scaling or len(expected.cuts) < 2:
        return card
    if card.segments or not all(
        np.allclose(own.rows, bins.rows) for own, bins in zip(expected.slots, slots, strict=True)
    ):
        return card
    cuts, before = expected.cuts, expected.bands.rows
    scores = np.array([2 * cuts[0] - cuts[1], *(cuts[:-1] + cuts[1:]) / 2, 2 * cuts[-1] - cuts[-2]])
    chance = probability(card, scores)
    bands = before / ((1 - chance) / factors[0] + chance / factors[1])
    weighted = [_with_total(own.reweighted(factors), own.rows.sum()) for own in slots]
    shift = sum(
        (after.rows - own.rows) @ np.nan_to_num(slot_points(card, table))
        for table, own, after in zip(feature_tables(card), slots, weighted, strict=True)
    )
    changes = {
        "counts": tuple((bands * before.sum() / bands.sum()).tolist()),
        "mean_score": card.baseline.mean_score + float(shift / before.sum()),
        "features": baseline_of(card, replace(expected.bands, keys=scores), weighted).features,
    }
    return card.model_copy(update={"baseline": card.baseline.model_copy(update=changes)})


def _with_total(counts: Counts, total: float) -> Counts:
    return Counts(counts.keys, counts.cells * total / counts.rows.sum())
