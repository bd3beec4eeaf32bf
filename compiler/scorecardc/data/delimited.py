"""CSV and TSV, which Arrow reads with every cell as text."""

import codecs
import io
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from scorecardc.data.column_names import count_matches
from scorecardc.data.file_formats import SAMPLE_ROWS, ByteStream, Chunk, find_header, without_empty_rows
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import first_true
from scorecardc.errors import DataError, option

_BLOCK_BYTES = 4 << 20
_LONGEST_LINE = 1 << 20


def read_lines(source: ByteStream, options: ReadOptions, most: int | None) -> list[str]:
    with source.reading(), source.open() as stream:
        text = io.TextIOWrapper(stream, _encoding(options, "utf-8-sig"))
        lines = list(islice(iter(lambda: text.readline(_LONGEST_LINE), ""), most))
    if any("\0" in line for line in lines):
        raise source.wrong_encoding()
    if any(len(line) == _LONGEST_LINE for line in lines):
        raise DataError(f"{source.name} has a line of over {_LONGEST_LINE:,} characters. Check that it is a table.")
    return lines


def _encoding(options: ReadOptions, for_utf8: str) -> str:
    try:
        "".encode(options.encoding or "utf-8")
        name = codecs.lookup(options.encoding or "utf-8").name
    except LookupError:
        raise DataError(f"There is no encoding {options.encoding!r}. Try gbk, windows-1252 or utf-16.") from None
    return for_utf8 if name.startswith("utf-8") else name


def find_delimiter(lines: list[str], options: ReadOptions, expected: Collection[str] = ()) -> str:
    if options.delimiter:
        delimiter = {"tab": "\t", "\\t": "\t"}.get(options.delimiter.lower(), options.delimiter)
        if len(delimiter.encode()) != 1 or delimiter in '"\r\n':
            raise DataError(f"{option('delimiter')} takes one character, such as ';', or tab, not {delimiter!r}.")
        return delimiter
    present = [mark for mark in "\t;|," if any(mark in line for line in lines[:SAMPLE_ROWS])]
    if len(present) < 2:
        return present[0] if present else ","

    def fit(mark: str) -> tuple[int, int, int]:
        """Decimal commas can outnumber the semicolons, but they do not give the header, or rows of one width."""
        rows, _ = split_rows(lines[:SAMPLE_ROWS], mark)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        even_rows, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
        return max(count_matches(row, expected) for row in rows), even_rows, width

    return max(present, key=fit)


def split_rows(lines: list[str], delimiter: str) -> tuple[list[list[str]], list[int]]:
    """Rows of any length, and how many lines lie above each row and above the end."""
    # Arrow reads only rows of one width, but it hands over the others whole, with their widths.
    texts: list[str] = []
    by_width: dict[int, list[int]] = {}

    def set_aside(row: pyarrow.csv.InvalidRow) -> str:
        by_width.setdefault(row.actual_columns - 1, []).append(len(texts))
        texts.append(row.text)
        return "skip"

    # One more cell at the start of each line leaves no row with the single cell that is asked for.
    _read_text("".join(delimiter + line for line in lines), delimiter, 1, set_aside)
    rows: list[list[str]] = [[] for _ in texts]
    for width, positions in by_width.items():
        table = _read_text("\n".join(texts[at] for at in positions), delimiter, width + 1)
        for at, cells in zip(positions, zip(*table[1:], strict=True), strict=True):
            rows[at] = [cell.replace("\n" + delimiter, "\n") for cell in cells]
    return rows, [0, *accumulate(text.count("\n") + 1 for text in texts)]


def _read_text(
    text: str, delimiter: str, width: int, on_uneven: Callable[[pyarrow.csv.InvalidRow], str] | None = None
) -> list[list[str]]:
    """The columns of a few rows."""
    content, keys = f"{text}\n".encode(), [str(position) for position in range(width)]
    table = pyarrow.csv.read_csv(
        pa.BufferReader(content),
        pyarrow.csv.ReadOptions(use_threads=False, block_size=len(content) + 1, column_names=keys),
        pyarrow.csv.ParseOptions(delimiter=delimiter, newlines_in_values=True, invalid_row_handler=on_uneven),
        pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(keys, pa.string())),
    )
    return [column.to_pylist() for column in table.columns]


class Delimited:
    line_word = "line"
    typed = False
    columns_at_once: int | None = None

    def __init__(self, source: ByteStream, options: ReadOptions, expected: Collection[str]) -> None:
        self._source, self._options = source, options
        lines = read_lines(source, options, SAMPLE_ROWS)
        self.delimiter = find_delimiter(lines, options, expected)
        rows, lines_above = split_rows(lines, self.delimiter)
        names, first_row = find_header(source.name, rows, options, expected)
        self._skipped_lines = lines_above[first_row]
        # Some tools end each row, or only the header, with a delimiter.
        first = next((row for row in rows[first_row:] if "".join(row).strip()), names)
        if not "".join(names[len(first) :] + first[len(names) :]).strip():
            names = (names + [""] * len(first))[: len(first)]
        self.names, self._has_rows = names, first is not names and len(rows) > first_row

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        if not self._has_rows:
            yield Chunk([pa.array([], pa.string())] * len(self.names), np.arange(0))
            return
        uneven: list[pyarrow.csv.InvalidRow] = []
        line = self._skipped_lines + 1
        with self._source.reading(pa.ArrowException):
            for batch in self._batches(uneven):
                lines = np.arange(line, line + batch.num_rows + len(uneven))
                lines = lines[~np.isin(lines, [row.number for row in uneven])][: batch.num_rows]
                if batch.num_rows:
                    line = lines[-1] + 1
                self._refuse_swallowed_rows(batch, lines)
                yield without_empty_rows(batch.columns, lines)

    def _refuse_swallowed_rows(self, batch: pa.RecordBatch, lines: np.ndarray) -> None:
        """A stray quote makes one cell of all up to the next quote: a line break, and a row's delimiters."""
        for cells in batch.columns:
            data = cells.buffers()[2]
            if len(self.names) > 1 and data and b"\n" in data.to_pybytes():
                whole_row = pc.greater_equal(pc.count_substring(cells, self.delimiter), len(self.names) - 1)
                if (row := first_true(pc.and_(whole_row, pc.match_substring(cells, "\n")))) >= 0:
                    raise DataError(
                        f"{self._source.name}, line {lines[row]}: a quote is never closed on its line, and seems to "
                        "swallow the next row. Close or remove it or, if it is one cell, take out its line break."
                    )

    def _batches(self, uneven: list[pyarrow.csv.InvalidRow]) -> Iterator[pa.RecordBatch]:
        def pass_if_blank(row: pyarrow.csv.InvalidRow) -> str:
            uneven.append(row)
            return "error" if row.text.strip(f' \t\x1a"{self.delimiter}') else "skip"

        keys = [str(position) for position in range(len(self.names))]
        try:
            with self._source.open() as stream:
                yield from pyarrow.csv.open_csv(
                    stream,
                    # Arrow numbers the rows that it refuses only when it parses on one thread.
                    pyarrow.csv.ReadOptions(
                        use_threads=False,
                        block_size=_BLOCK_BYTES,
                        skip_rows=self._skipped_lines,
                        column_names=keys,
                        encoding=_encoding(self._options, "utf8"),
                    ),
                    pyarrow.csv.ParseOptions(
                        delimiter=self.delimiter,
                        newlines_in_values=True,
                        ignore_empty_lines=False,
                        invalid_row_handler=pass_if_blank,
                    ),
                    pyarrow.csv.ConvertOptions(
                        column_types=dict.fromkeys(keys, pa.string()),
                        null_values=[""],
                        strings_can_be_null=True,
                        quoted_strings_can_be_null=False,
                    ),
                )
        except pa.ArrowInvalid as error:
            if "UTF8" in str(error):
                raise self._source.wrong_encoding() from None
            if not uneven:
                raise DataError(f"{self._source.name} has a quote that is never closed. Close or remove it.") from None
            raise DataError(
                f"{self._source.name}, line {uneven[-1].number}: {uneven[-1].actual_columns} cells, but the header "
                f"has {len(keys)}. Mend or remove that line, or give {option('delimiter')} "
                f"if it is not {self.delimiter!r}."
            ) from None
