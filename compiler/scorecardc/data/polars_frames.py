"""Scoring a polars frame, eager or lazy, with the reference scorer."""

from collections.abc import Iterable, Mapping
from typing import Any

import polars as pl

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.frames import frame_for, kept_columns, score_frame
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.score_files import arrow_array

_TYPES = {"integer": pl.Int64(), "float": pl.Float64(), "text": pl.String(), "boolean": pl.Boolean()}


def score_polars(
    card: Card,
    frame: pl.DataFrame | pl.LazyFrame,
    outputs: str | Iterable[str] | None,
    keep: str | Iterable[str],
    reading: Mapping[str, Any],
) -> pl.DataFrame | pl.LazyFrame:
    groups, options = select_groups(card, outputs), ReadOptions.of(reading)
    finder = ColumnFinder("The data", frame.collect_schema().names())
    schema = {output.name: _TYPES[output.kind] for output in output_columns(card, groups)}
    # By position, since polars takes some names for patterns.
    kept = [pl.nth(finder.position(name)) for name in kept_columns(card, groups, keep, finder)]
    inputs = [pl.nth(at) for at in finder.positions(card.columns)]

    def scored(rows: pl.DataFrame) -> pl.DataFrame:
        values = rows.to_pandas()
        columns = score_frame(card, frame_for(card, values, reading=options) if reading else values).outputs(groups)
        return pl.DataFrame([pl.Series(name, arrow_array(one)).cast(schema[name]) for name, one in columns.items()])

    if isinstance(frame, pl.DataFrame):
        result = scored(frame.select(inputs))
        return frame.select(kept).hstack(result) if kept else result
    # A row's outputs depend on no other row, so polars may stream, filter and slice as it likes.
    outputs_of_row = pl.struct(inputs).map_batches(
        lambda rows: scored(rows.struct.unnest()).to_struct(), pl.Struct(schema), is_elementwise=True
    )
    together = next(iter(schema))
    return frame.select(*kept, outputs_of_row.alias(together)).unnest(pl.nth(len(kept)).meta.as_selector())
