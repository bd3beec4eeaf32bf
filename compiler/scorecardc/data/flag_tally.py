"""Counting flagged rows, by feature and kind, over a stream of batches."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card, Flag, Value
from scorecardc.reference.scorer import Scored
from scorecardc.reference.slots import FLAGS
from scorecardc.reference.values import Coded, Column

# A column of identifiers must not make memory grow with the rows.
_VALUES_KEPT = 10_000


class Unseen(NamedTuple):
    value: Value
    rows: int
    other_case: str | None  # a listed category that differs from it only in case


class FlagTally:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.rows = self.flagged_rows = self.rejected_rows = 0
        self.counts: list[Counter[Flag]] = [Counter() for _ in card.features]
        self._unseen: list[Counter[Value]] = [Counter() for _ in card.features]

    def add(self, columns: Sequence[Column], scored: Scored) -> None:
        self.rows += scored.rows
        self.flagged_rows += int(np.count_nonzero(scored.flags))
        self.rejected_rows += 0 if scored.rejected is None else int(scored.rejected.sum())
        for at, (table, slots) in enumerate(zip(scored.tables, scored.slots, strict=True)):
            for flag in FLAGS:
                flagged = slots == table.flag_slot[flag]
                if count := int(np.count_nonzero(flagged)):
                    self.counts[at][flag] += count
                    if flag == "unseen":
                        self._add_unseen(at, columns[at], flagged)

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
