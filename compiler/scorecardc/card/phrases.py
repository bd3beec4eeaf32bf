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
IF_UNKNOWN_PHRASES = {"fire": "it fires", "pass": "it does not fire"}
# The facts that hold an expression, and can take several lines.
EXPRESSION_LABELS = ("Formula", "Takes a row", "Fires")
OTHER_ROWS = "that no earlier segment took"
REASON_TEXTS = "Reason texts"
QUOTED = r'"(?:[^"\\]|\\.)*"'
_is_plain = re.compile(r"\w(?: ?[\w./-])*").fullmatch
# Of an expression: what lies between its spaces, where those in quotes do not count.
_EXPRESSION_WORD = r"""(?:'[^']*'|"[^"]*"|[^\s'"])+"""


def quoted(text: str) -> str:
    """A JSON string in which every character that cannot be seen is an escape."""
    spelt = json.dumps(text, ensure_ascii=False)
    if spelt.isprintable():
        return spelt
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in spelt)


def name_text(name: str) -> str:
    """A name or a label, in quotes unless it is plain."""
    return name if _is_plain(name) and name.isprintable() else quoted(name)


def expression_words(expression: str) -> list[list[str]]:
    """The words of each of its lines."""
    lines: list[list[str]] = [[]]
    for word in re.findall(rf"{_EXPRESSION_WORD}|\n", expression):
        if word == "\n":
            lines.append([])
        else:
            lines[-1].append(word)
    return [words for words in lines if words]


def expression_text(expression: str) -> str:
    """On its author's lines. In its quotes, a backslash and what cannot be seen are escapes, as in `quoted`."""
    lines = (" ".join(words) for words in expression_words(expression))
    return "\n".join(re.sub('[^"]+', lambda part: quoted(part[0])[1:-1], line) for line in lines)


def expression_from(text: str) -> str:
    """Undoes `expression_text`."""
    return re.sub(r"(?:\\u....|\\.)+", lambda escapes: json.loads(f'"{escapes[0]}"'), text)


def value_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return quoted(value) if isinstance(value, str) else number_text(value)


def bin_members(bin: Bin) -> list[str]:
    """What a bin takes, such as `["[18, 25)", "code -9", "missing"]`, to be joined with commas."""
    values = [f"code {value_text(value)}" if isinstance(value, float) else value_text(value) for value in bin.values]
    return [*([str(bin.interval)] if bin.interval else []), *values, *(["missing"] if bin.missing else [])]
