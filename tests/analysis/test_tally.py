"""What is said about the values in a file: missing ones that are too many, and never text that few rows hold."""

import io

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.errors import ScorecardError
from tests.analysis.books import books, ladder, trained
from tests.analysis.decisions import CARD, applications, decided


def tally_of(card, rows, folder):
    rows.to_csv(folder / "rows.csv", index=False)
    return scorecardc.score_file(card, folder / "rows.csv", io.BytesIO())


def test_score_names_a_feature_that_has_gone_missing_though_a_bin_takes_it(tmp_path):
    card, recent = trained().card, books()[1]
    assert tally_of(card, recent, tmp_path).more_missing == []
    assert tally_of(card, recent[:3].assign(income=[None, 1, 1]), tmp_path).more_missing == []
    tally = tally_of(card, recent.assign(income=recent.income.mask(recent.index % 3 == 0)), tmp_path)
    assert [one.feature for one in tally.more_missing] == ["income"]
    assert list(tally.lines())[-1].startswith("income is missing in 38.")


def test_missing_values_are_told_from_the_others_in_a_bin_that_they_share(tmp_path):
    bins = [{"interval": "[0, 1)", "missing": True, "points": 0}, {"interval": "[1, 2)", "points": 9}]
    card = scorecardc.with_baseline(ladder([0], feature={"bins": bins}), pd.DataFrame({"x": [0] + [1] * 9}))
    for value, rates in ((0, []), (np.nan, [0.5])):
        rows = pd.DataFrame({"x": [value, 1] * 50, "id": 1})
        assert [one.rate for one in tally_of(card, rows, tmp_path).more_missing] == rates


def test_text_that_few_rows_hold_is_never_shown(tmp_path):
    card, rows = trained().card, books()[1][:500].copy()
    rows.loc[:3, ["purpose", "region"]] = "ann@example.com"
    rows.loc[4:8, "purpose"] = "yacht"
    told = "\n".join(tally_of(card, rows, tmp_path).lines())
    monitoring = scorecardc.monitor(card, tmp_path / "rows.csv", "region", "bad")
    told += monitoring.to_json() + scorecardc.monitoring_report(card, monitoring)
    with pytest.raises(ScorecardError, match="'north'") as refusal:
        scorecardc.monitor(card, tmp_path / "rows.csv", target="region")
    assert '"yacht" (5)' in told
    assert "ann@" not in told + str(refusal.value)
    assert monitoring.periods.set_index("period").rows["(rare values)"] == 4


def test_scoring_counts_the_rows_of_each_segment_and_rule(tmp_path):
    frame = applications()
    frame.to_csv(tmp_path / "rows.csv", index=False)
    tally, found = scorecardc.score_file(CARD, tmp_path / "rows.csv", tmp_path / "scores.csv"), decided(frame)
    assert tally.segments == found.segment.value_counts().to_dict()
    assert {name: rows.decided for name, rows in tally.rules.items()} == found.rule.value_counts().to_dict()
    assert tally.flags["loan_to_income"]["missing"] == (found.loan_to_income_flag == "missing").sum()
    assert f"unknown, and so fires, in {frame.born.isna().sum()} rows" in "".join(tally.decision_lines())
