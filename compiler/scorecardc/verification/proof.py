"""`verify`: a bundle on the engines that are here, on the user's rows and database, and the user's own program."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from scorecardc.bundle import Inspection, inspect_bundle
from scorecardc.card import Card, load
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import frame_for
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError, option
from scorecardc.reference import probe_coverage
from scorecardc.verification.compare import attempted, judged
from scorecardc.verification.on_database import SAMPLE_ROWS, verify_database
from scorecardc.verification.on_engines import verify_folder
from scorecardc.verification.raw_rows import RowsToRun, UserRows, file_rows, frame_rows, in_parts
from scorecardc.verification.record import Check, Record
from scorecardc.verification.runners.command_runner import SECONDS, OwnProgram
from scorecardc.verification.table_contents import verify_contents
from scorecardc.wording import counted, listing

Progress = Callable[[str], None]


def verify(
    folder: str | os.PathLike[str] | Card,
    data: Any = None,
    *,
    db: str | None = None,
    table: str | None = None,
    key: str | None = None,
    sample: int = SAMPLE_ROWS,
    command: str | Sequence[str | os.PathLike[str]] | None = None,
    timeout: float = SECONDS,
    progress: Progress = lambda _: None,
    **reading: Any,
) -> Record:
    """Compare a bundle's files with its card, run them against the reference, and save the record in the folder.

    `data`, a frame or a path, adds its rows to the probes; with `key`, the `table` must hold just those rows.
    `command` is a program of your own to prove, for which a card will do in place of the folder.
    A mismatch is no error: look at the record's `passed`.
    """
    if table and not db:
        raise ScorecardError(f"{option('table')} names a table in a database. Give that database with {option('db')}.")
    if key is not None and (data is None or not table):
        raise ScorecardError(
            f"{option('key')} matches the rows of {option('data')} with those of {option('table')}. Give all three."
        )
    options = ReadOptions.of(reading)
    if isinstance(folder, Card) or Path(folder).is_file():
        if command is None or db:
            raise ScorecardError(
                f"A card alone has no files to verify. Give a bundle, from `scorecardc compile`; or else give "
                f"{option('command')}, without {option('db')}."
            )
        card = folder if isinstance(folder, Card) else load(folder)
        return _verify_program(OwnProgram(card, command, timeout), _opened(card, data, options), progress)

    progress("Comparing the files with the card")
    bundle, further = inspect_bundle(Path(folder)), []
    if bundle.card:
        data = _opened(bundle.card, data, options)
        file = None if key is None else _keyed(bundle.card, data, key)
        if db and (bundle.artefacts or bundle.passed):
            progress("Running the SQL on the database")
            further += verify_database(bundle, db, table, sample)
            if table:
                progress(f"Reading {table}")
                further.append(verify_contents(bundle, db, table, file, key))
        if command is not None:
            further.append(_verify_program(OwnProgram(bundle.card, command, timeout), data, progress).checks[0])
    record = verify_with_rows(bundle, data, progress)
    record.include(further)
    try:
        record.save(bundle.folder)
    except ScorecardError as error:
        warnings.warn(str(error), stacklevel=2)  # a read-only bundle can still be proven
    return record


def verify_with_rows(bundle: Inspection, data: Any, progress: Progress, every: int = 1) -> Record:
    """`data` is a DataFile, a frame or None."""
    converted: Counter[str] = Counter()
    rows = _user_rows(bundle.card, data, converted, every) if bundle.card else ()
    record = verify_folder(bundle, rows, progress)
    record.checks += _not_run_raw(converted)
    return record


def _verify_program(program: OwnProgram, data: Any, progress: Progress) -> Record:
    card, converted = program.card, Counter[str]()
    check = Check(file=f"(command {program.name})", sha256=None, status="passed")

    def run_on(part: RowsToRun) -> Check:
        rerun = partial(program.run, is_private=bool(part.lines))
        run = rerun(part.rows)
        return judged(check.model_copy(update={"detail": program.describe(run.outputs)}), card, part, run, rerun)

    probe_rows = data_rows = 0
    for part in in_parts(card, _user_rows(card, data, converted, 1)):
        probe_rows, data_rows = probe_rows + part.probes, data_rows + len(part.lines)
        progress(f"Running {program.name} on {probe_rows + data_rows:,} rows")
        check = attempted(check, partial(run_on, part))
        if check.status != "passed":
            break
    return Record.of(
        card.fingerprint, [check, *_not_run_raw(converted)], probe_rows, data_rows, coverage=probe_coverage(card)
    )


def _not_run_raw(converted: Counter[str]) -> list[Check]:
    if not converted:
        return []
    columns = listing(f"{column!r} ({count:,})" for column, count in converted.items())
    detail = (
        f"Generated code refuses or misreads how they are spelt, as with a decimal comma, a currency sign or a word "
        f"that the card does not list, so it got them converted: {columns}. "
        'List such words in the card\'s "inputs", or convert the cells.'
    )
    cells = f"({counted(converted.total(), 'raw cell')} of the data)"
    return [Check(file=cells, sha256=None, status="not run", detail=detail)]


def _opened(card: Card, data: Any, options: ReadOptions) -> Any:
    return DataFile(data, options, card.columns) if isinstance(data, str | os.PathLike) else data


def _keyed(card: Card, data: Any, key: str) -> pd.DataFrame:
    """The card's columns and the key. The index is a file's lines, or counts a frame's rows from 1."""
    frame = frame_for(card, data, extra=[key])
    return frame if isinstance(data, DataFile) else frame.set_axis(range(1, len(frame) + 1))


def _user_rows(card: Card, data: Any, converted: Counter[str], every: int) -> Iterable[UserRows]:
    if isinstance(data, DataFile):
        return file_rows(card, data, converted, every)
    return () if data is None else frame_rows(card, frame_for(card, data), every)
