"""From the rows of a table, or from another tool's JSON, to one entry for each bin, and the base points."""

import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from scorecardc.card import number_text
from scorecardc.card.limits import MAX_BINS, MAX_BYTES
from scorecardc.card.loading import without_repeats
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.frames import as_pandas
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import Question
from scorecardc.importers.tables import vocabulary as words
from scorecardc.importers.tables.cell_numbers import number_or_question, numbers_or_nan, spelling_of
from scorecardc.importers.tables.layout import Grid, Layout, layout_of
from scorecardc.importers.tables.ranges import number_in, range_in
from scorecardc.importers.tables.sheets import Sheets, questions_on_sheets, sheets_of
from scorecardc.importers.tables.unread import (
    Base,
    account_for_columns,
    base_question,
    bases_in_note,
    bases_in_sheets,
    settled_base,
)
from scorecardc.importers.tables.vocabulary import may_mean_missing, means_missing, mentions, word
from scorecardc.wording import listing


class BinEntry(NamedTuple):
    place: str
    feature: str
    label: str
    points: float  # NaN where a missing value gets no score
    bounds: tuple[str, str] | None = None
    woe: float = math.nan
    training_rows: float = math.nan
    reason: str = ""
    row: int = 0  # of a table, from 1. Without one, its `place` is its feature and label

    def bin(self) -> dict[str, Any]:
        return {"points": self.points, "values": []} | ({"reason": self.reason} if self.reason else {})

    def question(self, problem: str, remedy: str, *answers: str) -> Question:
        return Question(f"{self.place}: {problem}", remedy, answers, (self.row,))


@dataclass
class SourceTable:
    entries: list[BinEntry]
    header: list[str] = field(default_factory=list)
    base_points: float | None = None
    base_name: str = ""
    exact_edges: dict[str, list[float]] = field(default_factory=dict)  # by feature, where labels may be rounded
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    cells: dict[int, dict[str, str]] = field(default_factory=dict)  # of each row that is read or in doubt, by role

    def by_feature(self) -> dict[str, list[BinEntry]]:
        grouped: dict[str, list[BinEntry]] = {}
        for entry in self.entries:
            grouped.setdefault(entry.feature, []).append(entry)
        return grouped


def is_figure(given: Any) -> bool:
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    return is_number and abs(given) < 1e300


def entries_of_mapping(figures: Mapping[Any, Any]) -> SourceTable:
    """From a figure by label by feature."""
    entries = []
    for name, by_label in figures.items():
        if not isinstance(by_label, Mapping) or not by_label:
            raise ScorecardError(f"feature {name!r} has no bins. Give it a number for each bin's label.")
        for label, figure in by_label.items():
            place = f"feature {name!r}, bin {label!r}"
            if not is_figure(figure):
                raise ScorecardError(f"{place}: {repr(figure)[:60]} is not a number. Correct it.")
            entries.append(BinEntry(place, str(name), str(label), float(figure)))
    return SourceTable(entries)


def read_table(source: Any, options: ImportOptions, figure: str = "points") -> SourceTable:
    """An entry's `points` come from the column that `figure` names."""
    sheets = sheets_of(source, options) if isinstance(source, Path) else Sheets(_grid_of_frame(source), {}, [])
    if sum(map(any, sheets.grid)) > MAX_BINS:
        raise ScorecardError(f"{len(sheets.grid):,} rows is over the limit of {MAX_BINS:,} bins. Merge or drop some.")
    table = _RowReader(layout_of(sheets.grid, options, figure), options, figure, sheets.others).read()
    table.notes += sheets.notes
    table.questions += questions_on_sheets(sheets.others, set(table.by_feature()), options)
    return table


def _grid_of_frame(frame: Any) -> list[list[str]]:
    def text(cell: Any) -> str:
        if isinstance(cell, float):
            return number_text(cell)
        return repr(list(map(str, cell))) if hasattr(cell, "__iter__") and not isinstance(cell, str) else str(cell)

    frame = as_pandas(frame)
    cells = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    return [[text(cell) for cell in row] for row in (frame.columns, *cells)]


class _RowReader:
    """Each row is a bin, the base points, a heading, a total or a note, or else there is a question about it."""

    def __init__(self, layout: Layout, options: ImportOptions, figure: str, other_sheets: dict[str, Grid]) -> None:
        self.layout, self.options, self.figure, self.other_sheets = layout, options, figure, other_sheets
        self.table = SourceTable([], list(map(word, layout.header)))
        self.rows = {
            number: {role: cells[at] for role, at in layout.columns.items()}
            for number, cells in enumerate(layout.grid[layout.first :], layout.first + 1)
            if any(cell.strip(" \t-=_:") for cell in cells)
            and not self._repeats_header(cells)
            and number not in options.ignore_row
        }
        self.names = _usual_spellings([row.get("feature", "").strip() for row in self.rows.values()])
        self.spelling = spelling_of([*self._column(figure), *self._column("woe")], options.reading)
        self.base_rows: list[Base] = []
        self.headings: dict[str, int] = {}
        above = enumerate(layout.grid[: layout.above], 1)
        self.left_out = [number for number, cells in above if any(cells) and number not in options.ignore_row]

    def _repeats_header(self, cells: list[str]) -> bool:
        header, columns = self.layout.header, self.layout.columns.values()
        return any(header) and all(cells[at].strip().lower() == header[at].lower() for at in columns)

    def _column(self, role: str) -> list[str]:
        return [_signed(row.get(role, "")) for row in self.rows.values()]

    def _ask(self, number: int, problem: str, remedy: str) -> None:
        self.table.questions.append(Question(f"row {number} {problem}", remedy, rows=(number,)))

    def read(self) -> SourceTable:
        table, columns = self.table, self.layout.columns
        if self.figure in columns and {"bin", "min"} & set(columns):
            self._read_rows()
            self._ask_about_blank_labels()
            self._account_for_the_rest()
        else:
            table.cells = {number: {"bin": " | ".join(self.layout.grid[number - 1])} for number in self.rows}
        table.questions[:0] = self.layout.questions
        return table

    def _read_rows(self) -> None:
        feature, heading = "", 0
        figures = (numbers_or_nan(self._column(role), self.spelling) for role in (self.figure, "woe", "count"))
        for (number, row), points, woe, count in zip(self.rows.items(), *figures, strict=True):
            name, cell = self.names[row.get("feature", "").strip()], row[self.figure].strip()
            labels = [row[role].strip() for role in ("bin", "min", "max") if row.get(role, "").strip()]
            if check := row.get("check", "").strip():
                self._ask(number, f"is still marked {check[:60]!r}", "Mend the row, and empty its last cell.")
            if "feature" not in row and not cell and labels:
                name, labels = labels[0], []
            if cell and self._is_base(name, labels, self.layout.grid[number - 1]):
                self.base_rows.append(Base(f"row {number}", self._figure(number, cell, points), True, number))
                self.table.base_name = word(name) or "base"
                self.table.cells[number] = {"feature": "base points", self.figure: cell}
            elif self._is_total(name, labels, points, name or feature):
                self.table.notes.append(f"Row {number} is left out as a total.")
            elif not cell and (not labels or word(name) in words.BASE):
                # A name alone heads the bins under it. If none follow, it was a note.
                self.left_out.append(number)
                feature, heading = (name, number) if name else (feature, heading)
            else:
                if heading and name in ("", feature):
                    self.left_out.remove(heading)
                    self.headings[feature] = heading
                feature, heading = name or feature, 0
                self.table.cells[number] = row | {"feature": feature}
                if not name and not labels:
                    self._ask(number, f"has {self.figure} but no feature and no bin", "Label it, or delete a total.")
                elif feature:
                    self._add(number, feature, self._bin_figure(number, row, points), woe, count)
                elif "feature" in row:
                    remedy = f"Fill in the cell or, if the bins start lower, give {option('first_row')}."
                    self._ask(number, "names no feature", remedy)

    def _is_base(self, name: str, labels: list[str], cells: list[str]) -> bool:
        if all(may_mean_missing(label) or word(label) in words.BASE for label in labels):
            # Under a feature's name, "Base" is a category and "Missing" a bin.
            is_bin = any(means_missing(label) and word(label) != "nan" for label in labels)
            if word(name) in words.BASE:
                return not is_bin
            known = words.SURE_BASE if name or is_bin else words.BASE
            return any(word(cell) in known for cell in cells if not is_plain_decimal(cell))
        is_alone = word(name) in words.SURE_BASE and [row.get("feature") for row in self.rows.values()].count(name) == 1
        return is_alone and not any(span.low or span.high for span in map(range_in, labels) if span)

    def _is_total(self, name: str, labels: list[str], points: float, feature: str) -> bool:
        if not labels:
            return word(name) in words.TOTALS and not math.isnan(points)
        if any(word(label) not in words.TOTALS for label in labels):
            return False
        own = [entry.points for entry in self.table.entries if entry.feature == feature]
        return math.isnan(points) or not own or math.isclose(points, sum(own))

    def _figure(self, number: int, cell: str, read: float) -> float:
        if math.isfinite(read) and not cell.endswith("%"):
            return read
        if cell.endswith("%") or math.isinf(read) or may_mean_missing(cell):
            self._ask(number, f"has no {self.figure}", "Fill in a plain number, or remove the row.")
            return 0
        figure, questions = number_or_question(_signed(cell), self.spelling, f"row {number}", number)
        self.table.questions += questions
        return figure if math.isfinite(figure) else 0

    def _bin_figure(self, number: int, row: dict[str, str], read: float) -> float:
        cell, label = row[self.figure].strip(), row.get("bin", "").strip()
        # MATLAB's way to say that a missing value gets no score. In a workbook, its NaN is a blank.
        gives_no_score = (cell.lower() == "nan" and means_missing(label)) or (not cell and label == "<missing>")
        return math.nan if gives_no_score and self.figure == "points" else self._figure(number, cell, read)

    def _add(self, number: int, feature: str, points: float, woe: float, count: float) -> None:
        row = self.rows[number]
        bounds = (row["min"], row["max"]) if "min" in row else None
        label, reason = row.get("bin", ""), row.get("reason", "").strip()
        self.table.entries.append(BinEntry(f"row {number}", feature, label, points, bounds, woe, count, reason, number))
        if feature.endswith((".", ",", ";", ":")) and feature[:-1] in self.names:
            self._ask(number, f"names {feature!r}, which looks like a slip for {feature[:-1]!r}", "Correct it.")

    def _ask_about_blank_labels(self) -> None:
        """A blank label is the missing bin, unless it may be a heading, a subtotal or the base points."""
        for entries in self.table.by_feature().values():
            is_headed = not any(self.rows[entry.row].get("feature", "").strip() for entry in entries[1:])
            for entry in entries if len(entries) > 1 else ():
                label = entry.label + "".join(entry.bounds or ())
                if not may_mean_missing(label) or (label.strip() and means_missing(label)):
                    continue
                rest = [other.points for other in entries if other is not entry]
                is_sum = len(rest) > 1 and entry.points != 0 and math.isclose(entry.points, sum(rest))
                is_far = entry.points > max(100, *(3 * abs(points) for points in rest))
                if is_far or (not label.strip() and (is_sum or (entry is entries[0] and is_headed))):
                    remedy = "Label it 'missing' or 'base points' if it is that, or else empty its points."
                    self._ask(entry.row, "has points but no label, like a heading, a subtotal or a base", remedy)

    def _account_for_the_rest(self) -> None:
        table, layout = self.table, self.layout
        if self.figure != "points":
            return
        rows = {name: [entry.row for entry in entries] for name, entries in table.by_feature().items()}
        for name in rows.keys() & self.headings.keys():
            rows[name].append(self.headings[name])
        bases, unread = account_for_columns(layout, rows, self.options, self.spelling)
        for number, row in table.cells.items():
            # The draft keeps what a question is about.
            doubted = sorted(layout.offered - set(layout.columns.values()))
            row |= {layout.title(at): layout.grid[number - 1][at] for at in doubted}
        for number in self.left_out:
            bases += self._account_for_note(number)
        for entry in table.entries:
            beside = [cell for at, cell in enumerate(layout.grid[entry.row - 1]) if at not in layout.columns.values()]
            if any(mentions(cell, words.BASE_POINTS) for cell in beside if cell):
                bases.append(Base(f"a note in row {entry.row}", math.nan, False, entry.row))
        read = {*layout.columns.values(), *(at for at in range(len(layout.header)) if layout.title(at) in unread)}
        beside = [name for at, name in enumerate(layout.header) if at not in read]
        if any(mentions(name, words.BASE) or number_in(name) for name in beside):
            bases.append(Base("a note beside the header", math.nan, False))
        bases += bases_in_sheets(self.other_sheets, self.spelling)
        if unread:
            table.notes.append(f"No bin is read from {listing(unread, 20)}.")
        table.notes += [f"Row {at} is left out: {table.cells[at]['bin'][:70]!r}." for at in self.left_out]
        if self.options.base_points is None:
            self._settle_base(bases)

    def _account_for_note(self, number: int) -> list[Base]:
        cells, entries = self.layout.grid[number - 1], self.table.entries
        self.table.cells[number] = {"bin": " ".join(cells).strip(), "note": "yes"}
        bases = list(bases_in_note(cells, number, self.spelling))
        leave_out = f"If it has no bearing on a score, give {option('ignore_row', [number])}."
        if sum(bool(range_in(cell) or number_in(cell)) for cell in cells) > 1 and any(map(range_in, cells)):
            self._ask(number, "looks like a bin, but stands outside the table", f"Move it in. {leave_out}")
            return []
        text = self.table.cells[number]["bin"]
        if entries and entries[0].row < number < entries[-1].row and not bases:
            problem = f"({text[:60]!r}) has no bins of its own, and may start another card"
            self._ask(number, problem, f"Import each card by itself. {leave_out}")
        elif mentions(text, words.RULES) and not (bases or mentions(text, words.CUT_OFFS)):
            self._ask(number, f"({text[:60]!r}) may hold a rule", f"Work it into the table. {leave_out}")
        return bases

    def _settle_base(self, bases: list[Base]) -> None:
        table, own = self.table, self.base_rows
        points = [[entry.points for entry in entries] for entries in table.by_feature().values()]
        lowest, highest = sum(map(min, points)), sum(map(max, points))
        if len(own) > 1:
            table.questions.append(base_question(f"{own[0].place} and {own[1].place} both give base points", own))
        elif own and table.base_name in words.ANCHORS and 0 < lowest <= own[0].points <= highest:
            problem = f"{own[0].place} may be only the anchor of the scaling, as the bins alone reach that score"
            table.questions.append(base_question(problem, own))
        table.base_points = own[0].points if own else None
        if table.base_points:
            for base in bases:
                if base.ignore and base.points != table.base_points:
                    remedy = f"If it has no bearing on a score, give {base.ignore}. Otherwise work it into the table."
                    table.questions.append(Question(f"{base.place} may give further points", remedy, rows=(base.row,)))
            return
        texts = [*self.layout.header, *(cell for number in self.left_out for cell in self.layout.grid[number - 1])]
        found, questions = settled_base(bases, (lowest, highest), any(mentions(text, words.SCALING) for text in texts))
        table.questions += questions
        if found is not None:
            table.base_points = found
            table.notes.append(f"The base points come from {bases[0].place.rstrip(',')}.")


def _signed(cell: str) -> str:
    """With a plain minus for an accountant's (5), a mainframe's 5- and a typist's - 5."""
    text = re.sub(r"^([+-]) +", r"\1", cell.strip().replace("–", "-"))
    return re.sub(r"^(?:\( ?([\d.,]+) ?\)|([\d.,]+)-)$", r"-\1\2", text)


def _usual_spellings(names: list[str]) -> dict[str, str]:
    """A name that is typed on each row may vary in case, spacing or accents' encoding. The commonest wins."""

    def key(name: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", name).casefold().split())

    commonest = {key(name): name for name, _ in Counter(names).most_common()[::-1]}
    return {name: commonest[key(name)] for name in names}


def read_json(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES:,} bytes")
        data = json.loads(path.read_bytes(), object_pairs_hook=without_repeats)
    except (OSError, ValueError, RecursionError) as error:
        raise DataError(f"Cannot read {path} as JSON: {str(error).rstrip('.')}. Check the file.") from None
    if not isinstance(data, dict):
        raise DataError(f"{path} is not a JSON object with a key for each feature. Check the file.")
    return data
