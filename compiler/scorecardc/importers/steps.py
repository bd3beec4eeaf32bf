"""Formulas of one column, worked out for all of its values at once, with a missing value among them.

A formula that only compares the column with constants is a step function. SQL and PMML are both read this way.
"""

import operator
from collections.abc import Callable, Iterable
from enum import Enum
from fractions import Fraction
from typing import Any

from scorecardc.card import FeatureType, Value
from scorecardc.importers.regions import RegionBins, Regions, Taken


class Own(Enum):
    """The column's own value, whatever that is."""

    VALUE = "value"


Outcome = Fraction | str | bool | Own | None
# Each outcome, with the set of regions that give it. Between them they hold every region once.
Steps = dict[Outcome, int]

# Each comparison under the name that `Regions` knows, as a function, and as it reads from right to left.
COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "equal": (operator.eq, "equal"),
    "notEqual": (operator.ne, "notEqual"),
    "lessThan": (operator.lt, "greaterThan"),
    "lessOrEqual": (operator.le, "greaterOrEqual"),
    "greaterThan": (operator.gt, "lessThan"),
    "greaterOrEqual": (operator.ge, "lessOrEqual"),
}


class NoStepsError(Exception):
    """Why a formula is no step function. Whoever reads the formula says where."""


class Axis:
    """A column's regions, and one more for a missing value."""

    def __init__(self, kind: FeatureType, constants: Iterable[Value]) -> None:
        self.kind = kind
        self.regions = Regions(kind, constants)
        self.null = 1 << self.regions.count
        self.all = self.regions.all | self.null
        self.named: dict[Value, None] = {}  # what the column has been compared with
        self.branches: list[int] = []  # the regions that took each branch

    def own(self) -> Steps:
        return {Own.VALUE: self.regions.all, None: self.null}

    def constant(self, outcome: Outcome) -> Steps:
        return {outcome: self.all}

    def truth(self, true: int, unknown: int = 0) -> Steps:
        return joined([(True, true), (None, unknown & ~true), (False, self.all & ~true & ~unknown)])

    def compared(self, comparison: str, left: Steps, right: Steps) -> Steps:
        true = 0
        for first, first_regions in left.items():
            for second, second_regions in right.items():
                if first is not None and second is not None and first_regions & second_regions:
                    true |= first_regions & second_regions & self._where(comparison, first, second)
        return self.truth(true, left.get(None, 0) | right.get(None, 0))

    def _where(self, comparison: str, first: Outcome, second: Outcome) -> int:
        function, mirrored = COMPARISONS[comparison]
        if comparison not in ("equal", "notEqual") and (isinstance(first, str) or isinstance(second, str)):
            raise NoStepsError("puts text or a date in order, and a card can only list text. Compare numbers")
        if first is Own.VALUE and second is Own.VALUE:
            raise NoStepsError("compares a column with itself. Compare it with constants")
        if second is Own.VALUE:
            return self._where(mirrored, second, first)
        if first is Own.VALUE:
            value = second if isinstance(second, str | bool) else float(second or 0)
            if comparison not in ("equal", "notEqual") and self.kind == "boolean":
                raise NoStepsError("puts true and false in order. Test for each")
            self.named[value] = None
            return self.regions.compared(comparison, value)
        if isinstance(first, str) != isinstance(second, str):
            raise NoStepsError("compares text with a number, which engines do in different ways. Use one type")
        return self.all if function(first, second) else 0

    def among(self, value: Steps, members: Iterable[Steps]) -> Steps:
        true = unknown = 0
        for member in members:
            equal = self.compared("equal", value, member)
            true, unknown = true | equal.get(True, 0), unknown | equal.get(None, 0)
        return self.truth(true, unknown)

    def first_of(self, branches: Iterable[tuple[int, Steps]], otherwise: Steps) -> Steps:
        """Each region's outcome in the first branch that holds it."""
        left, parts = self.all, []
        for regions, steps in [*branches, (self.all, otherwise)]:
            parts += [(outcome, own & regions & left) for outcome, own in steps.items()]
            self.branches.append(regions & left)
            left &= ~regions
        return joined(parts)

    def by_region(self, steps: Steps) -> list[Outcome]:
        """The last is that of a missing value."""
        outcomes = {at: outcome for outcome, regions in steps.items() for at in self.regions.within(regions)}
        return [outcomes[at] for at in range(len(outcomes))]


def joined(parts: Iterable[tuple[Outcome, int]]) -> Steps:
    steps: Steps = {}
    for outcome, regions in parts:
        if regions:
            steps[outcome] = steps.get(outcome, 0) | regions
    return steps


def replaced(steps: Steps, regions: int, by: Steps) -> Steps:
    kept = [(outcome, own & ~regions) for outcome, own in steps.items()]
    return joined([*kept, *((outcome, own & regions) for outcome, own in by.items())])


def combined(function: Callable[[Outcome, Outcome], Outcome], left: Steps, right: Steps) -> Steps:
    return joined(
        (function(first, second), first_regions & second_regions)
        for first, first_regions in left.items()
        for second, second_regions in right.items()
        if first_regions & second_regions
    )


def calculated(function: Callable[[Fraction, Fraction], Fraction | float], left: Steps, right: Steps) -> Steps:
    """A missing operand gives a missing result."""

    def result(first: Outcome, second: Outcome) -> Outcome:
        if first is None or second is None:
            return None
        try:
            return Fraction(function(figure(first), figure(second)))
        except (ArithmeticError, ValueError):
            raise NoStepsError("has no finite result. Correct it") from None

    return combined(result, left, right)


def figure(outcome: Outcome) -> Fraction:
    if outcome is Own.VALUE:
        raise NoStepsError("uses a column's value as a number, and a card's bins have fixed points. Put it in bands")
    if not isinstance(outcome, Fraction):
        raise NoStepsError(f"gives {outcome!r} where a number is needed. Give points")
    return outcome


def negated(truth: Steps) -> Steps:
    return {None if outcome is None else not outcome: regions for outcome, regions in truth.items()}


def settled(
    formula: Callable[[Axis], Steps], kind_of: Callable[[list[Value]], FeatureType], constants: Iterable[Value] = ()
) -> tuple[Axis, Steps]:
    """The formula on an axis that is cut at every constant that the column meets, which only working it out shows."""
    known = dict.fromkeys(constants)
    while True:
        axis = Axis(kind_of(list(known)), known)
        steps = formula(axis)
        if axis.named.keys() <= known.keys():
            return axis, steps
        known |= axis.named


def bins_of_steps(axis: Axis, steps: Steps) -> tuple[list[Taken], RegionBins]:
    """What each region takes, and then a missing value. Branches that give the same points stay bins of their own."""
    outcomes = axis.by_region(steps)
    branches: list[list[int]] = [[] for _ in outcomes]
    for branch, regions in enumerate(axis.branches):
        for at in axis.regions.within(regions):
            branches[at].append(branch)
    figures = [figure(outcome) for outcome in steps if outcome is not None]
    positions: dict[Outcome, int] = {points: at for at, points in enumerate(figures)}
    taken = [None if one is None else (positions[one], *own) for one, own in zip(outcomes, branches, strict=True)]
    return taken, RegionBins(lambda own: {"points": float(figures[own[0]])})
