"""The distribution of a score, as a card's "baseline" records it."""

from typing import Any

import numpy as np

from scorecardc.errors import DataError

_BANDS = 10


def score_baseline(scores: np.ndarray, weights: np.ndarray | None = None, rejected: float = 0) -> dict[str, Any]:
    """About ten bands of equal weight. Each starts at a score that occurs, so ties never straddle a cut.

    `scores` leaves out the rejected rows, whose count or weight is `rejected`.
    """
    if weights is None:
        distinct, counts = np.unique(scores, return_counts=True)
    else:
        distinct, positions = np.unique(scores[weights > 0], return_inverse=True)
        counts = np.bincount(positions, weights[weights > 0])
    if not len(distinct):
        raise DataError("No row has a score, so there is no baseline. Give rows that the card accepts.")
    below, total = np.cumsum(counts) - counts, counts.sum()
    nearest = {int(np.abs(below - total * band / _BANDS).argmin()) for band in range(1, _BANDS)}
    starts = sorted(nearest | {0})
    return {
        "cuts": distinct[starts[1:]].astype(float).tolist(),
        "counts": np.add.reduceat(counts, starts).astype(float).round(6).tolist(),
        "rejected": float(rejected),
        "mean_score": round(float(np.average(distinct, weights=counts)), 6),
    }
