"""Whether the outcomes in each monitored period bear the card out: its ranking, and its level of risk."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtri

from scorecardc.analysis.measures import (
    FEWEST_ROWS,
    GINI_GAP,
    THREE_ERRORS,
    TOO_FEW,
    Z_95,
    Ranking,
    off_scale,
    probability,
    ratio,
    slot_points,
)
from scorecardc.card import Card
from scorecardc.data.counts import UNKNOWN, Counts, training_slots, training_totals
from scorecardc.data.grouping import Layout
from scorecardc.data.samples import HOLDOUT, TRAIN
from scorecardc.data.weighed import Weighed
from scorecardc.evidence import gini
from scorecardc.reference import feature_tables

HOLDS, FALLEN = "holds", "fallen"
_FEWEST_OF_A_CLASS = 10
_ENOUGH_TO_BEAT_CHANCE = 100  # of each class


def performance(layout: Layout, parts: list[Counts], segment: int | None = None) -> dict[str, Any]:
    """Columns with a row for each period, of which the last is all of them. They are for all rows, or one segment's."""
    card = layout.card
    by_flag = layout.within(parts, layout.flagged, segment).known
    steps = layout.within(parts, layout.step, segment).known.cells[:, :, :-1]
    flagged = Counts(layout.step_scores, steps[:, :, 1::2])
    scored = Counts(layout.step_scores, steps[:, :, 0::2] + flagged.cells)
    rows, labelled = scored.rows.sum(axis=1), by_flag.rows.sum(axis=1)
    # The periods share one chance of a false alarm, or a year by day would always raise one.
    false_alarm = np.append(np.full(len(rows) - 1, THREE_ERRORS / len(rows)), THREE_ERRORS)
    if segment is not None:
        false_alarm /= len(card.segments)
    expected = ratio(scored.rows @ probability(card, scored.keys), rows)

    periods = [Ranking(scored.keys, cells.astype(float)) for cells in scored.cells.swapaxes(0, 1)]
    expected_gini, error = _expected_ginis(card, periods, segment)
    ginis = _ginis(scored)
    smaller_class = scored.cells.sum(axis=2).min(axis=0)
    too_few = (smaller_class < _FEWEST_OF_A_CLASS) | np.isnan(ginis)
    fallen = expected_gini - ginis > np.maximum(GINI_GAP, -ndtri(false_alarm) * error)
    # Whatever a card records, it must beat chance.
    if smaller_class[-1] >= _ENOUGH_TO_BEAT_CHANCE and periods[-1].auc - Z_95 * periods[-1].auc_error <= 0.5:
        fallen[-1] = True
    return {
        "labelled": labelled,
        "bad_rate": ratio(by_flag.bad.sum(axis=1), labelled),
        "expected_bad_rate": expected,
        "off_scale": off_scale(ratio(scored.bad.sum(axis=1), rows), expected, rows, false_alarm),
        "gini": ginis,
        "expected_gini": expected_gini,
        "ranking": np.select([too_few, fallen], [TOO_FEW, FALLEN], HOLDS),
        "flagged_labelled": by_flag.rows[:, 1],
        "flagged_bad_rate": ratio(by_flag.bad[:, 1], by_flag.rows[:, 1]),
        "flagged_gini": _ginis(flagged),
    }


def has_failed(figures: Mapping[str, Any] | pd.DataFrame) -> np.ndarray:
    """For each period of `performance`. Young loans always look safe, so a low bad rate is no failure."""
    return np.asarray((figures["ranking"] == FALLEN) | (figures["off_scale"] == "riskier"))


def _ginis(counts: Counts) -> np.ndarray:
    found = np.array(list(map(gini, counts.good, counts.bad)))
    return np.where(counts.rows.sum(axis=1) >= FEWEST_ROWS, found, np.nan)


def _expected_ginis(card: Card, periods: list[Ranking], segment: int | None) -> tuple[np.ndarray, np.ndarray]:
    """The Gini that each period would have if the card ranked as in development, and the error of a fall from it.

    The scale gives it for the period's own scores, since approved loans alone have a lower Gini than all applicants.
    It is never more than training measured.
    """
    if not card.scaling:
        return np.full(len(periods), _best_feature_gini(card, segment)), np.array(
            [2 * one.auc_error for one in periods]
        )
    developed = training_totals(card, segment)[:UNKNOWN]
    measured = 1.0
    if card.training and (samples := card.training.samples) and segment is None:
        developed = np.array([samples[TRAIN].rows - samples[TRAIN].bad_rows, samples[TRAIN].bad_rows])
        measured = samples.get(HOLDOUT, samples[TRAIN]).gini or 1.0
    elif card.training and developed.all():
        developed = developed * card.training.rows / training_totals(card)[:UNKNOWN].sum()
    ginis, errors = [], []
    for period in periods:
        expected = Ranking.expected(card, period)
        sizes = [period.cells.sum(axis=1), *([developed] if developed.all() else [])]
        ginis.append(np.minimum(expected.gini, measured))
        errors.append(2 * np.linalg.norm([expected.resized(size).auc_error for size in sizes]))
    return np.array(ginis), np.array(errors)


def _best_feature_gini(card: Card, segment: int | None) -> float:
    """A floor for a card that states no scale: what its best feature did alone, by the outcomes that it records."""
    ginis = [0.0]
    recorded = (card.baseline.features if card.baseline else None) or {}
    if segment is not None and card.baseline and card.baseline.segments:
        recorded = card.baseline.segments[card.segments[segment].name].features
    for table, counts in zip(feature_tables(card), training_slots(card), strict=True):
        if table.segment != segment:
            continue
        bins = len(table.feature.bins)
        cells = counts.known.cells[:, :bins]
        if (own := recorded.get(table.feature.name)) and own.bad:
            cells = np.array([np.subtract(own.counts, own.bad), own.bad])
        slots = Weighed.plain(Counts(np.arange(bins), cells))
        ginis.append(Ranking.by_points(slot_points(card, table)[:bins], slots).gini)
    return float(np.nanmax(ginis))
