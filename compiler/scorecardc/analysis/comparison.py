"""Two cards side by side: what changed, and what that does to real rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.changes import Change, changes
from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.distribution import Distribution, ratio
from scorecardc.analysis.results import Result
from scorecardc.analysis.samples import as_sample
from scorecardc.card import Card
from scorecardc.data.frames import as_pandas, score_frame
from scorecardc.errors import DataError
from scorecardc.reference import Scored

_SHIFT_EDGES = (5, 10, 20, 50)
_SWAPS = ("approved by both", "swapped in", "swapped out", "approved by neither")


@dataclass(frozen=True, repr=False)
class Diff(Result):
    """The tables after `changes` need data; `decisions` also needs them in both cards."""

    identical: bool
    old_fingerprint: str
    new_fingerprint: str
    changes: pd.DataFrame
    cards: pd.DataFrame | None = None
    shifts: pd.DataFrame | None = None
    features: pd.DataFrame | None = None
    swaps: pd.DataFrame | None = None
    decisions: pd.DataFrame | None = None


def diff(
    old: Card,
    new: Card,
    data: Any = None,
    target: str | None = None,
    *,
    bad: object = None,
    cutoff: float | None = None,
) -> Diff:
    """Compare two cards and, given data, their scores.

    The swap set is at `cutoff`, else where each card's top decision starts, else at the old median score.
    """
    if data is None:
        return compare(old, new)
    frame = as_pandas(data)
    labels = None if target is None else as_sample(new, frame, target, bad).labels
    return compare(old, new, (score_frame(old, frame), score_frame(new, frame)), labels, cutoff)


def compare(
    old: Card,
    new: Card,
    scored: tuple[Scored, Scored] | None = None,
    labels: Any = None,
    cutoff: float | None = None,
) -> Diff:
    listed = pd.DataFrame(changes(old, new), columns=list(Change._fields), dtype=object)
    heading = (old.fingerprint == new.fingerprint, old.fingerprint, new.fingerprint, listed)
    if scored is None:
        return Diff(*heading)
    scores = [one.score if one.rejected is None else np.where(one.rejected, np.nan, one.score) for one in scored]
    if any(np.isnan(own).all() for own in scores):
        raise DataError("One of the cards gives no row a score. Check the data and the cards' rules.")
    outcomes = np.full(len(scores[0]), np.nan) if labels is None else np.asarray(labels, dtype=np.float64)
    cutoffs = _cutoffs(old, new, scores[0]) if cutoff is None else [cutoff, cutoff]
    was, now = (own >= start for own, start in zip(scores, cutoffs, strict=True))
    cards = [_card_row(*parts, outcomes) for parts in zip(("old", "new"), scores, cutoffs, strict=True)]
    return Diff(
        *heading,
        cards=pd.DataFrame(cards),
        shifts=_shifts(*scores),
        features=_feature_shifts(*scored, ~np.isnan(scores[1] - scores[0])),
        swaps=_groups("group", _SWAPS, 2 * ~now + ~was, outcomes),
        decisions=_decisions(*scored, outcomes) if old.decisions and new.decisions else None,
    )


def _cutoffs(old: Card, new: Card, old_scores: np.ndarray) -> list[float]:
    was, now = decision_edges(old), decision_edges(new)
    median = [float(np.nanquantile(old_scores, 0.5, method="higher"))]
    return [(was or now or median)[-1], (now or was or median)[-1]]


def _card_row(name: str, scores: np.ndarray, cutoff: float, outcomes: np.ndarray) -> dict[str, Any]:
    known, approved = ~np.isnan(scores + outcomes), scores >= cutoff
    return {
        "card": name,
        "rows": len(scores),
        "rejected": np.isnan(scores).sum(),
        "mean_score": np.nanmean(scores),
        "cutoff": cutoff,
        "approval_rate": approved.mean(),
        "approved_bad_rate": float(ratio(outcomes[known & approved].sum(), (known & approved).sum())),
        "gini": Distribution.of(scores[known], 1 - outcomes[known], outcomes[known]).gini,
    }


def _groups(heading: str, names: Any, codes: np.ndarray, outcomes: np.ndarray) -> pd.DataFrame:
    rows, known, bad = (
        np.bincount(codes, weights, len(names)) for weights in (None, ~np.isnan(outcomes), outcomes == 1)
    )
    return pd.DataFrame({heading: names, "rows": rows, "share": rows / len(codes), "bad_rate": ratio(bad, known)})


def _shifts(old: np.ndarray, new: np.ndarray) -> pd.DataFrame:
    # Scores have nine decimals at most, so rounding takes away only the subtraction's noise.
    shift = np.round(new - old, 9)
    sizes = [
        f"up to {_SHIFT_EDGES[0]}",
        *map("{} to {}".format, _SHIFT_EDGES, _SHIFT_EDGES[1:]),
        f"over {_SHIFT_EDGES[-1]}",
    ]
    names = [f"lower by {size}" for size in sizes[::-1]] + ["unchanged"] + [f"higher by {size}" for size in sizes]
    known = np.nan_to_num(shift)
    codes = len(sizes) + np.sign(known).astype(int) * np.searchsorted([0, *_SHIFT_EDGES], np.abs(known))
    codes[np.isnan(new) & ~np.isnan(old)] = len(names)
    codes[np.isnan(old) & ~np.isnan(new)] = len(names) + 1
    table = _groups("shift", [*names, "newly rejected", "no longer rejected"], codes, np.full(len(old), np.nan))
    return table[table.rows > 0].drop(columns="bad_rate").reset_index(drop=True)


def _feature_shifts(old: Scored, new: Scored, both: np.ndarray) -> pd.DataFrame:
    def points(scored: Scored, name: str) -> np.ndarray | float:
        for table, slots in zip(scored.tables, scored.slots, strict=True):
            if table.feature.name == name:
                return (table.units / 10**scored.card.decimals).take(slots[both])
        return 0.0

    rows = []
    for name in dict.fromkeys(feature.name for scored in (old, new) for feature in scored.card.features):
        shift = np.asarray(points(new, name) - points(old, name))
        if shift.any():
            rows.append((name, np.count_nonzero(shift), shift.mean(), np.abs(shift).max()))
    table = pd.DataFrame(rows, columns=["feature", "rows_changed", "mean_shift", "largest_shift"])
    return table.sort_values("mean_shift", key=abs, ascending=False, kind="stable", ignore_index=True)


def _decisions(old: Scored, new: Scored, outcomes: np.ndarray) -> pd.DataFrame:
    was, now = (pd.Series(one.outputs("decision")["decision"].tolist()).fillna("(rejected)") for one in (old, new))
    codes, pairs = pd.factorize(pd.MultiIndex.from_arrays([was, now]), sort=True)
    table = _groups("old_decision", pairs.get_level_values(0), codes, outcomes)
    table.insert(1, "new_decision", pairs.get_level_values(1))
    return table
