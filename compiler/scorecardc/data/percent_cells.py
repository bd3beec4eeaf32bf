"""Which cells of a sheet are shown as percentages. The library that reads the values does not say."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import product

from defusedxml.ElementTree import ParseError, iterparse

from scorecardc.data.byte_stream import ByteStream

# Excel's own formats 9 and 10 are 0% and 0.00%.
_PERCENT_STYLE = re.compile(rb'numFmtId="(?:9|10)"|formatCode="[^"]*%')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"

Cells = Iterator[tuple[int, int]]


def percent_cells(source: ByteStream, sheet: str) -> Cells:
    """The row and the column of each, from 0. No library reads the formats of .xlsb."""
    with source.reading(ParseError):
        # By content, as the values are read: exports often have the wrong one of these endings.
        if not zipfile.is_zipfile(source.path):
            yield from _in_xls(source, sheet)
            return
        with zipfile.ZipFile(source.path) as parts:
            if "content.xml" in parts.namelist():
                yield from _in_ods(parts.read("content.xml"), sheet)
            elif any(_PERCENT_STYLE.search(parts.read(name)) for name in parts.namelist() if "styles.xml" in name):
                yield from _in_xlsx(source, sheet)


@cache
def _scales_by_100(number_format: str) -> bool:
    """A sign in quotes or after a backslash is only printed."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", number_format)


def _in_xlsx(source: ByteStream, sheet: str) -> Cells:
    from openpyxl import load_workbook

    with source.path.open("rb") as file, closing(load_workbook(file, read_only=True, data_only=True)) as book:
        cells = book[sheet]
        cells.reset_dimensions()  # which some programs state wrongly
        for row in cells.iter_rows():
            for cell in row:
                if cell.value is not None and _scales_by_100(cell.number_format):
                    yield cell.row - 1, cell.column - 1


def _in_xls(source: ByteStream, sheet: str) -> Cells:
    import xlrd

    with (
        source.reading(xlrd.XLRDError, xlrd.compdoc.CompDocError),
        xlrd.open_workbook(
            source.path, io.StringIO(), formatting_info=True, on_demand=True, ignore_workbook_corruption=True
        ) as book,
    ):
        formats = {key for key, one in book.format_map.items() if _scales_by_100(one.format_str or "")}
        if styles := {style.xf_index for style in book.xf_list if style.format_key in formats}:
            cells = book.sheet_by_name(sheet)
            for row, column in product(range(cells.nrows), range(cells.ncols)):
                if cells.cell_xf_index(row, column) in styles:
                    yield row, column


def _in_ods(content: bytes, sheet: str) -> Cells:
    if b'"percentage"' not in content:
        return
    name, row = None, 0
    for event, element in iterparse(io.BytesIO(content), ("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            name = element.get(f"{_TABLE}name")
        elif (event, element.tag, name) == ("end", f"{_TABLE}table-row", sheet):
            height, column = int(element.get(f"{_TABLE}number-rows-repeated", 1)), 0
            for cell in element:
                width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if cell.get(_VALUE_TYPE) == "percentage":
                    yield from product(range(row, row + height), range(column, column + width))
                column += width
            row += height
            element.clear()
