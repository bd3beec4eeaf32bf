"""Training a whole decision: its tables, with the derived values, ratings and rules around them."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from scorecardc.card import Card, Input, card_from_dict, feature_names_for
from scorecardc.card.records import SegmentTraining, Training
from scorecardc.data.column_names import is_unnamed
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import CardError, ScorecardError
from scorecardc.training import expression_text
from scorecardc.training.assembly import sample_record
from scorecardc.training.conflicts import require_consistent, require_whole
from scorecardc.training.deriving import SCORE, Expressions
from scorecardc.training.examining import survey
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
    unseen = [name for name in _candidates(source, spec) if name not in expressions.surveys] if spec.segments else []
    surveys = expressions.surveys | {name: survey(source, name, spec) for name in unseen}
    fitter = TableFitter(source, expressions, surveys, tell)
    segments = fitter.segments(given) if spec.segments else []
    fits = {one.segment.name: one.fit for one in segments} or {"": fitter.single(spec)}

    card = _Composer(spec, expressions, [one.card for one in fits.values()]).card()
    # A single table tells of the codes in its own features.
    told = () if segments else fits[""].card.columns
    found = {name: one.found_codes for name, one in surveys.items() if name not in told}
    used = {*card.columns, *card.terms.derived}
    own_notes = [*notes, *on_found_codes({name: found[name] for name in found if name in used}), *_on_texts(card)]
    recorded = [
        *own_notes,
        *expressions.alerts,
        *_by_segment({name: _training(one).notes for name, one in fits.items()}),
    ]
    training = _training(next(iter(fits.values()))).model_copy(update={"settings": spec.to_dict()})
    verdicts: list[str] = []
    if segments:
        tell("Fitting a single table, to compare")
        training = _pooled(training, card, segments, source, _single_table(fitter, spec))
        verdicts = list(on_the_gain(training))
    else:
        training = training.model_copy(update={"points_digests": _digests(card, 0)})
    baseline = source.baseline(card, population_factors(size.totals, spec.regression.population_bad_rate))
    training = training.model_copy(update={"notes": (*recorded, *verdicts)})
    card = card.model_copy(update={"baseline": baseline, "training": training})

    reading = [f"{name}: {note}" for name, one in expressions.operands.items() for note in one.notes]
    alerts = [*expressions.alerts, *reading, *_by_segment({name: one.alerts for name, one in fits.items()})]
    shown = [*own_notes, *_by_segment({name: one.notes for name, one in fits.items()}), *verdicts]
    # The report tests the odds for itself, on whatever rows it is given.
    shown += on_the_odds(training) if segments else ()
    choices = _choices(spec, expressions, list(fits.values()), segments)
    if segments and spec.scale.range:
        # It was found by trying, which the bins that are now given would lead elsewhere.
        scale = {"range": None, **segments[0].fit.spec.scale.model_dump(include={"base_score", "pdo"})}
        spec = spec.model_copy(update={"scale": spec.scale.model_copy(update=scale)})
    return Fit(card, spec, choices, list(dict.fromkeys(alerts)), shown)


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


def _on_texts(card: Card) -> Iterator[str]:
    codes = dict.fromkeys([*(one.reason for one in card.all_features), *(rule.reason for rule in card.rules)])
    if card.reason_texts and (absent := [code for code in codes if code not in card.reason_texts]):
        yield f"[reason_texts] has no sentence for {listing(absent)}, so a customer would read the code."


def _digests(card: Card, table: int) -> dict[str, str]:
    return {feature.name: feature.points_digest for feature in card.tables[table].features}


def _pooled(
    first: Training, card: Card, segments: Sequence[SegmentFit], source: TrainingSource, single: Card | None
) -> Training:
    """The record of all segments, from that of the first."""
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
        "reasons": next(gave_way, first.reasons),
        "base_points": None,
        "points_digests": None,
        "segments": by_segment,
        "single_table": single and against_single_table(card, single, source),
        "dropped": tuple(dropped),
    }
    return first.model_copy(update=whole)


def _choices(
    spec: Spec, expressions: Expressions, fits: Sequence[Fit], segments: Sequence[SegmentFit]
) -> dict[str, Any]:
    """What the spec needs to give the card again."""
    choices: dict[str, Any] = {} if segments else fits[0].choices
    inputs = [input_table(spec, one.input) for one in expressions.operands.values()]
    for own in (*inputs, *(fit.choices["inputs"] for fit in fits)):
        choices = overlay(choices, {"inputs": own})
    return choices | {
        "derived": {name: expressions.text("derived", name) for name in spec.derived},
        "segments": [
            one.resolved(spec) | {"when": one.segment.when and expressions.text("segments", one.segment.name)}
            for one in segments
        ],
        "rules": [dict(rule) | {"when": expressions.text("rules", rule.name)} for rule in spec.rules],
    }


class _Composer:
    """One card from those of the tables, with only the inputs and derived values that it uses."""

    def __init__(self, spec: Spec, expressions: Expressions, tables: Sequence[Card]) -> None:
        self._spec, self._expressions, self._tables = spec, expressions, tables
        self._read = self._names_read()
        scored = {one.column: one for table in tables for one in table.all_inputs}
        self._derived = [name for name in spec.derived if name in self._read or name in scored]
        operands = {column: one.input for column, one in expressions.operands.items() if column in self._read}
        self._inputs = {column: one for column, one in (operands | scored).items() if column not in spec.derived}
        wanted = {column: spec.input_name(column) for column in self._inputs}
        free = feature_names_for([*wanted.values(), *self._derived], self._further_outputs())
        self._names = {column: free[name] for column, name in wanted.items()} | {name: name for name in self._derived}

    def _names_read(self) -> set[str]:
        """The columns and derived values that the card's expressions name."""
        spec, expressions = self._spec, self._expressions
        read = {name for one in spec.segments if one.when for name in expression_text.names_in(one.when)}
        read |= {name for one in spec.rules for name in expression_text.names_in(one.when) if name != SCORE}
        scored = {column for table in self._tables for column in table.columns}
        for name, text in reversed(spec.derived.items()):
            if name in read or name in scored:
                read.update(expression_text.names_in(text))
        return {expressions.columns.get(name, name) for name in read}

    def _further_outputs(self) -> list[str]:
        spec = self._spec
        texts = [f"reason_text_{rank + 1}" for rank in range(spec.scale.reasons)]
        by_key = {"segments": ["segment"], "ratings": ["rating", "rating_pd"], "rules": ["rule"], "reason_texts": texts}
        return [name for key, names in by_key.items() if getattr(spec, key) for name in names]

    def _text(self, key: str, name: str) -> str:
        columns = self._expressions.columns
        names = {own: self._names[column] for own, column in columns.items() if column in self._names}
        if key == "rules":
            names.pop(SCORE, None)
        return expression_text.renamed(self._expressions.text(key, name), names)

    def _points(self, table: Card) -> dict[str, Any]:
        pairs = zip(table.to_dict()["features"], table.columns, strict=True)
        features = [feature | {"name": self._names[column]} for feature, column in pairs]
        return {"base_points": table.base_points, "features": features}

    def _stated(self) -> Iterator[Input]:
        for column, one in self._inputs.items():
            named = one.model_copy(update={"name": self._names[column]})
            if column in self._read or named.deciding():
                yield named

    def card(self) -> Card:
        spec = self._spec
        shared = self._tables[0].model_dump(
            mode="json", include={"format", "decimals", "scaling", "decisions", "reasons"}
        )
        data = shared | spec.scale.model_dump(include={"score_decimals", "clamp"}, exclude_none=True)
        data |= spec.model_dump(mode="json", include={"name", "version", "ratings", "reason_texts"})
        data["inputs"] = [one.stated() for one in self._stated()]
        data["derived"] = [{"name": name, "expression": self._text("derived", name)} for name in self._derived]
        data["rules"] = [dict(rule) | {"when": self._text("rules", rule.name)} for rule in spec.rules]
        data["segments"] = [
            {"name": one.name, "when": one.when and self._text("segments", one.name), **self._points(table)}
            for one, table in zip(spec.segments, self._tables, strict=False)
        ]
        try:
            return card_from_dict(data if spec.segments else data | self._points(self._tables[0]))
        except CardError as error:
            raise ScorecardError(f"The spec gives no sound card: {error}") from None
