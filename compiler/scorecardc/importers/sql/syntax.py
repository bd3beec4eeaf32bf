"""SQL text as sqlglot's trees, in which each node knows its line and each function has one spelling."""

import codecs
import logging
import re
from pathlib import Path

import sqlglot
from sqlglot import exp

from scorecardc.card.limits import MAX_BYTES
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.sql.habits import Habits

_BATCH_END = re.compile(r"(?im)^[ \t]*(?:go|/)[ \t]*$")
_SHOWN = 70
ARITHMETIC = (
    exp.Add, exp.Sub, exp.Mul, exp.Div, exp.SafeDivide,
    exp.Neg, exp.Abs, exp.Floor, exp.Ceil, exp.Round, exp.Ln, exp.Pow,
)  # fmt: skip


def refusal(node: exp.Expr, problem: str) -> ScorecardError:
    """`problem` continues a sentence that starts with the node."""
    return ScorecardError(f"line {line_of(node)}: {shown(node)} {problem}.")


def line_of(node: exp.Expr) -> int:
    return next((part.meta["line"] for part in node.walk() if "line" in part.meta), 1)


def shown(node: exp.Expr) -> str:
    text = " ".join(node.sql(comments=False, unsupported_level=sqlglot.ErrorLevel.IGNORE).split())
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}..."


def columns_in(node: exp.Expr) -> list[str]:
    return list(dict.fromkeys(column.name for column in node.find_all(exp.Column, bfs=False)))


def read_statements(path: Path, encoding: str | None, habits: Habits) -> list[exp.Expr]:
    text = _BATCH_END.sub(";", _text_of(path, encoding))
    # sqlglot logs each statement that it cannot parse. Such a one is refused later, by its line.
    log = logging.getLogger("sqlglot")
    was_disabled, log.disabled = log.disabled, True
    try:
        grammar = sqlglot.Dialect.get_or_raise(habits.dialect)
        tokens = grammar.tokenize(text)
        parsed = grammar.parser().parse(tokens, text)
    except sqlglot.errors.ParseError as error:
        fault = error.errors[0] if error.errors else {}
        raise ScorecardError(
            f"line {fault.get('line', 1)}: it is not {habits.title} at {fault.get('highlight', '')[:_SHOWN]!r}. "
            f"Correct it, and end each statement with a semicolon{habits.hint}."
        ) from None
    except sqlglot.errors.SqlglotError:
        raise ScorecardError(
            f"it is not {habits.title}: a quote or a comment is never closed. Close it{habits.hint}."
        ) from None
    finally:
        log.disabled = was_disabled
    ends = [at for at, token in enumerate(tokens) if token.token_type is sqlglot.TokenType.SEMICOLON]
    starts = [at for at in (0, *(end + 1 for end in ends)) if at < len(tokens) and at not in ends]
    statements = [one for one in parsed if one and not isinstance(one, exp.Semicolon)]
    for statement, start in zip(statements, starts, strict=False):
        statement.meta["line"] = tokens[start].line
    return [_tidied(statement, habits) for statement in statements]


def _text_of(path: Path, encoding: str | None) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise ScorecardError(f"it is over the limit of {MAX_BYTES:,} bytes. Check that it is a scorecard.")
    # SQL Server's editor saves UTF-16.
    is_wide = path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = encoding or ("utf-16" if is_wide else "utf-8")
    try:
        return path.read_text(encoding=encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise ScorecardError(
            f"it cannot be read as {encoding}. Give its encoding, such as {option('encoding', 'windows-1252')}."
        ) from None


def _tidied(statement: exp.Expr, habits: Habits) -> exp.Expr:
    holder = exp.Paren(this=statement)
    # From the leaves up, since sqlglot gives a line to names and literals only.
    for node in reversed(list(statement.walk())):
        lines = [part.meta["line"] for part in (node, *node.iter_expressions()) if "line" in part.meta]
        plain = _plainly(node, habits)
        if plain is not node:
            node.replace(plain)
        if lines:
            plain.meta["line"] = min(lines)
    return holder.this.pop()


def _plainly(node: exp.Expr, habits: Habits) -> exp.Expr:
    if isinstance(node, exp.National):
        return _plainly(exp.Literal.string(node.name), habits)
    if isinstance(node, exp.Literal) and node.is_string and not node.name and habits.empty_text_is_null:
        return exp.Null()
    if isinstance(node, exp.Greatest | exp.Least) and habits.extremes_skip_null is not None:
        node.set("ignore_nulls", habits.extremes_skip_null)
    if isinstance(node, exp.Convert) and isinstance(node.this, exp.DataType) and not node.args.get("style"):
        return exp.Cast(this=node.expression, to=node.this)
    is_bare_decimal = isinstance(node, exp.Cast) and node.to.is_type("decimal") and not node.to.expressions
    if is_bare_decimal and habits.bare_decimal_keeps_all:
        unchanged = exp.Paren(this=node.this)
        unchanged.meta["is_decimal"] = True
        return unchanged
    if not isinstance(node, exp.Anonymous):
        return node
    match node.name.upper(), node.expressions:
        case "ISNULL", [value, otherwise]:
            return exp.Coalesce(this=value, expressions=[otherwise])
        case "ISNULL", [value]:
            return exp.Paren(this=exp.Is(this=value, expression=exp.Null()))
        case "ZEROIFNULL", [value]:
            return exp.Coalesce(this=value, expressions=[exp.Literal.number(0)])
        case "IFF", [condition, result, otherwise]:
            return exp.If(this=condition, true=result, false=otherwise)
        case "MULTIIF", [*pairs, otherwise] if pairs and len(pairs) % 2 == 0:
            branches = [exp.If(this=pairs[at], true=pairs[at + 1]) for at in range(0, len(pairs), 2)]
            return exp.Case(ifs=branches, default=otherwise)
    return node
