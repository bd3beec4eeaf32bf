"""Training with derived values, segments and rules."""

import tomllib

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from scorecardc import ScorecardClassifier, html_report, score, validate
from scorecardc.card import card_from_dict
from scorecardc.card.edits import edited_points
from scorecardc.data.counts import baseline_counts
from scorecardc.errors import ScorecardError
from scorecardc.training import summary, train
from scorecardc.training.expression_text import guarded

DERIVED = {"age": "YEARS(born, applied)", "burden": "debt / income"}
SEGMENTS = [{"name": "thin", "when": "trades IS NULL OR trades < 3"}, {"name": "thick"}]
DECISIONS = [{"interval": "(-inf, 570)", "label": "decline"}, {"interval": "[570, inf)", "label": "approve"}]
MINOR = {"name": "minor", "when": "age < 21", "if_unknown": "fire", "decision": "decline"}
WHOLE = {
    "derived": DERIVED,
    "segments": SEGMENTS,
    "rules": [MINOR],
    "decisions": DECISIONS,
    "ratings": [
        {"interval": "(-inf, 600)", "label": "B", "pd": 0.2},
        {"interval": "[600, inf)", "label": "A", "pd": 0},
    ],
    "reason_texts": {"burden": 'Your debts are "high".', "two words": "Unused."},
}


@pytest.fixture(scope="module")
def loans():
    """Usage is risky in a thin file and safe in a thick one. Debt has the code -9, and so has the count of trades."""
    random, rows = np.random.RandomState(5), 6000
    age, burden, usage = random.uniform(18, 70, rows), random.uniform(0, 2, rows), random.rand(rows).round(2)
    applied = np.datetime64("2024-01-01") + random.randint(700, size=rows)
    income = np.exp(random.normal(10, 0.5, rows)).round()
    trades = np.where(random.rand(rows) < 0.05, -9, random.poisson(4, rows))
    no_debt = random.rand(rows) < 0.1
    risk = -1.8 - 0.03 * (age - 40) + np.where(no_debt, 1.5, burden - 1) + np.where(trades < 3, 3, -2) * (usage - 0.5)
    return pd.DataFrame(
        {
            "applied": applied.astype(str),
            "born": (applied - (age * 365.25).astype(int)).astype(str),
            "income": income,
            "debt": np.where(no_debt, -9, (burden * income).round()),
            "trades": trades,
            "usage": usage,
            "noise": random.rand(rows).round(3),
            "bad": (random.rand(rows) < 1 / (1 + np.exp(-risk))).astype(int),
        }
    )


def fit(frame, spec=None, **keywords):
    return train(frame, spec, **{"target": "bad", "holdout": 0.3} | keywords)


@pytest.fixture(scope="module")
def whole(loans):
    return fit(loans, WHOLE)


def expressions(card):
    return {one.name: one.expression for one in card.derived}


def test_a_derived_value_trains_as_the_same_column_would(loans):
    ready = loans.assign(burden=loans.debt.where(loans.debt != -9) / loans.income)
    card = fit(loans, derived={"burden": "debt / income"}).card
    assert expressions(card) == {"burden": "NULLIF(debt, -9) / income"}
    assert card.features == fit(ready).card.features
    assert score(card, loans).equals(score(fit(ready).card, ready))


def test_the_column_keeps_its_own_bin_for_the_code(loans):
    card = fit(loans, derived=DERIVED, features={"debt": {"force": "in"}}).card
    debt = next(one for one in card.features if one.name == "debt")
    assert [bin.values for bin in debt.bins if bin.values] == [(-9,)]


def test_a_code_is_guarded_in_a_column_that_is_no_candidate(loans, tmp_path):
    loans.to_csv(tmp_path / "loans.csv", index=False)
    card = fit(tmp_path / "loans.csv", derived=DERIVED, include=["burden", "age"]).card
    assert expressions(card) == DERIVED | {"burden": "NULLIF(debt, -9) / income"}
    assert {one.name: one.type for one in card.inputs} == {
        "born": "date", "applied": "date", "debt": "number", "income": "number",
    }  # fmt: skip


def test_the_spec_can_call_a_code_an_amount(loans):
    card = fit(loans, derived=DERIVED, features={"debt": {"special": []}}).card
    assert expressions(card)["burden"] == "debt / income"


def test_a_difference_is_not_taken_for_a_general_code(loans):
    derived = {"gap": "FLOOR(30 * usage) - 15", "coded": "COALESCE(debt / income, -9)"}
    card = fit(loans, derived=derived, special=[-9], features={name: {"force": "in"} for name in derived}).card
    listed = {one.name: [value for bin in one.bins for value in bin.values] for one in card.features}
    assert (listed["gap"], listed["coded"]) == ([], [-9])


@pytest.mark.parametrize(
    ("written", "codes", "expected"),
    [
        ("x < 3", [-9], "NULLIF(x, -9) < 3"),
        ("x = -9 OR (x) < 3", [-9], "x = -9 OR (NULLIF(x, -9)) < 3"),
        ("x IN (-9, 0)", [-9, -7], "x IN (-9, 0)"),
        ("x <> 0", [-9], "NULLIF(x, -9) <> 0"),
        ("x IS NULL", [-9], "x IS NULL"),
        ("x IS NULL OR x < 3", [-9], "NULLIF(x, -9) IS NULL OR NULLIF(x, -9) < 3"),
        ("x IS NOT NULL AND x < 3", [-9], "NULLIF(x, -9) IS NOT NULL AND NULLIF(x, -9) < 3"),
        ("x IS NULL OR x <> -9 AND x < 3", [-9], "x IS NULL OR x <> -9 AND NULLIF(x, -9) < 3"),
        ('1 / NULLIF("x", -9)', [-9, -7], '1 / NULLIF(NULLIF("x", -7), -9)'),
        ("y = 'x é'\n  AND -x > 1", [99], "y = 'x é'\n  AND -NULLIF(x, 99) > 1"),
        ("x + 1", [1, 2, 3, 4], "CASE WHEN x NOT IN (1, 2, 3, 4) THEN x END + 1"),
    ],
)
def test_guards(written, codes, expected):
    assert guarded(written, {"x": codes}) == expected
    assert guarded(expected, {"x": codes}) == expected


def test_the_card_holds_only_what_it_uses(loans):
    derived = {"idle": "noise * 2", "part": "debt / 2", "burden": "part / income"}
    card = fit(loans, derived=derived, exclude=["part"]).card
    assert list(expressions(card)) == ["part", "burden"]
    assert not {"noise", "born"} & set(card.columns)


@pytest.mark.parametrize("form", ["datetime", "day first", "number", "stand-in"])
def test_dates_in_any_form(loans, form):
    days = pd.to_datetime(loans.born)
    born = {
        "datetime": days,
        "day first": days.dt.strftime("%d/%m/%Y"),
        "number": days.dt.strftime("%Y%m%d").astype(int),
        "stand-in": loans.born.mask(loans.index < 99, "9999-12-31"),
    }[form]
    plain = loans.assign(born=loans.born.mask(loans.index < 99)) if form == "stand-in" else loans
    cards = [fit(one, derived=DERIVED, include=["age"]).card for one in (loans.assign(born=born), plain)]
    assert cards[0].features == cards[1].features


def test_dates_that_are_only_compared(loans):
    rule = MINOR | {"when": "born > applied"}
    assert fit(loans, rules=[rule], scale={"decisions": DECISIONS}).card.types["born"] == "date"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"derived": {"x": "debt / incme"}}, r"\[derived\] x: at character 8, .*'income'\?\n.*\n {11}\^"),
        ({"derived": {"x": "debt + BAD"}}, "'BAD' is the target"),
        ({"derived": {"x": "debt * noise"}, "weight": "noise"}, "'noise' is the weight"),
        ({"derived": {"x": "y", "y": "debt"}}, "Put it earlier"),
        ({"derived": {"Debt": "debt"}}, "already a column"),
        ({"derived": {"x": "debt + born"}}, "character 8, 'born' is a date"),
        ({"derived": {"x": "YEARS(usage, applied)"}}, r"\[derived\] x: column 'usage'.*needed as a date"),
        ({"segments": [{"name": "a", "when": "trades"}, {"name": "b"}]}, r"\[\[segments\]\] 'a', \"when\": at char"),
        ({"segments": [{"name": "a", "when": "trades > 99"}, {"name": "b"}]}, "Segment 'a' has no training rows"),
        ({"segments": [{"name": "a", "when": "trades > 10"}, {"name": "b"}]}, "Segment 'a' has too few"),
        ({"segments": SEGMENTS[:1]}, "must take all the other rows"),
        ({"segments": [SEGMENTS[0] | {"include": ["noise"]}, SEGMENTS[1]]}, "Segment 'thin': There is no usable"),
        ({"rules": [MINOR]}, 'Add "decisions"'),
        ({"rules": [{"name": "a", "when": "TRUE", "decision": "decline"}]}, "if_unknown"),
    ],
)
def test_errors(loans, spec, message):
    with pytest.raises(ScorecardError, match=message):
        fit(loans, spec)


def test_a_leak_does_not_slip_in(loans):
    frame = loans.assign(recovered=np.where((loans.bad == 1) & (loans.noise < 0.1), 50.0, np.nan))
    derived = {"hidden": "COALESCE(recovered, 0) / 1000 + usage", "further": "hidden + debt / income"}
    card = fit(frame, derived=derived, exclude=["recovered"]).card
    assert {one.name for one in card.training.dropped if one.test == "leak"} == set(derived)
    with pytest.raises(ScorecardError, match="reads 'recovered'"):
        fit(frame, segments=[{"name": "a", "when": "recovered > 0 OR trades < 3"}, {"name": "b"}])
    ruled = {"rules": [MINOR | {"when": "recovered > 0"}], "decisions": DECISIONS}
    with pytest.raises(ScorecardError, match="seems to leak"):
        fit(frame, ruled)
    assert "seems to leak" in summary(fit(frame, ruled, exclude=["recovered"]))


def test_segments_share_the_split_and_the_scale(loans, whole):
    card, plain = whole.card, fit(loans)
    assert np.array_equal(whole.samples["holdout"].rows, plain.samples["holdout"].rows)
    scored = score(card, loans, "all").assign(bad=loans.bad)
    assert (scored.segment == "thin").equals(loans.trades < 3)
    for name, rows in scored.iloc[whole.samples["holdout"].rows].groupby("segment"):
        record = card.training.segments[name].samples["holdout"]
        assert record.rows == len(rows)
        assert record.gini == pytest.approx(2 * roc_auc_score(rows.bad, -rows.score) - 1)
        assert record.expected_bad_rate == pytest.approx(rows.probability.mean())
        assert abs(record.odds_z) < 3


def test_the_gain_over_a_single_table(loans, whole):
    training = whole.card.training
    single = training.single_table["holdout"]
    assert single.gini == fit(loans, derived=DERIVED).card.training.samples["holdout"].gini
    assert single.gain == pytest.approx(training.samples["holdout"].gini - single.gini)
    assert "The split pays in the holdout rows" in summary(whole)
    idle = fit(loans, derived=DERIVED, segments=[{"name": "a", "when": "noise < 0.5"}, {"name": "b"}])
    assert "The split pays" not in summary(idle)


def test_the_report_knows_the_training_rows_and_shows_the_gain(loans, whole):
    page = html_report(whole.card, loans, target="bad")
    row = page.partition("Did the split pay")[2].partition("holdout")[2].partition("</tr>")[0]
    assert f"{whole.card.training.single_table['holdout'].gini:.3f}" in row
    assert "(intercept) (thin)" in page
    assert "edited by hand<" not in page
    assert list(validate(whole.card, loans, target="bad").samples["sample"]) == ["train", "holdout"]


def test_odds_that_differ_in_one_segment_are_told(loans):
    worse = (loans.applied >= "2025-07") & (loans.trades < 3) & (loans.noise < 0.4)
    trained = fit(loans.assign(bad=loans.bad | worse), WHOLE, time="applied", oot_from="2025-07-01")
    assert "in the out-of-time rows, 'thin' has more bads than the scale states" in summary(trained)


def test_rules_ratings_and_reasons_reach_the_card(loans, whole):
    scored = score(whole.card, loans, "all")
    assert (scored.rule == "minor").equals(scored.age < 21)
    assert scored.reason_1[scored.decision == "decline"].notna().all()
    assert set(scored.rating) == {"A", "B"}
    assert 'Your debts are "high".' in set(scored.reason_text_1)
    assert baseline_counts(whole.card).truths[0][1] == (scored.age.iloc[whole.samples["train"].rows] < 21).sum()


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"segments": []},
        {"special": [-9, -8], "scale": {"range": [300, 850]}},
        {"regression": {"C": "cv", "population_bad_rate": 0.05}, "weight": "noise"},
        {"segments": [SEGMENTS[0] | {"fit": "joint", "exclude": ["age"]}, SEGMENTS[1] | {"binning": {"max_bins": 3}}]},
    ],
)
def test_the_resolved_spec_gives_the_card_again(loans, more):
    first = fit(loans, WHOLE | more)
    again = train(loans, tomllib.loads(first.spec_text))
    assert again.card.fingerprint == first.card.fingerprint
    assert again.spec_text == first.spec_text


def test_a_segment_has_settings_of_its_own(loans):
    own = {"exclude": ["age"], "features": {"usage": {"cuts": [0.5]}}}
    thin, thick = fit(loans, derived=DERIVED, segments=[SEGMENTS[0] | own, SEGMENTS[1]]).card.segments
    bins = [{one.name: len(one.bins) for one in table.features} for table in (thin, thick)]
    assert "age" in bins[1].keys() - bins[0].keys()
    assert bins[0]["usage"] == 2 < bins[1]["usage"]


def test_a_range_holds_in_every_segment(loans):
    card = fit(loans, WHOLE, scale={"range": [300, 850]}).card
    ends = [
        table.base_points + sum(end(bin.points for bin in one.bins) for one in table.features)
        for table in card.segments
        for end in (min, max)
    ]
    assert 300 <= min(ends) < 310
    assert 840 < max(ends) <= 850


def test_the_population_bad_rate_is_that_of_all_segments(loans, whole):
    card = fit(loans, WHOLE, regression={"population_bad_rate": 0.05}).card
    shifts = [
        card.training.segments[name].intercept - one.intercept for name, one in whole.card.training.segments.items()
    ]
    rate = card.training.samples["train"].bad_rate
    assert shifts == pytest.approx([np.log(0.05 / 0.95 * (1 - rate) / rate)] * 2, abs=0.02)
    assert all(abs(one.samples["holdout"].odds_z) < 3 for one in card.training.segments.values())


def test_text_that_is_rare_in_a_segment_is_not_listed_there(loans):
    job = np.where(loans.usage > 0.5, "clerk", "farmer").astype(object)
    job[np.flatnonzero(loans.trades < 3)[:3]] = job[np.flatnonzero(loans.trades >= 3)[:200]] = "astronaut"
    card = fit(loans.assign(job=job), segments=SEGMENTS, include=["job"]).card
    assert ["astronaut" in one.model_dump_json() for one in card.segments] == [False, True]


def test_columns_named_as_outputs(loans):
    frame = loans.rename(columns={"usage": "score", "trades": "segment"})
    segments = [{"name": "thin", "when": "Segment < 3"}, {"name": "thick"}]
    rules = [MINOR | {"when": "score < 580 AND twice > 1"}]
    card = fit(
        frame, {"derived": {"twice": "score * 2"}, "segments": segments, "rules": rules, "decisions": DECISIONS}
    ).card
    scored = score(card, frame)
    assert scored.rule.notna().equals((scored.score < 580) & (frame.score > 0.5))
    assert card.segments[0].when == "NULLIF(segment_input, -9) < 3"


def test_points_edited_in_a_segment_are_told(whole):
    data = whole.card.to_dict()
    assert edited_points(card_from_dict(data)) == []
    data["segments"][0]["base_points"] += 1
    data["segments"][1]["features"][0]["bins"][0]["points"] += 1
    name = data["segments"][1]["features"][0]["name"]
    assert edited_points(card_from_dict(data)) == ["base points (thin)", f"{name} (thick)"]


def test_the_estimator(loans):
    X = loans.drop(columns="bad")
    model = ScorecardClassifier(WHOLE).fit(X, loans.bad)
    assert np.array_equal(model.score_samples(X), score(fit(loans, WHOLE, holdout=0).card, loans).score)
    assert model.bin_table("usage").groupby("segment").share.sum().tolist() == pytest.approx([1, 1])
    assert model.feature_table().kept["thin", "burden"]
