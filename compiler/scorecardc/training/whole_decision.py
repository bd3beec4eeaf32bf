"""Training a whole decision: its tables, with the derived values, ratings and rules around them."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from scorecardc.card import Card
from scorecardc.card.records import SegmentTraining, Training
from scorecardc.data.column_names import is_unnamed
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import ScorecardError
from scorecardc.training.assembly import sample_record
from scorecardc.training.conflicts import require_consistent, require_whole
from scorecardc.training.deriving import Expressions
from scorecardc.training.examining import Surveyed, survey
from scorecardc.training.joining import CardJoiner
from scorecardc.training.segment_checks import against_single_table, on_the_gain, on_the_odds, segment_samples
from scorecardc.training.segmenting import SegmentFit, TableFitter
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import overlay, segment_spec, with_defaults
from scorecardc.training.table_fit import Fit, Progress, input_table, left_out_by, on_found_codes
from scorecardc.wording import listing

Item = TypeVar("Item")


def fit_decision(source: TrainingSource, given: Spec, notes: list[str], tell: Progress) -> Fit:
    """Each table is fitted as a card of its own, whose columns include the derived values."""
    size = source.sizes[TRAIN]
    spec = with_defaults(given, size.totals * size.worth).model_copy(update={"name": given.name or "scorecard"})
    require_consistent(spec)
    require_whole(spec)
    tell("Working out the expressions")
    expressions = Expressions(source, spec)
    if spec.segments:
        fit = _in_segments(source, given, spec, expressions, tell)
    else:
        fit = _in_one_table(source, spec, expressions, tell)

    card, training = fit.card, _training(fit)
    notes = [*notes, *_on_texts(card)]
    recorded = {"settings": spec.to_dict(), "notes": (*notes, *expressions.alerts, *training.notes)}
    baseline = source.baseline(card, population_factors(size.totals, spec.regression.population_bad_rate))
    card = card.model_copy(update={"baseline": baseline, "training": training.model_copy(update=recorded)})
    reading = [f"{name}: {note}" for name, one in expressions.operands.items() for note in one.notes]
    alerts = list(dict.fromkeys([*expressions.alerts, *reading, *fit.alerts]))
    return Fit(card, fit.spec, overlay(_as_read(spec, expressions), fit.choices), alerts, [*notes, *fit.notes])


def _in_one_table(source: TrainingSource, spec: Spec, expressions: Expressions, tell: Progress) -> Fit:
    table = TableFitter(source, expressions, expressions.surveys, tell).single(spec)
    card = CardJoiner(spec, expressions, [table.card]).card()
    # The table has told of the codes in its own features.
    codes = _on_codes(card, {name: one for name, one in expressions.surveys.items() if name not in table.card.columns})
    recorded = {"points_digests": _digests(card, 0), "notes": (*codes, *_training(table).notes)}
    card = card.model_copy(update={"training": _training(table).model_copy(update=recorded)})
    return Fit(card, spec, table.choices, table.alerts, [*codes, *table.notes])


def _in_segments(source: TrainingSource, given: Spec, spec: Spec, expressions: Expressions, tell: Progress) -> Fit:
    """`given` is the spec without its defaults, which can differ by segment."""
    others = [name for name in _candidates(source, spec) if name not in expressions.surveys]
    surveys = expressions.surveys | {name: survey(source, name, spec) for name in others}
    fitter = TableFitter(source, expressions, surveys, tell)
    segments = fitter.segments(given)
    fits = {one.segment.name: one.fit for one in segments}
    card = CardJoiner(spec, expressions, [one.card for one in fits.values()]).card()
    tell("Fitting a single table, to compare")
    training = _pooled(card, segments, source, _single_table(fitter, spec))

    codes, gain = _on_codes(card, surveys), list(on_the_gain(training))
    recorded = (*codes, *_by_segment({name: _training(one).notes for name, one in fits.items()}), *gain)
    card = card.model_copy(update={"training": training.model_copy(update={"notes": recorded})})
    # The odds get no note in the card, as the report tests them on whatever rows it is given.
    notes = [*codes, *_by_segment({name: one.notes for name, one in fits.items()}), *gain, *on_the_odds(training)]
    choices = {
        "inputs": {name: own for one in fits.values() for name, own in one.choices["inputs"].items()},
        "segments": [
            one.resolved(spec) | {"when": one.segment.when and expressions.text("segments", one.segment.name)}
            for one in segments
        ],
    }
    if spec.scale.range:
        # The scale was found by trying, which the bins that are now given would lead elsewhere.
        scale = {"range": None, **segments[0].fit.spec.scale.model_dump(include={"base_score", "pdo"})}
        spec = spec.model_copy(update={"scale": spec.scale.model_copy(update=scale)})
    return Fit(card, spec, choices, _by_segment({name: one.alerts for name, one in fits.items()}), notes)


def _training(fit: Fit) -> Training:
    assert fit.card.training is not None
    return fit.card.training


def _candidates(source: TrainingSource, spec: Spec) -> list[str]:
    """Those of any segment."""
    left_out = [set(left_out_by(segment_spec(spec, one), source.names)) for one in spec.segments]
    barred = {*spec.sampling.columns, *set.intersection(*left_out)}
    return [name for name in source.names if name not in barred and not is_unnamed(name)]


def _single_table(fitter: TableFitter, spec: Spec) -> Card | None:
    try:
        return fitter.single(spec).card
    except ScorecardError:
        # Features can tell risk apart within segments and not across them, and settings can suit segments alone.
        return None


def _in_all(lists: Sequence[Sequence[Item]]) -> list[Item]:
    return [item for item in lists[0] if all(item in other for other in lists[1:])]


def _by_segment(notes: Mapping[str, Sequence[str]]) -> list[str]:
    """What holds of all segments is said once."""
    shared = _in_all(list(notes.values()))
    return [*shared, *(f"In {name}: {note}" for name, own in notes.items() for note in own if note not in shared)]


def _on_codes(card: Card, surveys: Mapping[str, Surveyed]) -> list[str]:
    used = {*card.columns, *card.terms.derived}
    return list(on_found_codes({name: one.found_codes for name, one in surveys.items() if name in used}))


def _on_texts(card: Card) -> Iterator[str]:
    codes = dict.fromkeys([*(one.reason for one in card.all_features), *(rule.reason for rule in card.rules)])
    if card.reason_texts and (absent := [code for code in codes if code not in card.reason_texts]):
        yield f"[reason_texts] has no sentence for {listing(absent)}, so a customer would read the code."


def _digests(card: Card, table: int) -> dict[str, str]:
    return {feature.name: feature.points_digest for feature in card.tables[table].features}


def _pooled(card: Card, segments: Sequence[SegmentFit], source: TrainingSource, single: Card | None) -> Training:
    """The record of all segments."""
    records = [_training(one.fit) for one in segments]
    dropped = _in_all([one.dropped for one in records])
    by_segment = {
        segment.name: SegmentTraining(
            intercept=record.intercept,
            samples=segment_samples(fit.card, rows, fit.spec.regression.population_bad_rate),
            reasons=record.reasons,
            base_points=fit.card.base_points,
            points_digests=_digests(card, at),
            dropped=tuple(one for one in record.dropped if one not in dropped),
        )
        for at, ((segment, rows, fit), record) in enumerate(zip(segments, records, strict=True))
    }
    gave_way = (one.reasons for one in records if one.reasons and one.reasons.used != one.reasons.asked)
    whole = {
        "rows": sum(one.rows for one in records),
        "data_sha256": hashlib.sha256("".join(one.data_sha256 for one in records).encode()).hexdigest(),
        "intercept": 0.0,
        "samples": {name: sample_record(size, source.by_score(card, name)) for name, size in source.sizes.items()},
        "reasons": next(gave_way, records[0].reasons),
        "base_points": None,
        "points_digests": None,
        "segments": by_segment,
        "single_table": single and against_single_table(card, single, source),
        "dropped": tuple(dropped),
    }
    return records[0].model_copy(update=whole)


def _as_read(spec: Spec, expressions: Expressions) -> dict[str, Any]:
    """What the spec needs for its derived values and rules to mean the same again."""
    inputs = [input_table(spec, one.input) for one in expressions.operands.values()]
    return {
        "inputs": {name: own for table in inputs for name, own in table.items()},
        "derived": {name: expressions.text("derived", name) for name in spec.derived},
        "rules": [dict(rule) | {"when": expressions.text("rules", rule.name)} for rule in spec.rules],
    }
