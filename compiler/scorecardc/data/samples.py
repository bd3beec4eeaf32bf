"""Samples: which rows went bad, what they weigh, and which train a card or are kept back to judge it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.dates import parse_dates
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.wording import listing

TRAIN, HOLDOUT, OUT_OF_TIME = "train", "holdout", "out-of-time"

_KNOWN_LABELS = {"0": 0.0, "1": 1.0, "good": 0.0, "bad": 1.0}


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows of `frame` by position, whether each went bad, and their weights (None if all are 1)."""

    rows: np.ndarray
    bad: np.ndarray
    weights: np.ndarray | None = None
    frame: pd.DataFrame | None = field(default=None, repr=False)

    @cached_property
    def bad_rows(self) -> np.ndarray:
        return np.flatnonzero(self.bad)

    @cached_property
    def totals(self) -> np.ndarray:
        """The goods and the bads."""
        return np.bincount(self.bad, self.weights, minlength=2).astype(float)

    def of(self, column: np.ndarray) -> np.ndarray:
        """The sample's part of a whole column."""
        return column if len(column) == len(self.rows) else column.take(self.rows)

    def where(self, chosen: np.ndarray) -> "Sample":
        """Some of the sample's own rows, by a mask or by their positions within it."""
        weights = None if self.weights is None else self.weights[chosen]
        return Sample(self.rows[chosen], self.bad[chosen], weights, self.frame)


def split(
    labels: np.ndarray,
    *,
    frame: pd.DataFrame | None = None,
    weights: Any = None,
    holdout: float = 0,
    seed: int = 0,
    times: pd.Series | None = None,
    oot_from: str | None = None,
    dates: DateOrder | None = None,
) -> tuple[dict[str, Sample], list[str]]:
    """The samples "train", "holdout" and "out-of-time", where they exist, and notes on the rows left out.

    `labels` are those of `bad_labels`. Give `frame` if the samples are to be validated or reported on.
    """
    usable = np.ones(len(labels), dtype=bool)
    notes: list[str] = []

    def leave_out(rows: np.ndarray, why: str) -> None:
        if count := np.count_nonzero(rows & usable):
            usable[rows] = False
            were = "row was" if count == 1 else "rows were"
            notes.append(f"{count:,} {were} left out for {why}, which leaves {np.count_nonzero(usable):,}.")

    leave_out(np.isnan(labels), "a blank target")
    if weights is not None:
        weights = checked_weights(weights, len(labels))
        leave_out(weights == 0, "a weight of zero")
    late = np.zeros(len(labels), dtype=bool)
    if oot_from:
        early, late = before_and_from(times, oot_from, dates, usable)
        leave_out(~(early | late), "a blank date")

    bad = labels == 1
    held = _holdout(bad, usable & ~late, holdout, seed)
    chosen = {TRAIN: usable & ~late & ~held, HOLDOUT: held, OUT_OF_TIME: usable & late}
    if bad[chosen[TRAIN]].all() or not bad[chosen[TRAIN]].any():
        raise DataError(
            "The training rows have only one class, once the rows that are kept back or have zero weight "
            "are taken out. The data needs both good and bad rows."
        )
    if weights is not None and (weights[usable] % 1).any():
        weights = weights / weights[chosen[TRAIN]].mean()
    every = Sample(np.arange(len(labels)), bad, weights, frame)
    return {name: every.where(np.flatnonzero(mask)) for name, mask in chosen.items() if mask.any()}, notes


def before_and_from(
    times: pd.Series | None, oot_from: str, dates: DateOrder | None, usable: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Which rows are in time, and which are out of time. A row with a blank date is neither."""
    if times is None:
        raise ScorecardError(f"{option('oot_from')} needs {option('time')}, the column that holds each row's date.")
    days = parse_dates(times, dates)
    start = parse_dates(pd.Series([oot_from], name=option("oot_from").strip("`")), dates)[0]
    early, late = (days < start).to_numpy(), (days >= start).to_numpy()
    if not (early[usable].any() and late[usable].any()):
        span = " to ".join(str(day)[:10] for day in (days[usable].min(), days[usable].max()))
        raise DataError(
            f"{option('oot_from', oot_from)} must have rows before it and rows from it on. "
            f"Choose a date inside the range of {times.name!r}, {span}."
        )
    return early, late


def _holdout(bad: np.ndarray, available: np.ndarray, share: float, seed: int) -> np.ndarray:
    held = np.zeros(len(bad), dtype=bool)
    if share:
        # numpy promises never to change RandomState's stream, so a seed gives the same rows on any version.
        random = np.random.RandomState(seed)
        for outcome in (~bad, bad):
            rows = np.flatnonzero(available & outcome)
            held[random.permutation(rows)[: round(len(rows) * share)]] = True
    return held


def bad_labels(series: Any, bad: object = None, *, whole: bool = True) -> np.ndarray:
    """1.0 for a bad row, 0.0 for a good one and NaN for a blank.

    Unless the series is the `whole` column, it may hold just one class.
    """
    series = series if isinstance(series, pd.Series) else pd.Series(series)
    column = "The target" if series.name is None else f"The target {series.name!r}"
    codes, values = pd.factorize(series)
    labels = [_label(value) for value in values]
    blanks = set(MISSING_TOKENS) - {"none", _label(bad)}
    classes = {label: value for label, value in zip(labels, values, strict=True) if label not in blanks}
    shown = listing((repr(str(value)[:30]) for value in classes.values()), most=6)
    if len(classes) > 2:
        raise DataError(
            f"{column} has {len(classes):,} classes ({shown}), and a scorecard needs two. "
            "Recode it as good and bad, with a blank for rows that are neither."
        )
    if whole and len(classes) < 2:
        held = f"only one class, {shown}" if classes else "no values"
        raise DataError(f"{column} has {held}. The data needs both good and bad rows.")
    if bad is not None:
        if len(classes) == 2 and _label(bad) not in classes:
            raise DataError(f"{column} never has the value {str(bad)!r}. Give {option('bad')} one of {shown}.")
        meaning = {label: float(label == _label(bad)) for label in classes}
    else:
        meaning = {label: _KNOWN_LABELS[label] for label in classes if label in _KNOWN_LABELS}
        if len(set(meaning.values())) < len(classes):
            raise DataError(f"{column} has the values {shown}. Say which one means bad with {option('bad')}.")
    return np.array([*(meaning.get(label, np.nan) for label in labels), np.nan])[codes]


def _label(value: object) -> str:
    """One spelling for a label, whatever its case, padding or type."""
    text = str(value).strip().casefold()
    try:
        return number_text(float(text.replace(",", ".")))
    except ValueError:
        return {"true": "1", "false": "0"}.get(text, text)


def checked_weights(given: Any, rows: int) -> np.ndarray:
    """Sample weights as numbers. Errors name the column, if `given` is one."""
    name = getattr(given, "name", None)
    what = f"The weight column {name!r}" if name else "sample_weight"
    try:
        weights = np.asarray(given, dtype=np.float64)
    except (TypeError, ValueError):
        raise DataError(f"{what} must hold numbers, with no blanks. Correct it.") from None
    if weights.shape != (rows,):
        raise DataError(f"{what} has the shape {weights.shape}. Give one weight for each of the {rows:,} rows.")
    for fault, found in (("negative", weights < 0), ("blank or infinite", ~np.isfinite(weights))):
        if found.any():
            raise DataError(
                f"{what} is {fault} in {np.count_nonzero(found):,} of {rows:,} rows. "
                "Give every row a weight of 0 or more."
            )
    if not weights.any():
        raise DataError(f"{what} is zero in every row. Give some rows a weight above zero.")
    return weights
