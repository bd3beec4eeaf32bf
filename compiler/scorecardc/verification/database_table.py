"""Checking a real table: its columns, their types, and a sample of its rows."""

import re
from collections.abc import Iterator
from typing import Any

from scorecardc.card import Input
from scorecardc.errors import DataError, suggest
from scorecardc.reference import score_rows
from scorecardc.reference.values import read_value
from scorecardc.targets.sql.layout import finish
from scorecardc.targets.sql.names import table_name, table_parts
from scorecardc.verification.database_query import Query
from scorecardc.verification.rows import Part
from scorecardc.verification.runners import NotRun, RunFailed

_NUMERIC = re.compile(r"\w*INT(EGER|\d*)\b|NUM|DEC|\w*(FLOAT|DOUBLE)|REAL")
_TEXT = re.compile(r"\w*(CHAR|TEXT|STRING|CLOB|ENUM|UUID)")
_OTHER = re.compile(r"BOOL|BIT\b|DATE|TIME|INTERVAL|JSON|\w*(BLOB|BINARY\b)|BYTEA|ARRAY")
# A type that none of these knows is judged by its values alone.
_UNSUITED = {"number": (_TEXT, _OTHER), "text": (_NUMERIC, _OTHER), "boolean": ()}


def sample_of(query: Query, table: str, sample: int) -> tuple[Part, dict[str, list[Any]]]:
    """The first rows of the table with their reference outputs, and the outputs that the file gives them."""
    sql, features = query.sql, query.card.all_inputs
    source = table_name(sql.dialect, table, sql.quote)
    if faults := list(_faults(query, table, source)):
        raise RunFailed("\n".join(faults[:10]))

    # A driver may print a 4-byte float short, so the reference needs it as the engine widens it.
    copies = {query.fresh(f"held_{at}"): column for at, column in enumerate(sql.inputs)}
    numbers = [at for at, feature in enumerate(features) if feature.type == "number"]
    copies |= {query.fresh(f"widened_{at}"): sql.dialect.as_number.format(x=sql.inputs[at]) for at in numbers}
    listed = [*dict.fromkeys(sql.inputs), *map(sql.identifier, query.kept)]
    listed += [f"{expression} AS {sql.identifier(name)}" for name, expression in copies.items()]
    first_rows = sql.dialect.sample.format(x=", ".join(listed), table=source, rows=sample)
    try:
        outputs, passed = query.over(first_rows, list(copies))
    except DataError:
        # An engine's message may quote the value that it could not read, which is an applicant's.
        raise RunFailed(
            f"The database could not score the rows of {table}. A column may hold values that do not suit its "
            "feature: run the SQL yourself to see the message, and clean or cast that column in a view."
        ) from None
    if not passed[0]:
        raise NotRun(f"{table} has the columns that the SQL needs, but no rows to compare")

    for at, widened in zip(numbers, passed[len(features) :], strict=True):
        passed[at] = [wide if isinstance(held, float) else held for held, wide in zip(passed[at], widened, strict=True)]
    rows = {
        feature.name: _values(feature, column, values)
        for feature, column, values in zip(features, sql.sources, passed, strict=False)
    }
    return Part(rows, score_rows(query.card, rows), 0, list(range(1, len(passed[0]) + 1))), outputs


def _faults(query: Query, table: str, source: str) -> Iterator[str]:
    sql, database = query.sql, query.database

    def columns(listed: str) -> list[str]:
        return list(database.query(finish(f"SELECT {listed} FROM {source} WHERE 1 = 0")))

    needed = list(dict.fromkeys([*sql.sources, *query.kept]))
    try:
        columns(", ".join(map(sql.identifier, needed)))
    except DataError:
        present = columns("*")
        # The engine is asked, since it alone knows how it treats case.
        for name in (name for name in needed if name not in present):
            try:
                columns(sql.identifier(name))
            except DataError:
                same = name.casefold() in map(str.casefold, present)
                remedy = "--quote or --no-quote" if same else "--column FEATURE=COLUMN"
                yield f"{table} has no column {name!r}. {suggest(name, present)} Compile with {remedy}."

    exact = sql.dialect.quoted if sql.quote is None else sql.quote
    # SQLAlchemy takes a name in lower case for one that was created without quotes.
    folds = not exact and sql.dialect.fold is not str
    parts = [part.lower() if folds and not quoted else part for part, quoted in table_parts(table)]
    declared = {name.casefold(): sql_type for name, sql_type in database.column_types(parts).items()}
    for feature, name in zip(query.card.features, sql.sources, strict=True):
        sql_type = declared.get(name.casefold(), "")
        # SQLite's types bind nothing, and its SQL reads numbers that are held as text.
        if database.dialect != "sqlite" and any(kind.match(sql_type) for kind in _UNSUITED[feature.type]):
            yield f"Column {name!r} is {sql_type}, and its feature is {feature.type}. Cast it in a view."


def _values(feature: Input, column: str, values: list[Any]) -> list[Any]:
    try:
        # MySQL's drivers give a BIT as a byte.
        bits = {b"\0": False, b"\1": True} if feature.type == "boolean" else {}
        return [read_value(feature, bits.get(one, one) if isinstance(one, bytes) else one) for one in values]
    except DataError:
        # The value is an applicant's, so it stays out of the record.
        raise RunFailed(
            f"Column {column!r} has values that do not suit a {feature.type} feature. Clean it in a view."
        ) from None
