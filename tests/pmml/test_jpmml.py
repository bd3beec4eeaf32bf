"""The export on JPMML, the usual evaluator on the JVM. It checks each file's ModelVerification as it loads it."""

import re

import pytest

from scorecardc import render
from scorecardc.card import every_group
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets.pmml import output_names
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run
from tests.pmml.decision_cases import DECISIONS, UNREADABLE, bankrupt_row, without_the_search
from tests.pmml.test_export import CARDS, raw_rows_and_scores
from tests.support import engines_piped
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows, random_card, random_card_with_inputs
from tests.support.decisions import random_decision
from tests.table.readings import READ

pytestmark = pytest.mark.xdist_group("jpmml")


@pytest.fixture(scope="module")
def jpmml(tmp_path_factory):
    with engines_piped.jpmml(tmp_path_factory.mktemp("jpmml")) as ask:
        yield ask


def assert_agrees(jpmml, card, rows=None, expected=None):
    rows = rows or probe_rows(card, random_rows=50)
    expected = expected or score_rows(card, rows, every_group(card))
    records = [dict(zip(rows, values, strict=True)) for values in zip(*rows.values(), strict=True)]
    found = jpmml(pmml=render(card, "pmml"), rows=records)
    # In a lone Scorecard, a row that has no score has no outputs at all.
    answered = [at for at, score in enumerate(expected["score"]) if score is not None or card.rules or card.segments]
    assert [at for at, row in enumerate(found) if row is not None] == answered
    outputs = {output: [found[at][name] for at in answered] for output, name in output_names(card).items()}
    assert differences(expected, Run("JPMML", "", outputs, answered))[:5] == []


@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_golden_rows_and_probes(jpmml, case):
    assert_agrees(jpmml, golden_card(case), *golden_rows(case))
    assert_agrees(jpmml, golden_card(case))


@pytest.mark.parametrize("case", CARDS)
def test_the_cards_that_pypmml_runs(jpmml, case):
    assert_agrees(jpmml, CARDS[case]())


@pytest.mark.parametrize("seed", range(10, 40))
def test_random_cards(jpmml, seed):
    assert_agrees(jpmml, random_card_with_inputs(seed) if seed % 3 else random_card(seed))


@pytest.mark.parametrize("case", DECISIONS)
def test_whole_decisions(jpmml, monkeypatch, case):
    card, rows = DECISIONS[case]()
    assert_agrees(jpmml, card, rows, without_the_search(monkeypatch, card, rows))


@pytest.mark.parametrize("seed", range(10, 14))
def test_random_decisions_on_their_probes(jpmml, seed):
    assert_agrees(jpmml, random_decision(seed))


def test_no_rule_decides_a_row_that_cannot_be_read(jpmml):
    rows = [bankrupt_row(), *(bankrupt_row() | {column: value} for column, value in UNREADABLE)]
    decided, *others = jpmml(pmml=render(golden_card("decision"), "pmml"), rows=rows)
    assert (decided["rule"], others) == ("bankruptcy", [None] * len(UNREADABLE))


def test_a_raw_value_gets_the_references_score_or_else_none(jpmml):
    rows, expected = raw_rows_and_scores()
    assert [row and row["score_output"] for row in jpmml(pmml=render(READ, "pmml"), rows=rows)] == expected


def test_it_refuses_a_file_whose_points_were_edited(jpmml):
    edited, count = re.subn('partialScore="-12"', 'partialScore="-13"', render(golden_card("example"), "pmml"))
    assert count
    with pytest.raises(engines_piped.Refused, match="do not match"):
        jpmml(pmml=edited, rows=[])
