"""Reading a column of dates in the usual spellings, without guessing the order of day and month."""

import datetime
import math
import re
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, option

TIME_OF_DAY = re.compile(r"[Tt\s,]+\d{1,2}:\d\d.*$")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NOISE = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[年月日]")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)?")
_BLANKS = (*MISSING_TOKENS, "nat")
_SERIAL = re.compile(r"-?[0-9]{1,5}(?:[.,][0-9]+)?")
_EPOCHS = {"excel": datetime.date(1899, 12, 30), "sas": datetime.date(1960, 1, 1)}
# 1990 to 2049 in Excel. SAS and Stata, which count from 1960, do not reach these numbers before 2050.
_SURELY_EXCEL = range(32_874, 54_789)


def parse_dates(series: Any, order: DateOrder | None = None) -> pd.Series:
    """The day of each value, as written and with no time, or NaT for a blank. A month stands for its first day."""
    return DateReader(order).read(series)


class DateReader:
    """Reads one column, whole or in chunks. What a chunk shows of the order of day and month binds the later ones."""

    def __init__(self, order: DateOrder | None = None) -> None:
        self._stated = order
        self._orders = ["dmy", "mdy", "ymd"] if order is None or order in _EPOCHS else [order]

    def read(self, series: Any) -> pd.Series:
        """`series` is a pandas or Arrow column, or a list."""
        series = series.to_pandas() if isinstance(series, pa.Array) else series
        series = series if isinstance(series, pd.Series) else pd.Series(series)
        codes, values = pd.factorize(series)
        if isinstance(values, pd.DatetimeIndex):
            days = values.tz_localize(None).normalize().to_numpy("datetime64[s]")
        else:
            day_codes, texts = pd.factorize(np.array([_day_text(value) for value in values], dtype=object))
            days = np.array(self._days(list(texts), series.name), dtype="datetime64[s]")[day_codes]
        return pd.Series(np.append(days, np.datetime64("NaT", "s"))[codes], index=series.index, name=series.name)

    def _days(self, texts: list[str], name: object) -> list[datetime.date | None]:
        place = f"Column {name!r}: " if name is not None else ""
        counted = _counted_days(texts, self._stated, place)
        # With a two-digit year, 24/03/15 may start with it too. Dots and month names are not written that way.
        year_may_lead = any(re.fullmatch(r"\d\d[-/]\d\d[-/]\d\d", text) for text in texts)
        orders = [one for one in self._orders if one != "ymd" or year_may_lead] or self._orders
        readings = {one: [counted.get(text) or _day(text, one) for text in texts] for one in orders}
        faults = {
            one: [text for text, day in zip(texts, days, strict=True) if not day and text not in _BLANKS]
            for one, days in readings.items()
        }
        whole = [days for one, days in readings.items() if not faults[one]]
        if not whole:
            raise DataError(
                f"{place}{min(faults.values(), key=len)[0][:40]!r} is not a date, or not in the same order as the "
                f"others. Write dates like 2024-03-31, or give {option('dates', 'dmy')}, mdy or ymd."
            )
        for text, *days in zip(texts, *whole, strict=True):
            if len(set(days)) > 1:
                flags = " or ".join(option("dates", one) for one in orders if not faults[one])
                raise DataError(f"{place}the order of day, month and year in {text!r} is unclear. Give {flags}.")
        self._orders = [one for one in self._orders if not faults.get(one)]
        return whole[0]


def is_date(value: object) -> bool:
    return any(_day(_day_text(value), order) for order in ("dmy", "mdy"))


def are_day_numbers(texts: Sequence[str], order: DateOrder | None) -> bool:
    """Whether a column that need not be of dates counts days: it is said to, or has many days that only Excel gives."""
    numbers = [_day_number(text) for text in texts if text.lower() not in _BLANKS]
    if order in _EPOCHS:
        return None not in numbers
    return len(set(numbers)) > 31 and all(number is not None and number in _SURELY_EXCEL for number in numbers)


def _day_number(text: str) -> int | None:
    return math.floor(float(text.replace(",", "."))) if _SERIAL.fullmatch(text) else None


def _counted_days(texts: list[str], order: DateOrder | None, place: str) -> dict[str, datetime.date]:
    """The dates of the values that are numbers of days. 2024 and 5.2024 are not, unless that is said."""
    numbers = {text: number for text in texts if (number := _day_number(text)) is not None}
    if order not in _EPOCHS:
        numbers = {text: number for text, number in numbers.items() if number >= 10_000}
        if not numbers:
            return {}
        latest = max(numbers, key=numbers.__getitem__)
        excel, sas = (epoch + datetime.timedelta(numbers[latest]) for epoch in _EPOCHS.values())
        if numbers[latest] not in _SURELY_EXCEL:
            raise DataError(
                f"{place}{latest!r} is not a date, unless it counts days. Give {option('dates', 'excel')} if it is "
                f"{excel}, or {option('dates', 'sas')} if it is {sas}, as in SAS and Stata."
            )
        warnings.warn(f"{place}numbers are read as Excel's dates, which end on {excel}.", stacklevel=2)
    epoch = _EPOCHS.get(order or "", _EPOCHS["excel"])
    return {text: epoch + datetime.timedelta(number) for text, number in numbers.items()}


def _day_text(value: object) -> str:
    return TIME_OF_DAY.sub("", number_text(value) if isinstance(value, float) else str(value).strip().lower())


def _day(text: str, order: str) -> datetime.date | None:
    compact = _COMPACT.fullmatch(text)
    parts = list(filter(None, compact.groups())) if compact else re.findall(r"[0-9]+|[^\W\d_]+", _NOISE.sub(" ", text))
    named = [at for at, part in enumerate(parts) if part[:3] in _MONTHS]
    if len(parts) not in (2, 3):
        return None
    if len(parts[0]) == 4 and parts[0].isdigit():
        order = "ymd"
    elif named and order != "ymd":
        order = "mdy" if named[0] == 0 else "dmy"
    fields = dict(zip(order if len(parts) == 3 else order.replace("d", ""), parts, strict=True))
    year, month = fields["y"], fields["m"]
    if len(year) != 4 and (len(year) != 2 or (len(parts) == 2 and not named)):
        return None
    try:
        # Two-digit years pivot as in POSIX: 69 is 1969, and 68 is 2068.
        full_year = int(year) if len(year) == 4 else (int(year) - 69) % 100 + 1969
        return datetime.date(full_year, _MONTHS.index(month[:3]) + 1 if named else int(month), int(fields.get("d", 1)))
    except (ValueError, OverflowError):
        return None
