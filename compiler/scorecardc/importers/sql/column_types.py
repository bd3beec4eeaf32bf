"""The type of each column, from what the SQL does with it."""

from collections.abc import Collection, Iterator, Sequence

from sqlglot import exp

from scorecardc.card import ValueType
from scorecardc.importers.sql.choices import CHOICES, bare, is_choice, own_arms, results_of, tests_in
from scorecardc.importers.sql.evaluation import is_float_cast
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import ARITHMETIC, columns_in
from scorecardc.importers.sql.time_spans import date_within, time_span

_Group = tuple[list[exp.Expr], ValueType | None]  # values that share a type, and that type if their place tells it
# A flag can be compared with 1, and a date with text.
_BY_WEIGHT: tuple[ValueType, ...] = ("date", "text", "boolean", "number")


def column_types(formulas: Sequence[exp.Expr], habits: Habits, text_columns: Collection[str]) -> dict[str, ValueType]:
    """Without the columns whose type nothing shows."""
    groups = [
        ([source for value in values for source in _sources(value)], type)
        for formula in formulas
        for node in formula.walk()
        for values, type in _groups(node, habits)
    ]
    texts = {name.casefold() for name in text_columns}
    types: dict[str, ValueType] = {
        name: "text" for formula in formulas for name in columns_in(formula) if name.casefold() in texts
    }
    settled = None
    while settled != types:
        settled = dict(types)
        for sources, stated in groups:
            columns = [source.name for source in sources if isinstance(source, exp.Column)]
            found = {stated, *map(_own_type, sources), *map(types.get, columns)}
            if type := next((one for one in _BY_WEIGHT if one in found), None):
                types |= dict.fromkeys(columns, type)
    return types


def _groups(node: exp.Expr, habits: Habits) -> Iterator[_Group]:
    if span := time_span(node, habits):
        yield [span.start, span.end], "date"
    elif date := date_within(node):
        yield [date], "date"
    elif is_float_cast(node):
        yield [node.this], "number"
    elif isinstance(node, ARITHMETIC):
        yield [*node.iter_expressions()], "number"
    elif isinstance(node, exp.Trim):
        yield [node.this], "text"
    elif isinstance(node, exp.Coalesce | exp.Nullif):
        yield list(node.iter_expressions()), None
    elif is_choice(node):
        for condition, _ in own_arms(node)[0]:
            yield from ((values, "boolean" if len(values) == 1 else None) for values in tests_in(condition))
    elif isinstance(node, exp.Predicate) and not node.find_ancestor(*CHOICES):
        yield from ((values, None) for values in tests_in(node))


def _sources(node: exp.Expr) -> list[exp.Expr]:
    """The values that it can pass on as they are."""
    node = bare(node)
    if isinstance(node, CHOICES):
        parts = results_of(node)
    elif isinstance(node, exp.Coalesce | exp.Least | exp.Greatest):
        parts = list(node.iter_expressions())
    elif isinstance(node, exp.Nullif | exp.Trim) or (isinstance(node, exp.Cast) and node.to.is_type("text", "varchar")):
        parts = [node.this]
    else:
        return [node]
    return [source for part in parts for source in _sources(part)]


def _own_type(node: exp.Expr) -> ValueType | None:
    if isinstance(node, exp.Literal):
        return "text" if node.is_string else "number"
    if isinstance(node, exp.Boolean):
        return "boolean"
    return "date" if date_within(node) else "number" if isinstance(node, ARITHMETIC) else None
