"""The raw rows that a verification runs: the probes, and then any of the user's own."""

import datetime
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card, Input, every_group
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.data_file import DataFile
from scorecardc.errors import DataError
from scorecardc.reference import Coded, Column, answered_probes, probe_rows, read_value, score_rows
from scorecardc.verification.runners import Rows

_RANDOM_CELLS, _MOST_RANDOM_ROWS = 50_000, 1_000
_TEXT_ROWS = 100
# Each part starts every engine again, so parts are as large as memory comfortably allows.
_PART_CELLS = 1_500_000


class UserRows(NamedTuple):
    """For each input, the values that the artefacts get and those that `score` takes them for."""

    raw: Sequence[list[Any]]
    meant: Sequence[list[Any]]
    lines: list[int]


class RowsToRun(NamedTuple):
    """The first `probes` of them are ours; the rest are at `lines` of the user's file."""

    rows: Rows
    expected: dict[str, list[Any]]
    probes: int
    lines: list[int]

    def row(self, position: int) -> dict[str, Any]:
        return {name: values[position] for name, values in self.rows.items()}


def in_parts(card: Card, data: Iterable[UserRows], as_text_too: bool = True) -> Iterator[RowsToRun]:
    rows = _probes(card, _TEXT_ROWS if as_text_too else 0)
    meant = {column: list(values) for column, values in rows.items()}
    probes, lines = len(rows[card.columns[0]]), list[int]()
    for more in data:
        if len(lines) * len(rows) > _PART_CELLS:
            yield RowsToRun(rows, score_rows(card, meant, every_group(card)), probes, lines)
            rows, meant, probes, lines = {name: [] for name in rows}, {name: [] for name in rows}, 0, []
        lines += more.lines
        for column, raw, read in zip(card.columns, more.raw, more.meant, strict=True):
            rows[column] += raw
            meant[column] += read
    yield RowsToRun(rows, score_rows(card, meant, every_group(card)), probes, lines)


def _probes(card: Card, text_rows: int) -> Rows:
    """The card's probes, the first of them again as a staging table of text holds them, and random rows."""
    count = len(answered_probes(card)[1]["score"])
    rows = probe_rows(card, min(_MOST_RANDOM_ROWS, _RANDOM_CELLS // max(len(card.all_features), len(card.columns))))
    for values in rows.values():
        values[count:count] = map(_as_text, values[: min(count, text_rows)])
    return rows


def _as_text(value: Any) -> str | None:
    if isinstance(value, float):
        return f"{value:.12g}" if math.isfinite(value) else ""
    return str(value).lower() if isinstance(value, bool) else value


def file_rows(card: Card, file: DataFile, converted: Counter[str], every: int = 1) -> Iterator[UserRows]:
    """Every so many rows of a file. `converted` counts, by column, the cells that only the file's reader can read."""
    skip = 0
    for batch in file.batches(card):
        taken = np.arange(skip, len(batch.lines), every)
        skip = (skip - len(batch.lines)) % every
        meant = [_values(column, taken) for column in batch.columns]
        raw = [cells.take(taken).to_pylist() for cells in batch.raw]
        for one, cells, values in zip(card.all_inputs, raw, meant, strict=True):
            for row, cell in enumerate(cells):
                if isinstance(cell, Decimal):
                    cells[row] = str(cell) if one.type == "number" else float(cell)
                elif isinstance(cell, datetime.date) and one.type == "date":
                    cells[row] = _for_runners(cell)
                elif not _is_read_alike(one, cell, values[row]):
                    cells[row] = _for_runners(read_value(one, values[row]))
                    converted[one.column] += 1
        yield UserRows(raw, meant, batch.lines[taken].tolist())


def frame_rows(card: Card, frame: pd.DataFrame, every: int = 1) -> Iterator[UserRows]:
    def plain(input: Input, value: Any) -> Any:
        value = value.item() if isinstance(value, np.generic) else value
        return value if type(value) in (str, float, int, bool) else _for_runners(read_value(input, value))

    taken = frame.iloc[::every]
    raw = [[plain(one, value) for value in taken[one.column].tolist()] for one in card.all_inputs]
    yield UserRows(raw, raw, list(range(1, len(frame) + 1, every)))


def _for_runners(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime.date) else value


def _values(column: Column, rows: np.ndarray) -> list[Any]:
    return Coded(column.codes[rows], column.levels).tolist() if isinstance(column, Coded) else column[rows].tolist()


def _is_read_alike(input: Input, cell: object, meant: Any) -> bool:
    if input.type == "number" and isinstance(cell, str) and is_plain_decimal(cell):
        return math.isnan(meant) or float(cell) == meant  # 27.800 may be thousands in the file, but never in code
    try:
        read_value(input, cell)
    except DataError:
        return False
    return True
