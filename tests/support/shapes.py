"""Cards whose shape sends the Java and Python targets down their rarer paths."""

import sys
from itertools import pairwise

from scorecardc.card import card_from_dict
from tests.support.cards import wide_card
from tests.support.inputs import CARDS


def _card(*features, **keys):
    return card_from_dict({"format": 2, "name": "shape", "features": list(features)} | keys)


def _listing(name, kind, *values, **keys):
    bins = [{"values": [value], "points": at % 7 - 3} for at, value in enumerate(values)]
    return {"name": name, "type": kind, "bins": bins, **keys}


def _cut(name, edges, *more_bins):
    """Closed on alternate sides."""
    spans = [f"({low}, {high})" if at % 2 else f"[{low}, {high}]" for at, (low, high) in enumerate(pairwise(edges))]
    bins = [{"interval": span, "points": at % 11} for at, span in enumerate(spans)]
    return {"name": name, "type": "number", "bins": [*bins, *more_bins]}


_LARGEST, _LEAST = sys.float_info.max, 5e-324
_NAMES = [
    "class",
    "x",
    "row",
    "total",
    "l",
    "type",
    "None",
    "java",
    "line",
    "1",
    "年龄",
    "收入",
    "a b",
    "a-b",
    "aB",
    "_",
    "durée",
    "आयु",
    "x>1 😀",
]

SHAPES = {
    # "Aa" and "BB" have one hash code in Java.
    "OnlyText": _card(_listing("t", "text", "a", "Aa", "BB", "é" * 40_000, "\x7f\x1a\u2028", "\\u0022"), reasons=0),
    "OnlyBoolean": _card(_listing("b", "boolean", True, unseen="reject"), decimals=2, score_decimals=1),
    "OneBin": _card(
        {"name": "x", "type": "number", "bins": [{"interval": "(-inf, inf)", "missing": True, "points": 1}]},
        decisions=[{"interval": "(-inf, inf)", "label": "all"}],
    ),
    "Extremes": _card(
        _cut("x", [-_LARGEST, -_LEAST, 0, _LEAST, 2.0**31, _LARGEST]),
        _cut("point", [1, 1, 2, 2]),
        _listing("power", "number", -(2.0**1023), -0.5, -(2.0**-1021), -(2.0**-1022), -0.75, 0.5),
        _listing("code", "number", -_LARGEST, -_LEAST, 0, _LEAST, 1, 1.0000000000000002, _LARGEST),
        base_points=-999_999_999_999_000,
        clamp=[-999_999_999_998_995, 5_000_000_000],
        scaling={"base_score": -1e15, "good_bad_odds": 1e-300, "pdo": 1e-9},
    ),
    "ManyCuts": _card(
        _cut("x", range(-40, 40), {"values": [-999, 0, 7.5], "missing": True, "points": -9}),
        _listing("code", "number", *range(300)),
        _cut("few", [1, 2, 3]),
    ),
    "Names": _card(*(_cut(name, [0, 1, 2]) for name in _NAMES)),
    "Wide": _card(
        _listing("t", "text", "a", "b"),
        *wide_card(127, 2).to_dict()["features"],
        _listing("b", "boolean", True, False),
        inputs=[{"name": "x0", "type": "number", "missing": [500]}],
        reasons=0,
    ),
    "Conventions": CARDS["Conventions"],
    "OnlyTextWithCode": _card(
        _listing("t", "text", "1", "2"),
        inputs=[{"name": "t", "type": "text", "missing": [1, 2]}],
        scaling={"base_score": 600, "good_bad_odds": 10, "pdo": 20},
    ),
    "ManyCodes": _card(
        _cut("x", range(-40, 40)),
        _listing("b", "boolean", True, False),
        inputs=[
            {"name": "x", "type": "number", "missing": [*range(100), *(f"code {at}" for at in range(100))]},
            {"name": "b", "type": "boolean", "true_values": [f"yes {at}" for at in range(200)]},
        ],
    ),
    # The words of the generated code, and text that could end a comment.
    "Words": _card(
        _listing("csv", "text", ".atMost(", ".because(", ".flag(", ".loss("),
        _cut("*/ \\u000a \n # coding: x", [0, 1, 2]),
        name="*/ \\u000a \n",
        version='coding: x */ \\u000a \r\n""" é',
    ),
}
