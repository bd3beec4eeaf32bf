"""PMML's expression elements as text, and the fields that hold them."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal, NamedTuple

from scorecardc.card import Value, number_text
from scorecardc.card.parts import ValueType

NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# A parser turns literal tabs and line ends in an attribute into spaces, and indenting would break at the others.
BREAKS = "\t\n\r\x85\u2028\u2029"
WIDTH = 130
# JPMML wraps a whole number to 32 bits in `floor`, and in an attribute that has no decimal point.
LARGEST_INTEGER = 2**31 - 2
_REFERENCES = str.maketrans({'"': "&quot;"} | {letter: f"&#{ord(letter)};" for letter in BREAKS})
# What a CDATA section cannot hold, or an evaluator would trim.
_PIECES = re.compile(f"([{BREAKS}]|(?<=]])>)")
_MOST_NESTED_BRANCHES = 12

DataType = Literal["string", "double", "boolean"]
DATA_TYPES: dict[ValueType, DataType] = {"number": "double", "text": "string", "boolean": "boolean", "date": "string"}


class ComputedField(NamedTuple):
    name: str
    type: DataType
    expression: str
    note: str = ""


class FieldNames:
    """Gives each of the PMML's own fields a name that no column, and no other field, has."""

    def __init__(self, columns: Iterable[str]) -> None:
        self._taken = {column.casefold() for column in columns}

    def new(self, name: str, suffix: str = "_") -> str:
        name = NOT_XML.sub("\ufffd", name)
        while name.casefold() in self._taken:
            name += suffix
        self._taken.add(name.casefold())
        return name


def field(name: str) -> str:
    return f'<FieldRef field="{xml(name)}"/>'


def constant(value: Value) -> str:
    if isinstance(value, str):
        pieces = [_text_piece(piece) for piece in _PIECES.split(value) if piece]
        return apply("concat", *pieces) if len(pieces) > 1 else pieces[0]
    type = "boolean" if isinstance(value, bool) else "double"
    return f'<Constant dataType="{type}">{xml(value)}</Constant>'


def _text_piece(text: str) -> str:
    # pypmml keeps only the last piece of a constant that its parser splits, as at "&lt;". CDATA stays whole.
    content = xml(text) if text in BREAKS else f"<![CDATA[{text}]]>"
    return f'<Constant dataType="string">{content}</Constant>'


def is_present(name: str) -> str:
    return apply("isNotMissing", field(name))


def any_of(conditions: Sequence[str]) -> str:
    """Of conditions that are never missing."""
    return apply("or", *conditions) if len(conditions) > 1 else conditions[0]


def first_true(branches: Sequence[tuple[str, str]], otherwise: str | None = None) -> str:
    """The result of the first branch whose condition is true. No condition may be missing."""
    if len(branches) > _MOST_NESTED_BRANCHES:
        # Parsers limit how deep elements can be.
        earlier, later = branches[: len(branches) // 2], branches[len(branches) // 2 :]
        taken = any_of([condition for condition, _ in earlier])
        return apply("if", taken, first_true(earlier), first_true(later, otherwise))
    rest = first_true(branches[1:], otherwise) if len(branches) > 1 else otherwise
    return apply("if", *branches[0], rest) if rest else apply("if", *branches[0])


def apply(function: str, *arguments: str) -> str:
    return element("Apply", f'function="{function}"', arguments)


def element(tag: str, attributes: str, children: Iterable[str]) -> str:
    """On one line if it fits."""
    lines = [line for child in children for line in child.split("\n")]
    if sum(map(len, lines)) <= WIDTH:
        return f"<{tag} {attributes}>{''.join(lines)}</{tag}>"
    return "\n".join([f"<{tag} {attributes}>", *(f"  {line}" for line in lines), f"</{tag}>"])


def attribute_number(number: float) -> str:
    return repr(float(number)) if abs(number) > LARGEST_INTEGER else number_text(number)


def xml(value: Value) -> str:
    """A value, for an attribute or an element. Only descriptions can hold what is replaced here."""
    if isinstance(value, str):
        return escape(NOT_XML.sub("\ufffd", value), quote=False).translate(_REFERENCES)
    return str(value).lower() if isinstance(value, bool) else number_text(value)


def comment(text: str) -> str:
    """The content of a comment, in which two hyphens cannot meet."""
    return re.sub("(?<=-)-", "&#45;", NOT_XML.sub("\ufffd", text))
