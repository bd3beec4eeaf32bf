"""Comparing a card with its source: with the source's own scorer, and with scores that it gave."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card, Input, Interval
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import frame_for, score_frame
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.importers.draft import Draft, Rows
from scorecardc.importers.import_options import ImportOptions
from scorecardc.reference import probe_rows, read_value, score_rows, scored_rows

Sentences = dict[str, list[str]]  # each with the features that it is about
_LARGEST_OPERAND = 1e50


class ImportCheck(NamedTuple):
    """A row that only one side scores differs by infinity."""

    against: str
    rows: int
    largest_difference: float
    rows_over_tolerance: int
    worst_row: str


@dataclass
class RunnableDraft(Draft):
    """The draft of a source that can be run. Its `scorer` gets raw values, as the source's own users give them."""

    scorer_name: str = "the source's own scorer"
    # Raw values that the source has a rule for, by column. The card's probes lack any that the import lost.
    known: dict[str, list[Any]] = field(default_factory=dict)
    nulls: tuple[Any, ...] = (math.nan, None)  # the kinds that it takes, the usual one first
    filled_gaps: dict[str, list[Interval]] = field(default_factory=dict)  # where the user chose to differ from it
    ignores_case: bool = False  # though its `scorer` does not
    decider: Callable[[Card, Rows], Sequence[str | None]] | None = None  # its decisions, where the card has them
    audit: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)  # what running it here cannot show


class _Trial(NamedTuple):
    """One raw value, to be tried in an ordinary row."""

    column: str
    value: Any
    described: str


def against_scorer(card: Card, draft: RunnableDraft, options: ImportOptions) -> tuple[ImportCheck, Sentences]:
    """The check, and the differences that no card can carry.

    A card reads several raw values as one, such as None, NaN and blank text. If the source has different rules for
    two of them, its rows held both, and so the check fails, unless a frame of real rows is there to decide.
    """
    probes = _as_the_source_spells(draft, probe_rows(card, random_rows=200))
    for column, gaps in draft.filled_gaps.items():
        if column in probes:
            probes[column] = [next((_just_below(gap) for gap in gaps if one in gap), one) for one in probes[column]]
    probes = _picked(probes, _comparable(card, draft, probes))
    ordinary = _ordinary_rows(card, probes)
    has_frame = options.data is not None and not isinstance(options.data, str | os.PathLike)
    inputs = {one.column: one for one in card.all_inputs}
    known = [
        _Trial(column, value, _known_place(inputs[column], value))
        for column, values in draft.known.items()
        if column in inputs
        for value in values
        if not (has_frame and read_value(inputs[column], value) is None)
        and not any(value in gap for gap in draft.filled_gaps.get(column, ()))
    ]
    count = len(probes[card.columns[0]])
    rows = {column: probes[column] + own for column, own in _rows_with(ordinary, known).items()}
    places = [*(f"probe row {at}" for at in range(1, count + 1)), *(trial.described for trial in known * len(ordinary))]
    kept = _comparable(card, draft, rows)
    rows, places = _picked(rows, kept), [places[at] for at in kept]
    check = _run_and_compared(draft.scorer_name, card, draft, rows, rows, places, options.tolerance)

    twins = [trial for input in card.all_inputs for trial in _twins(draft, card, input)]
    differences: Sentences = {}
    if filled := [column for column, gaps in draft.filled_gaps.items() if gaps]:
        differences["A number in a gap has no score in the source, and has one in the card."] = filled
    if twins:
        sizes = _distances(*_both_scores(card, draft, _rows_with(ordinary, twins)))
        for trial, size in zip(twins * len(ordinary), sizes, strict=True):
            if size > options.tolerance and trial.column not in differences.setdefault(trial.described, []):
                differences[trial.described].append(trial.column)
    return check, differences


def _comparable(card: Card, draft: RunnableDraft, rows: Rows) -> list[int]:
    """The rows on which no arithmetic can overflow, as sources differ there, and with no derived value in a gap."""
    count = len(rows[card.columns[0]])
    named = {name for term in card.terms.every for name in term.names}
    columns = [rows[one.column] for one in card.all_inputs if one.name in named]
    left_out = {at for values in columns for at, value in enumerate(values) if _is_extreme(value)}
    for name, values in score_rows(card, rows, "derived").items() if card.derived else ():
        gaps = draft.filled_gaps.get(name, ())
        left_out |= {at for at, value in enumerate(values) if value is not None and any(value in gap for gap in gaps)}
    return [at for at in range(count) if at not in left_out]


def _is_extreme(value: Any) -> bool:
    return isinstance(value, float) and (abs(value) > _LARGEST_OPERAND or 0 < abs(value) < 1 / _LARGEST_OPERAND)


def _picked(rows: Rows, positions: list[int]) -> Rows:
    return {column: [values[at] for at in positions] for column, values in rows.items()}


def _just_below(gap: Interval) -> float:
    return math.nextafter(gap.low, -math.inf) if gap.low_closed else gap.low


def _known_place(input: Input, value: Any) -> str:
    place = f"the value {value!r} of {input.column!r}"
    if read_value(input, value) is not None:
        return place
    return (
        f"{place} (the source tells it from another kind of missing value, which no card can: make them one in the "
        f"source or, if your rows hold just one kind, show that with a DataFrame as {option('data')})"
    )


def against_scorer_on_data(card: Card, draft: RunnableDraft, options: ImportOptions) -> ImportCheck:
    frame = _rows_to_check(card, options)
    rows = {column: frame[column].tolist() for column in card.columns}
    if isinstance(options.data, str | os.PathLike):
        rows = _as_the_source_spells(draft, rows)
    name, places = _whereabouts(options, frame)
    against = f"{draft.scorer_name} on {name}"
    if not draft.ignores_case:
        return _run_and_compared(against, card, draft, rows, rows, places, options.tolerance)
    theirs = {column: _in_known_case(draft, column, own) for column, own in rows.items()}
    return _run_and_compared(f"{against} with case ignored", card, draft, rows, theirs, places, options.tolerance)


def _run_and_compared(
    against: str, card: Card, draft: RunnableDraft, rows: Rows, their_rows: Rows, places: list[str], tolerance: float
) -> ImportCheck:
    """A row that is decided otherwise differs by infinity."""
    check = _compared(against, _scores(card, rows), _source_scores(card, draft, their_rows), places, tolerance)
    if check.rows_over_tolerance or not draft.decider:
        return check
    decided = zip(places, score_rows(card, rows, "decision")["decision"], draft.decider(card, their_rows), strict=True)
    wrong = [f"{at}, where the card decides {new!r} and the source {old!r}" for at, new, old in decided if new != old]
    return ImportCheck(against, check.rows, math.inf, len(wrong), wrong[0]) if wrong else check


def _in_known_case(draft: RunnableDraft, column: str, values: list[Any]) -> list[Any]:
    known = {text.casefold(): text for text in draft.known.get(column, ()) if isinstance(text, str)}
    return [known.get(value.casefold(), value) if isinstance(value, str) else value for value in values]


def _both_scores(card: Card, draft: Draft, rows: Rows) -> tuple[np.ndarray, np.ndarray]:
    return _scores(card, rows), _source_scores(card, draft, rows)


def _source_scores(card: Card, draft: Draft, rows: Rows) -> np.ndarray:
    assert draft.scorer
    return np.asarray(draft.scorer(card, rows), dtype=float)


def _scores(card: Card, rows: Rows) -> np.ndarray:
    return np.array(score_rows(card, rows, "score")["score"], dtype=float)


def _as_the_source_spells(draft: RunnableDraft, rows: Rows) -> Rows:
    """Each value in the one spelling that the source knows. `_twins` has the other spellings."""

    def spelt(value: Any, spellings: dict[Any, Any]) -> Any:
        if isinstance(value, str):
            value = value.strip(" ") or None
        if pd.isna(value):
            return spellings.get(None, math.nan)
        return spellings.get(value, value)

    return {name: [spelt(value, draft.spellings.get(name, {})) for value in rows[name]] for name in rows}


def _ordinary_rows(card: Card, rows: Rows) -> list[dict[str, Any]]:
    """For each segment, one with a middling score, so that neither a clamp nor a rejection hides a change to it."""
    scores, segments, found = _scores(card, rows), scored_rows(card, rows).segment, []
    for segment in np.unique(segments):
        own = np.flatnonzero(segments == segment)
        at = own[np.argsort(scores[own])[np.isfinite(scores[own]).sum() // 2]]
        found.append({column: values[at] for column, values in rows.items()})
    return found


def _rows_with(ordinary: list[dict[str, Any]], trials: list[_Trial]) -> Rows:
    return {
        name: [one.value if one.column == name else row[name] for row in ordinary for one in trials]
        for name in ordinary[0]
    }


def _twins(draft: RunnableDraft, card: Card, input: Input) -> Iterator[_Trial]:
    """Raw values that a card cannot tell from others, and that the source may."""
    column, features = input.column, [one for one in card.all_features if one.name == input.name]

    def missing(value: Any, name: str) -> _Trial:
        return _Trial(column, value, f"{name} is a missing value to the card. The source scores it otherwise.")

    if not any(feature.intervals for feature in features):
        yield from (missing(null, "NULL" if len(draft.nulls) == 1 else _null_name(null)) for null in draft.nulls)
    listed = [value for feature in features for bin in feature.bins for value in bin.values]
    if input.type == "text":
        listed = listed or [value for value in draft.known.get(column, ()) if isinstance(value, str)]
        yield from (missing(blank, "Blank text") for blank in ("", "  "))
        spaces = "The card ignores a category's outer spaces. The source scores it otherwise if they differ."
        yield from (_Trial(column, spelt, spaces) for value in listed for spelt in (value, f" {value} "))
    elif input.type == "number" and any(isinstance(draft.spellings.get(column, {}).get(one), str) for one in listed):
        numerals = "The card takes 1 and 1.0 for one category. The source knows just the one that it was fitted on."
        yield from (_Trial(column, value, numerals) for value in listed)


def _null_name(null: Any) -> str:
    return "NaN" if isinstance(null, float) else str(null)


def against_data(card: Card, options: ImportOptions) -> Iterator[ImportCheck]:
    column = options.score_column
    if (options.data is None) != (column is None):
        raise ScorecardError(
            f"Give {option('data')} and {option('score_column')} together: rows, and the column of their old scores."
        )
    if column is None:
        return
    frame = _rows_to_check(card, options)
    ours = np.array(score_frame(card, frame).outputs("score")["score"].tolist(), dtype=float)
    name, places = _whereabouts(options, frame)
    yield _compared(f"column {column!r} of {name}", ours, frame[column].to_numpy(), places, options.tolerance)


def _rows_to_check(card: Card, options: ImportOptions) -> pd.DataFrame:
    numbers = [] if options.score_column is None else [options.score_column]
    frame = frame_for(card, options.data, numbers=numbers, reading=options.reading_of_rows)
    if not len(frame):
        raise DataError("The data has no rows to check the card on. Give some, with their old scores.")
    return frame


def _whereabouts(options: ImportOptions, frame: pd.DataFrame) -> tuple[str, list[str]]:
    """What to call the data, and each of its rows."""
    name, word = (str(options.data), "line") if isinstance(options.data, str | os.PathLike) else ("the data", "row")
    return name, [f"{word} {place}" for place in frame.index.tolist()]


def texts_in_data(card: Card, options: ImportOptions) -> list[set[str]]:
    """The distinct texts in each of the card's columns, as the rows of the check spell them."""
    found: list[set[Any]] = [set() for _ in card.columns]
    if isinstance(options.data, str | os.PathLike):
        for batch in DataFile(options.data, options.reading_of_rows, card.columns).batches(card):
            for own, cells in zip(found, batch.raw, strict=True):
                own.update(cells.unique().to_pylist())
    elif options.data is not None:
        frame = frame_for(card, options.data)
        found = [set(map(str, frame[column].dropna().unique())) for column in card.columns]
    return [{cell.strip(" ") for cell in own if isinstance(cell, str)} for own in found]


def _distances(ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
    gaps = np.where(np.isnan(ours) & np.isnan(theirs), 0, np.abs(ours - theirs))
    return np.where(np.isnan(gaps), np.inf, gaps)


def _compared(against: str, ours: np.ndarray, theirs: np.ndarray, places: list[str], tolerance: float) -> ImportCheck:
    gaps = _distances(ours, theirs)
    at = int(gaps.argmax())
    new, old = ("no score" if math.isnan(side[at]) else f"{side[at]:.12g}" for side in (ours, theirs))
    worst = f"{places[at]}, where the card gives {new} and the source {old}"
    return ImportCheck(against, len(gaps), float(gaps[at]), int((gaps > tolerance).sum()), worst)
