"""What a bin's label lists: ranges, numbers and words, or categories."""

import ast
import re
import warnings

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.errors import ScorecardError
from scorecardc.importers.options import ImportOptions
from scorecardc.importers.tables.layout import Entry
from scorecardc.importers.tables.notation import LONGEST_LABEL, Range, number_in, range_between, range_in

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


def means_no_number(text: str, options: ImportOptions) -> bool:
    return text.strip().lower().strip("_") in {*_NO_NUMBER, *(token.lower() for token in options.reading.na)}


def numeric_parts(entry: Entry, options: ImportOptions) -> list[Range | str]:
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


def text_of(entry: Entry) -> str:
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


def toad_categories(entry: Entry, options: ImportOptions) -> list[str]:
    if options.split_on is None and _odd_comma(_without_named(entry.label, options)):
        raise ScorecardError(
            f"{entry.place}: a category in {entry.label[:200]!r} may hold a comma, which is also what toad "
            "joins categories with. Give each such category with --category TEXT, or --split-on , if there "
            "is none."
        )
    return _split(entry.label, options.split_on or ",", options)


def typed_categories(entry: Entry, options: ImportOptions) -> list[str]:
    label = text_of(entry)
    if (listed := listed_categories(label)) is not None:
        return listed
    if JOINER in label:
        return label.split(JOINER)
    if options.split_on is None and (mark := re.search("[,;|]", _without_named(label, options))):
        raise ScorecardError(
            f"{entry.place}: {label[:200]!r} may be one category or several. Give --split-on '{mark[0]}' if "
            "that mark parts categories (with --category TEXT for any that holds it), or else --split-on "
            "none."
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
