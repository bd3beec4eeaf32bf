"""The `scorecardc` command."""

import signal
import sys
import warnings
from functools import wraps
from importlib import import_module
from importlib.metadata import version
from typing import Any

import typer

from scorecardc.cli.console import say, silence
from scorecardc.cli.options import Command
from scorecardc.errors import ScorecardError, spell_options_as_flags

_CLOSED_PIPE = 141

# Each is the function `command` in `<name>_command.py`, which is imported only when it is run.
COMMANDS = {
    "demo": "Make a synthetic loan book, and build a verified scorecard from it.",
    "build": "Train, compile, verify and report: from a data file to a proven bundle.",
    "train": "Train a card from a data file.",
    "compile": "Compile a card to a bundle of every target, or to one artefact.",
    "verify": "Run a bundle's files on real engines, and compare them with the reference.",
    "score": "Score a file with the reference scorer.",
    "report": "Write the validation report.",
    "validate": "Measure ranking, calibration and stability.",
    "cutoff": "Study cutoffs, and write one into the card.",
    "monitor": "Measure drift from the card's baseline.",
    "baseline": "Give a card the baseline that monitoring compares with.",
    "diff": "Say what differs between two cards.",
    "import": "Make a card of another tool's scorecard.",
    "schema": "Print the JSON Schema of a card.",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"scorecardc {version('scorecardc')}")
        raise typer.Exit


def _program(
    version: bool = typer.Option(False, "--version", callback=_show_version, help="Show the version."),
) -> None:
    """Train or import a credit scorecard, compile it to SQL, Java, Python, PMML and a points table,
    and prove that each gives the same scores.

    Start with `scorecardc demo`. Exit codes: 0 success, 1 a check failed, 2 bad input.
    """


def _application(arguments: list[str]) -> typer.Typer:
    wanted = next((word for word in arguments if not word.startswith("-")), None)
    app = typer.Typer(
        callback=_program,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, summary in COMMANDS.items():
        if name == wanted:
            app.command(name)(_quiet_on_closed_pipe(import_module(f"scorecardc.cli.{name}_command").command))
        else:
            app.command(name, help=summary)(lambda: None)
    return app


def _quiet_on_closed_pipe(command: Command) -> Command:
    """Exit as other tools do. Typer's own exit code for this is 1, which here means a failed check."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            try:
                command(**arguments)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            silence(sys.stdout)
            sys.exit(_CLOSED_PIPE)

    return run


def main() -> None:
    spell_options_as_flags()
    warnings.showwarning = lambda message, *_, **__: say(f"note: {message}")
    # Unwinding, as Ctrl-C does, removes half-written files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        _application(sys.argv[1:])(prog_name="scorecardc")
    except (ScorecardError, OSError) as error:
        say(f"error: {error}")
        sys.exit(2)
