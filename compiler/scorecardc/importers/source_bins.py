"""From bins as a source gives them to a card's: categories as a card spells them, and intervals that join."""

import math
from dataclasses import dataclass
from itertools import pairwise
from numbers import Real
from typing import Any

import numpy as np

from scorecardc.card import FeatureType, Interval, Value, number_text
from scorecardc.card.numbers import decimals_needed
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import OpenQuestions, Question


@dataclass
class Span:
    """The range of a bin. A closure of None is one that the source does not state."""

    bin: Data
    label: str
    low: float
    high: float
    low_closed: bool | None
    high_closed: bool | None
    row: int = 0  # of a table, from 1


def join(draft: Draft, name: str, spans: list[Span], options: ImportOptions) -> None:
    """Give each span's bin its interval."""
    questions = []
    for span in spans:
        if span.low > span.high or (span.low == span.high and math.isinf(span.low)):
            problem = f"feature {name!r}: {span.label} does not run upward"
            questions.append(Question(problem, "Put its lower edge first.", rows=(span.row,)))
        if span.low == span.high:
            span.low_closed, span.high_closed = span.low_closed is not False, span.high_closed is not False
    spans.sort(key=lambda span: (span.low, span.high))
    if options.closed:
        _close(spans, options.closed)
    for lower, upper in [] if questions else pairwise(spans):
        pair, rows = f"feature {name!r}: {lower.label} and {upper.label}", (lower.row, upper.row)
        edge = number_text(lower.high)
        if lower.high == upper.low and not _share_edge(lower, upper):
            answers = (option("closed", "left"), option("closed", "right"))
            problem = f"{pair} do not say which of them holds {edge}: their closure is not stated"
            remedy = f"Give {answers[0]} if a range includes its lower edge, or {answers[1]} if its upper one."
            questions.append(Question(problem, remedy, answers, rows))
        elif lower.high > upper.low or (lower.high == upper.low and lower.high_closed and upper.low_closed):
            questions.append(Question(f"{pair} overlap", "Make one end where the next starts.", rows=rows))
        elif lower.high < upper.low or not (lower.high_closed or upper.low_closed):
            if options.gaps:
                _close_gap(lower, upper, options.gaps)
                draft.note(f"A number in a gap between two bins takes the {options.gaps} one.", name)
            else:
                questions.append(_gap_question(lower, upper, pair))
    if questions:
        raise OpenQuestions(questions)
    for span in spans:
        closures = (span.low_closed is not False, span.high_closed is not False)
        span.bin["interval"] = str(Interval(span.low, span.high, *closures))


def _close(spans: list[Span], side: str) -> None:
    """Beside a gap, as in 18-24 and 25-34, an edge is its own range's whatever other ranges do."""
    gaps = [lower.high < upper.low for lower, upper in pairwise(spans)]
    outer = bool(gaps) and all(gaps)
    for span, gap_below, gap_above in zip(spans, [outer, *gaps], [*gaps, outer], strict=False):
        if span.low_closed is None and not gap_below:
            span.low_closed = side != "right"
        if span.high_closed is None and not gap_above:
            span.high_closed = side != "left"


def _share_edge(lower: Span, upper: Span) -> bool:
    """Give the edge to one of the two, if either says whose it is."""
    if lower.high_closed is None and upper.low_closed is None:
        return False
    if lower.high_closed is None:
        lower.high_closed = not upper.low_closed
    if upper.low_closed is None:
        upper.low_closed = not lower.high_closed
    return True


def _close_gap(lower: Span, upper: Span, taker: str) -> None:
    if taker == "lower":
        lower.high, lower.high_closed = upper.low, upper.low_closed is False
    else:
        upper.low, upper.low_closed = lower.high, lower.high_closed is False


def _gap_question(lower: Span, upper: Span, pair: str) -> Question:
    start, end = number_text(lower.high), number_text(upper.low)
    problem = f"{pair} leave a gap " + (f"at {start}" if start == end else f"from {start} to {end}")
    answers, rows = (option("gaps", "lower"), option("gaps", "upper")), (lower.row, upper.row)
    choice = f"{answers[0]} to score a number in a gap as the bin below it, or {answers[1]} as the bin above it."
    last_digit = 10.0 ** -min(15, max(decimals_needed(lower.high), decimals_needed(upper.low)))
    if upper.low - lower.high > 1.5 * last_digit:
        return Question(problem, f"A bin may be lost: add it. Only if none is, give {choice}", rows=rows)
    return Question(problem, f"Give {choice}", answers, rows)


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
