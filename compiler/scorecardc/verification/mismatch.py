"""Explaining a mismatch: the row, the feature, and the expected and actual values."""

from collections.abc import Callable

from scorecardc.card import Card, output_columns, select_groups
from scorecardc.reference import score_rows
from scorecardc.verification.compare import Difference, differences
from scorecardc.verification.rows import Part
from scorecardc.verification.runners import Rows, Run, RunFailed

_ROWS_SHOWN, _CELLS_SHOWN, _INPUTS_SHOWN = 3, 4, 12


def describe(card: Card, part: Part, run: Run, found: list[Difference], rerun: Callable[[Rows], Run] | None) -> str:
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
            shown = list(dict.fromkeys([*features, *inputs]))[:_INPUTS_SHOWN]
            values = ", ".join(f"{name!r}: {inputs[name]!r}" for name in shown) + ", ..." * (len(inputs) > len(shown))
            lines.append(f"probe row {row + 1}: {{{values}}}")
        else:
            lines.append(f"line {part.lines[row - part.probes]} of the data")
        if features:
            lines.append(f"  feature {', '.join(map(repr, features[:_CELLS_SHOWN]))}")
        lines += [f"  {cell.column}: expected {cell.expected!r}, got {cell.actual!r}" for cell in cells[:_CELLS_SHOWN]]
    return "\n".join(lines)


def _named_by_columns(card: Card, cells: list[Difference]) -> list[str]:
    per_feature = set(select_groups(card, "all")) & {"points", "bins", "woe", "feature_flags"}
    owners = {output.name: card.features[output.position].name for output in output_columns(card, per_feature)}
    return list(dict.fromkeys(owners[cell.column] for cell in cells if cell.column in owners))


def _isolated(card: Card, part: Part, wrong: int, right: int, rerun: Callable[[Rows], Run]) -> list[str]:
    """Move each value of a wrong row into a right row, one at a time, and see which of them breaks it."""
    names = list(part.rows)
    rows = {name: [values[wrong if name == moved else right] for moved in names] for name, values in part.rows.items()}
    try:
        return list(dict.fromkeys(names[cell.row] for cell in differences(score_rows(card, rows), rerun(rows))))
    except RunFailed:
        return []
