"""The list of a bundle's files."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from scorecardc.errors import ScorecardError
from scorecardc.templating import COMPILER_VERSION

CARD, MANIFEST, RECORD, REPORT = "card.json", "manifest.json", "verification.json", "report.html"


class Entry(BaseModel):
    """An artefact, with the runner that proves it, or else a document, such as the report."""

    sha256: str
    runner: str | None = None
    options: dict[str, Any] = {}


class Manifest(BaseModel):
    name: str
    version: str
    fingerprint: str
    compiler: str | None = None  # its version, which 0.1.0 did not record
    # Plain names only, so that no manifest can point outside its folder.
    files: dict[Annotated[str, Field(pattern=r"^[\w$][\w$.-]*$")], Entry]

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
