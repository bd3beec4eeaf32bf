"""Reading the XML, with no entity expanded."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import parse

from scorecardc.card.limits import MAX_BYTES
from scorecardc.card.numbers import PLAIN_DECIMAL
from scorecardc.errors import ScorecardError

_MOST_BYTES = 4 * MAX_BYTES
_DEEPEST = 64
_NOT_MODELS = ("Header", "MiningBuildTask", "DataDictionary", "TransformationDictionary")
_members = re.compile(r'"((?:\\"|[^"])*)"|(\S+)').finditer
_is_number = re.compile(rf"{PLAIN_DECIMAL}|[+-]?(?i:inf(?:inity)?)").fullmatch


def read_document(path: Path) -> tuple[Element, Element]:
    """The root and its model, with no namespace on any tag."""
    if path.stat().st_size > _MOST_BYTES:
        raise ScorecardError(f"it is over the limit of {_MOST_BYTES:,} bytes. Check that it is a scorecard.")
    try:
        root = parse(path).getroot()
    except DefusedXmlException:
        raise ScorecardError("it declares XML entities, which are never expanded. Remove its DOCTYPE.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise ScorecardError(f"it is not well-formed XML: {error}. Check that it is whole, and in UTF-8.") from None
    level = [root]
    for _ in range(_DEEPEST):
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
        level = [child for element in level for child in element]
    if level:
        raise ScorecardError(f"it nests deeper than the limit of {_DEEPEST} levels. Check that it is a scorecard.")
    if root.tag != "PMML" or not re.match(r"4\.[1-4]\b", root.get("version", "")):
        found = f"PMML version {root.get('version')}" if root.tag == "PMML" else f"a <{root.tag}> document"
        raise ScorecardError(f"it is {found}. Export the model as PMML 4.1 to 4.4.")
    models = [child for child in children(root) if child.tag not in _NOT_MODELS]
    if [model.tag for model in models] not in (["Scorecard"], ["RegressionModel"], ["MiningModel"]):
        held = ", ".join(model.tag for model in models) or "no model"
        raise ScorecardError(
            f"it holds {held}. Export the model as one Scorecard, RegressionModel or MiningModel of those."
        )
    if not is_true(models[0], "isScorable"):
        raise ScorecardError('its model has isScorable="false". Export one that is meant for scoring.')
    return root, models[0]


def children(element: Element) -> list[Element]:
    return [child for child in element if child.tag != "Extension"]


def is_true(element: Element, attribute: str) -> bool:
    """For an attribute that is true by default."""
    return element.get(attribute, "true").strip().lower() in ("true", "1")


def required(element: Element, attribute: str) -> str:
    if (text := element.get(attribute)) is None:
        raise ScorecardError(f"a <{element.tag}> has no {attribute}. Add it.")
    return text


def number_from(text: str, place: str) -> float:
    if not _is_number(text.strip()):
        raise ScorecardError(f"{text[:60]!r}, in {place}, is not a number. Correct it.")
    return float(text) + 0.0


def number(element: Element, attribute: str, default: float | None = None) -> float:
    if default is not None and attribute not in element.attrib:
        return default
    return number_from(required(element, attribute), f"the {attribute} of a <{element.tag}>")


def margins(interval: Element) -> tuple[float, float, bool, bool]:
    """An Interval's edges, and whether each is closed."""
    closure = required(interval, "closure")
    low, high = number(interval, "leftMargin", -math.inf), number(interval, "rightMargin", math.inf)
    return low, high, closure.startswith("closed"), closure.endswith("Closed")


def array_members(predicate: Element) -> list[str]:
    return [member[2] or member[1].replace('\\"', '"') for member in _members(predicate.findtext("Array", ""))]


def inline_rows(map_values: Element) -> Iterator[list[str]]:
    """Each row of a MapValues: its keys, and then its result."""
    if map_values.find("InlineTable") is None:
        raise ScorecardError("a <MapValues> looks its values up in a table outside the file. Make that an InlineTable.")
    columns = [required(pair, "column") for pair in map_values.findall("FieldColumnPair")]
    columns.append(required(map_values, "outputColumn"))
    tags = [column.rpartition(":")[2] for column in columns]
    for row in map_values.findall("InlineTable/row"):
        cells = {cell.tag: cell.text or "" for cell in row}
        if absent := [tag for tag in tags if tag not in cells]:
            raise ScorecardError(f"a <MapValues> has a row without {absent[0]!r} in its table. Complete it.")
        yield [cells[tag] for tag in tags]


def formula(expression: Element) -> tuple[str, list[str]]:
    """An expression's shape, such as "floor(+(field, constant))", and its fields and constants in order."""
    if expression.tag == "FieldRef" and "mapMissingTo" not in expression.attrib:
        return "field", [required(expression, "field")]
    if expression.tag == "Constant":
        return "constant", [expression.text or ""]
    if expression.tag != "Apply" or {"mapMissingTo", "defaultValue"} & expression.attrib.keys():
        return expression.tag, []
    arguments = [formula(child) for child in children(expression)]
    shape = f"{expression.get('function')}({', '.join(shape for shape, _ in arguments)})"
    return shape, [leaf for _, leaves in arguments for leaf in leaves]
