"""The columns that an analysis reads besides the card's, and what they mean."""

import warnings
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card, require_card
from scorecardc.card.records import Sampling
from scorecardc.data.column_names import count_matches, loosely
from scorecardc.data.counts import UNKNOWN
from scorecardc.data.log_sums import LogColumns
from scorecardc.data.samples import bad_labels
from scorecardc.errors import ScorecardError, option, suggest

WEIGHT_KINDS = ("sampling", "frequency")


class Roles(NamedTuple):
    """The columns that hold outcomes, weights, groups and logged outputs, and how to take them."""

    target: str | None = None
    bad: object = None
    good: object = None
    weight: str | None = None
    weight_kind: str | None = None
    oversampled: bool | None = None  # whether rows were sampled by outcome as the card's training rows were
    by: str | None = None
    logged: LogColumns | None = None

    def for_card(self, card: Card) -> "Roles":
        """In the card's own columns, the labels and the kind of weight default to what they were in training."""
        require_card(card)
        if self.weight_kind not in (None, *WEIGHT_KINDS):
            kind = str(self.weight_kind)
            raise ScorecardError(f"{option('weight_kind')} cannot be {kind!r}. {suggest(kind, WEIGHT_KINDS)}")
        if card.training is None:
            return self
        roles, sampling = self, card.training.sampling
        if loosely(str(self.target)) == loosely(str(card.training.target)):
            bad = _without(sampling.bad, self.good) if self.bad is None else self.bad
            roles = roles._replace(bad=bad, good=_without(sampling.good, self.bad) if self.good is None else self.good)
        if loosely(str(self.weight)) == loosely(str(sampling.weight)):
            roles = roles._replace(weight_kind=self.weight_kind or sampling.weight_kind)
        return roles

    @property
    def extra(self) -> list[str]:
        logged = self.logged.texts if self.logged else []
        return [name for name in (self.target, self.by, *logged) if name is not None]

    @property
    def numbers(self) -> list[str]:
        return [name for name in (self.weight, self.logged.score if self.logged else None) if name is not None]

    def outcomes(self, column: pd.Series) -> np.ndarray:
        """GOOD, BAD or UNKNOWN for each value of the target."""
        labels = bad_labels(column.rename(self.target), self.bad, self.good, whole=False)
        return np.where(np.isnan(labels), UNKNOWN, labels).astype(np.intp)

    def warn_of_absent_labels(self, card: Card, held: pd.Series) -> None:
        """With both kinds named, a misspelt label would only leave its rows out. The card's own are spelt rightly."""
        sampling = card.training.sampling if card.training else Sampling()
        bad, good = _listed(self.bad), _listed(self.good)
        for own, others, recorded in ((bad, good, sampling.bad), (good, bad, sampling.good)):
            for label in own if others else ():
                if label not in (recorded or ()) and not (bad_labels(held, label, others, whole=False) == 1).any():
                    warnings.warn(f"The target {self.target!r} never has the value {label!r}.", stacklevel=2)


def _listed(labels: Any) -> list[str]:
    return [] if labels is None else [str(one) for one in (labels if pd.api.types.is_list_like(labels) else [labels])]


def _without(labels: tuple[str, ...] | None, taken: object) -> tuple[str, ...] | None:
    return tuple(label for label in labels or () if not count_matches(_listed(taken), [label])) or None
