"""Every dialect, as data. To add one, add an entry."""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.trees import (
    Node,
    among,
    array,
    brackets,
    call,
    case,
    cast,
    element,
    infix,
    is_null,
    negated,
    number,
    select,
    subquery,
    when,
    word,
)

_BACKSLASH = r"\\"
# In Java's, ICU's and PCRE's patterns, $ also matches before a final line break.
_TO_THE_VERY_END = "(?s)^{}(?!.)"


def _plus(x: Node) -> Node:
    return exp.Operator(this=None, operator="+", expression=x)


def _collated(text: Node, collation: str) -> Node:
    return infix(text, "COLLATE", word(collation))


def _tuples(rows: Sequence[Sequence[Node]]) -> Node:
    return exp.Values(expressions=[exp.Tuple(expressions=list(row)) for row in rows])


def _values(rows: Sequence[Sequence[Node]], names: Sequence[Node], _: Sequence[str]) -> Node:
    return select([exp.Star()], exp.Subquery(this=_tuples(rows), alias=call("listed", *names)))


def _sqlite_values(rows: Sequence[Sequence[Node]], names: Sequence[Node], _: Sequence[str]) -> Node:
    listed = exp.CTE(this=_tuples(rows), alias=call("listed", *names))
    return select([exp.Star()], word("listed"), with_=exp.With(expressions=[listed]))


def _trino_values(rows: Sequence[Sequence[Node]], names: Sequence[Node], _: Sequence[str]) -> Node:
    # Over plain VALUES, the planner would copy the whole card into each row, and take minutes.
    packed = exp.Values(expressions=[array([call("ROW", *row)], "ARRAY") for row in rows])
    unpacked = exp.Join(this=exp.Alias(this=call("UNNEST", word("one")), alias=call("listed", *names)), kind="CROSS")
    return select([word("listed.*")], subquery(packed, "packed (one)"), joins=[unpacked])


def _bigquery_values(rows: Sequence[Sequence[Node]], names: Sequence[Node], types: Sequence[str]) -> Node:
    # The first row names the fields.
    first = [exp.Alias(this=cell, alias=name) for cell, name in zip(rows[0], names, strict=True)]
    fields = f"STRUCT<{', '.join(types)}>"
    return select(
        [exp.Star()], call("UNNEST", array([call("STRUCT", *first), *(call(fields, *row) for row in rows[1:])]))
    )


def _over_values(result: Node, operands: Sequence[Node], **clauses: Node) -> Node:
    """SQL Server has no arrays, and GREATEST and LEAST only from 2022."""
    return brackets(select([result], subquery(_tuples([[one] for one in operands]), "listed (k)"), **clauses))


def _mysql_trimmed(x: Node) -> Node:
    return call("TRIM", call("CONVERT", infix(x, "USING", word("utf8mb4"))))


def _floor_as_double(x: Node) -> Node:
    return cast(call("FLOOR", x), "DOUBLE")


def _sqlite_floor(x: Node) -> Node:
    """FLOOR is absent from some builds, and SQLAlchemy replaces it with one that fails on NULL."""
    toward_zero = cast(x, "INTEGER")
    return cast(infix(toward_zero, "-", infix(x, "<", toward_zero)), "REAL")


def _postgres_holds_date(x: Node) -> Node:
    """A date's text depends on the session's DateStyle. Only a CASE is sure to spare text the cast."""
    has_type = among(call("PG_TYPEOF", x), ["date", "timestamp", "timestamptz"])
    return case([when(has_type, call("ISFINITE", cast(x, "DATE")))])


def _falling() -> Node:
    return exp.Order(expressions=[word("k DESC")])


_DUCKDB = Dialect(
    name="duckdb",
    title="DuckDB",
    singles=("FLOAT",),
    tested=True,
    infinity=cast("Infinity", "DOUBLE"),
    nan=cast("NaN", "DOUBLE"),
    numbers_only=lambda x: cast(_plus(x), "DOUBLE"),
    holds_number=lambda x: negated(among(call("TYPEOF", x), ["VARCHAR", "BOOLEAN"])),
    reads_text=True,
    # Given no ' ', TRIM strips more than spaces. It is slow here, so only padded text goes through it.
    trimmed=lambda x: call("TRIM", cast(x, "TEXT"), " "),
    trimmed_text=lambda x: call(
        "IF", infix(infix(x, "LIKE", " %"), "OR", infix(x, "LIKE", "% ")), call("TRIM", x, " "), x
    ),
    exact=lambda text: _collated(text, "C"),
    matches=lambda text, pattern: call("REGEXP_FULL_MATCH", text, pattern),
    pattern="{}",
    failure=lambda message, _: call("ERROR", message),
    most_switched=64,
    has_map=True,
    among_few=lambda x, listed: infix(x, "IN", array(listed)),  # IN (...) would be a join, over all rows
    holds_date=lambda x: infix(
        among(call("LEFT", call("TYPEOF", x), 9), ["DATE", "TIMESTAMP"]),
        "AND",
        call("ISFINITE", call("TRY_CAST", infix(x, "AS", word("DATE")))),
    ),
    # The length shuts out the word infinity.
    is_day=lambda day: infix(
        infix(cast(call("TRY_CAST", infix(day, "AS", word("DATE"))), "TEXT"), "=", day),
        "AND",
        infix(call("LENGTH", day), "=", 10),
    ),
    nests_steps=True,
    nested_steps_are="joined",
    star_without="EXCLUDE",
    whole_division=lambda x, by: infix(x, "//", by),
    modulo=lambda x, by: infix(x, "%", by),
    rows=_values,
)
_SQLITE = Dialect(
    name="sqlite",
    title="SQLite",
    tested=True,
    quotes_as="mysql",  # in double quotes, a misspelt column would be taken for text
    double="REAL",
    varchar="TEXT",
    date="TEXT",
    day="'{}'",
    untyped=True,
    number="{plain}",
    loose_parser=True,
    infinity=number("9e999"),
    booleans=("1", "0"),
    char="CHAR",
    widened=lambda x: cast(x, "REAL"),
    # Text sorts above every number, and the sign stops either side from being converted. TYPEOF is slower.
    holds_number=lambda x: infix(infix(_plus(x), "<=", number("9e999")), "OR", is_null(x)),
    holds_other=lambda x: infix(call("TYPEOF", x), "<>", "text"),
    reads_text=True,
    # It has no function that raises an error, but this one does, and shows the message as its bad path.
    failure=lambda message, _: call("JSON_EXTRACT", "0", message),
    inlines_steps=True,
    most_switched=64,
    modulo=lambda x, by: infix(x, "%", by),
    # The sum carries 30 February over into March.
    is_day=lambda day: infix(infix(call("DATE", day, "+0 days"), "=", day), "AND", infix(day, ">", "0001")),
    substring="SUBSTR",
    flag=brackets,
    finite=lambda x: call("NULLIF", call("NULLIF", x, number("9e999")), number("-9e999")),  # it has no NaN
    zero_divisor_gives_null=True,
    floor=_sqlite_floor,
    floors_to_integer=True,
    nests_steps=True,
    least=lambda operands: call("MIN", *operands),
    greatest=lambda operands: call("MAX", *operands),
    extremes_keep_null=True,
    fence=lambda: {"limit": word("LIMIT -1 OFFSET 0")},
    rows=_sqlite_values,
    max_columns=2000,
)
_POSTGRES = Dialect(
    name="postgres",
    title="PostgreSQL",
    singles=("REAL",),
    tested=True,
    fold=str.lower,
    double="FLOAT8",
    varchar="TEXT",
    number="{plain}",
    plain_is_decimal=True,
    infinity=cast("Infinity", "FLOAT8"),
    nan=cast("NaN", "FLOAT8"),
    risky=_BACKSLASH + "%",
    widened=lambda x: cast(x, "FLOAT8"),
    numbers_only=lambda x: cast(_plus(x), "FLOAT8"),
    holds_number=lambda x: among(call("PG_TYPEOF", x), ["int2", "int4", "int8", "float4", "float8", "numeric"]),
    holds_other=lambda x: among(
        call("PG_TYPEOF", x), ["int2", "int4", "int8", "float4", "float8", "numeric", "bool", "date", "timestamp"]
    ),
    slow_type_test=True,
    trimmed=lambda x: call("TRIM", cast(x, "TEXT")),
    exact=lambda text: _collated(text, '"C"'),
    matches=lambda text, pattern: infix(_collated(text, '"C"'), "~", pattern),
    inlines_steps=True,
    most_switched=64,
    holds_date=_postgres_holds_date,
    day_number=lambda x: cast(call("TO_CHAR", cast(x, "TIMESTAMP"), "YYYYMMDD"), "INT"),
    fence=lambda: {"offset": word("OFFSET 0")},
    nests_steps=True,
    packs_row=True,
    rows=_values,
    max_name=63,
    max_columns=1664,
)
_MYSQL = Dialect(
    name="mysql",
    title="MySQL or MariaDB",
    singles=("FLOAT",),
    tested=True,
    unusable="[\U00010000-\U0010ffff]",
    bigint="SIGNED",
    varchar="CHAR",
    boolean="SIGNED",
    subnormals=False,
    risky=_BACKSLASH + "%\x80-\U0010ffff",
    char=None,
    concat="CONCAT",
    holds_number=lambda x: infix(call("CHARSET", x), "=", "binary"),
    holds_other=lambda x: infix(call("CHARSET", x), "=", "binary"),
    reads_text=True,
    trimmed=_mysql_trimmed,
    # Adding 0 makes a number of a BIT.
    flag_text=lambda x: _mysql_trimmed(call("IF", infix(call("CHARSET", x), "=", "binary"), infix(x, "+", 0), x)),
    exact=lambda text: cast(text, "BINARY"),  # even utf8mb4_bin ignores trailing spaces
    from_exact=lambda text: call("CONVERT", infix(text, "USING", word("utf8mb4"))),
    has_text=lambda text: infix(call("LENGTH", text), ">", 0),
    blank_is_null=True,
    matches=lambda text, pattern: infix(text, "REGEXP", pattern),
    pattern=_TO_THE_VERY_END,
    parsed=lambda text: cast(text, "DOUBLE"),  # cast as it is, an ENUM would give its position
    # No cast fails here, but an overflow does in every mode, and its message shows this expression.
    failure=lambda message, x: call("EXP", infix(1000, "+", call("LENGTH", call("CONCAT", message, x)))),
    inlines_steps=True,
    whole_division=lambda x, by: infix(x, "DIV", by),
    extremes_keep_null=True,
    flag=brackets,
    floor=_floor_as_double,  # uncast, it has no decimals, and nor has what is worked out from it
    fence=lambda: {"limit": word("LIMIT 18446744073709551615")},
    max_name=64,
    max_steps=56,  # of some 60, which leaves a few for the self-test and for the user's own query
)
_TRINO = Dialect(
    name="trino",
    title="Trino",
    singles=("REAL",),
    tested=True,
    infinity=call("INFINITY"),
    nan=call("NAN"),
    numbers_only=lambda x: cast(infix(x, "+", 0), "DOUBLE"),
    holds_number=lambda x: negated(call("REGEXP_LIKE", call("TYPEOF", x), "char|boolean")),
    holds_other=lambda x: negated(call("REGEXP_LIKE", call("TYPEOF", x), "char")),
    trimmed=lambda x: call("TRIM", cast(x, "VARCHAR"), " "),
    matches=lambda text, pattern: call("REGEXP_LIKE", text, pattern),
    pattern=_TO_THE_VERY_END,
    most_switched=64,
    extremes_keep_null=True,
    holds_date=lambda x: call("REGEXP_LIKE", call("TYPEOF", x), "^(date|timestamp)"),
    nests_steps=True,
    nested_steps_are="merged",
    joins_laterally=True,
    rows=_trino_values,
    max_bytes=1_000_000,
    # An expression compiles to one JVM method, of at most 64 KB. A lambda has a method of its own.
    max_branches=300,
    apart=lambda x: element(
        call("TRANSFORM", array([number(0)], "ARRAY"), exp.Operator(this=word("unused"), operator="->", expression=x)),
        1,
    ),
)


def _clickhouse_double(x: Node, number: Node) -> Node:
    # A long decimal is rounded rightly only by way of text. The type is tested once, not for each row.
    is_decimal = infix(call("toTypeName", x), "LIKE", "%Decimal%")
    return call("if", is_decimal, call("toFloat64", call("toString", x)), call("toFloat64", number))


_CLICKHOUSE = Dialect(
    name="clickhouse",
    title="ClickHouse",
    singles=("FLOAT32",),
    tested=True,
    double="Float64",
    bigint="Int64",
    varchar="String",
    boolean="Bool",
    date="Date32",
    day="toDate32('{}')",
    dates_only=lambda x: call("toYYYYMMDD", x),
    years=range(1900, 2300),
    nullable="Nullable({})",
    number="{plain}",
    infinity=word("inf"),
    nan=word("nan"),
    risky=_BACKSLASH,
    char="char",
    widened=lambda x: _clickhouse_double(x, x),
    numbers_only=lambda x: _clickhouse_double(x, infix(x, "*", 1)),
    holds_number=lambda x: negated(call("match", call("toTypeName", x), "String|Bool|Enum")),
    holds_other=lambda x: negated(call("match", call("toTypeName", x), "String|Enum")),
    trimmed=lambda x: call("trimBoth", call("toString", x)),
    matches=lambda text, pattern: call("match", text, pattern),
    parsed=lambda text: call("toFloat64OrNull", text),
    most_switched=64,
    failure=lambda message, x: call("throwIf", negated(is_null(x)), message),
    fails_eagerly=True,
    has_unsigned_sums=True,
    whole_division=lambda x, by: call("intDiv", x, by),
    modulo=lambda x, by: infix(x, "%", by),
    ranked=lambda keys, rank: element(call("arrayReverseSort", array(keys)), rank),
    flag=lambda condition: call("toInt8", condition),
    star_without="EXCEPT",
    ambiguity_setting="SETTINGS single_join_prefer_left_table = 0",
    correlates=False,
    # A filter on the result would be pushed down through every step.
    value_fence=lambda: {"limit": word("LIMIT 18446744073709551615")},
    max_steps=90,
    rows=_values,
    max_bytes=262_144,
)
_SPARK = Dialect(
    name="spark",
    title="Spark",
    singles=("FLOAT",),
    tested=True,
    unusable=r"\$\{",
    varchar="STRING",
    infinity=cast("Infinity", "DOUBLE"),
    nan=cast("NaN", "DOUBLE"),
    risky=_BACKSLASH + "'{",  # '' is dropped before Spark 4, and ${...} is a variable even inside quotes
    concat="CONCAT",
    holds_number=lambda x: infix(call("TYPEOF", x), "NOT RLIKE", "string|char|boolean"),
    holds_other=lambda x: infix(call("TYPEOF", x), "NOT RLIKE", "string|char"),
    reads_text=True,
    trimmed=lambda x: call("TRIM", cast(x, "STRING")),
    matches=lambda text, pattern: infix(text, "RLIKE", pattern),
    pattern=_TO_THE_VERY_END,
    failure=lambda message, _: call("RAISE_ERROR", message),
    whole_division=lambda x, by: infix(x, "DIV", by),
    ranked=lambda keys, rank: call("ELEMENT_AT", call("SORT_ARRAY", call("ARRAY", *keys), word("FALSE")), rank),
    holds_date=lambda x: infix(call("TYPEOF", x), "RLIKE", "^(date|timestamp)"),
    floor=_floor_as_double,
    floors_to_integer=True,
    has_few_passes=True,
    max_steps=90,
    # No filter on the result is pushed down through a sample, and it needs no shuffle.
    value_fence=lambda: {"where": word("TABLESAMPLE (100 PERCENT)")},
    star_without="EXCEPT",
    rows=_values,
)


def _casts_to_int(x: Node) -> Node:
    """Hive has no test of a type. Any float passes this, and only plain text does: a cast to DOUBLE would take 30d."""
    return negated(is_null(cast(x, "INT")))


def _bigquery_holds_other(x: Node) -> Node:
    """%T spells a value as a literal, and only that of text starts with a quote."""
    return call("REGEXP_CONTAINS", call("FORMAT", "%T", x), "^[-0-9A-Za-z]")


_HIVE = replace(
    _SPARK,
    name="hive",
    title="Hive",
    unusable=r"\$\{|[.:]",
    number="{plain}",
    from_digits=lambda digits: cast(digits, "DOUBLE"),  # a bare literal is a decimal from Hive 2.3
    risky=_SPARK.risky + ";",
    # The sign makes a boolean an error.
    holds_number=lambda x: infix(_casts_to_int(x), "AND", negated(is_null(_plus(x)))),
    holds_nan=_casts_to_int,
    holds_other=lambda x: is_null(infix(x, "<", "a")),  # only text can be compared with a letter
    failure=lambda message, x: call("ASSERT_TRUE", is_null(x)),
    modulo=lambda x, by: infix(x, "%", by),
    extremes_keep_null=True,
    ranked=lambda keys, rank: element(call("SORT_ARRAY", call("ARRAY", *keys)), len(keys) - rank),
    holds_date=None,
    has_few_passes=False,
    max_steps=None,
    value_fence=None,
    star_without=None,
    rows=None,
    names_each_row=True,
    orders_by_unselected=False,
)
_BIGQUERY = Dialect(
    name="bigquery",
    title="BigQuery",
    stand_in="a third party's build of GoogleSQL, Google's reference evaluator",
    unusable=r"""[!"$()*,./;?@\[\\\]^`{}~]""",
    double="FLOAT64",
    bigint="INT64",
    varchar="STRING",
    boolean="BOOL",
    infinity=cast("inf", "FLOAT64"),
    nan=cast("NaN", "FLOAT64"),
    risky=_BACKSLASH + "'",
    widened=lambda x: cast(x, "FLOAT64"),
    numbers_only=lambda x: cast(_plus(x), "FLOAT64"),
    holds_number=_bigquery_holds_other,  # the cast that follows refuses a boolean or a date
    holds_other=_bigquery_holds_other,
    slow_type_test=True,
    trimmed=lambda x: call("TRIM", cast(x, "STRING"), " "),
    exact=lambda text: call("COLLATE", text, ""),
    matches=lambda text, pattern: call("REGEXP_CONTAINS", text, pattern),
    failure=lambda message, _: call("ERROR", message),
    whole_division=lambda x, by: call("DIV", x, by),
    extremes_keep_null=True,
    ranked=lambda keys, rank: element(
        call(
            "ARRAY", select([word("k")], exp.Alias(this=call("UNNEST", array(keys)), alias=word("k")), order=_falling())
        ),
        call("ORDINAL", rank),
    ),
    substring="SUBSTR",
    flag=lambda condition: cast(condition, "INT64"),
    star_without="EXCEPT",
    name_gives_row=True,
    rows=_bigquery_values,
    max_bytes=1_024_000,
    max_name=300,
    max_columns=10_000,
)
_SNOWFLAKE = Dialect(
    name="snowflake",
    title="Snowflake",
    quoted=False,
    fold=str.upper,
    number="{plain}",
    from_digits=lambda digits: cast(digits, "DOUBLE"),  # a bare literal is a decimal of at most 38 digits
    infinity=cast("inf", "DOUBLE"),
    nan=cast("NaN", "DOUBLE"),
    risky=_BACKSLASH + "&",
    trimmed=lambda x: call("TRIM", cast(x, "VARCHAR"), " "),
    exact=lambda text: call("COLLATE", text, ""),
    matches=lambda text, pattern: call("REGEXP_LIKE", call("COLLATE", text, ""), pattern),
    pattern="{}",
    # Exact, as totals have at most 15 digits.
    whole_division=lambda x, by: cast(call("FLOOR", infix(cast(x, "DOUBLE"), "/", by)), "BIGINT"),
    extremes_keep_null=True,
    ranked=lambda keys, rank: cast(
        call("GET", call("ARRAY_SORT", call("ARRAY_CONSTRUCT", *keys), word("FALSE")), rank - 1), "BIGINT"
    ),
    star_without="EXCLUDE",
    rows=_values,
    max_bytes=1_000_000,
    max_name=255,
    max_list=16_384,
)
_REDSHIFT = Dialect(
    name="redshift",
    title="Redshift",
    singles=("REAL",),
    double="FLOAT8",
    varchar="VARCHAR(65535)",
    number="{plain}",
    from_digits=lambda digits: cast(digits, "FLOAT8"),
    infinity=cast("Infinity", "FLOAT8"),
    nan=cast("NaN", "FLOAT8"),
    subnormals=False,
    risky=_BACKSLASH + "%",
    widened=lambda x: cast(x, "FLOAT8"),
    trimmed=lambda x: call("BTRIM", cast(x, "VARCHAR(65535)"), " "),
    # A BOOLEAN cannot be cast to text here, but can be joined to it.
    flag_text=lambda x: call("BTRIM", infix(x, "||", ""), " "),
    lettered_booleans=True,
    exact=lambda text: call("COLLATE", text, "case_sensitive"),
    matches=lambda text, pattern: infix(text, "~", pattern),
    fence=lambda: {"offset": word("OFFSET 0")},
    selftest_caveat="It runs on the leader node alone. Only a query over a table proves the compute nodes.",
    max_bytes=16_000_000,
    max_name=127,
    max_columns=1600,
)
_ORACLE = Dialect(
    name="oracle",
    title="Oracle",
    singles=("BINARY_FLOAT",),
    quoted=False,
    fold=str.upper,
    unusable='"',
    double="BINARY_DOUBLE",  # DOUBLE PRECISION is a decimal type
    bigint="NUMBER(19)",
    varchar="VARCHAR2(4000)",
    boolean="NUMBER(1)",
    number="{without_point}",  # the session decides what a decimal point is
    from_digits=lambda digits: call("TO_BINARY_DOUBLE", digits),
    infinity=word("BINARY_DOUBLE_INFINITY"),
    nan=word("BINARY_DOUBLE_NAN"),
    booleans=("1", "0"),
    risky="&",
    unistr=True,
    widened=lambda x: cast(x, "BINARY_DOUBLE"),
    exact=lambda text: _collated(text, "BINARY"),
    has_text=lambda text: negated(is_null(text)),
    blank_is_null=True,
    matches=lambda text, pattern: call("REGEXP_LIKE", text, pattern),
    inlines_steps=True,
    whole_division=lambda x, by: call("FLOOR", infix(x, "/", by)),
    extremes_keep_null=True,
    fence=lambda: {"where": word("WHERE ROWNUM > 0")},
    iso_date=lambda x: call("TO_CHAR", x, "YYYY-MM-DD"),
    iso_date_takes_text=False,
    flag=None,
    table_alias="",
    substring="SUBSTR",
    no_table="DUAL",
    first_rows=lambda rows: {"limit": word(f"FETCH FIRST {rows} ROWS ONLY")},
    max_name=128,
    max_columns=1000,
    max_list=1000,
)
_TSQL = Dialect(
    name="tsql",
    title="SQL Server",
    singles=("REAL",),
    double="FLOAT",
    varchar="NVARCHAR(4000)",
    boolean="BIT",
    subnormals=False,
    booleans=("1", "0"),
    national=True,
    risky="$",  # sqlcmd expands $(...)
    char="NCHAR",
    concat="CONCAT",
    widened=lambda x: cast(x, "FLOAT"),
    # Blank text is cast to 0.
    holds_number=lambda x: infix(cast(call("SQL_VARIANT_PROPERTY", x, "BaseType"), "SYSNAME"), "NOT LIKE", "%char"),
    reads_text=True,
    trimmed=lambda x: call("LTRIM", call("RTRIM", cast(x, "NVARCHAR(4000)"))),
    exact=lambda text: _collated(text, "Latin1_General_100_BIN2"),
    modulo=lambda x, by: infix(x, "%", by),
    least=lambda operands: _over_values(call("MIN", word("k")), operands),
    greatest=lambda operands: _over_values(call("MAX", word("k")), operands),
    ranked=lambda keys, rank: _over_values(
        word("k"), keys, order=_falling(), offset=word(f"OFFSET {rank - 1} ROWS FETCH NEXT 1 ROWS ONLY")
    ),
    rows=_values,
    rounded=lambda x: call("ROUND", x, 0),
    iso_date=lambda x: call("CONVERT", word("NVARCHAR(4000)"), x, 120),
    day="CAST('{}' AS DATE)",
    is_day=lambda day: infix(
        call("CONVERT", word("NVARCHAR(10)"), call("TRY_CONVERT", word("DATE"), day, 120), 120), "=", day
    ),
    flag=None,
    value_fence=lambda: {"kind": word("TOP (9223372036854775807)")},
    max_case_depth=10,
    first_rows=lambda rows: {"kind": word(f"TOP {rows}")},
    max_name=128,
    max_columns=4096,
)

DIALECTS = {
    dialect.name: dialect
    for dialect in (
        _DUCKDB,
        _SQLITE,
        _POSTGRES,
        _MYSQL,
        _TRINO,
        _CLICKHOUSE,
        _SPARK,
        _BIGQUERY,
        _SNOWFLAKE,
        _REDSHIFT,
        # A session's default collation may ignore case.
        replace(
            _SPARK,
            name="databricks",
            title="Databricks",
            tested=False,
            stand_in="Apache Spark, its open-source base",
            exact=lambda text: _collated(text, "UTF8_BINARY"),
        ),
        _HIVE,
        replace(
            _TRINO,
            name="athena",
            title="Athena",
            tested=False,
            stand_in="Trino, its open-source base",
            risky=_BACKSLASH,
            max_bytes=262_144,
            max_name=255,
        ),
        _ORACLE,
        _TSQL,
    )
}
# Other names that users and SQLAlchemy know them by.
_ALIASES = {
    "postgresql": "postgres",
    "mariadb": "mysql",
    "mssql": "tsql",
    "sqlserver": "tsql",
    "awsathena": "athena",
    "clickhousedb": "clickhouse",
}


def find_dialect(name: str) -> Dialect:
    key = name.lower().replace(" ", "")
    if dialect := DIALECTS.get(_ALIASES.get(key, key)):
        return dialect
    raise ScorecardError(f"There is no SQL dialect {name!r}. {suggest(name, DIALECTS)}")
