"""The one table of counts that monitoring needs, whether rows, a file or a warehouse filled it."""

import hashlib
from collections.abc import Callable

import numpy as np
import pandas as pd

from scorecardc.analysis.baseline import require_baseline
from scorecardc.analysis.periods import as_texts, too_many_periods
from scorecardc.card import Card
from scorecardc.card.numbers import to_units
from scorecardc.data import DataFile
from scorecardc.data.flag_tally import FlagTally
from scorecardc.errors import DataError
from scorecardc.reference import Coded, Scored, feature_tables, score_columns
from scorecardc.reference.scorer import final_units, score_range
from scorecardc.threads import map_threads

_MOST_STEPS = 2_000
_MOST_GROUPS = 20_000  # some 18 years of days, each with goods, bads and blanks
_MOST_OUTCOMES = 50


class Layout:
    """What is counted. A part is a feature, by slot, or one of three more:

    `band`      the baseline's score band, with rejected rows last;
    `flagged`   1 if any feature was flagged, else 0;
    `step`      for Gini: twice the score's step, plus `flagged`, with rejected rows last. A step is one
                possible score, or a few where the card has more than 2,000.
    """

    def __init__(self, card: Card) -> None:
        self.card, self.expected = card, require_baseline(card)
        self.lowest, highest = (to_units(score, card.final_decimals) for score in score_range(card))
        self.step_units = (highest - self.lowest) // _MOST_STEPS + 1
        self.steps = (highest - self.lowest) // self.step_units + 1
        slots = [len(table.units) for table in feature_tables(card)]
        self.sizes = [*slots, len(self.expected.bands), 2, 2 * self.steps + 1]
        self.band, self.flagged, self.step = range(len(slots), len(self.sizes))

    @property
    def step_scores(self) -> np.ndarray:
        """The score in the middle of each step."""
        units = self.lowest + np.arange(self.steps) * self.step_units + (self.step_units - 1) / 2
        return units / 10**self.card.final_decimals

    @property
    def key(self) -> str:
        """Ties counts to their card, and to the baseline's cuts, which the fingerprint leaves out."""
        cuts = hashlib.sha256(str(self.expected.cuts.tolist()).encode()).hexdigest()
        return f"{self.card.fingerprint[:16]}/{cuts[:6]}"


class Counts:
    """Rows by group, part and bin. A group is a period and an outcome, both as the data spells them.

    They are given their meaning only at the end, when the whole column is known: 01/02/2024 may come
    long before the 13/02/2024 that explains it.
    """

    def __init__(self, card: Card, by: str | None = None, target: str | None = None, per: str | None = None) -> None:
        self.layout, self.by, self.target, self.per = Layout(card), by, target, per
        self.groups: dict[tuple[str, str], int] = {}
        self.parts = [np.zeros((0, size), np.int64) for size in self.layout.sizes]
        self.score_sums = np.zeros(0)  # in units of the score's last decimal

    def group_positions(self, periods: Coded, outcomes: Coded) -> np.ndarray:
        """The group of each row, making room for new ones."""
        width = len(outcomes.levels)
        if width > _MOST_OUTCOMES:
            raise DataError("The target has many different values, and a scorecard needs two. Check --target.")
        codes, pairs = pd.factorize(periods.codes * width + outcomes.codes)
        keys = [(periods.levels[pair // width], outcomes.levels[pair % width]) for pair in pairs.tolist()]
        positions = np.array([self.groups.setdefault(key, len(self.groups)) for key in keys], np.intp)
        if len(self.groups) > _MOST_GROUPS:
            raise too_many_periods(self.by)
        if len(self.groups) > len(self.score_sums):
            extra = len(self.groups) * 5 // 4 - len(self.score_sums)
            self.parts = [np.pad(part, ((0, extra), (0, 0))) for part in self.parts]
            self.score_sums = np.pad(self.score_sums, (0, extra))
        return positions[codes]

    def add_rows(self, scored: Scored, periods: pd.Series | None, outcomes: pd.Series | None) -> None:
        layout, none = self.layout, Coded(np.zeros(scored.rows, np.intp), [""])
        groups = self.group_positions(
            none if periods is None else as_texts(periods, by_day=self.per != "value"),
            none if outcomes is None else as_texts(outcomes),
        )
        rejected = np.zeros(scored.rows, bool) if scored.rejected is None else scored.rejected
        flagged, units = scored.flags > 0, final_units(layout.card, scored.totals)
        bands = layout.expected.cuts.searchsorted(scored.score, "right")
        bins = [*scored.slots, np.where(rejected, layout.sizes[layout.band] - 1, bands), flagged]
        if outcomes is not None:
            steps = (units - layout.lowest) // layout.step_units
            bins.append(np.where(rejected, 2 * layout.steps, 2 * steps + flagged))

        def count(part: int) -> None:
            cells = self.parts[part].reshape(-1)
            np.add.at(cells, groups * layout.sizes[part] + bins[part], 1)

        map_threads(count, range(len(bins)), scored.rows)
        self.score_sums += np.bincount(groups, np.where(rejected, 0, units), len(self.score_sums))

    def add_file(self, file: DataFile, on_progress: Callable[[int], None]) -> FlagTally:
        """Stream a file of rows, and tell `on_progress` how many have been read."""
        card, flags = self.layout.card, FlagTally(self.layout.card)
        for batch in file.batches(card, extra=filter(None, (self.by, self.target))):
            scored = score_columns(card, batch.columns)
            periods, outcomes = (batch.extra[name].to_pandas() if name else None for name in (self.by, self.target))
            self.add_rows(scored, periods, outcomes)
            flags.add(batch.columns, scored)
            on_progress(flags.rows)
        return flags
