"""Rows with known outcomes, and the sums that validation and the cutoff need of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.distribution import Distribution
from scorecardc.card import Card, require_card
from scorecardc.data.frames import as_pandas, score_frame
from scorecardc.data.header import loosely
from scorecardc.data.outcomes import bad_labels
from scorecardc.data.weights import checked_weights
from scorecardc.errors import DataError, suggest
from scorecardc.reference import Scored
from scorecardc.reference.scorer import probability_at
from scorecardc.threads import map_threads


class Sample(NamedTuple):
    """`labels` has 1 for bad, 0 for good and NaN for unknown, in the order of the frame's rows."""

    frame: pd.DataFrame
    labels: Any
    weights: Any = None


def column(frame: pd.DataFrame, name: str) -> pd.Series:
    names = [str(held) for held in frame.columns]
    if str(name) not in names:
        raise DataError(f"The data has no column {name!r}. {suggest(str(name), names)}")
    return frame.iloc[:, names.index(str(name))]


def outcome_labels(card: Card, outcomes: pd.Series, bad: object = None) -> np.ndarray:
    """1.0, 0.0 or NaN for each row. In the card's own target, `bad` defaults to what it was in training."""
    require_card(card)
    training = card.training
    if bad is None and training and loosely(str(outcomes.name)) == loosely(str(training.target)):
        bad = training.settings.get("bad")
    return bad_labels(outcomes, bad, whole=False)


def as_sample(card: Card, data: Any, target: str | None, bad: object = None, weight: str | None = None) -> Sample:
    if isinstance(data, Sample):
        return data
    frame = as_pandas(data)
    if target is None:
        raise DataError("Name the column of outcomes with `target`.")
    weights = None if weight is None else column(frame, weight)
    return Sample(frame, outcome_labels(card, column(frame, target), bad), weights)


def as_samples(card: Card, data: Any, target: str | None, bad: object, weight: str | None) -> dict[str, Sample]:
    named = data if isinstance(data, Mapping) else {"data": data}
    if not named:
        raise DataError("There is no sample. Give a DataFrame, or a dict of them by name.")
    return {str(name): as_sample(card, one, target, bad, weight) for name, one in named.items()}


def row_weights(weights: Any, rows: int) -> tuple[np.ndarray, bool]:
    """Whole numbers stand for repeated rows, and others are rescaled to mean 1. Says which it was."""
    if weights is None:
        return np.ones(rows), True
    numbers = checked_weights(weights, rows, getattr(weights, "name", None))
    whole = bool((numbers % 1 == 0).all())
    return (numbers if whole else numbers / numbers.mean()), whole


@dataclass(frozen=True)
class Tally:
    """A scored sample. `good` and `bad` hold each row's weight in that class, so 0 in both if unlabelled."""

    scored: Scored
    good: np.ndarray
    bad: np.ndarray
    unlabelled: int
    distribution: Distribution  # of the labelled rows that have a score

    @property
    def rows(self) -> float:
        return float(self.good.sum() + self.bad.sum())

    @property
    def rejected(self) -> float:
        mask = self.scored.rejected
        return 0.0 if mask is None else float(self.good[mask].sum() + self.bad[mask].sum())

    def by_slot(self) -> list[np.ndarray]:
        """For each feature, the goods and the bads in each slot."""

        def count(position: int) -> np.ndarray:
            slots, size = self.scored.slots[position].astype(np.intp), len(self.scored.tables[position].units)
            return np.array([np.bincount(slots, weights, size) for weights in (self.good, self.bad)])

        return map_threads(count, range(len(self.scored.tables)), self.scored.rows)


def tally(card: Card, sample: Sample, name: str = "data") -> Tally:
    scored = score_frame(card, as_pandas(sample.frame))
    labels = pd.Series(sample.labels).to_numpy(np.float64, na_value=np.nan)
    if len(labels) != scored.rows or ((labels < 0) | (labels > 1)).any():
        raise DataError(f"The sample {name!r} needs a label for each row: 1 for bad, 0 for good, or NaN.")
    weights, whole = row_weights(sample.weights, scored.rows)
    good, bad = np.nan_to_num(weights * (1 - labels)), np.nan_to_num(weights * labels)
    kept = good + bad > 0
    if scored.rejected is not None:
        kept &= ~scored.rejected
    if not kept.any():
        raise DataError(f"No row of {name!r} has both a score and an outcome. Check the target and the card's rules.")
    distribution = Distribution.of(scored.score[kept], good[kept], bad[kept], whole)
    return Tally(scored, good, bad, int(np.isnan(labels).sum()), distribution)


def tallies_of(
    card: Card, data: Any, target: str | None = None, bad: object = None, weight: str | None = None
) -> dict[str, Tally]:
    return {name: tally(card, sample, name) for name, sample in as_samples(card, data, target, bad, weight).items()}


def probability(card: Card, scores: np.ndarray) -> np.ndarray:
    """The probability of bad that the card's scale states, or NaN if it has none."""
    if not card.scaling:
        return np.full(len(scores), np.nan)
    return probability_at(card.scaling, scores)
