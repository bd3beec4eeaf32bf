import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise
from scorecardc.card.edits import edited_points
from scorecardc.data.counts import Counts, baseline_of, require_baseline, training_slots
from scorecardc.data.samples import split_as
from scorecardc.errors import ScorecardError
from scorecardc.training import train
from tests.training.loans import card_of, loans


def test_the_holdout_is_stratified_seeded_and_never_learned_from():
    frame = loans()
    trained = train(frame, target="bad", holdout=0.25)
    held = trained.samples["holdout"]
    assert held.totals == pytest.approx(frame["bad"].value_counts().sort_index() / 4, abs=0.5)
    assert trained.card.fingerprint == card_of(frame.drop(index=held.rows)).fingerprint
    assert trained.card.fingerprint == card_of(frame, holdout=0.25).fingerprint
    assert trained.card.fingerprint != card_of(frame, holdout=0.25, seed=1).fingerprint


def test_the_card_records_what_scoring_the_training_rows_gives():
    frame = loans()
    card = card_of(frame)
    scored = scorecardc.score(card, frame, "score,bins")
    for one in card.features:
        by_bin = frame["bad"].groupby(scored[f"{one.name}_bin"]).agg(["size", "sum"])
        assert by_bin.to_numpy().tolist() == [[bin.count, bin.bad] for bin in one.bins]
    bands = np.bincount(np.searchsorted(card.baseline.cuts, scored["score"], "right"))
    assert bands.tolist() == list(card.baseline.counts) == pytest.approx([400] * 10, abs=80)
    assert card.baseline.mean_score == pytest.approx(scored["score"].mean())


def test_the_data_hash_notices_one_changed_cell():
    frame, changed = loans(), loans()
    changed.loc[7, "home"] = "boat"
    hashes = [card_of(one).training.data_sha256 for one in (frame, frame.astype({"home": "category"}), changed)]
    assert hashes[0] == hashes[1] != hashes[2]


def test_baseline_bands_never_split_a_tie():
    card, scores = card_of(loans()), Counts(np.array([1, 2, 3]), np.array([[4, 1, 0], [4, 0, 1.0]]), np.ones(2))
    baseline = baseline_of(card, scores, training_slots(card))
    assert (baseline.cuts, baseline.counts, baseline.rejected, baseline.mean_score) == ((2, 3), (8, 1, 1), 2, 1.3)


@pytest.mark.parametrize("labels", [(False, True), ("Good", "BAD"), ("0", "1")])
def test_plain_labels_need_no_bad_value(labels):
    frame = loans()
    assert card_of(frame.assign(bad=np.array(labels)[frame["bad"]])).fingerprint == card_of(frame).fingerprint


@pytest.mark.parametrize(
    ("columns", "settings", "message"),
    [
        ({"bad": 0}, {}, "only one class"),
        ({"bad": np.arange(4000) % 3}, {}, "3 classes"),
        ({"bad": ["yes", "no"] * 2000}, {}, "with `bad`"),
        ({"bad": [1, 2] * 2000}, {}, "with `bad`"),
        ({"bad": ["a", "b", "c", "d"] * 1000}, {"bad": ["a", "b"]}, "each good one with `good`"),
        ({"bad": ["a", "b", "c", "d"] * 1000}, {"bad": ["a", "bb"], "good": "c"}, "never has the value 'bb'"),
        ({"bad": ["a", "b"] * 2000}, {"bad": "a", "good": ["A", "b"]}, "Choose one"),
        ({"bad": ["good", "bad"] * 1999 + ["good", "Jo Smith"]}, {}, "'bad' and 1 rare value, first in row 4,000"),
        ({"w": [1, -1] * 2000}, {"weight": "w"}, "'w' is negative in 2,000"),
        ({"w": [1, None] * 2000}, {"weight": "w"}, "blank"),
        ({"w": "heavy"}, {"weight": "w"}, "must hold numbers"),
        ({"w": lambda frame: frame["bad"]}, {"weight": "w"}, "only one class"),
        (
            dict.fromkeys(["age", "debt", "income", "home"], 1),
            {},
            "no usable feature(.|\n)*age: It has the same",
        ),
        ({}, {"exclude": ["agee"]}, "Did you mean 'age'"),
        ({}, {"features": {"incme": {"max_bins": 3}}}, "Did you mean 'income'"),
        ({}, {"oot_from": "2024-01-01"}, "needs `time`"),
        ({"day": "2023-01-05"}, {"time": "day", "oot_from": "2024-01-01"}, "2023-01-05 to 2023-01-05"),
        ({}, {"exclude": ["age"], "features": {"age": {"force": "in"}}}, "Choose one"),
    ],
)
def test_unusable_input_gets_a_clear_error(columns, settings, message):
    with pytest.raises(ScorecardError, match=message):
        card_of(loans().assign(**columns), **settings)


@pytest.mark.parametrize("rows", [0, 1, 2, 5, 12])
def test_tiny_data_gets_a_clear_error(rows):
    with pytest.raises(ScorecardError, match=r"no rows|one class|no usable feature"):
        card_of(loans()[:rows], holdout=0.2)


def test_training_leaves_the_frame_as_it_was():
    frame = loans().set_axis(np.arange(4000)[::-1] // 2)
    before = frame.copy()
    assert card_of(frame, special=[18]).fingerprint == card_of(loans(), special=[18]).fingerprint
    pd.testing.assert_frame_equal(frame, before)


def test_several_labels_are_bad_or_good_and_the_rest_are_left_out():
    frame = loans()
    words = np.array([["Paid", "Paid, early"], ["Charged Off", "Default"]])[frame["bad"], frame.index % 2]
    labelled = frame.assign(bad=np.where(frame.index % 10 == 0, "Current", words))
    trained = train(labelled, target="bad", bad=["charged off", "Default"], good=["Paid", "Paid, early"], holdout=0.2)
    assert "400 rows were left out for a label that is neither good nor bad ('Current')" in trained.notes[0]
    assert (
        trained.card.fingerprint
        == card_of(frame.assign(bad=frame["bad"].mask(frame.index % 10 == 0)), holdout=0.2).fingerprint
    )
    assert train(labelled, trained.spec).card.fingerprint == trained.card.fingerprint
    again = split_as(trained.card.training.sampling, labelled).samples
    assert again["holdout"].rows.tolist() == trained.samples["holdout"].rows.tolist()


def test_a_group_stays_on_one_side_of_every_split():
    frame = loans().assign(who=np.arange(4000) // 4, day=np.where(np.arange(4000) < 3002, "2023-03-01", "2024-02-01"))
    trained = train(frame, target="bad", group="who", holdout=0.25, time="day", oot_from="2024-01-01")
    sides = [set(frame["who"][sample.rows]) for sample in trained.samples.values()]
    assert (len(sides[1]), sum(map(len, sides)), len(set.union(*sides))) == (pytest.approx(751 / 4, abs=1), 1000, 1000)
    assert "2 rows were left out for being out of time" in trained.notes[0]
    for seen, unseen in trained.source.woe_sums(["age"]).folds(3, seed=0):
        assert not set(frame["who"][seen.sample.rows]) & set(frame["who"][unseen.sample.rows])
    assert trained.card.training.dates == ("2023-03-01", "2023-03-01")
    with pytest.raises(ScorecardError, match="no row is left to test on"):
        card_of(frame.assign(who=frame.index % 500), group="who", time="day", oot_from="2024-01-01")


def test_rows_are_recorded_apart_from_their_weight():
    frame = loans()
    card = card_of(frame.assign(w=10 - 9 * frame["bad"]), weight="w", binning={"missing_bin": "neutral"})
    for one in card.features:
        assert sum(bin.rows for bin in one.bins) + sum((one.flagged_rows or {}).values()) == 4000
        assert all(bin.count == 10 * bin.rows - 9 * bin.bad_rows for bin in one.bins)
    assert card_of(frame).features[0].bins[0].rows is None


def test_the_baseline_is_of_the_population():
    frame = loans()
    card = card_of(frame, regression={"population_bad_rate": 0.03})
    weights = np.where(frame["bad"], 0.03 / frame["bad"].mean(), 0.97 / (1 - frame["bad"].mean()))
    scores = scorecardc.score(card, frame)["score"]
    assert card.baseline.mean_score == pytest.approx(np.average(scores, weights=weights))
    assert sum(card.baseline.features["age"].bad) == pytest.approx(0.03 * 4000)
    assert require_baseline(card)


@pytest.mark.parametrize("digests", [True, False])
def test_points_that_were_edited_are_told(digests):
    data = card_of(loans()).to_dict()
    if not digests:
        del data["training"]["points_digests"]
    card = card_from_dict(data)
    assert edited_points(revise(card, version="2", clamp=[0, 900])) == []
    data["features"][1]["bins"][0]["points"] += 2
    assert edited_points(card_from_dict(data)) == ["debt"]
    assert not digests or edited_points(revise(card, base_points=1)) == ["base points"]
