"""The self-test: a query that needs no table, and proves the SQL where it will run."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlglot import exp

from scorecardc.card import Output
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import answered_probes
from scorecardc.targets.sql.inline_rows import fitting, held_rows, inline_rows, usual_kinds
from scorecardc.targets.sql.literals import Fresh, concat, literal, typed
from scorecardc.targets.sql.statement import Statement
from scorecardc.targets.sql.trees import (
    Node,
    call,
    case,
    first_of,
    infix,
    is_null,
    named,
    negated,
    nested,
    null,
    number,
    select,
    when,
    with_steps,
    word,
)


def selftest(statement: Statement) -> str:
    """One query that scores probe rows of its own and checks the result: as many as fit, the most telling first."""
    sql, dialect, inputs = statement.sql, statement.dialect, statement.card.all_inputs
    if len({source.casefold() for source in sql.sources}) < len(sql.sources):
        renaming = option("columns", flag="--column")
        raise ScorecardError(f"A self-test needs a column of its own for each feature. Leave out {renaming}.")
    probes, answers = answered_probes(statement.card)
    kinds = usual_kinds(sql, inputs)
    for at, (one, reading) in enumerate(zip(inputs, sql.readings.values(), strict=True)):
        if "text" in reading.accepts and (one.percent or one.true_values or one.false_values):
            kinds[at] = "text"
    held = held_rows(sql, inputs, list(probes.values()), range(len(answers["score"])), kinds)
    expected = [[answers[output.name][row] for row in held.positions] for output in statement.outputs]
    rows = list(zip(range(1, len(held.positions) + 1), *held.columns, *expected, strict=True))

    test = _SelfTest(statement, dict(zip(sql.sources, kinds, strict=True)))
    text = test.text(rows[:1], len(rows))
    if dialect.max_bytes and len(text.encode()) > dialect.max_bytes:
        raise ScorecardError(
            f"The self-test would pass {dialect.title}'s limit of {dialect.max_bytes:,} bytes. "
            f"Ask for fewer {option('outputs')}."
        )
    return test.text(rows[: fitting(sql, rows, text)], len(rows))


class _SelfTest:
    """A row has its number, its inputs and its expected outputs."""

    def __init__(self, statement: Statement, kinds: Mapping[str, str]) -> None:
        self.statement, self.sql, self.dialect = statement, statement.sql, statement.dialect
        fresh = Fresh([*kinds, *(output.name for output in statement.outputs)])
        self.probe = fresh("probe")
        self.expected = {fresh(f"expected_{at}"): output for at, output in enumerate(statement.outputs, 1)}
        self.kinds = {self.probe: "integer", **kinds, **{name: output.kind for name, output in self.expected.items()}}
        if self.dialect.max_columns and len(self.kinds) > self.dialect.max_columns:
            raise ScorecardError(f"It needs more columns than the {self.dialect.max_columns:,} that the engine allows.")
        query = statement.query([self.probe, *self.expected])
        self.probes = query.fresh("probes")
        self.steps = query.selects(word(self.probes))
        self.steps[query.steps[-1].name].args.update(self.dialect.fence())

    def text(self, rows: Sequence[Sequence[Any]], available: int) -> str:
        sql, dialect = self.sql, self.dialect
        differences = [self._difference(output, sql.name(name)) for name, output in self.expected.items()]
        difference, probe = word("first_difference"), word("probe_number")
        first = first_of(nested(differences, lambda part: dialect.apart(first_of(part))))
        compared = select([named(sql.name(self.probe), probe), named(first, difference)], word(list(self.steps)[-1]))
        counts = [word("COUNT(*) OVER () AS probe_count"), word("COUNT(first_difference) OVER () AS failures")]
        passed = infix(word("failures"), "=", 0)
        fingerprint = sql.program.fingerprint[:12]
        verdict = case(
            [when(passed, self._words("PASS: ", word("probe_count"), f" probe rows, card {fingerprint}"))],
            self._words("FAIL: probe ", probe, difference),
        )
        shown = infix(negated(is_null(difference)), "OR", infix(passed, "AND", infix(probe, "=", 1)))
        steps = {
            self.probes: inline_rows(sql, self.kinds, rows),
            **self.steps,
            "compared": compared,
            "counted": select([word("compared.*"), *counts], word("compared")),
        }
        query = select([named(verdict, word("verdict"))], word("counted"), where=exp.Where(this=shown))
        if dialect.orders_by_unselected:
            query.set("order", exp.Order(expressions=[probe]))
        share = f"{len(rows)} of the {available}" if len(rows) < available else len(rows)
        notes = [
            "A self-test, which reads no table and writes nothing. It gives PASS, or a line for each row that differs.",
            f"Below are {share} probe rows, each with its number, its inputs and its expected outputs.",
        ]
        if dialect.selftest_caveat:
            notes.append(dialect.selftest_caveat)
        return self.statement.file(with_steps(steps, query), notes)

    def _difference(self, output: Output, expected: Node) -> Node:
        """NULL if the output is right, and else words that say how it is wrong."""
        dialect, actual = self.dialect, self.sql.name(output.name)
        if output.group == "probability":
            same = infix(call("ABS", infix(actual, "-", expected)), "<=", number("1e-12"))
        elif output.kind == "text":
            same = infix(dialect.exact(dialect.trimmed(actual)), "=", dialect.exact(dialect.trimmed(expected)))
        else:
            same = infix(actual, "=", expected)
        both_null = infix(is_null(actual), "AND", is_null(expected))
        if output.kind == "boolean" and dialect.flag:
            # Not every engine can make text of a boolean.
            actual, expected = dialect.flag(actual), dialect.flag(expected)
        words = self._words(f" gives {output.name} ", actual, ", not ", expected)
        return case([when(infix(same, "OR", both_null), null())], words)

    def _words(self, *parts: Node | str) -> Node:
        dialect = self.dialect
        spelt = (
            literal(dialect, part) if isinstance(part, str) else call("COALESCE", typed(dialect, part, "text"), "NULL")
            for part in parts
        )
        return concat(dialect, list(spelt))
