"""A file's bytes, whether it is plain, compressed or a pipe, and the words for a failure to read them."""

import bz2
import gzip
import lzma
import os
import re
import shutil
import sys
import tempfile
import warnings
import weakref
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

import pyarrow as pa

from scorecardc.errors import DataError, ScorecardError, option

_READ_ERRORS: tuple[type[Exception], ...] = (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)
_EXPORT = "which scorecardc does not read. Export the table as CSV or Parquet"
_RENAME = "Give it as a file that is not compressed, with a name that ends in"
_UNREAD_SUFFIXES = {
    "R data": (".rds", ".rda", ".rdata", ".fst", ".qs"),
    "a Python pickle": (".pkl", ".pickle", ".joblib"),
    "a NumPy file": (".npy", ".npz"),
    "HDF5": (".h5", ".hdf", ".hdf5"),
    "MATLAB data": (".mat",),
    "Avro": (".avro",),
    "an Access database": (".mdb", ".accdb"),
    "a dBase table": (".dbf",),
    "a SAS catalog, view or index": (".sas7bcat", ".sas7bvew", ".sas7bndx"),
    "Weka's ARFF": (".arff",),
    "a document": (".pdf", ".doc", ".docx", ".numbers"),
    "XML or HTML": (".xml", ".html", ".htm", ".fods"),
    "an archive": (".7z", ".rar", ".tar", ".tgz"),
    "compressed with Snappy or LZ4": (".snappy", ".lz4"),
}
# Only to word an error: a file's name, and never its content, chooses its reader.
_SIGNATURES = {
    rb"PAR1": f"Parquet. {_RENAME} .parquet",
    rb"ARROW1|FEA1": f"Feather. {_RENAME} .feather",
    rb"ORC[^ -~]": f"ORC. {_RENAME} .orc",
    rb"PK\x03\x04": f"a workbook or a ZIP archive. {_RENAME} .xlsx, .ods or .zip",
    rb"\xd0\xcf\x11\xe0": f"an old or encrypted workbook. {_RENAME} .xls, and with no password",
    rb"\x00{12}\xc2\xea\x81\x60": f"a SAS data set. {_RENAME} .sas7bdat",
    rb"HEADER RECORD\*": f"a SAS transport file. {_RENAME} .xpt",
    rb"\$FL[23]": f"SPSS data. {_RENAME} .sav",
    rb"<stata_dta>": f"Stata data. {_RENAME} .dta",
    rb"\x1f\x8b": "compressed with gzip. End its name in .gz",
    rb"SQLite format 3|.{8}DUCK": "a database. Export the table as CSV or Parquet, or give its URL as the database",
    rb"\x80[\x02-\x05]": f"a Python pickle, {_EXPORT}",
    rb"RD[XA]\d|X\n\x00": f"R data, {_EXPORT}",
    rb"Obj\x01": f"Avro, {_EXPORT}",
    rb"\x89HDF": f"HDF5, {_EXPORT}",
    rb"%PDF": f"a document, {_EXPORT}",
}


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
    ".deflate": lambda path: pa.input_stream(path, compression="gzip"),  # which takes zlib's header too
}


class ByteStream:
    """A file, a compressed file or a pipe."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.suffix = self.path.suffix.lower()
        self.inner_suffix = Path(self.path.stem).suffix.lower() if self.suffix in _DECOMPRESSORS else self.suffix
        self.name = "standard input" if str(path) == "-" else str(path)
        self._spool: IO[bytes] | None = None
        self._notes: set[str] = set()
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
        for kind, suffixes in _UNREAD_SUFFIXES.items():
            if self.inner_suffix in suffixes:
                raise DataError(f"{self.name} is {kind}, {_EXPORT}.")

    def open(self) -> Any:
        if self._spool:
            self._spool.seek(0)
            return os.fdopen(os.dup(self._spool.fileno()), "rb")
        return _DECOMPRESSORS.get(self.suffix, lambda path: pa.OSFile(str(path)))(self.path)

    def note(self, text: str) -> None:
        """Tell of a choice that was made in reading: once, however often the file is read."""
        if text not in self._notes:
            self._notes.add(text)
            warnings.warn(f"{self.name}: {text}", stacklevel=2)

    @contextmanager
    def reading(self, *library_errors: type[Exception]) -> Iterator[None]:
        """Word a library's failure to read the file as our own error."""
        try:
            yield
        except ScorecardError:
            raise
        except UnicodeError:
            raise self.not_text() from None
        except _READ_ERRORS + library_errors as error:
            reason = str(error).partition("\n")[0][:200].rstrip(".")
            raise DataError(
                f"Cannot read {self.name}: {reason}. "
                "Check that it is whole, and that its name ends as its format's should."
            ) from None

    def not_text(self) -> DataError:
        with self.open() as stream:
            start = stream.read(32)
        for signature, what in _SIGNATURES.items():
            if re.match(signature, start, re.DOTALL):
                return DataError(f"{self.name} is {what}.")
        return DataError(
            f"{self.name} is not text in UTF-8, or in the encoding that was given. Name its encoding, such as "
            f"{option('encoding', 'gbk')}, windows-1252 or utf-16; or, if it is not text, export it as CSV or Parquet."
        )
