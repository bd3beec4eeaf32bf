"""From log odds to points on the spec's scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scorecardc.card import Scaling
from scorecardc.training.spec import Scale

_HALVINGS = 40


class Points(NamedTuple):
    scaling: Scaling
    base: float
    by_bin: list[np.ndarray]  # of each feature


def in_points(intercept: float, effects: Sequence[np.ndarray], scale: Scale) -> Points:
    """`effects` are each feature's log odds of bad, by bin."""
    pdo = _pdo_that_spans(effects, scale) if scale.range else scale.pdo
    factor = pdo / math.log(2)
    by_bin = [np.round(-factor * own, scale.decimals) + 0.0 for own in effects]
    if scale.range:
        base = round(scale.range[0] - sum(float(own.min()) for own in by_bin), scale.decimals)
        base_score = round(base + factor * (intercept + math.log(scale.good_bad_odds)), 6)
        return Points(Scaling(base_score=base_score, good_bad_odds=scale.good_bad_odds, pdo=pdo), base, by_bin)
    scaling = Scaling(base_score=scale.base_score, good_bad_odds=scale.good_bad_odds, pdo=pdo)
    return Points(scaling, round(scaling.offset - factor * intercept, scale.decimals), by_bin)


def _pdo_that_spans(effects: Sequence[np.ndarray], scale: Scale) -> float:
    """One at which the rounded points, from every worst bin to every best, fill the range and no more."""
    assert scale.range
    units = 10**scale.decimals
    width = round((scale.range[1] - scale.range[0]) * units)
    ends = np.array([(own.min(), own.max()) for own in effects]) * units / math.log(2)

    def largest(span: int) -> float:
        low, high = 0.0, (width + 2 * len(ends)) / max(np.ptp(ends, axis=1).sum(), 1e-6)
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if np.ptp(np.rint(middle * ends), axis=1).sum() <= span else (low, middle)
        return low

    # Any that lies between these two will do, so it need not have many digits.
    least, most = largest(width - 1), largest(width)
    tried = (round((least + most) / 2, digits) for digits in range(13))
    return max(next((pdo for pdo in tried if least < pdo < most), most), 1e-9)
