"""Comparing an engine's outputs with the reference's, and explaining a mismatch."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from scorecardc.card import Card, every_group, output_columns, select_groups
from scorecardc.card.outputs import FEATURE_SUFFIXES
from scorecardc.errors import DataError
from scorecardc.reference import score_rows
from scorecardc.verification.raw_rows import RowsToRun
from scorecardc.verification.record import Check
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed
from scorecardc.wording import listing

_ROWS_SHOWN, _CELLS_SHOWN, _INPUTS_SHOWN = 3, 4, 12
PROBABILITY_TOLERANCE = 1e-12


class Difference(NamedTuple):
    row: int
    column: str
    expected: Any
    actual: Any


def differences(expected: Mapping[str, Sequence[Any]], run: Run, is_scaled: bool = True) -> list[Difference]:
    """Every cell of the run that is not the reference's.

    Only the probability has a tolerance. On a card with no scaling, a column of that name is a derived value.
    """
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
                if right != given and not (is_scaled and column == "probability" and _close(right, given))
            ]
    return sorted(found, key=lambda difference: difference.row)


def _close(right: float | None, given: object) -> bool:
    return right is not None and isinstance(given, float | int) and abs(right - given) <= PROBABILITY_TOLERANCE


def attempted(check: Check, work: Callable[[], Check]) -> Check:
    try:
        return work()
    except NotRun as reason:
        return check.model_copy(update={"status": "not run", "detail": str(reason)})
    except (RunFailed, DataError) as failure:
        return check.failed(str(failure))
    except UnicodeDecodeError:
        return check.failed("The file is no longer UTF-8 text. Compile the card again.")


def judged(check: Check, card: Card, part: RowsToRun, run: Run, rerun: Callable[[Rows], Run] | None = None) -> Check:
    """The check, with one more run counted in."""
    rows = run.own_rows or min(map(len, run.outputs.values()), default=0)
    facts = {
        "engine": run.engine,
        "version": run.version,
        "rows": check.rows + rows,
        "outputs": len(run.outputs),
    }
    check = check.model_copy(update=facts)
    if found := differences(part.expected, run, bool(card.scaling)):
        return check.failed(_describe(card, part, run, found, rerun))
    return check if check.rows else check.failed("It gave no output to compare.")


def _describe(
    card: Card, part: RowsToRun, run: Run, found: list[Difference], rerun: Callable[[Rows], Run] | None
) -> str:
    """A user's row is named by its line alone, since this text goes into the record."""
    wrong = list(dict.fromkeys(difference.row for difference in found))
    ran = range(part.probes + len(part.lines)) if run.kept is None else run.kept
    wrong_rows = set(wrong)
    right = next((row for row in ran if row not in wrong_rows and part.expected["score"][row] is not None), None)
    lines = [f"{len(wrong):,} of {len(ran):,} rows differ from the reference."]
    for row in wrong[:_ROWS_SHOWN]:
        cells = [difference for difference in found if difference.row == row]
        features = _named_by_columns(card, cells)
        if not features and rerun and right is not None:
            features = _isolated(card, part, row, right, rerun)
        if row < part.probes:
            inputs = part.row(row)
            first = [one.column for one in card.all_inputs if one.name in features]
            values = listing(
                (f"{name!r}: {inputs[name]!r}" for name in dict.fromkeys([*first, *inputs])), _INPUTS_SHOWN
            )
            lines.append(f"probe row {row + 1}: {{{values}}}")
        else:
            lines.append(f"line {part.lines[row - part.probes]} of the data")
        if features:
            lines.append(
                f"  {'through' if card.has_expressions else 'feature'} {', '.join(map(repr, features[:_CELLS_SHOWN]))}"
            )
        lines += [f"  {cell.column}: expected {cell.expected!r}, got {cell.actual!r}" for cell in cells[:_CELLS_SHOWN]]
    return "\n".join(lines)


def _named_by_columns(card: Card, cells: list[Difference]) -> list[str]:
    per_feature = FEATURE_SUFFIXES.keys() & select_groups(card, "all")
    names = card.feature_names
    owners = {output.name: names[output.position] for output in output_columns(card, per_feature)}
    return list(dict.fromkeys(owners[cell.column] for cell in cells if cell.column in owners))


def _isolated(card: Card, part: RowsToRun, wrong: int, right: int, rerun: Callable[[Rows], Run]) -> list[str]:
    """Move each value of a wrong row into a right row, one at a time, and see which of them breaks it."""
    names = card.columns
    rows = {name: [values[wrong if name == moved else right] for moved in names] for name, values in part.rows.items()}
    try:
        broken = differences(score_rows(card, rows, every_group(card)), rerun(rows), bool(card.scaling))
    except RunFailed:
        return []
    return list(dict.fromkeys(card.all_inputs[cell.row].name for cell in broken))
