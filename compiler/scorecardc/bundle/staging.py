"""Putting a bundle in place whole, beside files that are not ours."""

import os
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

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
            content = artefact.text.encode()
            self._write(artefact.filename, content)
            entry = Entry(sha256=sha256(content), runner=artefact.runner, options=dict(artefact.options))
            self.manifest.files[artefact.filename] = entry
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
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", suffix=".partial", dir=folder) as scratch:
            stage = Stage(Path(scratch, "new"), card, artefacts)
            yield stage
            leaving = _settle(stage, folder, [path for path in inputs if path.is_file()])
            stage.save_manifest()
            _swap(folder, leaving, stage.path, Path(scratch))
    except OSError as error:
        raise ScorecardError(f"Cannot write to {folder}: {error.strerror}. Its earlier files are unchanged.") from None
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # only if a failure left it empty


def _settle(stage: Stage, folder: Path, inputs: list[Path]) -> list[str]:
    """Decide which of the folder's files must go, and refuse if one of them is not ours to replace."""
    arriving = {path.name for path in stage.path.iterdir()}
    ours: set[str] = set()
    if (folder / MANIFEST).exists():
        old = read_manifest(folder)
        ours = _written_by_us(folder, old)
        if old.fingerprint == stage.manifest.fingerprint:
            # The spec and the workbook still describe this card. The report also vouches for its artefacts.
            outdated = set() if _artefacts(old) == _artefacts(stage.manifest) else {REPORT}
            current = ours - arriving - outdated
            staying = {name: entry for name, entry in old.files.items() if name in current and not entry.runner}
            stage.manifest.files |= staying
            ours -= staying.keys()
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
    ours = {name for name, entry in old.files.items() if entry.runner or file_hash(folder / name) == entry.sha256}
    return ours | {RECORD}


def _artefacts(manifest: Manifest) -> dict[str, Entry]:
    return {name: entry for name, entry in manifest.files.items() if entry.runner}


def _swap(folder: Path, leaving: list[str], staged: Path, attic: Path) -> None:
    """Old files leave before new ones arrive, so that not even a power cut can mix two cards."""
    arriving = sorted((path.name for path in staged.iterdir()), key=lambda name: name != MANIFEST)
    moves = [(folder / name, attic / name) for name in [*leaving, MANIFEST] if (folder / name).exists()]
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
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, lambda caught, _: received.append(caught)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in received:
            signal.raise_signal(caught)
