"""Real SQL engines behind one interface. Servers are thrown away afterwards, and listen only on this machine.

@on_engines("duckdb", "postgres")
def test_something(engine):
    engine.load("loans", {"age": ("number", [30.0, None])})
    engine.query("SELECT ...")    # lists by column
"""

import datetime
import json
import re
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support import engines_piped as piped
from tests.support import engines_servers as servers
from tests.support.needs import absent

_ARROW = {"number": pa.float64(), "text": pa.string(), "boolean": pa.bool_(), "integer": pa.int64()}
_ARROW |= {"date": pa.date32()}


def _module(name):
    try:
        return import_module(name)
    except ImportError:
        return absent(name)


def _arrow(columns):
    return pa.table({name: pa.array(values, _ARROW[kind]) for name, (kind, values) in columns.items()})


def _as_text(value):
    return str(value) if isinstance(value, str | datetime.date) else json.dumps(value)


def _rows(columns):
    return list(zip(*(values for _, values in columns.values()), strict=True))


class Engine:
    """Columns are `name: (kind, values)`. Rows are loaded as data, never through the literals under test."""

    quote = '"'
    types = {"number": "DOUBLE PRECISION", "text": "TEXT", "boolean": "BOOLEAN", "integer": "BIGINT"}  # noqa: RUF012
    types |= {"date": "DATE"}

    def __init__(self, name, connection, folder, url=None):
        self.name, self.connection, self.folder, self.url = name, connection, folder, url
        self.dialect = "mysql" if name == "mariadb" else name

    def quoted(self, name):
        return self.quote + name.replace(self.quote, self.quote * 2) + self.quote

    def query(self, sql):
        """Run one statement, and give its result as lists by column."""
        cursor = self.connection.cursor()
        cursor.execute(sql)
        rows = cursor.fetchall() if cursor.description else []
        return {column[0]: [row[at] for row in rows] for at, column in enumerate(cursor.description or ())}

    def load(self, table, columns):
        """Make a table, in place of any of that name."""
        self.query(f"DROP TABLE IF EXISTS {table}")
        self._create(table, columns)

    def _create(self, table, columns):
        declared = ", ".join(f"{self.quoted(name)} {self.types[kind]}" for name, (kind, _) in columns.items())
        self.query(f"CREATE TABLE {table} ({declared})")
        self._insert(table, columns)

    def _insert(self, table, columns):
        marks = ", ".join(["?" if self.name == "sqlite" else "%s"] * len(columns))
        self.query("BEGIN")
        self.connection.cursor().executemany(f"INSERT INTO {table} VALUES ({marks})", _rows(columns))
        self.query("COMMIT")

    def _parquet(self, columns, numbers=count()):  # noqa: B008
        path = self.folder / f"{next(numbers)}.parquet"
        pq.write_table(_arrow(columns).rename_columns([f"loaded_{at}" for at in range(len(columns))]), path)
        return path, ", ".join(f"loaded_{at} AS {self.quoted(name)}" for at, name in enumerate(columns))


class _SQLite(Engine):
    types = Engine.types | {"any": ""}


class _DuckDB(Engine):
    def query(self, sql):
        result = self.connection.sql(sql)
        return {} if result is None else pa.table(result).to_pydict()

    def _create(self, table, columns):
        path, names = self._parquet(columns)
        self.query(f"CREATE TABLE {table} AS SELECT {names} FROM '{path}'")


class _Postgres(Engine):
    def _insert(self, table, columns):
        with self.connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
            for row in _rows(columns):
                copy.write_row(row)


class _MySQL(Engine):
    quote = "`"


class _Trino(Engine):
    types = Engine.types | {"text": "VARCHAR"}

    def _insert(self, table, columns):
        casts = ", ".join(f"CAST(r[{at}] AS {self.types[kind]})" for at, (kind, _) in enumerate(columns.values(), 1))
        rows = [[None if v is None else _as_text(v) for v in row] for row in _rows(columns)]
        size = max(1, 15_000 // len(columns))
        for start in range(0, len(rows), size):
            payload = json.dumps(rows[start : start + size]).replace("'", "''")
            listed = f"UNNEST(CAST(JSON '{payload}' AS ARRAY(ARRAY(VARCHAR)))) AS listed (r)"
            self.query(f"INSERT INTO {table} SELECT {casts} FROM {listed}")


class _ClickHouse(Engine):
    def query(self, sql):
        result = self.connection.query(sql, "Arrow").bytes()
        return pa.ipc.open_file(result).read_all().to_pydict() if result else {}

    def _create(self, table, columns):
        path, names = self._parquet(columns)
        self.query(f"CREATE TABLE {table} ENGINE = Memory AS SELECT {names} FROM file('{path}')")


class _Spark(Engine):
    quote = "`"

    def query(self, sql):
        frame = self.connection.sql(sql)
        rows = frame.collect()
        return {name: [row[at] for row in rows] for at, name in enumerate(frame.columns)}

    def load(self, table, columns):
        path, names = self._parquet(columns)
        self.query(f"CREATE OR REPLACE TEMPORARY VIEW {table} AS SELECT {names} FROM parquet.`{path}`")


def _by_column(answer):
    return {name: [row[at] for row in answer["rows"]] for at, name in enumerate(answer["names"])}


class _GoogleSQL(Engine):
    """It keeps nothing, so each query is sent with the table that was loaded last."""

    quote = "`"
    tables = None

    def query(self, sql):
        return _by_column(self.connection(sql=sql, tables=self.tables or {}))

    def load(self, table, columns):
        self.tables = {table: columns}


class _Hive(Engine):
    """A table is a view of a file whose cells are in hexadecimal, which no delimiter can be mistaken in."""

    quote = "`"
    types = Engine.types | {"number": "DOUBLE", "text": "STRING"}
    types |= {"decimal": "DECIMAL(18,6)", "float32": "FLOAT", "char": "CHAR(9)", "varchar": "VARCHAR(9)"}

    def query(self, sql):
        # Hive gives every name in lower case.
        spelt = {name.lower(): name for name in (one.replace("``", "`") for one in re.findall("`((?:[^`]|``)+)`", sql))}
        return {spelt.get(name, name): values for name, values in _by_column(self.connection(sql=sql)).items()}

    def load(self, table, columns):
        def cell(value):
            return "\\N" if value is None else _as_text(value).encode().hex()

        def column(at, kind):
            text = f"DECODE(UNHEX(cells[{at}]), 'UTF-8')"
            return f"{text} = 'true'" if kind == "boolean" else f"CAST({text} AS {self.types[kind]})"

        (home := self.folder / table).mkdir(exist_ok=True)
        (home / "rows").write_text("".join("\2".join(map(cell, row)) + "\n" for row in _rows(columns)))
        self.query(f"CREATE EXTERNAL TABLE IF NOT EXISTS {table}_cells (cells ARRAY<STRING>) LOCATION '{home}'")
        listed = (f"{column(at, kind)} AS {self.quoted(name)}" for at, (name, (kind, _)) in enumerate(columns.items()))
        self.query(f"CREATE OR REPLACE VIEW {table} AS SELECT {', '.join(listed)} FROM {table}_cells")


@contextmanager
def _duckdb(folder):
    with _module("duckdb").connect() as connection:
        yield _DuckDB("duckdb", connection, folder)


@contextmanager
def _sqlite(folder):
    with closing(sqlite3.connect(folder / "test.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield _SQLite("sqlite", connection, folder, f"sqlite:///{folder / 'test.db'}")


@contextmanager
def _clickhouse(folder):
    with closing(_module("chdb.session").Session(str(folder / "data"))) as session:
        yield _ClickHouse("clickhouse", session, folder)


@contextmanager
def _postgres(folder):
    psycopg = _module("psycopg")

    def connect():
        return psycopg.connect(host=str(folder), user="tester", dbname="postgres", autocommit=True)

    with servers.postgres(folder, connect) as connection:
        yield _Postgres("postgres", connection, folder, f"postgresql+psycopg://tester@/postgres?host={folder}")


@contextmanager
def _mysql(folder, name="mysql"):
    pymysql, socket = _module("pymysql"), folder / "socket"

    def connect():
        return pymysql.connect(unix_socket=str(socket), user="root", autocommit=True)

    with getattr(servers, name)(folder, connect) as connection:
        engine = _MySQL(name, connection, folder, f"mysql+pymysql://root@/risk?unix_socket={socket}")
        # The default collation of utf8mb4 ignores case and accents.
        engine.query("CREATE DATABASE risk CHARACTER SET utf8mb4")
        engine.query("USE risk")
        yield engine


@contextmanager
def _trino(folder):
    dbapi, port = _module("trino.dbapi"), servers.free_port()

    def connect():
        connection = dbapi.connect("127.0.0.1", port, "tester", catalog="memory", schema="default", max_attempts=1)
        connection.cursor().execute("CREATE TABLE IF NOT EXISTS ready AS SELECT 1 AS one").fetchall()
        return connection

    with servers.trino(folder, port, connect) as connection:
        yield _Trino("trino", connection, folder, f"trino://tester@127.0.0.1:{port}/memory/default")


@contextmanager
def _spark(folder, master="local[1]"):
    with servers.spark(_module("pyspark.sql").SparkSession, folder, master) as session:
        yield _Spark("spark", session, folder)


@contextmanager
def _googlesql(folder):
    with piped.googlesql(folder) as ask:
        yield _GoogleSQL("googlesql", ask, folder)


@contextmanager
def _hive(folder):
    with piped.hive(folder) as ask:
        yield _Hive("hive", ask, folder)


_STARTERS = {
    "duckdb": _duckdb,
    "sqlite": _sqlite,
    "clickhouse": _clickhouse,
    "postgres": _postgres,
    "mariadb": lambda folder: _mysql(folder, "mariadb"),
    "mysql": _mysql,
    "trino": _trino,
    "spark": _spark,
}
ENGINES = tuple(_STARTERS)
EMBEDDED = ENGINES[:3]
# These dialects get fewer tests, in test_warehouse_dialects.py: their engine is slow, or has had the rest already.
WAREHOUSES = {"databricks": "spark", "athena": "trino", "bigquery": "googlesql", "hive": "hive"}
_STARTERS |= {"googlesql": _googlesql, "hive": _hive}


@contextmanager
def start(name, **options):
    # Not pytest's folder: a socket's path must be short, and a server may run as another user.
    with (
        tempfile.TemporaryDirectory(prefix=f"{name}-") as folder,
        _STARTERS[name](Path(folder), **options) as engine,
    ):
        yield engine


def on_engines(*names):
    """Run a test once for each engine (all, by default), which it gets as the fixture `engine`."""
    marked = [
        pytest.param(name, marks=[pytest.mark.xdist_group(name), *[pytest.mark.servers] * (name not in EMBEDDED)])
        for name in names or ENGINES
    ]
    return pytest.mark.parametrize("engine", marked, indirect=True)
