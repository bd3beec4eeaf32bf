"""The user's own condition on the table's rows."""

import re

import sqlglot
from sqlglot import exp

from scorecardc.errors import ScorecardError, option
from scorecardc.targets.sql.dialect import Dialect


def checked_condition(dialect: Dialect, where: str, for_jinja: bool = False) -> str:
    """The text as it was typed, once it is known to be one condition. With dbt's tags in it, only dbt can tell."""
    text = re.sub(r"(?i)^where\b\s*", "", where.strip())
    if for_jinja and re.search(r"\{[{%]", text):
        return text
    try:
        parsed = sqlglot.Dialect.get_or_raise(dialect.name).parse_into(exp.Condition, text)
        has_end = any(token.token_type is sqlglot.TokenType.SEMICOLON for token in sqlglot.tokenize(text, dialect.name))
    except sqlglot.errors.SqlglotError:
        parsed, has_end = [], False
    if not any(parsed) or has_end or "\0" in text:
        raise ScorecardError(
            f"{option('where')} takes one condition in {dialect.title}'s SQL, such as applied_on = '2024-03-31'."
        )
    return text
