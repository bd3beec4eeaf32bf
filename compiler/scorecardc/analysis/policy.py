"""What a card's rules and bands make of the applications: each rule's catch, and the way down to the approvals."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.measures import least_sure, rate_status, ratio
from scorecardc.analysis.results import all_and_segments, stacked
from scorecardc.card import Card, PolicyRule
from scorecardc.data.card_sums import CardSums
from scorecardc.data.counts import IS_FALSE, IS_TRUE, IS_UNKNOWN, Counts
from scorecardc.data.rulings import approval_of, approving, ruling_decisions
from scorecardc.data.weighed import Weighed
from scorecardc.reference import feature_tables

APPROVED = "approved"  # the last step of a waterfall
NO_BASELINE = "no baseline"


def by_segment(card: Card, sums: CardSums) -> Iterator[tuple[dict[str, str], CardSums]]:
    """The sums of all rows and of each segment's, after the column that names them."""
    return ((named, sums if at is None else sums.segments[at]) for at, named in all_and_segments(card))


def _firing(rule: PolicyRule) -> list[int]:
    return [IS_TRUE, IS_UNKNOWN] if rule.if_unknown == "fire" else [IS_TRUE]


def rule_figures(rule: PolicyRule, truths: Weighed) -> dict[str, Any]:
    """A hit is a row in which the rule fires, or would if no earlier one did. `truths` may be by period too."""
    weight, firing = truths.weight, _firing(rule)
    total = weight.rows.sum(axis=-1)
    return {
        "rule": rule.name,
        "decision": rule.decision,
        "hits": truths.rows.rows[..., firing].sum(axis=-1),
        "hit_rate": ratio(weight.rows[..., firing].sum(axis=-1), total),
        "unknown_rate": ratio(weight.rows[..., IS_UNKNOWN], total),
        "labelled": truths.rows.known.rows[..., firing].sum(axis=-1),
        "bad_rate": ratio(weight.bad[..., firing].sum(axis=-1), weight.known.rows[..., firing].sum(axis=-1)),
    }


def rule_drift(rule: PolicyRule, usual: np.ndarray | None, found: np.ndarray) -> dict[str, Any]:
    """Rows by truth in the baseline, if it has the rule, and in each period."""
    rows = found.sum(axis=1)
    if usual is None:
        unknown = np.full(len(rows), np.nan)
        return {"baseline_hit_rate": unknown, "baseline_unknown_rate": unknown, "status": [NO_BASELINE] * len(rows)}
    shares, rates = usual / usual.sum(), found / rows[:, None]
    # Each truth is tested, since a true that turns into an unknown can leave the hits as they were.
    statuses = [rate_status(shares[at], usual.sum(), rates[:, at], rows) for at in (IS_FALSE, IS_TRUE, IS_UNKNOWN)]
    return {
        "baseline_hit_rate": np.full(len(rows), shares[_firing(rule)].sum()),
        "baseline_unknown_rate": np.full(len(rows), shares[IS_UNKNOWN]),
        "status": list(map(least_sure, zip(*statuses, strict=True))),
    }


def rule_table(card: Card, sums: CardSums) -> pd.DataFrame:
    """A row for each rule, in all and in each segment."""
    rows = []
    for segment, own in by_segment(card, sums):
        assert own.rules is not None
        for at, (rule, truths) in enumerate(zip(card.rules, own.truths, strict=True)):
            ruled = {"decided": own.rules.decided.rows.rows[at], "lifted": own.rules.lifted.rows.rows[at]}
            rows.append(segment | rule_figures(rule, truths) | ruled)
    return pd.DataFrame(rows)


def waterfall_table(card: Card, sums: CardSums) -> pd.DataFrame:
    """The steps in all and in each segment, by this card's bands, which need not be those that the sums had."""
    return stacked(segment | waterfall_steps(card, rulings_of(card, own)) for segment, own in by_segment(card, sums))


def rulings_of(card: Card, sums: CardSums) -> Weighed:
    """By position among `ruling_decisions`."""

    def joined(measure: str) -> Counts:
        bands = getattr(sums.unruled, measure)
        ruled = [getattr(sums.rules.decided, measure).cells] if sums.rules else []
        cells = np.column_stack([*ruled, bands.between(edges), bands.blank])
        return Counts(np.arange(cells.shape[1]), cells)

    edges = np.array(decision_edges(card))
    return Weighed(joined("weight"), joined("rows"), joined("squares"))


def waterfall_steps(card: Card, rulings: Weighed) -> dict[str, Any]:
    """Each row leaves at one step. `remaining` is the share that no step so far has turned away."""
    approves, decisions = approving(card), ruling_decisions(card)
    names = [f"rule {rule.name}" for rule in card.rules]
    names += [*(f"score {band.interval}" for band in card.rising_decisions), "no score"]
    order = list(range(len(names) - 1))
    if any(table.can_reject for table in feature_tables(card)):
        order.insert(len(card.rules), len(names) - 1)

    def by_step(figures: np.ndarray) -> np.ndarray:
        return np.array([figures.sum(), *figures[order], figures[approves].sum()])

    weight = by_step(rulings.weight.rows)
    turned_away = np.where(approves, 0, rulings.weight.rows)[order].cumsum()
    return {
        "step": ["applications", *(names[at] for at in order), APPROVED],
        "decision": ["", *(decisions[at] or "" for at in order), approval_of(card)],
        "rows": by_step(rulings.rows.rows),
        "weight": weight,
        "share": ratio(weight, weight[0]),
        "remaining": ratio(weight[0] - np.array([0, *turned_away, turned_away[-1]]), weight[0]),
        "labelled": by_step(rulings.rows.known.rows),
        "bad_rate": ratio(by_step(rulings.weight.bad), by_step(rulings.weight.known.rows)),
    }


def approval_rate(card: Card, rulings: Counts) -> np.ndarray:
    return ratio(rulings.rows[..., approving(card)].sum(axis=-1), rulings.rows.sum(axis=-1))
