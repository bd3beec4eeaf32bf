"""Whole processes, as a user waits for them. Ours and the peers' run in the same environment."""

import compileall
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import scorecardc
from benchmarks.fitters import FITTERS, PEERS_PYTHON, in_own_process
from benchmarks.timing import Ratio, best_seconds, peak_of_command
from benchmarks.workload import workload

_PEER_SCORES = """
import pickle, pandas
frame = pandas.read_csv("rows.csv")
with open("optbinning.pickle", "rb") as file:
    frame["score"] = pickle.load(file).score(frame)
frame[["id", "score"]].to_csv("theirs.csv", index=False)
"""
_ROWS = 1_000_000


def run() -> Iterator[Ratio]:
    # pip compiles what it installs, as it did for the peers; a checkout may have no bytecode yet.
    compileall.compile_dir(Path(scorecardc.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def seconds(*arguments: str, python: Path | str = PEERS_PYTHON, repeats: int = 5) -> float:
            command = [python, *arguments]
            return best_seconds(
                lambda: subprocess.run(command, cwd=folder, capture_output=True, check=True), repeats, 30
            )

        in_own_process(__name__, scratch)
        scoring = ("score", "card.json", "rows.csv", "--keep", "id", "--out", "ours.csv")
        ours, theirs = seconds("-m", "scorecardc", *scoring), seconds("-c", _PEER_SCORES)
        yield Ratio("CLI `score`, CSV to CSV, 1,000,000 × 20", "pandas and optbinning", ours, theirs, target=5)

        importing = seconds("-c", "import optbinning")
        for what, flags in {"the whole bundle": ("--out", "bundle"), "`--to sql`": ("--to", "sql")}.items():
            compiling = seconds("-m", "scorecardc", "compile", "card.json", *flags, repeats=10)
            yield Ratio(f"CLI `compile`, {what}", "`import optbinning`", compiling, importing, target=2)

        demo = seconds("-m", "scorecardc", "demo", python=sys.executable, repeats=3)
        yield Ratio("CLI `demo`", "15 s", demo, 15, target=1)
        for command in (
            ("verify", "demo"),
            ("report", "demo/card.json", "demo/loans.csv", "--target", "bad", "--out", "report.html"),
            ("import", "demo/points.csv", "--out", "imported.json"),
        ):
            taken = seconds("-m", "scorecardc", *command, python=sys.executable, repeats=3)
            yield Ratio(f"CLI `{command[0]}`, on the demo", "`import optbinning`", taken, importing)

        header, rows = (folder / "rows.csv").read_bytes().split(b"\n", 1)
        with (folder / "rows.csv").open("wb") as file:
            file.writelines([header, b"\n", *[rows] * 10])
        taken, peak, _ = peak_of_command(*scoring, cwd=folder)
        yield Ratio("Peak memory of CLI `score`, 10,000,000 × 20", "1 GB", peak, 1000, "MB", 1)
        yield Ratio("CLI `score`, 10,000,000 × 20", "ten times its time for 1,000,000 rows", taken, 10 * ours, target=1)


def _prepare(folder: Path) -> None:
    X, y = workload(100_000)
    FITTERS["woe"](X, y, ()).card_.save(folder / "card.json")
    (folder / "optbinning.pickle").write_bytes(pickle.dumps(FITTERS["optbinning"](X, y, ())))
    workload(_ROWS, seed=1)[0].to_csv(folder / "rows.csv", index_label="id")
    print("null")


if __name__ == "__main__":
    _prepare(Path(sys.argv[1]))
