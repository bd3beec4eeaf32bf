"""Hive on Hive, and Databricks, Athena and BigQuery on the open-source engines that stand in for them."""

import copy
import math
import random
import re
import struct

import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise, select_groups
from scorecardc.card.outputs import FEATURE_SUFFIXES
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from scorecardc.targets.sql.literals import can_name
from tests.analysis import test_warehouse as monitoring
from tests.sql import test_decisions as decisions
from tests.sql import test_rows_and_columns as rows_and_columns
from tests.sql.on_engine import assert_agrees, in_order, load_rows, scored, verdicts
from tests.sql.test_column_types import cut_at
from tests.sql.test_raw_values import INPUTS, JUNK, one_feature, outcome, reference
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows, random_card_with_inputs
from tests.support.decisions import expressions_card, random_decision, random_rows
from tests.support.engines import WAREHOUSES
from tests.support.engines_piped import Refused


def in_dialects(*names):
    marked = [
        pytest.param(name, marks=[pytest.mark.xdist_group(WAREHOUSES[name]), pytest.mark.servers])
        for name in names or WAREHOUSES
    ]
    return pytest.mark.parametrize("warehouse", marked, indirect=True)


@pytest.fixture
def warehouse(request, started_engine):
    """The running engine, to be given another dialect's SQL."""
    engine = copy.copy(started_engine(WAREHOUSES[request.param]))
    engine.dialect = request.param
    return engine


def assert_reads(engine, card, kind, values, held=None):
    engine.load("applicants", {"n": ("integer", list(range(len(values)))), "x": (kind, values)})
    assert scored(engine, card) == score_rows(card, {"x": held or values}, None), kind


def assert_scores(engine, card, rows, expected=None):
    """With every output, unless a name has a character that the engine bars. Its column is then read under another."""
    dialect = sql.DIALECTS[engine.dialect]
    names = [one.name for one in card.all_inputs]
    barred = {name: f"column_{at}" for at, name in enumerate(names) if not can_name(dialect, name)}
    groups = [group for group in select_groups(card, "all") if not (barred and group in FEATURE_SUFFIXES)]
    assert_agrees(engine, card, rows, expected, [groups], columns=barred)


@in_dialects()
@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_golden_rows_get_their_expected_outputs(warehouse, case):
    assert_scores(warehouse, golden_card(case), *golden_rows(case))


@in_dialects()
@pytest.mark.parametrize("seed", range(3))
def test_random_inputs_agree_with_the_reference(warehouse, seed):
    card = random_card_with_inputs(seed)
    assert_scores(warehouse, card, probe_rows(card))


@in_dialects()
def test_random_expressions_and_decisions_agree_with_the_reference(warehouse):
    assert_agrees(warehouse, expressions_card(5), random_rows(5), outputs=["derived"])
    assert_agrees(warehouse, random_decision(2), random_rows(2))


@in_dialects("bigquery", "hive")
def test_expressions_at_their_edges(warehouse):
    decisions.assert_numbers_are_exact(warehouse)
    decisions.assert_days_are_exact(warehouse)
    decisions.assert_refuses_days(warehouse, ["2023-02-29"])
    decisions.assert_follows_a_chain(warehouse)


@in_dialects()
def test_an_all_text_table_is_read_when_its_types_are_given(warehouse):
    rows, expected = golden_rows("inputs")
    assert assert_agrees(warehouse, INPUTS, rows, expected, ["score,flags"], column_types="text") == len(rows["income"])


@in_dialects()
@pytest.mark.parametrize("case", ["example", "inputs", "decision"])
def test_the_self_test_passes_in_one_line(warehouse, case):
    (line,) = verdicts(
        warehouse, sql.render(golden_card(case), dialect=warehouse.dialect, form="selftest", outputs="all")
    )
    assert line.startswith("PASS")


@in_dialects()
def test_the_self_test_fails_on_other_points(warehouse):
    text = sql.render(golden_card("example"), dialect=warehouse.dialect, form="selftest", outputs="score")
    lines = verdicts(warehouse, text.replace("THEN -12", "THEN -13"))
    assert lines and all(re.fullmatch(r"FAIL: probe \d+ gives score \d+, not \d+", line) for line in lines)


@in_dialects()
def test_one_query_reads_a_boolean_of_any_type(warehouse):
    card = one_feature("boolean", true_values=["Y"], false_values=["N"], missing=[9, "?"])
    assert_reads(warehouse, card, "boolean", [True, False, None])
    assert_reads(warehouse, card, "integer", [1, 0, 9, None])
    assert_reads(warehouse, card, "number", [1.0, 0.0, -0.0, 9.0, math.nan, None])
    assert_reads(warehouse, card, "text", ["Y", " n ", "TRUE", "0", "1.0", "?", "9", "", None])


@in_dialects()
def test_one_query_reads_a_percentage_of_any_type(warehouse):
    card = one_feature("number", percent="fraction", missing=[-1, "NA"])
    assert_reads(warehouse, card, "number", [0.5, 0.49999999999999994, -1.0, math.inf, -math.inf, math.nan, None])
    assert_reads(warehouse, card, "integer", [0, 20, -1, None])
    assert_reads(warehouse, card, "text", ["50%", "49.9 %", " 20 ", "+2e1", ".5", "20.", "-1.0", "NA", " ", None])


@in_dialects("bigquery", "hive")
def test_a_decimal_column_is_read(warehouse):
    assert_reads(warehouse, one_feature("boolean", missing=[9]), "decimal", ["1", "0", "9", None], [1, 0, 9, None])
    assert_reads(warehouse, one_feature("number"), "decimal", ["0.5", "0.499999", None], [0.5, 0.499999, None])


def cut_card(cuts):
    card = one_feature("number").to_dict()
    card["features"][0]["bins"] = [bin | {"points": at} for at, bin in enumerate(cut_at(cuts)[1])]
    return card_from_dict(card)


@in_dialects("hive")
@pytest.mark.parametrize("kind", ["char", "varchar"])
def test_text_of_a_fixed_length_is_read(warehouse, kind):
    assert_reads(warehouse, one_feature("number", missing=["NA"]), kind, ["0.5", " 20", "NA", "", None])
    assert_reads(warehouse, one_feature("text"), kind, ["1", "yes", "YES", "", None])
    assert outcome(warehouse, one_feature("number"), kind, "30d") is None


@in_dialects("hive")
def test_a_view_scores_as_the_select_does(warehouse):
    card, (rows, expected) = golden_card("example"), golden_rows("example")
    kept = load_rows(warehouse, card, rows)
    warehouse.query(sql.render(card, dialect="hive", form="view", name="scores", keep="n", outputs="score,reasons"))
    found = in_order(warehouse.query("SELECT `n`, `score`, `reason_1` FROM scores"))
    assert found == {name: [expected[name][row] for row in kept] for name in found}


@in_dialects("bigquery", "hive")
def test_a_word_for_a_number_stops_the_query(warehouse):
    warehouse.load("applicants", {"x": ("text", ["1", "30d"])})
    with pytest.raises(Refused, match=r"x is not a number|assertion failed"):
        warehouse.query(sql.render(one_feature("number"), dialect=warehouse.dialect, column_types="text"))


@in_dialects("hive")
def test_a_float32_is_widened_as_it_is_held(warehouse):
    cuts = [0.1, 0.3, 0.7]
    assert_reads(warehouse, cut_card(cuts), "float32", cuts, struct.unpack("3f", struct.pack("3f", *cuts)))


@in_dialects("bigquery", "hive")
def test_edges_are_read_back_to_the_last_bit(warehouse):
    rng = random.Random(2)
    cuts = [891.297663, 1e-300, 1e300, 1e23, *(rng.uniform(-1, 1) for _ in range(60))]
    values = [*cuts, *(math.nextafter(cut, -math.inf) for cut in cuts)]
    assert_reads(warehouse, cut_card(cuts), "number", values)
    # The loader has not made the same mistake as the literals.
    assert sorted(warehouse.query("SELECT x FROM applicants")["x"]) == sorted(values)


@in_dialects()
@pytest.mark.parametrize(("kind", "stated"), [("number", {"percent": "number"}), ("number", {}), ("boolean", {})])
def test_text_that_the_card_does_not_list_never_gets_another_score(warehouse, kind, stated):
    card = one_feature(kind, **stated)
    # Spark and Trino meet the whole list in their own dialects.
    for text in [*JUNK, "Infinity", "1\n"] if warehouse.name in ("googlesql", "hive") else ["30d", "NaN"]:
        assert outcome(warehouse, card, "text", text) in (None, reference(card, text)), text
    assert outcome(warehouse, card, "number", 1.0) == reference(card, 1.0) is not None


@in_dialects()
def test_a_column_of_another_type_never_gets_another_score(warehouse):
    assert outcome(warehouse, one_feature("boolean"), "integer", 2) is None
    assert outcome(warehouse, one_feature("number"), "boolean", True) is None
    assert outcome(warehouse, one_feature("text"), "number", 1.0) is None
    assert outcome(warehouse, one_feature("text"), "boolean", True) is None
    assert outcome(warehouse, one_feature("text"), "text", "1") == 1


@in_dialects("bigquery", "hive")
@pytest.mark.parametrize("name", ["applicants", "inputs", "totals"])
def test_a_column_may_have_the_name_of_its_table_or_of_a_step(warehouse, name):
    (feature,) = one_feature("number").to_dict()["features"]
    card = revise(one_feature("number"), inputs=[], features=[feature | {"name": name}])
    assert_agrees(warehouse, card, {name: [0.0, 30.0, None]})
    if warehouse.dialect == "bigquery":
        text = sql.render(card, dialect="bigquery", keep="*", where=f"{name} > 1")
        assert warehouse.query(text)["score"] == [3]


@in_dialects("bigquery", "hive")
def test_rows_are_chosen_and_columns_kept(warehouse):
    rows_and_columns.test_only_the_chosen_rows_are_scored(warehouse)
    rows_and_columns.test_a_star_keeps_every_column_and_adds_only_the_outputs(warehouse, rows_and_columns.EXACT)


@in_dialects("bigquery", "hive")
def test_a_star_never_passes_an_old_score_off_as_the_new(warehouse):
    warehouse.load("applicants", {"x": ("number", [5.0]), "score": ("integer", [700])})
    with pytest.raises(Refused, match=r"ambiguous|more than One"):
        warehouse.query(sql.render(one_feature("number"), dialect=warehouse.dialect, keep="*"))


@in_dialects("bigquery", "hive")
def test_counts_for_monitoring_give_the_figures_that_rows_give(warehouse):
    rows = monitoring.probe_book(golden_card("example"))
    card = scorecardc.with_baseline(golden_card("example"), rows[::2])
    monitoring.load(warehouse, card, rows, day="text", went_bad="integer")
    found = scorecardc.monitor_counts(card, monitoring.counted(warehouse, card, "day", "went_bad"))
    assert found.to_dict() == scorecardc.monitor(card, rows, "day", "went_bad").to_dict()
