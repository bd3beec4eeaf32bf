"""The points table and the strategy table as an Excel workbook.

Each cell is written as a number or as a string by its own call, so that no text can turn into a formula.
"""

import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any

import pandas as pd
from xlsxwriter import Workbook

from scorecardc.analysis.sampling import sample_keywords, samples_of
from scorecardc.analysis.strategy import Strategy, economics_of, strategy_of
from scorecardc.card import Card, require_card
from scorecardc.report import views
from scorecardc.report.text_tables import filled_columns, form_of, heading_of
from scorecardc.targets.table import Fact, points_table

_CELL_LETTERS = 32_767
_NUMBER_FACTS = (
    "Base points",
    "Lowest score",
    "Highest score",
    "Reason codes",
    "Reason baseline",
    "Information value",
)
_POINTS_HEADINGS = ("Feature", "Item", "Value", "Count", "Bad rate", "WOE", "Points", "Reason")
_HEADER = (("bold", True), ("font_color", "white"), ("bg_color", "#1F3A5F"), ("text_wrap", True))
_WRAPPED = (("text_wrap", True),)
_Style = tuple[tuple[str, Any], ...]
_Row = tuple[Sequence[Any], _Style]


def workbook(
    card: Card,
    data: Any = None,
    target: str | None = None,
    *,
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
    **keywords: Any,
) -> bytes:
    """The content of an .xlsx file. The strategy table needs data, which is taken as `strategy` takes it."""
    require_card(card)
    sampling = sample_keywords(target, keywords)
    if data is None:
        return workbook_of(card)
    economics = economics_of(profit, loss, cost)
    return workbook_of(card, strategy_of(card, samples_of(card, data, *sampling), economics))


def workbook_of(card: Card, strategy: Strategy | None = None) -> bytes:
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        # A fixed date keeps the bytes the same for the same card.
        book.set_properties({"comments": f"Fingerprint {card.fingerprint}", "created": datetime(2000, 1, 1)})
        styled = cache(lambda style: book.add_format({"valign": "top", **dict(style)}))

        def add_sheet(name: str, widths: Sequence[int], forms: Sequence[str | None], rows: Iterator[_Row]) -> None:
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.repeat_rows(0)
            for column, width in enumerate(widths):
                sheet.set_column(column, column, width)
            for row, (cells, style) in enumerate(rows):
                for column, (value, form) in enumerate(zip(cells, forms, strict=False)):
                    side = ("align", "right" if form else "left")
                    if isinstance(value, str):
                        sheet.write_string(row, column, value, styled((*style, side)))
                    elif not pd.isna(value):
                        sheet.write_number(
                            row, column, value, styled((*style, side, ("num_format", form or "General")))
                        )

        forms = [None, None, None, "#,##0", "0.00%", "General", "General", None, "#,##0"]
        add_sheet("Points", [24, 20, 70, 10, 10, 11, 10, 16, 10], forms, _points_rows(card))
        if strategy:
            columns = filled_columns(strategy.table, views.STRATEGY_COLUMNS)
            forms = [form_of(name).excel for name in columns]
            add_sheet(
                "Strategy",
                [18] + [13] * (len(columns) - 1),
                forms,
                _strategy_rows(card, strategy, columns),
            )
    return content.getvalue()


def _points_rows(card: Card) -> Iterator[_Row]:
    def facts(feature: str, pairs: Iterable[Fact]) -> Iterator[_Row]:
        for label, text in pairs:
            yield [feature, label, float(text) if label in _NUMBER_FACTS else text[:_CELL_LETTERS]], _WRAPPED
            yield from _continued(feature, label, text)

    table = points_table(card)
    is_weighted = any(bin.rows is not None for feature in card.features for bin in feature.bins)
    yield [*_POINTS_HEADINGS, *(["Weight"] if is_weighted else [])], _HEADER
    yield from facts("", table.facts)
    yield from facts("", ((f"Step {number}", step) for number, step in enumerate(table.steps, 1)))
    for feature, section in zip(card.features, table.sections, strict=True):
        yield [section.name, "Type", section.type, *[""] * 5], (("bold", True), ("bg_color", "#E8EDF3"))
        for bin, row in zip(feature.bins, section.rows, strict=True):
            label, reason = f"Bin {row['Bin']}", row["Reason"] if bin.reason and card.reasons else None
            count, weight = (bin.count, None) if bin.rows is None else (bin.rows, bin.count)
            figures = [count, bin.bad_rate, bin.woe, bin.points]
            yield [section.name, label, row["Value"][:_CELL_LETTERS], *figures, reason, weight], _WRAPPED
            yield from _continued(section.name, label, row["Value"])
        yield from facts(section.name, [*section.rules, *section.facts])


def _continued(feature: str, label: str, text: str) -> Iterator[_Row]:
    """A list of values can outgrow a cell, which would cut it short without a word."""
    for start in range(_CELL_LETTERS, len(text), _CELL_LETTERS):
        yield [feature, f"{label}, continued", text[start : start + _CELL_LETTERS]], ()


def _strategy_rows(card: Card, strategy: Strategy, columns: list[str]) -> Iterator[_Row]:
    yield list(map(heading_of, columns)), _HEADER
    yield from ((row, ()) for row in strategy.table[columns].to_numpy(object).tolist())
    notes = [
        *views.strategy_basis(strategy),
        "A cutoff approves the scores at or above it.",
        *([views.economics_text(strategy.economics)] if strategy.economics else []),
        *views.profit_sentences(strategy),
        f"Fingerprint {card.fingerprint}",
    ]
    yield [], ()
    yield from (([note], ()) for note in notes)
