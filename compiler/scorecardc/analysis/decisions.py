"""Writing cutoffs into a card as its decisions, so that every decline has a reason, and reading them back."""

import math
import re
import warnings
from bisect import bisect_left
from itertools import pairwise
from typing import Any

import numpy as np

from scorecardc.analysis.summing import row_keywords, summed
from scorecardc.card import Card, Interval, revise
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units
from scorecardc.data.reason_baselines import REASON_METHODS, explains_every_decline, with_reason_baselines
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import Scored


def with_decisions(
    card: Card,
    approve: float,
    review: float | None = None,
    version: str | None = None,
    *,
    data: Any = None,
    target: str | None = None,
    **keywords: Any,
) -> Card:
    """A new version of the card: it approves from `approve`, reviews from `review` and declines the rest.

    If a row that is not approved could then have no reason, reasons are counted from the applicants in `data` who
    are just above the cutoff or, with no data, from the best bin. The keywords say how to read it, as for `validate`.
    """
    roles, reading = row_keywords(target, keywords)
    starts = {"decline": -math.inf, "review": review, "approve": approve}
    bands = {label: start for label, start in starts.items() if start is not None}
    edges = [*bands.values(), math.inf]
    if not all(low < high for low, high in pairwise(edges)):
        raise ScorecardError("Cutoffs must be finite, with the one for review under the one for approval.")
    decisions = [
        {"interval": str(Interval(low, high)), "label": label}
        for label, (low, high) in zip(bands, pairwise(edges), strict=True)
    ]
    card = revise(card, decisions=decisions, version=version or _next_version(card.version))
    basis = card.training and card.training.reasons
    follows_the_cutoff = data is not None and basis and (basis.asked == "pass_mark" or basis.used != basis.asked)
    if not card.reasons or (explains_every_decline(card) and not follows_the_cutoff):
        return card
    if data is None:
        applicants, weights = Scored(card, [np.zeros(1, np.intp) for _ in card.features]), np.zeros(1)
    else:
        sample = summed(card, data, roles, reading)
        applicants, weights = sample.source.applicants(card, sample.by_outcome)
    explained = with_reason_baselines(card, applicants, weights)
    if explained.card.features != card.features:
        remedy = "" if data is not None else f" To count from the pass mark, give {option('data', flag='DATA')}."
        method = REASON_METHODS[explained.basis.used]
        warnings.warn(f"So that every decline has a reason, reasons now count from {method}.{remedy}", stacklevel=2)
    return explained.card


def _next_version(version: str) -> str:
    if last := re.search("[0-9]{1,9}$", version):
        return version[: last.start()] + str(int(last[0]) + 1).zfill(len(last[0]))
    return f"{version}.1"


def decision_edges(card: Card) -> list[float]:
    """The lowest possible score of each decision but the first, rising."""
    return [_first_score(card, decision.interval) for decision in card.rising_decisions[1:]]


def _first_score(card: Card, band: Interval) -> float:
    # Searched for, since multiplying the edge by a power of ten can round either way.
    def reaches(units: int) -> bool:
        score = from_units(units, card.final_decimals)
        return score >= band.low if band.low_closed else score > band.low

    return from_units(bisect_left(range(-MAX_UNITS, MAX_UNITS), True, key=reaches) - MAX_UNITS, card.final_decimals)
