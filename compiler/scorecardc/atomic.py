"""Writing so that nothing is lost: a failure leaves the earlier file whole, and a folder has one writer."""

import os
import shutil
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from scorecardc.errors import ScorecardError, option

if sys.platform != "win32":
    import fcntl

# Beside Ctrl-C, what a closed terminal, a scheduler or a limit ends a process with.
_STOPPING = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGXCPU", "SIGALRM", "SIGUSR1", "SIGUSR2")
STOP_SIGNALS = tuple(number for number in signal.Signals if number.name in _STOPPING)


def file_identity(file: Path | IO | None) -> tuple[int, int] | None:
    """The same for each name of one file, and for a stream that is open on it. None for all but plain files."""
    if file is not None:
        with suppress(OSError, ValueError):
            found = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
            if stat.S_ISREG(found.st_mode):
                return found.st_dev, found.st_ino
    return None


def input_identity(path: Path) -> tuple[int, int] | None:
    return file_identity(sys.stdin if str(path) == "-" else path)


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Refuse if the folder has a writer already. The lock is no file, so it dies with its process."""
    if sys.platform == "win32":
        yield
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ScorecardError(
                f"Another scorecardc is writing to {folder}. Wait for it to end, or choose another {option('out')}."
            ) from None
        except OSError:
            pass  # some network file systems cannot lock a folder
        yield
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` only if the block ends well."""
    wanted = Path(path)
    if wanted.is_dir():
        raise ScorecardError(f"{wanted} is a folder. Give the name of a file to write.")
    if wanted.exists() and not wanted.is_file():
        # A device or a pipe, such as /dev/stdout, must be written to and never replaced.
        yield wanted
        return
    final = wanted.resolve()
    scratch = final.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        final.parent.mkdir(parents=True, exist_ok=True)
        try:
            scratch.touch(exist_ok=False)
            if final.exists():
                shutil.copymode(final, scratch)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            scratch.replace(final)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise ScorecardError(
            f"Cannot write {wanted}: {error.strerror or error}. Any earlier file there is unchanged."
        ) from None


def write_text(path: str | os.PathLike[str], text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(text.encode())
