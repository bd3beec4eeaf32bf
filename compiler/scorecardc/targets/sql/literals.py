"""Literals and names that an engine reads back as exactly the card's, whatever its session modes."""

import datetime
import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from functools import cache, lru_cache

from sqlglot import exp
from sqlglot.dialects import Dialect as Grammar

from scorecardc.card import Value, number_text
from scorecardc.errors import ScorecardError
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.trees import (
    Node,
    among,
    brackets,
    call,
    cast,
    chain,
    chunks,
    infix,
    noted,
    null,
    number,
    string,
)

INT32 = 2**31
EXACT_INTEGERS = 2**53
_COMMENT_WIDTH = 100
_DECIMALS = Context(prec=9)
_TABLE_PART = r'"(?:[^"]|"")+"|`(?:[^`]|``)+`|\[[^\]]+\]|[^."`\[][^.]*'
# Reserved somewhere, though sqlglot does not count them as keywords.
_RESERVED = """
    ACCESS ACCOUNT ADD ANALYSE AUDIT BOTH CAST CHECK CLUSTER COMPRESS CONNECTION CURRENT CURRENT_ROLE
    DATABASE DEFERRABLE DO EXCLUSIVE FOREIGN FREEZE GROUP GSCLUSTER IDENTIFIED IMMEDIATE INCREMENT INITIAL
    INITIALLY ISSUE LEADING LEVEL LOCALTIME MAXEXTENTS MINUS MLSLABEL MODE MODIFY NOAUDIT NOCOMPRESS NOWAIT
    OF OFFLINE ONLINE OPTION ORDER ORGANIZATION PCTFREE PLACING PRIMARY PRIOR PUBLIC RAW RESOURCE ROWID
    ROWNUM SAMPLE SHARE SIZE START SUCCESSFUL SYMMETRIC SYNONYM SYSDATE TO TRAILING TRIGGER UID USER
    VALIDATE WHENEVER
"""


def typed(dialect: Dialect, value: Node, kind: str) -> Node:
    """The value, cast to the type for an input's type or an output's kind."""
    return cast(value, dialect.nullable.format(type_of(dialect, kind)))


def type_of(dialect: Dialect, kind: str) -> str:
    types = {"text": dialect.varchar, "boolean": dialect.boolean, "integer": dialect.bigint, "date": dialect.date}
    return types.get(kind, dialect.double)


def concat(dialect: Dialect, parts: Sequence[Node]) -> Node:
    if len(parts) == 1:
        return parts[0]
    return call(dialect.concat, *parts) if dialect.concat else brackets(chain("||", parts))


# A self-test spells the same few values over and over. `typed` keeps True, 1 and 1.0 apart.
@lru_cache(maxsize=4096, typed=True)
def literal(dialect: Dialect, value: Value | int | datetime.date | None) -> Node:
    match value:
        case None:
            return null()
        case bool():
            return number(dialect.booleans[0 if value else 1])
        case int():
            return number(value)
        case str():
            return _text(dialect, value)
        case datetime.date():
            return number(dialect.day.format(value.isoformat()))
    return _double(dialect, value)


def double(dialect: Dialect, value: float) -> Node:
    """A number that is a double by itself. A `literal` may be one only beside another."""
    spelt = literal(dialect, float(value))
    if dialect.plain_is_decimal or (dialect.from_digits and isinstance(spelt, exp.Literal)):
        return cast(spelt, dialect.double)
    return _in_digits(dialect, float(value)) if isinstance(spelt, exp.Literal) else spelt


def listed_literal(dialect: Dialect, value: Value) -> Node:
    """A value that a column is compared with. Were a character of it lost, its rows would be scored as unseen."""
    if not dialect.unistr or not isinstance(value, str) or value.isascii():
        return literal(dialect, value)
    codes = re.sub("[^A-Za-z0-9 ]+", lambda run: "\\" + run[0].encode("utf-16-be").hex("\\", 2).upper(), value)
    return noted(call("UNISTR", codes), _gloss(value))


def is_among(dialect: Dialect, subject: Node, values: Sequence[Value]) -> Node:
    # Some engines leave -0.0 out of IN (0).
    tests = [infix(subject, "=", 0) for value in values if value == 0]
    spelt = [listed_literal(dialect, value) for value in values if value != 0]
    lists = [among(subject, part) for part in chunks(spelt, dialect.max_list or len(values))]
    return chain("OR", [*tests, chain("OR", lists)] if lists else tests)


def comment_lines(text: str) -> list[str]:
    """The user's words, less what could end a comment or be taken for a parameter, a variable or an open quote."""
    words = re.sub(r"[^\w '\"()<>=+*/,.-]|(?<=/)\*|(?<=\*)/", "_", " ".join(text.replace("!=", "<>").split()))
    lines = textwrap.wrap(words, _COMMENT_WIDTH, break_on_hyphens=False)
    return [re.sub("['\"]", "_", line) if line.count("'") % 2 or line.count('"') % 2 else line for line in lines]


def whole(dialect: Dialect, value: int) -> Node:
    """An integer for arithmetic. Uncast, a large one is a decimal on some engines."""
    return number(value) if abs(value) < INT32 else typed(dialect, number(value), "integer")


def _text(dialect: Dialect, text: str) -> Node:
    # Every second piece is one character that cannot stand in quotes.
    pieces = re.split(f"([\x01-\x1f\x7f{dialect.risky}])", text)
    if len(pieces) == 1:
        return exp.National(this=string(text)) if dialect.national else string(text)
    if not dialect.char:
        return noted(number(f"_utf8mb4 X'{text.encode().hex().upper()}'"), _gloss(text))
    parts = [call(dialect.char, ord(one)) if at % 2 else _text(dialect, one) for at, one in enumerate(pieces) if one]
    return concat(dialect, parts)


def _gloss(text: str) -> str | None:
    # Letters and digits cannot end a comment.
    return text if text.replace(" ", "").isalnum() else None


def _double(dialect: Dialect, value: float) -> Node:
    if not math.isfinite(value):
        spelt = dialect.nan if math.isnan(value) else dialect.infinity
        assert spelt, "the dialect cannot hold this number"
        return exp.Neg(this=spelt) if value < 0 else spelt
    if value.is_integer() and abs(value) < INT32:
        return number(int(value))
    if dialect.loose_parser and could_be_misread(value):
        return _in_powers_of_two(value)
    return _in_digits(dialect, value)


def _in_digits(dialect: Dialect, value: float) -> Node:
    plain = number_text(value)
    digits, _, power = plain.partition("e")
    units, _, fraction = digits.partition(".")
    text = dialect.number.format(
        # As an integer, a long run of digits would not be rounded to a double.
        plain=f"{plain}.0" if value.is_integer() and not power else plain,
        with_exponent=f"{digits}e{int(power or 0)}",
        without_point=f"{int(units + fraction)}e{int(power or 0) - len(fraction)}",
    )
    return dialect.from_digits(string(text)) if dialect.from_digits else number(text)


def could_be_misread(value: float) -> bool:
    """Whether its decimal is nearly halfway to the next double, where rounding twice can go the wrong way."""
    if not 1e-100 < abs(value) < 1e100:
        return True
    error = float(_DECIMALS.subtract(Decimal(repr(value)), Decimal(value)))
    neighbour = math.nextafter(value, math.copysign(math.inf, error))
    return error / (neighbour - value) > 0.495


def _in_powers_of_two(value: float) -> Node:
    """An integer scaled by powers of two, of which no step rounds."""
    fraction, power = math.frexp(value)
    whole_steps, rest = divmod(abs(power - 53), 62)
    steps = [cast(number(int(fraction * EXACT_INTEGERS)), "REAL"), number(2**rest), *[number(2**62)] * whole_steps]
    return noted(brackets(chain("*" if power > 53 else "/", steps)), number_text(value))


def identifier(dialect: Dialect, name: str, quote: bool | None = None) -> Node:
    """A name, quoted exactly; or else such that it finds what was created without quotes."""
    if not name or "\0" in name:
        raise ScorecardError(f"{name!r} cannot be a name in SQL. Give one that is not empty and holds no NUL.")
    if not (dialect.quoted if quote is None else quote) and re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name):
        if name.upper() not in _keywords(dialect.name):
            return exp.Identifier(this=name, quoted=False)
        name = dialect.fold(name)
    return exp.Identifier(this=name, quoted=True)


def can_name(dialect: Dialect, name: str) -> bool:
    return not re.search(dialect.unusable, name) and len(name.encode()) <= (dialect.max_name or math.inf)


def table_parts(table: str) -> list[tuple[str, bool]]:
    """The parts of `catalog.schema.table`, each with whether the user quoted it."""
    if not re.fullmatch(rf"(?:{_TABLE_PART})(?:\.(?:{_TABLE_PART})){{0,3}}", table.strip()):
        raise ScorecardError(f'{table!r} is not a table name. Write it like loans, risk.loans or risk."my.loans".')
    return [
        (part[1:-1].replace(part[-1] * 2, part[-1]), True) if part[0] in '"`[' else (part.strip(), False)
        for part in re.findall(_TABLE_PART, table.strip())
    ]


def table_name(dialect: Dialect, table: str, quote: bool | None = None) -> Node:
    parts = [identifier(dialect, part, quoted or quote) for part, quoted in table_parts(table)]
    return exp.Dot.build(parts) if len(parts) > 1 else parts[0]


class Fresh:
    """Names for a query's own steps and columns, which hide neither the user's nor each other."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = {name.casefold() for name in taken}

    def __call__(self, name: str) -> str:
        while name.casefold() in self.taken:
            name += "_"
        self.taken.add(name.casefold())
        return name


@cache
def _keywords(name: str) -> set[str]:
    grammar = Grammar.get_or_raise(name)
    words = [*grammar.tokenizer_class.KEYWORDS, *grammar.generator_class.RESERVED_KEYWORDS, _RESERVED]
    return set(" ".join(words).upper().split())
