"""From the labels of a feature that holds numbers to its intervals and codes."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from scorecardc.card import number_text
from scorecardc.card.numbers import PLAIN_DECIMAL, decimals_needed
from scorecardc.data.column_names import loosely
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import OpenQuestions, Question
from scorecardc.importers.source_bins import Span, join
from scorecardc.importers.tables.bin_labels import SAS_UNSEEN, means_no_number
from scorecardc.importers.tables.cell_numbers import number_or_question, numbers_or_nan
from scorecardc.importers.tables.entries import BinEntry
from scorecardc.importers.tables.ranges import Range, number_in, range_between, units_in
from scorecardc.importers.tables.tools import (
    SCORECARDPY,
    Tool,
    honoured_by_scorecardpy,
    is_special,
    special_codes,
)
from scorecardc.importers.tables.vocabulary import ZERO_LIKE, word
from scorecardc.wording import listing

Parts = list[Range | str]


@dataclass
class NumberReader:
    """Adds to the `questions` and the catch-alls, `otherwise`, of the feature's reader."""

    draft: Draft
    name: str
    tool: Tool
    options: ImportOptions
    exact_edges: list[float]
    rows: list[tuple[BinEntry, Parts]]
    questions: list[Question]
    otherwise: list[BinEntry]

    def _ask(self, entry: BinEntry, problem: str, remedy: str, *answers: str) -> None:
        self.questions.append(entry.question(problem, remedy, *answers))

    def feature(self, spelling: NumberSpelling, table_has_ranges: bool) -> Data:
        numbers = self._read_edges(spelling)
        self._require_one_unit()
        ignored = self.tool is SCORECARDPY and not honoured_by_scorecardpy(
            self.draft, self.name, self.rows, self.options
        )
        bins: list[Data] = []
        spans: list[Span] = []
        is_whole = not any(map(math.isnan, numbers.values()))
        for entry, parts in self.rows if is_whole else ():
            bin = entry.bin()
            bins.append(bin)
            for part in parts:
                if isinstance(part, Range):
                    if any(span.bin is bin for span in spans[-1:]):
                        bin = entry.bin()
                        bins.append(bin)
                    spans.append(self._span(entry, part, bin, numbers))
                elif (code := number_in(part)) and numbers[code] in self.options.reading.na_codes:
                    bin["missing"] = True
                elif code:
                    bin["values"] += [] if ignored else [numbers[code]]
                elif part == SAS_UNSEEN:
                    self.otherwise.append(entry)
                elif means_no_number(part, self.options):
                    bin["missing"] = True
                elif is_special(part, self.tool):
                    codes, questions = special_codes(self.draft, entry, self.options)
                    self.questions += questions
                    bin["values"] += [float(code) for code in codes if re.fullmatch(PLAIN_DECIMAL, code)]
                else:
                    is_whole = False
                    self._ask_about_word(entry, part)
        if is_whole:
            self._doubt_codes(bins, spans, table_has_ranges)
            self._doubt_none(bins, spans)
            self._join(spans + _counted_on(bins, spans))
        used = [bin for bin in bins if bin["values"] or "interval" in bin or "missing" in bin]
        return {"name": self.name, "type": "number", "bins": used}

    def _join(self, spans: list[Span]) -> None:
        _cut_thresholds(spans)
        try:
            join(self.draft, self.name, spans, self.options)
        except OpenQuestions as open_:
            self.questions += open_.questions

    def _ask_about_word(self, entry: BinEntry, text: str) -> None:
        remedy = "Write a range like [18, 25), or the code that the data holds."
        if not re.search(r"\d", text):
            remedy += (
                f" Give {option('na', [text[:80]])} if it means a missing value, or {option('catch_all', text[:80])}"
            )
            remedy += " if all others."
        remedy += f" Only if the data holds these very labels as text, give {option('text', [self.name])}."
        self._ask(entry, f"{text[:80]!r} is not a range or a number, as other bins of {self.name!r} are", remedy)

    def _read_edges(self, spelling: NumberSpelling) -> dict[str, float]:
        printed = {text: entry for entry, parts in self.rows for text in _numbers_in(parts)}
        self.draft.labels[self.name] = set(printed)
        numbers = dict(zip(printed, numbers_or_nan(list(printed), spelling), strict=True))
        for entry, parts in self.rows:
            code = next((part for part in parts if isinstance(part, str) and "," in part and number_in(part)), None)
            if code and not (entry.bounds or self.options.reading.decimal):
                answers = (option("split_on", ","), option("decimal", "comma"), option("decimal", "point"))
                remedy = f"Give {answers[0]} for codes, or else {answers[1]} or {answers[2]}."
                self._ask(entry, f"{code!r} may be one number or several codes", remedy, *answers)
                printed.pop(number_in(code) or "", None)
            self._require_agreeing_bounds(entry, parts, spelling)
        for text, entry in printed.items():
            if math.isnan(numbers[text]):
                numbers[text], questions = number_or_question(text, spelling, entry.place, entry.row)
                self.questions += questions
        return numbers

    def _require_agreeing_bounds(self, entry: BinEntry, parts: Parts, spelling: NumberSpelling) -> None:
        between, label = range_between(*entry.bounds) if entry.bounds else None, parts[0]
        if not between or not isinstance(label, Range) or label == between:
            return
        pairs = [[own, other] for own, other in ((label.low, between.low), (label.high, between.high)) if own and other]
        if any(abs(own - other) > 0 for own, other in (numbers_or_nan(pair, spelling) for pair in pairs)):
            remedy = (
                f"Name the labels' column with {option('bin_column')} to go by them, or with "
                f"{option('ignore_column')} to go by the min and max."
            )
            self._ask(entry, f"{entry.label!r} has other edges than its min and max", remedy)

    def _require_one_unit(self) -> None:
        units = sorted({unit for entry, _ in self.rows for unit in units_in(entry.label)})
        if len(units) > 1:
            remedy = "Write every edge in the unit that the data holds."
            self._ask(self.rows[0][0], f"the labels of {self.name!r} mix the units {listing(units)}", remedy)
        elif units:
            self.draft.note(f"The labels are in {units[0]}, so the data must hold plain numbers of those.", self.name)

    def _doubt_codes(self, bins: list[Data], spans: list[Span], table_has_ranges: bool) -> None:
        codes = [value for bin in bins for value in bin["values"]]
        if not self.rows or not self.tool.typed_by_hand or loosely(self.name) in map(loosely, self.options.codes):
            return
        lone = sorted(code for code in codes if code >= 0)
        lowest = min((span.low for span in spans), default=-math.inf)
        remedy = f"Write ranges like [18, 25). Only if each takes just that value, give {option('codes', [self.name])}."
        are_spaced = len(lone) > 2 and any(upper - lower != 1 for lower, upper in pairwise(lone))
        # A table that has no range at all may give its ranges by one edge, or only by their numbers.
        are_doubtful = are_spaced or any(code % 1 for code in codes) or not (table_has_ranges or set(codes) <= {0, 1})
        if not spans and are_doubtful and all(len(bin["values"]) <= 1 for bin in bins):
            self._ask(
                self.rows[0][0],
                f"the numbers of {self.name!r} may be single values, or edges, or may only count its bins",
                remedy,
            )
        for code in codes:
            if code < -1 and lowest + code in (0, 1):
                problem = f"{number_text(code)} of {self.name!r} may be a code, or mean up to {number_text(-code)}"
                self._ask(self.rows[0][0], problem, remedy)

    def _doubt_none(self, bins: list[Data], spans: list[Span]) -> None:
        """In None, 1, 2+, it is a count."""
        takes_zero = any(span.low < 0 or (span.low == 0 and span.low_closed is not False) for span in spans)
        if takes_zero or any(0 in bin["values"] for bin in bins):
            return
        for entry, _ in self.rows:
            if word(entry.label) in ZERO_LIKE and not self.options.reading.is_na(entry.label):
                remedy = f"Write 0 if it is that. Only if it is a missing value, give {option('na', [entry.label])}."
                self._ask(entry, f"{entry.label!r} of {self.name!r} may mean 0, which no bin takes", remedy)

    def _span(self, entry: BinEntry, part: Range, bin: Data, numbers: dict[str, float]) -> Span:
        low = self._exact(entry, numbers[part.low]) if part.low else -math.inf
        high = self._exact(entry, numbers[part.high]) if part.high else math.inf
        label = entry.label.strip() or f"{number_text(low)} to {number_text(high)}"
        place = f" ({entry.place})" if entry.row else ""
        return Span(bin, f"{label!r}{place}", low, high, part.low_closed, part.high_closed, entry.row)

    def _exact(self, entry: BinEntry, printed: float) -> float:
        """The split point that a label's edge was rounded from."""
        splits = self.exact_edges
        if not splits or printed in splits or not math.isfinite(printed):
            return printed
        near = [split for split in splits if abs(split - printed) <= 0.5 / 10 ** min(decimals_needed(printed), 30)]
        if len(near) == 1:
            self.draft.note("Labels are rounded, so the edges are taken from the split points.", self.name)
            return near[0]
        if near or min(splits) < printed < max(splits):
            self._ask(entry, f"the edge {number_text(printed)} is not one of the split_points", "Make them agree.")
        return printed


def _numbers_in(parts: Parts) -> list[str]:
    texts = (
        text for part in parts for text in ((part.low, part.high) if isinstance(part, Range) else (number_in(part),))
    )
    return [text for text in texts if text]


def _cut_thresholds(spans: list[Span]) -> None:
    """In `<= 30`, `<= 50`, `> 50`, each bin starts where the last ends. Without the `> 50`, their points may add up."""
    below = sorted((span for span in spans if span.low == -math.inf), key=lambda span: span.high)
    above = sorted((span for span in spans if span.high == math.inf), key=lambda span: span.low)
    if len(below) + len(above) != len(spans) or not below or not above or below[-1].high != above[0].low:
        return
    for lower, upper in pairwise(below):
        if lower.high < upper.high and lower.high_closed is not None:
            upper.low, upper.low_closed = lower.high, not lower.high_closed
    for lower, upper in pairwise(above):
        if lower.low < upper.low and upper.low_closed is not None:
            lower.high, lower.high_closed = upper.low, not upper.low_closed


def _counted_on(bins: list[Data], spans: list[Span]) -> list[Span]:
    """Lone numbers that count on from ranges of whole numbers, as in 0, 1, 2-3, 4+, are ranges too."""
    if all(None not in (span.low_closed, span.high_closed) for span in spans):
        return []
    lone = {
        bin["values"][0]: bin
        for bin in bins
        if len(bin["values"]) == 1 and bin["values"][0] >= 0 and not any(span.bin is bin for span in spans)
    }
    added = []
    for span in spans:
        for edge, step in ((span.low, -1), (span.high, 1)):
            while (edge := edge + step) in lone and not any(other.low <= edge <= other.high for other in spans):
                bin = lone.pop(edge)
                bin["values"] = []
                added.append(Span(bin, repr(number_text(edge)), edge, edge, True, True))
    return added
