import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise
from scorecardc.data.counts import UNKNOWN, baseline_counts, baseline_of_rows
from scorecardc.data.frames import score_frame
from scorecardc.errors import CardError
from tests.analysis.books import books, ladder, outcomes, samples, trained
from tests.analysis.decisions import CARD, applications, decided, with_rule

ROWS = outcomes((50, 20), (80, 20), (120, 10), (5, 0))


def test_a_new_baseline_leaves_what_was_signed():
    card, (loans, recent) = trained().card, books()
    rebased = scorecardc.with_baseline(card, recent)
    assert (rebased.features, rebased.training) == (card.features, card.training)
    assert scorecardc.render(rebased, "table") == scorecardc.render(card, "table")
    assert scorecardc.monitor(card, recent).features.psi.max() > 0.1
    assert scorecardc.monitor(rebased, recent).features.psi.max() == 0
    found = scorecardc.validate(rebased, loans, "bad").samples
    assert found["sample"].tolist() == ["train", "holdout", "out-of-time"]
    assert found.psi[0] > 0


def test_a_baseline_records_bads_only_where_outcomes_are_known():
    card = ladder([0, 5, 9])
    assert scorecardc.with_baseline(card, ROWS).baseline.features["x"].bad is None
    counted = scorecardc.with_baseline(card, ROWS.assign(bad=ROWS.bad.mask(ROWS.index < 3)), "bad").baseline
    assert dict(counted.features["x"]) == {"counts": (67, 100, 130), "bad": (20, 20, 10), "flagged": {"above_range": 5}}


def as_format_1(card):
    data = card.to_dict() | {"format": 1}
    del data["baseline"]["features"], data["baseline"]["taken_for"]
    data.pop("inputs", None)
    return data


def test_a_format_1_card_is_compared_with_the_counts_in_its_bins():
    card, rows = trained().card, samples()["holdout"]
    data = as_format_1(card)
    assert scorecardc.monitor(card_from_dict(data), rows).features.equals(scorecardc.monitor(card, rows).features)
    data["features"][0]["bins"][0]["count"] += 500
    with pytest.raises(CardError, match="no longer fits"):
        scorecardc.monitor(card_from_dict(data), rows)


def _merged(feature):
    feature["bins"][:2] = [{"interval": "[0, 2)", "points": 0}]


def _widened(feature):
    feature["bins"][2]["interval"] = "[2, inf)"


def _moved_cut(feature):
    feature["bins"][0]["interval"], feature["bins"][1]["interval"] = "[0, 1.5)", "[1.5, 2)"


@pytest.mark.parametrize(
    "edit",
    [
        _merged,
        _widened,
        _moved_cut,
        lambda feature: feature.update(name="y"),
        lambda feature: feature.update(out_of_range="reject"),
        lambda feature: feature["bins"].reverse(),
        lambda feature: feature["bins"][1].update(points=6),
    ],
)
def test_a_baseline_that_an_edit_has_left_behind_is_not_used_until_it_is_taken_again(edit):
    data, rows = scorecardc.with_baseline(ladder([0, 5, 9]), ROWS).to_dict(), ROWS.assign(y=ROWS.x)
    edit(data["features"][0])
    edited = card_from_dict(data)
    with pytest.raises(CardError, match=r"no longer fits.*scorecardc baseline"):
        scorecardc.monitor(edited, rows)
    assert scorecardc.validate(edited, rows, "bad").reference == "the sample data"
    assert "none that fits" in scorecardc.html_report(edited, rows, "bad")
    assert scorecardc.monitor(scorecardc.with_baseline(edited, rows), rows).status == "stable"


def test_an_edit_that_moves_no_score_keeps_the_baseline():
    card = scorecardc.with_decisions(scorecardc.with_baseline(ladder([0, 5, 9]), ROWS), 5)
    assert scorecardc.monitor(revise(card, reasons=1, name="other"), ROWS).status == "stable"


def _with_baseline_of_rows(frame):
    scored = score_frame(CARD, frame)
    return revise(CARD, baseline=baseline_of_rows(CARD, scored, frame.bad.fillna(UNKNOWN).to_numpy(int)))


def test_a_baseline_holds_each_segment_and_counts_the_rules_in_rows_with_no_outcome_too():
    frame = applications()
    frame["bad"] = frame.bad.mask(frame.bankrupt == "Y")
    card = card_from_dict(_with_baseline_of_rows(frame).to_dict())
    thin = decided(frame).dropna(subset="bad").query("segment == 'thin file'")
    recorded = card.baseline.segments["thin file"]
    assert (sum(recorded.counts), recorded.mean_score) == (len(thin), pytest.approx(thin.score.mean()))
    assert list(recorded.features["stage"].bad) == thin.groupby("stage_bin").bad.sum().tolist()
    assert baseline_counts(card).truths[1].tolist() == frame.bankrupt.value_counts(dropna=False).tolist()


def test_a_new_rule_or_a_changed_one_leaves_the_rest_of_a_baseline():
    card = _with_baseline_of_rows(applications())
    data = card.to_dict()
    data["inputs"].append({"name": "alerts", "type": "number", "missing": [-1]})
    data["derived"][0]["expression"] += " + 0"
    assert baseline_counts(card_from_dict(data)) is None
    data["derived"][0] = dict(card.derived[0])
    data["derived"].append({"name": "many", "expression": "alerts > 2"})
    data["rules"][2]["when"] = "amount > 60000"
    changed = with_rule(card_from_dict(data | {"ratings": []}), when="many")
    assert [own is None for own in baseline_counts(changed).truths] == [False, False, True, True]
