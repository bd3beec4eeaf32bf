"""The sums that a regression asks for, from rows in memory whose bins are known."""

import operator
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce

import numpy as np
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from scorecardc.data.counts import Counts, count_values
from scorecardc.data.samples import Sample
from scorecardc.data.training_source import SampleSize
from scorecardc.errors import DataError
from scorecardc.threads import map_threads

_BLOCK_CELLS = 1 << 18
_LEAST_BLOCK_ROWS = 2048
# A fixed number of partial sums, so that the result does not depend on the number of cores.
_STRANDS = 4
# scikit-learn needs the whole matrix in memory, which past this would take 256 MB.
_MOST_CELLS = 32_000_000
# Whole weights up to this choose the bins and features that repeated rows would. They overstate little.
_MOST_REPEATS = 5


def _are_repeats(weights: np.ndarray, bad: np.ndarray) -> bool:
    """Weights that go by the outcome alone, such as 4 for every good, undo sampling however small they are."""
    if weights.max() > _MOST_REPEATS or (weights % 1).any():
        return False
    return not np.ptp(weights) or any(np.ptp(weights[own]) for own in (bad, ~bad) if own.any())


def size_of(sample: Sample, frequencies: bool, days: np.ndarray | None = None) -> SampleSize:
    bads, dates = len(sample.bad_rows), None
    if days is not None and not np.isnat(own := sample.of(days)).all():
        dates = str(np.nanmin(own))[:10], str(np.nanmax(own))[:10]
    worth, weights = np.ones(2), sample.weights
    if weights is not None and not frequencies and not _are_repeats(weights, sample.bad):
        # Kish's effective sample size, over the total weight.
        squares = np.bincount(sample.bad, weights**2, minlength=2)
        np.divide(sample.totals, squares, out=worth, where=squares > 0)
    return SampleSize(np.array([len(sample.rows) - bads, bads]), sample.totals, worth, dates)


@dataclass(frozen=True, eq=False)
class WoeMatrix:
    """A `WoeSums`: the matrix is held as one byte a cell, and expanded a cache-sized block at a time."""

    slots: Sequence[np.ndarray]
    woe: Sequence[np.ndarray]  # by slot
    sample: Sample
    frequencies: bool
    groups: np.ndarray | None  # by row of the whole frame

    @property
    def features(self) -> int:
        return len(self.slots)

    @property
    def size(self) -> SampleSize:
        return size_of(self.sample, self.frequencies)

    def only(self, features: Sequence[int]) -> "WoeMatrix":
        return replace(self, slots=[self.slots[at] for at in features], woe=[self.woe[at] for at in features])

    def reweighted(self, factors: np.ndarray) -> "WoeMatrix":
        weights = factors[self.sample.bad.view(np.uint8)]
        if self.sample.weights is not None:
            weights *= self.sample.weights
        return replace(self, sample=replace(self.sample, weights=weights))

    def _where(self, rows: np.ndarray) -> "WoeMatrix":
        return replace(self, slots=[slots[rows] for slots in self.slots], sample=self.sample.where(rows))

    def thinned(self, records: int) -> "WoeMatrix | None":
        bad = self.sample.bad
        stride = len(bad) // records
        return self._where(np.arange(0, len(bad), stride)) if stride >= 4 and 0 < bad[::stride].mean() < 1 else None

    def folds(self, count: int, seed: int) -> Iterator[tuple["WoeMatrix", "WoeMatrix"]]:
        bad, groups = self.sample.bad, None if self.groups is None else self.sample.of(self.groups)
        if groups is not None and (with_bads := len(np.unique(groups[bad]))) < count:
            raise DataError(f"Only {with_bads} groups have bad rows, too few for {count} folds. Give C a number.")
        folding = StratifiedKFold if groups is None else StratifiedGroupKFold
        for seen, unseen in folding(count, shuffle=True, random_state=seed).split(bad, bad, groups):
            yield self._where(seen), self._where(unseen)

    def moments(self) -> np.ndarray:
        def products(rows: slice) -> np.ndarray:
            block = self._block(rows)
            if self.sample.weights is not None:
                block *= np.sqrt(self.sample.weights[rows])
            return block @ block.T

        return self._sum(products)

    def derivatives(self, coefficients: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        sums = self._sum(partial(self._block_derivatives, coefficients))
        return float(sums[-1, -1]), sums[-1, :-1], sums[:-1, :-1]

    def _block_derivatives(self, coefficients: np.ndarray, rows: slice) -> np.ndarray:
        """The Hessian, with a last row of the gradient and then the loss."""
        block, bad = self._block(rows), self.sample.bad[rows]
        weights = 1.0 if self.sample.weights is None else self.sample.weights[rows]
        chance = expit(coefficients @ block)
        sums = np.zeros((len(block) + 1, len(block) + 1))
        sums[-1, :-1] = block @ (weights * (chance - bad))
        sums[-1, -1] = -np.sum(weights * np.log(np.abs(~bad - chance) + 1e-300))
        block *= np.sqrt(weights * chance * (1 - chance))
        sums[:-1, :-1] = block @ block.T
        return sums

    def gradient_variance(self, coefficients: np.ndarray) -> np.ndarray | None:
        weights = self.sample.weights
        if weights is None or self.frequencies:
            return None

        def products(rows: slice) -> np.ndarray:
            block = self._block(rows)
            block *= weights[rows] * (expit(coefficients @ block) - self.sample.bad[rows])
            return block @ block.T

        return self._sum(products)

    def solve(self, C: float, start: np.ndarray, tolerance: float) -> np.ndarray | None:
        if len(self.sample.bad) * self.features > _MOST_CELLS:
            return None
        model = LogisticRegression(tol=tolerance, max_iter=1000, warm_start=True)
        # From 1.10, scikit-learn takes the penalty as alpha, which is 1 / C.
        model.set_params(**{"alpha": 1 / C} if "alpha" in model.get_params() else {"C": C})
        model.intercept_, model.coef_ = start[:1].copy(), start[None, 1:].copy()
        with warnings.catch_warnings():
            # This near the optimum the line search can run out of digits, which it reports as a failure.
            warnings.simplefilter("ignore", ConvergenceWarning)
            model.fit(self._matrix, self.sample.bad, sample_weight=self.sample.weights)
        return np.concatenate([model.intercept_, model.coef_[0]])

    def by_log_odds(self, coefficients: np.ndarray) -> Counts:
        effects = [slope * woe for slope, woe in zip(coefficients[1:], self.woe, strict=True)]
        return count_values(self._log_odds(coefficients[0], effects), self.sample)

    def slot_sums(self, intercept: float, effects: Sequence[np.ndarray]) -> "RowResiduals":
        return RowResiduals(self, self._log_odds(intercept, effects))

    def _log_odds(self, intercept: float, effects: Sequence[np.ndarray]) -> np.ndarray:
        log_odds = np.full(len(self.sample.bad), intercept)
        for effect, slots in zip(effects, self.slots, strict=True):
            log_odds += effect.take(slots)
        return log_odds

    @cached_property
    def _matrix(self) -> np.ndarray:
        """The whole matrix, in the row order that scikit-learn takes without making a copy."""
        matrix = np.empty((len(self.sample.bad), self.features))

        def fill(rows: slice) -> None:
            matrix[rows] = self._block(rows)[1:].T

        map_threads(fill, self._blocks(), len(matrix))
        return matrix

    def _blocks(self) -> list[slice]:
        size = max(_BLOCK_CELLS // (self.features + 1), _LEAST_BLOCK_ROWS)
        return [slice(start, start + size) for start in range(0, len(self.sample.bad), size)]

    def _block(self, rows: slice) -> np.ndarray:
        """A row of ones for the intercept, then a row of WOE for each feature."""
        block = np.empty((self.features + 1, len(self.sample.bad[rows])))
        block[0] = 1
        for woe, slots, out in zip(self.woe, self.slots, block[1:], strict=True):
            woe.take(slots[rows], out=out, mode="clip")
        return block

    def _sum(self, term: Callable[[slice], np.ndarray]) -> np.ndarray:
        blocks = self._blocks()

        def strand(first: int) -> np.ndarray:
            return reduce(operator.iadd, map(term, blocks[first::_STRANDS]))

        return reduce(operator.iadd, map_threads(strand, range(min(_STRANDS, len(blocks))), len(self.sample.bad)))


class RowResiduals:
    """A `SlotSums` that keeps each row's residual, so that a sweep costs rows times features and not its square."""

    def __init__(self, matrix: WoeMatrix, log_odds: np.ndarray) -> None:
        self._matrix, self._log_odds = matrix, log_odds
        self._widened = -1, np.arange(0)

    def refresh(self) -> None:
        sample, chance = self._matrix.sample, expit(self._log_odds)
        weights = 1.0 if sample.weights is None else sample.weights
        self._residual, self._curvature = weights * (sample.bad - chance), weights * chance * (1 - chance)

    def _slots(self, feature: int) -> np.ndarray:
        """As numpy's own index type, to which each use would otherwise copy them."""
        if self._widened[0] != feature:
            self._widened = feature, self._matrix.slots[feature].astype(np.intp)
        return self._widened[1]

    def by_slot(self, feature: int) -> tuple[np.ndarray, np.ndarray]:
        slots, size = self._slots(feature), len(self._matrix.woe[feature])
        return np.bincount(slots, self._residual, size), np.bincount(slots, self._curvature, size)

    def move(self, feature: int, change: np.ndarray) -> None:
        by_row = change.take(self._slots(feature))
        self._log_odds += by_row
        by_row *= self._curvature
        self._residual -= by_row
