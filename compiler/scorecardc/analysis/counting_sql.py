"""The SQL that fills the table of counts inside a warehouse, so that no row has to leave it."""

from collections.abc import Mapping

import numpy as np
from sqlglot import exp

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.results import labelled_features
from scorecardc.card import Card
from scorecardc.data.counts import IS_UNKNOWN
from scorecardc.data.grouping import Layout, require_per
from scorecardc.program import Classify
from scorecardc.reference import FLAGS
from scorecardc.targets.sql import Statement
from scorecardc.targets.sql.inline_rows import inline_rows
from scorecardc.targets.sql.literals import literal, table_parts, typed, whole
from scorecardc.targets.sql.query import Query
from scorecardc.targets.sql.speller import ColumnTypes, Speller
from scorecardc.targets.sql.trees import (
    Node,
    call,
    case,
    chain,
    chunks,
    infix,
    is_null,
    named,
    number,
    select,
    when,
    with_steps,
    word,
)

_NOTES = (
    "Counts for `scorecardc monitor`. The table is read once, and none of its rows is returned.",
    "A feature's bins count from 0; the four numbers after them are missing, below range, above range and unseen.",
)
_RULES_NOTE = "A rule's bins are false, true and unknown. (decided by) has the rules, the rising bands, and no score."
_SEGMENTS_NOTE = (
    "A feature's last bin has the rows of other segments. Parts after (score band) have a run of bins for each segment."
)


def monitoring_sql(
    card: Card,
    table: str = "applicants",
    by: str | None = None,
    target: str | None = None,
    *,
    dialect: str = "duckdb",
    per: str | None = None,
    columns: Mapping[str, str] | None = None,
    column_types: ColumnTypes = None,
    quote: bool | None = None,
) -> str:
    """One SELECT that reads the table once and returns counts, for `monitor_counts`."""
    require_per(per)
    layout = Layout(card)
    statement = Statement(card, dialect, table, (), "score", columns, column_types, quote)
    sql, tables = statement.sql, statement.sql.program.tables
    query = Query(sql, list(dict.fromkeys(filter(None, (by, target)))), [table_parts(table)[-1][0]])
    query.read_inputs()

    groups = {"period": _period(sql, by, per)} if by else {}
    if target:
        groups["outcome"] = typed(sql.dialect, sql.name(target), "text")
    keys = {key: sql.name(query.fresh(f"{key}_text")) for key in groups}
    slots = [query.column_for(one, "slot") for one in tables]
    score, units, flagged = (sql.name(query.fresh(name)) for name in ("score", "score_units", "flagged"))
    bins = [len(feature.bins) for feature in card.all_features]
    segment = sql.known[sql.program.values["segment_position"]] if card.segments else None
    lasting = [segment] if segment else []
    query.carried = list({name.name: name for name in (*lasting, *query.rule_inputs())}.values())
    binned = [named(groups[key], name) for key, name in keys.items()]
    binned += [named(_slot(sql, one, count), slot) for one, count, slot in zip(tables, bins, slots, strict=True)]
    query.add("binned", [*binned, named(sql.spell(sql.program.values["score"]), score)])
    sql.known[sql.program.values["score"]] = score
    truths = query.apply_rules(with_truths=True) if card.rules else []
    rule = sql.known[sql.program.values["rule_position"]] if card.rules else None

    tests = [infix(slot, ">=", count) for slot, count in zip(slots, bins, strict=True)]
    any_flag = case([when(chain("OR", part), number(1)) for part in chunks(tests, 6)], number(0))
    whole_score = sql.dialect.rounded(infix(score, "*", 10**card.final_decimals)) if card.final_decimals else score
    query.carried = [*keys.values(), *slots, score, *lasting, *truths, *([rule] if rule else [])]
    query.add(
        "placed", [named(any_flag, flagged), named(typed(sql.dialect, whole_score, "integer"), units)], fenced=False
    )

    by_part = {layout.band: ("(score band)", _band(sql, score, layout.expected.cuts, len(layout.expected.cuts) + 1))}
    for at, ((name, _), slot) in enumerate(zip(labelled_features(card), slots, strict=True)):
        by_part[at] = name, call("COALESCE", slot, layout.sizes[at] - 1) if segment else slot
    by_part[layout.flagged] = "(flagged)", flagged
    if segment:
        no_score = layout.widths[layout.own_band] - 1
        bands = [_band(sql, score, own.keys[1:], no_score) for own in layout.expected.segments]
        own_band = case([when(number(at), band) for at, band in enumerate(bands)], subject=segment)
        by_part[layout.own_band] = "(score band of the segment)", own_band
    if layout.ruling is not None:
        edges = decision_edges(card)
        by_score = infix(len(card.rules), "+", _band(sql, score, np.array(edges), len(edges) + 1))
        by_part[layout.ruling] = "(decided by)", call("COALESCE", rule, by_score) if rule else by_score
    for at, one, truth in zip(layout.truths, card.rules, truths, strict=True):
        by_part[at] = f"(rule {one.name})", call("COALESCE", truth, IS_UNKNOWN)
    if target:
        step = infix(units, "-" if layout.lowest > 0 else "+", whole(sql.dialect, abs(layout.lowest)))
        step = sql.dialect.whole_division(step, number(layout.step_units)) if layout.step_units > 1 else step
        step = call("COALESCE", infix(infix(2, "*", step), "+", flagged), 2 * layout.steps)
        by_part[layout.step] = "(score step)", step
    counted = []
    for at, (name, value) in sorted(by_part.items()):
        is_by_segment = segment and at in layout.widths
        counted.append((name, infix(infix(layout.widths[at], "*", segment), "+", value) if is_by_segment else value))

    steps = query.selects(statement.source)
    part, placed = sql.name(query.fresh("part")), query.steps[-1].name
    parts_name, cells_name = query.fresh("parts"), query.fresh("cells")
    steps[parts_name] = inline_rows(sql, {part.name: "integer"}, [[at] for at in range(len(counted))])
    bin, summed = (sql.name(query.fresh(name)) for name in ("bin", "summed_units"))
    cells = [
        named(case([when(number(at), value) for at, (_, value) in enumerate(counted)], subject=part), bin),
        named(case([when(infix(part, "=", layout.own_band), typed(sql.dialect, units, "float"))]), summed),
    ]
    join = exp.Join(this=word(parts_name), kind="CROSS")
    steps[cells_name] = select([*keys.values(), part, *cells], word(placed), joins=[join])
    steps[cells_name].meta["note"] = [
        "Each row is counted once for each part. GROUPING SETS is absent from some engines, and limited in others."
    ]
    names = case([when(number(at), literal(sql.dialect, name)) for at, (name, _) in enumerate(counted)], subject=part)
    result = {
        "counted_for": literal(sql.dialect, layout.key),
        **keys,
        "part": part,
        "feature": names,
        "bin": bin,
        "row_count": call("COUNT", exp.Star()),
        "score_sum": call("SUM", summed),
    }
    order = [*keys.values(), part, bin]
    tree = select(
        [named(value, sql.name(name)) for name, value in result.items()],
        word(cells_name),
        group=exp.Group(expressions=order),
        order=exp.Order(expressions=order),
    )
    notes = [*_NOTES, *([_RULES_NOTE] if card.rules else []), *([_SEGMENTS_NOTE] if card.segments else [])]
    return statement.file(with_steps(steps, tree), notes)


def _slot(sql: Speller, table: Classify, bins: int) -> Node:
    return sql.in_segment(
        table, sql.branches(table, lambda line: bins + FLAGS.index(line.flag) if line.flag else line.bin)
    )


def _band(sql: Speller, score: Node, cuts: np.ndarray, no_score: int) -> Node:
    bands = [when(infix(score, "<", literal(sql.dialect, cut)), number(at)) for at, cut in enumerate(cuts.tolist())]
    return case([when(is_null(score), number(no_score)), *bands], number(len(cuts)))


def _period(sql: Speller, by: str, per: str | None) -> Node:
    """Times are cut to their month or day in the database, or each row would be a group of its own."""
    dialect, column = sql.dialect, sql.name(by)
    text = typed(dialect, column, "text")
    if per == "value":
        return text
    text = dialect.iso_date(column) if dialect.iso_date else text
    day, month = (call(dialect.substring, text, 1, length) for length in (10, 7))
    dated = infix(infix(day, "LIKE", "20__-__-__"), "OR", infix(day, "LIKE", "19__-__-__"))
    return case([when(dated, day if per in ("day", "week") else month)], text)
