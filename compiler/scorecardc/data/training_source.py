"""What training asks of its data. Every answer is a count or a sum, so no source need hand over a row."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from scorecardc.card import Card, Input, Term, Value
from scorecardc.card.records import Baseline
from scorecardc.data.cells import Stated
from scorecardc.data.counts import Counts
from scorecardc.reference import FeatureTable, Scored


class SampleSize(NamedTuple):
    records: np.ndarray  # how many goods and bads there are
    totals: np.ndarray  # and what they weigh
    worth: np.ndarray  # how many rows' evidence a weight of 1 is, among goods and among bads
    dates: tuple[str, str] | None = None  # the first and the last


class ByCuts(Protocol):
    """Counts of numbers that can be cut anywhere. `Counts` by value are such."""

    @property
    def keys(self) -> np.ndarray:
        """The values, rising. One may stand several times."""

    def between(self, cuts: np.ndarray) -> np.ndarray: ...

    def quantiles(self, shares: np.ndarray) -> np.ndarray: ...

    def at(self, keys: Sequence[float]) -> np.ndarray:
        """The goods and bads that hold each of these, in any order."""

    def without(self, keys: Sequence[float]) -> "ByCuts": ...


class NumberSums(NamedTuple):
    present: ByCuts
    records: int  # the rows with a value, whatever they weigh
    missing: np.ndarray


class ColumnSums(Protocol):
    """One column, read as `input` says. Counts are of the training sample, unless another is named."""

    input: Input
    levels: Sequence[Value] | None  # of a column of categories, whose counts are keyed by position among them
    needs_options: bool  # whether reading options changed its values, so that a spec must state its input
    notes: list[str]

    def digest(self) -> bytes:
        """A hash of its values in every sample."""

    def by_cuts(self) -> NumberSums:
        """For a column of amounts."""

    def by_level(self) -> tuple[Counts, np.ndarray]:
        """For a column of categories: its counts, and how many applicants have each level, however sampled."""

    def counts_the_rows(self, span: float) -> bool:
        """Whether whole numbers, which all differ and lie within this span, number the rows."""

    def rises_by_row(self) -> bool:
        """Whether most new values are one more than the last, as numbers that are handed out are."""

    def by_slot(self, table: FeatureTable, sample: str) -> Counts: ...

    def keep(self, table: FeatureTable) -> None:
        """Fix the column's bins, for `TrainingSource.woe_sums`."""


class Operand(NamedTuple):
    """A column that an expression names."""

    input: Input
    notes: list[str]  # on reading it


class SlotSums(Protocol):
    """The likelihood of a model that has log odds for each slot, as a quadratic about the last `refresh`."""

    def refresh(self) -> None: ...

    def by_slot(self, feature: int) -> tuple[np.ndarray, np.ndarray]:
        """The gradient and the curvature, after the moves so far."""

    def move(self, feature: int, change: np.ndarray) -> None:
        """Add to the log odds of each of the feature's slots."""


class WoeSums(Protocol):
    """Some features' WOE in the training rows. Coefficients start with the intercept."""

    @property
    def features(self) -> int: ...

    @property
    def size(self) -> SampleSize: ...

    def only(self, features: Sequence[int]) -> "WoeSums": ...

    def reweighted(self, factors: np.ndarray) -> "WoeSums":
        """With the weights of the goods and of the bads multiplied."""

    def thinned(self, records: int) -> "WoeSums | None":
        """About this many rows, with both classes, if they are much cheaper to sum than all."""

    def folds(self, count: int, seed: int) -> Iterator[tuple["WoeSums", "WoeSums"]]:
        """The rows to fit on and the rows to judge on, for each stratified fold."""

    def moments(self) -> np.ndarray:
        """The weighted sums of products of 1 and each feature's WOE."""

    def derivatives(self, coefficients: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        """Minus the log-likelihood, with its gradient and its Hessian."""

    def gradient_variance(self, coefficients: np.ndarray) -> np.ndarray | None:
        """The sum of each row's gradient times itself, if sampling weights make that differ from the Hessian."""

    def solve(self, C: float, start: np.ndarray, tolerance: float) -> np.ndarray | None:
        """The penalised coefficients, if the source has a solver of its own for this much data."""

    def by_log_odds(self, coefficients: np.ndarray) -> Counts: ...

    def slot_sums(self, intercept: float, effects: Sequence[np.ndarray]) -> SlotSums: ...


class TrainingSource(Protocol):
    """Labelled data that is split into samples."""

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def sizes(self) -> Mapping[str, SampleSize]: ...

    def digest(self) -> bytes:
        """A hash of the outcomes and the weights."""

    def column(self, name: str, stated: Stated) -> ColumnSums:
        """Raises `Unusable` for a column that is not numbers, text or booleans."""

    def operands(self, stated: Mapping[str, Stated], columns: Mapping[str, str]) -> dict[str, Operand]:
        """Read the columns that expressions name. `columns` has each name's column; the rest goes by column."""

    def derive(self, name: str, term: Term) -> None:
        """From now on it is one more column, and a name for later terms."""

    def segments(self, conditions: Sequence[Term]) -> Sequence["TrainingSource"]:
        """The rows that each condition is the first to take, and then the rest, all split as they are here."""

    def woe_sums(self, names: Sequence[str]) -> WoeSums: ...

    def by_score(self, card: Card, sample: str) -> Counts:
        """For a card made of the bins that were kept, or for one with expressions."""

    def baseline(self, card: Card, factors: np.ndarray) -> Baseline:
        """Of the training rows, with their share of the unlabelled. `factors` multiply goods' and bads' weights."""

    def gini_gain(self, card: Card, other: Card, sample: str) -> tuple[float, float]:
        """How much higher the first card's Gini is in the same rows, and DeLong's standard error of that."""

    def by_slot(self, name: str, slots: int) -> Counts:
        """A kept column's training rows."""

    def by_period(self, name: str, slots: int) -> list[Counts]:
        """The same in a few periods of about equal size, oldest first. There are none without dates."""

    def rows_by_slot(self, name: str, slots: int) -> Counts | None:
        """The same whatever they weigh, if they have weights."""

    def applicants(self, card: Card, factors: np.ndarray) -> tuple[Scored, np.ndarray]:
        """The training rows with their share of the unlabelled, and weights. `factors` multiply goods' and bads'."""
