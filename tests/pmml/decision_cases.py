"""Whole decisions, each with rows, that both evaluators run."""

import datetime
import itertools
import math
import random

from scorecardc.card import card_from_dict, every_group, revise
from scorecardc.reference import score_rows
from scorecardc.targets import pmml
from scorecardc.verification.runners import pmml_runner
from tests.support.cards import AWKWARD_TEXT, golden_card, golden_rows
from tests.support.decisions import expressions_card, random_decision, random_rows

_ANY = {"name": "a", "type": "number", "bins": [{"interval": "(-inf, inf)", "points": 1}]}
_BANDS = [{"interval": "(-inf, inf)", "label": "approve"}]


def _card(types, expressions, **keys):
    inputs = [{"name": name, "type": type} for name, type in ({"a": "number"} | types).items()]
    derived = [{"name": f"d{at}", "expression": text} for at, text in enumerate(expressions)]
    return card_from_dict({"format": 2, "name": "x", "inputs": inputs, "derived": derived, "features": [_ANY]} | keys)


def _rule(name, when, **keys):
    return {"name": name, "when": when, "if_unknown": "pass", "decision": name} | keys


def extreme_numbers():
    figures = [math.inf, -math.inf, math.nan, 1e308, -1e308, 5e-324, -5e-324, 0.0, -0.0, -0.3, 2.5, 2**31 + 0.5]
    figures += [-(2**31) - 0.5, 2**52 - 0.5, 2.0**63, None]
    forms = [f"a {sign} b" for sign in ("+", "-", "*", "/", "<", "<=", ">", ">=", "=", "<>")]
    forms += ["-a", "ABS(a)", "FLOOR(a)", "FLOOR(a) * FLOOR(b)", "LEAST(a, b)", "GREATEST(a, b, 1)", "NULLIF(a, b)"]
    forms += ["a IN (0, 2.5)", "a * b IN (0)", "a BETWEEN b AND 0", "a * b = 0", "a / b IS NULL"]
    a, b = zip(*itertools.product(figures, repeat=2), strict=True)
    return _card({"b": "number"}, forms), {"a": list(a), "b": list(b)}


def calendar():
    rng = random.Random(0)
    years = (1, 4, 100, 400, 1582, 1900, 2000, 2023, 2024, 9999)
    firsts = [datetime.date(year, month, 1) for year in years for month in range(1, 13)]
    days = [str(day) for first in firsts[1:] for day in (first, first - datetime.timedelta(1))]
    forms = ["DAYS(b, c)", "MONTHS(b, c)", "YEARS(b, c)", "b < c", "b = c", "COALESCE(b, c)"]
    later = [day + rng.choice(["", "T23:59:59-11:00", " 00:00"]) for day in rng.sample(days, len(days))]
    return _card({"b": "date", "c": "date"}, forms), {"a": [1] * len(days), "b": days, "c": later}


def awkward_text():
    texts = [*AWKWARD_TEXT, "]]>", "a]]]>>", "\ta", "a\n", "a \n b", "a\r\n", "\u00a0a\u2003", "a\u2028", "--", "-->"]
    literals = ["'" + text.replace("'", "''") + "'" for text in texts]
    forms = [f"CASE WHEN b = {one} THEN {one} END" for one in literals] + [f"b IN ({', '.join(literals[::2])})"]
    rules = [_rule(f" {text} {at} ", f"b =\n{literals[at]}", reason=text) for at, text in enumerate(texts)]
    sentences = {text: f" {text}" for text in texts[::2]}
    card = _card({"b": "text"}, forms, decisions=_BANDS, rules=rules, reason_texts=sentences)
    return card, {"a": [1] * (len(texts) + 1), "b": [*texts, "other"]}


def long_expressions():
    branches = " ".join(f"WHEN a < {at} THEN {at if at % 7 else 'NULL'}" for at in range(300))
    forms = [f"CASE {branches} ELSE -1 END", " OR ".join(f"a = {at}" for at in range(90)), " + ".join("a" * 90)]
    forms += ["a", *(f"d{at} + d{at}" for at in range(3, 60))]
    rules = [_rule(f"r{at}", f"a < {at}") for at in range(300)]
    return _card({}, forms, decisions=_BANDS, rules=rules), {"a": [None, *range(-1, 302, 13)]}


def golden_with(**changes):
    return revise(golden_card("decision"), **changes), golden_rows("decision")[0]


def plain_table():
    ratings = golden_card("decision").to_dict()["ratings"]
    return revise(golden_card("inputs"), ratings=ratings, reason_texts={"BUREAU": "Low"}), golden_rows("inputs")[0]


def without_the_search(monkeypatch, card, rows):
    """The case's own rows stand for its probes, which take long to find. Gives their outputs."""
    expected = score_rows(card, rows, every_group(card))
    for module in (pmml, pmml_runner):
        monkeypatch.setattr(module, "answered_probes", lambda _: (rows, expected))
    return expected


def bankrupt_row():
    """It has no score, and a rule decides it."""
    return {column: values[0] for column, values in golden_rows("decision")[0].items()} | {
        "bankrupt": True,
        "score": 9999,
    }


UNREADABLE = [
    ("born", "1900-02-29"),
    ("born", "0000-01-01"),
    ("applied", "2026-04-31"),
    ("born", 20000101),
    ("trades", "few"),
]
DECISIONS = {
    **{f"expressions {seed}": lambda seed=seed: (expressions_card(seed), random_rows(seed, 60)) for seed in range(2)},
    **{f"decision {seed}": lambda seed=seed: (random_decision(seed), random_rows(seed, 60)) for seed in range(8)},
    "extreme numbers": extreme_numbers,
    "calendar": calendar,
    "awkward text": awkward_text,
    "long expressions": long_expressions,
    "one plain table with ratings and texts": plain_table,
    "rounded and clamped": lambda: golden_with(decimals=2, score_decimals=0, clamp=[570, 625]),
}
