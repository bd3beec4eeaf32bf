"""A table as it was read, in the plain layout, for its owner to mend and import."""

import csv
import io
from pathlib import Path

from scorecardc.atomic import write_text
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.questions import Question
from scorecardc.importers.tables.entries import SourceTable
from scorecardc.importers.tables.tools import OPTBINNING, SCORECARDPY, Tool


def write_draft(table: SourceTable, questions: list[Question], tool: Tool, path: Path) -> None:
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
    used = (name for row in rows for name in row if name not in ("check", "to check"))
    names = {name: name for name in ("feature", "bin", "points", *used, "to check")}
    if tool in (OPTBINNING, SCORECARDPY):
        # By this, the draft is still known as the tool's, and keeps its rules.
        names["feature"] = "variable"
    text = io.StringIO()
    writer = csv.DictWriter(text, list(names), extrasaction="ignore")
    writer.writerow(names)
    writer.writerows(rows)
    # Excel needs the mark to read UTF-8.
    write_text(path, "\ufeff" + text.getvalue())
