"""Runs a PMML file on pypmml, an evaluator that shares nothing with this project.

Its JVM lives inside a child process, through JPype: nothing listens on a port, and no JVM is left.
"""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from scorecardc.card import Card
from scorecardc.reference import answered_probes
from scorecardc.targets.pmml import output_names
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed
from scorecardc.verification.runners.process import only

# The evaluator is slow, so it gets the leading rows: the probes, within a budget, and some of what follows.
_LEAST_ROWS = 1_000
_MOST_CELLS = 500_000
_NO_JVM = 3
_CHILD = f"""
import json, sys
from pypmml import Model, PMMLContext

try:
    PMMLContext.getOrCreate(gateway="jpype", java_opts=["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])
except Exception as error:
    print(error, file=sys.stderr)
    sys.exit({_NO_JVM})

rows, answers = json.load(sys.stdin), []
for path in sys.argv[1:]:
    try:
        model = Model.fromFile(path)
        outputs = {{name: [] for name in model.outputNames}}
        for result in map(model.predict, rows):
            for name, column in outputs.items():
                value = result.get(name)
                column.append(value if value == value else None)
        answers.append(outputs)
    except Exception as error:
        answers.append(repr(error)[:500])
print(json.dumps(answers))
"""


def run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    done = only(run_many([path], card, rows))
    for output, name in output_names(card).items():
        if output not in done.outputs:
            raise RunFailed(f"it gives no {name!r}")
    return done


def run_many(paths: Sequence[Path], card: Card, rows: Rows) -> list[Run | RunFailed]:
    """Several files for one card, in one JVM."""
    if not find_spec("pypmml"):
        raise NotRun("pypmml is not installed: pip install 'scorecardc[pmml]'")
    count, probes = (len(columns[card.columns[0]]) for columns in (rows, answered_probes(card)[0]))
    cells_in_a_row = len(card.all_features) + len(card.derived) + len(card.rules) + card.reasons + 3
    kept = range(min(count, max(probes, _LEAST_ROWS), _MOST_CELLS // cells_in_a_row))
    # Rows go in as dicts: pypmml rounds the numbers of a DataFrame. PMML's missing value is an absent key.
    records = [{name: column[at] for name, column in rows.items() if column[at] is not None} for at in kept]
    child = subprocess.run(
        [sys.executable, "-P", "-c", _CHILD, *paths],
        input=json.dumps(records),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    complaint = " ".join(child.stderr.split())[-500:]
    if child.returncode == _NO_JVM:
        raise NotRun(f"pypmml found no Java runtime: install one, or set JAVA_HOME ({complaint})")
    if child.returncode:
        raise RunFailed(f"pypmml crashed: {complaint}")
    by_field = {name: output for output, name in output_names(card).items()}
    runs: list[Run | RunFailed] = []
    for answer in json.loads(child.stdout.splitlines()[-1]):
        if isinstance(answer, str):
            runs.append(RunFailed(f"pypmml refused it: {answer}"))
        else:
            outputs = {by_field.get(name, name): values for name, values in answer.items()}
            runs.append(Run("pypmml", version("pypmml"), outputs, kept if len(kept) < count else None))
    return runs
