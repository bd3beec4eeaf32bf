from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.build_command import build_and_tell
from scorecardc.cli.console import say, shell
from scorecardc.cli.training_options import TrainingOptions
from scorecardc.data.read_options import ReadOptions
from scorecardc.demo import DATE, write_inputs


def command(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to fill.")] = Path("demo"),
) -> None:
    """Make a synthetic loan book, and build a verified scorecard from it."""
    loans, recent, spec = write_inputs(out)
    say(f"Made {loans}, and {recent} from six later months. Now running:")
    say(f"  scorecardc build {shell(loans)} --spec {shell(spec)} --out {shell(out)}\n")
    monitor = f"monitor  scorecardc monitor {shell(out / 'card.json')} {shell(recent)} --by {DATE}"
    build_and_tell(loans, out, TrainingOptions(spec, {"special": [], "exclude": []}), {}, ReadOptions(), monitor)
