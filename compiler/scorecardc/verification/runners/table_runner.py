"""Checking a points table: it is read back into a card, which then scores the rows."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.importers.own_table import read_own_table
from scorecardc.reference import score_rows
from scorecardc.targets.table import render
from scorecardc.verification.runners import Rows, Run, RunFailed

_names_compiler = re.compile(r"(?:- |,)?Compiler[:,] *scorecardc [\w.+]+,*").fullmatch


def run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    try:
        printed = read_own_table(path, check=False)
        outputs = score_rows(printed, rows)
        if printed.fingerprint == card.fingerprint or outputs == score_rows(card, rows):
            # The scores agree, which leaves what only a person reads: rules in words, counts and rates.
            _require_same_lines(path.read_text(encoding="utf-8-sig"), render(card, **options))
            read_own_table(path)
    except KeyError as name:
        raise RunFailed(f"it reads a column {name}, which the card does not") from None
    except ScorecardError as error:
        raise RunFailed(str(error)) from None
    return Run("read back", "", outputs)


def _require_same_lines(found: str, wanted: str) -> None:
    for (number, line), (other, right) in zip_longest(_lines(found), _lines(wanted), fillvalue=(0, "")):
        if line != right:
            raise RunFailed(f"line {number or other} should read\n  {right.strip()}\nbut reads\n  {line.strip()}")


def _lines(table: str) -> list[tuple[int, str]]:
    """Each line with its number, but for the compiler's: a table stays right when the compiler is upgraded."""
    lines = enumerate(map(str.rstrip, table.split("\n")), 1)
    return [(number, line) for number, line in lines if not _names_compiler(line)]
