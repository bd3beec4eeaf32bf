"""One query that scores probe rows of its own and checks the result."""

from collections.abc import Sequence
from typing import Any

from scorecardc.card import Output
from scorecardc.errors import ScorecardError
from scorecardc.reference import answered_probes
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.expressions import Expressions
from scorecardc.targets.sql.inline import can_hold, fitting, inline_rows
from scorecardc.targets.sql.layout import block, case, nested
from scorecardc.targets.sql.limits import check_width
from scorecardc.targets.sql.literals import cast, concat, literal
from scorecardc.targets.sql.query import Select
from scorecardc.targets.sql.statement import Statement


def selftest(statement: Statement) -> str:
    """As many probe rows as fit, the most telling first."""
    card, dialect, sources = statement.card, statement.dialect, statement.sql.sources
    if len({source.casefold() for source in sources}) < len(sources):
        raise ScorecardError("A self-test needs a column of its own for each feature. Leave out --column.")
    inputs, outputs = answered_probes(card)
    expected = [outputs[output.name] for output in statement.outputs]
    rows = [row for row in zip(*inputs.values(), *expected, strict=True) if can_hold(dialect, row)]

    text = _render(statement, rows[:1], len(rows))
    if dialect.max_bytes and len(text.encode()) > dialect.max_bytes:
        raise ScorecardError(
            f"The self-test would pass {dialect.title}'s limit of {dialect.max_bytes:,} bytes. Ask for fewer --outputs."
        )
    return _render(statement, rows[: fitting(dialect, rows, text)], len(rows))


def _render(statement: Statement, rows: list[tuple[Any, ...]], available: int) -> str:
    sql, dialect, fresh = statement.sql, statement.dialect, statement.fresh
    probe = fresh("probe")
    wanted = {fresh(f"expected_{at}"): output for at, output in enumerate(statement.outputs, 1)}
    kinds = {sql.identifier(probe): "integer"}
    kinds |= {column: feature.type for column, feature in zip(sql.inputs, sql.card.features, strict=True)}
    kinds |= {sql.identifier(name): output.kind for name, output in wanted.items()}
    steps = statement.steps([probe, *wanted])
    check_width(dialect, [Select(fresh("probes"), list(kinds), {}), *steps])

    def first_of(found: Sequence[str]) -> str:
        return "COALESCE(" + block(",\n".join(found)) + ")" if found[1:] else found[0]

    differences = [_difference(sql, output, sql.identifier(name)) for name, output in wanted.items()]
    count = _as_text(dialect, "probe_count")
    return statement.render(
        "selftest",
        rows=inline_rows(dialect, kinds, [(number, *row) for number, row in enumerate(rows, 1)]),
        count=len(rows),
        available=available,
        steps=steps,
        fresh=fresh,
        probe=sql.identifier(probe),
        difference=first_of(nested(differences, lambda part: dialect.apart.format(x=first_of(part)))),
        passed=concat(dialect, ["'PASS: '", count, f"' probe rows, card {sql.card.fingerprint[:12]}'"]),
        failed=concat(dialect, ["'FAIL: probe '", _as_text(dialect, "probe_number"), "first_difference"]),
    )


def _difference(sql: Expressions, output: Output, expected: str) -> str:
    """NULL if the output is right, and else words that say how it is wrong."""
    dialect, actual = sql.dialect, sql.identifier(output.name)
    if output.group == "probability":
        same = f"ABS({actual} - {expected}) <= 1e-12"
    elif output.kind == "text":
        same = " = ".join(f"({dialect.as_text.format(x=side)})" for side in (actual, expected))
    else:
        same = f"{actual} = {expected}"
    words = [
        literal(dialect, f" gives {output.name} "),
        _as_text(dialect, actual),
        "', not '",
        _as_text(dialect, expected),
    ]
    return case(
        [
            f"WHEN {same} OR {actual} IS NULL AND {expected} IS NULL THEN NULL",
            f"ELSE {concat(dialect, words)}",
        ]
    )


def _as_text(dialect: Dialect, value: str) -> str:
    return f"COALESCE({cast(dialect, value, dialect.varchar)}, 'NULL')"
