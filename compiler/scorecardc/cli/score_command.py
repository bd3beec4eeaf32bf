import sys
from typing import Annotated

import typer

from scorecardc.card import load
from scorecardc.cli.console import CardFile, OutFile, progress, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.target_options import Outputs
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.score_files import score_file
from scorecardc.wording import counted


@reads_data
def command(
    card_file: CardFile,
    data: DataPath,
    reading: ReadOptions,
    keep: Annotated[str | None, typer.Option(metavar="COL,...", help="Columns to copy, or '*'.")] = None,
    outputs: Outputs = None,
    out: OutFile = None,
) -> None:
    """Score a file with the reference scorer, to CSV or, by the ending of --out, Parquet or Excel."""
    card = load(card_file)
    with progress("Scoring") as tell:
        tally = score_file(
            card, data, out or sys.stdout.buffer, keep=keep or (), outputs=outputs, progress=tell, **reading.keywords()
        )
    skipped = f" (skipped {counted(tally.empty_rows, 'empty row')})" if tally.empty_rows else ""
    rejected = f", {tally.rejected_rows:,} rejected" if tally.rejected_rows else ""
    where = f" into {out}" if out else ""
    say(f"Scored {counted(tally.rows, 'row')}{where}{skipped}: {tally.flagged_rows:,} flagged{rejected}.")
    for line in (*tally.lines(), *tally.decision_lines()):
        say(f"  {line}")
