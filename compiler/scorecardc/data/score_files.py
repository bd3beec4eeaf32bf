"""Scoring a file into CSV, Parquet or a workbook, one batch at a time."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow.parquet import ParquetWriter

from scorecardc.atomic import file_identity, input_identity, replacing
from scorecardc.card import Card, require_card, select_groups
from scorecardc.data.cells import is_text, unwrapped
from scorecardc.data.data_file import DataFile, as_data_file
from scorecardc.data.flag_tally import FlagTally
from scorecardc.data.frames import kept_columns
from scorecardc.data.part_paths import files_of
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.statistical_files import STATISTICAL_SUFFIXES
from scorecardc.data.typed_tables import FEATHER_SUFFIXES, JSON_SUFFIXES, PARQUET_SUFFIXES
from scorecardc.data.workbooks import WORKBOOK_SUFFIXES
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import Coded, Numbers, score_columns

Write = Callable[[Mapping[str, pa.Array | Numbers | Coded]], None]

_COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".zst": "zstd"}
_ONLY_READ = (*WORKBOOK_SUFFIXES, *STATISTICAL_SUFFIXES, *FEATHER_SUFFIXES, *JSON_SUFFIXES, ".orc", ".zip", ".xz")


def score_file(
    card: Card,
    data: str | os.PathLike[str] | DataFile,
    out: str | os.PathLike[str] | BinaryIO,
    *,
    keep: str | Iterable[str] = (),
    outputs: str | Iterable[str] | None = None,
    progress: Callable[[str], None] | None = None,
    **reading: Any,
) -> FlagTally:
    """Score a file of any size into `out`: a path, whose ending gives the format, or a binary stream for CSV.

    `keep` names columns to copy, such as an id, or is "*". The result counts the rows, and those that were flagged.
    """
    require_card(card)
    if isinstance(out, io.TextIOBase):
        raise ScorecardError("`out` is a text stream. Give a path, or a binary stream such as io.BytesIO().")
    groups = select_groups(card, outputs)
    file = as_data_file(data, ReadOptions.of(reading), card.columns)
    existing = file_identity(Path(out)) if isinstance(out, str | os.PathLike) else None
    if existing and existing in map(input_identity, files_of(file.path)):
        raise ScorecardError(f"{out} is the data that is being scored. Choose another {option('out')}.")
    kept = kept_columns(card, groups, keep, file.finder)
    tally = FlagTally(card)
    with _table_writer(out) as write:
        for batch in file.batches(card, kept):
            scored = score_columns(card, batch.columns)
            write(batch.extra | scored.outputs(groups))
            tally.add(scored)
            if progress:
                progress(f"Scored {tally.rows:,} rows")
    tally.empty_rows = file.empty_rows
    return tally


@contextmanager
def _table_writer(destination: str | os.PathLike[str] | BinaryIO) -> Iterator[Write]:
    """Yield a function that writes a batch of columns. A file appears only once it is whole."""
    if not isinstance(destination, str | os.PathLike):
        if not hasattr(destination, "write"):
            raise ScorecardError(f"{option('out')} takes a path or a binary stream, not {destination!r}.")
        yield _csv_writer(destination, ",")
        return
    out = Path(destination)
    suffixes = [suffix.lower() for suffix in out.suffixes[-2:]] or [""]
    kind = suffixes[0] if suffixes[-1] in _COMPRESSIONS else suffixes[-1]
    if suffixes[-1] != ".xlsx" and kind in _ONLY_READ:
        raise ScorecardError(
            f"Scores cannot be written as {kind}. End {option('out')} in .csv, .tsv, .csv.gz, .parquet or .xlsx."
        )
    with replacing(out) as scratch:
        if suffixes[-1] in PARQUET_SUFFIXES:
            with _parquet_writer(scratch) as write:
                yield write
        elif suffixes[-1] == ".xlsx":
            with _sheet_writer(scratch) as write:
                yield write
        else:
            with (
                scratch.open("wb") as file,
                pa.output_stream(file, _COMPRESSIONS.get(suffixes[-1])) as stream,
            ):
                yield _csv_writer(stream, "\t" if ".tsv" in suffixes else ",")


def arrow_array(column: pa.Array | Numbers | Coded) -> pa.Array:
    if isinstance(column, Coded):
        return pa.array(column.levels, pa.string()).take(pa.array(column.codes, mask=column.codes < 0))
    return pa.array(column.values, mask=column.null) if isinstance(column, Numbers) else column


@contextmanager
def _parquet_writer(path: Path) -> Iterator[Write]:
    writers: list[Any] = []

    def write(columns: Mapping[str, pa.Array | Numbers | Coded]) -> None:
        table = pa.table({name: arrow_array(column) for name, column in columns.items()})
        if not writers:
            writers.append(ParquetWriter(path, table.schema))
        writers[0].write_table(table)

    try:
        yield write
    finally:
        for writer in writers:
            writer.close()


@contextmanager
def _sheet_writer(path: Path) -> Iterator[Write]:
    """Writing cells is slow, so it waits until the rows are known to fit."""
    from scorecardc.data.score_sheets import require_room, write_sheet

    tables: list[pa.Table] = []

    def write(columns: Mapping[str, pa.Array | Numbers | Coded]) -> None:
        tables.append(pa.table({name: arrow_array(column) for name, column in columns.items()}))
        require_room(sum(map(len, tables)), len(columns))

    yield write
    write_sheet(path, tables)


def _csv_writer(stream: Any, delimiter: str) -> Write:
    started = False

    def write(columns: Mapping[str, pa.Array | Numbers | Coded]) -> None:
        nonlocal started
        cells = [_cells(name, arrow_array(column), delimiter) for name, column in columns.items()]
        if not started:
            stream.write(_lines([_cells(name, pa.array([name]), delimiter) for name in columns], delimiter))
            started = True
        stream.write(_lines(cells, delimiter))

    return write


def _cells(name: str, array: pa.Array, delimiter: str) -> pa.Array:
    # Arrow's own CSV writer quotes all text, so a kept 007 would come back as "007".
    array = unwrapped(array)
    try:
        text = array.cast(pa.string())
    except pa.ArrowException:
        problem = f"CSV cannot hold the column {name!r}, of {array.type}."
        raise ScorecardError(f"{problem} End {option('out')} in .parquet.") from None
    if is_text(array) and (awkward := pc.match_substring_regex(text, f'["\r\n{delimiter}]')).true_count:
        return pc.if_else(
            awkward, pc.binary_join_element_wise('"', pc.replace_substring(text, '"', '""'), '"', ""), text
        )
    return text


def _lines(cells: Iterable[pa.Array], delimiter: str) -> pa.Buffer:
    columns = list(cells)
    # Alone on its line, an empty cell would be an empty row, which readers skip.
    blank = "" if len(columns) > 1 else '""'
    rows = pc.binary_join_element_wise(*columns, delimiter, null_handling="replace", null_replacement=blank)
    lines = pc.binary_join_element_wise(rows, "", "\n")
    return pc.binary_join(pa.ListArray.from_arrays(np.array([0, len(lines)], np.int32), lines), "")[0].as_buffer()
