"""Reading from a user's database. Nothing is written there, and no message holds a password."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, quote_plus

from scorecardc.errors import DataError, ScorecardError, option

_EXAMPLE = "postgresql+psycopg://user:password@host/database"
_READ_ONLY = {
    "postgresql": "SET TRANSACTION READ ONLY",
    "redshift": "SET TRANSACTION READ ONLY",
    "oracle": "SET TRANSACTION READ ONLY",
    "mysql": "START TRANSACTION READ ONLY",
    "mariadb": "START TRANSACTION READ ONLY",
    "sqlite": "PRAGMA query_only = ON",
}
_DRIVERS = {
    "postgresql": "'psycopg[binary]', and start the URL with postgresql+psycopg://",
    "mysql": "pymysql, and start the URL with mysql+pymysql://",
    "mariadb": "pymysql, and start the URL with mariadb+pymysql://",
}


class Database(NamedTuple):
    dialect: str  # SQLAlchemy's name, which `targets.sql.find_dialect` knows too
    version: str
    query: Callable[[str], dict[str, list[Any]]]  # gives lists by column; raises DataError
    # Each column's declared type, from the parts of a table's name. Empty if the driver cannot tell.
    column_types: Callable[[Sequence[str]], dict[str, str]]
    batches: Callable[[str, int], Iterator[list[Sequence[Any]]]]  # a query's columns, so many rows at a time


@contextmanager
def connect(url: str) -> Iterator[Database]:
    """A read-only connection, where the engine has such a thing. No transaction is ever committed."""
    opener = _duckdb if url.startswith("duckdb:") else _sqlalchemy
    with opener(url) as database:
        yield database


def _by_column(cursor: Any, names: Sequence[str]) -> dict[str, list[Any]]:
    rows = cursor.fetchall()
    return {name: [row[at] for row in rows] for at, name in enumerate(names)}


def _in_batches(cursor: Any, size: int) -> Iterator[list[Sequence[Any]]]:
    while rows := cursor.fetchmany(size):
        yield list(zip(*rows, strict=True))


def _require_file(path: str | None) -> None:
    """Connecting would make an empty database of a misspelt path."""
    if path and path != ":memory:" and not path.startswith("file:") and not Path(path).is_file():
        raise ScorecardError(f"There is no database file {path}. An absolute path comes after four slashes.")


@contextmanager
def _reporting(doing: str, secrets: Sequence[str] = ()) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # drivers share no base class
        message = str(getattr(error, "orig", None) or error)
        for secret in sorted(secrets, key=len, reverse=True):
            message = message.replace(secret, "***")
        first_line = message.strip().partition("\n")[0]
        raise DataError(f"{doing}: {first_line[:400]}") from None


@contextmanager
def _duckdb(url: str) -> Iterator[Database]:
    import duckdb

    path = re.sub("^duckdb:/{0,3}", "", url).replace(":memory:", "")
    _require_file(path)
    with _reporting("Could not open the database"):
        connection = duckdb.connect(path, read_only=bool(path), config={"enable_external_access": "false"})

    def query(sql: str) -> dict[str, list[Any]]:
        with _reporting("The database refused the query"):
            cursor = connection.execute(sql)
            return _by_column(cursor, [column[0] for column in cursor.description])

    def column_types(parts: Sequence[str]) -> dict[str, str]:
        found = query("DESCRIBE " + ".".join('"' + part.replace('"', '""') + '"' for part in parts))
        return dict(zip(found["column_name"], found["column_type"], strict=True))

    def batches(sql: str, size: int) -> Iterator[list[Sequence[Any]]]:
        with _reporting("The database refused the query"):
            yield from _in_batches(connection.execute(sql), size)

    with connection:
        yield Database("duckdb", duckdb.__version__, query, column_types, batches)


@contextmanager
def _sqlalchemy(text: str) -> Iterator[Database]:
    try:
        import sqlalchemy
    except ImportError:
        raise ScorecardError(f"{option('db')} needs SQLAlchemy: pip install 'scorecardc[db]'.") from None
    try:
        url = sqlalchemy.make_url(re.sub("^postgres:", "postgresql:", text))
    except (sqlalchemy.exc.ArgumentError, ValueError):
        raise ScorecardError(f"{option('db')} is not a database URL. Write it like {_EXAMPLE}.") from None
    backend = url.get_backend_name()
    if url.password is not None and "@" in f"{url.host}{url.database}":
        raise ScorecardError("The URL has a second @. In a password, write it as %40.")
    if backend == "sqlite":
        _require_file(url.database)
    hidden = [
        v
        for key, values in url.normalized_query.items()
        for v in values
        if re.search("(?i)pass|pwd|secret|token|key|odbc", key)
    ]
    secrets = [spell(one) for one in (url.password, *hidden) if one for spell in (str, quote, quote_plus)]

    with _reporting("Could not connect to the database", secrets):
        try:
            engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
        except (ImportError, sqlalchemy.exc.NoSuchModuleError):
            wanted = _DRIVERS.get(backend, f"the SQLAlchemy driver for {backend}")
            raise ScorecardError(f"its driver is absent. Install {wanted}.") from None
        # Without parameters, no driver takes a % or a :name in the text for one.
        connection = engine.connect().execution_options(no_parameters=True)
        version = ".".join(map(str, engine.dialect.server_version_info or ()))

    @contextmanager
    def reading(sql: str, **options: Any) -> Iterator[Any]:
        with _reporting("The database refused the query", secrets):
            try:
                if backend in _READ_ONLY:
                    connection.exec_driver_sql(_READ_ONLY[backend])
                with connection.exec_driver_sql(sql, execution_options=options) as result:
                    yield result
            finally:
                connection.rollback()

    def query(sql: str) -> dict[str, list[Any]]:
        with reading(sql) as result:
            return _by_column(result, list(result.keys()))

    def batches(sql: str, size: int) -> Iterator[list[Sequence[Any]]]:
        with reading(sql, stream_results=True) as result:
            yield from _in_batches(result, size)

    def column_types(parts: Sequence[str]) -> dict[str, str]:
        with suppress(sqlalchemy.exc.SQLAlchemyError, NotImplementedError):
            found = sqlalchemy.inspect(connection).get_columns(parts[-1], ".".join(parts[:-1]) or None)
            return {column["name"]: type(column["type"]).__name__.upper() for column in found}
        connection.rollback()
        return {}

    with connection:
        yield Database(
            "mariadb" if getattr(engine.dialect, "is_mariadb", False) else backend,
            version,
            query,
            column_types,
            batches,
        )
