"""Each dialect that is said to be run, on its real engine."""

import pytest

from scorecardc.targets import sql
from tests.sql.on_engine import assert_agrees, verdicts
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows, random_card
from tests.support.engines import ENGINES, WAREHOUSES, on_engines


def test_the_dialects_that_are_said_to_be_run_are_those_with_an_engine():
    tested = {name for name, dialect in sql.DIALECTS.items() if dialect.tested}
    on_a_stand_in = {name for name, dialect in sql.DIALECTS.items() if dialect.stand_in}
    assert tested == {*ENGINES, "hive"} - {"mariadb"}
    assert on_a_stand_in == {name for name, engine in WAREHOUSES.items() if engine != name}


@on_engines()
@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_golden_rows_get_their_expected_outputs(engine, case):
    assert_agrees(engine, golden_card(case), *golden_rows(case), outputs=("all", "score,flags"))


@on_engines()
@pytest.mark.parametrize("seed", range(100, 112))
def test_random_cards_agree_with_the_reference(engine, seed):
    assert_agrees(engine, random_card(seed), outputs=("all", "score,flags"))


@on_engines()
@pytest.mark.parametrize("case", ["example", "awkward_text", "rounding_and_clamp"])
def test_the_self_test_passes_in_one_line(engine, case):
    card = golden_card(case)
    (line,) = verdicts(engine, sql.render(card, dialect=engine.dialect, form="selftest", outputs="all"))
    assert line.startswith("PASS") and card.fingerprint[:12] in line
