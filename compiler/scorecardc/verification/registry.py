"""The runner that each artefact names in the manifest."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from scorecardc.card import Card
from scorecardc.verification.runners import Rows, Run

Runner = Callable[[Path, Card, Rows, Mapping[str, Any]], Run]

# The module under `runners`, and the function in it.
RUNNERS = {
    "sql": ("sql", "run"),
    "sql-selftest": ("sql", "run_selftest"),
    "java": ("java", "run"),
    "java-selftest": ("java", "run_selftest"),
    "python": ("python", "run"),
    "python-selftest": ("python", "run_selftest"),
    "table": ("table", "run"),
    "pmml": ("pmml", "run"),
}


def runner(name: str) -> Runner:
    module, function = RUNNERS[name]
    return getattr(import_module(f"scorecardc.verification.runners.{module}_runner"), function)
