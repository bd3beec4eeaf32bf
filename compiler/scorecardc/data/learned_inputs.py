"""Learning how a column is read: its type, what means missing in it, and how it spells numbers and booleans.

A file and a frame of the same data give the same input, whether or not pandas has already blanked its null tokens.
"""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Real
from typing import Any, Literal

import numpy as np
import pandas as pd

from scorecardc.card import Input, ValueType, number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.cells import TYPING_CELLS, CellReader, Liberties, Stated, infer_type, recoded
from scorecardc.data.date_cells import DAY
from scorecardc.data.file_formats import cell_text
from scorecardc.data.frames import cells_of, column_from_series, factorized, frame_spelling, read_series
from scorecardc.data.read_options import ReadOptions, code_or_word
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.data.spelling import StrayCell
from scorecardc.errors import DataError, option
from scorecardc.reference import Coded, Column
from scorecardc.wording import counted, listing

DATES = "It holds dates. Derive an age or a duration from them."

# How databases, R, Excel and pandas write a null. Text takes the rest of what `pandas.read_csv` blanks, too.
_NULL_TOKENS = ("NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None", "NaN", "nan", "\\N")
_TEXT_NULL_TOKENS = (*_NULL_TOKENS, "#N/A N/A", "#NA", "-NaN", "-nan", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN")
_NULL_IN_ANY_CASE = ("na", "n/a", "null", "nan")
_FALSE_FOR = {"y": "n", "yes": "no", "t": "f"}
# N beside T, or F beside Y, are more likely the initials of categories.
_BOOLEAN_FAMILIES = ({"y", "n", "yes", "no", "true", "false"}, {"t", "f", "true", "false"})
_MOST_BOOLEAN_LEVELS = 100
# What databases and spreadsheets hold where there is no date.
_NO_DAYS = ("0001-01-01", "1753-01-01", "1899-12-30", "1899-12-31", "1900-01-01", "9999-12-31")
# Most text fails this at once, which spares it the real test.
_may_be_number = re.compile(r"\W*\d").match

# A CSV or a sheet has been typed by its cells already. Parquet and frames come with types of their own.
Origin = Literal["cells", "parquet", "frame"]


class Unusable(Exception):
    """A column cannot be a feature: the test that it failed, a sentence, and its figure in that test."""

    def __init__(self, test: str, reason: str, figure: float | None = None) -> None:
        super().__init__(reason)
        self.test, self.reason, self.figure = test, reason, figure


@dataclass
class Learned:
    input: Input
    values: Column  # float64 with NaN for missing, or codes into distinct levels with -1 for missing
    needs_options: bool = False  # whether it would be read otherwise without `na`, `percent` or `text`
    converted: bool = False  # whether the card could not read the frame's own column
    notes: list[str] = field(default_factory=list)


def learn_derived(name: str, type: ValueType, values: Column, stated: Stated) -> Learned:
    """A derived value is just what its expression gives: no text in it is a null token, or spells a boolean."""
    if isinstance(values, Coded):
        codes, used = pd.factorize(values.codes)
        values = recoded(codes, [None if code < 0 else values.levels[code] for code in used.tolist()])
    else:
        values = _as_categories(values) if stated.categorical else values + 0.0
    return Learned(Input(name=name, type=type), values)


def _as_categories(numbers: np.ndarray) -> Coded:
    codes, levels = pd.factorize(numbers + 0.0)
    return Coded(codes.astype(np.int32), levels.tolist())


def learn_column(series: pd.Series, stated: Stated, options: ReadOptions, origin: Origin, taken: Liberties) -> Learned:
    """`taken` is what a file's reader has already done to the column. Raises `Unusable` or `DataError`."""
    learner = _Learner(series, stated, options, origin, taken)
    try:
        return learner.learn()
    except StrayCell as stray:
        raise DataError(stray.problem) from None


class _Learner:
    def __init__(self, series: pd.Series, stated: Stated, options: ReadOptions, origin: Origin, taken: Liberties):
        self.series, self.name = series, str(series.name)
        self.stated, self.options, self.origin, self.taken = stated, options, origin, taken
        self.notes: list[str] = []

    def learn(self) -> Learned:
        series, kind = self.series, self.stated.type
        if kind == "date":
            return self._days()
        if series.dtype.kind == "M":
            raise Unusable("date", DATES)
        if series.dtype.kind in "iuf" and kind in (None, "number"):
            reader = self._reader("number")
            return self._number(reader, np.ascontiguousarray(read_series(reader, series)))
        try:
            column = factorized(series)
        except (TypeError, NotImplementedError):
            raise Unusable("type", "It holds lists or other containers. Make numbers or text of them.") from None
        classes = set(map(type, column.levels))
        if any(issubclass(one, datetime.date | pd.Period | np.datetime64) for one in classes):
            raise Unusable("date", DATES)
        if kind == "boolean" or (kind is None and self._is_boolean(column)):
            return self._boolean(column)
        has_text = any(issubclass(one, str) for one in classes)
        others = [one for one in classes if not issubclass(one, str)]
        if all(issubclass(one, Real | Decimal) and not issubclass(one, bool) for one in others):
            if kind == "number" or (kind is None and not has_text):
                reader = self._reader("number")
                as_codes = isinstance(series.dtype, pd.CategoricalDtype) and not series.dtype.ordered and not has_text
                return self._number(reader, read_series(reader, series), as_codes)
            if kind is None and (learned := self._numbers_among_text(column)):
                return learned
        if others and kind != "text":
            held = " and ".join(sorted(one.__name__ for one in classes))
            raise Unusable("type", f"It holds values of type {held}. Convert it to numbers alone or to text alone.")
        return self._text(column, converted=bool(others))

    def _reader(self, kind: ValueType, **spellings: Any) -> CellReader:
        return CellReader(self.stated.input(self.name, kind, **spellings), frame_spelling(self.options))

    def _days(self) -> Learned:
        reader = self._reader("date")
        try:
            is_typed = self.series.dtype.kind == "M"
            read = column_from_series(reader.input, self.series) if is_typed else read_series(reader, self.series)
        except StrayCell as stray:
            raise DataError(f"it is needed as a date, but in row {stray.row + 1:,}, {stray.problem}") from None
        days, liberties = np.asarray(read, dtype=DAY), self.taken | reader.liberties
        if liberties.local_numbers:
            self.notes.append(
                "Its dates are written in a way that a card cannot state. Give generated code YYYY-MM-DD."
            )
        stand_ins = [day for day in _NO_DAYS if (days == np.datetime64(day)).any()]
        if stand_ins:
            self.notes.append(f"Taken for missing, and not for days: {listing(stand_ins)}.")
            days = np.where(np.isin(days, np.array(stand_ins, dtype=DAY)), np.datetime64("NaT", "D"), days)
        missing = _in_order([*self._missing(liberties, bool(np.isnat(days).any())), *stand_ins])
        input = self.stated.input(self.name, "date", missing=missing)
        needs_options = any(map(self.options.is_na, liberties.missing))
        return Learned(input, days, needs_options, reader.liberties.local_numbers, self.notes)

    def _numbers_among_text(self, column: Coded) -> Learned | None:
        has_categories = self.origin == "frame" and isinstance(self.series.dtype, pd.CategoricalDtype)
        if self.origin == "cells" or has_categories or self.stated.grouped:
            return None
        if not any(_may_be_number(str(level)) for level in column.levels):
            return None
        # The first rows decide, as in a file; where they are all missing, the column's other values do.
        codes = column.codes[:TYPING_CELLS]
        head = cells_of(column.levels[: codes.max() + 1], self.options).take(codes[codes >= 0])
        words = [*self.options.na, *self.stated.words]
        kind = infer_type(head, words) or infer_type(cells_of(column.levels, self.options), words)
        if kind not in ("number", None):
            return None
        reader = self._reader("number")
        try:
            numbers = read_series(reader, self.series)
        except StrayCell as stray:
            if stray.is_percentage:
                raise
            problem = stray.problem
            # Each distinct value was read once, so the stray's "row" is its place among those.
            if len(rows := np.flatnonzero(column.codes == stray.row)) < PRIVATE_ROWS:
                problem = f"row {rows[0] + 1:,} holds no number. Correct it, or list it with {option('na')}."
            self.notes.append(f"It is mostly numbers, but was taken for text, since {problem}")
            return None
        if self.origin == "parquet" and all(is_plain_decimal(level.strip() or "0") for level in column.levels):
            # Whoever stored plain numbers as text meant them as names.
            return None
        return self._number(reader, numbers)

    def _number(self, reader: CellReader, numbers: Any, as_codes: bool = False) -> Learned:
        liberties = self.taken | reader.liberties
        missing = self._missing(liberties, bool(np.isnan(numbers).any()))
        percent = self.stated.percent or (self.options.percent if liberties.percent else None)
        if liberties.local_numbers:
            self.notes.append(
                "Its numbers are written with a decimal comma, grouped digits or a currency sign, which a card "
                "cannot state. Give generated code plain numbers, such as 1234.5."
            )
        values = numbers
        if self.stated.categorical or (self.stated.categorical is None and as_codes):
            values = _as_categories(numbers)
        input = self.stated.input(self.name, "number", missing=missing, percent=percent)
        needs_options = liberties.percent or any(map(self.options.is_na, liberties.missing))
        return Learned(input, values, needs_options, reader.liberties.local_numbers, self.notes)

    def _missing(self, liberties: Liberties, has_missing: bool) -> list[float | str]:
        """For a number or a boolean, where no token can be a value."""
        given = self.stated.codes_and_words
        usual = _NULL_TOKENS if has_missing else ()
        return _in_order([*given, *self.options.na_codes, *self.options.na_words, *liberties.missing, *usual])

    def _words(self, column: Coded) -> dict[str, str]:
        """The values that are not missing, by their lower case."""
        listed = self.stated.codes_and_words
        texts = sorted(str(level).strip() for level in column.levels)
        return {
            text.lower(): text
            for text in texts
            if text.lower() not in MISSING_TOKENS and not self.options.is_na(text) and code_or_word(text) not in listed
        }

    def _is_boolean(self, column: Coded) -> bool:
        if len(column.levels) > _MOST_BOOLEAN_LEVELS or not (words := self._words(column).keys()):
            return False
        named = {value.lower() for value in self.stated.named} - {"true", "false"}
        if named & {*words, *(str(level).strip().lower() for level in column.levels if self.stated.grouped)}:
            return False
        # F or NO on its own may be a sex or a country.
        could_be_true = words <= {"true", "false"} or words & {"true", *_FALSE_FOR}
        return bool(could_be_true) and any(words <= family for family in _BOOLEAN_FAMILIES)

    def _boolean(self, column: Coded) -> Learned:
        true_values, false_values = list(self.stated.true_values), list(self.stated.false_values)
        given = {word.lower() for word in (*true_values, *false_values)}
        seen = {key: word for key, word in self._words(column).items() if key not in given}
        for true, false in _FALSE_FOR.items():
            if true in seen or false in seen:
                for word, spellings in ((true, true_values), (false, false_values)):
                    if word not in given and not self._is_missing(word):
                        spellings.append(seen.get(word, word.upper()))
        reader = self._reader("boolean", true_values=true_values, false_values=false_values)
        values = reader.read_levels(column)
        liberties = self.taken | reader.liberties
        # `na` is given for every column at once, so it yields to what this one spells.
        spelt = {0.0, 1.0, "true", "false", *(_folded(word) for word in (*true_values, *false_values))}
        missing = [one for one in self._missing(liberties, bool((values.codes < 0).any())) if _folded(one) not in spelt]
        input = self.stated.input(
            self.name, "boolean", missing=missing, true_values=true_values, false_values=false_values
        )
        return Learned(input, values, any(map(self.options.is_na, liberties.missing)), notes=self.notes)

    def _is_missing(self, word: str) -> bool:
        return self.options.is_na(word) or word in map(str.lower, self.stated.words)

    def _text(self, column: Coded, converted: bool) -> Learned:
        levels = [cell_text(level) for level in column.levels] if converted else column.levels
        texts = [level.strip(" ") for level in levels]
        if converted:
            self.notes.append("It is read as text, but the frame holds other values. Convert it to text to score it.")
        asked = {text for text in texts if self.options.is_na(text)} if self.options.na else set()
        if self.stated.missing is None:
            usual = set(_TEXT_NULL_TOKENS)
            tokens = {text for text in texts if text in usual or text.lower() in _NULL_IN_ANY_CASE} - self.stated.kept
            listed: set[float | str] = {
                *tokens,
                *asked,
                *self.taken.missing,
                *self.options.na_words,
                *map(number_text, self.options.na_codes),
            }
            if tokens or asked - self.stated.kept or "" in texts or (column.codes < 0).any():
                listed |= usual
            self._note_tokens(column.codes, texts, tokens - asked)
        else:
            listed = set(self.stated.missing)
        listed -= self.stated.kept
        blank = {"", *listed}
        if codes := {value for value in listed if isinstance(value, float)}:
            blank |= {text for text in texts if is_plain_decimal(text) and float(text) in codes}
        if overruled := sorted(asked - blank):
            shown = listing(map(repr, overruled))
            self.notes.append(f"The spec keeps {shown} as text here, although {option('na')} lists it.")
        values = recoded(column.codes, [None if text in blank else text for text in texts])
        input = self.stated.input(self.name, "text", missing=_in_order(listed))
        return Learned(input, values, bool(asked), converted, self.notes)

    def _note_tokens(self, codes: np.ndarray, texts: list[str], tokens: set[str]) -> None:
        if not tokens:
            return
        rows = dict.fromkeys(sorted(tokens), 0)
        for text, count in zip(texts, np.bincount(codes + 1, minlength=len(texts) + 1)[1:].tolist(), strict=True):
            if text in rows:
                rows[text] += count
        found = listing(f"{token!r} ({counted(count, 'row')})" for token, count in rows.items())
        self.notes.append(
            f"Taken for missing: {found}. To keep one as a category, give this column's [inputs] table in the "
            "spec a list without it, such as missing = []."
        )


def _folded(value: float | str) -> float | str:
    return code_or_word(value.lower()) if isinstance(value, str) else value


def _in_order(missing: Iterable[float | str]) -> list[float | str]:
    """Codes, then the column's own words, then the usual tokens: one order, however they were learned."""
    every = set(missing)
    codes = sorted(value for value in every if isinstance(value, float))
    words = sorted(value for value in every if isinstance(value, str) and value not in _TEXT_NULL_TOKENS)
    return [*codes, *words, *(token for token in _TEXT_NULL_TOKENS if token in every)]
