"""Published tables, and faults that users of other scorecard tools have reported."""

import math

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.errors import DataError
from scorecardc.training import train
from tests.support.needs import shared
from tests.training.loans import bins_of, card_of, counted, cuts, feature, forced, loans, why_dropped


def test_german_credit_matches_the_manual_of_r_scorecard():
    frame = pd.read_csv(shared("data/germancredit.csv"))[["credit_amount", "housing", "creditability"]]
    card = train(frame, target="creditability", features={"credit_amount": {"cuts": [1400, 1800, 4000, 9200]}}).card
    amount, housing = card.features
    assert [(bin.count - bin.bad, bin.bad) for bin in amount.bins] == [
        (185, 82),
        (87, 18),
        (287, 95),
        (120, 76),
        (21, 29),
    ]
    published = [0.03366128, -0.72823850, -0.25830746, 0.39053946, 1.17007125]
    assert [bin.woe for bin in amount.bins] == pytest.approx(published, abs=6e-7)
    assert amount.statistics.iv == pytest.approx(0.1812204, abs=1e-7)
    published = {("rent",): 0.4044452, ("own",): -0.1941560, ("for free",): 0.4726044}
    assert {bin.values: bin.woe for bin in housing.bins} == pytest.approx(published, abs=6e-7)


def test_breast_cancer_matches_the_tutorial_of_optbinning():
    frame = pd.read_csv(shared("data/breast_cancer.csv")).rename(columns={"mean radius": "x", "target": "bad"})
    given = [11.42500019, 12.32999992, 13.09499979, 13.70499992, 15.04500008, 16.92500019]
    table = bins_of(frame, cuts=given)
    assert table["good"].tolist() == [3, 3, 7, 10, 28, 44, 117]
    assert table["bad"].tolist() == [115, 76, 61, 39, 55, 10, 1]
    assert table["iv"].sum() == pytest.approx(5.043925, abs=1e-6)


@pytest.mark.parametrize(("odds", "offset"), [(10, 533.561), (50, 487.123)])
def test_scaling_matches_the_textbook(odds, offset):
    card = card_of(loans(), scale={"good_bad_odds": odds, "decimals": 4})
    assert (card.scaling.factor, card.scaling.offset) == pytest.approx((28.8539, offset), abs=1e-3)
    assert card.base_points == pytest.approx(offset - 28.8539 * card.training.intercept, abs=1e-3)


def test_a_special_code_shows_and_applies_its_real_woe():
    frame = counted((-9, 10, 30), (1, 60, 20), (2, 30, 50))
    card = card_of(frame, special=[-9])
    special = card.features[0].bins[-1]
    assert (special.values, special.woe) == ((-9,), 1.098612)
    scored = scorecardc.score(card, pd.DataFrame({"x": [-9]}), "score,woe").iloc[0]
    assert scored.tolist() == [card.base_points + special.points, 1.098612]


def test_points_agree_with_the_odds():
    frame = counted(("safe", 50, 1), ("risky", 30, 20))
    own = {"x": {"groups": [["safe"], ["risky"]]}}
    card = card_of(frame, features=own, scale={"good_bad_odds": 50}, regression={"C": "none"})
    scored = scorecardc.score(card, pd.DataFrame({"x": ["safe"]}), "score,probability").iloc[0]
    assert scored.tolist() == pytest.approx([600, 1 / 51])


def test_saving_keeps_the_scaling(tmp_path):
    frame = loans()
    card = card_of(frame, scale={"base_score": 1000, "good_bad_odds": 50, "pdo": 10})
    card.save(tmp_path / "card.json")
    loaded = scorecardc.load(tmp_path / "card.json")
    assert loaded == card
    assert (loaded.scaling.base_score, loaded.scaling.good_bad_odds, loaded.scaling.pdo) == (1000, 50, 10)
    assert scorecardc.score(loaded, frame, "all").equals(scorecardc.score(card, frame, "all"))


def test_a_near_duplicate_with_the_wrong_sign_is_dropped_by_name():
    random = np.random.default_rng(0)
    signal, noise = random.standard_normal((2, 8000))
    bad = random.random(8000) < 1 / (1 + np.exp(1 - signal + 0.4 * noise))
    frame = pd.DataFrame({"real": signal, "echo": signal + noise, "bad": bad})
    card = card_of(frame, selection={"max_correlation": 1})
    (dropped,) = card.training.dropped
    assert (dropped.name, dropped.test) == ("echo", "sign")
    assert dropped.figure < 0
    assert "riskier bins would earn more points" in dropped.reason


def test_a_value_on_a_cut_keeps_its_bin_between_training_and_scoring():
    frame = pd.DataFrame({"x": [0.58, 0.72, 0.72, 0.76], "bad": [0, 0, 1, 1]})
    card = card_of(frame, features={"x": {"cuts": [0.72, 0.76], "force": "in"}})
    assert [bin.count for bin in card.features[0].bins] == [1, 2, 1]
    assert scorecardc.score(card, frame, "bins")["x_bin"].tolist() == [0, 1, 1, 2]
    assert "may change bin if held as REAL: 0.72, 0.76" in card.features[0].statistics.notes[0]


def test_labels_have_exact_edges():
    table = bins_of(counted((0.005, 9, 1), (0.011, 5, 5), (0.5, 2, 8)), cuts=[0.0101, 0.0129])
    assert table["bin"][1] == "[0.0101, 0.0129)"


def test_cuts_among_tenths_are_short():
    frame = counted(*((tenth * 0.1, 100 - 9 * tenth, 9 * tenth) for tenth in range(1, 10)))
    found = cuts(forced(frame))
    assert len(found) == 7
    assert all(len(repr(cut)) <= 4 for cut in found)


def test_manual_cuts_are_sorted():
    frame = loans().rename(columns={"age": "x"})[["x", "bad"]]
    assert cuts(forced(frame, cuts=[28, 22, 40, 22])) == [22, 28, 40]


@pytest.mark.parametrize("trend", ["auto", "ascending"])
def test_manual_cuts_outlast_the_trend_rule(trend):
    found = forced(counted((1, 90, 10), (2, 70, 30), (4, 80, 20), (6, 60, 40)), cuts=[2, 3, 5], trend=trend)
    assert cuts(found) == [2, 3, 5]
    assert "kept as given" in found.statistics.notes[0]


def test_a_value_past_the_training_range_takes_the_top_bin_and_is_flagged():
    card = card_of(counted((0, 90, 10), (200, 70, 30), (450, 50, 50)))
    scored = scorecardc.score(card, pd.DataFrame({"x": [450, 451]}), "bins,feature_flags")
    assert scored.to_numpy().tolist() == [[2, None], [2, "above_range"]]


def test_a_new_category_is_unseen_and_not_missing():
    card = card_of(counted(("A", 90, 10), ("B", 70, 30), (None, 40, 60)))
    scored = scorecardc.score(card, pd.DataFrame({"x": ["C", None]}), "flags,points,feature_flags")
    assert scored.to_numpy().tolist() == [[1, 0, "unseen"], [0, card.features[0].bins[2].points, None]]


def test_a_blank_target_is_left_out_and_said_to_be():
    frame = pd.DataFrame({"x": [1, 1, 2, 2], "bad": [0, 0, 1, None]})
    card = card_of(frame, features={"x": {"cuts": [2]}})
    assert card.training.rows == 3
    assert card.training.notes[0] == "1 row was left out for a blank target, which leaves 3."
    with pytest.raises(DataError, match=r"no usable feature.*\(2 good, 1 bad\)"):
        card_of(frame)


@pytest.mark.parametrize(("value", "own"), [(2, {"cuts": [2]}), (np.nan, {}), (2, {"special": [2]})])
def test_a_bin_with_one_class_gets_a_half_added(value, own):
    last = bins_of(counted((1, 80, 10), (value, 10, 0)), **own).iloc[-1]
    assert (last["woe"], last["bad_rate"], last["count"]) == (pytest.approx(-0.8473, abs=5e-5), 0, 10)


@pytest.mark.parametrize(
    ("values", "dtypes", "kind"),
    [
        (
            ["A", "B", None],
            [object, "string", "string[pyarrow]", "category", "large_string[pyarrow]"],
            "text",
        ),
        ([True, False, None], [object, "boolean", "category", "bool[pyarrow]"], "boolean"),
        (
            [1, 2, None],
            [object, "float64", "float32", "Int8", "Float64", "int64[pyarrow]", "Sparse[float]"],
            "number",
        ),
    ],
)
def test_the_dtype_does_not_change_the_card(values, dtypes, kind):
    frame = counted(*zip(values, (90, 70, 40), (10, 30, 60), strict=True))
    cards = [card_of(frame.astype({"x": dtype})) for dtype in dtypes]
    assert len({card.fingerprint for card in cards}) == 1
    assert (cards[0].features[0].type, len(cards[0].features[0].bins)) == (kind, 3)


@pytest.mark.parametrize("method", ["optimal", "quantile", "uniform", "tree", "chimerge", "tree_chimerge"])
@pytest.mark.parametrize("fit", ["woe", "joint"])
def test_whole_weights_act_as_repeated_rows(method, fit):
    frame = loans(1500)
    frame.loc[::9, "debt"] = -1
    weights = np.random.default_rng(1).integers(0, 5, len(frame))
    settings = {"special": [-1], "binning": {"method": method}, "fit": fit}
    weighted = card_of(frame.assign(w=weights), weight="w", weight_kind="frequency", **settings)
    repeated = card_of(frame.loc[frame.index.repeat(weights)], **settings)
    counts = [[(bin.count, bin.bad) for one in card.features for bin in one.bins] for card in (weighted, repeated)]
    assert counts[0] == counts[1]
    assert (weighted.fingerprint, weighted.baseline) == (repeated.fingerprint, repeated.baseline)


def test_the_scale_of_other_weights_does_not_matter():
    frame, weights = loans(), np.random.default_rng(1).uniform(0.2, 3, 4000)
    small, large = (card_of(frame.assign(w=weights * scale), weight="w") for scale in (1e-4, 777.7))
    assert small.fingerprint == large.fingerprint != card_of(frame).fingerprint
    assert math.isclose(sum(small.baseline.counts), 4000, abs_tol=1e-3)


def test_missing_joins_a_chosen_bin_or_is_neutral():
    frame = loans()
    frame.loc[::10, "age"] = np.nan
    card = card_of(frame, features={"age": {"missing_bin": "first"}, "income": {"missing_bin": "neutral"}})
    assert not why_dropped(card)
    scored = scorecardc.score(card, frame.assign(age=np.nan, income=np.nan)[:1], "all").iloc[0]
    assert (scored["age_bin"], scored["income_points"], scored["income_flag"]) == (0, 0, "missing")
    assert feature(card, "income").flagged == {"missing": frame["income"].isna().sum()}
