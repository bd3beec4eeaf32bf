"""Drift from the card's baseline, by period, and performance where outcomes are known."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.counts import Counts, Layout
from scorecardc.analysis.distribution import Distribution, ratio
from scorecardc.analysis.features import slot_points
from scorecardc.analysis.labels import band_labels, slot_labels
from scorecardc.analysis.periods import ALL, periods_of, require_per
from scorecardc.analysis.results import Result, stacked
from scorecardc.analysis.samples import column, outcome_labels, probability
from scorecardc.analysis.stability import FEWEST_ROWS, Stability, off_scale, stability, worst
from scorecardc.card import Card
from scorecardc.data.frames import as_pandas, score_frame
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError
from scorecardc.reference import FLAGS, feature_tables

# Counts have the axes period, outcome and bin. These are the outcomes.
_GOOD, _BAD, _UNKNOWN = range(3)


@dataclass(frozen=True, repr=False)
class Monitoring(Result):
    """`status` is the worst of the score and any feature, in any period. The last period is "(all)"."""

    fingerprint: str
    status: str
    baseline_rows: float
    baseline_mean_score: float
    periods: pd.DataFrame
    features: pd.DataFrame
    bins: pd.DataFrame
    score_bands: pd.DataFrame


def monitor(
    card: Card,
    data: Any,
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
) -> Monitoring:
    """Compare rows with the card's baseline, grouped `by` a column. Dates go by month, or as `per` says."""
    frame = as_pandas(data)
    scored, counts = score_frame(card, frame), Counts(card, by, target, per)
    counts.add_rows(scored, *(None if name is None else column(frame, name) for name in (by, target)))
    return monitoring_of(counts, bad, dates)


def monitoring_of(counts: Counts, bad: object = None, dates: DateOrder | None = None) -> Monitoring:
    layout, card = counts.layout, counts.layout.card
    periods, parts, score_sums = _by_period(counts, bad, dates)
    labelled = counts.target is not None
    features: list[dict[str, Any]] = []
    bins = []
    for table, expected, counted in zip(feature_tables(card), layout.expected.slots, parts, strict=False):
        name, points, rows = table.feature.name, slot_points(card, table), counted.sum(axis=1)
        drift = stability(expected, rows)
        flag_rates = (rows / rows.sum(axis=1, keepdims=True))[:, -len(FLAGS) :]
        features.append(
            {"period": periods, "feature": name, "psi": drift.psi, "status": drift.status}
            | {"points_shift": _mean_points(rows, points) - _mean_points(expected, points)}
            | {f"{flag}_rate": rates for flag, rates in zip(FLAGS, flag_rates.T, strict=True)}
        )
        columns = {"feature": name, "bin": slot_labels(table.feature), "points": points}
        bins.append(_bins(periods, columns, expected, counted, drift, labelled))

    bands = parts[layout.band]
    drift = stability(layout.expected.bands, bands.sum(axis=1))
    summary = _periods(layout, periods, parts, score_sums, drift, features)
    for feature in features:
        feature["share_of_shift"] = ratio(feature["points_shift"], summary["score_shift"].round(5))
    band_names = {"band": [*band_labels(layout.expected.cuts), "rejected"]}
    return Monitoring(
        card.fingerprint,
        worst(summary["status"]),
        float(layout.expected.bands.sum()),
        layout.expected.mean_score,
        pd.DataFrame(summary | (_performance(layout, parts) if labelled else {})),
        stacked(features),
        stacked(bins),
        stacked([_bins(periods, band_names, layout.expected.bands, bands, drift, labelled)]),
    )


def _by_period(counts: Counts, bad: object, dates: DateOrder | None) -> tuple[list[str], list[np.ndarray], np.ndarray]:
    require_per(counts.per)
    if not counts.groups:
        raise DataError("The data has no rows to monitor. Check the file, or the table.")
    texts, outcomes = zip(*counts.groups, strict=True)
    labels = outcome_labels(counts.layout.card, pd.Series(outcomes, name=counts.target), bad)
    outcome = np.nan_to_num(labels, nan=_UNKNOWN).astype(np.intp)
    period, names = periods_of(texts, counts.by, counts.per, dates)

    def regrouped(by_group: np.ndarray) -> np.ndarray:
        summed = np.zeros((len(names), 3, *by_group.shape[1:]), by_group.dtype)
        np.add.at(summed, (period, outcome), by_group[: len(texts)])
        return np.concatenate([summed, summed.sum(axis=0, keepdims=True)]) if any(texts) else summed

    periods = [*names, ALL] if any(texts) else [ALL]
    return periods, [regrouped(part) for part in counts.parts], regrouped(counts.score_sums).sum(axis=1)


def _mean_points(rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    return ratio(rows @ np.nan_to_num(points), rows @ np.isfinite(points))


def _bad_rate(counted: np.ndarray) -> np.ndarray:
    return ratio(counted[:, _BAD], counted[:, _GOOD] + counted[:, _BAD])


def _bins(
    periods: list[str],
    names: dict[str, Any],
    expected: np.ndarray,
    counted: np.ndarray,
    drift: Stability,
    labelled: bool,
) -> dict[str, Any]:
    """A row for each period and each bin that has rows in the baseline or in any period."""
    rows = counted.sum(axis=1)
    used = (expected > 0) | rows.any(axis=0)
    by_bin = names | {"baseline_share": expected / expected.sum()}
    by_cell = {"rows": rows, "share": rows / rows.sum(axis=1, keepdims=True), "psi": drift.terms}
    if labelled:
        by_cell["bad_rate"] = _bad_rate(counted)
    return (
        {"period": [period for period in periods for _ in range(used.sum())]}
        | {
            key: part if isinstance(part, str) else np.tile(np.asarray(part)[used], len(periods))
            for key, part in by_bin.items()
        }
        | {key: part[:, used].ravel() for key, part in by_cell.items()}
    )


def _periods(
    layout: Layout,
    periods: list[str],
    parts: list[np.ndarray],
    score_sums: np.ndarray,
    drift: Stability,
    features: list[dict[str, Any]],
) -> dict[str, Any]:
    bands = parts[layout.band].sum(axis=1)
    rows, rejected = bands.sum(axis=1), bands[:, -1]
    mean_score = ratio(score_sums, rows - rejected) / 10**layout.card.final_decimals
    psi = np.array([feature["psi"] for feature in features])
    statuses = zip(drift.status, *(feature["status"] for feature in features), strict=True)
    return {
        "period": periods,
        "rows": rows,
        "mean_score": mean_score,
        "score_shift": mean_score - layout.expected.mean_score,
        "score_psi": drift.psi,
        "score_status": drift.status,
        "top_feature": [features[at]["feature"] for at in psi.argmax(axis=0)],
        "top_feature_psi": psi.max(axis=0),
        "flagged_rate": parts[layout.flagged][:, :, 1].sum(axis=1) / rows,
        "rejected": rejected,
        "status": [_period_status(own) for own in statuses],
    }


def _period_status(statuses: tuple[str, ...]) -> str:
    """The worst, except that one steady feature cannot vouch for a score that has too few rows to judge."""
    return statuses[0] if worst(statuses) == "stable" else worst(statuses)


def _performance(layout: Layout, parts: list[np.ndarray]) -> dict[str, Any]:
    by_flag, steps = parts[layout.flagged][:, :_UNKNOWN], parts[layout.step][:, :_UNKNOWN, :-1]
    scores, scored = layout.step_scores, steps[:, :, 0::2] + steps[:, :, 1::2]

    def gini(counted: np.ndarray) -> np.ndarray:
        return np.array([Distribution(scores, *own).gini if own.sum() >= FEWEST_ROWS else np.nan for own in counted])

    rows = scored.sum(axis=(1, 2))
    expected = ratio(scored.sum(axis=1) @ probability(layout.card, scores), rows)
    return {
        "labelled": by_flag.sum(axis=(1, 2)),
        "bad_rate": _bad_rate(by_flag.sum(axis=2)),
        "expected_bad_rate": expected,
        "off_scale": off_scale(_bad_rate(scored.sum(axis=2)), expected, rows),
        "gini": gini(scored),
        "flagged_labelled": by_flag[:, :, 1].sum(axis=1),
        "flagged_bad_rate": _bad_rate(by_flag)[:, 1],
        "flagged_gini": gini(steps[:, :, 1::2]),
    }
