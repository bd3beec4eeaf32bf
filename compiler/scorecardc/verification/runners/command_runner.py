"""Runs a user's own program: CSV in on its standard input, and CSV out on its standard output."""

import csv
import io
import math
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from scorecardc.card import Card, Output, every_group, output_columns
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import answered_probes, score_rows
from scorecardc.verification.runners import Rows, Run, RunFailed
from scorecardc.wording import listing

SECONDS = 120
_SHELL_WORDS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"}
# Far more than every output of every row needs: the limit is there to end a loop before the disk is full.
_MOST_BYTES = 1 << 30
_ERROR_LINES, _ERROR_BYTES = 8, 4_000
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


class OwnProgram:
    """No shell runs it, so nothing in the command is expanded. It runs in the current folder."""

    def __init__(self, card: Card, command: str | Sequence[str | os.PathLike[str]], seconds: float) -> None:
        self.card, self.words, self.seconds = card, _words(command), seconds
        self.outputs = {output.name.casefold(): output for output in output_columns(card, every_group(card))}
        self.ignored: list[str] = []  # its columns that are neither outputs nor inputs
        if not seconds > 0:
            raise ScorecardError(f"{option('timeout')} takes a number of seconds above 0.")

    @property
    def name(self) -> str:
        """Without the arguments, which may hold a password."""
        return Path(self.words[0]).name

    def run(self, rows: Rows, is_private: bool = False) -> Run:
        """What it says about private rows is not passed on, as it may quote them."""
        table = _without_line_breaks(self.card, rows)
        # No text that a card reads means infinity.
        kept = [at for at, row in enumerate(table) if math.inf not in row and -math.inf not in row]
        text = "".join(map(_line, [self.card.columns, *(table[at] for at in kept)]))
        return Run("your program", "", self._read(self._execute(text.encode(), is_private), len(kept)), kept)

    def _execute(self, given: bytes, is_private: bool) -> bytes:
        # With files in place of pipes, no order of reading and writing can block.
        with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
            stdin.write(given)
            stdin.seek(0)
            try:
                process = subprocess.Popen(
                    self.words, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
                )
            except OSError as error:
                raise ScorecardError(
                    f"Cannot run {self.words[0]!r}: {error.strerror}. Start {option('command')} with a program on the "
                    "PATH, or with the path of one, such as ./score. No shell expands ~, $NAME or *."
                ) from None
            try:
                self._wait(process, [stdout, stderr])
            finally:
                _end(process)
            if process.returncode:
                hidden = f"Its messages may quote your rows, so to see them leave out {option('data')}."
                said = hidden if is_private else _last_lines(stderr)
                raise RunFailed(f"It stopped with exit code {process.returncode}.\n{said}".strip())
            stdout.seek(0)
            return stdout.read()

    def _wait(self, process: "subprocess.Popen[bytes]", written: Sequence[IO[bytes]]) -> None:
        deadline = time.monotonic() + self.seconds
        while process.poll() is None:
            if time.monotonic() > deadline:
                raise RunFailed(
                    f"It did not finish in {self.seconds:g} seconds. If it needs more, give {option('timeout')}."
                )
            if sum(os.fstat(file.fileno()).st_size for file in written) > _MOST_BYTES:
                raise RunFailed(f"It wrote over {_MOST_BYTES:,} bytes, so it was stopped.")
            time.sleep(0.01)

    def _read(self, written: bytes, count: int) -> dict[str, list[Any]]:
        try:
            header, *lines = list(csv.reader(io.StringIO(written.decode("utf-8-sig"), newline=""))) or [[]]
        except (UnicodeDecodeError, csv.Error):
            raise RunFailed("What it wrote is not CSV in UTF-8.") from None
        names = [name.strip().casefold() for name in header]
        if "score" not in names:
            raise RunFailed(
                "The first line that it writes to stdout must name its columns, with commas, and one of them `score`."
            )
        if self.card.rules and "decision" not in names:
            raise RunFailed("The card has policy rules, which the score does not show. Write a column `decision` too.")
        if twice := [name for name in self.outputs if names.count(name) > 1]:
            raise RunFailed(f"It gives the column {twice[0]!r} twice.")
        # Where the score is the only column, an empty line is a row without one.
        while len(lines) > count and not lines[-1]:
            lines.pop()
        if len(lines) != count:
            raise RunFailed(
                f"It gave {len(lines):,} rows for {count:,}. It must give one for each, in the same order, "
                "with an empty score for a rejected row."
            )
        lines = [line or [""] for line in lines]
        for number, line in enumerate(lines, 1):
            if len(line) != len(header):
                raise RunFailed(f"Row {number} of what it wrote has {len(line)} cells, and its header {len(header)}.")
        known = self.outputs.keys() | map(str.casefold, self.card.columns)
        self.ignored = [spelt for spelt, name in zip(header, names, strict=True) if name not in known]
        given = {self.outputs[name]: at for at, name in enumerate(names) if name in self.outputs}
        return {output.name: [_value(output, line[at]) for line in lines] for output, at in given.items()}

    def describe(self, compared: Iterable[str]) -> str:
        ignored = f" Not compared, as the card has no such output: {listing(map(repr, self.ignored))}."
        return f"Compared: {listing(compared)}.{ignored if self.ignored else ''}"


def _without_line_breaks(card: Card, rows: Rows) -> list[tuple[Any, ...]]:
    """Many programs read line by line. So a probe's line break becomes a tab, where that changes no output."""
    probes, columns = answered_probes(card)[0], []
    for one in card.all_inputs:
        texts = {value for value in probes[one.column] if isinstance(value, str) and one.type == "text"}
        tabbed = {text: re.sub("[\r\n]", "\t", text) for text in texts if re.search("[\r\n]", text)}
        columns.append([tabbed.get(value, value) for value in rows[one.column]])
    given = list(zip(*(rows[column] for column in card.columns), strict=True))
    table = list(zip(*columns, strict=True))

    def outputs(some: list[tuple[Any, ...]]) -> Iterable[tuple[Any, ...]]:
        by_column = dict(zip(card.columns, map(list, zip(*some, strict=True)), strict=True))
        return zip(*score_rows(card, by_column, every_group(card)).values(), strict=True)

    if changed := [at for at, row in enumerate(table) if row != given[at]]:
        before, after = outputs([given[at] for at in changed]), outputs([table[at] for at in changed])
        for at, old, new in zip(changed, before, after, strict=True):
            if old != new:
                table[at] = given[at]
    return table


def _words(command: str | Sequence[str | os.PathLike[str]]) -> list[str]:
    if isinstance(command, str):
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        if sys.platform == "win32":
            lexer.escape = ""  # a backslash is part of a path
        try:
            words = list(lexer)
        except ValueError as error:
            raise ScorecardError(f"{option('command')} cannot be split into words: {error}.") from None
        if found := [word for word in words if word in _SHELL_WORDS]:
            raise ScorecardError(
                f"No shell runs {option('command')}, so {found[0]} would be just an argument. "
                "Put the command in a script, or give it as sh -c '...'."
            )
    else:
        words = [os.fspath(word) for word in command]
    if not words:
        raise ScorecardError(f"{option('command')} is empty. Give a program and its arguments.")
    return words


def _end(process: "subprocess.Popen[bytes]") -> None:
    """If it is still running, stop it and whatever it started."""
    if process.poll() is None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _last_lines(file: IO[bytes]) -> str:
    file.seek(max(0, os.fstat(file.fileno()).st_size - _ERROR_BYTES))
    return "\n".join(file.read().decode(errors="replace").strip().splitlines()[-_ERROR_LINES:])


def _line(values: Iterable[Any]) -> str:
    # Many readers skip an empty line, so a lone blank cell is quoted.
    return (",".join(map(_cell, values)) or '""') + "\n"


def _cell(value: Any) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ',"\r\n') else text


def _value(output: Output, cell: str) -> Any:
    if output.kind == "text":
        return cell or None
    text = cell.strip()
    if output.kind == "boolean" and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    if not is_plain_decimal(text):
        return None if text.lower() in MISSING_TOKENS else text[:40]
    number = float(text)
    return int(number) if output.kind == "integer" and number.is_integer() else number
