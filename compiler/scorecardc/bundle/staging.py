"""Putting a bundle in place whole, beside files that are not ours, and losing nothing that cannot be made again."""

import os
import signal
import tempfile
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from scorecardc.atomic import STOP_SIGNALS, sole_writer
from scorecardc.bundle.manifest import (
    CARD,
    MANIFEST,
    RECORD,
    REPORT,
    Entry,
    Manifest,
    file_hash,
    read_manifest,
    sha256,
)
from scorecardc.card import Card
from scorecardc.errors import ScorecardError, option
from scorecardc.targets.artefact import Artefact
from scorecardc.templating import COMPILER_VERSION
from scorecardc.wording import prose


class Stage:
    """A whole bundle in a hidden folder, where it can be verified and added to before anyone sees it."""

    def __init__(self, path: Path, card: Card, artefacts: Iterable[Artefact]) -> None:
        self.path = path
        self.manifest = Manifest(
            name=card.name, version=card.version, fingerprint=card.fingerprint, compiler=COMPILER_VERSION, files={}
        )
        path.mkdir()
        self.add_document(CARD, card.to_json().encode())
        for artefact in artefacts:
            self._write(artefact.filename, artefact.text.encode())
            self.manifest.files[artefact.filename] = Entry.of(artefact)
        self.save_manifest()

    def add_document(self, name: str, content: bytes) -> None:
        self._write(name, content)
        self.manifest.files[name] = Entry(sha256=sha256(content))

    def save_manifest(self) -> None:
        self._write(MANIFEST, self.manifest.to_json().encode())

    def _write(self, name: str, content: bytes) -> None:
        with (self.path / name).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def staging(folder: Path, card: Card, artefacts: Iterable[Artefact], inputs: Iterable[Path] = ()) -> Iterator[Stage]:
    """Yield a stage that replaces the folder's bundle if the block ends well."""
    if folder.exists() and not folder.is_dir():
        raise ScorecardError(f"{folder} is a file. Give {option('out')} a folder for the bundle.")
    try:
        with _held(folder), tempfile.TemporaryDirectory(prefix=".", suffix=".partial", dir=folder) as scratch:
            stage = Stage(Path(scratch, "new"), card, artefacts)
            yield stage
            old = read_manifest(folder) if (folder / MANIFEST).exists() else None
            leaving = _settle(stage, folder, old, [path for path in inputs if path.is_file()])
            kept = _worth_keeping(stage, folder, old, leaving) if old else []
            aside = next(path for number in count(1) if not os.path.lexists(path := folder / f"replaced-{number}"))
            stage.save_manifest()
            _swap(folder, leaving, stage.path, Path(scratch), kept, aside)
    except OSError as error:
        raise ScorecardError(f"Cannot write to {folder}: {error.strerror}. Its earlier files are unchanged.") from None
    if kept:
        warnings.warn(f"Moved the earlier {prose(kept)} to {aside}, as compiling cannot give that back.", stacklevel=4)


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    with sole_writer(folder):
        try:
            yield
        finally:
            if is_new:
                with suppress(OSError):
                    folder.rmdir()  # only if a failure left it empty


def _settle(stage: Stage, folder: Path, old: Manifest | None, inputs: list[Path]) -> list[str]:
    """Decide which of the folder's files must go, and refuse if one of them is not ours to replace."""
    arriving = {path.name for path in stage.path.iterdir()}
    ours: set[str] = set()
    if old:
        ours = _written_by_us(folder, old)
        if old.fingerprint == stage.manifest.fingerprint:
            # The spec and the workbook still describe this card. The report also vouches for its artefacts.
            outdated = set() if old.artefacts == stage.manifest.artefacts else {REPORT}
            current = ours - arriving - outdated
            staying = {name: entry for name, entry in old.files.items() if name in current and not entry.runner}
            stage.manifest.files |= staying
            ours -= staying.keys()
            unchanged = all(file_hash(folder / name) == file_hash(stage.path / name) for name in arriving - {MANIFEST})
            if unchanged and not outdated:
                ours -= {RECORD} - arriving
    leaving = []
    for name in sorted((arriving | ours) - {MANIFEST}):
        path = folder / name
        if not os.path.lexists(path):
            continue
        is_input = path.is_file() and any(path.samefile(source) for source in inputs)
        if is_input and not (name in stage.manifest.files and stage.manifest.files[name].runner):
            (stage.path / name).unlink(missing_ok=True)
            # It stays as it is. If it was edited, it is the user's from now on.
            if name not in ours or name != CARD:
                stage.manifest.files.pop(name, None)
        elif path.is_file() and not is_input and (name in ours or file_hash(path) == file_hash(stage.path / name)):
            leaving.append(name)
        else:
            raise ScorecardError(
                f"{path} is in the way, and is not as scorecardc wrote it. Move it, or choose another {option('out')}."
            )
    return leaving


def _written_by_us(folder: Path, old: Manifest) -> set[str]:
    """A card or a document that was edited is now the user's own. Artefacts are always made afresh."""
    ours = {name for name, entry in old.files.items() if entry.runner or _is_unedited(folder / name, entry)}
    return ours | {RECORD}


def _is_unedited(path: Path, entry: Entry) -> bool:
    return path.is_file() and entry.matches(path.read_bytes())


def _worth_keeping(stage: Stage, folder: Path, old: Manifest, leaving: list[str]) -> list[str]:
    """Of the files that go: artefacts that were edited, and what a build wrote, whose card may be the only copy."""
    lost = [name for name in leaving if file_hash(folder / name) != file_hash(stage.path / name)]
    artefacts = old.artefacts
    kept = [name for name in lost if name in artefacts and not _is_unedited(folder / name, artefacts[name])]
    documents = old.files.keys() - artefacts.keys() - {CARD}
    is_built_again = old.fingerprint == stage.manifest.fingerprint and (stage.path / REPORT).exists()
    if documents and not is_built_again:
        kept += [name for name in lost if name not in artefacts]
    return kept


def _swap(folder: Path, leaving: list[str], staged: Path, attic: Path, kept: list[str], aside: Path) -> None:
    """Old files leave before new ones arrive, so that not even a power cut can mix two cards."""
    arriving = sorted((path.name for path in staged.iterdir()), key=lambda name: name != MANIFEST)
    moves = [(folder / name, attic / aside.name / name) for name in kept]
    if kept:
        (attic / aside.name).mkdir()
        moves.append((attic / aside.name, aside))
    discarded = [name for name in [*leaving, MANIFEST] if name not in kept and (folder / name).exists()]
    moves += [(folder / name, attic / name) for name in discarded]
    moves += [(staged / name, folder / name) for name in arriving]
    done = []
    with _signals_deferred():
        try:
            for source, destination in moves:
                source.replace(destination)
                done.append((destination, source))
        except BaseException:
            for source, destination in reversed(done):
                source.replace(destination)
            raise


@contextmanager
def _signals_deferred() -> Iterator[None]:
    received: list[int] = []
    numbers = (signal.SIGINT, *STOP_SIGNALS) if threading.current_thread() is threading.main_thread() else ()
    # A handler that was not set from Python, as a JVM's, could not be put back.
    ours = [number for number in numbers if signal.getsignal(number) is not None]
    handlers = {number: signal.signal(number, lambda caught, _: received.append(caught)) for number in ours}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in received:
            signal.raise_signal(caught)
