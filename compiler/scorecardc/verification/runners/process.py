"""What the runners that start a process share."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.reference import Coded
from scorecardc.templating import environment
from scorecardc.verification.runners import Run, RunFailed

# Far more than a sound file needs, even on a busy machine: the limit is there to end a loop.
_SECONDS_TO_START = 120
_CELLS_A_SECOND = 20_000


def execute(command: Sequence[str | Path], folder: Path, cells: int = 0) -> subprocess.CompletedProcess[str]:
    """Run a command in a scratch folder, with time for this many input cells."""
    seconds = _SECONDS_TO_START + cells // _CELLS_A_SECOND
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise RunFailed(f"it did not finish in {seconds} seconds") from None


def failure(done: subprocess.CompletedProcess[str]) -> RunFailed:
    lines = (done.stderr or done.stdout).strip().splitlines()
    said = "\n".join(line[:400] for line in lines[:12])
    return RunFailed(said or f"it stopped early, with exit code {done.returncode}")


def write_driver(template: str, folder: Path) -> Path:
    path = folder / Path(template).stem
    path.write_text(environment({}).get_template(template).render(), encoding="ascii")
    return path


def read_answer(engine: str, path: Path, card: Card, done: subprocess.CompletedProcess[str]) -> Run | RunFailed:
    """What a driver wrote for one file.

    That is a line of JSON, with an error or with each column's distinct values, and then each column's cells
    as big-endian positions among those values.
    """
    header, _, cells = path.read_bytes().partition(b"\n") if path.exists() else (b"", b"", b"")
    if done.returncode or not header:
        return failure(done)
    answer = json.loads(header)
    if "error" in answer:
        return RunFailed(answer["error"])
    levels = dict(answer["columns"])
    wanted = [column.name for column in output_columns(card, select_groups(card, "all"))]
    if absent := [name for name in wanted if name not in levels]:
        return RunFailed(f"evaluate gives no {absent[0]!r}")
    if list(levels) != wanted:
        return RunFailed("evaluate gives outputs that the card does not have, or gives them in another order")
    columns = zip(wanted, np.frombuffer(cells, ">i4").reshape(len(wanted), -1), strict=True)
    return Run(engine, answer["version"], {name: Coded(codes, levels[name]).tolist() for name, codes in columns})


def only(results: Sequence[Run | RunFailed]) -> Run:
    (result,) = results
    if isinstance(result, RunFailed):
        raise result
    return result


def selftest_run(engine: str, done: subprocess.CompletedProcess[str]) -> Run:
    """A self-test's verdict. Silence is no pass."""
    verdict = re.search(rf"^OK: ([1-9]\d*) rows match on {engine} (\S+)$", done.stdout, re.MULTILINE)
    if done.returncode or not verdict:
        raise failure(done)
    return Run(engine, verdict[2], {}, own_rows=int(verdict[1]))
