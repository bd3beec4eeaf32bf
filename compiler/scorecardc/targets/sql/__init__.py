"""SQL: a SELECT, a bare expression, a view, a dbt model or a self-test, in any of `DIALECTS`."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from scorecardc.card import Card, select_groups
from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.targets.artefact import Artefact, file_stem
from scorecardc.targets.sql.dialects import DIALECTS, find_dialect
from scorecardc.targets.sql.live_table import options_for_table
from scorecardc.targets.sql.selftest import selftest
from scorecardc.targets.sql.speller import ColumnTypes
from scorecardc.targets.sql.statement import Statement
from scorecardc.wording import items

__all__ = ["DIALECTS", "FORMS", "Statement", "bundle", "find_dialect", "render"]

FORMS = ("select", "expression", "view", "dbt", "selftest")
_EMBEDDED = ("duckdb", "sqlite")


def render(
    card: Card,
    *,
    dialect: str | None = None,
    table: str = "applicants",
    keep: str | Iterable[str] = (),
    outputs: str | Iterable[str] | None = None,
    form: str = "select",
    name: str | None = None,
    columns: Mapping[str, str] | None = None,
    column_types: ColumnTypes = None,
    quote: bool | None = None,
    db: str | None = None,
) -> str:
    """The card as SQL, for DuckDB by default. docs/sql.md has the options."""
    if form not in FORMS:
        raise ScorecardError(f"There is no SQL form {form!r}. {suggest(form, FORMS)}")
    if name and form != "view":
        raise ScorecardError(f"In SQL, {option('name')} names a view. Add {option('form', 'view')}, or leave it out.")
    if form == "expression" and outputs is None:
        outputs = "score"
    if db:
        found, columns, column_types = options_for_table(card, db, table, columns, column_types, quote)
        if dialect and find_dialect(dialect).name != found:
            raise ScorecardError(f"The database speaks {found}, not {dialect}. Leave out {option('dialect')}.")
        dialect = found
    statement = Statement(card, dialect or "duckdb", table, items(keep), outputs, columns, column_types, quote)
    if form == "selftest":
        return selftest(statement)
    text = statement.view(name) if form == "view" else getattr(statement, form)()
    statement.warn_of_limits(text)
    return text


def bundle(
    card: Card,
    *,
    dialect: str | Iterable[str] | None = None,
    table: str = "applicants",
    keep: str | Iterable[str] = (),
    outputs: str | Iterable[str] | None = None,
    columns: Mapping[str, str] | None = None,
    column_types: ColumnTypes = None,
    quote: bool | None = None,
    db: str | None = None,
) -> list[Artefact]:
    """A SELECT and its self-test for DuckDB, SQLite and each dialect that is asked for."""
    dialects = [*_EMBEDDED, *(find_dialect(one).name for one in items(dialect or ()))]
    if db:
        found, columns, column_types = options_for_table(card, db, table, columns, column_types, quote)
        dialects.append(found)
    shared: dict[str, Any] = {
        "table": table,
        "keep": items(keep),
        "outputs": list(select_groups(card, outputs)),
        "columns": dict(columns or {}),
        "column_types": column_types,
        "quote": quote,
    }
    artefacts = []
    for key in dict.fromkeys(dialects):
        options, stem = {"dialect": key, **shared}, f"{file_stem(card)}.{key}"
        artefacts.append(Artefact(f"{stem}.sql", render(card, **options), "sql", options))
        try:
            text = render(card, form="selftest", **options)
        except ScorecardError as error:
            warnings.warn(f"There is no self-test for {DIALECTS[key].title}. {error}", stacklevel=2)
        else:
            artefacts.append(Artefact(f"{stem}.selftest.sql", text, "sql-selftest", {"dialect": key}))
    return artefacts
