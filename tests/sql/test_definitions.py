"""Views, functions and tables, created on real engines."""

import math

import pytest

from scorecardc.card import revise
from scorecardc.reference import score_rows
from scorecardc.targets import sql
from tests.sql.on_engine import in_order, load_rows, scored
from tests.sql.test_forms import card_of
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines

EXAMPLE = golden_card("example")


def create(engine, card, **options):
    for statement in sql.render(card, dialect=engine.dialect, **options).split(";\nCREATE"):
        engine.query(statement if statement.startswith(("CREATE", "DROP", "--")) else f"CREATE{statement}")


def lasting_table(engine):
    if engine.dialect not in ("spark", "databricks"):
        return "applicants"
    # A lasting view cannot read a temporary one.
    engine.query("DROP TABLE IF EXISTS stored")
    engine.query("CREATE TABLE stored USING parquet AS SELECT * FROM applicants")
    return "stored"


@on_engines("duckdb", "sqlite", "postgres", "mysql", "mariadb", "trino", "clickhouse", "spark")
def test_a_view_gives_the_outputs_and_replaces_its_forerunner(engine):
    rows, expected = golden_rows("example")
    load_rows(engine, EXAMPLE, rows)
    options = {"form": "view", "table": lasting_table(engine), "keep": ["n"], "name": "scores"}
    create(engine, EXAMPLE, outputs="score", **options)
    create(engine, EXAMPLE, outputs="all", **options)
    found = in_order(engine.query("SELECT * FROM scores"))
    engine.query("DROP VIEW scores")
    assert found.pop("probability") == pytest.approx(expected.pop("probability"), abs=1e-12)
    assert found == expected


@on_engines("duckdb", "sqlite", "postgres", "mysql", "mariadb", "trino", "clickhouse")
def test_a_view_never_replaces_a_table(engine):
    load_rows(engine, EXAMPLE, golden_rows("example")[0])
    engine.load("precious", {"n": ("integer", [7])})
    with pytest.raises(Exception, match="precious"):
        create(engine, EXAMPLE, form="view", name="precious")
    assert engine.query("SELECT * FROM precious") == {"n": [7]}


@on_engines("duckdb", "postgres", "mysql", "mariadb", "trino", "clickhouse", "spark")
@pytest.mark.parametrize("case", ["example", "rounding_and_clamp"])
def test_a_function_gives_the_score(engine, case):
    card, (rows, expected) = golden_card(case), golden_rows(case)
    kept = load_rows(engine, card, rows)
    name = f"memory.default.{case}" if engine.dialect == "trino" else case
    create(engine, card, form="function", name=name)
    arguments = ", ".join(engine.quoted(one.column) for one in card.all_inputs)
    found = in_order(engine.query(f"SELECT n, {name}({arguments}) AS score FROM applicants"))
    assert found["score"] == [expected["score"][at] for at in kept]


@on_engines("duckdb", "postgres", "mysql", "mariadb")
def test_a_function_for_text_columns_reads_a_blank_as_missing(engine):
    create(engine, EXAMPLE, form="function", name="from_text", column_types="text")
    blanks = ", ".join(["''"] * len(EXAMPLE.all_inputs))
    expected = score_rows(EXAMPLE, {one.column: [None] for one in EXAMPLE.all_inputs}, "score")
    assert engine.query(f"SELECT from_text({blanks}) AS score") == expected


@on_engines("postgres", "mysql", "mariadb")
def test_a_function_for_numbers_refuses_a_blank(engine):
    create(engine, card_of("x"), form="function", name="from_number")
    with pytest.raises(Exception, match=r"double|truncated"):
        engine.query("SELECT from_number('')")


def test_a_bigquery_view_asks_for_its_dataset():
    with pytest.warns(UserWarning, match="needs its table's dataset"):
        sql.render(EXAMPLE, dialect="bigquery", form="view")


def test_a_retrained_card_gives_a_function_of_another_name():
    retrained = EXAMPLE.model_copy(update={"features": EXAMPLE.features[::-1]})
    first, second = (sql.render(card, form="function").partition("(")[0] for card in (EXAMPLE, retrained))
    assert first != second


@on_engines("duckdb", "sqlite", "postgres", "mysql", "mariadb", "trino", "clickhouse", "spark")
@pytest.mark.parametrize("case", ["example", "inputs"])
def test_the_sql_reads_the_table_of_the_same_options(engine, case):
    card = golden_card(case)
    engine.query("DROP TABLE IF EXISTS expected")
    create(engine, card, form="ddl", table="expected", keep="n")
    engine.query(f"INSERT INTO expected VALUES ('0'{', NULL' * len(card.all_inputs)})")
    missing = {one.column: [None] for one in card.all_inputs}
    assert scored(engine, card, table="expected") == score_rows(card, missing, "score,flags")


@on_engines("sqlite")
def test_sqlites_table_holds_both_a_token_and_every_digit_of_a_number(engine):
    card = revise(card_of("x"), format=2, inputs=[{"name": "x", "type": "number", "missing": ["NA"]}])
    create(engine, card, form="ddl", table="mixed", keep="n")
    values = [math.nextafter(1, 0), "NA"]
    engine.connection.executemany("INSERT INTO mixed VALUES (?, ?)", enumerate(values))
    assert scored(engine, card, table="mixed") == score_rows(card, {"x": values}, "score,flags")


@on_engines("mariadb")
def test_blanks_stay_missing_when_a_file_is_loaded_into_the_table(engine):
    rows = {"n": ["0", "1"], **{one.column: ["", ""] for one in EXAMPLE.all_inputs}, "age": ["0", "40"]}
    rows["has_phone"] = ["true", "false"]
    path = engine.folder / "rows.csv"
    path.write_text("".join(f"{','.join(row)}\n" for row in zip(*rows.values(), strict=True)))
    create(engine, EXAMPLE, form="ddl", table="loaded", keep="n")
    engine.query(f"LOAD DATA INFILE '{path}' IGNORE INTO TABLE loaded FIELDS TERMINATED BY ','")
    assert scored(engine, EXAMPLE, table="loaded") == score_rows(EXAMPLE, rows, "score,flags")
