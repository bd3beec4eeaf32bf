"""The grammar of a range of numbers. Edges stay text here, as the whole table settles how numbers are spelt."""

import re
import unicodedata
from typing import NamedTuple

from scorecardc.card.numbers import is_plain_decimal
from scorecardc.importers.tables.vocabulary import POWERS_OF_TEN, UNITS

LONGEST_LABEL = 200
_DIGITS = r"[+-]?(?:\d+(?:[.,' ]\d+)*\.?|\.\d+)(?:e[+-]?\d+)?(?: ?%)?"
_ENDLESS = r"[+-]?(?:inf(?:inity)?|∞)|[负正]无穷|lo(?:w|west)?|hi(?:gh|ghest)?|min|max"
_EDGE = f"{_DIGITS}|{_ENDLESS}"
_LOW, _HIGH = f"(?P<low>{_EDGE})", f"(?P<high>{_EDGE})"
_TO = r"(?:-|~|\.\.\.?|to|through|thru|bis|à|a|до|至|到)"
_OPEN, _CLOSE = r"(?P<ls>[\[(\]])", r"(?P<hs>[\[)\]])"
_X = r"(?:x|\.\.\.)"  # the feature, as in "18 <= x < 25"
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
        (rf"{_OPEN}_{_LOW}?_(?:, |[;~:|])_{_HIGH}?_{_CLOSE}", None, None),
        (rf"{_OPEN}_{_LOW}_{_TO}_{_HIGH}_{_CLOSE}", None, None),
        (rf"{_LOW}_(?P<ls><=?)_{_X}_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_HIGH}_(?P<hs>>=?)_{_X}_(?P<ls>>=?)_{_LOW}", None, None),
        (rf"{_X}?_(?P<ls>>=?)_{_LOW}_(?:and|&&?|,|;|且|{_TO})?_{_X}?_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_LOW}_{_TO}_(?P<hs><=?)_{_HIGH}", True, None),
        (rf"{_LOW}_to (?:under|less than|below) {_HIGH}", True, False),
        (rf"(?P<ls>>=?)_{_LOW}_{_TO}_{_HIGH}", None, True),
        (rf"{_LOW}_<-_<_{_HIGH}", False, False),
        (rf"{_LOW}_<-_{_HIGH}", False, True),
        (rf"{_X}?_(?P<hs><=?)_{_HIGH}", None, None),
        (rf"{_X}?_(?P<ls>>=?)_{_LOW}", None, None),
        (rf"{_LOW}_(?P<ls><=?)_{_X}", None, None),
        (rf"(?:under|below|less than|fewer than|unter|moins de|menos de|менее|小于)_{_HIGH}", None, False),
        (rf"(?:over|above|more than|greater than|über|plus de|más de|mais de|более|大于)_{_LOW}", False, None),
        (rf"(?:at most|less than or equal to|up to and including|=<|小于等于)_{_HIGH}", None, True),
        (rf"(?:at least|(?:greater|more) than or equal to|=>|ab|大于等于)_{_LOW}", True, None),
        (rf"{_HIGH} (?:or|and|&) (?:less|fewer|under|below|lower|younger)", None, True),
        (rf"{_LOW}_(?:or|and|&) (?:more|over|above|higher|greater|older|up)", True, None),
        (rf"{_LOW}_(?:\+|et plus|o más|ou mais|及以上)", True, None),
        (rf"(?:up to|bis|hasta|até|до|~)_{_HIGH}", None, None),
        (rf"{_HIGH}_以下", None, None),
        (rf"{_LOW}_(?:以上|~)", None, None),
        (rf"between {_LOW} and {_HIGH}", None, None),
        (rf"(?:from |von |de |от )?{_LOW}_{_TO}_{_HIGH}", None, None),
    ]
]
_is_edge = re.compile(_EDGE).fullmatch
_is_endless = re.compile(_ENDLESS).fullmatch
_number = re.compile(f"(?:(?:x ?)?=+ ?)?({_DIGITS})").fullmatch
_UNIT = re.compile(rf"(?<=[\d+\])]) ?({'|'.join(sorted(UNITS, key=len, reverse=True))})(?![a-zà-ÿа-я])")
_POWER = re.compile(rf"(?<=\d) ?({'|'.join(POWERS_OF_TEN)})(?![a-z\d])")


class Range(NamedTuple):
    """An edge of None is infinite, and a closure of None is unstated."""

    low: str | None
    high: str | None
    low_closed: bool | None = None
    high_closed: bool | None = None


def _tidy(label: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", label).translate(_SYMBOLS).lower().split())
    return "" if len(text) > LONGEST_LABEL else text


def _with_exponents(text: str) -> str:
    # In 20-50K, both edges are thousands. In 500-1K they are not.
    shared = re.fullmatch(rf"([\d.]+) ?(?:-|~|to) ?([\d.]+){_POWER.pattern}.*", text)
    if shared and len(shared[1].partition(".")[0]) <= len(shared[2].partition(".")[0]):
        text = shared[1] + shared[3] + text[shared.end(1) :]
    return _POWER.sub(lambda found: f"e{POWERS_OF_TEN[found[1]]}", text)


def units_in(label: str) -> set[str]:
    return {UNITS[unit] for unit in _UNIT.findall(_with_exponents(_tidy(label)))}


def _finite(edge: str | None) -> str | None:
    return None if not edge or _is_endless(edge) else edge


def number_in(label: str) -> str | None:
    match = _number(_tidy(label))
    return match[1] if match else None


def range_in(label: str) -> Range | None:
    if is_plain_decimal(label):
        return None
    text = _UNIT.sub("", _with_exponents(_tidy(label)))
    for form, low_closed, high_closed in _FORMS if re.search(r"\d|inf|∞|无穷", text) else ():
        if match := form.fullmatch(text):
            found = match.groupdict()
            low, high, low_sign, high_sign = (found.get(key) for key in ("low", "high", "ls", "hs"))
            if all(_is_edge(edge) for edge in (low, high) if edge):
                if _finite(low) and high and high.endswith("%"):
                    low = f"{low}".removesuffix("%") + "%"  # as in 10-20%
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
