"""From a file's bytes to a header and chunks of rows. Parquet and sheets are read here, and CSV in `delimited`."""

import bz2
import datetime
import gzip
import lzma
import os
import re
import shutil
import sys
import tempfile
import weakref
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow.parquet import ParquetFile

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.data.column_names import count_matches, is_unnamed
from scorecardc.data.read_options import DecimalMark, ReadOptions
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.wording import listing

PARQUET_SUFFIXES = (".parquet", ".pq")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SAMPLE_ROWS = 100

_CHUNK_CELLS = 1 << 21
_VALUELESS = re.compile(rb' t="e"|</f>(?:<v ?/>|<v></v>)?</c>')
_is_number = re.compile(r"\s*[+-]?[.,]?[0-9][0-9.,]*([eE][+-]?[0-9]+)?\s*").fullmatch
_TOTAL_LABELS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "合计", "总计")
_READ_ERRORS: tuple[type[Exception], ...] = (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)


def _only_member(path: Path) -> IO[bytes]:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name]
        if len(names) != 1:
            raise DataError(f"{path} holds {len(names)} files. Unpack it, and give the one to read.")
        return archive.open(names[0])


_DECOMPRESSORS: dict[str, Any] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zip": _only_member,
    ".zst": lambda path: pa.input_stream(path, compression="zstd"),
}


class ByteStream:
    """A file, a compressed file or a pipe."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.suffix = self.path.suffix.lower()
        self.name = "standard input" if str(path) == "-" else str(path)
        self._spool: IO[bytes] | None = None
        if str(path) == "-" or self.path.is_fifo():
            # The header is settled before the rows are read. The copy has no name, so it dies with the process.
            self._spool = tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, self._spool.close)
            with nullcontext(sys.stdin.buffer) if str(path) == "-" else self.path.open("rb") as pipe:
                shutil.copyfileobj(pipe, self._spool)
            self._spool.flush()
        elif not self.path.is_file():
            if re.match(r"[\w+]{2,}:/", str(path)):  # not shown, as it may hold a password
                raise DataError(f"The data is a URL, not a file. Download it or, for a database, give {option('db')}.")
            problem = "is a folder, not a file" if self.path.is_dir() else "does not exist"
            raise DataError(f"{path} {problem}. Check the path.")

    def open(self) -> Any:
        if self._spool:
            self._spool.seek(0)
            return os.fdopen(os.dup(self._spool.fileno()), "rb")
        return _DECOMPRESSORS.get(self.suffix, lambda path: pa.OSFile(str(path)))(self.path)

    @contextmanager
    def reading(self, *library_errors: type[Exception]) -> Iterator[None]:
        """Word a library's failure to read the file as our own error."""
        try:
            yield
        except ScorecardError:
            raise
        except UnicodeError:
            raise self.wrong_encoding() from None
        except _READ_ERRORS + library_errors as error:
            raise DataError(
                f"Cannot read {self.name}: {str(error).splitlines()[0][:200]}. "
                "Check that it is whole, and that its name ends as its format's should."
            ) from None

    def wrong_encoding(self) -> DataError:
        return DataError(
            f"{self.name} is not text in UTF-8, or in the encoding that was given. Name its encoding, such as "
            f"{option('encoding', 'gbk')}, windows-1252 or utf-16; or, if it is not text, end its name in .xlsx, "
            ".parquet or .gz."
        )


class Chunk(NamedTuple):
    arrays: Sequence[pa.Array] | dict[int, pa.Array]  # by the column's position in the file
    lines: np.ndarray  # where each row is in the file, from 1
    empty_rows: int = 0  # how many were left out


class FileFormat(Protocol):
    names: list[str]
    line_word: str  # "line" or "row"
    typed: bool  # whether the file itself says which columns are text
    columns_at_once: int | None  # where reading all of them in one pass would waste memory

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        """At least the columns at these positions, and at least one chunk."""


def without_empty_rows(arrays: Sequence[pa.Array], lines: np.ndarray) -> Chunk:
    filled = np.zeros(len(lines), dtype=bool)
    for array in arrays:
        if len(arrays) == 1:
            # Alone on its line, a quoted "" is how a missing value is written.
            filled = array.is_valid().to_numpy(zero_copy_only=False)
        else:
            lengths = pc.binary_length(pc.ascii_trim(array, " \t-"))  # a rule of dashes is empty too
            filled |= lengths.to_numpy(zero_copy_only=False) > 0
        if filled.all():
            return Chunk(arrays, lines)
    kept = pa.array(filled)
    return Chunk([array.filter(kept) for array in arrays], lines[filled], int((~filled).sum()))


def ends_in_totals(chunk: Chunk) -> bool:
    """Whether the last row is a spreadsheet's row of totals, which would pass for an applicant."""
    labels = chunk.arrays[0]
    last = labels[-1].as_py() if len(labels) > 1 else None
    return last is not None and last.strip(" :").lower() in _TOTAL_LABELS and pc.equal(labels, last).true_count == 1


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
    names = ["" if is_unnamed(cell) else cell.strip() for cell in rows[at]]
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


class Parquet:
    line_word = "row"
    typed = True
    columns_at_once: int | None = 64  # each open column holds megabytes of pages

    def __init__(self, source: ByteStream) -> None:
        self._source = source
        with source.reading(pa.ArrowException):
            self._file = ParquetFile(source.open(), buffer_size=1 << 16, pre_buffer=False)
        self._schema = self._file.schema_arrow
        self.names = ["" if name.startswith("__index_level_") else name.strip() for name in self._schema.names]

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        stored = {at: self._schema.field(at).name for at in positions}
        row = 1
        with self._source.reading(pa.ArrowException):
            for batch in self._file.iter_batches(_CHUNK_CELLS // len(stored), columns=list(stored.values())):
                yield Chunk({at: batch[name] for at, name in stored.items()}, np.arange(row, row + batch.num_rows))
                row += batch.num_rows
        if row == 1:
            yield Chunk({at: pa.array([], self._schema.field(at).type) for at in positions}, np.arange(0))


def read_sheet(source: ByteStream, options: ReadOptions, expected: Collection[str] = ()) -> list[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook

    with source.reading(CalamineError), source.path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        names = book.sheet_names
        if options.sheet:
            names = [name for name in names if name.strip().casefold() == options.sheet.strip().casefold()]
            if not names:
                raise DataError(
                    f"{source.name} has no sheet {options.sheet!r}. {suggest(options.sheet, book.sheet_names)}"
                )
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in names
        }
    fits = {
        name: max(count_matches(list(map(cell_text, row)), expected) for row in rows[:SAMPLE_ROWS])
        for name, rows in sheets.items()
        if rows
    }
    best = [name for name, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1:
        raise DataError(f"{source.name} has the sheets {listing(map(repr, best))}. Choose one with {option('sheet')}.")
    if not best:
        return []
    rows = _with_valueless_cells(source, best[0]) or sheets[best[0]]
    # A cell that is held as a number is spelt with the mark that text cells will be read with.
    return [[cell_text(cell, options.decimal) for cell in row] for row in rows]


def _with_valueless_cells(source: ByteStream, sheet: str) -> list[Any] | None:
    """Calamine blanks #DIV/0!, and a formula never calculated, which would pass for missing. openpyxl keeps them."""
    if source.suffix not in (".xlsx", ".xlsm"):
        return None
    with source.reading(), zipfile.ZipFile(source.path) as parts:
        if not any(_VALUELESS.search(parts.read(name)) for name in parts.namelist() if "worksheets/" in name):
            return None
        from openpyxl import load_workbook

        values, formulas = (load_workbook(source.path, data_only=only)[sheet].iter_rows() for only in (True, False))
        return [
            [
                typed.value if cell.value is None and cell.data_type == "n" else cell.value
                for cell, typed in zip(*rows, strict=True)
            ]
            for rows in zip(values, formulas, strict=True)
        ]


def cell_text(cell: object, decimal: DecimalMark | None = None) -> str:
    """A value as a CSV with this decimal mark would hold it."""
    if cell is None:
        return ""
    if isinstance(cell, float):
        return number_text(cell).replace(".", ",") if decimal == "comma" else number_text(cell)
    return cell.isoformat() if isinstance(cell, datetime.date) else str(cell)


class Workbook:
    """An Excel or OpenDocument sheet, with each cell spelt as a CSV would hold it."""

    line_word = "row"
    typed = False
    columns_at_once: int | None = None

    def __init__(self, source: ByteStream, options: ReadOptions, expected: Collection[str]) -> None:
        self._rows = read_sheet(source, options, expected)
        self.names, self._first_row = find_header(source.name, self._rows[:SAMPLE_ROWS], options, expected)

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        rows = self._rows[self._first_row :]
        arrays = [pa.array([row[at] or None for row in rows], pa.string()) for at in range(len(self.names))]
        yield without_empty_rows(arrays, np.arange(len(rows)) + self._first_row + 1)
