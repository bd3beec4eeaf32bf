"""The scorecard statistics that training and validation must work out, and label, alike."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from scorecardc.card import Bin, Interval
from scorecardc.card.phrases import bin_members
from scorecardc.wording import listing

_STRENGTHS = ((0.02, "useless"), (0.1, "weak"), (0.3, "medium"), (0.5, "strong"))
_TRENDS = {(): "flat", (1,): "ascending", (-1,): "descending", (1, -1): "peak", (-1, 1): "valley"}
_MOST_STEPS = 40


def bin_label(bin: Bin, *, whole: bool = False) -> str:
    """What a bin takes. A long list of values is cut short, unless the `whole` is asked for."""
    return ", ".join(bin_members(bin)) if whole else listing(bin_members(bin))


def band_labels(cuts: Iterable[float]) -> list[str]:
    """The intervals around rising cuts, each of which starts one."""
    return [str(Interval(low, high)) for low, high in pairwise([-math.inf, *map(float, cuts), math.inf])]


def woe_and_iv(table: np.ndarray, totals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each bin's WOE and its part of the IV, from goods and then bads. A one-class bin has 0.5 added to both."""
    goods, bads = table + np.where(np.minimum(table[0], table[1]) <= 0, 0.5, 0.0)
    good_share, bad_share = goods / totals[0], bads / totals[1]
    woe = np.log(bad_share / good_share)
    return woe, (bad_share - good_share) * woe


def iv_strength(iv: float) -> str:
    return next((label for limit, label in _STRENGTHS if iv < limit), "suspicious")


def trend_of(risks: np.ndarray) -> str:
    """The shape of bad rates or WOE over rising values; "mixed" if they turn more than once."""
    steps = (step for step in np.sign(np.diff(risks)).tolist() if step)
    return _TRENDS.get(tuple(step for step, _ in groupby(steps)), "mixed")


@np.errstate(divide="ignore", invalid="ignore")
def psi_terms(expected: np.ndarray, actual: np.ndarray) -> np.ndarray:
    """Each bin's part of the population stability index. `actual` may have a row for each period."""
    expected_rows, rows = expected.sum(), actual.sum(axis=-1, keepdims=True)
    before, after = expected / expected_rows, actual / rows
    # An empty bin counts as half a row, but never as more than its share on the other side.
    low_before = np.where(expected > 0, before, np.minimum(0.5 / expected_rows, after))
    low_after = np.where(actual > 0, after, np.minimum(0.5 / rows, before))
    return (after - before) * np.log(np.where(before == after, 1.0, low_after / low_before)) + 0.0


def placements(good: np.ndarray, bad: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How a good, and a bad, at each rising score fares against the other class. A tie is half a win."""
    goods, bads = good.sum(), bad.sum()
    return bad.cumsum() / bads - bad / bads / 2, 1 - good.cumsum() / goods + good / goods / 2


def auc(good: np.ndarray, bad: np.ndarray) -> float:
    """The chance that a good scores above a bad, from their counts by rising score. NaN without both."""
    if not (good.any() and bad.any()):
        return math.nan
    return float(good @ placements(good, bad)[0] / good.sum())


def gini(good: np.ndarray, bad: np.ndarray) -> float:
    return 2 * auc(good, bad) - 1


class Fit(NamedTuple):
    """Where a loss is least, with its Hessian there."""

    coefficients: np.ndarray
    hessian: np.ndarray
    settled: bool = True


def newton(
    derivatives: Callable[[np.ndarray], tuple[float, np.ndarray, np.ndarray]],
    start: np.ndarray,
    tolerance: float | np.ndarray = 1e-4,
) -> Fit:
    """Minimise a positive, convex loss. `derivatives` gives the loss, its gradient and its Hessian at a point.

    A step that raises the loss is halved. The Hessian must be invertible, so add a little to its diagonal.
    """
    at = start
    least, gradient, hessian = derivatives(at)
    step = -np.linalg.solve(hessian, gradient)
    for _ in range(_MOST_STEPS):
        if (np.abs(step) < tolerance).all():
            return Fit(at + step, hessian)
        loss, gradient, curvature = derivatives(at + step)
        if loss > least * (1 + 1e-12):
            step = step / 2
        else:
            at, least, hessian = at + step, loss, curvature
            step = -np.linalg.solve(hessian, gradient)
    return Fit(at, hessian, settled=False)
