"""Comparing an engine's outputs with the reference's."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorecardc.verification.runners import Run, RunFailed

PROBABILITY_TOLERANCE = 1e-12


class Difference(NamedTuple):
    row: int
    column: str
    expected: Any
    actual: Any


def differences(expected: Mapping[str, Sequence[Any]], run: Run) -> list[Difference]:
    """Every cell of the run that is not the reference's. Only the probability has a tolerance."""
    found = []
    for column, actual in run.outputs.items():
        if column not in expected:
            raise RunFailed(f"it gives a column {column!r}, which the card does not have")
        rows = range(len(expected[column])) if run.kept is None else run.kept
        wanted = expected[column] if run.kept is None else [expected[column][row] for row in rows]
        if len(actual) != len(wanted):
            raise RunFailed(f"it gave {len(actual):,} rows for {len(wanted):,}")
        if actual != wanted:
            found += [
                Difference(row, column, right, given)
                for row, right, given in zip(rows, wanted, actual, strict=True)
                if right != given and not (column == "probability" and _close(right, given))
            ]
    return sorted(found, key=lambda difference: difference.row)


def _close(right: float | None, given: object) -> bool:
    return right is not None and isinstance(given, float | int) and abs(right - given) <= PROBABILITY_TOLERANCE
