from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import scorecardc
from scorecardc.analysis.monitoring import Monitoring, monitor
from scorecardc.card import load
from scorecardc.cli.analysis_options import AsJson, OptionalTarget, show, takes_labels
from scorecardc.cli.console import CardFile, emit, progress, say
from scorecardc.cli.options import option_group, panel
from scorecardc.cli.reading import reads_data
from scorecardc.cli.target_options import target_options
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.report import monitoring_report, views
from scorecardc.wording import counted

Per = Literal["day", "week", "month", "quarter", "year", "value"]

_warehouse = panel("In the warehouse")


def _query_options(
    table: Annotated[
        str | None,
        _warehouse("The table or view of applicants.", "NAME", "--table"),
    ] = None,
    dialect: Annotated[str | None, _warehouse("The dialect for --sql. Default: duckdb.", "NAME")] = None,
    column: Annotated[
        list[str] | None, _warehouse("A feature's column, if it has another name.", "FEATURE=COL")
    ] = None,
    column_type: Annotated[list[str] | None, _warehouse("What the columns hold, as for compile.", "TYPE")] = None,
    quote: Annotated[
        bool | None,
        _warehouse("Quote plain names, or let the database fold their case."),
    ] = None,
) -> dict[str, Any]:
    return target_options(dialect=dialect, table=table, column=column, column_type=column_type, quote=quote)


@reads_data
@takes_labels
@option_group("query", _query_options)
def command(
    card_file: CardFile,
    reading: ReadOptions,
    labels: dict[str, Any],
    query: dict[str, Any],
    data: Annotated[
        Path | None,
        typer.Argument(metavar="DATA", help="Rows, or the counts that the SQL of --sql returned."),
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="COL", help="Group by this column; dates go by month.")] = None,
    per: Annotated[Per | None, typer.Option(help="Another period for dates, or each value as it is.")] = None,
    target: OptionalTarget = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE", help="Write an HTML report, or the SQL of --sql."),
    ] = None,
    sql: Annotated[bool, _warehouse("Give the query that counts the rows.", None, "--sql")] = False,
    db: Annotated[str | None, _warehouse("Run that query on this database (SQLAlchemy).", "URL")] = None,
) -> None:
    """Measure drift from the card's baseline and, given outcomes, Gini and bad rate. Exits 1 on "retrain"."""
    if [bool(data), sql, bool(db)].count(True) != 1:
        raise ScorecardError("Give one of DATA, --sql or --db.")
    if (data and query) or (db and "dialect" in query):
        raise ScorecardError("The flags for a table go with --sql or --db, and --dialect with --sql.")
    card = load(card_file)
    if data:
        with progress("Counting") as report:
            result = monitor(card, data, by, target, **labels, per=per, progress=report, **reading.keywords())
        if result.flags:
            say(f"Counted {counted(result.flags.rows, 'row')}: {result.flags.flagged_rows:,} flagged.")
            for line in result.flags.lines():
                say(f"  {line}")
    elif db:
        with progress("Counting in the database"):
            result = scorecardc.monitor_database(
                card, db, by=by, target=target, **labels, per=per, dates=reading.dates, **query
            )
    else:
        emit(scorecardc.monitoring_sql(card, by=by, target=target, per=per, **query), out)
        return
    if as_json:
        emit(result.to_json(), None)
    else:
        _show(result)
    if out:
        emit(monitoring_report(card, result), out)
    if result.status == "retrain":
        raise typer.Exit(1)


def _show(result: Monitoring) -> None:
    show(
        *views.periods(result),
        *views.period_details(result, views.focus_period(result)),
        f"{result.status.upper()}. {views.monitoring_verdict(result)}",
    )
