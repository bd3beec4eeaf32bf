"""From the cells of a table to one entry for each bin, and the base points."""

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
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.limits import MAX_BINS
from scorecardc.data.grid import read_grid
from scorecardc.errors import ScorecardError
from scorecardc.importers.options import ImportOptions
from scorecardc.importers.tables.columns import find_columns, word
from scorecardc.importers.tables.numbers import read_numbers, spelling_of

_SURE_BASE = "base(?:points?|score|value)|intercept|initial(?:score|points)|基础分数?|基准分数?|截距"
_is_sure_base = re.compile(_SURE_BASE).fullmatch
_is_base = re.compile(f"{_SURE_BASE}|base|baseline|const|constant|offset").fullmatch
_is_total = re.compile("(?:grand|sub)?totals?|合计|总计").fullmatch


class Entry(NamedTuple):
    place: str
    feature: str
    label: str
    points: float
    bounds: tuple[str, str] | None = None
    woe: float = math.nan
    training_rows: float = math.nan
    reason: str = ""


@dataclass
class Table:
    entries: list[Entry]
    header: list[str] = field(default_factory=list)
    base_points: float | None = None
    base_name: str = ""
    exact_edges: dict[str, list[float]] = field(default_factory=dict)  # by feature, where labels may be rounded


def is_figure(given: Any) -> bool:
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    return is_number and abs(given) < 1e300


def entries_of_mapping(figures: Mapping[Any, Any]) -> Table:
    """From a figure by label by feature."""
    entries = []
    for name, by_label in figures.items():
        if not isinstance(by_label, Mapping) or not by_label:
            raise ScorecardError(f"feature {name!r} has no bins. Give it a number for each bin's label.")
        for label, figure in by_label.items():
            place = f"feature {name!r}, bin {label!r}"
            if not is_figure(figure):
                raise ScorecardError(f"{place}: {repr(figure)[:60]} is not a number. Correct it.")
            entries.append(Entry(place, str(name), str(label), float(figure)))
    return Table(entries)


def read_table(source: Any, options: ImportOptions, figure: str = "points") -> Table:
    """An entry's `points` come from the column that `figure` names."""
    grid = read_grid(source, options.reading) if isinstance(source, Path) else _grid_of_frame(source)
    at, columns = find_columns(grid, options, figure)
    table = Table([], [word(cell) for cell in grid[at]])
    rows = _bin_rows(grid, at, columns, figure, options)
    if len(rows) > MAX_BINS:
        raise ScorecardError(f"{len(rows):,} rows is over the limit of {MAX_BINS:,} bins. Merge or drop some.")
    columns_of_numbers = [[row.get(role, "") for row in rows] for role in (figure, "woe", "count")]
    spelling = spelling_of([*columns_of_numbers[0], *columns_of_numbers[1]], options.reading)
    points = read_numbers(columns_of_numbers[0], [row["place"] for row in rows], spelling)
    woes, counts = (read_numbers(cells, None, spelling) for cells in columns_of_numbers[1:])
    bases = _bases_above(grid[:at], options)
    for row, earned, woe, count in zip(rows, points, woes, counts, strict=True):
        if not math.isfinite(earned):
            raise ScorecardError(f"{row['place']} has no {figure}. Fill in the cell, or remove the row.")
        if row.get("base"):
            bases.append((row["place"], earned))
            table.base_name = row["base"]
        else:
            bounds = (row["min"], row["max"]) if "min" in row else None
            reason = row.get("reason", "").strip()
            table.entries.append(
                Entry(row["place"], row["feature"], row.get("bin", ""), earned, bounds, woe, count, reason)
            )
    if len(bases) > 1 and options.base_points is None:
        raise ScorecardError(f"{bases[0][0]} and {bases[1][0]} both give base points. Keep one, or give --base-points.")
    table.base_points = bases[0][1] if bases else None
    return table


def _grid_of_frame(frame: Any) -> list[list[str]]:
    from scorecardc.data.frames import as_pandas

    def text(cell: Any) -> str:
        if isinstance(cell, float):
            return number_text(cell)
        return repr(list(map(str, cell))) if hasattr(cell, "__iter__") and not isinstance(cell, str) else str(cell)

    frame = as_pandas(frame)
    cells = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    return [[text(cell) for cell in row] for row in (frame.columns, *cells)]


def _bin_rows(
    grid: list[list[str]], at: int, columns: dict[str, int], figure: str, options: ImportOptions
) -> list[dict[str, str]]:
    """The cells of each bin and base row, by role. A blank feature is the one above, as in merged cells."""
    rows: list[dict[str, str]] = []
    feature, unused = "", []
    first = max(at + 1, (options.reading.first_row or 0) - 1)
    for number, cells in enumerate(grid[first:], first + 1):
        row = {role: cells[position] for role, position in columns.items()} | {"place": f"row {number}"}
        name, count = row["feature"].strip(), len(rows)
        labels = [row[role].strip() for role in ("bin", "min", "max") if role in row]
        unlabelled = all(label.lower() in MISSING_TOKENS or _is_base(word(label)) for label in labels)
        if all(word(row[role]) == word(grid[at][position]) for role, position in columns.items()):
            continue
        if unlabelled and (
            _is_base(word(name)) or any((_is_sure_base if name else _is_base)(word(label)) for label in labels)
        ):
            rows.append(row | {"base": word(name) or "base"})
        elif _is_sure_base(word(name)):
            rows.append(row | {"base": word(name)})
        elif not any(labels) and (not row[figure].strip() or _is_total(word(name))):
            unused.append((number, name))
            feature = name or feature
        elif not name and not any(labels):
            raise ScorecardError(
                f"row {number} has {figure} but no feature and no bin. Delete it if it is a total, or else label it."
            )
        else:
            feature = name or feature
            if not feature:
                raise ScorecardError(
                    f"row {number} names no feature. Fill in the cell or, if the bins start lower, give --first-row."
                )
            rows.append(row | {"feature": feature})
        if len(rows) == count or "base" not in rows[-1]:
            unused += [(number, cell) for position, cell in enumerate(cells) if position not in columns.values()]
    unused += [(at + 1, cell) for cell in grid[at]]
    unused += [(number, cell) for number, cells in enumerate(grid[:at], 1) for cell in _after_the_first(cells)]
    if figure == "points" and options.base_points is None and not any("base" in row for row in rows):
        _refuse_stray_base(unused)
    _unify_names([row for row in rows if "base" not in row])
    return rows


def _after_the_first(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()][1:]


def _refuse_stray_base(cells: list[tuple[int, str]]) -> None:
    """Base points in a note or a side column would otherwise be lost without a word."""
    for number, cell in cells:
        if _is_sure_base(word(re.split("[:=]", cell)[0])):
            raise ScorecardError(
                f"row {number} mentions {cell.strip()[:40]!r} outside the bins. Give --base-points: what is added "
                "to every score, or 0."
            )


def _unify_names(rows: list[dict[str, str]]) -> None:
    """A name that is typed on each row may vary in case, spacing or accents' encoding. The commonest wins."""

    def key(name: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", name).casefold().split())

    commonest = {key(name): name for name, _ in Counter(row["feature"] for row in rows).most_common()[::-1]}
    for row in rows:
        row["feature"] = name = commonest[key(row["feature"])]
        if name.endswith((".", ",", ";", ":")) and (bare := commonest.get(key(name[:-1]))):
            raise ScorecardError(f"{row['place']}: {name!r} looks like a slip for {bare!r}. Correct or rename it.")


def _bases_above(rows: list[list[str]], options: ImportOptions) -> list[tuple[str, float]]:
    bases = []
    for number, cells in enumerate(rows, 1):
        name, *rest = [part for cell in cells for part in re.split("[:=]", cell) if part.strip()] or [""]
        if _is_base(word(name)) and rest and options.base_points is None:
            if len(rest) > 1 or re.search("(?i)pdo|odds", str(rows)):
                raise ScorecardError(
                    f"row {number} may give the base points, or only the anchor of the scaling. Give "
                    "--base-points: what is added to every score, or 0."
                )
            place = f"row {number}"
            bases.append((place, read_numbers(rest, [place], spelling_of(rest, options.reading))[0]))
    return bases
