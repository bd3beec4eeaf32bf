"""What an expression gives for each value of the one thing that it tests, with SQL's three-valued logic."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from sqlglot import exp

from scorecardc.card.numbers import is_plain_decimal
from scorecardc.importers.sql.choices import CHOICES, arms_of, array_members
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import columns_in, refusal
from scorecardc.importers.steps import Axis, NoStepsError, Own, Steps, calculated, figure, negated, replaced

_COMPARISONS: dict[type, str] = {
    exp.EQ: "equal",
    exp.NEQ: "notEqual",
    exp.LT: "lessThan",
    exp.LTE: "lessOrEqual",
    exp.GT: "greaterThan",
    exp.GTE: "greaterOrEqual",
}
_ARITHMETIC = {exp.Add: operator.add, exp.Sub: operator.sub, exp.Mul: operator.mul, exp.Div: operator.truediv}
_FUNCTIONS: dict[type, Callable[[Fraction], Any]] = {
    exp.Neg: operator.neg,
    exp.Abs: abs,
    exp.Floor: math.floor,
    exp.Ceil: math.ceil,
    exp.Ln: math.log,
    exp.Exp: math.exp,
}
_FLOATS = (exp.DataType.Type.DOUBLE, exp.DataType.Type.FLOAT)
_MOST_DECIMALS = 30
CAST_OF_A_FRACTION = "drops a fraction, which some engines round and others cut off. Write ROUND or FLOOR inside it"
IGNORES_CASE = (
    "ignores case, and a card matches text exactly. Test the column itself, and list each spelling that the data holds"
)
NOT_UNDERSTOOD = "is not understood. Write it with CASE, or work it out before scoring"


class Branch(NamedTuple):
    """A WHEN and its THEN."""

    condition: exp.Expr
    holds: int  # the regions where the condition is true


class Choice(NamedTuple):
    """A CASE or the like, as it was worked out."""

    node: exp.Expr
    reached: int
    branches: list[Branch]
    otherwise: Steps


class Evaluator:
    """`subject` is what the axis stands for: a column, or a sum that is being limited."""

    def __init__(self, axis: Axis, subject: exp.Expr | None, habits: Habits, nullable: bool = True) -> None:
        self.axis, self.subject, self.habits = axis, subject, habits
        self.choices: list[Choice] = []
        self._reached = axis.all if nullable else axis.regions.all

    def steps(self, node: exp.Expr) -> Steps:
        if type(node) is type(self.subject) and node == self.subject:
            return self.axis.own()
        try:
            return self._value(node)
        except NoStepsError as error:
            raise refusal(node, str(error)) from None

    def _value(self, node: exp.Expr) -> Steps:
        axis = self.axis
        match node:
            case exp.Paren():
                return self.steps(node.this)
            case exp.Null():
                return axis.constant(None)
            case exp.Boolean():
                return axis.constant(node.this)
            case exp.Literal():
                return axis.constant(node.name if node.is_string else _number(node.name))
            case _ if isinstance(node, CHOICES):
                return self._choice(node)
            case exp.Coalesce():
                values = [self.steps(part) for part in (node.this, *node.expressions)]
                return reduce(lambda first, then: replaced(first, first.get(None, 0), then), values)
            case exp.Nullif():
                value = self.steps(node.this)
                equal = axis.compared("equal", value, self.steps(node.expression))
                return replaced(value, equal.get(True, 0), axis.constant(None))
            case exp.Greatest() | exp.Least():
                values = [self.steps(part) for part in (node.this, *node.expressions)]
                return reduce(lambda first, second: self._extreme(node, first, second), values)
            case exp.Trim() if not node.expression:
                return self._trimmed(node)
            case exp.Cast():
                return self._cast(node)
            case exp.Round():
                decimals = rounding_decimals(node, self.habits)
                return self._mapped(lambda value: rounded(value, decimals), node.this)
            case exp.Add() | exp.Sub() | exp.Mul() | exp.Div():
                if isinstance(node, exp.Div):
                    require_true_division(node, self.habits)
                return calculated(_ARITHMETIC[type(node)], self.steps(node.this), self.steps(node.expression))
            case exp.Pow():
                return calculated(math.pow, self.steps(node.this), self.steps(node.expression))
            case exp.Log() if node.expression:
                return calculated(lambda base, of: math.log(of, base), *map(self.steps, (node.this, node.expression)))
            case _ if type(node) in _FUNCTIONS and len(list(node.iter_expressions())) == 1:
                return self._mapped(_FUNCTIONS[type(node)], node.this)
        return self._condition(node)

    def _condition(self, node: exp.Expr) -> Steps:
        axis = self.axis
        match node:
            case exp.Not():
                return negated(self._truth(node.this))
            case exp.And() | exp.Or():
                deciding = isinstance(node, exp.Or)
                parts = [self._truth(part) for part in node.flatten()]
                decided, unknown = (
                    reduce(operator.or_, (one.get(key, 0) for one in parts)) for key in (deciding, None)
                )
                return axis.truth(decided, unknown) if deciding else negated(axis.truth(decided, unknown))
            case exp.EQ() if members := array_members(node.expression):
                return axis.among(self.steps(node.this), map(self.steps, members))
            case _ if type(node) in _COMPARISONS:
                return axis.compared(_COMPARISONS[type(node)], self.steps(node.this), self.steps(node.expression))
            case exp.NullSafeEQ() | exp.NullSafeNEQ():
                same = self._same(self.steps(node.this), self.steps(node.expression))
                return same if isinstance(node, exp.NullSafeEQ) else negated(same)
            case exp.Is():
                same = self._same(self.steps(node.this), self.steps(node.expression))
                return negated(same) if node.args.get("negate") else same
            case exp.In() if node.expressions:
                return axis.among(self.steps(node.this), map(self.steps, node.expressions))
            case exp.Between() if not node.args.get("symmetric"):
                value = self.steps(node.this)
                below = axis.compared("lessThan", value, self.steps(node.args["low"]))
                above = axis.compared("greaterThan", value, self.steps(node.args["high"]))
                outside = below.get(True, 0) | above.get(True, 0)
                return negated(axis.truth(outside, below.get(None, 0) | above.get(None, 0)))
            case exp.Column():
                raise NoStepsError("bears on how the total is limited, and a card has the same limits for every row")
            case exp.Upper() | exp.Lower():
                raise NoStepsError(IGNORES_CASE)
        raise NoStepsError(NOT_UNDERSTOOD + self.habits.hint)

    def _truth(self, node: exp.Expr) -> Steps:
        steps = self.steps(node)
        if all(outcome is None or isinstance(outcome, bool) for outcome in steps):
            return steps
        if any(isinstance(outcome, str) for outcome in steps):
            raise refusal(node, "is text, where a condition is needed. Compare it with something")
        return self.axis.compared("notEqual", steps, self.axis.constant(False))

    def _same(self, left: Steps, right: Steps) -> Steps:
        """Equality, in which NULL is a value like any other."""
        equal = self.axis.compared("equal", left, right)
        return self.axis.truth(equal.get(True, 0) | left.get(None, 0) & right.get(None, 0))

    def _choice(self, node: exp.Expr) -> Steps:
        reached = self._reached
        arms, last = arms_of(node)
        branches, results = [], []
        for condition, result in arms:
            holds = self._truth(condition).get(True, 0)
            left, self._reached = self._reached & ~holds, self._reached & holds
            branches.append(Branch(condition, holds))
            results.append((holds, self.steps(result)))
            self._reached = left
        otherwise = self.steps(last)
        self._reached = reached
        self.choices.append(Choice(node, reached, branches, otherwise))
        return self.axis.first_of(results, otherwise)

    def _extreme(self, node: exp.Expr, first: Steps, second: Steps) -> Steps:
        wins = self.axis.compared("greaterThan" if isinstance(node, exp.Greatest) else "lessThan", second, first)
        best = replaced(first, wins.get(True, 0), second)
        if self.habits.extremes_skip_null is None and wins.get(None, 0) & self._reached:
            raise NoStepsError(f"can meet NULL, which only some engines skip. Give NULL points{self.habits.hint}")
        if self.habits.extremes_skip_null:
            return replaced(best, first.get(None, 0), second)
        return replaced(best, second.get(None, 0), second)

    def _mapped(self, function: Callable[[Fraction], Any], node: exp.Expr) -> Steps:
        return calculated(lambda value, _: function(value), self.steps(node), self.axis.constant(Fraction(0)))

    def _trimmed(self, node: exp.Trim) -> Steps:
        """A card trims its inputs too."""
        steps = self.steps(node.this)
        if any(isinstance(outcome, str) and outcome.strip(" ") not in (outcome, "") for outcome in steps):
            raise NoStepsError("trims a constant. Write the constant without its spaces")
        return steps

    def _cast(self, node: exp.Cast) -> Steps:
        steps = self.steps(node.this)
        if node.to.is_type(*_FLOATS) and not any(isinstance(outcome, str) for outcome in steps):
            return steps
        is_any_text = node.to.is_type("text", "varchar") and not node.to.expressions
        if is_any_text and not any(isinstance(outcome, Fraction | bool) for outcome in steps):
            return steps
        decimals = cast_decimals(node)
        if decimals is None or Own.VALUE in steps:
            raise NoStepsError("may change the value. Remove the cast, or apply it before scoring")
        if decimals == 0 and any(figure(outcome).denominator > 1 for outcome in steps if outcome is not None):
            raise NoStepsError(CAST_OF_A_FRACTION)
        return self._mapped(lambda value: rounded(value, decimals), node.this)


def _number(text: str) -> Fraction:
    if not is_plain_decimal(text) or not math.isfinite(float(text)):
        raise NoStepsError("is not a finite decimal number. Correct it")
    return Fraction(text) if float(text) else Fraction(0)


def constant_of(node: exp.Expr, habits: Habits) -> Fraction:
    """The number that an expression with no column gives."""
    try:
        [outcome] = Evaluator(Axis("number", ()), None, habits).steps(node)
        return figure(outcome)
    except NoStepsError as error:
        raise refusal(node, str(error)) from None


def rounded(value: Fraction, decimals: int) -> Fraction:
    """As SQL rounds: halves away from zero."""
    step = Fraction(10) ** -decimals
    size = math.floor(abs(value) / step + Fraction(1, 2)) * step
    return size if value >= 0 else -size


def rounding_decimals(node: exp.Round, habits: Habits) -> int:
    given = node.args.get("decimals") or exp.Literal.number(0)
    if node.args.get("truncate") or columns_in(given) or abs(decimals := constant_of(given, habits)) > _MOST_DECIMALS:
        raise refusal(node, "is not a plain rounding. Give ROUND a value and a number of decimals")
    return int(decimals)


def cast_decimals(node: exp.Cast) -> int | None:
    """How many decimals an exact numeric type keeps, and None for any other type."""
    if node.to.is_type(*exp.DataType.INTEGER_TYPES):
        return 0
    if not node.to.is_type("decimal"):
        return None
    return min(int(node.to.expressions[1].name), _MOST_DECIMALS) if len(node.to.expressions) > 1 else 0


def is_float_cast(node: exp.Expr) -> bool:
    return isinstance(node, exp.Cast) and node.to.is_type(*_FLOATS)


def require_true_division(node: exp.Div, habits: Habits) -> None:
    if habits.divides_whole_numbers is not False and not has_fraction(node):
        raise refusal(
            node,
            f"divides whole numbers, and {habits.dialect or 'many an engine'} drops the remainder. To keep it, write "
            f"the divisor like 2.0, and to drop it from a positive score, put FLOOR round that{habits.hint}",
        )


def has_fraction(node: exp.Expr | None) -> bool:
    """Whether its type is surely not an integer."""
    match node:
        case exp.Literal():
            return not node.name.isdigit()
        case exp.Cast():
            return is_float_cast(node) or node.to.is_type("decimal")
        case exp.Add() | exp.Sub() | exp.Mul() | exp.Div():
            return has_fraction(node.expression) or has_fraction(node.this)
        case exp.Paren() | exp.Neg() | exp.Abs() | exp.Nullif() | exp.Coalesce():
            return "is_decimal" in node.meta or has_fraction(node.this)
        case exp.Case():
            results = [branch.args["true"] for branch in node.args["ifs"]]
            return all(map(has_fraction, filter(None, [*results, node.args.get("default")])))
    return isinstance(node, exp.Ln | exp.Log | exp.Exp)
