"""Which rows the SQL scores, and which columns it keeps."""

import pytest

from scorecardc.targets import sql
from tests.sql.on_engine import in_order, load_rows, scored
from tests.sql.test_forms import card_of
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines
from tests.support.proof import assert_artefacts_agree

EXAMPLE = golden_card("example")
ROWS, EXPECTED = golden_rows("example")
EXACT = "score,flags,decision,reasons,points,bins"


@on_engines()
def test_only_the_chosen_rows_are_scored(engine):
    load_rows(engine, EXAMPLE, ROWS)
    found = scored(engine, EXAMPLE, outputs=EXACT, where="WHERE n = 1\n  OR n = 3 -- two rows")
    assert found == {name: EXPECTED[name][1:4:2] for name in found}


@on_engines("duckdb", "sqlite", "clickhouse")
def test_the_condition_sees_the_table_and_not_the_steps(engine):
    engine.load("applicants", {"n": ("integer", [0, 1]), "x": ("text", ["5", "two\nlines"])})
    engine.load("inputs", {"x": ("text", ["two\nlines"])})
    for where in ("x <> 'two\nlines'", "x NOT IN (SELECT x FROM inputs)"):
        assert scored(engine, card_of("x"), column_types="text", where=where) == {"score": [2], "flags": [0]}


@on_engines("postgres")
def test_one_day_of_a_large_table_is_found_by_its_index(engine):
    engine.query("CREATE TABLE daily AS SELECT n, n / 100 AS day, n * 1.0 AS x FROM generate_series(1, 100000) n")
    engine.query("CREATE INDEX by_day ON daily (day)")
    engine.query("ANALYZE daily")
    query = sql.render(card_of("x"), dialect="postgres", table="daily", outputs="score,reasons", where="day = 7")
    assert "by_day" in str(engine.query(f"EXPLAIN {query}"))
    assert len(engine.query(query)["score"]) == 100


@on_engines()
@pytest.mark.parametrize("outputs", ["score,flags", EXACT])
def test_a_star_keeps_every_column_and_adds_only_the_outputs(engine, outputs):
    load_rows(engine, EXAMPLE, ROWS)
    if engine.dialect in ("mysql", "hive"):
        outputs = outputs.replace("reasons,", "")
    query = sql.render(EXAMPLE, dialect=engine.dialect, keep="*", outputs=outputs, where="n >= 0")
    found, table = in_order(engine.query(query)), in_order(engine.query("SELECT * FROM applicants"))
    wanted = table | scored(engine, EXAMPLE, outputs=outputs)
    assert repr(found) == repr(wanted)


@on_engines()
def test_a_star_never_passes_an_old_score_off_as_the_new(engine):
    engine.load("applicants", {"x": ("number", [5.0]), "score": ("integer", [700])})
    with pytest.raises(Exception, match=r"(?i)ambiguous"):
        engine.query(sql.render(card_of("x"), dialect=engine.dialect, keep="*", outputs="score,points"))


@on_engines("mariadb")
def test_a_star_becomes_the_names_that_the_database_has(engine):
    load_rows(engine, EXAMPLE, ROWS)
    found = in_order(engine.query(sql.render(EXAMPLE, db=engine.url, keep="*", outputs="reasons")))
    assert set(ROWS) < set(found) and found["reason_1"] == EXPECTED["reason_1"]


def test_a_bundle_that_keeps_every_column_passes_verification(tmp_path):
    assert_artefacts_agree(EXAMPLE, sql.bundle(EXAMPLE, keep="*", outputs="all"), tmp_path)
