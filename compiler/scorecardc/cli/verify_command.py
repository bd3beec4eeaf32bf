from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.console import progress, say
from scorecardc.cli.reading import reads_data
from scorecardc.data import ReadOptions
from scorecardc.errors import ScorecardError


@reads_data
def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A bundle, from compile or build.")],
    reading: ReadOptions,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="Run these rows too.")] = None,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="Also prove the SQL on this database, read-only.")
    ] = None,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="With --db, check this table too.")] = None,
    sample: Annotated[int, typer.Option(metavar="ROWS", min=1, help="How many rows of --table to compare.")] = 10_000,
    strict: Annotated[bool, typer.Option("--strict", help="Fail if anything could not be run.")] = False,
) -> None:
    """Run the files of a bundle on real engines, and compare every output with the reference."""
    from scorecardc.bundle import CARD, RECORD, read_manifest
    from scorecardc.card import load
    from scorecardc.cli.verification import record_text
    from scorecardc.data import DataFile
    from scorecardc.verification.folder import verify_folder

    if table and not db:
        raise ScorecardError("--table names a table in a database. Give that database with --db URL.")
    read_manifest(folder)
    card = load(folder / CARD)
    batches = DataFile(data, reading, [feature.name for feature in card.features]).batches(card) if data else ()
    with progress("Deriving probe rows") as report:
        on_database = []
        if db:
            from scorecardc.verification.database import verify_database

            report("Running the SQL on the database")
            on_database = verify_database(folder, db, table, sample)
        record = verify_folder(folder, ((batch.columns, batch.lines) for batch in batches), report)
        record.include(on_database)
    print(record_text(record))
    try:
        record.save(folder)
        say(f"Recorded in {folder / RECORD}")
    except ScorecardError as error:
        say(f"note: {error}")  # a read-only bundle can still be proven
    if record.having("failed") or (strict and record.having("not run")):
        raise typer.Exit(1)
