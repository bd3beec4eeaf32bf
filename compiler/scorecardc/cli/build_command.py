from pathlib import Path
from typing import Annotated, Any

import typer

from scorecardc.building import BuildFailed, build
from scorecardc.bundle import CARD, REPORT, SPEC
from scorecardc.cli.console import progress, say, shell
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.target_options import shapes_code
from scorecardc.cli.training_options import TrainingOptions, trains
from scorecardc.data.read_options import ReadOptions
from scorecardc.training import summary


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
    data: Path, out: Path, training: TrainingOptions, options: dict[str, Any], reading: ReadOptions, *next_steps: str
) -> None:
    try:
        with progress(f"Reading {data}") as tell:
            protect = [training.spec_file] if training.spec_file else []
            built = build(data, out, training.spec(), progress=tell, protect=protect, **options, **reading.keywords())
    except BuildFailed as failure:
        say(f"{summary(failure.built.trained)}\n\n{failure} To look into it, run train, compile and verify one by one.")
        raise typer.Exit(1) from None
    say(f"{summary(built.trained)}\n\n{built.record}")
    say(f"\nWrote {out}. Next:")
    say(f"  read     {out / REPORT} and {out / 'points.txt'}")
    say(f"  adjust   a copy of {out / SPEC}, and build again with --spec")
    say(f"  deploy   scorecardc compile {shell(out / CARD)} --to sql --dialect postgres --table applicants")
    for step in next_steps:
        say(f"  {step}")
    say(f"\n{built.assessment}")
