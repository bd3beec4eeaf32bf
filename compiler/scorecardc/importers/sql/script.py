"""A script as a chain of plain SELECTs: one for each view, CTE, subquery, INSERT and UPDATE, in order."""

import re
from typing import NamedTuple

from sqlglot import exp

from scorecardc.errors import ScorecardError
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import columns_in, line_of, refusal

Names = dict[tuple[str, ...], str]  # the link that each table's name stands for
_IDLE = (exp.Drop, exp.Use, exp.Grant, exp.Comment, exp.Transaction, exp.Commit, exp.TruncateTable)
# Statements that sqlglot leaves as text. One that goes on to another line may have swallowed the next.
_IDLE_COMMAND = re.compile(r"(?i)(?:set +(?:nocount|ansi_nulls|quoted_identifier) +on|print +'[^']*')")
_NOT_READ = "is not a statement that can be imported. Keep just the SELECT, view, INSERT or UPDATE that gives the score"


class Link(NamedTuple):
    """Its sources are tables: those of the database, and earlier links by their names."""

    select: exp.Select
    sees_own_aliases: bool = True


class Script:
    def __init__(self, statements: list[exp.Expr], habits: Habits) -> None:
        self.links: dict[str, Link] = {}
        self._habits = habits
        self._names: Names = {}
        self._variables: dict[str, exp.Expr] = {}
        self._updates_filter = _updates_choose_rows(statements)
        for statement in statements:
            self._read(statement)
        if not self.links:
            raise ScorecardError(
                "it holds no SELECT, view, INSERT, UPDATE or expression. Check that it is a scorecard."
            )

    @property
    def results(self) -> list[str]:
        """The links that no other reads."""
        read = {table.name for link in self.links.values() for table in sources_of(link.select)}
        return [name for name in self.links if name not in read]

    def _read(self, statement: exp.Expr) -> None:
        if isinstance(statement, exp.Declare | exp.Set):
            self._assign(statement)
            return
        self._fill_in_variables(statement)
        if isinstance(statement, exp.Query):
            into = statement.args.get("into")
            link = self._lift(statement, self._names)
            if into:
                self._names[_key(into.this)] = link
        elif _is_stored_query(statement):
            self._store(statement, statement.expression)
        elif isinstance(statement, exp.Alter) and isinstance(query := statement.actions[0], exp.Query):
            self._store(statement, query)
        elif isinstance(statement, exp.Update):
            self._update(statement)
        elif isinstance(statement, exp.Condition | exp.Alias):
            self._lift(exp.Select(expressions=[statement]), {})
        elif not _is_idle(statement):
            raise refusal(statement, _NOT_READ)

    def _assign(self, statement: exp.Declare | exp.Set) -> None:
        for item in statement.expressions:
            if isinstance(item, exp.DeclareItem):
                targets = item.this if isinstance(item.this, list) else [item.this]
                kind, value = item.args.get("kind"), item.args.get("default") or exp.Null()
                if not isinstance(kind, exp.DataType):
                    raise refusal(statement, _NOT_READ)
                value = exp.Cast(this=value, to=kind)
            elif isinstance(item.this, exp.EQ) and isinstance(item.this.this, exp.Parameter):
                targets, value = [item.this.this], item.this.expression
                if isinstance(declared := self._variables.get(targets[0].name.casefold()), exp.Cast):
                    value = exp.Cast(this=value, to=declared.to.copy())
            elif _IDLE_COMMAND.fullmatch(statement.sql(self._habits.dialect, comments=False).replace(" = ", " ")):
                continue
            else:
                raise refusal(statement, "may change how the engine compares values. Remove it if it does not")
            holder = exp.Paren(this=value)
            self._fill_in_variables(holder)
            self._variables |= {target.name.casefold(): holder.this for target in targets}

    def _fill_in_variables(self, statement: exp.Expr) -> None:
        for parameter in list(statement.find_all(exp.Parameter)):
            if value := self._variables.get(parameter.name.casefold()):
                parameter.replace(exp.Paren(this=value.copy()))

    def _store(self, statement: exp.Expr, query: exp.Expr) -> None:
        target, columns = statement.this, []
        if isinstance(target, exp.Schema):
            target, columns = target.this, [column.name for column in target.expressions]
        if not isinstance(target, exp.Table):
            raise refusal(statement, _NOT_READ)
        if isinstance(statement, exp.Insert) and _key(target) in self._names:
            raise refusal(statement, "adds rows that are scored in another way. Import each INSERT on its own")
        link = self._lift(query, self._with_ctes(statement, self._names), columns)
        self._names[_key(target)] = link

    def _update(self, statement: exp.Update) -> None:
        names = self._with_ctes(statement, self._names)
        target, source = statement.this, statement.args.get("from_")
        if source and not source.this.args.get("joins") and target.name == source.this.alias_or_name:
            target = source.this
        elif source or target.args.get("joins"):
            raise refusal(statement, "updates one table from another. Write it as a SELECT")
        where = None if self._updates_filter else statement.args.get("where")
        assigned = []
        for assignment in statement.expressions:
            if not isinstance(assignment, exp.EQ) or not isinstance(assignment.this, exp.Column):
                raise refusal(assignment, "does not set one column. Write it as column = expression")
            value = _only_where(where.this, assignment) if where else assignment.expression
            assigned.append(exp.alias_(value, assignment.this.this))
        # In MySQL an assignment sees those before it. Elsewhere all see the row as it was.
        in_turn = [[one] for one in assigned] if self._habits.dialect == "mysql" else [assigned]
        if (
            where
            and len(in_turn) > 1
            and {one.alias for one in assigned} & {c.name for c in where.find_all(exp.Column)}
        ):
            raise refusal(statement, "sets a column that its own WHERE tests. Write it as a SELECT")
        for together in in_turn:
            select = exp.Select(expressions=[*together, exp.Star()], from_=exp.From(this=target.copy()))
            if self._updates_filter:
                select.set("where", statement.args.get("where"))
            link = self._lift(select, names)
            self.links[link] = Link(select, sees_own_aliases=False)
            self._names[_key(target)] = link
            names = names | {_key(target): link}

    def _with_ctes(self, statement: exp.Expr, names: Names) -> Names:
        for cte in statement.args["with_"].pop().expressions if statement.args.get("with_") else ():
            names = names | {(cte.alias.casefold(),): self._lift(cte.this, names, cte.alias_column_names)}
        return names

    def _lift(self, query: exp.Expr, names: Names, columns: list[str] | None = None) -> str:
        """Make a link of the query, after those of its CTEs and subqueries."""
        names = self._with_ctes(query, names)
        if isinstance(query, exp.Subquery):
            return self._lift(query.this, names, columns)
        if not isinstance(query, exp.Select):
            raise refusal(query, "is not one SELECT. Import each part on its own")
        for source in sources_of(query):
            if isinstance(source, exp.Subquery):
                link = self._lift(source.this, names, source.alias_column_names)
            elif not isinstance(source, exp.Table) or source.args.get("pivots") or source.alias_column_names:
                raise refusal(source, "is not a table, a CTE or a subquery. Write it as one of those")
            elif _key(source) in names:
                link = names[_key(source)]
            else:
                continue
            table = exp.table_(link, alias=exp.to_identifier(source.alias_or_name or link, quoted=True))
            table.meta["line"] = line_of(source)
            source.replace(table)
        if columns:
            if query.is_star or len(columns) != len(query.expressions):
                raise refusal(query, "does not spell out a column for each name in its list. Spell them out")
            pairs = zip(query.expressions, columns, strict=True)
            query.set("expressions", [exp.alias_(one.unalias(), name, quoted=True) for one, name in pairs])
        name = f"link {len(self.links)}"
        self.links[name] = Link(query)
        return name


def sources_of(select: exp.Select) -> list[exp.Expr]:
    return [part.this for part in (select.args.get("from_"), *(select.args.get("joins") or ())) if part]


def _key(table: exp.Table) -> tuple[str, ...]:
    is_temporary = isinstance(table.this, exp.Identifier) and table.this.args.get("temporary")
    return tuple(part.name.casefold() for part in table.parts) + (("#",) if is_temporary else ())


def _updates_choose_rows(statements: list[exp.Expr]) -> bool:
    """Whether the WHERE of the UPDATEs says which rows to score, and not which rows get the points."""
    updates = [one for one in statements if isinstance(one, exp.Update)]
    conditions = {one.args.get("where") for one in updates}
    if len(conditions) != 1 or any(one.find(exp.Insert, exp.Into) or _is_stored_query(one) for one in statements):
        return False
    tested = {name.casefold() for condition in filter(None, conditions) for name in columns_in(condition)}
    return not any(part.this.name.casefold() in tested for one in updates[:-1] for part in one.expressions)


def _is_stored_query(statement: exp.Expr) -> bool:
    return isinstance(statement, exp.Create | exp.Insert) and isinstance(statement.expression, exp.Query)


def _is_idle(statement: exp.Expr) -> bool:
    if isinstance(statement, exp.Command):
        return bool(_IDLE_COMMAND.fullmatch(statement.sql(comments=False)))
    if isinstance(statement, exp.Alter):
        return all(isinstance(action, exp.ColumnDef) and not action.constraints for action in statement.actions)
    if isinstance(statement, exp.Create):
        return statement.kind in ("TABLE", "INDEX", "SCHEMA", "DATABASE") and not statement.expression
    return isinstance(statement, _IDLE)


def _only_where(condition: exp.Expr, assignment: exp.EQ) -> exp.Expr:
    """The column's new value, in all rows. What is added to it stays a term of its own."""

    def chosen(value: exp.Expr, otherwise: exp.Expr) -> exp.Case:
        return exp.Case(ifs=[exp.If(this=condition.copy(), true=value)], default=otherwise)

    old, new = assignment.this, assignment.expression.unnest()
    first = new.this if isinstance(new, exp.Add | exp.Sub) else None
    if isinstance(first, exp.Column) and first.name.casefold() == old.name.casefold():
        return type(new)(this=old.copy(), expression=chosen(new.expression, exp.Literal.number(0)))
    return chosen(new, old.copy())
