"""The models of a MiningModel that is a scorecard in segments, or plainly one scorecard."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from scorecardc.card.limits import MAX_SEGMENTS
from scorecardc.errors import ScorecardError
from scorecardc.importers.pmml.document import children, is_true, number

_POINTS_MODELS = ("Scorecard", "RegressionModel")


class ModelSegment(NamedTuple):
    name: str | None
    predicate: Element
    model: Element


def segments_of(model: Element) -> list[ModelSegment]:
    """A row takes the first whose predicate is true."""
    segmentation = model.find("Segmentation")
    method = None if segmentation is None else segmentation.get("multipleModelMethod")
    if segmentation is None or method not in ("selectFirst", "modelChain"):
        raise ScorecardError(
            f"its MiningModel combines models by {method}, and a card takes one table for a row. "
            "Export it with selectFirst."
        )
    if segmentation.get("missingPredictionTreatment") == "skipSegment":
        raise ScorecardError(
            'its Segmentation has missingPredictionTreatment="skipSegment", and a card never tries a second segment. '
            "Remove it."
        )
    segments = list(map(_segment, segmentation.findall("Segment")))
    if not 0 < len(segments) <= MAX_SEGMENTS:
        raise ScorecardError(f"it has {len(segments):,} segments. Export from 1 to {MAX_SEGMENTS}.")
    if method == "selectFirst":
        return segments
    first, *later = segments
    if any(one.predicate.tag != "True" for one in segments) or not all(
        _passes_on(first.model, one.model) for one in later
    ):
        raise ScorecardError(
            "its modelChain does more than pass one model's score on, which a card cannot express. "
            "Export that model alone."
        )
    return [first]


def _segment(element: Element) -> ModelSegment:
    name, parts = element.get("id", ""), children(element)
    if len(parts) != 2 or parts[1].tag not in _POINTS_MODELS or not is_true(parts[1], "isScorable"):
        held = parts[1].tag if len(parts) > 1 else "no model"
        raise ScorecardError(f"the Segment {name!r} holds {held}. Give it one scorable Scorecard or RegressionModel.")
    predicate, model = parts
    title = name if name.strip() and not name.isdigit() else model.get("modelName", "").strip() or name.strip()
    return ModelSegment(title or None, predicate, model)


def _passes_on(source: Element, model: Element) -> bool:
    """Whether the model is a regression that gives the source's score as it is."""
    scores = [one.get("name") for one in source.findall("Output/OutputField") if _is_score(one)]
    tables = model.findall("RegressionTable")
    predictors = [predictor for table in tables for predictor in children(table)]
    return (
        (model.get("functionName"), model.get("normalizationMethod", "none")) == ("regression", "none")
        and {part.tag for part in children(model)} <= {"MiningSchema", "RegressionTable", "Output"}
        and all(map(_is_score, model.findall("Output/OutputField")))
        and all(one.attrib.keys() <= {"name", "usageType"} for one in model.findall("MiningSchema/MiningField"))
        and [number(table, "intercept") for table in tables] == [0]
        and [(one.tag, one.get("name") in scores) for one in predictors] == [("NumericPredictor", True)]
        and number(predictors[0], "coefficient") == number(predictors[0], "exponent", 1) == 1
    )


def _is_score(output: Element) -> bool:
    return output.get("feature", "predictedValue") == "predictedValue" and output.get("dataType", "double") == "double"
