from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.console import emit, protect_inputs, say, shell
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.training_options import TrainingOptions, trains
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.training import summary
from scorecardc.training.spec_files import is_as_written


@reads_data
@trains
def command(
    data: DataPath,
    training: TrainingOptions,
    reading: ReadOptions,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="CARD", help="Write the card here, and its resolved spec beside it."),
    ] = None,
) -> None:
    """Train a card: bin each column, select features, fit and scale."""
    spec_out = _spec_path(out, training.spec_file)
    protect_inputs([out, spec_out], [data, training.spec_file])
    trained = training.train(data, reading)
    say(summary(trained) + "\n")
    emit(trained.card.to_json(), out)
    if out and spec_out:
        emit(trained.spec_text, spec_out)
        say(f"Next: scorecardc compile {shell(out)} --out bundle")


def _spec_path(card: Path | None, given: Path | None) -> Path | None:
    """`card.spec.toml` for `card.json` or, if that is the user's own or is being read, `card.resolved.toml`."""
    if card is None or (card.exists() and not card.is_file()) or card.parts[:2] == ("/", "dev"):
        return None
    for path in (card.with_suffix(".spec.toml"), card.with_suffix(".resolved.toml")):
        is_input = given and given.exists() and path.exists() and path.samefile(given)
        if not path.exists() or (path.is_file() and not is_input and is_as_written(path)):
            return path
    raise ScorecardError(f"{path} is an input, or was edited, and would be overwritten. Choose another --out.")
