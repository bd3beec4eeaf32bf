"""The values of a card's expressions, for all rows at once.

Every value is a float64, with NaN for missing: a condition is 1 or 0, a date is the number YYYYMMDD, and text is a
position in a list of the texts that have been met.
"""

import datetime
import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Self

import numpy as np

from scorecardc.card import Input, Term, ValueType
from scorecardc.reference.values import Coded, Column, is_day, read_value

_DAYS_TO_1970 = 719_469
_ARITHMETIC = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}
_COMPARISONS = {
    "=": np.equal,
    "<>": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}


class RowValues:
    """The inputs and derived values of some rows, by name. `texts` has the position of each text."""

    def __init__(self, rows: int, texts: dict[str, int] | None = None) -> None:
        self.rows, self.texts = rows, {} if texts is None else texts
        self.types: dict[str, ValueType] = {}
        self._raw: dict[str, tuple[Input, Column]] = {}
        self._known: dict[str, np.ndarray] = {}

    @classmethod
    def of(cls, inputs: Sequence[Input], columns: Sequence[Column]) -> Self:
        """Each column is read when it is first needed."""
        values = cls(len(columns[0].codes if isinstance(columns[0], Coded) else columns[0]))
        values.types = {one.name: one.type for one in inputs}
        values._raw = {one.name: (one, column) for one, column in zip(inputs, columns, strict=True)}
        return values

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._known:
            self._known[name] = self._read(*self._raw[name])
        return self._known[name]

    def read_coded_inputs(self) -> None:
        for name, (input, column) in self._raw.items():
            if isinstance(column, Coded) and name not in self._known:
                self._known[name] = self._read(input, column)

    def define(self, name: str, type: ValueType, values: np.ndarray) -> None:
        self.types[name], self._known[name] = type, values

    def column(self, name: str) -> Column:
        """An input as it was given, or a derived value in that form. A date is then the text YYYY-MM-DD."""
        if name in self._raw:
            return self._raw[name][1]
        values, type = self[name], self.types[name]
        if type == "number":
            return values
        codes = np.fmax(values, -1).astype(np.intp)
        if type != "date":
            return Coded(codes, list(self.texts) if type == "text" else [False, True])
        days, positions = np.unique(codes, return_inverse=True)
        return Coded(np.where(codes < 0, -1, positions), list(map(day_text, days.tolist())))

    @np.errstate(all="ignore")
    def evaluate(self, term: Term) -> np.ndarray:
        values = self._value(term)
        return values if len(values) == self.rows else np.broadcast_to(values, self.rows)

    def _read(self, input: Input, column: Column) -> np.ndarray:
        if isinstance(column, Coded):
            levels = [self.figure(read_value(input, level)) for level in column.levels]
            return np.array([*levels, math.nan]).take(column.codes)
        if input.type == "date":
            return self._read_days(input, column)
        for code in input.missing:
            if isinstance(code, float) and (coded := column == code).any():
                column = np.where(coded, np.nan, column)
        return column

    def _read_days(self, input: Input, days: np.ndarray) -> np.ndarray:
        counts, is_missing = days.view(np.int64), np.isnat(days)
        first, last = np.min(counts, where=~is_missing, initial=0), np.max(counts, initial=0)
        if last - first < len(days):
            # A calendar is slow to work out, and the rows share their days.
            calendar = np.append(np.nan, day_figures(np.arange(first, last + 1)))
            figures = calendar.take(np.maximum(counts, first - 1) - (first - 1))
        else:
            figures = np.where(is_missing, np.nan, day_figures(counts))
        for token in input.missing:
            if isinstance(token, str) and is_day(token):
                figures[figures == float(token.replace("-", ""))] = np.nan
        return figures

    def figure(self, value: object) -> float:
        """The float that stands for a value that has been read."""
        if isinstance(value, str):
            return float(self.texts.setdefault(value, len(self.texts)))
        if isinstance(value, datetime.date):
            return float(value.year * 10_000 + value.month * 100 + value.day)
        return float(value) if isinstance(value, bool | float) else math.nan

    def _value(self, term: Term) -> np.ndarray:
        if term.operator == "name":
            return self[str(term.value)]
        if term.operator == "literal":
            return np.array([self.figure(term.value)])
        operands = [self._value(operand) for operand in term.operands]
        if term.operator in _ARITHMETIC:
            result = _ARITHMETIC[term.operator](*operands)
            result[np.isinf(result)] = np.nan
            return result
        if term.operator in _COMPARISONS:
            return _compared(term.operator, *operands)
        return _FUNCTIONS[term.operator](*operands)


def day_figures(counts: np.ndarray) -> np.ndarray:
    """From counts of days since 1970."""
    months = counts.astype("datetime64[D]").astype("datetime64[M]")
    years, month = np.divmod(months.astype(np.int64), 12)
    day = counts - months.astype("datetime64[D]").astype(np.int64)
    return (years + 1970.0) * 10_000 + (month + 1) * 100 + day + 1


def day_text(figure: float) -> str:
    day = int(figure)
    return f"{day // 10_000:04}-{day // 100 % 100:02}-{day % 100:02}"


def _known_where_present(truth: np.ndarray, *operands: np.ndarray) -> np.ndarray:
    return np.where(reduce(np.logical_or, map(np.isnan, operands)), np.nan, truth)


def _compared(operator: str, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return _known_where_present(_COMPARISONS[operator](left, right), left, right)


def _all(*conditions: np.ndarray) -> np.ndarray:
    return reduce(lambda one, other: np.where((one == 0) | (other == 0), 0.0, one * other), conditions)


def _any(*conditions: np.ndarray) -> np.ndarray:
    return reduce(lambda one, other: np.where((one == 1) | (other == 1), 1.0, one + other), conditions)


def _case(*parts: np.ndarray) -> np.ndarray:
    return np.select([condition == 1 for condition in parts[:-1:2]], parts[1::2], parts[-1])


def _months(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    years = np.floor(end / 10_000) - np.floor(start / 10_000)
    # In hundredths of a month, a year is 1,200 and not 10,000. An earlier day of the month borrows one.
    return np.floor((end - start - 8_800 * years) / 100)


def day_counts(date: np.ndarray) -> np.ndarray:
    """Days since 1970. Years are counted from March, which puts a leap day at the end."""
    months = np.floor(date / 100)
    day, year = date - 100 * months, np.floor((months - 3) / 100)
    since_march = months - 3 - 100 * year
    since_march = np.where(since_march > 90, since_march - 88, since_march)
    leap_days = np.floor(year / 4) - np.floor(year / 100) + np.floor(year / 400)
    return 365 * year + leap_days + np.floor((153 * since_march + 2) / 5) + day - _DAYS_TO_1970


_FUNCTIONS: dict[str, Callable[..., np.ndarray]] = {
    "negate": np.negative,
    "ABS": np.abs,
    "FLOOR": np.floor,
    "LEAST": lambda *numbers: reduce(np.minimum, numbers),
    "GREATEST": lambda *numbers: reduce(np.maximum, numbers),
    "COALESCE": lambda *values: reduce(lambda one, other: np.where(np.isnan(one), other, one), values),
    "NULLIF": lambda value, other: np.where(value == other, np.nan, value),
    "CASE": _case,
    "BETWEEN": lambda value, low, high: _all(_compared(">=", value, low), _compared("<=", value, high)),
    "IN": lambda value, *members: _known_where_present(np.isin(value, np.concatenate(members)), value),
    "IS NULL": lambda value: np.isnan(value).astype(np.float64),
    "AND": _all,
    "OR": _any,
    "NOT": lambda condition: 1 - condition,
    "DAYS": lambda start, end: day_counts(end) - day_counts(start),
    "MONTHS": _months,
    "YEARS": lambda start, end: np.floor((end - start) / 10_000),
}
