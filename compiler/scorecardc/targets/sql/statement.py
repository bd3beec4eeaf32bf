"""The text of a whole file: a SELECT, a bare expression, a view or a dbt model."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from jinja2 import Template

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.errors import ScorecardError, option
from scorecardc.program import lower
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.sql.dialects import find_dialect
from scorecardc.targets.sql.literals import can_name, table_name, table_parts
from scorecardc.targets.sql.query import Query
from scorecardc.targets.sql.speller import ColumnTypes, Speller, branch_count
from scorecardc.targets.sql.trees import (
    Node,
    brackets,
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
