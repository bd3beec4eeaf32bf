"""A card as HTML, for a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from scorecardc.card.features import Bin, Feature
from scorecardc.card.numbers import number_text
from scorecardc.card.phrases import bin_members

if TYPE_CHECKING:
    from scorecardc.card.scorecard import Card

_MOST_FEATURES, _MOST_MEMBERS = 60, 12
_HEADINGS = ("Feature", "Value", "Count", "Bad rate", "WOE", "Points")


def card_html(card: Card) -> str:
    title = f"{card.name}, version {card.version}, {card.fingerprint[:12]}"
    parts = [_listing("Derived values", [(one.name, one.expression) for one in card.derived])]
    for table in card.tables:
        within = f"; segment {table.name}: {table.when or 'all other rows'}" if card.segments else ""
        parts.append(_bins_html(title + within, table.base_points, table.features))
    rules = [(one.name, f"{one.decision} when {one.when}; if unknown, {one.if_unknown}") for one in card.rules]
    return "".join([*parts, _listing("Policy rules", rules)])


def _listing(caption: str, rows: Sequence[tuple[str, str]]) -> str:
    return f"<table><caption>{caption}</caption>{''.join(_row('td', *row) for row in rows)}</table>" if rows else ""


def _bins_html(title: str, base_points: float, features: Sequence[Feature]) -> str:
    rows = [_row("th", *_HEADINGS), _row("td", "Base points", "", "", "", "", number_text(base_points))]
    for feature in features[:_MOST_FEATURES]:
        for position, bin in enumerate(feature.bins):
            members = bin_members(bin)
            if len(members) > _MOST_MEMBERS:
                members = [*members[:_MOST_MEMBERS], "..."]
            rows.append(
                _row(
                    "td",
                    "" if position else feature.name,
                    ", ".join(members),
                    _count(bin),
                    "" if bin.bad_rate is None else f"{bin.bad_rate:.1%}",
                    "" if bin.woe is None else number_text(bin.woe),
                    number_text(bin.points),
                )
            )
    caption = f"{title}; {len(features)} features"
    if len(features) > _MOST_FEATURES:
        caption += f", the first {_MOST_FEATURES} shown"
    return f"<table><caption>{escape(caption)}</caption>{''.join(rows)}</table>"


def _count(bin: Bin) -> str:
    if bin.count is None:
        return ""
    return f"{bin.count:,.0f}" if bin.rows is None else f"{bin.rows:,.0f} (weight {bin.count:,.0f})"


def _row(tag: str, *cells: str) -> str:
    sides = ("left", "left", "right", "right", "right", "right")
    spelt = (
        f'<{tag} style="text-align: {side}">{escape(cell)}</{tag}>' for side, cell in zip(sides, cells, strict=False)
    )
    return f"<tr>{''.join(spelt)}</tr>"
