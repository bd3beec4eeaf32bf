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

from scorecardc.analysis.policy import waterfall_table
from scorecardc.analysis.ratings import rating_table
from scorecardc.analysis.sampling import sample_keywords, samples_of
from scorecardc.analysis.strategy import Strategy, economics_of, strategy_of
from scorecardc.card import Card, require_card
from scorecardc.data.rulings import has_waterfall
from scorecardc.report import views
from scorecardc.report.decision_views import HITS_KEY, RATING_COLUMNS, RULE_COLUMNS, WATERFALL_COLUMNS, WATERFALL_KEY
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
            for name, frame, listed, notes in _figure_sheets(card, strategy):
                columns = filled_columns(frame, listed)
                forms = [form_of(column).excel for column in columns]
                widths = [13 if form else 20 for form in forms]
                add_sheet(
                    name, widths, forms, _figure_rows(frame[columns], [*notes, f"Fingerprint {card.fingerprint}"])
                )
    return content.getvalue()


def _points_rows(card: Card) -> Iterator[_Row]:
    def facts(feature: str, pairs: Iterable[Fact]) -> Iterator[_Row]:
        for label, text in pairs:
            yield [feature, label, float(text) if label in _NUMBER_FACTS else text[:_CELL_LETTERS]], _WRAPPED
            yield from _continued(feature, label, text)

    table = points_table(card)
    is_weighted = any(bin.rows is not None for feature in card.all_features for bin in feature.bins)
    yield [*_POINTS_HEADINGS, *(["Weight"] if is_weighted else [])], _HEADER
    yield from facts("", table.facts)
    yield from facts("", ((f"Step {number}", step) for number, step in enumerate(table.steps, 1)))
    features = iter(card.all_features)
    for section in table.sections:
        kind = f"{section.kind} {section.number}" if card.has_expressions else "Type"
        yield [section.name, kind, section.type, *[""] * 5], (("bold", True), ("bg_color", "#E8EDF3"))
        for bin, row in zip(next(features).bins if section.kind == "Feature" else (), section.rows, strict=True):
            label, reason = f"Bin {row['Bin']}", row["Reason"] if bin.reason and card.reasons else None
            count, weight = (bin.count, None) if bin.rows is None else (bin.rows, bin.count)
            figures = [count, bin.bad_rate, bin.woe, bin.points]
            yield [section.name, label, row["Value"][:_CELL_LETTERS], *figures, reason, weight], _WRAPPED
            yield from _continued(section.name, label, row["Value"])
        yield from facts(section.name, [*section.rules, *section.facts])
    yield from facts("", table.reason_texts)


def _continued(feature: str, label: str, text: str) -> Iterator[_Row]:
    """A list of values can outgrow a cell, which would cut it short without a word."""
    for start in range(_CELL_LETTERS, len(text), _CELL_LETTERS):
        yield [feature, f"{label}, continued", text[start : start + _CELL_LETTERS]], ()


def _figure_sheets(card: Card, strategy: Strategy) -> Iterator[tuple[str, pd.DataFrame, str, list[str]]]:
    """Each with its name, its columns and its notes. The waterfall is for `card`, which may have a new cutoff."""
    basis = views.strategy_basis(strategy)
    notes = [
        *basis,
        "A cutoff approves the scores at or above it.",
        *([views.economics_text(strategy.economics)] if strategy.economics else []),
    ]
    yield "Strategy", strategy.table, views.STRATEGY_COLUMNS, [*notes, *views.profit_sentences(strategy)]
    if strategy.segments is not None:
        yield "Segments", strategy.segments, f"segment {views.STRATEGY_COLUMNS}", notes
    if card.ratings:
        yield "Ratings", rating_table(card, strategy.sums), f"segment {RATING_COLUMNS}", basis[:1]
    if strategy.rules is not None:
        yield "Rules", strategy.rules, f"segment {RULE_COLUMNS}", [basis[0], HITS_KEY]
    if has_waterfall(card):
        steps = waterfall_table(card, strategy.sums)
        yield "Waterfall", steps, f"segment {WATERFALL_COLUMNS}", [basis[0], WATERFALL_KEY]


def _figure_rows(frame: pd.DataFrame, notes: list[str]) -> Iterator[_Row]:
    yield list(map(heading_of, frame.columns)), _HEADER
    yield from ((row, ()) for row in frame.to_numpy(object).tolist())
    yield [], ()
    yield from (([note], ()) for note in notes)
