"""The export of a whole decision, on pypmml and against the schema."""

from importlib.util import find_spec

import pytest
from lxml import etree

from scorecardc import ScorecardError, render
from scorecardc.card import revise
from scorecardc.targets import pmml
from scorecardc.verification.compare import differences
from scorecardc.verification.runners.pmml_runner import run, run_many
from tests.pmml.decision_cases import DECISIONS, UNREADABLE, bankrupt_row, without_the_search
from tests.support.cards import golden_card, golden_rows
from tests.support.needs import absent, shared
from tests.support.proof import assert_artefacts_agree

CARD = golden_card("decision")


def written(folder, texts):
    if not find_spec("pypmml"):
        absent("pypmml")
    paths = [folder / f"{at}.pmml" for at in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode())
    return paths


def with_rule(**changes):
    first, *others = CARD.to_dict()["rules"]
    return revise(CARD, rules=[first | changes, *others])


# Each starts a JVM. JPMML, which keeps one, runs the other seeds.
@pytest.mark.parametrize("case", [case for case in DECISIONS if case[-1] not in "134567"])
def test_on_an_independent_evaluator(tmp_path, monkeypatch, case):
    card, rows = DECISIONS[case]()
    expected = without_the_search(monkeypatch, card, rows)
    assert_artefacts_agree(card, pmml.bundle(card), tmp_path, rows, expected)


def test_it_is_valid_by_the_schema(monkeypatch):
    schema = etree.XMLSchema(etree.parse(shared("pmml/pmml-4-4.xsd")))
    for card, rows in (case() for case in DECISIONS.values()):
        without_the_search(monkeypatch, card, rows)
        schema.assertValid(etree.fromstring(render(card, "pmml").encode()))


def test_each_output_is_whole_when_it_is_asked_for_alone(tmp_path):
    alone = {"decision": "decision", "rule": "rule", "reasons": "reason_2", "reason_texts": "reason_text_2"}
    alone |= {"segment": "segment", "rating": "rating_pd", "derived": "stage", "score": "score"}
    rows, expected = golden_rows("decision")
    paths = written(tmp_path, [render(CARD, "pmml", outputs=group) for group in alone])
    for column, done in zip(alone.values(), run_many(paths, CARD, rows), strict=True):
        assert column in done.outputs
        assert len(done.outputs) <= 4
        assert differences(expected, done) == []
    assert "This file gives no decision" in paths[-1].read_text()


def test_no_rule_decides_a_row_that_cannot_be_read(tmp_path):
    rows = [bankrupt_row(), *(bankrupt_row() | {column: value} for column, value in UNREADABLE)]
    (path,) = written(tmp_path, [render(CARD, "pmml")])
    outputs = run(path, CARD, {column: [row[column] for row in rows] for column in rows[0]}, {}).outputs
    assert outputs["rule"][0] == "bankruptcy"
    assert {value for values in outputs.values() for value in values[1:]} == {None}


@pytest.mark.parametrize(
    ("changes", "left_out"),
    [
        ({"decision": "no\x01"}, {"decision"}),
        ({"reason": "R\x01"}, {"reason_1", "reason_2", "reason_text_1", "reason_text_2"}),
        ({"name": "age\x01"}, {"rule"}),
    ],
)
def test_an_output_that_a_rule_cannot_reach_is_left_out_by_name(changes, left_out):
    card = with_rule(**changes)
    assert pmml.output_names(CARD).keys() - pmml.output_names(card).keys() == left_out
    root = etree.fromstring(render(card, "pmml").encode())
    assert not left_out & {field.get("name") for field in root.iter("{*}OutputField")}
    assert any("is left out: " in text for text in root.itertext())


def test_a_condition_that_xml_cannot_hold_leaves_the_bundle_without_pmml():
    card = with_rule(when="housing = 'a\x01'")
    with pytest.warns(UserWarning, match="no PMML.*rule 'under age'"):
        assert pmml.bundle(card) == []
    with pytest.raises(ScorecardError, match="control character"):
        render(card, "pmml")


def test_a_reviewer_finds_each_expression_as_it_was_written():
    text = render(CARD, "pmml")
    for expression in [
        *(one.expression for one in CARD.derived),
        *(one.when for one in (*CARD.rules, CARD.segments[0])),
    ]:
        assert expression in text
