"""From an expression's text to its term, with every name and type checked."""

import math
from collections.abc import Mapping, Sequence
from typing import cast

from sqlglot import exp

from scorecardc.card import limits
from scorecardc.card.expression_syntax import FUNCTION_MARK, fault_at, syntax_tree
from scorecardc.card.parts import ValueType
from scorecardc.card.terms import Function, Term
from scorecardc.errors import CardError, suggest

_ARITHMETIC: dict[type, Function] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_COMPARISONS: dict[type, Function] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
}
_CONNECTIVES: dict[type, Function] = {exp.And: "AND", exp.Or: "OR"}
_ARGUMENTS = {"ABS": 1, "FLOOR": 1, "NULLIF": 2, "DAYS": 2, "MONTHS": 2, "YEARS": 2}
_DESCRIBED = {"number": "a number", "text": "text", "boolean": "a condition", "date": "a date"}
_REMEDIES = {
    ("boolean", "number"): "Write CASE WHEN … THEN 1 ELSE 0 END.",
    ("number", "boolean"): "Compare it with something.",
    ("text", "boolean"): "Compare it with something.",
    ("date", "number"): "For the time between two dates, write DAYS, MONTHS or YEARS.",
    ("text", "date"): 'A date comes from an input of the type "date": an expression cannot spell one.',
}

# None stands for a bare NULL, which takes its type from its place.
Typed = Term | None


def parse_expression(text: str, types: Mapping[str, ValueType], wanted: ValueType | None = None) -> Term:
    """`types` has the names that it may use."""
    checker, tree = _TypeChecker(text, types), syntax_tree(text)
    term = checker.of_type(tree, wanted) if wanted else checker.term(tree)
    if term is None:
        raise CardError("it is always NULL, and so has no type. Give it a value.")
    return term


def _null(type: ValueType) -> Term:
    return Term("literal", type)


class _TypeChecker:
    def __init__(self, text: str, types: Mapping[str, ValueType]) -> None:
        self._text, self._types, self._depth = text, types, 0

    def _fault(self, node: exp.Expr, problem: str) -> CardError:
        starts = [part.meta["start"] for part in node.walk() if "start" in part.meta]
        return fault_at(self._text, min(starts, default=0), problem)

    def of_type(self, node: exp.Expr, wanted: ValueType) -> Term:
        return self._as(node, self.term(node), wanted)

    def _as(self, node: exp.Expr, term: Typed, wanted: ValueType) -> Term:
        if term is None:
            return _null(wanted)
        if term.type != wanted:
            subject = repr(term.value) if term.operator == "name" else "this"
            remedy = _REMEDIES.get((term.type, wanted), "Change it, or the type of its input.")
            problem = f"{subject} is {_DESCRIBED[term.type]}, where {_DESCRIBED[wanted]} is needed. {remedy}"
            raise self._fault(node, problem)
        return term

    def _all_of(self, nodes: Sequence[exp.Expr], wanted: ValueType) -> tuple[Term, ...]:
        return tuple(self.of_type(node, wanted) for node in nodes)

    def _alike(self, nodes: Sequence[exp.Expr]) -> tuple[Term, ...] | None:
        """Terms that must share a type, or None if all are a bare NULL."""
        terms = [self.term(node) for node in nodes]
        first = next(filter(None, terms), None)
        if first is None:
            return None
        return tuple(self._as(node, term, first.type) for node, term in zip(nodes, terms, strict=True))

    def term(self, node: exp.Expr) -> Typed:
        if self._depth == limits.MAX_EXPRESSION_DEPTH:
            problem = f"over {limits.MAX_EXPRESSION_DEPTH} operations build on each other. Make a part a derived value."
            raise self._fault(node, problem)
        self._depth += 1
        term = self._term(node.unnest())
        self._depth -= 1
        return term

    def _term(self, node: exp.Expr) -> Typed:
        if type(node) in _ARITHMETIC:
            return Term(_ARITHMETIC[type(node)], "number", self._all_of([node.this, node.expression], "number"))
        if type(node) in _COMPARISONS:
            return self._comparison(_COMPARISONS[type(node)], [node.this, node.expression])
        match node:
            case exp.Null():
                return None
            case exp.Boolean():
                return Term("literal", "boolean", value=node.this)
            case exp.Literal():
                return self._text_literal(node) if node.is_string else self._number(node)
            case exp.Column():
                return self._name(node)
            case exp.Neg():
                operand = self.of_type(node.this, "number")
                if operand.operator == "literal" and isinstance(operand.value, float):
                    return Term("literal", "number", value=0.0 - operand.value)
                return Term("negate", "number", (operand,))
            case exp.And() | exp.Or():
                return Term(
                    _CONNECTIVES[type(node)],
                    "boolean",
                    self._all_of(list(node.flatten()), "boolean"),
                )
            case exp.Not():
                return Term("NOT", "boolean", (self.of_type(node.this, "boolean"),))
            case exp.Is(expression=exp.Null()):
                is_null = Term("IS NULL", "boolean", (self.term(node.this) or _null("number"),))
                return Term("NOT", "boolean", (is_null,)) if node.args.get("negate") else is_null
            case exp.Between():
                return self._comparison("BETWEEN", [node.this, node.args["low"], node.args["high"]])
            case exp.In():
                return self._among(node)
            case exp.Case():
                return self._case(node)
            case exp.Anonymous():
                return self._call(node)
        raise self._fault(node, "this is not a value. A list in brackets can only follow IN.")

    def _number(self, node: exp.Literal) -> Term:
        if not math.isfinite(float(node.this)):
            raise self._fault(node, "this number is too large for a float64. Write a smaller one.")
        return Term("literal", "number", value=float(node.this))

    def _text_literal(self, node: exp.Literal) -> Term:
        trimmed = node.this.strip(" ")
        if trimmed and trimmed != node.this:
            raise self._fault(node, "this text can never match, as inputs lose their outer spaces. Remove the spaces.")
        return Term("literal", "text", value=trimmed or None)

    def _name(self, node: exp.Column) -> Term:
        if node.name in self._types:
            return Term("name", self._types[node.name], value=node.name)
        if node.name == "score":
            remedy = 'For a column of that name, list an input with another "name".'
            raise self._fault(node, f"'score' is no input, and only a rule can use the card's score. {remedy}")
        if self._text[node.this.meta.get("start", 0)] == '"':
            remedy = "Text goes in single quotes."
        else:
            remedy = 'A column must be listed in "inputs", and a derived value must come before its use.'
        nearest = f" {suggest(node.name, self._types)}" if self._types else ""
        raise self._fault(node, f"{node.name!r} is no input or earlier derived value.{nearest} {remedy}")

    def _comparison(self, operator: Function, nodes: Sequence[exp.Expr]) -> Term:
        operands = self._alike(nodes)
        if operands is None:
            return _null("boolean")
        if operator not in ("=", "<>") and operands[0].type not in ("number", "date"):
            problem = f"{operator} orders numbers and dates, and this is {_DESCRIBED[operands[0].type]}. Use = or IN."
            raise self._fault(nodes[0], problem)
        return Term(operator, "boolean", operands)

    def _among(self, node: exp.In) -> Term:
        operands = self._alike([node.this, *node.expressions])
        if operands is None:
            return _null("boolean")
        subject, *members = operands
        for written, member in zip(node.expressions, members, strict=True):
            if member.operator != "literal":
                raise self._fault(written, "IN takes only literals. Compare this one with =, and join them with OR.")
        present = [member for member in members if member.value is not None]
        if not present:
            return _null("boolean")
        among = Term("IN", "boolean", (subject, *present))
        # As in SQL, a NULL in the list makes it unknown where it would be false.
        return among if len(present) == len(members) else Term("OR", "boolean", (among, _null("boolean")))

    def _case(self, node: exp.Case) -> Typed:
        branches = node.args["ifs"]
        conditions = self._all_of([branch.this for branch in branches], "boolean")
        results = self._alike([*(branch.args["true"] for branch in branches), node.args.get("default") or exp.Null()])
        if results is None:
            return None
        pairs = [term for pair in zip(conditions, results, strict=False) for term in pair]
        return Term("CASE", results[0].type, (*pairs, results[-1]))

    def _call(self, node: exp.Anonymous) -> Typed:
        function, arguments = cast(Function, node.name.removeprefix(FUNCTION_MARK)), node.expressions
        if function in _ARGUMENTS and len(arguments) != _ARGUMENTS[function]:
            wanted = "one value" if _ARGUMENTS[function] == 1 else "two values"
            raise self._fault(node, f"{function} takes {wanted}, not {len(arguments)}.")
        if function in ("COALESCE", "NULLIF"):
            operands = self._alike(arguments)
            if operands is None:
                return None
            result = operands[0].type
        else:
            operands = self._all_of(arguments, "date" if function in ("DAYS", "MONTHS", "YEARS") else "number")
            result = "number"
        return Term(function, result, operands) if len(operands) > 1 or function in _ARGUMENTS else operands[0]
