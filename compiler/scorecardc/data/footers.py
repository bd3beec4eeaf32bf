"""Which last rows of a CSV or a sheet are totals and notes, and not applicants."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.file_formats import SAMPLE_ROWS, Chunk, merged
from scorecardc.data.spelling import matches
from scorecardc.errors import DataError, option

_TOTAL = r"(?:grand |sub-? ?)?totals?|sum|summe|gesamt|gesamtergebnis|totale|totaal|итого|合计|总计"
_is_total = re.compile(rf"(?:{_TOTAL})\s*:?", re.IGNORECASE).fullmatch
# These could be a company's name or a rating, so the figures must bear them out.
_may_be_label = re.compile(rf"(?:{_TOTAL}|average|avg|mean)\b", re.IGNORECASE).match
_is_prose = re.compile(r"[^\W\d_][:：]|[^\W\d_]{2}.*\s|\s.*[^\W\d_]{2}|^[*#]").search
_is_rule = re.compile(r"[`=_*~]{3,}").fullmatch
_is_amount = re.compile(r"\W*\d[\d\W]*").fullmatch
# Under fewer rows than this, an applicant can be the sum of the others by chance.
_MANY_ROWS = 5
_ROWS_TO_OUTWEIGH = 20


@dataclass
class Line:
    number: int
    cells: list[str]
    fault: str = ""  # if it has too few or too many cells to be a row

    @cached_property
    def filled(self) -> dict[int, str]:
        return {at: cell.strip() for at, cell in enumerate(self.cells) if cell.strip().lower() not in MISSING_TOKENS}


class Footer:
    """`read` gives every column of the rows, afresh each time. `rows` is the footer's length, if it was stated."""

    def __init__(self, source: ByteStream, read: Callable[[], Iterator[Chunk]], rows: int | None, word: str) -> None:
        self._source, self._read, self._rows, self._word = source, read, rows, word
        self._most_rows = max(SAMPLE_ROWS, rows or 0)

    def rows_above(self, uneven: Sequence[Line] = ()) -> Iterator[Chunk]:
        """`uneven` is filled as the file is read, with the lines that are in no chunk."""
        chunks = self._read()
        last = next(chunks)
        for chunk in chunks:
            if len(chunk.lines) < self._most_rows:
                last = merged([last, chunk])
            else:
                yield last
                last = chunk
        columns = [array[-self._most_rows :].fill_null("").to_pylist() for array in last.arrays.values()]
        numbers = last.lines[-self._most_rows :].tolist()
        tail = [Line(number, cells) for number, *cells in zip(numbers, *columns, strict=True)]
        tail = sorted([*tail, *uneven], key=lambda line: line.number)
        end = self._end_of_rows(tail) if self._rows is None else max(len(tail) - self._rows, 0)
        for line in tail[:end]:
            if line.fault:
                raise DataError(line.fault)
        if footer := tail[end:]:
            if self._rows is None:
                first, final = footer[0].number, footer[-1].number
                which = f"{self._word} {first} was" if first == final else f"{self._word}s {first} to {final} were"
                self._source.note(f"{which} left out, as totals or notes. If not so, give {option('footer_rows', 0)}.")
            kept = int(np.searchsorted(last.lines, footer[0].number))
            last = Chunk({at: array[:kept] for at, array in last.arrays.items()}, last.lines[:kept], last.empty_rows)
        yield last

    def _end_of_rows(self, tail: list[Line]) -> int:
        for end in range(len(tail), 0, -1):
            line, even = tail[end - 1], [one for one in tail[: end - 1] if not one.fault]
            # A line with one cell may be a note itself, and so says nothing of what rows are like.
            above = [one for one in even if len(one.filled) > 1] or even
            if not above or not line.filled:
                return end
            if len(above[0].cells) > 1 and _is_note(line, above, tail[: end - 1]):
                continue
            is_totals = not line.fault and self._is_totals(line, above)
            if is_totals is None:
                raise DataError(
                    f"{self._source.name}, {self._word} {line.number} may be a row of totals. If so, delete any "
                    f"subtotals, and give {option('footer_rows', len(tail) - end + 1)} to leave it out. If it is an "
                    f"applicant, give {option('footer_rows', len(tail) - end)}."
                )
            if not is_totals:
                return end
        return 0

    def _is_totals(self, line: Line, above: list[Line]) -> bool | None:
        """None where it could be either."""
        at, first = next(iter(line.filled.items()))
        is_new = all(one.cells[at].strip() != first for one in above)
        is_labelled = is_new and bool(_may_be_label(first))
        is_nameless = not line.cells[0].strip() and all(one.cells[0].strip() for one in above)
        if is_labelled and _is_total(above[-1].cells[at].strip()):
            return True  # a further line of figures, under the totals
        # Adding up takes another pass through the file, which an ordinary last row must not cost.
        if not (is_labelled or is_nameless or _outweighs(line, above)):
            return False
        sums, means = self._sums_and_means(line)
        unexplained, are_many = line.filled.keys() - sums - means, len(above) >= _MANY_ROWS
        if is_labelled and (sums or (means and are_many and unexplained == {at})):
            return True
        if is_labelled and _is_total(first):
            return None
        if not sums:
            return False
        if not unexplained and (are_many or (is_nameless and len(sums) > 1)):
            return True
        is_telling = are_many or (len(sums) > 1 and (len(above) > 2 or len(line.filled) < len(line.cells)))
        return None if is_nameless or (is_telling and unexplained <= {at}) else False

    def _sums_and_means(self, line: Line) -> tuple[set[int], set[int]]:
        """The columns in which the line has the sum, and the mean, of all the rows above it."""
        cells = {at: cell for at, cell in line.filled.items() if _is_amount(cell)}
        figures = {(at, mark): np.zeros(3) for at in cells for mark in ".,"}
        for chunk in self._read():
            rows = int(np.searchsorted(chunk.lines, line.number))
            for (at, mark), own in figures.items():
                amounts = _amounts(chunk.arrays[at][:rows], mark)
                own += np.array([amounts.sum(), len(amounts), np.count_nonzero(amounts)])
        sums, means = set(), set()
        for (at, mark), (total, count, terms) in figures.items():
            decimals = len(re.sub(r"\D", "", cells[at].partition(mark)[2]))
            for shown in _amounts(pa.array([cells[at]]), mark):
                rounding = 0.5 * 10.0**-decimals + 1e-9 * abs(shown)
                if terms > 1 and abs(total - shown) <= rounding:
                    sums.add(at)
                elif count and abs(total / count - shown) <= rounding:
                    means.add(at)
        return sums, means


def _is_note(line: Line, rows: list[Line], before: list[Line]) -> bool:
    """Whether it is text that no applicant's row would hold, even one with nothing but a name."""
    filled = line.filled
    at, first = next(iter(filled.items()))
    has_gap = line.number - rows[-1].number > sum(one.number >= rows[-1].number for one in before)
    is_set_apart = has_gap and rows[-1].number - rows[0].number < 1.5 * len(rows) - 1
    column = [cell.strip() for one in rows for cell in one.cells[at : at + 1] if cell.strip()]
    if len(filled) == 1 and _is_rule(first):
        return True
    if _is_prose(first):
        is_unlike = 2 * sum(bool(_is_prose(cell)) for cell in column) < len(column)
        if line.fault:
            return is_unlike or is_set_apart
        if len(filled) == 1:
            return is_set_apart or (is_unlike and at == 0)
        return len(filled) == 2 and at == 0 and ":" in first and is_unlike
    is_among_numbers = 2 * sum(bool(_is_amount(cell)) for cell in column) > len(column)
    return len(filled) == 1 and first.isalpha() and (is_set_apart or (bool(line.fault) and is_among_numbers))


def _outweighs(line: Line, above: list[Line]) -> bool:
    """Whether its figures are as large as those of the last rows together, as sums would be."""
    figures = {at: cell for at, cell in line.filled.items() if _is_amount(cell) and re.search("[1-9]", cell)}
    large, telling = set(), False
    for (at, cell), mark in product(figures.items(), ".,"):
        sizes = [_rough_size(one.cells[at], mark) for one in above[-_ROWS_TO_OUTWEIGH:]]
        if (size := _rough_size(cell, mark)) and size >= 0.99 * sum(sizes):
            large.add(at)
            telling |= 2 * sizes.count(0) < len(sizes)  # anything outweighs zeros
    return telling and 3 * len(large) >= len(figures)


def _rough_size(cell: str, mark: str) -> float:
    digits = re.sub(rf"[^0-9{mark}]", "", cell).replace(mark, ".")
    return float(digits) if re.fullmatch(r"[0-9]+\.?[0-9]*", digits) else 0.0


def _amounts(cells: pa.Array, mark: str) -> np.ndarray:
    """The numbers among the cells, were this their decimal mark. Signs of currency and grouping count for nothing."""
    plain = pc.replace_substring(pc.replace_substring_regex(cells, rf"[^\pL0-9{mark}-]", ""), mark, ".")
    return plain.filter(matches(plain, r"-?[0-9]*\.?[0-9]+")).cast(pa.float64()).to_numpy()
