"""A raw value gets the reference's score, or no score, or an error: whatever the column's type."""

import re

import pytest

from scorecardc.card import card_from_dict
from scorecardc.errors import DataError, ScorecardError
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from tests.sql.on_engine import assert_agrees, in_order, scored, verdicts
from tests.support.cards import golden_card, golden_rows, random_card_with_inputs
from tests.support.engines import on_engines

INPUTS = golden_card("inputs")
JUNK = ["Y", "N/A", "37.1%", "12abc", "1,5", "1_0", "30d", "0x1A", "NaN", "inf", "1 2", "5%%", "%5", "1e1%", "--1", "."]


def one_feature(kind, **stated):
    bins = {
        "number": [{"interval": "(-inf, 0.5)"}, {"interval": "[0.5, 20)"}, {"interval": "[20, inf)"}],
        "boolean": [{"values": [True]}, {"values": [False]}],
        "text": [{"values": ["1"]}, {"values": ["yes"]}],
    }[kind]
    bins = [bin | {"points": at + 1} for at, bin in enumerate([*bins, {"missing": True}])]
    feature = {"name": "x", "type": kind}
    return card_from_dict(
        {"format": 2, "name": "x", "inputs": [feature | stated], "features": [feature | {"bins": bins}]}
    )


def outcome(engine, card, kind, value, form="select", **options):
    """The score of one value in a column of one kind, or None where there is no score or an error."""
    engine.load("applicants", {"n": ("integer", [0]), "x": (kind, [value])})
    text = sql.render(card, dialect=engine.dialect, form=form, outputs="score", **options)
    try:
        return engine.query(text if form == "select" else f"SELECT {text} AS score FROM applicants")["score"][0]
    except Exception:  # each driver has errors of its own
        return None


def reference(card, value):
    try:
        return score_rows(card, {"x": [value]}, "score")["score"][0]
    except DataError:
        return None


@on_engines()
@pytest.mark.parametrize(
    ("kind", "stated", "options"),
    [
        ("number", {}, {}),
        ("number", {"missing": ["NA"]}, {"form": "expression"}),
        ("number", {"percent": "fraction"}, {"column_types": "text"}),
        ("boolean", {}, {}),
    ],
)
def test_text_that_the_card_does_not_list_never_gets_another_score(engine, kind, stated, options):
    card = one_feature(kind, **stated)
    for text in JUNK:
        assert outcome(engine, card, "text", text, **options) in (None, reference(card, text)), text
    # The same query does score a value that it can read.
    held, value = ("text", "1") if options.get("column_types") else (kind, True if kind == "boolean" else 1.0)
    assert outcome(engine, card, held, value, **options) == reference(card, value) is not None


@on_engines()
def test_a_column_of_another_type_never_gets_another_score(engine):
    assert outcome(engine, one_feature("boolean"), "integer", 2) is None
    assert outcome(engine, one_feature("text"), "number", 1.0) is None
    assert outcome(engine, one_feature("text"), "boolean", True) is None
    assert outcome(engine, one_feature("text"), "text", "1") == 1


@on_engines()
def test_one_query_reads_a_boolean_of_any_type(engine):
    card = one_feature("boolean", true_values=["Y"], false_values=["N"], missing=[9, "?"])
    columns = {
        "boolean": [True, False, None],
        "integer": [1, 0, 9, None],
        "number": [1.0, 0.0, 9.0, None],
        "text": ["Y", " n ", "TRUE", "0", "1.0", "?", "9", "", None],
    }
    for kind, values in columns.items():
        engine.load("applicants", {"n": ("integer", list(range(len(values)))), "x": (kind, values)})
        assert scored(engine, card) == score_rows(card, {"x": values}, None), kind


@on_engines()
@pytest.mark.parametrize("outputs", ["score,flags", "all"])
def test_an_all_text_table_is_read_when_its_types_are_given(engine, outputs):
    rows, expected = golden_rows("inputs")
    assert assert_agrees(engine, INPUTS, rows, expected, [outputs], column_types="VARCHAR(20)") == len(rows["income"])


@on_engines()
@pytest.mark.parametrize("column_types", [None, "text"])
@pytest.mark.parametrize("seed", range(4))
def test_random_inputs_agree_with_the_reference(engine, seed, column_types):
    card = random_card_with_inputs(seed + 4 * bool(column_types))
    assert_agrees(engine, card, probe_rows(card), column_types=column_types)


@on_engines()
@pytest.mark.parametrize("column_types", [None, "text"])
def test_the_self_test_holds_raw_values(engine, column_types):
    text = sql.render(INPUTS, dialect=engine.dialect, form="selftest", column_types=column_types)
    assert verdicts(engine, text)[0].startswith("PASS")
    assert verdicts(engine, re.sub(r"(= (CAST\()?)-999", r"\1-998", text))[0].startswith("FAIL")


@on_engines()
def test_text_on_a_cut_is_on_it(engine):
    # Older SQLite reads this decimal one bit low.
    card = one_feature("number").to_dict()
    card["features"][0]["bins"] = [
        {"interval": "(-inf, 891.297663)", "points": 1},
        {"interval": "[891.297663, inf)", "points": 2},
    ]
    card = card_from_dict(card)
    assert outcome(engine, card, "text", "891.297663", column_types="text") == 2
    assert outcome(engine, card, "text", "891.297663") in (2, None)


@on_engines("sqlite", "postgres", "mariadb", "trino")
def test_a_live_table_gives_its_dialect_names_and_types(engine):
    rows, expected = golden_rows("inputs")
    texts = {
        name.upper() + "_": ("text", [v if v is None else str(v) for v in values]) for name, values in rows.items()
    }
    engine.load("staging", {"n": ("integer", list(range(len(expected["score"])))), **texts})
    found = in_order(engine.query(sql.render(INPUTS, db=engine.url, table="staging", keep="n")))
    assert found["score"] == expected["score"]
    engine.load("staging", texts | {"HOUSING_": ("integer", [1] * len(expected["score"]))})
    with pytest.raises(ScorecardError, match="'housing' holds numbers"):
        sql.render(INPUTS, db=engine.url, table="staging")


@on_engines("postgres", "mariadb")
def test_a_code_that_a_4_byte_float_cannot_hold_is_refused(engine):
    engine.query("DROP TABLE IF EXISTS narrow")
    engine.query("CREATE TABLE narrow (x FLOAT4)")
    with pytest.raises(DataError, match=r"holds the code -99.9 as -99.9000015258789"):
        sql.render(one_feature("number", missing=[-99.9]), db=engine.url, table="narrow")
    assert sql.render(one_feature("number", missing=[-99.9, -99.9000015258789]), db=engine.url, table="narrow")


@on_engines("mysql", "mariadb")
def test_an_enum_is_read_by_its_text(engine):
    engine.query("DROP TABLE IF EXISTS listed")
    engine.query("CREATE TABLE listed (x ENUM('20', '5'))")
    engine.query("INSERT INTO listed VALUES ('20')")
    assert engine.query(sql.render(one_feature("number"), dialect="mysql", table="listed"))["score"] == [3]


@on_engines("postgres", "mariadb")
def test_categories_that_were_loaded_as_dates_are_refused(engine):
    card = one_feature("text").to_dict()
    card["features"][0]["bins"] = [{"values": ["2018/5/1"], "points": 5}]
    engine.query("DROP TABLE IF EXISTS dated")
    engine.query("CREATE TABLE dated AS SELECT DATE '2018-05-01' AS x")
    with pytest.raises(Exception, match="x is not text"):
        engine.query(sql.render(card_from_dict(card), dialect=engine.dialect, table="dated"))
