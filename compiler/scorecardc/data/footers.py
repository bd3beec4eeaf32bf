"""Which rows of a CSV or a sheet are totals and notes, and not applicants."""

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

_TOTAL = r"(?:grand |sub-? ?)?totals?|sum|(?:zwischen)?summe|gesamt|(?:gesamt)?ergebnis|totale|totaal|итого|[合总小]计"
_is_total = re.compile(rf"(?:{_TOTAL})\s*:?", re.IGNORECASE).fullmatch
# These could be a company's name or a rating, so the figures must bear them out.
_may_be_label = re.compile(rf"(?:{_TOTAL}|average|avg|mean)\b", re.IGNORECASE).match
_is_statistic = re.compile(r"(?:count|min|minimum|max|maximum|median|average|avg|mean|std):?", re.IGNORECASE).fullmatch
_MARKED = r"[^\W\d_][:：]|^[*#]"
_is_marked = re.compile(_MARKED).search
_is_prose = re.compile(rf"{_MARKED}|[^\W\d_]{{2}}.*\s|\s.*[^\W\d_]{{2}}").search
_is_rule = re.compile(r"[`=_*~]{3,}").fullmatch
_is_amount = re.compile(r"\W*\d[\d\W]*").fullmatch
# Under fewer rows than this, an applicant can be the sum of the others by chance.
_MANY_ROWS = 5
_ROWS_TO_OUTWEIGH = 20
# A report has a subtotal near its start or its end, so the bulk of an ordinary file is not searched.
_ROWS_SEARCHED = 1_000
_SUBTOTALS_TRIED = 12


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
        last, is_first = next(chunks), True
        for chunk in chunks:
            if len(chunk.lines) < self._most_rows:
                last = merged([last, chunk])
            else:
                if is_first:
                    self._refuse_subtotals(last)
                yield last
                last, is_first = chunk, False
        columns = [array[-self._most_rows :].fill_null("").to_pylist() for array in last.arrays.values()]
        numbers = last.lines[-self._most_rows :].tolist()
        tail = [Line(number, cells) for number, *cells in zip(numbers, *columns, strict=True)]
        tail = sorted([*tail, *uneven], key=lambda line: line.number)
        stated = max(len(tail) - (self._rows or 0), 0)
        surely, end = self._end_of_rows(tail) if self._rows is None else (stated, stated)
        for line in tail[:end]:
            if line.fault:
                raise DataError(line.fault)
        if surely < len(tail):
            kept = int(np.searchsorted(last.lines, tail[surely].number))
            last = Chunk({at: array[:kept] for at, array in last.arrays.items()}, last.lines[:kept], last.empty_rows)
        self._refuse_subtotals(last)
        if surely < end:
            raise DataError(
                f"{self._source.name}, {self._word} {tail[surely].number} may be a row of totals, or a note. If so, "
                f"give {option('footer_rows', len(tail) - surely)} to leave it out. If it is an applicant, give "
                f"{option('footer_rows', len(tail) - end)}."
            )
        if end < len(tail) and self._rows is None:
            first, final = tail[end].number, tail[-1].number
            which = f"{self._word} {first} was" if first == final else f"{self._word}s {first} to {final} were"
            self._source.note(f"{which} left out, as totals or notes. If not so, give {option('footer_rows', 0)}.")
        yield last

    def _refuse_subtotals(self, chunk: Chunk) -> None:
        if self._rows != 0 and (row := _first_subtotal(chunk)) is not None:
            raise DataError(
                f"{self._source.name}, {self._word} {chunk.lines[row]} holds the sums of other rows. Delete each such "
                f"subtotal, as it would be read as an applicant. If it is one, give {option('footer_rows', 0)}."
            )

    def _end_of_rows(self, tail: list[Line]) -> tuple[int, int]:
        """How many lines are surely rows, and how many may be. A line in doubt under a sure footer is part of it."""
        end = len(tail)
        for at in reversed(range(len(tail))):
            line, even = tail[at], [one for one in tail[:at] if not one.fault]
            # A line with one cell may be a note itself, and so says nothing of what rows are like.
            above = [one for one in even if len(one.filled) > 1] or even
            if not above or not line.filled:
                return at + 1, end
            is_footer = len(above[0].cells) > 1 and _is_note(line, above, tail[:at])
            if is_footer is False and not line.fault:
                is_footer = self._is_totals(line, above)
            if is_footer is False:
                return at + 1, end
            if is_footer:
                end = at
        return 0, end

    def _is_totals(self, line: Line, above: list[Line]) -> bool | None:
        """None where it could be either."""
        at, first = next(iter(line.filled.items()))
        is_new = all(one.cells[at].strip() != first for one in above)
        is_labelled = is_new and bool(_may_be_label(first))
        is_nameless = not line.cells[0].strip() and all(one.cells[0].strip() for one in above)
        if is_labelled and _is_total(above[-1].cells[at].strip()):
            return True  # a further line of figures, under the totals
        is_thin = all(len(line.filled) < len(one.filled) for one in above if not _is_statistic(one.cells[at].strip()))
        may_sum_up = is_new and is_thin and len(line.filled) > 1 and _is_statistic(first)
        # Adding up takes another pass through the file, which an ordinary last row must not cost.
        if not (is_labelled or is_nameless or may_sum_up or _outweighs(line, above)):
            return False
        sums, means = self._sums_and_means(line)
        unexplained, are_many = line.filled.keys() - sums - means, len(above) >= _MANY_ROWS
        if is_labelled and (sums or (means and are_many and unexplained == {at})):
            return True
        if may_sum_up or (is_labelled and _is_total(first)):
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
            if terms > 1 and _shows(cells[at], mark, total):
                sums.add(at)
            elif count and _shows(cells[at], mark, total / count):
                means.add(at)
        return sums, means


def _first_subtotal(chunk: Chunk) -> int | None:
    """Among the rows that are labelled like totals, or lack their first cell, if enough of them add up."""
    for at, cells in chunk.arrays.items():
        ends = pc.unique(pa.concat_arrays([cells[:_ROWS_SEARCHED], cells[-_ROWS_SEARCHED:]]))
        if not _are_like_subtotals(ends, at).true_count:
            continue
        rows = pc.indices_nonzero(_are_like_subtotals(cells, at))[: _SUBTOTALS_TRIED + 1].to_pylist()
        bounds = zip([-1, *rows], rows[:_SUBTOTALS_TRIED], [*rows[1:], len(cells)], strict=False)
        found = [
            row
            for before, row, after in bounds
            if any(_adds_up(chunk, row, at, group) for group in (slice(before + 1, row), slice(row + 1, after)))
        ]
        if found and 3 * len(found) >= len(rows):
            return int(found[0])
    return None


def _are_like_subtotals(cells: pa.Array, column: int) -> pa.Array:
    return pc.match_substring_regex(cells, rf"(?i)(?:^|\s)(?:{_TOTAL})(?:$|[\s:])").fill_null(column == 0)


def _adds_up(chunk: Chunk, row: int, label: int, group: slice) -> bool:
    """Whether at least half of the row's figures are the sums of the group's. One sum alone may be chance."""
    cells = {at: (array[row].as_py() or "").strip() for at, array in chunk.arrays.items()}
    figures = {at: cell for at, cell in cells.items() if _is_amount(cell) and re.search("[1-9]", cell)}
    # With no label to bear them out, small counts add up by chance.
    if not cells[label] and all(len(cell) < 3 for cell in figures.values()):
        return False
    sums, others = 0, 0
    for at, cell in figures.items():
        terms = {mark: _amounts(chunk.arrays[at][group], mark) for mark in ".,"}
        if any(np.count_nonzero(own) > 1 and _shows(cell, mark, own.sum()) for mark, own in terms.items()):
            sums += 1
        else:
            others += 1
        if 2 * others > len(figures):
            return False
    return sums > 1 or (sums == 1 and not all(cells.values()) and group.stop - group.start > 2)


def _shows(cell: str, mark: str, figure: float) -> bool:
    """Whether the cell is the figure, to as many decimals as it has."""
    rounding = 0.5 * 10.0 ** -len(re.sub(r"\D", "", cell.partition(mark)[2]))
    return any(abs(figure - shown) <= rounding + 1e-9 * abs(shown) for shown in _amounts(pa.array([cell]), mark))


def _is_note(line: Line, rows: list[Line], before: list[Line]) -> bool | None:
    """Whether it is text that no applicant's row would hold. None where it could be a row with little but a name."""
    filled = line.filled
    at, first = next(iter(filled.items()))
    has_gap = line.number - rows[-1].number > sum(one.number >= rows[-1].number for one in before)
    is_set_apart = has_gap and rows[-1].number - rows[0].number < 1.5 * len(rows) - 1
    column = [cell.strip() for one in rows for cell in one.cells[at : at + 1] if cell.strip()]
    is_among_numbers = 2 * sum(bool(_is_amount(cell)) for cell in column) > len(column)
    if len(filled) == 1 and _is_rule(first):
        return True
    if not _is_prose(first):
        return len(filled) == 1 and first.isalpha() and (is_set_apart or (bool(line.fault) and is_among_numbers))
    if is_set_apart and (line.fault or len(filled) == 1):
        return True
    if first in column or 2 * sum(bool(_is_prose(cell)) for cell in column) >= len(column):
        return False
    if not line.fault and (at > 0 or len(filled) > (2 if ":" in first else 1)):
        return False
    if _is_marked(first) or is_among_numbers or len(line.cells) == 1:
        return True
    are_some_as_thin = any(one.filled.keys() == filled.keys() and one.cells[at].strip() in column for one in before)
    return False if are_some_as_thin and not line.fault else None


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
