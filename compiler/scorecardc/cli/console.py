"""What commands share: results go to stdout or a file, and messages and progress to stderr."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TextIO
from urllib.parse import unquote

import typer
from rich.console import Console
from rich.text import Text

from scorecardc.atomic import file_identity, input_identity, write_text
from scorecardc.data.part_paths import files_of
from scorecardc.errors import ScorecardError, without_passwords
from scorecardc.wording import without_controls

CardFile = Annotated[Path, typer.Argument(metavar="CARD", help="The card, a JSON file.")]
OutFile = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write here, not to stdout.")]


def harmless(message: str) -> str:
    """The filter on all that is written for people: no password, and nothing that a terminal would obey."""
    return without_controls(without_passwords(message))


class HarmlessStream:
    """Text that is printed passes the filter. Data goes to the stream's `buffer`, as it is."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(harmless(text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def say(message: str = "") -> None:
    # The work goes on, even if whoever read the messages has left.
    try:
        print(harmless(message), file=sys.stderr)
    except OSError:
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


def protect_inputs(outputs: Iterable[Path | None], inputs: Iterable[Path | str | None]) -> None:
    """Refuse, before any work, to write over what the command reads, or to write one file twice.

    An input is a file, a folder or glob of them, `-` for stdin, or the URL of a database.
    """
    paths = [
        path for one in inputs if one for path in (_database_files(one) if isinstance(one, str) else files_of(one))
    ]
    sources = {identity: path for path in paths if (identity := input_identity(path))}
    stdout = file_identity(sys.stdout)
    if stdout in sources:
        raise ScorecardError(f"Standard output goes to the input {sources[stdout]}. Send it to another file.")
    written: set[object] = set()
    for out in filter(None, outputs):
        identity = file_identity(out)
        if identity in sources:
            raise ScorecardError(f"{out} is an input of this command. Write to another file.")
        if identity is None and os.path.exists(out):  # noqa: PTH110
            continue  # a device or a pipe, which loses nothing
        # Some file systems ignore case.
        file = identity or os.path.realpath(out).casefold()
        # `--out /dev/stdout` is one output by two names, but would replace what a `>>` was adding to.
        meets_stdout = file == stdout and (out.parts[:2] != ("/", "dev") or out.stat().st_size > 0)
        if file in written or meets_stdout:
            raise ScorecardError(f"Two outputs of this command would go to {out}. Give each a file of its own.")
        written.add(file)


def _database_files(url: str) -> list[Path]:
    """The files that the URL could mean, with their journals. A server has none."""
    found = re.fullmatch(r"(?:duckdb|sqlite)[\w+]*:/{0,3}(.+)", url)
    if not found:
        return []
    names = (found[1], unquote(found[1].partition("?")[0]).removeprefix("file:"))
    return [Path(name + ending) for name in names for ending in ("", ".wal", "-wal", "-journal")]


@contextmanager
def progress(doing: str) -> Iterator[Callable[[str], None]]:
    """Show a spinner on a terminal. Yields a function that replaces its text."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    with Console(stderr=True).status(Text(harmless(doing))) as status:
        yield lambda text: status.update(Text(harmless(text)))


def shell(path: Path) -> str:
    """A path as it can be pasted into a command."""
    return shlex.quote(str(path))
