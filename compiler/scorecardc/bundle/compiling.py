"""From a card and options to the files of a bundle."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scorecardc.bundle.manifest import Manifest
from scorecardc.bundle.staging import Stage, staging
from scorecardc.card import Card, require_card
from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets import TARGETS, option_names
from scorecardc.targets.artefact import Artefact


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


def compile_recorded(card: Card, options: Mapping[str, Any]) -> tuple[list[Artefact], dict[str, Any]]:
    """The files, and options that give them again: JSON data, with what a database said in place of its URL."""
    recorded = {name: _as_json(options[name]) for name in sorted(options)}
    artefacts = compile_artefacts(card, **recorded)
    if recorded.pop("db", None) and (queries := [one.options for one in artefacts if one.runner == "sql"]):
        recorded |= queries[0]
        recorded["dialect"] = [query["dialect"] for query in queries]
    return artefacts, {name: value for name, value in recorded.items() if value is not None}


def _as_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value


@contextmanager
def staged_bundle(folder: Path, card: Card, options: Mapping[str, Any], protect: Iterable[Path]) -> Iterator[Stage]:
    artefacts, recorded = compile_recorded(card, options)
    with staging(folder, card, artefacts, protect) as stage:
        stage.manifest.options = recorded
        stage.save_manifest()
        yield stage


def compile_bundle(
    card: Card, out: str | os.PathLike[str], *, protect: Iterable[str | Path] = (), **options: Any
) -> Manifest:
    """Compile the card into the folder `out`, in place of any bundle there. Files in `protect` stay as they are."""
    with staged_bundle(Path(out), card, options, map(Path, protect)) as stage:
        return stage.manifest
