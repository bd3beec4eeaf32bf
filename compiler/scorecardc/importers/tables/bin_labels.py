"""What a bin's label lists: ranges, numbers and words, or categories.

Edges stay text here, as the whole table settles how numbers are spelt.
"""

import ast
import re
import unicodedata
import warnings
from typing import NamedTuple

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.tables.entries import BinEntry

LONGEST_LABEL = 200
_DIGITS = r"[+-]?(?:\d+(?:[.,' ]\d+)*\.?|\.\d+)(?:e[+-]?\d+)?(?: ?%)?"
_ENDLESS = r"[+-]?(?:inf(?:inity)?|∞)|low(?:est)?|high(?:est)?|min|max"
_EDGE = f"{_DIGITS}|{_ENDLESS}"
_LOW, _HIGH = f"(?P<low>{_EDGE})", f"(?P<high>{_EDGE})"
_TO = r"(?:-|~|\.\.\.?|to|through|thru)"
_OPEN, _CLOSE = r"(?P<ls>[\[(\]])", r"(?P<hs>[\[)\]])"
# A stand-in for the feature, as in "18 <= x < 25".
_X = r"(?:(?!missing|null|not|or\b)[^\W\d][\w.]*|\.\.\.)"
_SYMBOLS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≦": "<=", "≧": ">=", "−": "-", "–": "-", "—": "-", "〜": "~"} | dict.fromkeys("$€£¥", "")
)
_SIGNS = {"[": True, "(": False, "]": False, "<=": True, "<": False, ">=": True, ">": False}

# Each form with the closure of its low and high edge, where no sign in it gives that. None is unstated.
_FORMS = [
    (re.compile(pattern.replace("_", " ?")), low_closed, high_closed)
    for pattern, low_closed, high_closed in [
        # The comma comes first, or "[-5,10)" would run up to five and a tenth.
        (rf"{_OPEN}_(?P<low>[^, ]+)?_,(?P<high>[^, ]+)?_{_CLOSE}", None, None),
        (rf"{_OPEN}_{_LOW}?_(?:, |;|~|:)_{_HIGH}?_{_CLOSE}", None, None),
        (rf"{_OPEN}_{_LOW}_{_TO}_{_HIGH}_{_CLOSE}", None, None),
        (rf"{_LOW}_(?P<ls><=?)_{_X}_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_HIGH}_(?P<hs>>=?)_{_X}_(?P<ls>>=?)_{_LOW}", None, None),
        (rf"{_X}?_(?P<ls>>=?)_{_LOW}_(?:and|&&?|,|;|{_TO})?_{_X}?_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_LOW}_{_TO}_(?P<hs><=?)_{_HIGH}", True, None),
        (rf"{_LOW}_to (?:under|less than|below) {_HIGH}", True, False),
        (rf"(?P<ls>>=?)_{_LOW}_{_TO}_{_HIGH}", None, True),
        (rf"{_LOW}_<-_<_{_HIGH}", False, False),
        (rf"{_LOW}_<-_{_HIGH}", False, True),
        (rf"{_X}?_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_X}?_(?P<ls>>=?)_{_LOW}", None, None),
        (rf"{_LOW}_(?P<ls><=?)_{_X}", None, None),
        (rf"(?:under|below|less than|fewer than) {_HIGH}", None, False),
        (rf"(?:over|above|more than|greater than) {_LOW}", False, None),
        (rf"at most {_HIGH}", None, True),
        (rf"at least {_LOW}", True, None),
        (rf"{_HIGH} (?:or|and|&) (?:less|fewer|under|below|lower)", None, True),
        (rf"{_LOW}_(?:\+|(?:or|and|&) (?:more|over|above|higher|up))", True, None),
        (rf"up to {_HIGH}", None, None),
        (rf"(?:from )?{_LOW}_{_TO}_{_HIGH}", None, None),
    ]
]
_is_edge = re.compile(_EDGE).fullmatch
_is_endless = re.compile(_ENDLESS).fullmatch
_number = re.compile(f"(?:=+ ?)?({_DIGITS})").fullmatch

JOINER = "%,%"
MISSING_WORDS = (
    "missing",
    "missing value",
    "missing values",
    "(missing)",
    "(blank)",
    "缺失",
    "缺失值",
    "空值",
)
_NO_NUMBER = {*MISSING_WORDS, *MISSING_TOKENS, "blank", "unknown", "is null", "no information", "no info"}
_MISSING, _ALSO = "(?P<missing>missing|null|nan?|_missing_)", " ?(?:[,;|/&+]| or| and) ?"
_WITH_MISSING = [
    re.compile(f"(?i){form}") for form in (f"(?P<rest>.+?){_ALSO}{_MISSING}", f"{_MISSING}{_ALSO}(?P<rest>.+)")
]
_QUOTED = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_is_list = re.compile(rf"[\[({{]\s*(?:(?:{_QUOTED})\s*(?:,\s*)?)+[\])}}]").fullmatch
# toad joins categories with a bare comma, so these commas are more likely a category's own.
_odd_comma = re.compile(r",[ ,]| ,|^,|,$|\d,\d{3}(?!\d)|[(\[][^()\[\],]*,").search


class Range(NamedTuple):
    """An edge of None is infinite, and a closure of None is unstated."""

    low: str | None
    high: str | None
    low_closed: bool | None = None
    high_closed: bool | None = None


def _tidy(label: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", label).translate(_SYMBOLS).lower().split())
    # Labels are often numbered, so that they sort.
    return "" if len(text) > LONGEST_LABEL else re.sub(r"^(?:\d{1,2}[.:)]|[a-z][.:)] ) ?(?=[\[(<>])", "", text)


def _finite(edge: str | None) -> str | None:
    return None if not edge or _is_endless(edge) else edge


def number_in(label: str) -> str | None:
    match = _number(_tidy(label))
    return match[1] if match else None


def range_in(label: str) -> Range | None:
    text = _tidy(label)
    for form, low_closed, high_closed in _FORMS if re.search(r"\d|inf|∞", text) else ():
        if match := form.fullmatch(text):
            found = match.groupdict()
            low, high, low_sign, high_sign = (found.get(key) for key in ("low", "high", "ls", "hs"))
            if all(_is_edge(edge) for edge in (low, high) if edge):
                return Range(
                    _finite(low),
                    _finite(high),
                    _SIGNS[low_sign] if low_sign else low_closed,
                    high_sign in ("]", "<=", ">=") if high_sign else high_closed,
                )
    return None


def range_between(low: str, high: str) -> Range | None:
    """From the cells of a min and a max column, of which one may be blank."""
    edges = [_tidy(cell) for cell in (low, high)]
    if any(edges) and all(_is_edge(edge) for edge in edges if edge):
        return Range(_finite(edges[0]), _finite(edges[1]))
    return None


def means_no_number(text: str, options: ImportOptions) -> bool:
    return text.strip().lower().strip("_") in {*_NO_NUMBER, *(token.lower() for token in options.reading.na)}


def numeric_parts(entry: BinEntry, options: ImportOptions) -> list[Range | str]:
    """The ranges of a label, and its other members as text."""
    label = entry.label.strip()
    if entry.bounds and not range_in(label):
        low, high = ("" if cell.strip().lower() in MISSING_TOKENS else cell.strip() for cell in entry.bounds)
        if low != high and (between := range_between(low, high)):
            return [between]
        label = low if number_in(low) else label or low or high
    members = label.split(JOINER)
    for form in _WITH_MISSING if len(members) == 1 and len(label) <= LONGEST_LABEL else ():
        if match := form.fullmatch(label):
            members = [match["rest"], match["missing"]]
    parts: list[Range | str] = []
    for member in members:
        if found := range_in(member) or range_in(member.replace(entry.feature, "x")):
            parts.append(found)
            continue
        # A bare comma may be a decimal mark, unless the user says that it parts codes.
        whole = number_in(member) and options.split_on != ","
        codes = [member] if whole else re.split("[,;|]", member)
        parts += codes if all(map(number_in, codes)) else [member]
    return parts


def text_of(entry: BinEntry) -> str:
    if entry.label.strip() or not entry.bounds:
        return entry.label
    low, high = entry.bounds
    if low.strip() and high.strip() and low.strip() != high.strip():
        raise ScorecardError(
            f"{entry.place}: {low!r} to {high!r} is neither a range of numbers nor one category. Correct it."
        )
    return low if low.strip() else high


def listed_categories(label: str) -> list[str] | None:
    """The members of a list as Python or numpy prints it."""
    if not _is_list(label.strip()):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return [ast.literal_eval(member) for member in re.findall(_QUOTED, label)]
    except (SyntaxError, ValueError):
        return None


def toad_categories(entry: BinEntry, options: ImportOptions) -> list[str]:
    if options.split_on is None and _odd_comma(_without_named(entry.label, options)):
        raise ScorecardError(
            f"{entry.place}: a category in {entry.label[:200]!r} may hold a comma, which is also what toad "
            f"joins categories with. Give each such category with {option('category')}, or "
            f"{option('split_on', ',')} if there is none."
        )
    return _split(entry.label, options.split_on or ",", options)


def typed_categories(entry: BinEntry, options: ImportOptions) -> list[str]:
    label = text_of(entry)
    if (listed := listed_categories(label)) is not None:
        return listed
    if JOINER in label:
        return label.split(JOINER)
    if options.split_on is None and (mark := re.search("[,;|]", _without_named(label, options))):
        raise ScorecardError(
            f"{entry.place}: {label[:200]!r} may be one category or several. Give {option('split_on', mark[0])} "
            f"if that mark parts categories (with {option('category')} for any that holds it), or else "
            f"{option('split_on', 'none')}."
        )
    return [member.strip() for member in _split(label, options.split_on or "none", options)]


def _named(options: ImportOptions) -> str:
    return "|".join(map(re.escape, sorted(options.category, key=len, reverse=True))) or "(?!)"


def _without_named(label: str, options: ImportOptions) -> str:
    return re.sub(_named(options), "x", label)


def _split(label: str, mark: str, options: ImportOptions) -> list[str]:
    if mark.lower() == "none":
        return [label]
    return re.findall(f"(?s)( *(?:{_named(options)}) *|.*?){re.escape(mark)}", label + mark)
