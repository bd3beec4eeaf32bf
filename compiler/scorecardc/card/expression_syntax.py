"""From an expression's text to sqlglot's tree.

sqlglot knows all of SQL and forgives much: it reads `a b` as an alias, and `a--b` as `a`. So the tokens are checked
first, which also lets an error point at its place.
"""

from collections.abc import Sequence
from typing import ClassVar

from sqlglot import Token, Tokenizer, TokenType, exp
from sqlglot.errors import ParseError, TokenError
from sqlglot.parser import Parser

from scorecardc.card import limits
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.card.terms import KEYWORDS, is_bare_word
from scorecardc.errors import CardError, suggest

FUNCTIONS = ("ABS", "FLOOR", "LEAST", "GREATEST", "COALESCE", "NULLIF", "DAYS", "MONTHS", "YEARS")
# With this before its name, sqlglot takes a function for one that it does not know, and leaves it as it is written.
FUNCTION_MARK = "$"

_COMPARISONS = ("=", "<>", "!=", "<", "<=", ">", ">=", "IS", "IN", "BETWEEN")
_SEPARATORS = ("AND", "OR", ",", "WHEN", "THEN", "ELSE")
_BETWEEN_VALUES = (*_COMPARISONS, *_SEPARATORS, "+", "-", "*", "/")
_BEFORE_A_VALUE = ("(", "CASE", "function", "NOT", "-", "+")
_CLOSES = {")": "(", "END": "CASE"}
_SYMBOLS = {*_BETWEEN_VALUES, "(", ")"}
_FOLLOWERS = {"IS": ("NULL", "NOT"), "IN": ("(",), "CASE": ("WHEN",)}
_INSTEAD = {
    "==": "Write =.",
    "&&": "Write AND.",
    "||": "Text cannot be joined; for either of two conditions, write OR.",
    "%": "For a remainder, write a - b * FLOOR(a / b); for a percentage, write a number such as 0.35.",
    "^": "Multiply instead.",
    "≤": "Write <=.",
    "≥": "Write >=.",
    "≠": "Write <>.",
    "ROUND": "Write FLOOR(x + 0.5).",
    "CAST": "No type turns into another, and every number is a float64 already.",
    "IFNULL": "Write COALESCE.",
    "NVL": "Write COALESCE.",
    "IF": "Write CASE WHEN … THEN … ELSE … END.",
    "IIF": "Write CASE WHEN … THEN … ELSE … END.",
    "MIN": "Write LEAST.",
    "MAX": "Write GREATEST.",
    "DATEDIFF": "Write DAYS, MONTHS or YEARS, with the earlier date first.",
    "NOW": "A row's outputs never depend on the clock, so give the date as an input.",
}
_AROUND = 40


class _Tokenizer(Tokenizer):
    # Otherwise a name such as `show` at the start would swallow the rest.
    COMMANDS: ClassVar[set[TokenType]] = set()


def fault_at(text: str, start: int, problem: str) -> CardError:
    """An error that shows the text around `start`, with a mark under it."""
    first = max(0, start - _AROUND)
    excerpt = "".join(letter if letter.isprintable() else " " for letter in text[first : start + _AROUND])
    return CardError(f"at character {start + 1}, {problem}\n    {excerpt}\n    {' ' * (start - first)}^")


def syntax_tree(text: str) -> exp.Expr:
    if len(text) > limits.MAX_EXPRESSION_LENGTH:
        raise CardError(
            f"it is over the limit of {limits.MAX_EXPRESSION_LENGTH:,} characters. Split it into derived values."
        )
    try:
        tokens = _with_whole_fractions(_Tokenizer().tokenize(text))
    except TokenError:
        raise CardError(f"a quote or a comment in {text[:80]!r} is never closed. Close it.") from None
    _refuse_comments(text, tokens)
    if not tokens:
        raise CardError("it is empty. Fill it in.")
    kinds = [_kind(text, token, following) for token, following in zip(tokens, [*tokens[1:], None], strict=True)]
    _check_order(text, tokens, kinds)
    _check_nesting(text, tokens, kinds)
    try:
        [tree] = Parser().parse(tokens, text)
    except ParseError as error:
        start = next((one.start for one in tokens if (one.line, one.col) == _line_and_column(error)), 0)
        raise fault_at(text, start, "a part of CASE or BETWEEN is absent or out of place.") from None
    assert tree is not None
    return tree


def _with_whole_fractions(tokens: Sequence[Token]) -> list[Token]:
    """sqlglot makes two tokens of .35."""
    joined: list[Token] = []
    for token in tokens:
        follows_dot = joined and joined[-1].token_type == TokenType.DOT and joined[-1].end + 1 == token.start
        if follows_dot and token.token_type == TokenType.NUMBER:
            token.start, token.text = joined.pop().start, f"0.{token.text}"
        joined.append(token)
    return joined


def _line_and_column(error: ParseError) -> tuple[int, int] | None:
    return (error.errors[0]["line"], error.errors[0]["col"]) if error.errors else None


def _refuse_comments(text: str, tokens: Sequence[Token]) -> None:
    ends, starts = [0, *(token.end + 1 for token in tokens)], [*(token.start for token in tokens), len(text)]
    for end, start in zip(ends, starts, strict=True):
        if skipped := text[end:start].lstrip():
            raise fault_at(text, start - len(skipped), "a comment begins. Remove it; for minus a minus, write - -.")


def _kind(text: str, token: Token, following: Token | None) -> str:
    """A keyword or symbol, "function" or "value". The token is changed, so that no other word is one of sqlglot's."""
    written = text[token.start : token.end + 1]
    if token.token_type in (TokenType.STRING, TokenType.IDENTIFIER) or is_plain_decimal(written):
        return "value"
    word = written.upper() if written.isascii() else written
    if word in KEYWORDS or word in _SYMBOLS:
        return word
    if not is_bare_word(written):
        remedy = _INSTEAD.get(word, "Put a name that holds it in double quotes, and text in single ones.")
        raise fault_at(text, token.start, f"{written[:_AROUND]!r} is not part of an expression. {remedy}")
    if following is None or following.token_type != TokenType.L_PAREN:
        token.token_type, token.text = TokenType.IDENTIFIER, written
        return "value"
    if word not in FUNCTIONS:
        remedy = _INSTEAD.get(word) or suggest(word, FUNCTIONS)
        raise fault_at(text, token.start, f"there is no function {written[:_AROUND]}. {remedy}")
    token.token_type, token.text = TokenType.VAR, FUNCTION_MARK + word
    return "function"


def _check_order(text: str, tokens: Sequence[Token], kinds: Sequence[str]) -> None:
    """Values and operators must take turns."""
    wants_value = True
    wanted: tuple[str, ...] = ()
    for at, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        written, before = text[token.start : token.end + 1][:_AROUND], kinds[at - 1] if at else None
        if wanted and kind not in wanted:
            raise fault_at(text, token.start, f"{before} takes {' or '.join(wanted)} after it, not {written}.")
        wanted = _FOLLOWERS.get(kind, ())
        if kind == "NOT" and before == "IS":
            wanted = ("NULL",)
        elif kind == "NOT" and not wants_value:
            wanted = ("IN", "BETWEEN")
        elif wants_value:
            wants_value = kind not in ("value", "NULL", "TRUE", "FALSE")
            if wants_value and kind not in _BEFORE_A_VALUE and before != "CASE":
                raise fault_at(text, token.start, f"a value is absent before {written}.")
        elif kind in _BETWEEN_VALUES:
            wants_value = True
        elif kind not in _CLOSES:
            raise fault_at(
                text,
                token.start,
                f"{written} is not an operator, and one is needed here. Put a name with spaces in double quotes.",
            )
    if wants_value or wanted:
        raise fault_at(text, len(text.rstrip()), "the expression ends too soon.")


def _check_nesting(text: str, tokens: Sequence[Token], kinds: Sequence[str]) -> None:
    opened: list[tuple[str, Token]] = []
    # For each open level: whether its present part has a comparison, and how many signs and NOTs it has.
    compares, prefixes = [False], [0]
    for at, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        if kind in _CLOSES.values():
            opened.append((kind, token))
            compares.append(False)
            prefixes.append(0)
        elif kind in _CLOSES:
            if not opened or opened.pop()[0] != _CLOSES[kind]:
                raise fault_at(text, token.start, f"this {kind} closes no {_CLOSES[kind]}.")
            del compares[-1], prefixes[-1]
        elif kind == "," and not opened:
            raise fault_at(text, token.start, "a comma stands outside brackets. Write numbers like 1000 and 0.5.")
        elif kind in _SEPARATORS:
            compares[-1], prefixes[-1] = False, 0
        elif kind in _COMPARISONS:
            # Engines disagree on which of two comes first.
            if compares[-1]:
                raise fault_at(text, token.start, "one comparison follows another. Add AND, or brackets.")
            compares[-1] = True
        elif kind == "NOT" or (kind in ("-", "+") and at and kinds[at - 1] in ("-", "+")):
            prefixes[-1] += 1
        if len(opened) > limits.MAX_EXPRESSION_NESTING or sum(prefixes) > limits.MAX_EXPRESSION_NESTING:
            raise fault_at(
                text,
                token.start,
                f"it nests deeper than the limit of {limits.MAX_EXPRESSION_NESTING}. Make a part a derived value.",
            )
    if opened:
        kind, token = opened[-1]
        raise fault_at(text, token.start, f"this {kind} is never closed.")
