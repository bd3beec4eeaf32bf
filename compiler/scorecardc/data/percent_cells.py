"""Which cells of a sheet are shown as percentages. The library that reads the values does not say."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from itertools import product
from string import digits
from typing import Any
from xml.parsers import expat

from defusedxml.ElementTree import ParseError, fromstring, iterparse

from scorecardc.data.byte_stream import ByteStream

_BUILT_IN = {"9": "0%", "10": "0.00%"}
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"

Cells = Iterator[tuple[int, int]]


def percent_cells(source: ByteStream, sheet: str) -> Cells:
    """The row and the column of each, from 0. No library reads the formats of .xlsb."""
    with source.reading(ParseError, expat.ExpatError):
        # By content, as the values are read: exports often have the wrong one of these endings.
        if not zipfile.is_zipfile(source.path):
            yield from _in_xls(source, sheet)
            return
        with zipfile.ZipFile(source.path) as parts:
            if "content.xml" in parts.namelist():
                yield from _in_ods(parts.read("content.xml"), sheet)
            else:
                yield from _in_xlsx(parts, sheet)


@cache
def _scales_by_100(number_format: str) -> bool:
    """A sign in quotes or after a backslash is only printed."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", number_format)


def _in_xlsx(parts: zipfile.ZipFile, sheet: str) -> Cells:
    """openpyxl could tell, but takes eight times as long as reading the values does."""
    styles = _percent_styles(parts)
    if not styles:
        return
    listed = next(one for one in _part(parts, "workbook.xml").iterfind(".//{*}sheet") if one.get("name") == sheet)
    link = next(value for key, value in listed.items() if key.endswith("}id"))
    target = next(one.get("Target") for one in _part(parts, "workbook.xml.rels") if one.get("Id") == link)
    found: list[tuple[int, int]] = []
    row, column = 0, 0

    def on_element(tag: str, attributes: dict[str, str]) -> None:
        # A row or a cell that does not state its place follows the one before.
        nonlocal row, column
        if tag.endswith(" row"):
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag.endswith(" c"):
            column = _column_number(attributes.get("r", "").rstrip(digits)) or column + 1
            if attributes.get("s", "0") in styles:
                found.append((row - 1, column - 1))

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = on_element
    parser.Parse(_content(parts, target), True)
    yield from found


def _percent_styles(parts: zipfile.ZipFile) -> set[str]:
    styles = _part(parts, "styles.xml")
    formats = _BUILT_IN | {one.get("numFmtId"): one.get("formatCode") for one in styles.iterfind("{*}numFmts/*")}
    used = (formats.get(one.get("numFmtId"), "") for one in styles.iterfind("{*}cellXfs/*"))
    return {str(index) for index, number_format in enumerate(used) if _scales_by_100(number_format)}


def _content(parts: zipfile.ZipFile, ending: str) -> bytes:
    """Programs differ in the case and the slashes of the parts' names."""
    ending = "/" + ending.lower().lstrip("/")
    names = [name for name in parts.namelist() if f"/{name}".lower().replace("\\", "/").endswith(ending)]
    return parts.read(min(names, key=len)) if names else b"<absent/>"


def _part(parts: zipfile.ZipFile, ending: str) -> Any:
    return fromstring(_content(parts, ending))


@cache
def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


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
