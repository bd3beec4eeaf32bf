from typing import Annotated

import typer

from scorecardc.cli.console import CardFile, OutFile, names, progress, protect_inputs, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.target_options import Outputs
from scorecardc.data import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.wording import counted


@reads_data
def command(
    card_file: CardFile,
    data: DataPath,
    reading: ReadOptions,
    keep: Annotated[str | None, typer.Option(metavar="COL,...", help="Columns to copy, such as an id.")] = None,
    outputs: Outputs = None,
    out: OutFile = None,
) -> None:
    """Score a file with the reference scorer, to CSV or (if --out ends in .parquet) Parquet."""
    from scorecardc.card import load, output_columns, select_groups
    from scorecardc.cli.flagged import say_flags
    from scorecardc.data import DataFile
    from scorecardc.data.flag_tally import FlagTally
    from scorecardc.data.score_files import table_writer
    from scorecardc.reference import score_columns

    protect_inputs([out], [card_file, data])
    card = load(card_file)
    groups, tally = select_groups(card, outputs), FlagTally(card)
    file = DataFile(data, reading, [feature.name for feature in card.features])
    kept = [file.find(name) for name in names(keep)]
    for name in {output.name for output in output_columns(card, groups)}.intersection(kept):
        raise ScorecardError(f"The kept column {name!r} has the name of an output. Rename it, or do not keep it.")
    with table_writer(out) as write, progress("Scoring") as report:
        for batch in file.batches(card, kept):
            scored = score_columns(card, batch.columns)
            write(batch.extra | scored.outputs(groups))
            tally.add(batch.columns, scored)
            report(f"Scored {tally.rows:,} rows")
    skipped = f" (skipped {counted(file.empty_rows, 'empty row')})" if file.empty_rows else ""
    rejected = f", {tally.rejected_rows:,} rejected" if tally.rejected_rows else ""
    where = f" into {out}" if out else ""
    say(f"Scored {counted(tally.rows, 'row')}{where}{skipped}: {tally.flagged_rows:,} flagged{rejected}.")
    say_flags(tally)
