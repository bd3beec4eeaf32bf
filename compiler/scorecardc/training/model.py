"""From candidates to a model: which features stay, and the log odds of each of their bins."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scorecardc.card.records import DroppedColumn
from scorecardc.errors import DataError
from scorecardc.training.candidates import Candidate
from scorecardc.training.design import Design
from scorecardc.training.joint import fit_jointly
from scorecardc.training.regression import class_weighted, cross_validate, regress, significance
from scorecardc.training.samples import Sample
from scorecardc.training.selection import Selector, without_penalty
from scorecardc.training.spec import Spec

_REASONS_SHOWN = 8


@dataclass(frozen=True)
class Term:
    candidate: Candidate
    log_odds: np.ndarray  # of bad, by bin
    statistics: dict[str, Any]


@dataclass(frozen=True)
class Model:
    intercept: float
    terms: list[Term]  # in the data's order
    C: float | str
    dropped: list[DroppedColumn]
    notes: list[str]


def fit_model(candidates: Sequence[Candidate], dropped: list[DroppedColumn], sample: Sample, spec: Spec) -> Model:
    _require_some(candidates, dropped, sample)
    slots = [one.slots for one in candidates]
    design = Design(slots, [one.table.woe for one in candidates], sample.bad, sample.weights)
    weighted, to_sample, to_population = class_weighted(design, spec.regression)
    selector = Selector(candidates, design, spec)
    selector.drop_clashing_names()
    selector.drop_redundant()
    while True:
        selected = selector.fit(weighted)
        _require_some(selector.kept, dropped + selector.dropped, sample)
        chosen, C = weighted.only(selector.kept), spec.regression.C
        C = cross_validate(chosen, spec.regression, spec.seed) if C == "cv" else C
        coefficients = regress(chosen, math.inf if C == "none" else C, selected.coefficients)
        # Selection used a penalty of its own, under which a sign may have differed.
        if not selector.drop_wrong_sign(coefficients[1:]):
            break

    kept = [candidates[at] for at in selector.kept]
    intercept, slopes = float(coefficients[0]), coefficients[1:]
    if spec.fit == "joint":
        intercept, effects = fit_jointly(chosen, kept, coefficients, spec.regression.joint_spread)
    else:
        effects = [slope * one.woe for slope, one in zip(slopes, kept, strict=True)]
        for at in np.flatnonzero(slopes <= 0):
            kept[at].binned.alert("It is forced in with the wrong sign: riskier bins earn more points.")

    start = without_penalty(selected)
    errors = significance(design.only(selector.kept), np.array([start[0] + to_sample, *start[1:]]))
    figures = {"coefficient": slopes, "vif": selector.vif(), **errors}
    terms = [
        Term(kept[at], effects[at], kept[at].statistics() | {key: row[at] for key, row in figures.items()})
        for at in np.argsort(selector.kept)
    ]
    notes = _notes(spec, C, to_population, bool(errors))
    return Model(intercept + to_population, terms, C, dropped + selector.dropped, notes)


def _notes(spec: Spec, C: float | str, correction: float, has_errors: bool) -> list[str]:
    settings = spec.regression
    notes = [
        "Standard errors and p-values come from an unpenalised refit. They are optimistic, since the bins "
        "and their WOE were learned from the same labels."
        if has_errors
        else "There are no standard errors: without a penalty the fit has no single solution, as the "
        "features separate the classes or repeat each other."
    ]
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


def _require_some(kept: Sequence[object], dropped: list[DroppedColumn], sample: Sample) -> None:
    if kept:
        return
    reasons = [f"\n  {column.name}: {column.reason}" for column in dropped[:_REASONS_SHOWN]]
    more = f"\n  ... and {len(dropped) - _REASONS_SHOWN:,} more" * (len(dropped) > _REASONS_SHOWN)
    goods, bads = sample.totals
    raise DataError(
        f"There is no usable feature in the training rows ({goods:,.0f} good, {bads:,.0f} bad). "
        f"Give more rows or other columns, or loosen the limits in a spec.{''.join(reasons)}{more}"
    )
