"""What a bin's label lists: ranges, numbers and words, or categories."""

import ast
import re
import warnings
from collections.abc import Sequence

from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.tables.entries import BinEntry
from scorecardc.importers.tables.ranges import LONGEST_LABEL, Range, number_in, range_between, range_in
from scorecardc.importers.tables.vocabulary import may_mean_missing, means_missing, word

JOINER = "%,%"
SAS_UNSEEN = "_UNKNOWN_"
_LONGEST_LIST = 5_000
_QUOTED = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_MEMBERS = rf"(?:(?:{_QUOTED})\s*(?:[,/]\s*)?)+"
_is_list = re.compile(rf"(?i)(?:c|in ?)?[\[({{]\s*{_MEMBERS}[\])}}]|(?:=+ ?)?{_MEMBERS}").fullmatch
# What may join the members of a label of numbers. A comma in brackets parts two edges.
_OR = re.compile(r"(?i)( \+ | or |\s*[|;,](?![^\[(]*[\])])\s*)")
_WITH_MISSING = [
    re.compile(rf"(?i){form}".replace("ALSO", " ?(?:[,;|/&+]| or | and ) ?"))
    for form in (r"(?P<rest>.+)ALSO(?P<missing>[^\d,;|/&+]+)", r"(?P<missing>[^\d,;|/&+]+?)ALSO(?P<rest>.+)")
]
_SERIAL = re.compile(r"(?i)\s*(\d\d?(?=[.:)_]\D)|0\d(?=[ .:)_]\D| \d)|\d\d(?= [<>=])|[a-z](?=[.:)]))[.:)_]?\s*")


def bare_labels(entries: list[BinEntry]) -> list[BinEntry]:
    """One feature's entries, without the serial numbers and the feature's name that their labels may repeat."""
    name = re.escape(entries[0].feature)
    labels = [re.sub(rf"(?i)^\s*{name}\s*(?::|==?(?![<>])| in (?=[\[({{]))\s*", "", entry.label) for entry in entries]
    serials = [_SERIAL.match(label) for label in labels]
    rests = [label[serial.end() :] if serial else label for label, serial in zip(labels, serials, strict=True)]
    numbers = [serial[1] for serial in serials if serial]
    is_numbered = len(set(numbers)) == len(numbers) and all(
        serial or may_mean_missing(label) for label, serial in zip(labels, serials, strict=True)
    )
    # Before a plain word, the number may be what the data holds. "01 -05" is a range.
    if is_numbered and not any(map(range_in, labels)) and any(range_in(rest) or _is_list(rest) for rest in rests):
        labels = ["missing" if word(rest) == word("miss") else rest for rest in rests]
    return [entry._replace(label=label) for entry, label in zip(entries, labels, strict=True)]


def stand_in(entries: list[BinEntry]) -> str:
    """The name by which comparisons such as `age < 30` all call their feature, or else the feature's own."""
    comparisons = [entry.label for entry in entries if re.search("[<>≤≥]=? ?[-\\d\\w]", entry.label)]
    names = [
        {*re.findall(r"(?<![\w.])([^\W\d][\w.]*) ?[<>≤≥]", label), *re.findall(r"\d ?[<≤]=? ?([^\W\d][\w.]*)", label)}
        for label in comparisons
        if re.search(r"\d", label)
    ]
    is_shared = len(names) > 1 and len(names[0]) == 1 and all(own == names[0] for own in names)
    is_own = any(re.search(rf"(?i)(?<!\w){re.escape(entries[0].feature)}(?!\w)", label) for label in comparisons)
    return min(names[0]) if is_shared and not is_own else entries[0].feature


def means_no_number(text: str, options: ImportOptions) -> bool:
    return may_mean_missing(text) or (not number_in(text) and options.reading.is_na(text))


def numeric_parts(entry: BinEntry, name: str, options: ImportOptions) -> list[Range | str]:
    """The ranges of a label, and its other members as text. `name` is what the label calls its feature."""
    if means_missing(entry.label.replace(name, "")) and entry.label.strip() not in ("", name) and not entry.bounds:
        return ["missing"]
    label = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)(?= ?[<>≤≥=]| ?,|$)", "x", entry.label.strip())
    parts = [part for member in label.split(JOINER) for part in _parts(member, options)]
    if not any(isinstance(part, Range) or number_in(part) for part in parts):
        parts = [*entry.label.strip().split(JOINER)]
    if not entry.bounds or any(isinstance(part, Range) for part in parts):
        return parts
    low, high = ("" if may_mean_missing(cell) else cell.strip() for cell in entry.bounds)
    missing = [part for part in parts if isinstance(part, str) and part and means_missing(part)]
    if low != high and (between := range_between(low, high)):
        return [between, *missing]
    if low and high and low != high:
        return [f"{low} to {high}"]
    return [low, *missing] if number_in(low) else parts if label else [low or high]


def _parts(text: str, options: ImportOptions) -> list[Range | str]:
    if found := range_in(text):
        return [found]
    # A bare comma may be a decimal mark, unless the user says that it parts codes.
    if len(text) > _LONGEST_LIST or (number_in(text) and "," not in options.split_on):
        return [text]
    for form in _WITH_MISSING if len(text) <= LONGEST_LABEL else ():
        if (
            (match := form.fullmatch(text))
            and re.search(r"\w", match["missing"])
            and may_mean_missing(match["missing"])
        ):
            return [*_parts(match["rest"].strip(), options), match["missing"].strip()]
    pieces = _OR.split(text)
    members = [range_in(piece) or piece for piece in pieces[::2]]
    # Beside a range, as in "<1,5 or >3", a bare comma is more likely a decimal mark than a list.
    is_doubtful = re.search(r"\d,\d", re.sub(r"[\[(].*?[\])]", "", text)) and not all(map(number_in, pieces[::2]))
    if not is_doubtful and all(
        isinstance(one, Range) or number_in(one) or (one and means_missing(one)) for one in members
    ):
        return members
    return [text]


def text_of(entry: BinEntry) -> str:
    if entry.label.strip() or not entry.bounds:
        return entry.label
    low, high = entry.bounds
    return low if low.strip() else high


def listed_categories(label: str) -> list[str] | None:
    """The members of a list in quotes, as Python, numpy, R or SQL writes it."""
    if not _is_list(label.strip()):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return [ast.literal_eval(member) for member in re.findall(_QUOTED, label)]
    except (SyntaxError, ValueError):
        return None


def _named(options: ImportOptions) -> str:
    return "|".join(map(re.escape, sorted(options.category, key=len, reverse=True))) or "(?!)"


def without_named(label: str, options: ImportOptions) -> str:
    return re.sub(_named(options), "x", label)


def split(label: str, marks: Sequence[str], options: ImportOptions) -> list[str]:
    """At each of the marks, but not within a category that the user has named."""
    marks = [mark for mark in marks if mark.lower() != "none"]
    if not marks:
        return [label]
    mark = "|".join(rf"\b{mark}\b" if mark.isascii() and mark.isalpha() else re.escape(mark) for mark in marks)
    return [found[1] for found in re.finditer(rf"(?s)( *(?:{_named(options)}) *|.+?)(?:{mark}|\Z)", label)] or [label]
