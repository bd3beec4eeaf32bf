"""From the entries of one feature to its bins."""

import math
import re
from dataclasses import dataclass, field

from scorecardc.card import number_text
from scorecardc.card.numbers import decimals_needed
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import Question
from scorecardc.importers.source_bins import listed_feature
from scorecardc.importers.tables.bin_labels import (
    JOINER,
    SAS_UNSEEN,
    bare_labels,
    listed_categories,
    means_no_number,
    numeric_parts,
    stand_in,
    text_of,
)
from scorecardc.importers.tables.categories import is_text, typed_categories
from scorecardc.importers.tables.entries import BinEntry
from scorecardc.importers.tables.number_reader import NumberReader
from scorecardc.importers.tables.ranges import Range, number_in
from scorecardc.importers.tables.tools import (
    OPTBINNING,
    PLAIN,
    SCORECARDPY,
    TOAD,
    Tool,
    is_special,
    special_codes,
    starts_at_infinity,
    toad_nulls,
)
from scorecardc.importers.tables.vocabulary import CATCH_ALLS, SETTINGS, may_mean_missing, means_missing, word
from scorecardc.importers.tables.woe_line import off_the_line, woe_line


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

    def feature(self, spelling: NumberSpelling, table_has_ranges: bool) -> Data:
        if self.holds_numbers:
            shared = (self.draft, self.name, self.tool, self.options, self.exact_edges)
            feature = NumberReader(*shared, self.rows, self.questions, self.otherwise).feature(
                spelling, table_has_ranges
            )
        else:
            feature = self._categories()
        self._require_bins(feature)
        if self.tool is PLAIN:
            feature |= self._neutral_points()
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
                "add the feature's others, or a row 'else'. "
                f"If it is neither, give {option('ignore_row', [last.row])}."
            )
            self._ask(last, f"feature {self.name!r} has only one bin, or none with a range or a category", remedy)
        if self.tool is PLAIN and (word(self.name) in SETTINGS or not word(self.name)):
            remedy = f"Name the feature as its column is named, or leave each row out with {option('ignore_row')}."
            self._ask(last, f"{self.name!r} may not be a feature", remedy)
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
        texts = [text for text in texts if not means_no_number(text, self.options) and not is_special(text, self.tool)]
        # A code such as 01 is text.
        return bool(texts) and all(number_in(text) and not re.match(r"\s*0\d", text) for text in texts)

    def _categories(self) -> Data:
        bins = []
        homes: dict[str, BinEntry] = {}
        for entry in self.listed:
            bin = entry.bin()
            bins.append(bin)
            if self.tool is OPTBINNING and is_special(entry.label, self.tool):
                bin["values"], questions = special_codes(self.draft, entry, self.options)
                self.questions += questions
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
        is_open = self.tool is PLAIN and self.is_typed and not listed_categories(entry.label)
        if rest := [one for one in members if is_open and (one == SAS_UNSEEN or self._is_catch_all(one))]:
            self.otherwise.append(entry)
        return [member for member in members if member not in rest]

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
