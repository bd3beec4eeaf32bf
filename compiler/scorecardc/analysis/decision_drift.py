"""Each segment, each rule and the waterfall, by monitored period. A block of columns has a row for each period."""

from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.measures import rate_status, ratio, stability
from scorecardc.analysis.performance import performance
from scorecardc.analysis.policy import approval_rate, rule_drift, rule_figures, waterfall_steps
from scorecardc.analysis.results import all_and_segments, stacked
from scorecardc.data.counts import Counts
from scorecardc.data.grouping import Layout
from scorecardc.data.weighed import Weighed

_OF_OUTCOMES = ("labelled", "bad_rate")


def segments_by_period(
    layout: Layout,
    periods: list[str],
    parts: list[Counts],
    score_sums: np.ndarray,
    rows_per_weight: float,
    labelled: bool,
) -> list[dict[str, Any]]:
    card, blocks = layout.card, []
    assert card.baseline is not None
    everyone, usual_weight = parts[layout.band].rows.sum(axis=1), layout.expected.bands.rows_and_blank.sum()
    for at, (segment, expected) in enumerate(zip(card.segments, layout.expected.segments, strict=True)):
        bands = layout.within(parts, layout.own_band, at).rows[:, [*range(len(expected.keys)), -1]]
        rows, usual = bands.sum(axis=1), expected.rows_and_blank.sum() / usual_weight
        drift = stability(expected.rows_and_blank * rows_per_weight, bands)
        mean_score = ratio(score_sums[:, at], rows - bands[:, -1]) / 10**card.final_decimals
        usual_score = (card.baseline.segments or {})[segment.name].mean_score
        block = {
            "period": periods,
            "segment": segment.name,
            "rows": rows,
            "share": rows / everyone,
            "baseline_share": np.full(len(rows), usual),
            "share_status": rate_status(usual, usual_weight * rows_per_weight, rows / everyone, everyone),
            "mean_score": mean_score,
            "score_shift": mean_score - (np.nan if usual_score is None else usual_score),
            "score_psi": drift.psi,
            "score_status": drift.status,
            "flagged_rate": ratio(layout.within(parts, layout.flagged, at).rows[:, 1], rows),
        }
        if layout.ruling is not None:
            block["approval_rate"] = approval_rate(card, layout.within(parts, layout.ruling, at))
        blocks.append(block | performance(layout, parts, at) if labelled else block)
    return blocks


def rules_by_period(
    layout: Layout, periods: list[str], parts: list[Counts], rows_per_weight: float, labelled: bool
) -> list[dict[str, Any]]:
    """The baseline has each rule in all rows only, so a segment's figures have no status."""
    blocks = []
    for segment, named in all_and_segments(layout.card):
        for rule, part, usual in zip(layout.card.rules, layout.truths, layout.expected.truths, strict=True):
            truths = layout.within(parts, part, segment)
            if segment is None:
                drift = rule_drift(rule, None if usual is None else usual * rows_per_weight, truths.rows)
            else:
                drift = rule_drift(rule, None, truths.rows) | {"status": ""}
            figures = _shown(rule_figures(rule, Weighed.plain(truths)), labelled)
            blocks.append({"period": periods} | named | figures | drift)
    return blocks


def waterfall_by_period(layout: Layout, periods: list[str], parts: list[Counts], labelled: bool) -> pd.DataFrame | None:
    if layout.ruling is None:
        return None
    blocks = []
    for segment, named in all_and_segments(layout.card):
        rulings = layout.within(parts, layout.ruling, segment)
        for period, cells in zip(periods, rulings.cells.swapaxes(0, 1), strict=True):
            steps = waterfall_steps(layout.card, Weighed.plain(Counts(rulings.keys, cells)))
            blocks.append({"period": period} | named | _shown(steps, labelled))
    return stacked(blocks).drop(columns="weight")


def _shown(figures: dict[str, Any], labelled: bool) -> dict[str, Any]:
    return {name: column for name, column in figures.items() if labelled or name not in _OF_OUTCOMES}
