"""CSV and TSV: DuckDB sniffs the delimiter, and Arrow reads every cell as text."""

import codecs
import csv
import io
import tempfile
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from scorecardc.data.chunks import Chunk, without_empty_rows
from scorecardc.data.header import SAMPLE_ROWS, count_matches, find_header
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import first_true
from scorecardc.data.streams import Source
from scorecardc.errors import DataError

_BLOCK_BYTES = 4 << 20
_LONGEST_LINE = 1 << 20


def read_lines(source: Source, options: ReadOptions, most: int | None) -> list[str]:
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
            raise DataError(f"--delimiter takes one character, such as ';', or the word tab, not {delimiter!r}.")
        return delimiter
    present = [mark for mark in ",;\t|" if any(mark in line for line in lines[:SAMPLE_ROWS])]
    if len(present) < 2:
        return (present or [","])[0]
    # Decimal commas can outnumber the semicolons, and fool a sniffer. The header that we came for cannot.
    fits = {mark: max(count_matches(line.replace('"', "").split(mark), expected) for line in lines) for mark in present}
    if len(best := [mark for mark, fit in fits.items() if fit == max(fits.values())]) == 1:
        return best[0]
    import duckdb

    with tempfile.TemporaryDirectory() as folder, duckdb.connect() as database:
        sample = Path(folder, "sample.csv")
        sample.write_bytes("".join(filter(str.strip, lines[:SAMPLE_ROWS])).encode())
        query = """SELECT Delimiter FROM sniff_csv(?, all_varchar = true, header = false, quote = '"',
                   escape = '"', comment = '', null_padding = true, strict_mode = false, parallel = false)"""
        try:
            return database.execute(query, [str(sample)]).fetchall()[0][0]
        except duckdb.Error:
            raise DataError("The file's delimiter is unclear. Name it with --delimiter.") from None


def split_rows(source: Source, lines: list[str], delimiter: str) -> tuple[list[list[str]], list[int]]:
    """The rows, and how many lines lie above each row and above the end."""
    reader, rows, lines_above = csv.reader(lines, delimiter=delimiter), [], [0]
    with source.reading(csv.Error):
        for row in reader:
            rows.append(row)
            lines_above.append(reader.line_num)
    return rows, lines_above


class Delimited:
    line_word = "line"
    typed = False
    columns_at_once: int | None = None

    def __init__(self, source: Source, options: ReadOptions, expected: Collection[str]) -> None:
        self._source, self._options = source, options
        lines = read_lines(source, options, SAMPLE_ROWS)
        self.delimiter = find_delimiter(lines, options, expected)
        rows, lines_above = split_rows(source, lines, self.delimiter)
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
                f"has {len(keys)}. Mend or remove that line, or give --delimiter if it is not {self.delimiter!r}."
            ) from None
