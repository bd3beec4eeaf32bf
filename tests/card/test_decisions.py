import copy
import json

import jsonschema
import pytest

from scorecardc.card import card_from_dict, json_schema, revise
from scorecardc.errors import CardError
from tests.support.cards import GOLDEN, golden_card
from tests.support.decisions import random_decision

DATA = json.loads((GOLDEN / "decision" / "card.json").read_bytes())


def changed(path, value):
    """The golden decision with another value at a path such as "rules.0.when". None removes it."""
    data = copy.deepcopy(DATA)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = data
    for step in steps:
        holder = holder[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return card_from_dict(data)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", 1, 'Set "format" to 2'),
        ("base_points", 600, "stands in place of"),
        ("segments.0.when", None, "segment 'thin file' has no \"when\""),
        ("segments.1.when", "trades > 2", "takes all the other rows"),
        ("segments.1.name", "Thin file", "the same name"),
        ("segments.0.when", "trades", "segment 'thin file': at character 1, 'trades' is a number"),
        ("segments.0.when", "score < 600", "'score' is no input"),
        ("segments.0.base_points", 0.5, "segment 'thin file', \"base_points\": 0.5 points is finer"),
        ("segments.0.features.1.name", "age", "the derived value 'age' is number, and its feature text"),
        ("segments.0.features.1.name", "born", "Only expressions use dates"),
        ("segments.1.features.2.name", "utilization", "no feature uses the input 'utilisation'"),
        ("segments.1.features.0.name", "Loan_to_income", "the same name"),
        ("derived.0.expression", "loan_to_income + 1", "derived value 'age'.*no input or earlier derived value"),
        ("derived.0.expression", "age + 1", "no input or earlier derived value"),
        ("derived.0.expression", "NULL", "always NULL"),
        ("derived.0.name", "amount", "the derived value 'amount' and the input 'amount'"),
        ("derived", [*DATA["derived"], {"name": "Rating", "expression": "1"}], "collides with the output"),
        ("inputs", [*DATA["inputs"], {"name": "segment", "type": "text"}], "input 'segment' collides"),
        ("ratings.0.interval", "[300, 580)", "must cover every score"),
        ("ratings.1.interval", "[581, 615)", "leave a gap"),
        ("ratings.0.pd", 22, "less than or equal to 1"),
        ("rules.0.if_unknown", None, "rule 'under age': the key \"if_unknown\" is required"),
        ("rules.0.decision", "Decline", "Spell them alike"),
        ("rules.1.name", "under age", "the same name"),
        ("decisions", None, 'Add "decisions"'),
        ("rules", DATA["rules"] * 200, "over the limit of 500"),
    ],
)
def test_a_mistake_is_named(path, value, message):
    with pytest.raises(CardError, match=message):
        changed(path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("derived.1.expression", '( "amount"/income )'),
        ("derived.0.expression", "years(born,\n applied)"),
        ("rules.2.when", "(amount > 5e4) and (score >= 590.0)"),
        ("rules.1.reason", "bankruptcy"),
        ("ratings", DATA["ratings"][::-1]),
        ("inputs", DATA["inputs"][::-1]),
    ],
)
def test_spelling_leaves_the_fingerprint(path, value):
    assert changed(path, value).fingerprint == golden_card("decision").fingerprint


def test_all_that_decides_changes_the_fingerprint():
    changes = {
        "derived.0.expression": "MONTHS(born, applied)",
        "derived.1.expression": "income / amount",
        "segments.0.when": "trades IS NULL OR trades <= 3",
        "segments.0.name": "thin",
        "segments.1.base_points": 606,
        "segments.1.features.0.bins.0.points": 7,
        "ratings.0.pd": 0.2,
        "ratings.0.label": "D",
        "rules": DATA["rules"][::-1],
        "rules.0.if_unknown": "pass",
        "rules.0.decision": "review",
        "rules.0.reason": "YOUNG",
        "rules.0.name": "minor",
        "reason_texts.LTI": "Too large",
        "inputs.7.missing": ["1900-01-01"],
    }
    fingerprints = {changed(path, value).fingerprint for path, value in changes.items()}
    assert len(fingerprints | {golden_card("decision").fingerprint}) == len(changes) + 1


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_decision_is_the_same_and_fits_the_schema(seed):
    card = random_decision(seed)
    data = json.loads(card.to_json())
    assert card_from_dict(data) == card
    jsonschema.validate(data, json_schema())


def test_the_names_of_new_outputs_are_free_in_a_card_that_does_not_give_them():
    card = golden_card("one_feature")
    for name in ("segment", "rating", "rule", "reason_text_1"):
        assert revise(card, features=[card.to_dict()["features"][0] | {"name": name}]).columns == [name]


def test_a_notebook_shows_the_whole_decision():
    page = golden_card("decision")._repr_html_()
    for part in ("amount / income", "trades &lt; 3", "thick file", "decline when age &lt; 18; if unknown, fire"):
        assert part in page
