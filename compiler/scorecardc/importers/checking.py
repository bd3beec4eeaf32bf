"""Comparing an imported card with its source: with a live scorer, or with the scores that it gave."""

import math
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from scorecardc.card import Card
from scorecardc.errors import DataError, ScorecardError, suggest
from scorecardc.importers.draft import Draft, Rows
from scorecardc.importers.options import ImportOptions
from scorecardc.reference import Scored, probe_rows, score_columns, score_rows


class Check(NamedTuple):
    """A row that only one side scores differs by infinity."""

    against: str
    rows: int
    largest_difference: float
    rows_over_tolerance: int
    worst_row: str


def against_scorer(card: Card, draft: Draft, tolerance: float) -> Iterator[Check]:
    if draft.scorer:
        rows = probe_rows(card, random_rows=200)
        theirs = np.asarray(draft.scorer(card, _as_the_source_spells(draft, rows)), dtype=float)
        ours = np.array(score_rows(card, rows, "score")["score"], dtype=float)
        places = np.arange(1, len(ours) + 1)
        yield compared("the source's own scorer", "probe row", ours, theirs, places, tolerance)


def _as_the_source_spells(draft: Draft, rows: Rows) -> Rows:
    def spelt(value: Any, spellings: dict[Any, Any]) -> Any:
        if isinstance(value, str):
            value = value.strip(" ") or None
        return spellings.get(value, math.nan if value is None else value)

    return {name: [spelt(value, draft.spellings.get(name, {})) for value in rows[name]] for name in rows}


def against_data(card: Card, options: ImportOptions) -> Iterator[Check]:
    data, column = options.data, options.score_column
    if (data is None) != (column is None):
        raise ScorecardError("Give --data and --score-column together: rows, and the column of their old scores.")
    if column is None:
        return
    is_path = isinstance(data, str | os.PathLike)
    parts = list(_from_file(card, options, column) if is_path else _from_frame(card, data, column))
    ours, theirs, places = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    if not len(ours):
        raise DataError("The data has no rows to check the card on. Give some, with their old scores.")
    against = f"column {column!r} of {data if is_path else 'the data'}"
    yield compared(against, "line" if is_path else "row", ours, theirs, places, options.tolerance)


def _from_file(card: Card, options: ImportOptions, column: str) -> Iterator[tuple[np.ndarray, ...]]:
    from scorecardc.data import DataFile

    # These four describe the file that is imported.
    reading = replace(options.reading, sheet=None, delimiter=None, header_row=None, first_row=None)
    data = DataFile(options.data, reading, [column, *(feature.name for feature in card.features)])
    for batch in data.batches(card, numbers=[column]):
        yield _scores(score_columns(card, batch.columns)), batch.numbers[column], batch.lines


def _from_frame(card: Card, data: Any, column: str) -> Iterator[tuple[np.ndarray, ...]]:
    from scorecardc.data.frames import as_pandas, score_frame

    frame = as_pandas(data)
    if column not in frame:
        raise DataError(f"The data has no column {column!r}. {suggest(column, map(str, frame.columns))}")
    old = frame[column].to_numpy(dtype=float, na_value=np.nan)
    yield _scores(score_frame(card, frame)), old, frame.index.to_numpy()


def _scores(scored: Scored) -> np.ndarray:
    return np.array(scored.outputs("score")["score"].tolist(), dtype=float)


def compared(
    against: str, word: str, ours: np.ndarray, theirs: np.ndarray, places: np.ndarray, tolerance: float
) -> Check:
    gaps = np.where(np.isnan(ours) & np.isnan(theirs), 0, np.abs(ours - theirs))
    gaps[np.isnan(gaps)] = np.inf
    at = int(gaps.argmax())
    new, old = ("no score" if math.isnan(side[at]) else f"{side[at]:.12g}" for side in (ours, theirs))
    worst = f"{word} {places[at]}, where the card gives {new} and the source {old}"
    return Check(against, len(gaps), float(gaps[at]), int((gaps > tolerance).sum()), worst)
