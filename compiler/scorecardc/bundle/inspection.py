"""Whether a folder's files are what a card compiles to. Probes find a wrong score, but never added behaviour."""

import os
import re
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from textwrap import indent
from typing import Any

from scorecardc.bundle.compiling import compile_recorded
from scorecardc.bundle.manifest import CARD, MANIFEST, REPORT, SPEC, WORKBOOK, Entry, Manifest, read_manifest, sha256
from scorecardc.card import Card, load
from scorecardc.errors import ScorecardError, option
from scorecardc.targets.artefact import Artefact, file_stem
from scorecardc.targets.sql import DIALECTS
from scorecardc.templating import COMPILER_VERSION
from scorecardc.wording import counted, listing

_PLACES_SHOWN, _LINES_SHOWN, _WIDTH = 4, 3, 160
# Matching lines takes quadratic time, and only the first few places are shown.
_LINES_MATCHED = 2_000
_CODE = (".sql", ".java", ".py", ".pmml")
_names_this_version = re.compile(rf"scorecardc {re.escape(COMPILER_VERSION)}(?![\w+]|\.\w)".encode()).search


@dataclass
class Inspection:
    """`faults` says what is wrong with each file that is not as it should be. It is true if there are none."""

    folder: Path
    fingerprint: str
    card: Card | None = None
    artefacts: dict[str, Entry] = field(default_factory=dict)  # those that the folder should have
    is_compared: bool = True  # False where another version compiled them, and only their hashes are known
    faults: dict[str, str] = field(default_factory=dict)
    converted: list[str] = field(default_factory=list)  # files that differ only in their line endings
    unlisted: list[str] = field(default_factory=list)  # files that look like a bundle's, and are not this one's

    @property
    def passed(self) -> bool:
        return not self.faults

    def __bool__(self) -> bool:
        return self.passed

    @property
    def notes(self) -> list[str]:
        notes = []
        if self.converted:
            notes.append(
                f"Only the line endings have changed in {counted(len(self.converted), 'file')}, as git changes them "
                "on Windows. To keep the bytes, put `* -text` in a .gitattributes in the folder."
            )
        if self.unlisted:
            notes.append(f"Not part of the bundle, and so not checked: {listing(self.unlisted)}.")
        return notes

    def __str__(self) -> str:
        lines = [f"  {name}\n{indent(fault, '    ')}" for name, fault in self.faults.items()]
        verdict = f"FAILED: {self.folder} is not" if self.faults else f"{self.folder} is"
        return "\n".join([*lines, *self.notes, f"{verdict} what the card compiles to with these options."])


def inspect_bundle(folder: Path) -> Inspection:
    """Compare a bundle with what its own card compiles to, under the options in its manifest."""
    manifest = read_manifest(folder)
    found = Inspection(folder, manifest.fingerprint)
    card = found.card = _own_card(found)
    _compare_hashes(found, {name: entry for name, entry in manifest.files.items() if not entry.runner})
    if card is None:
        return found
    found.fingerprint = card.fingerprint
    # Each artefact names its compiler too, so the manifest's word alone does not get it out of the comparison.
    if manifest.is_from_this_version or any(
        _names_this_version(_content(folder / name)) for name in manifest.artefacts
    ):
        if (artefacts := _compiled_as_recorded(found, card, manifest)) is not None:
            _compare_artefacts(found, card, manifest, artefacts)
        return found
    found.artefacts, found.is_compared = manifest.artefacts, False
    _compare_hashes(found, manifest.artefacts)
    for name in manifest.artefacts:
        if card.fingerprint.encode() not in _content(folder / name):
            found.faults.setdefault(name, f"It does not carry the fingerprint of {CARD}. Compile the card again.")
    _find_unlisted(found, card, manifest)
    return found


def check_bundle(card: Card, out: str | os.PathLike[str], **options: Any) -> Inspection:
    """Whether the folder `out` is what `compile_bundle` makes of this card and these options. It writes nothing."""
    artefacts, options = compile_recorded(card, options)
    found = Inspection(Path(out), card.fingerprint, card)
    try:
        manifest = read_manifest(found.folder)
    except ScorecardError as error:
        found.faults[MANIFEST] = str(error)
        return found
    if (own := _own_card(found)) and own.to_json() != card.to_json():
        found.faults[CARD] = f"It is not the given card.\n{_differing_lines(card.to_json(), own.to_json())}"
    _compare_hashes(found, {name: entry for name, entry in manifest.files.items() if not entry.runner})
    _compare_artefacts(found, card, manifest, artefacts)
    # Options can be spelt in several ways, so they are compared by what they give.
    if found.passed and manifest.options != options and _compiled_as_recorded(found, card, manifest) != artefacts:
        found.faults[MANIFEST] = "Its options are not those of its files. Compile the card again."
    return found


def check_file(card: Card, path: Path, text: str) -> Inspection:
    """The same for one artefact."""
    found = Inspection(path, card.fingerprint, card)
    _compare_text(found, path, text)
    return found


def _own_card(found: Inspection) -> Card | None:
    try:
        return load(found.folder / CARD)
    except ScorecardError as error:
        found.faults[CARD] = f"{error} Without it, nothing else can be proven."
        return None


def _compiled_as_recorded(found: Inspection, card: Card, manifest: Manifest) -> list[Artefact] | None:
    try:
        if "db" in manifest.options:
            raise ScorecardError("A manifest never names a database.")
        with warnings.catch_warnings(action="ignore"):  # they were given when it was compiled
            return compile_recorded(card, manifest.options)[0]
    except (ValueError, TypeError, AttributeError) as error:  # an edited option can be any JSON
        found.faults[MANIFEST] = f"The card does not compile with its options. {error}"
        return None


def _compare_artefacts(found: Inspection, card: Card, manifest: Manifest, artefacts: Sequence[Artefact]) -> None:
    found.artefacts = {one.filename: Entry.of(one) for one in artefacts}
    for one in artefacts:
        _compare_text(found, found.folder / one.filename, one.text)
    for name in sorted(manifest.artefacts.keys() - found.artefacts.keys()):
        found.faults[name] = "The card does not compile to such a file with these options."
    # A wrong entry for a wrong file is no news.
    wrong = [
        name
        for name, entry in found.artefacts.items()
        if manifest.files.get(name) != entry and name not in found.faults
    ]
    facts = {"name": card.name, "version": card.version, "fingerprint": card.fingerprint, "compiler": COMPILER_VERSION}
    wrong += [f"the {key}" for key, fact in facts.items() if getattr(manifest, key) != fact]
    if wrong:
        found.faults[MANIFEST] = f"It is wrong about {listing(wrong)}. Compile the card again."
    _find_unlisted(found, card, manifest)


def _find_unlisted(found: Inspection, card: Card, manifest: Manifest) -> None:
    """Were these let through, taking a dialect out of the manifest would hide an edit to its file."""
    sql = {f"{file_stem(card)}.{name}{form}.sql": name for name in DIALECTS for form in ("", ".selftest")}
    for path in sorted(found.folder.iterdir()):
        if path.name in manifest.artefacts or path.name in found.artefacts:
            continue
        if path.name in sql:
            found.faults[path.name] = (
                "It is named as a file of this bundle, and the manifest does not list it. "
                f"Move it away; to have it in the bundle, then compile with {option('dialect', sql[path.name])}."
            )
        elif _is_generated_code(path) or (path.name in (REPORT, SPEC, WORKBOOK) and path.name not in manifest.files):
            found.unlisted.append(path.name)


def _is_generated_code(path: Path) -> bool:
    return path.suffix in _CODE and b"scorecardc" in _content(path)


def _compare_hashes(found: Inspection, entries: Mapping[str, Entry]) -> None:
    for name, entry in entries.items():
        path, remedy = found.folder / name, "Restore it, or make the bundle again in a new folder."
        content = _content(path)
        if not path.is_file():
            found.faults.setdefault(name, f"The file is absent. {remedy}")
        elif not entry.matches(content):
            found.faults.setdefault(name, f"It has changed since the bundle was made. {remedy}")
        elif sha256(content) != entry.sha256:
            found.converted.append(name)


def _compare_text(found: Inspection, path: Path, text: str) -> None:
    content, wanted = _content(path), text.encode()
    if not path.is_file():
        found.faults[path.name] = "The file is absent. Compile the card again."
    elif not Entry(sha256=sha256(wanted)).matches(content):
        lines = _differing_lines(text, content.decode(errors="backslashreplace"))
        found.faults[path.name] = f"It is not what the card compiles to. Change the card, and compile again.\n{lines}"
    elif content != wanted:
        found.converted.append(path.name)


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _differing_lines(wanted: str, found: str) -> str:
    """The first few places that differ: `-` is what should be there, and `+` what is."""
    right, given = (re.split("\r?\n", text) for text in (wanted, found))
    same = _shared_start(right, given)
    right, given = right[same:], given[same:]
    matcher = SequenceMatcher(None, right[:_LINES_MATCHED], given[:_LINES_MATCHED], autojunk=False)
    places = [place for place in matcher.get_opcodes() if place[0] != "equal"]
    if max(len(right), len(given)) > _LINES_MATCHED and len(places) > 1:
        places.pop()  # it may be only where the two were cut
    lines = []
    for _, start, end, given_start, given_end in places[:_PLACES_SHOWN]:
        removed, added = right[start:end], given[given_start:given_end]
        column = _shared_start(removed[0], added[0]) if removed and added else 0
        lines.append(f"line {same + given_start + 1}:")
        for sign, own in (("-", removed), ("+", added)):
            lines += [f"  {sign} {_excerpt(line, column)}" for line in own[:1]]
            lines += [f"  {sign} {_excerpt(line, 0)}" for line in own[1:_LINES_SHOWN]]
            if len(own) > _LINES_SHOWN:
                lines.append(f"  {sign} and {counted(len(own) - _LINES_SHOWN, 'more line')}")
    if len(places) > _PLACES_SHOWN:
        lines.append("It differs further on, too.")
    return "\n".join(lines) or "Some of its lines end in a carriage return, and some do not."


def _shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), min(len(one), len(other)))


def _excerpt(line: str, column: int) -> str:
    """The part of a line around a column, with what cannot be seen spelt out."""
    start = column - _WIDTH // 2 if column > _WIDTH - 20 else 0
    part = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line[start : start + _WIDTH])
    return ("..." if start else "") + part + ("..." if len(line) > start + _WIDTH else "")
