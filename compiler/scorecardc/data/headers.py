"""Which row of a CSV or a sheet is its header."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.column_names import count_matches, is_unnamed
from scorecardc.data.file_formats import EmptyFile
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError, option

_is_number = re.compile(r"\s*[+-]?[.,]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?\s*").fullmatch


class Header(NamedTuple):
    names: list[str]  # "" for a column with no name, such as a saved index
    first_row: int  # of the data, from 0


def find_header(source: ByteStream, rows: list[list[str]], options: ReadOptions, expected: Collection[str]) -> Header:
    place, filled = source.name, [sum(bool(cell.strip()) for cell in row) for row in rows]
    if not any(filled):
        raise EmptyFile(f"{place} is empty. It needs a header and rows.")
    if options.header_row == 0 or (options.column_names and options.header_row is None):
        return _without_header(place, rows, filled, options)
    if options.header_row:
        at = options.header_row - 1
        if not 0 <= at < len(rows) or not filled[at]:
            raise DataError(f"{place} has no header in row {options.header_row}. Correct {option('header_row')}.")
    else:
        at = _likeliest_header(rows, filled, expected)
        _refuse_rows_above(place, rows, filled, at)
        if any(filled[:at]):
            source.note(f"the header is row {at + 1}, and what is above it was left out.")
    names = _given_names(place, options, len(rows[at]))
    names = names or ["" if is_unnamed(cell) else cell.strip() for cell in rows[at]]
    if options.first_row:
        if not at + 1 < options.first_row <= len(rows):
            raise DataError(f"{option('first_row')} must be a row of {place} just under its header, in row {at + 1}.")
        return Header(names, options.first_row - 1)
    below = [position for position in range(at + 1, len(rows)) if filled[position]]
    if below and _heads_numbers(rows[below[0]], [rows[position] for position in below[1:]], options):
        upper, lower = at + 1, below[0] + 1
        raise DataError(
            f"{place} seems to have two header rows, {upper} and {lower}. Give {option('header_row', lower)} for the "
            f"lower one, or {option('header_row', upper)} with {option('first_row', lower + 1)} for the upper one."
        )
    return Header(names, at + 1)


def advice_on_header(names: Collection[str]) -> str:
    """For a column that is not found under these names."""
    if not any(map(_is_number, names)) or list(names) == _numbered(len(names)):
        return ""
    return (
        f" If there is no header, give {option('header_row', 0)} to call the columns 1, 2, 3 and so on, "
        f"or name them with {option('column_names')}."
    )


def _numbered(width: int) -> list[str]:
    return [str(number) for number in range(1, width + 1)]


def _without_header(place: str, rows: list[list[str]], filled: list[int], options: ReadOptions) -> Header:
    first = next((at for at in range((options.first_row or 1) - 1, len(rows)) if filled[at]), None)
    if first is None:
        raise DataError(f"{option('first_row')} must be one of the first rows of {place}.")
    return Header(_given_names(place, options, len(rows[first])) or _numbered(len(rows[first])), first)


def _given_names(place: str, options: ReadOptions, width: int) -> list[str]:
    if options.column_names and len(options.column_names) != width:
        raise DataError(
            f"{option('column_names')} has {len(options.column_names)} different names, but {place} has {width} "
            "columns. Name each one, in order."
        )
    return list(options.column_names)


def _likeliest_header(rows: list[list[str]], filled: list[int], expected: Collection[str]) -> int:
    """A title fills few cells. Of the rows that could be a header, ours names the columns that we came for."""
    usual = Counter(count for count in reversed(filled) if count).most_common(1)[0][0]
    wide = [at for at, count in enumerate(filled) if 2 * count > usual]
    candidates = [wide[0], *(at for at, row in enumerate(rows) if filled[at] and not any(map(_is_number, row)))]
    return max(candidates, key=lambda at: (count_matches(rows[at], expected), at in wide))


def _refuse_rows_above(place: str, rows: list[list[str]], filled: list[int], header: int) -> None:
    """A title is a line of text or a label with its value, and may be a second header. More than that is data."""
    tabular = [at for at in range(header) if filled[at] >= min(3, max(filled[header], 2))]
    full = [at for at in tabular if filled[at] >= filled[header]]
    if len(full) > 2 or any(_is_number(cell) for at in (*tabular[1:], *full) for cell in rows[at]):
        raise DataError(
            f"{place} has rows of data above row {header + 1}, which looks like its header. If it holds two tables, "
            f"give each a file. To leave out all that is above that row, give {option('header_row', header + 1)}."
        )


def _heads_numbers(row: list[str], below: list[list[str]], options: ReadOptions) -> bool:
    """Whether the row has words, and no number, above columns of numbers."""
    missing = {*MISSING_TOKENS, *(token.lower() for token in options.na)}
    tops = []
    for top, *cells in zip(row, *below, strict=False):
        present = [cell for cell in cells if cell.strip().lower() not in missing]
        if present and all(map(_is_number, present)) and top.strip().lower() not in missing:
            tops.append(top)
    return len(tops) > 1 and not any(map(_is_number, tops))
