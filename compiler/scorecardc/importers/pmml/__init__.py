"""PMML 4.1 to 4.4 models: a `Scorecard`, a `RegressionModel` or segments of those, and what is done to the sum."""

import math
from itertools import chain
from pathlib import Path
from xml.etree.ElementTree import Element

from scorecardc.card import Interval
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.derivations import Derivations, SourceTable
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.pmml.characteristics import Characteristic, feature_of, read_characteristic, reasons_obstacle
from scorecardc.importers.pmml.document import (
    children,
    formula,
    is_true,
    margins,
    number,
    number_from,
    read_document,
    required,
)
from scorecardc.importers.pmml.field_terms import FieldTerms
from scorecardc.importers.pmml.input_fields import ModelFields
from scorecardc.importers.pmml.regression import read_regression
from scorecardc.importers.pmml.segmentation import ModelSegment, segments_of
from scorecardc.importers.term_building import call
from scorecardc.importers.totals import points_by_feature, round_down, set_clamp

_SCORE = "predictedValue"
_OUR_DECISION = (
    "it is scorecardc's own export, with derived values, segments, rules or edits, and a card cannot be read back "
    "from that whole. Import the card or the points table that came with it."
)
_RAISED = "+(*(field, constant), constant)"
_ROUNDING = f"/(floor({_RAISED}), constant)"
_LARGE_ROUNDING = f"/(-({_RAISED}, modulo({_RAISED}, constant)), constant)"
_PROBABILITY = "/(constant, +(constant, *(constant, pow(constant, /(-(field, constant), constant)))))"
_REASONS = (
    "if(isNotMissing(field), field)",
    "if(isNotMissing(field), if(isNotMissing(field), if(notEqual(field, field), field)))",
    "if(and(isNotMissing(field), notEqual(field, field)), field)",  # as version 0.1.0 wrote it
)
# The decimals of points and of the score, by the three constants that round it.
_ROUNDINGS = {
    (10.0**kept, (10 ** (held - kept) // 2 + 0.5) / 10 ** (held - kept), 10.0**kept): (held, kept)
    for held in range(10)
    for kept in range(held + 1)
}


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
    draft = Draft(f"a PMML {root.get('version')} {model.tag}", settings=_shared_outputs(model, models[1:]))
    limits = _shared_limits(model, models[1:])
    if name := model.get("modelName"):
        draft.settings["name"] = name
    if (header := root.find("Header")) is not None and header.get("modelVersion"):
        draft.settings["version"] = header.get("modelVersion")
    derivations = Derivations(required(one, "name") for one in root.findall("DataDictionary/DataField"))
    outer = FieldTerms(draft, derivations, fields)
    scopes = [FieldTerms(draft, derivations, ModelFields(root, one.model), outer) for one in segments] or [outer]
    segments = segments or [ModelSegment(None, Element("True"), model)]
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
        draft.settings["reasons"] = 0
    derivations.finish(draft, [_with_requirements(*pair, outer) for pair in zip(tables, scopes, strict=True)])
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
        set_clamp(draft, *_cut_to_integer(draft, models, *limits))
    return draft


def _with_requirements(table: SourceTable, terms: FieldTerms, outer: FieldTerms) -> SourceTable:
    if not (conditions := [*outer.required, *terms.required]):
        return table
    gate = terms.derivations.requirement(call("AND", *conditions), "inputs_are_valid")
    return table._replace(features=[*table.features, gate])


def _shared_outputs(model: Element, inner: list[Element]) -> Data:
    """A card has one set for all of its segments."""
    own, of_segments = _read_outputs(model), list(map(_read_outputs, inner))
    counts = [each.pop("reasons") for each in (own, *of_segments) if "reasons" in each]
    first = of_segments[0] if inner else {}
    if any(each != first for each in of_segments) or (first and (own or model.findall("Targets/Target"))):
        raise ScorecardError(
            "its segments' OutputFields transform the score in ways of their own. Move them to the MiningModel."
        )
    return own | first | ({"reasons": max(counts)} if counts else {})


def _shared_limits(model: Element, inner: list[Element]) -> tuple[float, float]:
    low, high = _read_targets(model)
    limits = {(min(max(own[0], low), high), max(min(own[1], high), low)) for own in map(_read_targets, inner)}
    if len(limits) > 1:
        raise ScorecardError(
            "its segments have Targets with different limits, and a card has one clamp. Make them alike."
        )
    return limits.pop() if limits else (low, high)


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


def _cut_to_integer(draft: Draft, models: list[Element], low: float, high: float) -> tuple[float, float]:
    """An OutputField of type integer drops the score's fraction. Gives the limits as they then are."""
    fields = [one for model in models for one in model.findall("Output/OutputField")]
    outputs = [one for one in fields if one.get("feature", _SCORE) == _SCORE]
    bases = [table["base_points"] for table in draft.tables]
    integers = [required(one, "name") for one in outputs if one.get("dataType") == "integer"]
    points = points_by_feature(draft)
    figures = [*bases, *filter(math.isfinite, (low, high)), *chain.from_iterable(points)]
    if not integers or all(float(figure).is_integer() for figure in figures):
        return low, high
    problem = None
    has_own = [model.find("Output/OutputField") is not None for model in models]
    if len(integers) < len(outputs) or not (has_own[0] or all(has_own[1:])) or "score_decimals" in draft.settings:
        problem = "another output keeps it"
    elif min(high, max(low, _lowest_total(draft))) < 0:
        problem = "does so upward for a score below 0, which a card cannot"
    if problem:
        raise ScorecardError(
            f"the integer OutputField {integers[0]!r} drops the score's fraction, and {problem}. "
            "Make it a double, and drop the fraction of the card's score."
        )
    round_down(draft)
    low, high = (math.floor(limit) if math.isfinite(limit) else limit for limit in (low, high))
    return low, high


def _lowest_total(draft: Draft) -> float:
    totals = [float(table["base_points"]) for table in draft.tables]
    for feature, points in zip(draft.features, points_by_feature(draft), strict=True):
        totals[feature.get("segment", 0)] += min(points)
    return min(totals)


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


def _read_targets(model: Element) -> tuple[float, float]:
    """The limits of the score."""
    for target in model.findall("Targets/Target"):
        changes = ["castInteger"] if "castInteger" in target.attrib else []
        changes += [
            key for key, idle in (("rescaleFactor", 1), ("rescaleConstant", 0)) if number(target, key, idle) != idle
        ]
        if target.findall("TargetValue[@defaultValue]"):
            changes.append("defaultValue")
        if changes:
            raise ScorecardError(
                f"its Target transforms the score with {changes[0]}, which is not imported. Remove it."
            )
        if "min" in target.attrib or "max" in target.attrib:
            return number(target, "min", -math.inf), number(target, "max", math.inf)
    return -math.inf, math.inf


def _read_outputs(model: Element) -> Data:
    settings: Data = {}
    scores: set[str] = set()  # the fields that hold the final score
    ranked: dict[str, float] = {}
    for output in model.findall("Output/OutputField"):
        name, feature = required(output, "name"), output.get("feature", _SCORE)
        if feature == _SCORE:
            scores.add(name)
        elif feature == "reasonCode":
            ranked[name] = number(output, "rank", 1)
        elif expressions := [child for child in children(output) if child.tag not in ("Decisions", "Value")]:
            shape, leaves = formula(expressions[0])
            if shape in _REASONS and leaves[-1] in ranked:
                continue
            found = _transformation(expressions[0], scores)
            if not found or found.keys() & settings.keys() or ("decimals" in found and settings):
                raise ScorecardError(
                    f"the OutputField {name!r} is a transformation ({shape[:80]}), which a card cannot "
                    "express. Remove it, and apply it to the card's score."
                )
            settings |= found
            if "decimals" in found:
                scores = {name}
    if ranked:
        settings["reasons"] = int(min(max(0, *ranked.values()), 1e6))
    return settings


def _transformation(expression: Element, scores: set[str]) -> Data | None:
    shape, leaves = formula(expression)
    if shape == "Discretize" and expression.get("field") in scores and "mapMissingTo" not in expression.attrib:
        bands = [(band, span) for band in expression.findall("DiscretizeBin") for span in band.findall("Interval")]
        return {
            "decisions": [
                {"interval": str(Interval(*margins(span))), "label": required(band, "binValue")} for band, span in bands
            ]
        }
    if shape == _LARGE_ROUNDING and leaves[3:7] == [*leaves[:3], "1"]:
        shape, leaves = _ROUNDING, [*leaves[:3], leaves[7]]
    if shape == _ROUNDING and leaves.pop(0) in scores:
        scale, half, divisor = (number_from(leaf, "an OutputField") for leaf in leaves)
        if decimals := _ROUNDINGS.get((scale, half, divisor)):
            return {"decimals": decimals[0], "score_decimals": decimals[1]}
    if shape == _PROBABILITY and leaves.pop(4) in scores:
        top, one, odds, two, base_score, pdo = (number_from(leaf, "an OutputField") for leaf in leaves)
        if (top, one, two) == (1, 1, 2):
            return {"scaling": {"base_score": base_score, "good_bad_odds": odds, "pdo": pdo}}
    return None
