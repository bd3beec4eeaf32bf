"""The fields by which a PMML file reads its inputs."""

from collections.abc import Iterable

from scorecardc.card import Value
from scorecardc.program import Read
from scorecardc.targets.pmml_elements import (
    BREAKS,
    WIDTH,
    ComputedField,
    DataType,
    FieldNames,
    any_of,
    apply,
    constant,
    field,
    is_present,
    xml,
)
from scorecardc.wording import filled

_PATTERN_ESCAPES = str.maketrans(
    {letter: f"\\{letter}" for letter in "\\|.?*+^$()[]{}"} | {letter: f"\\u{ord(letter):04x}" for letter in BREAKS}
)
_PERCENT_FUNCTIONS = {"number": "percentAsNumber", "fraction": "percentAsFraction"}


class InputFields:
    """The derived fields that read the columns, and the names of the functions of functions.j2 that they call."""

    def __init__(self, reads: Iterable[Read], names: FieldNames) -> None:
        self._names = names
        self._faults: list[str] = []
        self.fields: list[ComputedField] = []
        self.functions: set[str] = set()
        self.values = {read: self._value(read) for read in reads}  # the field that features and expressions use
        self.unreadable = None
        if self._faults:
            self.unreadable = self._derive("unreadable", "boolean", any_of(self._faults))

    def readable(self) -> str | None:
        """Adds a field that is missing where a value cannot be read, if that can happen."""
        if not self.unreadable:
            return None
        return self._derive("readable", "boolean", apply("if", apply("not", field(self.unreadable)), constant(True)))

    def _derive(self, name: str, type: DataType, expression: str) -> str:
        self.fields.append(ComputedField(self._names.new(name), type, expression))
        return self.fields[-1].name

    def _call(self, function: str, *arguments: str) -> str:
        self.functions.add(function)
        return apply(function, *arguments)

    def _value(self, read: Read) -> str:
        trimmed = apply("trimmed", field(read.column))
        if read.missing_texts:
            trimmed = self._call("missingIf", trimmed, _pattern_of(read.missing_texts))
        text = self._derive(f"{read.name} text", "string", trimmed)
        if read.type == "text" and not read.missing_numbers:
            return text
        if read.type == "date" and not read.missing_numbers:
            return self._date(read, text)
        figure = self._call(_PERCENT_FUNCTIONS[read.percent], field(text)) if read.percent else field(text)
        number = self._derive(f"{read.name} number", "double", self._call("decimal", figure))
        if read.type == "number":
            self._require(text, number)
            return self._without_codes(read, number, number, "double")
        text = self._without_codes(read, text, number, "string")
        if read.type == "text":
            return text
        if read.type == "date":
            return self._date(read, text)
        is_true, is_false = (_means(meaning, read, text, number) for meaning in (True, False))
        meaning = apply("if", is_true, constant(True), apply("if", is_false, constant(False)))
        boolean = self._derive(f"{read.name} boolean", "boolean", meaning)
        self._require(text, boolean)
        return boolean

    def _date(self, read: Read, text: str) -> str:
        date = self._derive(f"{read.name} date", "string", self._call("calendarDay", field(text)))
        self._require(text, date)
        if not read.missing_days:
            return date
        days = _pattern_of(day.isoformat() for day in read.missing_days)
        return self._derive(f"{read.name} without codes", "string", self._call("missingIf", field(date), days))

    def _without_codes(self, read: Read, value: str, number: str, type: DataType) -> str:
        if not read.missing_numbers:
            return value
        is_code = _is_among(number, read.missing_numbers)
        return self._derive(f"{read.name} without codes", type, apply("if", apply("not", is_code), field(value)))

    def _require(self, text: str, value: str) -> None:
        self._faults.append(apply("and", is_present(text), apply("isMissing", field(value))))


def _means(meaning: bool, read: Read, text: str, number: str) -> str:
    spellings = [spelling for spelling, own in read.meanings.items() if own == meaning]
    words = [spelling for spelling in spellings if isinstance(spelling, str)]
    numbers = [spelling for spelling in spellings if isinstance(spelling, float)]
    lowered = apply("if", is_present(text), apply("lowercase", field(text)))
    return apply("or", _is_among(number, numbers), apply("fits", lowered, _pattern_of(words)))


def missing_values(read: Read) -> list[str]:
    """The `Value` elements of a column. The derived fields also match them when they are padded or spelt otherwise."""
    not_a_number = [] if read.type == "text" else ["NaN"]
    listed: list[Value] = [*read.missing_numbers, *read.missing_texts, *not_a_number]
    values = dict.fromkeys(listed)
    return filled((f'<Value value="{xml(value)}" property="missing"/>' for value in values), WIDTH, "")


def _is_among(name: str, numbers: Iterable[float]) -> str:
    # JPMML refuses a missing argument to most functions.
    return apply("if", is_present(name), apply("isIn", field(name), *map(constant, numbers)), constant(False))


def _pattern_of(texts: Iterable[str]) -> str:
    choices = "|".join(text.translate(_PATTERN_ESCAPES) for text in texts)
    return constant(rf"\A({choices})\z")
