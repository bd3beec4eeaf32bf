from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency
from sklearn.tree import DecisionTreeClassifier

import scorecardc
from scorecardc.errors import ScorecardError
from scorecardc.training import WoeEncoder
from scorecardc.training.bins import BinLimits
from scorecardc.training.merging import chimerge, optimal
from scorecardc.training.spec import FeatureSpec
from tests.training.loans import bins_of, card_of, counted, cuts, forced, loans, why_dropped

SHAPES = {
    "ascending": lambda steps: (steps > 0).all(),
    "descending": lambda steps: (steps < 0).all(),
    "peak": lambda steps: steps.all() and (np.diff(steps) <= 0).all(),
    "valley": lambda steps: steps.all() and (np.diff(steps) >= 0).all(),
    "none": lambda steps: True,
}


def iv_if_allowed(table, starts, spec, trend):
    goods, bads = np.add.reduceat(table, starts, axis=1)
    if min(goods + bads) < spec.min_share * table.sum() or min(goods) < spec.min_goods or min(bads) < spec.min_bads:
        return -np.inf
    half = 0.5 * (goods * bads == 0)
    good_share, bad_share = (goods + half) / table[0].sum(), (bads + half) / table[1].sum()
    woe = np.log(bad_share / good_share)
    return (bad_share - good_share) @ woe if SHAPES[trend](np.sign(np.diff(woe.round(6)))) else -np.inf


@pytest.mark.parametrize("trend", SHAPES)
def test_optimal_bins_match_brute_force(trend):
    random = np.random.default_rng(0)
    for _ in range(60):
        cells = int(random.integers(2, 10))
        table = random.integers(0, random.choice([4, 40]), (2, cells)).astype(float)
        table[0] += 1
        table[1, 0] += 3
        limits = {"max_bins": int(random.integers(1, 7)), "min_share": random.choice([0, 0.051, 0.151])}
        spec = FeatureSpec(**limits, min_goods=int(random.integers(3)), min_bads=int(random.integers(3)))
        every = (choice for count in range(spec.max_bins) for choice in combinations(range(1, cells), count))
        best = max(iv_if_allowed(table, [0, *choice], spec, trend) for choice in every)
        starts = optimal(table, BinLimits(spec, table.sum(axis=1)), trend)
        assert len(starts) <= spec.max_bins
        assert iv_if_allowed(table, starts, spec, trend) == pytest.approx(best, abs=1e-12)


def curve(risk, rows=5000, seed=0):
    random = np.random.default_rng(seed)
    x = random.uniform(-2, 2, rows)
    return pd.DataFrame({"x": x, "bad": random.random(rows) < 1 / (1 + np.exp(1.5 - risk(x)))})


@pytest.mark.parametrize(
    ("risk", "trend"),
    [(lambda x: x, "ascending"), (lambda x: -x, "descending"), (abs, "valley"), (lambda x: -abs(x), "peak")],
)
def test_auto_finds_the_trend_within_the_limits(risk, trend):
    found = forced(curve(risk), min_bads=30)
    assert found.statistics.trend == trend
    assert len(found.bins) <= 8
    assert all(bin.count >= 250 and bin.bad >= 30 for bin in found.bins)


def test_auto_rarely_takes_a_turn_that_is_only_noise():
    trends = [forced(curve(lambda x: np.maximum(x, 0), 1500, seed)).statistics.trend for seed in range(40)]
    assert trends.count("ascending") >= 37


def test_quantile_bins_are_equally_full_and_uniform_bins_equally_wide():
    frame = curve(lambda x: x).assign(x=lambda frame: np.exp(frame["x"]))
    assert bins_of(frame, method="quantile", max_bins=5)["share"].tolist() == pytest.approx([0.2] * 5, abs=0.01)
    even = np.linspace(frame["x"].min(), frame["x"].max(), 6)[1:-1]
    assert cuts(forced(frame, method="uniform", max_bins=5)) == pytest.approx(even, abs=0.03)


def test_quantile_bins_survive_ties():
    table = bins_of(counted((0, 700, 100), (1, 60, 40), (2, 50, 50)), method="quantile", max_bins=10)
    assert table["count"].tolist() == [800, 100, 100]


def test_the_tree_splits_as_scikit_learns_does():
    frame = curve(lambda x: np.sin(2 * x)).round(1)
    tree = DecisionTreeClassifier(max_leaf_nodes=6, min_samples_leaf=250).fit(frame[["x"]], frame["bad"]).tree_
    theirs = sorted(tree.threshold[tree.feature == 0])
    ours = cuts(forced(frame, method="tree", max_bins=6))
    assert (
        np.searchsorted(np.unique(frame["x"]), ours).tolist() == np.searchsorted(np.unique(frame["x"]), theirs).tolist()
    )


@pytest.mark.parametrize(("max_bins", "threshold"), [(4, None), (20, 3.84)])
def test_chimerge_merges_the_pair_with_the_least_chi_square(max_bins, threshold):
    table = np.random.default_rng(0).integers(10, 60, (2, 20)).astype(float)
    starts = list(range(20))
    while True:
        bins = np.add.reduceat(table, starts, axis=1)
        tests = [chi2_contingency(bins[:, at : at + 2], correction=False)[0] for at in range(len(starts) - 1)]
        if len(starts) <= max_bins and min(tests) >= (threshold or 0):
            break
        del starts[np.argmin(tests) + 1]
    spec = FeatureSpec(max_bins=max_bins, min_share=0, chi_square=threshold)
    assert chimerge(table, BinLimits(spec, table.sum(axis=1))) == starts


@pytest.mark.parametrize("method", ["quantile", "uniform", "tree", "chimerge", "tree_chimerge"])
def test_every_method_keeps_a_trend_that_is_asked_for(method):
    found = forced(curve(lambda x: x + np.sin(5 * x)), method=method, trend="ascending")
    assert found.statistics.trend == "ascending"
    assert 3 <= len(found.bins) <= 8


@pytest.mark.parametrize("method", ["optimal", "quantile", "uniform"])
@pytest.mark.parametrize("scale", [1e-7, 0.01, 1, 37, 1e4, 1e9])
@pytest.mark.parametrize("digits", [1, 2, 5])
def test_no_value_changes_bin_when_held_as_real_or_decimal(method, scale, digits):
    frame = curve(lambda x: x, 3000, digits)
    exact = [float(f"{value:.12g}") for value in frame["x"].round(digits) * scale]
    forms = [frame.assign(x=exact), frame.assign(x=exact).astype({"x": np.float32})]
    for trained_on in forms:
        card = card_of(trained_on, binning={"method": method})
        double, single = (scorecardc.score(card, form, "bins,flags") for form in forms)
        assert double.equals(single)
        assert not double["flags"].any()
        assert all(float(f"{cut:.4g}") == cut for cut in cuts(card.features[0]))


def test_a_common_value_gets_a_bin_to_itself():
    frame = curve(lambda x: 2.0 * (x > 0.5))
    frame["x"] = np.maximum(frame["x"] - 0.5, 0)
    assert forced(frame).bins[0].count == (frame["x"] == 0).sum()


@pytest.mark.parametrize(
    ("own", "host"),
    [({}, 2), ({"small_bin": "largest"}, 1), ({"small_bin": 1}, 0), ({"missing_bin": "own"}, 3)],
)
def test_a_small_missing_bin_joins_another_and_the_card_says_so(own, host):
    found = forced(counted((1, 180, 20), (2, 300, 100), (3, 100, 100), (None, 2, 3)), **own)
    assert found.missing_bin == host
    assert sum(bin.count for bin in found.bins) == 805
    assert any("also takes missing" in note for note in found.statistics.notes) == (host != 3)


def test_a_special_code_that_training_never_saw_is_not_scored_as_an_amount():
    card = card_of(counted((1, 190, 10), (2, 150, 50), (3, 100, 100)), special=[-9])
    assert scorecardc.score(card, pd.DataFrame({"x": [-9]}), "bins")["x_bin"][0] == 1
    assert "special codes in its training rows: -9" in card.training.notes[0]


def test_a_mostly_missing_feature_says_how_much_iv_that_gives():
    statistics = forced(counted((1, 90, 10), (2, 88, 12), (None, 100, 100))).statistics
    assert statistics.missing_rate == 0.5
    assert 0.98 < statistics.missing_iv_share < 1
    assert "missing in 50% of rows" in statistics.notes[0]


def test_spellings_that_differ_in_case_or_padding_share_a_bin():
    found = forced(counted(("own", 90, 10), ("OWN ", 10, 40), ("rent", 50, 50), ("  ", 20, 40)))
    assert [(bin.values, bin.count) for bin in found.bins] == [
        (("OWN", "own"), 150),
        (("rent",), 100),
        ((), 60),
    ]


def test_rare_levels_are_pooled():
    rare = [(f"rare {at}", 8 * (at % 2), 8 * (1 - at % 2)) for at in range(30)]
    found = forced(counted(("a", 900, 100), ("b", 700, 300), *rare))
    assert [len(bin.values) for bin in found.bins] == [1, 1, 30]


def test_many_levels_of_pure_noise_are_not_a_feature():
    frame = loans(2000)
    frame["branch"] = np.random.default_rng(3).integers(50, size=2000).astype(str)
    assert why_dropped(card_of(frame)) == {"branch": "iv"}


def test_integer_codes_can_be_categories():
    frame = counted((1, 90, 10), (2, 50, 50), (3, 90, 10))
    assert [bin.values for bin in forced(frame, categorical=True).bins] == [(1, 3), (2,)]
    assert [bin.values for bin in card_of(frame.astype({"x": "category"})).features[0].bins] == [(1, 3), (2,)]


def test_manual_groups_keep_their_values_and_gather_the_rest():
    frame = counted(("a", 90, 10), ("A", 9, 1), ("b", 70, 30), ("c", 50, 50), ("d", 40, 60))
    found = forced(frame, groups=[["b", "new"], ["a"], ["gone"]])
    assert [bin.values for bin in found.bins] == [("b", "new"), ("A", "a"), ("c", "d")]
    assert "'gone' has no training rows" in found.statistics.notes[0]


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ({"groups": [["a"], ["A", "b"]]}, "'a' is in two groups"),
        ({"cuts": [1]}, '"cuts" needs numbers'),
        ({"missing_bin": "z"}, "no bin holds 'z'"),
    ],
)
def test_bins_that_cannot_be_made_name_the_feature(own, message):
    with pytest.raises(ScorecardError, match=f"Feature 'x': {message}"):
        forced(counted(("a", 90, 10), ("b", 70, 30)), **own)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.floats() | st.integers(-3, 3), min_size=2, max_size=30),
    st.sampled_from(["optimal", "quantile", "uniform", "tree", "chimerge", "tree_chimerge"]),
)
def test_any_floats_are_counted_in_the_bins_that_score_them(values, method):
    column = np.repeat(np.array(values, dtype=float), 3)
    frame, bad = pd.DataFrame({"x": column}), np.arange(len(column)) % 4 == 0
    spec = {"special": [-1], "binning": {"method": method, "min_goods": 0, "min_bads": 0}}
    encoder = WoeEncoder(spec).fit(frame, bad)
    if frame["x"].nunique(dropna=False) > 1:
        counted_by_woe = encoder.bin_table("x").groupby("woe")["count"].sum().to_dict()
        assert pd.Series(encoder.transform(frame)[:, 0]).value_counts().to_dict() == counted_by_woe


@pytest.mark.parametrize(("usual", "rare"), [(0, 1), ("no", "yes please"), (False, True)])
def test_a_small_bin_stands_on_clear_evidence_unless_a_limit_is_given(usual, rare):
    strong, weak = counted((usual, 2150, 760), (rare, 23, 67)), counted((usual, 2150, 760), (rare, 60, 30))
    assert [bin.count for bin in card_of(strong).features[0].bins] == [2910, 90]
    for frame, binning in ((weak, {}), (strong, {"min_share": 0.05})):
        assert len(WoeEncoder({"binning": binning}).fit(frame[["x"]], frame["bad"]).bin_table("x")) == 1


def test_a_mostly_missing_column_keeps_its_values_apart():
    found = forced(counted((None, 1674, 186), (1, 63, 7), (2, 21, 49)))
    assert [bin.count for bin in found.bins] == [70, 70, 1860]


def test_a_rare_level_with_clear_evidence_is_not_pooled():
    rare = [(f"rare {at}", 24, 6) for at in range(5)]
    found = forced(counted(("a", 4500, 500), ("b", 4000, 1000), ("fraud", 10, 50), *rare))
    assert found.bins[-1].values == ("fraud",)


def test_text_that_few_rows_hold_is_listed_only_if_the_spec_names_it():
    frame = counted(("a", 90, 10), ("b", 60, 40), ("jo@example.com", 1, 0), ("B", 2, 2), ("five", 2, 3))
    found = forced(frame)
    assert ({value for bin in found.bins for value in bin.values}, found.flagged) == ({"a", "b", "five"}, {"unseen": 5})
    assert forced(frame, groups=[["a", "jo@example.com"], ["b"]]).flagged == {"unseen": 4}


@pytest.mark.parametrize(("top", "rows", "edge"), [(3_008_750, 1, 3_100_000), (250_000, 1, 260_000), (100, 9, 100)])
def test_an_outer_edge_is_no_one_applicants_value(top, rows, edge):
    found = forced(counted((0, 90, 10), (50, 50, 50), (top, 0, rows)))
    assert (found.bins[0].interval.low, found.bins[-1].interval.high) == (0, edge)


def test_ordered_categories_share_a_bin_only_with_their_neighbours():
    frame = counted(("A", 190, 10), ("B", 150, 50), ("C", 170, 30), ("D", 100, 100))
    found = forced(frame, order=["AA", "A", "B", "C", "D", "E"], trend="ascending")
    assert [bin.values for bin in found.bins] == [("A", "AA"), ("B", "C"), ("D", "E")]
    with pytest.raises(ScorecardError, match="\"order\" lacks 'D'"):
        forced(frame, order=["A", "B", "C"])


@pytest.mark.parametrize("fit", ["woe", "joint"])
def test_missing_values_can_take_the_worst_points_though_they_were_safe(fit):
    frame = loans()
    frame.loc[frame["debt"] < 0.1, "debt"] = np.nan
    card = card_of(frame, fit=fit, features={"debt": {"missing_bin": "worst"}})
    scored = scorecardc.score(card, frame, "score,points")
    assert set(scored["debt_points"][frame["debt"].isna()]) == {scored["debt_points"].min()}
    assert card.baseline.mean_score == pytest.approx(scored["score"].mean())
