"""The outputs as one SELECT, in steps: the inputs, derived values, points, the score, the rules and the reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sqlglot import exp

from scorecardc.card import Output
from scorecardc.errors import ScorecardError, option
from scorecardc.program import Classify, Derived, Expression, Item, LookUp, Named, Read
from scorecardc.targets.sql.column_reading import null_if_missing
from scorecardc.targets.sql.literals import Fresh, can_name, comment_lines
from scorecardc.targets.sql.reason_keys import ReasonKeys
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import Node, named, select, with_steps, word
from scorecardc.targets.sql.uses import derived_for, names_in, within
from scorecardc.targets.sql.workings import WorkingsInSteps

_FEW_STEPS = 3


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
    has_values: bool = False  # whether it has the card's own expressions


class Query:
    """`taken` has the names, beside the speller's columns, that the query's own must not hide."""

    def __init__(self, sql: Speller, keep: Sequence[str], taken: Sequence[str] = ()) -> None:
        self.sql, self.keep = sql, keep
        self.fresh = Fresh([*keep, *taken])
        self.carried = [sql.name(name) for name in keep]
        self.steps: list[QueryStep] = []
        program, self._parts = sql.program, 0
        self._places: dict[object, int] = {table: at for at, table in enumerate(program.tables, 1)}
        self._places |= {value: at for at, value in enumerate((*program.reads, *program.derived), 1)}
        sql.known.clear()
        self._start_workings()

    def column_for(self, table: Classify, suffix: str) -> Node:
        """A column of our own, named after its feature if the engine allows that."""
        segment = "" if table.segment is None else f"segment_{table.segment}_"
        return self._column(f"{segment}{table.name}", suffix, f"feature_{self._places[table]}")

    def _column(self, stem: str, suffix: str, safe_stem: str) -> Node:
        name = f"{stem}_{suffix}"
        return self.sql.name(self.fresh(name if self._is_safe(name) else f"{safe_stem}_{suffix}"))

    def _is_safe(self, name: str) -> bool:
        # A driver may take % for a parameter. `Fresh` may add to the name.
        return "%" not in name and can_name(self.sql.dialect, f"{name}__")

    def _name_of(self, value: Read | Derived, is_free: bool) -> Node:
        if is_free and value.name.casefold() not in self.fresh.taken and self._is_safe(value.name):
            return self.sql.name(self.fresh(value.name))
        return self._column(value.name, "value", f"feature_{self._places[value]}")

    def read_inputs(self, wanted: Sequence[Expression] | None = None) -> None:
        """Add the steps after which the speller knows the inputs, the derived values and the segment.

        Their columns last until `add` makes a step that does not carry them.
        """
        sql, program = self.sql, self.sql.program
        sources = {source.casefold() for source in sql.sources}
        names: dict[Read | Derived, Node] = {}
        for read, source in zip(program.reads, sql.sources, strict=True):
            # On ClickHouse, a new name hides the column of that name from the other expressions.
            is_own = read.name == source and sql.sources.count(source) == 1
            names[read] = self._name_of(read, read.name.casefold() not in sources or is_own)
        self.fresh.taken |= sources
        for one in program.derived:
            # A date or a boolean is given in another form than it is worked with.
            names[one] = self._name_of(one, one.type in ("number", "text"))
        self.fresh.taken |= {one.name.casefold() for one in program.derived}
        self._read_columns(names)

        for one in program.derived if wanted is None else derived_for(program, wanted):
            value = sql.formulas(one.name).stored(one.formula)
            sql.known[one] = self._workings.add(value, names[one], comment_lines(f"{one.name} is {one.text}"))
        segment = program.values.get("segment_position")
        if segment and (wanted is None or segment in within(*wanted)):
            self._work_out(segment)
        self._add_workings("derived")

    def _read_columns(self, names: Mapping[Read | Derived, Node]) -> None:
        sql, columns, present = self.sql, [], []
        for read, own in sql.readings.items():
            name = sql.known[read] = names[read]
            if read in sql.cleaned and null_if_missing(sql.dialect, read, own, name) is not name:
                name = self._column(read.name, "read", f"feature_{self._places[read]}")
                present.append(named(null_if_missing(sql.dialect, read, own, name), names[read]))
            columns.append(named(own.value, name))
        note = ["Each column as the card reads it. A value that the card cannot read stops the query."]
        if any(one.accepts == ("number",) for one in sql.readings.values()) and sql.dialect.numbers_only:
            note.append(
                "So does a number that is held as text, unless this file is compiled for a column of that type."
            )
        if any(read.type == "date" for read in sql.readings):
            note.append("A date becomes the number YYYYMMDD, so that no engine's own idea of a month or a year counts.")
        self.add("inputs", columns, note, fenced=any(one.costly for one in sql.readings.values()))
        if present:
            note = ["For the card's expressions, whatever means missing becomes NULL."]
            self.steps.append(QueryStep(self.fresh("present"), None, present, note, fenced=False))

    def _start_workings(self) -> None:
        def part_of(owner: str) -> Node:
            self._parts += 1
            return self._column(owner, f"part_{self._parts}", "value")

        self.sql.workings = self._workings = WorkingsInSteps(part_of)

    def _work_out(self, value: Named) -> None:
        name = self.sql.name(self.fresh(value.name))
        self.sql.known[value] = self._workings.add(self.sql.spell(value), name, [value.note])

    def _add_workings(self, name: str) -> None:
        steps = self._workings.steps
        for at, columns in enumerate(steps, 1):
            own = self.fresh(f"{name}_{at}" if len(steps) > 1 else name)
            self.steps.append(QueryStep(own, None, columns, has_values=True))

    def rule_inputs(self) -> list[Node]:
        """The columns that steps must carry until the rules are worked out."""
        return [self.sql.known[name] for name in names_in(rule.condition for rule in self.sql.program.rules)]

    def apply_rules(self, with_truths: bool = False) -> list[Node]:
        """Add the steps after which the speller knows which rule fired. It must know the score and `rule_inputs`.

        With `with_truths`, gives a column for each rule: 1, 0 or NULL as its condition is true, false or unknown.
        """
        sql, truths = self.sql, []
        self._start_workings()
        for at, rule in enumerate(sql.program.rules if with_truths else (), 1):
            assert rule.condition
            truth = sql.formulas(rule.name).stored(rule.condition)
            truths.append(self._workings.add(truth, sql.name(self.fresh(f"rule_{at}_truth"))))
        if sql.program.rules:
            self._work_out(sql.program.values["rule_position"])
        self._add_workings("ruled")
        return truths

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
        score, rule, kept = sql.program.values["score"], sql.program.values.get("rule_position"), list(self.carried)
        late = {expression for expression in wanted.values() if {score, rule} & set(within(expression))}
        self.read_inputs([*wanted.values(), *([score] if late else [])])
        if late - {score}:
            self._work_out_score(wanted, late)
        last = [named(sql.known.get(output) or sql.spell(wanted[output]), name) for output, name in names.items()]
        self.steps.append(QueryStep(self.fresh("scored"), kept, last))

    def _work_out_score(self, wanted: dict[Output, Expression], late: set[Expression]) -> None:
        sql, values = self.sql, self.sql.program.values
        used = within(*wanted.values())
        items = [one for one in used if isinstance(one, Item)]
        ranking = ReasonKeys(sql, items[0].items, self.column_for) if items else None
        points = {one.table for one in used if isinstance(one, LookUp) and one.field == "points"}
        has_rules = values.get("rule_position") in used
        lasting = [sql.known[one] for one in used if isinstance(one, Derived)]
        lasting += [sql.known[values["segment_position"]]] if sql.program.segments else []
        lasting += self.rule_inputs() if has_rules else []
        self.carried += {name.name: name for name in lasting}.values()
        # These need the inputs, which later steps no longer have.
        early = {}
        for output, expression in wanted.items():
            if expression not in late and output.group not in ("points", "segment", "derived"):
                early[output] = (sql.name(self.fresh(output.name)), sql.spell(expression))
        columns = [named(value, name) for name, value in early.values()]
        if points or ranking:
            self._name_points(points | set(ranking.tables if ranking else ()), columns, ranking)
            self.carried += [sql.known[table] for table in sql.program.tables if table in points]
            self.carried += [name for name, _ in early.values()]
            columns = []
        name = sql.name(self.fresh("score"))
        columns.append(named(sql.spell(values["score"]), name))
        sql.known |= {output: name for output, (name, _) in early.items()} | {values["score"]: name}
        if ranking:
            self.add("totals", [*columns, *ranking.key_columns()], ranking.note())
        else:
            self.add("totals", columns)
        if has_rules:
            self.apply_rules()
        if ranking:
            for step, added, note in ranking.rank(items, self.fresh):
                self.steps.append(QueryStep(step, None, added, note))

    def _name_points(self, reused: set[Classify], others: Sequence[Node], ranking: ReasonKeys | None) -> None:
        sql, suffix = self.sql, "units" if self.sql.program.decimals else "points"
        codes = ranking.code_columns() if ranking else []
        units = {table: sql.in_segment(table, sql.units(table)) for table in sql.program.tables}
        total = sql.program.values["total"]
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
        if dialect.max_steps and len(self.steps) > dialect.max_steps:
            raise EngineLimitError(
                f"The query needs {len(self.steps):,} steps, and {dialect.title} can take {dialect.max_steps}. Let "
                f"fewer derived values build on each other, or ask for fewer {option('outputs')} at a time."
            )
        is_long_chain = sum(step.has_values for step in self.steps) > _FEW_STEPS
        if is_long_chain and dialect.has_few_passes:
            self._carry_by_name()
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
            fencing = (is_long_chain and step.has_values and dialect.value_fence) or dialect.fence
            fence = fencing() if step.fenced and step is not self.steps[-1] else {}
            for clause in fence.values():
                clause.comments = ["or the optimiser works these columns out again at each use"]
            selects[step.name] = select([*carried, *step.columns], source, **fence)
            selects[step.name].meta["note"] = step.note
            source = word(step.name)
        return selects

    def _carry_by_name(self) -> None:
        """In place of each star, list the columns that a later step uses."""
        if self.steps[0].carried is None or self.steps[-1].carried is None:
            return
        last_use = {
            name.name: at
            for at, step in enumerate(self.steps)
            for column in (*(step.carried or ()), *step.columns)
            for name in column.find_all(exp.Identifier)
        }
        for at, (before, step) in enumerate(pairwise(self.steps), 1):
            if step.carried is None:
                given = [*(before.carried or ()), *(column.args.get("alias", column) for column in before.columns)]
                step.carried = [name for name in given if last_use[name.name] > at]

    def tree(self, source: Node, earlier: Mapping[str, Node] = {}) -> Node:
        """`source` may be one of the `earlier` steps."""
        selects = {**earlier, **self.selects(source)}
        return with_steps(selects, selects.pop(self.steps[-1].name))
