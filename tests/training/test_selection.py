import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.errors import ScorecardError
from scorecardc.training import summary, train
from tests.training.loans import card_of, feature, loans, why_dropped


def test_columns_that_are_not_features_are_dropped_with_a_reason():
    frame, random = loans(), np.random.default_rng(1)
    days = pd.Timestamp("2023-01-01") + pd.to_timedelta(random.integers(600, size=4000), "D")
    extra = {
        "same": ("constant", 7),
        "blank": ("constant", np.nan),
        "row": ("row_counter", np.arange(4000)),
        "shuffled": ("row_counter", random.permutation(4000)),
        "account": ("identifier", random.choice(50_000, 4000, replace=False)),
        "customer_id": ("identifier", random.choice(10**12, 4000, replace=False)),
        "email": ("identifier", [f"user{at}@example.com" for at in range(4000)]),
        "opened": ("date", days),
        "opened_object": ("date", days.date),
        "opened_text": ("date", days.strftime("%d/%m/%Y")),
        "opened_number": ("date", days.strftime("%Y%m%d").astype(int)),
        "written_off": ("leak", frame["bad"] * random.uniform(1, 9, 4000)),
        "status": ("leak", frame["bad"].map({0: "paid", 1: "default"})),
        "closed_early": ("leak", np.where(frame["bad"], np.nan, random.random(4000))),
        "mixed": ("type", [1, "a"] * 2000),
        "lists": ("type", [[1]] * 4000),
        "noise": ("iv", random.integers(2, size=4000)),
        "age_in_months": ("correlation", frame["age"] * 12),
        "unwanted": ("excluded", frame["debt"]),
    }
    card = card_of(frame.assign(**{name: values for name, (_, values) in extra.items()}), exclude=["Unwanted"])
    assert why_dropped(card) == {name: test for name, (test, _) in extra.items()}
    assert card.fingerprint == card_of(frame).fingerprint


def test_categories_that_only_resemble_dates_stay():
    frame = loans().replace({"own": "Married 10", "family": "Separated 20", "rent": "1-5-10"})
    assert not why_dropped(card_of(frame))


@pytest.mark.parametrize("weight", [1, 50])
@pytest.mark.parametrize("share", [0.1, 0.4, 1])
def test_free_text_never_reaches_the_card_or_the_spec(share, weight):
    frame = loans().assign(w=weight)
    typed = np.random.default_rng(2).random(4000) < share
    frame["home"] = np.where(typed, [f"with Person {at}" for at in range(4000)], frame["home"])
    trained = train(frame, target="bad", weight="w")
    assert "Person" not in trained.card.to_json() + trained.spec_text + summary(trained)
    if share < 0.5:
        assert feature(trained.card, "home").flagged == {"unseen": typed.sum() * weight}
    assert train(frame, trained.spec).card.fingerprint == trained.card.fingerprint


def test_a_name_that_differs_only_in_case_is_dropped_with_the_remedy():
    trained = train(loans().rename(columns={"home": "AGE"}), target="bad")
    assert "name" in why_dropped(trained.card).values()
    assert "Rename it to use it" in summary(trained)


def test_iv_is_labelled_and_can_be_capped():
    frame = loans()
    frame["bureau"] = frame["bad"] + np.random.default_rng(0).normal(size=4000)
    statistics = {one.name: one.statistics for one in card_of(frame).features}
    assert (statistics["bureau"].strength, statistics["home"].strength) == ("suspicious", "medium")
    assert why_dropped(card_of(frame, selection={"iv_max": 0.5})) == {"bureau": "iv_max"}


def test_the_higher_iv_stays_of_a_correlated_pair():
    frame = loans()
    frame.insert(0, "rough", frame["debt"] + np.random.default_rng(0).normal(0, 0.08, 4000))
    card = card_of(frame)
    both = card_of(frame, features={"rough": {"force": "in"}, "debt": {"force": "in"}}, binning={"merge_equal": False})
    woe = scorecardc.score(both, frame, "woe")
    assert why_dropped(card) == {"rough": "correlation"}
    assert card.training.dropped[0].figure == pytest.approx(woe["rough_woe"].corr(woe["debt_woe"]), abs=1e-5)


def test_a_high_vif_is_dropped():
    frame = loans()
    frame["blend"] = frame["debt"] / 0.18 - frame["age"] / 17
    card = card_of(frame, selection={"max_correlation": 1, "max_vif": 2})
    assert why_dropped(card) == {"blend": "vif"}
    assert max(one.statistics.vif for one in card.features) < 2 < card.training.dropped[0].figure


def test_top_k_and_forcing():
    frame = loans().assign(noise=np.random.default_rng(0).integers(3, size=4000))
    ranked = sorted(card_of(frame).features, key=lambda one: -one.statistics.iv)
    assert {one.name for one in card_of(frame, selection={"top_k": 2}).features} == {one.name for one in ranked[:2]}
    card = card_of(frame, features={"noise": {"force": "in"}, "age": {"force": "out"}})
    assert why_dropped(card) == {"age": "excluded"}
    with pytest.raises(ScorecardError, match="'noise' is forced in, but cannot be used"):
        card_of(frame.assign(noise=1), features={"noise": {"force": "in"}})


def test_stepwise_keeps_only_significant_features():
    frame, random = loans(), np.random.default_rng(0)
    for at in range(6):
        frame[f"echo{at}"] = frame["debt"] + random.normal(0, 0.25, 4000) > 0.33
    assert len(card_of(frame, selection={"max_p": 1, "marginal_iv_min": 0}).features) > 4
    card = card_of(frame, selection={"stepwise": True, "stepwise_p": 0.01})
    assert [one.name for one in card.features] == ["age", "debt", "income", "home"]
    assert set(why_dropped(card).values()) == {"stepwise"}


def changing(rows):
    """In these rows, incomes triple and age works the other way."""
    frame = loans(8000).assign(day=pd.Timestamp("2023-01-01") + pd.to_timedelta(np.arange(8000) // 20, "D"))
    frame.loc[rows, "income"] *= 3
    frame.loc[rows, "age"] = 93 - frame["age"]
    return frame


def test_what_drifts_or_reverses_within_the_training_rows_is_dropped():
    assert why_dropped(card_of(changing(slice(6000, None)), time="day")) == {"income": "psi", "age": "trend"}
    assert not why_dropped(card_of(changing(slice(0, -1)), time="day"))


def test_the_out_of_time_sample_decides_nothing_unless_it_is_asked_to():
    frame, settings = changing(slice(4000, None)), {"time": "day", "oot_from": "2023-07-20"}
    trained = train(frame, target="bad", **settings)
    assert trained.samples["out-of-time"].rows.tolist() == list(range(4000, 8000))
    assert trained.card.fingerprint == card_of(frame[:4000], time="day").fingerprint
    assert feature(trained.card, "debt").statistics.psi < 0.02 < 0.25 < feature(trained.card, "income").statistics.psi
    assert "age: Its WOE trend reverses" in summary(trained)
    asked = train(frame, target="bad", selection={"use_out_of_time": True}, **settings)
    assert why_dropped(asked.card) == {"income": "psi", "age": "trend"}
    assert "took part in selection" in summary(asked)


def test_a_leak_in_part_is_dropped_by_name_and_a_sound_extreme_is_not():
    frame, some = loans(), np.random.default_rng(1).random(4000) < 0.06
    leaks = some & (frame["bad"] == 1)
    frame["recovered"] = frame["debt"].where(leaks)
    frame["fees"] = (100 * frame["debt"] + 1).where(leaks, 0)
    frame["desk"] = frame["home"].mask(leaks, "collections")
    frame["repaid"] = frame["debt"].where(some & ~leaks)
    frame["arrears"] = frame["debt"].mask(leaks, frame["debt"] + 1)
    trained = train(frame, target="bad")
    leaking = {name for name, test in why_dropped(trained.card).items() if test == "leak"}
    assert leaking == {"recovered", "fees", "desk", "repaid"}
    assert f"Dropped recovered: Where it is filled, {leaks.sum()} rows are bad and 0 good" in summary(trained)
    assert all(0 < bin.bad < bin.count for one in trained.card.features for bin in one.bins)


def test_an_identifier_that_repeats_is_no_feature():
    frame, random = loans(), np.random.default_rng(1)
    loan = np.arange(4000) // 8
    frame["bad"] = np.where(random.random(4000) < 0.3, loan % 2, frame["bad"])
    ids = {"loan": loan, "shuffled": random.permutation(loan), "cust_id": loan**2, "ref": [f"L{at}" for at in loan]}
    why = why_dropped(card_of(frame.assign(**ids)))
    assert [why[name] for name in ids] == ["repeated_id"] * 3 + ["identifier"]
    scores = frame.assign(debt=(600 + 400 * frame["debt"]).round()).sort_values("debt")
    assert "debt" not in why_dropped(card_of(scores))


def test_a_feature_must_add_to_the_others_and_have_points():
    frame = loans()
    frame["echo"] = frame["debt"] + np.random.default_rng(0).normal(0, 0.25, 4000)
    assert why_dropped(card_of(frame))["echo"] in ("marginal", "sign")
    coarse = card_of(loans(), scale={"pdo": 0.5})
    assert "points" in why_dropped(coarse).values()
    assert all(len({bin.points for bin in one.bins}) > 1 for one in coarse.features)


@pytest.mark.parametrize("fit", ["woe", "joint"])
def test_neighbours_with_equal_points_merge_and_the_resolved_spec_gives_them_again(fit):
    frame = loans()
    trained = train(frame, target="bad", fit=fit, scale={"pdo": 3})
    assert len(feature(trained.card, "debt").bins) < len(feature(card_of(frame, fit=fit), "debt").bins)
    for one in trained.card.features:
        assert np.diff([one.bins[at].points for at, _ in one.intervals]).all()
        assert sum(bin.count for bin in one.bins) == 4000
    assert train(frame, trained.spec).card.fingerprint == trained.card.fingerprint


def test_only_included_columns_are_tried():
    card = card_of(loans(), include=["Age", "home"])
    assert (card.columns, why_dropped(card)) == (["age", "home"], {"debt": "excluded", "income": "excluded"})
