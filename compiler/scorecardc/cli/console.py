"""What commands share: results go to stdout or a file, and messages and progress to stderr."""

import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer
from rich.console import Console
from rich.text import Text

from scorecardc.atomic import write_text
from scorecardc.errors import ScorecardError

CardFile = Annotated[Path, typer.Argument(metavar="CARD", help="The card, a JSON file.")]
OutFile = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write here, not to stdout.")]


def say(message: str = "") -> None:
    # The work goes on, even if whoever read the messages has left.
    try:
        print(message, file=sys.stderr)
    except BrokenPipeError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Python flushes each stream again on exit, which for a closed pipe must go nowhere."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def emit(text: str, out: Path | None) -> None:
    if out is None:
        sys.stdout.buffer.write(text.encode())
    else:
        write_text(out, text)
        say(f"Wrote {out}")


def protect_inputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Refuse, before any work, to write over a file that the command reads."""
    sources = [path for path in inputs if path and path.is_file()]
    for out in outputs:
        if out and out.is_file() and any(out.samefile(source) for source in sources):
            raise ScorecardError(f"{out} is an input of this command. Choose another --out.")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[str], None]]:
    """Show a spinner on a terminal. Yields a function that replaces its text."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    with Console(stderr=True).status(Text(doing)) as status:
        yield lambda text: status.update(Text(text))


def shell(path: Path) -> str:
    """A path as it can be pasted into a command."""
    return shlex.quote(str(path))
