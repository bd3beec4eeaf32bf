"""From the entries of one feature to its bins."""

import math
import re
from dataclasses import dataclass, field
from itertools import pairwise

from scorecardc.card import number_text
from scorecardc.card.numbers import PLAIN_DECIMAL, decimals_needed
from scorecardc.data.column_names import loosely
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import OpenQuestions, Question
from scorecardc.importers.source_bins import Span, join, listed_feature
from scorecardc.importers.tables.bin_labels import (
    JOINER,
    SAS_UNSEEN,
    bare_labels,
    listed_categories,
    numeric_parts,
    stand_in,
    text_of,
)
from scorecardc.importers.tables.categories import is_text, typed_categories
from scorecardc.importers.tables.cell_numbers import number_or_question, numbers_or_nan
from scorecardc.importers.tables.entries import BinEntry
from scorecardc.importers.tables.ranges import Range, number_in, range_between, units_in
from scorecardc.importers.tables.tools import (
    OPTBINNING,
    PLAIN,
    SCORECARDPY,
    TOAD,
    Tool,
    honoured_by_scorecardpy,
    is_special,
    special_codes,
    starts_at_infinity,
    toad_nulls,
)
from scorecardc.importers.tables.vocabulary import CATCH_ALLS, may_mean_missing, means_missing, word
from scorecardc.importers.tables.woe_line import off_the_line, woe_line
from scorecardc.wording import listing

Parts = list[Range | str]


@dataclass
class FeatureReader:
    """Goes on past a doubt under its likeliest answer, so that `questions` ends up with them all."""

    draft: Draft
    name: str
    tool: Tool
    options: ImportOptions
    exact_edges: list[float]
    given: list[BinEntry]
    is_joined: bool  # whether scorecardpy printed the labels, of a table that follows none of its rules
    questions: list[Question] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.is_typed = self.tool.typed_by_hand and not self.is_joined
        entries = bare_labels(self.given) if self.is_typed else self.given
        self.are_dummies = any(entry.label.lower().startswith(f"{self.name.lower()}:") for entry in self.given)
        self.otherwise = [entry for entry in entries if self._is_catch_all(text_of(entry).strip())]
        self.listed = [entry for entry in entries if entry not in self.otherwise and not math.isnan(entry.points)]
        name = stand_in(entries)
        self.rows = [(entry, numeric_parts(entry, name, self.options)) for entry in self.listed]
        self.holds_numbers = self._holds_numbers()

    def ranges(self) -> list[tuple[BinEntry, Range]]:
        rows = self.rows if self.holds_numbers else []
        return [(entry, part) for entry, parts in rows for part in parts if isinstance(part, Range)]

    def feature(self, spelling: NumberSpelling) -> Data:
        feature = self._numbers(spelling) if self.holds_numbers else self._categories()
        self._require_bins(feature)
        if self.tool is PLAIN:
            feature |= self._neutral_points()
        if self.otherwise:
            self.draft.catch_alls.add(self.name)
        feature = self.tool.rules(self.draft, feature, self.otherwise[0].points if self.otherwise else None)
        if any(math.isnan(entry.points) for entry in self.given):
            self.draft.note("A missing value has NaN points, so it and an unseen value get no score.", self.name)
            feature |= {"if_missing": "reject"} | ({} if self.otherwise else {"unseen": "reject"})
        return feature

    def _ask(self, entry: BinEntry, problem: str, remedy: str, *answers: str) -> None:
        self.questions.append(entry.question(problem, remedy, *answers))

    def _is_catch_all(self, label: str) -> bool:
        if label.lower() in map(str.lower, self.options.catch_all):
            return True
        if self.tool is PLAIN:
            return word(label) in CATCH_ALLS and label not in self.options.category and not listed_categories(label)
        return self.tool is TOAD and label.lower() == "else"

    def _require_bins(self, feature: Data) -> None:
        last = self.given[-1]
        has_values = any(bin.get("values") or "interval" in bin for bin in feature["bins"])
        if (self.tool is PLAIN and len(self.given) == 1) or not (has_values or self.questions):
            self.questions[:] = []
            remedy = (
                "If this row holds the base points, call it 'base points' and empty its label. If it is a bin, "
                "add the feature's others, or a row 'else'. If it is neither, delete it."
            )
            self._ask(last, f"feature {self.name!r} has only one bin, or none with a range or a category", remedy)
        if len(self.otherwise) > 1:
            self._ask(self.otherwise[1], f"feature {self.name!r} has a second catch-all", "Keep one.")
        if sum(bool(bin.get("missing")) for bin in feature["bins"]) > 1:
            remedy = "Keep one, and label each other with the code, or the 'quoted' text, that the data holds."
            self._ask(last, f"feature {self.name!r} has more than one bin for a missing value", remedy)

    def _neutral_points(self) -> Data:
        if odd := off_the_line(self.given):
            self.draft.note(
                f"The points of {odd.place}, {number_text(odd.points)}, disagree with its WOE and the other rows. "
                "They are kept as printed: check them. No points are derived for a value in no bin.",
                self.name,
            )
            return {} if self.otherwise else {"if_missing": "reject", "unseen": "reject"}
        if line := woe_line(self.given):
            decimals = min(6, max(decimals_needed(entry.points) for entry in (*self.listed, *self.otherwise)))
            return {"neutral_points": round(line.intercept, decimals)}
        return {}

    def _holds_numbers(self) -> bool:
        if is_text(self.name, self.options):
            return False
        if not self.tool.typed_by_hand:
            return any(map(starts_at_infinity, self.listed))
        parts = [part for _, parts in self.rows for part in parts]
        if any(isinstance(part, Range) for part in parts):
            return self.is_typed or any(entry.label.startswith(("[", "(")) for entry in self.listed)
        texts = [part for part in parts if isinstance(part, str)]
        texts = [text for text in texts if not self._means_no_number(text) and not is_special(text, self.tool)]
        # A code such as 01 is text.
        return bool(texts) and all(number_in(text) and not re.match(r"\s*0\d", text) for text in texts)

    def _means_no_number(self, text: str) -> bool:
        return may_mean_missing(text) or (not number_in(text) and self.options.reading.is_na(text))

    def _categories(self) -> Data:
        bins = []
        homes: dict[str, BinEntry] = {}
        for entry in self.listed:
            bin = _bin(entry)
            bins.append(bin)
            if self.tool is OPTBINNING and is_special(entry.label, self.tool):
                bin["values"] = self._special_codes(entry)
                continue
            members = self._members(entry)
            bin["values"] = [member for member in members if not self._is_missing_category(entry, member)]
            bin["missing"] = len(bin["values"]) < len(members)
            self.draft.labels.setdefault(self.name, set()).update(member.strip(" ") for member in members)
            for value in list(bin["values"]):
                if homes.setdefault(value.strip(" "), entry).points != entry.points:
                    bin["values"].remove(value)
                    if not any(entry.row in question.rows for question in self.questions):
                        self._ask(entry, f"feature {self.name!r} has {value!r} in two bins", "Keep it in one.")
        if self.tool is TOAD:
            toad_nulls(self.draft, self.name, bins)
        self._doubt_printed_ranges()
        return listed_feature(self.draft, self.name, bins)

    def _members(self, entry: BinEntry) -> list[str]:
        if categories := (SCORECARDPY if self.is_joined else self.tool).categories:
            members, questions = categories(entry, self.options)
        else:
            members, questions = typed_categories(entry, self.options, self.are_dummies)
        self.questions += questions
        edges = {cell.strip() for cell in entry.bounds or () if not may_mean_missing(cell)}
        if len(edges) > 1 and not (entry.label.strip() and is_text(self.name, self.options)):
            self._ask(entry, f"{entry.bounds} is neither a range of numbers nor one category", "Correct it.")
        if self.tool is TOAD and len(members) > 1 and not self.options.split_on:
            self.draft.note(
                f"Labels are split at commas. Name a category that holds one with {option('category')}.", self.name
            )
        if self.tool is PLAIN and SAS_UNSEEN in members:
            self.otherwise.append(entry)
            members.remove(SAS_UNSEEN)
        return members

    def _is_missing_category(self, entry: BinEntry, member: str) -> bool:
        if member.strip().lower() in map(str.lower, self.options.reading.na):
            return True
        if not self.is_typed:
            return member.strip().lower() in (SCORECARDPY if self.is_joined else self.tool).missing_words
        is_stated = member in self.options.category or listed_categories(entry.label)
        return means_missing(member) and not is_stated

    def _doubt_printed_ranges(self) -> None:
        """A tool's layout is no proof that nobody has typed a feature into it."""
        labels = [entry.label for entry in self.listed if not may_mean_missing(entry.label)]
        is_stated = self.is_typed or self.options.tool or is_text(self.name, self.options)
        are_rules = all(re.search(r"[<>≤≥]|\d ?(?:-|~|\+|to) ?", label) and JOINER not in label for label in labels)
        if labels and are_rules and not is_stated:
            remedy = (
                f"Write ranges like [18, 25), and give {option('tool', 'none')}. Only if the data holds this very "
                f"text, give {option('text', [self.name])}."
            )
            self._ask(self.listed[0], f"the labels of {self.name!r} may be ranges or categories", remedy)

    def _special_codes(self, entry: BinEntry) -> list[str]:
        codes = special_codes(self.draft, entry, self.options)
        if codes is None:
            remedy = (
                f"Give {option('special', [-999, -1])} for every feature, {option('special', ['NAME=-999'])} for "
                f"one feature or label, or {option('special', ['none'])}."
            )
            self._ask(entry, f"the bin {entry.label!r} of {self.name!r} does not say which codes it takes", remedy)
        return codes or []

    def _numbers(self, spelling: NumberSpelling) -> Data:
        numbers = self._read_edges(spelling)
        self._require_one_unit()
        ignored = self.tool is SCORECARDPY and not honoured_by_scorecardpy(
            self.draft, self.name, self.rows, self.options
        )
        bins: list[Data] = []
        spans: list[Span] = []
        is_whole = not any(map(math.isnan, numbers.values()))
        for entry, parts in self.rows if is_whole else ():
            bin = _bin(entry)
            bins.append(bin)
            for part in parts:
                if isinstance(part, Range):
                    if any(span.bin is bin for span in spans[-1:]):
                        bin = _bin(entry)
                        bins.append(bin)
                    spans.append(self._span(entry, part, bin, numbers))
                elif (code := number_in(part)) and numbers[code] in self.options.reading.na_codes:
                    bin["missing"] = True
                elif code:
                    bin["values"] += [] if ignored else [numbers[code]]
                elif part == SAS_UNSEEN:
                    self.otherwise.append(entry)
                elif self._means_no_number(part):
                    bin["missing"] = True
                elif is_special(part, self.tool):
                    codes = self._special_codes(entry)
                    bin["values"] += [float(code) for code in codes if re.fullmatch(PLAIN_DECIMAL, code)]
                else:
                    is_whole = False
                    self._ask_about_word(entry, part)
        if is_whole:
            self._doubt_codes(bins, spans)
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
        between = range_between(*entry.bounds) if entry.bounds else None
        if between and isinstance(label := parts[0], Range) and label != between:
            pairs = [pair for pair in zip(label[:2], between[:2], strict=True) if all(pair)]
            if any(abs(own - other) > 0 for own, other in (numbers_or_nan(pair, spelling) for pair in pairs)):  # type: ignore[arg-type]
                remedy = (
                    f"Give {option('bin_column')} to go by the labels, or {option('ignore_column')} to leave them out."
                )
                self._ask(entry, f"{entry.label!r} has other edges than its min and max", remedy)

    def _require_one_unit(self) -> None:
        units = sorted({unit for entry in self.listed for unit in units_in(entry.label)})
        if len(units) > 1:
            remedy = "Write every edge in the unit that the data holds."
            self._ask(self.listed[0], f"the labels of {self.name!r} mix the units {listing(units)}", remedy)
        elif units:
            self.draft.note(f"The labels are in {units[0]}, so the data must hold plain numbers of those.", self.name)

    def _doubt_codes(self, bins: list[Data], spans: list[Span]) -> None:
        codes = [value for bin in bins for value in bin["values"]]
        if not self.listed or not self.is_typed or loosely(self.name) in map(loosely, self.options.codes):
            return
        lone = sorted(code for code in codes if code >= 0)
        lowest = min((span.low for span in spans), default=-math.inf)
        remedy = f"Write ranges like [18, 25). Only if each takes just that value, give {option('codes', [self.name])}."
        are_spaced = len(lone) > 2 and any(upper - lower != 1 for lower, upper in pairwise(lone))
        if not spans and are_spaced and all(len(bin["values"]) <= 1 for bin in bins):
            self._ask(self.listed[0], f"the numbers of {self.name!r} may be single values, or edges", remedy)
        for code in codes:
            if code < -1 and lowest + code in (0, 1):
                problem = f"{number_text(code)} of {self.name!r} may be a code, or mean up to {number_text(-code)}"
                self._ask(self.listed[0], problem, remedy)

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


def _bin(entry: BinEntry) -> Data:
    return {"points": entry.points, "values": []} | ({"reason": entry.reason} if entry.reason else {})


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
