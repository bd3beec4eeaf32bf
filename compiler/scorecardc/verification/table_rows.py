"""A table beside the file that it was loaded from, row by row. What is said of it has no value and no key."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple
from uuid import UUID

import numpy as np
import pandas as pd

from scorecardc.card import Card, Input
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.frames import column_from_series
from scorecardc.errors import DataError
from scorecardc.reference import Coded, Column, Scored, read_value, score_columns
from scorecardc.verification.damage import SHIFTED, UNREADABLE, Kinds, explained, kinds_of
from scorecardc.verification.on_database import table_value
from scorecardc.wording import counted, listing

# Loaders keep 15 digits or more. Beyond them, a number is damaged only if it changes a bin or a rule's result.
_LAST_DIGITS = 1e-14


class Harm(NamedTuple):
    rows: int = 0
    scores: int = 0
    decisions: int = 0
    first_line: float = math.inf

    def plus(self, other: "Harm") -> "Harm":
        first_line = min(self.first_line, other.first_line)
        return Harm(self.rows + other.rows, self.scores + other.scores, self.decisions + other.decisions, first_line)


class RowComparison:
    """The file is held by column, at eight bytes a cell, and the table goes past it in batches, in any order."""

    def __init__(self, card: Card, file: pd.DataFrame, key: str) -> None:
        self.card, self.inputs, self.key = card, card.all_inputs, key
        self.values = [_file_values(one, file[one.column]) for one in self.inputs]
        self.lines, self._keys = file.index.to_numpy(), file[key]
        self._positions: dict[object, int] | None = None
        self._key_type: type = str
        self.is_ambiguous = np.zeros(len(file), dtype=bool)  # no key, or one that another row of the file has
        self.times_met = np.zeros(len(file), dtype=np.int64)
        self.compared = self.extra = self.keyless = self.damaged = self.scores = 0
        self.flips: Counter[tuple[str | None, str | None]] = Counter()
        self.harm: list[dict[Kinds, Harm]] = [defaultdict(Harm) for _ in self.inputs]

    def add(self, keys: Sequence[Any], columns: Sequence[Sequence[Any]]) -> None:
        positions = self._matched(keys)
        taken = np.flatnonzero(positions >= 0)
        taken = taken[~self.is_ambiguous[positions[taken]]]
        rows = positions[taken]
        self.compared += len(rows)
        if len(rows):
            self._compare(rows, [[column[at] for at in taken.tolist()] for column in columns])

    def _matched(self, keys: Sequence[Any]) -> np.ndarray:
        """Each key's row in the file, or -1."""
        present = [key for key in keys if key is not None]
        if self._positions is None and present:
            # The table's type decides whether 007 is 7.
            self._key_type = type(present[0])
            self._positions = self._file_positions()
        known = self._positions or {}
        positions = np.array([known.get(_plain_key(key, self._key_type), -1) for key in keys], dtype=np.intp)
        np.add.at(self.times_met, positions[positions >= 0], 1)
        self.keyless += len(keys) - len(present)
        self.extra += int(np.count_nonzero(positions < 0)) - (len(keys) - len(present))
        return positions

    def _file_positions(self) -> dict[object, int]:
        positions: dict[object, int] = {}
        for row, raw in enumerate(self._keys.tolist()):
            if (key := _plain_key(raw, self._key_type)) is None:
                self.is_ambiguous[row] = True
            elif (first := positions.setdefault(key, row)) != row:
                self.is_ambiguous[[first, row]] = True
        return positions

    def _compare(self, rows: np.ndarray, columns: Sequence[Sequence[Any]]) -> None:
        filed = [values[rows] for values in self.values]
        held, unreadable = zip(*map(_table_values, self.inputs, columns), strict=True)
        right, given = list(map(_as_column, filed)), list(map(_as_column, held))
        before, after = score_columns(self.card, right), score_columns(self.card, given)
        differs = [~_same(one, other) | refused for one, other, refused in zip(filed, held, unreadable, strict=True)]
        moved = [one != other for one, other in zip(before.slots, after.slots, strict=True)]
        if self.card.has_expressions:
            # Any input may have moved the row. Last digits are blamed only where nothing else differs.
            unexplained = (np.any(moved, axis=0) | (before.rule != after.rule)) & ~np.any(differs, axis=0)
            moved = [unexplained & (one != other) & ~pd.isna(one) for one, other in zip(filed, held, strict=True)]
        damaged = np.logical_or(differs, moved)
        if not damaged.any():
            return
        outcomes = _outcomes(before)
        for at in np.flatnonzero(damaged.any(axis=1)).tolist():
            wrong = np.flatnonzero(damaged[at])
            alone = score_columns(self.card, [_part(one, wrong) for one in (*right[:at], given[at], *right[at + 1 :])])
            scores, decisions = _changes(outcomes[:, wrong], _outcomes(alone), unreadable[at][wrong])
            kinds = self._kinds(at, rows[wrong], held[at][wrong], unreadable[at][wrong])
            lines = self.lines[rows[wrong]].tolist()
            for own, score, (old, new), line in zip(kinds, scores, decisions, lines, strict=True):
                self.harm[at][own] = self.harm[at][own].plus(Harm(1, int(score), int(old != new), line))
        scores, decisions = _changes(outcomes, _outcomes(after), np.logical_or.reduce(unreadable))
        self.damaged += int(damaged.any(axis=0).sum())
        self.scores += sum(scores)
        self.flips.update((old, new) for old, new in decisions if old != new)

    def _kinds(self, at: int, rows: np.ndarray, held: np.ndarray, unreadable: np.ndarray) -> Iterator[Kinds]:
        own = self.values[at]
        origins = {
            f"{SHIFTED} from column {one.column!r}": values[rows]
            for one, values in zip(self.inputs, self.values, strict=True)
            if values is not own and values.dtype == own.dtype
        }
        origins[f"{SHIFTED} from the row above"] = own.take(rows - 1, mode="wrap")
        origins[f"{SHIFTED} from the row below"] = own.take(rows + 1, mode="wrap")
        # A blank could have come from anywhere.
        shifts = {
            kind: same for kind, values in origins.items() if ((same := _same(values, held)) & ~pd.isna(held)).any()
        }
        for cell, (right, given) in enumerate(zip(_listed(own[rows]), _listed(held), strict=True)):
            kinds = kinds_of(right, UNREADABLE if unreadable[cell] else given)
            yield (*kinds, *(kind for kind, same in shifts.items() if same[cell]))

    def key_faults(self) -> Iterator[str]:
        for rows, fault in (
            (self.is_ambiguous, f"of the data with a blank or duplicate {self.key!r}, which cannot be matched"),
            ((self.times_met == 0) & ~self.is_ambiguous, "of the data absent from the table"),
            ((self.times_met > 1) & ~self.is_ambiguous, "of the data with a duplicate key in the table"),
        ):
            if count := int(rows.sum()):
                yield f"{counted(count, 'row')} {fault}; the first is at line {self.lines[rows][0]}."
        if self.extra:
            yield f"{counted(self.extra, 'extra row')} in the table, whose {self.key!r} is not in the data."
        if self.keyless:
            yield f"{counted(self.keyless, 'extra row')} in the table with no {self.key!r}."

    def value_faults(self) -> Iterator[str]:
        if not self.damaged:
            return
        flips = listing(
            f"{count:,} {old or 'none'} to {new or 'none'}" for (old, new), count in self.flips.most_common()
        )
        effect = self._effect(self.scores, self.flips.total()) + (f": {flips}" if flips else "")
        yield f"{self.damaged:,} of {self.compared:,} rows differ from the data, which changes {effect}."
        found = []
        for one, harms in zip(self.inputs, self.harm, strict=True):
            for kind, taken in explained({kinds: harm.rows for kinds, harm in harms.items()}).items():
                total = Harm()
                for kinds in taken:
                    total = total.plus(harms[kinds])
                found.append((one.column, kind, total))
        for column, kind, harm in sorted(found, key=lambda one: -one[2].scores):
            yield (
                f"  {column!r}: {kind} in {counted(harm.rows, 'row')}, first at line {harm.first_line}. "
                f"Alone, that changes {self._effect(harm.scores, harm.decisions)}."
            )

    def _effect(self, scores: int, decisions: int) -> str:
        return counted(scores, "score") + (f" and {counted(decisions, 'decision')}" if self.card.decisions else "")


def _plain_key(raw: object, key_type: type) -> object:
    """One form for the ways in which a file and a driver can give the same key."""
    if isinstance(raw, bytes):
        raw = raw.decode(errors="replace")
    elif pd.isna(raw):
        return None
    elif isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    text = str(raw).strip(" ")
    if issubclass(key_type, int | float | Decimal) and is_plain_decimal(text):
        return Decimal(text)
    return (text.lower() if key_type is UUID else text) or None


def _file_values(input: Input, series: pd.Series) -> np.ndarray:
    """As the card reads them: floats with NaN for a number input, and else objects with None."""
    column = column_from_series(input, series)
    if input.type == "date" and not isinstance(column, Coded):
        column = _as_column(column.astype(object))
    if isinstance(column, Coded):
        values = Coded(column.codes, [read_value(input, level) for level in column.levels]).to_objects()
        return values.astype(float) if input.type == "number" else values
    return np.where(np.isin(column, [code for code in input.missing if isinstance(code, float)]), np.nan, column)


def _table_values(input: Input, cells: Sequence[Any]) -> tuple[np.ndarray, np.ndarray]:
    """The same for a table's cells, and which of them the card refuses."""
    values, unreadable = list(cells), np.zeros(len(cells), dtype=bool)
    is_number = input.type == "number"
    for row, cell in enumerate(cells):
        if is_number and type(cell) is float and cell not in input.missing:
            continue
        try:
            values[row] = table_value(input, cell)
        except DataError:
            values[row], unreadable[row] = None, True
    return np.array(values, dtype=float if is_number else object), unreadable


def _as_column(values: np.ndarray) -> Column:
    if values.dtype != object:
        return values
    codes, levels = pd.factorize(values)
    return Coded(codes, levels.tolist())


def _part(column: Column, rows: np.ndarray) -> Column:
    return Coded(column.codes[rows], column.levels) if isinstance(column, Coded) else column[rows]


def _outcomes(scored: Scored) -> np.ndarray:
    """A row of scores and one of decisions, with None for null."""
    found = scored.outputs("score,decision" if scored.card.decisions else "score")
    decisions = found["decision"].tolist() if scored.card.decisions else [None] * scored.rows
    return np.array([found["score"].tolist(), decisions], dtype=object)


def _changes(
    before: np.ndarray, after: np.ndarray, refused: np.ndarray
) -> tuple[list[bool], list[tuple[str | None, str | None]]]:
    """Whether each row's score changes, and its decision before and after."""
    (old_scores, old), (new_scores, new) = before, np.where(refused, np.array(None), after)
    return (old_scores != new_scores).tolist(), list(zip(old, new, strict=True))


def _same(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return one == other if one.dtype == object else np.isclose(one, other, _LAST_DIGITS, 0, equal_nan=True)


def _listed(values: np.ndarray) -> list[Any]:
    return np.where(pd.isna(values), np.array(None), values).tolist()
