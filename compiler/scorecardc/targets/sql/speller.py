"""A program's expressions in SQL, over the columns of a table."""

import math
from collections.abc import Iterator, Mapping, Sequence

from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.program import (
    Arithmetic,
    Classify,
    Compare,
    Constant,
    Expression,
    LookUp,
    Named,
    Program,
    Select,
    Sum,
    bounds,
    operands,
)
from scorecardc.targets.sql.cases import FeatureCase, Figure
from scorecardc.targets.sql.column_reading import Held, Reading, held_as, reading
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import INT32, identifier, literal, typed, whole
from scorecardc.targets.sql.trees import (
    Node,
    Printer,
    call,
    case,
    chain,
    chunks,
    infix,
    is_null,
    negated,
    noted,
    when,
)

ColumnTypes = Mapping[str, str] | str | None


class Speller:
    """`columns` maps features to other columns than the card's, and `column_types` says what columns hold.

    Once a step of a query has worked something out, `known` has its name, and later expressions use that.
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
        renamed, features = columns or {}, [table.name for table in program.tables]
        for name in renamed:
            if name not in features:
                raise ScorecardError(f"The card has no feature {name!r}. {suggest(name, features)}")
        self.sources = [renamed.get(table.name, table.value.column) for table in program.tables]
        self.held = _held(program, self.sources, column_types)
        self.read_from(list(map(self.name, self.sources)))
        self.known: dict[object, Node] = {}
        total = program.values["total"].expression
        assert isinstance(total, Sum)
        reach = sum(max(abs(line.units or 0) for line in table.lines) for table in program.tables)
        self._needs_bigint = 2 * (reach + abs(bounds(total.start)[0]) + 10**program.decimals) >= INT32

    def read_from(self, columns: Sequence[Node]) -> None:
        """Take each feature's value from its column, or from what stands for that."""
        self.readings: dict[Classify, Reading] = {
            table: reading(self.dialect, table, column, held)
            for table, column, held in zip(self.program.tables, columns, self.held, strict=True)
        }

    def name(self, name: str) -> Node:
        return identifier(self.dialect, name, self.quote)

    def printed(self, tree: Node, for_jinja: bool = False) -> str:
        return Printer(self.dialect.quotes_as or self.dialect.name, for_jinja).printed(tree)

    def branches(self, table: Classify, figure: Figure, merge: bool = False) -> Node:
        """A table's CASE, which gives `figure` of each line."""
        own = self.readings[table]
        return FeatureCase(self.dialect, table, own, self.known.get(table.value, own.value), figure, merge).spell()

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
                return case([when(self.spell(test), self.spell(value)) for test, value in expression.branches])
        return self.known[expression]

    def added(self, tables: Sequence[Classify], terms: Sequence[Node], start: Sequence[Node] = ()) -> Node:
        """A term for each table, in parts if the engine cannot compile so many branches in one expression."""
        if not self.too_long([table for table in tables if table not in self.known]):
            return chain("+", [*start, *terms])
        size = max(1, (self.dialect.max_branches or 0) // max(map(branch_count, tables)))
        return chain("+", [*start, *(self.dialect.apart(chain("+", part)) for part in chunks(terms, size))])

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
        else:
            for operand in operands(expression):
                yield from self._nulls(operand)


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
        return [table.value.type for table in program.tables]
    given = dict.fromkeys(sources, column_types) if isinstance(column_types, str) else dict(column_types or {})
    for column, sql_type in given.items():
        if column not in sources:
            raise ScorecardError(f"The SQL reads no column {column!r}. {suggest(column, sources)}")
        if not held_as(sql_type):
            raise ScorecardError(
                f"{sql_type!r} in {option('column_types', flag='--column-type')} is not a type that a feature can "
                "be read from. Give number, text or boolean."
            )
    return [held_as(given[source]) if source in given else None for source in sources]
