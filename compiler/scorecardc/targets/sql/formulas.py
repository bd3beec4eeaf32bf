"""The card's own expressions in SQL.

A number is a double, and a missing value is NULL. A date is the integer YYYYMMDD. A boolean is 1 or 0 as a value and a
predicate as a condition, since some engines cannot take one for the other.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlglot import exp

from scorecardc.program import Call, Constant, Derived, Formula, Named, Read
from scorecardc.targets.sql.day_numbers import day_text, days_since_origin, hundredths_of_months
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import double, is_among, listed_literal, literal, typed
from scorecardc.targets.sql.trees import (
    Node,
    bracketed,
    call,
    case,
    chain,
    first_of,
    infix,
    is_null,
    negated,
    nested,
    null,
    number,
    when,
)
from scorecardc.targets.sql.workings import Workings

ARITHMETIC = ("+", "-", "*", "/")
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
_PREDICATES = (*_COMPARISONS, "BETWEEN", "IN", "IS NULL", "AND", "OR", "NOT")
_ALL_WHOLE = 2.0**52  # no larger double has a fraction


@dataclass
class FormulaSpeller:
    """`value_of` spells a name. `owner` is the derived value, segment or rule that the formula belongs to."""

    dialect: Dialect
    value_of: Callable[[Read | Derived | Named], Node]
    workings: Workings
    owner: str

    def stored(self, formula: Formula) -> Node:
        """A value for a column of its own. Text in it compares exactly."""
        value = self._value(formula)
        return self.dialect.exact(value) if _needs_collation(formula) else value

    def condition(self, formula: Formula) -> Node:
        predicate = self._predicate(formula)
        return (
            infix(self._repeatable(self._flag(predicate)), "=", 1)
            if self.workings.is_too_deep(predicate)
            else predicate
        )

    def not_false(self, formula: Formula) -> Node:
        """A predicate that holds where the condition is true or unknown."""
        return infix(call("COALESCE", self._operand(formula), 1), "=", 1)

    def _repeatable(self, value: Node) -> Node:
        return self.workings.repeatable(value, self.owner)

    def _shallow(self, value: Node) -> Node:
        return self._repeatable(value) if self.workings.is_too_deep(value) else value

    def _operand(self, formula: Formula) -> Node:
        value = self._value(formula)
        # It holds its predicate twice.
        is_doubled = not self.dialect.flag and _function(formula) in _PREDICATES
        return self._repeatable(value) if is_doubled else self._shallow(value)

    def _value(self, formula: Formula) -> Node:
        dialect = self.dialect
        if isinstance(formula, Constant):
            return literal(dialect, formula.value) if isinstance(formula.value, str) else double(dialect, formula.value)
        if not isinstance(formula, Call):
            return self.value_of(formula)
        operands = formula.operands
        match formula.function:
            case "NULL":
                return typed(dialect, null(), "integer" if formula.type in ("boolean", "date") else formula.type)
            case "TRUE" | "FALSE":
                return number(int(formula.function == "TRUE"))
            case "+" | "-" | "*" | "/":
                return self._finite(self._arithmetic(formula))
            case "negate":
                return exp.Neg(this=bracketed(self._operand(operands[0])))
            case "ABS":
                return call("ABS", self._operand(operands[0]))
            case "FLOOR":
                return self._floor(self._operand(operands[0]))
            case "LEAST" | "GREATEST":
                return self._extreme(formula)
            case "COALESCE":
                return first_of(nested(list(map(self._operand, operands)), first_of))
            case "NULLIF":
                value, other = self._compared(operands)
                return call("NULLIF", self._repeatable(value), other)
            case "CASE":
                return self._case(formula)
            case "DAYS" | "MONTHS" | "YEARS":
                return self._time_between(formula)
        return self._flag(self._predicate(formula))

    def _flag(self, predicate: Node) -> Node:
        if self.dialect.flag:
            return self.dialect.flag(predicate)
        return case([when(predicate, number(1)), when(negated(predicate), number(0))])

    def _predicate(self, formula: Formula) -> Node:
        if not isinstance(formula, Call) or formula.function not in _PREDICATES:
            return infix(self._operand(formula), "=", 1)
        operands = formula.operands
        match formula.function:
            case "AND" | "OR":
                return chain(formula.function, list(map(self.condition, operands)))
            case "NOT":
                return negated(self.condition(operands[0]))
            case "IS NULL":
                return is_null(self._operand(operands[0]))
            case "IN":
                return self._among(operands[0], operands[1:])
            case "BETWEEN":
                value, low, high = self._compared(operands)
                value = self._repeatable(value)
                return infix(infix(value, ">=", low), "AND", infix(value, "<=", high))
        left, right = self._compared(operands)
        return infix(left, formula.function, right)

    def _compared(self, operands: Sequence[Formula]) -> list[Node]:
        """The first decides the type and the collation, so a literal after it can be plain."""
        first, *others = operands
        value = self._operand(first)
        return [self.dialect.exact(value) if _needs_collation(first) else value, *map(self._beside, others)]

    def _beside(self, formula: Formula) -> Node:
        if isinstance(formula, Constant) and not self.dialect.has_few_passes:
            return listed_literal(self.dialect, formula.value)
        return self._operand(formula)

    def _among(self, subject: Formula, members: Sequence[Formula]) -> Node:
        values = [one.value if isinstance(one, Constant) else float(_function(one) == "TRUE") for one in members]
        (value,) = self._compared([subject])
        return is_among(self.dialect, self._repeatable(value), list(dict.fromkeys(values)))

    def _case(self, formula: Call) -> Node:
        *pairs, otherwise = formula.operands
        tests, results = pairs[::2], pairs[1::2]
        whens = [when(self.condition(test), self._operand(result)) for test, result in zip(tests, results, strict=True)]
        return case(whens, None if _function(otherwise) == "NULL" else self._operand(otherwise))

    def _arithmetic(self, formula: Formula) -> Node:
        """What is not finite stays so through more arithmetic, and is tested for once. Only a divisor would lose it."""
        if not isinstance(formula, Call) or formula.function not in ARITHMETIC:
            return self._operand(formula)
        left, right = formula.operands
        is_plain = isinstance(left, Constant) and not isinstance(right, Constant)
        first = self._beside(left) if is_plain else self._shallow(self._arithmetic(left))
        if formula.function == "/" and not (isinstance(right, Constant) and right.value):
            if self.dialect.zero_divisor_gives_null:
                return infix(first, "/", self._operand(right))
            return infix(first, "/", call("NULLIF", self._repeatable(self._value(right)), self._beside(Constant(0.0))))
        second = self._beside(right) if isinstance(right, Constant) else self._shallow(self._arithmetic(right))
        return infix(first, formula.function, second)

    def _finite(self, value: Node) -> Node:
        if self.dialect.finite:
            return self.dialect.finite(value)
        if not self.dialect.infinity:
            return value
        value = self._repeatable(value)
        # NaN fails this test, whether the engine sorts it above infinity or not at all.
        return case([when(infix(call("ABS", value), "<", literal(self.dialect, math.inf)), value)])

    def _floor(self, value: Node) -> Node:
        dialect = self.dialect
        if not dialect.floors_to_integer:
            return dialect.floor(value)
        value = self._repeatable(value)
        return case([when(infix(call("ABS", value), "<", literal(dialect, _ALL_WHOLE)), dialect.floor(value))], value)

    def _extreme(self, formula: Call) -> Node:
        dialect, values = self.dialect, list(map(self._operand, formula.operands))
        pick = dialect.least if formula.function == "LEAST" else dialect.greatest

        def extreme(some: Sequence[Node]) -> Node:
            return pick(some) if len(some) > 1 else some[0]

        if dialect.extremes_keep_null:
            return extreme(nested(values, extreme))
        values = list(map(self._repeatable, values))
        pairs = zip(values, formula.operands, strict=True)
        present = [negated(is_null(value)) for value, operand in pairs if not isinstance(operand, Constant)]
        found = extreme(nested(values, extreme))
        return case([when(chain("AND", present), found)]) if present else found

    def _time_between(self, formula: Call) -> Node:
        dialect = self.dialect
        start, end = (self._repeatable(self._value(operand)) for operand in formula.operands)
        if formula.function == "DAYS":
            days = (self._repeatable(days_since_origin(dialect, day)) for day in (end, start))
            return typed(dialect, chain("-", list(days)), "float")
        if formula.function == "YEARS":
            return dialect.floor(infix(infix(end, "-", start), "/", double(dialect, 10_000)))
        return dialect.floor(
            self._repeatable(infix(hundredths_of_months(dialect, start, end), "/", double(dialect, 100)))
        )


def as_output(dialect: Dialect, derived: Derived, value: Node) -> Node:
    if derived.type == "date":
        return day_text(dialect, value)
    if derived.type == "boolean":
        return typed(dialect, infix(value, "=", 1) if dialect.flag else value, "boolean")
    return dialect.from_exact(value) if derived.type == "text" else value


def _function(formula: Formula) -> str | None:
    return formula.function if isinstance(formula, Call) else None


def _needs_collation(formula: Formula) -> bool:
    """Whether it is text that has no name. What has one is exact already."""
    if isinstance(formula, Constant):
        return isinstance(formula.value, str)
    return isinstance(formula, Call) and formula.type == "text"
