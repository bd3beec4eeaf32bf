"""From a fitted model to its card, with all that the card records."""

import math
from typing import Any

from scorecardc.card import FORMAT, Card, card_from_dict, feature_names_for
from scorecardc.card.records import SampleRecord
from scorecardc.data.counts import Counts, baseline_of, training_slots
from scorecardc.data.reason_baselines import with_reason_baselines
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.data.training_source import SampleSize, TrainingSource
from scorecardc.evidence import gini
from scorecardc.reference import FLAGS
from scorecardc.training.model import Model, Term
from scorecardc.training.spec import Spec

_ON_STANDARD_ERRORS = (
    "Standard errors and p-values come from an unpenalised refit. They are optimistic, since the bins "
    "and their WOE were learned from the same labels."
)


def assemble(model: Model, spec: Spec, source: TrainingSource, record: dict[str, Any]) -> tuple[Card, list[str]]:
    """The card, and any notes on its reasons. `record` is its "training", less what the model knows."""
    given = spec.scale.model_dump(
        include={"decimals", "score_decimals", "clamp", "reasons", "decisions"}, exclude_none=True
    )
    wanted = [spec.input_name(term.candidate.name) for term in model.terms]
    free_names = feature_names_for(wanted)
    inputs, features = [], []
    for term, name in zip(model.terms, wanted, strict=True):
        input = term.candidate.input.model_copy(update={"name": free_names[name]})
        if input.deciding():
            inputs.append(input.stated())
        reason = term.candidate.spec.reason or name
        feature = _feature(term) | {"name": input.name, "reason": reason}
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
            "base_points": model.base_points,
            "scaling": model.scaling,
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
    # The card has no outcomes for its flagged rows, so those are counted again.
    slots = [
        source.by_slot(name, len(recorded.keys)) if feature.flagged else recorded
        for name, feature, recorded in zip(card.columns, card.features, training_slots(card), strict=True)
    ]
    baseline = baseline_of(card, scores[TRAIN].reweighted(factors), [own.reweighted(factors) for own in slots])
    applicants, weights = source.applicants(card, factors)
    card, _, notes = with_reason_baselines(card, applicants, weights, spec.scale.reason_method, spec.scale.pass_mark)
    assert card.training is not None
    records = {
        "samples": {name: sample_record(size, scores[name]) for name, size in source.sizes.items()},
        "base_points": card.base_points,
        "points_digests": {feature.name: feature.points_digest for feature in card.features},
        "notes": (*card.training.notes, *notes),
    }
    return card.model_copy(update={"baseline": baseline, "training": card.training.model_copy(update=records)}), notes


def sample_record(size: SampleSize, scores: Counts) -> SampleRecord:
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


def _feature(term: Term) -> dict[str, Any]:
    statistics = {
        key: float(f"{figure:.9g}") if isinstance(figure, float) else figure
        for key, figure in (term.candidate.statistics() | term.figures).items()
    }
    return term.candidate.feature_data(term.points) | {"statistics": statistics}
