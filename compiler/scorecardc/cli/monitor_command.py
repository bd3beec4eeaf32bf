from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from scorecardc.cli.console import CardFile, emit, progress, protect_inputs, say
from scorecardc.cli.options import option_group, panel
from scorecardc.cli.reading import reads_data
from scorecardc.cli.samples import Bad, OptionalTarget
from scorecardc.cli.tables import AsJson, show
from scorecardc.cli.target_options import target_options
from scorecardc.data import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.wording import counted

if TYPE_CHECKING:
    from scorecardc.analysis.monitoring import Monitoring
    from scorecardc.card import Card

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
    quote: Annotated[
        bool | None,
        _warehouse("Quote plain names, or let the database fold their case."),
    ] = None,
) -> dict[str, Any]:
    return target_options(dialect=dialect, table=table, column=column, quote=quote)


@reads_data
@option_group("query", _query_options)
def command(
    card_file: CardFile,
    reading: ReadOptions,
    query: dict[str, Any],
    data: Annotated[
        Path | None,
        typer.Argument(metavar="DATA", help="Rows, or the counts that the SQL of --sql returned."),
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="COL", help="Group by this column; dates go by month.")] = None,
    per: Annotated[Per | None, typer.Option(help="Another period for dates, or each value as it is.")] = None,
    target: OptionalTarget = None,
    bad: Bad = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE", help="Write an HTML report, or the SQL of --sql."),
    ] = None,
    sql: Annotated[bool, _warehouse("Give the query that counts the rows.", None, "--sql")] = False,
    db: Annotated[str | None, _warehouse("Run that query on this database (SQLAlchemy).", "URL")] = None,
) -> None:
    """Measure drift from the card's baseline: PSI of the score and of each feature. Exits 1 on "retrain"."""
    from scorecardc.analysis.counting_sql import monitoring_sql
    from scorecardc.analysis.warehouse import monitor_database
    from scorecardc.card import load
    from scorecardc.report import monitoring_report

    if [bool(data), sql, bool(db)].count(True) != 1:
        raise ScorecardError("Give one of DATA, --sql or --db.")
    if (data and query) or (db and "dialect" in query):
        raise ScorecardError("--table, --column and --quote go with --sql or --db, and --dialect with --sql.")
    protect_inputs([out], [card_file, data])
    card = load(card_file)
    if data:
        result = _from_file(card, data, reading, by, target, bad, per)
    elif db:
        with progress("Counting in the database"):
            result = monitor_database(card, db, by=by, target=target, bad=bad, per=per, dates=reading.dates, **query)
    else:
        emit(monitoring_sql(card, by=by, target=target, per=per, **query), out)
        return
    if as_json:
        emit(result.to_json(), None)
    else:
        _show(result)
    if out:
        emit(monitoring_report(card, result), out)
    if result.status == "retrain":
        raise typer.Exit(1)


def _from_file(
    card: "Card",
    data: Path,
    reading: ReadOptions,
    by: str | None,
    target: str | None,
    bad: str | None,
    per: Per | None,
) -> "Monitoring":
    from scorecardc.analysis import warehouse
    from scorecardc.analysis.counts import Counts
    from scorecardc.analysis.monitoring import monitoring_of
    from scorecardc.cli.flagged import say_flags
    from scorecardc.data import DataFile

    file = DataFile(data, reading, [*(feature.name for feature in card.features), warehouse.KEY, *warehouse.NUMBERS])
    held = {name.lower(): name for name in file.columns}
    if warehouse.KEY in held:
        for given, column in ((by, "period"), (target, "outcome")):
            if given and column not in held:
                raise ScorecardError(
                    f"The counts in {file.name} are not split by {given!r}. Give that flag with --sql too."
                )
        frame = file.frame(raw=[held[name] for name in (*warehouse.TEXTS, "feature") if name in held])
        return warehouse.monitor_counts(card, frame, target, bad=bad, per=per, dates=reading.dates)
    counts = Counts(card, by, target, per)
    with progress("Counting") as report:
        flags = counts.add_file(file, lambda rows: report(f"Counted {rows:,} rows"))
    result = monitoring_of(counts, bad, reading.dates)
    say(f"Counted {counted(flags.rows, 'row')}: {flags.flagged_rows:,} flagged.")
    say_flags(flags)
    return result


def _show(result: "Monitoring") -> None:
    from scorecardc.report import views

    show(
        *views.periods(result),
        *views.period_details(result, views.focus_period(result)),
        f"{result.status.upper()}. {views.monitoring_verdict(result)}",
    )
