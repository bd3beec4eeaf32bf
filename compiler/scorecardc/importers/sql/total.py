"""A score's formula taken apart: a base, terms that each test one column, a rounding and limits."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from sqlglot import exp

from scorecardc.card import FeatureType, Value, ValueType
from scorecardc.errors import ScorecardError
from scorecardc.importers.sql.evaluation import (
    CAST_OF_A_FRACTION,
    Choice,
    Evaluator,
    cast_decimals,
    constant_of,
    is_float_cast,
    require_true_division,
    rounded,
    rounding_decimals,
)
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import columns_in, line_of, refusal
from scorecardc.importers.steps import Axis, NoStepsError, Own, Steps, calculated, figure, settled
from scorecardc.wording import prose

Term = tuple[Fraction, exp.Expr]  # a weight, and what it multiplies
_LIMITERS = (exp.Case, exp.If, exp.Greatest, exp.Least, exp.Coalesce)
_MOST_REMAINDERS = 10_000


@dataclass(frozen=True)
class ColumnPoints:
    """All the terms of one column, added up."""

    axis: Axis
    steps: Steps
    choices: list[Choice]

    @property
    def figures(self) -> list[Fraction]:
        return [figure(outcome) for outcome in self.steps if outcome is not None]


@dataclass(frozen=True)
class Total:
    """The sum is rounded first, and then limited."""

    base: Fraction = Fraction(0)
    terms: dict[str, list[Term]] = field(default_factory=dict)
    decimals: int | None = None
    rounds_down: bool = False
    low: Fraction | float = -math.inf
    high: Fraction | float = math.inf

    @property
    def is_plain(self) -> bool:
        return self.decimals is None and (self.low, self.high) == (-math.inf, math.inf)


class TotalReader:
    def __init__(self, habits: Habits, types: Mapping[str, ValueType]) -> None:
        self.habits, self._types = habits, types

    def total(self, node: exp.Expr) -> Total:
        node = node.unnest() if isinstance(node, exp.Paren) else node
        columns = columns_in(node)
        if not columns:
            return Total(constant_of(node, self.habits))
        if isinstance(node, exp.Add | exp.Sub):
            return self._sum(node)
        if len(columns) == 1:
            return Total(terms={columns[0]: [(Fraction(1), node)]})
        match node:
            case exp.Neg():
                return _scaled(node, self.total(node.this), Fraction(-1))
            case exp.Mul() if not columns_in(node.this):
                return _scaled(node, self.total(node.expression), constant_of(node.this, self.habits))
            case exp.Mul() if not columns_in(node.expression):
                return _scaled(node, self.total(node.this), constant_of(node.expression, self.habits))
            case exp.Div() if not columns_in(node.expression) and (by := constant_of(node.expression, self.habits)):
                require_true_division(node, self.habits)
                return _scaled(node, self.total(node.this), 1 / by)
            case exp.Round():
                return self._rounded(node, self.total(node.this), rounding_decimals(node, self.habits))
            case exp.Floor() if len(list(node.iter_expressions())) == 1:
                return self._rounded(node, self.total(node.this), 0)
            case exp.Cast() if is_float_cast(node):
                return self.total(node.this)
            case exp.Cast() if (decimals := cast_decimals(node)) is not None:
                return self._rounded(node, self.total(node.this), decimals)
            case _ if isinstance(node, _LIMITERS) and (limited := next(_sums_within(node), None)):
                return self._limited(node, limited)
        raise refusal(node, "is not a sum of each column's points. Apply it to the card's score instead")

    def points(self, column: str, terms: list[Term]) -> ColumnPoints:
        choices: list[Choice] = []

        def formula(axis: Axis) -> Steps:
            evaluator, steps = (
                Evaluator(axis, exp.column(exp.to_identifier(column)), self.habits),
                axis.constant(Fraction(0)),
            )
            for weight, node in terms:
                try:
                    weighted = calculated(Fraction.__mul__, evaluator.steps(node), axis.constant(weight))
                except NoStepsError as error:
                    raise refusal(node, str(error)) from None
                steps = calculated(Fraction.__add__, steps, weighted)
            choices[:] = evaluator.choices
            return steps

        def kind_of(constants: list[Value]) -> FeatureType:
            known = self._types.get(column)
            types = set(map(type, constants)) | ({bool} if known == "boolean" else set())
            if (str in types and len(types) > 1) or (bool in types and not set(constants) <= {0, 1}):
                raise ScorecardError(
                    f"line {line_of(terms[0][1])}: {column!r} is compared with values of several types, which "
                    "engines do in different ways. Use one type."
                )
            if str in types or (not types and known == "text"):
                return "text"
            return "boolean" if bool in types else "number"

        return ColumnPoints(*settled(formula, kind_of), choices)

    def all_points(self, total: Total) -> dict[str, ColumnPoints]:
        return {column: self.points(column, terms) for column, terms in total.terms.items()}

    def _sum(self, node: exp.Expr) -> Total:
        parts = [_scaled(part, self.total(part), Fraction(sign)) for sign, part in _addends(node)]
        base = sum((part.base for part in parts), Fraction(0))
        varying = [part for part in parts if part.terms]
        if all(part.is_plain for part in varying):
            terms: dict[str, list[Term]] = {}
            for part in varying:
                for column, own in part.terms.items():
                    terms.setdefault(column, []).extend(own)
            return Total(base, terms)
        shift = base - varying[0].base
        if len(varying) > 1 or (varying[0].decimals is not None and rounded(shift, varying[0].decimals) != shift):
            raise refusal(
                node, "rounds or limits a part of the sum, and a card does so to the whole. Move that outside"
            )
        return replace(varying[0], base=base, low=varying[0].low + shift, high=varying[0].high + shift)

    def _rounded(self, node: exp.Expr, total: Total, decimals: int) -> Total:
        figures = [points.figures for points in self.all_points(total).values()]
        limits = [limit for limit in (total.low, total.high) if isinstance(limit, Fraction)]
        parts = [total.base, *(one for own in figures for one in own)]
        is_rounded = total.decimals is not None and total.decimals <= decimals
        if all(rounded(one, decimals) == one for one in (limits if is_rounded else limits + parts)):
            return total
        if isinstance(node, exp.Cast) and not decimals:
            raise refusal(node, CAST_OF_A_FRACTION)
        if total.decimals is not None or decimals < 0:
            raise refusal(
                node, "rounds twice or to tens, and a card rounds once, to decimals. Apply it to the card's score"
            )
        rounds_down = isinstance(node, exp.Floor)
        if not rounds_down and total.low < 0 and (half := _negative_half(total.base, figures, decimals)) is not None:
            raise refusal(
                node,
                f"rounds a total of {float(half):g} away from zero, and a card rounds halves up. If that is as good, "
                "write FLOOR(total + 0.5); or else leave the rounding out, and apply it to the card's score",
            )

        def edge(limit: Fraction | float) -> Fraction | float:
            if not isinstance(limit, Fraction):
                return limit
            return Fraction(math.floor(limit)) if rounds_down else rounded(limit, decimals)

        return replace(total, decimals=decimals, rounds_down=rounds_down, low=edge(total.low), high=edge(total.high))

    def _limited(self, node: exp.Expr, inner: exp.Expr) -> Total:
        """Any way to write a clamp gives the sum itself over one range, and that range's ends outside it."""
        total = self.total(inner)
        nullable = [column for column, points in self.all_points(total).items() if None in points.steps]
        axis, steps = settled(
            lambda axis: Evaluator(axis, inner, self.habits, bool(nullable)).steps(node), lambda _: "number"
        )
        *outcomes, if_null = axis.by_region(steps)
        if nullable and if_null is not None:
            raise refusal(
                node,
                f"gives a score where the sum is NULL, as it is for some values of {prose(map(repr, nullable))}. "
                "A card cannot. Give each CASE an ELSE",
            )
        low = outcomes[0] if isinstance(outcomes[0], Fraction) else -math.inf
        high = outcomes[-1] if isinstance(outcomes[-1], Fraction) else math.inf
        for at, outcome in enumerate(outcomes):
            span = axis.regions.interval(at, at)
            limit = low if span.high <= float(low) else high if span.low >= float(high) else Own.VALUE
            inside = float(low) <= span.low and span.high <= float(high)
            if not ((outcome is Own.VALUE and inside) or (outcome == limit and limit is not Own.VALUE)):
                raise refusal(node, "changes the total, and is not a plain limit on it. Apply it to the card's score")
        return replace(total, low=min(max(total.low, low), high), high=max(min(total.high, high), low))


def _addends(node: exp.Expr) -> list[tuple[int, exp.Expr]]:
    """With a loop, since a sum of hundreds of terms is a tree as deep."""
    found, left = [], [(1, node)]
    while left:
        sign, part = left.pop()
        if isinstance(part, exp.Paren):
            left.append((sign, part.this))
        elif isinstance(part, exp.Add | exp.Sub):
            left += [(sign if isinstance(part, exp.Add) else -sign, part.expression), (sign, part.this)]
        else:
            found.append((sign, part))
    return found


def _scaled(node: exp.Expr, total: Total, by: Fraction) -> Total:
    if by == 1:
        return total
    if not total.is_plain:
        raise refusal(node, "is scaled or subtracted after it is rounded or limited. Round and limit last")
    terms = {column: [(weight * by, term) for weight, term in own] for column, own in total.terms.items()}
    return Total(total.base * by, terms)


def _sums_within(node: exp.Expr) -> Iterator[exp.Expr]:
    """Those of its possible results that take in several columns."""
    if isinstance(node, exp.Paren):
        results = [node.this]
    elif isinstance(node, exp.Case):
        results = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
    elif isinstance(node, exp.If):
        results = [node.args["true"], node.args.get("false")]
    elif isinstance(node, _LIMITERS):
        results = [node.this, *node.expressions]
    else:
        if len(columns_in(node)) > 1:
            yield node
        return
    for result in filter(None, results):
        yield from _sums_within(result)


def _negative_half(base: Fraction, figures: list[list[Fraction]], decimals: int) -> Fraction | None:
    """A total below zero that lies halfway between two rounded ones, found by the lowest total of each remainder."""
    step = Fraction(10) ** -decimals
    if base + sum(min(own, default=0) for own in figures) >= 0:
        return None
    lowest = {base % step: base}
    for own in figures:
        totals = sorted((total + one for total in lowest.values() for one in own), reverse=True)
        lowest = {total % step: total for total in totals[-_MOST_REMAINDERS:]}
    half = lowest.get(step / 2)
    return half if half is not None and half < 0 else None
