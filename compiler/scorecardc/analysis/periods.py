"""From the values of a column to the periods, or other groups, that monitoring reports on."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from scorecardc.card import number_text
from scorecardc.card.numbers import PLAIN_DECIMAL
from scorecardc.data.dates import TIME_OF_DAY, is_date, parse_dates
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, ScorecardError, suggest
from scorecardc.reference import Coded

ALL, BLANK = "(all)", "(blank)"
_FREQUENCIES = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
PERS = (*_FREQUENCIES, "value")
_MOST_PERIODS = 1_000


def require_per(per: str | None) -> None:
    if per is not None and per not in PERS:
        raise ScorecardError(f"There is no period {per!r}. {suggest(per, PERS)}")


def as_texts(series: pd.Series, by_day: bool = False) -> Coded:
    """The column as text, with "" for a blank. `by_day` takes the time of day off dates."""
    if by_day and series.dtype.kind == "M":
        series = series.dt.tz_localize(None).astype("datetime64[s]").dt.normalize()
    codes, levels = pd.factorize(series, use_na_sentinel=False)
    texts = pd.Series(levels.astype(str)).where(np.asarray(levels.notna()), "").str.strip()
    if by_day and any(map(is_date, texts[:5])):
        texts = texts.str.replace(TIME_OF_DAY.pattern, "", regex=True)
    merged, distinct = pd.factorize(texts)
    return Coded(merged[codes], distinct.tolist())


def periods_of(texts: Sequence[str], column: str | None, per: str | None, dates: DateOrder | None) -> Coded:
    """The period of each text, with the periods in order. Dates go by month unless `per` says otherwise."""
    given = sorted(set(texts) - {""})
    if per is None:
        per = "month" if 2 * sum(map(is_date, given)) > len(given) else "value"
    names = _values(given) if per == "value" else _calendar(given, column, per, dates)
    ordered = list(dict.fromkeys([*names.values(), *([BLANK] if set(texts) - set(names) else [])]))
    if len(ordered) > _MOST_PERIODS:
        raise too_many_periods(column)
    positions = {name: at for at, name in enumerate(ordered)}
    return Coded(np.array([positions[names.get(text, BLANK)] for text in texts]), ordered)


def too_many_periods(column: str | None) -> DataError:
    return DataError(
        f"{f'Column {column!r} gives' if column else 'The counts have'} over {_MOST_PERIODS:,} periods. "
        "Group by a date or a column with few values, or by a longer --per."
    )


def _values(texts: list[str]) -> dict[str, str]:
    if all(re.fullmatch(PLAIN_DECIMAL, text) for text in texts):
        # 36 in a file is 36.0 in a frame with blanks, but the code 007 stays as it is.
        return {text: number_text(float(text)) if "." in text else text for text in sorted(texts, key=float)}
    spellings = {ALL: f'"{ALL}"'}
    return {text: spellings.setdefault(text.casefold(), text) for text in sorted(texts, key=str.casefold)}


def _calendar(texts: list[str], column: str | None, per: str, dates: DateOrder | None) -> dict[str, str]:
    if per in ("day", "week") and any(re.fullmatch(r"\d{4}-\d\d", text) for text in texts):
        raise DataError(
            f"The periods are months, which cannot be split by {per}. Give whole dates, or leave out --per."
        )
    days = parse_dates(pd.Series(texts, index=texts, name=column, dtype=object), dates).dropna().sort_values()
    names = days.dt.strftime("%G-W%V") if per == "week" else days.dt.to_period(_FREQUENCIES[per]).astype(str)
    return dict(zip(days.index, names, strict=True))
