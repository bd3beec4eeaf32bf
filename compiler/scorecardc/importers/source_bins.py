"""From bins as a source gives them to a card's: categories as a card spells them, and intervals that join."""

import math
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import Any

import numpy as np

from scorecardc.card import FeatureType, Interval, Value, number_text
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions


@dataclass
class Span:
    """The range of a bin. A closure of None is one that the source does not state."""

    bin: Data
    label: str
    low: float
    high: float
    low_closed: bool | None
    high_closed: bool | None


def join(draft: Draft, name: str, spans: list[Span], options: ImportOptions) -> None:
    """Give each span's bin its interval."""
    for span in spans:
        if span.low > span.high or (span.low == span.high and math.isinf(span.low)):
            raise ScorecardError(
                f"feature {name!r}: {span.label} does not run upward. Put its lower edge first or, if the "
                f"labels are categories, give {option('text', [name])}."
            )
        if span.low == span.high:
            span.low_closed, span.high_closed = span.low_closed is not False, span.high_closed is not False
        if options.closed and span.low_closed is None:
            span.low_closed = options.closed != "right"
        if options.closed and span.high_closed is None:
            span.high_closed = options.closed != "left"
    spans.sort(key=lambda span: (span.low, span.high))
    for lower, upper in pairwise(spans):
        pair = f"feature {name!r}: {lower.label} and {upper.label}"
        edge = number_text(lower.high)
        if lower.high == upper.low:
            _share_edge(lower, upper, f"{pair} do not say which of them holds {edge}")
        if lower.high > upper.low or (lower.high == upper.low and lower.high_closed and upper.low_closed):
            raise ScorecardError(f"{pair} overlap. Make one end where the next starts.")
        if lower.high < upper.low or not (lower.high_closed or upper.low_closed):
            between = f"at {edge}" if lower.high == upper.low else f"from {edge} to {number_text(upper.low)}"
            _close_gap(lower, upper, options, f"{pair} leave a gap {between}")
            draft.note(f"A number in a gap between two bins takes the {options.gaps} one.", name)
    for span in spans:
        closures = (span.low_closed is not False, span.high_closed is not False)
        span.bin["interval"] = str(Interval(span.low, span.high, *closures))


def _share_edge(lower: Span, upper: Span, problem: str) -> None:
    if lower.high_closed is None and upper.low_closed is None:
        raise ScorecardError(
            f"{problem}: their closure is not stated. Give {option('closed', 'left')} if a range includes its "
            f"lower edge, or {option('closed', 'right')} if it includes its upper one."
        )
    if lower.high_closed is None:
        lower.high_closed = not upper.low_closed
    if upper.low_closed is None:
        upper.low_closed = not lower.high_closed


def _close_gap(lower: Span, upper: Span, options: ImportOptions, problem: str) -> None:
    if options.gaps == "lower":
        lower.high, lower.high_closed = upper.low, upper.low_closed is False
    elif options.gaps == "upper":
        upper.low, upper.low_closed = lower.high, lower.high_closed is False
    else:
        raise ScorecardError(
            f"{problem}. Give {option('gaps', 'lower')} to score a number in a gap as the bin below it, or "
            f"{option('gaps', 'upper')} as the bin above it."
        )


def listed_feature(draft: Draft, name: str, bins: list[Data], kind: FeatureType | None = None) -> Data:
    """`bins` hold the source's own values. Those that the card spells otherwise go into `draft.spellings`."""
    kind = kind or type_of([value for bin in bins for value in bin.get("values", ())])
    spellings = draft.spellings.setdefault(name, {})
    homes: dict[Value, Data] = {}
    for bin in bins:
        listed = []
        for raw in bin.get("values", ()):
            value = _spelt(raw, kind)
            if value == "":
                draft.note("Blank text is a category in the source. A card takes it for a missing value.", name)
                if not any(other.get("missing") for other in bins):
                    bin["missing"], spellings[None] = True, raw
                continue
            if isinstance(raw, str) and kind == "text" and value != raw:
                draft.note("Categories lose their outer spaces, as a card's inputs do.", name)
            if value not in homes:
                homes[value], spellings[value] = bin, raw
                listed.append(value)
            elif homes[value]["points"] != bin["points"]:
                raise ScorecardError(
                    f"feature {name!r} has {value!r} in two bins (outer spaces aside). Keep it in one."
                )
        bin["values"] = listed
    return {"name": name, "type": kind, "bins": [bin for bin in bins if bin["values"] or bin.get("missing")]}


def type_of(values: list[Any]) -> FeatureType:
    words = {str(value) for value in values}
    if words and {word.lower() for word in words} <= {"true", "false"} and len(words) <= 2:
        return "boolean"
    return "number" if values and all(isinstance(value, Real) for value in values) else "text"


def _spelt(raw: Any, kind: FeatureType) -> Value:
    if kind == "boolean":
        return bool(raw) if isinstance(raw, bool | np.bool_) else str(raw).lower() == "true"
    return float(raw) if kind == "number" else str(raw).strip(" ")
