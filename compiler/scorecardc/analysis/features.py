"""One feature in one sample: its WOE and IV there, and whether its bins still rank as the points say."""

from itertools import pairwise
from typing import Any

import numpy as np

from scorecardc.analysis.distribution import ratio
from scorecardc.analysis.labels import slot_labels
from scorecardc.analysis.stability import stability
from scorecardc.card import Card, Feature
from scorecardc.evidence import iv_strength, trend_of, woe_and_iv
from scorecardc.reference import FeatureTable, feature_tables

_BEYOND_CHANCE = 2.326  # one-sided, at 1%


def slot_points(card: Card, table: FeatureTable) -> np.ndarray:
    return np.where(table.rejects, np.nan, table.units / 10**card.decimals)


def feature_figures(
    card: Card, position: int, sample: str, counts: np.ndarray, expected: np.ndarray
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row about the feature, and columns about its slots. `counts` has the goods and then the bads."""
    table = feature_tables(card)[position]
    feature, rows, bad = table.feature, counts.sum(axis=0), counts[1]
    # An empty bin has no WOE, and a sample of one class has none at all.
    totals = counts.sum(axis=1)
    woe, parts = woe_and_iv(np.where(rows > 0, counts, np.nan), np.where(totals > 0, totals, np.nan))
    iv = parts[rows > 0].sum()
    order = [at for at in _ranked(feature) if rows[at]]
    reversal = _reversals(feature, order, rows, bad)
    drift = stability(expected, rows)
    summary = {
        "feature": feature.name,
        "sample": sample,
        "iv": iv,
        "strength": None if np.isnan(iv) else iv_strength(iv),
        "psi": float(drift.psi),
        "status": drift.status,
        "trend": trend_of(ratio(bad, rows)[order]) if feature.intervals else "unordered",
        "reversal": min(filter(None, reversal), default=""),
    }
    return summary, {
        "feature": feature.name,
        "sample": sample,
        "slot": np.arange(len(rows)),
        "is_bin": np.arange(len(rows)) < len(feature.bins),
        "bin": slot_labels(feature),
        "points": slot_points(card, table),
        "rows": rows,
        "share": rows / rows.sum(),
        "bad": bad,
        "bad_rate": ratio(bad, rows),
        "woe": woe,
        "reversal": reversal,
    }


def _ranked(feature: Feature) -> list[int]:
    """The bins that are neighbours: intervals from left to right, or else all bins by their points."""
    by_points = sorted(range(len(feature.bins)), key=lambda at: feature.bins[at].points)
    return [at for at, _ in feature.intervals] or by_points


def _reversals(feature: Feature, order: list[int], rows: np.ndarray, bad: np.ndarray) -> list[str]:
    """Marks a bin that is riskier than the one before it yet earns more points, or the other way round."""
    marks = [""] * len(rows)
    for left, right in pairwise(order):
        gain = np.sign(feature.bins[right].points - feature.bins[left].points)
        wrong_way = gain * (bad[right] / rows[right] - bad[left] / rows[left])
        if wrong_way > 0:
            pooled = (bad[left] + bad[right]) / (rows[left] + rows[right])
            error = np.sqrt(pooled * (1 - pooled) * (1 / rows[left] + 1 / rows[right]))
            marks[right] = "clear" if wrong_way > _BEYOND_CHANCE * error else "slight"
    return marks
