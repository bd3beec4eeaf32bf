"""Excel and OpenDocument sheets, with each cell spelt as a CSV would hold it."""

import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.column_names import count_matches
from scorecardc.data.file_formats import SAMPLE_ROWS, Chunk, FileFormat, cell_text, without_empty_rows
from scorecardc.data.footers import Footer
from scorecardc.data.headers import find_header
from scorecardc.data.percent_cells import percent_cells
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError, option, suggest
from scorecardc.wording import listing

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


class Sheet(NamedTuple):
    rows: list[list[str]]
    percent_columns: set[int]


class Workbook(FileFormat):
    def __init__(self, source: ByteStream, options: ReadOptions, expected: Collection[str]) -> None:
        sheet = read_sheet(source, options, expected)
        self.names, first_row = find_header(source, sheet.rows[:SAMPLE_ROWS], options, expected)
        self.name, self.hides_percentages = source.name, source.suffix == ".xlsb"
        self._source, self._percent_columns = source, sheet.percent_columns
        rows = sheet.rows[first_row:]
        arrays = [pa.array([row[at] or None for row in rows], pa.string()) for at in range(len(self.names))]
        whole = without_empty_rows(arrays, np.arange(len(rows)) + first_row + 1)
        self._footer = Footer(source, lambda: iter([whole]), options.footer_rows, self.line_word)

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        if shown := [repr(self.names[at]) for at in positions if at in self._percent_columns]:
            self._source.note(
                f"the percent cells of {listing(shown)} are read as they are shown, such as 95%. "
                "Another program that reads the workbook gets 0.95."
            )
        return self._footer.rows_above()


def read_sheet(source: ByteStream, options: ReadOptions, expected: Collection[str] = ()) -> Sheet:
    from python_calamine import CellError

    name, cells = _chosen_sheet(source, options, expected)
    if not cells:  # as for a chart's sheet
        return Sheet([], set())
    cells = _with_uncalculated_formulas(source, name) or cells
    # A cell that is held as a number is spelt with the mark that text cells will be read with.
    rows = [
        [cell.value if isinstance(cell, CellError) else cell_text(cell, options.decimal) for cell in row]
        for row in cells
    ]
    percent_columns = set()
    for row, column in percent_cells(source, name):
        if row < len(cells) and column < len(cells[row]) and type(cells[row][column]) in (int, float):
            # Moving the point keeps the digits, where 0.07 * 100 is 7.000000000000001.
            shown = f"{Decimal(repr(cells[row][column])).scaleb(2).normalize():f}%"
            rows[row][column] = shown.replace(".", ",") if options.decimal == "comma" else shown
            percent_columns.add(column)
    return Sheet(rows, percent_columns)


def visible_sheets(source: ByteStream) -> list[str]:
    """A file that is no workbook has none."""
    if source.suffix not in WORKBOOK_SUFFIXES:
        return []
    from python_calamine import CalamineError, CalamineWorkbook

    with source.reading(CalamineError), source.path.open("rb") as file:
        return _visible(CalamineWorkbook.from_filelike(file))


def _visible(book: Any) -> list[str]:
    from python_calamine import SheetVisibleEnum

    return [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]


def _chosen_sheet(source: ByteStream, options: ReadOptions, expected: Collection[str]) -> tuple[str, list[Any]]:
    """The sheet that was named, or else the visible one that has most of the expected columns."""
    from python_calamine import CalamineError, CalamineWorkbook

    with source.reading(CalamineError), source.path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        names = _visible(book)
        hidden = [name for name in book.sheet_names if name not in names]
        if options.sheet:
            names = [name for name in book.sheet_names if name.strip().casefold() == options.sheet.strip().casefold()]
            if not names:
                raise DataError(
                    f"{source.name} has no sheet {options.sheet!r}. {suggest(options.sheet, book.sheet_names)}"
                )
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False, preserve_errors=True)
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
    chosen = next(iter(best or names), "")
    others = [*(repr(name) for name in fits if name != chosen), *(f"{name!r} (hidden)" for name in hidden)]
    if others and not options.sheet:
        source.note(f"reading the sheet {chosen!r}, and not {listing(others)}. {option('sheet')} chooses another.")
    return chosen, sheets.get(chosen, [])


def _with_uncalculated_formulas(source: ByteStream, sheet: str) -> list[Any] | None:
    """Calamine blanks a formula that was never calculated, which would pass for missing. openpyxl keeps it."""
    if source.suffix not in (".xlsx", ".xlsm"):
        return None
    with source.reading(), zipfile.ZipFile(source.path) as parts:
        if not any(_UNCALCULATED.search(parts.read(name)) for name in parts.namelist() if "worksheets/" in name):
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
