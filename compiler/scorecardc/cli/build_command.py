from pathlib import Path
from typing import Annotated, Any

import typer

from scorecardc.cli.console import progress, say, shell
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.target_options import shapes_code
from scorecardc.cli.training_options import TrainingOptions, trains
from scorecardc.data import ReadOptions


@reads_data
@shapes_code
@trains
def command(
    data: DataPath,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder for the bundle.")],
    training: TrainingOptions,
    options: dict[str, Any],
    reading: ReadOptions,
) -> None:
    """Train, compile, verify and report: from a data file to a proven bundle."""
    build_and_tell(data, out, training, options, reading)


def build_and_tell(
    data: Path, out: Path, training: TrainingOptions, options: dict[str, Any], reading: ReadOptions
) -> None:
    trained = training.train(data, reading)
    from scorecardc.building import SPEC, build
    from scorecardc.bundle.manifest import CARD, REPORT
    from scorecardc.cli.verification import record_text
    from scorecardc.training import summary

    say(summary(trained) + "\n")
    with progress("Compiling") as tell:
        record = build(trained, out, filter(None, [data, training.spec]), tell, **options)
    say(record_text(record))
    if record.having("failed"):
        say(f"Nothing was written to {out}. To look into it, run train, compile and verify one by one.")
        raise typer.Exit(1)
    say(f"\nWrote {out}. Next:")
    say(f"  read     {out / REPORT} and {out / 'points.txt'}")
    say(f"  adjust   a copy of {out / SPEC}, and build again with --spec")
    say(f"  deploy   scorecardc compile {shell(out / CARD)} --to sql --dialect postgres --table applicants")
