"""Scoring rows on an engine, and comparing with the reference."""

from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from scorecardc.targets.sql.inline_rows import tables_for
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run


def tables(engine, card, rows, **options):
    """Load in turn each table that the raw rows need, as `applicants`, numbered in `n`. Gives their numbers."""
    speller = sql.Statement(card, engine.dialect, **options).sql
    for held in tables_for(speller, card.all_inputs, rows):
        kinds = ["any"] * len(held.kinds) if speller.dialect.untyped else held.kinds
        columns = dict(zip(speller.sources, zip(kinds, held.columns, strict=True), strict=True))
        engine.load("applicants", {"n": ("integer", held.positions), **columns})
        yield held.positions


def load_rows(engine, card, rows):
    (kept,) = tables(engine, card, rows)
    return kept


def in_order(result):
    """A result that has the column `n`, sorted by it and without it."""
    numbers = result.pop("n")
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return {name: [values[at] for at in order] for name, values in result.items()}


def scored(engine, card, **options):
    return in_order(engine.query(sql.render(card, dialect=engine.dialect, keep=["n"], **options)))


def assert_agrees(engine, card, rows=None, expected=None, outputs=("all",), **options):
    """Gives how many of the rows the engine could hold."""
    rows = rows or probe_rows(card, random_rows=30)
    expected = expected or score_rows(card, rows)
    run = 0
    for kept in tables(engine, card, rows, **options):
        for groups in outputs:
            found = scored(engine, card, outputs=groups, **options)
            assert list(found) == list(score_rows(card, {name: values[:1] for name, values in rows.items()}, groups))
            assert differences(expected, Run(engine.name, "", found, kept))[:5] == []
        run += len(kept)
    assert run
    return run


def verdicts(engine, text):
    (lines,) = engine.query(text).values()
    return lines
