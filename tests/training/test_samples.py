import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.data.counts import Counts, baseline_of, training_slots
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
