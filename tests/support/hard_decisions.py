"""Cards and rows that strain generated source code: its own words as names, the size limits, and overflow."""

import math
import random
from functools import cache

from scorecardc.card import card_from_dict, limits
from scorecardc.card.terms import name_in_expression
from tests.support.cards import AWKWARD_TEXT
from tests.support.decisions import INPUTS, expressions_card, random_decision, random_rows

_BANDS = [{"interval": "(-inf, 2)", "label": "decline"}, {"interval": "[2, inf)", "label": "approve"}]
_EXTREMES = [math.inf, -math.inf, math.nan, 1.7e308, -1.7e308, 1e200, 5e-324, -1e-300, 2**31 - 1, 2**53 + 1, -(2**63)]
_FAR_DAYS = ["0001-01-01", "1582-10-10", "9999-12-30", "9999-12-31 23:59", "2024-02-29T23:30:00-08:00", " 2100-03-01 "]
# Words of Java, of Python and of the generated code, and outputs that this card does not give.
_OWN_WORDS = """
    row lines base rule reason segment decision final_score total values derived x type float abs sum map isnan dict
    bool new int lambda print exec None_ l number text truth Math Double finite floor NAME LIST_1 Part1 probability
    rating reason_1 amount_points _finite __class__ 2nd a_b a-b aB
""".split()  # noqa: SIM905


def _feature(name):
    bins = [{"interval": "(-inf, 2)", "points": 1}, {"interval": "[2, inf)", "points": 2}]
    return {"name": name, "type": "number", "bins": bins}


DAY_CARD = card_from_dict(
    {
        "format": 2,
        "name": "day",
        "inputs": [{"name": "day", "type": "date", "missing": ["NA", 0, "9999-12-31", "1900-01-01"]}],
        "derived": [{"name": "same", "expression": "day"}, {"name": "none", "expression": "DAYS(day, day)"}],
        "features": [_feature("none")],
    }
)
UNREAL_DAYS = [
    *("2023-02-29", "1900-02-29", "2024-04-31", "2024-13-01", "2024-00-10", "2024-01-00", "0000-01-01"),
    *("2024-1-01", "2024-01-1", "20240101", "01/02/2024", "2024/01/02", "+2024-01-01", "\t2024-01-01", "٢٠٢٤-01-01"),
]


def _card(expressions, **more):
    derived = [{"name": name, "expression": text} for name, text in expressions.items()]
    table = {} if "segments" in more else {"features": [_feature(derived[0]["name"])]}
    return card_from_dict({"format": 2, "name": "hard", "inputs": INPUTS, "derived": derived, **table, **more})


def hard_rows(seed, count=200):
    """`random_rows`, and as many again with infinities, the largest and least floats, integers and far days."""
    rng, rows = random.Random(seed), random_rows(seed, 2 * count)
    for one in INPUTS:
        if choices := {"number": _EXTREMES, "date": _FAR_DAYS}.get(one["type"]):
            cells = rows[one.get("column", one["name"])]
            cells[count:] = [rng.choice([cell, rng.choice(choices)]) for cell in cells[count:]]
    return rows


def own_words_card():
    """Each builds on the last, so that one which hid another would show."""
    names = [*_OWN_WORDS, "年龄", "\\u000a */ x"]
    before = map(name_in_expression, ["amount", *names])
    expressions = {name: f"ABS(FLOOR({last})) + 1" for name, last in zip(names, before, strict=False)}
    texts = ["'" + text.strip(" ").replace("'", "''") + "'" for text in [*AWKWARD_TEXT, "\\u000a", "a\rb", "C:\\users"]]
    whens = "\n".join(f"WHEN FLOOR(amount) = {at} THEN {text}" for at, text in enumerate(texts))
    return _card(expressions | {"words": f"CASE {whens} END"}, reasons=0)


def _longest(start, parts, joint, end):
    text = start
    for part in parts:
        if len(text + part + joint + end) > limits.MAX_EXPRESSION_LENGTH:
            break
        text += part + joint
    return text.removesuffix(joint) + end


def _deepest(wrap, text):
    for _ in range(limits.MAX_EXPRESSION_NESTING - 1):
        text = wrap.format(text)
    return text


def longest_expressions_card():
    many = range(limits.MAX_EXPRESSION_LENGTH)
    expressions = {
        "a": "amount",
        "b": "bankrupt",
        "chain": "+".join(["a"] * (limits.MAX_EXPRESSION_DEPTH - 1)),
        "sums": _longest("LEAST(", ("+".join(["a"] * 50) for _ in many), ",", ")"),
        "least": _longest("LEAST(", ("a" for _ in many), ",", ")"),
        "first": _longest("COALESCE(", ("a" for _ in many), ",", ",1)"),
        "cases": _longest("CASE ", (f"WHEN a<{at} THEN {at}" for at in many), " ", " END"),
        "texts": _longest("CASE ", (f"WHEN a={at} THEN 't'" for at in many), " ", " END"),
        "any": _longest("", (f"a={at}" for at in many), " OR ", ""),
        "tested": _longest("CASE WHEN ", ("b" for _ in many), " OR ", " THEN 1 END"),
        "listed": _longest("CASE WHEN a NOT IN(", (str(at) for at in many), ",", ") THEN 1 END"),
        "words": _longest("class IN('own',", (f"'{at}'" for at in many), ",", ")"),
        "divided": _deepest("1 + 2 / -({})", "a"),
        "compared": _deepest('b OR "order" AND NOT b = ({})', "a < 1"),
        "ranged": _deepest("CASE WHEN b OR NOT 1 + 2 * {} BETWEEN 0 AND 9 THEN a ELSE 2 END", "a"),
        "signs": "- " * (limits.MAX_EXPRESSION_NESTING - 1) + "a",
    }
    return _card(expressions)


def most_parts_card():
    """As many derived values, segments and rules as a card can have."""
    expressions = {"d0": "amount"} | {f"d{at}": f"d{at - 1} + 1" for at in range(1, limits.MAX_DERIVED)}
    segments = [
        {"name": f"s{at}", "when": f"amount < {at / 4}", "base_points": at % 3, "features": [_feature(f"d{at % 7}")]}
        for at in range(limits.MAX_SEGMENTS)
    ]
    del segments[-1]["when"]
    rules = [
        {"name": f"r{at}", "when": f"bureau = {499 - at} AND score > 1", "if_unknown": "pass", "decision": f"no {at}"}
        for at in range(limits.MAX_RULES)
    ]
    return _card(expressions, segments=segments, rules=rules, decisions=_BANDS)


@cache
def seeded_cards():
    """By names that suit a class. All read `hard_rows`."""
    cards = {f"Terms{seed}": expressions_card(seed) for seed in range(8)}
    return cards | {f"Decision{seed}": random_decision(seed) for seed in range(20)} | {"OwnWords": own_words_card()}


@cache
def least_cards():
    """Each has one input and one new part, so that the code for all the others is left out."""

    def card(type, feature, **more):
        bins = [{"values": [{"text": "a", "boolean": True}[feature]], "points": 2}] if feature != "number" else None
        name = "d" if "derived" in more else "x"
        table = {"features": [{"name": name, "type": feature, "bins": bins} if bins else _feature(name)]}
        if "segments" in more:
            table, more = {}, {"segments": [one | table for one in more["segments"]]}
        inputs = [{"name": "x", "type": type}]
        return card_from_dict({"format": 2, "name": "least", "reasons": 0, "inputs": inputs, **table, **more})

    def derived(expression):
        return [{"name": "d", "expression": expression}]

    rules = [{"name": "r", "when": "x", "if_unknown": "fire", "decision": "decline"}]
    return {
        "NumberToText": card("number", "text", derived=derived("CASE WHEN x > 1 THEN 'a' END")),
        "NumberToNumber": card("number", "number", derived=derived("x")),
        "TextToNumber": card("text", "number", derived=derived("CASE WHEN x = 'a' THEN 2 ELSE 1 END")),
        "DateToBoolean": card("date", "boolean", derived=derived("x IS NULL")),
        "OneSegment": card("number", "number", segments=[{"name": "all"}]),
        "TwoSegments": card("text", "text", segments=[{"name": "a", "when": "x <> 'a'"}, {"name": "b"}]),
        "OneRule": card("boolean", "boolean", rules=rules, decisions=_BANDS),
    }


@cache
def largest_cards():
    return {"Longest": longest_expressions_card(), "Most": most_parts_card()}
