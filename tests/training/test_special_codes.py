import numpy as np
import pandas as pd
import pytest

from scorecardc.training import summary, train
from tests.support.needs import shared
from tests.training.loans import card_of, feature, forced, loans, why_dropped

RANDOM = np.random.default_rng(0)
COUNTS, AGES = RANDOM.poisson(1, 3000), RANDOM.integers(18, 91, 3000)
INCOMES = RANDOM.lognormal(9, 0.7, 3000).round()


def codes_in(one):
    return sorted(value for bin in one.bins for value in bin.values)


def table(run, codes):
    x = np.concatenate([run, np.repeat(codes, 60)])
    risky = x > np.median(run)
    return pd.DataFrame({"x": x, "bad": np.random.default_rng(1).random(len(x)) < 0.2 + 0.2 * risky})


@pytest.mark.parametrize(
    ("run", "codes"),
    [
        (COUNTS, [96, 98]),
        (COUNTS, [-9, -8, -7]),
        (COUNTS, [-1]),
        (COUNTS, [-999, 99, 999]),
        (np.repeat([0, 1, 2, 3, 4], [90, 100, 70, 30, 10]), [-1]),
        (AGES, [99]),
        (np.append(AGES[:300], 1975), [999]),
        (AGES * 6 + 300, [0, 9999]),
        (INCOMES // 15, [99, 998, 999]),
        (INCOMES, [99999999.99]),
        (INCOMES, [-2, -1, 9999]),
        (INCOMES - 9000, [-99999, 9999999]),
    ],
)
def test_values_that_stand_apart_and_look_like_codes_get_bins(run, codes):
    found = forced(table(run, codes))
    assert codes_in(found) == codes
    assert sum(bin.count for bin in found.bins if bin.interval) == np.count_nonzero(~np.isin(run, codes))


@pytest.mark.parametrize(
    "run",
    [
        RANDOM.integers(-2, 9, 3000),
        RANDOM.integers(0, 100, 3000),
        RANDOM.choice([36, 60, 96], 3000),
        np.tile([12, 24, 36, 48, 60, 96], 500),
        np.minimum(INCOMES // 10, 999),
        np.minimum(INCOMES, 9999),
        np.where(AGES < 40, 0, INCOMES),
        RANDOM.normal(8, 3, 3000).round().clip(-1),
        RANDOM.normal(0, 3, 3000).round().clip(-9, 9),
        np.minimum(RANDOM.integers(0, 150, 3000), 99),
    ],
)
def test_the_ends_of_a_run_are_amounts(run):
    assert codes_in(forced(table(run, []))) == []


def test_codes_are_named_and_the_spec_can_overrule_them():
    frame = loans()
    frame.loc[::10, "age"] = -9
    trained = train(frame, target="bad")
    assert "Taken for special codes, and not for amounts: -9 in age" in summary(trained)
    assert trained.spec.features["age"].special == (-9,)
    for spec in ({"features": {"age": {"special": []}}}, {"binning": {"find_special": False}}):
        assert codes_in(feature(card_of(frame, **spec), "age")) == []
    for cuts, codes in (([0, 40], []), ([40], [-9])):
        assert codes_in(feature(card_of(frame, features={"age": {"cuts": cuts}}), "age")) == codes


@pytest.mark.parametrize(
    ("file", "target", "bad", "codes"),
    [
        ("heloc_dataset_v1.csv", "RiskPerformance", "Bad", {-9, -8, -7}),
        ("cs-training.csv", "SeriousDlqin2yrs", 1, {96, 98}),
        ("UCI_Credit_Card.csv", "default.payment.next.month", 1, set()),
        ("hmeq.csv", "BAD", 1, set()),
        ("lendingclub.csv", "loan_status", 1, set()),
    ],
)
def test_public_data_has_its_own_codes_and_no_leak(file, target, bad, codes):
    card = train(shared(f"data/{file}"), target=target, bad=bad).card
    assert {code for one in card.features if one.type == "number" for code in codes_in(one)} == codes
    assert not {"leak", "repeated_id"} & set(why_dropped(card).values())
