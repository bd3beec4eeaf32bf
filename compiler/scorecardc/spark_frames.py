"""Scoring a Spark frame with the generated SQL, so that no row passes through Python."""

import uuid
from collections.abc import Iterable

from pyspark.sql import DataFrame

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.frames import kept_columns
from scorecardc.errors import DataError
from scorecardc.targets import sql
from scorecardc.targets.sql.column_reading import held_as, kinds_for
from scorecardc.targets.sql.live_table import narrowed_code


def score_spark(
    card: Card, frame: DataFrame, outputs: str | Iterable[str] | None, keep: str | Iterable[str]
) -> DataFrame:
    groups = select_groups(card, outputs)
    finder, held = ColumnFinder("The data", frame.columns), frame.dtypes
    kept = kept_columns(card, groups, keep, finder)
    # Under names of our own, the query is untouched by dots in a name, or by names that differ only in case.
    names = [f"column_{at}" for at in range(len(held))]
    columns, types = {}, {}
    for one, at in zip(card.all_inputs, finder.positions(card.columns), strict=True):
        column, declared = held[at]
        if fault := narrowed_code(sql.find_dialect("spark"), one, column, declared.upper()):
            raise DataError(fault)
        # A column of nothing but nulls has a type of its own.
        kind = "text" if declared == "void" else held_as(declared)
        if not kind or kind not in kinds_for(one.type):
            raise DataError(f"Column {column!r} is {declared}, and its feature is {one.type}. Cast the column.")
        columns[one.name], types[names[at]] = names[at], kind
    table = f"rows_{uuid.uuid4().hex}"
    query = sql.render(
        card,
        dialect="spark",
        table=table,
        keep=[names[finder.position(name)] for name in kept],
        outputs=groups,
        columns=columns,
        column_types=types,
    )
    # Spark takes the query for a format string, and puts a view of the frame in its field.
    template = query.replace("{", "{{").replace("}", "}}").replace(table, "{rows}")
    scored = frame.sparkSession.sql(template, rows=frame.toDF(*names).selectExpr(*names, "0 AS unused"))
    return scored.toDF(*kept, *(output.name for output in output_columns(card, groups)))
