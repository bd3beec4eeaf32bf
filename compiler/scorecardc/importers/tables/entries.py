"""From the cells of a table, or from another tool's JSON, to one entry for each bin, and the base points."""

import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.limits import MAX_BINS, MAX_BYTES
from scorecardc.card.loading import without_repeats
from scorecardc.data.column_names import ColumnFinder, loosely
from scorecardc.data.data_file import read_grid
from scorecardc.data.file_formats import SAMPLE_ROWS
from scorecardc.data.frames import as_pandas
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.importers.import_options import ImportOptions

_SURE_BASE = "base(?:points?|score|value)|intercept|initial(?:score|points)|基础分数?|基准分数?|截距"
_is_sure_base = re.compile(_SURE_BASE).fullmatch
_is_base = re.compile(f"{_SURE_BASE}|base|baseline|const|constant|offset").fullmatch
_is_total = re.compile("(?:grand|sub)?totals?|合计|总计").fullmatch

# The usual names of each column: first the sure ones, then those that count only if no sure one is there.
_NAMES = {
    "feature": (
        "feature variable var characteristic predictor featurename variablename varname characteristicname "
        "变量 变量名 变量名称 特征 特征名 特征名称",
        "name field fieldname factor column input attribute",
    ),
    "bin": (
        "bin binlabel binrange interval range band bucket 分箱 区间 分箱区间",
        "value attribute category categorie level label condition 取值",
        "group class binning",
    ),
    "points": ("point score scorecardpoint scorepoint partialscore pt binscore binpoint 得分 分数 评分 分值",),
    "min": ("min minvalue minimum lower lowerbound lowerlimit low from binmin left 下限",),
    "max": ("max maxvalue maximum upper upperbound upperlimit high to binmax right 上限",),
    "woe": ("woe weightofevidence woe值",),
    "reason": ("reason reasoncode",),
    "count": ("count",),
}


class BinEntry(NamedTuple):
    place: str
    feature: str
    label: str
    points: float
    bounds: tuple[str, str] | None = None
    woe: float = math.nan
    training_rows: float = math.nan
    reason: str = ""
    is_row: bool = False  # otherwise its `place` is its feature and label


@dataclass
class SourceTable:
    entries: list[BinEntry]
    header: list[str] = field(default_factory=list)
    base_points: float | None = None
    base_name: str = ""
    exact_edges: dict[str, list[float]] = field(default_factory=dict)  # by feature, where labels may be rounded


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
    grid = read_grid(source, options.reading) if isinstance(source, Path) else _grid_of_frame(source)
    at, columns = _find_columns(grid, options, figure)
    table = SourceTable([], [_word(cell) for cell in grid[at]])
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
                BinEntry(
                    row["place"], row["feature"], row.get("bin", ""), earned, bounds, woe, count, reason, is_row=True
                )
            )
    if len(bases) > 1 and options.base_points is None:
        raise ScorecardError(
            f"{bases[0][0]} and {bases[1][0]} both give base points. Keep one, or give {option('base_points')}."
        )
    table.base_points = bases[0][1] if bases else None
    return table


def _grid_of_frame(frame: Any) -> list[list[str]]:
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
        unlabelled = all(label.lower() in MISSING_TOKENS or _is_base(_word(label)) for label in labels)
        if all(_word(row[role]) == _word(grid[at][position]) for role, position in columns.items()):
            continue
        if unlabelled and (
            _is_base(_word(name)) or any((_is_sure_base if name else _is_base)(_word(label)) for label in labels)
        ):
            rows.append(row | {"base": _word(name) or "base"})
        elif _is_sure_base(_word(name)):
            rows.append(row | {"base": _word(name)})
        elif not any(labels) and (not row[figure].strip() or _is_total(_word(name))):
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
                    f"row {number} names no feature. Fill in the cell or, if the bins start lower, "
                    f"give {option('first_row')}."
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
        if _is_sure_base(_word(re.split("[:=]", cell)[0])):
            raise ScorecardError(
                f"row {number} mentions {cell.strip()[:40]!r} outside the bins. Give {option('base_points')}: what is "
                "added to every score, or 0."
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
        if _is_base(_word(name)) and rest and options.base_points is None:
            if len(rest) > 1 or re.search("(?i)pdo|odds", str(rows)):
                raise ScorecardError(
                    f"row {number} may give the base points, or only the anchor of the scaling. Give "
                    f"{option('base_points')}: what is added to every score, or 0."
                )
            place = f"row {number}"
            bases.append((place, read_numbers(rest, [place], spelling_of(rest, options.reading))[0]))
    return bases


def _word(cell: str) -> str:
    """A name without case, spacing or punctuation."""
    return re.sub(r"[-.:()]", "", loosely(cell))


def _find_columns(grid: list[list[str]], options: ImportOptions, figure: str) -> tuple[int, dict[str, int]]:
    """The header's position, and that of each column by its role. `figure` is "points" or "woe"."""
    named = {role: name for role in _NAMES if (name := getattr(options, f"{role}_column", None))}
    known = {name for tiers in _NAMES.values() for tier in tiers for name in tier.split()}
    known |= {_word(name).removesuffix("s") for name in named.values()}

    def fit(at: int) -> tuple[int, int]:
        words = {_word(cell).removesuffix("s") for cell in grid[at]} - {""}
        return len(words & known), 0 if words & known else len(words)

    if not any(cell.strip() for row in grid for cell in row):
        raise ScorecardError("it is empty. A points table has a header, and a row for each bin.")
    stated = options.reading.header_row
    if stated is not None and not 0 < stated <= len(grid):
        raise ScorecardError(f"it has no row {stated}. Correct {option('header_row')}.")
    at = stated - 1 if stated else max(range(min(len(grid), SAMPLE_ROWS)), key=fit)
    header = [cell.strip() for cell in grid[at]]
    columns = {role: ColumnFinder("The table", header).position(name) for role, name in named.items()}
    for role in _NAMES:
        if role not in columns and (found := _matching(header, role, set(columns.values()))):
            if len(found) == 1:
                columns[role] = found[0]
            elif role in ("feature", "bin", "min", "max", figure):
                listed = " and ".join(repr(header[position]) for position in found)
                raise ScorecardError(f"the columns {listed} could each be the {role}. {_remedy(role)}")
    if "min" not in columns or "max" not in columns:
        columns = {role: position for role, position in columns.items() if role not in ("min", "max")}
    for role in ("feature", "min" if "min" in columns else "bin", figure):
        if role not in columns:
            listed = ", ".join(repr(name[:40]) for name in header[:20] if name)
            raise ScorecardError(f"no column of row {at + 1} ({listed}) is named as the {role}. {_remedy(role)}")
    return at, columns


def _matching(header: list[str], role: str, taken: set[int]) -> list[int]:
    words = {at: _word(name).removesuffix("s") for at, name in enumerate(header) if at not in taken}
    by_tier = ([at for at, name in words.items() if name in tier.split()] for tier in _NAMES[role])
    return next(filter(None, by_tier), [])


def _remedy(role: str) -> str:
    if role == "woe":
        return "Call one column WOE."
    if role == "bin":
        return f"Name it with {option('bin_column')}, or give {option('min_column')} and {option('max_column')}."
    return f"Name it with {option(role + '_column')}."


def spelling_of(cells: Sequence[str], reading: ReadOptions, may_be_thousands: bool = False) -> NumberSpelling:
    """With `may_be_thousands`, 1.234 is ambiguous until another cell proves the decimal mark."""
    # A code that means missing in the rows is still a number as an edge or as points.
    return NumberSpelling.settle(
        replace(reading, na=reading.na_words), [pa.array(cells, pa.string())], may_be_thousands
    )


def read_numbers(cells: Sequence[str], places: Sequence[str] | None, spelling: NumberSpelling) -> list[float]:
    """NaN for a blank. Without `places` to report a stray cell at, a column that has one is all NaN."""
    try:
        return spelling.read(pa.array(cells, pa.string())).numbers.tolist()
    except StrayCell as stray:
        if places is None:
            return [math.nan] * len(cells)
        raise ScorecardError(f"{places[stray.row]}: {stray.problem}") from None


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
