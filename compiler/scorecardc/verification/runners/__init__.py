"""Runners execute the files of a bundle. Each is a function of this form:

    run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run

It uses the card only for names and types. It raises NotRun if its engine is absent, and RunFailed if the
engine refuses the file.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

# Raw values by column: None, float (NaN and infinities too), int, str or bool. A column can mix them.
Rows = dict[str, list[Any]]


class Run(NamedTuple):
    """The outputs by column, with None for null. A self-test judges itself, and gives none."""

    engine: str
    version: str
    outputs: dict[str, list[Any]]
    kept: Sequence[int] | None = None  # the rows that were run, if the engine cannot hold them all
    own_rows: int = 0  # how many rows a self-test replayed


class NotRun(Exception):
    """The engine is not here. The message says how to get it."""


class RunFailed(Exception):
    """The file did not compile, crashed, or failed its own self-test."""
