"""How a file spells its numbers: the decimal mark, grouped digits, percentages and missing values."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card.inputs import MISSING_TOKENS, Input
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import option
from scorecardc.reference import read_value

_EVIDENCE_CELLS = 2_000
_SPACES = " '\u00a0\u202f\u2019"


def _pattern(mark: str, groupers: str) -> str:
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{groupers}][0-9]{{3}})+"
    return rf"[+-]?(?:(?:{whole})(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:e[+-]?[0-9]+)?|[+-]?inf(?:inity)?"


_WITH_POINT, _WITH_COMMA = _pattern(".", "," + _SPACES), _pattern(",", "." + _SPACES)
_PLAIN, _PLAIN_COMMA = _pattern(".", _SPACES), _pattern(",", _SPACES)
_ANY_NUMBER = rf"[$€£¥]? ?(?:{_WITH_POINT}|{_WITH_COMMA}) ?[%$€£¥]?"
_FRACTION = Input(name="fraction", type="number", percent="fraction")


class StrayCell(Exception):
    """A cell that its column cannot hold. The reader adds the file, line and column."""

    def __init__(self, row: int, problem: str, is_percentage: bool = False) -> None:
        self.row, self.problem, self.is_percentage = row, problem, is_percentage


class ParsedNumbers(NamedTuple):
    numbers: np.ndarray
    has_percent: bool = False
    is_local: bool = False  # whether any had a decimal comma or grouped digits


def matches(cells: pa.Array, pattern: str) -> pa.Array:
    return pc.match_substring_regex(cells, f"^(?:{pattern})$")


def first_true(mask: pa.Array) -> int:
    """The position of the first true value, or -1."""
    return pc.index(mask, True).as_py()


def tidied(cells: pa.Array, missing: Collection[str]) -> pa.Array:
    """Trimmed and in lower case, with null for each spelling of a missing value."""
    cells = pc.utf8_lower(pc.utf8_trim_whitespace(cells))
    return _without(cells, [*MISSING_TOKENS, *(token.strip().lower() for token in missing)])


def _without(cells: pa.Array, tokens: Collection[str]) -> pa.Array:
    return pc.if_else(pc.is_in(cells, pa.array(tokens, cells.type)), None, cells)


def share_of_numbers(tidy: pa.Array) -> float:
    return matches(tidy, _ANY_NUMBER).true_count / (len(tidy) - tidy.null_count)


@dataclass(frozen=True)
class NumberSpelling:
    options: ReadOptions
    pattern: str = _PLAIN
    listed: tuple[str, ...] = ()  # the tokens that an input lists as missing, which match exactly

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

    def read(self, cells: pa.Array) -> ParsedNumbers:
        """The nearest float64 to each cell, and NaN for a missing one."""
        words, has_point = self.options.na_words, self.pattern in (_PLAIN, _WITH_POINT)
        # Arrow would take "inf" for a number before we could take it for missing.
        if has_point and not any("inf" in word.lower() for word in (*self.listed, *words)):
            with suppress(pa.ArrowInvalid):
                return ParsedNumbers(_floats(cells))
        tidy = tidied(cells, words)
        if own := [word for word in self.listed if word.lower() not in MISSING_TOKENS]:
            tidy = pc.if_else(_without(pc.utf8_trim(cells, " "), own).is_null(), None, tidy)
        if has_point:
            with suppress(pa.ArrowInvalid):
                return ParsedNumbers(_floats(tidy))
        return self._read_by_pattern(cells, tidy)

    def _read_by_pattern(self, cells: pa.Array, tidy: pa.Array) -> ParsedNumbers:
        signed = pc.replace_substring(tidy, "\u2212", "-")
        allowed = rf"(?:{self.pattern})(?:\s*%)?" if self.options.percent else self.pattern
        if (row := first_true(pc.invert(matches(signed, allowed)))) >= 0:
            raise _stray(row, cells[row].as_py(), signed[row : row + 1], bool(self.options.percent))
        mark, grouper = (",", ".") if self.pattern in (_WITH_COMMA, _PLAIN_COMMA) else (".", ",")
        plain = pc.replace_substring(pc.replace_substring_regex(signed, rf"[{grouper}{_SPACES}\s]", ""), mark, ".")
        is_local = not plain.equals(pc.replace_substring(tidy, " %", "%") if self.options.percent else tidy)
        if not (self.options.percent and pc.ends_with(plain, "%").true_count):
            return ParsedNumbers(_floats(plain), is_local=is_local)
        if self.options.percent == "number":
            return ParsedNumbers(_floats(pc.replace_substring(plain, "%", "")), True, is_local)
        try:
            return ParsedNumbers(_floats(pc.replace_substring(plain, "%", "e-2")), True, is_local)
        except pa.ArrowInvalid:
            # A percentage has an exponent of its own, or is infinite.
            return ParsedNumbers(np.array(list(map(_fraction, plain.to_pylist())), np.float64), True, is_local)


def _floats(cells: pa.Array) -> np.ndarray:
    return cells.cast(pa.float64()).to_numpy(zero_copy_only=False)


def _fraction(cell: str | None) -> object:
    return float(cell.rstrip("%")) if cell and "inf" in cell else read_value(_FRACTION, cell)


def _stray(row: int, cell: str, tidy: pa.Array, allows_percent: bool) -> StrayCell:
    shown = repr(cell[:60])
    if matches(tidy, rf"(?:{_WITH_POINT}|{_WITH_COMMA})\s*%").true_count and not allows_percent:
        remedy = f"{option('percent', 'number')} to read 13.5% as 13.5, or {option('percent', 'fraction')} for 0.135"
        return StrayCell(row, f"{shown} is a percentage. Give {remedy}.", is_percentage=True)
    if matches(tidy, rf"(?:{_WITH_POINT}|{_WITH_COMMA})\s*%?").true_count:
        return StrayCell(
            row,
            f"{shown} is ambiguous, or its decimal mark is not that of other cells. Give {option('decimal', 'point')} "
            f"if commas group thousands (1,234.5), or {option('decimal', 'comma')} if they start the decimals "
            "(1.234,5).",
        )
    return StrayCell(row, f"{shown} is not a number. Correct it or, if it is missing, give {option('na', cell[:60])}.")
