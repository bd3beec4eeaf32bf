"""A feature: its bins, and its rules for values that no bin takes."""

import hashlib
import json
import math
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainValidator, StrictBool, WithJsonSchema, model_validator

from scorecardc.card.interval import Interval, WrittenInterval, require_joined
from scorecardc.card.numbers import number_text
from scorecardc.card.parts import Count, FeatureType, Flag, Number, Part, Text, Value, listed_value, require_matchable
from scorecardc.card.records import FeatureStatistics
from scorecardc.errors import CardError

Rule = Literal["nearest", "neutral", "worst", "missing", "reject"]

_Value = Annotated[Value, PlainValidator(listed_value), WithJsonSchema({"type": ["string", "number", "boolean"]})]
_VALUE_TYPES = {
    "number": (float, "a number, without quotes"),
    "text": (str, "text, in quotes"),
    "boolean": (bool, "true or false"),
}


class Bin(Part):
    """Any mix of an interval, listed values and missing values, with the points that they earn."""

    interval: WrittenInterval | None = None
    values: tuple[_Value, ...] = ()
    missing: StrictBool = False
    count: Count | None = None  # by weight, as `bad` is
    bad: Count | None = None
    rows: Count | None = None  # given where rows had weights, as `bad_rows` is
    bad_rows: Count | None = None
    woe: Number | None = None
    points: Number
    reason: Text | None = None

    @property
    def bad_rate(self) -> float | None:
        return self.bad / self.count if self.count and self.bad is not None else None


def _best_points(feature: dict[str, Any]) -> float:
    return max((bin.points for bin in feature.get("bins", ())), default=0.0)


class Feature(Part):
    """One characteristic: its bins, and its rules for values that no bin takes."""

    name: Text
    type: FeatureType
    bins: tuple[Bin, ...] = Field(min_length=1)
    out_of_range: Rule = "nearest"
    unseen: Literal["neutral", "worst", "missing", "reject"] = "neutral"
    if_missing: Literal["neutral", "worst", "reject"] = "neutral"
    neutral_points: Number = 0
    reason: Text = Field(default_factory=lambda feature: feature.get("name"))
    reason_baseline: Number = Field(default_factory=_best_points)
    statistics: FeatureStatistics | None = None
    flagged: dict[Flag, Count] | None = Field(None, description="Training rows that no bin took, by flag")
    flagged_rows: dict[Flag, Count] | None = Field(None, description="Their number, where `flagged` is their weight")

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_feature(self)
        return self

    @property
    def intervals(self) -> list[tuple[int, Interval]]:
        """Each interval with the position of its bin, from left to right."""
        held = [(position, bin.interval) for position, bin in enumerate(self.bins) if bin.interval]
        return sorted(held, key=lambda pair: pair[1].order)

    @property
    def missing_bin(self) -> int | None:
        return next((position for position, bin in enumerate(self.bins) if bin.missing), None)

    @property
    def rules(self) -> dict[Flag, Rule]:
        """The flags that some value can raise, each with the rule that then decides."""
        rules: dict[Flag, Rule] = {} if self.missing_bin is not None else {"missing": self.if_missing}
        if intervals := self.intervals:
            if intervals[0][1].low > -math.inf:
                rules["below_range"] = self.out_of_range
            if intervals[-1][1].high < math.inf:
                rules["above_range"] = self.out_of_range
        elif self.type != "boolean" or sum(len(bin.values) for bin in self.bins) < 2:
            rules["unseen"] = self.unseen
        return rules

    @property
    def points_digest(self) -> str:
        """It changes with the bins and their points, and with nothing else."""
        bins = [(str(bin.interval), sorted(map(repr, bin.values)), bin.missing, bin.points + 0.0) for bin in self.bins]
        return hashlib.sha256(json.dumps([bins, self.neutral_points + 0.0]).encode()).hexdigest()[:16]

    def deciding(self, gives_reasons: bool) -> dict[str, object]:
        """What the fingerprint takes of it. Rules that no value can reach are left out."""
        rules = self.rules
        can_be_neutral = "neutral" in rules.values()
        return {
            "name": self.name,
            "type": self.type,
            "rules": rules,
            "neutral_points": number_text(self.neutral_points) if can_be_neutral else None,
            "reason": self.reason if gives_reasons and can_be_neutral else None,
            "reason_baseline": number_text(self.reason_baseline) if gives_reasons else None,
            "bins": [
                {
                    "interval": bin.interval and str(bin.interval),
                    "values": sorted(number_text(v) if isinstance(v, float) else str(v) for v in bin.values),
                    "missing": bin.missing,
                    "points": number_text(bin.points),
                    "woe": None if bin.woe is None else number_text(bin.woe),
                    "reason": (bin.reason or self.reason) if gives_reasons else None,
                }
                for bin in self.bins
            ],
        }


def _check_feature(feature: Feature) -> None:
    homes: dict[Value, int] = {}
    for position, bin in enumerate(feature.bins):
        if not (bin.interval or bin.values or bin.missing):
            raise CardError(f'bin {position} takes nothing. Give it "interval", "values" or "missing": true.')
        if bin.interval and feature.type != "number":
            raise CardError(f'bin {position} has an interval. Set "type" to "number", or list "values".')
        if bin.bad is not None and (bin.count is None or bin.bad > bin.count):
            raise CardError(f'bin {position} has more "bad" than its "count". Correct or remove them.')
        for value in bin.values:
            _check_value(feature, value)
            if value in homes:
                raise CardError(
                    f"the value {_shown(value)} is in bin {homes[value]} and again in bin {position}. List it once."
                )
            homes[value] = position
    if sum(bin.missing for bin in feature.bins) > 1:
        raise CardError('more than one bin has "missing": true. Keep it in one.')
    for key in ("out_of_range", "unseen"):
        if getattr(feature, key) == "missing" and feature.missing_bin is None:
            raise CardError(f'"{key}" is "missing", but no bin has "missing": true. Add one, or choose another rule.')
    require_joined(interval for _, interval in feature.intervals)


def _shown(value: Value) -> str:
    return number_text(value) if isinstance(value, float) else repr(value)


def _check_value(feature: Feature, value: Value) -> None:
    wanted, spelling = _VALUE_TYPES[feature.type]
    if not isinstance(value, wanted):
        raise CardError(
            f'the value {_shown(value)} does not suit a {feature.type} feature. Write {spelling}, or change "type".'
        )
    if isinstance(value, str):
        require_matchable(value)
