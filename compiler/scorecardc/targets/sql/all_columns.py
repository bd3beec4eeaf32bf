"""A query that keeps every column of a table whose columns are not known."""

from collections.abc import Sequence

from sqlglot import exp

from scorecardc.card import Output
from scorecardc.errors import ScorecardError, option
from scorecardc.program import Item
from scorecardc.targets.sql.one_output import in_subquery, one_output
from scorecardc.targets.sql.query import Query, QueryStep
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import (
    Node,
    brackets,
    call,
    first_of,
    infix,
    is_null,
    named,
    nested,
    number,
    select,
    subquery,
    word,
)
from scorecardc.targets.sql.uses import has_formulas, within

_CLASH = "If a name here is ambiguous, the table has a column that the query would add. List the columns to keep."


class AllColumnsQuery(Query):
    """The steps' own columns must be left out of the result, which engines do in four ways."""

    def __init__(self, sql: Speller, taken: Sequence[str]) -> None:
        super().__init__(sql, (), [*taken, *sql.sources])
        self.added: list[str] = []
        self._laterals: list[Node] = []
        self.checked = self.fresh("every_column")

    def give(self, outputs: Sequence[Output]) -> None:
        dialect, sources = self.sql.dialect, {source.casefold() for source in self.sql.sources}
        if clash := next((output.name for output in outputs if output.name.casefold() in sources), None):
            raise ScorecardError(
                f"The column {clash!r} would be in the result twice. List the {option('keep')} columns."
            )
        self.added = [output.name for output in outputs]
        if dialect.star_without:
            self._exclude(outputs, dialect.star_without)
        elif dialect.packs_row:
            self._pack(outputs)
        elif dialect.joins_laterally and has_formulas(self.sql.program):
            self._join(outputs)
        else:
            self._inline(outputs)

    def _give_beside_the_table(self, outputs: Sequence[Output]) -> list[Node]:
        """Add the steps, and give their own columns. None has the name of an output, or of a column of the table."""
        self.fresh.taken |= {name.casefold() for name in self.added}
        super().give(outputs)
        own = [column.args["alias"] for step in self.steps[:-1] for column in step.columns]
        self.added += [name.name for name in own]
        return own

    def _join(self, outputs: Sequence[Output]) -> None:
        self._give_beside_the_table(outputs)
        *earlier, last = self.steps
        for step in earlier:
            columns = select(step.columns)
            columns.meta["note"] = step.note
            lateral = exp.Operator(this=None, operator="LATERAL", expression=subquery(columns, step.name))
            self._laterals.append(exp.Join(this=lateral, kind="CROSS"))
        self.steps = [QueryStep(last.name, None, last.columns)]

    def _exclude(self, outputs: Sequence[Output], keyword: str) -> None:
        own = self._give_beside_the_table(outputs)
        *earlier, last = self.steps
        for step in earlier:
            step.carried = None
        last.carried = [exp.Operator(this=exp.Star(), operator=keyword, expression=call("", *own))]

    def _pack(self, outputs: Sequence[Output]) -> None:
        row = self.sql.name(self.fresh("kept_row"))
        self.carried = [row]
        super().give(outputs)
        self.steps[0].carried = [named(word(self.checked), row)]
        self.steps[-1].carried = [exp.Dot(this=brackets(row), expression=exp.Star())]

    def _inline(self, outputs: Sequence[Output]) -> None:
        columns = [named(self._alone(output), self.sql.name(output.name)) for output in outputs]
        self.steps.append(QueryStep(self.fresh("scored"), None, columns))

    def _alone(self, output: Output) -> Node:
        sql, expression = self.sql, self.sql.program.outputs[output]
        remedy = f"List them in {option('keep')}, or add {option('db')} to look them up."
        if not any(isinstance(one, Item) for one in within(expression)):
            return one_output(sql, output, f"It needs the names of the kept columns. {remedy}", [self.checked])
        if not sql.dialect.nests_steps:
            raise ScorecardError(f"For reasons, {sql.dialect.title} needs the names of the kept columns. {remedy}")
        return in_subquery(sql, output, [self.checked])

    def selects(self, source: Node) -> dict[str, Node]:
        """A first step makes a clash of names an error. Engines would rename one column, or read the wrong one."""
        sql, table, names = self.sql, self.fresh("given"), list(map(self.sql.name, self.added))
        no_table = word(sql.dialect.no_table) if sql.dialect.no_table else None
        ours = select([named(number(0), name) for name in names], no_table)
        any_of = nested(names, first_of)
        aliased = exp.Operator(this=source, operator=sql.dialect.table_alias, expression=word(table))
        checked = select(
            [word(f"{table}.*")],
            aliased,
            joins=[exp.Join(this=subquery(ours, self.fresh("added")), kind="CROSS")],
            where=exp.Where(this=infix(is_null(first_of(any_of)), "OR", infix(1, "=", 1))),
        )
        checked.meta["note"] = [_CLASH]
        if sql.dialect.ambiguity_setting:
            checked.set("limit", word(sql.dialect.ambiguity_setting))
        steps = super().selects(word(self.checked))
        steps[self.steps[-1].name].set("joins", self._laterals)
        return {self.checked: checked, **steps}
