"""The columns and notes beside a table's bins. Each is harmless, gives the base points, or is asked about."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scorecardc.card import number_text
from scorecardc.data.column_names import is_unnamed
from scorecardc.data.file_formats import SAMPLE_ROWS
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import Question
from scorecardc.importers.tables import vocabulary as words
from scorecardc.importers.tables.cell_numbers import numbers_or_nan
from scorecardc.importers.tables.layout import Grid, Layout, is_like_range
from scorecardc.importers.tables.ranges import number_in, range_in
from scorecardc.importers.tables.vocabulary import may_mean_missing, mentions, word

_EDGES = words.COLUMNS["min"][0] | words.COLUMNS["max"][0]
# A smaller figure is more likely an intercept in log odds.
_LEAST_LIKELY_BASE = 20


class Base(NamedTuple):
    """A figure that may be the base points. It is NaN if it is unclear which figure is meant."""

    place: str
    points: float
    is_sure: bool
    row: int = 0
    ignore: str = ""  # the option that leaves it out. Blank if it is known to restate a base, or the scaling


def bases_in_note(cells: list[str], row: int, spelling: NumberSpelling) -> Iterator[Base]:
    """From the cells of a row that no bin uses."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    text = " ".join(filled)
    parts = [part.strip() for cell in filled for part in re.split("[:=：]", cell) if part.strip()]
    place = f"row {row} ({text[:60]!r})"
    if len(parts) == 2 and word(parts[0]) in words.BASE and number_in(parts[1]):
        yield Base(place, numbers_or_nan(parts[1:], spelling)[0], word(parts[0]) in words.BASE_POINTS, row)
    elif mentions(text, words.CUT_OFFS) and not mentions(text, words.BASE):
        return
    elif mentions(text, words.SURE_BASE) or (
        re.search(r"(?<![\w.])\d|[^\x00-\u2fff]\d", text)
        and (mentions(text, words.BASE | words.POINTS) or _has_lone_figure(filled, parts))
    ):
        is_known = mentions(text, words.SURE_BASE | words.SCALING)
        yield Base(place, math.nan, False, row, "" if is_known else option("ignore_row", [row]))


def bases_in_sheets(sheets: dict[str, Grid], spelling: NumberSpelling) -> Iterator[Base]:
    for name, grid in sheets.items():
        for cells in grid[:SAMPLE_ROWS]:
            text = " ".join(cells)
            for base in bases_in_note(cells, 0, spelling) if mentions(text, words.BASE_POINTS) else ():
                yield Base(f"{text.strip()[:60]!r}, in the sheet {name!r},", base.points, False)


def _has_lone_figure(cells: list[str], parts: list[str]) -> bool:
    """Whether a figure stands beside words that are not known. A page, a version or a year is no base."""
    figures = [text for text in (parts if len(parts) == 2 else cells) if number_in(text)]
    is_known = mentions(" ".join(cells), words.METADATA | words.SCALING)
    return not is_known and not all(re.fullmatch(r"(?:19|20)\d\d", figure) for figure in figures)


def settled_base(
    bases: list[Base], scores: tuple[float, float], has_scaling: bool
) -> tuple[float | None, list[Question]]:
    """The base points that columns and notes give. `scores` are the least and most that the bins add up to."""
    figures = {base.points for base in bases}
    # Where the bins alone reach such a score, a "base score" is the anchor of their scaling.
    may_be_anchor = has_scaling or any(scores[0] > 0 and scores[1] > figure / 2 for figure in figures)
    if len(figures) == 1 and all(base.is_sure for base in bases) and not may_be_anchor:
        return bases[0].points, []
    return None, [base_question(f"{base.place} may give points that every score gets", [base]) for base in bases]


def base_question(problem: str, bases: list[Base]) -> Question:
    figures = [number_text(base.points) for base in bases if _LEAST_LIKELY_BASE <= abs(base.points) < math.inf]
    answers = (
        tuple(option("base_points", figure) for figure in (*figures, 0)) if len(bases) == len(figures) == 1 else ()
    )
    remedy = f"Give {option('base_points')}: what is added to every score, or 0. Points for only some need a feature."
    return Question(problem, remedy, answers, tuple(base.row for base in bases))


def account_for_columns(
    layout: Layout, features: dict[str, list[int]], options: ImportOptions, spelling: NumberSpelling
) -> tuple[list[Base], list[str]]:
    """Adds the questions to the layout, and returns the bases and the titles of the columns left unread.

    `features` has the numbers of the rows of each feature's bins.
    """
    bases, unread = [], []
    settled = {*layout.columns.values(), *layout.offered}
    ignored = set(map(layout.position, options.ignore_column))
    for at, name in enumerate(layout.header):
        by_feature = [[layout.grid[row - 1][at].strip() for row in rows] for rows in features.values()]
        cells = {cell for own in by_feature for cell in own if not may_mean_missing(cell)}
        if at in settled or not cells:
            continue
        unread.append(layout.title(at))
        if at in ignored or _counts_rows(by_feature) or _is_statistic(name, cells):
            continue
        answer = option("ignore_column", [layout.name(at)])
        is_constant = len(cells) == 1 and all(map(number_in, cells))
        if is_constant and not mentions(name, words.WEIGHTS) and word(name) not in _EDGES:
            figure = numbers_or_nan(list(cells), spelling)[0]
            if figure and not mentions(name, words.SCALING):
                place, is_sure = f"{layout.title(at)}, which is constant,", word(name) in words.BASE_POINTS
                bases.append(Base(place, figure, is_sure, ignore="" if mentions(name, words.BASE) else answer))
        elif named := _named_ranges(layout, at, features):
            layout.offered.add(at)
            problem = f"{layout.title(at)} holds ranges for {named!r}, whose labels may be only their names"
            remedy = f"Make the ranges its labels. Only if the data holds the names, give {answer}."
            layout.questions.append(Question(problem, remedy, rows=tuple(features[named])))
        elif doubt := _doubt(layout, at, cells, [{cell for cell in own if cell in cells} for own in by_feature]):
            what, is_likely_harmless = doubt
            layout.offered.add(at)
            remedy = f"If it has no bearing on a score, give {answer}. Otherwise work it into the labels or the points."
            layout.questions.append(
                Question(f"{layout.title(at)} {what}", remedy, (answer,) if is_likely_harmless else ())
            )
    return bases, unread


def _named_ranges(layout: Layout, at: int, features: dict[str, list[int]]) -> str | None:
    """A feature with labels such as Low and High, whose edges stand in this column."""
    labels = layout.columns.get("bin")
    if labels is None or "min" in layout.columns or not layout.holds_ranges(labels):
        return None
    for name, numbers in features.items():
        rows = [layout.grid[number - 1] for number in numbers]
        if sum(is_like_range(row[at]) for row in rows) > 1 and not any(re.search(r"\d", row[labels]) for row in rows):
            return name
    return None


def _counts_rows(by_feature: list[list[str]]) -> bool:
    """Whether the column is an index, of the whole table or within each feature."""
    return all(cell.isdecimal() and len(cell) < 7 for own in by_feature for cell in own) and all(
        len(own) > 1 and sorted(map(int, own)) == list(range(min(map(int, own)), max(map(int, own)) + 1))
        for own in by_feature
        if len(own) > 1 or len(by_feature) == 1
    )


def _is_statistic(name: str, cells: set[str]) -> bool:
    if mentions(name, words.BASE | words.WEIGHTS) and word(name) not in words.COLUMNS["woe"][0]:
        return False
    if mentions(name, words.EXTREMES) and mentions(name, words.POINTS):
        return True
    return mentions(name, words.STATISTICS) and not is_unnamed(name) and not any(map(range_in, cells))


def _doubt(layout: Layout, at: int, cells: set[str], by_feature: list[set[str]]) -> tuple[str, bool] | None:
    """What a column may be, and whether that is unlikely."""
    name, is_per_feature = layout.header[at], all(len(own) <= 1 for own in by_feature)
    has_labels = "min" in layout.columns or ("bin" in layout.columns and layout.holds_ranges(layout.columns["bin"]))
    if any(re.fullmatch(r"[<>≤≥]=?|[\[\]()+]", cell) for cell in cells):
        return "holds comparisons or signs", False
    if mentions(name, words.SEGMENTS) and len(cells) > 1 and not mentions(name, words.REMARKS):
        return "may part several cards, which must be imported one by one", False
    if all(map(number_in, cells)):
        if mentions(name, words.WEIGHTS) and is_per_feature:
            return None if cells <= {"1", "1.0"} else ("may hold weights that multiply the points", False)
        if mentions(name, _EDGES):
            return None if has_labels else ("may hold the bins' edges", False)
        if mentions(name, words.BASE):
            return "may hold points that are added to those of the bins", False
        if is_per_feature:
            numbers = sorted(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 7)
            counts_features = len(numbers) == len(by_feature) and all(b - a == 1 for a, b in pairwise(numbers))
            return None if counts_features else ("has a figure for each feature, such as a weight", False)
        if not name and at > max(layout.columns.values()):
            return "has no name, and may hold the ends of rows that a comma has split; put such cells in quotes", False
        # Beside the points that were chosen, a tool prints the steps by which it came to them.
        is_a_step = mentions(name, words.POINTS | words.WEIGHTS | _EDGES) or word(name) == word("breaks")
        return None if is_a_step else ("has figures for the bins, which may be points too", True)
    if not has_labels and layout.holds_ranges(at) and word(name) != word("breaks"):
        return f"holds ranges, so it may be the one for {option('bin_column')}", False
    labels = layout.columns.get("bin")
    rows = [row for row in layout.grid[layout.first :] if labels is None or not may_mean_missing(row[labels])]
    if rules := [row[at] for row in rows if mentions(row[at], words.RULES)]:
        return f"may hold a rule, in {rules[0][:40]!r}", False
    names_features = is_per_feature and len(cells) == sum(map(len, by_feature)) == len(by_feature) > 1
    if names_features or mentions(name, words.REMARKS) or (has_labels and layout.holds_ranges(at)):
        return None
    return f"holds text such as {min(cells)[:40]!r}", True
