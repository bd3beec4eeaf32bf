"""Derived values, segments and rules, on every engine."""

import datetime
import math
import re
from contextlib import suppress
from dataclasses import replace

import pytest
import sqlglot

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.errors import ScorecardError
from scorecardc.reference import score_rows
from scorecardc.targets import sql
from scorecardc.targets.sql.day_numbers import REAL_DAY
from tests.sql.on_engine import assert_agrees, in_order, load_rows, scored, tables, verdicts
from tests.sql.test_definitions import create, lasting_table
from tests.support.cards import golden_card, golden_rows
from tests.support.decisions import expressions_card, random_decision, random_rows
from tests.support.engines import on_engines

DECISION = golden_card("decision")


def deriving(types, *expressions, **stated):
    """The values are d0, d1 and so on. The last, a number, is the only feature."""
    bins = [{"interval": "(-inf, 18)", "points": 1}, {"interval": "[18, inf)", "points": 2}]
    return card_from_dict(
        {
            "format": 2,
            "name": "terms",
            "inputs": [{"name": name, "type": type, **stated} for name, type in types.items()],
            "derived": [{"name": f"d{at}", "expression": one} for at, one in enumerate(expressions)],
            "features": [{"name": f"d{len(expressions) - 1}", "type": "number", "bins": bins}],
        }
    )


def chain_of(length):
    """Each value uses the one before it twice."""
    return deriving({"x": "number"}, "x", *(f"d{at} / 3 + d{at}" for at in range(length)))


def crossed(**values):
    first, second = values.values()
    return dict(zip(values, ([a for a in first for _ in second], [b for _ in first for b in second]), strict=True))


def assert_numbers_are_exact(engine):
    card = deriving(
        {"a": "number", "b": "number"},
        *("a / b", "a / (b + 1)", "a / 0", "a - b", "a * b + 0.1", "a - (b - 0.3)", "- - a", "ABS(a)", "FLOOR(a)"),
        *("FLOOR(a) / 3", "LEAST(a, b)", "GREATEST(a, 1, b)", "COALESCE(a, 7) / COALESCE(b, 2)", "7 / 2", "0.1 + 0.2"),
        *("2000000000 + 2000000000", "a = b", "a < b", "a NOT IN (0, 0.1)", "a IS NULL", "NULLIF(a, b)", "a + 1"),
    )
    values = [0.0, -0.0, -1.0, 0.1, -2.5, -1e-20, 1e33, -(2.0**63), math.inf, -math.inf, math.nan, None]
    assert_agrees(engine, card, crossed(a=values, b=values), outputs=["score,derived"])


def assert_days_are_exact(engine):
    card = deriving({"a": "date", "b": "date"}, "COALESCE(a, b)", "a < b", "DAYS(a, b)", "MONTHS(a, b)", "YEARS(a, b)")
    days = ["0001-01-01", "1500-03-01", "1582-10-10", "1900-02-28", "2000-02-29", "2018-02-28", "2018-03-01"]
    days += ["2024-01-31", " 2024-02-29 23:59:59", "2024-03-31T00:00:00+14:00", "9999-12-31", " ", None]
    rows = crossed(a=days, b=days)
    engine.load(
        "applicants", {"n": ("integer", list(range(len(rows["a"])))), **{k: ("text", v) for k, v in rows.items()}}
    )
    assert scored(engine, card, outputs="score,derived") == score_rows(card, rows, "score,derived")


def assert_text_is_exact(engine):
    card = deriving(
        {"a": "text", "b": "text"},
        *("a = b", "'own' = 'OWN'", "COALESCE(a, 'é') IN ('e', 'own')", "NULLIF('own', b)"),
        *("CASE WHEN a IS NULL THEN 'OWN' ELSE 'é' END", "d4 = b", "CASE WHEN d4 = 'own' THEN 1 ELSE 20 END"),
    )
    values = ["own", "OWN", " own ", "é", "e", "", None]
    assert_agrees(engine, card, crossed(a=values, b=values), outputs=["score,derived"])


def assert_refuses_days(engine, texts):
    card = deriving({"x": "date"}, "DAYS(x, x)")
    for text in texts:
        engine.load("applicants", {"n": ("integer", [0, 1]), "x": ("text", ["2024-02-29", text])})
        with pytest.raises(Exception, match=r"x is not a date|assertion failed"):
            scored(engine, card)


def assert_follows_a_chain(engine):
    assert_agrees(engine, chain_of(40), {"x": [1e-5, 0.7, None]}, outputs=["score,derived"])


@on_engines("duckdb", "sqlite")
@pytest.mark.parametrize("seed", range(10, 20))
def test_many_random_expressions_and_decisions_agree_with_the_reference(engine, seed):
    assert_agrees(engine, expressions_card(seed), random_rows(seed), outputs=["derived"])
    assert_agrees(engine, random_decision(seed), random_rows(seed), outputs=("all", None, "score"))


@on_engines("clickhouse", "postgres", "mariadb", "mysql")
@pytest.mark.parametrize("seed", [0, 111, 115])
def test_more_random_expressions_and_decisions_agree_with_the_reference(engine, seed):
    test_random_expressions_and_decisions_agree_with_the_reference(engine, seed)


@on_engines()
@pytest.mark.parametrize("seed", [1])
def test_random_expressions_and_decisions_agree_with_the_reference(engine, seed):
    assert_agrees(engine, expressions_card(seed), random_rows(seed), outputs=["derived"])
    assert_agrees(engine, random_decision(seed), random_rows(seed))


@on_engines("duckdb")
@pytest.mark.parametrize("seed", range(3))
def test_the_spelling_for_engines_without_booleans_agrees_too(engine, seed, monkeypatch):
    monkeypatch.setitem(sql.DIALECTS, "duckdb", replace(sql.DIALECTS["duckdb"], flag=None))
    assert_agrees(engine, expressions_card(seed), random_rows(seed), outputs=["derived"])


@on_engines()
@pytest.mark.parametrize(
    "check", [assert_numbers_are_exact, assert_days_are_exact, assert_text_is_exact, assert_follows_a_chain]
)
def test_expressions_at_their_edges(engine, check):
    check(engine)


@on_engines()
def test_a_filter_on_the_result_does_not_multiply_a_chain(engine):
    load_rows(engine, chain_of(40), {"x": [1e-5, 0.7]})
    text = sql.render(chain_of(40), dialect=engine.dialect, keep=["n"], outputs="score")
    assert engine.query(f"SELECT n FROM ({text}) AS q WHERE score > 1") == {"n": [1]}


@on_engines("duckdb", "sqlite", "postgres")
def test_a_bare_expression_can_hold_a_chain(engine):
    load_rows(engine, chain_of(40), {"x": [1e-5, 0.7]})
    text = sql.render(chain_of(40), dialect=engine.dialect, form="expression")
    assert in_order(engine.query(f"SELECT n,\n{text} AS s FROM applicants")) == {"s": [1, 2]}


@on_engines("clickhouse", "mariadb", "mysql")
def test_the_longest_chain_that_is_allowed_runs(engine):
    card = chain_of(sql.DIALECTS[engine.dialect].max_steps - 4)
    assert_agrees(engine, card, {"x": [0.7]}, outputs=["score"], where="1 = 1")


@on_engines()
def test_text_that_is_no_real_day_stops_the_query(engine):
    texts = ["2023-02-29", "1900-02-29", "2024-04-31", "0000-01-01", "2024-13-01", "2024-1-5", "20240105", "now"]
    assert_refuses_days(engine, texts[:2] if engine.name in ("spark", "trino") else texts)


def test_the_pattern_of_a_real_day_is_the_calendar():
    def is_real(text):
        with suppress(ValueError):
            return bool(datetime.date.fromisoformat(text))
        return False

    texts = [f"{year:04}-{day}" for year in range(10_000) for day in ("02-29", "12-31")]
    texts += [f"2023-{month:02}-{day:02}" for month in range(100) for day in range(100)]
    assert [text for text in texts if bool(re.fullmatch(REAL_DAY, text)) != is_real(text)] == []


@on_engines("duckdb", "postgres")
def test_an_infinite_date_stops_the_query(engine):
    engine.load("applicants", {"x": ("date", [None])})
    engine.query("INSERT INTO applicants VALUES ('infinity')")
    with pytest.raises(Exception, match="x is not a date"):
        engine.query(sql.render(deriving({"x": "date"}, "DAYS(x, x)"), dialect=engine.dialect))


@on_engines("postgres")
def test_a_date_is_read_whatever_the_sessions_style(engine):
    engine.query("SET DateStyle = 'SQL, DMY'")
    try:
        assert_agrees(engine, deriving({"x": "date"}, "x", "DAYS(x, x)"), {"x": ["2024-03-01"]})
    finally:
        engine.query("RESET DateStyle")


@on_engines()
def test_a_day_or_a_code_can_mean_missing(engine):
    card = deriving({"x": "date"}, "x", "DAYS(x, x)", missing=["9999-12-31", "0000-00-00", "1900-01-01 00:00", -1])
    days = ["9999-12-31 12:00", "0000-00-00", "1900-01-01 00:00", "1900-01-01", "-1.0"]
    engine.load("applicants", {"n": ("integer", list(range(5))), "x": ("text", days)})
    assert scored(engine, card, outputs="derived")["d0"] == [None, None, None, "1900-01-01", None]


@on_engines()
def test_columns_of_narrow_types_are_widened_and_a_time_of_day_is_dropped(engine):
    integer, single, stamp = {
        "mysql": ("SIGNED", "FLOAT", "DATETIME"),
        "clickhouse": ("Int32", "Float32", "DateTime64"),
        "sqlite": ("INT", "REAL", "TEXT"),
    }.get(engine.dialect, ("INT", "REAL", "TIMESTAMP"))
    engine.load("plain", {"i": ("integer", [2_000_000_001]), "t": ("text", ["2024-02-29 23:59:59"])})
    typed = f"CAST(i AS {integer}) AS i, CAST(0.375 AS {single}) AS f, CAST(1.1 AS DECIMAL(5, 1)) AS m"
    view = "TEMPORARY VIEW" if engine.name == "spark" else "VIEW"
    engine.query(f"CREATE {view} narrow AS SELECT {typed}, CAST(t AS {stamp}) AS t FROM plain")
    card = deriving({"i": "number", "f": "number", "m": "number", "t": "date"}, "t", "i * i", "i / 2", "f / 7", "m * m")
    row = {"i": [2_000_000_001], "f": [0.375], "m": [1.1], "t": [datetime.date(2024, 2, 29)]}
    for types in (None, "native"):
        text = sql.render(card, dialect=engine.dialect, table="narrow", outputs="derived", column_types=types)
        assert engine.query(text) == score_rows(card, row, "derived")
    engine.query("DROP VIEW narrow")


@on_engines()
def test_the_deepest_and_longest_expressions_run(engine):
    deep = ["x", "x > 1", "x", "x"]
    for _ in range(11):
        deep = [f"1 / (x + {deep[0]})", f"({deep[1]}) = (x < 5)", f"LEAST(x, {deep[2]} + 1)", f"FLOOR({deep[3]} / 0.7)"]
    card = deriving({"x": "number"}, *deep, " - ".join(["x"] * 99))
    assert_agrees(engine, card, {"x": [0.0, 0.7, 3.0, None]}, outputs=["derived"])


@on_engines()
def test_the_self_test_passes_and_the_score_alone_is_right(engine):
    (line,) = verdicts(engine, sql.render(DECISION, dialect=engine.dialect, form="selftest", outputs="all"))
    assert line.startswith("PASS")
    rows, expected = golden_rows("decision")
    with pytest.warns(UserWarning, match="leaves out the card's policy rules"):
        score = sql.render(DECISION, dialect=engine.dialect, form="expression")
    for kept in tables(engine, DECISION, rows):
        found = in_order(engine.query(f"SELECT n,\n{score} AS s FROM applicants"))
        assert found["s"] == [expected["score"][row] for row in kept]


@on_engines()
def test_a_star_keeps_every_column_beside_the_decision(engine):
    card, rows = random_decision(2), random_rows(2, 40)
    groups = "decision,points,segment,rule,derived"
    card = card_from_dict(card.to_dict() | {"inputs": [one.stated() | {"column": one.name} for one in card.inputs]})
    rows["bureau"] = rows.pop("score")
    expected = score_rows(card, rows, groups)
    for kept in tables(engine, card, rows):
        found = in_order(engine.query(sql.render(card, dialect=engine.dialect, keep="*", outputs=groups)))
        assert list(found) == [*card.columns, *expected]
        assert {name: found[name] for name in expected} == {k: [v[row] for row in kept] for k, v in expected.items()}


@on_engines()
def test_a_view_and_a_function_give_what_the_select_does(engine):
    card = deriving({"a": "date", "b": "date", "x": "number"}, "YEARS(a, b)", "d0 / x")
    rows = {"a": ["2000-02-29"] * 3, "b": ["2018-02-28", "2018-03-01", "2018-03-01"], "x": [1.0, 1.0, 0.0]}
    load_rows(engine, card, rows)
    create(engine, card, form="view", table=lasting_table(engine), keep=["n"], name="ages", outputs="score")
    assert in_order(engine.query("SELECT * FROM ages")) == {"score": [1, 2, 0]}
    engine.query("DROP VIEW ages")
    if engine.name != "sqlite":
        name = "memory.default.by_age" if engine.name == "trino" else "by_age"
        create(engine, card, form="function", name=name)
        assert in_order(engine.query(f"SELECT n, {name}(a, b, x) AS score FROM applicants")) == {"score": [1, 2, 0]}


@on_engines("duckdb", "sqlite", "postgres", "mariadb")
def test_the_expected_table_is_read_under_other_names_and_types(engine):
    rows, expected = golden_rows("decision")
    options = {"dialect": engine.dialect, "table": "staged", "columns": {"born": "birth"}, "column_types": "text"}
    engine.query("DROP TABLE IF EXISTS staged")
    engine.query(sql.render(DECISION, form="ddl", keep=["n"], **options))
    for at in range(len(expected["score"])):
        cells = [f"{at:02}", *(rows[column][at] for column in DECISION.columns)]
        listed = ", ".join("NULL" if cell is None else f"'{cell}'" for cell in cells)
        engine.query(f"INSERT INTO staged VALUES ({listed})")
    found = in_order(engine.query(sql.render(DECISION, keep=["n"], where="n <> '00'", **options)))
    assert found == {name: expected[name][1:] for name in ("score", "flags", "decision", "rule")}


@on_engines("spark")
def test_a_spark_frame_gets_the_whole_decision(engine):
    card, rows = random_decision(2), random_rows(2, 40)
    load_rows(engine, card, rows)
    frame = engine.connection.sql("SELECT * FROM applicants")
    found = scorecardc.score(card, frame, "score,decision,rule,derived", keep="n").toArrow().to_pydict()
    assert in_order(found) == score_rows(card, rows, "score,decision,rule,derived")
    with pytest.raises(ScorecardError, match="'born' is double"):
        scorecardc.score(card, frame.withColumn("born", frame.amount))


@pytest.mark.parametrize("dialect", sql.DIALECTS)
def test_sql_grows_in_line_with_a_chain_and_parses(dialect):
    short, long = (sql.render(chain_of(length), dialect=dialect) for length in (20, 40))
    assert len(long) < 2.05 * len(short)
    for text in (long, sql.render(expressions_card(0, 12), dialect=dialect, outputs="derived")):
        assert isinstance(sqlglot.parse_one(text, dialect), sqlglot.exp.Select)


@pytest.mark.parametrize(
    ("dialect", "form", "length", "said"),
    [("mysql", "select", 70, "needs 7. steps"), ("spark", "expression", 40, "builds on too much.*view")],
)
def test_a_chain_past_an_engines_limit_is_refused(dialect, form, length, said):
    with pytest.raises(ScorecardError, match=said):
        sql.render(chain_of(length), dialect=dialect, form=form)


def test_a_reviewer_finds_each_part_by_name_and_no_text_ends_a_comment():
    text = sql.render(DECISION, outputs="all")
    assert "-- loan_to_income is amount / income\n" in text
    assert "-- under age (when age < 18, or that is unknown)\n" in text
    awkward = deriving({"x": "text"}, "CASE WHEN x = '*/ ${a} %s :b; \\\r\n?' THEN 1 END")
    (comment,) = (line for line in sql.render(awkward, dialect="spark").splitlines() if "-- d0" in line)
    assert comment.strip() == "-- d0 is CASE WHEN x = '*_ __a_ _s _b_ _ _' THEN 1 END"
