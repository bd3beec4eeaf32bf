"""What decides each row, and which decisions are approvals.

Labels are free text, so the highest band's is taken for the approval, and the lowest band's for the decline.
"""

import numpy as np

from scorecardc.card import Card
from scorecardc.reference import Scored


def approval_of(card: Card) -> str:
    return card.rising_decisions[-1].label


def has_waterfall(card: Card) -> bool:
    """Whether there is more to tell of its decisions than a cutoff does."""
    return bool(card.decisions and (card.rules or card.segments))


def ruling_decisions(card: Card) -> list[str | None]:
    """The decision of each ruling: of the rules in order, of the bands from the lowest up, and None for no score."""
    return [*(rule.decision for rule in card.rules), *(band.label for band in card.rising_decisions), None]


def approving(card: Card) -> np.ndarray:
    """Whether each ruling is an approval."""
    approval = approval_of(card)
    return np.array([decision == approval for decision in ruling_decisions(card)])


def ruling_codes(scored: Scored) -> np.ndarray:
    """Each row's position among `ruling_decisions`."""
    return np.where(scored.rule < 0, _by_score(scored), scored.rule)


def _by_score(scored: Scored) -> np.ndarray:
    bands, labels = scored.score_decision
    return len(scored.card.rules) + np.where(bands < 0, len(labels), bands)


def can_lift(card: Card) -> bool:
    """Whether any rule gives something other than the decline."""
    return bool(_lifts(card)[: len(card.rules)].any())


def lifted(scored: Scored) -> np.ndarray:
    """The rows whose rule spares them a decline, or approves them, against the score or a later rule."""
    otherwise = _by_score(scored)
    for at, fires in reversed(list(enumerate(scored.rule_fires))):
        otherwise = np.where(fires & (scored.rule != at), at, otherwise)
    return (scored.rule >= 0) & _lifts(scored.card)[scored.rule, otherwise]


def _lifts(card: Card) -> np.ndarray:
    """For each pair of rulings, whether the first is better than the second."""
    approves, lowest = approving(card), card.rising_decisions[0].label
    declines = np.array([decision == lowest for decision in ruling_decisions(card)]) & ~approves
    return np.outer(approves, ~approves) | np.outer(~declines, declines)
