"""Counting flagged rows and missing values, by feature, over a stream of batches."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card, Feature, Flag, Value
from scorecardc.card.phrases import value_text
from scorecardc.data.counts import baseline_counts, without_outcomes
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.reference import FLAGS, Coded, Column, FeatureTable, Scored
from scorecardc.reference.values import read_value

# A column of identifiers must not make memory grow with the rows.
_VALUES_KEPT = 10_000
# Far more often missing: twice the odds, five points more, and over four standard errors.
_MISSING_ODDS, _MISSING_GAP, _MISSING_ERRORS = 2, 0.05, 4


class Unseen(NamedTuple):
    value: Value
    rows: int
    other_case: str | None  # a listed category that differs from it only in case

    def __str__(self) -> str:
        case = f"; differs from {value_text(self.other_case)} only in case" if self.other_case else ""
        return f"{value_text(self.value)[:60]} ({self.rows:,}{case})"


class MoreMissing(NamedTuple):
    feature: str
    rate: float
    baseline_rate: float


class FlagTally:
    """How many rows were scored, flagged and rejected. `slots` has each feature's counts, and `flags` is a view."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.rows = self.flagged_rows = self.rejected_rows = self.empty_rows = 0
        self.slots = [without_outcomes(np.zeros(len(one.bins) + len(FLAGS))) for one in card.features]
        self._unseen: list[Counter[Value]] = [Counter() for _ in card.features]
        self._missing = [0] * len(card.features)

    @property
    def flags(self) -> dict[str, dict[Flag, int]]:
        """The rows by feature and kind, for the features that have any."""
        flags = {}
        for feature, slots in zip(self.card.features, self.slots, strict=True):
            flagged = zip(FLAGS, slots.rows[len(feature.bins) :], strict=True)
            if own := {flag: int(rows) for flag, rows in flagged if rows}:
                flags[feature.name] = own
        return flags

    @property
    def more_missing(self) -> list[MoreMissing]:
        """The features that are missing far more often than in the card's baseline, whether or not a bin takes it."""
        baseline = baseline_counts(self.card)
        if not (baseline and self.rows):
            return []
        found = []
        for feature, slots, missing in zip(self.card.features, baseline.slots, self._missing, strict=True):
            usual = _missing_rate(feature, slots.rows)
            if _is_far_more(missing / self.rows, usual, self.rows):
                found.append(MoreMissing(feature.name, missing / self.rows, usual))
        return found

    def __repr__(self) -> str:
        return f"<{self.rows:,} rows, {self.flagged_rows:,} flagged, {self.rejected_rows:,} rejected: {self.flags}>"

    def lines(self) -> Iterator[str]:
        """A line for each feature and kind of flag, with the commonest unseen values, and for each `more_missing`."""
        flags = self.flags
        for at, feature in enumerate(self.card.features):
            for flag, count in flags.get(feature.name, {}).items():
                values = f": {self._unseen_text(at)}" if flag == "unseen" else ""
                yield f"{feature.name}: {count:,} {flag}{values}"
        for name, rate, usual in self.more_missing:
            yield f"{name} is missing in {rate:.1%} of the rows, against {usual:.1%} in the baseline. Check its source."

    def add(self, columns: Sequence[Column], scored: Scored) -> None:
        self.rows += scored.rows
        self.flagged_rows += int(np.count_nonzero(scored.flags))
        self.rejected_rows += 0 if scored.rejected is None else int(scored.rejected.sum())
        for at, (table, slots) in enumerate(zip(scored.tables, scored.slots, strict=True)):
            rows = np.bincount(slots, minlength=len(table.bin))
            self.slots[at] += without_outcomes(rows)
            self._missing[at] += _missing_rows(table, columns[at], rows)
            if rows[table.flag_slot["unseen"]]:
                self._add_unseen(at, columns[at], slots == table.flag_slot["unseen"])

    def _add_unseen(self, at: int, column: Column, rows: np.ndarray) -> None:
        found, counts = np.unique((column.codes if isinstance(column, Coded) else column)[rows], return_counts=True)
        for key, count in zip(found.tolist(), counts.tolist(), strict=True):
            value = column.levels[key] if isinstance(column, Coded) else key
            self._unseen[at][value.strip(" ") if isinstance(value, str) else value] += count
        if len(self._unseen[at]) > 2 * _VALUES_KEPT:
            self._unseen[at] = Counter(dict(self._unseen[at].most_common(_VALUES_KEPT)))

    def _unseen_text(self, at: int, most: int = 3) -> str:
        """The commonest values, and the commonest of those that miss a category only in case."""
        listed = (value for bin in self.card.features[at].bins for value in bin.values)
        by_case = {value.casefold(): value for value in listed if isinstance(value, str)}
        ranked = [
            Unseen(value, rows, by_case.get(str(value).casefold())) for value, rows in self._unseen[at].most_common()
        ]
        common = [unseen for unseen in ranked if unseen.rows >= PRIVATE_ROWS]
        shown = common[:most] + [unseen for unseen in common[most:] if unseen.other_case][:most]
        texts = list(map(str, shown))
        if rare := ranked[len(common) :]:
            near = next((unseen.other_case for unseen in rare if unseen.other_case), None)
            case = f" (one differs from {value_text(near)} only in case)" if near else ""
            texts.append(f"{'values' if len(rare) > 1 else 'a value'} that under {PRIVATE_ROWS} rows hold{case}")
        return ", ".join(texts)


def _missing_rows(table: FeatureTable, column: Column, by_slot: np.ndarray) -> int:
    slot = table.slot_of(None)
    if not (by_slot[slot] and _shares_its_missing_bin(table.feature)):
        return int(by_slot[slot])
    if isinstance(column, Coded):
        is_missing = [read_value(table.input, level) is None for level in (*column.levels, None)]
        return int(np.count_nonzero(np.take(is_missing, column.codes)))
    codes = [code for code in table.input.missing if isinstance(code, float)]
    return int(np.count_nonzero(np.isnan(column) | np.isin(column, codes)))


def _shares_its_missing_bin(feature: Feature) -> bool:
    return any(bin.missing and (bin.interval or bin.values) for bin in feature.bins)


def _missing_rate(feature: Feature, by_slot: np.ndarray) -> float:
    """In the baseline. Where missing values share a bin, only training counted them apart."""
    slot = len(feature.bins) + FLAGS.index("missing") if feature.missing_bin is None else feature.missing_bin
    share = float(by_slot[slot] / by_slot.sum())
    if _shares_its_missing_bin(feature) and feature.statistics and feature.statistics.missing_rate is not None:
        return min(share, feature.statistics.missing_rate)
    return share


def _is_far_more(rate: float, usual: float, rows: int) -> bool:
    if rate - usual < _MISSING_GAP or rate * (1 - usual) < _MISSING_ODDS * usual * (1 - rate):
        return False
    # On the arcsine scale the standard error does not depend on the rate, which may be 0.
    return 2 * (math.asin(math.sqrt(rate)) - math.asin(math.sqrt(usual))) * math.sqrt(rows) > _MISSING_ERRORS
