"""Reading and scoring DataFrames."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from scorecardc.card import Card, Input, output_columns, require_card, select_groups
from scorecardc.data.cells import CellReader, card_readers, unwrapped, warn_of_options
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.data_file import DataFile, as_data_file
from scorecardc.data.date_cells import plain_days
from scorecardc.data.file_formats import cell_text
from scorecardc.data.read_options import ReadOptions, listed_items
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.errors import DataError, ScorecardError
from scorecardc.reference.scorer import Scored, score_columns
from scorecardc.reference.slots import feature_tables
from scorecardc.reference.values import Coded, Column, Numbers, column_from_values
from scorecardc.threads import map_threads

# Up to here, taking columns out of a frame costs more than looking at each value.
_FEW_ROWS = 16
_SAMPLE_ROWS = 2_000


def score(
    card: Card, data: Any, outputs: str | Iterable[str] | None = None, *, keep: str | Iterable[str] = (), **reading: Any
) -> pd.DataFrame:
    """Into a pandas frame, which has the given frame's index or, for a file, one from 0."""
    groups, options = select_groups(card, outputs), ReadOptions.of(reading) if reading else None
    frame = opened(data, options, card.columns)
    copies: dict[Any, Any] = {}
    if isinstance(frame, DataFile):
        kept = kept_columns(card, groups, keep, frame.finder)
        if kept:
            # Apart from the inputs, so that one which is kept stays as the file has it.
            table = pa.concat_tables(pa.table(batch.extra) for batch in frame.batches(card, kept))
            copies = dict(table.to_pandas(integer_object_nulls=True).items())
        frame = frame.frame_for(card).reset_index(drop=True)
    else:
        if keep := listed_items("keep", () if keep is None else keep):
            finder = column_finder(frame)
            kept = kept_columns(card, groups, keep, finder)
            copies = {name: frame.iloc[:, finder.position(name)].copy() for name in kept}
        frame = frame_for(card, frame, reading=options) if reading else frame
    arrays = {name: _array(column, frame.index) for name, column in score_frame(card, frame).outputs(groups).items()}
    return pd.DataFrame(copies | arrays, index=frame.index, copy=False)


def kept_columns(card: Card, groups: Sequence[str], keep: str | Iterable[str], finder: ColumnFinder) -> list[str]:
    """The data's own names for the columns to copy. "*" stands for them all."""
    asked = listed_items("keep", () if keep is None else keep)
    kept = list(dict.fromkeys(finder.find(name) for one in asked for name in (finder.names if one == "*" else [one])))
    for output in output_columns(card, groups):
        if output.name in kept:
            raise ScorecardError(
                f"The kept column {output.name!r} has the name of an output. Rename it, or do not keep it."
            )
    return kept


def as_pandas(frame: Any) -> pd.DataFrame:
    if isinstance(frame, pd.DataFrame):
        return frame
    if hasattr(frame, "to_pandas") and hasattr(frame, "columns"):
        return frame.to_pandas()
    raise DataError(f"Expected a DataFrame, not {type(frame).__name__}. For one row, use pd.DataFrame([row]).")


def opened(data: Any, reading: ReadOptions | None, expected: Sequence[str]) -> DataFile | pd.DataFrame:
    """A path as a file whose header has the `expected` names, and anything else as a DataFrame."""
    if isinstance(data, str | os.PathLike | DataFile):
        return as_data_file(data, reading, expected)
    return as_pandas(data)


def column_finder(frame: pd.DataFrame) -> ColumnFinder:
    return ColumnFinder("The data", [str(name) for name in frame.columns.tolist()])


def frame_for(
    card: Card, data: Any, extra: Iterable[str] = (), numbers: Iterable[str] = (), reading: ReadOptions | None = None
) -> pd.DataFrame:
    """The card's columns and the others, under the names asked for, from a DataFrame, a path or a `DataFile`.

    `extra` columns stay as they are, and `numbers` are read as float64.
    """
    require_card(card)
    extra, numbers = list(extra), list(numbers)
    frame = opened(data, reading, [*card.columns, *extra, *numbers])
    if isinstance(frame, DataFile):
        return frame.frame_for(card, extra, numbers)
    finder = column_finder(frame)
    positions = dict(zip(card.columns, finder.positions(card.columns), strict=True))
    positions |= {name: finder.position(name) for name in (*extra, *numbers)}
    columns = {name: frame.iloc[:, at] for name, at in positions.items()}
    options = reading or ReadOptions()
    spelling = frame_spelling(options)
    own = card_readers(card, spelling) if options.na or options.percent or options.decimal or options.dates else []
    others = [CellReader(Input(name=name, type="number"), spelling) for name in numbers]
    for reader in (*others, *own):
        name = reader.input.column
        try:
            column = read_series(reader, frame.iloc[:, positions[name]])
        except StrayCell as stray:
            raise DataError(f"Column {name!r}: {stray.problem}") from None
        columns[name] = pd.Series(column.to_objects() if isinstance(column, Coded) else column, index=frame.index)
    warn_of_options(own)
    return pd.DataFrame(columns, copy=False)


def frame_spelling(options: ReadOptions) -> NumberSpelling:
    """A frame's decimal mark is never guessed: its columns need not come from one file."""
    return NumberSpelling.settle(options, [], semicolons=False) if options.decimal else NumberSpelling(options)


def cells_of(values: Sequence[object], options: ReadOptions) -> pa.Array:
    """Values as the cells of a CSV."""
    return pa.array([cell_text(value, options.decimal) for value in values], pa.string())


def read_series(reader: CellReader, series: pd.Series) -> Column:
    """A frame's column, read as a file's would be."""
    if reader.input.type == "date":
        return reader.read_days(factorized(series))
    if reader.input.type != "number":
        return reader.read_levels(factorized(series))
    if series.dtype.kind in "iuf":
        return reader.without_codes(floats_of(series))
    codes, levels = factorized(series)
    return np.append(reader.read(cells_of(levels, reader.options)), np.nan)[codes]


def score_frame(card: Card, frame: pd.DataFrame) -> Scored:
    require_card(card)
    inputs, positions = card.all_inputs, column_finder(frame).positions(card.columns)
    if card.has_expressions:
        return score_columns(card, _input_columns(inputs, frame, positions))
    tables = feature_tables(card)
    if len(frame) <= _FEW_ROWS:
        cells = frame.to_numpy(dtype=object).T.tolist()
        slots = [list(map(table.slot_of, cells[at])) for table, at in zip(tables, positions, strict=True)]
        return Scored(card, list(np.array(slots, dtype=np.intp)))
    pairs = [(table, frame.iloc[:, at]) for table, at in zip(tables, positions, strict=True)]
    return Scored(
        card,
        map_threads(lambda pair: pair[0].locate(column_from_series(pair[0].input, pair[1])), pairs, len(frame)),
    )


def _input_columns(inputs: Sequence[Input], frame: pd.DataFrame, positions: Sequence[int]) -> list[Column]:
    if len(frame) <= _FEW_ROWS:
        cells = frame.to_numpy(dtype=object).T.tolist()
        return [column_from_values(input, cells[at]) for input, at in zip(inputs, positions, strict=True)]
    pairs = [(input, frame.iloc[:, at]) for input, at in zip(inputs, positions, strict=True)]
    return map_threads(lambda pair: column_from_series(*pair), pairs, len(frame))


def column_from_series(input: Input, series: pd.Series) -> Column:
    if input.type == "date" and series.dtype.kind == "M":
        return plain_days(input, unwrapped(pa.array(series)))
    if input.type == "number" and series.dtype.kind in "iuf":
        return floats_of(series)
    if series.dtype == object:
        return _column_from_objects(input, series.to_numpy())
    return factorized(series)


def floats_of(series: pd.Series) -> np.ndarray:
    if isinstance(series.dtype, np.dtype):
        return series.to_numpy(dtype=np.float64)
    return series.to_numpy(dtype=np.float64, na_value=np.nan)


def factorized(series: pd.Series) -> Coded:
    codes, levels = pd.factorize(series.to_numpy() if isinstance(series.dtype, np.dtype) else series.array)
    return Coded(codes, levels.tolist())


def _column_from_objects(input: Input, objects: np.ndarray) -> Column:
    # Readers reuse one object for each category, and hashing addresses is several times faster than text.
    if len(set(map(id, objects[:_SAMPLE_ROWS]))) < _SAMPLE_ROWS // 4:
        codes, addresses = pd.factorize(np.frombuffer(objects.tobytes(), dtype=np.intp))
        if len(addresses) < len(objects) // 16:
            holders = np.empty(len(addresses), dtype=np.intp)
            holders[codes] = np.arange(len(codes))
            return Coded(codes, objects[holders].tolist())
    # Hashing values would take True for 1, and fail on a list, so mixed objects are read one by one.
    if pd.api.types.infer_dtype(objects, skipna=True) not in ("string", "boolean"):
        return column_from_values(input, objects.tolist())
    codes, levels = pd.factorize(objects)
    return Coded(codes, levels.tolist())


def _array(column: Numbers | Coded, index: pd.Index) -> Any:
    if isinstance(column, Coded):
        return pd.Series(column.to_objects(), index=index, dtype=object, copy=False)
    if column.null is None:
        return column.values
    if column.values.dtype.kind == "f":
        return np.where(column.null, np.nan, column.values)
    if column.values.dtype.kind == "b":
        return pd.arrays.BooleanArray(column.values, column.null.copy())
    return pd.arrays.IntegerArray(column.values, column.null.copy())
