"""Scoring rows on an engine, and comparing with the reference."""

from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from scorecardc.targets.sql.inline import can_hold
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run


def load_rows(engine, card, rows):
    """Put the rows that the engine can hold in `applicants`, numbered in `n`. Gives their numbers."""
    dialect = sql.find_dialect(engine.dialect)
    kept = [at for at, row in enumerate(zip(*rows.values(), strict=True)) if can_hold(dialect, row)]
    columns = {one.name: (one.type, [rows[one.name][at] for at in kept]) for one in card.features}
    engine.load("applicants", {"n": ("integer", kept), **columns})
    return kept


def in_order(result):
    """A result that has the column `n`, sorted by it and without it."""
    numbers = result.pop("n")
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return {name: [values[at] for at in order] for name, values in result.items()}


def scored(engine, card, **options):
    return in_order(engine.query(sql.render(card, dialect=engine.dialect, keep=["n"], **options)))


def assert_agrees(engine, card, rows=None, expected=None, outputs=("all",)):
    rows = rows or probe_rows(card, random_rows=30)
    expected = expected or score_rows(card, rows)
    kept = load_rows(engine, card, rows)
    for groups in outputs:
        found = scored(engine, card, outputs=groups)
        assert list(found) == list(score_rows(card, {name: values[:1] for name, values in rows.items()}, groups))
        assert differences(expected, Run(engine.name, "", found, kept))[:5] == []


def verdicts(engine, text):
    (lines,) = engine.query(text).values()
    return lines
