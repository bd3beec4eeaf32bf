"""Counts by period, or by any other group: what is counted, and how a column's values become periods."""

import hashlib
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from scorecardc.card import Card, number_text
from scorecardc.card.numbers import is_plain_decimal, to_units
from scorecardc.data.counts import Counts, require_baseline, truth_codes
from scorecardc.data.dates import TIME_OF_DAY, are_day_numbers, is_date, parse_dates
from scorecardc.data.read_options import DateOrder
from scorecardc.data.rulings import has_waterfall, ruling_codes, ruling_decisions
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.reference import Coded, Scored, feature_tables
from scorecardc.reference.scorer import final_units, score_range
from scorecardc.threads import map_threads

ALL, BLANK = "(all)", "(blank)"
_FREQUENCIES = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
PERS = (*_FREQUENCIES, "value")
_MOST_PERIODS = 1_000
_MOST_GROUPS = 20_000  # before days are gathered into periods
_MOST_STEPS = 2_000


class Layout:
    """What is counted in each group. A part is a feature, by slot, or one of these:

    `band`          the baseline's score band, with rejected rows last;
    `flagged`       1 if any feature was flagged, else 0;
    `own_band`      as `band`, by the segment's own cuts. Without segments, it is `band`;
    `ruling`        what decided the row, for a card with decisions and with rules or segments;
    `truths`        for each rule, whether its condition is false, true or unknown;
    `step`          for Gini: twice the score's step, plus `flagged`, with rejected rows last. A step is one
                    possible score, or a few where the card has more than 2,000.

    All but the features and `band` are counted by segment: each has a run of bins, of the part's `widths`.
    """

    def __init__(self, card: Card) -> None:
        self.card, self.expected = card, require_baseline(card)
        self.lowest, highest = (to_units(score, card.final_decimals) for score in score_range(card))
        self.step_units = (highest - self.lowest) // _MOST_STEPS + 1
        self.steps = (highest - self.lowest) // self.step_units + 1
        self.sizes = [len(table.units) for table in feature_tables(card)]
        self.widths: dict[int, int] = {}
        self.band = self.own_band = len(self.sizes)
        self.sizes.append(len(self.expected.cuts) + 2)
        self.flagged = self._by_segment(2)
        if card.segments:
            self.own_band = self._by_segment(max(len(bands.keys) for bands in self.expected.segments) + 1)
        self.ruling = self._by_segment(len(ruling_decisions(card))) if has_waterfall(card) else None
        self.truths = [self._by_segment(3) for _ in card.rules]
        self.step = self._by_segment(2 * self.steps + 1)

    def _by_segment(self, width: int) -> int:
        part = len(self.sizes)
        self.sizes.append(width * len(self.card.tables))
        self.widths[part] = width
        return part

    def within(self, parts: Sequence[Counts], part: int, segment: int | None = None) -> Counts:
        """One segment's run of a part's counts, or the runs of all added up."""
        cells = parts[part].cells
        runs = cells.reshape(*cells.shape[:-1], len(self.card.tables), self.widths[part])
        return Counts(np.arange(self.widths[part]), runs.sum(axis=-2) if segment is None else runs[..., segment, :])

    @property
    def step_scores(self) -> np.ndarray:
        """The score in the middle of each step."""
        units = self.lowest + np.arange(self.steps) * self.step_units + (self.step_units - 1) / 2
        return units / 10**self.card.final_decimals

    @property
    def key(self) -> str:
        """Ties counts to their card, and to the baseline's cuts, which the fingerprint leaves out."""
        cuts = "".join(str(bands.keys[1:].tolist()) for bands in (self.expected.bands, *self.expected.segments))
        return f"{self.card.fingerprint[:16]}/{hashlib.sha256(cuts.encode()).hexdigest()[:6]}"


class GroupSums:
    """Each part's counts, by outcome, group and bin, added up as rows or a warehouse's counts arrive.

    A group is a value of the column `by`, as the data spells it. It gets its meaning only when the whole column
    is known: 01/02/2024 may come long before the 13/02/2024 that explains it.
    """

    def __init__(self, layout: Layout, by: str | None, labelled: bool) -> None:
        self.layout, self.by, self.labelled = layout, by, labelled
        self.groups: dict[str, int] = {}
        sizes = layout.sizes if labelled else layout.sizes[: layout.step]
        self.parts = [np.zeros((3, 0, size), np.int64) for size in sizes]
        self.score_sums = np.zeros((0, len(layout.card.tables)))  # in units of the score's last decimal

    def positions(self, texts: Coded) -> np.ndarray:
        """The group of each row, making room for new ones."""
        positions = np.array([self.groups.setdefault(str(text), len(self.groups)) for text in texts.levels], np.intp)
        if len(self.groups) > _MOST_GROUPS:
            raise _too_many_periods(self.by)
        if len(self.groups) > len(self.score_sums):
            extra = len(self.groups) * 5 // 4 - len(self.score_sums)
            self.parts = [np.pad(part, ((0, 0), (0, extra), (0, 0))) for part in self.parts]
            self.score_sums = np.pad(self.score_sums, ((0, extra), (0, 0)))
        return positions[texts.codes]

    def add_rows(self, scored: Scored, outcomes: np.ndarray, texts: Coded) -> None:
        layout, groups = self.layout, self.positions(texts)
        rejected = np.zeros(scored.rows, bool) if scored.rejected is None else scored.rejected
        flagged, units = scored.flags > 0, final_units(layout.card, scored.totals)
        bands = layout.expected.cuts.searchsorted(scored.score, "right")
        bins = dict(enumerate([*scored.slots, np.where(rejected, layout.sizes[layout.band] - 1, bands)]))
        bins |= dict(zip(layout.truths, truth_codes(scored), strict=True)) | {layout.flagged: flagged}
        if layout.ruling is not None:
            bins[layout.ruling] = ruling_codes(scored)
        if self.labelled:
            steps = (units - layout.lowest) // layout.step_units
            bins[layout.step] = np.where(rejected, 2 * layout.steps, 2 * steps + flagged)
        summed = groups
        if layout.card.segments:
            bins[layout.own_band] = own_bands = np.full(scored.rows, layout.widths[layout.own_band] - 1)
            for at, expected in enumerate(layout.expected.segments):
                rows = (scored.segment == at) & ~rejected
                own_bands[rows] = expected.keys[1:].searchsorted(scored.score[rows], "right")
            bins |= {part: scored.segment * width + bins[part] for part, width in layout.widths.items() if part in bins}
            summed = groups * len(layout.card.segments) + scored.segment
        lines = outcomes * len(self.score_sums) + groups

        def count(part: int) -> None:
            np.add.at(self.parts[part].reshape(-1), lines * layout.sizes[part] + bins[part], 1)

        map_threads(count, range(len(bins)), scored.rows)
        totals = np.bincount(summed, np.where(rejected, 0, units), self.score_sums.size)
        self.score_sums += totals.reshape(self.score_sums.shape)

    def by_period(self, per: str | None, dates: DateOrder | None) -> tuple[list[str], list[Counts], np.ndarray]:
        """The periods, of which the last is "(all)", with each part's counts and the sums of scores in them."""
        if not self.parts[self.layout.flagged].any():
            raise DataError("The data has no rows to monitor. Check the file, or the table.")
        texts = list(self.groups)
        period, names = _periods_of(texts, self.by, per, dates)

        def regrouped(by_group: np.ndarray) -> np.ndarray:
            summed = np.zeros((len(names), *by_group.shape[1:]), by_group.dtype)
            np.add.at(summed, period, by_group[: len(texts)])
            return np.concatenate([summed, summed.sum(axis=0, keepdims=True)]) if any(texts) else summed

        parts = [Counts(np.arange(part.shape[2]), np.stack(list(map(regrouped, part)))) for part in self.parts]
        return [*map(str, names), ALL] if any(texts) else [ALL], parts, regrouped(self.score_sums)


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


def _periods_of(texts: Sequence[str], column: str | None, per: str | None, dates: DateOrder | None) -> Coded:
    """The period of each text, with the periods in order. Dates go by month unless `per` says otherwise."""
    given = sorted(set(texts) - {""})
    if per is None:
        per = "month" if 2 * sum(map(is_date, given)) > len(given) or are_day_numbers(given, dates) else "value"
    names = _values(given) if per == "value" else _calendar(given, column, per, dates)
    ordered = list(dict.fromkeys([*names.values(), *([BLANK] if set(texts) - set(names) else [])]))
    if len(ordered) > _MOST_PERIODS:
        raise _too_many_periods(column)
    positions = {name: at for at, name in enumerate(ordered)}
    return Coded(np.array([positions[names.get(text, BLANK)] for text in texts]), ordered)


def _too_many_periods(column: str | None) -> DataError:
    return DataError(
        f"{f'Column {column!r} gives' if column else 'The counts have'} over {_MOST_PERIODS:,} periods. "
        f"Group by a date or a column with few values, or by a longer {option('per')}."
    )


def _values(texts: list[str]) -> dict[str, str]:
    if all(map(is_plain_decimal, texts)):
        # 36 in a file is 36.0 in a frame with blanks, but the code 007 stays as it is.
        return {text: number_text(float(text)) if "." in text else text for text in sorted(texts, key=float)}
    spellings = {ALL: f'"{ALL}"'}
    return {text: spellings.setdefault(text.casefold(), text) for text in sorted(texts, key=str.casefold)}


def _calendar(texts: list[str], column: str | None, per: str, dates: DateOrder | None) -> dict[str, str]:
    if per in ("day", "week") and any(re.fullmatch(r"\d{4}-\d\d", text) for text in texts):
        raise DataError(
            f"The periods are months, which cannot be split by {per}. Give whole dates, or leave out {option('per')}."
        )
    days = parse_dates(pd.Series(texts, index=texts, name=column, dtype=object), dates).dropna().sort_values()
    names = days.dt.strftime("%G-W%V") if per == "week" else days.dt.to_period(_FREQUENCIES[per]).astype(str)
    return dict(zip(days.index, names, strict=True))
