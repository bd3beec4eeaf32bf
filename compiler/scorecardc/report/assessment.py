"""The verdict on a card: its findings, its checklist, and whether its verification record still holds."""

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scorecardc.analysis.summing import Summed
from scorecardc.analysis.validation import Validation, validation_of
from scorecardc.bundle import RECORD, Inspection, inspect_bundle
from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.report.card_findings import card_findings
from scorecardc.report.checklist import ChecklistItem, checklist
from scorecardc.report.decision_findings import decision_findings
from scorecardc.report.findings import Finding, sample_findings
from scorecardc.verification.record import Record, current_record
from scorecardc.wording import prose

NOT_READY, REVIEW, READY = "Not ready for launch", "Review before launch", "Ready for launch"
RecordSource = Record | str | os.PathLike[str] | None

_LEVELS = ("stop", "review", "note")


@dataclass(frozen=True)
class Assessment:
    card: Card
    samples: dict[str, Summed]
    validation: Validation
    record: Record | None
    findings: list[Finding]
    checklist: list[ChecklistItem]

    @property
    def verdict(self) -> str:
        levels = {finding.level for finding in self.findings}
        if "stop" in levels:
            return NOT_READY
        return READY if "review" not in levels and all(item.done for item in self.checklist) else REVIEW

    def __str__(self) -> str:
        """The verdict, and what stands in the way of a better one."""
        lines = [f"{one.title}: {one.text}" for one in self.findings if one.level != "note"]
        for item in self.checklist:
            if not item.done:
                lines.append(f"Open: {item.claim[0].lower()}{item.claim[1:]}. {item.evidence}")
        return "\n  ".join([f"{self.verdict}.", *lines])


def assess(card: Card, samples: dict[str, Summed], record: RecordSource = None) -> Assessment:
    """`record` is a verification record, or the folder of a bundle that has one."""
    current, changed = _current(card, record)
    validation = validation_of(card, samples)
    findings = [*_changes(changed), *_verification(current)]
    findings += [*sample_findings(card, samples, validation), *card_findings(card, validation)]
    findings += decision_findings(card, validation)
    findings.sort(key=lambda finding: _LEVELS.index(finding.level))
    return Assessment(card, samples, validation, current, findings, checklist(card, validation, current))


def _current(card: Card, record: RecordSource) -> tuple[Record | None, list[str]]:
    """The record, if it still holds, and the files of the card's bundle that are not as they should be."""
    if record is None or isinstance(record, Record):
        return (record if record and record.fingerprint == card.fingerprint else None), []
    folder = Path(record).parent if Path(record).name == RECORD else Path(record)
    if not folder.is_dir():
        raise ScorecardError(f"{folder} is not a folder. Give the folder of the bundle that was verified.")
    bundle = _bundle_of(card, folder)
    found = current_record(folder, card)
    if not (found and bundle is not None and _vouches_for(found, bundle)):
        found = None
    if found is None and (folder / RECORD).exists():
        warnings.warn(
            f"{folder / RECORD} is left out: it is for another card or compiler, or its files changed.", stacklevel=4
        )
    return found, [] if bundle is None else list(bundle.faults)


def _bundle_of(card: Card, folder: Path) -> Inspection | None:
    """The files are looked at again, since a record says only how they once were."""
    try:
        bundle = inspect_bundle(folder)
    except ScorecardError:
        return None
    return bundle if bundle.fingerprint == card.fingerprint else None


def _vouches_for(record: Record, bundle: Inspection) -> bool:
    """A record that claims more than the folder bears out does not count."""
    if not bundle.passed:
        return not record.passed
    if not bundle.is_compared:
        return len(record.having("passed")) < len(record.checks)
    return bundle.artefacts.keys() <= {check.file for check in record.checks}


def _changes(files: list[str]) -> Iterator[Finding]:
    if files:
        text = f"These are absent, or are not what was made from the card: {prose(files)}. Run scorecardc verify."
        yield Finding("stop", "The bundle was changed", text, "verification")


def _verification(record: Record | None) -> Iterator[Finding]:
    if record and (failed := record.having("failed")):
        files = prose(dict.fromkeys(check.file for check in failed))
        yield Finding("stop", "Verification failed", f"These did not pass: {files}.", "verification")
