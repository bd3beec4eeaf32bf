"""Large cards, and the limits that they meet."""

import pytest

from scorecardc.card import card_from_dict, revise
from scorecardc.errors import ScorecardError
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import sql
from tests.sql.on_engine import assert_agrees, in_order, load_rows
from tests.support.cards import golden_card, many_categories_card, wide_card
from tests.support.engines import on_engines


@on_engines()
@pytest.mark.parametrize("outputs", ["score,flags", "probability,reasons"])
def test_300_features_of_10_bins(engine, outputs):
    card = wide_card(300, 10)
    rows = {name: values[:60] for name, values in probe_rows(card).items()}
    assert_agrees(engine, card, rows, outputs=[outputs])


@on_engines("duckdb", "trino")
def test_many_features_that_can_reject_have_reasons_and_a_clamp(engine):
    card = wide_card(110, 10)
    features = [one | {"out_of_range": "reject"} for one in card.to_dict()["features"][:100]]
    card = revise(card, clamp=[500, 700], features=[*features, *card.to_dict()["features"][100:]])
    rows = {name: values[:40] + values[-20:] for name, values in probe_rows(card).items()}
    assert_agrees(engine, card, rows, outputs=["score,reasons"])


@on_engines()
def test_5000_categories(engine):
    assert_agrees(engine, many_categories_card(5000), outputs=["score,flags,reasons,woe"])


@on_engines()
def test_a_filter_on_the_last_reason_does_not_multiply_the_query(engine):
    card = wide_card(30, 4)
    rows = {name: values[:60] for name, values in probe_rows(card).items()}
    kept, last = load_rows(engine, card, rows), score_rows(card, rows)["reason_4"]
    query = sql.render(card, dialect=engine.dialect, keep=["n"], outputs="reasons")
    found = engine.query(f"SELECT n, n AS number FROM ({query}) AS scored WHERE reason_4 = '{last[0]}'")
    assert in_order(found)["number"] == [at for at in kept if last[at] == last[0]]


@pytest.mark.filterwarnings("ignore:The SQL has")
@pytest.mark.parametrize("dialect", sql.DIALECTS)
def test_size_is_linear_in_the_bins(dialect):
    small, large = (len(sql.render(wide_card(count, 10), dialect=dialect, outputs="all")) for count in (40, 160))
    assert large < 4.3 * small


@pytest.mark.parametrize("dialect", ["athena", "clickhouse"])
def test_a_statement_past_the_engines_size_limit_is_announced(dialect):
    with pytest.warns(UserWarning, match="takes 262,144"):
        sql.render(wide_card(300, 10), dialect=dialect, outputs="all")


def test_a_case_too_long_for_trino_is_announced():
    with pytest.warns(UserWarning, match="'x0' has over 300 bins"):
        sql.render(wide_card(1, 1000), dialect="trino")


def test_too_many_columns_are_refused():
    with pytest.raises(ScorecardError, match=r"PostgreSQL allows 1,664"):
        sql.render(wide_card(500, 3), dialect="postgres", outputs="all")


def test_oracle_gets_no_list_of_over_1000():
    lists = sql.render(many_categories_card(5000), dialect="oracle", outputs="flags").split(" IN (")[1:]
    assert [one.partition(")")[0].count("'z") for one in lists] == [1000] * 5


def test_an_output_name_that_postgresql_would_cut_short_is_refused():
    feature = {"name": "n" * 60, "type": "boolean", "bins": [{"values": [True], "points": 1}]}
    card = card_from_dict({"format": 1, "name": "long", "features": [feature]})
    with pytest.raises(ScorecardError, match="too long"):
        sql.render(card, dialect="postgres", outputs="points")


@pytest.mark.parametrize("dialect", ["athena", "clickhouse", "snowflake"])
def test_a_self_test_keeps_within_the_limit(dialect):
    text = sql.render(many_categories_card(5000), dialect=dialect, form="selftest")
    assert len(text.encode()) <= sql.DIALECTS[dialect].max_bytes and " of the " in text


def test_a_self_test_that_cannot_fit_does_not_stop_a_bundle():
    with pytest.warns(UserWarning) as notes:
        names = [one.filename for one in sql.bundle(wide_card(300, 10), dialect="athena", outputs="score,woe")]
    assert names[-1] == "wide_scorecard.athena.sql"
    assert any("no self-test for Athena" in str(note.message) for note in notes)


@on_engines()
def test_totals_of_15_digits_and_extreme_odds(engine):
    card = revise(golden_card("example"), decimals=9, score_decimals=4, base_points=-900_000.000049999, clamp=None)
    assert_agrees(engine, card)
