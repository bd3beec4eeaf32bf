"""Changing a bundle as a person would."""

import json

from scorecardc.bundle import file_hash
from scorecardc.templating import COMPILER_VERSION


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def rewrite_manifest(folder, change=lambda _: None):
    """Give each file its present hash, and then make any other change."""
    manifest = json.loads((folder / "manifest.json").read_bytes())
    for name, entry in manifest["files"].items():
        entry["sha256"] = file_hash(folder / name) or entry["sha256"]
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def as_another_version(folder):
    """As if another compiler had written the files as they now are, so that only running them can show a fault."""
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(f"scorecardc {COMPILER_VERSION}".encode(), b"scorecardc 0.0.1"))
    rewrite_manifest(folder, lambda manifest: manifest.update(compiler="0.0.1"))
