"""Numbers as a card spells them, and points as whole units."""

import math
import re
from decimal import Decimal

PLAIN_DECIMAL = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
is_plain_decimal = re.compile(PLAIN_DECIMAL).fullmatch


def number_text(number: float) -> str:
    """The shortest text that reads back as this float64: 25, 0.35, 0.00001, 1e+300, -inf."""
    text = repr(float(number) + 0.0)
    if "e" in text and 1e-9 <= abs(number) < 1:
        return format(Decimal(text), "f")
    return text.removesuffix(".0")


def to_units(points: float, decimals: int) -> int:
    """Points as a count of 10^-decimals."""
    return round(points * 10**decimals)


def from_units(units: int, decimals: int) -> int | float:
    return units / 10**decimals if decimals else units


def fits_decimals(points: float, decimals: int) -> bool:
    return math.isfinite(points * 10**decimals) and from_units(to_units(points, decimals), decimals) == points


def decimals_needed(points: float) -> int:
    return max(0, -int(Decimal(number_text(points)).as_tuple().exponent))
