from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.console import progress
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.verification.proof import verify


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
    with progress("Deriving probe rows") as tell:
        record = verify(folder, data, db=db, table=table, sample=sample, progress=tell, **reading.keywords())
    print(record)
    if not record.passed or (strict and record.having("not run")):
        raise typer.Exit(1)
