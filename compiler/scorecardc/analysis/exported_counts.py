"""The counts that the monitoring SQL gave in a warehouse, read back in place of the rows."""

import numpy as np
import pandas as pd

from scorecardc.data.column_names import count_matches
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import column_finder
from scorecardc.data.grouping import GroupSums, Layout, as_texts
from scorecardc.data.roles import Roles
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.errors import DataError, option

# Their columns.
KEY = "counted_for"
_TEXTS, NUMBERS = (KEY, "period", "outcome"), ("part", "bin", "row_count", "score_sum")


class ExportedCounts:
    """A source whose sums a warehouse has already made."""

    def __init__(self, frame: pd.DataFrame, roles: Roles) -> None:
        names = [str(name) for name in frame.columns]
        if absent := [name for name in (KEY, *NUMBERS) if not count_matches(names, [name])]:
            raise DataError(f"The counts have no column {absent[0]!r}. Give the whole result of the monitoring SQL.")
        finder = column_finder(frame)
        held = [name for name in (*_TEXTS, *NUMBERS) if count_matches(names, [name])]
        self._columns = {name: frame.iloc[:, finder.position(name)] for name in held}
        self._roles = roles

    @classmethod
    def of(cls, data: DataFile | pd.DataFrame, roles: Roles) -> "ExportedCounts":
        """For counts that stand in for rows, and so must be split as the rows would be."""
        names = [str(name) for name in data.columns]
        for keyword, given, column in (("by", roles.by, "period"), ("target", roles.target, "outcome")):
            if given and not count_matches(names, [column]):
                raise DataError(
                    f"The counts are not split by {given!r}. Give {option(keyword, given)} for their query too."
                )
        if isinstance(data, DataFile):
            data = data.frame(raw=[name for name in names if count_matches([name], (*_TEXTS, "feature"))])
        return cls(data, roles)

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums:
        card, columns = layout.card, self._columns
        if set(as_texts(columns[KEY]).levels) - {layout.key}:
            raise DataError(
                "These counts are for another card or baseline. Get this card's query with "
                f"{option('monitoring_sql', flag='--sql')}."
            )
        sums = GroupSums(layout, None, labelled="outcome" in columns)
        part, bin, rows = self._whole_numbers([cells.shape[2] for cells in sums.parts])
        blank = pd.Series([""] * len(rows), dtype=object)
        target = self._roles.target or (card.training.target if card.training else None) or "outcome"
        roles, labels = self._roles._replace(target=target).for_card(card), columns.get("outcome", blank)
        try:
            outcomes = roles.outcomes(labels)
        except DataError:
            # The message shows only labels that many rows hold, and a line here may stand for any number.
            roles.outcomes(labels.repeat(np.where(part == layout.flagged, rows.clip(max=PRIVATE_ROWS), 0).tolist()))
            raise
        roles.warn_of_absent_labels(card, labels)
        groups = sums.positions(as_texts(columns.get("period", blank)))
        for at, cells in enumerate(sums.parts):
            own = part == at
            np.add.at(cells, (outcomes[own], groups[own], bin[own]), rows[own])
        own = part == layout.own_band
        segments = bin[own] * len(card.tables) // layout.sizes[layout.own_band]
        np.add.at(sums.score_sums, (groups[own], segments), _numbers(columns["score_sum"].fillna(0))[own])
        # Every part counts the same rows, so a result that a client cut short does not add up.
        totals = np.array([cells.sum(axis=2) for cells in sums.parts])
        if (totals != totals[0]).any():
            raise _damaged("do not add up to the same rows for every feature")
        return sums

    def _whole_numbers(self, sizes: list[int]) -> np.ndarray:
        """The parts, bins and row counts."""
        numbers = np.array([_numbers(self._columns[name]) for name in ("part", "bin", "row_count")])
        whole = numbers.clip(0, 1e15).astype(np.int64)
        if (whole != numbers).any() or (whole[1] >= np.take([*sizes, 0], whole[0], mode="clip")).any():
            raise _damaged("hold a part, bin or count that the card cannot have")
        return whole


def _numbers(column: pd.Series) -> np.ndarray:
    numbers = pd.to_numeric(column, errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if not np.isfinite(numbers).all():
        raise _damaged(f"have something other than a number in {column.name!r}")
    return numbers


def _damaged(problem: str) -> DataError:
    return DataError(f"The counts {problem}. Export the whole result again, with no limit on its rows.")
