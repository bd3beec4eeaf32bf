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
    both = card_of(frame, features={"rough": {"force": "in"}, "debt": {"force": "in"}})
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
    assert len(card_of(frame).features) > 4
    card = card_of(frame, selection={"stepwise": True, "stepwise_p": 0.01})
    assert [one.name for one in card.features] == ["age", "debt", "income", "home"]
    assert set(why_dropped(card).values()) == {"stepwise"}


def test_the_out_of_time_sample_drops_what_drifts_or_reverses():
    frame = loans(8000).assign(day=np.repeat(["2023-05-01", "2024-02-01"], 4000))
    frame.loc[4000:, "income"] *= 3
    frame.loc[4000:, "age"] = 93 - frame["age"]
    trained = train(frame, target="bad", time="day", oot_from="2024-01-01")
    assert why_dropped(trained.card) == {"income": "psi", "age": "trend"}
    assert trained.samples["out-of-time"].rows.tolist() == list(range(4000, 8000))
    assert feature(trained.card, "debt").statistics.psi < 0.02
    assert "took part in selection" in summary(trained)
