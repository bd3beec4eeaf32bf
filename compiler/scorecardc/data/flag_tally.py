"""Counting flagged rows, by feature and kind, over a stream of batches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card, Flag, Value
from scorecardc.card.phrases import value_text
from scorecardc.data.counts import without_outcomes
from scorecardc.reference import FLAGS, Coded, Column, Scored

# A column of identifiers must not make memory grow with the rows.
_VALUES_KEPT = 10_000


class Unseen(NamedTuple):
    value: Value
    rows: int
    other_case: str | None  # a listed category that differs from it only in case


class FlagTally:
    """How many rows were scored, flagged and rejected. `slots` has each feature's counts, and `flags` is a view."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.rows = self.flagged_rows = self.rejected_rows = self.empty_rows = 0
        self.slots = [without_outcomes(np.zeros(len(one.bins) + len(FLAGS))) for one in card.features]
        self._unseen: list[Counter[Value]] = [Counter() for _ in card.features]

    @property
    def flags(self) -> dict[str, dict[Flag, int]]:
        """The rows by feature and kind, for the features that have any."""
        flags = {}
        for feature, slots in zip(self.card.features, self.slots, strict=True):
            flagged = zip(FLAGS, slots.rows[len(feature.bins) :], strict=True)
            if own := {flag: int(rows) for flag, rows in flagged if rows}:
                flags[feature.name] = own
        return flags

    def __repr__(self) -> str:
        return f"<{self.rows:,} rows, {self.flagged_rows:,} flagged, {self.rejected_rows:,} rejected: {self.flags}>"

    def lines(self) -> Iterator[str]:
        """A line for each feature and kind of flag, with the commonest unseen values."""
        flags = self.flags
        for at, feature in enumerate(self.card.features):
            for flag, count in flags.get(feature.name, {}).items():
                values = f": {', '.join(map(_unseen_text, self.commonest_unseen(at)))}" if flag == "unseen" else ""
                yield f"{feature.name}: {count:,} {flag}{values}"

    def add(self, columns: Sequence[Column], scored: Scored) -> None:
        self.rows += scored.rows
        self.flagged_rows += int(np.count_nonzero(scored.flags))
        self.rejected_rows += 0 if scored.rejected is None else int(scored.rejected.sum())
        for at, (table, slots) in enumerate(zip(scored.tables, scored.slots, strict=True)):
            rows = np.bincount(slots, minlength=len(table.bin))
            self.slots[at] += without_outcomes(rows)
            if rows[table.flag_slot["unseen"]]:
                self._add_unseen(at, columns[at], slots == table.flag_slot["unseen"])

    def _add_unseen(self, at: int, column: Column, rows: np.ndarray) -> None:
        found, counts = np.unique((column.codes if isinstance(column, Coded) else column)[rows], return_counts=True)
        for key, count in zip(found.tolist(), counts.tolist(), strict=True):
            value = column.levels[key] if isinstance(column, Coded) else key
            self._unseen[at][value.strip(" ") if isinstance(value, str) else value] += count
        if len(self._unseen[at]) > 2 * _VALUES_KEPT:
            self._unseen[at] = Counter(dict(self._unseen[at].most_common(_VALUES_KEPT)))

    def commonest_unseen(self, at: int, most: int = 3) -> list[Unseen]:
        """The commonest values, and the commonest of those that miss a category only in case."""
        listed = (value for bin in self.card.features[at].bins for value in bin.values)
        by_case = {value.casefold(): value for value in listed if isinstance(value, str)}
        ranked = [
            Unseen(value, rows, by_case.get(str(value).casefold())) for value, rows in self._unseen[at].most_common()
        ]
        return ranked[:most] + [unseen for unseen in ranked[most:] if unseen.other_case][:most]


def _unseen_text(unseen: Unseen) -> str:
    case = f"; differs from {value_text(unseen.other_case)} only in case" if unseen.other_case else ""
    return f"{value_text(unseen.value)[:60]} ({unseen.rows:,}{case})"
