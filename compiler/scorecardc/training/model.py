"""From candidates to a card: which features stay, the log odds of their bins, and those as points on the scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from scorecardc.card import FORMAT, Card, Scaling, card_from_dict, feature_names_for
from scorecardc.card.records import DroppedColumn, SampleRecord
from scorecardc.data.counts import Counts, baseline_of
from scorecardc.data.reason_baselines import with_reason_baselines
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.data.training_source import SampleSize, TrainingSource
from scorecardc.errors import DataError
from scorecardc.evidence import gini
from scorecardc.reference import FLAGS
from scorecardc.training.candidates import Candidate
from scorecardc.training.regression import class_weighted, cross_validate, fit_jointly, regress, significance
from scorecardc.training.selection import Selector, without_penalty
from scorecardc.training.spec import Spec

_ON_STANDARD_ERRORS = (
    "Standard errors and p-values come from an unpenalised refit. They are optimistic, since the bins "
    "and their WOE were learned from the same labels."
)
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
    has_errors: bool


def fit_model(
    candidates: Sequence[Candidate], dropped: list[DroppedColumn], source: TrainingSource, spec: Spec
) -> Model:
    totals = source.sizes[TRAIN].totals
    _require_some(candidates, dropped, totals)
    sums = source.woe_sums([one.name for one in candidates])
    weighted, to_sample, to_population = class_weighted(sums, spec.regression)
    selector = Selector(candidates, sums, spec)
    selector.drop_clashing_names()
    selector.drop_redundant()
    while True:
        selected = selector.fit(weighted)
        _require_some(selector.kept, dropped + selector.dropped, totals)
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
    errors = significance(sums.only(selector.kept), np.array([start[0] + to_sample, *start[1:]]))
    figures = {"coefficient": slopes, "vif": selector.vif(), **errors}
    terms = [
        Term(kept[at], effects[at], kept[at].statistics() | {key: row[at] for key, row in figures.items()})
        for at in np.argsort(selector.kept)
    ]
    notes = _notes(spec, C, to_population, bool(errors))
    return Model(intercept + to_population, terms, C, dropped + selector.dropped, notes, bool(errors))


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


def _require_some(kept: Sequence[object], dropped: list[DroppedColumn], totals: np.ndarray) -> None:
    if kept:
        return
    reasons = [f"\n  {column.name}: {column.reason}" for column in dropped[:_REASONS_SHOWN]]
    if len(dropped) > _REASONS_SHOWN:
        reasons.append(f"\n  ... and {len(dropped) - _REASONS_SHOWN:,} more")
    goods, bads = totals
    raise DataError(
        f"There is no usable feature in the training rows ({goods:,.0f} good, {bads:,.0f} bad). "
        f"Give more rows or other columns, or loosen the limits in a spec.{''.join(reasons)}"
    )


def assemble(model: Model, spec: Spec, source: TrainingSource, record: dict[str, Any]) -> tuple[Card, list[str]]:
    """The card, and any notes on its reasons. `record` is its "training", less what the model knows."""
    scale = spec.scale
    scaling = Scaling(base_score=scale.base_score, good_bad_odds=scale.good_bad_odds, pdo=scale.pdo)
    base = scaling.offset - scaling.factor * model.intercept
    given = scale.model_dump(include={"decimals", "score_decimals", "clamp", "reasons", "decisions"}, exclude_none=True)
    wanted = [spec.input_name(term.candidate.name) for term in model.terms]
    free_names = feature_names_for(wanted)
    inputs, features = [], []
    for term, name in zip(model.terms, wanted, strict=True):
        input = term.candidate.input.model_copy(update={"name": free_names[name]})
        if input.deciding():
            inputs.append(input.stated())
        reason = term.candidate.spec.reason or name
        feature = _feature(term, scaling.factor, scale.decimals) | {"name": input.name, "reason": reason}
        if rows := source.rows_by_slot(term.candidate.name, len(feature["bins"]) + len(FLAGS)):
            _record_rows(feature, rows)
        features.append(feature)
    notes = [*record["notes"], *model.notes]
    if model.has_errors:
        notes.append(_ON_STANDARD_ERRORS)
    card = card_from_dict(
        {
            "format": FORMAT,
            "name": spec.name,
            "version": spec.version,
            "base_points": round(base, scale.decimals),
            "scaling": scaling,
            **given,
            "inputs": inputs,
            "features": features,
            "training": record | {"intercept": round(model.intercept, 9), "dropped": model.dropped, "notes": notes},
        }
    )
    return _with_records(card, spec, source)


def _with_records(card: Card, spec: Spec, source: TrainingSource) -> tuple[Card, list[str]]:
    """With all that takes scored rows: the reason baselines, the baseline, and each sample's figures."""
    factors = population_factors(source.sizes[TRAIN].totals, spec.regression.population_bad_rate)
    scores = {name: source.by_score(card, name) for name in source.sizes}
    slots = [
        source.by_slot(name, len(one.bins) + len(FLAGS)).reweighted(factors)
        for name, one in zip(card.columns, card.features, strict=True)
    ]
    baseline = baseline_of(card, scores[TRAIN].reweighted(factors), slots)
    applicants, weights = source.applicants(card, factors)
    card, _, notes = with_reason_baselines(card, applicants, weights, spec.scale.reason_method, spec.scale.pass_mark)
    assert card.training is not None
    records = {
        "samples": {name: _sample_record(size, scores[name]) for name, size in source.sizes.items()},
        "base_points": card.base_points,
        "points_digests": {feature.name: feature.points_digest for feature in card.features},
        "notes": (*card.training.notes, *notes),
    }
    return card.model_copy(update={"baseline": baseline, "training": card.training.model_copy(update=records)}), notes


def _sample_record(size: SampleSize, scores: Counts) -> SampleRecord:
    power = gini(scores.good, scores.bad)
    return SampleRecord(
        rows=int(size.records.sum()),
        bad_rows=int(size.records[1]),
        bad_rate=round(float(size.totals[1] / size.totals.sum()), 9),
        gini=None if math.isnan(power) else round(power, 9),
        dates=size.dates,
    )


def _record_rows(feature: dict[str, Any], rows: Counts) -> None:
    for at, bin in enumerate(feature["bins"]):
        bin |= {"rows": float(rows.rows[at]), "bad_rows": float(rows.bad[at])}
    flagged = zip(FLAGS, rows.rows[len(feature["bins"]) :].tolist(), strict=True)
    feature["flagged_rows"] = {flag: count for flag, count in flagged if count} or None


def _feature(term: Term, factor: float, decimals: int) -> dict[str, Any]:
    candidate, spec = term.candidate, term.candidate.spec
    data = candidate.feature_data(np.round(-factor * term.log_odds, decimals) + 0.0)
    statistics = {
        key: float(f"{figure:.9g}") if isinstance(figure, float) else figure for key, figure in term.statistics.items()
    }
    rule = "out_of_range" if candidate.table.feature.intervals else "unseen"
    return data | {
        rule: getattr(spec, rule),
        "if_missing": "neutral" if str(spec.missing_bin).lower() == "neutral" else spec.if_missing,
        "statistics": statistics,
    }
