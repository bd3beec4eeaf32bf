"""The operation `Read`: a column of any type gives the card's value, or else stops the query."""

import math
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlglot import exp

from scorecardc.card import ValueType, number_text
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError, option
from scorecardc.program import Classify, Read
from scorecardc.targets.sql.day_numbers import REAL_DAY, day_number
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import (
    EXACT_INTEGERS,
    concat,
    could_be_misread,
    is_among,
    listed_literal,
    literal,
    typed,
)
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

Held = Literal["number", "text", "boolean", "date"]

_DIGITS = "[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)"
_EXPONENT = "([eE][+-]?[0-9]+)?"
_is_date = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+").match
_BOOLEAN_WORDS = {"true", "false", "t", "f", "yes", "no", "y", "n"}
_TYPE_NAMES: dict[Held, str] = {
    "text": r"\w*(CHAR|TEXT|STRING|CLOB|ENUM|UUID)",
    "boolean": "BOOL",
    "date": r"(SMALL)?DATE(?!\w*RANGE)|TIMESTAMP",
    "number": r"\w*INT(EGER|\d*)\b|NUM|DEC|\w*(FLOAT|DOUBLE)|REAL",
}


def held_as(sql_type: str) -> Held | None:
    """What a column of a declared type, such as VARCHAR(20), holds."""
    inner = re.sub(r"(NULLABLE|LOWCARDINALITY)\(", "", sql_type.strip().upper())
    return next((kind for kind, pattern in _TYPE_NAMES.items() if re.match(pattern, inner)), None)


class Reading(NamedTuple):
    """`value` is NULL or NaN for a missing value, 1 or 0 for a boolean, and YYYYMMDD for a date.

    `codes`, `tokens` and blank text mean missing too. They are left for a feature's CASE, which shows their points.
    """

    value: Node
    accepts: tuple[Held, ...]  # the columns that it can read
    costly: bool = False  # whether it should be worked out only once for a row
    checked: Node | None = None  # a shorter `value`, which is right once `value` has been worked out
    raw: bool = False  # whether it is still the column itself, which the engine converts as it compares
    codes: tuple[float, ...] = ()
    tokens: tuple[str, ...] = ()


def reading(
    dialect: Dialect, read: Read, table: Classify | None, column: Node, held: Held | None, has_formulas: bool
) -> Reading:
    """How to read a column, which is known to hold `held`, or else could be of any type.

    `table` is the one that takes the value in every row, if nothing else uses it.
    """
    if held not in (None, *kinds_for(read.type)):
        own = {"text": "text", "boolean": "booleans, numbers or text"}.get(read.type, f"{read.type}s or as text")
        raise ScorecardError(
            f"The column of the {read.type} {'feature' if table else 'input'} {read.name!r} holds {held}s, which would "
            f"not score as the card says. Load it as {own}, or correct {option('column_types', flag='--column-type')}."
        )
    reader = ColumnReader(dialect, read, column)
    found = _read_by(reader, table, held)
    if dialect.fails_eagerly and has_formulas and reader.failures:
        reader.refused = _where_it_fails(found.value, reader.failures)
        return _read_by(reader, table, held)
    return found


def _where_it_fails(value: Node, failures: Sequence[Node]) -> Node:
    """The same CASE, with 1 for each failure and NULL for any other result."""
    if not isinstance(value, exp.Case):
        return number(1) if any(value is one for one in failures) else null()
    whens = [when(one.this, _where_it_fails(one.args["true"], failures)) for one in value.args["ifs"]]
    otherwise = value.args["default"]
    return case(whens, otherwise and _where_it_fails(otherwise, failures), subject=value.this)


def _read_by(reader: "ColumnReader", table: Classify | None, held: Held | None) -> Reading:
    read = reader.read
    if read.type == "boolean":
        return reader.boolean(held)._replace(costly=not table)
    if read.type == "date":
        return reader.date(held)._replace(codes=tuple(float(day_number(day)) for day in read.missing_days))
    listed = [value for one in table.listed for value in one.values] if table else []
    if read.type == "text":
        found = reader.text(held, not table or any(_passes_for_another_type(str(one)) for one in listed))
        return found._replace(tokens=read.missing_texts, costly=found.costly or not table)
    edges = [*map(float, listed), *(step.edge for step in table.steps), *read.missing_numbers] if table else []
    found = reader.number(held, bool(table) and not any(map(_needs_exact_conversion, edges)))
    return found._replace(codes=read.missing_numbers)


def kinds_for(type: ValueType) -> tuple[Held, ...]:
    """The columns that SQL can be compiled to read an input from."""
    return ("boolean", "number", "text") if type == "boolean" else (type, "text")


def null_if_missing(dialect: Dialect, read: Read, own: Reading, value: Node) -> Node:
    """What an expression sees of an input, from the reading's value or its name."""
    if read.type == "text":
        return case([when(is_present(dialect, value, own.tokens), value)])
    tests = [infix(value, "<=", literal(dialect, math.inf))] if read.type == "number" and dialect.nan else []
    if own.codes:
        tests.append(negated(is_among(dialect, value, own.codes)))
    return case([when(chain("AND", tests), value)]) if tests else value


class ColumnReader:
    def __init__(self, dialect: Dialect, read: Read, column: Node) -> None:
        self.dialect, self.read, self.column = dialect, read, column
        self.trimmed = dialect.trimmed(column)
        self.refused = column  # it is not NULL in a row that reaches a failure
        self.failures: list[Node] = []

    def number(self, held: Held | None, may_stay_raw: bool) -> Reading:
        dialect, read, column = self.dialect, self.read, self.column
        if held == "text":
            return Reading(case(self._from_text()), ("text",), costly=True)
        if held == "number" and dialect.numbers_only:
            return Reading(dialect.numbers_only(column), ("number",))
        lists_text = read.missing_texts and dialect.holds_number and not dialect.slow_type_test
        if not (dialect.reads_text or read.percent or lists_text):
            return Reading((dialect.numbers_only or dialect.widened)(column), ("number",))
        if dialect.untyped and not read.percent and may_stay_raw:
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

    def text(self, held: Held | None, tests_type: bool) -> Reading:
        dialect, column = self.dialect, self.column
        text = dialect.trimmed_text(column) if dialect.trimmed_text else self.trimmed
        whens = []
        # Categories such as 01, yes or 2018/5/1 tempt a loader to give them a type that spells them otherwise.
        if not held and dialect.holds_other and tests_type:
            is_not_text = infix(dialect.holds_other(column), "AND", negated(is_null(column)))
            whens.append(when(is_not_text, self._failure("text", "text")))
        if codes := self.read.missing_numbers:
            whens.append(when(self._is_code(text), null()))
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

    def date(self, held: Held | None) -> Reading:
        dialect, read, column = self.dialect, self.read, self.column
        failure, whens = self._failure("a date", "integer"), []
        if held == "date" and dialect.dates_only:
            return Reading(typed(dialect, dialect.dates_only(column), "integer"), ("date",))
        if held != "text" and dialect.holds_date:
            whens.append(when(dialect.holds_date(column), dialect.day_number(cast(column, "DATE"))))
            if held == "date":
                return Reading(case([*whens, when(negated(is_null(column)), failure)]), ("date",), costly=True)
        accepts: tuple[Held, ...] = ("text",) if held == "text" else ("date", "text")
        text = self.trimmed
        if held != "text" and dialect.iso_date:
            text = dialect.trimmed(dialect.iso_date(column))
            accepts = accepts if dialect.iso_date_takes_text else ("date",)
        # A token that is only a day is among the codes. One that goes on matches just that text.
        if longer := [token for token in read.missing_texts if _is_date(token) and len(token) > len("YYYY-MM-DD")]:
            whens.append(when(is_among(dialect, dialect.exact(text), longer), null()))
        day = call(dialect.substring, text, 1, 10)
        figure = typed(dialect, call("REPLACE", day, "-", ""), "integer")
        whens.append(when(self._is_real_day(day), figure))
        if read.missing_numbers:
            whens.append(when(self._is_code(text), null()))
        return Reading(case([*whens, when(self._is_present(text), failure)]), accepts, costly=True)

    def _is_real_day(self, day: Node) -> Node:
        dialect = self.dialect
        if dialect.is_day:
            return dialect.is_day(day)
        assert dialect.matches
        return dialect.matches(day, literal(dialect, dialect.pattern.format(REAL_DAY)))

    def _is_code(self, text: Node) -> Node:
        figure = case([when(self._is_decimal(text), self._parsed(text))])
        return chain("OR", [infix(figure, "=", literal(self.dialect, one)) for one in self.read.missing_numbers])

    def is_missing(self, text: Node) -> Node:
        """Whether trimmed text is null, blank or a listed token."""
        return infix(is_null(self.column), "OR", negated(self._is_present(text)))

    def refusal(self) -> Node:
        return self._failure("a number", "integer")

    def _is_present(self, text: Node) -> Node:
        tokens = self.read.missing_texts
        return is_present(self.dialect, self.dialect.exact(text) if tokens else text, tokens)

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

    def _failure(self, wanted: str, kind: str) -> Node:
        dialect = self.dialect
        message = f"{self.read.name} is not {wanted}"
        if dialect.failure:
            self.failures.append(dialect.failure(literal(dialect, message), self.refused))
            return self.failures[-1]
        # With the column in it, no planner works the cast out ahead of the rows.
        failed = typed(dialect, concat(dialect, [literal(dialect, f"{message}: "), self.trimmed]), "integer")
        return failed if kind == "integer" else typed(dialect, failed, kind)


def is_present(dialect: Dialect, text: Node, missing: Sequence[str]) -> Node:
    """Whether trimmed text is neither null, nor blank, nor one of the tokens that mean missing."""
    tokens = [listed_literal(dialect, token) for token in missing]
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
