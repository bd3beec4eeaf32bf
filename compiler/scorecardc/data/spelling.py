"""How a file spells its numbers: the decimal mark, grouped digits, percentages and missing values."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.read_options import ReadOptions

_EVIDENCE_CELLS = 2_000
_SPACES = " '\u00a0\u202f\u2019"


def _pattern(mark: str, groupers: str) -> str:
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{groupers}][0-9]{{3}})+"
    return rf"[+-]?(?:(?:{whole})(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:e[+-]?[0-9]+)?|[+-]?inf(?:inity)?"


_WITH_POINT, _WITH_COMMA = _pattern(".", "," + _SPACES), _pattern(",", "." + _SPACES)
_PLAIN, _PLAIN_COMMA = _pattern(".", _SPACES), _pattern(",", _SPACES)
_ANY_NUMBER = rf"[$€£¥]? ?(?:{_WITH_POINT}|{_WITH_COMMA}) ?[%$€£¥]?"


class StrayCell(Exception):
    """A cell that its column cannot hold. The reader adds the file, line and column."""

    def __init__(self, row: int, problem: str) -> None:
        self.row, self.problem = row, problem


def matches(cells: pa.Array, pattern: str) -> pa.Array:
    return pc.match_substring_regex(cells, f"^(?:{pattern})$")


def first_true(mask: pa.Array) -> int:
    """The position of the first true value, or -1."""
    return pc.index(mask, True).as_py()


def tidied(cells: pa.Array, options: ReadOptions) -> pa.Array:
    """Trimmed and in lower case, with null for each spelling of a missing value."""
    cells = pc.utf8_lower(pc.utf8_trim_whitespace(cells))
    missing = pa.array([*MISSING_TOKENS, *(token.strip().lower() for token in options.na)], cells.type)
    return pc.if_else(pc.is_in(cells, missing), None, cells)


def share_of_numbers(tidy: pa.Array) -> float:
    return matches(tidy, _ANY_NUMBER).true_count / (len(tidy) - tidy.null_count)


@dataclass(frozen=True)
class NumberSpelling:
    options: ReadOptions
    pattern: str = _PLAIN

    @classmethod
    def settle(cls, options: ReadOptions, columns: Iterable[pa.Array], semicolons: bool) -> "NumberSpelling":
        """A file has one decimal mark: the one that it was given, or else the one that its first cells prove."""
        if options.decimal:
            return cls(options, _WITH_COMMA if options.decimal == "comma" else _WITH_POINT)
        heads = [column[:_EVIDENCE_CELLS].cast(pa.string()) for column in columns]
        cells = pa.concat_arrays([pa.nulls(0, pa.string()), *heads])
        if not semicolons and not pc.match_substring(cells, ",").true_count:
            return cls(options)
        cells = pc.utf8_trim(pc.utf8_lower(cells), " %")
        point, comma = matches(cells, _WITH_POINT), matches(cells, _WITH_COMMA)
        only_point = cells.filter(pc.and_not(point, comma))
        if len(only_point):
            return cls(options, _WITH_POINT if pc.match_substring(only_point, ",").true_count else _PLAIN)
        if pc.and_not(comma, point).true_count:
            # Only semicolons show that the whole file has that custom. Elsewhere, 1.125 may be the true decimal.
            return cls(options, _WITH_COMMA if semicolons else _PLAIN_COMMA)
        # Where semicolons are the custom, so is 1.234 for a thousand and more.
        doubtful = semicolons and pc.match_substring(cells.filter(point), ".").true_count
        return cls(options, _pattern("\n", _SPACES) if doubtful else _PLAIN)

    def parse(self, cells: pa.Array) -> np.ndarray:
        """The nearest float64 to each cell, and NaN for a missing one."""
        if self.pattern in (_PLAIN, _WITH_POINT):
            try:
                return _floats(tidied(cells, self.options) if self.options.na else cells)
            except pa.ArrowInvalid:
                pass
        tidy = tidied(cells, self.options)
        if self.pattern == _PLAIN:
            try:
                return _floats(tidy)
            except pa.ArrowInvalid:
                pass
        tidy = pc.replace_substring(tidy, "\u2212", "-")
        percent = rf"(?:{self.pattern})\s*%" if self.options.percent else self.pattern
        if (row := first_true(pc.invert(matches(tidy, f"{self.pattern}|{percent}")))) >= 0:
            raise StrayCell(row, _problem(cells[row].as_py(), tidy[row : row + 1]))
        mark, grouper = (",", ".") if self.pattern in (_WITH_COMMA, _PLAIN_COMMA) else (".", ",")
        plain = pc.replace_substring(pc.replace_substring_regex(tidy, f"[{grouper}{_SPACES}]", ""), mark, ".")
        return _floats(pc.replace_substring(plain, "%", "e-2" if self.options.percent == "fraction" else ""))


def _floats(cells: pa.Array) -> np.ndarray:
    return cells.cast(pa.float64()).to_numpy(zero_copy_only=False)


def _problem(cell: str, tidy: pa.Array) -> str:
    shown = repr(cell[:60])
    if matches(tidy, rf"(?:{_WITH_POINT}|{_WITH_COMMA})\s*%").true_count:
        return f"{shown} is a percentage. Give --percent number to read 13.5% as 13.5, or --percent fraction for 0.135."
    if matches(tidy, f"{_WITH_POINT}|{_WITH_COMMA}").true_count:
        return (
            f"{shown} is ambiguous, or its decimal mark is not that of other cells. Give --decimal point if "
            "commas group thousands (1,234.5), or --decimal comma if they start the decimals (1.234,5)."
        )
    return f"{shown} is not a number. Correct it or, if it means a missing value, give --na={shown}."
