"""A program's expressions in SQL, over the columns of a table."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.program import (
    Arithmetic,
    Branch,
    Classify,
    Compare,
    Constant,
    Derived,
    Expression,
    First,
    Item,
    LookUp,
    Named,
    Pick,
    Program,
    Read,
    Select,
    Sum,
    bounds,
    operands,
)
from scorecardc.targets.sql.cases import FeatureCase, Figure
from scorecardc.targets.sql.column_reading import Held, Reading, held_as, null_if_missing, reading
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.formulas import FormulaSpeller, as_output
from scorecardc.targets.sql.literals import INT32, comment_lines, double, identifier, literal, typed, whole
from scorecardc.targets.sql.trees import (
    Node,
    Printer,
    bracketed,
    call,
    case,
    chain,
    chunks,
    headed,
    infix,
    is_null,
    negated,
    noted,
    null,
    number,
    when,
)
from scorecardc.targets.sql.uses import cleaned_reads, derived_for, formulas_of, has_formulas, names_in, within
from scorecardc.targets.sql.workings import TooLargeInlineError, Workings, size

ColumnTypes = Mapping[str, str] | str | None


class Speller:
    """`columns` maps inputs to other columns than the card's, and `column_types` says what columns hold.

    Once a step of a query has worked something out, `known` has its name, and later expressions use that.
    `sources`, `held` and `readings` are in the order of the program's `reads`.
    """

    def __init__(
        self,
        program: Program,
        dialect: Dialect,
        columns: Mapping[str, str] | None = None,
        column_types: ColumnTypes = None,
        quote: bool | None = None,
    ) -> None:
        self.program, self.dialect, self.quote = program, dialect, quote
        renamed, inputs = columns or {}, [read.name for read in program.reads]
        for name in renamed:
            if name not in inputs:
                what = "input" if has_formulas(program) else "feature"
                raise ScorecardError(f"The card has no {what} {name!r}. {suggest(name, inputs)}")
        self.sources = [renamed.get(read.name, read.column) for read in program.reads]
        self.held = _held(program, self.sources, column_types)
        self.read_from(list(map(self.name, self.sources)))
        self.known: dict[object, Node] = {}
        self.workings = Workings()
        self.cleaned = cleaned_reads(program)
        starts = (one.start for one in within(program.values["total"]) if isinstance(one, Sum))
        reach = sum(max(abs(line.units or 0) for line in table.lines) for table in program.tables)
        self._needs_bigint = 2 * (reach + max(abs(bounds(one)[0]) for one in starts) + 10**program.decimals) >= INT32

    def read_from(self, columns: Sequence[Node]) -> None:
        """Take each input's value from its column, or from what stands for that."""
        program = self.program
        in_formulas = set(names_in(formulas_of(program)))
        own = {
            table.value: table for table in program.tables if table.segment is None and table.value not in in_formulas
        }
        self.readings: dict[Read, Reading] = {
            read: reading(self.dialect, read, own.get(read), column, held, has_formulas(program))
            for read, column, held in zip(program.reads, columns, self.held, strict=True)
        }

    def name(self, name: str) -> Node:
        return identifier(self.dialect, name, self.quote)

    def printed(self, tree: Node, for_jinja: bool = False) -> str:
        return Printer(self.dialect.quotes_as or self.dialect.name, for_jinja).printed(tree)

    def inline(self, expression: Expression) -> Node:
        """With no steps, and so with each derived value written out at each use."""
        self.known.clear()
        self.workings = Workings()
        for derived in derived_for(self.program, [expression]):
            value = bracketed(self.formulas(derived.name).stored(derived.formula))
            self.known[derived] = self.workings.repeatable(value, derived.name)
        spelt, most = self.spell(expression), self.dialect.max_case_depth
        if most and has_formulas(self.program) and size(spelt).cases > most:
            raise TooLargeInlineError(f"It needs CASEs inside each other past {self.dialect.title}'s {most} levels.")
        return spelt

    def formulas(self, owner: str) -> FormulaSpeller:
        return FormulaSpeller(self.dialect, self._value_of, self.workings, owner)

    def _value_of(self, name: Read | Derived | Named) -> Node:
        if isinstance(name, Named):
            return typed(self.dialect, self.spell(name), "float")
        if isinstance(name, Derived) or name in self.known:
            return self.known[name]
        own = self.readings[name]
        return null_if_missing(self.dialect, name, own, own.value) if name in self.cleaned else own.value

    def branches(self, table: Classify, figure: Figure, merge: bool = False) -> Node:
        """A table's CASE, which gives `figure` of each line, whatever the row's segment."""
        value = table.value
        if isinstance(value, Derived) or (value in self.cleaned and value in self.known):
            own = Reading(self.known[value], ())
        else:
            own = self.readings[value]
        return FeatureCase(self.dialect, table, own, self.known.get(value, own.value), figure, merge).spell()

    def in_segment(self, table: Classify, value: Node) -> Node:
        """The value for the rows that take the table, and NULL for those of other segments."""
        if table.segment is None:
            return value
        return case([when(infix(self.spell(self.program.values["segment_position"]), "=", table.segment), value)])

    def units(self, table: Classify) -> Node:
        if table in self.known:
            return self.known[table]
        units = self.branches(table, lambda line: line.units)
        return typed(self.dialect, units, "integer") if self._needs_bigint else units

    def spell(self, expression: Expression | Compare) -> Node:
        dialect = self.dialect
        match expression:
            case Constant(value=value, note=note):
                spelt = whole(dialect, value) if isinstance(value, int) else literal(dialect, value)
                return noted(spelt.copy(), note) if note else spelt
            case Named():
                return self.known.get(expression) or self.spell(expression.expression)
            case LookUp():
                return self._looked_up(expression)
            case Sum():
                return self._sum(expression)
            case Arithmetic():
                return self._arithmetic(expression)
            case Compare():
                return infix(self.spell(expression.left), expression.operator, self.spell(expression.right))
            case Select():
                return case([when(self.spell(test), self._result(value)) for test, value in expression.branches])
            case First():
                return self._first(expression, [number(at) for at in range(len(expression.branches))])
            case Pick():
                return self._picked(expression, self.spell)
            case Derived():
                return as_output(dialect, expression, self.known[expression])
        return self.known[expression]

    def _result(self, value: Expression) -> Node:
        if isinstance(value, Constant) and isinstance(value.value, float):
            return double(self.dialect, value.value)
        return self.spell(value)

    def _first(self, first: First, results: Sequence[Node], otherwise: Node = None) -> Node:
        whens: list[Node] = []
        for branch, result in zip(first.branches, results, strict=True):
            if not branch.condition:
                return case(whens, result, _label(branch)) if whens else result
            formulas = self.formulas(branch.name)
            holds = formulas.not_false if branch.if_unknown else formulas.condition
            said = f"{branch.name} (when {branch.text}{', or that is unknown' if branch.if_unknown else ''})"
            whens.append(headed(when(holds(branch.condition), result), comment_lines(said)))
        return case(whens, otherwise)

    def _picked(self, pick: Pick, spell: Callable[[Expression], Node]) -> Node:
        first, choices = pick.position.expression, pick.options
        assert isinstance(first, First)
        spelt = {one: spell(one) for one in dict.fromkeys(choices) if one}
        if self.dialect.has_unsigned_sums:
            spelt |= {one: typed(self.dialect, spelt[one], "integer") for one in spelt if isinstance(one, Sum)}
        if self.too_long([table for one in spelt if isinstance(one, Sum) for table in one.tables]):
            spelt = {one: self.dialect.apart(value) for one, value in spelt.items()}
        otherwise = spell(pick.otherwise) if pick.otherwise else None
        if pick.position not in self.known:
            return self._first(first, [spelt[one] if one else null() for one in choices], otherwise)
        position = self.known[pick.position]
        if isinstance(choices[0], Item) and len(set(choices)) == 1:
            return case([when(negated(is_null(position)), spelt[choices[0]])], otherwise)
        whens = []
        for at, (branch, one) in enumerate(zip(first.branches, choices, strict=True)):
            if isinstance(one, Constant):
                note = None if one.value == branch.name else _label(branch)
                whens.append(when(infix(position, "=", at), spelt[one], note))
            elif one:
                whens.append(headed(when(infix(position, "=", at), spelt[one]), [_label(branch)]))
        return case(whens, otherwise)

    def added(self, tables: Sequence[Classify], terms: Sequence[Node], start: Sequence[Node] = ()) -> Node:
        """A term for each table, in parts if the engine cannot compile so many branches in one expression."""
        if not self.too_long([table for table in tables if table not in self.known]):
            return chain("+", [*start, *terms])
        count = max(1, (self.dialect.max_branches or 0) // max(map(branch_count, tables)))
        return chain("+", [*start, *(self.dialect.apart(chain("+", part)) for part in chunks(terms, count))])

    def too_long(self, tables: Sequence[Classify]) -> bool:
        return sum(map(branch_count, tables)) > (self.dialect.max_branches or math.inf)

    def _sum(self, total: Sum) -> Node:
        if total.field == "units":
            return self.added(total.tables, list(map(self.units, total.tables)), [self.spell(total.start)])
        tables = [table for table in total.tables if any(getattr(line, total.field) for line in table.lines)]
        terms = [self.branches(table, lambda line: getattr(line, total.field), merge=True) for table in tables]
        start = [] if terms and not total.start.value else [self.spell(total.start)]
        return self.added(tables, terms, start)

    def _looked_up(self, look_up: LookUp) -> Node:
        table, field, decimals = look_up.table, look_up.field, self.program.decimals
        if field == "points":
            units = self.units(table)
            return infix(typed(self.dialect, units, "float"), "/", 10**decimals) if decimals else units
        if all(getattr(line, field) is None for line in table.lines):
            return typed(self.dialect, literal(self.dialect, None), "text" if field == "flag" else "integer")
        found = self.branches(table, lambda line: getattr(line, field), merge=field == "flag")
        return typed(self.dialect, found, "float") if field == "woe" else found

    def _arithmetic(self, operation: Arithmetic) -> Node:
        dialect, symbol = self.dialect, operation.operator
        if symbol in ("least", "greatest"):
            extreme = self._extreme(operation)
            nulls = [] if dialect.extremes_keep_null else list(self._nulls(operation))
            return case([when(negated(is_null(chain("+", nulls))), extreme)]) if nulls else extreme
        left, right = self.spell(operation.left), self.spell(operation.right)
        if symbol == "**":
            return call("POWER", typed(dialect, left, "float"), right)
        if symbol == "//":
            return self._floor_division(operation, left, right)
        if symbol == "/" and not _is_double(operation.left) and not _is_double(operation.right):
            left = typed(dialect, left, "float")
        return infix(left, symbol, right)

    def _extreme(self, operation: Expression) -> Node:
        if not isinstance(operation, Arithmetic) or operation.operator not in ("least", "greatest"):
            return self.spell(operation)
        choose = self.dialect.least if operation.operator == "least" else self.dialect.greatest
        return choose([self._extreme(operation.right), self._extreme(operation.left)])

    def _floor_division(self, operation: Arithmetic, left: Node, right: Node) -> Node:
        # Engines divide toward zero, so a number that could be negative is lifted first.
        step = int(bounds(operation.right)[0])
        lift = max(0, -(int(bounds(operation.left)[0]) // step))
        if not lift:
            return self.dialect.whole_division(left, right)
        lifted = infix(left, "+", noted(whole(self.dialect, lift * step), "keeps the total from being negative"))
        return infix(self.dialect.whole_division(lifted, right), "-", whole(self.dialect, lift))

    def _nulls(self, expression: Expression | Compare) -> Iterator[Node]:
        """Short numbers, of which one is NULL just where the expression is missing."""
        if expression in self.known and self.program.can_reject:
            yield self.known[expression]
        elif isinstance(expression, Sum):
            for table in filter(lambda table: table.can_reject, expression.tables):
                yield self.known.get(table) or self.branches(
                    table, lambda line: None if line.units is None else 0, True
                )
        elif isinstance(expression, Pick):
            if self.program.can_reject:
                yield self._picked(expression, lambda option: chain("+", [*self._nulls(option)] or [number(0)]))
        else:
            for operand in operands(expression):
                yield from self._nulls(operand)


def _label(branch: Branch) -> str:
    return " ".join(comment_lines(branch.name))


def branch_count(table: Classify) -> int:
    return len(table.steps) + len(table.listed) + 1


def _is_double(expression: Expression) -> bool:
    """Whether its SQL is sure to be one. A whole constant is spelt as an integer, and a clamp can give one."""
    if isinstance(expression, Arithmetic) and expression.operator not in ("least", "greatest"):
        return expression.operator in ("/", "**") or _is_double(expression.left) or _is_double(expression.right)
    return False


def _held(program: Program, sources: list[str], column_types: ColumnTypes) -> list[Held | None]:
    if not isinstance(column_types, Mapping | str | None):
        raise ScorecardError("`column_types` is one type for all columns, or a dict of types by column.")
    if column_types == "native":
        return [read.type for read in program.reads]
    given = dict.fromkeys(sources, column_types) if isinstance(column_types, str) else dict(column_types or {})
    for column, sql_type in given.items():
        if column not in sources:
            raise ScorecardError(f"The SQL reads no column {column!r}. {suggest(column, sources)}")
        if not held_as(sql_type):
            raise ScorecardError(
                f"{sql_type!r} in {option('column_types', flag='--column-type')} is not a type that a feature can "
                "be read from. Give number, text, boolean or date."
            )
    return [held_as(given[source]) if source in given else None for source in sources]
