import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import brier_score_loss, roc_auc_score, roc_curve

import scorecardc
from scorecardc.errors import DataError
from tests.analysis.books import SCALE, books, ladder, outcomes, samples, strict_json, trained


def figures(card, frame, **options):
    return scorecardc.validate(card, frame, "bad", **options).samples.iloc[0]


@pytest.mark.parametrize("weights", ["none", "whole", "fractional"])
def test_ranking_and_brier_agree_with_scikit_learn(weights):
    card, frame, random = trained().card, books()[1], np.random.default_rng(1)
    w = {"none": np.ones, "whole": lambda n: random.integers(0, 4, n), "fractional": random.random}[weights](len(frame))
    scored = scorecardc.score(card, frame, ["score", "probability"])
    found = figures(card, frame.assign(w=w), weight="w")

    auc = roc_auc_score(frame.bad, -scored.score, sample_weight=w)
    goods, bads, _ = roc_curve(frame.bad, -scored.score, sample_weight=w)
    assert (found.auc, found.gini, found.ks) == pytest.approx((auc, 2 * auc - 1, (bads - goods).max()), abs=1e-12)
    assert found.brier == pytest.approx(brier_score_loss(frame.bad, scored.probability, sample_weight=w))
    fit = LogisticRegression(C=1e12, tol=1e-12).fit((scored[["score"]] - 600) / 20, 1 - frame.bad, w)
    assert found.observed_pdo == pytest.approx(20 * math.log(2) / fit.coef_[0, 0], rel=1e-5)
    assert found.observed_odds == pytest.approx(math.exp(fit.intercept_[0]), rel=1e-5)


def test_ks_and_the_auc_interval_agree_with_scipy_and_with_delong_pair_by_pair():
    frame = outcomes((20, 30), (45, 12), (60, 9), (70, 2))
    found = figures(ladder([1, 2, 2, 5]), frame)
    score = frame.x.map({0: 1, 1: 2, 2: 2, 3: 5})
    good, bad = score[frame.bad == 0].to_numpy(), score[frame.bad == 1].to_numpy()
    wins = (np.sign(good[:, None] - bad) + 1) / 2
    error = math.sqrt(wins.mean(axis=1).var(ddof=1) / len(good) + wins.mean(axis=0).var(ddof=1) / len(bad))
    assert found.ks == pytest.approx(stats.ks_2samp(good, bad).statistic)
    assert found.auc == pytest.approx(stats.mannwhitneyu(good, bad).statistic / wins.size)
    assert (found.auc_low, found.auc_high) == pytest.approx(stats.norm.interval(0.95, wins.mean(), error))


def test_a_score_that_ties_everywhere_ranks_nobody():
    found = figures(ladder([7, 7]), outcomes((0, 10), (10, 0)))
    assert (found.auc, found.gini, found.ks) == (0.5, 0, 0)


def test_frequencies_are_repeated_rows_and_the_scale_of_sampling_weights_does_not_matter():
    card, frame = trained().card, books()[1].head(1500)
    w = np.random.default_rng(0).integers(1, 4, len(frame))

    def result(rows, weight=None, kind=None):
        return scorecardc.validate(card, rows, "bad", weight=weight, weight_kind=kind)

    for one, other in [
        (result(frame.assign(w=w), "w", "frequency"), result(frame.loc[frame.index.repeat(w)])),
        (result(frame.assign(w=w / 7), "w"), result(frame.assign(w=w * 1000), "w")),
    ]:
        for name in ("samples", "calibration", "features", "bins"):
            tables = (getattr(own, name).drop(columns=["weight", "weighting"], errors="ignore") for own in (one, other))
            pd.testing.assert_frame_equal(*tables)


def test_the_training_sample_gives_back_the_cards_own_figures():
    card, result = trained().card, scorecardc.validate(trained().card, samples(), "bad")
    assert result.samples["sample"].tolist() == ["train", "holdout", "out-of-time"]
    features, bins = (frame[frame["sample"] == "train"] for frame in (result.features, result.bins))
    assert features.iv.tolist() == pytest.approx([feature.statistics.iv for feature in card.features])
    assert features.psi.eq(0).all()
    assert result.samples.psi[0] == 0 < result.samples.psi[2]
    woes = [bin.woe for feature in card.features for bin in feature.bins]
    assert bins.woe[bins.rows > 0].tolist() == pytest.approx(woes, abs=1e-6)


def test_calibration_compares_each_band_with_the_scale():
    result = scorecardc.validate(ladder([580, 600], scaling=SCALE), outcomes((200, 100), (500, 50)), "bad")
    low, high = result.calibration.itertuples()
    assert (low.band, low.expected_bad_rate, low.off_scale) == (
        "(-inf, 600)",
        pytest.approx(1 / 6),
        "riskier",
    )
    assert (high.expected_bad_rate, high.off_scale) == (pytest.approx(high.bad_rate), "")
    wilson = stats.binomtest(100, 300).proportion_ci(method="wilson")
    assert (low.bad_rate_low, low.bad_rate_high) == pytest.approx(tuple(wilson))


def test_a_bin_with_one_outcome_gets_half_a_row_of_each_and_keeps_its_true_bad_rate():
    first = scorecardc.validate(ladder([9, 0]), outcomes((10, 0), (80, 10)), "bad").bins.iloc[0]
    assert (first.woe, first.bad_rate) == (pytest.approx(-0.8473, abs=1e-4), 0)


def test_reversals_are_marked_by_whether_chance_explains_them():
    rows = {
        "steady": outcomes((700, 300), (800, 200), (900, 100)),
        "noisy": outcomes((700, 300), (800, 200), (795, 205)),
        "turned": outcomes((700, 300), (800, 200), (700, 300)),
    }
    result = scorecardc.validate(ladder([0, 10, 20]), rows, "bad")
    assert result.features.trend.tolist() == ["descending", "valley", "valley"]
    assert result.features.reversal.tolist() == ["", "slight", "clear"]
    assert result.bins.reversal.tolist()[-3:] == ["", "", "clear"]
    assert result.reference == "the sample steady"


def test_blank_outcomes_and_rejected_rows_are_left_out_and_counted():
    frame = pd.DataFrame({"x": [0, 1, 1, 1, 99], "bad": [1, 0, 0, None, 1]})
    found = figures(ladder([0, 5], feature={"out_of_range": "reject"}), frame)
    assert (found.rows, found.unlabelled, found.rejected, found.auc) == (4, 1, 1, 1)


def test_figures_that_do_not_exist_are_null_in_json():
    sample = strict_json(scorecardc.validate(ladder([0, 5]), outcomes((3, 0), (4, 0)), "bad").to_json())["samples"][0]
    assert (sample["rows"], sample["auc"], sample["brier"]) == (7, None, None)


def test_the_bad_value_of_training_is_remembered():
    loans = books()[0].head(4000).assign(paid=lambda frame: 1 - frame.bad)
    card = scorecardc.training.train(loans[["income", "debt_ratio", "paid"]], target="paid", bad="0").card
    assert scorecardc.validate(card, loans, "paid").samples.bad_rate[0] == loans.bad.mean()
    assert scorecardc.monitor(card, loans, target="paid").periods.bad_rate[0] == loans.bad.mean()


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({}, {"target": "bda"}, "Did you mean 'bad'"),
        ({"bad": None}, {}, "No row of 'data' has both"),
        ({"w": -1}, {"weight": "w"}, "weight of 0 or more"),
        ({"bad": ["a", "b"]}, {}, "with `bad`"),
    ],
)
def test_unusable_samples_are_refused(change, options, message):
    with pytest.raises(DataError, match=message):
        scorecardc.validate(ladder([0]), outcomes((1, 1)).assign(**change), **{"target": "bad"} | options)
