"""Giving each CASE of points one thing to test: a column, a derived value, or the label of the branch that is taken."""

import re
from collections.abc import Iterator

from sqlglot import exp

from scorecardc.card import Term
from scorecardc.importers.derivations import both, distinct, label_of
from scorecardc.importers.sql.choices import (
    arms_of,
    bare,
    conditions_of,
    gives_constants,
    results_of,
    tests_in,
    with_replaced,
)
from scorecardc.importers.sql.syntax import ARITHMETIC, columns_in, line_of
from scorecardc.importers.sql.translation import Translator, name_of
from scorecardc.importers.term_building import case, literal

_POINTS_IN_A_NAME = re.compile(r"(?i)^(?:pts|points|score|woe)_|_(?:pts|points|score|woe)$")


class Subjects:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._derivations = translator, translator.derivations
        self.labels: dict[str, list[str]] = {}  # of each derived value that names a branch

    def settled(self, formula: exp.Expr) -> exp.Expr:
        """A copy in which derived values stand as columns do."""
        holder = exp.Paren(this=formula.copy())
        for choice in [node for node in holder.dfs(prune=gives_constants) if gives_constants(node)]:
            if columns_in(choice) and not self._tests_a_column(choice):
                choice.replace(self._of_a_derived_value(choice) or self._of_labels(choice))
        return holder.this.pop()

    def _tests_a_column(self, choice: exp.Expr) -> bool:
        """Whether it tests just one, which is at most cleaned first."""
        column, *others = columns_in(choice)
        computes = any(columns_in(part) and not _works_on_points(part) for part in choice.find_all(*ARITHMETIC))
        return not others and not computes and self._translator.types.get(column) != "date"

    def _of_a_derived_value(self, choice: exp.Expr) -> exp.Expr | None:
        tests = [
            [one for one in values if columns_in(one)] for own in conditions_of(choice) for values in tests_in(own)
        ]
        values = [value for own in tests for value in own]
        if any(len(own) > 1 for own in tests) or len(set(map(bare, values))) > 1:
            return None
        term = self._translator.term(values[0])
        if term.type == "date":
            return None
        return with_replaced(choice, bare(values[0]), _column(self._derivations.named(term), values[0]))

    def _of_labels(self, choice: exp.Expr) -> exp.Expr:
        labels = distinct(map(label_of, self._paths(choice, literal(True))))
        term = self._labelled(choice, iter(labels))
        subject = self._derivations.named(term, name_without_points(choice))
        self.labels[str(subject.value)] = labels
        results = results_of(choice)
        branches = [
            exp.If(this=exp.Literal.string(label), true=result.copy())
            for label, result in zip(labels, results, strict=True)
        ]
        points = exp.Case(this=_column(subject, choice), ifs=branches, default=results[-1].copy())
        points.meta["line"] = line_of(choice)
        return points

    def _paths(self, node: exp.Expr, outer: Term) -> Iterator[Term]:
        """For each result, the conditions that lead to it."""
        arms, _ = arms_of(node)
        for condition, result in arms:
            yield from self._paths(result, both(outer, self._translator.condition(condition)))
        yield outer

    def _labelled(self, node: exp.Expr, labels: Iterator[str]) -> Term:
        arms, _ = arms_of(node)
        branches = [(self._translator.condition(when), self._labelled(then, labels)) for when, then in arms]
        return case(branches, literal(next(labels)))


def name_without_points(node: exp.Expr) -> str | None:
    """`thin` for `thin_score`."""
    while isinstance(node.parent, exp.Paren):
        node = node.parent
    name = name_of(node)
    return _POINTS_IN_A_NAME.sub("", name) if name and name.casefold() != "score" else None


def _works_on_points(node: exp.Expr) -> bool:
    return not any(isinstance(part, exp.Column) for part in node.dfs(prune=gives_constants))


def _column(name: Term, place: exp.Expr) -> exp.Expr:
    column = exp.column(exp.to_identifier(str(name.value)))
    column.meta["line"] = line_of(place)
    return column
