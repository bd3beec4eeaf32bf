"""The points from which each feature's shortfall is counted, chosen so that every decline has a reason."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card, number_text
from scorecardc.card.records import ReasonBasis, ReasonMethod
from scorecardc.errors import ScorecardError
from scorecardc.reference import Scored
from scorecardc.reference.scorer import final_units
from scorecardc.reference.slots import feature_tables, first_float, units_of

REASON_METHODS: dict[ReasonMethod, str] = {
    "mean": "the mean points of all applicants",
    "pass_mark": "the mean points of applicants at or just above the pass mark",
    "best": "the best bin",
}
# Those just above the pass mark are the lowest-scoring of the accepted, up to this share of all applicants.
_JUST_ABOVE = 0.05


class Explained(NamedTuple):
    card: Card
    basis: ReasonBasis
    notes: list[str]  # to be shown: why the method is not the one that was asked for


def pass_mark_of(card: Card) -> float | None:
    """The lowest score of the highest decision. Labels are free text, so any lower one may be a decline."""
    bands = card.rising_decisions
    return first_float(bands[-1].interval) if len(bands) > 1 else None


def explains_every_decline(card: Card, pass_mark: float | None = None) -> bool:
    """Whether every possible row under the pass mark, by default the card's own, has a reason."""
    baselines = [units_of(feature.reason_baseline, card.decimals) for feature in card.features]
    return _explain(card, np.array(baselines), pass_mark_of(card) if pass_mark is None else pass_mark)


def with_reason_baselines(
    card: Card,
    applicants: Scored,
    weights: np.ndarray | None = None,
    method: ReasonMethod | None = None,
    pass_mark: float | None = None,
) -> Explained:
    """The card with each `reason_baseline` set, and with the method in its training record.

    `applicants` include the declined, and are scored by a card with these bins and points. The method defaults to
    the one that training was asked for, or else the mean. One that could leave a decline without a reason gives way
    to the next of `REASON_METHODS`.
    """
    recorded = card.training and card.training.reasons
    asked = method or (recorded.asked if recorded else "mean")
    mark = pass_mark_of(card) if pass_mark is None else pass_mark
    if asked == "pass_mark" and mark is None:
        raise ScorecardError("Reasons cannot count from the pass mark, as there is none. Give one, or decisions.")
    weights = np.ones(applicants.rows) if weights is None else weights
    if applicants.rejected is not None:
        weights = np.where(applicants.rejected, 0.0, weights)

    notes = []
    for used, units in _baselines(applicants, weights, asked, mark):  # noqa: B007
        if not card.reasons or _explain(card, units, mark):
            break
    else:
        notes.append("The best possible score is under the pass mark, so such a row is declined with no reason.")
    if used != asked and mark is not None:
        notes.append(
            f"Reasons count from {REASON_METHODS[used]}. Counted from {REASON_METHODS[asked]}, "
            f"a score under {number_text(round(mark, 9))} could have had none."
        )
    basis = ReasonBasis(asked=asked, used=used, pass_mark=None if mark is None else round(mark, 9))
    features = tuple(
        feature.model_copy(update={"reason_baseline": own / 10**card.decimals + 0.0})
        for feature, own in zip(card.features, units.tolist(), strict=True)
    )
    training = card.training and card.training.model_copy(update={"reasons": basis})
    return Explained(card.model_copy(update={"features": features, "training": training}), basis, notes)


def _baselines(
    applicants: Scored, weights: np.ndarray, first: ReasonMethod, mark: float | None
) -> Iterator[tuple[ReasonMethod, np.ndarray]]:
    """Each method's baselines in units, from the first on."""
    if first == "mean" and weights.any():
        yield "mean", np.rint(_mean_units(applicants, weights)).astype(np.int64)
    if first != "best" and mark is not None and (near := _just_above(applicants.score, weights, mark)).any():
        means = _mean_units(applicants, near)
        yield "pass_mark", np.rint(means).astype(np.int64)
        # Rounded upward, the means of accepted rows always add up to an accepted score.
        yield "pass_mark", np.ceil(means.round(6)).astype(np.int64)
    yield "best", np.array([table.units[table.reachable & ~table.rejects].max() for table in applicants.tables])


def _mean_units(applicants: Scored, weights: np.ndarray) -> np.ndarray:
    pairs = zip(applicants.tables, applicants.slots, strict=True)
    return np.array([np.bincount(slots, weights, len(own.units)) @ own.units for own, slots in pairs]) / weights.sum()


def _just_above(scores: np.ndarray, weights: np.ndarray, mark: float) -> np.ndarray:
    """The weights, with 0 for every row but those at or just above the pass mark."""
    accepted = np.where(scores >= mark, weights, 0.0)
    distinct, codes = np.unique(scores, return_inverse=True)
    last = np.bincount(codes, accepted).cumsum().searchsorted(_JUST_ABOVE * weights.sum())
    return np.where(scores <= distinct.take(last, mode="clip"), accepted, 0.0)


def _explain(card: Card, baselines: np.ndarray, mark: float | None) -> bool:
    """Whether the lowest score that falls short in no feature passes."""
    if mark is None:
        return True
    total = units_of(card.base_points, card.decimals)
    for table, baseline in zip(feature_tables(card), baselines, strict=True):
        blameless = table.units[table.reachable & ~table.rejects & (table.units >= baseline)]
        if not len(blameless):
            return True
        total += int(blameless.min())
    return bool(final_units(card, np.array(total)) / 10**card.final_decimals >= mark)
