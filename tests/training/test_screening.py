import numpy as np
import pytest

from scorecardc.training import summary, train
from tests.training.loans import card_of, loans, why_dropped

FRAME = loans()[["age", "debt", "bad"]]
RANDOM = np.random.default_rng(3)
BAD, SOME = FRAME["bad"].to_numpy() == 1, RANDOM.random(4000) < 0.25
AMOUNTS, KINDS = RANDOM.lognormal(8, 1, 4000).round(), RANDOM.choice(["a", "b"], 4000)
BORROWERS = np.arange(4000) // 5

LEAKS = {
    "a status of goods": np.where(~BAD & SOME, "paid off", KINDS),
    "a flag of goods": ~BAD & SOME,
    "many reasons": np.where(BAD & SOME, RANDOM.choice(list("cdefghijklmnopqrstuvwxyz"), 4000), KINDS),
    "a numbered status": np.where(BAD & SOME, 2, RANDOM.choice([1, 3], 4000)),
    "days past due": np.where(BAD & SOME, RANDOM.integers(91, 200, 4000), RANDOM.integers(0, 60, 4000)),
    "amounts or a code": np.where(BAD & SOME, AMOUNTS, -1),
    "a few rows": np.where(BAD & (BAD.cumsum() <= 8), AMOUNTS, np.nan),
}


@pytest.mark.parametrize("kind", LEAKS)
def test_a_partial_leak_is_dropped_by_name(kind):
    assert why_dropped(card_of(FRAME.assign(x=LEAKS[kind])))["x"] == "leak"


@pytest.mark.parametrize("seed", range(3))
def test_a_rating_that_gets_to_no_bads_by_degrees_is_no_leak(seed):
    rating = np.random.default_rng(seed).normal(size=4000) + 2.2 * BAD
    grades = np.array(list("ABCD"))[np.digitize(rating, [-1.5, 0, 1])]
    assert not BAD[grades == "A"].any()
    assert "leak" not in why_dropped(card_of(FRAME.assign(rating=rating, grade=grades))).values()


def test_a_cliff_far_out_among_amounts_is_no_leak():
    far_out = FRAME["debt"].rank(method="first") > 3935
    assert "debt" not in why_dropped(card_of(FRAME.assign(bad=BAD | far_out)))


@pytest.mark.parametrize(("name", "least"), [("x", 10**7), ("customer", 1000), ("CUSTID", 1000)])
def test_a_repeated_id_need_not_be_handed_out_in_turn(name, least):
    numbers = np.random.default_rng(0).permutation(90_000) + least
    assert why_dropped(card_of(FRAME.assign(**{name: numbers[BORROWERS]})))[name] == "repeated_id"


def test_a_percentile_is_no_id():
    percentile = np.ceil(FRAME["debt"].rank(method="first") / 40)
    assert "debt" not in why_dropped(card_of(FRAME.assign(debt=percentile)))


def test_a_rare_word_among_numbers_is_told_by_its_row():
    frame = FRAME.astype({"age": str})
    frame.loc[900, "age"] = "ann@example.com"
    trained = train(frame, target="bad")
    assert "row 901 holds no number" in summary(trained)
    assert "ann@" not in summary(trained) + str(trained.card.to_dict())


def test_a_small_weight_for_every_good_adds_no_evidence():
    noise = {f"noise{at}": np.random.default_rng(at).normal(size=4000) for at in range(8)}
    frame = FRAME.assign(**noise)[:1000]
    weights, settings = np.where(BAD[:1000], 1, 5), {"weight": "w", "binning": {"merge_equal": False}}
    whole, halved = (card_of(frame.assign(w=weights / part), **settings) for part in (1, 2))
    assert [one.name for one in whole.features] == [one.name for one in halved.features]
    assert [len(one.bins) for one in whole.features] == [len(one.bins) for one in halved.features]
