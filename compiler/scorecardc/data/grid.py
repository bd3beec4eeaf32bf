"""A small table, such as a points table, with every cell as text and no row taken for a header."""

import os

from scorecardc.card.limits import MAX_BYTES
from scorecardc.data import delimited, workbook
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.streams import ByteStream
from scorecardc.errors import DataError


def read_grid(path: str | os.PathLike[str], reading: ReadOptions | None = None) -> list[list[str]]:
    """Rows of one length. Empty rows stay, so that row n of the file is `grid[n - 1]`."""
    source, reading = ByteStream(path), reading or ReadOptions()
    if source.path.is_file() and source.path.stat().st_size > MAX_BYTES:
        raise DataError(f"{source.name} is over the limit of {MAX_BYTES:,} bytes. Check that it is a points table.")
    if source.suffix in workbook.SUFFIXES:
        return workbook.read_sheet(source, reading)
    lines = delimited.read_lines(source, reading, None)
    rows, _ = delimited.split_rows(lines, delimited.find_delimiter(lines, reading))
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]
