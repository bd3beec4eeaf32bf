"""What the vendors' docs require of the dialects that have no engine in CI."""

import re

import pytest
import sqlglot

from scorecardc.card import card_from_dict
from scorecardc.targets import sql
from tests.sql.test_raw_values import one_feature
from tests.support.cards import golden_card
from tests.support.engines import on_engines

EXAMPLE = golden_card("example")


def card_of(kind, bins):
    bins = [bin | {"points": at + 1} for at, bin in enumerate(bins)]
    return card_from_dict({"format": 1, "name": "one", "features": [{"name": "x", "type": kind, "bins": bins}]})


@on_engines("spark")
def test_the_databricks_sql_is_exact_on_a_collated_column_in_spark(engine):
    engine.load("plain", {"x": ("text", ["own", "OWN"])})
    engine.query("CREATE OR REPLACE TEMPORARY VIEW loose AS SELECT x COLLATE UTF8_LCASE AS x FROM plain")
    card = card_of("text", [{"values": ["own"]}])
    assert engine.query(sql.render(card, dialect="databricks", table="loose"))["score"] == [1, 0]


def test_oracle_gets_listed_values_in_ascii_that_decode_to_them():
    values = ["né", "😀 \\'&"]
    tree = sqlglot.parse_one(
        sql.render(card_of("text", [{"values": values}]), dialect="oracle", outputs="score"), "oracle"
    )
    spelt = [one.this for one in tree.find(sqlglot.exp.In).find_all(sqlglot.exp.Literal)]
    units = (re.sub(r"\\(\w{4})", lambda code: chr(int(code[1], 16)), text) for text in spelt)
    assert "".join(spelt).isascii()
    assert [text.encode("utf-16", "surrogatepass").decode("utf-16") for text in units] == values


@pytest.mark.parametrize("dialect", ["hive", "snowflake", "redshift", "oracle"])
def test_no_cut_is_a_bare_literal_where_that_is_a_decimal(dialect):
    literals = sqlglot.parse_one(sql.render(EXAMPLE, dialect=dialect, outputs="all"), dialect).find_all(
        sqlglot.exp.Literal
    )
    numbers = [one.this for one in literals if not one.is_string]
    assert len(numbers) > 50 and all(number.isdigit() for number in numbers)


def test_hive_names_the_columns_on_every_side_of_a_union():
    union = sqlglot.parse_one(sql.render(EXAMPLE, dialect="hive", form="selftest"), "hive").find(sqlglot.exp.Union)
    assert len({tuple(side.named_selects) for side in union.find_all(sqlglot.exp.Select)}) == 1


@pytest.mark.parametrize(("dialect", "held"), [("duckdb", True), ("redshift", False), ("tsql", False)])
def test_a_self_test_keeps_to_the_range_of_the_engines_floats(dialect, held):
    assert bool(re.search(r"\b5e-324", sql.render(EXAMPLE, dialect=dialect, form="selftest"))) == held


@on_engines("duckdb")
def test_redshift_reads_the_letters_that_it_shows_a_boolean_as(engine):
    # DuckDB plays Redshift: a BOOLEAN joined to text is t or f.
    def scores(kind, values, as_text, **stated):
        text = sql.render(one_feature("boolean", **stated), dialect="redshift", outputs="score")
        text = text.replace("""BTRIM("x" || '', ' ')""", as_text).replace("BTRIM", "TRIM").replace("COLLATE(", "KEPT(")
        engine.query("CREATE OR REPLACE MACRO KEPT(text, named) AS text")
        engine.load("applicants", {"x": (kind, values)})
        return engine.query(text)["score"]

    letter = "LEFT(CAST(x AS TEXT), 1)"
    assert scores("boolean", [True, False, None], letter) == [1, 2, 3]
    assert scores("boolean", [True, False], letter, true_values=["F"], false_values=["M"]) == [1, 2]
    assert scores("text", ["t", "f"], "x", true_values=["T"], false_values=["F"]) == [1, 2]
    with pytest.raises(Exception, match="Could not convert"):
        scores("text", ["t"], "x")


@pytest.mark.parametrize("dialect", ["snowflake", "redshift", "oracle"])
def test_a_float_that_could_be_a_percentage_is_not_read_from_its_text(dialect):
    tree = sqlglot.parse_one(sql.render(one_feature("number", percent="number"), dialect=dialect), dialect)
    first = tree.find(sqlglot.exp.CTE).find(sqlglot.exp.Case).args["ifs"][0].args["true"]
    assert isinstance(first, sqlglot.exp.Cast) and isinstance(first.this, sqlglot.exp.Column)


def test_redshifts_self_test_says_what_it_cannot_prove():
    assert "leader node alone" in sql.render(EXAMPLE, dialect="redshift", form="selftest")
