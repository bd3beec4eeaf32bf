import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.base import is_classifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

import scorecardc
from scorecardc import ScorecardClassifier, WoeEncoder
from tests.training.loans import card_of, loans

FRAME = loans()
X, Y = FRAME.drop(columns="bad"), FRAME["bad"]
# The checks use a few dozen random or separable rows, from which the default limits rightly keep nothing.
LENIENT = {"binning": {"min_goods": 0, "min_bads": 0}, "selection": {"iv_min": 0}}
# The encoder has no points, and so merges no bins for having the same.
UNMERGED = {"binning": {"merge_equal": False}}
NOT_APPLICABLE = {
    "check_classifiers_classes": "labels such as 'one' and 'two' do not say which is bad",
    "check_class_weight_classifiers": "class weights must not move the odds, so the intercept is corrected",
    "check_pipeline_consistency": "each of its features separates the classes, and is dropped as a leak",
    "check_fit2d_1feature": "its one feature separates the classes, and is dropped as a leak",
}


@parametrize_with_checks(
    [ScorecardClassifier(LENIENT, bad=1), WoeEncoder(bad=1)],
    expected_failed_checks=lambda estimator: NOT_APPLICABLE if is_classifier(estimator) else {},
)
def test_scikit_learns_own_checks(estimator, check):
    check(estimator)


def test_the_classifier_gives_the_card_and_its_probabilities():
    model = pickle.loads(pickle.dumps(ScorecardClassifier().fit(X, Y)))
    assert model.card_.fingerprint == card_of(FRAME).fingerprint
    scored = scorecardc.score(model.card_, X, "score,probability")
    assert model.predict_proba(X[X.columns[::-1]])[:, 1] == pytest.approx(scored["probability"], abs=1e-12)
    assert model.score_samples(X).tolist() == scored["score"].tolist()


def test_probabilities_follow_classes_when_bad_sorts_first():
    model = ScorecardClassifier().fit(X, Y.map({0: "good", 1: "bad"}))
    assert model.classes_.tolist() == ["bad", "good"]
    assert model.predict_proba(X)[:, 0] == pytest.approx(ScorecardClassifier().fit(X, Y).predict_proba(X)[:, 1])
    assert (model.predict(X) == "good").mean() > 0.8


def test_labels_that_share_a_features_name_do_not_hide_it():
    assert len(ScorecardClassifier().fit(X, Y.rename("age")).card_.features) == 4


def test_grid_search_and_pipelines():
    search = GridSearchCV(ScorecardClassifier(), {"max_bins": [2, 6]}, scoring="roc_auc", cv=3).fit(X, Y)
    assert search.best_params_ == {"max_bins": 6}
    pipeline = make_pipeline(WoeEncoder(), LogisticRegression(tol=1e-8)).fit(X, Y)
    coefficients = [one.statistics.coefficient for one in card_of(FRAME, **UNMERGED).features]
    assert pipeline[-1].coef_[0] == pytest.approx(coefficients, abs=1e-4)


def test_polars_frames_in_and_out():
    frame = pl.from_pandas(X)
    model = ScorecardClassifier(UNMERGED).fit(frame, pl.from_pandas(Y))
    assert model.card_.fingerprint == card_of(FRAME, **UNMERGED).fingerprint
    encoded = WoeEncoder().set_output(transform="polars").fit_transform(frame, Y)
    assert encoded.columns == frame.columns
    assert np.array_equal(encoded.to_numpy(), scorecardc.score(model.card_, frame, "woe"))


def test_the_encoder_can_add_a_missing_indicator():
    frame = X.assign(rarely=X["age"].where(X.index % 2 == 0), same=1).set_axis(X.index + 5)
    encoded = WoeEncoder(missing_indicator=True).set_output(transform="pandas").fit_transform(frame, Y)
    assert encoded.columns.tolist() == [*frame.columns, "rarely_missing"]
    assert encoded["rarely_missing"].equals(frame["rarely"].isna().astype(float))
    assert not encoded["same"].any()


def test_bin_and_feature_tables():
    model = ScorecardClassifier().fit(X.assign(same=1), Y)
    bins, features = model.bin_table(), model.feature_table()
    assert bins.loc["home", "bin"].tolist() == ['"own"', '"family"', '"rent"']
    pd.testing.assert_frame_equal(bins.loc["income"].reset_index(drop=True), model.bin_table("income"))
    assert bins["iv"].groupby("feature").sum().to_dict() == pytest.approx(features["iv"].dropna().to_dict())
    assert features.loc["same", ["kept", "test"]].tolist() == [False, "constant"]
