"""Reading a column of dates in the usual spellings, without guessing the order of day and month."""

import datetime
import re
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, option

TIME_OF_DAY = re.compile(r"[Tt\s,]+\d{1,2}:\d\d.*$")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NOISE = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|[年月日]")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)?")


def parse_dates(series: Any, order: DateOrder | None = None) -> pd.Series:
    """The day of each value, as written and with no time, or NaT for a blank. A month stands for its first day."""
    series = series if isinstance(series, pd.Series) else pd.Series(series)
    codes, values = pd.factorize(series)
    if isinstance(values, pd.DatetimeIndex):
        days = values.tz_localize(None).normalize().to_numpy("datetime64[s]")
    else:
        day_codes, texts = pd.factorize(np.array([_day_text(value) for value in values], dtype=object))
        days = np.array(_days(list(texts), order, series.name), dtype="datetime64[s]")[day_codes]
    return pd.Series(np.append(days, np.datetime64("NaT", "s"))[codes], index=series.index, name=series.name)


def is_date(value: object) -> bool:
    return any(_day(_day_text(value), order) for order in ("dmy", "mdy"))


def _day_text(value: object) -> str:
    return TIME_OF_DAY.sub("", number_text(value) if isinstance(value, float) else str(value).strip().lower())


def _days(texts: list[str], order: DateOrder | None, name: object) -> list[datetime.date | None]:
    place = f"Column {name!r}: " if name is not None else ""
    # With a two-digit year, 24/03/15 may start with it too. Dots and month names are not written that way.
    year_may_lead = any(re.fullmatch(r"\d\d[-/]\d\d[-/]\d\d", text) for text in texts)
    orders: list[str] = [order] if order else ["dmy", "mdy"]
    if year_may_lead and not order:
        orders.append("ymd")
    readings = {one: [_day(text, one) for text in texts] for one in orders}
    faults = {
        one: [text for text, day in zip(texts, days, strict=True) if not day and text not in (*MISSING_TOKENS, "nat")]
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
    return whole[0]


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
