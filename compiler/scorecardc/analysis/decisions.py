"""Writing cutoffs into a card as its decisions, so that every decline has a reason, and reading them back."""

import math
import re
import warnings
from bisect import bisect_left
from itertools import pairwise
from typing import Any

import numpy as np

from scorecardc.analysis.summing import row_keywords, summed
from scorecardc.card import Card, Decision, Interval, revise
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units
from scorecardc.data.reason_baselines import REASON_METHODS, Explained, explains_every_decline, with_reason_baselines
from scorecardc.data.rulings import approval_of, can_lift, lifted
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import Scored, probe_rows, scored_rows
from scorecardc.reference.scorer import score_range
from scorecardc.wording import prose

_LABELS = ("decline", "review", "approve")
_SHAKEN_PROBES = 500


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
    A card with rules keeps them as they are, and keeps its own labels.
    """
    roles, reading = row_keywords(target, keywords)
    card = revise(card, decisions=bands_at(card, approve, review), version=version or _next_version(card.version))
    if card.rules:
        _warn_of_rules(card)
    basis = card.training and card.training.reasons
    follows_the_cutoff = data is not None and basis and (basis.asked == "pass_mark" or basis.used != basis.asked)
    if not card.reasons or not (follows_the_cutoff or unexplained_tables(card)):
        return card
    if data is None:
        applicants, weights = Scored(card, [np.zeros(1, np.intp) for _ in card.all_features]), np.zeros(1)
    else:
        sample = summed(card, data, roles, reading)
        applicants, weights = sample.source.applicants(card, sample.by_outcome)
    remedy = "" if data is not None else f" To count from the pass mark, give {option('data', flag='DATA')}."
    tables, training = list(card.tables), card.training
    for at in range(len(tables)) if follows_the_cutoff else unexplained_tables(card):
        explained = _explained(applicants, weights, at)
        if explained.card.features != tables[at].features:
            where = f" in the segment {tables[at].name!r}" if card.segments else ""
            method = REASON_METHODS[explained.basis.used]
            text = f"So that every decline has a reason, reasons{where} now count from {method}.{remedy}"
            warnings.warn(text, stacklevel=2)
        tables[at] = tables[at].model_copy(update={"features": explained.card.features})
        # The record has room for one method, and any that had to give way is the one to know of.
        if not card.segments or explained.basis.used != explained.basis.asked or training is card.training:
            training = explained.card.training
    points = {"segments": tuple(tables)} if card.segments else {"features": tables[0].features}
    return card.model_copy(update={**points, "training": training})


def bands_at(card: Card, approve: float, review: float | None = None) -> list[Decision]:
    every = zip(_labels(card), (-math.inf, review, approve), strict=True)
    starts = [(label, start) for label, start in every if start is not None]
    bands = dict(starts)
    if len(bands) < len(starts):
        raise ScorecardError(
            f"The new bands would be {prose(repr(label) for label, _ in starts)}, as a card with rules keeps its "
            'labels. Give its "decisions" a band for each label that you want, from the decline up to the approval.'
        )
    edges = [*bands.values(), math.inf]
    if not all(low < high for low, high in pairwise(edges)):
        raise ScorecardError("Cutoffs must be finite, with the one for review under the one for approval.")
    return [
        Decision.model_validate({"interval": str(Interval(low, high)), "label": label})
        for label, (low, high) in zip(bands, pairwise(edges), strict=True)
    ]


def _labels(card: Card) -> tuple[str, str, str]:
    """For decline, review and approval. A card with rules keeps its own, which the rules give too."""
    if not card.rules:
        return _LABELS
    spelt = {rule.decision.strip().casefold(): rule.decision for rule in card.rules}
    decline, review, _ = (spelt.get(label, label) for label in _LABELS)
    approve = approval_of(card)
    lower = list(dict.fromkeys(band.label for band in card.rising_decisions if band.label != approve))
    return lower[0] if lower else decline, lower[-1] if len(lower) > 1 else review, approve


def _warn_of_rules(card: Card) -> None:
    if names := rules_on_the_score(card):
        warnings.warn(
            f"The score is also tested by {prose(map(repr, names))}, and no rule moves with the cutoff. "
            'Check "rules" in the new card.',
            stacklevel=3,
        )
    if names := lifting_rules(card):
        warnings.warn(
            f"With this cutoff, {prose(map(repr, names))} can give a row a better decision than it would have had.",
            stacklevel=3,
        )


def rules_on_the_score(card: Card) -> list[str]:
    return [rule.name for rule, term in zip(card.rules, card.terms.rules, strict=True) if "score" in term.names]


def lifting_rules(card: Card) -> list[str]:
    """Those that can do a row a favour, whether or not any data shows it.

    The probes make each rule fire. They are tried with their own scores, and with those at each end of each band.
    """
    if not (card.rules and can_lift(card)):
        return []
    probes = scored_rows(card, probe_rows(card, _SHAKEN_PROBES))
    found = set(probes.rule[lifted(probes)].tolist())
    (low, high), edges, unit = score_range(card), decision_edges(card), from_units(1, card.final_decimals)
    for score in {low, *edges, *(round(edge - unit, card.final_decimals) for edge in edges)}:
        if low <= score <= high:
            tried = Scored(card, probes.slots, probes.values)
            tried.score = np.full(tried.rows, score)
            found.update(tried.rule[lifted(tried)].tolist())
    return [card.rules[at].name for at in sorted(found)]


def unexplained_tables(card: Card) -> list[int]:
    """The positions of those in which the score can decline a row that has no reason."""
    return [at for at in range(len(card.tables)) if not explains_every_decline(_table_alone(card, at))]


def _table_alone(card: Card, position: int) -> Card:
    """A card that scores every row by one of the tables."""
    table = card.tables[position]
    return card.model_copy(update={"segments": (), "base_points": table.base_points, "features": table.features})


def _explained(applicants: Scored, weights: np.ndarray, position: int) -> Explained:
    """One table, with its reasons counted from its own applicants."""
    card, slots = _table_alone(applicants.card, position), applicants.slots
    if applicants.card.segments:
        # The rows of other segments weigh nothing, so any bin will do for them.
        is_own = applicants.segment == position
        pairs = zip(applicants.tables, slots, strict=True)
        slots = [np.where(is_own, own, 0) for table, own in pairs if table.segment == position]
        weights = np.where(is_own, weights, 0)
    return with_reason_baselines(card, Scored(card, slots), weights)


def _next_version(version: str) -> str:
    if last := re.search("[0-9]{1,9}$", version):
        return version[: last.start()] + str(int(last[0]) + 1).zfill(len(last[0]))
    return f"{version}.1"


def decision_edges(card: Card) -> list[float]:
    """The lowest possible score of each decision but the first, rising."""
    return [first_score(card, decision.interval) for decision in card.rising_decisions[1:]]


def first_score(card: Card, band: Interval) -> float:
    # Searched for, since multiplying the edge by a power of ten can round either way.
    def reaches(units: int) -> bool:
        score = from_units(units, card.final_decimals)
        return score >= band.low if band.low_closed else score > band.low

    return from_units(bisect_left(range(-MAX_UNITS, MAX_UNITS), True, key=reaches) - MAX_UNITS, card.final_decimals)
