"""Two cards side by side, and what their differences do to real rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.changes import Change, changes_between
from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.measures import ratio
from scorecardc.analysis.results import Result, shift_bands
from scorecardc.analysis.summing import row_keywords, weighted_source
from scorecardc.card import Card, require_card
from scorecardc.data.analysis_source import PairSums, Results
from scorecardc.data.counts import Counts
from scorecardc.data.frames import opened
from scorecardc.data.rulings import approving
from scorecardc.data.weighed import Weighed
from scorecardc.errors import DataError
from scorecardc.evidence import gini

_SWAPS = ("approved by both", "swapped in", "swapped out", "approved by neither")


@dataclass(frozen=True, repr=False)
class Diff(Result):
    """The tables after `changes` need data; `decisions` also needs them in both cards.

    `segments` and `rules` count rows by the one that each card gives them, if either card has any.
    """

    identical: bool
    old_fingerprint: str
    new_fingerprint: str
    changes: pd.DataFrame
    cards: pd.DataFrame | None = None
    shifts: pd.DataFrame | None = None
    features: pd.DataFrame | None = None
    swaps: pd.DataFrame | None = None
    decisions: pd.DataFrame | None = None
    segments: pd.DataFrame | None = None
    rules: pd.DataFrame | None = None


def diff(
    old: Card,
    new: Card,
    data: Any = None,
    target: str | None = None,
    *,
    cutoff: float | None = None,
    **keywords: Any,
) -> Diff:
    """Compare two cards and, given a DataFrame or a file, their scores. Each card reads it by its own inputs.

    The swap set is at `cutoff`, else where each card's top decision starts, else at the old median score. A row
    on which a rule fires is approved only if the rule gives the top decision.
    Labels, weights and options of reading are keywords, as for `validate`, and default to the new card's.
    """
    require_card(old)
    require_card(new)
    roles, options = row_keywords(target, keywords)
    listed = pd.DataFrame(changes_between(old, new), columns=list(Change._fields), dtype=object)
    heading = (old.fingerprint == new.fingerprint, old.fingerprint, new.fingerprint, listed)
    if data is None:
        return Diff(*heading)
    data = opened(data, options, [*old.columns, *new.columns])
    source, factors = weighted_source(new, data, roles, options)
    pairs = source.pair_sums(old, new)
    if factors is not None:
        pairs = pairs.reweighted(factors)
    if np.isnan(pairs.old.score).all() or np.isnan(pairs.new.score).all():
        raise DataError("One of the cards gives no row a score. Check the data and the cards' rules.")
    old_scores, new_scores = _by_score(pairs.old.score, pairs.counts), _by_score(pairs.new.score, pairs.counts)
    old_cutoff, new_cutoff = _cutoffs(old, new, old_scores.weight) if cutoff is None else (cutoff, cutoff)
    was, now = _approved(old, pairs.old, old_cutoff), _approved(new, pairs.new, new_cutoff)
    return Diff(
        *heading,
        cards=pd.DataFrame(
            [
                _card_row("old", old_scores, old_cutoff, pairs.counts.weight.where(was)),
                _card_row("new", new_scores, new_cutoff, pairs.counts.weight.where(now)),
            ]
        ),
        shifts=_shifts(pairs),
        features=_feature_shifts(pairs),
        swaps=_groups("group", _SWAPS, np.select([was & now, now, was], [0, 1, 2], 3), pairs.counts),
        decisions=_decisions(old, new, pairs) if old.decisions and new.decisions else None,
        segments=_segments(old, new, pairs, was, now) if old.segments or new.segments else None,
        rules=_rules(old, new, pairs) if old.rules or new.rules else None,
    )


def _by_score(scores: np.ndarray, counts: Weighed) -> Weighed:
    codes, keys = pd.factorize(scores, sort=True)
    return counts.map(lambda own: replace(own.regrouped(codes, len(keys)), keys=keys))


def _cutoffs(old: Card, new: Card, old_scores: Counts) -> tuple[float, float]:
    was, now = decision_edges(old), decision_edges(new)
    median = old_scores.quantiles(np.array([0.5])).tolist()
    return (was or now or median)[-1], (now or was or median)[-1]


def _approved(card: Card, results: Results, cutoff: float) -> np.ndarray:
    by_score = results.score >= cutoff
    return np.where(results.rule < 0, by_score, approving(card)[results.rule]) if card.rules else by_score


def _card_row(name: str, counts: Weighed, cutoff: float, approved: Counts) -> dict[str, Any]:
    scores = counts.weight
    weight = scores.rows_and_blank.sum()
    return {
        "card": name,
        "rows": int(counts.rows.rows_and_blank.sum()),
        "weight": weight,
        "rejected": int(counts.rows.blank.sum()),
        "mean_score": np.average(scores.keys, weights=scores.rows),
        "cutoff": cutoff,
        "approval_rate": approved.rows.sum() / weight,
        "approved_bad_rate": float(ratio(approved.bad.sum(), approved.known.rows.sum())),
        "gini": gini(scores.good, scores.bad),
    }


def _groups(heading: str, names: Sequence[str], codes: np.ndarray, counts: Weighed) -> pd.DataFrame:
    rows, groups = (own.regrouped(codes, len(names)) for own in (counts.rows, counts.weight))
    share, bad_rate = groups.rows / groups.rows.sum(), ratio(groups.bad, groups.known.rows)
    return pd.DataFrame({heading: names, "rows": rows.rows.astype(int), "share": share, "bad_rate": bad_rate})


def _shifts(pairs: PairSums) -> pd.DataFrame:
    # Scores have nine decimals at most, so rounding takes away only the subtraction's noise.
    shift = np.nan_to_num(np.round(pairs.new.score - pairs.old.score, 9))
    names, codes = shift_bands(shift, "unchanged")
    codes[np.isnan(pairs.new.score) & ~np.isnan(pairs.old.score)] = len(names)
    codes[np.isnan(pairs.old.score) & ~np.isnan(pairs.new.score)] = len(names) + 1
    table = _groups("shift", [*names, "newly rejected", "no longer rejected"], codes, pairs.counts)
    return table[table.rows > 0].drop(columns="bad_rate").reset_index(drop=True)


def _feature_shifts(pairs: PairSums) -> pd.DataFrame:
    scored_by_both = pairs.counts.weight.rows[~np.isnan(pairs.old.score + pairs.new.score)].sum()
    rows = [
        (name, shift.rows_changed, shift.totals.sum() / scored_by_both, shift.largest)
        for name, shift in pairs.shifts.items()
        if shift.rows_changed
    ]
    table = pd.DataFrame(rows, columns=["feature", "rows_changed", "mean_shift", "largest_shift"])
    return table.sort_values("mean_shift", key=abs, ascending=False, kind="stable", ignore_index=True)


def _decisions(old: Card, new: Card, pairs: PairSums) -> pd.DataFrame:
    def decided(card: Card, results: Results) -> np.ndarray:
        labels = np.array([decision.label for decision in card.rising_decisions], dtype=object)
        by_band = labels[np.searchsorted(decision_edges(card), results.score, "right")]
        by_rule = np.array([*(rule.decision for rule in card.rules), None])[results.rule]
        return np.where(results.rule < 0, np.where(np.isnan(results.score), "(rejected)", by_band), by_rule)

    return _moves("decision", decided(old, pairs.old), decided(new, pairs.new), pairs.counts)[0]


def _rules(old: Card, new: Card, pairs: PairSums) -> pd.DataFrame:
    was, now = (np.array([*(rule.name for rule in card.rules), "(none)"], dtype=object) for card in (old, new))
    return _moves("rule", was[pairs.old.rule], now[pairs.new.rule], pairs.counts)[0]


def _segments(old: Card, new: Card, pairs: PairSums, was_approved: np.ndarray, is_approved: np.ndarray) -> pd.DataFrame:
    was, now = (np.array([one.name for one in card.segments] or ["(all)"], dtype=object) for card in (old, new))
    table, codes = _moves("segment", was[pairs.old.segment], now[pairs.new.segment], pairs.counts)
    weights, shifts = pairs.counts.weight.rows, pairs.new.score - pairs.old.score

    def mean(figures: np.ndarray, among: np.ndarray) -> np.ndarray:
        totals = (np.bincount(codes[among], own[among], len(table)) for own in (figures * weights, weights))
        return ratio(*totals)

    everyone = np.ones(len(codes), dtype=bool)
    return table.assign(
        mean_shift=mean(shifts, ~np.isnan(shifts)),
        old_approval_rate=mean(was_approved, everyone),
        new_approval_rate=mean(is_approved, everyone),
    )


def _moves(what: str, was: np.ndarray, now: np.ndarray, counts: Weighed) -> tuple[pd.DataFrame, np.ndarray]:
    """A line for each pair of labels that occurs, and the line of each key."""
    codes, distinct = pd.factorize(pd.MultiIndex.from_arrays([was, now]), sort=True)
    table = _groups(f"old_{what}", list(distinct.get_level_values(0)), codes, counts)
    table.insert(1, f"new_{what}", distinct.get_level_values(1))
    return table, codes
