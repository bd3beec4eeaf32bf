"""The list of a bundle's files."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from scorecardc.atomic import write_text
from scorecardc.errors import ScorecardError
from scorecardc.targets.artefact import Artefact
from scorecardc.templating import COMPILER_VERSION

CARD, MANIFEST, RECORD, REPORT = "card.json", "manifest.json", "verification.json", "report.html"
SPEC, WORKBOOK = "spec.toml", "scorecard.xlsx"


class Entry(BaseModel):
    """An artefact, with the runner that proves it, or else a document, such as the report."""

    sha256: str
    runner: str | None = None
    options: dict[str, Any] = {}

    @classmethod
    def of(cls, artefact: Artefact) -> "Entry":
        """As it reads back from a manifest."""
        options = json.loads(json.dumps(dict(artefact.options)))
        return cls(sha256=sha256(artefact.text.encode()), runner=artefact.runner, options=options)

    def matches(self, content: bytes) -> bool:
        """Whether this is the file, with its own line endings or with those that git gives it."""
        unix = content.replace(b"\r\n", b"\n")
        return self.sha256 in map(sha256, (content, unix, unix.replace(b"\n", b"\r\n")))


class Manifest(BaseModel):
    name: str
    version: str
    fingerprint: str
    compiler: str | None = None  # its version, which 0.1.0 did not record
    options: dict[str, Any] = {}  # for `compile_bundle`, to give the same files again
    # Plain names only, so that no manifest can point outside its folder.
    files: dict[Annotated[str, Field(pattern=r"^[\w$][\w$.-]*$")], Entry]

    @property
    def artefacts(self) -> dict[str, Entry]:
        return {name: entry for name, entry in self.files.items() if entry.runner}

    @property
    def is_from_this_version(self) -> bool:
        return self.compiler == COMPILER_VERSION

    def to_json(self) -> str:
        return json.dumps(self.model_dump(exclude_defaults=True), indent=2, ensure_ascii=False) + "\n"


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_hash(path: Path) -> str | None:
    return sha256(path.read_bytes()) if path.is_file() else None


def read_manifest(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except (OSError, ValidationError):
        raise ScorecardError(
            f"{folder} has no {MANIFEST} that scorecardc wrote, so it is not a bundle. "
            "Make one in a new folder with `scorecardc compile`, or compile_bundle in Python."
        ) from None


def relist_document(path: Path, fingerprint: str) -> None:
    """If a card's new report or workbook has replaced that of its own bundle, the manifest takes the new one."""
    try:
        manifest = read_manifest(path.parent)
    except ScorecardError:
        return
    if path.name in (REPORT, WORKBOOK) and path.name in manifest.files and manifest.fingerprint == fingerprint:
        manifest.files[path.name] = Entry(sha256=sha256(path.read_bytes()))
        write_text(path.parent / MANIFEST, manifest.to_json())
