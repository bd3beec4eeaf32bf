"""What a reviewer of hand-written CASEs looks for: gaps, overlaps, dead branches, and what becomes of NULL."""

import math
from collections.abc import Iterator
from fractions import Fraction

from scorecardc.card import number_text
from scorecardc.importers.sql.evaluation import Choice
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import line_of, shown
from scorecardc.importers.sql.total import ColumnPoints
from scorecardc.importers.steps import Axis
from scorecardc.wording import listing


def findings(column: str, points: ColumnPoints, habits: Habits) -> list[str]:
    axis, found = points.axis, []
    for choice in _once_each(points.choices):
        found += [*_dead_branches(axis, choice, habits), *_overlaps(axis, choice), *_left_to_else(axis, choice)]
    if unscored := points.steps.get(None, 0):
        line = min((line_of(choice.node) for choice in points.choices), default=1)
        found.append((line, f"the score is NULL for {_described(axis, unscored)}, as no branch gives points."))
    return [f"Line {line}, {column}: {sentence}" for line, sentence in sorted(dict.fromkeys(found))]


def _once_each(choices: list[Choice]) -> list[Choice]:
    """A named CASE is worked out wherever its name is used, and is reached if any of those is."""
    merged: dict[object, Choice] = {}
    for choice in choices:
        key = (line_of(choice.node), choice.node)
        merged[key] = choice._replace(reached=choice.reached | merged.get(key, choice).reached)
    return [choice for choice in merged.values() if choice.reached]


def _dead_branches(axis: Axis, choice: Choice, habits: Habits) -> Iterator[tuple[int, str]]:
    left = choice.reached
    for condition, holds in choice.branches:
        if not holds & left:
            cause = "what comes before it takes all of its values" if holds else "it is true of no value"
            if not holds and "NULL" in shown(condition):
                blank = ", and '' is NULL in Oracle" if habits.empty_text_is_null else ""
                cause += f" (only IS NULL finds NULL{blank})"
            yield line_of(condition), f"{shown(condition)} is never reached, as {cause}."
        left &= ~holds


def _overlaps(axis: Axis, choice: Choice) -> Iterator[tuple[int, str]]:
    left = choice.reached
    earlier: list[tuple[int, int]] = []
    for condition, holds in choice.branches:
        for line, taken in earlier if holds & left else ():
            if shared := _claimed_twice(axis, taken & axis.regions.all, holds):
                yield (
                    line_of(condition),
                    f"{shown(condition)} overlaps the branch on line {line}, which takes {_described(axis, shared)}.",
                )
        earlier.append((line_of(condition), holds & left))
        left &= ~holds


def _claimed_twice(axis: Axis, taken: int, holds: int) -> int:
    """A range that a later test wholly covers, as in x < 25 and then x < 35, or a code inside it, is no slip."""
    regions = axis.regions
    if not taken & holds:
        return 0
    if not regions.ordered:
        takes_the_rest = holds >> (regions.count - 1) & 1
        return 0 if takes_the_rest else taken & holds
    same = set(regions.runs(holds & regions.all))
    return sum(run & holds for run in regions.runs(taken) if run & ~holds or run in same)


def _left_to_else(axis: Axis, choice: Choice) -> Iterator[tuple[int, str]]:
    regions, line = axis.regions, line_of(choice.node)
    matched = 0
    for branch in choice.branches:
        matched |= branch.holds
    left = choice.reached & ~matched
    if None in choice.otherwise and len(choice.otherwise) == 1:
        fate = "which no branch takes"
    else:
        [outcome, *others] = choice.otherwise
        figure = f" ({number_text(float(outcome))})" if isinstance(outcome, Fraction) and not others else ""
        fate = f"which the ELSE{figure} takes"
        if left & axis.null and left & regions.all and figure:
            yield (
                line,
                f"NULL has no branch, and falls to the ELSE{figure} with {_described(axis, left & regions.all)}.",
            )
    if not regions.ordered or all(span.low == span.high for span in regions.intervals(matched & regions.all)):
        return
    inner = [run for run in regions.runs(left & regions.all) if run >> 1 & matched and run << 1 & matched & regions.all]
    fractions = sum(run for run in inner if not _holds_whole_number(axis, run))
    if others_left := sum(inner) & ~fractions:
        yield line, f"the branches leave a gap, {_described(axis, others_left)}, {fate}."
    if fractions:
        yield (
            line,
            f"the branches leave gaps only between whole numbers, {_described(axis, fractions)}, {fate}. "
            "That matters if the column can hold a fraction.",
        )


def _holds_whole_number(axis: Axis, run: int) -> bool:
    [span] = axis.regions.intervals(run)
    return any(whole in span for whole in (math.ceil(span.low), math.floor(span.low) + 1))


def _described(axis: Axis, mask: int) -> str:
    regions, own = axis.regions, mask & axis.regions.all
    if regions.ordered:
        parts = [number_text(span.low) if span.low == span.high else str(span) for span in regions.intervals(own)]
    else:
        names = [*map(repr, regions.constants), "all other text"]
        parts = [names[at] for at in regions.within(own)]
    return listing(parts + (["NULL"] if mask & axis.null else []))
