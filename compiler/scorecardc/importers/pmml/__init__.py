"""PMML 4.1 to 4.4 models: a `Scorecard`, a `RegressionModel` or segments of those, and what is done to the sum."""

from pathlib import Path
from xml.etree.ElementTree import Element

from scorecardc.errors import ScorecardError, option
from scorecardc.importers.derivations import Derivations, SourceTable
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.pmml.characteristics import Characteristic, feature_of, read_characteristic, reasons_obstacle
from scorecardc.importers.pmml.document import is_true, number, read_document, required
from scorecardc.importers.pmml.field_terms import FieldTerms
from scorecardc.importers.pmml.input_fields import ModelFields
from scorecardc.importers.pmml.regression import read_regression
from scorecardc.importers.pmml.score_outputs import cut_to_integer, shared_limits, shared_outputs
from scorecardc.importers.pmml.segmentation import ModelSegment, segments_of
from scorecardc.importers.term_building import call
from scorecardc.importers.totals import set_clamp

_OUR_DECISION = (
    "it is scorecardc's own export, with derived values, segments, rules or edits, and a card cannot be read back "
    "from that whole. Import the card or the points table that came with it."
)


def from_file(path: Path, options: ImportOptions) -> Draft:
    try:
        return _draft(*read_document(path), options)
    except RecursionError:
        raise ScorecardError("its DerivedFields build on each other in too many steps. Simplify them.") from None


def _draft(root: Element, model: Element, options: ImportOptions) -> Draft:
    is_ours = root.find("Header/Application[@name='scorecardc']") is not None
    fields = ModelFields(root, model)
    if is_ours and (model.tag == "MiningModel" or not fields.only_reads_inputs):
        raise ScorecardError(_OUR_DECISION)
    segments = segments_of(model) if model.tag == "MiningModel" else []
    models = [model, *(one.model for one in segments)]
    draft = Draft(f"a PMML {root.get('version')} {model.tag}", settings=shared_outputs(model, models[1:]))
    limits = shared_limits(model, models[1:])
    if name := model.get("modelName"):
        draft.settings["name"] = name
    if (header := root.find("Header")) is not None and header.get("modelVersion"):
        draft.settings["version"] = header.get("modelVersion")
    derivations = Derivations(required(one, "name") for one in root.findall("DataDictionary/DataField"))
    outer = FieldTerms(draft, derivations, fields)
    scopes = [FieldTerms(draft, derivations, ModelFields(root, one.model), outer) for one in segments] or [outer]
    segments = segments or [ModelSegment(None, Element("True"), model)]
    derivations.finish(draft, _tables(segments, scopes, outer, is_ours, options))
    used = {said.get("column", name) for name, said in draft.inputs.items()}
    for name in outer.fields.active:
        if name not in used:
            draft.note(
                f"Nothing in the model uses the input {name!r}. The card leaves it out, and so also scores a "
                "row that the PMML would refuse for that input."
            )
    if len({one.get("functionName") for one in models}) > 1:
        raise ScorecardError("its models differ in their functionName. Export them all as regressions.")
    if model.get("functionName") != "classification":
        set_clamp(draft, *cut_to_integer(draft, models, *limits))
    return draft


def _tables(
    segments: list[ModelSegment], scopes: list[FieldTerms], outer: FieldTerms, is_ours: bool, options: ImportOptions
) -> list[SourceTable]:
    """`scopes` has the fields of each segment."""
    tables, with_reasons = [], []
    for segment, terms in zip(segments, scopes, strict=True):
        if segment.model.tag == "Scorecard":
            base, features = _read_scorecard(segment.model, terms, is_ours, options)
            with_reasons.append(any("reason" in feature for feature in features))
        else:
            base, features = read_regression(segment.model, terms, options)
        tables.append(SourceTable(segment.name, outer.predicate(segment.predicate), base, features))
    if not all(with_reasons):
        if any(with_reasons):
            raise ScorecardError(
                f"only some of its segments give reason codes. Give {option('scores_only', True)} for the scores alone."
            )
        outer.draft.settings["reasons"] = 0
    return [_with_requirements(table, terms, outer) for table, terms in zip(tables, scopes, strict=True)]


def _with_requirements(table: SourceTable, terms: FieldTerms, outer: FieldTerms) -> SourceTable:
    if not (conditions := [*outer.required, *terms.required]):
        return table
    gate = terms.derivations.requirement(call("AND", *conditions), "inputs_are_valid")
    return table._replace(features=[*table.features, gate])


def _read_scorecard(
    model: Element, terms: FieldTerms, is_ours: bool, options: ImportOptions
) -> tuple[float, list[Data]]:
    """Its base points and features."""
    draft, fields, settings = terms.draft, terms.fields, terms.draft.settings
    characteristics = [
        read_characteristic(element, model, terms)
        for element in model.findall("Characteristics/Characteristic")
        if not (is_ours and (_is_tie_break(element, settings.get("decimals", 0)) or _is_check(element, fields)))
    ]
    has_codes = any(outcome.reason for each in characteristics for outcome in each.outcomes if outcome)
    with_reasons = has_codes and is_true(model, "useReasonCodes") and not options.scores_only
    if with_reasons and (obstacle := reasons_obstacle(model, characteristics)):
        raise ScorecardError(
            f"a card cannot give its reason codes exactly: {obstacle}. "
            f"Give {option('scores_only', True)} to import the scores alone."
        )

    by_field: dict[str | None, list[Characteristic]] = {}
    for characteristic in characteristics:
        by_field.setdefault(characteristic.field.name if characteristic.field else None, []).append(characteristic)
    constant_points = sum(each.constant_points() for each in by_field.pop(None, ()))
    features = []
    for own in by_field.values():
        field = own[0].field
        assert field
        feature, said = feature_of(draft, field, own, with_reasons, options), field.input(is_ours)
        if is_ours and own[0].name:
            feature["name"], said["column"] = own[0].name, field.name
        features.append(feature)
        draft.inputs[feature["name"]] = draft.inputs.get(feature["name"], {}) | said
    return number(model, "initialScore", 0) + constant_points, features


def _is_tie_break(characteristic: Element, decimals: int) -> bool:
    """It gives no points, and takes less than any step in points from one code's loss."""
    parts = [(part.tag, part.get("partialScore")) for part in characteristic.iter()]
    gives_nothing = parts[1:] == [("Attribute", "0"), ("True", None)]
    return gives_nothing and -(10**-decimals) < number(characteristic, "baselineScore", 0) < 0


def _is_check(characteristic: Element, fields: ModelFields) -> bool:
    """It gives no points, or else no score where a value cannot be read."""
    match [(part.tag, part.attrib) for part in characteristic.iter()][1:]:
        case [
            ("Attribute", {"partialScore": "0"}),
            ("SimplePredicate", {"field": field, "operator": "equal", "value": "false"}),
            ("Attribute", _),
            ("True", _),
            ("ComplexPartialScore", _),
            ("Constant", {"missing": "true"}),
        ]:
            return fields.is_check(field)
    return False
