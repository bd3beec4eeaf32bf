"""The values worth trying for one feature."""

import math
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, islice, zip_longest
from typing import Any

from scorecardc.card import Bin, Feature, Input, Value, number_text
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.reference.values import is_day

_VALUES_WITH_NEAR_MISSES = 24
# Days that are hard to count from, and the last and first days around them.
DAYS = (
    *("2008-02-29", "2026-02-28", "2026-03-01", "2024-02-29", "2024-01-31", "2024-03-31", "2024-04-30", "2023-12-31"),
    *("2024-01-01", "1990-06-15", "2026-06-15", "2026-06-14", "1969-12-31", "2000-02-29", "1950-03-01"),
)


def input_probe_values(input: Input, compared: Iterable[Value]) -> list[Any]:
    """For an input that expressions use, and compare with these literals."""
    if input.type == "date":
        times = ["2024-02-29 23:59:59", "2026-03-01T00:00:00+14:00", "2026-02-28T23:30:00.5-11:00", " 1990-06-15 "]
        days = [f"{token} 00:00:00" for token in _tokens(input) if is_day(token)]
        return [*DAYS, None, *times, "", *days, *_missing(input)]
    bin = Bin.model_construct(values=tuple(dict.fromkeys(compared)), points=0)
    return probe_values(Feature.model_construct(name=input.name, type=input.type, bins=(bin,)), input)


def probe_values(feature: Feature, input: Input) -> list[Any]:
    """Distinct raw values: first those that the card names, and then their neighbours."""
    if feature.type == "boolean":
        values: list[Any] = [True, False, None, *_spellings(input)]
    elif feature.type == "number":
        values = [*_numbers(feature, input), *_percentages(feature, input)]
    else:
        values = [*_texts(feature), *(near for token in _tokens(input) for near in (token.swapcase(), token + "x"))]
    return list({repr(value): value for value in (*values, *_missing(input))}.values())


def rarity(input: Input, value: Any) -> str | None:
    """Names the kinds of value that a column of the input's own type, or some engines, cannot hold."""
    if isinstance(value, str):
        return None if input.type == "text" or (input.type == "date" and is_day(value)) else "as text"
    if not isinstance(value, float):
        return None
    if input.type != "number":
        return "as number"
    if not math.isfinite(value):
        return "nan" if math.isnan(value) else "infinite"
    return "subnormal" if 0 < abs(value) < sys.float_info.min else None


def _tokens(input: Input) -> list[str]:
    return [value for value in input.missing if isinstance(value, str)]


def _codes(input: Input) -> list[float]:
    return [value for value in input.missing if isinstance(value, float)]


def _missing(input: Input) -> Iterator[float | str]:
    yield from _tokens(input)
    yield from (f" {token} " for token in _tokens(input)[:1])
    for code in _codes(input):
        yield from (number_text(code), f" {code!r} ", f"{code:.17e}")
        if input.type != "text":
            yield code


def _spellings(input: Input) -> Iterator[float | str]:
    if input.true_values or input.false_values or input.missing:
        yield from (1.0, 0.0, "1", "0", "1.0", "TRUE", "false", "")
    for spelling in (*input.true_values, *input.false_values):
        yield from (spelling, f" {spelling.lower()} ")
        if spelling.upper().lower() == spelling.lower():
            yield spelling.upper()
        if is_plain_decimal(spelling) and math.isfinite(float(spelling)):
            yield float(spelling)


def _percentages(feature: Feature, input: Input) -> Iterator[str]:
    """Each figure that the card names, and its neighbours, as the percentage that is read as just that float."""
    if not input.percent:
        return
    for number in [*_named_numbers(feature, input), 13.5]:
        for near in (number, math.nextafter(number, -math.inf), math.nextafter(number, math.inf)):
            if near == 0 or 1e-20 < abs(near) < 1e20:
                yield f"{Decimal(repr(near)).scaleb(2 if input.percent == 'fraction' else 0):f}%"
        yield number_text(number)
    yield from (" 50 % ", "")


def _named_numbers(feature: Feature, input: Input) -> list[float]:
    edges = [edge for _, span in feature.intervals for edge in (span.low, span.high) if math.isfinite(edge)]
    return [*edges, *(float(value) for bin in feature.bins for value in bin.values), *_codes(input)]


def _numbers(feature: Feature, input: Input) -> Iterator[float | None]:
    named = _named_numbers(feature, input)
    yield from named
    yield None
    for number in named:
        yield from (math.nextafter(number, -math.inf), math.nextafter(number, math.inf))
    yield from (span.low / 2 + span.high / 2 for _, span in feature.intervals)
    yield from (min(named, default=0.0) - 1, max(named, default=0.0) + 1)
    yield from (0.0, -0.0, math.nan, math.inf, -math.inf)


def _texts(feature: Feature) -> Iterator[str | None]:
    # A value from each bin in turn, so that the first few reach every bin.
    in_turn = chain.from_iterable(zip_longest(*(bin.values for bin in feature.bins)))
    listed = [value for value in in_turn if isinstance(value, str)]
    yield from listed
    yield from (None, "", "  ", "\t", "never seen")
    yield from (f" {text}  " for text in listed)
    for position, text in enumerate(islice(listed, _VALUES_WITH_NEAR_MISSES)):
        yield from (text.swapcase(), text + "x", text[:-1], unicodedata.normalize("NFD", text))
        if position < 2:
            yield from (f" {text}", f"{text} ", f"{text}\t", f"\n{text}", f"{text}\u00a0", f"{text}\u200b")
            yield unicodedata.normalize("NFC", f"{text}\u0301")
