"""Training records how each column is read, so that nothing about values has to be said twice."""

import tomllib

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.errors import ScorecardError
from scorecardc.reference import score_rows
from scorecardc.training import ScorecardClassifier, WoeEncoder, summary, train
from tests.support.command import scorecardc as command
from tests.support.needs import shared
from tests.training.loans import card_of, feature, loans, why_dropped

USUAL = ("NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None", "NaN", "nan", "\\N")
LOADINGS = ({}, {"keep_default_na": False}, {"dtype": str}, {"dtype": str, "keep_default_na": False})
OPTIONS = {"na": [-999, "n.k."], "percent": "fraction"}


def raw_loans():
    """As an export would hold them: every cell is text."""
    frame, random = loans(), np.random.default_rng(5)
    rows = np.arange(4000)
    arrears = np.where(random.random(4000) < 0.2 + 0.3 * frame["bad"], "Y", "n")
    return pd.DataFrame(
        {
            "age": np.where(rows % 50 == 0, "?", frame["age"].astype(str)),
            "debt": np.where(rows % 40 == 1, "N.K.", [f"{100 * debt:.1f}%" for debt in frame["debt"]]),
            "income": frame["income"].fillna(-999).astype(str),
            "home": np.select([rows % 30 == 2, rows % 30 == 3], ["NULL", "\\N"], frame["home"]),
            "arrears": np.where(rows % 20 == 4, "NA", arrears),
            "noise": np.where(rows % 9 == 0, "n.k.", "5%"),
            "bad": frame["bad"],
        }
    )


@pytest.fixture
def path(tmp_path):
    raw_loans().to_csv(tmp_path / "loans.csv", index=False)
    return tmp_path / "loans.csv"


def inputs_of(card):
    return {one.column: one for one in card.all_inputs}


def assert_scores_alike(card, path):
    by_path = scorecardc.score(card, path, "score,bins")
    for loading in LOADINGS:
        pd.testing.assert_frame_equal(scorecardc.score(card, pd.read_csv(path, **loading), "score,bins"), by_path)
    for one in card.features:
        assert np.bincount(by_path[f"{one.name}_bin"].dropna()).tolist() == [bin.count for bin in one.bins]
    return by_path


def test_the_card_says_what_it_took_to_read_each_column(path):
    card = train(path, target="bad", **OPTIONS).card
    inputs = inputs_of(card)
    assert card.format == 2
    assert inputs["age"].missing == (-999, "?", "n.k.", *USUAL)
    assert (inputs["debt"].missing[:3], inputs["debt"].percent) == ((-999, "N.K.", "n.k."), "fraction")
    assert inputs["income"].percent is None
    assert {"-999", "n.k.", "1.#QNAN", *USUAL} < set(inputs["home"].missing)
    assert (inputs["arrears"].type, inputs["arrears"].true_values, inputs["arrears"].false_values) == (
        "boolean",
        ("Y",),
        ("n",),
    )
    assert feature(card, "income").intervals[0][1].low > 0
    assert feature(card, "debt").intervals[-1][1].high < 1
    assert list(card.baseline.features["age"].counts) == [bin.count for bin in feature(card, "age").bins]
    scores = assert_scores_alike(card, path)["score"]
    assert score_rows(card, raw_loans().to_dict("list"), "score")["score"] == scores.tolist()


def test_clean_data_needs_no_inputs():
    assert card_of(loans().dropna()).inputs == ()


def test_every_way_to_load_the_data_gives_one_card(path):
    fingerprint = train(path, target="bad", **OPTIONS).card.fingerprint
    for loading in LOADINGS:
        assert card_of(pd.read_csv(path, **loading), **OPTIONS).fingerprint == fingerprint
    pd.read_csv(path).to_parquet(path.with_suffix(".parquet"))
    raw_loans().to_excel(path.with_suffix(".xlsx"), index=False)
    for other in (path.with_suffix(".parquet"), path.with_suffix(".xlsx")):
        card = train(other, target="bad", **OPTIONS).card
        assert card.fingerprint == fingerprint
        pd.testing.assert_frame_equal(scorecardc.score(card, other), scorecardc.score(card, path))


@pytest.mark.parametrize("text", [[], ["arrears"]])
def test_the_resolved_spec_needs_no_option_even_for_dropped_columns(path, text):
    first = train(path, target="bad", text=text, **OPTIONS)
    assert "noise" in why_dropped(first.card)
    for data in (path, pd.read_csv(path)):
        second = train(data, tomllib.loads(first.spec_text))
        assert (second.card.fingerprint, second.spec_text) == (first.card.fingerprint, first.spec_text)


def test_the_commands_repeat_no_flag(path, tmp_path):
    card = tmp_path / "card.json"
    done = command("train", path, "--target", "bad", "--na=-999,n.k.", "--percent", "fraction", "--out", card)
    assert "home: Taken for missing: 'NULL' (134 rows), '\\\\N' (134 rows)." in done.stderr
    scored = command("score", card, path)
    assert "note:" not in scored.stderr
    expected = scorecardc.score(scorecardc.load(card), raw_loans())
    assert scored.stdout == expected.to_csv(index=False)
    assert "contradicts" in command("score", card, path, "--percent", "number", expect=2).stderr


def countries():
    return loans().replace({"own": "NA", "family": "ZA", "rent": "BW"})


@pytest.mark.parametrize(
    "settings",
    [
        {"inputs": {"Home": {"missing": []}}},
        {"inputs": {"home": {"missing": ["NULL"]}}, "na": "NA"},
        {"features": {"home": {"groups": [["NA"], ["ZA"], ["BW"]]}}},
        {"features": {"home": {"special": ["NA"]}}},
    ],
)
def test_the_spec_can_keep_namibia(settings):
    trained = train(countries(), target="bad", **settings)
    assert ("NA",) in [bin.values for bin in feature(trained.card, "home").bins]
    assert "Taken for missing" not in summary(trained)
    assert train(countries(), trained.spec).card.fingerprint == trained.card.fingerprint


@pytest.mark.parametrize(("word", "is_missing"), [("NA", 1), ("Null", 1), ("none", 0), ("?", 0), ("missing", 0)])
def test_only_null_tokens_are_missing_in_text(word, is_missing):
    trained = train(loans().replace({"own": word}), target="bad")
    assert (word in inputs_of(trained.card)["home"].missing) == is_missing
    assert any(bin.missing for bin in feature(trained.card, "home").bins) == is_missing
    assert ("missing = []" in summary(trained)) == is_missing


@pytest.mark.parametrize(
    ("words", "settings", "kind"),
    [
        (("Y", "y", "N"), {}, "boolean"),
        (("Yes", "NO", "?"), {}, "boolean"),
        (("t", "f", "f"), {}, "boolean"),
        (("Y", "", ""), {}, "boolean"),
        (("Y", "N", "N"), {"na": [0, 1]}, "boolean"),
        (("ja", "nein", "nein"), {"inputs": {"home": {"true_values": "ja", "false_values": "nein"}}}, "boolean"),
        (("Y", "None", "None"), {"inputs": {"home": {"false_values": "None"}}}, "boolean"),
        (("Y", "N", "U"), {}, "text"),
        (("T", "N", "N"), {}, "text"),
        (("F", "", ""), {}, "text"),
        (("Y", "N", "N"), {"text": "home"}, "text"),
        (("Y", "N", "N"), {"inputs": {"home": {"type": "text"}}}, "text"),
        (("Y", "N", "N"), {"features": {"home": {"groups": [["Y"], ["N"]]}}}, "text"),
        (("1", "2", "3"), {"text": "home"}, "text"),
        (("1", "2", "3"), {}, "number"),
    ],
)
def test_the_type_of_a_column_of_words(words, settings, kind, tmp_path):
    frame = loans().replace(dict(zip(("own", "family", "rent"), words, strict=True)))
    frame.to_csv(tmp_path / "loans.csv", index=False)
    trained = train(tmp_path / "loans.csv", target="bad", **settings)
    assert feature(trained.card, "home").type == kind
    assert card_of(frame, **settings).fingerprint == trained.card.fingerprint
    assert train(tmp_path / "loans.csv", trained.spec).card.fingerprint == trained.card.fingerprint
    assert not scorecardc.score(trained.card, frame)["flags"].any()


def test_a_late_third_word_makes_text_of_yes_and_no(tmp_path):
    frame = loans(30_000).replace({"own": "Y", "family": "N", "rent": "N"})
    frame.loc[29_999, "home"] = "maybe"
    frame.to_csv(tmp_path / "loans.csv", index=False)
    assert feature(train(tmp_path / "loans.csv", target="bad").card, "home").type == "text"


def test_text_that_was_typed_as_text_stays_text(tmp_path):
    frame = loans().replace({"own": "1", "family": "2", "rent": "3"})
    frame.to_parquet(tmp_path / "loans.parquet")
    for data in (tmp_path / "loans.parquet", frame.astype({"home": "category"})):
        assert feature(card_of(data), "home").type == "text"
    trained = train(frame.replace({"3": "3+"}), target="bad")
    assert feature(trained.card, "home").type == "text"
    assert "'3+' is not a number" in summary(trained)


def test_what_a_card_cannot_state_is_said(tmp_path):
    frame = loans().assign(debt=lambda frame: frame["debt"].astype(str).str.replace(".", ","))
    loans().to_csv(tmp_path / "loans.csv", index=False, sep=";", decimal=",")
    for trained in (train(frame, target="bad", decimal="comma"), train(tmp_path / "loans.csv", target="bad")):
        assert trained.card.fingerprint == card_of(loans()).fingerprint
        assert "debt: Its numbers are written with a decimal comma" in summary(trained)
        assert "age: " not in summary(trained)
        assert len(scorecardc.score(trained.card, trained.frame)) == 4000
    grouped = loans().assign(income=[f"{at % 90 + 1}.200" for at in range(4000)])
    assert "income: Its numbers" in summary(train(grouped, target="bad", decimal="comma"))


@pytest.mark.parametrize("column", ["score", "Flags", "reason_1", "income_flag"])
def test_a_column_with_an_outputs_name_trains(column):
    frame = loans().rename(columns={"age": column})
    trained = train(frame, target="bad", holdout=0.2, features={column: {"cuts": [30, 50]}})
    own = feature(trained.card, f"{column}_input")
    assert (inputs_of(trained.card)[column].name, own.reason, len(own.bins)) == (own.name, column, 3)
    usual = card_of(loans(), holdout=0.2, features={"age": {"cuts": [30, 50]}})
    assert scorecardc.score(trained.card, frame, "all")["score"].equals(scorecardc.score(usual, loans())["score"])
    assert "_input" not in trained.spec_text
    assert own.name in summary(trained)
    assert train(frame, trained.spec).card.fingerprint == trained.card.fingerprint


def test_the_spec_can_name_an_input():
    frame = loans().rename(columns={"income": "score"})
    trained = train(frame, target="bad", inputs={"bureau": {"column": "SCORE"}}, features={"bureau": {"max_bins": 2}})
    assert inputs_of(trained.card)["score"].name == "bureau"
    assert len(feature(trained.card, "bureau").intervals) == 2
    assert train(frame, tomllib.loads(trained.spec_text)).card.fingerprint == trained.card.fingerprint


def test_the_estimators_honour_the_specs_inputs():
    spec = {"inputs": {"income": {"missing": [-999]}, "debt": {"missing": ["N.K."], "percent": "number"}}}
    X, y = raw_loans().drop(columns=["bad", "noise"]), raw_loans()["bad"]
    model = ScorecardClassifier(spec).fit(X, y)
    assert model.card_.fingerprint == train(X.assign(bad=y), spec, target="bad").card.fingerprint
    assert feature(model.card_, "income").intervals[0][1].low > 0
    coded = X[["income"]].astype(float)
    coded.loc[:1500, "income"] = -999
    encoder = WoeEncoder({"inputs": {"income": {"missing": -999}}}, missing_indicator=True).fit(coded, y)
    assert encoder.transform(coded)[:, 1].tolist() == (coded["income"] == -999).tolist()
    np.testing.assert_array_equal(encoder.transform(coded), encoder.transform(coded.replace(-999, np.nan)))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"na": "n.k."}, "'debt'.*is a percentage. Give percent='number'"),
        ({"percent": "fractions"}, "Did you mean 'fraction'"),
        ({"encodng": "gbk"}, "no keyword 'encodng'. Did you mean 'encoding'"),
        ({"inputs": {"incme": {"missing": [-999]}}}, "Did you mean 'income'"),
        ({"inputs": {"age": {"type": "text", "percent": "number"}}}, "is for numbers"),
        ({"inputs": {"debt": {"percent": "number"}}, **OPTIONS}, "contradicts"),
        ({"inputs": {"home": {"type": "number"}}, **OPTIONS}, "'home'.*is not a number"),
        ({"inputs": {"home": {"true_values": ["own"]}}, **OPTIONS}, "'home'.*is not 'own', true, false"),
        ({"inputs": {"arrears": {"true_values": "Y", "false_values": "y"}}, **OPTIONS}, "two meanings"),
        ({"inputs": {"age": {"column": "income"}}, **OPTIONS}, "Rename it"),
        ({"inputs": {"pay": {"column": "income"}, "income": {}}}, "Merge them"),
    ],
)
def test_faulty_inputs_get_a_clear_error(settings, message, path):
    for data in (path, raw_loans()):
        with pytest.raises(ScorecardError, match=message):
            card_of(data, **settings)


@pytest.mark.parametrize(
    ("file", "target"),
    [("hmeq.csv", "BAD"), ("lendingclub.csv", "loan_status"), ("cs-training.csv", "SeriousDlqin2yrs")],
)
@pytest.mark.filterwarnings("ignore::pandas.errors.DtypeWarning")
def test_public_data_trains_and_scores_alike_however_it_is_loaded(file, target, tmp_path):
    path, options = shared(f"data/{file}"), {}
    if file == "hmeq.csv":
        pd.read_csv(path).to_csv(tmp_path / file, index=False, na_rep="-999")
        path, options = tmp_path / file, {"na": [-999]}
    card = train(path, target=target, **options).card
    assert train(pd.read_csv(path), target=target, **options).card.fingerprint == card.fingerprint
    assert_scores_alike(card, path)
