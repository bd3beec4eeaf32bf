"""What loading can do to a value, told from the value in the file and the one in the table."""

import datetime
import math
import re
import struct
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import ROUND_DOWN, Decimal

from scorecardc.card import Value
from scorecardc.card.inputs import MISSING_TOKENS

# Stands for a cell of the table that the card refuses.
UNREADABLE = object()
OTHER = "other values"
SHIFTED = "shifted"

_LARGEST_SINGLE = 3.4e38
_LIMITS = {float(2**bits + step) for bits in (7, 8, 15, 16, 23, 24, 31, 32, 63) for step in (-1, 0)}
# Any two cells can agree by chance, so a shift must explain most of a column's damage, and several cells.
_SHIFTED_SHARE, _SHIFTED_CELLS = 0.8, 3

Kinds = tuple[str, ...]


def kinds_of(right: Value | datetime.date | None, held: object) -> Kinds:
    """Each kind of damage that could have made `held` of `right`, the likeliest first."""
    if held is UNREADABLE:
        return ("values that the card cannot read",)
    if held is None:
        return ("values became blank",)
    if right is None:
        if held in (0, "0"):
            return ("blanks became 0",)
        is_word = isinstance(held, str) and held.strip().lower() in MISSING_TOKENS
        return ("blanks became a word such as NULL" if is_word else "blanks became a value",)
    if isinstance(right, bool):
        return ("true became false" if right else "false became true",)
    if isinstance(right, str):
        return tuple(_of_text(right, str(held)))
    if isinstance(right, datetime.date):
        assert isinstance(held, datetime.date)
        return tuple(_of_date(right, held))
    assert isinstance(held, float)
    return tuple(_of_number(right, held)) if math.isfinite(right) and math.isfinite(held) else ()


def _of_text(right: str, held: str) -> Iterator[str]:
    if held.casefold() == right.casefold():
        yield "case changed"
    if right.startswith(held):
        yield "truncated"
    if held.strip().strip("\"'") == right:
        yield "quotes or line endings were left in"
    if right.startswith("0") and held == (right.lstrip("0") or "0"):
        yield "leading zeros were lost"
    if not right.isascii() and re.sub("[^ -~]|[?]", "", right) == re.sub("[^ -~]|[?]", "", held):
        yield "the encoding changed"


def _of_date(right: datetime.date, held: datetime.date) -> Iterator[str]:
    if (held.year, held.month, held.day) == (right.year, right.day, right.month):
        yield "day and month were swapped"
    if abs(held - right).days == 1:
        yield "moved by a day, as by a time zone"
    if (held.year % 100, held.month, held.day) == (right.year % 100, right.month, right.day):
        yield "the century changed"


def _of_number(right: float, held: float) -> Iterator[str]:
    if abs(right) < _LARGEST_SINGLE and (held,) == struct.unpack("f", struct.pack("f", right)):
        yield "narrowed to float32"
    exact, kept = Decimal(repr(right)), Decimal(repr(held))
    unit = Decimal(1).scaleb(min(int(kept.normalize().as_tuple().exponent), 0))
    if abs(exact - kept) <= unit / 2:
        yield "rounded"
    if (exact / unit).to_integral_value(ROUND_DOWN) * unit == kept:
        yield "truncated"
    if held == -right:
        yield "the sign changed"
    elif held == 0:
        yield "values became 0"
    elif right and any(math.isclose(held / right, 10.0**power) for power in range(-9, 10)):
        yield "scaled by a power of ten"
    if abs(held) < abs(right) and (abs(held) in _LIMITS or set(kept.normalize().as_tuple().digits) == {9}):
        yield "capped at the type's limit"


def explained(cells: Mapping[Kinds, int]) -> dict[str, list[Kinds]]:
    """The fewest kinds that account for a column's cells, each with those that it takes.

    One cell seldom tells: 2.4 becomes 2 whether it is rounded or truncated.
    """
    left, found = dict(cells), {}
    while left:
        votes: Counter[str] = Counter()
        for kinds, count in left.items():
            votes.update(dict.fromkeys(kinds, count))
        enough = max(_SHIFTED_CELLS, _SHIFTED_SHARE * sum(left.values()))
        likely = (kind for kind, count in votes.most_common() if count >= enough or not kind.startswith(SHIFTED))
        best = next(likely, OTHER)
        found[best] = [kinds for kinds in left if best in kinds or best == OTHER]
        left = {kinds: count for kinds, count in left.items() if kinds not in found[best]}
    return found
