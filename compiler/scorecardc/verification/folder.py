"""Running every file of a bundle against the reference."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scorecardc.bundle import CARD, file_hash, read_manifest
from scorecardc.card import Card, load
from scorecardc.errors import ScorecardError
from scorecardc.verification.compare import differences
from scorecardc.verification.mismatch import describe
from scorecardc.verification.record import Check, Record
from scorecardc.verification.registry import RUNNERS, Runner, runner
from scorecardc.verification.rows import Part, UserRows, parts
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed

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
    runners = {name: runner(str(entry.runner)) for name, entry in entries.items()}
    probe_rows = data_rows = 0
    with ThreadPoolExecutor(_ENGINES_AT_ONCE) as pool:
        for part in parts(card, data):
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
        scorecardc=version("scorecardc"),
        verified_at=datetime.now(UTC).isoformat(timespec="seconds"),
        probe_rows=probe_rows,
        data_rows=data_rows,
        checks=list(checks.values()),
    )


def _inspected(path: Path, card: Card) -> Check:
    """A check that no row has been run for yet."""
    check = Check(file=path.name, sha256=file_hash(path), status="passed")
    if check.sha256 is None:
        return check.failed("The file is absent. Compile the card again.")
    if card.fingerprint.encode() not in path.read_bytes():
        return check.failed(f"It does not carry the fingerprint of {CARD}, so one has changed. Compile the card again.")
    return check


def _run(run: Runner, options: Mapping[str, Any], path: Path, card: Card, part: Part, check: Check) -> Check:
    def run_on(rows: Rows) -> Run:
        return run(path, card, rows, options)

    try:
        return judged(check, card, part, run_on(part.rows), run_on)
    except NotRun as reason:
        return check.model_copy(update={"status": "not run", "detail": str(reason)})
    except RunFailed as failure:
        return check.failed(str(failure))
    except UnicodeDecodeError:
        return check.failed("The file is no longer UTF-8 text. Compile the card again.")


def judged(check: Check, card: Card, part: Part, run: Run, rerun: Callable[[Rows], Run] | None = None) -> Check:
    """The check, with one more run counted in."""
    rows = run.own_rows or min(map(len, run.outputs.values()), default=0)
    facts = {
        "engine": run.engine,
        "version": run.version,
        "rows": check.rows + rows,
        "outputs": len(run.outputs),
    }
    check = check.model_copy(update=facts)
    if found := differences(part.expected, run):
        return check.failed(describe(card, part, run, found, rerun))
    return check if check.rows else check.failed("It gave no output to compare.")
