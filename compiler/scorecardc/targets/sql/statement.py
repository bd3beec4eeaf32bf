"""A card's query with the options that every form shares, and the text of its file."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from jinja2 import Template
from sqlglot import exp

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.errors import ScorecardError, option
from scorecardc.program import lower
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.sql.all_columns import AllColumnsQuery
from scorecardc.targets.sql.dialects import find_dialect
from scorecardc.targets.sql.literals import can_name, table_name, table_parts
from scorecardc.targets.sql.one_output import one_output
from scorecardc.targets.sql.query import Query
from scorecardc.targets.sql.speller import ColumnTypes, Speller, branch_count
from scorecardc.targets.sql.trees import Node, brackets, select, verbatim, word
from scorecardc.templating import environment


class Statement:
    """`keep` has the columns that are kept by name. A * among them keeps all."""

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
        where: str | None = None,
    ) -> None:
        self.card, self.table, self.where, self.dialect = card, table, where, find_dialect(dialect)
        self.keep, self.keeps_all = [name for name in keep if name != "*"], "*" in keep
        self.sql = Speller(lower(card), self.dialect, columns, column_types, quote)
        self.source = table_name(self.dialect, table, quote)
        self.outputs = output_columns(card, select_groups(card, outputs))
        self._check_names()

    @property
    def only_kept(self) -> list[str]:
        """The kept columns that are not inputs too."""
        inputs = {source.casefold() for source in self.sql.sources}
        return [name for name in self.keep if name.casefold() not in inputs]

    def query(self, keep: Sequence[str]) -> Query:
        query = Query(self.sql, keep, self._taken())
        query.give(self.outputs)
        return query

    def tree(self, source: Node) -> Node:
        """The whole query. Rows are chosen first, as no later filter passes a fence."""
        query = (
            AllColumnsQuery(self.sql, self._taken()) if self.keeps_all else Query(self.sql, self.keep, self._taken())
        )
        query.give(self.outputs)
        names = {name.casefold(): self.sql.name(name) for name in (*self.keep, *self.sql.sources)}
        if self.dialect.name_gives_row and table_parts(self.table)[-1][0].casefold() in names:
            # It would take the column's name for the table's whole row.
            source = brackets(select([exp.Star()], source))
        if not self.where:
            return query.tree(source)
        columns = [exp.Star()] if self.keeps_all else list(names.values())
        name, chosen = query.fresh("chosen"), select(columns, source, where=verbatim(f"WHERE {self.where}"))
        return query.tree(word(name), {name: chosen})

    def _taken(self) -> list[str]:
        """A step must not hide the table, or one that the condition reads."""
        return [table_parts(self.table)[-1][0], *re.findall(r"\w+", self.where or "")]

    def select(self) -> str:
        return self.file(self.tree(self.source))

    def expression(self) -> str:
        self.require_score_alone("A bare expression")
        return self.file(self.score_in_brackets())

    def score_in_brackets(self, may_nest: bool = True) -> Node:
        if self.card.rules:
            warnings.warn(
                "This form gives only the score, and so leaves out the card's policy rules. "
                f"For the decision, use {option('form', 'view')}.",
                stacklevel=5,
            )
        return brackets(one_output(self.sql, self.outputs[0], f"Use {option('form', 'view')}.", may_nest=may_nest))

    def require_score_alone(self, form: str) -> None:
        if [output.name for output in self.outputs] != ["score"] or self.keep or self.keeps_all:
            raise ScorecardError(f"{form} gives only the score. Leave out {option('outputs')} and {option('keep')}.")

    def file(
        self, body: Node | str, notes: Sequence[str] = (), opening: str = "", ending: str = "", for_jinja: bool = False
    ) -> str:
        program = self.sql.program
        return _template().render(
            program=program,
            stem=file_stem(self.card),
            # Other characters could end the comment, or be taken for a parameter.
            version=re.sub("[^A-Za-z0-9 ._+-]", "_", program.version),
            dialect=self.dialect,
            notes=notes,
            opening=opening,
            query=body if isinstance(body, str) else self.sql.printed(body, for_jinja),
            ending=ending,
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
