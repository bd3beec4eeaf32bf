"""Files that toad, scorecardpy and optbinning save, and models on WOE."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

import scorecardc
from scorecardc.importers import import_with_report
from tests.importers.helpers import imported, refusal, scores

SCALING = {"base_score": 600, "good_bad_odds": 50, "pdo": 20}
WOE = {
    "age": {"split_points": [18, 25, 35], "woe_map": {"[18, 25)": 0.43, "[25, 35)": -0.19, "missing": 0.08}},
    "housing": {"woe_map": {"own": -0.3, "rent": 0.5}},
}


def toad(folder, labels, **options):
    return imported(folder, json.dumps({"x": labels}), "toad.json", **options).card


def test_toad_scores_a_missing_number_as_minus_one(tmp_path):
    card = toad(tmp_path, {"[-inf ~ -5.0)": 1, "[-5.0 ~ 1e-05)": 2, "[1e-05 ~ inf)": 3})
    assert scores(card, x=[None, -6, 9e-6, 1e-5]) == [2, 1, 2, 3]
    assert scores(toad(tmp_path, {"[-inf ~ inf)": 1, "nan": 7}), x=[None, 0]) == [7, 1]


def test_toad_categories(tmp_path):
    assert scores(toad(tmp_path, {"a,b": 5, "c,nan": 9, "1-2": 3}), x=["b", None, "z"]) == [5, 9, 3]
    assert scores(toad(tmp_path, {"a": 5, "else": 9}), x=["a", None, "z"]) == [5, 9, 9]


@pytest.mark.parametrize("category", ["yes, registered", "1,000", "car (new,used)"])
def test_a_toad_category_that_may_hold_a_comma(tmp_path, category):
    labels = {f"a,{category},b": 5, "c": 1}
    assert "category" in refusal(tmp_path, json.dumps({"x": labels}), "toad.json")
    assert toad(tmp_path, labels, category=[category]).features[0].bins[0].values == ("a", category, "b")
    assert len(toad(tmp_path, labels, split_on=",").features[0].bins[0].values) == 4


SCORECARDPY = """variable,bin,points
basepoints,,500
x,{code},40
x,"[-inf,0.07999999999999999)",1
x,"[0.07999999999999999,inf)",2
y,"NA%,%a, b",10
y,None,20
"""


def test_scorecardpy_keeps_every_digit_and_gives_nothing_for_the_unseen(tmp_path):
    card = imported(tmp_path, SCORECARDPY.format(code="-999")).card
    rows = {"x": [0.07999999999999999, None, -999, 0], "y": ["NA", "a, b", "None", "z"]}
    assert scores(card, **rows) == [512, 510, 560, 501]


def test_scorecardpy_codes_that_its_scorer_never_matches(tmp_path):
    text = SCORECARDPY.format(code="-999.0")
    as_scored = imported(tmp_path, text)
    assert scores(as_scored.card, x=[-999], y=["z"]) == [501]
    assert "never matches" in " ".join(as_scored.quirks)
    assert scores(imported(tmp_path, text, special=["printed"]).card, x=[-999], y=["z"]) == [540]


def test_an_optbinning_table_without_its_intercept(tmp_path):
    text = "Variable,Bin,Points\nx,['a' 'b'],0\nx,['c'],9\nx,Special,4\nx,Missing,5\n"
    assert "base_points" in refusal(tmp_path, text, special=["none"])
    card = imported(tmp_path, text, special=["none"], base_points=300).card
    assert scores(card, x=["b", None, "z"]) == [300, 305, 305]


@pytest.fixture(scope="module")
def applicants():
    random = np.random.RandomState(1)
    X = pd.DataFrame({"age": random.choice([18, 24.9, 25, np.nan], 400), "housing": ["own", "rent"] * 200})
    woes = pd.DataFrame(
        {
            "housing_woe": X.housing.map(WOE["housing"]["woe_map"]),
            "age_woe": X.age.map({18: 0.43, 24.9: 0.43, 25: -0.19}).fillna(0.08),
        }
    )
    return X, woes, random.rand(400) < 1 / (1 + np.exp(-2 * woes.sum(axis=1)))


def assert_same_probability(card, X, expected):
    assert np.abs(scorecardc.score(card, X, ["probability"])["probability"] - expected).max() < 1e-9


@pytest.mark.parametrize("sign", [1, -1])
def test_a_logistic_regression_with_a_table_of_either_sign_of_woe(applicants, sign):
    X, woes, bad = applicants
    model = LogisticRegression().fit(sign * woes, bad)
    rows = [(name, label, sign * woe) for name in WOE for label, woe in WOE[name]["woe_map"].items()]
    result = import_with_report(model, bins=pd.DataFrame(rows, columns=["variable", "bin", "WoE"]), **SCALING)
    assert_same_probability(result.card, X, model.predict_proba(sign * woes)[:, 1])
    assert result.checks[0].largest_difference < 1e-6
    assert [bin.woe for bin in result.card.features[0].bins] == [-0.3, 0.5]


def test_a_logistic_regression_whose_bad_class_is_the_first(applicants, tmp_path):
    X, woes, bad = applicants
    (tmp_path / "woe.json").write_text(json.dumps(WOE))
    matrix = woes[["age_woe", "housing_woe"]].to_numpy()
    model = LogisticRegression().fit(matrix, np.where(bad, "bad", "good"))
    with pytest.raises(scorecardc.ScorecardError, match="bad="):
        import_with_report(model, bins=WOE, **SCALING)
    with pytest.raises(scorecardc.ScorecardError, match="base_score"):
        import_with_report(model, bins=WOE, bad="bad")
    card = scorecardc.import_card(model, bins=tmp_path / "woe.json", bad="bad", **SCALING)
    assert_same_probability(card, X, model.predict_proba(matrix)[:, 0])


def test_woe_json_with_coefficients_and_rounded_labels(tmp_path):
    text = json.dumps({"x": {"split_points": [0.0573], "woe_map": {"(-inf, 0.06)": 1, "[0.06, inf)": -1}}})
    assert "coefficients" in refusal(tmp_path, text, "woe.json")
    weights = {"intercept": -np.log(50), "x": np.log(2)}
    card = imported(tmp_path, text, "woe.json", coefficients=weights, **SCALING).card
    assert scores(card, x=[0.0572, 0.0573, None]) == [580, 620, 600]
