"""The text of a whole file: a SELECT, a bare expression, a view, a dbt model or a self-test."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from jinja2 import Template
from sqlglot import exp

from scorecardc.card import Card, Output, output_columns, select_groups
from scorecardc.errors import ScorecardError, option
from scorecardc.program import lower
from scorecardc.reference import answered_probes
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.sql.dialects import find_dialect
from scorecardc.targets.sql.inline_rows import fitting, held_rows, inline_rows, usual_kinds
from scorecardc.targets.sql.literals import Fresh, can_name, concat, literal, table_name, table_parts, typed
from scorecardc.targets.sql.query import Query
from scorecardc.targets.sql.speller import ColumnTypes, Speller, branch_count
from scorecardc.targets.sql.trees import (
    Node,
    brackets,
    call,
    case,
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
from scorecardc.templating import environment


class Statement:
    """A card's query, with the options that every form shares."""

    def __init__(
        self,
        card: Card,
        dialect: str = "duckdb",
        table: str = "applicants",
        keep: Sequence[str] = (),
        outputs: str | Iterable[str] | None = None,
        columns: Mapping[str, str] | None = None,
        column_types: ColumnTypes = None,
        quote: bool | None = None,
    ) -> None:
        self.card, self.table, self.keep, self.dialect = card, table, keep, find_dialect(dialect)
        self.sql = Speller(lower(card), self.dialect, columns, column_types, quote)
        self.source = table_name(self.dialect, table, quote)
        self.outputs = output_columns(card, select_groups(card, outputs))
        self._check_names()

    def query(self, keep: Sequence[str]) -> Query:
        query = Query(self.sql, keep, [table_parts(self.table)[-1][0]])
        query.give(self.outputs)
        return query

    def select(self) -> str:
        return self.file(self.query(self.keep).tree(self.source))

    def view(self, name: str | None) -> str:
        view = table_name(self.dialect, name or file_stem(self.card), self.sql.quote)
        return self.file(self.query(self.keep).tree(self.source), view=self.sql.printed(view))

    def expression(self) -> str:
        if [output.name for output in self.outputs] != ["score"] or self.keep:
            raise ScorecardError(
                f"A bare expression gives only the score. Leave out {option('outputs')} and {option('keep')}."
            )
        return self.file(brackets(self.sql.spell(self.sql.program.values["score"])))

    def dbt(self) -> str:
        """It reads another model, or a source if the table has a schema."""
        names = [part for part, _ in table_parts(self.table)]
        if len(names) > 2:
            raise ScorecardError(
                f"For dbt, {option('table')} is a model, or a source and its table, such as risk.loans."
            )
        relation = f"{'source' if len(names) == 2 else 'ref'}({', '.join(map(ascii, names))})"
        return self.file(self.query(self.keep).tree(word(f"{{{{ {relation} }}}}")), for_jinja=True)

    def selftest(self) -> str:
        """One query that scores probe rows of its own and checks the result: as many as fit, the most telling first."""
        sql, dialect, inputs = self.sql, self.dialect, self.card.all_inputs
        if len({source.casefold() for source in sql.sources}) < len(sql.sources):
            renaming = option("columns", flag="--column")
            raise ScorecardError(f"A self-test needs a column of its own for each feature. Leave out {renaming}.")
        probes, answers = answered_probes(self.card)
        kinds = usual_kinds(sql, inputs)
        for at, (one, reading) in enumerate(zip(inputs, sql.readings.values(), strict=True)):
            if "text" in reading.accepts and (one.percent or one.true_values or one.false_values):
                kinds[at] = "text"
        held = held_rows(sql, inputs, list(probes.values()), range(len(answers["score"])), kinds)
        expected = [[answers[output.name][row] for row in held.positions] for output in self.outputs]
        rows = list(zip(range(1, len(held.positions) + 1), *held.columns, *expected, strict=True))

        test = _SelfTest(self, dict(zip(sql.sources, kinds, strict=True)))
        text = test.text(rows[:1], len(rows))
        if dialect.max_bytes and len(text.encode()) > dialect.max_bytes:
            raise ScorecardError(
                f"The self-test would pass {dialect.title}'s limit of {dialect.max_bytes:,} bytes. "
                f"Ask for fewer {option('outputs')}."
            )
        return test.text(rows[: fitting(sql, rows, text)], len(rows))

    def file(self, tree: Node, notes: Sequence[str] = (), view: str | None = None, for_jinja: bool = False) -> str:
        program = self.sql.program
        return _template().render(
            program=program,
            stem=file_stem(self.card),
            # Other characters could end the comment, or be taken for a parameter.
            version=re.sub("[^A-Za-z0-9 ._+-]", "_", program.version),
            dialect=self.dialect,
            notes=notes,
            view=view,
            query=self.sql.printed(tree, for_jinja),
        )

    def _check_names(self) -> None:
        dialect = self.dialect
        for name in (*self.sql.sources, *self.keep):
            if found := re.search(dialect.unusable, name):
                raise ScorecardError(
                    f"{dialect.title} allows no {found[0]!r} in the name {name!r}. Read it under another name, "
                    f"through a view or with {option('columns', flag='--column FEATURE=COLUMN')}."
                )
        for output in self.outputs:
            if not can_name(dialect, output.name):
                raise ScorecardError(
                    f"{dialect.title} cannot name an output {output.name!r}: it is too long or has a barred "
                    f"character. Rename the feature in the card, or ask for fewer {option('outputs')}."
                )

    def warn_of_limits(self, text: str) -> None:
        dialect = self.dialect
        for table in self.sql.program.tables:
            if dialect.max_branches and branch_count(table) > dialect.max_branches + 1:
                warnings.warn(
                    f"Feature {table.name!r} has over {dialect.max_branches} bins, and {dialect.title} may "
                    "fail to compile so long a CASE. Try the self-test, and merge bins if it does.",
                    stacklevel=3,
                )
        if dialect.max_bytes and (size := len(text.encode())) > dialect.max_bytes:
            warnings.warn(
                f"The SQL has {size:,} bytes, and {dialect.title} takes {dialect.max_bytes:,} unless that limit "
                f"has been raised. Ask for fewer {option('outputs')} at a time.",
                stacklevel=3,
            )


@cache
def _template() -> Template:
    return environment({}).get_template("sql/statement.sql.j2")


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
        first = _first_of(nested(differences, lambda part: dialect.apart(_first_of(part))))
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
        query = select(
            [named(verdict, word("verdict"))],
            word("counted"),
            where=exp.Where(this=shown),
            order=exp.Order(expressions=[probe]),
        )
        share = f"{len(rows)} of the {available}" if len(rows) < available else len(rows)
        notes = [
            "A self-test, which reads no table and writes nothing. It gives PASS, or a line for each row that differs.",
            f"Below are {share} probe rows, each with its number, its inputs and its expected outputs.",
        ]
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
        words = self._words(f" gives {output.name} ", actual, ", not ", expected)
        return case([when(infix(same, "OR", both_null), null())], words)

    def _words(self, *parts: Node | str) -> Node:
        dialect = self.dialect
        spelt = (
            literal(dialect, part) if isinstance(part, str) else call("COALESCE", typed(dialect, part, "text"), "NULL")
            for part in parts
        )
        return concat(dialect, list(spelt))


def _first_of(values: Sequence[Node]) -> Node:
    return call("COALESCE", *values) if len(values) > 1 else values[0]
