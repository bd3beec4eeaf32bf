"""The flags that shape generated code, for `compile` and `build`."""

from typing import Annotated, Any

import typer

from scorecardc.cli.options import option_group, panel
from scorecardc.errors import ScorecardError
from scorecardc.wording import items

_GROUPS = (
    "Default: score,flags, and decision,rule if the card has rules. Also probability, decision, reasons, points, bins, "
    "woe, feature_flags, segment, rating, rule, reason_texts, derived, model or all."
)
Outputs = Annotated[str | None, typer.Option(metavar="GROUP,...", help=_GROUPS)]


_flag = panel("Generated code")


def target_options(
    dialect: Annotated[str | None, _flag("The SQL dialect, by sqlglot's name; in a bundle, a list.", "NAME")] = None,
    table: Annotated[
        str | None, _flag("The table that the SQL reads, such as risk.applicants.", "NAME", "--table")
    ] = None,
    keep: Annotated[str | None, _flag("Columns that the SQL passes through, or '*' for all.", "COL,...")] = None,
    outputs: Annotated[str | None, _flag(_GROUPS, "GROUP,...")] = None,
    column: Annotated[
        list[str] | None, _flag("A feature's or an input's column, if it has another name.", "FEATURE=COL")
    ] = None,
    column_type: Annotated[
        list[str] | None,
        _flag(
            "What the SQL's columns hold: native or text for them all, or COL=number, text, boolean or date.", "TYPE"
        ),
    ] = None,
    quote: Annotated[bool | None, _flag("Quote plain SQL names, or let the database fold their case.")] = None,
    name: Annotated[
        str | None, _flag("The name of the Java class, or of the SQL view or function.", "NAME", "--name")
    ] = None,
    package: Annotated[str | None, _flag("The Java package.", "NAME")] = None,
) -> dict[str, Any]:
    """Only the options that were given, so that each target keeps its own defaults."""
    pairs = [pair.rpartition("=") for pair in column or ()]
    if not all(feature and renamed for feature, _, renamed in pairs):
        raise ScorecardError("--column takes FEATURE=COLUMN, such as --column 'debt ratio=dti'. Repeat it for each.")
    options = {
        "dialect": dialect,
        "table": table,
        "keep": items(keep) or None,
        "outputs": outputs,
        "columns": {feature: renamed for feature, _, renamed in pairs} or None,
        "column_types": _column_types(column_type or []),
        "quote": quote,
        "name": name,
        "package": package,
    }
    return {key: option for key, option in options.items() if option is not None}


def _column_types(given: list[str]) -> dict[str, str] | str | None:
    pairs = [pair.rpartition("=") for pair in given]
    if all(column for column, _, _ in pairs):
        return {column: held for column, _, held in pairs} or None
    if len(given) > 1:
        raise ScorecardError("--column-type takes one type for all columns, or COL=TYPE for each that you name.")
    return given[0]


shapes_code = option_group("options", target_options)
