"""An input field, and what PMML does to its value before any predicate sees it."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Literal
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from scorecardc.card import FeatureType, Value
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Data, Draft, missing_values
from scorecardc.importers.pmml.document import children, formula, margins, number, number_from, required
from scorecardc.importers.regions import Regions, Taken
from scorecardc.templating import environment

_TYPES: dict[str, FeatureType] = {
    "double": "number",
    "float": "number",
    "integer": "number",
    "string": "text",
    "boolean": "boolean",
}
SINGLE_PRECISION = "The PMML compares in single precision and the card in double, which can differ beside an edge."
_TRIM = r"(?s)\A *(.*?) *\z"
_PERCENTS = {
    "decimal(field)": None,
    "decimal(percentAsNumber(field))": "number",
    "decimal(percentAsFraction(field))": "fraction",
}
_AMONG = "if(isNotMissing(field), isIn(field, constants), constant)"
_SPELT = f"or({_AMONG}, fits(if(isNotMissing(field), lowercase(field)), constant))"
_FAULT = "and(isNotMissing(field), isMissing(field))"
_LITERAL = r"(?:\\u[0-9a-f]{4}|\\\W|[^\\|.?*+^$()\[\]{}])+"
# Our export reads an input through at most this many derived fields.
_MOST_STEPS = 4
_FUNCTION_NAMES = ("fits", "trimmed", "missingIf", "decimal", "percentAsNumber", "percentAsFraction")
# The region that predicates see, None for a missing value, or "invalid" where the row gets no score.
Seen = int | Literal["invalid"] | None


@dataclass(frozen=True)
class FieldReading:
    """How a field comes from a column. Its `type` is None where that is the DataField's own."""

    column: str
    type: FeatureType | None = None
    missing: tuple[float | str, ...] = ()
    percent: str | None = None
    true_values: tuple[str, ...] = ()
    false_values: tuple[str, ...] = ()


@dataclass(frozen=True)
class InputField:
    name: str
    type: FeatureType
    data: Element
    mining: Element
    reading: FieldReading

    def input(self, is_our_export: bool) -> Data:
        """The keys of a card's input. Numbers that another tool declares missing are listed in bins instead."""
        listed = list(self.reading.missing)
        for text in self._texts("missing"):
            is_known = text in listed or (is_plain_decimal(text) and float(text) in listed)
            # Our export declares NaN so that a null float is missing, as it is for any card.
            is_null = is_our_export and text == "NaN" and self.type != "text"
            if not is_known and not is_null and (self.type == "text" or not self._is_value(text)):
                listed += missing_values(self.type, [text])
        said = asdict(self.reading) | {"missing": listed}
        return {key: value for key, value in said.items() if value and key not in ("column", "type")}

    def value(self, text: str) -> Value:
        if self.type == "number":
            return number_from(text, f"a value of field {self.name!r}")
        if self.type == "text":
            return text
        if text.strip().lower() not in ("true", "false", "1", "0"):
            raise ScorecardError(f"{text[:60]!r}, in a value of field {self.name!r}, is not true or false. Correct it.")
        return text.strip().lower() in ("true", "1")

    def _is_value(self, text: str) -> bool:
        try:
            self.value(text)
        except ScorecardError:
            return False
        return True

    def _texts(self, kind: str) -> list[str]:
        return [required(each, "value") for each in self.data.findall("Value") if each.get("property", "valid") == kind]

    def declared(self, kind: str) -> list[Value]:
        if kind == "missing" and self.type == "text":
            return []  # The card's input lists them.
        # A missing or invalid number is often declared as a word, such as NA, which no number equals.
        values = [self.value(text) for text in self._texts(kind) if kind == "valid" or self._is_value(text)]
        return [value for value in values if value not in self.reading.missing]

    def setting(self, attribute: str) -> Value:
        return self.value(required(self.mining, attribute))

    def constants(self) -> list[Value]:
        settings = ("missingValueReplacement", "invalidValueReplacement", "lowValue", "highValue")
        return [
            *(value for kind in ("valid", "invalid", "missing") for value in self.declared(kind)),
            *(edge for interval in self.intervals for edge in margins(interval)[:2]),
            *(self.setting(attribute) for attribute in settings if attribute in self.mining.attrib),
        ]

    @property
    def intervals(self) -> list[Element]:
        return self.data.findall("Interval") if self.type == "number" else []

    def treated(self, draft: Draft, regions: Regions, taken: Callable[[Seen], Taken]) -> list[Taken]:
        """What each region takes, and then a missing value, given what the model does with the value that it sees."""
        seen, missing = self._seen(regions)
        by_region = list(map(taken, seen))
        if self.data.get("dataType") == "float":
            draft.note(SINGLE_PRECISION, self.name)
        if self.data.get("dataType") == "integer" and any(by_region[::2]):
            draft.note(
                "The PMML takes whole numbers only. The card scores a fraction by the same intervals.", self.name
            )
            for at in range(2, len(by_region) - 1, 2):
                span = regions.interval(at, at)
                if not by_region[at] and math.floor(span.low) + 1 >= span.high:
                    by_region[at] = by_region[at - 1]
        return [*by_region, taken(missing)]

    def _seen(self, regions: Regions) -> tuple[list[Seen], Seen]:
        """What predicates see of each region, and of a missing value."""
        mining = self.mining
        missing: Seen = None
        if mining.get("missingValueTreatment") == "returnInvalid":
            missing = "invalid"
        elif "missingValueReplacement" in mining.attrib:
            missing = regions.of(self.setting("missingValueReplacement"))
        seen: list[Seen] = list(range(regions.count))

        def treat(mask: int, by: Seen) -> None:
            for region in regions.within(mask):
                seen[region] = by

        outliers = mining.get("outliers", "asIs")
        for attribute, operator in (("lowValue", "lessThan"), ("highValue", "greaterThan")):
            if outliers != "asIs" and self.type == "number" and attribute in mining.attrib:
                edge = number(mining, attribute)
                treat(
                    regions.compared(operator, edge),
                    regions.of(edge) if outliers == "asExtremeValues" else missing,
                )
        valid = regions.among(self.declared("valid"))
        for interval in self.intervals:
            valid |= regions.between(*margins(interval))
        invalid = regions.all & ~(valid or regions.all) | regions.among(self.declared("invalid"))
        treatment = mining.get("invalidValueTreatment", "returnInvalid")
        if treatment == "asValue":
            treat(invalid, regions.of(self.setting("invalidValueReplacement")))
        elif treatment != "asIs":
            treat(invalid, missing if treatment == "asMissing" else "invalid")
        treat(regions.among(self.declared("missing")), missing)
        return seen, missing


class ModelFields:
    def __init__(self, root: Element, model: Element) -> None:
        """The TransformationDictionary is the outermost model's."""

        def by_name(*elements: Element) -> dict[str, Element]:
            return {required(element, "name"): element for element in elements}

        self._data = by_name(*root.findall("DataDictionary/DataField"))
        self.derived = by_name(
            *(root.findall("TransformationDictionary/DerivedField") if model in list(root) else ()),
            *model.findall("LocalTransformations/DerivedField"),
        )
        mining = by_name(*model.findall("MiningSchema/MiningField"))
        self.active = {name: each for name, each in mining.items() if each.get("usageType", "active") == "active"}
        self._readings: dict[str, FieldReading] = {}
        self._our_functions = _functions(root).items() <= _exported_functions().items()

    @property
    def only_reads_inputs(self) -> bool:
        """Whether every derived field is one by which our export reads a column."""
        return all(self._reading(name) or self.is_check(name) for name in self.derived)

    def lone_input(self, names: Collection[str]) -> str | None:
        """The one input that these fields all are, or are read from, if it is no date."""
        readings = list(map(self._reading, names))
        columns = {reading.column for reading in readings if reading}
        if len(columns) != 1 or not all(readings) or self.data_field(min(columns)).get("dataType") == "date":
            return None
        return min(map(self.input_behind, names))

    def input_behind(self, name: str) -> str:
        """The input that a predicate's field is, or is read from."""
        reading = self._reading(name)
        if reading is None:
            raise ScorecardError(
                f"the DerivedField {name!r} is a transformation ({self._formula(name)[0][:80]}), which a card "
                "cannot express. Work it out before scoring, and make it an input of the PMML."
            )
        if self._readings.setdefault(reading.column, reading) != reading:
            raise ScorecardError(f"the input {reading.column!r} is read in two ways. Test one field for it throughout.")
        return reading.column

    def is_check(self, name: str) -> bool:
        """Whether this is the field of our export that tells if a value cannot be read. A card refuses such a value."""
        shape, leaves = self._formula(name)
        faults = ", ".join([_FAULT] * (len(leaves) // 2))
        if shape not in (faults, f"or({faults})"):
            return False
        pairs = zip(map(self._reading, leaves[::2]), map(self._reading, leaves[1::2]), strict=True)
        return all(
            text and value and text == FieldReading(value.column, "text", value.missing) for text, value in pairs
        )

    def _formula(self, name: str) -> tuple[str, list[str]]:
        expressions = children(self.derived[name]) if name in self.derived else []
        return formula(expressions[0]) if expressions else ("nothing", [])

    def _reading(self, name: str, steps: int = _MOST_STEPS) -> FieldReading | None:
        """Undoes the derived fields that our export writes, and gives None for any other."""
        if name not in self.derived:
            return FieldReading(name)
        shape, leaves = self._formula(name)
        if not leaves or not steps or not (source := self._reading(leaves[0], steps - 1)):
            return None
        is_column = leaves[0] not in self.derived
        if is_column and (shape, leaves[1:]) == ("replace(field, constant, constant)", [_TRIM, "$1"]):
            return source
        if not self._our_functions:
            return None
        if is_column and shape == "trimmed(field)":
            return replace(source, type="text")
        if is_column and shape == "missingIf(trimmed(field), constant)" and (tokens := _choices(leaves[1])):
            return replace(source, type="text", missing=tokens)
        if source.type == "text" and shape in _PERCENTS and self.derived[name].get("dataType") == "double":
            return replace(source, type="number", percent=_PERCENTS[shape])
        if source.type != "number":
            return None

        shape = re.sub(r"isIn\(field(, constant)+\)", "isIn(field, constants)", shape)
        if shape == f"if(not({_AMONG}), field)":
            number, again, *codes, otherwise, kept = leaves
            value = self._reading(kept, steps - 1)
            if (again, otherwise) == (number, "false") and value and value.column == source.column:
                return replace(value, missing=(*(number_from(code, name) for code in codes), *value.missing))
        if shape == f"if({_SPELT}, constant, if({_SPELT}, constant))" and "false" in leaves:
            middle = leaves.index("false") + 5
            true, false = _spellings(leaves[:middle], "true", "1"), _spellings(leaves[middle:], "false", "0")
            text = self._reading(leaves[-3], steps - 1)
            if true is not None and false is not None and text and text.column == source.column:
                return replace(text, type="boolean", true_values=true, false_values=false)
        return None

    def data_field(self, name: str) -> Element:
        if name not in self._data or name not in self.active:
            raise ScorecardError(f"the field {name!r} is not an input. Give it a DataField and an active MiningField.")
        return self._data[name]

    def field(self, name: str) -> InputField:
        kind, reading = self.data_field(name).get("dataType", ""), self._readings[name]
        if kind not in _TYPES:
            raise ScorecardError(
                f"the field {name!r} has the dataType {kind!r}, which a card cannot take. Make it a number, a "
                "string or, for the time between two, a date."
            )
        return InputField(name, reading.type or _TYPES[kind], self._data[name], self.active[name], reading)


def _functions(root: Element) -> dict[str, object]:
    return {
        required(function, "name"): [(part.get("name"), formula(part)) for part in children(function)]
        for function in root.iter("DefineFunction")
        if function.get("name") in _FUNCTION_NAMES
    }


@cache
def _exported_functions() -> dict[str, object]:
    return _functions(fromstring(environment({}).get_template("pmml/functions.j2").render(functions=_FUNCTION_NAMES)))


def _choices(pattern: str) -> tuple[str, ...] | None:
    """The texts of a pattern that only lists some."""
    listed = re.fullmatch(rf"\\A\(({_LITERAL}(?:\|{_LITERAL})*)\)\\z", pattern)
    if not listed:
        return None

    def unescaped(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else escape[2]

    return tuple(re.sub(r"\\(?:u(....)|(\W))", unescaped, text) for text in re.findall(_LITERAL, listed[1]))


def _spellings(leaves: list[str], word: str, figure: str) -> tuple[str, ...] | None:
    """The further spellings of true or of false, from the leaves of its test and its result."""
    match leaves:
        case [number, same_number, *figures, "false", text, same_text, pattern, result]:
            listed = [*figures, *(_choices(pattern) or ())]
            if (same_number, same_text, result) == (number, text, word) and word in listed and figure in listed:
                return tuple(spelling for spelling in listed if spelling not in (word, figure))
    return None
