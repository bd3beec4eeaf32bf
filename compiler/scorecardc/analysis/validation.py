"""How well a card ranks, how true its scale is and how its features hold up, sample by sample."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.measures import Z_95, Ranking, off_scale, probability, ratio, slot_points, stability
from scorecardc.analysis.results import Result, slot_labels, stacked
from scorecardc.analysis.sampling import Splits, Summed, samples_of
from scorecardc.card import Card, Feature
from scorecardc.data.analysis_source import Roles
from scorecardc.data.counts import BaselineCounts, Counts, baseline_counts
from scorecardc.data.read_options import ReadOptions
from scorecardc.evidence import band_labels, iv_strength, trend_of, woe_and_iv
from scorecardc.reference import FeatureTable, feature_tables

_BANDS = 10
_BEYOND_CHANCE = 2.326  # one-sided, at 1%


@dataclass(frozen=True, repr=False)
class Validation(Result):
    """PSI is measured against `reference`: the card's baseline, or else the first sample."""

    fingerprint: str
    reference: str
    samples: pd.DataFrame
    calibration: pd.DataFrame
    features: pd.DataFrame
    bins: pd.DataFrame


def validate(
    card: Card,
    data: Any,
    target: str | None = None,
    *,
    bad: object = None,
    weight: str | None = None,
    holdout_data: Any = None,
    oot_data: Any = None,
    time: str | None = None,
    oot_from: str | None = None,
    **reading: Any,
) -> Validation:
    """Validate on a DataFrame or a file, or on several side by side: `{"train": ..., "holdout": ...}`.

    The card's training data is split as it was in training, unless other samples are named.
    """
    splits = Splits(holdout_data, oot_data, time, oot_from)
    return validation_of(card, samples_of(card, data, Roles(target, bad, weight), splits, ReadOptions.of(reading)))


def validation_of(card: Card, samples: Mapping[str, Summed]) -> Validation:
    expected, reference = baseline_counts(card), "the card's baseline"
    if expected is None:
        name, first = next(iter(samples.items()))
        bands = first.ranking.banded(first.ranking.quantile_cuts(_BANDS))
        expected, reference = BaselineCounts(bands, [own.known for own in first.sums.slots]), f"the sample {name}"
    figures = [
        _feature_figures(card, table, name, sample.sums.slots[position].known, expected.slots[position])
        for position, table in enumerate(feature_tables(card))
        for name, sample in samples.items()
    ]
    bins = stacked(slots for _, slots in figures)
    shown = bins.groupby(["feature", "slot"]).rows.transform("sum").gt(0) | bins.pop("is_bin")
    summary = pd.DataFrame([_sample_row(card, name, sample, expected) for name, sample in samples.items()])
    summary["off_scale"] = off_scale(
        summary["bad_rate"].to_numpy(), summary["expected_bad_rate"].to_numpy(), summary["rows"].to_numpy()
    )
    return Validation(
        card.fingerprint,
        reference,
        summary,
        stacked(_calibration(card, name, sample.ranking, expected.cuts) for name, sample in samples.items()),
        pd.DataFrame([row for row, _ in figures]),
        bins[shown].reset_index(drop=True),
    )


def _sample_row(card: Card, name: str, sample: Summed, expected: BaselineCounts) -> dict[str, Any]:
    scores = sample.ranking
    stated = probability(card, scores.scores)
    drift = stability(expected.bands.rows_and_blank, scores.banded(expected.cuts).rows_and_blank)
    offset, factor = scores.observed_scale
    base_score = card.scaling.base_score if card.scaling else math.nan
    return {
        "sample": name,
        "rows": scores.applications,
        "bad": scores.bad.sum(),
        "bad_rate": scores.bad.sum() / scores.rows.sum(),
        "expected_bad_rate": scores.mean(stated),
        "auc": scores.auc,
        "auc_low": np.maximum(scores.auc - Z_95 * scores.auc_error, 0),
        "auc_high": np.minimum(scores.auc + Z_95 * scores.auc_error, 1),
        "gini": scores.gini,
        "ks": scores.ks[0],
        "ks_score": scores.ks[1],
        "brier": scores.brier(stated),
        "observed_odds": math.exp(min((base_score - offset) / factor, 700)),
        "observed_pdo": factor * math.log(2),
        "mean_score": scores.mean(scores.scores),
        "psi": float(drift.psi),
        "status": drift.status,
        "flagged_rate": sample.sums.flagged.known.rows[1] / scores.applications,
        "rejected": scores.blank.sum(),
        "unlabelled": sample.sums.unlabelled,
    }


def _calibration(card: Card, name: str, scores: Ranking, cuts: np.ndarray) -> dict[str, Any]:
    rows, bad = scores.summed(cuts, scores.rows), scores.summed(cuts, scores.bad)
    stated = ratio(scores.summed(cuts, scores.rows * probability(card, scores.scores)), rows)
    # Wilson's interval, which stays honest for a band with few bads or none.
    size = ratio(rows**2, scores.summed(cuts, scores.squared_cells.sum(axis=0)))
    rate, pull = ratio(bad, rows), Z_95**2 / size
    reach = np.sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    low, high = (np.clip((rate + pull / 2 + side * reach) / (1 + pull), 0, 1) for side in (-1, 1))
    return {
        "sample": name,
        "band": band_labels(cuts),
        "rows": rows,
        "share": rows / rows.sum(),
        "bad": bad,
        "mean_score": ratio(scores.summed(cuts, scores.rows * scores.scores), rows),
        "expected_bad_rate": stated,
        "bad_rate": rate,
        "bad_rate_low": low,
        "bad_rate_high": high,
        "off_scale": np.select([stated < low, stated > high], ["riskier", "safer"], ""),
    }


def _feature_figures(
    card: Card, table: FeatureTable, sample: str, counts: Counts, expected: Counts
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row about the feature, and columns about its slots."""
    feature, rows, bad = table.feature, counts.rows, counts.bad
    # An empty bin has no WOE, and a sample of one class has none at all.
    totals = counts.cells.sum(axis=1)
    woe, parts = woe_and_iv(np.where(rows > 0, counts.cells, np.nan), np.where(totals > 0, totals, np.nan))
    iv = parts[rows > 0].sum()
    order = [at for at in _ranked(feature) if rows[at]]
    reversal = _reversals(feature, order, rows, bad)
    drift = stability(expected.rows, rows)
    summary = {
        "feature": feature.name,
        "sample": sample,
        "iv": iv,
        "strength": None if np.isnan(iv) else iv_strength(iv),
        "psi": float(drift.psi),
        "status": drift.status,
        "trend": trend_of(ratio(bad, rows)[order]) if feature.intervals else "unordered",
        "reversal": next((mark for mark in ("clear", "slight") if mark in reversal), ""),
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
