"""The operation `Read`: a column of any type gives the card's value, or else stops the query."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from scorecardc.card import number_text
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError, option
from scorecardc.program import Classify, Read
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import EXACT_INTEGERS, concat, could_be_misread, listed_literal, literal, typed
from scorecardc.targets.sql.trees import (
    Node,
    among,
    call,
    case,
    cast,
    chain,
    infix,
    is_null,
    negated,
    null,
    number,
    when,
)

Held = Literal["number", "text", "boolean"]

_DIGITS = "[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)"
_EXPONENT = "([eE][+-]?[0-9]+)?"
_is_date = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+").match
_BOOLEAN_WORDS = {"true", "false", "t", "f", "yes", "no", "y", "n"}
_TYPE_NAMES: dict[Held, str] = {
    "text": r"\w*(CHAR|TEXT|STRING|CLOB|ENUM|UUID)",
    "boolean": "BOOL",
    "number": r"\w*INT(EGER|\d*)\b|NUM|DEC|\w*(FLOAT|DOUBLE)|REAL",
}


def held_as(sql_type: str) -> Held | None:
    """What a column of a declared type, such as VARCHAR(20), holds."""
    inner = re.sub(r"(NULLABLE|LOWCARDINALITY)\(", "", sql_type.strip().upper())
    return next((kind for kind, pattern in _TYPE_NAMES.items() if re.match(pattern, inner)), None)


class Reading(NamedTuple):
    """`value` is NULL or NaN for a missing value, and 1 or 0 for a boolean.

    A number's missing codes, and a text's blank and missing tokens, are left for its CASE, which shows their points.
    """

    value: Node
    accepts: tuple[Held, ...]  # the columns that it can read
    costly: bool = False  # whether it should be worked out only once for a row
    checked: Node | None = None  # a shorter `value`, which is right once `value` has been worked out
    raw: bool = False  # whether it is still the column itself, which the engine converts as it compares


def reading(dialect: Dialect, table: Classify, column: Node, held: Held | None) -> Reading:
    """How to read a column, which is known to hold `held`, or else could be of any type."""
    read, reader = table.value, ColumnReader(dialect, table.value, column)
    if read.type == "boolean":
        return reader.boolean(held)
    if held not in (None, "text", read.type):
        raise ScorecardError(
            f"The column of the {read.type} feature {read.name!r} holds {held}s, which would not score as the card "
            f"says. Load it as {'text' if read.type == 'text' else 'numbers or as text'}, or correct "
            f"{option('column_types', flag='--column-type')}."
        )
    listed = [value for one in table.listed for value in one.values]
    if read.type == "text":
        return reader.text(held, list(map(str, listed)))
    return reader.number(held, [*map(float, listed), *(step.edge for step in table.steps), *read.missing_numbers])


class ColumnReader:
    def __init__(self, dialect: Dialect, read: Read, column: Node) -> None:
        self.dialect, self.read, self.column = dialect, read, column
        self.trimmed = dialect.trimmed(column)

    def number(self, held: Held | None, named: Iterable[float]) -> Reading:
        dialect, read, column = self.dialect, self.read, self.column
        if held == "text":
            return Reading(case(self._from_text()), ("text",), costly=True)
        if held == "number" and dialect.numbers_only:
            return Reading(dialect.numbers_only(column), ("number",))
        lists_text = read.missing_texts and dialect.holds_number and not dialect.slow_type_test
        if not (dialect.reads_text or read.percent or lists_text):
            return Reading((dialect.numbers_only or dialect.widened)(column), ("number",))
        if dialect.untyped and not read.percent and not any(map(_needs_exact_conversion, named)):
            return Reading(column, ("number", "text"), raw=True)
        decimal, *other_text = self._from_text()
        if not dialect.holds_number:
            # The column itself is cast, as the text of a float may have fewer digits than the float.
            value = case([when(decimal.this, dialect.widened(column)), *other_text])
            return Reading(value, ("number", "text"), costly=True)
        as_number = when(dialect.holds_number(column), dialect.widened(column))
        if read.percent or dialect.untyped or dialect.parsed or not dialect.reads_text:
            value = case([as_number, decimal, *other_text])
            return Reading(value, ("number", "text"), costly=bool(read.percent) or dialect.untyped)
        either = when(infix(as_number.this, "OR", decimal.this), dialect.widened(column))
        return Reading(case([either, *other_text]), ("number", "text"), checked=dialect.widened(column))

    def text(self, held: Held | None, categories: list[str]) -> Reading:
        dialect, column = self.dialect, self.column
        text = dialect.trimmed_text(column) if dialect.trimmed_text else self.trimmed
        whens = []
        # Categories such as 01, yes or 2018/5/1 tempt a loader to give them a type that spells them otherwise.
        if not held and dialect.holds_other and any(map(_passes_for_another_type, categories)):
            is_not_text = infix(dialect.holds_other(column), "AND", negated(is_null(column)))
            whens.append(when(is_not_text, self._failure("text", "text")))
        if codes := self.read.missing_numbers:
            figure = case([when(self._is_decimal(text), self._parsed(text))])
            whens.append(when(self._is_one_of(figure, codes), null()))
        return Reading(dialect.exact(case(whens, text) if whens else text), ("text",), costly=bool(codes))

    def boolean(self, held: Held | None) -> Reading:
        dialect, read, column = self.dialect, self.read, self.column
        is_native = dialect.booleans[0] == "TRUE" and (dialect.lettered_booleans or not dialect.flag_text)
        if held == "boolean" and is_native:
            return Reading(case([when(column, number(1)), when(negated(column), number(0))]), ("boolean",))
        # Each type is read by way of its text, as no other form is the same for them all.
        text = dialect.flag_text(column) if dialect.flag_text else self.trimmed
        lowered = dialect.exact(call("LOWER", text))
        whens = []
        letters = [letter for letter in "tf" if read.meanings.get(letter) is not (letter == "t")]
        if dialect.lettered_booleans and letters and not held:
            # The cast gives 1 or 0 for a BOOLEAN, and an error for those letters as text.
            whens.append(when(among(dialect.exact(text), letters), cast(column, "INTEGER")))
        for meaning in (True, False):
            spellings = [spelt for key, own in read.meanings.items() if own is meaning for spelt in _spellings(key)]
            whens.append(
                when(among(lowered, [listed_literal(dialect, one) for one in spellings]), number(int(meaning)))
            )
        by_number: dict[float, Node] = {
            key: number(int(meaning)) for key, meaning in read.meanings.items() if isinstance(key, float)
        }
        by_number |= dict.fromkeys(read.missing_numbers, null())
        failure = self._failure("true or false", "integer")
        tests = [when(literal(dialect, key), result) for key, result in by_number.items()]
        whens.append(when(self._is_decimal(text), case(tests, failure, subject=self._parsed(text))))
        if dialect.nan and (is_float := dialect.holds_nan or dialect.holds_number):
            whens.append(when(infix(is_float(column), "AND", among(lowered, ["nan"])), null()))
        return Reading(case([*whens, when(self._is_present(text), failure)]), ("boolean", "number", "text"))

    def is_missing(self, text: Node) -> Node:
        """Whether trimmed text is null, blank or a listed token."""
        return infix(is_null(self.column), "OR", negated(self._is_present(text)))

    def refusal(self) -> Node:
        return self._failure("a number", "integer")

    def _is_present(self, text: Node) -> Node:
        return is_present(self.dialect, self.dialect.exact(text) if self.read.missing_texts else text, self.read)

    def _from_text(self) -> list[Node]:
        dialect, text = self.dialect, self.trimmed
        whens = [when(self._is_decimal(text), self._parsed(text))]
        if self.read.percent:
            figure = call("RTRIM", call("REPLACE", text, literal(dialect, "%"), literal(dialect, " ")))
            is_percentage = self._is_percentage(text, figure)
            if any(token.endswith("%") for token in self.read.missing_texts):
                is_percentage = infix(is_percentage, "AND", self._is_present(text))
            whens.append(when(is_percentage, self._parsed(figure, 2 if self.read.percent == "fraction" else 0)))
        return [*whens, when(self._is_present(text), self._failure("a number", "number"))]

    def _is_decimal(self, text: Node) -> Node:
        dialect = self.dialect
        if dialect.matches:
            return dialect.matches(text, literal(dialect, dialect.pattern.format(_DIGITS + _EXPONENT)))
        return self._is_literal_of(text, "0-9.eE+-")

    def _is_percentage(self, text: Node, figure: Node) -> Node:
        dialect, sign = self.dialect, literal(self.dialect, "%")
        if dialect.matches:
            before, after = dialect.pattern.format(f"{_DIGITS} *%").split("%")
            if dialect.char:
                return dialect.matches(text, literal(dialect, f"{before}%{after}"))
            # In one piece, the whole pattern would be in hexadecimal.
            return dialect.matches(text, concat(dialect, [literal(dialect, before), sign, literal(dialect, after)]))
        # The figure and one sign are the whole text, but for the spaces between them.
        unspaced = call("REPLACE", text, literal(dialect, " "), literal(dialect, ""))
        is_whole = infix(unspaced, "=", dialect.exact(concat(dialect, [figure, sign])))
        return infix(self._is_literal_of(figure, "0-9.+-"), "AND", is_whole)

    def _is_literal_of(self, text: Node, marks: str) -> Node:
        """Whether text is a number that has only these marks, on an engine with no regular expressions."""
        dialect = self.dialect
        if dialect.untyped:
            # Beside a number, text that is a whole literal is converted. Any other text stays above infinity.
            is_literal = infix(text, "<=", dialect.widened(dialect.infinity))
            return infix(infix(text, "NOT GLOB", f"*[^{marks}]*"), "AND", is_literal)
        # The cast itself refuses whatever else is wrong. LIKE takes a hyphen for itself only in first place.
        exact, marks = dialect.exact(text), "-" + marks.removesuffix("-")
        return infix(infix(exact, "NOT LIKE", f"%[^{marks}]%"), "AND", infix(exact, "LIKE", "%[0-9]%"))

    def _parsed(self, text: Node, shift: int = 0) -> Node:
        """The double nearest to decimal text, once its point has moved `shift` places to the left."""
        dialect = self.dialect
        shifted = concat(dialect, [text, literal(dialect, f"e-{shift}")]) if shift else text
        if not dialect.loose_parser:
            return dialect.parsed(shifted) if dialect.parsed else typed(dialect, shifted, "number")
        # Up to 15 digits are a whole double, and so is their power of ten: one division then rounds rightly.
        is_short = infix(infix(call("LENGTH", text), "<=", 16), "AND", infix(text, "NOT GLOB", "*[eE]*"))
        decimals = call("LENGTH", call("SUBSTR", text, infix(call("INSTR", infix(text, "||", "."), "."), "+", 1)))
        power = infix("1e", "||", infix(decimals, "+", shift) if shift else decimals)
        exact = infix(dialect.widened(call("REPLACE", text, ".", "")), "/", dialect.widened(power))
        return call("IIF", is_short, exact, dialect.widened(shifted))

    def _is_one_of(self, figure: Node, numbers: Iterable[float]) -> Node:
        return chain("OR", [infix(figure, "=", literal(self.dialect, one)) for one in numbers])

    def _failure(self, wanted: str, kind: str) -> Node:
        dialect = self.dialect
        message = f"{self.read.name} is not {wanted}"
        if dialect.failure:
            return dialect.failure(literal(dialect, message), self.column)
        # With the column in it, no planner works the cast out ahead of the rows.
        failed = typed(dialect, concat(dialect, [literal(dialect, f"{message}: "), self.trimmed]), "integer")
        return failed if kind == "integer" else typed(dialect, failed, kind)


def is_present(dialect: Dialect, text: Node, read: Read) -> Node:
    """Whether trimmed text is neither null, nor blank, nor one of the tokens that mean missing."""
    tokens = [listed_literal(dialect, token) for token in read.missing_texts]
    if not tokens:
        return dialect.has_text(text)
    if dialect.blank_is_null:
        return infix(dialect.has_text(text), "AND", negated(among(text, tokens)))
    return negated(dialect.among_few(text, [literal(dialect, ""), *tokens]))


def _needs_exact_conversion(value: float) -> bool:
    """Whether the engine's own conversion of text, or of a large integer, could land on the wrong side of it."""
    return abs(value) >= EXACT_INTEGERS or (not value.is_integer() and could_be_misread(value))


def _passes_for_another_type(category: str) -> bool:
    return bool(is_plain_decimal(category) or _is_date(category)) or category.lower() in _BOOLEAN_WORDS


def _spellings(key: float | str) -> list[str]:
    """A boolean's spelling, with the forms that it takes where LOWER knows only ASCII."""
    if isinstance(key, float):
        return [number_text(key)]
    cases = (spelt for spelt in (key, key.upper(), key.title()) if spelt.lower() == key)
    return list(dict.fromkeys(spelt.encode().lower().decode() for spelt in cases))
