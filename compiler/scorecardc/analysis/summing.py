"""One sample's sums, weighted as the card's training rows were, so that they stand for the population."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import logit

from scorecardc.analysis.measures import Ranking, off_scale, probability
from scorecardc.analysis.overlap import holds_training_rows
from scorecardc.analysis.oversampling import recorded_factors
from scorecardc.card import Card
from scorecardc.data.analysis_source import AnalysisSource, source_of
from scorecardc.data.card_sums import CardSums
from scorecardc.data.column_names import count_matches
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import opened
from scorecardc.data.read_options import ReadOptions, unknown_keyword
from scorecardc.data.roles import Roles
from scorecardc.data.samples import Sample
from scorecardc.errors import ScorecardError, option

_ROLE_KEYS = ("bad", "good", "weight", "weight_kind", "oversampled")


@dataclass(frozen=True)
class Summed:
    source: AnalysisSource
    sums: CardSums
    weight: str | None  # the column, if there is one
    trained_on: bool  # whether it holds the card's training rows
    factors: np.ndarray | None = None  # for the weights of goods and of bads, if oversampling was undone
    is_guess: bool = False  # whether only its bad rate says that it was oversampled

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking.of(self.sums.scores)

    @cached_property
    def segments(self) -> list["Summed"]:
        """Each with its own sums. The source still has all rows."""
        return [replace(self, sums=own) for own in self.sums.segments]

    @property
    def by_outcome(self) -> np.ndarray:
        """What the weights of goods, of bads and of rows with no outcome were multiplied by."""
        return np.ones(3) if self.factors is None else np.append(self.factors, 1.0)

    def off_scale(self, card: Card) -> str:
        """Whether its bad rate is "riskier" or "safer" than the card's scale expects, or else ""."""
        ranking = self.ranking
        expected = ranking.mean(probability(card, ranking.scores))
        rows = self.sums.scores.banded(np.empty(0)).effective_rows
        return str(off_scale(np.array([ranking.bad_rate]), np.array([expected]), rows)[0])

    @property
    def weighting(self) -> str:
        """In words, or "" if each row counts once."""
        parts = [f"by the column {self.weight!r}"] if self.weight else []
        if self.factors is not None:
            parts.append(f"with a good as {self.factors[0] / self.factors[1]:.4g} bads, to undo oversampling")
        return ", and ".join(parts)


def row_keywords(target: str | None, keywords: Mapping[str, Any]) -> tuple[Roles, ReadOptions]:
    """The keywords that say what the rows' outcomes and weights are, and those that say how to read them."""
    reading, others = ReadOptions.taken_from(keywords)
    for key in others.keys() - set(_ROLE_KEYS):
        raise unknown_keyword(key, _ROLE_KEYS)
    return Roles(target, **others), reading


def summed(
    card: Card,
    data: Any,
    roles: Roles,
    reading: ReadOptions,
    *,
    unlabelled: Sample | None = None,
    digests: bool = False,
) -> Summed:
    """For a DataFrame, a path, or a sample of training with the `unlabelled` applicants that go with it."""
    sampling = card.training and card.training.sampling
    if isinstance(data, Sample):
        roles = roles._replace(weight=sampling.weight if sampling else None)
        data = _as_weighed_in_the_data(data, roles)
        unlabelled = unlabelled and _as_weighed_in_the_data(replace(unlabelled, frame=data.frame), roles)
    else:
        data = opened(data, reading, [*card.columns, *roles.extra, *roles.numbers])
        roles = with_training_columns(card, roles, list(map(str, data.columns)))
    # Of a trained card, the report goes on to ask what rounding its points did.
    source = source_of(card, data, roles, reading, revisit=bool(sampling), unlabelled=unlabelled, digests=digests)
    sums = source.card_sums(card)
    one = Summed(source, sums, roles.weight, holds_training_rows(card, sums))
    factors = recorded_factors(card)
    if factors is None and roles.oversampled:
        raise ScorecardError(
            f"The card records no population bad rate, so {option('oversampled')} has nothing to undo. "
            f"Give the rows' sampling weights with {option('weight')}."
        )
    if factors is None or roles.oversampled is False:
        return one
    has_own_weights = bool(sampling and roles.weight != sampling.weight and roles.weight)
    is_known = roles.oversampled or ((one.trained_on or isinstance(data, Sample)) and not has_own_weights)
    undone = replace(one, sums=sums.reweighted(factors), factors=factors, is_guess=not is_known)
    return undone if is_known or _looks_oversampled(card, one, undone) else one


def _as_weighed_in_the_data(sample: Sample, roles: Roles) -> Sample:
    """Training rescales some weights, and they are to be shown as they were given."""
    if sample.frame is None or roles.weight not in sample.frame:
        return sample
    return replace(sample, weights=np.asarray(sample.frame[roles.weight], dtype=float)[sample.rows])


def weighted_source(
    card: Card, data: DataFile | pd.DataFrame, roles: Roles, reading: ReadOptions
) -> tuple[AnalysisSource, np.ndarray | None]:
    """The source and the factors of `summed`, which goes through the rows only if there can be factors."""
    if roles.oversampled or recorded_factors(card) is not None:
        sample = summed(card, data, roles, reading)
        return sample.source, sample.factors
    return source_of(card, data, with_training_columns(card, roles, list(map(str, data.columns))), reading), None


def with_training_columns(card: Card, roles: Roles, columns: list[str]) -> Roles:
    """Data that has training's column of weights is weighted by it. Undoing oversampling takes its target too."""
    if card.training is None:
        return roles
    sampling = card.training.sampling
    if roles.weight is None and sampling.weight and count_matches(columns, [sampling.weight]):
        roles = roles._replace(weight=sampling.weight)
    needs_target = roles.target is None and sampling.population_bad_rate and roles.oversampled is not False
    if needs_target and sampling.target and count_matches(columns, [sampling.target]):
        roles = roles._replace(target=sampling.target)
    return roles.for_card(card)


def _looks_oversampled(card: Card, as_it_is: Summed, undone: Summed) -> bool:
    """Whether the bad rate is off the card's scale, by about as much as training's oversampling would put it."""

    def gap(scores: Ranking) -> float:
        return abs(float(logit(scores.bad_rate) - logit(scores.mean(probability(card, scores.scores)))))

    is_off = as_it_is.ranking.has_both and as_it_is.off_scale(card) != ""
    return is_off and gap(undone.ranking) < gap(as_it_is.ranking) / 2
