"""What the vendors' docs require of the dialects that have no engine in CI."""

import re
import sqlite3
from contextlib import closing

import pytest
import sqlglot

from scorecardc.card import card_from_dict
from scorecardc.reference import score_rows
from scorecardc.targets import sql
from tests.support.cards import golden_card

EXAMPLE = golden_card("example")


def card_of(kind, bins):
    bins = [bin | {"points": at + 1} for at, bin in enumerate(bins)]
    return card_from_dict({"format": 1, "name": "one", "features": [{"name": "x", "type": kind, "bins": bins}]})


def test_databricks_names_a_collation_for_every_comparison_of_text():
    text = sql.render(EXAMPLE, dialect="databricks", outputs="all")
    assert text.count("`housing`") == text.count("`housing` AS STRING)) COLLATE UTF8_BINARY") > 0


def test_oracle_spells_listed_values_outside_ascii_by_their_codes():
    text = sql.render(card_of("text", [{"values": ["own", "né", "😀 \\'&"]}]), dialect="oracle")
    assert r"IN ('own', UNISTR('n\00E9') /* né */, UNISTR('\D83D\DE00 \005C\0027\0026'))" in text


def test_hive_reads_a_cut_as_a_double():
    text = sql.render(card_of("number", [{"interval": "(-inf, 1e-50)"}, {"interval": "[1e-50, inf)"}]), dialect="hive")
    assert "< CAST('1e-50' AS DOUBLE)" in text


def test_hive_names_the_columns_on_every_side_of_a_union():
    union = sqlglot.parse_one(sql.render(EXAMPLE, dialect="hive", form="selftest"), "hive").find(sqlglot.exp.Union)
    assert len({tuple(side.named_selects) for side in union.find_all(sqlglot.exp.Select)}) == 1


@pytest.mark.parametrize(("dialect", "held"), [("duckdb", True), ("redshift", False), ("tsql", False)])
def test_a_self_test_keeps_to_the_range_of_the_engines_floats(dialect, held):
    assert bool(re.search(r"\b5e-324", sql.render(EXAMPLE, dialect=dialect, form="selftest"))) == held


@pytest.mark.parametrize("dialect", ["tsql", "mysql"])
def test_blank_text_is_missing_where_a_cast_makes_it_0(dialect):
    # SQLite casts blank text to 0 too, and reads both ways of quoting a name.
    card = card_of("number", [{"values": [0]}, {"interval": "(-inf, inf)"}, {"missing": True}])
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.create_function("LEN", 1, lambda text: len(text.rstrip(" ")))
        connection.execute("CREATE TABLE applicants (x TEXT)")
        connection.execute("INSERT INTO applicants VALUES (''), ('  '), ('0'), ('7')")
        found = [row[0] for row in connection.execute(sql.render(card, dialect=dialect))]
    assert found == score_rows(card, {"x": [None, None, 0, 7]})["score"]
