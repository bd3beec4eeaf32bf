"""The operations of a program. A target spells these, and decides nothing.

Any value can be missing. An operation with a missing operand gives a missing result, which is how a rejection
reaches the score and all that follows from it. Points are whole units of 10^-decimals, so that every target adds
integers; a float64 holds every such integer exactly. Operations compare by identity, as one may be used twice.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from scorecardc.card import FeatureType, Flag, Output, Rule, Value
from scorecardc.card.outputs import Kind

Field = Literal["units", "points", "bin", "woe", "flag", "flagged", "loss", "reason"]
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
       else what `meanings` has for the number or, failing that, for the text in lower case.
    4. Anything else is refused: it raises an error or leaves the row with no score.
    """

    name: str
    column: str
    type: FeatureType
    missing_texts: tuple[str, ...]
    missing_numbers: tuple[float, ...]
    percent: Literal["number", "fraction"] | None
    meanings: dict[float | str, bool]


@dataclass(frozen=True)
class Line:
    """What a table gives the values of one test. Where they reject the row, `units`, `points` and `woe` are None."""

    bin: int | None
    units: int | None
    points: int | float | None
    woe: float | None
    loss: int  # units under the table's baseline, or 0
    reason: str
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
    """

    name: str
    value: Read
    missing: Line
    listed: tuple[Listed, ...]
    steps: tuple[Step, ...]
    otherwise: Line | None  # None for a boolean that lists both values
    baseline: int
    baseline_points: int | float
    reason: str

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
class Named:
    """A value that is worked out once, and shown under its name. `note` is a sentence for its reader."""

    name: str
    kind: Kind
    expression: Expression
    note: str


@dataclass(frozen=True, eq=False)
class TopK:
    """The `reason` of up to `count` of the lines that the row takes: those with the largest `loss` above 0.

    Of equal losses, the earlier table's comes first. There are none where `requires` is missing.
    """

    count: int
    tables: tuple[Classify, ...]
    requires: Named


@dataclass(frozen=True, eq=False)
class Item:
    """The item at a position, from 0. It is missing if there are fewer."""

    items: TopK
    position: int


Expression = Constant | LookUp | Sum | Arithmetic | Select | Named | Item


@dataclass(frozen=True, eq=False)
class Program:
    """All that a card can give. `values` has each named value after those that it uses."""

    name: str
    version: str
    fingerprint: str
    decimals: int  # a unit is 10^-decimals points
    reads: tuple[Read, ...]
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
        case Named():
            return (operation.expression,)
        case Item():
            return (operation.items.requires,)
    return ()


def bounds(expression: Expression) -> tuple[float, float]:
    """No value of a total, or of the score that it is rounded and clamped to, lies outside these."""
    match expression:
        case Constant(value=int() | float() as value):
            return value, value
        case Named():
            return bounds(expression.expression)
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
