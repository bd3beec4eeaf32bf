"""A card's expressions in a language of the C family, which Java and Python each complete.

A number is a double, and a date the double YYYYMMDD; NaN is a missing one. Missing text, or an unknown condition, is
the language's null. What the language has no operator for is a call to a helper, which its template defines.
"""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce

from scorecardc.card import Value, ValueType
from scorecardc.program import Branch, Call, Constant, Derived, Formula, Named, Read
from scorecardc.targets.source import Spelt, infix

_ARITHMETIC = ("+", "-", "*", "/")
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_HELPERS = {
    "=": "equal",
    "<>": "unequal",
    "<": "less",
    "<=": "at_most",
    ">": "more",
    ">=": "at_least",
    "AND": "both",
    "OR": "either",
    "NOT": "opposite",
    "NULLIF": "null_if",
}
# Their helpers take two values, as Janino has no varargs and old Pythons limit a call's arguments.
_OF_ANY_NUMBER = ("LEAST", "GREATEST", "COALESCE", "AND", "OR")
# Compilers recurse along a chain of operators.
_LONGEST_CHAIN = 32
_REMARK_WIDTH = 100


def remark(text: str) -> list[str]:
    """An author's text as lines of ASCII, with nothing that could end a comment that runs to the end of its line."""
    lines = (line.expandtabs().encode("unicode_escape").decode("ascii") for line in text.strip().splitlines())
    wrap = partial(textwrap.wrap, width=_REMARK_WIDTH, break_long_words=False, break_on_hyphens=False)
    return [part for line in lines for part in wrap(line)]


def type_of(formula: Formula) -> ValueType:
    if isinstance(formula, Constant):
        return "text" if isinstance(formula.value, str) else "number"
    return "number" if isinstance(formula, Named) else formula.type


def is_double(formula: Formula) -> bool:
    return type_of(formula) in ("number", "date")


def _is_arithmetic(formula: Formula) -> bool:
    return isinstance(formula, Call) and formula.function in _ARITHMETIC


def _can_repeat(*formulas: Formula) -> bool:
    """Only names and literals are spelt twice, which keeps the code in line with the expression's size."""
    return not any(isinstance(formula, Call) and formula.operands for formula in formulas)


def _members(literals: Sequence[Formula]) -> list[Value]:
    values = (one.value if isinstance(one, Constant) else _is_true(one) for one in literals)
    return list(dict.fromkeys(values))


def _is_true(formula: Formula) -> bool:
    return isinstance(formula, Call) and formula.function == "TRUE"


def _by_halves(parts: Sequence[Spelt], join: Callable[[Spelt, Spelt], Spelt], most: int = 2) -> Spelt:
    if len(parts) <= most:
        return reduce(join, parts)
    half = (len(parts) + 1) // 2
    return join(_by_halves(parts[:half], join, most), _by_halves(parts[half:], join, most))


class FormulaSpeller(ABC):
    """`variables` has the spelling of each name. `helpers` gathers those that have been called."""

    AND: str
    OR: str

    def __init__(self, variables: Mapping[str, str]) -> None:
        self.variables = variables
        self.helpers: set[str] = set()

    def definition(self, derived: Derived) -> str:
        """A CASE with several branches has a line for each."""
        formula = derived.formula
        if isinstance(formula, Call) and formula.function == "CASE" and len(formula.operands) > 3:
            return self._case(formula.operands, "\n").text
        return self.value(formula).text

    def test(self, branch: Branch) -> str:
        """Whether a segment takes the row, or a rule fires."""
        assert branch.condition
        if branch.if_unknown:
            return self.negated(self.holds(branch.condition, False)).text
        return self.holds(branch.condition, True).text

    def value(self, formula: Formula) -> Spelt:
        if isinstance(formula, Constant):
            return Spelt(self.literal(formula.value))
        if isinstance(formula, Read | Derived | Named):
            return Spelt(self.variables[formula.name])
        function, operands = formula.function, formula.operands
        match function:
            case "NULL":
                return Spelt(self.missing(formula.type))
            case "TRUE" | "FALSE":
                return Spelt(self.literal(function == "TRUE"))
            case "+" | "-" | "*" | "/":
                return self.call("finite", self._arithmetic(formula))
            case "negate":
                operand = self.value(operands[0])
                return Spelt(f"-({operand.text})" if operand.text[0] == "-" else f"-{operand.enclosed}")
            case "CASE":
                return self._case(operands, " ")
            case "IS NULL":
                return self.as_value(self.holds(formula, True))
            case "IN":
                return self.call("among", self.value(operands[0]), self.listed(_members(operands[1:])))
        helper, arguments = _HELPERS.get(function, function.lower()), list(map(self.value, operands))
        if function in _OF_ANY_NUMBER:
            return _by_halves(arguments, partial(self.call, helper))
        return self.call(helper, *arguments)

    def holds(self, condition: Formula, truth: bool) -> Spelt:
        """A test of two values, for whether a condition of three is true, or for whether it is false."""
        plain = self._with_operators(condition, truth) if isinstance(condition, Call) else None
        return plain or self.has_truth(self.value(condition), truth)

    def _with_operators(self, condition: Call, truth: bool) -> Spelt | None:
        """As a person would write it, where that is exact. A comparison with NaN is never true."""
        function, operands = condition.function, condition.operands
        match function:
            case "NOT":
                return self.holds(operands[0], not truth)
            case "AND" | "OR":
                word = self.AND if (function == "AND") == truth else self.OR
                return self.joined(word, [self.holds(operand, truth) for operand in operands])
            case "<" | "<=" | ">" | ">=":
                operator = function if truth else _OPPOSITES[function]
                return infix(self.value(operands[0]), operator, self.value(operands[1]))
            case "BETWEEN" if _can_repeat(operands[0]):
                subject, low, high = operands
                edges = (Call(">=", "boolean", (subject, low)), Call("<=", "boolean", (subject, high)))
                return self.holds(Call("AND", "boolean", edges), truth)
            case "IS NULL" if not isinstance(operands[0], Constant):
                return self.is_missing(operands[0], truth)
            case "IS NULL":
                return self.has_truth(Spelt(self.literal(False)), truth)
            case "=" | "<>":
                return self._equality(operands[0], operands[1], (function == "=") == truth)
            case "IN" if _can_repeat(operands[0]):
                return self._membership(operands[0], _members(operands[1:]), truth)
        return None

    def _equality(self, left: Formula, right: Formula, is_equal: bool) -> Spelt | None:
        if is_equal and is_double(left):
            return infix(self.value(left), "==", self.value(right))
        for subject, other in ((left, right), (right, left)):
            if isinstance(other, Constant) and _can_repeat(subject):
                return self._membership(subject, [other.value], is_equal)
        return None

    def _membership(self, subject: Formula, members: Sequence[Value], is_member: bool) -> Spelt | None:
        test = None if isinstance(subject, Constant) else self.is_among(subject, members, is_member)
        if test is None or is_member:
            return test
        return self.joined(self.AND, [self.is_missing(subject, False), test])

    def _arithmetic(self, formula: Formula) -> Spelt:
        """What is not finite stays so through every operation, but for a divisor. So the others need no check."""
        if not (isinstance(formula, Call) and _is_arithmetic(formula)):
            return self.value(formula)
        left, right = formula.operands
        second = self.divisor(right) if formula.function == "/" else self._arithmetic(right)
        return infix(self._arithmetic(left), formula.function, second)

    def _case(self, operands: Sequence[Formula], gap: str) -> Spelt:
        *branches, otherwise = operands
        pairs = zip(branches[::2], branches[1::2], strict=True)
        spelt = [(self.holds(condition, True), self.value(result)) for condition, result in pairs]
        return self.choice(spelt, self.value(otherwise), gap)

    def joined(self, word: str, tests: Sequence[Spelt]) -> Spelt:
        return _by_halves(tests, lambda left, right: infix(left, word, right), _LONGEST_CHAIN)

    def call(self, helper: str, *arguments: Spelt) -> Spelt:
        self.helpers.add(helper)
        return Spelt(f"{self.helper_name(helper)}({', '.join(argument.text for argument in arguments)})")

    def divisor(self, formula: Formula) -> Spelt:
        return self.value(formula)

    def as_value(self, test: Spelt) -> Spelt:
        """A test of two values, where a condition of three is wanted."""
        return test

    @abstractmethod
    def helper_name(self, helper: str) -> str: ...

    @abstractmethod
    def literal(self, value: Value) -> str: ...

    @abstractmethod
    def missing(self, type: ValueType) -> str: ...

    @abstractmethod
    def listed(self, members: Sequence[Value]) -> Spelt: ...

    @abstractmethod
    def choice(self, branches: Sequence[tuple[Spelt, Spelt]], otherwise: Spelt, gap: str) -> Spelt:
        """The result of the first test that passes, with `gap` between the branches."""

    @abstractmethod
    def negated(self, test: Spelt) -> Spelt: ...

    @abstractmethod
    def has_truth(self, condition: Spelt, truth: bool) -> Spelt: ...

    @abstractmethod
    def is_missing(self, formula: Formula, truth: bool) -> Spelt: ...

    @abstractmethod
    def is_among(self, subject: Formula, members: Sequence[Value], truth: bool) -> Spelt | None:
        """A missing value is among none. None leaves it to the helper."""
