"""Excel and OpenDocument sheets, with each cell spelt as a CSV would hold it."""

import datetime
import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from scorecardc.card import number_text
from scorecardc.data.column_names import count_matches
from scorecardc.data.header import SAMPLE_ROWS, find_header
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.streams import ByteStream, Chunk, without_empty_rows
from scorecardc.errors import DataError, option, suggest
from scorecardc.wording import listing

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_VALUELESS = re.compile(rb' t="e"|</f>(?:<v ?/>|<v></v>)?</c>')


def read_sheet(source: ByteStream, options: ReadOptions, expected: Collection[str] = ()) -> list[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook

    with source.reading(CalamineError), source.path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        names = book.sheet_names
        if options.sheet:
            names = [name for name in names if name.strip().casefold() == options.sheet.strip().casefold()]
            if not names:
                raise DataError(
                    f"{source.name} has no sheet {options.sheet!r}. {suggest(options.sheet, book.sheet_names)}"
                )
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in names
        }
    fits = {
        name: max(count_matches(list(map(cell_text, row)), expected) for row in rows[:SAMPLE_ROWS])
        for name, rows in sheets.items()
        if rows
    }
    best = [name for name, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1:
        raise DataError(f"{source.name} has the sheets {listing(map(repr, best))}. Choose one with {option('sheet')}.")
    if not best:
        return []
    rows = _with_valueless_cells(source, best[0]) or sheets[best[0]]
    # A cell that is held as a number is spelt with the mark that text cells will be read with.
    mark = "," if options.decimal == "comma" else "."
    return [[cell_text(cell, mark) for cell in row] for row in rows]


def _with_valueless_cells(source: ByteStream, sheet: str) -> list[Any] | None:
    """Calamine blanks #DIV/0!, and a formula never calculated, which would pass for missing. openpyxl keeps them."""
    if source.suffix not in (".xlsx", ".xlsm"):
        return None
    with source.reading(), zipfile.ZipFile(source.path) as parts:
        if not any(_VALUELESS.search(parts.read(name)) for name in parts.namelist() if "worksheets/" in name):
            return None
        from openpyxl import load_workbook

        values, formulas = (load_workbook(source.path, data_only=only)[sheet].iter_rows() for only in (True, False))
        return [
            [
                typed.value if cell.value is None and cell.data_type == "n" else cell.value
                for cell, typed in zip(*rows, strict=True)
            ]
            for rows in zip(values, formulas, strict=True)
        ]


def cell_text(cell: object, mark: str = ".") -> str:
    """A value as a CSV with this decimal mark would hold it."""
    if cell is None:
        return ""
    if isinstance(cell, float):
        return number_text(cell).replace(".", mark)
    return cell.isoformat() if isinstance(cell, datetime.date) else str(cell)


class Workbook:
    line_word = "row"
    typed = False
    columns_at_once: int | None = None

    def __init__(self, source: ByteStream, options: ReadOptions, expected: Collection[str]) -> None:
        self._rows = read_sheet(source, options, expected)
        self.names, self._first_row = find_header(source.name, self._rows[:SAMPLE_ROWS], options, expected)

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        rows = self._rows[self._first_row :]
        arrays = [pa.array([row[at] or None for row in rows], pa.string()) for at in range(len(self.names))]
        yield without_empty_rows(arrays, np.arange(len(rows)) + self._first_row + 1)
