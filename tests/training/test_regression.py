import tomllib

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from statsmodels.stats.outliers_influence import variance_inflation_factor

import scorecardc
from scorecardc.reference.scorer import score_range
from tests.training.loans import card_of, counted, loans


def woe_of(card, frame):
    return scorecardc.score(card, frame, "woe").to_numpy()


def figures(card, name):
    return [getattr(one.statistics, name) for one in card.features]


@pytest.mark.parametrize(("C", "rows"), [(0.01, 3000), (1, 3000), (1, 120_000)])
def test_coefficients_are_those_of_a_plain_scikit_learn_fit(C, rows):
    frame = loans(rows)
    card = card_of(frame, regression={"C": C}, scale={"decimals": 3})
    plain = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10).fit(woe_of(card, frame), frame["bad"])
    assert figures(card, "coefficient") == pytest.approx(plain.coef_[0], abs=1e-5)
    chance = scorecardc.score(card, frame, "probability")["probability"].to_numpy()
    assert np.abs(chance - plain.predict_proba(woe_of(card, frame))[:, 1]).max() < 1e-4


@pytest.mark.parametrize("C", [0.01, "none"])
def test_data_too_large_for_one_matrix_gets_the_same_card(monkeypatch, C):
    settings = {"regression": {"C": C}, "scale": {"decimals": 2}}
    usual = card_of(loans(), **settings)
    monkeypatch.setattr("scorecardc.data.woe_matrix._MOST_CELLS", 0)
    assert card_of(loans(), **settings).fingerprint == usual.fingerprint


@pytest.mark.parametrize("regression", [{}, {"C": 0.01, "class_weight": "balanced"}])
def test_errors_p_values_and_vif_match_statsmodels(regression):
    frame = loans(1000)
    card = card_of(frame, regression=regression)
    matrix = sm.add_constant(woe_of(card, frame))
    theirs = sm.Logit(frame["bad"].to_numpy(), matrix).fit(disp=False)
    assert figures(card, "standard_error") == pytest.approx(theirs.bse[1:], rel=1e-4)
    assert figures(card, "p_value") == pytest.approx(theirs.pvalues[1:], rel=5e-3)
    vif = [variance_inflation_factor(matrix, at) for at in range(1, matrix.shape[1])]
    assert figures(card, "vif") == pytest.approx(vif, rel=1e-6)
    assert any("optimistic" in note for note in card.training.notes)


def test_separable_classes_get_a_card_but_no_standard_errors():
    card = card_of(counted((1, 50, 0), (2, 0, 50)), features={"x": {"cuts": [2], "force": "in"}})
    assert figures(card, "standard_error") == [None]
    assert "no standard errors" in card.training.notes[0]


@pytest.mark.parametrize("metric", ["auc", "log_loss"])
def test_c_can_be_chosen_by_cross_validation(metric):
    trained = scorecardc.training.train(loans(), target="bad", regression={"C": "cv", "cv_metric": metric})
    assert f"C = {trained.spec.regression.C:g} was chosen" in " ".join(trained.card.training.notes)
    # Four strong features on 4,000 rows lose likelihood under a heavy penalty.
    assert metric == "auc" or trained.spec.regression.C >= 0.1
    assert scorecardc.training.train(loans(), trained.spec).card.fingerprint == trained.card.fingerprint


@pytest.mark.parametrize("fit", ["woe", "joint"])
@pytest.mark.parametrize("how", ["plain", "balanced", "oversampled"])
def test_observed_odds_agree_with_the_scale_on_new_rows(fit, how):
    frame, new = loans(40_000), loans(100_000, seed=1)
    regression = {"class_weight": "balanced"} if how == "balanced" else {}
    if how == "oversampled":
        regression = {"population_bad_rate": frame["bad"].mean()}
        frame = frame[(frame["bad"] == 1) | (frame.index % 4 == 0)]
    scores = scorecardc.score(card_of(frame, fit=fit, regression=regression), new)["score"]
    for score, odds in ((560, 2.5), (580, 5), (600, 10)):
        rate = new["bad"][(scores - score).abs() <= 4].mean()
        assert (1 - rate) / rate == pytest.approx(odds, rel=0.12)


def test_decimals_clamp_and_decisions_are_settings():
    decisions = [{"interval": "(-inf, 580)", "label": "no"}, {"interval": "[580, inf)", "label": "yes"}]
    card = card_of(loans(), scale={"decimals": 2, "clamp": [550, 600], "decisions": decisions})
    scored = scorecardc.score(card, loans(), "score,decision")
    assert (scored["score"].min(), scored["score"].max()) == (550, 600)
    assert set(scored["decision"]) == {"no", "yes"}
    assert any(bin.points % 1 for bin in card.features[0].bins)


def test_the_joint_fit_is_finer_keeps_each_order_and_predicts_better():
    frame, new = loans(30_000), loans(30_000, seed=1)
    plain, joint = (card_of(frame, fit=fit, scale={"decimals": 3}) for fit in ("woe", "joint"))
    assert len(joint.features[0].bins) > len(plain.features[0].bins)
    for one in joint.features:
        woe, points = np.array([(bin.woe, bin.points) for bin in one.bins if not bin.missing]).T
        assert (np.diff(woe) * np.diff(points) <= 0).all()
    losses = [log_loss(new["bad"], scorecardc.score(card, new, "probability")) for card in (plain, joint)]
    assert losses[1] < losses[0]


def test_the_joint_fit_runs_from_the_woe_fit_to_a_free_one():
    frame = loans(20_000)[["age", "home", "bad"]]
    settings = {"binning": {"max_bins": 4, "min_share": 0.1}, "scale": {"decimals": 4}}
    tight, free = (
        card_of(frame, fit="joint", regression={"joint_spread": spread}, **settings) for spread in (1e-4, 100)
    )
    dummies = scorecardc.score(free, frame, "bins").astype(str)
    matrix = np.column_stack([dummies[name].str.get_dummies().iloc[:, 1:] for name in dummies])
    unpenalised = sm.Logit(frame["bad"].to_numpy(), sm.add_constant(matrix)).fit(disp=False).predict()
    assert np.abs(scorecardc.score(free, frame, "probability")["probability"] - unpenalised).max() < 1e-3
    home = tight.features[1]
    shrunk = [-tight.scaling.factor * home.statistics.coefficient * bin.woe for bin in home.bins]
    assert [bin.points for bin in home.bins] == pytest.approx(shrunk, abs=0.01)


@pytest.mark.filterwarnings("ignore:cov_type not fully supported")
def test_sampling_weights_narrow_no_error():
    frame = loans(1500)
    plain, heavy = card_of(frame), card_of(frame.assign(w=1000), weight="w")
    assert [[bin.interval for bin in one.bins] for one in heavy.features[:2]] == [
        [bin.interval for bin in one.bins] for one in plain.features[:2]
    ]
    frame["w"] = 10 - 9 * frame["bad"]
    card = card_of(frame, weight="w")
    model = sm.GLM(frame["bad"], sm.add_constant(woe_of(card, frame)), sm.families.Binomial(), var_weights=frame["w"])
    assert figures(card, "standard_error") == pytest.approx(model.fit(cov_type="HC0").bse[1:].tolist(), rel=1e-3)


@pytest.mark.parametrize(("fit", "decimals"), [("woe", 0), ("joint", 0), ("woe", 2)])
def test_the_scale_can_fill_a_range(fit, decimals):
    frame = loans()
    trained = scorecardc.training.train(frame, target="bad", fit=fit, scale={"range": [300, 850], "decimals": decimals})
    assert score_range(trained.card) == (300, 850)
    chance = scorecardc.score(trained.card, frame, "probability")["probability"]
    assert chance.mean() == pytest.approx(frame["bad"].mean(), abs=0.002)
    again = scorecardc.training.train(frame, tomllib.loads(trained.spec_text))
    assert again.card.fingerprint == trained.card.fingerprint
