"""Validation, cutoffs and monitoring of cards with segments and rules, against counts made from the scored rows."""

import json
import warnings

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.analysis.decisions import unexplained_tables
from scorecardc.data.counts import UNKNOWN, baseline_of_rows
from scorecardc.data.frames import score_frame
from tests.analysis.decisions import CARD, applications, decided, edited, with_rule
from tests.support.command import scorecardc as run
from tests.support.decisions import random_decision, random_rows

VIP = with_rule(name="vip", when="income > 100000", decision="approve")


def booked(frame, card=CARD):
    """As in a real file, where only the approved have an outcome."""
    return frame.assign(bad=frame.bad.where(decided(frame, card).decision == "approve"))


def quietly_cut(card, *cutoffs, **keywords):
    with warnings.catch_warnings(action="ignore"):
        return scorecardc.with_decisions(card, *cutoffs, **keywords)


def test_each_segment_is_validated_as_its_rows_alone_would_be():
    frame = applications().assign(w=np.tile([1, 2, 5], 2000))
    result, found = scorecardc.validate(CARD, frame, "bad", weight="w"), decided(frame)
    figures = ["rows", "weight", "bad_rate", "expected_bad_rate", "gini", "auc_low", "ks", "flagged_rate", "rejected"]
    for name, own in result.segments.set_index("segment").iterrows():
        alone = scorecardc.validate(CARD, frame[found.segment == name], "bad", weight="w")
        assert own[figures].tolist() == pytest.approx(alone.samples.iloc[0][figures].tolist())
        assert set(result.bins[result.bins.segment == name].groupby("feature").rows.sum()) == {own.rows}
    ratings = result.ratings.query("segment == '(all)'").set_index("rating")
    assert ratings.rows.to_dict() == found.rating.value_counts().to_dict()
    rates = (found.bad * frame.w).groupby(found.rating).sum() / frame.w.groupby(found.rating).sum()
    assert ratings.bad_rate.to_dict() == pytest.approx(rates.to_dict())


def test_rules_and_the_waterfall_count_every_application():
    frame = applications()
    frame["bad"] = frame.bad.mask(frame.index % 3 == 0)
    result, found = scorecardc.validate(VIP, frame, "bad"), decided(frame, VIP)
    rules = result.rules.query("segment == '(all)'").set_index("rule")
    minors = ~(found.age >= 18).fillna(False)
    assert rules.loc["under age", ["hit_rate", "unknown_rate", "bad_rate"]].tolist() == pytest.approx(
        [minors.mean(), found.age.isna().mean(), frame.bad[minors].mean()]
    )
    assert rules.hits["vip"] == (frame.income > 100000).sum() > rules.decided["vip"]
    assert rules.decided.to_dict() == found.rule.value_counts().to_dict()
    assert rules.lifted.tolist() == [0, 0, 0, ((found.rule == "vip") & (found.score.fillna(0) < 590)).sum()]
    for name, own in [("(all)", found), *found.groupby("segment")]:
        steps, approved = result.waterfall[result.waterfall.segment == name], own[own.decision == "approve"]
        assert steps.rows.iloc[0] == steps.rows.iloc[1:-1].sum() == len(own)
        assert steps.iloc[-1][["rows", "remaining", "bad_rate"]].tolist() == pytest.approx(
            [len(approved), len(approved) / len(own), approved.bad.mean()]
        )


@pytest.mark.parametrize(("factor", "odds"), [(1, "alike"), (1.8, "different")])
def test_a_segment_whose_score_means_other_odds_is_told(factor, odds):
    frame = applications(rows=20_000)
    found = decided(frame)
    chance = found.probability.astype(float).fillna(0) * np.where(found.segment == "thin file", factor, 1)
    frame["bad"] = np.random.default_rng(1).random(len(frame)) < chance
    segments = scorecardc.validate(edited(scaling=None), frame, "bad").segments
    assert segments.odds.tolist() == [odds, odds]
    assert segments.odds_ratio[0] == pytest.approx(1 if factor == 1 else 0.48, rel=0.15)
    assert set(scorecardc.validate(CARD, frame[:300], "bad").segments.odds) == {"too few rows"}


@pytest.mark.parametrize("cutoff", [570, 590, 605, 700])
def test_a_cutoff_approves_what_the_card_that_it_writes_does(cutoff):
    frame = applications()
    strategy = scorecardc.strategy(VIP, frame, "bad", profit=1, loss=9)
    found = decided(frame, quietly_cut(VIP, cutoff, cutoff - 5))
    approved = found[found.decision == "approve"]
    expected = [
        cutoff,
        len(approved) / len(frame),
        approved.bad.mean(),
        (len(approved) - 10 * approved.bad.sum()) / 6000,
    ]
    assert list(strategy.at(cutoff).values()) == pytest.approx(expected)
    steps = strategy.waterfall(cutoff).query("step == 'approved'").set_index("segment").rows
    assert steps.to_dict() == {"(all)": len(approved), **approved.segment.value_counts()}


def test_declined_applicants_count_in_the_rates_of_each_segment():
    frame = booked(applications())
    strategy = scorecardc.strategy(CARD, frame, "bad", banding="score")
    found = decided(frame, quietly_cut(CARD, 579))
    by_segment = strategy.segments.query("cutoff == 579").set_index("segment").approval_rate
    assert by_segment.to_dict() == pytest.approx((found.decision == "approve").groupby(found.segment).mean().to_dict())
    assert strategy.at(579)["estimated_bad_rate"] > strategy.at(579)["approved_bad_rate"]
    assert scorecardc.strategy(CARD, frame).at(579)["approval_rate"] == strategy.at(579)["approval_rate"]


def test_a_new_cutoff_keeps_the_labels_that_the_rules_give_and_warns_of_a_rule_on_the_score():
    card = scorecardc.card.card_from_dict(json.loads(VIP.to_json().replace("approve", "YES").replace("decline", "NO")))
    with pytest.warns(UserWarning, match="'large loan'") as said:
        revised = scorecardc.with_decisions(card, 600, 595)
    assert [band.label for band in revised.rising_decisions] == ["NO", "review", "YES"]
    assert "'large loan' and 'vip' can give a row a better decision" in str(said[1].message)


def test_a_band_for_review_cannot_take_the_label_of_the_lowest():
    card = edited(decisions=[{"interval": "(-inf, 590)", "label": "review"}, {"interval": "[590, inf)", "label": "ok"}])
    assert [band.label for band in quietly_cut(card, 600).rising_decisions] == ["review", "ok"]
    with pytest.raises(scorecardc.ScorecardError, match="'review', 'review' and 'ok'"):
        quietly_cut(card, 600, 580)


@pytest.mark.parametrize("with_data", [False, True])
def test_every_decline_has_a_reason_in_every_segment(with_data):
    data, frame = CARD.to_dict(), applications()
    for feature in data["segments"][1]["features"]:
        feature["reason_baseline"] = -20
    card = edited(segments=data["segments"])
    assert unexplained_tables(card) == [1]
    revised = quietly_cut(card, 595, data=frame if with_data else None)
    assert decided(frame, revised).query("decision == 'decline'").reason_1.notna().all()
    assert revised.segments[0] == CARD.segments[0]
    assert (revised.segments[1] == CARD.segments[1]) is not with_data


def test_training_and_the_command_take_the_same_baseline():
    frame = booked(applications())
    direct = baseline_of_rows(CARD, score_frame(CARD, frame), frame.bad.fillna(UNKNOWN).to_numpy(int))
    assert scorecardc.with_baseline(CARD, frame, "bad").baseline == direct


@pytest.fixture(scope="module")
def based():
    return scorecardc.with_baseline(CARD, applications())


def test_an_unchanged_population_is_stable(based):
    frame = applications(1)
    result, found = scorecardc.monitor(based, frame, "applied", "bad"), decided(frame)
    assert set(result.periods.status) == {"stable"}
    segments = result.segments.query("period == '(all)'").set_index("segment")
    assert segments.mean_score.to_dict() == pytest.approx(found.groupby("segment").score.mean().to_dict())
    by_day = scorecardc.monitor(based, applications(2, 20_000), "applied", per="day")
    assert not {"watch", "retrain"} & {*by_day.rules.status, *by_day.segments.share_status}
    assert result.periods.approval_rate.iloc[-1] == (found.decision == "approve").mean()
    validation = scorecardc.validate(based, frame, "bad")
    assert segments.gini.tolist() == pytest.approx(validation.segments.gini.tolist())
    assert result.waterfall.query("period == '(all)'").rows.tolist() == validation.waterfall.rows.tolist()


@pytest.mark.parametrize(
    ("column", "value", "said"),
    [
        ("bankrupt", None, "rule bankruptcy has shifted in 2026-03: it fires in 0.00%"),
        ("bankrupt", "N", "rule bankruptcy has shifted in 2026-03: it fires in 0.00%"),
        ("born", None, "rule under age has shifted in 2026-03: it fires in 100.00%"),
        ("trades", None, "segment thin file has shifted in 2026-03: from 27.3% to 100.0%"),
    ],
)
def test_a_feed_that_fails_is_never_stable(based, column, value, said):
    frame = applications(1)
    frame.loc[frame.applied >= "2026-03", column] = value
    result = scorecardc.monitor(based, frame, "applied")
    assert result.periods.status.tolist()[:3] == ["stable", "stable", "retrain"]
    assert said in scorecardc.monitoring_report(based, result)


def test_a_rule_that_the_baseline_lacks_is_not_called_stable(based):
    result = scorecardc.monitor(with_rule(based, when="amount < 1000"), applications())
    assert (result.status, set(result.features.status)) == ("watch", {"stable"})
    assert scorecardc.monitor(quietly_cut(based, 595), applications()).status == "stable"


def test_one_segment_that_no_longer_ranks_fails_monitoring(based):
    frame = applications(rows=20_000)
    thin = decided(frame).segment == "thin file"
    frame.loc[thin, "bad"] = np.random.default_rng(0).permutation(frame.bad[thin])
    result = scorecardc.monitor(based, frame, target="bad")
    assert (result.status, result.segments.ranking.tolist()) == ("retrain", ["fallen", "holds"])


@pytest.mark.parametrize("seed", range(6))
def test_any_decision_goes_through_every_analysis(seed):
    card, frame = random_decision(seed), pd.DataFrame(random_rows(seed))
    frame["bad"] = np.arange(len(frame)) % 3 == 0
    card = scorecardc.with_baseline(card, frame)
    assert card.fingerprint in scorecardc.html_report(card, {"a": frame, "b": frame[:40]}, "bad")
    assert scorecardc.workbook(card, frame, "bad").startswith(b"PK")
    result = scorecardc.monitor(card, frame, target="bad")
    assert result.periods.drift_status.tolist() == ["stable"]
    assert card.fingerprint in scorecardc.monitoring_report(card, result)


def test_the_commands_show_segments_and_rules(based, tmp_path):
    card, rows = tmp_path / "card.json", tmp_path / "rows.csv"
    based.save(card)
    applications().to_csv(rows, index=False)
    for command in ("validate", "cutoff", "monitor"):
        shown = run(command, card, rows, "--target", "bad").stdout
        assert all(text in shown for text in ("thin file", "Hit rate", "rule bankruptcy", "Waterfall"))
    answer = json.loads(run("cutoff", card, rows, "--target", "bad", "--json").stdout)
    assert answer["waterfalls"][0]["steps"][1]["rows"] == (decided(applications()).rule == "under age").sum()
