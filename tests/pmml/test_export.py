from importlib.util import find_spec

import pytest
from lxml import etree

from scorecardc import ScorecardError, render
from scorecardc.card import revise
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import pmml
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import RunFailed
from scorecardc.verification.runners.pmml_runner import run
from tests.support.cards import (
    GOLDEN_CASES,
    golden_card,
    golden_rows,
    many_categories_card,
    random_card,
    wide_card,
)
from tests.support.needs import absent, shared
from tests.support.proof import assert_artefacts_agree


def with_features(card, **changes):
    return revise(card, features=[feature | changes for feature in card.to_dict()["features"]])


@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_golden_rows_and_probes_on_an_independent_evaluator(tmp_path, case):
    card = golden_card(case)
    (rows, expected), probes = golden_rows(case), probe_rows(card, random_rows=100)
    reference = score_rows(card, probes)
    rows = {name: rows[name] + probes[name] for name in probes}
    expected = {name: expected[name] + reference[name] for name in expected}
    assert_artefacts_agree(card, pmml.bundle(card), tmp_path, rows, expected)


CARDS = {
    **{f"random {seed}": lambda seed=seed: random_card(seed) for seed in range(3)},
    "wide and rejecting": lambda: with_features(wide_card(80, 4), if_missing="reject", out_of_range="reject"),
    "rejecting": lambda: with_features(wide_card(31, 4), if_missing="reject", out_of_range="reject"),
    "many categories": lambda: many_categories_card(2_000),
}


@pytest.mark.parametrize("case", CARDS)
def test_other_cards_on_an_independent_evaluator(tmp_path, case):
    card = CARDS[case]()
    assert_artefacts_agree(card, pmml.bundle(card), tmp_path)


def test_it_is_valid_by_the_schema():
    schema = etree.XMLSchema(etree.parse(shared("pmml/pmml-4-4.xsd")))
    for card in [*map(golden_card, GOLDEN_CASES), *map(random_card, range(40))]:
        schema.assertValid(etree.fromstring(render(card, "pmml").encode()))


def test_its_verification_rows_are_what_an_evaluator_gives(tmp_path):
    card = golden_card("example")
    (artefact,) = pmml.bundle(card)
    root = etree.fromstring(artefact.text.encode())
    read = dict.fromkeys(["age", "debt ratio", "score", "probability"], float) | {"has_phone": "true".__eq__}
    columns = {
        field.get("field"): [
            (text := row.findtext(f"{{*}}{field.get('column')}")) and read.get(field.get("field"), str)(text)
            for row in root.iter("{*}row")
        ]
        for field in root.iter("{*}VerificationField")
    }
    assert len(columns["score"]) > 20
    rows = {feature.name: columns[feature.name] for feature in card.features}
    assert_artefacts_agree(card, [artefact], tmp_path, rows, columns)


def test_the_runner_sees_a_wrong_edge_and_a_broken_file(tmp_path):
    card, path = golden_card("example"), tmp_path / "card.pmml"
    rows, text = probe_rows(card), render(card, "pmml")
    if not find_spec("pypmml"):
        absent("pypmml")
    path.write_bytes(text.replace('"lessThan" value="25"', '"lessOrEqual" value="25"').encode())
    found = differences(score_rows(card, rows), run(path, card, rows, {}))
    assert {rows["age"][difference.row] for difference in found} == {25}
    path.write_bytes(text.replace('field="age"', 'field="years"').encode())
    with pytest.raises(RunFailed, match="years"):
        run(path, card, rows, {})


def test_it_carries_the_fingerprint_and_only_the_outputs_asked_for():
    card = golden_card("example")
    text = render(card, "pmml", outputs="score,decision")
    assert card.fingerprint in text
    assert ('name="decision"' in text, 'name="probability"' in text, "reasonCode" in text) == (
        True,
        False,
        False,
    )
    with pytest.raises(ScorecardError, match="cannot give the output 'points'"):
        render(card, "pmml", outputs="points")


def test_shared_reason_codes_are_left_out_and_it_says_so():
    text = render(with_features(golden_card("example"), reason="R1"), "pmml")
    assert "reason_1" not in text
    assert "4 features share the reason code 'R1'" in text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (
            {"features": [{"name": "x", "type": "text", "bins": [{"values": ["a\x01"], "points": 1}]}]},
            "control",
        ),
        ({"decimals": 9, "base_points": 900_000}, "cannot keep 9 decimals"),
    ],
)
def test_a_card_that_pmml_cannot_carry_leaves_the_bundle_without_it(changes, cause):
    card = revise(golden_card("example"), **changes)
    with pytest.warns(UserWarning, match=cause):
        assert pmml.bundle(card) == []
    with pytest.raises(ScorecardError, match=cause):
        render(card, "pmml")
