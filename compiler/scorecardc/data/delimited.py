"""CSV and TSV, which Arrow reads with every cell as text."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import accumulate, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.column_names import count_matches
from scorecardc.data.file_formats import SAMPLE_ROWS, Chunk, FileFormat, without_empty_rows
from scorecardc.data.footers import Footer, Line
from scorecardc.data.headers import find_header
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import first_true
from scorecardc.errors import DataError, option

_BLOCK_BYTES = 4 << 20
_LONGEST_LINE = 1 << 20
_SPARK_PART = re.compile(r"part-\d{5}")


def read_lines(source: ByteStream, options: ReadOptions, most: int | None) -> list[str]:
    with source.reading(), source.open() as stream:
        text = io.TextIOWrapper(stream, _encoding(options, "utf-8-sig"))
        lines = list(islice(iter(lambda: text.readline(_LONGEST_LINE), ""), most))
    with_nul = [number for number, line in enumerate(lines, 1) if "\0" in line]
    if with_nul and (with_nul[0] == 1 or 2 * len(with_nul) > len(lines)):
        raise source.not_text()
    if with_nul:
        raise DataError(
            f"{source.name}, line {with_nul[0]} has a NUL character. Remove it, or check that this is text."
        )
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
        delimiter = {"tab": "\t", "\\t": "\t", "space": " "}.get(options.delimiter.lower(), options.delimiter)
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


def _are_lined_up(rows: list[list[str]]) -> bool:
    filled = [row for row in rows if any(row)]
    return len(set(map(len, filled))) > 1 or not any(row[0] for row in filled)


def _single_spaced(line: str) -> str:
    return " ".join(re.findall(r'(?:"[^"]*"|[^ \n])+', line)) + "\n"


class Delimited(FileFormat):
    line_word = "line"
    delimiter: str

    def __init__(self, source: ByteStream, options: ReadOptions, expected: Collection[str]) -> None:
        self.name, self._source, self._options = source.name, source, options
        lines = read_lines(source, options, SAMPLE_ROWS)
        is_from_spark = bool(_SPARK_PART.match(source.path.name))
        self._footer_rows = (options.footer_rows or 0) if is_from_spark else options.footer_rows
        # Spark writes a quote inside a cell as \", where others double it.
        self._escapes = is_from_spark and any('\\"' in line for line in lines)
        if self._escapes:
            lines = [line.replace("\\\\", "").replace('\\"', '""') for line in lines]
        self.delimiter = find_delimiter(lines, options, expected)
        rows, lines_above = split_rows(lines, self.delimiter)
        # Where single spaces give rows of one width, two in a row are an empty cell. Otherwise they line up columns.
        self._is_lined_up = self.delimiter == " " and _are_lined_up(rows)
        if self._is_lined_up:
            rows, lines_above = split_rows(list(map(_single_spaced, lines)), self.delimiter)
        names, first_row = find_header(source, rows, options, expected)
        self._skipped_lines = lines_above[first_row]
        # Some tools end each row, or only the header, with a delimiter.
        first = next((row for row in rows[first_row:] if "".join(row).strip()), names)
        if not "".join(names[len(first) :] + first[len(names) :]).strip():
            names = (names + [""] * len(first))[: len(first)]
        self.names, self._has_rows = names, first is not names and len(rows) > first_row

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        if not self._has_rows:
            return iter([self._no_rows()])
        uneven: list[Line] = []
        footer = Footer(self._source, lambda: self._even_rows(uneven), self._footer_rows, self.line_word)
        return footer.rows_above(uneven)

    def _no_rows(self) -> Chunk:
        return Chunk(dict.fromkeys(range(len(self.names)), pa.array([], pa.string())), np.arange(0))

    def _even_rows(self, uneven: list[Line]) -> Iterator[Chunk]:
        """Lines of another width go into `uneven`. They are faults, unless they turn out to be of the footer."""
        skipped: list[int] = []
        longest_footer = max(SAMPLE_ROWS, self._footer_rows or 0)

        def set_aside(row: pyarrow.csv.InvalidRow) -> str:
            skipped.append(row.number)
            if row.text.strip(f' \t\x1a"-+{self.delimiter}'):
                uneven.append(Line(row.number, row.text.split(self.delimiter), self._uneven_fault(row)))
                if "\n" in row.text.strip() or len(uneven) > longest_footer:
                    return "error"
            return "skip"

        uneven.clear()
        line = self._skipped_lines + 1
        with self._source.reading(pa.ArrowException):
            for batch in self._batches(set_aside, uneven):
                lines = np.arange(line, line + batch.num_rows + len(skipped))
                lines = lines[~np.isin(lines, skipped)][: batch.num_rows]
                if batch.num_rows:
                    line = lines[-1] + 1
                self._refuse_swallowed_rows(batch, lines)
                chunk = without_empty_rows(batch.columns, lines)
                if uneven and np.count_nonzero(chunk.lines > uneven[0].number) > longest_footer:
                    raise DataError(uneven[0].fault)
                yield chunk
        yield self._no_rows()

    def _uneven_fault(self, row: pyarrow.csv.InvalidRow) -> str:
        return (
            f"{self.place(row.number)}: {row.actual_columns} cells, but the header has {len(self.names)}. Mend or "
            f"remove that line, give {option('footer_rows')} if it ends the file as a note, or give "
            f"{option('delimiter')} if that is not {self.delimiter!r}."
        )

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

    def _opened(self) -> tuple[pa.NativeFile, str]:
        """The bytes to parse, and their encoding."""
        if self._is_lined_up:
            lines = read_lines(self._source, self._options, None)
            return pa.BufferReader("".join(map(_single_spaced, lines)).encode()), "utf8"
        return self._source.open(), _encoding(self._options, "utf8")

    def _batches(
        self, on_uneven: Callable[[pyarrow.csv.InvalidRow], str], uneven: list[Line]
    ) -> Iterator[pa.RecordBatch]:
        keys = [str(position) for position in range(len(self.names))]
        try:
            stream, encoding = self._opened()
            with stream:
                yield from pyarrow.csv.open_csv(
                    stream,
                    # Arrow numbers the rows that it refuses only when it parses on one thread.
                    pyarrow.csv.ReadOptions(
                        use_threads=False,
                        block_size=_BLOCK_BYTES,
                        skip_rows=self._skipped_lines,
                        column_names=keys,
                        encoding=encoding,
                    ),
                    pyarrow.csv.ParseOptions(
                        delimiter=self.delimiter,
                        escape_char="\\" if self._escapes else False,
                        newlines_in_values=True,
                        ignore_empty_lines=False,
                        invalid_row_handler=on_uneven,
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
                raise self._source.not_text() from None
            if not uneven:
                raise DataError(f"{self._source.name} has a quote that is never closed. Close or remove it.") from None
            raise DataError(uneven[0].fault) from None
