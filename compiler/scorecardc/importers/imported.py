"""An import's result: how the card compares with its source, as data and in plain words."""

import math
import os
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from scorecardc.card import Bin, Card, Feature, Input, number_text
from scorecardc.card.phrases import value_text
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import frame_for, score_frame
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.importers.draft import Draft, Rows
from scorecardc.importers.import_options import ImportOptions
from scorecardc.reference import probe_rows, read_value, score_rows
from scorecardc.wording import counted, listing

_CASES = {
    "missing": "A missing value",
    "below_range": "A number outside the bins",
    "above_range": "A number outside the bins",
    "unseen": "An unseen value",
}
_RULES = {
    "nearest": "takes the nearest bin",
    "worst": "takes the bin with the fewest points",
    "missing": "takes the bin for missing values",
    "reject": "leaves the row without a score",
}


class ImportCheck(NamedTuple):
    """A row that only one side scores differs by infinity."""

    against: str
    rows: int
    largest_difference: float
    rows_over_tolerance: int
    worst_row: str


def against_scorer(card: Card, draft: Draft, tolerance: float) -> Iterator[ImportCheck]:
    if draft.scorer:
        rows = probe_rows(card, random_rows=200)
        theirs = np.asarray(draft.scorer(card, _as_the_source_spells(draft, rows)), dtype=float)
        ours = np.array(score_rows(card, rows, "score")["score"], dtype=float)
        places = np.arange(1, len(ours) + 1)
        yield _compared("the source's own scorer", "probe row", ours, theirs, places, tolerance)


def _as_the_source_spells(draft: Draft, rows: Rows) -> Rows:
    def spelt(value: Any, spellings: dict[Any, Any]) -> Any:
        if isinstance(value, str):
            value = value.strip(" ") or None
        return spellings.get(value, math.nan if value is None else value)

    return {name: [spelt(value, draft.spellings.get(name, {})) for value in rows[name]] for name in rows}


def against_data(card: Card, options: ImportOptions) -> Iterator[ImportCheck]:
    data, column = options.data, options.score_column
    if (data is None) != (column is None):
        raise ScorecardError(
            f"Give {option('data')} and {option('score_column')} together: rows, and the column of their old scores."
        )
    if column is None:
        return
    frame = frame_for(card, data, numbers=[column], reading=_reading_of_rows(options))
    if not len(frame):
        raise DataError("The data has no rows to check the card on. Give some, with their old scores.")
    ours = np.array(score_frame(card, frame).outputs("score")["score"].tolist(), dtype=float)
    is_path = isinstance(data, str | os.PathLike)
    against, word = f"column {column!r} of {data if is_path else 'the data'}", "line" if is_path else "row"
    yield _compared(against, word, ours, frame[column].to_numpy(), frame.index.to_numpy(), options.tolerance)


def texts_in_data(card: Card, options: ImportOptions) -> list[set[str]]:
    """The distinct texts in each of the card's columns, as the rows of the check spell them."""
    found: list[set[Any]] = [set() for _ in card.columns]
    if isinstance(options.data, str | os.PathLike):
        for batch in DataFile(options.data, _reading_of_rows(options), card.columns).batches(card):
            for own, cells in zip(found, batch.raw, strict=True):
                own.update(cells.unique().to_pylist())
    elif options.data is not None:
        frame = frame_for(card, options.data)
        found = [set(map(str, frame[column].dropna().unique())) for column in card.columns]
    return [{cell.strip(" ") for cell in own if isinstance(cell, str)} for own in found]


def _reading_of_rows(options: ImportOptions) -> ReadOptions:
    # These four describe the file that is imported.
    return replace(options.reading, sheet=None, delimiter=None, header_row=None, first_row=None)


def _compared(
    against: str, word: str, ours: np.ndarray, theirs: np.ndarray, places: np.ndarray, tolerance: float
) -> ImportCheck:
    gaps = np.where(np.isnan(ours) & np.isnan(theirs), 0, np.abs(ours - theirs))
    gaps[np.isnan(gaps)] = np.inf
    at = int(gaps.argmax())
    new, old = ("no score" if math.isnan(side[at]) else f"{side[at]:.12g}" for side in (ours, theirs))
    worst = f"{word} {places[at]}, where the card gives {new} and the source {old}"
    return ImportCheck(against, len(gaps), float(gaps[at]), int((gaps > tolerance).sum()), worst)


@dataclass(frozen=True)
class Imported:
    """`rules` and `quirks` map each sentence to the features that it is about, if it is about some."""

    card: Card
    source: str
    quirks: dict[str, list[str]]
    checks: list[ImportCheck]

    @property
    def rules(self) -> dict[str, list[str]]:
        rules: dict[str, list[str]] = {}
        for feature, input in zip(self.card.features, self.card.all_inputs, strict=True):
            for sentence in dict.fromkeys([*_reading(feature, input), *_rules(feature)]):
                rules.setdefault(sentence, []).append(feature.name)
        return dict(sorted(rules.items()))

    @property
    def agrees(self) -> bool:
        return not any(check.rows_over_tolerance for check in self.checks)

    def __str__(self) -> str:
        card = self.card
        bins = sum(len(feature.bins) for feature in card.features)
        lines = [
            f"Read {self.source}: {counted(len(card.features), 'feature')}, {counted(bins, 'bin')}, "
            f"{number_text(card.base_points)} base points. Fingerprint {card.fingerprint[:12]}."
        ]
        sections = {
            "Rules": [self._about(*rule) for rule in self.rules.items()],
            "Quirks": [self._about(*quirk) for quirk in self.quirks.items()],
            "Check": [verdict(check) for check in self.checks]
            or [f"None was run. To compare with the old scores, give {option('data')} and {option('score_column')}."],
        }
        for title, sentences in sections.items():
            if sentences:
                lines += ["", title, *map(_bullet, sentences)]
        return "\n".join(lines)

    def _about(self, sentence: str, names: list[str]) -> str:
        if len(names) == len(self.card.features) > 1:
            return f"{sentence} (every feature)"
        return f"{sentence} ({listing(names)})" if names else sentence


def verdict(check: ImportCheck) -> str:
    found = f"On {counted(check.rows, 'row')}, the largest difference from {check.against} is"
    if not check.rows_over_tolerance:
        return f"{found} {check.largest_difference:.3g}."
    return (
        f"FAILED. {found} {check.largest_difference:.6g}, at {check.worst_row}. "
        f"Rows that differ by more than {option('tolerance')}: {check.rows_over_tolerance:,}."
    )


def _reading(feature: Feature, input: Input) -> Iterator[str]:
    if input.column != input.name:
        yield f"The column {input.column!r} is read under another name, which no output has."
    if input.missing:
        yield f"These also mean missing: {listing(map(value_text, input.missing))}."
    if hidden := [value for bin in feature.bins for value in bin.values if read_value(input, value) is None]:
        yield f"A bin lists {listing(map(value_text, hidden))} in vain, as that is read as missing."
    if input.percent:
        yield f"13.5% is read as {read_value(input, '13.5%')}."


def _rules(feature: Feature) -> Iterator[str]:
    if feature.missing_bin is not None:
        yield f"A missing value {_home(feature.bins[feature.missing_bin])}."
    if feature.intervals and (codes := [value for bin in feature.bins for value in bin.values]):
        yield f"Special codes are matched before intervals: {listing(map(value_text, codes))}."
    for flag, rule in feature.rules.items():
        effect = _RULES.get(rule, f"earns {number_text(feature.neutral_points)} points")
        yield f"{_CASES[flag]} {effect}, and is flagged."


def _home(bin: Bin) -> str:
    if bin.interval:
        return f"takes the bin {'of the lowest numbers' if bin.interval.low == -math.inf else bin.interval}"
    return f"takes the bin of {bin.values[0]!r}" if bin.values else "has a bin of its own"


def _bullet(sentence: str) -> str:
    return textwrap.fill(sentence, 100, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)
