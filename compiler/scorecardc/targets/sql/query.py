"""The outputs as one SELECT, in steps: the inputs, each feature's points, the score, and the reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlglot import exp

from scorecardc.card import Output
from scorecardc.errors import ScorecardError, option
from scorecardc.program import Classify, Expression, Item, LookUp, Named, Sum, TopK, operands
from scorecardc.targets.sql.literals import INT32, Fresh, can_name, literal, typed, whole
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import (
    Node,
    call,
    case,
    element,
    infix,
    is_null,
    mapping,
    named,
    negated,
    nested,
    null,
    number,
    select,
    when,
    with_steps,
    word,
)


class EngineLimitError(ScorecardError):
    """The card and the options are valid, but this engine could not run their query."""


@dataclass
class QueryStep:
    """It reads the step before it, and hands on the `carried` columns, or all of them if that is None."""

    name: str
    carried: Sequence[Node] | None
    columns: Sequence[Node]
    note: Sequence[str] = ()
    fenced: bool = True


class Query:
    """`taken` has the names, beside the speller's columns, that the query's own must not hide."""

    def __init__(self, sql: Speller, keep: Sequence[str], taken: Sequence[str] = ()) -> None:
        self.sql, self.keep = sql, keep
        self.fresh = Fresh([*keep, *taken])
        self.carried = [sql.name(name) for name in keep]
        self.steps: list[QueryStep] = []
        sql.known.clear()

    def column_for(self, table: Classify, suffix: str) -> Node:
        """A column of our own, named after its feature if the engine allows that."""
        name = f"{table.name}_{suffix}"
        if not self._is_safe(name):
            name = f"feature_{self.sql.program.tables.index(table) + 1}_{suffix}"
        return self.sql.name(self.fresh(name))

    def _is_safe(self, name: str) -> bool:
        # A driver may take % for a parameter. `Fresh` may add to the name.
        return "%" not in name and can_name(self.sql.dialect, f"{name}__")

    def read_inputs(self) -> None:
        sql, columns = self.sql, []
        sources = {source.casefold() for source in sql.sources}
        for table, source in zip(sql.program.tables, sql.sources, strict=True):
            # On ClickHouse, a new name hides the column of that name from the other expressions.
            is_free = table.name.casefold() not in self.fresh.taken and (
                table.name.casefold() not in sources or (table.name == source and sql.sources.count(source) == 1)
            )
            if is_free and self._is_safe(table.name):
                name = sql.name(self.fresh(table.name))
            else:
                name = self.column_for(table, "value")
            columns.append(named(sql.readings[table].value, name))
            sql.known[table.value] = name
        self.fresh.taken |= sources
        note = ["Each column as the card reads it. A value that the card cannot read stops the query."]
        if any(one.accepts == ("number",) for one in sql.readings.values()) and sql.dialect.numbers_only:
            note.append(
                "So does a number that is held as text, unless this file is compiled for a column of that type."
            )
        costly = any(one.costly for one in sql.readings.values())
        self.add("inputs", columns, note, fenced=costly)

    def add(self, name: str, columns: Sequence[Node], note: Sequence[str] = (), fenced: bool = True) -> None:
        self.steps.append(QueryStep(self.fresh(name), list(self.carried), columns, note, fenced))

    def give(self, outputs: Sequence[Output]) -> None:
        """Add the steps, of which the last has the kept columns and the outputs."""
        sql, names = self.sql, {output: self.sql.name(output.name) for output in outputs}
        for output in outputs:
            if output.name.casefold() in map(str.casefold, self.keep):
                raise ScorecardError(
                    f"The column {output.name!r} would be in the result twice. Remove it from {option('keep')}."
                )
        wanted = {output: sql.program.outputs[output] for output in outputs}
        self.read_inputs()
        score, kept = sql.program.values["score"], list(self.carried)
        if any(expression is not score and _uses(expression, score) for expression in wanted.values()):
            self._work_out_score(wanted, score)
        last = [named(sql.known.get(output) or sql.spell(wanted[output]), name) for output, name in names.items()]
        self.steps.append(QueryStep(self.fresh("scored"), kept, last))

    def _work_out_score(self, wanted: dict[Output, Expression], score: Named) -> None:
        sql = self.sql
        top = next((one.items for one in wanted.values() if isinstance(one, Item)), None)
        ranking = ReasonKeys(self, top) if top else None
        points = {one.table for one in wanted.values() if isinstance(one, LookUp) and one.field == "points"}
        # These need the inputs, which later steps no longer have.
        early = {}
        for output, expression in wanted.items():
            if not _uses(expression, score) and not (isinstance(expression, LookUp) and expression.field == "points"):
                early[output] = (sql.name(self.fresh(output.name)), sql.spell(expression))
        columns = [named(value, name) for name, value in early.values()]
        if points or ranking:
            self._name_points(points | set(ranking.tables if ranking else ()), columns, ranking)
            self.carried += [sql.known[table] for table in sql.program.tables if table in points]
            self.carried += [name for name, _ in early.values()]
            columns = []
        name = sql.name(self.fresh("score"))
        columns.append(named(sql.spell(score), name))
        sql.known |= {output: name for output, (name, _) in early.items()} | {score: name}
        if ranking:
            self.add("totals", [*columns, *ranking.key_columns()], ranking.note())
            ranking.rank([one for one in wanted.values() if isinstance(one, Item)])
        else:
            self.add("totals", columns)

    def _name_points(self, reused: set[Classify], others: Sequence[Node], ranking: "ReasonKeys | None") -> None:
        sql, suffix = self.sql, "units" if self.sql.program.decimals else "points"
        codes = ranking.code_columns() if ranking else []
        units = {table: sql.units(table) for table in sql.program.tables}
        total = sql.program.values["total"]
        assert isinstance(total.expression, Sum)
        # The engine would copy points that are used once into the sum, which must not grow too long.
        if sql.too_long([table for table in units if table not in reused]):
            sql.known[total] = sql.name(self.fresh("total"))
            others = [*others, named(sql.spell(total.expression), sql.known[total])]
            units = {table: value for table, value in units.items() if table in reused}
        sql.known |= {table: self.column_for(table, suffix) for table in units}
        self.add(
            "feature_points", [*(named(value, sql.known[table]) for table, value in units.items()), *codes, *others]
        )

    def selects(self, source: Node) -> dict[str, Node]:
        """Each step by its name. The first reads `source`."""
        dialect, selects, width = self.sql.dialect, {}, 0
        for step in self.steps:
            width = len(step.columns) + (width if step.carried is None else len(step.carried))
            if dialect.max_columns and width > dialect.max_columns:
                remedy = (
                    f"Keep fewer columns, or use {option('form', 'expression')}."
                    if step is self.steps[0]
                    else f"Ask for fewer {option('outputs')} at a time."
                )
                raise EngineLimitError(
                    f"The query needs {width:,} columns, and {dialect.title} allows {dialect.max_columns:,}. {remedy}"
                )
            carried = [exp.Dot(this=source, expression=exp.Star())] if step.carried is None else step.carried
            fence = dialect.fence() if step.fenced and step is not self.steps[-1] else {}
            for clause in fence.values():
                clause.comments = ["or the optimiser works these columns out again at each use"]
            selects[step.name] = select([*carried, *step.columns], source, **fence)
            selects[step.name].meta["note"] = step.note
            source = word(step.name)
        return selects

    def tree(self, source: Node, earlier: Mapping[str, Node] = {}) -> Node:
        """`source` may be one of the `earlier` steps."""
        selects = {**earlier, **self.selects(source)}
        return with_steps(selects, selects.pop(self.steps[-1].name))


def _uses(expression: Expression, value: Named) -> bool:
    return expression is value or any(_uses(operand, value) for operand in operands(expression))  # type: ignore[arg-type]


class ReasonKeys:
    """The operation `TopK`, in SQL that grows only in step with the bins.

    Each feature gives one integer key: `middle + units lost * scale + the number of its code`. Earlier features have
    higher numbers, so the largest key is the first reason, and its remainder names the code.
    """

    def __init__(self, query: Query, top: TopK) -> None:
        self.query, self.sql, self.dialect, self.top = query, query.sql, query.sql.dialect, top
        coded = dict.fromkeys((table, line.reason) for table in top.tables for line in table.lines if line.loss)
        self.numbers = {pair: len(coded) - at for at, pair in enumerate(coded)}
        self.codes: dict[Classify, list[str]] = {}
        for table, code in coded:
            self.codes.setdefault(table, []).append(code)
        self.tables = list(self.codes)
        self.scale = 10 ** len(str(len(coded)))
        gaps = (
            abs(table.baseline - line.units) for table in self.tables for line in table.lines if line.units is not None
        )
        # Keys lie within a tenth of this, so the difference of two is under every key.
        self.middle = 10 ** (len(str(max(gaps, default=0) + 1)) + 1) * self.scale
        if 2 * self.middle >= 2**63:
            raise ScorecardError('The reasons do not fit SQL\'s integers. Use smaller points or fewer "decimals".')
        self._numbered = {table: number(self.numbers[table, codes[0]]) for table, codes in self.codes.items()}
        self._keys: list[Node] = []

    def note(self) -> list[str]:
        unit = "units" if self.sql.program.decimals else "points"
        return [
            f"Each key is {self.middle} + (the feature's baseline - its {unit}) * {self.scale} + its code's number.",
            "The largest keys are the reasons, and of equal losses the earlier feature has the higher number.",
        ]

    def code_columns(self) -> list[Node]:
        """The number of the code, for features whose bins have several."""
        columns = []
        for table, codes in self.codes.items():
            if len(codes) > 1:
                numbers = {line: self.numbers[table, line.reason if line.loss else codes[0]] for line in table.lines}
                self._numbered[table] = self.query.column_for(table, "code")
                columns.append(named(self.sql.branches(table, numbers.get, merge=True), self._numbered[table]))
        return columns

    def key_columns(self) -> list[Node]:
        dialect, columns = self.dialect, []
        scale = typed(dialect, number(self.scale), "integer") if 2 * self.middle >= INT32 else number(self.scale)
        for table in self.tables:
            baseline, units = whole(dialect, table.baseline), self.sql.units(table)
            loss = infix(baseline, "-", call("COALESCE", units, baseline) if table.can_reject else units)
            key = infix(infix(whole(dialect, self.middle), "+", infix(loss, "*", scale)), "+", self._numbered[table])
            self._keys.append(self.query.column_for(table, "key"))
            columns.append(named(key, self._keys[-1]))
        return columns

    def rank(self, items: Sequence[Item]) -> None:
        """Add the steps that find the largest keys, after which the speller knows each item."""
        query, dialect, keys = self.query, self.dialect, self._keys
        ranks = [self.sql.name(query.fresh(f"rank_{at + 1}")) for at in range(min(self.top.count, len(keys)))]
        if dialect.ranked and ranks:
            columns = [named(dialect.ranked(keys, at + 1), name) for at, name in enumerate(ranks)]
            query.steps.append(QueryStep(query.fresh("ranked"), None, columns))
        else:
            note = ["Modulo the key before, smaller keys stay as they are and any other falls below them all."]
            for at, name in enumerate(ranks):
                rest = [dialect.modulo(key, ranks[at - 1]) for key in keys] if at else keys
                largest = named(self._greatest(nested(rest, self._greatest)), name)
                query.steps.append(QueryStep(query.fresh(f"ranked_{at + 1}"), None, [largest], note if at == 1 else ()))
        for item in items:
            found = self._code(ranks[item.position]) if item.position < len(ranks) else typed(dialect, null(), "text")
            self.sql.known[item] = found

    def _greatest(self, keys: Sequence[Node]) -> Node:
        return self.dialect.greatest(keys) if len(keys) > 1 else keys[0]

    def _code(self, key: Node) -> Node:
        dialect = self.dialect
        pairs = [(number(at), literal(dialect, code)) for (_, code), at in self.numbers.items()]
        remainder = dialect.modulo(key, number(self.scale))
        if dialect.has_map:
            code = element(mapping(pairs), remainder)
        else:
            code = case([when(at, spelt) for at, spelt in pairs], subject=remainder)
        has_loss = infix(key, ">", whole(dialect, self.middle + self.scale))
        if self.sql.program.can_reject:
            has_loss = infix(has_loss, "AND", negated(is_null(self.sql.spell(self.top.requires))))
        return case([when(has_loss, code)])
