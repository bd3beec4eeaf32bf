"""DataFrames as tables of text. Terminal, report and workbook share each column's heading and form."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

import pandas as pd
from rich.cells import cell_len

from scorecardc.analysis.results import FLAG_NAMES
from scorecardc.card import number_text
from scorecardc.card.phrases import quoted
from scorecardc.wording import aligned


def visible(text: object) -> str:
    """Users' text as it is, unless it has characters that cannot be seen."""
    return str(text) if str(text).isprintable() else quoted(str(text))


class Form(NamedTuple):
    spell: Callable[[Any], str]
    excel: str | None = "General"  # None for text


TEXT = Form(visible, None)
EXACT = Form(number_text)
COUNT = Form("{:,.0f}".format, "#,##0")
SHARE = Form("{:z.1%}".format, "0.0%")
RATE = Form("{:z.2%}".format, "0.00%")
INDEX = Form("{:z.3f}".format)
FINE = Form("{:z.4f}".format)
POINTS = Form("{:z.1f}".format)
SHIFT = Form("{:+z.1f}".format)
MONEY = Form("{:z,.2f}".format, "#,##0.00")

# Any other column is text, headed by its name.
_FORMS = {
    EXACT: "points cutoff ks_score largest_shift",
    COUNT: "rows weight bad rejected unlabelled labelled flagged_labelled rows_changed wrong_scores flips profit "
    "hits decided lifted",
    SHARE: "remaining share baseline_share approval_rate bads_declined flagged_rate share_of_shift "
    "old_approval_rate new_approval_rate missing_rate below_range_rate above_range_rate unseen_rate",
    RATE: "bad_rate expected_bad_rate approved_bad_rate estimated_bad_rate flagged_bad_rate "
    "pd bad_rate_low bad_rate_high hit_rate unknown_rate baseline_hit_rate baseline_unknown_rate",
    INDEX: "auc auc_low auc_high gini expected_gini flagged_gini ks iv woe psi score_psi top_feature_psi "
    "single_gini gain gain_low gain_high",
    FINE: "brier coefficient standard_error",
    POINTS: "mean_score observed_odds observed_pdo",
    SHIFT: "score_shift points_shift mean_shift",
    MONEY: "profit_per_application vif odds_ratio odds_ratio_low odds_ratio_high",
    Form(lambda chance: "<0.001" if chance < 0.001 else f"{chance:.3f}"): "p_value",
}
_FORM_OF = {name: form for form, names in _FORMS.items() for name in names.split()}
_ACRONYMS = {"auc", "iv", "ks", "pd", "pdo", "psi", "vif", "woe"}
_HEADINGS = {
    **{f"{flag}_rate": name.capitalize() for flag, name in FLAG_NAMES.items()},
    "flagged_rate": "Flagged",
    "auc_low": "AUC, 95% from",
    "auc_high": "AUC, 95% to",
    "bad_rate_low": "95% from",
    "bad_rate_high": "95% to",
    "odds_ratio_low": "95% from",
    "odds_ratio_high": "95% to",
    "gain_low": "95% from",
    "gain_high": "95% to",
    "single_gini": "Gini of a single table",
    "brier": "Brier score",
    "expected_gini": "Expected Gini",
    "flagged_gini": "Flagged Gini",
    "ks_score": "KS at score",
    "observed_odds": "Observed odds at base score",
    "p_value": "p-value",
    "top_feature": "Most drifted",
    "top_feature_psi": "Its PSI",
    "unlabelled": "Rows with no outcome",
}


def form_of(column: str) -> Form:
    return _FORM_OF.get(column, TEXT)


def heading_of(column: str) -> str:
    words = " ".join(word.upper() if word in _ACRONYMS else word for word in column.split("_"))
    return _HEADINGS.get(column, words[0].upper() + words[1:])


Row = Mapping[Any, Any]


class Cell(NamedTuple):
    text: str
    mark: str = ""  # a status or a reversal, which a report colours


class TextTable(NamedTuple):
    title: str
    headings: list[str]  # "IV\ntrain" is the column "train" in the group "IV"
    numeric: list[bool]
    rows: list[list[Cell]]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """Each group of columns, with how many it spans."""
        names = [heading.rpartition("\n")[0] for heading in self.headings]
        return [(name, len(list(run))) for name, run in groupby(names)] if any(names) else []

    def as_text(self) -> str:
        """For a terminal. A table with no rows is nothing."""
        if not self.rows:
            return ""
        top, bottom = zip(*map(_two_lines, self.headings), strict=True)
        headings = [top, bottom] if any(top) else [bottom]
        rows = [[cell.text for cell in row] for row in self.rows]
        rule = ["-" * max(map(cell_len, column)) for column in zip(*headings, *rows, strict=True)]
        lines = aligned([*headings, rule, *rows], self.numeric)
        return "\n".join([self.title, *(f"  {line}" for line in lines)])


def _two_lines(heading: str) -> tuple[str, str]:
    """A long heading is broken, so that the table fits a terminal."""
    if "\n" not in heading and len(heading) > 10:
        heading = heading.replace(" ", "\n", 1)
    top, _, bottom = heading.rpartition("\n")
    return top, bottom


_MARKS = {
    "watch": "warn",
    "retrain": "alarm",
    "clear": "alarm",
    "fallen": "alarm",
    "suspicious": "warn",
    "riskier": "warn",
    "safer": "warn",
    "different": "warn",
    "no baseline": "warn",
}
_STATUS_COLUMNS = ("status", "score_status", "share_status", "strength", "odds")


def cell(column: str, value: Any, status: str = "") -> Cell:
    mark = _MARKS.get(value if column in _STATUS_COLUMNS else status, "")
    return Cell("-" if pd.isna(value) else form_of(column).spell(value), mark)


def filled_columns(frame: pd.DataFrame, columns: str) -> list[str]:
    """Those that hold anything. A weight that only repeats the number of rows does not."""
    names = [name for name in columns.split() if name in frame and any(value != "" for value in frame[name].dropna())]
    return [name for name in names if name != "weight" or frame.weight.ne(frame.rows).any()]


def table(title: str, frame: pd.DataFrame, columns: str, marked: Mapping[str, str] | None = None) -> TextTable:
    """The named columns that hold anything. `marked` names the column that has a figure's status."""
    names = filled_columns(frame, columns)
    rows = [
        [cell(name, row[name], row.get((marked or {}).get(name, ""), "")) for name in names]
        for row in frame.to_dict("records")
    ]
    return TextTable(title, list(map(heading_of, names)), [form_of(name) is not TEXT for name in names], rows)


def side_by_side(title: str, frame: pd.DataFrame, columns: str) -> TextTable:
    """Turned over, so that the values of the first column head the others."""
    upright = table(title, frame, columns)
    names, *figures = zip(*upright.rows, strict=True)
    rows = [[Cell(heading), *own] for heading, own in zip(upright.headings[1:], figures, strict=True)]
    return TextTable(title, ["", *(name.text for name in names)], [False] + [True] * len(names), rows)


def crossed(
    title: str, rows: Iterable[Row], down: str, across: str, groups: Mapping[str, Callable[[Row], Cell]]
) -> TextTable:
    """Each group of figures has a column for each value of `across`, whose rows must be in the same order."""
    by_column: dict[str, list[Row]] = {}
    for row in rows:
        by_column.setdefault(row[across], []).append(row)
    leading = down.split()
    lines = [
        [
            *(cell(name, own[0][name]) for name in leading),
            *(spell(row) for spell in groups.values() for row in own),
        ]
        for own in zip(*by_column.values(), strict=True)
    ]
    headings = [f"{group}\n{visible(name)}" for group in groups for name in by_column]
    numeric = [*(form_of(name) is not TEXT for name in leading), *[True] * len(headings)]
    return TextTable(title, [*map(heading_of, leading), *headings], numeric, lines)


def figure(column: str, status: str = "") -> Callable[[Row], Cell]:
    """Spells a column for `crossed`, marked by the status in another."""
    return lambda row: cell(column, row[column], row.get(status, ""))
