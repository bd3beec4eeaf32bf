import math

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import scorecardc
from scorecardc.analysis.measures import stability
from scorecardc.card import revise
from scorecardc.errors import ScorecardError
from scorecardc.training import train
from tests.analysis.books import (
    SCALE,
    as_saved_earlier,
    books,
    ladder,
    outcomes,
    probe_book,
    samples,
    strict_json,
    trained,
)
from tests.support.cards import random_card
from tests.support.needs import shared

EVEN = outcomes((450, 50), (450, 50))
CARD = scorecardc.with_baseline(ladder([590, 610], scaling=SCALE), EVEN)


def feature_row(result, name):
    return result.features[result.features.feature == name].iloc[-1]


@pytest.mark.parametrize(("low", "status"), [(350, "stable"), (340, "watch"), (261, "watch"), (260, "retrain")])
def test_psi_follows_its_formula_and_sets_the_status(low, status):
    result = scorecardc.monitor(CARD, outcomes((low, 0), (1000 - low, 0)))
    psi = sum((share - 0.5) * math.log(share / 0.5) for share in (low / 1000, 1 - low / 1000))
    assert (result.periods.score_psi[0], result.features.psi[0]) == pytest.approx((psi, psi))
    assert result.status == status


def test_the_training_rows_show_no_drift():
    result = scorecardc.monitor(trained().card, samples()["train"])
    assert (result.status, result.periods.score_psi[0], result.features.psi.max()) == ("stable", 0, 0)
    assert result.periods.score_shift[0] == pytest.approx(0, abs=1e-6)


def test_new_categories_nulls_and_wild_values_show_as_drift_with_no_labels():
    card, rows = trained().card, samples()["train"].drop(columns="bad")
    youngest = next(feature for feature in card.features if feature.name == "age").intervals[0][1]
    changed = rows.assign(
        purpose=rows.purpose.where(np.arange(len(rows)) % 2 == 0, "yacht"),
        age=rows.age.mask(rows.age < youngest.high),
        debt_ratio=rows.debt_ratio * 100,
    )
    result = scorecardc.monitor(card, changed)
    assert set(result.features.feature[result.features.status == "retrain"]) == {
        "purpose",
        "age",
        "debt_ratio",
    }
    assert feature_row(result, "purpose").unseen_rate == pytest.approx(0.5, abs=1e-3)
    assert feature_row(result, "age").missing_rate == changed.age.isna().mean()
    assert result.bins.nlargest(1, "psi").bin.item() == "above range (flagged)"
    assert result.periods.flagged_rate[0] == (scorecardc.score(card, changed)["flags"] > 0).mean()


def test_each_month_agrees_with_its_own_scored_rows():
    card, recent = trained().card, books()[1]
    result = scorecardc.monitor(card, recent, "applied_on", "bad")
    scored = recent.join(scorecardc.score(card, recent, "score,flags,probability"))
    months = dict(list(scored.groupby(scored.applied_on.str[:7]))) | {"(all)": scored}
    assert result.periods.period.tolist() == list(months)
    for row, own in zip(result.periods.itertuples(), months.values(), strict=True):
        assert (row.rows, row.mean_score, row.bad_rate, row.expected_bad_rate, row.gini) == pytest.approx(
            (
                len(own),
                own.score.mean(),
                own.bad.mean(),
                own.probability.mean(),
                2 * roc_auc_score(own.bad, -own.score) - 1,
            )
        )
        assert result.features.share_of_shift[result.features.period == row.period].sum() == pytest.approx(1, abs=1e-5)
    flagged, last = scored[scored["flags"] > 0], result.periods.iloc[-1]
    assert last.flagged_bad_rate == flagged.bad.mean()
    assert last.flagged_gini == pytest.approx(2 * roc_auc_score(flagged.bad, -flagged.score) - 1)
    assert (result.periods.status[0], result.status) == ("stable", "retrain")


def test_gini_is_close_where_scores_are_too_many_to_count_one_by_one():
    loans = books()[0].drop(columns=["application_id", "applied_on"])
    card = train(loans, target="bad", scale={"decimals": 6}).card
    exact = scorecardc.validate(card, loans, "bad").samples.iloc[0]
    counted = scorecardc.monitor(card, loans, target="bad").periods.iloc[0]
    assert counted.gini == pytest.approx(exact.gini, abs=1e-4)
    assert counted.mean_score == pytest.approx(exact.mean_score, abs=1e-9)


def test_small_periods_raise_no_false_alarm_but_a_broken_feed_does():
    card, rows = trained().card, samples()["holdout"]
    result = scorecardc.monitor(card, rows.assign(lot=np.arange(len(rows)) // 40), "lot")
    assert result.periods.score_psi.max() > 0.25
    assert result.status == "stable"
    assert scorecardc.monitor(card, rows.head(1)).status == "too few rows"
    assert scorecardc.monitor(card, rows.head(40).assign(housing="?!")).status == "retrain"


def test_empty_bins_give_a_finite_psi_that_is_never_negative():
    expected = np.array([1e6, 1, 0, 0])
    terms = stability(expected, np.array([[100, 0, 0, 0], [0, 0, 100, 0], [1e9, 0, 1, 0]])).terms
    assert np.isfinite(terms).all()
    assert (terms >= 0).all()


def test_a_card_with_one_score_can_be_monitored():
    card = scorecardc.with_baseline(ladder([5, 5]), EVEN)
    period = scorecardc.monitor(card, outcomes((90, 10), (0, 0)), target="bad").periods.iloc[0]
    assert (period.score_psi, period.gini, period.status) == (0, 0, "retrain")


@pytest.mark.parametrize(
    ("values", "options", "periods"),
    [
        (["2024/2/1", "2023/12/31", None], {}, ["2023-12", "2024-02", "(blank)"]),
        (["01/02/2024 09:30", "13/02/2024 17:00"], {}, ["2024-02"]),
        (["01/02/2024", "02/03/2024"], {"dates": "mdy"}, ["2024-01", "2024-02"]),
        (pd.to_datetime(["2024-01-31 23:30", None]).tz_localize("America/Lima"), {}, ["2024-01", "(blank)"]),
        ([202401, 202404], {"per": "quarter"}, ["2024Q1", "2024Q2"]),
        (["2024-12-29", "2024-12-30"], {"per": "week"}, ["2024-W52", "2025-W01"]),
        (["2024-01-01", "2024-01-02"], {"per": "value"}, ["2024-01-01", "2024-01-02"]),
        ([120.0, 36.0, np.nan], {}, ["36", "120", "(blank)"]),
        (["web", "Branch", " WEB", "NA"], {}, ["Branch", "NA", "WEB"]),
        (["(all)", "(blank)", ""], {}, ['"(all)"', "(blank)"]),
        (pd.Categorical(["b", "a"], ["z", "b", "a"]), {}, ["a", "b"]),
    ],
)
def test_periods_come_from_dates_or_any_other_column(values, options, periods):
    result = scorecardc.monitor(CARD, pd.concat([pd.DataFrame({"x": 0, "when": values})] * 5), "when", **options)
    assert result.periods.period.tolist() == [*periods, "(all)"]
    assert result.periods.rows.sum() == 10 * len(values)


@pytest.mark.parametrize(
    ("card", "values", "options", "message"),
    [
        (ladder([0]), [1], {}, "scorecardc baseline"),
        (CARD, [], {}, "no rows"),
        (CARD, ["01/02/2024"], {}, "dmy"),
        (CARD, ["2024-01-01", "2024-01-02", "soon"], {}, "'soon' is not a date"),
        (CARD, ["2024-01"], {"per": "day"}, "cannot be split by day"),
        (CARD, ["2024-01"], {"per": "months"}, "Did you mean 'month'"),
        (CARD, [f"id{row}" for row in range(1001)], {}, "'when' gives over 1,000 periods"),
        (CARD, range(60), {"target": "when"}, "has 60 classes"),
    ],
)
def test_what_cannot_be_monitored_is_refused(card, values, options, message):
    with pytest.raises(ScorecardError, match=message):
        scorecardc.monitor(card, pd.DataFrame({"x": 0, "when": values}), "when", **options)


@pytest.mark.parametrize("seed", range(12))
def test_any_card_takes_a_baseline_from_which_the_same_rows_do_not_drift(seed):
    card = random_card(seed)
    rows = probe_book(card)
    based = scorecardc.with_baseline(card, rows)
    assert based.fingerprint == card.fingerprint
    whole = strict_json(scorecardc.monitor(based, rows, "day", "went_bad").to_json())["periods"][-1]
    assert (whole["score_psi"], whole["top_feature_psi"]) == (0, 0)
    assert whole["rejected"] == scorecardc.score(card, rows).score.isna().sum()
    assert whole["score_shift"] == pytest.approx(0, abs=1e-6)


def test_a_baseline_from_the_training_rows_is_the_one_that_training_wrote():
    assert scorecardc.with_baseline(trained().card, samples()["train"], "bad").to_json() == trained().card.to_json()


def test_lending_clubs_falling_bad_rate_is_found():
    path = shared("data/lendingclub.csv")
    run = train(path, target="loan_status", time="issue_d", oot_from="2018-07-01", exclude="id,grade.1,dti_joint")
    periods = scorecardc.monitor(run.card, run.frame, "issue_d", "loan_status").periods.set_index("period")
    assert periods.off_scale[["2018-02", "2018-11", "2018-12"]].tolist() == ["", "safer", "safer"]
    assert periods.gini.between(0.35, 0.55).all()


@pytest.mark.parametrize("records", ["all", "earlier", "no scale", "no outcomes"])
def test_shuffled_outcomes_fail(records):
    card, rows = trained().card, samples()["holdout"]
    if records == "earlier":
        card = as_saved_earlier(card)
    elif records != "all":
        bare = [one.model_dump(exclude={"bins": {"__all__": {"count", "bad"}}}) for one in card.features]
        card = revise(card, scaling=None, training=None, features=bare)
        card = scorecardc.with_baseline(card, rows, "bad" if records == "no scale" else None)
    assert scorecardc.monitor(card, rows, target="bad").status == "stable"
    result = scorecardc.monitor(card, rows.assign(bad=rows.bad.sample(frac=1, random_state=0).to_numpy()), target="bad")
    assert (result.status, result.periods.ranking[0], result.periods.drift_status[0]) == ("retrain", "fallen", "stable")
    assert "The Gini has fallen" in scorecardc.monitoring_report(card, result)


def test_a_bad_rate_above_the_scale_fails_and_one_below_it_does_not():
    rows = samples()["holdout"]
    bads = rows[rows.bad == 1]
    for changed, found in ((pd.concat([rows, bads[::2]]), "riskier"), (rows.drop(bads.index[::2]), "safer")):
        result = scorecardc.monitor(trained().card, changed, target="bad")
        assert (result.periods.off_scale[0], result.status == "retrain") == (found, found == "riskier")


def test_sound_outcomes_pass_by_the_day_and_for_the_approved_alone():
    card, loans = trained().card, books()[0]
    approved = loans.assign(bad=loans.bad.where(scorecardc.score(card, loans).score >= 600))
    for rows, per in ((loans, "day"), (loans, "week"), (approved, "month")):
        assert scorecardc.monitor(card, rows, "applied_on", "bad", per=per).status != "retrain"
