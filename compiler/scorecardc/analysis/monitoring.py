"""A card's baseline, the drift from it by period, and performance where outcomes are known."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.decision_drift import rules_by_period, segments_by_period, waterfall_by_period
from scorecardc.analysis.exported_counts import KEY, NUMBERS, ExportedCounts
from scorecardc.analysis.measures import (
    Stability,
    baseline_rows,
    least_sure,
    ratio,
    slot_points,
    stability,
    worst,
)
from scorecardc.analysis.oversampling import with_population_baseline
from scorecardc.analysis.performance import has_failed, performance
from scorecardc.analysis.policy import NO_BASELINE, approval_rate
from scorecardc.analysis.results import Result, feature_label, in_segment, slot_labels, stacked
from scorecardc.analysis.summing import row_keywords, summed
from scorecardc.card import Card, require_card, revise
from scorecardc.data.analysis_source import GroupSource, source_of
from scorecardc.data.column_names import count_matches
from scorecardc.data.counts import Counts, baseline_of
from scorecardc.data.data_file import DataFile
from scorecardc.data.flag_tally import FlagTally
from scorecardc.data.frames import as_pandas, opened
from scorecardc.data.grouping import ALL, BLANK, Layout, require_per
from scorecardc.data.read_options import DateOrder, ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.data.weighed import Weighed
from scorecardc.evidence import band_labels
from scorecardc.reference import FLAGS, feature_tables

_RARE = "(rare values)"
# A period of the calendar, or a number that is too short to be an account's or a telephone's.
_NOT_TEXT = re.compile(rf"\d{{4}}(-\d\d(-\d\d)?|-W\d\d|Q\d)|-?\d{{1,6}}(\.\d+)?|{re.escape(ALL)}|{re.escape(BLANK)}")


def with_baseline(card: Card, data: Any, target: str | None = None, **keywords: Any) -> Card:
    """The card with a DataFrame's or a file's rows as its baseline. Nothing else in it changes.

    With a `target`, only rows that have an outcome count, and the bads in each bin are recorded too. Rules count
    every row. Labels, weights and options of reading are keywords, as for `validate`.
    """
    sums = summed(card, data, *row_keywords(target, keywords)).sums

    def taken(counts: Weighed) -> Weighed:
        return counts if target is None else counts.known

    def in_rows(counts: Weighed) -> Counts:
        """A baseline has one count for each bin, which tests take for rows."""
        return Counts(counts.weight.keys, counts.weight.cells * scale, counts.weight.blank * scale)

    scores = taken(sums.scores)
    scale = float(ratio(scores.rows.rows_and_blank.sum(), scores.weight.rows_and_blank.sum()))
    slots = [in_rows(taken(own)) for own in sums.slots]
    segments = [in_rows(taken(own.scores)) for own in sums.segments]
    return revise(card, baseline=baseline_of(card, in_rows(scores), slots, segments, list(map(in_rows, sums.truths))))


@dataclass(frozen=True, repr=False)
class Monitoring(Result):
    """`status` is the worst of the score, the features, segments, rules and outcomes, in any period.

    The last period is "(all)". `segments`, `rules` and `waterfall` are None for a card without such parts.
    """

    fingerprint: str
    status: str
    baseline_rows: float
    baseline_mean_score: float
    periods: pd.DataFrame
    features: pd.DataFrame
    bins: pd.DataFrame
    score_bands: pd.DataFrame
    segments: pd.DataFrame | None
    rules: pd.DataFrame | None
    waterfall: pd.DataFrame | None
    flags: FlagTally | None = field(default=None, repr=False)  # of a file's rows, with the commonest unseen values


def monitor(
    card: Card,
    data: Any,
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    good: object = None,
    per: str | None = None,
    progress: Callable[[str], None] | None = None,
    **reading: Any,
) -> Monitoring:
    """Compare rows with the card's baseline, grouped `by` a column. Dates go by month, or as `per` says.

    `data` is a DataFrame or a file, which is streamed. It may hold the result of `monitoring_sql` in place of rows.
    """
    options, roles = ReadOptions.of(reading), Roles(target, bad, good, by=by).for_card(card)
    data = opened(data, options, [*card.columns, *roles.extra, KEY, *NUMBERS])
    if count_matches(map(str, data.columns), [KEY]):
        return _monitoring(card, ExportedCounts.of(data, roles), per, options.dates)
    sampling = card.training and card.training.sampling
    if sampling and sampling.weight and count_matches(map(str, data.columns), [sampling.weight]):
        warnings.warn(
            f"Monitoring counts each row once, and the baseline is weighted by {sampling.weight!r}. If these rows "
            "are a weighted sample too, use validate, which weights them.",
            stacklevel=2,
        )
    flags = FlagTally(card) if isinstance(data, DataFile) else None
    source = source_of(card, data, roles, options, flags=flags, progress=progress)
    return replace(_monitoring(card, source, per, options.dates), flags=flags)


def monitor_counts(
    card: Card,
    counts: Any,
    target: str | None = None,
    *,
    bad: object = None,
    good: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
) -> Monitoring:
    """What `monitor` gives for the rows, from the result of `monitoring_sql` as a DataFrame.

    Results for several days or tables can be joined end to end. `target` is the column that the outcomes
    came from, if not the one that the card was trained on.
    """
    require_card(card)
    return _monitoring(card, ExportedCounts(as_pandas(counts), Roles(target, bad, good)), per, dates)


def _monitoring(card: Card, source: GroupSource, per: str | None, dates: DateOrder | None) -> Monitoring:
    require_per(per)
    card = with_population_baseline(card)
    layout = Layout(card)
    assert card.baseline is not None
    sums = source.group_sums(layout, per)
    periods, parts, score_sums = _without_rare_values(*sums.by_period(per, dates))
    total = layout.expected.bands.rows_and_blank.sum()
    rows_per_weight = baseline_rows(card, layout.expected) / total
    features: list[dict[str, Any]] = []
    bins = []
    for table, expected, counted in zip(feature_tables(card), layout.expected.slots, parts, strict=False):
        counted = Counts(counted.keys[: table.elsewhere], counted.cells[..., : table.elsewhere])
        name, points, rows = table.feature.name, slot_points(card, table), counted.rows
        drift = stability(expected.rows * rows_per_weight, rows)
        flag_rates = ratio(rows, rows.sum(axis=1, keepdims=True))[:, -len(FLAGS) :]
        features.append(
            {"period": periods, **in_segment(card, table), "feature": name, "psi": drift.psi, "status": drift.status}
            | {"points_shift": _mean_points(rows, points) - _mean_points(expected.rows, points)}
            | {f"{flag}_rate": rates for flag, rates in zip(FLAGS, flag_rates.T, strict=True)}
        )
        columns = {**in_segment(card, table), "feature": name, "bin": slot_labels(table.feature), "points": points}
        bins.append(_bins(periods, columns, expected.rows, counted, drift, sums.labelled))

    bands, expected_bands = parts[layout.band], layout.expected.bands.rows_and_blank
    drift = stability(expected_bands * rows_per_weight, bands.rows)
    segments = segments_by_period(layout, periods, parts, score_sums, rows_per_weight, sums.labelled)
    rules = rules_by_period(layout, periods, parts, rows_per_weight, sums.labelled)
    summary = _periods(layout, periods, parts, score_sums.sum(axis=1), drift, features)
    shifts = {own["segment"]: own["score_shift"] for own in segments}
    for feature in features:
        shift = shifts[feature["segment"]] if segments else summary["score_shift"]
        feature["share_of_shift"] = ratio(feature["points_shift"], shift.round(5))
    summary |= _statuses(drift, features, segments, rules)
    if sums.labelled:
        summary |= performance(layout, parts)
        failed = np.any([has_failed(own) for own in (summary, *segments)], axis=0)
        summary["status"] = np.where(failed, "retrain", summary["status"]).tolist()
    band_names = {"band": [*band_labels(layout.expected.cuts), "rejected"]}
    return Monitoring(
        card.fingerprint,
        worst(summary["status"]),
        baseline_rows(card, layout.expected),
        card.baseline.mean_score,
        pd.DataFrame(summary),
        stacked(features),
        stacked(bins),
        stacked([_bins(periods, band_names, expected_bands, bands, drift, sums.labelled)]),
        stacked(segments) if segments else None,
        stacked(rules) if rules else None,
        waterfall_by_period(layout, periods, parts, sums.labelled),
    )


def _without_rare_values(
    periods: list[str], parts: list[Counts], score_sums: np.ndarray
) -> tuple[list[str], list[Counts], np.ndarray]:
    """Groups whose text so few rows hold that it could be an applicant's are pooled."""
    rare = np.array([not _NOT_TEXT.fullmatch(name) for name in periods]) & (parts[0].rows.sum(axis=1) < PRIVATE_ROWS)
    if not rare.any():
        return periods, parts, score_sums

    def pooled(by_period: np.ndarray) -> np.ndarray:
        return np.insert(by_period[~rare], -1, by_period[rare].sum(axis=0), axis=0)

    names = [name for name, is_rare in zip(periods, rare, strict=True) if not is_rare]
    parts = [Counts(part.keys, np.stack(list(map(pooled, part.cells)))) for part in parts]
    return [*names[:-1], _RARE, ALL], parts, pooled(score_sums)


def _mean_points(rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    return ratio(rows @ np.nan_to_num(points), rows[..., np.isfinite(points)].sum(axis=-1))


def _bins(
    periods: list[str],
    names: dict[str, Any],
    expected: np.ndarray,
    counted: Counts,
    drift: Stability,
    labelled: bool,
) -> dict[str, Any]:
    """A row for each period and each bin that has rows in the baseline or in any period."""
    rows = counted.rows
    used = (expected > 0) | rows.any(axis=0)
    by_bin = names | {"baseline_share": ratio(expected, expected.sum())}
    by_cell = {"rows": rows, "share": ratio(rows, rows.sum(axis=1, keepdims=True)), "psi": drift.terms}
    if labelled:
        by_cell["bad_rate"] = ratio(counted.bad, counted.known.rows)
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
    parts: list[Counts],
    score_sums: np.ndarray,
    drift: Stability,
    features: list[dict[str, Any]],
) -> dict[str, Any]:
    assert layout.card.baseline is not None
    bands = parts[layout.band].rows
    rows, rejected = bands.sum(axis=1), bands[:, -1]
    mean_score = ratio(score_sums, rows - rejected) / 10**layout.card.final_decimals
    # A segment that has no rows has no PSI.
    psi = np.nan_to_num([feature["psi"] for feature in features])
    names = [feature_label(feature["feature"], feature.get("segment")) for feature in features]
    summary = {
        "period": periods,
        "rows": rows,
        "mean_score": mean_score,
        "score_shift": mean_score - layout.card.baseline.mean_score,
        "score_psi": drift.psi,
        "score_status": drift.status,
        "top_feature": [names[at] for at in psi.argmax(axis=0)],
        "top_feature_psi": psi.max(axis=0),
        "flagged_rate": layout.within(parts, layout.flagged).rows[:, 1] / rows,
        "rejected": rejected,
    }
    if layout.ruling is not None:
        summary["approval_rate"] = approval_rate(layout.card, layout.within(parts, layout.ruling))
    return summary


def _statuses(
    score: Stability, features: list[dict[str, Any]], segments: list[dict[str, Any]], rules: list[dict[str, Any]]
) -> dict[str, list[str]]:
    """Each period's worst. It is stable only if the score, the mix and every rule are known to be."""
    vital = [score.status, *(own["share_status"] for own in segments)]
    for own in rules:
        if own.get("segment", ALL) == ALL:
            vital.append(["watch" if status == NO_BASELINE else status for status in own["status"]])
    others = [own["status"] for own in features] + [own["score_status"] for own in segments]
    status = [
        least_sure([*own, worst(["stable", *rest])])
        for own, rest in zip(zip(*vital, strict=True), zip(*others, strict=True), strict=True)
    ]
    return {"drift_status": status, "status": status}
