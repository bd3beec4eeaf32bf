"""Users' own templates, for cards with more than one plain table."""

import datetime
from functools import partial
from pathlib import Path

import pytest

from scorecardc import ScorecardError
from scorecardc.card import revise
from scorecardc.reference import score_rows
from scorecardc.targets.custom import render_template
from tests.custom.test_templates import CARD, SCORER
from tests.support.cards import golden_card
from tests.support.decisions import random_decision, random_rows
from tests.support.expressions_by_hand import evaluate_by_hand
from tests.support.needs import ROOT

DECIDER = Path(__file__).with_name("decider.py.j2")


def read(raw, said):
    kind, missing, true_values, _ = said
    raw = raw.strip(" ") if isinstance(raw, str) else raw
    if raw in (None, "", *missing):
        return None
    return datetime.date.fromisoformat(raw) if kind == "date" else raw in true_values or raw


def applied(operator, *values):
    """By the oracle, with the operands laid out as the manual says."""
    names = [f"x{at}" for at in range(len(values))]
    first, others = names[0], ", ".join(names[1:])
    pairs = " ".join(f"WHEN {when} THEN {then}" for when, then in zip(names[::2], names[1::2], strict=False))
    forms = {
        "negate": f"-{first}",
        "NOT": f"NOT {first}",
        "IS NULL": f"{first} IS NULL",
        "BETWEEN": "x0 BETWEEN x1 AND x2",
        "IN": f"{first} IN ({others})",
        "CASE": f"CASE {pairs} ELSE {names[-1]} END",
    }
    is_function = operator.isalpha() and operator not in ("AND", "OR")
    text = forms.get(operator, f"{operator}({', '.join(names)})" if is_function else f" {operator} ".join(names))
    return evaluate_by_hand(text, dict(zip(names, values, strict=True)))


class Functions(dict):
    def __missing__(self, operator):
        return partial(applied, operator)


def rendered(folder, text, card):
    (folder / "own.j2").write_text(text)
    return render_template(card, folder / "own.j2")


@pytest.mark.parametrize("seed", range(15))
def test_the_view_is_enough_to_decide_exactly(seed):
    card, rows, names = random_decision(seed), random_rows(seed, 60), {"read": read, "FUNCTIONS": Functions()}
    exec(render_template(card, DECIDER), names)
    expected = score_rows(card, rows)
    found = [names["decide"](dict(zip(rows, row, strict=True))) for row in zip(*rows.values(), strict=True)]
    assert {"score", "decision"} <= found[0].keys() & expected.keys()
    for output in found[0].keys() & expected.keys():
        assert [row[output] for row in found] == expected[output], output


FEATURES = CARD.to_dict()["features"]
MORE = {
    "card.derived[].term for 'age'": {
        "inputs": [{"name": "months", "type": "number"}],
        "derived": [{"name": "age", "expression": "months / 12"}],
    },
    "card.segments[].features for 'all'": {
        "base_points": 0,
        "features": [],
        "segments": [{"name": "all", "features": FEATURES}],
    },
    "card.rules[].if_unknown for 'young'": {
        "rules": [{"name": "young", "when": "age < 18", "if_unknown": "fire", "decision": "refer"}]
    },
    "card.ratings": {"ratings": [{"interval": "(-inf, inf)", "label": "A"}]},
    "card.reason_texts": {"reason_texts": {"AGE": "Too young"}},
}


@pytest.mark.parametrize("unread", MORE)
def test_a_template_for_one_plain_table_is_refused(unread, tmp_path):
    card = revise(CARD, format=2, **MORE[unread])
    manual = (ROOT / "docs" / "templates.md").read_text(encoding="utf-8").split("JINJA")[1].removeprefix("'\n")
    for template in (SCORER, manual.replace("{{ step.outcome.units }}", "")):
        with pytest.raises(ScorecardError) as refused:
            rendered(tmp_path, template, card)
        assert unread in str(refused.value)


@pytest.mark.parametrize(
    ("old", "new", "unread"),
    [
        ("in card.rules", "in card.rules[:2]", "card.rules[].term for 'large loan';"),
        ('if rule.if_unknown == "fire"', "", "Make it read card.rules[].if_unknown for 'under age', "),
        ("rule.reason", "rule.name", "Make it read card.rules[].reason for"),
        ("in card.tables", "in card.tables[1:]", "card.segments[].term for 'thin file';"),
        ("table.base_units", "card.base_units", "Make it read card.segments[].base_units for"),
        ("in card.inputs", "in card.inputs[:2]", "Make it read input.column for 'bureau';"),
    ],
)
def test_a_template_that_skips_one_part_is_refused(old, new, unread, tmp_path):
    template = DECIDER.read_text().replace("input.missing,", "input.missing, input.percent,")
    assert rendered(tmp_path, template, golden_card("decision"))
    with pytest.raises(ScorecardError) as refused:
        rendered(tmp_path, template.replace(old, new), golden_card("decision"))
    assert unread in str(refused.value)
