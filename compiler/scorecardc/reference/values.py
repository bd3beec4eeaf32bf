"""What a raw value means for an input, and columns of values, with no need for pandas."""

import datetime
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from scorecardc.card import Input, Value
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import DataError

is_day = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}").fullmatch


class Coded(NamedTuple):
    """Each row as a position in `levels`; -1 is null. As an input, the levels may be raw values of any type."""

    codes: np.ndarray
    levels: Sequence[Any]

    def to_objects(self) -> np.ndarray:
        return np.array([*self.levels, None], dtype=object)[self.codes]

    def tolist(self) -> list[Any]:
        return self.to_objects().tolist()


class Numbers(NamedTuple):
    """An output column of int64, float64 or bool. `null` is None where the card can give no null."""

    values: np.ndarray
    null: np.ndarray | None = None

    def tolist(self) -> list[Any]:
        return (self.values if self.null is None else np.where(self.null, np.array(None), self.values)).tolist()


# An input's raw values: float64 with NaN for null (numbers), datetime64[D] with NaT (dates), or coded values (any).
Column = np.ndarray | Coded


def column_from_values(input: Input, values: Iterable[object]) -> Column:
    """An input column from Python objects, each checked against the input's type."""
    if input.type == "number":
        return np.array([value if type(value) is float else read_value(input, value) for value in values], np.float64)
    positions: dict[object, int] = {}
    codes = [positions.setdefault(read_value(input, value), len(positions)) for value in values]
    return Coded(np.array(codes, dtype=np.intp), list(positions))


def read_value(input: Input, raw: object) -> Value | datetime.date | None:
    """The value that the bins and expressions see, or None for a missing one. Reading it again changes nothing."""
    if isinstance(raw, str):
        text = raw.strip(" ")
        if not text or text in input.missing:
            return None
        number = _number_in(text, input.percent)
    elif _is_null(raw):
        return None
    else:
        text, number = None, _as_float(raw)
    if number in input.missing:
        return None

    value: Value | datetime.date | None
    if input.type == "date":
        value = _day(raw if text is None else text)
        if value and value.isoformat() in input.missing:
            return None
    elif input.type == "boolean":
        value = bool(raw) if isinstance(raw, bool | np.bool_) else _boolean(input, text, number)
    else:
        value = number if input.type == "number" else text
    if value is None:
        what = "Input" if input.type == "date" else "Feature"
        raise DataError(
            f"{what} {input.name!r} takes {_wanted(input)}, not {repr(raw)[:60]}. "
            'Convert the column, or say how to read it in the card\'s "inputs".'
        )
    return value


def _is_null(raw: object) -> bool:
    if isinstance(raw, Decimal):
        return raw.is_nan()
    if isinstance(raw, float | np.floating):
        return math.isnan(raw)
    if isinstance(raw, np.datetime64):
        return bool(np.isnat(raw))
    return raw is None or type(raw).__name__ in ("NAType", "NaTType")


def _as_float(raw: object) -> float | None:
    if isinstance(raw, bool | np.timedelta64) or not isinstance(raw, float | Real | Decimal):
        return None
    try:
        return float(raw)
    except OverflowError:
        return -math.inf if raw < 0 else math.inf


def _day(raw: object) -> datetime.date | None:
    if isinstance(raw, datetime.date):
        return datetime.date(raw.year, raw.month, raw.day)
    if isinstance(raw, np.datetime64):
        raw = str(raw.astype("datetime64[D]"))
    try:
        return datetime.date.fromisoformat(raw[:10]) if isinstance(raw, str) and is_day(raw[:10]) else None
    except ValueError:
        return None


def _number_in(text: str, percent: str | None = None) -> float | None:
    is_percentage = bool(percent) and text.endswith("%")
    figure = text[:-1].rstrip(" ") if is_percentage else text
    if not is_plain_decimal(figure):
        return None
    if is_percentage and percent == "fraction":
        # The point is moved in the text, since dividing by 100 would round a second time.
        digits, _, power = figure.lower().partition("e")
        return float(f"{digits}e{Decimal(power or 0) - 2:f}")
    return float(figure)


def _boolean(input: Input, text: str | None, number: float | None) -> bool | None:
    spellings = {True: ("true", "1", *input.true_values), False: ("false", "0", *input.false_values)}
    for meaning, own in spellings.items():
        if number is not None and number in map(_number_in, own):
            return meaning
        if text is not None and text.lower() in map(str.lower, own):
            return meaning
    return None


def _wanted(input: Input) -> str:
    if input.type == "boolean":
        return ", ".join([*map(repr, input.true_values + input.false_values), "true, false, 1 or 0"])
    if input.type == "number":
        return "a number, plain decimal text or a percentage" if input.percent else "a number or plain decimal text"
    return "a date, or text that starts with YYYY-MM-DD" if input.type == "date" else "text"
