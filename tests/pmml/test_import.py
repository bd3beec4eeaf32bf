import json

import pytest

from scorecardc import ScorecardError, render
from scorecardc.importers import import_with_report
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets.artefact import Artefact
from tests.importers.helpers import imported, refusal, scores
from tests.pmml.models import RICH, both, characteristic, model, where
from tests.support.cards import GOLDEN_CASES, golden_card, random_card
from tests.support.needs import shared
from tests.support.proof import assert_artefacts_agree
from tests.table.readings import READ, random_read_card

LOW, HIGH = (1, where("x", "lessThan", 5)), (2, where("x", "greaterOrEqual", 5))
TWO_FIELDS = [("x", "double", "", ""), ("y", "double", "", "")]


def card_of(folder, text, **options):
    return imported(folder, text, "model.pmml", **options).card


def test_export_then_import_gives_the_same_outputs(tmp_path):
    with_reasons = 0
    for card in [*map(golden_card, GOLDEN_CASES), *map(random_card, range(60))]:
        if card.has_expressions:
            continue
        text = render(card, "pmml")
        back, rows = card_of(tmp_path, text), probe_rows(card, random_rows=50)
        groups = ["score", *["probability"] * bool(card.scaling), *["decision"] * bool(card.decisions)]
        if 'name="reason_1"' in text:
            groups, with_reasons = [*groups, "reasons"], with_reasons + 1
        assert score_rows(back, rows, groups) == score_rows(card, rows, groups), card.name
    assert with_reasons > 30


def test_an_export_comes_back_with_its_inputs(tmp_path):
    for card in [READ, *map(random_read_card, range(40))]:
        back, rows = card_of(tmp_path, render(card, "pmml")), probe_rows(card, random_rows=50)
        assert score_rows(back, rows, "score") == score_rows(card, rows, "score"), card.name
        assert [(one.name, one.deciding()) for one in back.all_inputs] == [
            (one.name, one.deciding()) for one in card.all_inputs
        ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("-?Infinity", "-?Infinity|0x.*"),
        ("(rent|", "(rent.*|"),
        ('function="lowercase"', 'function="uppercase"'),
        ('baselineScore="-0.01"', 'baselineScore="-5"'),
        (
            '<Apply function="isMissing"><FieldRef field="age number"/>',
            '<Apply function="isMissing"><FieldRef field="housing text"/>',
        ),
    ],
)
def test_an_export_whose_reading_was_edited_is_refused(tmp_path, old, new):
    text = render(READ, "pmml")
    assert old in text
    assert "a card cannot" in refusal(tmp_path, text.replace(old, new), "model.pmml")


def test_a_word_that_is_declared_missing_becomes_a_token(tmp_path):
    declared = '<Value value="NA" property="missing"/><Value value="-9" property="missing"/>'
    text = model(
        characteristic("A", (5, where("score", "isMissing")), (1, "<True/>")),
        characteristic("B", (50, where("job", "isMissing")), (10, where("job", "equal", "a")), (20, "<True/>")),
        fields=[("score", "double", declared, ""), ("job", "string", declared, "")],
    )
    card = card_of(tmp_path, text.replace('OutputField name="score"', 'OutputField name="result"'))
    assert [one.missing for one in card.inputs] == [("NA",), ("NA", "-9")]
    assert scores(card, score=["NA", -9, 3], job=["a", "NA", "-9"]) == [115, 155, 151]


def test_an_edited_export_imports_as_edited(tmp_path):
    text = render(golden_card("example"), "pmml").replace('partialScore="14"', 'partialScore="15"')
    row = {"age": [40], "debt ratio": [0.1], "housing": ["own"], "has_phone": [True]}
    assert scores(card_of(tmp_path, text), **row) == [623]


def test_an_import_scores_as_an_independent_evaluator_does(tmp_path):
    card = card_of(tmp_path, RICH)
    rows = probe_rows(card, random_rows=200)
    # PMML neither trims text nor takes a blank for a missing value.
    for name in ("job", "home"):
        rows[name] = [(text or "").strip(" ") or None for text in rows[name]]
    expected = score_rows(card, rows)
    assert None in expected["score"]
    assert len(set(expected["score"])) > 30
    assert_artefacts_agree(card, [Artefact("rich.pmml", RICH, "pmml", {})], tmp_path, rows, expected)


@pytest.mark.parametrize("version", ["4.1", "4.2", "4.3", "4.4"])
def test_each_version(tmp_path, version):
    card = card_of(tmp_path, model(characteristic("A", LOW, HIGH), version=version))
    assert score_rows(card, {"x": [4, 5, None]}, "score,reasons")["reason_1"] == ["A", "A", None]
    assert scores(card, x=[4, 5, None]) == [101, 102, None]


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        (both("xor", LOW[1], where("x", "lessThan", 3)), [0, 1, 0, 0]),
        (both("surrogate", LOW[1], "<True/>"), [1, 1, 0, 1]),
        (both("or", LOW[1], where("x", "isMissing")), [1, 1, 0, 1]),
        (where("x", "notEqual", 4), [1, 0, 1, 0]),
    ],
)
def test_three_valued_logic(tmp_path, predicate, expected):
    card = card_of(tmp_path, model(characteristic("A", (1, predicate), (0, "<True/>"))))
    assert [score - 100 for score in scores(card, x=[2, 4, 6, None])] == expected


def test_a_gap_is_refused_unless_it_holds_no_value_of_the_field(tmp_path):
    ranges = characteristic("A", (1, where("x", "lessOrEqual", 4)), HIGH)
    assert "gap from 4 to 5" in refusal(tmp_path, model(ranges), "model.pmml")
    assert scores(card_of(tmp_path, model(ranges), gaps="upper"), x=[4, 4.5]) == [101, 102]
    assert scores(card_of(tmp_path, model(ranges, fields=[("x", "integer", "", "")])), x=[4, 5]) == [101, 102]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (model(characteristic("A", LOW, HIGH), settings='reasonCodeAlgorithm="pointsAbove"'), "pointsAbove"),
        (
            model(
                characteristic("A", LOW),
                characteristic("B", (0, where("y", "isMissing")), reason="A"),
                fields=TWO_FIELDS,
            ),
            "'A' is summed over several characteristics",
        ),
    ],
)
def test_reason_codes_that_a_card_cannot_give(tmp_path, text, cause):
    message = refusal(tmp_path, text, "model.pmml")
    assert cause in message
    assert "scores_only" in message
    card = card_of(tmp_path, text, scores_only=True)
    assert (card.reasons, scores(card, x=[1], y=[None])) == (0, [101])


PLAIN = model(characteristic("A", LOW, HIGH))
DERIVED = """<LocalTransformations><DerivedField name="d">
<Apply function="ln"><FieldRef field="x"/></Apply></DerivedField></LocalTransformations>"""
OUTPUT = """<OutputField name="o" feature="transformedValue">
<Apply function="exp"><FieldRef field="score"/></Apply></OutputField></Output>"""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (model(characteristic("A", (1, where("d", "lessThan", 1))), before=DERIVED), "DerivedField 'd'"),
        (PLAIN.replace("</Output>", OUTPUT), "OutputField 'o'"),
        (
            model(characteristic("A", LOW), before='<Targets><Target rescaleFactor="2"/></Targets>'),
            "rescaleFactor",
        ),
        (model(characteristic("A", LOW), fields=[("x", "date", "", "")]), "'x' is a date"),
        (model(characteristic("A", LOW), fields=[("x", "dateTime", "", "")]), "dataType 'dateTime'"),
        (model(characteristic("A", LOW), fields=[("x", "string", "", "")]), "'lessThan' on the text field"),
        (PLAIN.replace("Scorecard", "TreeModel"), "holds TreeModel"),
        (PLAIN.replace('version="4.4"', 'version="3.2"'), "version 3.2"),
        ('<!DOCTYPE PMML [<!ENTITY five "5">]>' + PLAIN.replace('"5"', '"&five;"'), "entities"),
        (PLAIN.replace("<Header/>", "<a>" * 5_000 + "</a>" * 5_000), "nests deeper"),
        (PLAIN[:-20], "not well-formed"),
    ],
)
def test_what_a_card_cannot_express_is_refused_by_name(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text, "model.pmml")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("BasicComplexPartialScore.pmml", "ComplexPartialScore"),
        ("CompoundPredicateScorecard.pmml", "pointsAbove"),
        ("dmg_scorecard_example.xml", "'incomeScore' computes its points"),
    ],
)
def test_published_models_that_are_refused(name, cause):
    with pytest.raises(ScorecardError, match=cause):
        import_with_report(shared(f"pmml/{name}"))


@pytest.mark.parametrize("name", ["SimpleScorecard.pmml", "air-conditioning-weather-scorecard.pmml"])
def test_published_models_give_their_published_results(name):
    card = import_with_report(shared(f"pmml/{name}")).card
    cases = [case for case in json.loads(shared("pmml/expected.json").read_text()) if case["file"] == name]
    outputs = score_rows(card, {key: [case["input"][key] for case in cases] for key in cases[0]["input"]})
    assert outputs["score"] == [case["score"] for case in cases]
    for at, case in enumerate(cases):
        assert [outputs[f"reason_{rank + 1}"][at] for rank in range(card.reasons)] == (case["reason_codes"] or [])


def test_a_published_model_with_predicates_over_several_fields():
    name = "CompoundPredicateScorecard.pmml"
    card = import_with_report(shared(f"pmml/{name}"), scores_only=True).card
    cases = [case for case in json.loads(shared("pmml/expected.json").read_text()) if case["file"] == name]
    columns = {key: [case["input"][key] for case in cases] for key in cases[0]["input"]}
    assert scores(card, **columns) == [case["score"] for case in cases]


def test_an_integer_output_drops_the_fraction(tmp_path):
    text = model(characteristic("A", (10.6, LOW[1]), (-3, HIGH[1])))
    text = text.replace('"predictedValue" dataType="double"', '"predictedValue" dataType="integer"')
    assert scores(card_of(tmp_path, text), x=[1, 9]) == [110, 97]
    assert "below 0" in refusal(tmp_path, text.replace('initialScore="100"', 'initialScore="1"'), "model.pmml")


@pytest.mark.parametrize(
    ("limit", "expected"), [('min="102"', [102, 102]), ('max="101"', [101, 101]), ('min="0"', [101, 102])]
)
def test_a_target_with_one_limit(tmp_path, limit, expected):
    text = model(characteristic("A", LOW, HIGH), before=f"<Targets><Target {limit}/></Targets>")
    assert scores(card_of(tmp_path, text), x=[1, 9]) == expected
