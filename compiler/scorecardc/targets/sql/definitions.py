"""The forms that create something: a view, a function, and the table that the card expects."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from scorecardc.errors import ScorecardError, option
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.sql.column_reading import Held
from scorecardc.targets.sql.inline_rows import usual_kinds
from scorecardc.targets.sql.literals import table_name, table_parts, type_of
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.statement import Statement
from scorecardc.targets.sql.trees import word


@dataclass(frozen=True, kw_only=True)
class _Syntax:
    view: str = "CREATE OR REPLACE VIEW {name} AS"
    view_needs_dataset: bool = False
    function: str | None = "CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURNS {type}\nRETURN"
    function_end: str = ""
    parameter: str = "{name} {type}"
    reference: str | None = None  # how the body spells a parameter, where that is not by its name
    most_parameters: int | None = None
    sizes_parameters: bool = True
    takes_subquery: bool = False
    text: str | None = None  # the type of a column, where a cast names another
    table_end: str | None = ""  # None if a table needs more than the card can say
    loads_blank_as_zero: bool = False


# SQLite cannot replace a view, and ClickHouse would replace a table of that name too.
_DROP_FIRST = "DROP VIEW IF EXISTS {name};\nCREATE VIEW {name} AS"
_SYNTAX = {
    "duckdb": _Syntax(
        function="CREATE OR REPLACE MACRO {name}({parameters}) AS", parameter="{name}", takes_subquery=True
    ),
    "sqlite": _Syntax(view=_DROP_FIRST, function=None),
    "postgres": _Syntax(
        function="CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURNS {type} IMMUTABLE PARALLEL SAFE\nRETURN",
        most_parameters=100,
        takes_subquery=True,
    ),
    "mysql": _Syntax(
        function="CREATE FUNCTION {name}({parameters})\nRETURNS {type} DETERMINISTIC NO SQL\nRETURN",
        text="TEXT CHARACTER SET utf8mb4",
        loads_blank_as_zero=True,
    ),
    "clickhouse": _Syntax(
        view=_DROP_FIRST,
        function="CREATE OR REPLACE FUNCTION {name} AS ({parameters}) ->",
        parameter="{name}",
        table_end=" ENGINE = MergeTree ORDER BY tuple()",
    ),
    "bigquery": _Syntax(
        function="CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURNS {type} AS", view_needs_dataset=True
    ),
    "snowflake": _Syntax(
        function="CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURNS {type} AS $$", function_end="$$"
    ),
    "redshift": _Syntax(
        function="CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURNS {type} IMMUTABLE AS $$ SELECT",
        function_end="$$ LANGUAGE sql",
        parameter="{type} /* ${at}, {plain} */",
        reference="${at}",
        most_parameters=32,
    ),
    "hive": _Syntax(function=None),
    "athena": _Syntax(function=None, table_end=None),
    "oracle": _Syntax(
        function="CREATE OR REPLACE FUNCTION {name}({parameters})\nRETURN {type} IS score {type};\nBEGIN SELECT",
        function_end="INTO score FROM DUAL;\nRETURN score;\nEND;",
        sizes_parameters=False,
    ),
    "tsql": _Syntax(
        view="CREATE OR ALTER VIEW {name} AS",
        function="CREATE OR ALTER FUNCTION {name}({parameters})\nRETURNS {type} AS BEGIN RETURN",
        function_end="END",
        parameter="@p{at}_{plain} {type}",
        reference="@p{at}_{plain}",
    ),
}


def view(statement: Statement, name: str | None) -> str:
    name = name or file_stem(statement.card)
    own, read = ([part.casefold() for part, _ in reversed(table_parts(one))] for one in (name, statement.table))
    if all(left == right for left, right in zip(own, read, strict=False)):
        raise ScorecardError(f"The view {name} could replace the table that it reads. Give another {option('name')}.")
    if _syntax(statement).view_needs_dataset and len(read) == 1:
        warnings.warn(
            f"A view in BigQuery needs its table's dataset, as in {option('table', 'risk.loans')}.", stacklevel=4
        )
    opening = _syntax(statement).view.format(name=_spelt(statement.sql, name))
    return statement.file(statement.tree(statement.source), opening=opening)


def function(statement: Statement, name: str | None) -> str:
    """Its name ends in the fingerprint, so that a caller cannot pass one card's arguments to another."""
    card, dialect, syntax = statement.card, statement.dialect, _syntax(statement)
    if not syntax.function:
        raise ScorecardError(
            f"There is no SQL function for {dialect.title}. Use {option('form', 'expression')}, or a view."
        )
    statement.require_score_alone("A function")
    kinds = _column_kinds(statement, usual_kinds(statement.sql, card.all_inputs))
    if len(kinds) > (syntax.most_parameters or len(kinds)):
        raise ScorecardError(
            f"The function needs {len(kinds)} parameters, and {dialect.title} allows {syntax.most_parameters}. "
            f"Use {option('form', 'view')}."
        )
    sql = statement.sql
    spellings = {
        column: {"at": at, "name": sql.printed(sql.name(column)), "plain": re.sub("[^A-Za-z0-9]+", "_", column)[:100]}
        for at, column in enumerate(kinds, 1)
    }
    if syntax.reference:
        sql.read_from([word(syntax.reference.format(**spellings[source])) for source in sql.sources])

    def declared(kind: str) -> str:
        return _type(statement, kind) if syntax.sizes_parameters else _type(statement, kind).partition("(")[0]

    parameters = [syntax.parameter.format(type=declared(kind), **spellings[column]) for column, kind in kinds.items()]
    opening = syntax.function.format(
        name=_spelt(sql, name or f"{file_stem(card)}_{card.fingerprint[:8]}"),
        parameters=_lines(parameters),
        type=declared(statement.outputs[0].kind),
    )
    body = statement.score_in_brackets(syntax.takes_subquery)
    if syntax.function_end.startswith("$$") and "$$" in sql.printed(body):
        raise ScorecardError(f"A function for {dialect.title} cannot hold $$. Use {option('form', 'view')}.")
    return statement.file(body, opening=opening, ending=syntax.function_end)


def ddl(statement: Statement) -> str:
    """A table that a CSV file can be loaded into whole, and that the SQL of the same options reads."""
    sql, syntax = statement.sql, _syntax(statement)
    if syntax.table_end is None:
        raise ScorecardError(
            f"A table in {statement.dialect.title} needs a location. Take its columns from {option('dialect', 'hive')}."
        )
    kinds, notes = _raw_kinds(statement), ["NULL means missing, so no column has a default."]
    if syntax.loads_blank_as_zero:
        kinds = [
            "text" if "text" in one.accepts else kind for one, kind in zip(sql.readings.values(), kinds, strict=True)
        ]
        notes.append("LOAD DATA turns a blank into 0 in a column of numbers. As text, it stays missing.")
    columns = {**dict.fromkeys(statement.only_kept, "text"), **_column_kinds(statement, kinds)}
    listed = _lines([f"{sql.printed(sql.name(name))} {_type(statement, kind)}" for name, kind in columns.items()])
    table = f"CREATE TABLE {sql.printed(statement.source)} ({listed}){syntax.table_end}"
    return statement.file(table, notes)


def _syntax(statement: Statement) -> _Syntax:
    return _SYNTAX.get(statement.dialect.name, _Syntax())


def _raw_kinds(statement: Statement) -> list[Held]:
    """Text wherever the SQL reads it and the input has spellings that its own type could not hold."""
    inputs, readings = statement.card.all_inputs, statement.sql.readings.values()
    kinds = usual_kinds(statement.sql, inputs)
    if statement.dialect.untyped:
        # Any column holds those, and one of text would cut a number to 15 digits.
        return kinds
    for at, (one, reading) in enumerate(zip(inputs, readings, strict=True)):
        has_codes = one.missing and (
            one.type in ("boolean", "date") or any(isinstance(code, str) for code in one.missing)
        )
        if "text" in reading.accepts and (has_codes or one.percent or one.true_values or one.false_values):
            kinds[at] = "text"
    return kinds


def _column_kinds(statement: Statement, kinds: Sequence[Held]) -> dict[str, Held]:
    """What the user said of a column prevails. One that features of two types read must be text."""
    columns: dict[str, Held] = {}
    for source, held, kind in zip(statement.sql.sources, statement.sql.held, kinds, strict=True):
        columns[source] = held or (kind if columns.get(source, kind) == kind else "text")
    return columns


def _type(statement: Statement, kind: str) -> str:
    dialect = statement.dialect
    sql_type = (kind == "text" and _syntax(statement).text) or type_of(dialect, kind)
    # MySQL's casts have a name of their own for integers.
    return dialect.nullable.format("BIGINT" if sql_type == "SIGNED" else sql_type)


def _spelt(sql: Speller, name: str) -> str:
    return sql.printed(table_name(sql.dialect, name, sql.quote))


def _lines(items: Sequence[str]) -> str:
    return "\n  " + ",\n  ".join(items) + "\n"
