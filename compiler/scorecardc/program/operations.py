"""The operations of a program. A target spells these, and decides nothing.

Any value can be missing. An operation with a missing operand gives a missing result, which is how a rejection
reaches the score and all that follows from it. Points are whole units of 10^-decimals, so that every target adds
integers; a float64 holds every such integer exactly. Operations compare by identity, as one may be used twice.
"""

from __future__ import annotations

import datetime
import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from scorecardc.card import Flag, Output, Rule, Value, ValueType
from scorecardc.card.outputs import Kind
from scorecardc.card.terms import Function

Field = Literal["units", "points", "bin", "woe", "flag", "flagged", "loss", "reason", "reason_text"]
Operator = Literal["+", "-", "*", "/", "//", "**", "least", "greatest"]


@dataclass(frozen=True, eq=False)
class Read:
    """The value of a column, from its raw value. The first step that applies decides.

    1. Null and NaN are missing. Text loses its outer spaces (U+0020); if it is then blank, or is one of
       `missing_texts`, it is missing.
    2. The raw value's *number* is its nearest float64 if it is numeric or plain decimal text. With `percent`, such
       text may be followed by spaces and "%"; for "fraction", its decimal point then moves two places left before it
       is rounded. A number in `missing_numbers` is missing.
    3. A number input gives that number, and a text input that text. A boolean input gives a boolean as it is, or
       else what `meanings` has for the number or, failing that, for the text in lower case. A date input gives the day
       of a date or a timestamp as its clock shows it, or of text whose first ten characters are a real day of the
       years 1 to 9999 as YYYY-MM-DD. A day in `missing_days` is missing.
    4. Anything else is refused: it raises an error or leaves the row with no score.
    """

    name: str
    column: str
    type: ValueType
    missing_texts: tuple[str, ...]
    missing_numbers: tuple[float, ...]
    percent: Literal["number", "fraction"] | None
    meanings: dict[float | str, bool]
    missing_days: tuple[datetime.date, ...] = ()


@dataclass(frozen=True, eq=False)
class Call:
    """A part of one of the card's own expressions, which `docs/expressions.md` defines. Every number is a float64.

    Operands are laid out as in `card.Term`. TRUE, FALSE and NULL have none, and other literals are `Constant`s.
    """

    function: Function | Literal["TRUE", "FALSE", "NULL"]
    type: ValueType
    operands: tuple[Formula, ...] = ()


@dataclass(frozen=True, eq=False)
class Derived:
    """A derived value. `text` is the expression as its author wrote it, to be shown and never run.

    As an output, a date is the text YYYY-MM-DD.
    """

    name: str
    type: ValueType
    formula: Formula
    text: str


@dataclass(frozen=True)
class Line:
    """What a table gives the values of one test. Where they reject the row, `units`, `points` and `woe` are None."""

    bin: int | None
    units: int | None
    points: int | float | None
    woe: float | None
    loss: int  # units under the table's baseline, or 0
    reason: str
    reason_text: str
    flag: Flag | None = None
    rule: Rule | None = None

    @property
    def flagged(self) -> int:
        return 1 if self.flag else 0


@dataclass(frozen=True)
class Listed:
    """Values that take one line."""

    values: tuple[Value, ...]
    line: Line


@dataclass(frozen=True)
class Step:
    """Numbers under `edge` (or equal to it, if `inclusive`) that no earlier step took. The edge is finite."""

    edge: float
    inclusive: bool
    line: Line

    @property
    def operator(self) -> str:
        return "<=" if self.inclusive else "<"


@dataclass(frozen=True, eq=False)
class Classify:
    """A feature's table. A value takes the line of the first that fits of `missing`, `listed`, `steps` and `otherwise`.

    `baseline`, `baseline_points` and `reason` are already worked into the lines, and are here to be shown.
    A table with a `segment`, which is a position among `Program.segments`, gives the other rows no line.
    """

    name: str
    value: Read | Derived
    missing: Line
    listed: tuple[Listed, ...]
    steps: tuple[Step, ...]
    otherwise: Line | None  # None for a boolean that lists both values
    baseline: int
    baseline_points: int | float
    reason: str
    segment: int | None = None

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Each distinct line, in the order of the tests."""
        tested = (test.line for tests in (self.listed, self.steps) for test in tests)
        return tuple(dict.fromkeys(filter(None, (self.missing, *tested, self.otherwise))))

    @property
    def can_reject(self) -> bool:
        return any(line.units is None for line in self.lines)


@dataclass(frozen=True, eq=False)
class Constant:
    """An int is a whole number, and a float a float64. `note` says what it stands for."""

    value: int | float | str
    note: str = ""


@dataclass(frozen=True, eq=False)
class LookUp:
    """One field of the line that the row takes in a table."""

    table: Classify
    field: Field


@dataclass(frozen=True, eq=False)
class Sum:
    """`start`, plus one field of the line that the row takes in each table."""

    start: Constant
    tables: tuple[Classify, ...]
    field: Field


@dataclass(frozen=True, eq=False)
class Arithmetic:
    """`//` divides a whole number by a positive constant, and rounds toward -inf. `/` and `**` give a float64."""

    operator: Operator
    left: Expression
    right: Expression


@dataclass(frozen=True, eq=False)
class Compare:
    """A condition. It is not true if either side is missing."""

    operator: Literal["<", "<=", ">", ">="]
    left: Expression
    right: Expression


@dataclass(frozen=True, eq=False)
class Select:
    """The value of the first branch whose condition is true. It is missing if there is none."""

    branches: tuple[tuple[Compare, Expression], ...]


@dataclass(frozen=True, eq=False)
class Branch:
    """A segment or a rule. It holds where `condition` is true and, with `if_unknown`, where that is unknown too.

    The last segment has no condition, and always holds. `text` is the condition as its author wrote it.
    """

    name: str
    condition: Formula | None
    text: str | None
    if_unknown: bool = False


@dataclass(frozen=True, eq=False)
class First:
    """The position, from 0, of the first branch that holds. It is missing if there is none."""

    branches: tuple[Branch, ...]


@dataclass(frozen=True, eq=False)
class Pick:
    """The option at `position`, which names a `First`, or `otherwise` where that is missing. None is missing."""

    position: Named
    options: tuple[Expression | None, ...]
    otherwise: Expression | None = None


@dataclass(frozen=True, eq=False)
class Named:
    """A value that is worked out once, and shown under its name. `note` is a sentence for its reader."""

    name: str
    kind: Kind
    expression: Expression
    note: str


@dataclass(frozen=True, eq=False)
class TopK:
    """Up to `count` of the lines that the row takes: those with the largest `loss` above 0.

    Of equal losses, the earlier table's comes first. There are none where `requires` is missing.
    """

    count: int
    tables: tuple[Classify, ...]
    requires: Named


@dataclass(frozen=True, eq=False)
class Item:
    """A field of the line at a position, from 0. It is missing if there are fewer."""

    items: TopK
    position: int
    field: Literal["reason", "reason_text"] = "reason"


Expression = Constant | LookUp | Sum | Arithmetic | Select | First | Pick | Named | Item | Derived
# The only `Named` in a formula is the score, in a rule's, where it counts as a float64.
Formula = Constant | Read | Derived | Named | Call


@dataclass(frozen=True, eq=False)
class Program:
    """All that a card can give. `derived` and `values` have each value after those that it uses.

    Every one of `reads` is read in every row, whichever segment it takes.
    """

    name: str
    version: str
    fingerprint: str
    decimals: int  # a unit is 10^-decimals points
    reads: tuple[Read, ...]
    derived: tuple[Derived, ...]
    segments: tuple[Branch, ...]
    rules: tuple[Branch, ...]
    tables: tuple[Classify, ...]
    values: dict[str, Named]
    reasons: TopK | None
    outputs: dict[Output, Expression]

    @property
    def can_reject(self) -> bool:
        return any(table.can_reject for table in self.tables)

    @cached_property
    def groups(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(output.group for output in self.outputs))


def operands(operation: Expression | Compare) -> tuple[Expression | Compare, ...]:
    match operation:
        case Arithmetic() | Compare():
            return operation.left, operation.right
        case Select():
            return tuple(part for branch in operation.branches for part in branch)
        case Pick():
            return tuple(filter(None, (operation.position, *operation.options, operation.otherwise)))
        case First():
            parts = (
                part for branch in operation.branches if branch.condition for part in formula_parts(branch.condition)
            )
            return tuple(dict.fromkeys(part for part in parts if isinstance(part, Named)))
        case Named():
            return (operation.expression,)
        case Item():
            return (operation.items.requires,)
    return ()


def formula_parts(formula: Formula) -> Iterator[Formula]:
    """The formula and all inside it, down to the names."""
    yield formula
    if isinstance(formula, Call):
        for operand in formula.operands:
            yield from formula_parts(operand)


def bounds(expression: Expression) -> tuple[float, float]:
    """No value of a total, or of the score that it is rounded and clamped to, lies outside these."""
    match expression:
        case Constant(value=int() | float() as value):
            return value, value
        case Named():
            return bounds(expression.expression)
        case Pick():
            lows, highs = zip(*map(bounds, filter(None, expression.options)), strict=True)
            return min(lows), max(highs)
        case Sum():
            figures = [[getattr(line, expression.field) or 0 for line in table.lines] for table in expression.tables]
            start = bounds(expression.start)[0]
            return start + sum(map(min, figures)), start + sum(map(max, figures))
        case Arithmetic() if expression.operator in _RISING:
            (low, high), (other_low, other_high) = bounds(expression.left), bounds(expression.right)
            apply = _RISING[expression.operator]
            return apply(low, other_low), apply(high, other_high)
    return -math.inf, math.inf


# Each grows with its left operand. Of the divisions, the right one is a positive constant.
_RISING: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "/": operator.truediv,
    "//": operator.floordiv,
    "least": min,
    "greatest": max,
}
