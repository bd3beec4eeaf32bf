"""Derived values, segments and rules, on every engine."""

import pytest

from tests.sql.on_engine import assert_agrees
from tests.support.decisions import expressions_card, random_decision, random_rows
from tests.support.engines import on_engines


@on_engines("duckdb", "sqlite")
@pytest.mark.parametrize("seed", range(10, 25))
def test_many_random_expressions_and_decisions_agree_with_the_reference(engine, seed):
    assert_agrees(engine, expressions_card(seed), random_rows(seed), outputs=["derived"])
    assert_agrees(engine, random_decision(seed), random_rows(seed), outputs=("all", None, "score"))


@on_engines()
@pytest.mark.parametrize("seed", range(2))
def test_random_expressions_agree_with_the_reference(engine, seed):
    assert_agrees(engine, expressions_card(seed), random_rows(seed), outputs=["derived"])


@on_engines()
@pytest.mark.parametrize("seed", range(3))
def test_random_decisions_agree_with_the_reference(engine, seed):
    assert_agrees(engine, random_decision(seed), random_rows(seed))
