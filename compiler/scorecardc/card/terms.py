"""An expression once it is parsed and its types are checked. `docs/expressions.md` says what each operator means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from scorecardc.card.numbers import number_text
from scorecardc.card.parts import Value, ValueType

Function = Literal[
    "+", "-", "*", "/", "negate", "ABS", "FLOOR", "LEAST", "GREATEST",
    "COALESCE", "NULLIF", "CASE",
    "=", "<>", "<", "<=", ">", ">=", "BETWEEN", "IN", "IS NULL", "AND", "OR", "NOT",
    "DAYS", "MONTHS", "YEARS",
]  # fmt: skip

KEYWORDS = frozenset(
    ("AND", "OR", "NOT", "IS", "IN", "BETWEEN", "CASE", "WHEN", "THEN", "ELSE", "END", "NULL", "TRUE", "FALSE")
)
is_bare_word = re.compile(r"[^\W\d]\w*").fullmatch


@dataclass(frozen=True)
class Term:
    """A name, a literal (None is NULL), or a function of other terms.

    CASE has each condition and its result in turn, and then the ELSE. IN has the value and then its literals, none of
    them NULL. AND and OR have two operands or more.
    """

    operator: Function | Literal["name", "literal"]
    type: ValueType
    operands: tuple["Term", ...] = ()
    value: Value | None = None

    def parts(self) -> Iterator["Term"]:
        """Itself and all the terms inside it, as they are written."""
        yield self
        for operand in self.operands:
            yield from operand.parts()

    @property
    def names(self) -> list[str]:
        """The inputs and derived values that it names."""
        return list(dict.fromkeys(str(part.value) for part in self.parts() if part.operator == "name"))

    def deciding(self) -> list[object]:
        """What the fingerprint takes of it, in which spacing, letter case and spare brackets have no part."""
        if self.operands:
            return [self.operator, *(operand.deciding() for operand in self.operands)]
        return [self.operator, self.type, number_text(self.value) if isinstance(self.value, float) else self.value]


def name_in_expression(name: str) -> str:
    """In double quotes, if it needs them."""
    if is_bare_word(name) and name.upper() not in KEYWORDS:
        return name
    return '"' + name.replace('"', '""') + '"'
