"""The `scorecardc` command."""

import signal
import sys
import traceback
import warnings
from contextlib import redirect_stdout
from functools import wraps
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

import typer

from scorecardc.atomic import STOP_SIGNALS
from scorecardc.cli.console import HarmlessStream, protect_inputs, say, silence
from scorecardc.cli.options import Command
from scorecardc.errors import ScorecardError, hide_passwords_of, spell_options_as_flags

_CLOSED_PIPE = 141
# The parameters that name what a command writes. It reads every other path, and the database `db`.
_OUTPUTS = ("out", "workbook")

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
    "reconcile": "Compare the scores that production logged with the card's.",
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
            app.command(name)(_guarded(import_module(f"scorecardc.cli.{name}_command").command))
        else:
            app.command(name, help=summary)(lambda: None)
    return app


def _guarded(command: Command) -> Command:
    """What holds for every command: its files are kept apart, and what it prints is harmless."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        # A log may go into a bundle's folder, which a folder of data would take for one of its parts.
        others = [value for name, value in arguments.items() if name not in (*_OUTPUTS, "folder")]
        paths = [one for value in others for one in (value if isinstance(value, list) else [value])]
        inputs = [path for path in paths if isinstance(path, Path)]
        protect_inputs(map(arguments.get, _OUTPUTS), [*inputs, arguments.get("db")])
        try:
            try:
                with redirect_stdout(HarmlessStream(sys.stdout)):
                    command(**arguments)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            # As other tools do. Typer's own exit code for this is 1, which here means a failed check.
            silence(sys.stdout)
            sys.exit(_CLOSED_PIPE)

    return run


def _unwind(number: int, _: object) -> None:
    """End as Ctrl-C does, which removes half-written files."""
    # A closed terminal can hang up twice, and the second time must not stop the removal.
    signal.signal(number, signal.SIG_IGN)
    sys.exit(128 + number)


def main() -> None:
    arguments = sys.argv[1:]
    spell_options_as_flags()
    hide_passwords_of(arguments)
    warnings.showwarning = lambda message, *_, **__: say(f"note: {message}")
    for number in STOP_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:  # not under nohup, for one
            signal.signal(number, _unwind)
    try:
        # Typer would print its errors itself, past the filter.
        sys.exit(_application(arguments)(prog_name="scorecardc", standalone_mode=False))
    except (ScorecardError, OSError) as error:
        say(f"error: {error}")
        sys.exit(2)
    except Exception as error:
        # The class of usage errors has another home in each version of Typer.
        if not hasattr(error, "format_message"):
            say(traceback.format_exc().rstrip())
            sys.exit(1)
        if message := error.format_message():
            context = getattr(error, "ctx", None)
            say(f"error: {message}\nTry '{context.command_path if context else 'scorecardc'} --help'.")
        sys.exit(2)
