"""Cards and rows that the tests of the analyses and the reports share."""

import json
import tomllib
from functools import cache

import numpy as np
import pandas as pd
import pytest

from scorecardc import demo
from scorecardc.card import card_from_dict
from scorecardc.reference import probe_rows
from scorecardc.training import train
from scorecardc.training.spec import DECISION_KEYS

SCALE = {"base_score": 600, "good_bad_odds": 10, "pdo": 20}


@cache
def books():
    """The demo's loans, and its later, drifted applications, less the columns that only expressions need."""
    return tuple(book.drop(columns=["born_on", "amount"]) for book in demo.loan_books())


@cache
def trained():
    spec = {key: value for key, value in tomllib.loads(demo.SPEC).items() if key not in (*DECISION_KEYS, "scale")}
    return train(books()[0], spec, exclude=[demo.IDENTIFIER], holdout=0.2)


def samples():
    return {name: books()[0].iloc[one.rows] for name, one in trained().samples.items()}


def ladder(points, **keys):
    """A card whose one feature `x` scores `points[x]`, for x = 0, 1, 2..."""
    bins = [{"interval": f"[{at}, {at + 1})", "points": figure} for at, figure in enumerate(points)]
    feature = {"name": "x", "type": "number", "bins": bins} | keys.pop("feature", {})
    return card_from_dict({"format": 1, "name": "ladder", "features": [feature]} | keys)


def outcomes(*counts):
    """Rows for a ladder, from the (goods, bads) at each x."""
    rows = [(x, bad) for x, pair in enumerate(counts) for bad, count in enumerate(pair) for _ in range(count)]
    return pd.DataFrame(rows, columns=["x", "bad"])


def probe_book(card, rows=300):
    """Rows that reach every bin and rule of any card, with dates and outcomes, some of them blank."""
    frame = pd.DataFrame({name: pd.Series(values, dtype=object) for name, values in probe_rows(card, rows).items()})
    random = np.random.default_rng(0)
    frame["day"] = pd.Series(random.choice(["2024-01-05", "2024-01-31", "2024-02-01", None], len(frame)), dtype=object)
    frame["went_bad"] = pd.Series(random.choice([0, 0, 1, None], len(frame)), dtype=object)
    return frame


def strict_json(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


def as_saved_earlier(card):
    """Without the records that the first cards lacked."""
    data = card.to_dict()
    for key in ("samples", "reasons", "base_points", "points_digests"):
        data["training"].pop(key, None)
    for bin in (bin for feature in data["features"] for bin in feature["bins"]):
        bin.pop("rows", None)
        bin.pop("bad_rows", None)
    return card_from_dict(data)
