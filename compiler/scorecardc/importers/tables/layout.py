"""Where a table's header is, and which column holds what."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from scorecardc.data.column_names import ColumnFinder, is_unnamed, loosely
from scorecardc.data.file_formats import SAMPLE_ROWS
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import Question
from scorecardc.importers.tables.ranges import number_in, range_in
from scorecardc.importers.tables.vocabulary import (
    COLUMNS,
    EXTREMES,
    POINTS,
    REVISED,
    STATISTICS,
    may_mean_missing,
    mentions,
    word,
)

_compares = re.compile(r"[<>≤≥]=? ?-?\d").search
_ROLE_OF = {name: role for role, tiers in COLUMNS.items() for tier in tiers for name in tier}

Grid = list[list[str]]


@dataclass
class Layout:
    grid: Grid
    above: int  # the number of rows over the header
    first: int  # the position of the first row under it
    header: list[str]
    columns: dict[str, int] = field(default_factory=dict)  # by role
    questions: list[Question] = field(default_factory=list)
    offered: set[int] = field(default_factory=set)  # the columns that a question is about

    def position(self, name: str) -> int:
        """Of a column that the user names, by its header or by its number."""
        if name.isdecimal() and name not in self.header and 0 < int(name) <= len(self.header):
            return int(name) - 1
        return ColumnFinder("The table", self.header).position(name)

    def name(self, position: int) -> str:
        """What `position` takes for this column."""
        name = self.header[position]
        is_unique = list(map(loosely, self.header)).count(loosely(name)) == 1
        return name if is_unique and name.isprintable() and not is_unnamed(name) else str(position + 1)

    def title(self, position: int) -> str:
        name = self.header[position]
        return f"column {position + 1}" if is_unnamed(name) else f"column {position + 1} ({name[:40]!r})"

    def cells(self, position: int) -> list[str]:
        """A column's first cells that say something."""
        rows = self.grid[self.first : self.first + SAMPLE_ROWS]
        texts = (row[position].strip() for row in rows if sum(map(bool, row)) > 1)
        return [text for text in texts if not may_mean_missing(text) and text != self.header[position]]

    def holds_numbers(self, position: int) -> bool:
        cells = self.cells(position)
        return sum(bool(number_in(cell)) for cell in cells) > 0.8 * len(cells)

    def holds_ranges(self, position: int) -> bool:
        return any(map(is_like_range, self.cells(position)))

    def free(self) -> list[int]:
        return [at for at in range(len(self.header)) if at not in self.columns.values() and self.cells(at)]


def is_like_range(cell: str) -> bool:
    return bool(range_in(cell.rpartition(":")[2]) or _compares(cell))


def layout_of(grid: list[list[str]], options: ImportOptions, figure: str) -> Layout:
    """`figure` is "points" or "woe". Where a role is in doubt, the likeliest column stands in beside a question."""
    if not any(cell.strip() for row in grid for cell in row):
        raise ScorecardError("it is empty. A points table has a header, and a row for each bin.")
    named = _named(options)
    layout = _with_header(grid, options, set(map(word, named.values())))
    columns = layout.columns
    columns |= {role: layout.position(name) for role, name in named.items()}
    if len(set(columns.values())) < len(columns):
        raise ScorecardError("one column is named for two purposes. Name a different one for each.")
    ignored = set(map(layout.position, options.ignore_column))
    for role in COLUMNS:
        # Whoever names the column of labels does not want edges from others.
        if role not in columns and not (role in ("min", "max") and "bin" in named and not {"min", "max"} & set(named)):
            found = _named_as(layout, role, ignored)
            if len(found) == 1:
                columns[role] = found[0]
            elif found and role in ("feature", "bin", "min", "max", figure):
                _ask_which(layout, role, found)
    if "min" not in columns or "max" not in columns:
        columns.pop("min", None)
        columns.pop("max", None)
    if not ({"feature", figure} <= set(columns) and {"bin", "min"} & set(columns)):
        _find_by_content(layout, figure, ignored)
    _refuse_tables_side_by_side(layout, figure, ignored)
    return layout


def _with_header(grid: list[list[str]], options: ImportOptions, named: set[str]) -> Layout:
    stated, blank = options.reading.header_row, [""] * len(grid[0])
    if stated is not None and stated > len(grid):
        raise ScorecardError(f"it has no row {stated}. Correct {option('header_row')}.")
    at = _header_position(grid[:SAMPLE_ROWS], named) if stated is None else stated - 1
    header, first = [cell.strip() for cell in grid[at]] if at >= 0 else blank, at + 1
    above = max(at, 0)
    # A header of two rows has a cell such as "Range" merged over "From" and "To".
    if at >= 0 and first < len(grid) and _names_edges(grid[first]) and not _names_edges(header):
        header, first = [lower.strip() or upper for upper, lower in zip(header, grid[first], strict=True)], first + 1
    elif at > 0 and _names_edges(header) and not all(header) and _roles(grid[at - 1]):
        header, above = [lower or upper.strip() for upper, lower in zip(grid[at - 1], header, strict=True)], at - 1
    return Layout(grid, above, max(first, (options.reading.first_row or 0) - 1), header)


def _roles(row: list[str]) -> set[str]:
    return {_ROLE_OF[name] for name in map(word, row) if name in _ROLE_OF}


def roles_in(row: list[str], options: ImportOptions) -> set[str]:
    """That a row would give its columns as the header, by their usual names or by those that the user gave."""
    names = set(map(word, row))
    return _roles(row) | {
        role for role, name in _named(options).items() if word(name) in names and not name.isdecimal()
    }


def _named(options: ImportOptions) -> dict[str, str]:
    return {role: name for role in COLUMNS if (name := getattr(options, f"{role}_column", None))}


def _names_edges(row: list[str]) -> bool:
    return {"min", "max"} <= _roles(row) and not any(map(number_in, row))


def _header_position(rows: list[list[str]], named: set[str]) -> int:
    """The row with the most known names, or else the last one over the figures. -1 if there is none."""
    fits = [len(_roles(row)) + sum(word(cell) in named for cell in row if not number_in(cell)) for row in rows]
    if max(fits) > 1:
        return fits.index(max(fits))
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    wide = (at for at, row in enumerate(rows) if filled[at] >= min(3, max(filled)) and any(map(number_in, row)))
    over = [at for at in range(next(wide, len(rows))) if not any(map(number_in, rows[at]))]
    return max((at for at in over if filled[at] > 1 or fits[at]), key=lambda at: (fits[at], at), default=-1)


def _named_as(layout: Layout, role: str, ignored: set[int]) -> list[int]:
    taken = {*layout.columns.values(), *ignored}
    names = {at: word(name) for at, name in enumerate(layout.header) if at not in taken}
    tiers = [[at for at, name in names.items() if name in tier] for tier in COLUMNS[role]]
    if role == "bin" and any(map(layout.holds_ranges, [*tiers[0], *names])):
        # Beside ranges, a column of plain numbers only counts the bins.
        tiers = [[at for at in tier if layout.holds_ranges(at) or not layout.holds_numbers(at)] for tier in tiers]
    if role == "points" and any(tiers):
        # "Score" beside "Weighted score" is not sure to be the one that is added up.
        return sorted({*tiers[0], *(at for at in names if _may_be_points(layout, at))})
    return next(filter(None, tiers), [])


def _may_be_points(layout: Layout, at: int) -> bool:
    name = layout.header[at]
    is_named = mentions(name, POINTS | REVISED) and not mentions(name, EXTREMES)
    return is_named and layout.holds_numbers(at) and len(set(layout.cells(at))) > 1


def _is_statistic(layout: Layout, at: int) -> bool:
    name = layout.header[at]
    return mentions(name, STATISTICS) and not (is_unnamed(name) or mentions(name, POINTS) or layout.holds_ranges(at))


def _find_by_content(layout: Layout, figure: str, ignored: set[int]) -> None:
    columns = layout.columns
    free = [at for at in layout.free() if at not in ignored and not _is_statistic(layout, at)]
    numbers = list(filter(layout.holds_numbers, free))
    texts = [at for at in free if at not in numbers]
    if figure not in columns:
        likely = [at for at in numbers if _may_be_points(layout, at)]
        _ask_which(layout, figure, likely or numbers[::-1])
    lacking = [role for role in ("feature", "bin") if role not in columns and (role != "bin" or "min" not in columns)]
    if lacking == ["bin"] and not texts and layout.holds_ranges(columns["feature"]):
        columns["bin"], lacking = columns.pop("feature"), ["feature"]
    if len(texts) < len(lacking):
        # The one column of text has the labels, perhaps under each feature's name.
        if texts and "bin" in lacking:
            columns["bin"] = texts[0]
        elif "bin" in lacking and (others := [at for at in numbers if at not in columns.values()]):
            _ask_which(layout, "bin", others, is_likely=False)
        lacking, texts = [role for role in lacking if role not in columns], []
    is_plain = len(texts) == len(lacking) and all(is_unnamed(layout.header[at]) for at in texts)
    # A feature's name holds for a run of rows, and its labels change with each.
    by_runs = sorted(texts, key=lambda at: len(list(groupby(layout.cells(at)))))
    is_plain, texts = is_plain and by_runs == texts, by_runs
    for role in lacking:
        labels = list(filter(layout.holds_ranges, texts))
        found = [at for at in texts if at not in labels] if role == "feature" else labels or texts
        if role == "feature" and "bin" in lacking and not labels:
            found = found[:-1]
        if is_plain and found:
            columns[role] = found[0]
        else:
            _ask_which(layout, role, found)
        texts = [at for at in texts if at != columns.get(role)]


def _ask_which(layout: Layout, role: str, found: list[int], is_likely: bool = True) -> None:
    flag = f"{role}_column"
    answers = tuple(option(flag, layout.name(at)) for at in found if role != "woe" and is_likely)
    titles = " and ".join(map(layout.title, found))
    if len(found) > 1:
        problem = f"{titles} could each be the {role}"
    else:
        problem = f"no column is named as the {role}" + (f", though {titles} may be it" if found else "")
    if role == "woe":
        remedy = "Call one column WOE."
    elif answers:
        remedy = f"Give {' or '.join(answers)}."
    else:
        edges = f", or give {option('min_column')} and {option('max_column')}" if role == "bin" else ""
        remedy = f"Give each row its {role} in a column, and name that with {option(flag)}{edges}."
    layout.questions.append(Question(problem, remedy, answers))
    layout.offered.update(found)
    if found:
        layout.columns[role] = found[0]


def _refuse_tables_side_by_side(layout: Layout, figure: str, ignored: set[int]) -> None:
    """To choose the columns of one would lose the features of the other."""
    names = [re.sub(r"\d+$", "", word(name)) if at not in ignored else "" for at, name in enumerate(layout.header)]
    own = [names[at] for role, at in layout.columns.items() if role in ("feature", "bin", "min", figure)]
    if sum(bool(name) and names.count(name) > 1 for name in own) > 1:
        remedy = "Put them one under the other, or delete those that are no part of the card."
        layout.questions = [Question("its header is that of several tables side by side", remedy)]
        layout.columns.clear()
