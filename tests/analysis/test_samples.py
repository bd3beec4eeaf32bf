"""Which rows a card is judged on: never its own under another name, and weighted to stand for the population."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.errors import ScorecardError
from tests.analysis.books import SCALE, as_saved_earlier, books, ladder, outcomes, samples, strict_json, trained
from tests.support.command import scorecardc as run

AMOUNTS = {"profit": 300, "loss": 2500}


def undated(frame):
    return frame.drop(columns=["application_id", "applied_on"], errors="ignore")


@cache
def plain():
    """Trained on every loan but a holdout, with no word of dates."""
    return scorecardc.train(undated(books()[0]), target="bad", holdout=0.2).card


@cache
def oversampled(how):
    """The rows, with every bad and an eighth of the goods, and a card that is told so."""
    loans = undated(books()[0])
    rows = loans[(loans.bad == 1) | (loans.index % 8 == 0)]
    if how == "weight":
        rows, told = rows.assign(w=np.where(rows.bad, 1, 8)), {"weight": "w"}
    else:
        told = {"regression": {"population_bad_rate": loans.bad.mean()}}
    return rows, scorecardc.train(rows, target="bad", holdout=0.4, **told).card


COPIES = {
    "same": lambda rows: rows,
    "shuffled": lambda rows: rows.sample(frac=1, random_state=1).rename(columns=str.upper),
    "trimmed": lambda rows: rows[300:],
    "narrowed": lambda rows: rows.astype({"debt_ratio": "float32", "utilisation": "float32"}),
}


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize(("keyword", "saved"), [("holdout_data", lambda card: card), ("oot_data", as_saved_earlier)])
def test_the_training_file_is_no_test(tmp_path, copy, keyword, saved):
    COPIES[copy](books()[0]).to_parquet(tmp_path / "copy.parquet")
    with pytest.raises(ScorecardError, match="holds the card's training rows"):
        scorecardc.validate(saved(plain()), books()[1], "bad", **{keyword: tmp_path / "copy.parquet"})


def test_the_training_file_is_no_holdout_though_most_of_it_was_out_of_time():
    rows = pd.concat([books()[0][-3000:], books()[1]]).drop(columns="application_id")
    card = scorecardc.train(rows, target="bad", time="applied_on", oot_from="2026-01-01").card
    with pytest.raises(ScorecardError, match="holds the card's training rows"):
        scorecardc.validate(card, books()[0][:3000], "bad", holdout_data=rows[::-1])


def test_the_training_file_is_known_after_a_cut_was_moved_by_hand():
    data = plain().to_dict()
    bins = next(one for one in data["features"] if one["name"] == "age")["bins"]
    bins[0]["interval"], bins[1]["interval"] = "[0, 19)", "[19," + bins[1]["interval"].split(",")[1]
    assert scorecardc.validate(card_from_dict(data), books()[0], "bad").samples["sample"].tolist() == [
        "train",
        "holdout",
    ]


@pytest.mark.parametrize("card", [plain, lambda: plain().model_copy(update={"training": None})])
def test_a_part_of_the_first_sample_is_no_test(tmp_path, card):
    loans, recent = books()
    pd.concat([loans[:700], recent[:1000]]).to_csv(tmp_path / "held.csv", index=False)
    with pytest.raises(ScorecardError, match="repeats rows of the train sample"):
        scorecardc.validate(card(), loans, "bad", holdout_data=tmp_path / "held.csv")
    with pytest.raises(ScorecardError, match="repeats rows of the holdout sample"):
        scorecardc.validate(card(), {"train": loans, "holdout": recent, "oot": recent[::-1]}, "bad")


def test_applicants_who_only_look_alike_are_no_repeat():
    card, rows = ladder([0, 5, 9]), outcomes((850, 150), (900, 100), (950, 50))
    assert len(scorecardc.validate(card, rows, "bad", holdout_data=rows[::2]).samples) == 2
    with pytest.raises(ScorecardError, match="repeats rows"):
        scorecardc.validate(card, rows, "bad", holdout_data=rows[::-1])


@pytest.mark.parametrize("saved", [lambda card: card, as_saved_earlier])
def test_dates_that_were_trained_on_are_not_out_of_time(saved):
    loans, recent = books()
    for card, start in ((plain(), "2025-12-01"), (trained().card, "2025-06-01")):
        with pytest.raises(ScorecardError, match="was trained on"):
            scorecardc.validate(saved(card), loans[::-1], "bad", time="applied_on", oot_from=start)
    with pytest.raises(ScorecardError, match="such as 2025-03-01"):
        scorecardc.validate(saved(trained().card), loans, "bad", oot_data=recent.assign(applied_on="2025-03-01"))


def test_later_rows_join_the_samples_of_training():
    loans, recent = books()
    both = scorecardc.validate(plain(), pd.concat([loans, recent]), "bad", time="applied_on", oot_from="2026-01-01")
    assert both.to_dict() == scorecardc.validate(plain(), loans, "bad", oot_data=recent).to_dict()
    assert both.samples["sample"].tolist() == ["train", "holdout", "out-of-time"]
    found = scorecardc.validate(trained().card, loans, "bad", holdout_data=samples()["holdout"], oot_data=recent)
    assert found.samples["sample"].tolist() == ["train", "own holdout", "holdout", "own out-of-time", "out-of-time"]


def test_cutoff_and_the_report_study_one_sample_and_name_it():
    card, loans = trained().card, books()[0]
    strategy = scorecardc.strategy(card, loans, "bad", **AMOUNTS)
    assert (strategy.sample, strategy.table.rows.sum()) == ("out-of-time", len(samples()["out-of-time"]))
    page = scorecardc.html_report(card, loans, "bad", **AMOUNTS)
    assert f"Best cutoff: {strategy.best_cutoff:.0f} approves" in page
    assert scorecardc.strategy(plain(), loans, "bad").sample == "holdout"
    assert scorecardc.strategy(plain(), loans[::-1], "bad").trained_on


@pytest.mark.parametrize("how", ["weight", "rate"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("saved", [lambda card: card, as_saved_earlier])
def test_an_oversampled_file_stands_for_the_population(how, order, saved):
    rows, card = oversampled(how)
    loans, card = undated(books()[0]), saved(card)
    truth = scorecardc.strategy(card, loans, "bad")
    assert truth.weighting == ""
    for target in ("bad", None):
        found = scorecardc.strategy(card, rows[::order], target).at(590)
        assert found == pytest.approx(truth.at(590), rel=0.15)
    assert scorecardc.validate(card, rows[::order], "bad").samples.off_scale.eq("").all()
    rebased = scorecardc.with_baseline(card, rows[::order])
    assert rebased.baseline.mean_score == pytest.approx(scorecardc.score(card, loans).score.mean(), abs=2)
    approved = scorecardc.diff(card, card, rows[::order], "bad", cutoff=590).cards.approval_rate[0]
    assert approved == pytest.approx(truth.at(590)["approval_rate"], abs=0.03)


def test_a_baseline_of_the_oversampled_rows_is_weighted_to_the_population():
    rows, card = oversampled("rate")
    training = scorecardc.train(rows, card.training.settings).samples["train"]
    earlier = scorecardc.with_baseline(as_saved_earlier(card), training, "bad", oversampled=False)
    assert earlier.baseline.mean_score < card.baseline.mean_score - 10
    found, right = (scorecardc.monitor(one, books()[0]).periods.iloc[0] for one in (earlier, card))
    assert (found.score_shift, found.top_feature_psi) == pytest.approx((right.score_shift, right.top_feature_psi), 1e-3)
    assert found.score_psi < 0.02


@pytest.mark.parametrize(("kind", "weights"), [("sampling", [0.5, 7.25]), ("frequency", [1, 3])])
def test_the_training_file_shows_its_own_weights(kind, weights):
    rows = undated(books()[0][:3000]).assign(w=weights * 1500)
    card = scorecardc.train(rows, target="bad", weight="w", weight_kind=kind, holdout=0.2).card
    found = scorecardc.validate(card, rows, "bad").samples
    assert found["sample"].tolist() == ["train", "holdout"]
    assert (found.weight.sum(), found.rows.sum()) == (rows.w.sum(), 3000 if kind == "sampling" else rows.w.sum())


def test_other_oversampled_rows_are_weighted_too_and_the_report_asks_whether_that_is_right():
    card, recent = oversampled("rate")[1], books()[1][:4000]
    rows = recent[(recent.bad == 1) | (recent.index % 8 == 0)]
    for told, rate in ((None, recent.bad.mean()), (True, recent.bad.mean()), (False, rows.bad.mean())):
        assert scorecardc.validate(card, rows, "bad", oversampled=told).samples.bad_rate[0] == pytest.approx(rate, 0.05)
        assert ("Taken to be oversampled" in scorecardc.html_report(card, rows, "bad", oversampled=told)) == (
            told is None
        )
    with pytest.raises(ScorecardError, match="nothing to undo"):
        scorecardc.validate(plain(), rows, "bad", oversampled=True)


@pytest.mark.parametrize("heavy", [0, 1])
def test_sampling_weights_narrow_no_interval_and_no_test(heavy):
    card, rows = ladder([590, 600, 610], scaling=SCALE), outcomes((40, 10), (45, 5), (42, 8))
    weighted = rows.assign(w=np.where(rows.bad == heavy, 1100, 1000))
    one, other = scorecardc.validate(card, rows, "bad"), scorecardc.validate(card, weighted, "bad", weight="w")
    assert (other.samples.rows[0], other.samples.bad[0], other.samples.weight[0]) == (150, 23, weighted.w.sum())
    assert other.samples.auc_low[0] == pytest.approx(one.samples.auc_low[0])
    assert (other.samples.off_scale[0], other.features.reversal[0]) == ("", "slight")
    assert (other.calibration.bad_rate_high - other.calibration.bad_rate_low).min() > 0.15
    later = {"first": weighted, "later": weighted[30:]}
    assert scorecardc.validate(card, later, "bad", weight="w").samples.status[1] == "too few rows"


def test_the_declined_count_as_applicants_and_are_not_taken_for_good():
    card, recent = trained().card, books()[1]
    score = scorecardc.score(card, recent).score
    strategy = scorecardc.strategy(card, recent.assign(bad=recent.bad.where(score >= 580)), "bad", **AMOUNTS)
    for cutoff in (0, 560, 600):
        at = strategy.at(cutoff)
        assert at["approval_rate"] == (score >= cutoff).mean()
        assert at["approved_bad_rate"] == pytest.approx(recent.bad[score >= max(cutoff, 580)].mean())
        assert at["estimated_bad_rate"] == pytest.approx(recent.bad[score >= cutoff].mean(), rel=0.15)
    assert recent.bad[score >= strategy.cutoff_for_bad_rate(0.07)].mean() < 0.08


def test_the_declined_of_the_training_file_count_in_its_holdout():
    loans = undated(books()[0][:8000])
    loans = loans.assign(bad=loans.bad.where(loans.debt_ratio < 0.35))
    result = scorecardc.train(loans, target="bad", holdout=0.5)
    for data in (loans, result.samples):
        strategy = scorecardc.strategy(result.card, data, "bad")
        assert (strategy.sample, strategy.table.rows.sum()) == ("holdout", pytest.approx(4000, abs=2))


def test_several_labels_default_to_the_cards(tmp_path):
    loans = undated(books()[0][:3000])
    status = np.where(loans.bad, np.where(loans.index % 2, "lost", "late"), np.where(loans.index % 9, "paid", "open"))
    rows = loans.drop(columns="bad").assign(status=status)
    card = scorecardc.train(rows, target="status", bad=["lost", "late"], good="paid").card
    card.save(tmp_path / "card.json")
    rows.to_csv(tmp_path / "rows.csv", index=False)
    rate = loans.bad[status != "open"].mean()
    assert scorecardc.monitor(card, tmp_path / "rows.csv", target="status").periods.bad_rate[0] == rate
    assert scorecardc.validate(card, rows, "status").samples.bad_rate[0] == rate
    line = "validate card.json rows.csv --target status --bad lost --bad laet --good paid --good open --json"
    done = run(*line.split(), cwd=tmp_path)
    assert strict_json(done.stdout)["samples"][0]["bad"] == (status == "lost").sum()
    assert "never has the value 'laet'" in done.stderr
