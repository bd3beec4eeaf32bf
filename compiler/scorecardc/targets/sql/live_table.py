"""What a table in the user's database holds, so that SQL can be compiled for it."""

import re
from collections.abc import Mapping

import numpy as np
from sqlglot import exp

from scorecardc.card import Card, Input, number_text
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.database import Database, connect
from scorecardc.errors import DataError
from scorecardc.targets.sql.column_reading import held_as
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.dialects import find_dialect
from scorecardc.targets.sql.literals import table_name, table_parts
from scorecardc.targets.sql.speller import ColumnTypes
from scorecardc.targets.sql.trees import Printer, infix, select

_LARGEST_SINGLE = float(np.finfo(np.float32).max)
UNREADABLE_TYPES = re.compile(r"DATE|TIME|INTERVAL|JSON|\w*(BLOB|BINARY\b)|BYTEA|ARRAY")


def declared_types(database: Database, table: str, quote: bool | None) -> dict[str, str]:
    """Each of the table's columns with its type, which is empty where the driver cannot tell."""
    dialect = find_dialect(database.dialect)
    no_rows = select([exp.Star()], table_name(dialect, table, quote), where=exp.Where(this=infix(1, "=", 0)))
    names = database.query(Printer(dialect.quotes_as or dialect.name).printed(no_rows))
    # SQLAlchemy takes a name in lower case for one that was created without quotes.
    folds = not (dialect.quoted if quote is None else quote) and dialect.fold is not str
    parts = [part.lower() if folds and not quoted else part for part, quoted in table_parts(table)]
    types = database.column_types(parts)
    by_any_case = {name.casefold(): sql_type for name, sql_type in types.items()}
    return {name: types.get(name) or by_any_case.get(name.casefold(), "") for name in names}


def columns_of(url: str, table: str, quote: bool | None) -> list[str]:
    with connect(url) as database:
        return list(declared_types(database, table, quote))


def narrowed_code(dialect: Dialect, input: Input, column: str, sql_type: str) -> str | None:
    """A sentence, if a code for missing would be scored as an amount because the column cannot hold it."""
    if sql_type not in dialect.singles:
        return None
    codes = [code for code in input.missing if isinstance(code, float) and abs(code) < _LARGEST_SINGLE]
    for code in codes:
        if (held := float(np.float32(code))) not in codes:
            return (
                f"Column {column!r} is a 4-byte float, which holds the code {number_text(code)} as "
                f'{number_text(held)}. Load it as a double, or list that number in the input\'s "missing" too.'
            )
    return None


def options_for_table(
    card: Card, url: str, table: str, columns: Mapping[str, str] | None, column_types: ColumnTypes, quote: bool | None
) -> tuple[str, dict[str, str], ColumnTypes]:
    """The database's dialect, and the `columns` and `column_types` that fit its table. Given ones prevail."""
    with connect(url) as database:
        declared = declared_types(database, table, quote)
    dialect = find_dialect(database.dialect)
    finder = ColumnFinder(f"The table {table}", list(declared))
    found_columns, found_types = dict(columns or {}), {}
    for one in card.all_inputs:
        column = finder.find(found_columns.get(one.name, one.column))
        if column != one.column or one.name in found_columns:
            found_columns[one.name] = column
        if fault := narrowed_code(dialect, one, column, declared[column]):
            raise DataError(fault)
        held = held_as(declared[column])
        if held and (held != "date" or one.type == "date"):
            found_types[column] = held
        elif held or UNREADABLE_TYPES.match(declared[column]):
            raise DataError(f"Column {column!r} of {table} is {declared[column]}, and its feature is {one.type}.")
    types = column_types if isinstance(column_types, str) else {**found_types, **(column_types or {})}
    return dialect.name, found_columns, types
