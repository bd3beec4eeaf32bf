"""Seeded random expressions, and cards and rows that draw on every part of a whole decision."""

import math
import random

from scorecardc.card import card_from_dict
from scorecardc.card.terms import name_in_expression
from tests.support.cards import AWKWARD_TEXT, joined_intervals, random_feature

INPUTS = [
    {"name": "amount", "type": "number"},
    {"name": "net income", "type": "number", "missing": [-999, "NA"]},
    {"name": "bureau", "type": "number", "column": "score"},
    {"name": "class", "type": "text", "missing": ["NA"]},
    {"name": "région", "type": "text"},
    {"name": "bankrupt", "type": "boolean", "true_values": ["Y"], "false_values": ["N"]},
    {"name": "order", "type": "boolean"},
    {"name": "born", "type": "date", "missing": ["9999-12-31"]},
    {"name": "date", "type": "date"},
]
_FIGURES = [0.0, 1.0, 2.0, 3.0, 7.0, 0.1, 0.3, 0.7, -1.0, -3.5, 25.0, 891.297663, 3000.0, 1e-5, 3e9, 1e20]
_TEXTS = ["own", "Own", "é", "e", "o'b", "back\\slash", "自有", "${x}", "01", "1", "*/", "50%", "{{ x }}"]
_DAYS = [
    *("2008-02-29", "2026-02-28", "2026-03-01", "2024-02-29", "2024-01-31", "2024-03-31", "2024-04-30"),
    *("1900-02-28", "1900-03-01", "1969-12-31", "2000-02-29", "2025-12-31", "2026-01-01", "1990-06-15"),
]
# Some of these are words of the generated code.
_DERIVED_NAMES = ["ratio", "total", "x", "a b", "年龄", "select", "lines", "inputs", "row", "it's", "value", "int"]


def random_expression(rng, types, wanted, depth=3):
    """Text that gives the type `wanted`, from the names in `types`. No value from `random_rows` makes it overflow."""

    def of(type):
        return random_expression(rng, types, type, depth - 1)

    def wrapped(type):
        text = of(type)
        return text if type != "boolean" and rng.random() < 0.5 else f"({text})"

    def literal(type):
        if type == "text":
            return "'" + rng.choice(_TEXTS).replace("'", "''") + "'"
        return repr(rng.choice(_FIGURES)).removesuffix(".0") if type == "number" else rng.choice(["TRUE", "false"])

    def some(spell, type):
        return ", ".join(spell(type) for _ in range(rng.randint(2, 3)))

    if depth <= 0 or rng.random() < 0.1:
        names = [name_in_expression(name) for name, type in types.items() if type == wanted]
        return rng.choice(names) if wanted == "date" or rng.random() < 0.75 else literal(wanted)
    negation, ordered = rng.choice(["", "NOT "]), rng.choice(["number", "number", "date"])
    listable, any_type = rng.choice(["number", "text", "boolean"]), rng.choice(["number", "text", "boolean", "date"])
    forms = [
        lambda: f"COALESCE({some(of, wanted)})",
        lambda: f"NULLIF({of(wanted)}, {of(wanted)})",
        lambda: f"CASE WHEN {of('boolean')} THEN {of(wanted)} END",
        lambda: f"CASE WHEN {of('boolean')} THEN NULL WHEN {of('boolean')} THEN {of(wanted)} ELSE {of(wanted)} END",
    ]
    if wanted == "number":
        forms += [
            *[lambda: f"{wrapped('number')} {rng.choice('+-*//')} {wrapped('number')}"] * 6,
            lambda: f"- {wrapped('number')}",
            lambda: f"{rng.choice(['ABS', 'floor'])}({of('number')})",
            lambda: f"{rng.choice(['LEAST', 'GREATEST'])}({some(of, 'number')})",
            *[lambda: f"{rng.choice(['DAYS', 'MONTHS', 'YEARS'])}({of('date')}, {of('date')})"] * 2,
        ]
    if wanted == "boolean":
        forms += [
            *[lambda: f"{of(ordered)} {rng.choice(['<', '<=', '>', '>='])} {of(ordered)}"] * 3,
            *[lambda: f"{wrapped(any_type)} {rng.choice(['=', '<>'])} {wrapped(any_type)}"] * 2,
            *[lambda: f"{of('boolean')} {rng.choice(['AND', 'OR'])} {wrapped('boolean')}"] * 3,
            lambda: f"{of(ordered)} {negation}BETWEEN {of(ordered)} AND {of(ordered)}",
            lambda: f"{wrapped(listable)} {negation}IN ({some(literal, listable)}{rng.choice(['', '', ', NULL'])})",
            lambda: f"{wrapped(any_type)} IS {negation}NULL",
            lambda: f"NOT {of('boolean')}",
        ]
    return rng.choice(forms)()


def _with_derived(rng, names, depth):
    """Derived values, of which the later build on the earlier, and the type of every name."""
    types, derived = {one["name"]: one["type"] for one in INPUTS}, []
    for name in names:
        wanted = rng.choice(["number", "number", "number", "boolean", "boolean", "text", "date"])
        # Products of products of derived values could overflow, where an engine may raise an error.
        usable = {key: type for key, type in types.items() if type != "number" or key not in names[2:]}
        derived.append({"name": name, "expression": random_expression(rng, usable, wanted, depth)})
        types[name] = wanted
    return derived, types


def expressions_card(seed, count=30):
    """Many derived values, for the output group `derived`, and one small feature."""
    derived, _ = _with_derived(random.Random(seed), [f"d{number}" for number in range(count)], 3)
    feature = {"name": "amount", "type": "number", "bins": [{"interval": "(-inf, inf)", "points": 1}]}
    return card_from_dict({"format": 2, "name": "terms", "inputs": INPUTS, "derived": derived, "features": [feature]})


def random_decision(seed):
    """A small card with some or all of derived values, segments, ratings, rules and reason texts."""
    rng = random.Random(seed)
    decimals = rng.choice([0, 0, 2])
    derived, types = _with_derived(rng, rng.sample(_DERIVED_NAMES, rng.randint(1, 4)), 2)
    scorable = [name for name, type in types.items() if type != "date"]

    def table():
        names = dict.fromkeys([*rng.sample(scorable, rng.randint(1, 3)), rng.choice(scorable[-3:])])
        features = [random_feature(rng, name, decimals, types[name]) for name in names]
        return {"base_points": rng.choice([490, 500, 510]), "features": features}

    def bands():
        spans = joined_intervals(rng, [-math.inf, rng.choice([490, 494.5]), rng.choice([500, 510]), math.inf])
        return [{"interval": span, "label": label} for span, label in zip(spans, labels, strict=False)]

    labels = rng.sample([text for text in AWKWARD_TEXT if text not in ("Own", "OWN", "ß")], 5)
    card = {
        "format": 2,
        "name": f"decision {seed}",
        "decimals": decimals,
        "score_decimals": rng.choice([0, decimals]),
        "reasons": rng.choice([0, 1, 2, 4]),
        "scaling": {"base_score": 500, "good_bad_odds": 10, "pdo": 20},
        "inputs": INPUTS,
        "derived": derived,
        "decisions": bands(),
    }
    if rng.random() < 0.75:
        card["segments"] = [
            {"name": name, "when": random_expression(rng, types, "boolean", 2), **table()}
            for name in rng.sample(labels, rng.randint(1, 3))
        ]
        del card["segments"][-1]["when"]
    else:
        card |= table()
    if rng.random() < 0.4:
        card["clamp"] = [470, 530]
    if rng.random() < 0.7:
        chances = rng.choice([[0.3, 0.07, 0.0], [0.3, None, 0.01]])
        card["ratings"] = [band | {"pd": pd} for band, pd in zip(bands(), chances, strict=True)]
    if rng.random() < 0.8:
        card["rules"] = [
            {
                "name": name,
                "when": random_expression(rng, types, "boolean", 2) + rng.choice(["", " AND score < 500"]),
                "if_unknown": rng.choice(["fire", "pass", "pass"]),
                "decision": rng.choice(labels),
                "reason": rng.choice([name, "R1"]),
            }
            for name in rng.sample(labels, rng.randint(1, 3))
        ]
    if rng.random() < 0.7:
        card["reason_texts"] = {code: rng.choice(AWKWARD_TEXT) for code in ("R1", "amount", labels[0], scorable[-1])}
    return card_from_dict(card)


def random_rows(seed, count=200):
    """Raw values for `INPUTS`, by column, which any engine can hold in columns of the inputs' own types."""
    rng = random.Random(seed)
    choices = {
        "number": [*_FIGURES, 0.0, -0.0, -999.0, None],
        "text": [*_TEXTS, "OWN", " own ", "NA", "", None],
        "boolean": [True, False, True, False, None],
        "date": [*_DAYS, None],
    }
    return {one.get("column", one["name"]): rng.choices(choices[one["type"]], k=count) for one in INPUTS}
