"""A bundle: a folder with a card, every artefact compiled from it, and a manifest of them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from scorecardc.bundle.manifest import CARD, MANIFEST, RECORD, REPORT, Manifest, file_hash, read_manifest
from scorecardc.bundle.staging import Stage, staging
from scorecardc.card import Card, require_card
from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets import TARGETS, option_names
from scorecardc.targets.artefact import Artefact

__all__ = [
    "CARD",
    "MANIFEST",
    "RECORD",
    "REPORT",
    "Manifest",
    "Stage",
    "bundle_options",
    "compile_artefacts",
    "compile_bundle",
    "file_hash",
    "read_manifest",
    "staging",
]


def bundle_options() -> list[str]:
    return [name for target in TARGETS.values() for name in option_names(target.bundle)]


def compile_artefacts(card: Card, **options: Any) -> list[Artefact]:
    """Every target's files. Each target gets those of the options that it understands."""
    require_card(card)
    for name in options.keys() - bundle_options():
        raise ScorecardError(f"A bundle has no option {name!r}. {suggest(name, bundle_options())}")
    artefacts = []
    for target in TARGETS.values():
        artefacts += target.bundle(
            card, **{name: options[name] for name in option_names(target.bundle) if name in options}
        )
    return artefacts


def compile_bundle(
    card: Card, out: str | os.PathLike[str], *, protect: Iterable[str | Path] = (), **options: Any
) -> Manifest:
    """Compile the card into the folder `out`, in place of any bundle there. Files in `protect` stay as they are."""
    with staging(Path(out), card, compile_artefacts(card, **options), map(Path, protect)) as stage:
        return stage.manifest
