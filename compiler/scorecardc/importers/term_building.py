"""Building the terms of a card's expressions, and writing them as a person would."""

from collections.abc import Iterable, Mapping, Sequence

from scorecardc.card import Term, Value, ValueType, number_text
from scorecardc.card.terms import Function, name_in_expression

_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=", "BETWEEN", "IN", "IS NULL")
_CONDITIONS = (*_COMPARISONS, "AND", "OR", "NOT")
# How tightly each operator binds. Names, literals, calls and CASEs bind tighter still.
_BINDING = {"OR": 1, "AND": 2, "NOT": 3, **dict.fromkeys(_COMPARISONS, 4), "+": 5, "-": 5, "*": 6, "/": 6, "negate": 7}
_TIGHTEST = 8
_TYPES: dict[type, ValueType] = {str: "text", bool: "boolean"}
NULL = Term("literal", "number")


def literal(value: Value | None) -> Term:
    return Term("literal", _TYPES.get(type(value), "number"), value=value)


def call(function: Function, *operands: Term) -> Term:
    """The card checks the types of the operands, once the term is written."""
    if function in ("AND", "OR", "COALESCE", "LEAST", "GREATEST"):
        flat = [part for one in operands for part in (one.operands if one.operator == function else (one,))]
        operands = tuple(dict.fromkeys(flat))
        if len(operands) == 1:
            return operands[0]
    if function in ("COALESCE", "NULLIF"):
        return Term(function, _type_among(operands), operands)
    return Term(function, "boolean" if function in _CONDITIONS else "number", operands)


def case(branches: Iterable[tuple[Term, Term]], otherwise: Term = NULL) -> Term:
    """Of each condition and its result."""
    parts: list[Term] = []
    for condition, result in branches:
        if condition == literal(True):
            otherwise = result
            break
        parts += [condition, result]
    if not parts:
        return otherwise
    parts += otherwise.operands if otherwise.operator == "CASE" else [otherwise]
    return Term("CASE", _type_among([*parts[1::2], parts[-1]]), tuple(parts))


def is_present(term: Term) -> Term:
    return call("NOT", call("IS NULL", term))


def ceiling(term: Term) -> Term:
    return call("negate", call("FLOOR", call("negate", term)))


def extreme_of_those_present(function: Function, operands: Sequence[Term]) -> Term:
    """LEAST or GREATEST, where a missing operand is skipped. Any other operand can stand in for it."""
    stand_ins = [one for one in operands if not can_be_missing(one)][:1] or operands
    return call(function, *(call("COALESCE", one, *stand_ins) if can_be_missing(one) else one for one in operands))


def can_be_missing(term: Term) -> bool:
    if term.operator == "COALESCE":
        return all(map(can_be_missing, term.operands))
    if term.operator in ("+", "-", "*", "negate", "ABS", "FLOOR", "LEAST", "GREATEST"):
        return any(map(can_be_missing, term.operands))
    return term.operator != "literal" or term.value is None


def fixed_values(term: Term) -> list[Value | None] | None:
    """All that it can give, if those are literals."""
    if term.operator != "CASE":
        return [term.value] if term.operator == "literal" else None
    values: list[Value | None] = []
    for result in (*term.operands[1::2], term.operands[-1]):
        if (own := fixed_values(result)) is None:
            return None
        values += own
    return list(dict.fromkeys(values))


def _type_among(terms: Sequence[Term]) -> ValueType:
    return next((one.type for one in terms if one != NULL), "number")


def written(term: Term, names: Mapping[str, str]) -> str:
    """With no bracket that is not needed. `names` has those that the card spells otherwise."""

    def operand(part: Term, binding: int = 0) -> str:
        is_negative = part.operator == "literal" and isinstance(part.value, float) and part.value < 0
        own = _BINDING.get("negate" if is_negative else part.operator, _TIGHTEST)
        return text(part) if own > binding else f"({text(part)})"

    def test(part: Term, negation: str = "") -> str:
        value, *others = (operand(one, _BINDING["="]) for one in part.operands)
        if part.operator == "IS NULL":
            return f"{value} IS {negation}NULL"
        if part.operator == "IN":
            return f"{value} {negation}IN ({', '.join(others)})"
        return f"{value} {negation}BETWEEN {others[0]} AND {others[1]}"

    def text(part: Term) -> str:
        operator, operands = part.operator, part.operands
        match operator:
            case "name":
                return name_in_expression(names.get(str(part.value), str(part.value)))
            case "literal":
                return _literal_text(part.value)
            case "IS NULL" | "IN" | "BETWEEN":
                return test(part)
            case "NOT" if operands[0].operator in ("IS NULL", "IN", "BETWEEN"):
                return test(operands[0], "NOT ")
            case "NOT" | "negate":
                return ("NOT " if operator == "NOT" else "-") + operand(operands[0], _TIGHTEST - 1)
            case "CASE":
                pairs = zip(operands[:-1:2], operands[1::2], strict=True)
                otherwise = "" if operands[-1] == NULL else f" ELSE {text(operands[-1])}"
                return f"CASE {' '.join(f'WHEN {text(when)} THEN {text(then)}' for when, then in pairs)}{otherwise} END"
            case "+" | "-" | "*" | "/":
                binding = _BINDING[operator]
                return f"{operand(operands[0], binding - 1)} {operator} {operand(operands[1], binding)}"
            case _ if operator in _BINDING:
                return f" {operator} ".join(operand(one, max(_BINDING[operator], _BINDING["AND"])) for one in operands)
        return f"{operator}({', '.join(map(text, operands))})"

    return text(term)


def _literal_text(value: Value | None) -> str:
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    if value is None or isinstance(value, bool):
        return "NULL" if value is None else str(value).upper()
    return number_text(value)
