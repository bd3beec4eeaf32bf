"""SQL: a SELECT, a bare expression, a view, a function, a dbt model, a table or a self-test."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from scorecardc.card import Card, select_groups
from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.targets.artefact import Artefact, file_stem
from scorecardc.targets.sql.condition import checked_condition
from scorecardc.targets.sql.dbt import dbt_model
from scorecardc.targets.sql.definitions import ddl, function, view
from scorecardc.targets.sql.dialects import DIALECTS, find_dialect
from scorecardc.targets.sql.live_table import columns_of, options_for_table
from scorecardc.targets.sql.query import EngineLimitError
from scorecardc.targets.sql.selftest import selftest
from scorecardc.targets.sql.speller import ColumnTypes
from scorecardc.targets.sql.statement import Statement
from scorecardc.wording import items

__all__ = ["DIALECTS", "FORMS", "Statement", "bundle", "find_dialect", "render"]

FORMS = ("select", "expression", "view", "function", "dbt", "ddl", "selftest")
_FORMS_WITH = {"name": ("view", "function"), "where": ("select", "view", "dbt"), "incremental": ("dbt",)}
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
    where: str | None = None,
    incremental: str | None = None,
) -> str:
    """The card as SQL, for DuckDB by default. docs/sql.md has the options."""
    if form not in FORMS:
        raise ScorecardError(f"There is no SQL form {form!r}. {suggest(form, FORMS)}")
    for key, given in {"name": name, "where": where, "incremental": incremental}.items():
        if given is not None and form not in _FORMS_WITH[key]:
            forms = " or ".join(option("form", one) for one in _FORMS_WITH[key])
            raise ScorecardError(f"In SQL, {option(key)} goes with {forms}. Give that, or leave it out.")
    if form in ("expression", "function") and outputs is None:
        outputs = "score"
    keep = items(keep)
    if db:
        found, columns, column_types = options_for_table(card, db, table, columns, column_types, quote)
        keep = columns_of(db, table, quote) if "*" in keep else keep
        if dialect and find_dialect(dialect).name != found:
            raise ScorecardError(f"The database speaks {found}, not {dialect}. Leave out {option('dialect')}.")
        dialect = found
    dialect = dialect or "duckdb"
    if where is not None:
        where = checked_condition(find_dialect(dialect), where, for_jinja=form == "dbt")
    if incremental and incremental not in keep:
        keep = [incremental, *keep]
    statement = Statement(card, dialect, table, keep, outputs, columns, column_types, quote, where)
    if form == "selftest":
        return selftest(statement)
    text = {
        "select": statement.select,
        "expression": statement.expression,
        "view": lambda: view(statement, name),
        "function": lambda: function(statement, name),
        "dbt": lambda: dbt_model(statement, incremental),
        "ddl": lambda: ddl(statement),
    }[form]()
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
    keep, needed = items(keep), dialects[len(_EMBEDDED) :]
    if db:
        found, columns, column_types = options_for_table(card, db, table, columns, column_types, quote)
        keep = columns_of(db, table, quote) if "*" in keep else keep
        needed.append(found)
        dialects.append(found)
    shared: dict[str, Any] = {
        "table": table,
        "keep": keep,
        "outputs": list(select_groups(card, outputs)),
        "columns": dict(columns or {}),
        "column_types": column_types,
        "quote": quote,
    }
    artefacts = []
    for key in dict.fromkeys(dialects):
        options, stem = {"dialect": key, **shared}, f"{file_stem(card)}.{key}"
        try:
            artefacts.append(Artefact(f"{stem}.sql", render(card, **options), "sql", options))
        except EngineLimitError as error:
            if key in needed:
                raise
            warnings.warn(f"There is no SQL file for {DIALECTS[key].title}. {error}", stacklevel=2)
            continue
        try:
            text = render(card, form="selftest", **options)
        except ScorecardError as error:
            warnings.warn(f"There is no self-test for {DIALECTS[key].title}. {error}", stacklevel=2)
        else:
            artefacts.append(Artefact(f"{stem}.selftest.sql", text, "sql-selftest", {"dialect": key}))
    return artefacts
