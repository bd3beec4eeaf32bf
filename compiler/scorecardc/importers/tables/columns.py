"""Which row of a table is its header, and what each column holds."""

import re

from scorecardc.data.header import SAMPLE_ROWS, Columns, loosely
from scorecardc.errors import ScorecardError
from scorecardc.importers.options import ImportOptions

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


def word(cell: str) -> str:
    """A name without case, spacing or punctuation."""
    return re.sub(r"[-.:()]", "", loosely(cell))


def find_columns(grid: list[list[str]], options: ImportOptions, figure: str) -> tuple[int, dict[str, int]]:
    """The header's position, and that of each column by its role. `figure` is "points" or "woe"."""
    named = {role: name for role in _NAMES if (name := getattr(options, f"{role}_column", None))}
    known = {name for tiers in _NAMES.values() for tier in tiers for name in tier.split()}
    known |= {word(name).removesuffix("s") for name in named.values()}

    def fit(at: int) -> tuple[int, int]:
        words = {word(cell).removesuffix("s") for cell in grid[at]} - {""}
        return len(words & known), 0 if words & known else len(words)

    if not any(cell.strip() for row in grid for cell in row):
        raise ScorecardError("it is empty. A points table has a header, and a row for each bin.")
    stated = options.reading.header_row
    if stated is not None and not 0 < stated <= len(grid):
        raise ScorecardError(f"it has no row {stated}. Correct --header-row.")
    at = stated - 1 if stated else max(range(min(len(grid), SAMPLE_ROWS)), key=fit)
    header = [cell.strip() for cell in grid[at]]
    columns = {role: Columns("The table", header).position(name) for role, name in named.items()}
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
    words = {at: word(name).removesuffix("s") for at, name in enumerate(header) if at not in taken}
    by_tier = ([at for at, name in words.items() if name in tier.split()] for tier in _NAMES[role])
    return next(filter(None, by_tier), [])


def _remedy(role: str) -> str:
    if role == "woe":
        return "Call one column WOE."
    return f"Name it with --{role}-column{', or give --min-column and --max-column' * (role == 'bin')}."
