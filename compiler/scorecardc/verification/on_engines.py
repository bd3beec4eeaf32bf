"""Running every file of a bundle against the reference, on the engines that are here."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from scorecardc.bundle import CARD, file_hash, read_manifest
from scorecardc.card import Card, load
from scorecardc.errors import ScorecardError
from scorecardc.templating import COMPILER_VERSION
from scorecardc.verification.compare import attempted, judged
from scorecardc.verification.raw_rows import RowsToRun, UserRows, in_parts
from scorecardc.verification.record import Check, Record
from scorecardc.verification.runners import Rows, Run, java_runner, pmml_runner, python_runner, sql_runner, table_runner

Runner = Callable[[Path, Card, Rows, Mapping[str, Any]], Run]

# By the name that each artefact has for it in the manifest.
RUNNERS: dict[str, Runner] = {
    "sql": sql_runner.run,
    "sql-selftest": sql_runner.run_selftest,
    "java": java_runner.run,
    "java-selftest": java_runner.run_selftest,
    "python": python_runner.run,
    "python-selftest": python_runner.run_selftest,
    "table": table_runner.run,
    "pmml": pmml_runner.run,
}
ANOTHER_VERSION = "Another version of scorecardc compiled this bundle. Compile the card again for a full proof."
_ENGINES_AT_ONCE = 4


def verify_folder(
    folder: Path, data: Iterable[UserRows] = (), report: Callable[[str], None] = lambda _: None
) -> Record:
    """Run the files as they are in the folder, on the probes and on the user's rows."""
    manifest, card = read_manifest(folder), load(folder / CARD)
    entries = {name: entry for name, entry in manifest.files.items() if entry.runner}
    if not entries or any(entry.runner not in RUNNERS for entry in entries.values()):
        raise ScorecardError(f"The manifest in {folder} lists no artefacts, or unknown ones. Compile the card again.")
    checks = {name: _inspected(folder / name, card) for name in entries}
    runners = {name: RUNNERS[str(entry.runner)] for name, entry in entries.items()}
    probe_rows = data_rows = 0
    with ThreadPoolExecutor(_ENGINES_AT_ONCE) as pool:
        # What another version's SQL makes of numbers as text is not known here.
        for part in in_parts(card, data, as_text_too=manifest.is_from_this_version):
            probe_rows, data_rows = probe_rows + part.probes, data_rows + len(part.lines)
            # A self-test carries its own rows, so it runs once.
            names = [
                name for name, check in checks.items() if check.status == "passed" and (part.probes or check.outputs)
            ]
            runs = {
                name: pool.submit(_run, runners[name], entries[name].options, folder / name, card, part, checks[name])
                for name in names
            }
            for name, future in runs.items():
                report(f"Running {name} on {probe_rows + data_rows:,} rows")
                checks[name] = future.result()
    return Record(
        fingerprint=card.fingerprint,
        scorecardc=COMPILER_VERSION,
        verified_at=datetime.now(UTC).isoformat(timespec="seconds"),
        probe_rows=probe_rows,
        data_rows=data_rows,
        checks=list(checks.values()),
        notes=[] if manifest.is_from_this_version else [ANOTHER_VERSION],
    )


def _inspected(path: Path, card: Card) -> Check:
    """A check that no row has been run for yet."""
    check = Check(file=path.name, sha256=file_hash(path), status="passed")
    if check.sha256 is None:
        return check.failed("The file is absent. Compile the card again.")
    if card.fingerprint.encode() not in path.read_bytes():
        return check.failed(f"It does not carry the fingerprint of {CARD}, so one has changed. Compile the card again.")
    return check


def _run(run: Runner, options: Mapping[str, Any], path: Path, card: Card, part: RowsToRun, check: Check) -> Check:
    def run_on(rows: Rows) -> Run:
        return run(path, card, rows, options)

    return attempted(check, lambda: judged(check, card, part, run_on(part.rows), run_on))
