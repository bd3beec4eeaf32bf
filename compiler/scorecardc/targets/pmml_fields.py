"""The fields that a PMML file works out: how it reads its inputs, and what follows from the sum of points."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Literal, NamedTuple

from scorecardc.card import Card, Decision, Value, number_text
from scorecardc.program import Program, Read, bounds
from scorecardc.wording import filled

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# A parser turns literal tabs and line ends in an attribute into spaces, and indenting would break at the others.
_BREAKS = "\t\n\r\x85\u2028\u2029"
_REFERENCES = str.maketrans({'"': "&quot;"} | {letter: f"&#{ord(letter)};" for letter in _BREAKS})
_PATTERN_ESCAPES = str.maketrans(
    {letter: f"\\{letter}" for letter in "\\|.?*+^$()[]{}"} | {letter: f"\\u{ord(letter):04x}" for letter in _BREAKS}
)
_PERCENT_FUNCTIONS = {"number": "percentAsNumber", "fraction": "percentAsFraction"}
_WIDTH = 130
# JPMML wraps a whole number to 32 bits in `floor`, and in an attribute that has no decimal point.
_LARGEST_INTEGER = 2**31 - 2

DataType = Literal["string", "double", "boolean"]


class ComputedField(NamedTuple):
    name: str
    type: DataType
    expression: str
    note: str = ""


class FieldNames:
    """Gives each of the PMML's own fields a name that no column, and no other field, has."""

    def __init__(self, columns: Iterable[str]) -> None:
        self._taken = {column.casefold() for column in columns}

    def new(self, name: str, suffix: str = "_") -> str:
        while name.casefold() in self._taken:
            name += suffix
        self._taken.add(name.casefold())
        return name


class InputFields:
    """The derived fields that read the columns, and the names of the functions of functions.j2 that they call."""

    def __init__(self, reads: Iterable[Read], names: FieldNames) -> None:
        self._names = names
        self._faults: list[str] = []
        self.fields: list[ComputedField] = []
        self.functions: set[str] = set()
        self.values = {read: self._value(read) for read in reads}  # the field that each feature tests
        self.unreadable = None
        if self._faults:
            any_fault = _apply("or", *self._faults) if len(self._faults) > 1 else self._faults[0]
            self.unreadable = self._derive("unreadable", "boolean", any_fault)

    def _derive(self, name: str, type: DataType, expression: str) -> str:
        self.fields.append(ComputedField(self._names.new(name), type, expression))
        return self.fields[-1].name

    def _call(self, function: str, *arguments: str) -> str:
        self.functions.add(function)
        return _apply(function, *arguments)

    def _value(self, read: Read) -> str:
        trimmed = _apply("trimmed", _field(read.column))
        if read.missing_texts:
            trimmed = self._call("missingIf", trimmed, _any_of(read.missing_texts))
        text = self._derive(f"{read.name} text", "string", trimmed)
        if read.type == "text" and not read.missing_numbers:
            return text
        figure = self._call(_PERCENT_FUNCTIONS[read.percent], _field(text)) if read.percent else _field(text)
        number = self._derive(f"{read.name} number", "double", self._call("decimal", figure))
        if read.type == "number":
            self._require(text, number)
            return self._without_codes(read, number, number, "double")
        text = self._without_codes(read, text, number, "string")
        if read.type == "text":
            return text
        is_true, is_false = (_means(meaning, read, text, number) for meaning in (True, False))
        meaning = _apply("if", is_true, _constant(True), _apply("if", is_false, _constant(False)))
        boolean = self._derive(f"{read.name} boolean", "boolean", meaning)
        self._require(text, boolean)
        return boolean

    def _without_codes(self, read: Read, value: str, number: str, type: DataType) -> str:
        if not read.missing_numbers:
            return value
        is_code = _is_among(number, read.missing_numbers)
        return self._derive(f"{read.name} without codes", type, _apply("if", _apply("not", is_code), _field(value)))

    def _require(self, text: str, value: str) -> None:
        self._faults.append(_apply("and", _is_present(text), _apply("isMissing", _field(value))))


def _means(meaning: bool, read: Read, text: str, number: str) -> str:
    spellings = [spelling for spelling, own in read.meanings.items() if own == meaning]
    words = [spelling for spelling in spellings if isinstance(spelling, str)]
    numbers = [spelling for spelling in spellings if isinstance(spelling, float)]
    lowered = _apply("if", _is_present(text), _apply("lowercase", _field(text)))
    return _apply("or", _is_among(number, numbers), _apply("fits", lowered, _any_of(words)))


def missing_values(read: Read) -> list[str]:
    """The `Value` elements of a column. The derived fields also match them when they are padded or spelt otherwise."""
    not_a_number = [] if read.type == "text" else ["NaN"]
    listed: list[Value] = [*read.missing_numbers, *read.missing_texts, *not_a_number]
    values = dict.fromkeys(listed)
    return filled((f'<Value value="{xml(value)}" property="missing"/>' for value in values), _WIDTH, "")


def output_fields(
    card: Card, program: Program, names: Mapping[str, str], predicted: str, ranked: Sequence[str]
) -> Iterator[ComputedField]:
    """`names` has the field of each output that is wanted. The evaluator itself fills `predicted` and `ranked`."""
    score = names["score"]
    if program.decimals:
        note = "Rounds halves upward, and removes the noise of adding doubles."
        yield ComputedField(score, "double", _rounded(card, program, predicted), note)
    if card.scaling and "probability" in names:
        above_base = _apply("-", _field(score), _constant(card.scaling.base_score))
        doubled = _apply("pow", _constant(2), _apply("/", above_base, _constant(card.scaling.pdo)))
        odds = _apply("*", _constant(card.scaling.good_bad_odds), doubled)
        note = "1 / (1 + odds * 2 ^ ((score - base score) / points to double the odds))"
        yield ComputedField(
            names["probability"], "double", _apply("/", _constant(1), _apply("+", _constant(1), odds)), note
        )
    if "decision" in names:
        bands = map(_band, card.rising_decisions)
        yield ComputedField(
            names["decision"], "string", _element("Discretize", f'field="{score}" dataType="string"', bands)
        )
    for position, code in enumerate(ranked):
        reason, note = (
            _field(code),
            "Some evaluators rank a row that has no score, or repeat the last code when they run out.",
        )
        if position:
            is_new = _apply("notEqual", _field(code), _field(ranked[position - 1]))
            reason, note = _apply("if", _is_present(code), _apply("if", is_new, _field(code))), ""
        yield ComputedField(names[f"reason_{position + 1}"], "string", _apply("if", _is_present(score), reason), note)


def _rounded(card: Card, program: Program, total: str) -> str:
    scale, step = 10**card.final_decimals, 10 ** (card.decimals - card.final_decimals)
    # Half a unit more than the half that rounds up, so that noise in a sum of doubles cannot tip it.
    raised = _apply("+", _apply("*", _field(total), _constant(scale)), _constant((step // 2 + 0.5) / step))
    if max(map(abs, bounds(program.values["score"]))) * scale < _LARGEST_INTEGER:
        whole = _apply("floor", raised)
    else:
        whole = _apply("-", raised, _apply("modulo", raised, _constant(1)))
    return _apply("/", whole, _constant(scale))


def _band(decision: Decision) -> str:
    span = decision.interval
    closure = ("closed" if span.low_closed else "open") + ("Closed" if span.high_closed else "Open")
    edges = {"leftMargin": span.low, "rightMargin": span.high}
    margins = "".join(f' {side}="{attribute_number(edge)}"' for side, edge in edges.items() if math.isfinite(edge))
    return _element("DiscretizeBin", f'binValue="{xml(decision.label)}"', [f'<Interval closure="{closure}"{margins}/>'])


def _is_present(name: str) -> str:
    return _apply("isNotMissing", _field(name))


def _is_among(name: str, numbers: Iterable[float]) -> str:
    # JPMML refuses a missing argument to most functions.
    return _apply("if", _is_present(name), _apply("isIn", _field(name), *map(_constant, numbers)), _constant(False))


def _any_of(texts: Iterable[str]) -> str:
    choices = "|".join(text.translate(_PATTERN_ESCAPES) for text in texts)
    # pypmml keeps only the last piece of a constant that its parser splits, as at "&lt;". CDATA stays whole.
    return rf'<Constant dataType="string"><![CDATA[\A({choices})\z]]></Constant>'


def _field(name: str) -> str:
    return f'<FieldRef field="{xml(name)}"/>'


def _constant(value: bool | float) -> str:
    type = "boolean" if isinstance(value, bool) else "double"
    return f'<Constant dataType="{type}">{xml(value)}</Constant>'


def _apply(function: str, *arguments: str) -> str:
    return _element("Apply", f'function="{function}"', arguments)


def _element(tag: str, attributes: str, children: Iterable[str]) -> str:
    """On one line if it fits."""
    lines = [line for child in children for line in child.split("\n")]
    if sum(map(len, lines)) <= _WIDTH:
        return f"<{tag} {attributes}>{''.join(lines)}</{tag}>"
    return "\n".join([f"<{tag} {attributes}>", *(f"  {line}" for line in lines), f"</{tag}>"])


def attribute_number(number: float) -> str:
    return repr(float(number)) if abs(number) > _LARGEST_INTEGER else number_text(number)


def xml(value: Value) -> str:
    """A value, for an attribute or an element. Only descriptions can hold what is replaced here."""
    if isinstance(value, str):
        return escape(NOT_XML.sub("\ufffd", value), quote=False).translate(_REFERENCES)
    return str(value).lower() if isinstance(value, bool) else number_text(value)
