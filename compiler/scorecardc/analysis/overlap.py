"""Telling from sums that a sample holds rows which a card was trained on, or which another sample holds."""

from typing import NamedTuple

import numpy as np
from scipy.special import chdtr, chdtrc

from scorecardc.analysis.measures import ratio
from scorecardc.card import Card, Feature
from scorecardc.data.card_sums import CardSums
from scorecardc.data.counts import training_slots, training_totals
from scorecardc.data.samples import HOLDOUT, TRAIN

_TOO_ALIKE = 1e-6  # the chance that a fresh sample comes so close
_TOO_ALIKE_IF_IT_FITS = 0.02  # in size, with room for every bin's training rows
_EDITED = 1e-4  # a feature that differs so clearly may have had its bins changed
_SQUARED_ERRORS = 20  # by which repeats must outnumber chance


class _Tables(NamedTuple):
    """The goods and the bads in each of one feature's bins."""

    recorded: np.ndarray
    found: np.ndarray

    @property
    def are_equal(self) -> bool:
        return np.allclose(self.found, self.recorded, rtol=1e-6, atol=1e-3)

    @property
    def chi_square(self) -> tuple[float, int]:
        """For the hypothesis that each class was drawn twice from one population, with its degrees of freedom."""
        sizes = [table.sum(axis=1, keepdims=True) for table in self]
        pooled = ratio(self.recorded + self.found, sizes[0] + sizes[1])
        gaps = ratio(self.recorded, sizes[0]) - ratio(self.found, sizes[1])
        terms = ratio(gaps**2, pooled * (ratio(1, sizes[0]) + ratio(1, sizes[1])))
        return float(np.nansum(terms)), int(np.maximum(np.isfinite(terms).sum(axis=1) - 1, 0).sum())


def is_training_sample(card: Card, sums: CardSums) -> bool:
    """Whether the rows give the very counts that the card's bins record. A few features may have been edited since."""
    tables = _tables(card, sums)
    return 2 * sum(one.are_equal for one in tables) > len(tables)


def holds_training_rows(card: Card, sums: CardSums) -> bool:
    """Whether the rows are mostly those of training, in any order and with or without those that were kept back.

    Their shares by bin are then closer to the card's than a fresh sample of the same population could be.
    """
    if is_training_sample(card, sums):
        return True
    tables = _tables(card, sums)
    tests = [one.chi_square for one in tables]
    unedited = [(figure, freedom) for figure, freedom in tests if freedom and chdtrc(freedom, figure) > _EDITED]
    if 2 * len(unedited) <= len(tests):
        return False
    figure, freedom = np.sum(unedited, axis=0)
    has_its_size = sums.scores.rows.known.rows_and_blank.sum() == development_rows(card)
    fits = has_its_size and all((one.found >= one.recorded).all() for one in tables)
    # Features are correlated, so only half of the evidence is counted.
    return bool(chdtr(freedom / 2, figure / 2) < (_TOO_ALIKE_IF_IT_FITS if fits else _TOO_ALIKE))


def development_rows(card: Card) -> float:
    """How many rows were trained on or held out."""
    if card.training is None:
        return float(training_totals(card).sum())
    if card.training.samples:
        return sum(one.rows for name, one in card.training.samples.items() if name in (TRAIN, HOLDOUT))
    return round(card.training.rows / (1 - card.training.sampling.holdout))


def _tables(card: Card, sums: CardSums) -> list[_Tables]:
    tables = []
    for feature, recorded, found in zip(card.all_features, training_slots(card), sums.slots, strict=True):
        bins = len(feature.bins)
        table = _Tables(recorded.known.cells[:, :bins], found.rows.known.cells[:, :bins])
        if all(bin.rows is not None for bin in feature.bins):
            # Frequencies count as rows, and are then what the card's weights must be compared with.
            if not (table.are_equal or (card.training and card.training.sampling.weight_kind == "frequency")):
                table = table._replace(recorded=_recorded_rows(feature))
        elif card.training and card.training.sampling.weight and found.is_weighted and recorded.rows.any():
            # An earlier card has only weights, whose scale is arbitrary.
            scale = ratio(found.rows.known.rows.sum(), found.weight.known.rows.sum())
            weights = found.weight.known.cells[:, :bins] * scale
            table = _Tables(table.recorded * card.training.rows / recorded.rows.sum(), weights)
        if table.recorded.any():
            tables.append(table)
    return tables


def _recorded_rows(feature: Feature) -> np.ndarray:
    rows, bad = np.array([(bin.rows or 0, bin.bad_rows or 0) for bin in feature.bins]).T
    return np.array([rows - bad, bad])


def repeats_rows(digests: np.ndarray, of: np.ndarray) -> bool:
    """Whether more of some rows stand among others than chance allows. Both are given by their digests."""
    distinct, counts = np.unique(of, return_counts=True)
    if np.array_equal(np.sort(digests), distinct.repeat(counts)):
        return True
    # Different applicants can look alike: a fresh row is new about as often as one of the others is unique.
    unique = np.count_nonzero(counts == 1) / len(of)
    new = np.count_nonzero(~np.isin(digests, distinct)) / len(digests)
    beyond_chance = (unique - new) ** 2 * len(digests) > _SQUARED_ERRORS * unique * (1 - new)
    return bool(new < 0.9 * unique**2 and beyond_chance)
