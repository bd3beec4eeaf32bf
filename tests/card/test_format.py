import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from scorecardc.card import Interval, card_from_dict, limits, load, revise
from scorecardc.errors import CardError
from tests.support.cards import GOLDEN, golden_card, random_card

EXAMPLE = (GOLDEN / "example/card.json").read_text(encoding="utf-8")
seeded = settings(derandomize=True, deadline=2000, max_examples=400, database=None)


def edited(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def load_text(text, folder):
    (folder / "card.json").write_text(text, encoding="utf-8")
    return load(folder / "card.json")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[25, 35)", "[26, 35)", ["feature 'age'", "leave a gap", "Make one end"]),
        ("[25, 35)", "(25, 35)", ["feature 'age'", "leave a gap"]),
        ("[25, 35)", "[25, 35]", ["feature 'age'", "overlap"]),
        ("[25, 35)", "[35, 25)", ["feature 'age'", "lower edge first"]),
        ("[25, 35)", "25-35", ["feature 'age'", "bin 1", "not an interval"]),
        ('["rent",', '["own",', ["feature 'housing'", "'own' is in bin 0 and again in bin 1"]),
        ('["rent",', '[" rent",', ["feature 'housing'", "Remove the spaces"]),
        ('["rent",', "[3,", ["feature 'housing'", "in quotes"]),
        ('["rent",', "[null,", ["feature 'housing'", '"missing": true']),
        ('"values": [0]', '"values": [false]', ["feature 'age'", "a number"]),
        ("-12}", "-12.5}", ["feature 'age'", 'set "decimals" to 1']),
        ("-12}", '"-12"}', ["feature 'age'", '"points"', "valid number"]),
        ("-12}", "NaN}", ["feature 'age'", "finite"]),
        ("-12}", "1e300}", ["15 digits"]),
        ("-12}", '-12, "points": 3}', ['"points" stands twice']),
        ("-12}", '-12, "missing": true}', ["feature 'age'", "more than one bin"]),
        ('"points": -12', '"ponts": -12', ["feature 'age'", "Did you mean 'points'"]),
        ('"if_missing"', '"ifmissing"', ["feature 'debt ratio'", "Did you mean 'if_missing'"]),
        ('"pdo"', '"PDO"', ["Did you mean 'pdo'"]),
        ('"reject"', '"missing"', ["feature 'debt ratio'", "no bin has"]),
        ('"reject"', '"refuse"', ["feature 'debt ratio'", "'reject'"]),
        ('"format": 1,', '"format": 3, "new": 1,', ["upgrade scorecardc"]),
        ('"format": 1,', "", ['"format" is required']),
        ('"format": 1,', '"format": 1,,', ["not valid JSON", "line 2"]),
        ('"name": "housing"', '"name": "score"', ["feature 'score' collides", "Rename"]),
        ('"name": "housing"', '"name": "AGE_points"', ["collides with the output column 'age_points'"]),
        ('"name": "housing"', '"name": "age"', ["same name"]),
        ("[300, 900]", "[900, 300]", ["[low, high]"]),
        ("[600, inf)", "[600, 900]", ["cover every score"]),
        ("[560, 600)", "[561, 600)", ['"decisions"', "gap"]),
    ],
)
def test_a_bad_card_is_refused_with_the_place_and_the_remedy(old, new, words, tmp_path):
    with pytest.raises(CardError) as refusal:
        load_text(edited(old, new), tmp_path)
    assert [word for word in ["card.json", *words] if word not in str(refusal.value)] == [], refusal.value


def test_the_fingerprint_never_changes():
    assert golden_card("example").fingerprint == "4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f"


@pytest.mark.parametrize(
    ("old", "new", "decides"),
    [
        ('"application"', '"other"', False),
        ('"1.0"', '"2"', False),
        ("[18, 25)", "[18.0,2.5e1)", False),
        ('"own", "自有"', '"自有", "own"', False),
        ('"points": -12', '"points": -12.0, "count": 5', False),
        ('"reason": "AGE",', '"reason": "AGE", "unseen": "reject", "if_missing": "worst",', False),
        ("[18, 25)", "(18, 25)", True),
        ('"points": -12', '"points": -13', True),
        ("0.43", "0.44", True),
        ('"AGE_UNKNOWN"', '"OTHER"', True),
        ('"worst"', '"neutral"', True),
        ('"pdo": 20', '"pdo": 21', True),
        ('"review"', '"refer"', True),
        ("[300, 900]", "[300, 610]", True),
        ('"type": "text",', '"type": "text", "neutral_points": 1,', True),
        ('"type": "text",', '"type": "text", "reason_baseline": 1,', True),
    ],
)
def test_the_fingerprint_follows_only_what_decides_outputs(old, new, decides, tmp_path):
    assert (load_text(edited(old, new), tmp_path).fingerprint != golden_card("example").fingerprint) == decides


@pytest.mark.parametrize("seed", range(30))
def test_a_saved_card_opens_whole(seed, tmp_path):
    card = random_card(seed)
    card.save(tmp_path / "card.json")
    assert load(tmp_path / "card.json") == card


def test_a_saved_card_spells_out_its_defaults():
    housing = json.loads(golden_card("example").to_json())["features"][2]
    assert (housing["unseen"], housing["reason"], housing["reason_baseline"]) == ("neutral", "housing", 6)


def test_a_card_is_immutable_and_a_revised_copy_is_checked():
    card = golden_card("example")
    with pytest.raises(ValidationError):
        card.features[0].bins[0].points = 3
    assert revise(card, base_points=1).fingerprint != card.fingerprint
    with pytest.raises(CardError, match="finer"):
        revise(card, base_points=0.5)


def test_a_notebook_shows_text_as_text():
    html = golden_card("awkward_text")._repr_html_()
    assert "年龄" in html
    assert "&lt;&amp;&gt;" in revise(golden_card("example"), name="<&>")._repr_html_()


def test_infinite_edges_hold_infinity():
    assert math.inf in Interval.parse("(0, inf)")
    assert str(Interval.parse("[-Inf, -0.0]")) == "(-inf, 0]"


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000,
        " " * (limits.MAX_BYTES + 1),
        json.dumps({"features": [{}] * (limits.MAX_FEATURES + 1)}),
        json.dumps({"features": [{"bins": [{}] * (limits.MAX_BINS_PER_FEATURE + 1)}]}),
        json.dumps({"features": [{"bins": [{"values": [1] * (limits.MAX_VALUES + 1)}]}]}),
        '{"training": ' + "[" * 20 + "]" * 20 + "}",
    ],
    ids=["recursion", "bytes", "features", "bins", "values", "nesting"],
)
def test_a_card_past_a_limit_is_refused(text, tmp_path):
    with pytest.raises(CardError, match="limit of"):
        load_text(text, tmp_path)


@seeded
@given(st.text("[]() ,.-+e019inf\u0661", max_size=16) | st.from_regex(r"[\[(]-?\d{1,3}, ?-?\d+(e\d+)?[\])]"))
def test_any_text_is_an_interval_or_our_error(text):
    try:
        interval = Interval.parse(text)
    except CardError:
        return
    assert Interval.parse(str(interval)) == interval


_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**400) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "bins", "x"]), inner),
    max_leaves=4,
)


def _places(item):
    for key in item if isinstance(item, dict) else range(len(item)) if isinstance(item, list) else ():
        yield item, key
        yield from _places(item[key])


@seeded
@given(st.integers(0, 10**6), _json)
def test_any_change_gives_a_card_or_our_error(place, junk):
    data = golden_card("example").to_dict()
    places = list(_places(data))
    parent, key = places[place % len(places)]
    parent[key] = junk
    try:
        card = card_from_dict(data)
    except CardError:
        return
    assert card_from_dict(json.loads(card.to_json())).fingerprint == card.fingerprint
