"""Fitting a model in which no two neighbouring bins have the same points."""

from dataclasses import replace
from typing import Any

import numpy as np

from scorecardc.card.records import DroppedColumn
from scorecardc.data.samples import TRAIN
from scorecardc.data.training_source import TrainingSource
from scorecardc.training.candidates import Candidate
from scorecardc.training.examining import Examined, bin_column, examine
from scorecardc.training.model import Fitter, Model, Term
from scorecardc.training.spec import FeatureSpec, Spec


def fit_merging(
    examined: dict[str, Examined], excluded: list[DroppedColumn], source: TrainingSource, spec: Spec
) -> tuple[Model, dict[str, dict[str, Any]]]:
    """The model, and by column, what a spec needs to give its bins again.

    Merging changes the WOE, so selection and the fit run again, just as they would from those bins.
    """
    outcomes = {name: one.outcome for name, one in examined.items()}
    bins: dict[str, dict[str, Any]] = {}
    while True:
        candidates = [one for one in outcomes.values() if isinstance(one, Candidate)]
        dropped = [one for one in outcomes.values() if isinstance(one, DroppedColumn)]
        fitter = Fitter(candidates, excluded + dropped, source, spec)
        if not (merged := _merged(fitter.foreseen_terms())):
            model = fitter.model()
            merged = _merged(model.terms)
            if spec.fit == "joint" or not merged:
                break
        for name, own in merged.items():
            outcomes[name] = examine(source, name, _with_bins(spec, name, own)).outcome
        bins |= merged
    bins |= {term.candidate.name: term.candidate.binned.resolved for term in model.terms}
    # A joint fit ties bins on purpose, and costs much more. It is not run again, so its spec keeps the finer bins.
    bins |= {name: bins[name] | {"merge_equal": True} for name in merged}
    return replace(model, terms=[_with_same_points(term, source, spec) for term in model.terms]), bins


def _merged(terms: list[Term]) -> dict[str, dict[str, Any]]:
    runs = ((term.candidate, term.candidate.runs_of_equal(term.points)) for term in terms)
    return {one.name: one.binned.joined(starts) for one, starts in runs if starts}


def _with_bins(spec: Spec, name: str, bins: dict[str, Any]) -> Spec:
    own = spec.features.get(name, FeatureSpec()).model_copy(update=bins | {"merge_equal": True})
    return spec.model_copy(update={"features": spec.features | {name: own}})


def _with_same_points(term: Term, source: TrainingSource, spec: Spec) -> Term:
    old = term.candidate
    if not (starts := old.runs_of_equal(term.points)):
        return term
    spec = _with_bins(spec, old.name, old.binned.joined(starts))
    column = source.column(old.name, spec.stated(old.name))
    merged = bin_column(column, source.sizes[TRAIN], spec.for_feature(old.name), screened=False)
    merged.psi, merged.binned.alerts = old.psi, old.binned.alerts
    merged.binned.notes += [alert for alert in old.binned.alerts if alert not in merged.binned.notes]
    column.keep(merged.table)
    return Term(merged, np.concatenate([term.points[starts], term.points[old.binned.ordinary :]]), term.figures)
