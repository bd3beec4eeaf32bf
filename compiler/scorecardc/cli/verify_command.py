from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.console import progress
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.verification.on_database import SAMPLE_ROWS
from scorecardc.verification.proof import verify
from scorecardc.verification.runners.command_runner import SECONDS


@reads_data
def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A bundle, from compile or build; for --command, or a card.")
    ],
    reading: ReadOptions,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="Run these rows too.")] = None,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="Also prove the SQL on this database, read-only.")
    ] = None,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="With --db, check this table too.")] = None,
    key: Annotated[
        str | None, typer.Option(metavar="COL", help="Compare --table with --data row by row, matched by this column.")
    ] = None,
    sample: Annotated[
        int, typer.Option(metavar="ROWS", min=1, help="How many of the first rows of --table to run the SQL on.")
    ] = SAMPLE_ROWS,
    program: Annotated[
        str | None,
        typer.Option("--command", metavar="PROGRAM", help="Prove your own program: CSV on stdin, CSV on stdout."),
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The limit for each run of --command.")] = SECONDS,
    strict: Annotated[bool, typer.Option("--strict", help="Fail if anything could not be run.")] = False,
) -> None:
    """Check a bundle's files for edits, run them on real engines, and compare every output with the reference."""
    with progress("Deriving probe rows") as tell:
        record = verify(
            folder,
            data,
            db=db,
            table=table,
            key=key,
            sample=sample,
            command=program,
            timeout=timeout,
            progress=tell,
            **reading.keywords(),
        )
    print(record)
    if not record.passed or (strict and record.having("not run")):
        raise typer.Exit(1)
