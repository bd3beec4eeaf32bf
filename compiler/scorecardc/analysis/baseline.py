"""The baseline in a card: reading it as counts by slot, and taking a new one from data."""

from typing import Any, NamedTuple

import numpy as np

from scorecardc.analysis.samples import as_sample, column, row_weights
from scorecardc.card import Card, revise
from scorecardc.data.frames import as_pandas, score_frame
from scorecardc.data.score_bands import score_baseline
from scorecardc.errors import ScorecardError
from scorecardc.reference import FLAGS


class Expected(NamedTuple):
    """The counts that others are compared with."""

    slots: list[np.ndarray]  # for each feature
    cuts: np.ndarray
    bands: np.ndarray  # with the rejected rows last
    mean_score: float


def card_baseline(card: Card) -> Expected | None:
    if not card.baseline or any(bin.count is None for feature in card.features for bin in feature.bins):
        return None
    slots = [
        np.array(
            [*(bin.count for bin in feature.bins), *((feature.flagged or {}).get(flag, 0) for flag in FLAGS)],
            float,
        )
        for feature in card.features
    ]
    bands = np.array([*card.baseline.counts, card.baseline.rejected], float)
    if not all(counts.any() for counts in (*slots, bands)):
        return None
    return Expected(slots, np.array(card.baseline.cuts), bands, card.baseline.mean_score)


def require_baseline(card: Card) -> Expected:
    if expected := card_baseline(card):
        return expected
    raise ScorecardError(
        f"The card {card.name!r} has no baseline to compare with. Give it one from a normal period: "
        "scorecardc baseline CARD DATA --out NEW.json (with_baseline in Python)."
    )


def with_baseline(
    card: Card, data: Any, target: str | None = None, *, bad: object = None, weight: str | None = None
) -> Card:
    """The card with these rows' counts as its baseline. Its scores and fingerprint do not change.

    With a `target`, only rows that have an outcome count, and each bin records its bads too.
    """
    frame = as_pandas(data)
    scored = score_frame(card, frame)
    weights, _ = row_weights(weight and column(frame, weight), scored.rows)
    labels = None if target is None else as_sample(card, frame, target, bad).labels
    if labels is not None:
        weights = weights * ~np.isnan(labels)

    features = card.to_dict()["features"]
    for feature, slots in zip(features, scored.slots, strict=True):
        bins = feature["bins"]
        counts = np.bincount(slots, weights, len(bins) + len(FLAGS)).round(6).tolist()
        bads = (
            [None] * len(bins)
            if labels is None
            else np.bincount(slots, weights * (labels == 1), len(bins)).round(6).tolist()
        )
        for position, bin in enumerate(bins):
            bin.update(count=counts[position], bad=bads[position])
        feature["flagged"] = {
            flag: count for flag, count in zip(FLAGS, counts[len(bins) :], strict=True) if count
        } or None
    kept = np.ones(scored.rows, bool) if scored.rejected is None else ~scored.rejected
    return revise(
        card,
        features=features,
        baseline=score_baseline(scored.score[kept], weights[kept], weights[~kept].sum()),
    )
