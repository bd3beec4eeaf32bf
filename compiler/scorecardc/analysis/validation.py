"""How well a card ranks, how true its scale is and how its features hold up, sample by sample."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.alignment import alignment
from scorecardc.analysis.measures import (
    Z_95,
    Ranking,
    Stability,
    baseline_rows,
    probability,
    rate_status,
    ratio,
    slot_points,
    stability,
    wilson_interval,
)
from scorecardc.analysis.oversampling import with_population_baseline
from scorecardc.analysis.policy import rule_drift, rule_table, waterfall_table
from scorecardc.analysis.ratings import rating_table
from scorecardc.analysis.results import Result, in_segment, slot_labels, stacked
from scorecardc.analysis.sampling import sample_keywords, samples_of
from scorecardc.analysis.summing import Summed
from scorecardc.card import Card, Feature
from scorecardc.data.counts import BaselineCounts, Counts, baseline_counts, without_outcomes
from scorecardc.data.rulings import has_waterfall
from scorecardc.data.weighed import Weighed
from scorecardc.evidence import band_labels, iv_strength, trend_of, woe_and_iv
from scorecardc.reference import FeatureTable, feature_tables

_BANDS = 10
_BEYOND_CHANCE = 2.326  # one-sided, at 1%


@dataclass(frozen=True, repr=False)
class Validation(Result):
    """PSI is measured against `reference`: the card's baseline, or else the first sample.

    The last five tables are None for a card without such parts.
    """

    fingerprint: str
    reference: str
    samples: pd.DataFrame
    calibration: pd.DataFrame
    features: pd.DataFrame
    bins: pd.DataFrame
    segments: pd.DataFrame | None
    segment_calibration: pd.DataFrame | None
    ratings: pd.DataFrame | None
    rules: pd.DataFrame | None
    waterfall: pd.DataFrame | None


def validate(card: Card, data: Any, target: str | None = None, **keywords: Any) -> Validation:
    """Validate on a DataFrame or a file, or on several side by side: `{"train": ..., "holdout": ...}`.

    The card's training data is split as it was in training. The keywords are:

    - `bad` and `good`, each a label or a list, and `weight`, `weight_kind` and `oversampled`, all by default as in
      training;
    - `holdout_data`, `oot_data`, or `time` with `oot_from`, for further samples;
    - the options of reading, such as `sheet` and `dates`.
    """
    return validation_of(card, samples_of(card, data, *sample_keywords(target, keywords)))


class _Reference(NamedTuple):
    """What PSI is measured against."""

    name: str
    counts: BaselineCounts
    rows_per_weight: float

    def stability(self, expected: np.ndarray, actual: Weighed) -> Stability:
        """`expected` is by key, and then the blank."""
        return stability(expected * self.rows_per_weight, actual.weight.rows_and_blank * actual.effective_share)


def _reference(card: Card, samples: Mapping[str, Summed]) -> _Reference:
    if counts := baseline_counts(with_population_baseline(card)):
        rows_per_weight = baseline_rows(card, counts) / counts.bands.rows_and_blank.sum()
        return _Reference("the card's baseline", counts, rows_per_weight)
    name, first = next(iter(samples.items()))
    bands = first.ranking.banded(first.ranking.quantile_cuts(_BANDS))
    counts = BaselineCounts(
        bands,
        [own.weight.known for own in first.sums.slots],
        [one.ranking.banded(one.ranking.quantile_cuts(_BANDS)) for one in first.segments],
        [own.weight.rows for own in first.sums.truths],
    )
    return _Reference(f"the sample {name}", counts, first.sums.scores.known.effective_share)


def validation_of(card: Card, samples: Mapping[str, Summed]) -> Validation:
    reference = _reference(card, samples)
    expected = reference.counts
    figures = [
        _feature_figures(card, table, name, sample.sums.slots[at].known, reference, expected.slots[at])
        for at, table in enumerate(feature_tables(card))
        for name, sample in samples.items()
    ]
    bins = stacked(slots for _, slots in figures)
    slot = ["segment", "feature", "slot"] if card.segments else ["feature", "slot"]
    shown = bins.groupby(slot).rows.transform("sum").gt(0) | bins.pop("is_bin")

    def by_sample(table: Callable[[Summed], pd.DataFrame]) -> pd.DataFrame:
        tables = {name: table(sample) for name, sample in samples.items()}
        return pd.concat(tables, names=["sample"]).reset_index("sample").reset_index(drop=True)

    return Validation(
        card.fingerprint,
        reference.name,
        pd.DataFrame([{"sample": name} | _fit(card, one, reference, expected.bands) for name, one in samples.items()]),
        stacked({"sample": name} | _calibration(card, one, expected.cuts) for name, one in samples.items()),
        pd.DataFrame([row for row, _ in figures]),
        bins[shown].reset_index(drop=True),
        by_sample(lambda sample: _segments(card, sample, reference)) if card.segments else None,
        by_sample(lambda sample: _segment_calibration(card, sample, expected.cuts)) if card.segments else None,
        by_sample(lambda sample: rating_table(card, sample.sums)) if card.ratings else None,
        by_sample(lambda sample: _rules(card, sample, reference)) if card.rules else None,
        by_sample(lambda sample: waterfall_table(card, sample.sums)) if has_waterfall(card) else None,
    )


def _segments(card: Card, sample: Summed, reference: _Reference) -> pd.DataFrame:
    """`share` is of the rows that have an outcome, as the baseline's is."""
    known, usual_weight = sample.sums.scores.known, reference.counts.bands.rows_and_blank.sum()
    weight, rows = known.weight.rows_and_blank.sum(), []
    nobody = Weighed.plain(without_outcomes([]))
    for segment, one, bands in zip(card.segments, sample.segments, reference.counts.segments, strict=True):
        fit = _fit(card, one, reference, bands)
        share, usual = fit["weight"] / weight, bands.rows_and_blank.sum() / usual_weight
        status = rate_status(usual, usual_weight * reference.rows_per_weight, share, weight * known.effective_share)
        mix = {"share": share, "baseline_share": usual, "share_status": status}
        others = sum((own.scores for own in sample.sums.segments if own is not one.sums), nobody)
        rows.append({"segment": segment.name} | fit | mix | alignment(one.sums.scores, others))
    return pd.DataFrame(rows)


def _segment_calibration(card: Card, sample: Summed, cuts: np.ndarray) -> pd.DataFrame:
    pairs = zip(card.segments, sample.segments, strict=True)
    return stacked({"segment": segment.name} | _calibration(card, one, cuts) for segment, one in pairs)


def _rules(card: Card, sample: Summed, reference: _Reference) -> pd.DataFrame:
    """The baseline has each rule in all rows only, and those come first."""
    drifts = []
    for rule, usual, found in zip(card.rules, reference.counts.truths, sample.sums.truths, strict=True):
        expected = None if usual is None else usual * reference.rows_per_weight
        drifts.append(rule_drift(rule, expected, found.weight.rows[None] * found.effective_share))
    return rule_table(card, sample.sums).join(stacked(drifts))


def _fit(card: Card, sample: Summed, reference: _Reference, expected: Counts) -> dict[str, Any]:
    scores, known = sample.ranking, sample.sums.scores.known
    stated = probability(card, scores.scores)
    drift = reference.stability(expected.rows_and_blank, known.banded(expected.keys[1:]))
    offset, factor = scores.observed_scale
    base_score = card.scaling.base_score if card.scaling else math.nan
    rows, weight = known.rows.rows_and_blank.sum(), known.weight.rows_and_blank.sum()
    return {
        "rows": rows,
        "weight": weight,
        "weighting": sample.weighting,
        "bad": known.rows.bad.sum(),
        "bad_rate": scores.bad_rate,
        "expected_bad_rate": scores.mean(stated),
        "off_scale": sample.off_scale(card),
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
        "flagged_rate": ratio(sample.sums.flagged.weight.known.rows[1], weight),
        "rejected": known.rows.blank.sum(),
        "unlabelled": sample.sums.scores.rows.rows_and_blank.sum() - rows,
    }


def _calibration(card: Card, sample: Summed, cuts: np.ndarray) -> dict[str, Any]:
    scores, bands = sample.ranking, sample.sums.scores.known.banded(cuts)
    weight = bands.weight.rows
    stated = ratio(scores.summed(cuts, scores.rows * probability(card, scores.scores)), weight)
    rate = ratio(bands.weight.bad, weight)
    low, high = wilson_interval(rate, bands.effective_rows)
    return {
        "band": band_labels(cuts),
        "rows": bands.rows.rows,
        "weight": weight,
        "share": ratio(weight, weight.sum()),
        "bad": bands.rows.bad,
        "mean_score": ratio(scores.summed(cuts, scores.rows * scores.scores), weight),
        "expected_bad_rate": stated,
        "bad_rate": rate,
        "bad_rate_low": low,
        "bad_rate_high": high,
        "off_scale": np.select([stated < low, stated > high], ["riskier", "safer"], ""),
    }


def _feature_figures(
    card: Card, table: FeatureTable, sample: str, slots: Weighed, reference: _Reference, expected: Counts
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row about the feature, and columns about its slots."""
    feature, rows, weight = table.feature, slots.rows.rows, slots.weight.rows
    # Each class is scaled to its number of rows, which the half row of a one-class bin is measured against.
    totals = slots.rows.cells.sum(axis=1)
    cells = slots.weight.cells * ratio(totals, slots.weight.cells.sum(axis=1))[:, None]
    # An empty bin has no WOE, and a sample of one class has none at all.
    woe, parts = woe_and_iv(np.where(rows > 0, cells, np.nan), np.where(totals > 0, totals, np.nan))
    iv, rates = parts[rows > 0].sum() if rows.any() else math.nan, ratio(slots.weight.bad, weight)
    order = [at for at in _ranked(feature) if rows[at]]
    reversal = _reversals(feature, order, slots.effective_rows, rates)
    drift = reference.stability(expected.rows_and_blank, slots)
    alone = Ranking.by_points(slot_points(card, table), slots)
    summary = {
        **in_segment(card, table),
        "feature": feature.name,
        "sample": sample,
        "iv": iv,
        "strength": None if np.isnan(iv) else iv_strength(iv),
        "gini": alone.gini,
        "gini_error": 2 * alone.auc_error,
        "psi": float(drift.psi),
        "status": drift.status,
        "trend": trend_of(rates[order]) if feature.intervals else "unordered",
        "reversal": next((mark for mark in ("clear", "slight") if mark in reversal), ""),
    }
    return summary, {
        **in_segment(card, table),
        "feature": feature.name,
        "sample": sample,
        "slot": np.arange(len(rows)),
        "is_bin": np.arange(len(rows)) < len(feature.bins),
        "bin": slot_labels(feature),
        "points": slot_points(card, table),
        "rows": rows,
        "weight": weight,
        "share": ratio(weight, weight.sum()),
        "bad": slots.rows.bad,
        "bad_rate": rates,
        "woe": woe,
        "reversal": reversal,
    }


def _ranked(feature: Feature) -> list[int]:
    """The bins that are neighbours: intervals from left to right, or else all bins by their points."""
    by_points = sorted(range(len(feature.bins)), key=lambda at: feature.bins[at].points)
    return [at for at, _ in feature.intervals] or by_points


def _reversals(feature: Feature, order: list[int], rows: np.ndarray, rates: np.ndarray) -> list[str]:
    """Marks a bin that is riskier than the one before it yet earns more points, or the other way round."""
    marks = [""] * len(rows)
    for left, right in pairwise(order):
        gain = np.sign(feature.bins[right].points - feature.bins[left].points)
        wrong_way = gain * (rates[right] - rates[left])
        if wrong_way > 0:
            pooled = (rates[left] * rows[left] + rates[right] * rows[right]) / (rows[left] + rows[right])
            error = np.sqrt(pooled * (1 - pooled) * (1 / rows[left] + 1 / rows[right]))
            marks[right] = "clear" if wrong_way > _BEYOND_CHANCE * error else "slight"
    return marks
