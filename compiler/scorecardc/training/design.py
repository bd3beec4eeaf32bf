"""The WOE matrix, held as one byte a cell and expanded a cache-sized block at a time."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from scorecardc.threads import map_threads

_BLOCK_CELLS = 1 << 18
_LEAST_BLOCK_ROWS = 2048
# A fixed number of partial sums, so that the result does not depend on the number of cores.
_STRANDS = 4
_ROWS_FOR_A_START = 20_000
_MOST_STEPS = 40
_SETTLED = 1e-4


class Fit(NamedTuple):
    """The intercept and then the coefficients, with the Hessian of the loss there."""

    coefficients: np.ndarray
    hessian: np.ndarray
    settled: bool = True


@dataclass(frozen=True)
class Design:
    slots: Sequence[np.ndarray]
    woe: Sequence[np.ndarray]  # by slot
    bad: np.ndarray
    weights: np.ndarray | None

    def only(self, features: Sequence[int]) -> "Design":
        return replace(self, slots=[self.slots[at] for at in features], woe=[self.woe[at] for at in features])

    def matrix(self) -> np.ndarray:
        """The whole matrix, in the row order that scikit-learn takes without making a copy."""
        matrix = np.empty((len(self.bad), len(self.slots)))

        def fill(rows: slice) -> None:
            matrix[rows] = self._block(rows)[1:].T

        map_threads(fill, self._blocks(), len(self.bad))
        return matrix

    def _blocks(self) -> list[slice]:
        size = max(_BLOCK_CELLS // (len(self.slots) + 1), _LEAST_BLOCK_ROWS)
        return [slice(start, start + size) for start in range(0, len(self.bad), size)]

    def _block(self, rows: slice) -> np.ndarray:
        """A row of ones for the intercept, then a row of WOE for each feature."""
        block = np.empty((len(self.slots) + 1, len(self.bad[rows])))
        block[0] = 1
        for woe, slots, out in zip(self.woe, self.slots, block[1:], strict=True):
            woe.take(slots[rows], out=out, mode="clip")
        return block

    def correlations(self) -> np.ndarray:
        def moments(rows: slice) -> np.ndarray:
            block = self._block(rows)
            if self.weights is not None:
                block *= np.sqrt(self.weights[rows])
            return block @ block.T

        sums = self._sum(moments)
        covariance = sums[1:, 1:] - np.outer(sums[0, 1:], sums[0, 1:]) / sums[0, 0]
        spread = np.sqrt(covariance.diagonal())
        return covariance / np.outer(spread, spread)

    def newton(self, ridge: float, start: np.ndarray | None = None) -> Fit:
        """Logistic regression for the uses that need the Hessian, which scikit-learn does not give."""
        penalty = np.array([0, *[ridge] * len(self.slots)])
        at = self._start(ridge) if start is None else start
        step, least = np.zeros_like(at), np.inf
        for _ in range(_MOST_STEPS):
            sums = self._sum(partial(self._derivatives, at + step))
            loss = sums[-1, -1] + penalty @ (at + step) ** 2 / 2
            if loss > least * (1 + 1e-12):
                step = step / 2
                continue
            at, least, hessian = at + step, loss, sums[:-1, :-1] + np.diag(penalty + 1e-10)
            step = np.linalg.solve(hessian, sums[-1, :-1] - penalty * at)
            if np.abs(step).max() < _SETTLED:
                return Fit(at + step, hessian)
        return Fit(at, hessian, settled=False)

    def _start(self, ridge: float) -> np.ndarray:
        stride = len(self.bad) // max(_ROWS_FOR_A_START, 100 * len(self.slots))
        if stride >= 4 and 0 < self.bad[::stride].mean() < 1:
            weights = None if self.weights is None else self.weights[::stride]
            thinned = Design([slots[::stride] for slots in self.slots], self.woe, self.bad[::stride], weights)
            return thinned.newton(ridge).coefficients
        goods, bads = np.bincount(self.bad, self.weights)
        return np.array([np.log(bads / goods), *[0.0] * len(self.slots)])

    def _derivatives(self, coefficients: np.ndarray, rows: slice) -> np.ndarray:
        """The Hessian, with a last row of the likelihood's gradient and then the loss."""
        block, bad = self._block(rows), self.bad[rows]
        weights = 1.0 if self.weights is None else self.weights[rows]
        chance = expit(coefficients @ block)
        sums = np.zeros((len(block) + 1, len(block) + 1))
        sums[-1, :-1] = block @ (weights * (bad - chance))
        sums[-1, -1] = -np.sum(weights * np.log(np.abs(~bad - chance) + 1e-300))
        block *= np.sqrt(weights * chance * (1 - chance))
        sums[:-1, :-1] = block @ block.T
        return sums

    def _sum(self, term: Callable[[slice], np.ndarray]) -> np.ndarray:
        blocks = self._blocks()

        def strand(first: int) -> np.ndarray:
            return reduce(operator.iadd, map(term, blocks[first::_STRANDS]))

        return reduce(operator.iadd, map_threads(strand, range(min(_STRANDS, len(blocks))), len(self.bad)))
