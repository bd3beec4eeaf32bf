import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise
from scorecardc.report.sensitive import sensitive_values
from tests.analysis.books import as_saved_earlier, books, ladder, outcomes, samples, trained
from tests.report.test_pages import assessed, record_for


def blocking(card, data=None):
    found = assessed(card, samples() if data is None else data).findings
    return [finding.title for finding in found if finding.level != "note"]


def edited(change):
    data = trained().card.to_dict()
    change(data["features"][0])
    return card_from_dict(data)


@pytest.mark.parametrize(
    ("change", "title"),
    [
        (lambda one: one["bins"][0].update(bad=0), "One-class bin in age"),
        (lambda one: one["statistics"].pop("standard_error"), "Missing standard errors"),
        (lambda one: one["statistics"].update(p_value=0.2), "Insignificant features"),
        (lambda one: one["bins"][0].update(points=one["bins"][0]["points"] - 2), "Points edited by hand"),
    ],
)
@pytest.mark.parametrize("saved", [lambda card: card, as_saved_earlier])
def test_a_fault_in_the_card_blocks_ready(change, title, saved):
    card = scorecardc.with_decisions(saved(edited(change)), 560)
    assert blocking(card) == [title]
    assert assessed(card, samples(), record_for(card, "passed")).verdict == "Review before launch"


def test_base_points_that_were_moved_are_an_edit():
    for card in (trained().card, as_saved_earlier(trained().card)):
        assert blocking(revise(card, base_points=card.base_points + 1)) == ["Points edited by hand"]


def test_a_card_with_no_counts_has_its_one_class_bins_found_in_the_sample():
    assert "One-class bin in x" in blocking(ladder([0, 5]), outcomes((0, 30), (900, 100)))
    assert "One-class bin in x" not in blocking(ladder([0, 5]), outcomes((900, 100), (8, 0)))


def test_a_feature_that_reverses_out_of_time_is_a_finding():
    later = samples()["out-of-time"]
    turned = later.assign(debt_ratio=(0.54 - later.debt_ratio).clip(0))
    found = blocking(trained().card, samples() | {"out-of-time": turned})
    assert [title for title in found if title.endswith("s in out-of-time")] == ["debt_ratio reverses in out-of-time"]


@pytest.mark.parametrize(
    ("name", "values", "trait"),
    [
        ("SEX", [], "sex"),
        ("applicantGender2", [], "sex"),
        ("CODE_GENDER", [], "sex"),
        ("客户性别", [], "sex"),
        ("Género", [], "sex"),
        ("derived_race", [], "race or ethnicity"),
        ("foreign.worker", [], "national origin"),
        ("MARRIAGE", [], "marital status"),
        ("x7", ["Male", "Female"], "sex"),
        ("x7", ["M", "F"], "sex"),
        *((name, [], None) for name in ("age", "essex_branch", "traced", "foreign_transactions", "terrace", "manager")),
        ("grade", ["A", "F", "M"], None),
    ],
)
def test_names_and_categories_that_suggest_a_protected_trait(name, values, trait):
    bins = [{"values": [value], "points": 0} for value in values or ["a"]]
    card = ladder([0], feature={"name": name, "type": "text", "bins": bins})
    assert sensitive_values(card).get(name) == trait


def test_a_sensitive_column_is_found_under_another_name():
    card = revise(ladder([0, 5]), inputs=[{"name": "x", "type": "number", "column": "religion"}])
    assert blocking(card, outcomes((80, 20), (900, 100)).rename(columns={"x": "religion"})) == ["Sensitive features"]


@pytest.mark.parametrize(("data", "method"), [(None, "the best bin"), (books()[0], "just above the pass mark")])
def test_a_high_cutoff_leaves_no_decline_without_a_reason(data, method):
    card, recent = trained().card, books()[1]
    typed = revise(
        card, decisions=[{"interval": "(-inf, 680)", "label": "no"}, {"interval": "[680, inf)", "label": "yes"}]
    )
    assert blocking(typed) == ["A decline can have no reason"]
    with pytest.warns(UserWarning, match=method):
        written = scorecardc.with_decisions(card, 680, data=data)
    assert blocking(written) == []
    for one, lacks_reasons in ((typed, True), (written, False)):
        assert (
            scorecardc.score(one, recent, "score,reasons").query("score < 680").reason_1.isna().any() == lacks_reasons
        )
    assert scorecardc.with_decisions(card, 560, data=data).features == card.features
