"""Cards for tests: the golden cases, seeded random ones and large ones."""

import json
import math
import random
from itertools import pairwise

from scorecardc.card import Interval, card_from_dict, load, revise
from tests.support.needs import ROOT

GOLDEN = ROOT / "golden"
GOLDEN_CASES = sorted(path.parent.name for path in GOLDEN.glob("*/card.json"))

AWKWARD_TEXT = [
    *(
        "own",
        "Own",
        "OWN",
        "é",
        "e",
        "e\u0301",
        "ß",
        "ss",
        "自有",
        "😀",
        "😁",
        "a b",
        "a  b",
        "01",
        "1",
        "NA",
        "None",
    ),
    *(
        "null",
        "True",
        "o'b",
        'say "hi"',
        "back\\slash",
        "end\\",
        "a,b",
        "50%",
        "%s",
        "?",
        ":name",
        "${x}",
        "$$",
    ),
    *(
        "{{ x }}",
        "{% y %}",
        "/* c */",
        "*/",
        "-- c",
        "tab\there",
        "line\nbreak",
        "cr\rx",
        "\\u000a",
        "<&>",
        "=1+1",
    ),
    *("a|b", "`tick`", "[x]", "missing", "zero\u200bwidth", "nb\u00a0", "&amp;", ";"),
]
AWKWARD_NAMES = [
    *(
        "age",
        "debt ratio",
        "a-b",
        "a_b",
        "年龄",
        "class",
        "select",
        "order",
        "VALUE",
        "1st",
        "it's",
        'q"t',
        "a.b",
    ),
    *("x/y", "50%", "a*/b", "def", "row", "total", "é", "a,b", "<b>", "{{ n }}", "(usd)", ":p"),
]
_NUMBERS = [
    0.0,
    0.1,
    0.3,
    0.30000000000000004,
    0.7,
    891.297663,
    1e-5,
    -0.1,
    -3.5,
    1e15,
    2.0**53,
    25.0,
    3000.0,
    -999.0,
]


def golden_card(case):
    return load(GOLDEN / case / "card.json")


def golden_rows(case):
    """The case's inputs and expected outputs, each as lists by column."""
    cases = json.loads((GOLDEN / case / "cases.json").read_bytes())
    return tuple({name: [one[part][name] for one in cases] for name in cases[0][part]} for part in ("row", "outputs"))


def random_card(seed):
    """A small card that draws on every part of the format."""
    rng = random.Random(seed)
    decimals = rng.choice([0, 0, 0, 1, 2, 6, 9])
    card = {
        "format": 1,
        "name": f"random {seed}",
        "base_points": rng.choice([0, 500, -40]),
        "decimals": decimals,
        "score_decimals": rng.choice([decimals, rng.randint(0, decimals)]),
        "reasons": rng.choice([0, 1, 2, 4, 4]),
        "features": [random_feature(rng, name, decimals) for name in rng.sample(AWKWARD_NAMES, rng.randint(1, 6))],
    }
    base = card["base_points"]
    if rng.random() < 0.5:
        card["clamp"] = [base - rng.randint(5, 40), base + rng.randint(5, 40)]
    if rng.random() < 0.8:
        card["scaling"] = {
            "base_score": base,
            "good_bad_odds": rng.choice([1, 10, 50]),
            "pdo": rng.choice([20, 7.5]),
        }
    if rng.random() < 0.8:
        bands = joined_intervals(
            rng, [-math.inf, base - rng.choice([3, 4.5]), base + rng.choice([0, 0.1, 8]), math.inf]
        )
        labels = rng.sample(AWKWARD_TEXT, 3)
        card["decisions"] = [{"interval": band, "label": label} for band, label in zip(bands, labels, strict=True)]
    return card_from_dict(card)


def random_card_with_inputs(seed):
    """A random card whose columns have codes, tokens, percentages, spellings and other names."""
    card, rng = random_card(seed), random.Random(-seed)
    columns = ["score", "flags", "other column", "Reason_1"]
    inputs = []
    for feature in card.features:
        tokens = rng.sample(["NA", "n/a", "\\N", "?", "o'b", "100%", "未知", "null"], rng.randint(0, 3))
        one = {
            "name": feature.name,
            "type": feature.type,
            "missing": tokens + rng.sample([-999, 9, 0.1], rng.randint(0, 2)),
        }
        if feature.type == "number" and rng.random() < 0.4:
            one["percent"] = rng.choice(["number", "fraction"])
        if feature.type == "boolean":
            true, false = rng.choice([(["Y"], ["N"]), (["Sí", "-1"], ["no"]), (["是"], ["否", "2"])])
            one |= {"true_values": true, "false_values": false}
        if columns and rng.random() < 0.3:
            one["column"] = columns.pop(0)
        inputs.append(one)
    return revise(card, inputs=inputs)


def joined_intervals(rng, edges):
    closed_left = [rng.random() < 0.6 for _ in edges]
    return [
        str(Interval(low, high, closed_left[at], not closed_left[at + 1]))
        for at, (low, high) in enumerate(pairwise(edges))
    ]


def random_feature(rng, name, decimals, kind=None):
    def points():
        return rng.choice([rng.randint(-4, 4) * 5, round(rng.uniform(-30, 30), decimals)])

    kind = kind or rng.choice(["number", "number", "number", "text", "text", "boolean"])
    bins = []
    if kind == "number":
        if rng.random() < 0.85:
            edges = sorted({*rng.sample(_NUMBERS, rng.randint(2, 5)), rng.uniform(-5, 5)})
            edges = [-math.inf] * (rng.random() < 0.4) + edges + [math.inf] * (rng.random() < 0.4)
            bins = [{"interval": interval} for interval in joined_intervals(rng, edges)]
        values = rng.sample([-999, -1, 0, 0.1, 7, 25, 9999], rng.randint(0 if bins else 1, 3))
    else:
        values = rng.sample(AWKWARD_TEXT, rng.randint(1, 8)) if kind == "text" else [True, False][: rng.randint(1, 2)]
    for value in values:
        if not bins or rng.random() < 0.6:
            bins.append({})
        rng.choice([bins[-1], bins[-1], rng.choice(bins)] if bins[-1] else bins[-1:]).setdefault("values", []).append(
            value
        )
    has_missing = rng.random() < 0.5
    if has_missing:
        if rng.random() < 0.5:
            bins.append({})
        (rng.choice(bins) if bins[-1] else bins[-1])["missing"] = True
    if rng.random() < 0.25:
        rng.shuffle(bins)
    for bin in bins:
        bin.update(points=points(), woe=round(rng.uniform(-2, 2), 6))
        if rng.random() < 0.2:
            bin["reason"] = rng.choice(AWKWARD_TEXT)
    rules = ["neutral", "worst", "reject", *["missing"] * has_missing]
    feature = {
        "name": name,
        "type": kind,
        "bins": bins,
        "out_of_range": rng.choice(["nearest", "nearest", *rules]),
        "unseen": rng.choice(rules),
        "if_missing": rng.choice(rules[:3]),
        "neutral_points": rng.choice([0, points()]),
    }
    if rng.random() < 0.3:
        feature.update(reason=rng.choice(["R1", "R2"]), reason_baseline=points())
    return feature


def _large_card(name, features):
    scaling = {"base_score": 600, "good_bad_odds": 10, "pdo": 20}
    return card_from_dict({"format": 1, "name": name, "base_points": 600, "scaling": scaling, "features": features})


def wide_card(features, bins):
    """Number features, each of `bins` bins, the last of them for missing values."""
    rng = random.Random(features)

    def feature(name):
        edges = [cut / 100 for cut in sorted(rng.sample(range(100_000), bins))]
        held = [{"interval": f"[{low}, {high})"} for low, high in pairwise(edges)] + [{"missing": True}]
        figures = [bin | {"points": rng.randint(-20, 20), "woe": round(rng.uniform(-1, 1), 6)} for bin in held]
        return {"name": name, "type": "number", "bins": figures}

    return _large_card("wide", [feature(f"x{position}") for position in range(features)])


def many_categories_card(categories):
    bins = [
        {
            "values": [f"z{code:05}" for code in range(at, categories, 8)],
            "points": 5 * at - 20,
            "woe": (4 - at) / 8,
        }
        for at in range(8)
    ]
    return _large_card("categories", [{"name": "postcode", "type": "text", "bins": bins}])
