"""Runs SQL files on the engines that come with the package, shut off from files and the network."""

import re
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa
import sqlglot
from sqlglot import exp

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.errors import option
from scorecardc.targets.sql import DIALECTS, Statement, find_dialect
from scorecardc.targets.sql.inline_rows import tables_for
from scorecardc.targets.sql.literals import table_parts
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed

_SQLITE_READS = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)


class _Column(NamedTuple):
    type: str
    values: Sequence[Any]


class _Table(NamedTuple):
    parts: list[str]
    columns: dict[str, _Column]


# The engine's version, and the result by column.
_Result = tuple[str, dict[str, list[Any]]]


def run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    text, statement = read_sql(path), Statement(card, **options)
    execute, sources = _engine(statement.dialect.name, text), statement.sql.sources
    require_own_columns(sources)
    numbered = statement.only_kept
    parts = [part for part, _ in table_parts(statement.table)]
    version, outputs, kept = "", dict[str, list[Any]](), list[int]()
    for held in tables_for(statement.sql, card.all_inputs, rows):
        columns = dict(zip(sources, map(_Column, held.kinds, held.columns), strict=True))
        columns |= {name: _Column("number", held.positions) for name in numbered}
        version, result = execute(text, _Table(parts, columns))
        for name, values in expected_outputs(card, options, result).items():
            outputs.setdefault(name, []).extend(values)
        for name in statement.keep:
            if name not in result or (name in numbered and result[name] != held.positions):
                raise RunFailed(f"it does not keep the column {name!r}")
        kept += held.positions
    return Run(statement.dialect.title, version, outputs, kept)


def run_selftest(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    text, dialect = read_sql(path), find_dialect(options["dialect"])
    version, result = _engine(dialect.name, text)(text, None)
    return Run(dialect.title, version, {}, own_rows=passed_rows(next(iter(result.values()))))


def require_own_columns(sources: Sequence[str]) -> None:
    if len({source.casefold() for source in sources}) < len(sources):
        raise NotRun("two features read one column, so it cannot hold their probe rows")


def read_sql(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except UnicodeDecodeError:
        raise RunFailed("it is not UTF-8 text") from None


def expected_outputs(card: Card, options: Mapping[str, Any], result: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
    """Every output that the file was compiled to give. Engines may change the case of a name."""
    found = {name.casefold(): values for name, values in result.items()}
    names = [output.name for output in output_columns(card, select_groups(card, options["outputs"]))]
    if absent := [name for name in names if name.casefold() not in found]:
        raise RunFailed(f"it gives no column {absent[0]!r}")
    return {name: found[name.casefold()] for name in names}


def passed_rows(verdicts: Sequence[Any]) -> int:
    """How many probe rows a self-test passed on."""
    if len(verdicts) == 1 and (passed := re.match(r"PASS: (\d+) ", str(verdicts[0]))):
        return int(passed[1])
    raise RunFailed(f"{len(verdicts):,} of its rows differ. {verdicts[0]}" if verdicts else "it gives no verdict")


def require_query(text: str, dialect: str) -> None:
    """Fail unless sqlglot reads the text as one query that writes nothing."""
    try:
        statements = [one for one in sqlglot.parse(text, read=dialect) if one]
    except sqlglot.errors.SqlglotError as error:
        raise RunFailed(f"it does not parse as {DIALECTS[dialect].title}: {str(error).splitlines()[0]}") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Select) or statements[0].find(exp.DML, exp.Into):
        raise RunFailed("it is not a single SELECT")


def _engine(name: str, text: str) -> Callable[[str, _Table | None], _Result]:
    if engine := {"duckdb": _on_duckdb, "sqlite": _on_sqlite}.get(name):
        return engine
    require_query(text, name)
    dialect = DIALECTS[name]
    raise NotRun(
        f"It parses, but {dialect.title} is not embedded. {dialect.standing}. "
        f"To prove it, run its self-test on your database, or verify with {option('db', flag='--db URL')}."
    )


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _on_duckdb(text: str, table: _Table | None) -> _Result:
    settings = {"enable_external_access": "false", "autoload_known_extensions": "false", "temp_directory": ""}
    with duckdb.connect(config=dict(settings)) as connection:
        try:
            if table:
                types = {"number": pa.float64(), "text": pa.string(), "boolean": pa.bool_(), "date": pa.date32()}
                arrays = {name: pa.array(values, types[kind]) for name, (kind, values) in table.columns.items()}
                names = [_quoted(part) for part in table.parts]
                if len(names) > 2:
                    connection.execute(f"ATTACH IF NOT EXISTS ':memory:' AS {names[0]}")
                if len(names) > 1:
                    connection.execute(f"CREATE SCHEMA IF NOT EXISTS {'.'.join(names[:-1])}")
                connection.register("scorecardc rows", pa.table(arrays))
                connection.execute(f'CREATE TABLE {".".join(names)} AS FROM "scorecardc rows"')
            connection.execute("SET lock_configuration = true")
            statements = connection.extract_statements(text)
            if [statement.type for statement in statements] != [duckdb.StatementType.SELECT]:
                raise RunFailed("it is not a single SELECT")
            return duckdb.__version__, pa.table(connection.sql(text)).to_pydict()
        except duckdb.Error as error:
            raise RunFailed(f"DuckDB refused it: {str(error).splitlines()[0]}") from None


def _on_sqlite(text: str, table: _Table | None) -> _Result:
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            if table:
                if len(table.parts) > 1 and table.parts[0].lower() not in ("main", "temp"):
                    connection.execute("ATTACH ':memory:' AS ?", table.parts[:1])
                name = ".".join(map(_quoted, table.parts))
                connection.execute(f"CREATE TABLE {name} ({', '.join(map(_quoted, table.columns))})")
                rows = zip(*(column.values for column in table.columns.values()), strict=True)
                connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(table.columns))})", rows)
            connection.set_authorizer(
                lambda action, *_: sqlite3.SQLITE_OK if action in _SQLITE_READS else sqlite3.SQLITE_DENY
            )
            cursor = connection.execute(text)
            if not cursor.description:
                raise RunFailed("it is not a single SELECT")
            found = cursor.fetchall()
        except sqlite3.Error as error:
            raise RunFailed(f"SQLite refused it: {error}") from None
        names = [column[0] for column in cursor.description]
        return sqlite3.sqlite_version, {name: [row[at] for row in found] for at, name in enumerate(names)}
