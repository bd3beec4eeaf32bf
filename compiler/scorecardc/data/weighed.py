"""Counts of weighted rows: their weight gives every rate, and only their number gives evidence."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scorecardc.data.counts import Counts


@dataclass(frozen=True, eq=False)
class Weighed:
    """The same rows counted three ways. Where each unit of weight is a row, all three are one object."""

    weight: Counts
    rows: Counts
    squares: Counts  # of the weights

    @classmethod
    def plain(cls, counts: Counts) -> "Weighed":
        return cls(counts, counts, counts)

    @classmethod
    def counted(
        cls, count: Callable[[np.ndarray | None], Counts], weights: np.ndarray | None, frequency: bool
    ) -> "Weighed":
        """`count` adds up a figure for each row. A `frequency` weight stands for that many rows."""
        if weights is None or frequency:
            return cls.plain(count(weights))
        return cls(count(weights), count(np.sign(weights)), count(weights**2))

    @property
    def is_weighted(self) -> bool:
        return self.weight is not self.rows

    def map(self, change: Callable[[Counts], Counts]) -> "Weighed":
        if not self.is_weighted:
            return Weighed.plain(change(self.rows))
        return Weighed(change(self.weight), change(self.rows), change(self.squares))

    def __add__(self, other: "Weighed") -> "Weighed":
        if not (self.is_weighted or other.is_weighted):
            return Weighed.plain(self.rows + other.rows)
        return Weighed(self.weight + other.weight, self.rows + other.rows, self.squares + other.squares)

    def reweighted(self, factors: np.ndarray) -> "Weighed":
        """With the weights of the goods and of the bads multiplied."""
        return Weighed(self.weight.reweighted(factors), self.rows, self.squares.reweighted(factors**2))

    @property
    def known(self) -> "Weighed":
        return self.map(lambda counts: counts.known)

    def banded(self, cuts: np.ndarray) -> "Weighed":
        return self.map(lambda counts: counts.banded(cuts))

    @property
    def effective_share(self) -> float:
        """Kish's effective number of rows, over their weight."""
        squares = self.squares.rows_and_blank.sum()
        return float(self.weight.rows_and_blank.sum() / squares) if squares else 1.0

    @property
    @np.errstate(divide="ignore", invalid="ignore")
    def effective_rows(self) -> np.ndarray:
        """At each key, how many plain rows would give as sure a bad rate. It is never more than there are."""
        weight, squares = self.weight.known, self.squares.known
        if not self.is_weighted:
            return weight.rows
        rate = weight.bad / weight.rows
        # Kish's figure is too kind where the rarer outcome has the heavier rows.
        by_outcome = weight.good * weight.bad / (squares.good * rate**2 + squares.bad * (1 - rate) ** 2)
        return np.nan_to_num(np.fmin(weight.rows**2 / squares.rows, by_outcome))
