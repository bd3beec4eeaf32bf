"""`verify`: a bundle on the engines that are here, on the user's rows, and on the user's database."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from scorecardc.bundle import CARD, read_manifest
from scorecardc.card import Card, load
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import frame_for
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError, option
from scorecardc.verification.on_database import SAMPLE_ROWS, verify_database
from scorecardc.verification.on_engines import verify_folder
from scorecardc.verification.raw_rows import UserRows, file_rows, frame_rows
from scorecardc.verification.record import Check, Record
from scorecardc.wording import counted, listing

Progress = Callable[[str], None]


def verify(
    folder: str | os.PathLike[str],
    data: Any = None,
    *,
    db: str | None = None,
    table: str | None = None,
    sample: int = SAMPLE_ROWS,
    progress: Progress = lambda _: None,
    **reading: Any,
) -> Record:
    """Run a bundle's files, compare every output with the reference's, and save the record in the folder.

    `data`, a frame or a path, adds its rows to the probes. A mismatch is no error: look at the record's `passed`.
    """
    if table and not db:
        raise ScorecardError(f"{option('table')} names a table in a database. Give that database with {option('db')}.")
    folder, options = Path(folder), ReadOptions.of(reading)
    read_manifest(folder)
    if isinstance(data, str | os.PathLike):
        data = DataFile(data, options, load(folder / CARD).columns)
    on_database = []
    if db:
        progress("Running the SQL on the database")
        on_database = verify_database(folder, db, table, sample)
    record = verify_with_rows(folder, data, progress)
    record.include(on_database)
    try:
        record.save(folder)
    except ScorecardError as error:
        warnings.warn(str(error), stacklevel=2)  # a read-only bundle can still be proven
    return record


def verify_with_rows(folder: Path, data: Any, progress: Progress, every: int = 1) -> Record:
    """`data` is a DataFile, a frame or None."""
    converted: Counter[str] = Counter()
    record = verify_folder(folder, _user_rows(load(folder / CARD), data, converted, every), progress)
    if converted:
        columns = listing(f"{column!r} ({count:,})" for column, count in converted.items())
        detail = (
            f"Generated code refuses how they are spelt, such as with a decimal comma or a word that the card does not "
            f'list, so it got them converted: {columns}. List such words in the card\'s "inputs", or convert the cells.'
        )
        cells = f"({counted(converted.total(), 'raw cell')} of the data)"
        record.checks.append(Check(file=cells, sha256=None, status="not run", detail=detail))
    return record


def _user_rows(card: Card, data: Any, converted: Counter[str], every: int) -> Iterable[UserRows]:
    if isinstance(data, DataFile):
        return file_rows(card, data, converted, every)
    return () if data is None else frame_rows(card, frame_for(card, data), every)
