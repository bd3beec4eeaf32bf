"""A table as it was read, in the plain layout, for its owner to mend and import."""

import csv
import io
from pathlib import Path

from scorecardc.atomic import write_text
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.questions import Question
from scorecardc.importers.tables.entries import SourceTable


def write_draft(table: SourceTable, questions: list[Question], path: Path) -> None:
    """Cells keep their text. A question stands beside its row, and one about the whole table in a row of its own."""
    if path.exists():
        raise ScorecardError(f"{path} exists, and may hold your corrections. Give {option('draft')} a new name.")
    marks: dict[int, list[str]] = {}
    for question in questions:
        for row in question.rows or (0,):
            marks.setdefault(row, []).append(f"{question.problem}. {question.remedy}")
    rows = [{"to check": mark} for mark in marks.pop(0, [])]
    if table.base_points is not None and not table.base_name:
        rows.append({"feature": "base points", "points": f"{table.base_points:.15g}"})
    for number, cells in sorted(table.cells.items()):
        mark = " ".join(marks.get(number, ())) or cells.get("check", "")
        if "note" not in cells:
            rows.append(cells | {"to check": mark})
        elif mark:
            rows.append({"to check": mark})
    optional = [role for role in ("min", "max", "woe", "count", "reason") if any(role in row for row in rows)]
    text = io.StringIO()
    writer = csv.DictWriter(text, ["feature", "bin", "points", *optional, "to check"], extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    # Excel needs the mark to read UTF-8.
    write_text(path, "\ufeff" + text.getvalue())
