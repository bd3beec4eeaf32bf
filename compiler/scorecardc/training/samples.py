"""Which rows train the card, and which are kept back to judge it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.data.dates import parse_dates
from scorecardc.data.read_options import DateOrder
from scorecardc.data.weights import checked_weights
from scorecardc.errors import DataError, ScorecardError
from scorecardc.training.spec import Spec


@dataclass(frozen=True)
class Sample:
    """Rows of the data by position, whether each went bad, and their weights (None if all are 1)."""

    rows: np.ndarray
    bad: np.ndarray
    weights: np.ndarray | None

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

    def tally(self, codes: np.ndarray, size: int) -> np.ndarray:
        """The goods (first row) and the bads (second row) that have each code."""
        cells = np.multiply(codes, 2, dtype=np.intp)
        cells += self.bad
        return np.bincount(cells, self.weights, minlength=2 * size).reshape(size, 2).T.astype(float)


def split(
    labels: np.ndarray, weights: Any, times: pd.Series | None, spec: Spec, order: DateOrder | None = None
) -> tuple[dict[str, Sample], list[str]]:
    """The samples `train`, `holdout` and `out_of_time`, where they exist, and notes on rows left out."""
    usable, notes = np.ones(len(labels), dtype=bool), []

    def leave_out(rows: np.ndarray, why: str) -> None:
        if count := np.count_nonzero(rows & usable):
            usable[rows] = False
            were = "row was" if count == 1 else "rows were"
            notes.append(f"{count:,} {were} left out for {why}, which leaves {np.count_nonzero(usable):,}.")

    leave_out(np.isnan(labels), "a blank target")
    if weights is not None:
        weights = checked_weights(weights, len(labels), spec.weight)
        leave_out(weights == 0, "a weight of zero")
    late = np.zeros(len(labels), dtype=bool)
    if spec.oot_from:
        if times is None:
            raise ScorecardError("--oot-from needs --time, the column that holds each row's date.")
        days = parse_dates(times, order)
        leave_out(days.isna().to_numpy(), "a blank date")
        late = (days >= parse_dates(pd.Series([spec.oot_from], name="--oot-from"), order)[0]).to_numpy()
        if late[usable].all() or not late[usable].any():
            span = " to ".join(str(day)[:10] for day in (days[usable].min(), days[usable].max()))
            raise DataError(
                f"--oot-from {spec.oot_from} must have rows before it and rows from it on. "
                f"Choose a date inside the range of {spec.time!r}, {span}."
            )

    bad = labels == 1
    held = _holdout(bad, usable & ~late, spec)
    chosen = {"train": usable & ~late & ~held, "holdout": held, "out_of_time": usable & late}
    if bad[chosen["train"]].all() or not bad[chosen["train"]].any():
        raise DataError(
            "The training rows have only one class, once the rows that are kept back or have zero weight "
            "are taken out. The data needs both good and bad rows."
        )
    if weights is not None and (weights[usable] % 1).any():
        weights = weights / weights[chosen["train"]].mean()
    positions = {name: np.flatnonzero(mask) for name, mask in chosen.items() if mask.any()}
    return {
        name: Sample(rows, bad[rows], None if weights is None else weights[rows]) for name, rows in positions.items()
    }, notes


def _holdout(bad: np.ndarray, available: np.ndarray, spec: Spec) -> np.ndarray:
    held = np.zeros(len(bad), dtype=bool)
    if spec.holdout:
        # numpy promises never to change RandomState's stream, so a seed gives the same rows on any version.
        random = np.random.RandomState(spec.seed)
        for outcome in (~bad, bad):
            rows = np.flatnonzero(available & outcome)
            held[random.permutation(rows)[: round(len(rows) * spec.holdout)]] = True
    return held
