"""The verification record: what ran, on which versions and on how many rows. It holds no row."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from textwrap import indent
from typing import Literal

from pydantic import BaseModel, ValidationError

from scorecardc.atomic import write_text
from scorecardc.bundle import RECORD, file_hash
from scorecardc.card import Card
from scorecardc.reference import Reach
from scorecardc.templating import COMPILER_VERSION
from scorecardc.wording import aligned, counted, prose

Status = Literal["passed", "failed", "not run"]
_UNREACHED_SHOWN = 12


class Check(BaseModel):
    """One file on one engine. `detail` says why it failed or was not run."""

    file: str
    sha256: str | None
    status: Status
    engine: str = ""
    version: str = ""
    rows: int = 0
    outputs: int = 0  # how many columns were compared
    detail: str = ""

    def cells(self) -> list[str]:
        rows = f"{self.rows:,} rows" if self.rows else ""
        outputs = f"x {counted(self.outputs, 'output')}" if self.outputs else ""
        status = "FAILED" if self.status == "failed" else self.status
        return [status, self.file, f"{self.engine} {self.version}", rows, outputs]

    def failed(self, detail: str) -> "Check":
        return self.model_copy(update={"status": "failed", "detail": detail})


class Record(BaseModel):
    """It prints as a line for each check, and a verdict."""

    fingerprint: str
    scorecardc: str
    verified_at: str
    probe_rows: int
    data_rows: int
    checks: list[Check]
    notes: list[str] = []
    coverage: list[Reach] = []  # for a card with expressions

    @classmethod
    def of(
        cls,
        fingerprint: str,
        checks: list[Check],
        probe_rows: int = 0,
        data_rows: int = 0,
        notes: Sequence[str] = (),
        coverage: Sequence[Reach] = (),
    ) -> "Record":
        return cls(
            fingerprint=fingerprint,
            scorecardc=COMPILER_VERSION,
            verified_at=datetime.now(UTC).isoformat(timespec="seconds"),
            probe_rows=probe_rows,
            data_rows=data_rows,
            checks=checks,
            notes=list(notes),
            coverage=list(coverage),
        )

    @property
    def passed(self) -> bool:
        """Whether no check failed. Some may not have been run."""
        return not self.having("failed")

    def __str__(self) -> str:
        cells = [check.cells() for check in self.checks]
        lines = []
        for check, line in zip(self.checks, aligned(cells, [False, False, False, True, False]), strict=True):
            lines.append(f"  {line}")
            if check.detail:
                lines.append(indent(check.detail, " " * 11))
        return "\n".join([*lines, *self.notes, *self._coverage_lines(), self._verdict()])

    @property
    def unreached(self) -> list[str]:
        return [phrase for reach in self.coverage for phrase in reach.unreached]

    def _coverage_lines(self) -> list[str]:
        if not self.coverage:
            return []
        counts = (f"{one.reached:,} of {one.reached + len(one.unreached):,} {one.kind}" for one in self.coverage)
        lines = [f"The probes reach {prose(counts)}."]
        if unreached := self.unreached:
            lines.append("No input was found for these. Check that the card means what it says:")
            lines += [f"  {phrase}" for phrase in unreached[:_UNREACHED_SHOWN]]
            if len(unreached) > _UNREACHED_SHOWN:
                lines.append(f"  and {len(unreached) - _UNREACHED_SHOWN:,} more, in {RECORD}")
        return lines

    def _verdict(self) -> str:
        passed, failed, not_run = (len(self.having(status)) for status in ("passed", "failed", "not run"))
        unproven = f" {not_run} not run, and so not proven." if not_run else ""
        if self.unreached:
            unproven += f" {counted(len(self.unreached), 'part')} of the card could not be reached."
        if failed:
            return f"FAILED: {failed} of {counted(len(self.checks), 'check')}. Do not deploy.{unproven}"
        data = f" and {counted(self.data_rows, 'row')} of data" if self.data_rows else ""
        rows = f"{self.probe_rows:,} probe rows{data}"
        verdict = "Incomplete" if not_run else "Verified"
        return f"{verdict}: {counted(passed, 'check')} gave the reference outputs, from {rows}.{unproven}"

    def having(self, status: Status) -> list[Check]:
        return [check for check in self.checks if check.status == status]

    def include(self, checks: list[Check]) -> None:
        """Add checks from another engine. They stand in for any that could not be run on the same files."""
        files = {check.file for check in checks}
        kept = [check for check in self.checks if check.status != "not run" or check.file not in files]
        told = {(check.file, check.detail) for check in self.having("failed")}
        self.checks = kept + [check for check in checks if (check.file, check.detail) not in told]

    def save(self, folder: Path) -> None:
        write_text(folder / RECORD, self.model_dump_json(indent=2) + "\n")


def current_record(folder: Path, card: Card) -> Record | None:
    """The folder's record, if it is about this card and every file is still the one that was run."""
    try:
        record = Record.model_validate_json((folder / RECORD).read_bytes())
    except (OSError, ValidationError):
        return None
    unchanged = all(file_hash(folder / check.file) == check.sha256 for check in record.checks)
    return record if unchanged and record.fingerprint == card.fingerprint else None
