"""Runs the Python files of a bundle in an isolated interpreter, which sees only the standard library."""

import pickle
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scorecardc.card import Card
from scorecardc.verification.runners import Rows, Run, RunFailed
from scorecardc.verification.runners.process import execute, only, read_answer, selftest_run, write_driver

ISOLATED = (sys.executable, "-I", "-S", "-B")


def run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    return only(run_many([path], card, rows))


def run_many(paths: Sequence[Path], card: Card, rows: Rows, python: Sequence[str] = ISOLATED) -> list[Run | RunFailed]:
    """Several modules for one card, in one process."""
    table = (card.columns, [rows[column] for column in card.columns], bool(card.rules))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "rows").write_bytes(pickle.dumps(table, protocol=2))
        files = [write_driver("python/driver.py.j2", folder), *(path.absolute() for path in paths)]
        done = execute([*python, *files], folder, len(paths) * sum(map(len, rows.values())))
        return [read_answer("Python", folder / f"{at}.out", card, done) for at in range(len(paths))]


def run_selftest(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    with TemporaryDirectory() as scratch:
        return selftest_run("Python", execute([*ISOLATED, path.absolute()], Path(scratch)))
