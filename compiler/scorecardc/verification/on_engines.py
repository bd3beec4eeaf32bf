"""Running every file of a bundle against the reference, on the engines that are here."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from scorecardc.bundle import Inspection, file_hash
from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.reference import probe_coverage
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
ANOTHER_VERSION = (
    "Another version of scorecardc compiled this bundle, so its files were checked only against its manifest. "
    "Compile the card again for a full proof."
)
# Each of these loads the file that it tests.
_TESTED_BY = {"java-selftest": "java", "python-selftest": "python"}
_ENGINES_AT_ONCE = 4


def verify_folder(
    bundle: Inspection, data: Iterable[UserRows] = (), report: Callable[[str], None] = lambda _: None
) -> Record:
    """Run the files that are as they should be, on the probes and on the user's rows. The others fail unrun."""
    folder, card, entries = bundle.folder, bundle.card, bundle.artefacts
    if (bundle.passed and not entries) or any(entry.runner not in RUNNERS for entry in entries.values()):
        raise ScorecardError(f"The manifest in {folder} lists no artefacts, or unknown ones. Compile the card again.")
    checks = {name: _before_running(bundle, name) for name in [*entries, *bundle.faults]}
    if card is None or not entries:
        return Record.of(bundle.fingerprint, list(checks.values()))
    runners = {name: RUNNERS[str(entry.runner)] for name, entry in entries.items()}
    probe_rows = data_rows = 0
    with ThreadPoolExecutor(_ENGINES_AT_ONCE) as pool:
        # What another version's SQL makes of numbers as text is not known here.
        for part in in_parts(card, data, as_text_too=bundle.is_compared):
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
    record = Record.of(
        card.fingerprint, list(checks.values()), probe_rows, data_rows, bundle.notes, probe_coverage(card)
    )
    if not bundle.is_compared:
        record.checks.append(
            Check(file="(comparison with the card)", sha256=None, status="not run", detail=ANOTHER_VERSION)
        )
    return record


def _before_running(bundle: Inspection, name: str) -> Check:
    check = Check(file=name, sha256=file_hash(bundle.folder / name), status="passed")
    if name in bundle.faults:
        return check.failed(bundle.faults[name])
    tested = _TESTED_BY.get(str(bundle.artefacts[name].runner))
    for other, entry in bundle.artefacts.items():
        if entry.runner == tested and other in bundle.faults:
            return check.model_copy(update={"status": "not run", "detail": f"It would run {other}."})
    return check


def _run(run: Runner, options: Mapping[str, Any], path: Path, card: Card, part: RowsToRun, check: Check) -> Check:
    def run_on(rows: Rows) -> Run:
        return run(path, card, rows, options)

    return attempted(check, lambda: judged(check, card, part, run_on(part.rows), run_on))
