"""What the source's engine does that could change a score, and that DuckDB, which runs the check, may not do."""

from typing import NamedTuple

import sqlglot

from scorecardc.errors import ScorecardError, option, suggest

INFINITY = "infinity"
_ALIASES = {"postgresql": "postgres", "mariadb": "mysql", "mssql": "tsql", "sqlserver": "tsql"}
_SKIP_NULL = ("postgres", "duckdb", "spark", "spark2", "databricks", "redshift", "tsql", "fabric", "clickhouse")
_KEEP_NULL = ("mysql", "trino", "presto", "athena", "hive", "bigquery", "oracle", "snowflake", "sqlite", "teradata")
_IGNORE_CASE = ("mysql", "tsql", "teradata")
_ZERO_DIVISOR = {
    **dict.fromkeys(("mysql", "sqlite", "hive", "spark2", "doris", "starrocks"), "NULL"),
    **dict.fromkeys(("spark", "databricks"), "NULL or, in ANSI mode, an error"),
    **dict.fromkeys(("duckdb", "clickhouse", "trino", "presto", "athena"), INFINITY),
}


class Habits(NamedTuple):
    """None is for a habit that is not known."""

    dialect: str  # as sqlglot calls it; blank if the user did not say
    divides_whole_numbers: bool | None  # so that 7 / 2 is 3
    extremes_skip_null: bool | None  # in GREATEST and LEAST
    ignores_case: bool | None  # under its default collation
    empty_text_is_null: bool = False
    bare_decimal_keeps_all: bool = False  # elsewhere DECIMAL with no scale holds whole numbers
    zero_divisor: str = "an error"  # what division by zero gives
    counts_whole_months: bool = False  # in TIMESTAMPDIFF, with no rule of its own for the end of a month

    @property
    def title(self) -> str:
        return f"SQL for {self.dialect}" if self.dialect else "standard SQL"

    @property
    def hint(self) -> str:
        """The end of a remedy that knowing the engine might make needless."""
        return "" if self.dialect else f"; or name the SQL's engine with {option('dialect')}"


def habits_of(name: str | None) -> Habits:
    if not name:
        return Habits("", None, None, None)
    key = name.lower().replace(" ", "")
    dialect = _ALIASES.get(key, key)
    known = [one.value for one in sqlglot.Dialects if one.value]
    if dialect not in known:
        raise ScorecardError(f"there is no SQL dialect {name!r}. {suggest(name, known)}")
    return Habits(
        dialect,
        divides_whole_numbers=sqlglot.Dialect.get_or_raise(dialect).TYPED_DIVISION,
        extremes_skip_null=dialect in _SKIP_NULL if dialect in _SKIP_NULL + _KEEP_NULL else None,
        ignores_case=dialect in _IGNORE_CASE,
        empty_text_is_null=dialect == "oracle",
        bare_decimal_keeps_all=dialect in ("postgres", "oracle", "sqlite"),
        zero_divisor=_ZERO_DIVISOR.get(dialect, "an error"),
        counts_whole_months=dialect in ("mysql", "spark", "databricks"),
    )
