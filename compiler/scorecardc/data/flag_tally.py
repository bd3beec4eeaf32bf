"""Counting flagged rows, missing values and the rows of each segment and rule, over a stream of batches."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card, Feature, Flag, Value
from scorecardc.card.phrases import value_text
from scorecardc.data.counts import IS_UNKNOWN, baseline_counts, without_outcomes
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.reference import FLAGS, Coded, Column, FeatureTable, Scored
from scorecardc.reference.values import read_value
from scorecardc.wording import counted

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


class RuleRows(NamedTuple):
    """The rows that a rule decided, and those in which its condition was unknown."""

    decided: int
    unknown: int


class FlagTally:
    """How many rows were scored, flagged and rejected. `slots` has each table's counts, and `flags` is a view."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.rows = self.flagged_rows = self.rejected_rows = self.empty_rows = 0
        self.slots = [without_outcomes(np.zeros(len(one.bins) + len(FLAGS))) for one in card.all_features]
        self._unseen: dict[str, Counter[Value]] = {name: Counter() for name in card.feature_names}
        self._missing: Counter[str] = Counter()
        self._segments = np.zeros(len(card.segments), np.int64)
        self._rules = np.zeros((len(card.rules), 2), np.int64)

    @property
    def flags(self) -> dict[str, dict[Flag, int]]:
        """The rows by feature and kind, in all segments, for the features that have any."""
        flagged = {name: np.zeros(len(FLAGS)) for name in self.card.feature_names}
        for feature, slots in zip(self.card.all_features, self.slots, strict=True):
            flagged[feature.name] += slots.rows[len(feature.bins) :]
        return {
            name: {flag: int(rows) for flag, rows in zip(FLAGS, own, strict=True) if rows}
            for name, own in flagged.items()
            if own.any()
        }

    @property
    def segments(self) -> dict[str, int]:
        """The rows that each took."""
        return {one.name: rows for one, rows in zip(self.card.segments, self._segments.tolist(), strict=True)}

    @property
    def rules(self) -> dict[str, RuleRows]:
        return {one.name: RuleRows(*rows) for one, rows in zip(self.card.rules, self._rules.tolist(), strict=True)}

    @property
    def more_missing(self) -> list[MoreMissing]:
        """The features that are missing far more often than in the card's baseline, whether or not a bin takes it."""
        baseline = baseline_counts(self.card)
        if not baseline:
            return []
        rows, expected = (dict.fromkeys(self.card.feature_names, 0.0) for _ in range(2))
        for feature, usual, found in zip(self.card.all_features, baseline.slots, self.slots, strict=True):
            rows[feature.name] += float(found.rows.sum())
            expected[feature.name] += float(found.rows.sum()) * _missing_rate(feature, usual.rows)
        rates = [
            MoreMissing(name, self._missing[name] / own, expected[name] / own) for name, own in rows.items() if own
        ]
        return [one for one in rates if _is_far_more(one.rate, one.baseline_rate, rows[one.feature])]

    def __repr__(self) -> str:
        return f"<{self.rows:,} rows, {self.flagged_rows:,} flagged, {self.rejected_rows:,} rejected: {self.flags}>"

    def lines(self) -> Iterator[str]:
        """A line for each feature and kind of flag, with the commonest unseen values, and for each `more_missing`."""
        for name, flags in self.flags.items():
            for flag, count in flags.items():
                values = f": {self._unseen_text(name)}" if flag == "unseen" else ""
                yield f"{name}: {count:,} {flag}{values}"
        for name, rate, usual in self.more_missing:
            yield f"{name} is missing in {rate:.1%} of the rows, against {usual:.1%} in the baseline. Check its source."

    def decision_lines(self) -> Iterator[str]:
        """A line for each segment and each rule, beside the baseline's share where that is far from these rows'."""
        baseline = baseline_counts(self.card) if self.card.has_expressions and self.rows else None
        for at, (name, rows) in enumerate(self.segments.items()):
            usual = baseline and baseline.segments[at].rows_and_blank.sum() / baseline.bands.rows_and_blank.sum()
            yield f"The segment {name!r} took {counted(rows, 'row')}.{self._against(rows, usual)}"
        for at, (rule, (decided, unknown)) in enumerate(zip(self.card.rules, self.rules.values(), strict=True)):
            line = f"The rule {rule.name!r} decided {counted(decided, 'row')} ({rule.decision})."
            if unknown:
                truths = baseline.truths[at] if baseline else None
                usual = None if truths is None else truths[IS_UNKNOWN] / truths.sum()
                effect = "fires" if rule.if_unknown == "fire" else "passes"
                line += f" It is unknown, and so {effect}, in {counted(unknown, 'row')}.{self._against(unknown, usual)}"
            yield line

    def _against(self, rows: int, usual: float | None) -> str:
        rate = rows / max(self.rows, 1)
        if usual is None or not _is_far_more(rate, usual, self.rows):
            return ""
        return f" That is {rate:.1%}, against {usual:.1%} in the baseline. Check the source of what it tests."

    def add(self, scored: Scored) -> None:
        assert scored.values is not None
        self.rows += scored.rows
        self.flagged_rows += int(np.count_nonzero(scored.flags))
        self.rejected_rows += 0 if scored.rejected is None else int(scored.rejected.sum())
        if self.card.segments:
            self._segments += np.bincount(scored.segment, minlength=len(self._segments))
        for at, truth in enumerate(scored.rule_truths):
            self._rules[at] += np.count_nonzero(scored.rule == at), np.count_nonzero(np.isnan(truth))
        for at, (table, slots) in enumerate(zip(scored.tables, scored.slots, strict=True)):
            name, rows = table.feature.name, np.bincount(slots, minlength=len(table.bin))
            column = scored.values.column(name)
            self.slots[at] += without_outcomes(rows[: table.elsewhere])
            self._missing[name] += _missing_rows(table, column, slots, rows)
            if rows[table.flag_slot["unseen"]]:
                self._add_unseen(name, column, slots == table.flag_slot["unseen"])

    def _add_unseen(self, name: str, column: Column, rows: np.ndarray) -> None:
        found, counts = np.unique((column.codes if isinstance(column, Coded) else column)[rows], return_counts=True)
        for key, count in zip(found.tolist(), counts.tolist(), strict=True):
            value = column.levels[key] if isinstance(column, Coded) else key
            self._unseen[name][value.strip(" ") if isinstance(value, str) else value] += count
        if len(self._unseen[name]) > 2 * _VALUES_KEPT:
            self._unseen[name] = Counter(dict(self._unseen[name].most_common(_VALUES_KEPT)))

    def _unseen_text(self, name: str, most: int = 3) -> str:
        """The commonest values, and the commonest of those that miss a category only in case."""
        bins = (bin for feature in self.card.all_features if feature.name == name for bin in feature.bins)
        listed = (value for bin in bins for value in bin.values)
        by_case = {value.casefold(): value for value in listed if isinstance(value, str)}
        ranked = [
            Unseen(value, rows, by_case.get(str(value).casefold())) for value, rows in self._unseen[name].most_common()
        ]
        common = [unseen for unseen in ranked if unseen.rows >= PRIVATE_ROWS]
        shown = common[:most] + [unseen for unseen in common[most:] if unseen.other_case][:most]
        texts = list(map(str, shown))
        if rare := ranked[len(common) :]:
            near = next((unseen.other_case for unseen in rare if unseen.other_case), None)
            case = f" (one differs from {value_text(near)} only in case)" if near else ""
            texts.append(f"{'values' if len(rare) > 1 else 'a value'} that under {PRIVATE_ROWS} rows hold{case}")
        return ", ".join(texts)


def _missing_rows(table: FeatureTable, column: Column, slots: np.ndarray, by_slot: np.ndarray) -> int:
    slot = table.slot_of(None)
    if not (by_slot[slot] and _shares_its_missing_bin(table.feature)):
        return int(by_slot[slot])
    if isinstance(column, Coded):
        is_missing = [read_value(table.input, level) is None for level in (*column.levels, None)]
        return int(np.count_nonzero(np.take(is_missing, column.codes) & (slots == slot)))
    codes = [code for code in table.input.missing if isinstance(code, float)]
    return int(np.count_nonzero((np.isnan(column) | np.isin(column, codes)) & (slots == slot)))


def _shares_its_missing_bin(feature: Feature) -> bool:
    return any(bin.missing and (bin.interval or bin.values) for bin in feature.bins)


def _missing_rate(feature: Feature, by_slot: np.ndarray) -> float:
    """In the baseline. Where missing values share a bin, only training counted them apart."""
    slot = len(feature.bins) + FLAGS.index("missing") if feature.missing_bin is None else feature.missing_bin
    share = float(by_slot[slot] / by_slot.sum()) if by_slot.any() else 0.0
    if _shares_its_missing_bin(feature) and feature.statistics and feature.statistics.missing_rate is not None:
        return min(share, feature.statistics.missing_rate)
    return share


def _is_far_more(rate: float, usual: float, rows: float) -> bool:
    if rate - usual < _MISSING_GAP or rate * (1 - usual) < _MISSING_ODDS * usual * (1 - rate):
        return False
    # On the arcsine scale the standard error does not depend on the rate, which may be 0.
    return 2 * (math.asin(math.sqrt(rate)) - math.asin(math.sqrt(usual))) * math.sqrt(rows) > _MISSING_ERRORS
