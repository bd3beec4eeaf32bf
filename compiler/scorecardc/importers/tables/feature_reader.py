"""From the entries of one feature to its bins."""

import math
import re
from dataclasses import dataclass

from scorecardc.card import number_text
from scorecardc.card.numbers import PLAIN_DECIMAL, decimals_needed
from scorecardc.data.column_names import loosely
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_bins import Span, join, listed_feature
from scorecardc.importers.tables.bin_labels import Range, means_no_number, number_in, numeric_parts
from scorecardc.importers.tables.entries import BinEntry, read_numbers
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
    woe_line,
)


@dataclass
class FeatureReader:
    draft: Draft
    name: str
    tool: Tool
    options: ImportOptions
    spelling: NumberSpelling
    exact_edges: list[float]

    def feature(self, entries: list[BinEntry]) -> Data:
        catch_alls = {*self.tool.catch_all_words, self.options.catch_all and self.options.catch_all.lower()}
        otherwise = [entry for entry in entries if entry.label.strip().lower() in catch_alls]
        listed = [entry for entry in entries if entry not in otherwise[:1]]
        feature = self._numbers(listed) if self._holds_numbers(listed) else self._categories(listed)
        if len(otherwise) > 1 or not any(bin.get("values") or "interval" in bin for bin in feature["bins"]):
            raise ScorecardError(
                f"{entries[-1].place}: feature {self.name!r} needs a bin with a range or a category, and one "
                "catch-all at most. Correct it or, if this row holds the base points, call it 'base points'."
            )
        if self.tool is PLAIN and (line := woe_line(entries)):
            decimals = min(6, max(decimals_needed(entry.points) for entry in entries))
            feature["neutral_points"] = round(line.intercept, decimals)
        return self.tool.rules(self.draft, feature, otherwise[0].points if otherwise else None)

    def _holds_numbers(self, entries: list[BinEntry]) -> bool:
        if loosely(self.name) in map(loosely, self.options.reading.text):
            return False
        if not self.tool.typed_by_hand:
            return any(map(starts_at_infinity, entries))
        parts = [part for entry in entries for part in numeric_parts(entry, self.options)]
        words = [part for part in parts if isinstance(part, str) and not self._is_keyword(part)]
        if any(isinstance(part, Range) for part in parts):
            return True
        # A code such as 01 is text.
        return bool(words) and all(number_in(word) and not re.match(r"\s*0\d", word) for word in words)

    def _is_keyword(self, text: str) -> bool:
        return means_no_number(text, self.options) or is_special(text, self.tool)

    def _categories(self, entries: list[BinEntry]) -> Data:
        bins = []
        for entry in entries:
            bin = _bin(entry)
            if self.tool is OPTBINNING and is_special(entry.label, self.tool):
                bin["values"] = special_codes(self.draft, entry, self.options)
            else:
                words = {*self.tool.missing_words, *(token.lower() for token in self.options.reading.na)}
                members = self.tool.categories(entry, self.options)
                bin["values"] = [member for member in members if member.strip().lower() not in words]
                bin["missing"] = len(bin["values"]) < len(members)
                self._remark_on(bin["values"])
                self.draft.labels.setdefault(self.name, set()).update(member.strip(" ") for member in members)
            bins.append(bin)
        if self.tool is TOAD:
            toad_nulls(self.draft, self.name, bins)
        return listed_feature(self.draft, self.name, bins)

    def _remark_on(self, categories: list[str]) -> None:
        if self.tool is TOAD and len(categories) > 1 and not self.options.split_on:
            self.draft.note(
                f"Labels are split at commas. Name a category that holds one with {option('category')}.", self.name
            )
        for text in categories if self.tool.typed_by_hand else ():
            if re.search(r"\d ?(?:-|to|~) ?\d|[<>]=? ?\d", text):
                self.draft.note(
                    "Labels with words in them are read as categories, not as ranges of numbers.", self.name
                )
            if text.lower() in ("other", "others"):
                self.draft.note(
                    f"{text!r} is read as a category. If it takes all others, give {option('catch_all', text)}.",
                    self.name,
                )
            elif text.lower() in ("na", "n/a", "none", "unknown", "blank"):
                self.draft.note(
                    f"{text!r} is read as a category. If it means a missing value, give {option('na', [text])}.",
                    self.name,
                )

    def _numbers(self, entries: list[BinEntry]) -> Data:
        rows = [(entry, numeric_parts(entry, self.options)) for entry in entries]
        for entry, parts in rows:
            self._require_plain_codes(entry, parts)
        printed = [
            (text, entry.place)
            for entry, parts in rows
            for part in parts
            for text in ((part.low, part.high) if isinstance(part, Range) else (number_in(part),))
            if text
        ]
        texts = [text for text, _ in printed]
        self.draft.labels[self.name] = set(texts)
        read = read_numbers(texts, [place for _, place in printed], self.spelling)
        numbers = dict(zip(texts, read, strict=True))
        ignored = self.tool is SCORECARDPY and not honoured_by_scorecardpy(self.draft, self.name, rows, self.options)
        bins: list[Data] = []
        spans: list[Span] = []
        for entry, parts in rows:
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
                elif means_no_number(part, self.options):
                    bin["missing"] = True
                elif is_special(part, self.tool):
                    codes = special_codes(self.draft, entry, self.options)
                    bin["values"] += [float(code) for code in codes if re.fullmatch(PLAIN_DECIMAL, code)]
                else:
                    raise ScorecardError(
                        f"{entry.place}: {part[:80]!r} is not a range or a number, as other bins of "
                        f"{self.name!r} are. Write it like '[18, 25)'; or give {option('na')} if it means a "
                        f"missing value, or {option('text', [self.name])} if the feature's labels are categories."
                    )
        spans += _counted_on(bins, spans)
        join(self.draft, self.name, spans, self.options)
        used = [bin for bin in bins if bin["values"] or "interval" in bin or "missing" in bin]
        return {"name": self.name, "type": "number", "bins": used}

    def _require_plain_codes(self, entry: BinEntry, parts: list[Range | str]) -> None:
        doubtful = [part for part in parts if isinstance(part, str) and "," in part and number_in(part)]
        if doubtful and not (entry.bounds or self.options.reading.decimal):
            raise ScorecardError(
                f"{entry.place}: {doubtful[0]!r} may be one number or several codes. Give {option('split_on', ',')} "
                f"for codes, or else {option('decimal', 'comma')} or {option('decimal', 'point')}."
            )

    def _span(self, entry: BinEntry, part: Range, bin: Data, numbers: dict[str, float]) -> Span:
        low = self._exact(entry, numbers[part.low]) if part.low else -math.inf
        high = self._exact(entry, numbers[part.high]) if part.high else math.inf
        label = entry.label.strip() or f"{number_text(low)} to {number_text(high)}"
        place = f" ({entry.place})" if entry.is_row else ""
        return Span(bin, f"{label!r}{place}", low, high, part.low_closed, part.high_closed)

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
            raise ScorecardError(
                f"{entry.place}: the edge {number_text(printed)} is not one of the split_points. Make them agree."
            )
        return printed


def _bin(entry: BinEntry) -> Data:
    return {"points": entry.points, "values": []} | ({"reason": entry.reason} if entry.reason else {})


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
