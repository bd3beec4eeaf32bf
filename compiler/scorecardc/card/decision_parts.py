"""What a card has around its points: derived values, segments, bands of the score and policy rules."""

from typing import Annotated, Literal

from pydantic import Field

from scorecardc.card.features import Feature
from scorecardc.card.interval import WrittenInterval
from scorecardc.card.parts import Number, Part, Text


class DerivedValue(Part):
    """A value that is worked out from inputs and earlier derived values."""

    name: Text
    expression: Text


class Segment(Part):
    """The table for the rows where `when` is true, and that no earlier segment took."""

    name: Text
    when: Text | None = None
    base_points: Number = 0
    features: tuple[Feature, ...] = Field(min_length=1)


class Decision(Part):
    """The label for a band of final scores."""

    interval: WrittenInterval
    label: Text


class Rating(Part):
    """The grade for a band of final scores, and its probability of default."""

    interval: WrittenInterval
    label: Text
    pd: Annotated[Number, Field(ge=0, le=1)] | None = None


class PolicyRule(Part):
    """The first rule that fires gives the decision, whatever the score."""

    name: Text
    when: Text
    if_unknown: Literal["fire", "pass"]
    decision: Text
    reason: Text = Field(default_factory=lambda rule: rule.get("name"))
