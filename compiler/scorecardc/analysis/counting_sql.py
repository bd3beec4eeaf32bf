"""The SQL that fills the table of counts inside a warehouse, so that no row has to leave it."""

from collections.abc import Mapping

from scorecardc.analysis.counts import Layout
from scorecardc.analysis.periods import require_per
from scorecardc.card import Card
from scorecardc.card.numbers import to_units
from scorecardc.lowering import Outcome
from scorecardc.reference import FeatureTable, feature_tables
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.sql import Expressions
from scorecardc.targets.sql.inline import inline_rows
from scorecardc.targets.sql.layout import finish, indent
from scorecardc.targets.sql.literals import cast, literal, whole
from scorecardc.targets.sql.names import Fresh, table_name, table_parts
from scorecardc.templating import environment

# Elsewhere, a plain cast spells a date as 2024-03-31.
_ISO_TEXT = {"tsql": "CONVERT(NVARCHAR(4000), {x}, 120)", "oracle": "TO_CHAR({x}, 'YYYY-MM-DD')"}


def monitoring_sql(
    card: Card,
    table: str = "applicants",
    by: str | None = None,
    target: str | None = None,
    *,
    dialect: str = "duckdb",
    per: str | None = None,
    columns: Mapping[str, str] | None = None,
    quote: bool | None = None,
) -> str:
    """One SELECT that reads the table once and returns counts, for `monitor_counts`."""
    require_per(per)
    layout, sql = Layout(card), Expressions(card, dialect, columns, quote)
    fresh = Fresh([*sql.sources, by or "", target or "", table_parts(table)[-1][0]])
    tables = feature_tables(card)
    groups = {"period": _period(sql, by, per)} if by else {}
    if target:
        groups["outcome"] = cast(sql.dialect, sql.identifier(target), sql.dialect.varchar)
    bins = {fresh(f"bin_{at + 1}"): _slot(sql, at, own) for at, own in enumerate(tables)}
    score = fresh("score_units")
    parts = [*(feature.name for feature in card.features), "(score band)", "(flagged)"]
    parts += ["(score step)"] * bool(target)
    step = f"({score} {'-' if layout.lowest > 0 else '+'} {whole(sql.dialect, abs(layout.lowest))})"
    if layout.step_units > 1:
        step = f"({sql.dialect.divide.format(x=step, by=layout.step_units)})"
    template = environment({"indented": indent}).get_template("monitoring/counts.sql.j2")
    text = template.render(
        card=sql.card,
        stem=file_stem(card),
        dialect=sql.dialect,
        layout=layout,
        fresh=fresh,
        name=sql.identifier,
        source=table_name(sql.dialect, table, quote),
        groups=groups,
        group_list="".join(f"{fresh(f'{key}_text')}, " for key in groups),
        bins=bins,
        score=score,
        score_sql=sql.inline_units(),
        flag_tests=[
            f"{name} >= {len(own.feature.bins)}" for name, own in zip(bins, tables, strict=True) if own.feature.rules
        ],
        band_starts=[_first_units(cut, card.final_decimals) for cut in layout.expected.cuts.tolist()],
        step=step,
        part_rows=inline_rows(sql.dialect, {"part": "integer"}, [[at] for at in range(len(parts))]),
        part_names=[literal(sql.dialect, name) for name in parts],
    )
    return finish(text)


def _slot(sql: Expressions, at: int, table: FeatureTable) -> str:
    def slot(outcome: Outcome) -> str:
        return str(table.flag_slot[outcome.flag] if outcome.flag else outcome.bin)

    return sql.branches(at, slot)


def _first_units(cut: float, decimals: int) -> int:
    """The lowest score at or above a cut, which in a card written by hand may lie between scores."""
    units = to_units(cut, decimals)
    return units + (units / 10**decimals < cut)


def _period(sql: Expressions, by: str, per: str | None) -> str:
    """Times are cut to their month or day in the database, or each row would be a group of its own."""
    dialect, column = sql.dialect, sql.identifier(by)
    text = cast(dialect, column, dialect.varchar)
    if per == "value":
        return text
    text = _ISO_TEXT[dialect.name].format(x=column) if dialect.name in _ISO_TEXT else text
    day, month = (f"{'SUBSTR' if dialect.name == 'oracle' else 'SUBSTRING'}({text}, 1, {length})" for length in (10, 7))
    dated = f"{day} LIKE '20__-__-__'\n    OR {day} LIKE '19__-__-__'"
    return f"CASE\n  WHEN {dated}\n    THEN {day if per in ('day', 'week') else month}\n  ELSE {text}\nEND"
