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
from tests.table.readings import READ, random_read_card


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
    **{f"random inputs {seed}": lambda seed=seed: random_read_card(seed) for seed in range(4)},
    "inputs": lambda: READ,
    "past 32 bits": lambda: revise(golden_card("rounding_and_clamp"), base_points=-(2**32), clamp=None),
    "wide and rejecting": lambda: with_features(wide_card(80, 4), if_missing="reject", out_of_range="reject"),
    "rejecting": lambda: with_features(wide_card(31, 4), if_missing="reject", out_of_range="reject"),
    "many categories": lambda: many_categories_card(2_000),
}


@pytest.mark.parametrize("case", CARDS)
def test_other_cards_on_an_independent_evaluator(tmp_path, case):
    card = CARDS[case]()
    assert_artefacts_agree(card, pmml.bundle(card), tmp_path)


def raw_rows_and_scores():
    numbers = [
        "abc",
        "1,5",
        "1d",
        "0x10",
        "25\n",
        "na",
        "%",
        "1%%",
        "5%",
        "30%",
        "3e1 %",
        "+.5%",
        "30.%",
        "1e-2%",
        True,
    ]
    tried = {
        "score": [*numbers, 25, "25", " 2.5e1 ", " N/A ", "-9.99e2", -999, -0.0, 24.999999999999996, 12345.678],
        "debt ratio": [*numbers, "30.000000000000004%", "-0%", "-1e-300%", " "],
        "housing": [" <NA> ", "-1.0", -1, "\\N", "N", "own"],
        "has_phone": ["maybe", "yes", 3, 0.5, "y", " n ", 2, "2.0", "1", 0, "TRUE", "9e0", " ? "],
    }
    usual = {"score": 40.0, "debt ratio": 0.1, "housing": "own", "has_phone": True}
    rows = [usual | {column: value} for column, values in tried.items() for value in values]

    def score(row):
        try:
            return score_rows(READ, {column: [value] for column, value in row.items()})["score"][0]
        except ScorecardError:
            return None

    expected = list(map(score, rows))
    assert 15 < expected.count(None) < len(rows) - 15
    return rows, expected


def test_a_raw_value_gets_the_references_score_or_else_none(tmp_path):
    rows, expected = raw_rows_and_scores()
    path = tmp_path / "card.pmml"
    path.write_bytes(render(READ, "pmml").encode())
    if not find_spec("pypmml"):
        absent("pypmml")
    assert (
        run(path, READ, {column: [row[column] for row in rows] for column in rows[0]}, {}).outputs["score"] == expected
    )


def test_a_column_called_score_keeps_its_name():
    root = etree.fromstring(render(READ, "pmml").encode())
    assert next(root.iter("{*}DataField")).get("name") == "score"
    assert 'The output "score" is in the field "score_output", since an input has its name.' in root.itertext()


def test_baselines_are_the_signed_figures_and_ties_go_in_card_order(tmp_path):
    # As doubles, 0.3 - 0.1 is less than 0.2, and pypmml puts the later name first.
    figures = {"a": (0.3, 0.1), "b": (0.2, 0), "c": (7, 6.8)}
    features = [
        {
            "name": name,
            "type": "boolean",
            "bins": [{"values": [True], "points": best}, {"values": [False], "points": less}],
        }
        for name, (best, less) in figures.items()
    ]
    card = revise(golden_card("example"), decimals=1, features=features)
    (artefact,) = pmml.bundle(card)
    stated = {
        each.get("name"): each.get("baselineScore")
        for each in etree.fromstring(artefact.text.encode()).iter("{*}Characteristic")
    }
    assert [stated[name] for name in figures] == ["0.3", "0.2", "7"]
    rows = {"a": [False, True, True], "b": [False, False, True], "c": [False, True, True]}
    expected = score_rows(card, rows)
    assert (expected["reason_1"], expected["reason_2"]) == (["a", "b", None], ["b", None, None])
    assert_artefacts_agree(card, [artefact], tmp_path, rows, expected)


def test_it_is_valid_by_the_schema():
    schema = etree.XMLSchema(etree.parse(shared("pmml/pmml-4-4.xsd")))
    for card in [
        *map(golden_card, GOLDEN_CASES),
        READ,
        *map(random_card, range(40)),
        *map(random_read_card, range(20)),
    ]:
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
    path.write_bytes(text.replace('field="age number"', 'field="years"').encode())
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
        ({"inputs": [{"name": "age", "type": "number", "missing": ["\x02"]}]}, "control"),
        ({"decimals": 9, "base_points": 900_000}, "cannot keep 9 decimals"),
    ],
)
def test_a_card_that_pmml_cannot_carry_leaves_the_bundle_without_it(changes, cause):
    card = revise(golden_card("example"), **changes)
    with pytest.warns(UserWarning, match=cause):
        assert pmml.bundle(card) == []
    with pytest.raises(ScorecardError, match=cause):
        render(card, "pmml")
