"""From candidates to a model: which features stay, and the points of their bins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scorecardc.card import Scaling
from scorecardc.card.records import DroppedColumn
from scorecardc.data.samples import TRAIN
from scorecardc.data.training_source import SampleSize, TrainingSource
from scorecardc.errors import DataError
from scorecardc.training.candidates import Candidate
from scorecardc.training.regression import (
    class_weighted,
    cross_validate,
    fit_jointly,
    regress,
    ridge_fit,
    significance,
    with_penalty,
)
from scorecardc.training.scaling import in_points
from scorecardc.training.selection import RIDGE, Selector, without_penalty
from scorecardc.training.spec import Spec

_REASONS_SHOWN = 8


@dataclass(frozen=True)
class Term:
    candidate: Candidate
    points: np.ndarray  # by bin
    figures: dict[str, Any]  # of the regression


@dataclass(frozen=True)
class Model:
    intercept: float
    scaling: Scaling
    base_points: float
    terms: list[Term]  # in the data's order
    C: float | str
    dropped: list[DroppedColumn]
    notes: list[str]
    has_errors: bool


class Fitter:
    """Selection, which runs at once, and then the final fit."""

    def __init__(
        self, candidates: Sequence[Candidate], dropped: list[DroppedColumn], source: TrainingSource, spec: Spec
    ) -> None:
        self._dropped, self._spec, self._size = dropped, spec, source.sizes[TRAIN]
        _require_some(candidates, dropped, self._size)
        self._sums = source.woe_sums([one.name for one in candidates])
        # Selection tests evidence, so it takes the rows for what they are worth.
        worth = self._size.worth
        self._as_rows = self._sums.reweighted(worth) if (worth != 1).any() else self._sums
        self._selector = Selector(candidates, self._sums, spec)
        self._selector.drop_clashing_names()
        self._selector.drop_redundant()
        self._select()

    def _select(self) -> None:
        self._selected = self._selector.fit(self._as_rows)
        _require_some(self._selector.kept, self._dropped + self._selector.dropped, self._size)
        self._kept = [self._selector.candidates[at] for at in self._selector.kept]

    def foreseen_terms(self) -> list[Term]:
        """The final terms without their figures, where selection's own fit is the same one. Otherwise none."""
        spec, settings = self._spec, self._spec.regression
        if (spec.fit, settings.C, settings.class_weight) != ("woe", RIDGE, "none") or self._as_rows is not self._sums:
            return []
        points = in_points(0, self._effects(self._selected.coefficients[1:]), spec.scale).by_bin
        return [Term(one, own, {}) for one, own in zip(self._kept, points, strict=True)]

    def _effects(self, slopes: np.ndarray) -> list[np.ndarray]:
        return [slope * one.woe for slope, one in zip(slopes, self._kept, strict=True)]

    def model(self) -> Model:
        while not (model := self._final_fit()):
            self._select()
        return model

    def _final_fit(self) -> Model | None:
        """None if it showed that a feature must go. Selection's penalty and weights may have hidden that."""
        spec, selector, kept, worth = self._spec, self._selector, self._kept, self._size.worth
        sums, C = self._sums.only(selector.kept), spec.regression.C
        weighted, to_sample, to_population = class_weighted(sums, spec.regression)
        C = cross_validate(weighted, spec.regression, spec.seed) if C == "cv" else C
        to_weights = math.log(worth[0] / worth[1])
        unpenalised = ridge_fit(sums, 0, _shifted(without_penalty(self._selected)[0], to_weights))
        errors, strength = significance(sums, unpenalised), math.inf if C == "none" else float(C)
        # From so near a start, scikit-learn has next to nothing left to do.
        start = with_penalty(unpenalised, strength) if errors else _shifted(self._selected.coefficients, to_weights)
        coefficients = regress(weighted, strength, _shifted(start, -to_sample))
        intercept, slopes = float(coefficients[0]), coefficients[1:]
        if selector.drop_wrong_sign(slopes) or (errors and selector.drop_doubtful(errors["p_value"])):
            return None
        effects = self._effects(slopes)
        if spec.fit == "joint":
            # Its shrinkage must be weighed against the evidence, and not against the size of the weights.
            evidence = (1 / self._size.totals).sum() / (1 / (self._size.totals * worth)).sum()
            spread = spec.regression.joint_spread * math.sqrt(evidence)
            intercept, effects = fit_jointly(weighted, kept, coefficients, spread)
        intercept += to_population
        scaling, base, points = in_points(intercept, effects, spec.scale)
        if selector.drop_pointless(points):
            return None

        for at in np.flatnonzero(slopes <= 0) if spec.fit == "woe" else ():
            kept[at].binned.alert("It is forced in with the wrong sign: riskier bins earn more points.")
        figures = {"coefficient": slopes, "vif": selector.vif(), **errors}
        terms = [
            Term(kept[at], points[at], {key: row[at] for key, row in figures.items()})
            for at in np.argsort(selector.kept)
        ]
        notes = _notes(spec, C, to_population, bool(errors))
        return Model(intercept, scaling, base, terms, C, self._dropped + selector.dropped, notes, bool(errors))


def _shifted(coefficients: np.ndarray, by: float) -> np.ndarray:
    return np.array([coefficients[0] + by, *coefficients[1:]])


def _notes(spec: Spec, C: float | str, correction: float, has_errors: bool) -> list[str]:
    settings = spec.regression
    notes = []
    if not has_errors:
        notes.append(
            "There are no standard errors: without a penalty the fit has no single solution, as the "
            "features separate the classes or repeat each other."
        )
    if settings.C == "cv":
        metric = "AUC" if settings.cv_metric == "auc" else "log loss"
        notes.append(f"C = {C:g} was chosen by {settings.cv_folds}-fold cross-validation on {metric}.")
    if correction:
        rate = settings.population_bad_rate
        basis = f"a population bad rate of {rate:.4g}" if rate else "the training rows' own bad rate"
        notes.append(f"The intercept was moved by {correction:+.4f}, so that the odds hold at {basis}.")
    if spec.fit == "joint":
        notes.append(
            "The points were refitted jointly, so they are not the coefficient times the WOE. Coefficients "
            "and their errors are those of the WOE fit that the points were shrunk toward."
        )
    return notes


def _require_some(kept: Sequence[object], dropped: list[DroppedColumn], size: SampleSize) -> None:
    if kept:
        return
    reasons = [f"\n  {column.name}: {column.reason}" for column in dropped[:_REASONS_SHOWN]]
    if len(dropped) > _REASONS_SHOWN:
        reasons.append(f"\n  ... and {len(dropped) - _REASONS_SHOWN:,} more")
    goods, bads = size.records
    counted = ' If a row stands for many applicants, give weight_kind = "frequency".' if (size.worth != 1).any() else ""
    raise DataError(
        f"There is no usable feature in the training rows ({goods:,.0f} good, {bads:,.0f} bad). "
        f"Give more rows or other columns, or loosen the limits in a spec.{counted}{''.join(reasons)}"
    )
