"""What a model's Targets and OutputFields do to its sum, in the terms of a card."""

import math
from itertools import chain
from xml.etree.ElementTree import Element

from scorecardc.card import Interval
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.pmml.document import (
    children,
    formula,
    margins,
    number,
    number_from,
    required,
)
from scorecardc.importers.totals import points_by_feature, round_down

_SCORE = "predictedValue"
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


def shared_outputs(model: Element, inner: list[Element]) -> Data:
    """A card has one set for all of its segments."""
    own, of_segments = _read_outputs(model), list(map(_read_outputs, inner))
    counts = [each.pop("reasons") for each in (own, *of_segments) if "reasons" in each]
    first = of_segments[0] if inner else {}
    if any(each != first for each in of_segments) or (first and (own or model.findall("Targets/Target"))):
        raise ScorecardError(
            "its segments' OutputFields transform the score in ways of their own. Move them to the MiningModel."
        )
    return own | first | ({"reasons": max(counts)} if counts else {})


def shared_limits(model: Element, inner: list[Element]) -> tuple[float, float]:
    low, high = _read_targets(model)
    limits = {(min(max(own[0], low), high), max(min(own[1], high), low)) for own in map(_read_targets, inner)}
    if len(limits) > 1:
        raise ScorecardError(
            "its segments have Targets with different limits, and a card has one clamp. Make them alike."
        )
    return limits.pop() if limits else (low, high)


def cut_to_integer(draft: Draft, models: list[Element], low: float, high: float) -> tuple[float, float]:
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
