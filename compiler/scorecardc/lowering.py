"""The card with every rule decided, in the order in which it is tested. Templates only spell this.

A value takes the first that fits of a feature's `missing`, `listed`, `steps` and `otherwise`.
Points are whole units of 10^-decimals, so that every target adds integers.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from scorecardc.card import (
    Card,
    Feature,
    FeatureType,
    Flag,
    Output,
    Rule,
    Value,
    output_columns,
    select_groups,
)
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units, to_units


@dataclass(frozen=True)
class Outcome:
    """What a feature gives a value. Under `reject`, `units`, `points` and `woe` are None."""

    bin: int | None
    units: int | None
    points: int | float | None
    woe: float | None
    loss: int  # units below the reason baseline, or 0
    reason: str
    flag: Flag | None = None
    rule: Rule | None = None


@dataclass(frozen=True)
class Listed:
    """The values that one bin lists."""

    values: tuple[Value, ...]
    outcome: Outcome


@dataclass(frozen=True)
class Step:
    """Numbers under `edge` (or equal to it, if `inclusive`) that no earlier step took. The edge is finite."""

    edge: float
    inclusive: bool
    outcome: Outcome

    @property
    def operator(self) -> str:
        return "<=" if self.inclusive else "<"


@dataclass(frozen=True)
class LoweredFeature:
    name: str
    type: FeatureType
    missing: Outcome
    listed: tuple[Listed, ...]
    steps: tuple[Step, ...]
    otherwise: Outcome  # for a boolean that lists both values, that of the last listed

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each distinct outcome, in the order of the tests."""
        tested = (test.outcome for tests in (self.listed, self.steps) for test in tests)
        return tuple(dict.fromkeys((self.missing, *tested, self.otherwise)))

    @property
    def can_reject(self) -> bool:
        return any(outcome.units is None for outcome in self.outcomes)


@dataclass(frozen=True)
class Band:
    """The decision for final scores under `below`, in score units. The last band has no bound."""

    below: int | None
    label: str


@dataclass(frozen=True)
class LoweredCard:
    """The score is floor((base_units + the features' units + rounding_step // 2) / rounding_step), then clamped.

    That is in score units, of 10^-score_decimals. The probability is 1 / (1 + exp((score - offset) / factor)).
    """

    name: str
    version: str
    fingerprint: str
    features: tuple[LoweredFeature, ...]
    decimals: int
    base_units: int
    score_decimals: int
    rounding_step: int
    clamp: tuple[int, int] | None
    offset: float | None
    factor: float | None
    decisions: tuple[Band, ...]
    reasons: int
    groups: tuple[str, ...]  # every group that the card can give
    outputs: tuple[Output, ...]  # and their columns

    @property
    def can_reject(self) -> bool:
        return any(feature.can_reject for feature in self.features)


@lru_cache(1)
def lower(card: Card) -> LoweredCard:
    groups, decimals = select_groups(card, "all"), card.final_decimals
    return LoweredCard(
        name=card.name,
        version=card.version,
        fingerprint=card.fingerprint,
        features=tuple(_lower_feature(feature, card.decimals) for feature in card.features),
        decimals=card.decimals,
        base_units=to_units(card.base_points, card.decimals),
        score_decimals=decimals,
        rounding_step=10 ** (card.decimals - decimals),
        clamp=card.clamp and (to_units(card.clamp[0], decimals), to_units(card.clamp[1], decimals)),
        offset=card.scaling.offset if card.scaling else None,
        factor=card.scaling.factor if card.scaling else None,
        decisions=_lower_decisions(card),
        reasons=card.reasons,
        groups=groups,
        outputs=tuple(output_columns(card, groups)),
    )


def _lower_feature(feature: Feature, decimals: int) -> LoweredFeature:
    bins, intervals, rules = feature.bins, feature.intervals, feature.rules

    def outcome(at: int | None, flag: Flag | None = None, rule: Rule | None = None) -> Outcome:
        if rule == "reject":
            return Outcome(None, None, None, None, 0, feature.reason, flag, rule)
        units = to_units(feature.neutral_points if at is None else bins[at].points, decimals)
        woe, reason = (0.0, None) if at is None else (bins[at].woe, bins[at].reason)
        loss = max(0, to_units(feature.reason_baseline, decimals) - units)
        return Outcome(at, units, from_units(units, decimals), woe, loss, reason or feature.reason, flag, rule)

    def fallback(flag: Flag, nearest: int | None = None) -> Outcome:
        worst = min(range(len(bins)), key=lambda at: bins[at].points)
        by_rule = {"nearest": nearest, "worst": worst, "missing": feature.missing_bin}
        return outcome(by_rule.get(rules[flag]), flag, rules[flag])

    missing = fallback("missing") if "missing" in rules else outcome(feature.missing_bin)
    listed = tuple(Listed(bin.values, outcome(at)) for at, bin in enumerate(bins) if bin.values)
    steps = [Step(span.high, span.high_closed, outcome(at)) for at, span in intervals if span.high < math.inf]
    if "below_range" in rules:
        at, span = intervals[0]
        steps.insert(0, Step(span.low, not span.low_closed, fallback("below_range", at)))
    if intervals:
        top = intervals[-1][0]
        otherwise = fallback("above_range", top) if "above_range" in rules else outcome(top)
    else:
        otherwise = fallback("unseen") if "unseen" in rules else listed[-1].outcome
    return LoweredFeature(feature.name, feature.type, missing, listed, tuple(steps), otherwise)


def _lower_decisions(card: Card) -> tuple[Band, ...]:
    def first_past(edge: float, closed: bool) -> int:
        # Searched for, since multiplying the edge by a power of ten can round either way.
        def is_past(units: int) -> bool:
            score = from_units(units, card.final_decimals)
            return score > edge if closed else score >= edge

        return bisect_left(range(-MAX_UNITS, MAX_UNITS), True, key=is_past) - MAX_UNITS

    return tuple(
        Band(
            None if band.interval.high == math.inf else first_past(band.interval.high, band.interval.high_closed),
            band.label,
        )
        for band in sorted(card.decisions or (), key=lambda decision: decision.interval.order)
    )
