import contextlib
import tomllib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorecardc.errors import ScorecardError
from scorecardc.training import spec_from, train
from scorecardc.training.spec import FeatureSpec, Regression, Scale, Selection, Spec
from scorecardc.training.spec_files import spec_toml
from tests.training.loans import loans


def read(tmp_path, text):
    (tmp_path / "spec.toml").write_bytes(text.encode())
    return spec_from(tmp_path / "spec.toml")


@pytest.mark.parametrize("fit", ["woe", "joint"])
@pytest.mark.parametrize("method", ["optimal", "quantile", "tree_chimerge"])
def test_the_resolved_spec_gives_the_same_card(tmp_path, fit, method):
    frame, random = loans(), np.random.default_rng(1)
    frame.loc[::11, "debt"] = -1
    frame.loc[::400, "age"] = np.nan
    frame["home"] = frame["home"].replace({"own": 'o"w\\n, 自有\n'})
    frame["a.b = [c]"] = random.random(4000) < 0.3 + 0.2 * frame["bad"]
    frame["code"] = np.minimum(random.integers(4, size=4000) + frame["bad"] * random.integers(2, size=4000), 3)
    own = {"code": {"categorical": True}, "income": {"missing_bin": "neutral", "reason": "INC"}}
    first = train(frame, target="bad", holdout=0.2, special=[-1], fit=fit, binning={"method": method}, features=own)
    written = tomllib.loads(first.spec_text)["features"]
    assert len(written) == 6
    assert all("cuts" in bins or "groups" in bins for bins in written.values())
    second = train(frame, read(tmp_path, first.spec_text))
    assert (second.card.fingerprint, second.spec_text) == (first.card.fingerprint, first.spec_text)


def test_a_spec_as_people_type_it(tmp_path):
    typed = """\ufeffTarget = "bad"\r
bad = 1
version = 1.2
holdout = "25%"
exclude = "id, name"
special = -9
oot-from = 2024-01-01
[Binning]
Method = "Tree-Chimerge"
max-bins = "6"
[regression]
c = inf
"""
    clean = {"target": "bad", "bad": "1", "version": "1.2", "holdout": 0.25, "exclude": ["id", "name"]}
    clean |= {"special": [-9], "oot_from": "2024-01-01", "regression": {"C": "none"}}
    assert read(tmp_path, typed) == spec_from(clean, binning={"method": "tree_chimerge", "max_bins": 6})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[binning]\nmax_bin = 3", "unknown key \"max_bin\". Did you mean 'max_bins'"),
        ("[features.age]\ncut = [3]", '"age": unknown key "cut". Did you mean \'cuts\''),
        ("pdo = 40", r'"pdo" belongs under \[scale\]'),
        ("[scale]\ntarget = 'y'", '"target" belongs at the top'),
        ("holdout = 20", '"holdout": 20 should be less than 1'),
        ("[binning]\ntrend = 'up'", "'up' should be 'auto', 'ascending'"),
        ("[regression]\nC = 0", "should be a number above 0"),
        ("[scale]\nclamp = [900, 300]", r"\[low, high\]"),
        ("[features.age]\ncuts = [1]\ngroups = [[1]]", "Keep one"),
        ("fit = joint", "not valid TOML.*line 1"),
    ],
)
def test_a_faulty_spec_names_the_place_and_the_remedy(tmp_path, text, message):
    with pytest.raises(ScorecardError, match=f"spec.toml.*{message}"):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"binning": {"missing_bin": "neutral", "if_missing": "reject"}}, "would never apply"),
        ({"features": {"income": {"if_missing": "worst"}}}, "'income': training rows are missing"),
        ({"binning": {"max_bins": 2}, "features": {"age": {"cuts": [30, 40]}}}, "override max_bins = 2"),
        ({"features": {"age": {"cuts": [30, 40], "method": "tree"}}}, 'would override "method"'),
        ({"binning": {"chi_square": 3}}, 'only with method = "chimerge"'),
        ({"selection": {"stepwise_p": 0.01}}, "only with stepwise = true"),
        ({"regression": {"joint_spread": 1}}, 'only with fit = "joint"'),
        ({"scale": {"range": [300, 850], "pdo": 40}}, 'would override "pdo"'),
        ({"features": {"age": {"unseen": "reject"}}}, '"unseen" does not apply'),
        ({"features": {"home": {"trend": "ascending"}}}, 'give them an "order"'),
        ({"include": ["age"], "exclude": ["age"]}, "Choose one"),
        ({"features": {"home": {"order": ["own", "family", "rent"], "groups": [["own", "rent"]]}}}, "not neighbours"),
    ],
)
def test_a_setting_that_another_overrides_is_an_error(settings, message):
    with pytest.raises(ScorecardError, match=message):
        train(loans(1000), target="bad", **settings)


@pytest.mark.parametrize("change", [{"max_bins": 3}, {"max_bins": 12}, {"method": "tree"}, {"min_bads": 50}])
def test_a_resolved_spec_does_not_swallow_a_new_binning_setting(change):
    written = tomllib.loads(train(loans(1000), target="bad").spec_text)
    with pytest.raises(ScorecardError, match=r"'age'.* were chosen under other binning settings"):
        train(loans(1000), written, binning=change)


WORDS = st.sampled_from(["age", "home", "bad", "own", "first", "neutral", "reject", "missing", "in", "joint", "peak"])
SCALARS = (
    st.integers(0, 40)
    | st.floats(0, 1)
    | WORDS
    | st.floats()
    | st.integers()
    | st.booleans()
    | st.text(max_size=4)
    | st.dates()
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=1),
    max_leaves=4,
)
PLACES = [((), Spec), (("selection",), Selection), (("regression",), Regression), (("scale",), Scale)]
PLACES += [(path, FeatureSpec) for path in (("binning",), ("features", "age"), ("features", "home"))]
SETTINGS = st.sampled_from([(*path, key) for path, section in PLACES for key in section.model_fields])


@settings(max_examples=500, deadline=None, derandomize=True)
@given(SETTINGS, VALUES)
def test_any_setting_trains_or_gets_our_own_error(path, value):
    for key in reversed(path):
        value = {key: value}
    with contextlib.suppress(ScorecardError):
        spec = spec_from({"target": "bad"} | value)
        assert spec_from(tomllib.loads(spec_toml(spec))).to_dict() == spec.to_dict()
        assert train(loans(400), spec).card.features


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.binary(max_size=30) | st.text("[]{}=\"'.,\n afit10", max_size=30).map(str.encode))
def test_any_bytes_are_a_spec_or_our_own_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzzed.toml"
    path.write_bytes(content)
    with contextlib.suppress(ScorecardError):
        assert isinstance(spec_from(path), Spec)
