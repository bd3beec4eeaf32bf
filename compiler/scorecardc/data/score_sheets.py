"""Writing scores as a workbook, in which no cell becomes something else."""

import math
import tempfile
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import pyarrow as pa
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from scorecardc.data.cells import unwrapped
from scorecardc.errors import ScorecardError, option

MOST_ROWS = 1_048_575  # under the header
_MOST_COLUMNS = 16_384
_LONGEST_TEXT = 32_767
_EXACT_DIGITS = 15
_ROWS_AT_ONCE = 10_000


def require_room(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise _refusal(f"over {MOST_ROWS:,} rows")
    if columns > _MOST_COLUMNS:
        raise _refusal(f"over {_MOST_COLUMNS:,} columns")


def write_sheet(path: Path, tables: Sequence[pa.Table]) -> None:
    names = tables[0].column_names
    # The library's own scratch files hold the rows, and it leaves them behind when it fails.
    with tempfile.TemporaryDirectory() as scratch, path.open("wb") as file:
        book = Workbook(file, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        sheet, as_text = book.add_worksheet("Scores"), book.add_format({"num_format": "@"})
        whole = book.add_format({"num_format": "0"})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(names) - 1, 18)

        def write_row(row: int, cells: Sequence[Any]) -> None:
            for column, cell in enumerate(cells):
                if cell is None:
                    continue
                if isinstance(cell, bool):
                    sheet.write_boolean(row, column, cell)
                elif _is_safe_number(cell):
                    sheet.write_number(row, column, float(cell), whole if isinstance(cell, int) else None)
                elif len(text := str(cell)) > _LONGEST_TEXT:
                    raise _refusal(f"text of over {_LONGEST_TEXT:,} characters, as {names[column][:60]!r} has")
                elif text.startswith("<r>"):
                    # In one piece, the library would take it for its own markup.
                    sheet.write_rich_string(row, column, text[0], text[1], text[2:], as_text)
                else:
                    sheet.write_string(row, column, text, as_text)

        write_row(0, names)
        batches = (batch for table in tables for batch in table.to_batches(_ROWS_AT_ONCE))
        rows = (cells for batch in batches for cells in zip(*map(_cells, names, batch.columns), strict=True))
        for row, cells in enumerate(rows, 1):
            write_row(row, cells)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


def _cells(name: str, array: pa.Array) -> list[Any]:
    array = unwrapped(array)
    if pa.types.is_nested(array.type) or array.type in (pa.binary(), pa.large_binary(), pa.binary_view()):
        raise _refusal(f"the column {name!r}, of {array.type}")
    return (array.cast(pa.string()) if pa.types.is_temporal(array.type) else array).to_pylist()


def _is_safe_number(cell: object) -> bool:
    """Excel has no NaN, and would round away the end of a long id."""
    if isinstance(cell, float):
        return math.isfinite(cell)
    if isinstance(cell, int):
        return abs(cell) < 10**_EXACT_DIGITS
    return isinstance(cell, Decimal) and Decimal(f"{cell:.{_EXACT_DIGITS}g}") == cell and abs(cell) < 10**_EXACT_DIGITS


def _refusal(what: str) -> ScorecardError:
    return ScorecardError(f"Excel cannot hold {what}, so nothing was written. End {option('out')} in .parquet.")
