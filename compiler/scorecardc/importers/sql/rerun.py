"""Running the original SQL on DuckDB, with rows of ours in place of its tables."""

import math
from collections.abc import Sequence
from typing import Any

import duckdb
import pyarrow as pa
import sqlglot
from sqlglot import exp

from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Rows
from scorecardc.importers.sql.evaluation import is_float_cast
from scorecardc.importers.sql.habits import INFINITY, Habits
from scorecardc.importers.sql.lineage import Lineage, ResultColumn
from scorecardc.importers.sql.script import sources_of
from scorecardc.importers.sql.time_spans import TimeSpan, time_span
from scorecardc.reference import read_value

_ROWS = "rows to score"
_ARROW_TYPES = {"number": pa.float64(), "text": pa.string(), "boolean": pa.bool_(), "date": pa.date32()}
# One thread keeps the rows in order. The query holds only what the import understood, and can reach no file anyway.
_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "threads": 1,
    "enable_external_access": False,
    "autoload_known_extensions": False,
}
_LONGEST_EXACT_LITERAL = 7


def runnable_query(lineage: Lineage, result: ResultColumn, type: str, habits: Habits) -> str:
    """The script's own SELECTs, less what chooses rows and what the result does not use. Joins pair rows in order."""
    ctes = [
        exp.CTE(this=_pruned(lineage, link.select), alias=exp.TableAlias(this=exp.to_identifier(name)))
        for name, link in lineage.script.links.items()
        if name in lineage.links
    ]
    query = exp.select(exp.cast(exp.column(result.name), type)).from_(exp.table_(result.link))
    query.set("with_", exp.With(expressions=ctes))
    for node in reversed(list(query.walk())):
        if isinstance(node, exp.TimestampDiff) and (span := time_span(node, habits)) and span.unit != "DAYS":
            node.replace(_by_age(span))
        elif is_float_cast(node):
            node.set("to", exp.DataType.build("double"))
        elif isinstance(node, exp.Trim):
            node.set("expression", exp.Literal.string(" "))  # DuckDB alone would also trim no-break spaces.
        elif isinstance(node, exp.Div):
            node.set("typed", False)  # Where it could drop a remainder, the import has refused it or says so.
            node.set("safe", habits.zero_divisor != INFINITY)
        elif isinstance(node, exp.Literal) and node.is_number and len(node.name) > _LONGEST_EXACT_LITERAL:
            # DuckDB would take it for a DECIMAL, whose products overflow.
            node.set("this", f"{float(node.name):.17e}")
    return query.sql("duckdb", identify=True, comments=False, unsupported_level=sqlglot.ErrorLevel.IGNORE)


def _by_age(span: TimeSpan) -> exp.Expr:
    """DuckDB's own difference would take 31 January to 28 February for a month."""
    age = exp.Anonymous(this="AGE", expressions=[span.end, span.start])
    years, months = (exp.Extract(this=exp.var(unit), expression=age.copy()) for unit in ("YEAR", "MONTH"))
    return years if span.unit == "YEARS" else exp.paren(years * 12 + months)


def _pruned(lineage: Lineage, select: exp.Select) -> exp.Select:
    sources = {}
    for table in sources_of(select):
        if table.name in lineage.links:
            sources[table.alias_or_name.casefold()] = table.copy()
        elif columns := lineage.drawn.get(id(table)):
            rows = exp.select(*map(exp.column, sorted(columns))).from_(exp.table_(_ROWS))
            sources[table.alias_or_name.casefold()] = rows.subquery(exp.to_identifier(table.alias_or_name))
    kept = [one.copy() for one in select.expressions if id(one) in lineage.projections]
    for star in select.expressions:
        if star.is_star and sources and star.text("table").casefold() in ("", *sources):
            kept.append(exp.Column(this=exp.Star(), table=exp.to_identifier(star.text("table") or None)))
    pruned = exp.Select(expressions=kept)
    for column in pruned.find_all(exp.Column):
        column.set("db", None)
        column.set("catalog", None)
    # A link of constants gets a row for each of ours, so that it can be paired with them.
    tables = list(sources.values()) or [exp.table_(_ROWS)]
    pruned.set("from_", exp.From(this=tables[0]))
    pruned.set("joins", [exp.Join(this=table, method="POSITIONAL") for table in tables[1:]])
    return pruned


def scores_on_duckdb(query: str, habits: Habits, card: Card, rows: Rows) -> Sequence[float]:
    return [math.nan if score is None else score for score in results_on_duckdb(query, habits, card, rows)]


def results_on_duckdb(query: str, habits: Habits, card: Card, rows: Rows) -> Sequence[Any]:
    columns = {}
    for input in card.all_inputs:
        values = [
            one if input.type == "text" and isinstance(one, str) else read_value(input, one)
            for one in rows[input.column]
        ]
        if habits.empty_text_is_null:
            values = [None if one == "" else one for one in values]
        columns[input.column] = pa.array(values, _ARROW_TYPES[input.type])
    try:
        with duckdb.connect(config=_SETTINGS) as connection:
            connection.register(_ROWS, pa.table(columns))
            results = connection.execute(query).fetchall()
    except duckdb.Error as error:
        reason = str(error).partition("\n")[0][:300]
        raise ScorecardError(
            f"DuckDB cannot run it, so the card cannot be checked: {reason}. Simplify that part."
        ) from None
    return [result for (result,) in results]
