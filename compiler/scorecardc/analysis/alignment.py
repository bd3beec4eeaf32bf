"""Whether a score means the same odds in one segment as in the others."""

import math
from typing import Any

import numpy as np
from scipy.special import expit

from scorecardc.analysis.measures import TOO_FEW, Z_95, log_odds_fit
from scorecardc.data.weighed import Weighed

ALIKE, DIFFERENT = "alike", "different"
ODDS_GAP, ODDS_MARGIN = 1.2, 1.5  # the least that matters, and the most that an interval may leave open
_BEYOND_CHANCE = 3  # standard errors
_FEWEST_OF_A_CLASS = 5


def alignment(own: Weighed, others: Weighed) -> dict[str, Any]:
    """The ratio of the segment's good odds to the others' at one score, by a logistic regression.

    It assumes no scale, and lets the log odds bend, so that a bend that all share is not taken for a gap.
    The slope is tested too, since gaps of either sign can cancel.
    """
    level = slope = (math.nan, math.nan)
    if min(side.rows.known.cells.sum(axis=1).min() for side in (own, others)) >= _FEWEST_OF_A_CLASS:
        cells = np.hstack([own.weight.known.cells, others.weight.known.cells])
        squares = np.hstack([own.squares.known.cells, others.squares.known.cells])
        scores, weight = np.append(own.weight.keys, others.weight.keys), cells.sum(axis=0)
        centred = scores - np.average(scores, weights=weight)
        x = centred / (math.sqrt(np.average(centred**2, weights=weight)) or 1)
        is_own = np.arange(len(x)) < len(own.weight.keys)
        design = np.stack([np.ones(len(x)), x, x**2, is_own, np.where(is_own, x, 0)])
        level, slope = _last_term(design[:-1], cells, squares), _last_term(design, cells, squares)
    centre, error = level
    low, high = np.exp([centre - Z_95 * error, centre + Z_95 * error])
    if any(abs(gap) > max(math.log(ODDS_GAP), _BEYOND_CHANCE * spread) for gap, spread in (level, slope)):
        odds = DIFFERENT
    else:
        odds = ALIKE if low > 1 / ODDS_MARGIN and high < ODDS_MARGIN else TOO_FEW
    return {"odds_ratio": math.exp(centre), "odds_ratio_low": low, "odds_ratio_high": high, "odds": odds}


def _last_term(design: np.ndarray, cells: np.ndarray, squares: np.ndarray) -> tuple[float, float]:
    """Its coefficient and its sandwich error, which holds under weights. Both are NaN if the data cannot tell it."""
    if np.linalg.matrix_rank(design[:, cells.any(axis=0)]) < len(design):
        return math.nan, math.nan
    fit = log_odds_fit(design, *cells)
    if not fit.settled:
        return math.nan, math.nan
    good = expit(fit.coefficients @ design)
    influence = np.linalg.solve(fit.hessian, design)[-1]
    return float(fit.coefficients[-1]), math.sqrt(influence**2 @ (squares[0] * (1 - good) ** 2 + squares[1] * good**2))
