"""The probes of a whole decision reach what can be reached, name what cannot, and tell a card from its near misses."""

import copy
import json
import re

import pytest

from scorecardc.card import card_from_dict, revise
from scorecardc.errors import CardError
from scorecardc.reference import probe_coverage, probe_rows, score_rows
from scorecardc.reference.decision_probes import decision_probes
from tests.reference.test_decisions import assert_as_by_hand
from tests.support.cards import golden_card
from tests.support.decisions import random_decision, random_rows

DECISION = golden_card("decision")
RULES = DECISION.to_dict()["rules"]


def unreached(card):
    return [phrase for reach in probe_coverage(card) for phrase in reach.unreached]


def rule(name, when, if_unknown="pass"):
    return {"name": name, "when": when, "if_unknown": if_unknown, "decision": "decline"}


def test_the_golden_decision_is_reached_whole():
    counts = {reach.kind: reach.reached for reach in probe_coverage(DECISION)}
    assert counts == {
        "segments": 2,
        "rules": 3,
        "states of rules": 9,
        "CASE branches": 2,
        "derived cuts": 2,
        "bins": 11,
    }
    assert unreached(DECISION) == []
    rows = probe_rows(DECISION)
    outputs = score_rows(DECISION, rows)
    thin = [
        ratio for ratio, own in zip(outputs["loan_to_income"], outputs["segment"], strict=True) if own == "thin file"
    ]
    assert {0.3, 0.30000000000000004} <= set(thin)
    assert 0 in rows["income"]
    assert {("2008-02-29", "2026-02-28"), ("2008-02-29", "2026-03-01")} <= set(
        zip(rows["born"], rows["applied"], strict=True)
    )


def test_the_probes_are_the_same_every_time():
    first = repr(probe_rows(DECISION, 50))
    decision_probes.cache_clear()
    probe_rows(DECISION, 7)
    assert repr(probe_rows(DECISION, 50)) == first


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("age < 16", ["rule 'new' decides no row"]),
        ("amount > 9 AND amount < 3", ["rule 'new' decides no row", "rule 'new' is never true"]),
        ("stage = 'Young renter'", ["rule 'new' decides no row", "rule 'new' is never true"]),
        ("score > 700", ["rule 'new' decides no row", "rule 'new' is never true"]),
    ],
)
def test_a_rule_that_cannot_fire_is_named(when, expected):
    assert unreached(revise(DECISION, rules=[*RULES, rule("new", when)])) == expected


def test_a_branch_and_a_segment_that_others_hide_are_named():
    data = DECISION.to_dict()
    band = {"name": "band", "expression": "CASE WHEN age > 20 THEN 1 WHEN age > 60 THEN 2 ELSE 3 END"}
    hidden = data["segments"][0] | {"name": "no file", "when": "trades = 0"}
    found = unreached(
        revise(DECISION, derived=[*data["derived"], band], segments=[data["segments"][0], hidden, data["segments"][1]])
    )
    assert found[0] == "segment 'no file' takes no row"
    assert "in 'band', WHEN number 2 is never taken" in found


@pytest.mark.parametrize(
    "when",
    [
        "loan_to_income BETWEEN 0.123456 AND 0.123457 AND age = 43 AND housing = 'boat' AND trades IN (17, 19)",
        "DAYS(born, applied) = 12345 AND (amount + 250) / (income - 1000) > 77.7 AND NOT bankrupt",
        "score = 632 AND amount > 1e7 AND stage <> 'other' AND utilisation * bureau > 90",
        "FLOOR(amount / 1000) * 1000 = amount AND amount > 4321 AND LEAST(income, trades) = 88",
        "ABS(income - amount) < 0.01 AND income > 250000",
        "amount > income AND income > trades AND trades > bureau AND bureau > 1000000 AND amount < 1000010",
        "DAYS(born, applied) = 7333 AND MONTHS(born, applied) = 241",
    ],
)
def test_a_narrow_rule_is_reached(when):
    rules = [*RULES[:2], rule("narrow", when)]
    assert unreached(revise(DECISION, rules=rules)) == []


def test_the_bins_of_text_that_is_passed_on_are_reached():
    data = DECISION.to_dict()
    data["derived"][2]["expression"] = "COALESCE(housing, 'other')"
    assert unreached(card_from_dict(data)) == []


def test_the_last_of_many_rules_is_reached():
    inputs = [{"name": f"x{at}", "type": "number"} for at in range(40)]
    rules = [rule(f"r{at}", f"x{at} / amount < {at}", "fire") for at in range(40)]
    assert unreached(revise(DECISION, inputs=[*DECISION.to_dict()["inputs"], *inputs], rules=rules)) == []


_SWAPS = [
    *(("<", "<="), (">", ">="), ("=", "<>"), ("+", "-"), ("*", "/"), ("AND", "OR"), ("LEAST", "GREATEST")),
    *(("YEARS", "MONTHS"), ("DAYS", "MONTHS"), ("IS NULL", "IS NOT NULL"), ("TRUE", "FALSE")),
]
_OTHER = dict(_SWAPS) | {after: before for before, after in _SWAPS}
_CHANGEABLE = (
    r"'[^']*'|\"[^\"]*\"|<>|" + "|".join(map(re.escape, sorted(_OTHER, key=len, reverse=True))) + r"|\b\d[\d.]*\b"
)


def near_misses(data):
    """The card with one operator or figure of an expression changed, or with two rules or segments exchanged."""
    for key, field in (("derived", "expression"), ("segments", "when"), ("rules", "when")):
        for at, part in enumerate(data.get(key, ())):
            text, others = part.get(field, ""), []
            for found in re.finditer(_CHANGEABLE, text):
                spelt = repr(float(found[0]) + 1) if found[0][0].isdigit() else _OTHER.get(found[0], found[0])
                others.append({field: text[: found.start()] + spelt + text[found.end() :]})
            if key == "rules":
                others.append({"if_unknown": "pass" if part["if_unknown"] == "fire" else "fire"})
            for other in others:
                changed = copy.copy(data[key])
                changed[at] = part | other
                yield other, data | {key: changed}
            if at and key != "derived" and text:
                yield (key, at), data | {key: [*data[key][: at - 1], part, data[key][at - 1], *data[key][at + 1 :]]}


@pytest.mark.parametrize("seed", range(14))
def test_the_probes_show_every_change_that_other_rows_show(seed):
    card = random_decision(seed)
    probes, witnesses = probe_rows(card), random_rows(seed, 1_000)
    assert_as_by_hand(card, probes)
    on_probes, on_witnesses, caught = score_rows(card, probes), score_rows(card, witnesses), 0
    for change, data in near_misses(json.loads(card.to_json())):
        try:
            other = card_from_dict(data)
        except CardError:
            continue
        if score_rows(other, probes) == on_probes:
            assert score_rows(other, witnesses) == on_witnesses, change
        else:
            caught += 1
    assert caught


def test_the_default_outputs_show_every_change_to_the_golden_decision():
    probes = probe_rows(DECISION)
    expected = score_rows(DECISION, probes, None)
    changes = {str(change): card_from_dict(data) for change, data in near_misses(DECISION.to_dict())}
    unseen = [
        change
        for change, other in changes.items()
        if other.fingerprint != DECISION.fingerprint and score_rows(other, probes, None) == expected
    ]
    # No row scores 590, and 591 is the least above it.
    assert unseen == [str({"when": f"amount > 50000 AND score {test}"}) for test in ("> 590", ">= 591.0")]
