"""The forms that users paste, and how names are spelt in them."""

import json
import subprocess

import duckdb
import pytest
import sqlglot

from scorecardc.card import card_from_dict
from scorecardc.errors import ScorecardError
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from tests.sql.on_engine import assert_agrees, in_order, load_rows, scored
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows
from tests.support.engines import on_engines, start
from tests.support.needs import TOOLS, absent
from tests.support.proof import assert_artefacts_agree

EXAMPLE = golden_card("example")


def card_of(*names):
    bins = [{"interval": "(-inf, 1)", "points": 1}, {"interval": "[1, inf)", "points": 2}]
    features = [{"name": name, "type": "number", "bins": bins} for name in names]
    return card_from_dict({"format": 1, "name": "names", "features": features})


@on_engines()
@pytest.mark.parametrize("case", ["example", "rounding_and_clamp"])
def test_a_bare_expression_gives_the_score(engine, case):
    card, (rows, expected) = golden_card(case), golden_rows(case)
    kept = load_rows(engine, card, rows)
    expression = sql.render(card, dialect=engine.dialect, form="expression")
    found = in_order(engine.query(f"SELECT n, 2 * {expression} AS twice FROM applicants"))
    assert found["twice"] == [expected["score"][at] and 2 * expected["score"][at] for at in kept]


@on_engines()
def test_a_view_gives_the_outputs(engine):
    rows, expected = golden_rows("example")
    load_rows(engine, EXAMPLE, rows)
    table = "applicants"
    if engine.name == "spark":  # a lasting view cannot read a temporary one
        table = "stored"
        engine.query("CREATE TABLE stored USING parquet AS SELECT * FROM applicants")
    options = {"table": table, "keep": ["n"], "outputs": "all", "name": "scores"}
    engine.query(sql.render(EXAMPLE, dialect=engine.dialect, form="view", **options))
    found = in_order(engine.query("SELECT * FROM scores"))
    engine.query("DROP VIEW scores")
    assert found.pop("probability") == pytest.approx(expected.pop("probability"), abs=1e-12)
    assert found == expected


def test_a_dbt_model_keeps_users_text_from_dbts_jinja(tmp_path):
    dbt = TOOLS / "dbt/bin/dbt"
    if not dbt.exists():
        absent("dbt-duckdb")
    card, (rows, expected) = golden_card("awkward_text"), golden_rows("awkward_text")
    with start("duckdb") as engine:
        load_rows(engine, card, rows)
        engine.query(f"COPY applicants TO '{tmp_path / 'rows.parquet'}'")
    files = {
        "dbt_project.yml": {
            "name": "risk",
            "profile": "risk",
            "flags": {"send_anonymous_usage_stats": False},
        },
        "profiles.yml": {"risk": {"target": "t", "outputs": {"t": {"type": "duckdb", "path": "risk.duckdb"}}}},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    (tmp_path / "models").mkdir()
    (tmp_path / "models/loans.sql").write_text(f"SELECT * FROM '{tmp_path / 'rows.parquet'}'")
    model = sql.render(card, form="dbt", table="loans", keep=["n"], outputs="score,decision,reasons,points")
    (tmp_path / "models/scores.sql").write_bytes(model.encode())

    done = subprocess.run([dbt, "run"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
    with duckdb.connect(tmp_path / "risk.duckdb") as database:
        result = database.sql("FROM scores ORDER BY n")
        found = dict(zip(result.columns, map(list, zip(*result.fetchall(), strict=True)), strict=True))
    assert len(found) == 12 and in_order(found) == {name: expected[name] for name in found}


def test_a_dbt_model_reads_a_source_when_the_table_has_a_schema():
    assert "FROM {{ source('risk', 'loans') }}" in sql.render(EXAMPLE, form="dbt", table="risk.loans")


@on_engines("duckdb", "postgres")
def test_woe_columns_come_alone(engine):
    assert_agrees(engine, EXAMPLE, outputs=["woe", "flags", "reasons", "decision,bins"])


def test_a_schema_kept_columns_and_mapped_names_pass_verification(tmp_path):
    options = {
        "table": 'risk."my.loans"',
        "keep": "id, housing",
        "columns": {"debt ratio": "dti", "age": "score"},
    }
    artefacts = sql.bundle(EXAMPLE, outputs="all", **options)
    assert 'FROM "risk"."my.loans"' in artefacts[0].text and '"debt ratio" AS' not in artefacts[0].text
    assert_artefacts_agree(EXAMPLE, artefacts, tmp_path)


@on_engines()
def test_a_misspelt_column_is_an_error(engine):
    load_rows(engine, EXAMPLE, golden_rows("example")[0])
    for feature in ("age", "housing", "has_phone"):
        with pytest.raises(Exception, match="mispelt"):
            scored(engine, EXAMPLE, columns={feature: "mispelt"})


@on_engines()
def test_names_stay_names(engine):
    names = [
        "a`b",
        'a"b',
        "back\\slash",
        "two\n  lines",
        "points_1",
        "key_1",
        "rank_1",
        "final_points",
        "totals",
        "inputs",
        "totals_key",
        "totals_value",
    ]
    assert_agrees(engine, card_of(*names))


@on_engines()
def test_columns_may_have_the_names_of_outputs_or_of_other_features(engine):
    card = card_of("a", "b", "c")
    assert_agrees(engine, card, columns={"a": "b", "b": "a", "c": "score"}, outputs=["all", "score,flags"])


@on_engines("postgres")
def test_no_quote_finds_columns_that_were_created_unquoted(engine):
    engine.load("unquoted", {"n": ("integer", [0]), "debtinc": ("number", [5.0]), "user": ("number", [0.0])})
    card = card_of("DEBTINC", "User")
    with pytest.raises(Exception, match='column "DEBTINC" does not exist'):
        scored(engine, card, table="unquoted")
    assert scored(engine, card, table="public.UNQUOTED", quote=False) == {"score": [3], "flags": [0]}


@pytest.mark.parametrize("dialect", ["snowflake", "oracle"])
def test_plain_names_are_left_to_fold_on_snowflake_and_oracle(dialect):
    def columns(**options):
        tree = sqlglot.parse_one(sql.render(card_of("age", "level", "debt ratio"), dialect=dialect, **options), dialect)
        return {one.sql(dialect) for one in tree.find_all(sqlglot.exp.Column)} - {"BINARY_DOUBLE_INFINITY"}

    assert columns() == {"age", '"LEVEL"', '"debt ratio"'}
    assert columns(quote=True) == {'"age"', '"level"', '"debt ratio"'}


@pytest.mark.parametrize("dialect", sql.DIALECTS)
@pytest.mark.parametrize("case", [case for case in GOLDEN_CASES if case != "many_features"])
def test_every_form_parses_as_one_statement(dialect, case):
    card = golden_card(case)
    # Some engines cannot have the awkward names at all.
    options = {"columns": {one.name: f"column {at}" for at, one in enumerate(card.features)}}
    options["outputs"] = "score,flags,reasons,decision" if case == "awkward_text" else "all"
    for form, kind in [("select", "Select"), ("view", "Create"), ("selftest", "Select")]:
        (tree,) = sqlglot.parse(sql.render(card, dialect=dialect, form=form, **options), dialect)
        assert type(tree).__name__ == kind
    del options["outputs"]
    assert sqlglot.parse_one(sql.render(card, dialect=dialect, form="expression", **options), dialect).find(
        sqlglot.exp.Case
    )


@on_engines("postgres", "mysql")
def test_a_driver_finds_no_parameter_in_the_text(engine):
    card = golden_card("awkward_text")
    renamed = {one.name: f"c{at}" for at, one in enumerate(card.features)}
    rows = probe_rows(card)
    engine.load("applicants", {renamed[one.name]: (one.type, rows[one.name][:9]) for one in card.features})
    cursor = engine.connection.cursor()
    cursor.execute(sql.render(card, dialect=engine.dialect, columns=renamed, outputs="score,reasons"), ())
    assert [row[0] for row in cursor.fetchall()] == score_rows(card, rows)["score"][:9]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"dialect": "postgress"}, "Did you mean 'postgres'"),
        ({"form": "veiw"}, "Did you mean 'view'"),
        ({"columns": {"aeg": "x"}}, "Did you mean 'age'"),
        ({"keep": ["Score"]}, "in the result twice"),
        ({"table": "risk..loans"}, "not a table name"),
        ({"table": ""}, "not a table name"),
        ({"name": "scores"}, "form='view'"),
        ({"form": "expression", "outputs": "all"}, "only the score"),
        ({"dialect": "spark", "columns": {"age": "${x}"}}, "Spark allows no"),
        ({"column_types": {"aeg": "text"}}, "Did you mean 'age'"),
        ({"column_types": "date"}, "Give number, text or boolean"),
        ({"column_types": "number"}, "'housing' holds numbers"),
    ],
)
def test_bad_options_get_a_remedy(options, message):
    with pytest.raises(ScorecardError, match=message):
        sql.render(EXAMPLE, **options)
