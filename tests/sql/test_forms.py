"""The forms that users paste, and how names are spelt in them."""

import pytest
import sqlglot

from scorecardc.card import card_from_dict
from scorecardc.errors import ScorecardError
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from tests.sql.on_engine import assert_agrees, in_order, load_rows, scored
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows
from tests.support.engines import on_engines
from tests.support.proof import assert_artefacts_agree

EXAMPLE = golden_card("example")
DROP_FIRST = ("sqlite", "clickhouse")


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


@on_engines("duckdb", "postgres")
def test_woe_columns_come_alone(engine):
    assert_agrees(engine, EXAMPLE, outputs=["woe", "flags", "reasons", "decision,bins"])


@on_engines()
def test_the_model_outputs_stamp_each_row(engine):
    rows = golden_rows("example")[0]
    expected = score_rows(EXAMPLE, rows, "all,model")
    assert set(expected["model_fingerprint"]) == {EXAMPLE.fingerprint}
    assert_agrees(engine, EXAMPLE, rows, expected, outputs=["model", "score,reasons,model"])


def test_a_bundle_leaves_out_the_file_that_sqlite_could_not_run():
    card = card_of(*(f"x{at}" for at in range(2001)))
    with pytest.warns(UserWarning, match="no SQL file for SQLite.*2,001 columns"):
        assert {one.options["dialect"] for one in sql.bundle(card)} == {"duckdb"}
    with pytest.raises(ScorecardError, match="SQLite allows 2,000"):
        sql.render(card, dialect="sqlite")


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


@pytest.mark.filterwarnings("ignore:This form gives only the score")
@pytest.mark.parametrize("dialect", sql.DIALECTS)
@pytest.mark.parametrize("case", [case for case in GOLDEN_CASES if case != "many_features"])
def test_every_form_parses_as_one_statement(dialect, case):
    card = golden_card(case)
    # Some engines cannot have the awkward names at all.
    options = {"columns": {one.name: f"column {at}" for at, one in enumerate(card.features)}, "table": "risk.loans"}
    options["outputs"] = "score,flags,reasons,decision" if case == "awkward_text" else "all"
    for form, kind in [("select", "Select"), ("view", "Create"), ("selftest", "Select")]:
        *before, tree = sqlglot.parse(sql.render(card, dialect=dialect, form=form, **options), dialect)
        assert type(tree).__name__ == kind
        assert [one.key for one in before] == (["drop"] if form == "view" and dialect in DROP_FIRST else [])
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
        ({"form": "function", "keep": "*"}, "only the score"),
        ({"form": "function", "dialect": "sqlite"}, "no SQL function for SQLite"),
        ({"form": "ddl", "dialect": "athena"}, "needs a location"),
        ({"form": "view", "table": "risk.Loans", "name": "loans"}, "could replace the table"),
        ({"form": "expression", "where": "age > 1"}, "goes with form='select' or"),
        ({"incremental": "id"}, "goes with form='dbt'"),
        *(({"where": bad}, "one condition") for bad in ("", "a = 1;", "a = 1; DROP TABLE b", "a = 'b", "a) OR (b")),
        ({"where": "a = 1 LIMIT 5"}, "one condition"),
        ({"keep": "*", "columns": {"age": "Score"}}, "in the result twice"),
        ({"keep": "*", "outputs": "reasons", "dialect": "mysql"}, "needs the names of the kept columns"),
        ({"dialect": "spark", "columns": {"age": "${x}"}}, "Spark allows no"),
        ({"column_types": {"aeg": "text"}}, "Did you mean 'age'"),
        ({"column_types": "blob"}, "Give number, text"),
        ({"column_types": "date"}, "'age' holds dates"),
        ({"column_types": "number"}, "'housing' holds numbers"),
    ],
)
def test_bad_options_get_a_remedy(options, message):
    with pytest.raises(ScorecardError, match=message):
        sql.render(EXAMPLE, **options)
