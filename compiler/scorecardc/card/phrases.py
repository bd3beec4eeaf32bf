"""A card's parts in words, as the points table prints them and as it is read back."""

import json
import re

from scorecardc.card.features import Bin, Rule
from scorecardc.card.numbers import number_text
from scorecardc.card.parts import Value

TITLE = "Points table"
RULE_PHRASES: dict[Rule, str] = {
    "nearest": "takes the nearest bin",
    "worst": "takes the worst bin",
    "missing": "takes the bin for missing values",
    "neutral": "takes the neutral points",
    "reject": "is rejected, and the row gets no score",
}
QUOTED = r'"(?:[^"\\]|\\.)*"'
_is_plain = re.compile(r"\w(?: ?[\w./-])*").fullmatch


def quoted(text: str) -> str:
    """A JSON string in which every character that cannot be seen is an escape."""
    spelt = json.dumps(text, ensure_ascii=False)
    if spelt.isprintable():
        return spelt
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in spelt)


def name_text(name: str) -> str:
    """A name or a label, in quotes unless it is plain."""
    return name if _is_plain(name) and name.isprintable() else quoted(name)


def value_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return quoted(value) if isinstance(value, str) else number_text(value)


def bin_members(bin: Bin) -> list[str]:
    """What a bin takes, such as `["[18, 25)", "code -9", "missing"]`, to be joined with commas."""
    values = [f"code {value_text(value)}" if isinstance(value, float) else value_text(value) for value in bin.values]
    return [*([str(bin.interval)] if bin.interval else []), *values, *(["missing"] if bin.missing else [])]
