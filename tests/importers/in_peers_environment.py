"""Live objects of the real packages. `test_live_objects` runs this file where they are installed."""

import json

import numpy as np
import pandas as pd
import pytest
import scorecardpy
import toad
from optbinning import BinningProcess, Scorecard
from sklearn.linear_model import LinearRegression, LogisticRegression

import scorecardc
from scorecardc.importers import import_with_report

PDO = {"pdo": 20, "odds": 50, "scorecard_points": 600}
COMMA = "yes, registered"


@pytest.fixture(scope="module")
def loans():
    random = np.random.RandomState(7)
    count = 2_000
    X = pd.DataFrame(
        {
            "ratio": random.uniform(0, 0.2, count),
            "age": random.randint(18, 75, count).astype(float),
            "tiny": random.choice([1e-5, 2e-5, 5e-5], count),
            "housing": random.choice(["own", "rent", "free", "NA", "it's"], count).astype(object),
            "phone": random.choice([COMMA, "none", "mobile"], count).astype(object),
            "term": random.choice([" 36 months", " 60 months"], count).astype(object),
            "owner": random.rand(count) < 0.5,
            "region": random.randint(1, 6, count),
            "noise": random.rand(count),
        }
    )
    X.loc[::9, "age"], X.loc[::14, "age"], X.loc[::11, "housing"] = np.nan, -999, np.nan
    risk = 9 * X.ratio - X.age.clip(18).fillna(10) / 30 + (X.housing == "rent") + (X.phone == COMMA)
    risk += X.owner * 0.7 + (X.term == " 60 months") * 0.6 + X.region % 2 + X.tiny * 2e4
    return X, pd.Series(random.rand(count) < 1 / (1 + np.exp(2.5 - risk)), name="bad").astype(int)


def with_strangers(X):
    """The training rows, and rows with values that training never saw."""
    strangers = X.head(40).copy()
    strangers.loc[:19, "housing"], strangers.loc[10:, "ratio"] = "boat", np.nan
    strangers.loc[::2, "phone"], strangers.loc[::3, "age"] = np.nan, 200
    return pd.concat([X, strangers], ignore_index=True)


def assert_same_scores(source, X, theirs, tolerance=1e-6, **options):
    imported = import_with_report(source, **options)
    assert imported.agrees, str(imported)
    ours = scorecardc.score(imported.card, X)["score"].to_numpy(dtype=float)
    assert np.abs(ours - np.ravel(theirs)).max() < tolerance
    return imported


def fit_optbinning(loans, process=None, fit=None, **settings):
    X, y = loans
    process = {"special_codes": [-999], "categorical_variables": ["region"], "max_n_prebins": 8} | (process or {})
    settings = {"scaling_method": "pdo_odds", "scaling_method_params": PDO} | settings
    model = Scorecard(BinningProcess(list(X), **process), LogisticRegression(), **settings)
    return model.fit(X, y, **(fit or {}))


EMPIRICAL = {"metric_missing": "empirical", "metric_special": "empirical"}
OPTBINNING = {
    "defaults": {},
    "empirical": {"fit": EMPIRICAL},
    "intercept based and rounded": {"intercept_based": True, "rounding": True, "fit": EMPIRICAL},
    "min max": {"scaling_method": "min_max", "scaling_method_params": {"min": 300, "max": 850}},
    "reversed": {"reverse_scorecard": True},
    "unscaled": {"scaling_method": None, "scaling_method_params": None},
    "selection": {"process": {"selection_criteria": {"iv": {"min": 0.05}}}},
    "named codes": {"process": {"special_codes": {"a": -999, "b": [30, 31], "c": "free"}}, "fit": EMPIRICAL},
    "rare categories": {"process": {"binning_fit_params": {"housing": {"cat_cutoff": 0.19}}}},
    "own missing metric": {"process": {"binning_transform_params": {"age": {"metric_missing": 0}}}},
}


@pytest.mark.parametrize("case", OPTBINNING)
def test_optbinning_scores_the_same(loans, case):
    model, X = fit_optbinning(loans, **OPTBINNING[case]), with_strangers(loans[0])
    imported = assert_same_scores(model, X, model.score(X))
    assert imported.checks[0].rows > 200
    assert imported.checks[0].largest_difference < 1e-6
    assert (imported.card.reasons == 0) == (case in ("reversed", "unscaled"))


def test_optbinning_keeps_exact_splits_and_probabilities(loans):
    model = fit_optbinning(loans)
    card = scorecardc.import_card(model)
    splits = model.binning_process_.get_binned_variable("ratio").splits
    assert [span.high for _, span in card.features[0].intervals][:-1] == list(splits)
    ours = scorecardc.score(card, loans[0], ["probability"])["probability"]
    assert np.abs(ours - model.predict_proba(loans[0])[:, 1]).max() < 1e-8


def test_optbinning_with_a_continuous_target(loans):
    X = loans[0][["ratio", "housing"]]
    scale = {"scaling_method": "min_max", "scaling_method_params": {"min": 0, "max": 100}}
    model = Scorecard(BinningProcess(list(X)), LinearRegression(), **scale).fit(X, loans[0].noise + X.ratio)
    assert_same_scores(model, X, model.score(X))


def test_optbinning_table_is_doubted_and_its_rounded_edges_fail_the_check(loans, tmp_path):
    X = loans[0].drop(columns=["region", "owner", "tiny"])
    model = fit_optbinning((X, loans[1]), {"categorical_variables": None}, EMPIRICAL)
    model.table("detailed").to_csv(table := tmp_path / "table.csv")
    with pytest.raises(scorecardc.ScorecardError, match=r"rounded.*edges_as_printed"):
        import_with_report(table)
    with pytest.raises(scorecardc.ScorecardError, match="special"):
        import_with_report(table, edges_as_printed=True)
    X = with_strangers(X)
    old = X.assign(old=model.score(X))
    options = {"edges_as_printed": True, "special": [-999], "score_column": "old"}
    assert not import_with_report(table, data=old, **options).agrees
    assert import_with_report(table, data=old[old.ratio.isna()], **options).agrees


def test_the_self_check_can_fail(loans):
    model = fit_optbinning(loans)
    honest = model.score
    model.score = lambda X: honest(X) + (X["age"] == -999) * 0.001
    with pytest.raises(scorecardc.ScorecardError, match="does not score as its source"):
        scorecardc.import_card(model)


def fit_toad(loans, rules=None, empty_separate=False, **settings):
    X, y = loans
    combiner, woe = toad.transform.Combiner(), toad.transform.WOETransformer()
    combiner.fit(X, y, method="dt", min_samples=0.1, empty_separate=empty_separate)
    combiner.update(rules or {})
    woes = woe.fit_transform(combiner.transform(X), y)
    return toad.ScoreCard(combiner=combiner, transer=woe, **settings).fit(woes, y)


TOAD = {
    "defaults": {},
    "missing bins": {"empty_separate": True, "rate": 3, "pdo": 40},
    "else": {"rules": {"housing": [["own", "free"], "else", ["rent"]]}},
    "dropped features": {"l1_ratio": 1, "solver": "liblinear", "C": 0.03},
}


@pytest.mark.parametrize("case", TOAD)
def test_toad_scores_the_same(loans, case):
    model, X = fit_toad(loans, **TOAD[case]), with_strangers(loans[0])
    imported = assert_same_scores(model, X, model.predict(X))
    assert imported.checks[0].largest_difference < 1e-6
    ours = scorecardc.score(imported.card, X, ["probability"])["probability"]
    assert np.abs(ours - model.predict_proba(X)[:, 1]).max() < 1e-8


def test_toad_with_none_for_missing(loans):
    X = loans[0].astype({"owner": object})
    X.loc[X.housing.isna(), ["housing", "owner"]] = None
    model = fit_toad((X, loans[1]))
    assert_same_scores(model, X, model.predict(X))


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_toad_export_with_a_comma_in_a_category(loans, tmp_path, suffix):
    X = loans[0].drop(columns="owner")
    model, path = fit_toad((X, loans[1]), empty_separate=True), tmp_path / f"card.{suffix}"
    model.export(**{f"to_{suffix}": str(path)}, decimal=9)
    with pytest.raises(scorecardc.ScorecardError, match=r"may hold a comma.*category"):
        import_with_report(path)
    X = with_strangers(X)
    assert_same_scores(path, X, model.predict(X), category=[COMMA])


def test_a_loaded_toad_card_has_no_scaling(loans):
    X = loans[0][["ratio", "age", "housing"]]
    exported = json.loads(json.dumps(fit_toad((X, loans[1])).export()))
    model = toad.ScoreCard().load(exported)
    assert assert_same_scores(model, X, model.predict(X)).card.scaling is None
    assert_same_scores(exported, X, model.predict(X))


@pytest.mark.parametrize("whole_numbers", [False, True])
def test_scorecardpy_scores_the_same(loans, tmp_path, whole_numbers):
    X = loans[0][["ratio", "age", "housing", "phone"]]
    if whole_numbers:
        X = X.assign(age=X.age.fillna(40).astype(int))
    data = X.assign(bad=loans[1])
    bins = scorecardpy.woebin(data, "bad", special_values={"age": [-999]}, no_cores=1)
    woes = scorecardpy.woebin_ply(X, bins, no_cores=1)
    model = LogisticRegression().fit(woes, loans[1])
    card = scorecardpy.scorecard(bins, model, woes.columns)
    X = with_strangers(X)
    theirs = scorecardpy.scorecard_ply(X, card)["score"]
    imported = assert_same_scores(card, X, theirs)
    assert imported.checks[0].largest_difference == 0
    assert any("special code" in quirk for quirk in imported.quirks)
    pd.concat(card).to_csv(tmp_path / "card.csv")
    assert import_with_report(tmp_path / "card.csv").card.fingerprint == imported.card.fingerprint

    scaled = import_with_report(model, bins=bins, base_score=600, good_bad_odds=19, pdo=50).card
    ordinary = woes[(data.age != -999) & woes.notna().all(axis=1)]
    ours = scorecardc.score(scaled, X.loc[ordinary.index], ["probability"])["probability"]
    assert np.abs(ours - model.predict_proba(ordinary)[:, 1]).max() < 1e-8


@pytest.mark.parametrize("tool", ["optbinning", "toad", "scorecardpy"])
def test_columns_that_have_an_outputs_name(loans, tool):
    names = {"ratio": "score", "age": "age", "housing": "age_flag"}
    X, y = loans[0][list(names)].rename(columns=names), loans[1]
    if tool == "optbinning":
        model = fit_optbinning((X, y), {"categorical_variables": None})
        theirs = model.score(X)
    elif tool == "toad":
        model = fit_toad((X, y))
        theirs = model.predict(X)
    else:
        model = fit_scorecardpy((X, y))
        theirs = scorecardpy.scorecard_ply(X, model)["score"]
    imported = assert_same_scores(model, X, theirs)
    assert imported.checks
    assert sorted(imported.card.columns) == sorted(X)


def fit_scorecardpy(loans):
    X, y = loans
    bins = scorecardpy.woebin(X.assign(bad=y), "bad", no_cores=1)
    woes = scorecardpy.woebin_ply(X, bins, no_cores=1)
    return scorecardpy.scorecard(bins, LogisticRegression().fit(woes, y), woes.columns)


def with_housing(loans, safe, risky):
    """Two further values of housing, which are far apart in risk."""
    X, y = loans[0][["ratio", "housing"]].fillna("own"), loans[1]
    X.loc[y[y == 0].index[:300].union(y[y == 1].index[:30]), "housing"] = safe
    X.loc[y[y == 1].index[-300:].union(y[y == 0].index[-30:]), "housing"] = risky
    return X, y


def fitted_with_scores(tool, loans):
    if tool == "toad":
        model = fit_toad(loans)
        return model, model.predict
    model = fit_optbinning(loans, {"categorical_variables": None}, EMPIRICAL)
    return model, model.score


@pytest.mark.parametrize(("tool", "other"), [("optbinning", ""), ("toad", ""), ("toad", "  "), ("toad", None)])
def test_two_kinds_of_missing_value_with_their_own_points_fail_the_check(loans, tool, other):
    X, y = with_housing(loans, other, np.nan)
    model, score = fitted_with_scores(tool, (X, y))
    with pytest.raises(scorecardc.ScorecardError, match=f"the value {other!r} of 'housing'"):
        scorecardc.import_card(model)
    on_rows = import_with_report(model, data=X)
    differing = np.abs(scorecardc.score(on_rows.card, X)["score"].to_numpy(dtype=float) - score(X)) > 1e-6
    assert on_rows.checks[1].rows_over_tolerance == differing.sum() == 330
    without = import_with_report(model, data=X[~differing])
    assert without.agrees
    assert "is a missing value to the card" in str(without)


@pytest.mark.parametrize("tool", ["optbinning", "toad"])
def test_blank_text_is_the_missing_value_where_there_were_no_nulls(loans, tool):
    X, y = with_housing(loans, "", "boat")
    model, score = fitted_with_scores(tool, (X, y))
    X.loc[:5, "housing"] = "never seen"
    imported = assert_same_scores(model, X, score(X))
    assert any(sentence.startswith("NaN is a missing") for sentence in imported.differences)


@pytest.mark.parametrize("fit", [fit_toad, fit_scorecardpy])
def test_none_is_reported_where_the_source_knows_only_nan(loans, fit):
    X, y = with_housing(loans, np.nan, "boat")
    model = fit((X, y))
    differences = import_with_report(model).differences
    assert [names for sentence, names in differences.items() if sentence.startswith("None")] == [["housing"]]
    assert not any(sentence.startswith("NaN") for sentence in differences)
    assert import_with_report(model, data=X).agrees
    assert import_with_report(model, data=X.assign(ratio=X.ratio.shift().astype("Float64"))).checks[1].rows == len(X)
    X.loc[X.housing.isna(), "housing"] = None
    assert not import_with_report(model, data=X).agrees


@pytest.mark.parametrize("kind", [int, float, str])
def test_toad_with_numbers_in_a_column_of_objects(loans, kind):
    X = loans[0][["ratio"]].assign(region=loans[0].region.astype(kind).astype(object))
    X.loc[::7, "region"] = np.nan
    model = fit_toad((X, loans[1]))
    X.loc[1, "region"] = kind(9)
    assert_same_scores(model, X, model.predict(X))
