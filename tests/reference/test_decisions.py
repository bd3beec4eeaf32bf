import datetime
import json
import math

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.reference import score_rows
from tests.support.by_hand import score_by_hand
from tests.support.cards import golden_card, golden_rows
from tests.support.decisions import INPUTS, expressions_card, random_decision, random_rows


def assert_as_by_hand(card, rows):
    outputs, data = score_rows(card, rows), json.loads(card.to_json())
    for at in range(len(outputs["score"])):
        row = {column: values[at] for column, values in rows.items()}
        expected = score_by_hand(data, row)
        assert list(outputs) == list(expected)
        if expected.get("probability") is not None:
            expected["probability"] = pytest.approx(expected["probability"], abs=1e-12)
        assert {name: values[at] for name, values in outputs.items()} == expected, row


@pytest.mark.parametrize("seed", range(20))
def test_random_expressions_are_as_by_hand(seed):
    assert_as_by_hand(expressions_card(seed), random_rows(seed, 40))


@pytest.mark.parametrize("seed", range(60))
def test_random_decisions_are_as_by_hand(seed):
    assert_as_by_hand(random_decision(seed), random_rows(seed, 40))


def values_of(expression, **given):
    """The value in each row, where the columns that are not given are blank."""
    derived = [{"name": "result", "expression": expression}]
    feature = {"name": "amount", "type": "number", "bins": [{"interval": "(-inf, inf)", "points": 1}]}
    card = card_from_dict({"format": 2, "name": "one", "inputs": INPUTS, "derived": derived, "features": [feature]})
    blank = [None] * len(next(iter(given.values())))
    rows = dict.fromkeys(card.columns, blank) | given
    assert_as_by_hand(card, rows)
    return score_rows(card, rows, "derived")["result"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("7 / amount", [3.5, None, None, 0.0, 7e-308]),
        ("amount * 10", [20.0, 0.0, None, None, None]),
        ("amount - amount", [0.0, 0.0, None, None, 0.0]),
        ("1 / (amount * 10)", [0.05, None, None, None, None]),
        ("LEAST(amount, 1)", [1.0, 0.0, None, 1.0, 1.0]),
        ("FLOOR(-amount)", [-2.0, 0.0, None, -math.inf, -1e308]),
        ("amount NOT IN (0, NULL)", [None, False, None, None, None]),
        ("amount > 1 OR NULL", [True, None, None, True, True]),
        ("NULLIF(amount, NULL)", [2.0, 0.0, None, math.inf, 1e308]),
        ("CASE WHEN amount > 1 THEN 'high' WHEN amount = 0 THEN ' ' ELSE 'x' END", ["high", None, "x", "high", "high"]),
    ],
)
def test_known_values(expression, expected):
    assert values_of(expression, amount=[2.0, 0.0, None, math.inf, 1e308]) == expected


def test_whole_units_between_dates():
    born = ["2008-02-29", "2008-02-29", "2024-01-31", "2024-03-01", "0001-01-01", "9999-12-31 00:00"]
    date = ["2026-02-28T23:59:59-05:00", "2026-03-01", "2024-02-29", "2024-02-28", "9999-12-31", "2024-01-01"]
    assert values_of("YEARS(born, date)", born=born, date=date) == [17, 18, 0, -1, 9998, None]
    assert values_of("MONTHS(born, date)", born=born, date=date) == [215, 216, 0, -1, 119_987, None]
    assert values_of("DAYS(born, date)", born=born, date=date) == [6574, 6575, 29, -2, 3_652_058, None]


def test_every_day_of_four_centuries_is_counted():
    days = [datetime.date(1799, 12, 1) + datetime.timedelta(days=count) for count in range(0, 147_000, 97)]
    assert values_of("DAYS(born, date)", born=days[:1] * len(days), date=days) == list(range(0, 147_000, 97))


@pytest.mark.parametrize("raw", ["2023-02-29", "2024-13-01", "0000-01-01", "01/02/2024", "2024-1-2", 20240102, True])
def test_what_is_no_date_is_refused(raw):
    rows, _ = golden_rows("decision")
    with pytest.raises(scorecardc.ScorecardError, match="'born' takes a date"):
        score_rows(golden_card("decision"), rows | {"born": [raw, *rows["born"][1:]]})


@pytest.mark.parametrize("repeats", [1, 3])
@pytest.mark.parametrize(
    "held",
    [
        lambda days: days,
        lambda days: days.dt.date,
        lambda days: days.dt.tz_localize("Pacific/Honolulu"),
        lambda days: days.astype("timestamp[us][pyarrow]"),
        lambda days: days.astype("date32[pyarrow]"),
        lambda days: pd.Series(list(days.to_numpy()), dtype=object),
    ],
)
def test_a_frame_holds_dates_in_any_way(held, repeats):
    rows, expected = golden_rows("decision")
    frame = pd.concat([pd.DataFrame(rows)] * repeats, ignore_index=True)
    for column in ("born", "applied"):
        frame[column] = held(pd.to_datetime(frame[column], format="ISO8601"))
    scored = scorecardc.score(golden_card("decision"), frame, "all")
    for name in ("age", "decision", "rule", "score", "bureau_points", "rating_pd"):
        assert scored[name].astype(object).replace({np.nan: None}).tolist() == expected[name] * repeats


def test_rules_bring_the_decision_into_the_default_outputs():
    scored = scorecardc.score(golden_card("decision"), pd.DataFrame(golden_rows("decision")[0]))
    assert list(scored) == ["score", "flags", "decision", "rule"]


def test_an_unreadable_value_is_refused_where_its_segment_does_not_use_it():
    rows, expected = golden_rows("decision")
    frame = pd.concat([pd.DataFrame(rows)] * 2, ignore_index=True).astype({"score": str})
    frame.loc[expected["segment"].index("thin file"), "score"] = "high"
    with pytest.raises(scorecardc.ScorecardError, match="'bureau' takes a number"):
        scorecardc.score(golden_card("decision"), frame)
