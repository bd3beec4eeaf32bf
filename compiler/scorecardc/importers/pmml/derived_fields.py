"""The expression of a DerivedField as a card's term, which gives what JPMML and pypmml give."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial, reduce
from xml.etree.ElementTree import Element

from scorecardc.card import Term
from scorecardc.card.terms import Function
from scorecardc.importers.derivations import Derivations, both
from scorecardc.importers.draft import Draft
from scorecardc.importers.pmml.document import children, formula, inline_rows, number_from, required
from scorecardc.importers.pmml.input_fields import SINGLE_PRECISION
from scorecardc.importers.pmml.treatments import within
from scorecardc.importers.term_building import (
    NULL,
    call,
    can_be_missing,
    case,
    ceiling,
    extreme_of_those_present,
    fixed_values,
    is_present,
    literal,
)

COMPARISON_SIGNS: dict[str, Function] = {
    "equal": "=",
    "notEqual": "<>",
    "lessThan": "<",
    "lessOrEqual": "<=",
    "greaterThan": ">",
    "greaterOrEqual": ">=",
}
_ARITHMETIC: dict[str, Function] = {"+": "+", "-": "-", "*": "*"}
_WHOLE_RESULTS = ("floor", "ceil", "round", "dateDaysSinceYear")
_TESTS = (*COMPARISON_SIGNS, "isMissing", "isNotMissing", "isIn", "isNotIn", "and", "or", "not")
_MOST_PARTS = 40
_NUMBER_TYPES = ("double", "float", "integer")
# A card has no infinite result. This stands for one, and leaves room for the arithmetic that follows.
_INFINITY, _ZERO = 1e100, literal(0.0)

Facts = frozenset[Term]  # conditions that are known to be true where an expression is reached


class NoTermError(Exception):
    """Why a card cannot hold an expression. Whoever reads the expression says where."""


class DerivedFields:
    def __init__(
        self, term_of: Callable[[str], Term], data_type: Callable[[str], str], derivations: Derivations, draft: Draft
    ) -> None:
        self._term_of, self._data_type, self._derivations, self._draft = term_of, data_type, derivations, draft
        self._name = ""

    def term(self, field: Element) -> Term:
        outer, self._name = self._name, required(field, "name")
        expression = next((one for one in children(field) if one.tag not in ("Value", "Interval")), field)
        kind = field.get("dataType", "double")
        term = self._value(expression, kind, frozenset())
        if kind == "float":
            self._draft.note(SINGLE_PRECISION, self._name)
        self._name = outer
        wanted = "number" if kind in _NUMBER_TYPES else {"string": "text"}.get(kind, kind)
        if (term.type != wanted and term != NULL) or (kind == "integer" and not self._is_whole(expression, kind)):
            raise NoTermError(f"casts its value to {kind}, which may change it. Keep its type")
        return term

    def is_day_count(self, term: Term) -> bool:
        """The days since the start of a year are held as DAYS from that year, until two of them are subtracted."""
        return term.operator == "DAYS" and term.operands[0].type == "number"

    def _value(self, element: Element, kind: str, facts: Facts) -> Term:
        """`kind` is the type of a result whose own is not stated."""
        kind = element.get("dataType", kind)
        if element.tag == "Constant":
            return NULL if element.get("missing") in ("true", "1") else typed_literal(element.text or "", kind)
        if element.tag == "Apply":
            return self._applied(element, kind, facts)
        pairs = element.findall("FieldColumnPair")
        if element.tag not in ("FieldRef", "NormDiscrete", "Discretize") and not pairs:
            raise NoTermError(f"uses a <{element.tag}>, which a card cannot express. Work it out before scoring")
        names = [required(one, "field") for one in pairs or [element]]
        if element.tag == "FieldRef" and "mapMissingTo" not in element.attrib:
            return self._term_of(names[0])
        values = [self._plain(self._term_of(name)) for name in names]
        if element.tag == "FieldRef":
            return call("COALESCE", values[0], _stated(element, "mapMissingTo", self._data_type(names[0])))
        if element.tag == "NormDiscrete":
            branches = [(self._equals(names[0], required(element, "value")), literal(1.0))]
        elif pairs:
            branches = list(self._lookups(element, names, kind))
        else:
            branches = [
                (within(values[0], interval), typed_literal(required(band, "binValue"), kind))
                for band in element.findall("DiscretizeBin")
                for interval in band.findall("Interval")
            ]
        otherwise = _ZERO if element.tag == "NormDiscrete" else _stated(element, "defaultValue", kind)
        return case([*_where_missing(values, _stated(element, "mapMissingTo", kind), facts), *branches], otherwise)

    def _equals(self, name: str, text: str) -> Term:
        return call("=", self._term_of(name), typed_literal(text, self._data_type(name)))

    def _lookups(self, map_values: Element, names: list[str], kind: str) -> Iterator[tuple[Term, Term]]:
        for *keys, result in inline_rows(map_values):
            yield reduce(both, map(self._equals, names, keys)), typed_literal(result, kind)

    def _applied(self, element: Element, kind: str, facts: Facts) -> Term:
        function = required(element, "function")
        if function in _TESTS:
            return _definite(self._test(element, facts), facts)
        if function == "if":
            if "mapMissingTo" in element.attrib:
                raise NoTermError(
                    'has mapMissingTo on an "if", which evaluators read in different ways. Test isMissing'
                )
            values, result = [], self._choice(element, kind, facts)
        else:
            values = self._arguments(element, facts)
            result = self._function(function, values, element, facts)
        if "defaultValue" in element.attrib:
            result = call("COALESCE", self._plain(result), _stated(element, "defaultValue", kind))
        if "mapMissingTo" in element.attrib:
            missing = _where_missing(map(self._plain, values), _stated(element, "mapMissingTo", kind), facts)
            result = case(missing, self._plain(result))
        return result

    def _arguments(self, element: Element, facts: Facts) -> list[Term]:
        # A constant of no stated type takes that of the field beside it.
        beside = [self._data_type(required(one, "field")) for one in children(element) if one.tag == "FieldRef"]
        kind = beside[0] if beside and element.get("function") in _TESTS else "double"
        values = [self._value(one, kind, facts) for one in children(element)]
        # Some functions are written with an argument in several places.
        return [self._derivations.named(one) if len(list(one.parts())) > _MOST_PARTS else one for one in values]

    def _choice(self, element: Element, kind: str, facts: Facts) -> Term:
        if len(children(element)) not in (2, 3):
            raise NoTermError('has an "if" without two or three arguments. Correct it')
        test, then, *rest = children(element)
        condition = self._test(test, facts)
        # A comparison is never missing, but a boolean field can be.
        unknown = [] if test.get("function") in _TESTS else _where_missing([condition], NULL, facts)
        if_true = self._plain(self._value(then, kind, facts | _implied(condition, True)))
        if_false = self._plain(self._value(rest[0], kind, facts | _implied(condition, False))) if rest else NULL
        return case([*unknown, (condition, if_true)], if_false)

    def _test(self, element: Element, facts: Facts) -> Term:
        """Unknown stands for false."""
        function, arguments = element.get("function", ""), children(element)
        if function not in _TESTS:
            return self._value(element, "boolean", facts)
        if (
            function in ("and", "or", "not")
            and arguments
            and not {"mapMissingTo", "defaultValue"} & element.attrib.keys()
        ):
            parts = [self._test(one, facts) for one in arguments]
            if function == "not":
                return call("NOT", _definite(parts[0], facts))
            return call("AND" if function == "and" else "OR", *parts)
        values = list(map(self._plain, self._arguments(element, facts)))
        if_missing = _stated(element, "mapMissingTo", "boolean")
        missing = _where_missing(values, if_missing, facts)
        match function, values:
            case "isMissing" | "isNotMissing", [value]:
                test = call("IS NULL", value) if function == "isMissing" else is_present(value)
            case "isIn" | "isNotIn", [value, _, *_]:
                test = call("IN", *values)
            case _, [left, right] if function in COMPARISON_SIGNS:
                test = call("=" if function == "notEqual" else COMPARISON_SIGNS[function], left, right)
                if missing and if_missing == NULL:
                    self._draft.note(
                        "JPMML stops where this compares a missing value. The card goes on as pypmml does: a missing "
                        "value is equal to nothing, and neither less nor greater.",
                        self._name,
                    )
            case _:
                raise _unknown(element)
        if function in ("notEqual", "isNotIn"):
            test = call("NOT", _definite(test, facts))
        return test if if_missing == NULL else case(missing, test)

    def _function(self, function: str, values: list[Term], element: Element, facts: Facts) -> Term:
        match function, values:
            case "dateDaysSinceYear", [date, year] if date.type == "date" and year.operator == "literal":
                return call("DAYS", year, date)
            case "-", [end, start] if self.is_day_count(end) and self.is_day_count(start):
                if end.operands[0] == start.operands[0]:
                    return call("DAYS", start.operands[1], end.operands[1])
        values = list(map(self._plain, values))
        if any(value.type != "number" for value in values):
            raise _unknown(element)
        if function not in ("min", "max"):
            self._require_finite(function, values)
        match function, values:
            case _, [left, right] if function in _ARITHMETIC:
                return call(_ARITHMETIC[function], left, right)
            case "/", [dividend, divisor]:
                if all(self._is_whole(one, "") for one in children(element)):
                    raise NoTermError(
                        "divides integers, of which only some evaluators keep the remainder. Make one a double"
                    )
                return self._quotient(dividend, divisor, facts)
            case "abs" | "floor", [value]:
                return call("ABS" if function == "abs" else "FLOOR", value)
            case "ceil", [value]:
                return ceiling(value)
            case "min" | "max", [_, *_]:
                return extreme_of_those_present("LEAST" if function == "min" else "GREATEST", values)
            case "sum", [_, *_]:
                addends = [call("COALESCE", one, _ZERO) if can_be_missing(one) else one for one in values]
                return case([(call("OR", *map(is_present, values)), reduce(partial(call, "+"), addends))])
        raise _unknown(element)

    def _quotient(self, dividend: Term, divisor: Term, facts: Facts) -> Term:
        quotient = call("/", dividend, divisor)
        floors = divisor.operands if divisor.operator == "GREATEST" else ()
        is_kept_from_zero = any(isinstance(one.value, float) and one.value > 0 for one in floors)
        if (
            (divisor.operator == "literal" and divisor != _ZERO)
            or is_kept_from_zero
            or call("<>", divisor, _ZERO) in facts
        ):
            return quotient
        self._draft.note(
            f"Division by zero is infinite in the PMML, and {_INFINITY:g} stands for that in the card. 0 / 0 is "
            "missing, as on pypmml; JPMML stops there, unless invalidValueTreatment is asMissing.",
            self._name,
        )
        by_zero = call("=", divisor, _ZERO)
        upward, downward = (both(by_zero, call(sign, dividend, _ZERO)) for sign in (">", "<"))
        return case([(upward, literal(_INFINITY)), (downward, literal(-_INFINITY))], quotient)

    def _require_finite(self, function: str, values: list[Term]) -> None:
        """Where a large number would not behave as infinity does."""
        infinite = list(map(self._can_be_infinite, values))
        is_scaled = any(one.operator == "literal" and one != _ZERO for one in values)
        if (
            sum(infinite) > 1
            or (function == "/" and infinite[-1])
            or (function == "*" and any(infinite) and not is_scaled)
        ):
            raise NoTermError(
                'works on a quotient that is infinite where its divisor is 0. Test the divisor with an "if" first'
            )

    def _can_be_infinite(self, term: Term) -> bool:
        derived = self._derivations.derived
        return literal(_INFINITY) in term.parts() or any(
            self._can_be_infinite(derived[name])
            for name in term.names
            if name in derived and not fixed_values(derived[name])
        )

    def _plain(self, term: Term) -> Term:
        if self.is_day_count(term):
            raise NoTermError("uses a date as a number, and a card has only the time between two. Subtract another")
        return term

    def _is_whole(self, element: Element, kind: str) -> bool:
        """Whether evaluators hold it as an integer. `kind` is the type of a result whose own is not stated."""
        function, arguments = element.get("function"), children(element)
        if element.tag == "Constant":
            is_digits = (element.text or "").strip().lstrip("+-").isdigit()
            return element.get("dataType", "integer" if is_digits else "double") == "integer"
        if element.tag == "FieldRef":
            return self._data_type(required(element, "field")) == "integer"
        if element.tag != "Apply":
            return element.get("dataType", kind) == "integer"
        operands = arguments[1:] if function == "if" else arguments
        return function in _WHOLE_RESULTS or all(self._is_whole(one, kind) for one in operands)


def typed_literal(text: str, data_type: str) -> Term:
    if data_type == "boolean":
        return literal(text.strip().lower() in ("true", "1"))
    if data_type == "string" and text and text == text.strip(" "):
        return literal(text)
    if data_type in _NUMBER_TYPES and math.isfinite(number := number_from(text, "an expression")):
        return literal(number)
    raise NoTermError(
        f"has the {data_type} {text[:60]!r}. A card's constants are finite numbers, booleans, and text that is not "
        "blank and has no outer spaces"
    )


def _stated(element: Element, attribute: str, data_type: str) -> Term:
    return typed_literal(element.attrib[attribute], data_type) if attribute in element.attrib else NULL


def _unknown(element: Element) -> NoTermError:
    return NoTermError(f"uses {formula(element)[0][:80]}, which a card cannot express. Work it out before scoring")


def _where_missing(values: Iterable[Term], result: Term, facts: Facts) -> list[tuple[Term, Term]]:
    """The branch for a missing one among the values, if there can be one."""
    tests = [call("IS NULL", one) for one in values if can_be_missing(one) and is_present(one) not in facts]
    return [(call("OR", *tests), result)] if tests else []


def _definite(condition: Term, facts: Facts) -> Term:
    """False where it is unknown."""
    is_known = condition.operator in ("IS NULL", "NOT") or (
        condition.operator in (*COMPARISON_SIGNS.values(), "IN") and not _where_missing(condition.operands, NULL, facts)
    )
    return condition if is_known else call("COALESCE", condition, literal(False))


def _implied(condition: Term, holds: bool) -> Facts:
    """What is present, and what is not zero, where the condition is true, or else where it is not."""
    operator, operands = condition.operator, condition.operands
    if operator == "NOT":
        return _implied(operands[0], not holds)
    if operator == ("AND" if holds else "OR") or (operator == "COALESCE" and operands[1:] == (literal(False),)):
        return frozenset(fact for part in operands for fact in _implied(part, holds))
    if operator == "IS NULL" and not holds:
        return frozenset([is_present(operands[0])])
    if operator in ("=", "<", "<=", ">", ">=") and isinstance(edge := operands[1].value, float):
        of_zero = {"=": edge == 0, "<": edge > 0, "<=": edge >= 0, ">": edge < 0, ">=": edge <= 0}[operator]
        return frozenset([call("<>", operands[0], _ZERO)] if of_zero != holds else [])
    return frozenset()
