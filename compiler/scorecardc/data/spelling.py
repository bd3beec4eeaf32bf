"""How a file spells its numbers: the decimal mark, grouped digits, currency signs, percentages and missing values."""

from collections.abc import Collection, Iterable, Mapping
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
_NO_MARK = _pattern("\n", _SPACES)
_FULL_WIDTH = "[\uff01-\uff5e\uffe5]"
_CURRENCY = r"(?:[a-z]{0,2}\$|\p{Sc})"
_ANY_NUMBER = rf"(?:{_WITH_POINT}|{_WITH_COMMA}) ?%?"
# No count in thousands, and no list of codes, is written like these.
_SURELY_COMMA = r"[+-]?(?:0,[0-9]+|[0-9.]+\.[0-9]{3}(?:,[0-9]+|\.[0-9]{3}))"
_FRACTION = Input(name="fraction", type="number", percent="fraction")


class StrayCell(Exception):
    """A cell that its column cannot hold. The reader adds the file, line and column."""

    def __init__(self, row: int, problem: str, is_percentage: bool = False) -> None:
        self.row, self.problem, self.is_percentage = row, problem, is_percentage


class ParsedNumbers(NamedTuple):
    numbers: np.ndarray
    has_percent: bool = False
    is_local: bool = False  # whether any had a decimal comma, grouped digits or a currency sign
    currencies: Mapping[str, int] = {}  # each sign, and the first row that has it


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
    return matches(_without_currency(_in_ascii(tidy)), _ANY_NUMBER).true_count / (len(tidy) - tidy.null_count)


@dataclass(frozen=True)
class NumberSpelling:
    options: ReadOptions
    pattern: str = _PLAIN
    listed: tuple[str, ...] = ()  # the tokens that an input lists as missing, which match exactly

    @classmethod
    def settle(
        cls,
        options: ReadOptions,
        columns: Iterable[pa.Array],
        semicolons: bool,
        others: Iterable[pa.Array] = (),
        tabs: bool = False,
    ) -> "NumberSpelling":
        """A file has one decimal mark: the one that it was given, or else the one that its first cells prove.

        `others` are its columns that are not wanted as numbers. They can show a decimal comma, but never a point,
        which a month or a version has too.
        """
        if options.decimal:
            return cls(options, _WITH_COMMA if options.decimal == "comma" else _WITH_POINT)
        written = _first_cells(columns)
        beside = [head for column in others if _has(head := column[:_EVIDENCE_CELLS], ",")]
        if not (semicolons or beside or _has(written, r",|\p{Sc}|\..*\.")):
            return cls(options)
        cells = _bare(written)
        point, comma = matches(cells, _WITH_POINT), matches(cells, _WITH_COMMA)
        only_point, only_comma = cells.filter(pc.and_not(point, comma)), cells.filter(pc.and_not(comma, point))
        # Money has no thousandths, so $1,200 groups its digits.
        has_dollars = not len(only_comma) and _has(written, r"^\W*[$£¥₹]\s*[0-9]{1,3},[0-9]{3}\W*$")
        if len(only_point) or has_dollars:
            return cls(options, _WITH_POINT if has_dollars or _has(only_point, ",") else _PLAIN)
        shown = pa.concat_arrays([only_comma, *map(_decimal_commas, beside)])
        if len(shown):
            # Between commas or in a sheet, it need not be the whole file's custom: 1.125 may be the true decimal.
            if semicolons or (tabs and matches(shown, _SURELY_COMMA).true_count):
                return cls(options, _WITH_COMMA)
            return cls(options, _PLAIN_COMMA if len(only_comma) else _NO_MARK)
        # Where semicolons are the custom, so is 1.234 for a thousand and more; and so it is in 1.234 €.
        dotted = written.filter(pc.and_(point, pc.match_substring(cells, ".")))
        return cls(options, _NO_MARK if len(dotted) and (semicolons or _has(dotted, r"\p{Sc}")) else _PLAIN)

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
        signed = _in_ascii(tidy)
        currencies, signed = _currencies(signed), _without_currency(signed)
        allowed = rf"(?:{self.pattern})(?:\s*%)?" if self.options.percent else self.pattern
        if (row := first_true(pc.invert(matches(signed, allowed)))) >= 0:
            raise _stray(row, cells[row].as_py(), signed[row : row + 1], bool(self.options.percent))
        mark, grouper = (",", ".") if self.pattern in (_WITH_COMMA, _PLAIN_COMMA) else (".", ",")
        plain = pc.replace_substring(pc.replace_substring_regex(signed, rf"[{grouper}{_SPACES}\s]", ""), mark, ".")
        is_local = not plain.equals(pc.replace_substring(tidy, " %", "%") if self.options.percent else tidy)
        if not (self.options.percent and pc.ends_with(plain, "%").true_count):
            return ParsedNumbers(_floats(plain), False, is_local, currencies)
        if self.options.percent == "number":
            return ParsedNumbers(_floats(pc.replace_substring(plain, "%", "")), True, is_local)
        try:
            return ParsedNumbers(_floats(pc.replace_substring(plain, "%", "e-2")), True, is_local)
        except pa.ArrowInvalid:
            # A percentage has an exponent of its own, or is infinite.
            return ParsedNumbers(np.array(list(map(_fraction, plain.to_pylist())), np.float64), True, is_local)


def _has(cells: pa.Array, pattern: str) -> bool:
    return pc.match_substring_regex(cells, pattern).true_count > 0


def _in_ascii(cells: pa.Array) -> pa.Array:
    """With the typographer's minus, and full-width digits and signs, as plain ones."""
    cells = pc.replace_substring(cells, "\u2212", "-")
    if not _has(cells, _FULL_WIDTH):
        return cells
    # Only such cells, as it would also make 2² into 22.
    return pc.if_else(matches(cells, f"(?:[ -~]|{_FULL_WIDTH})+"), pc.utf8_normalize(cells, "NFKC"), cells)


def _first_cells(columns: Iterable[pa.Array]) -> pa.Array:
    heads = [column[:_EVIDENCE_CELLS].cast(pa.string()) for column in columns]
    return pa.concat_arrays([pa.nulls(0, pa.string()), *heads])


def _bare(cells: pa.Array) -> pa.Array:
    return _without_currency(pc.utf8_trim(_in_ascii(pc.utf8_lower(cells)), " %"))


def _decimal_commas(column: pa.Array) -> pa.Array:
    """The cells that can only have a decimal comma, if most of the column could."""
    cells = _bare(tidied(column, ()).drop_null())
    comma = matches(cells, _WITH_COMMA)
    return (
        cells.filter(pc.and_not(comma, matches(cells, _WITH_POINT))) if 2 * comma.true_count > len(cells) else cells[:0]
    )


def _currencies(tidy: pa.Array) -> dict[str, int]:
    if not _has(tidy, r"\p{Sc}"):
        return {}
    signs = pc.struct_field(pc.extract_regex(tidy, f"(?P<sign>{_CURRENCY})"), "sign")
    return {sign.upper(): pc.index(signs, sign).as_py() for sign in pc.unique(signs).drop_null().to_pylist()}


def _without_currency(cells: pa.Array) -> pa.Array:
    """Of $5, -$5, 5 € and an accountant's ($5) and $ -. Whatever else has a sign keeps it, and so is no number."""
    if not _has(cells, r"\p{Sc}"):
        return cells
    amount, gap = rf"([0-9.,][0-9.,{_SPACES}]*?)", f"[{_SPACES}]*"
    for spelt, plain in (
        (rf"(?:\({_CURRENCY}|{_CURRENCY}{gap}\(|-{gap}{_CURRENCY}|{_CURRENCY}{gap}-){gap}{amount}\)?", r"-\1"),
        (rf"{_CURRENCY}{gap}{amount}", r"\1"),
        (rf"{_CURRENCY}{gap}-|-{gap}{_CURRENCY}", "0"),
        (rf"([+-]?){amount}{gap}{_CURRENCY}", r"\1\2"),
    ):
        cells = pc.replace_substring_regex(cells, f"^(?:{spelt})$", plain)
    return cells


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
    if matches(tidy, r"\([0-9][0-9.,]*\)|[0-9][0-9.,]*-|-?[0-9]+(?:,[0-9]+){2,}(?:\.[0-9]+)?").true_count:
        # To offer it as a missing value would lead to a wrong score.
        return StrayCell(row, f"{shown} is not a number as they are read. Write it plainly, like -1234.5.")
    return StrayCell(row, f"{shown} is not a number. Correct it or, if it is missing, give {option('na', cell[:60])}.")
