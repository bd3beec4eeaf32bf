"""What every format's reader takes and gives: bytes that can be read more than once, and chunks of rows."""

import bz2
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
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.errors import DataError, ScorecardError, option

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
