"""Which sheets of a workbook hold the card, and whether the others may bear on it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.data_file import read_grid
from scorecardc.data.file_formats import SAMPLE_ROWS
from scorecardc.data.workbooks import visible_sheets
from scorecardc.errors import option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import OpenQuestions, Question
from scorecardc.importers.tables.layout import Grid, roles_in
from scorecardc.importers.tables.vocabulary import word
from scorecardc.wording import listing


class Sheets(NamedTuple):
    grid: Grid
    others: dict[str, Grid]  # that are not read, by name
    notes: list[str]


def sheets_of(path: Path, options: ImportOptions) -> Sheets:
    """A CSV is one sheet."""
    reading, names = options.reading, visible_sheets(ByteStream(path))
    if not names or (len(names) == 1 and not reading.sheet):
        return Sheets(read_grid(path, reading), {}, [])
    grids = {name: read_grid(path, replace(reading, sheet=name)) for name in names}
    tables = [name for name, grid in grids.items() if _header_position(grid, options) is not None]
    if options.other_sheets == "join" and tables:
        grid, starts = _joined({name: grids.pop(name) for name in tables}, options)
        return Sheets(grid, grids, [f"The sheets are read as one table, whose rows count on: {listing(starts, 50)}."])
    if reading.sheet or not tables:
        grid = read_grid(path, reading)
        others = {name: other for name, other in grids.items() if other != grid}
        return Sheets(grid, {} if options.other_sheets == "ignore" else others, [])
    if len(tables) > 1:
        answers = (option("other_sheets", "join"), *(option("sheet", name) for name in tables))
        remedy = f"Give {answers[0]} if they are the parts of one card, or else choose one with {option('sheet')}."
        raise OpenQuestions([Question(f"the sheets {listing(map(repr, tables))} each hold points", remedy, answers)])
    grid = grids.pop(tables[0])
    return Sheets(grid, grids, [f"The table is that of the sheet {tables[0]!r}."])


def questions_on_sheets(others: dict[str, Grid], features: set[str], options: ImportOptions) -> list[Question]:
    """A sheet that has one of the card's features is another card, or a view of this one."""
    names = set(map(word, features))
    parts = [
        name
        for name, grid in others.items()
        if _header_position(grid, options) is not None and not any(word(cell) in names for row in grid for cell in row)
    ]
    answers = (option("other_sheets", "join"), option("other_sheets", "ignore"))
    problem = f"the card may go on in {listing(map(repr, parts))}, with other features than this sheet's"
    remedy = f"Give {answers[0]} to read all the sheets that hold points as one card, or else {answers[1]}."
    return [Question(problem, remedy, answers)] if parts else []


def _header_position(grid: Grid, options: ImportOptions) -> int | None:
    """Of a sheet that is headed as a points table is."""
    for at, row in enumerate(grid[:SAMPLE_ROWS]):
        roles = roles_in(row, options)
        if "points" in roles and roles & {"feature", "bin", "min"}:
            return at
    return None


def _joined(grids: dict[str, Grid], options: ImportOptions) -> tuple[Grid, list[str]]:
    """With the row at which each starts. A sheet that has no column of features is named for its feature."""
    rows: Grid = []
    starts = []
    for name, grid in grids.items():
        starts.append(f"{name!r} from row {len(rows) + 1}")
        header = _header_position(grid, options) or 0
        if "feature" not in roles_in(grid[header], options):
            cells = [*[""] * header, "feature", *(name if any(row) else "" for row in grid[header + 1 :])]
            grid = [[cell, *row] for cell, row in zip(cells, grid, strict=True)]
        rows += grid
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows], starts
