"""Raw rows as a table can hold them, and written into a query so that it needs no table."""

import datetime
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from sqlglot import exp

from scorecardc.card import Input
from scorecardc.errors import DataError
from scorecardc.reference import read_value
from scorecardc.targets.sql.column_reading import Held
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import could_be_misread, literal, type_of, typed
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import Node, named, select, word

# Enough for every probe of a usual card, and little enough to paste into a console and plan in seconds.
_BYTES, _ROWS = 250_000, 1000
_KINDS: dict[type, Held] = {str: "text", bool: "boolean", float: "number", int: "number", datetime.date: "date"}
_CANNOT = object()
_is_bare_day = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}").fullmatch


class HeldRows(NamedTuple):
    """Rows that one table can hold: where each stands among all the rows, and each input's type and values."""

    positions: list[int]
    kinds: list[Held]
    columns: list[list[Any]]


def tables_for(sql: Speller, inputs: Sequence[Input], rows: Mapping[str, Sequence[Any]]) -> Iterator[HeldRows]:
    """The rows in as few tables as keep their values raw, since a column has one type.

    Rows that the engine, or the columns that the SQL was compiled for, cannot hold are left out.
    """
    columns = [_with_days(sql.dialect, one, rows[one.column]) for one in inputs]
    usual = usual_kinds(sql, inputs)
    if sql.dialect.untyped:
        yield held_rows(sql, inputs, columns, range(len(columns[0])), usual)
        return
    # A row goes in the table for the unusual kind that it has, text before numbers.
    homes: list[Held | None] = [None] * len(columns[0])
    unusual: dict[Held | None, set[int]] = {None: set()}
    for kind in ("number", "text"):
        for at, (column, reading) in enumerate(zip(columns, sql.readings.values(), strict=True)):
            if kind in reading.accepts and kind != usual[at]:
                for row, value in enumerate(column):
                    if _KINDS.get(type(value)) == kind:
                        homes[row] = kind
                        unusual.setdefault(kind, set()).add(at)
    for home, changed in unusual.items():
        kinds = [home if home and at in changed else kind for at, kind in enumerate(usual)]
        held = held_rows(sql, inputs, columns, [row for row, own in enumerate(homes) if own == home], kinds)
        if held.positions:
            yield held


def _with_days(dialect: Dialect, input: Input, values: Sequence[Any]) -> Sequence[Any]:
    """Rows have dates as text. Those that are a day and no more go into a column of dates."""
    if input.type != "date" or dialect.untyped:
        return values
    days = {value: _loaded(dialect, input, "date", value) for value in values if _is_bare_day(str(value))}
    return [day if isinstance(day := days.get(value), datetime.date) else value for value in values]


def usual_kinds(sql: Speller, inputs: Sequence[Input]) -> list[Held]:
    readings = sql.readings.values()
    return [one.type if one.type in own.accepts else own.accepts[0] for one, own in zip(inputs, readings, strict=True)]


def held_rows(
    sql: Speller, inputs: Sequence[Input], columns: Sequence[Sequence[Any]], wanted: Sequence[int], kinds: list[Held]
) -> HeldRows:
    """Those of the wanted rows that columns of these kinds can hold."""
    loaded = [
        [_loaded(sql.dialect, one, kind, column[row]) for row in wanted]
        for one, kind, column in zip(inputs, kinds, columns, strict=True)
    ]
    lost = {at for column in loaded for at, value in enumerate(column) if value is _CANNOT}
    if lost:
        loaded = [[value for at, value in enumerate(column) if at not in lost] for column in loaded]
    return HeldRows([row for at, row in enumerate(wanted) if at not in lost], kinds, loaded)


def _loaded(dialect: Dialect, input: Input, kind: Held, value: Any) -> Any:
    """The value as a column of this kind holds it: raw if it can be, and else as a careful loader would convert it."""
    if isinstance(value, float) and not _can_hold(dialect, value):
        return _CANNOT
    if value is None or _KINDS[type(value)] == kind or (dialect.untyped and kind == input.type):
        return value
    if kind == "text":
        return str(value) if not isinstance(value, float) or _survives_as_text(dialect, value) else _CANNOT
    try:
        # A code stays a code, for the SQL to deal with.
        meaning = read_value(input.model_copy(update={"missing": ()}) if kind in ("number", "date") else input, value)
    except DataError:
        meaning = read_value(input, value)
    if isinstance(meaning, datetime.date):
        return meaning if meaning.year in dialect.years else _CANNOT
    return float(meaning) if kind == "number" and meaning is not None else meaning


def _survives_as_text(dialect: Dialect, value: float) -> bool:
    return math.isfinite(value) and not (dialect.loose_parser and value != 0 and could_be_misread(value))


def _can_hold(dialect: Dialect, value: float) -> bool:
    if not math.isfinite(value):
        return bool(dialect.nan if math.isnan(value) else dialect.infinity)
    return dialect.subnormals or not 0 < abs(value) < 1e-307


def fitting(sql: Speller, rows: Sequence[Sequence[Any]], query: str) -> int:
    """How many of the first rows can be written into the query. At least one."""
    dialect, sizes = sql.dialect, dict[Any, int]()

    def size(value: Any) -> int:
        if (key := repr(value)) not in sizes:
            sizes[key] = len(sql.printed(literal(dialect, value)).encode()) + 2
        return sizes[key]

    room = min(_BYTES, dialect.max_bytes - len(query.encode())) if dialect.max_bytes else _BYTES
    # The margin is for the row's number, its indent and the words between rows.
    totals = accumulate(sum(map(size, row)) + 45 for row in rows[1:_ROWS])
    return 1 + sum(1 for _ in takewhile(lambda total: total <= room, totals))


def inline_rows(sql: Speller, kinds: Mapping[str, str], rows: Sequence[Sequence[Any]]) -> Node:
    """A SELECT of the rows. `kinds` has each column's name, with an input's type or an output's kind."""
    dialect, names = sql.dialect, [sql.name(name) for name in kinds]
    cells = [[literal(dialect, value) for value in row] for row in rows]
    if not dialect.untyped:
        # The first row gives the columns their types.
        cells[0] = [typed(dialect, cell, kind) for cell, kind in zip(cells[0], kinds.values(), strict=True)]
    if dialect.rows:
        return dialect.rows(cells, names, [type_of(dialect, kind) for kind in kinds.values()])
    selects: list[Node] = []
    for row in cells:
        columns = list(map(named, row, names)) if dialect.names_each_row or not selects else row
        selects.append(select(columns, word(dialect.no_table) if dialect.no_table else None))
        selects[-1].meta["on one line"] = True
    return reduce(lambda above, row: exp.Union(this=above, expression=row, distinct=False), selects)
