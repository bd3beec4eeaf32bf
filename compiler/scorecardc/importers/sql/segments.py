"""A score that chooses between sums, as one formula for each choice, and the rounding and limits that they share."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from sqlglot import exp

from scorecardc.card.limits import MAX_SEGMENTS
from scorecardc.importers.sql.choices import (
    CHOICES,
    bare,
    conditions_of,
    gives_constants,
    is_choice,
    own_arms,
    results_of,
    tests_in,
    with_replaced,
)
from scorecardc.importers.sql.evaluation import rounded
from scorecardc.importers.sql.subjects import name_without_points
from scorecardc.importers.sql.syntax import columns_in, refusal
from scorecardc.importers.sql.total import ColumnPoints, Total


class Branch(NamedTuple):
    """The formula of the rows where all the conditions are true, and that no earlier branch took."""

    name: str | None
    conditions: tuple[exp.Expr, ...]
    formula: exp.Expr


def branches_of(formula: exp.Expr) -> list[Branch]:
    found = []
    for branch in _branches(Branch(None, (), formula), set()):
        found.append(branch)
        if len(found) > MAX_SEGMENTS:
            raise refusal(formula, f"chooses between sums in over {MAX_SEGMENTS} ways. Make that one CASE")
    return found


def _branches(branch: Branch, ruled_out: set[exp.Expr]) -> Iterator[Branch]:
    choices = (node for node in branch.formula.dfs(prune=gives_constants) if _chooses_between_sums(node))
    choice = next(choices, None)
    if choice is None:
        yield branch
        return
    arms, last = own_arms(choice)

    def taking(result: exp.Expr, *conditions: exp.Expr) -> Branch:
        name = None if gives_constants(bare(result)) else name_without_points(result)
        names = " ".join(filter(None, (branch.name, name)))
        formula = with_replaced(branch.formula, choice, exp.Paren(this=result.copy()))
        return Branch(names or None, (*branch.conditions, *conditions), formula)

    # Several parts of a sum may each ask the same question.
    for condition, result in arms:
        if condition in branch.conditions:
            yield from _branches(taking(result), ruled_out)
            return
        if condition not in ruled_out:
            yield from _branches(taking(result, condition), ruled_out)
            ruled_out = ruled_out | {condition}
    yield from _branches(taking(last), ruled_out)


def _chooses_between_sums(node: exp.Expr) -> bool:
    if not is_choice(node) or gives_constants(node) or len(columns_in(node)) < 2:
        return False
    results = results_of(node)
    if not all(result.find(*CHOICES) for result in results if columns_in(result)):
        return False
    # One that tests the sum that it gives is a limit.
    tested = {bare(one) for own in conditions_of(node) for values in tests_in(own) for one in values}
    sums = {one for one in tested if one.find(*CHOICES)}
    return not any(part in sums for result in results for part in result.dfs(prune=gives_constants) if sums)


def shared_finish(parts: Sequence[tuple[exp.Expr, Total, Mapping[str, ColumnPoints]]]) -> Total:
    """The rounding and limits of a card with these sums. A sum may lack one that would do nothing to it."""
    totals = [total for _, total, _ in parts]
    rounding = next((total for total in totals if total.decimals is not None), Total())
    low = min((total.low for total in totals if total.low > -math.inf), default=-math.inf)
    high = max((total.high for total in totals if total.high < math.inf), default=math.inf)
    for formula, total, points in parts:
        figures = [own.figures for own in points.values()]
        is_whole = total.decimals is None and all(
            rounded(one, rounding.decimals or 0) == one for own in [[total.base], *figures] for one in own
        )
        ends = [total.base + sum((end(own, default=0) for own in figures), Fraction(0)) for end in (min, max)]
        if not (is_whole or (total.decimals, total.rounds_down) == (rounding.decimals, rounding.rounds_down)) or any(
            min(max(end, low), high) != min(max(end, total.low), total.high) for end in ends
        ):
            raise refusal(
                formula,
                "is not rounded or limited as the other segments are, and a card does so alike for all. "
                "Round and limit outside the CASE that chooses between them",
            )
    return Total(decimals=rounding.decimals, rounds_down=rounding.rounds_down, low=low, high=high)
