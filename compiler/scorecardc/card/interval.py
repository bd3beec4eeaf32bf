"""Intervals, written as in mathematics."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from scorecardc.card.numbers import PLAIN_DECIMAL, number_text
from scorecardc.errors import CardError

_EDGE = rf"\s*({PLAIN_DECIMAL}|[+-]?(?i:inf(?:inity)?))\s*"
_NOTATION = re.compile(rf"\s*([\[(]){_EDGE},{_EDGE}([\])])\s*", re.ASCII)


@dataclass(frozen=True, slots=True)
class Interval:
    """A range of float64 values. An infinite edge is written open, and holds infinity itself."""

    low: float
    high: float
    low_closed: bool = True
    high_closed: bool = False

    def __post_init__(self) -> None:
        for side in ("low", "high"):
            edge = float(getattr(self, side)) + 0.0
            object.__setattr__(self, side, edge)
            if math.isinf(edge):
                object.__setattr__(self, f"{side}_closed", False)
        if not self.low <= self.high or (self.low == self.high and not (self.low_closed or self.high_closed)):
            raise CardError(f"the interval {self} does not run upward. Put the lower edge first.")

    @classmethod
    def parse(cls, text: str) -> "Interval":
        match = _NOTATION.fullmatch(text)
        if not match:
            raise CardError(f"{text[:80]!r} is not an interval. Write it like '[18, 25)', '(0.5, 3]' or '(-inf, 0)'.")
        opening, low, high, closing = match.groups()
        return cls(float(low), float(high), opening == "[", closing == "]")

    def __str__(self) -> str:
        opening, closing = "[" if self.low_closed else "(", "]" if self.high_closed else ")"
        return f"{opening}{number_text(self.low)}, {number_text(self.high)}{closing}"

    def __contains__(self, number: float) -> bool:
        above_low = number > self.low or (number == self.low and (self.low_closed or math.isinf(number)))
        below_high = number < self.high or (number == self.high and (self.high_closed or math.isinf(number)))
        return above_low and below_high

    @property
    def order(self) -> tuple[float, bool, float, bool]:
        """A sort key that puts intervals from left to right."""
        return self.low, not self.low_closed, self.high, self.high_closed


def _interval(given: object) -> Interval:
    return given if isinstance(given, Interval) else Interval.parse(str(given))


# As a key of a card, which holds it as text.
WrittenInterval = Annotated[
    Interval,
    PlainValidator(_interval),
    PlainSerializer(str, return_type=str),
    WithJsonSchema({"type": "string", "examples": ["[18, 25)", "(-inf, 0)"]}),
]


def require_joined(intervals: Iterable[Interval]) -> None:
    for left, right in pairwise(sorted(intervals, key=lambda interval: interval.order)):
        if left.high == right.low and left.high_closed != right.low_closed:
            continue
        gap = left.high < right.low or (left.high == right.low and not left.high_closed and math.isfinite(left.high))
        raise CardError(
            f"{left} and {right} {'leave a gap' if gap else 'overlap'}. "
            "Make one end where the next starts, with that edge closed in just one of them."
        )
