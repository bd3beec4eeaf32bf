"""Which of a table's first rows is its header."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.column_names import count_matches
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError, option

SAMPLE_ROWS = 100
_is_number = re.compile(r"\s*[+-]?[.,]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?\s*").fullmatch


class Header(NamedTuple):
    names: list[str]  # "" for a column with no name, such as a saved index
    first_row: int  # of the data, from 0


def find_header(place: str, rows: list[list[str]], options: ReadOptions, expected: Collection[str]) -> Header:
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    if not any(filled):
        raise DataError(f"{place} is empty. It needs a header and rows.")
    if options.header_row:
        at = options.header_row - 1
        if not 0 <= at < len(rows) or not filled[at]:
            raise DataError(f"{place} has no header in row {options.header_row}. Correct {option('header_row')}.")
    else:
        # A title fills few cells. Of the rows that could be a header, ours names the columns that we came for.
        usual = Counter(count for count in reversed(filled) if count).most_common(1)[0][0]
        wide = [at for at, count in enumerate(filled) if 2 * count > usual]
        candidates = [
            wide[0],
            *(at for at, row in enumerate(rows) if filled[at] and not any(map(_is_number, row))),
        ]
        at = max(candidates, key=lambda at: (count_matches(rows[at], expected), at in wide))
    names = ["" if re.fullmatch(r"Unnamed: [\d.]+", cell) else cell.strip() for cell in rows[at]]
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


def _heads_numbers(row: list[str], below: list[list[str]], options: ReadOptions) -> bool:
    """Whether the row has words, and no number, above columns of numbers."""
    missing = {*MISSING_TOKENS, *(token.lower() for token in options.na)}
    tops = []
    for top, *cells in zip(row, *below, strict=False):
        present = [cell for cell in cells if cell.strip().lower() not in missing]
        if present and all(map(_is_number, present)) and top.strip().lower() not in missing:
            tops.append(top)
    return len(tops) > 1 and not any(map(_is_number, tops))
