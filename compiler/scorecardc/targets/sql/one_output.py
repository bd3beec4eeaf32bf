"""One output as a single SQL expression over the row around it, for the forms that have no steps of their own."""

from collections.abc import Sequence

from scorecardc.card import Output
from scorecardc.errors import ScorecardError
from scorecardc.targets.sql.query import Query
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import Node, brackets
from scorecardc.targets.sql.uses import has_formulas
from scorecardc.targets.sql.workings import TooLargeInlineError


def one_output(sql: Speller, output: Output, remedy: str, taken: Sequence[str] = (), may_nest: bool = True) -> Node:
    """The card's own expressions get steps in a subquery, where that is allowed. `remedy` is for a refusal."""
    dialect = sql.dialect
    nests = may_nest and dialect.nests_steps and has_formulas(sql.program)
    if nests and dialect.nested_steps_are == "kept":
        return in_subquery(sql, output, taken)
    try:
        return sql.inline(sql.program.outputs[output])
    except TooLargeInlineError as error:
        if nests and dialect.nested_steps_are == "joined":
            # A step's own name would hide the outer column.
            return in_subquery(sql, output, [*taken, *sql.sources])
        raise ScorecardError(f"{dialect.title} cannot give {output.name!r} in this form. {error} {remedy}") from None


def in_subquery(sql: Speller, output: Output, taken: Sequence[str] = ()) -> Node:
    query = Query(sql, (), taken)
    query.give([output])
    return brackets(query.tree(None))
