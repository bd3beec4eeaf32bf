"""Samples: which rows went bad, what they weigh, and which train a card or are kept back to judge it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.card.records import Sampling
from scorecardc.data.dates import parse_dates
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.wording import counted, listing

TRAIN, HOLDOUT, OUT_OF_TIME = "train", "holdout", "out-of-time"

# Text that fewer rows hold may be one applicant's own words, and is never listed or printed.
PRIVATE_ROWS = 5

_KNOWN_LABELS = {"0": 0.0, "1": 1.0, "good": 0.0, "bad": 1.0}
_BLANK_LABELS = frozenset(MISSING_TOKENS) - {"none"}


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

    @property
    def each_weight(self) -> np.ndarray:
        return np.ones(len(self.rows)) if self.weights is None else self.weights

    def of(self, column: np.ndarray) -> np.ndarray:
        """The sample's part of a whole column."""
        return column if len(column) == len(self.rows) else column.take(self.rows)

    def where(self, chosen: np.ndarray) -> "Sample":
        """Some of the sample's own rows, by a mask or by their positions within it."""
        weights = None if self.weights is None else self.weights[chosen]
        return Sample(self.rows[chosen], self.bad[chosen], weights, self.frame)


class Split(NamedTuple):
    """The samples "train", "holdout" and "out-of-time", where they exist, and notes on the rows left out."""

    samples: dict[str, Sample]
    notes: list[str]
    unlabelled: dict[str, Sample]  # applicants who are neither good nor bad, such as the declined, dealt out likewise
    days: np.ndarray | None  # each row's date, if there is a column of them
    groups: np.ndarray | None  # each row's group, as a number
    frequencies: bool = False  # whether the weights count applicants, where others only undo sampling

    def where(self, chosen: np.ndarray) -> "Split":
        """The same split of some rows, by a mask of the whole frame."""

        def within(samples: dict[str, Sample]) -> dict[str, Sample]:
            parts = {name: one.where(chosen[one.rows]) for name, one in samples.items()}
            return {name: one for name, one in parts.items() if len(one.rows)}

        return self._replace(samples=within(self.samples), unlabelled=within(self.unlabelled))


def split_as(sampling: Sampling, frame: pd.DataFrame, dates: DateOrder | None = None) -> Split:
    """Split a frame that has `sampling.columns`. With a card's `training.sampling`, this is training's own split."""
    target = frame[sampling.target]
    labels = bad_labels(target, sampling.bad, sampling.good)
    weights = frame[sampling.weight] if sampling.weight else None
    return split_rows(sampling, frame, target, labels, weights, dates)


def split_rows(
    sampling: Sampling,
    frame: pd.DataFrame,
    target: pd.Series,
    labels: np.ndarray,
    weights: Any,
    dates: DateOrder | None = None,
) -> Split:
    """As `split_as`, for a target, its `bad_labels` and weights that need not be in the frame."""
    known = ~np.isnan(labels)
    present = np.ones(len(labels), dtype=bool)
    usable = present.copy()
    notes: list[str] = []

    def leave_out(rows: np.ndarray, why: str) -> None:
        if count := np.count_nonzero(rows & usable):
            usable[rows] = False
            were = "row was" if count == 1 else "rows were"
            notes.append(f"{count:,} {were} left out for {why}, which leaves {np.count_nonzero(usable):,}.")

    if sampling.bad and sampling.good and not known.all():
        other = ~known & ~_blank(target)
        leave_out(other, f"a label that is neither good nor bad ({_shown(target, other)})")
    leave_out(~known, "a blank target")
    if weights is not None:
        weights = checked_weights(weights, len(labels))
        present &= weights > 0
        leave_out(~present, "a weight of zero")
    days = None
    try:
        days = parse_dates(frame[sampling.time], dates) if sampling.time else None
    except DataError:
        if sampling.oot_from:
            raise
        notes.append(
            f"{sampling.time!r} cannot be read as dates, so no feature was tested over time. "
            f"Write dates like 2024-03-31, or give their order with {option('dates')}."
        )
    late = np.zeros(len(labels), dtype=bool)
    if sampling.oot_from:
        early, late = before_and_from(days, sampling.oot_from, dates, usable)
        present &= early | late
        leave_out(~present, "a blank date")
    groups = _group_numbers(frame[sampling.group]) if sampling.group else None
    if groups is not None and late.any():
        again = late & np.isin(groups, groups[usable & ~late])
        present &= ~again
        leave_out(again, f"being out of time, with a {sampling.group!r} that earlier rows have")
        if not (usable & late).any():
            raise DataError(
                f"Every {sampling.group!r} that is out of time also has earlier rows, so no row is left to test on. "
                f"Give an earlier {option('oot_from')}, or do without it."
            )

    bad = labels == 1
    strata = [usable & ~late & ~bad, usable & ~late & bad, present & ~late & ~known]
    held = _holdout(strata, groups, sampling.holdout, sampling.seed)
    chosen = {TRAIN: ~late & ~held, HOLDOUT: held, OUT_OF_TIME: late}
    training = usable & chosen[TRAIN]
    if bad[training].all() or not bad[training].any():
        raise DataError(
            "The training rows have only one class, once the rows that are kept back or have zero weight "
            "are taken out. The data needs both good and bad rows."
        )
    if weights is not None and (weights[usable & ~late] % 1).any():
        weights = weights / weights[training].mean()
    every = Sample(np.arange(len(labels)), bad, weights, frame)

    def dealt(rows: np.ndarray) -> dict[str, Sample]:
        return {name: every.where(np.flatnonzero(mask & rows)) for name, mask in chosen.items() if (mask & rows).any()}

    by_row = None if days is None else days.to_numpy()
    return Split(dealt(usable), notes, dealt(present & ~known), by_row, groups, sampling.weight_kind == "frequency")


def population_factors(totals: np.ndarray, bad_rate: float | None) -> np.ndarray:
    """What to multiply the weights of goods and of bads by, to have this bad rate and the same total."""
    return np.ones(2) if bad_rate is None else np.array([1 - bad_rate, bad_rate]) * totals.sum() / totals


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


def _group_numbers(column: pd.Series) -> np.ndarray:
    """Numbered in the order of their first rows. A row with a blank is a group of its own."""
    codes, values = pd.factorize(column)
    texts = pd.Series(values, dtype=object).astype(str).str.strip()
    codes = np.append(pd.factorize(texts.mask(texts.str.casefold().isin(_BLANK_LABELS)))[0], -1)[codes]
    return pd.factorize(np.where(codes < 0, -1 - np.arange(len(codes)), codes))[0]


def _holdout(strata: list[np.ndarray], groups: np.ndarray | None, share: float, seed: int) -> np.ndarray:
    """A share of the goods, of the bads and of the unlabelled. A group counts as bad if any of its rows is."""
    held = np.zeros(len(strata[0]), dtype=bool)
    if not share:
        return held
    units = [np.flatnonzero(rows) for rows in strata]
    if groups is not None:
        goods, bads, unlabelled = (pd.unique(groups[rows]) for rows in strata)
        units = [goods[~np.isin(goods, bads)], bads, unlabelled[~np.isin(unlabelled, [*goods, *bads])]]
    # numpy promises never to change RandomState's stream, so a seed gives the same rows on any version.
    random = np.random.RandomState(seed)
    for own in units:
        held[random.permutation(own)[: round(len(own) * share)]] = True
    return held if groups is None else held[groups] & np.logical_or.reduce(strata)


def bad_labels(series: Any, bad: object = None, good: object = None, *, whole: bool = True) -> np.ndarray:
    """1.0 for a bad row, 0.0 for a good one and NaN for a blank. `bad` and `good` are a label or a list of them.

    Given both, any other label is NaN too. Unless the series is the `whole` column, it may hold just one class.
    """
    series = series if isinstance(series, pd.Series) else pd.Series(series)
    column = "The target" if series.name is None else f"The target {series.name!r}"
    named = {"bad": _named(bad), "good": _named(good)}
    if both := named["bad"].keys() & named["good"].keys():
        raise ScorecardError(f"{named['bad'][min(both)]!r} is in {option('bad')} and in {option('good')}. Choose one.")
    meaning = dict.fromkeys(named["bad"], 1.0) | dict.fromkeys(named["good"], 0.0)
    codes, values = pd.factorize(series)
    labels = [_label(value) for value in values]
    classes = {label for label in labels if label in meaning or label not in _BLANK_LABELS}
    unnamed = classes - meaning.keys()

    def shown(some: set[str]) -> str:
        return _shown(series, np.array([*(label in some for label in labels), False])[codes])

    if whole and len(classes) < 2:
        held = f"only one class, {shown(classes)}" if classes else "no values"
        raise DataError(f"{column} has {held}. The data needs both good and bad rows.")
    has_both = all(named.values())
    if whole or (len(unnamed) > 1 and not has_both):
        for key, given in named.items():
            # Among labels that the data has, one that it lacks is a slip, which would move its rows to another class.
            if absent := [
                value for label, value in given.items() if label not in classes and (whole or len(given) == 1)
            ]:
                raise DataError(
                    f"{column} never has the value {absent[0]!r}. Give {option(key)} one of {shown(classes)}."
                )
    if not has_both and len(unnamed) > (1 if meaning else 2):
        raise DataError(
            f"{column} has {len(classes):,} classes ({shown(classes)}), and a scorecard needs two. Give each bad "
            f"label with {option('bad')} and each good one with {option('good')}; other rows are then left out."
        )
    if not meaning:
        meaning = {label: _KNOWN_LABELS[label] for label in classes if label in _KNOWN_LABELS}
        if len(set(meaning.values())) < len(classes):
            raise DataError(f"{column} has the values {shown(classes)}. Say which one means bad with {option('bad')}.")
    elif not has_both:
        meaning |= dict.fromkeys(unnamed, 0.0 if named["bad"] else 1.0)
    return np.array([*(meaning.get(label, np.nan) for label in labels), np.nan])[codes]


def _named(given: Any) -> dict[str, str]:
    """Each label as it was given, by its one spelling."""
    if given is None:
        return {}
    return {_label(value): str(value) for value in (given if pd.api.types.is_list_like(given) else [given])}


def _blank(target: pd.Series) -> np.ndarray:
    codes, values = pd.factorize(target)
    return np.array([*(_label(value) in _BLANK_LABELS for value in values), True])[codes]


def _shown(target: pd.Series, chosen: np.ndarray) -> str:
    """The labels of some rows. Rare text is told by its place alone."""
    codes, values = pd.factorize(target[chosen])
    texts = [str(value) for value in values]
    is_rare = (np.bincount(codes) < PRIVATE_ROWS) & [not is_plain_decimal(_label(text)) for text in texts]
    parts = [listing((repr(text[:30]) for text, rare in zip(texts, is_rare, strict=True) if not rare), most=6)]
    if is_rare.any():
        row = np.flatnonzero(chosen)[is_rare[codes].argmax()] + 1
        parts.append(f"{counted(int(is_rare.sum()), 'rare value')}, first in row {row:,}")
    return " and ".join(filter(None, parts))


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
