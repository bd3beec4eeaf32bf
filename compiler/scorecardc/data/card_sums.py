"""Rows as one card scores them, summed: in all, by segment and by rule."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import add
from typing import NamedTuple

import numpy as np

from scorecardc.data.counts import count_outcomes, score_codes, truth_codes
from scorecardc.data.rulings import approving, lifted
from scorecardc.data.weighed import Weighed
from scorecardc.reference import Scored
from scorecardc.threads import map_threads


class RuleSums(NamedTuple):
    """What the policy rules do. No cutoff changes any of it but `lifted`."""

    decided: Weighed  # by the rule that decides, where a row that none does is blank
    lifted: Weighed  # the same, for the rows that their rule does a favour
    unruled: Weighed  # by score, the rows that no rule decides
    approved: Weighed  # by score, those that a rule approves


@dataclass(frozen=True)
class CardSums:
    scores: Weighed  # a rejected row is blank
    slots: list[Weighed]  # for each feature, of its own segment's rows
    flagged: Weighed  # by whether any feature was flagged
    truths: list[Weighed]  # for each rule
    rules: RuleSums | None
    segments: list["CardSums"]
    digests: np.ndarray  # of each row's inputs, if they were asked for

    @property
    def unruled(self) -> Weighed:
        return self.rules.unruled if self.rules else self.scores

    def __add__(self, other: "CardSums") -> "CardSums":
        return CardSums(
            self.scores + other.scores,
            list(map(add, self.slots, other.slots)),
            self.flagged + other.flagged,
            list(map(add, self.truths, other.truths)),
            self.rules and other.rules and RuleSums(*map(add, self.rules, other.rules)),
            list(map(add, self.segments, other.segments)),
            np.append(self.digests, other.digests),
        )

    def map(self, change: Callable[[Weighed], Weighed]) -> "CardSums":
        return CardSums(
            change(self.scores),
            list(map(change, self.slots)),
            change(self.flagged),
            list(map(change, self.truths)),
            self.rules and RuleSums(*map(change, self.rules)),
            [own.map(change) for own in self.segments],
            self.digests,
        )

    def reweighted(self, factors: np.ndarray) -> "CardSums":
        return self.map(lambda counts: counts.reweighted(factors))


def card_sums(scored: Scored, outcomes: np.ndarray, weights: np.ndarray | None, frequency: bool) -> CardSums:
    """Of one batch. A `frequency` weight stands for that many rows."""
    card, (codes, scores), truths = scored.card, score_codes(scored), truth_codes(scored)
    lifting = np.where(lifted(scored), scored.rule, -1) if card.rules else None

    def of_table(segment: int | None, rows: np.ndarray | slice) -> CardSums:
        own_outcomes, own_weights = outcomes[rows], None if weights is None else weights[rows]

        def weighed(keys: np.ndarray, size: int, among: np.ndarray | slice = slice(None)) -> Weighed:
            count = partial(count_outcomes, keys[rows][among], size, own_outcomes[among])
            return Weighed.counted(count, None if own_weights is None else own_weights[among], frequency)

        def by_score(among: np.ndarray | slice) -> Weighed:
            return weighed(codes, len(scores), among).map(lambda counts: replace(counts, keys=scores))

        rules = None
        if lifting is not None:
            rule, size = scored.rule[rows], len(card.rules)
            by_rule = weighed(scored.rule, size), weighed(lifting, size)
            rules = RuleSums(*by_rule, by_score(rule < 0), by_score((rule >= 0) & approving(card)[rule]))
        tables = [at for at, table in enumerate(scored.tables) if table.segment == segment]
        return CardSums(
            by_score(slice(None)),
            map_threads(lambda at: weighed(scored.slots[at], scored.tables[at].elsewhere), tables, scored.rows),
            weighed(scored.flags > 0, 2),
            [weighed(own, 3) for own in truths],
            rules,
            [],
            np.empty(0, np.uint64),
        )

    if not card.segments:
        return of_table(None, slice(None))
    segments = [of_table(at, np.flatnonzero(scored.segment == at)) for at in range(len(card.segments))]
    whole = reduce(add, (replace(own, slots=[]) for own in segments))
    return replace(whole, slots=[slots for own in segments for slots in own.slots], segments=segments)
