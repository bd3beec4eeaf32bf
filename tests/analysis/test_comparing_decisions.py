"""`diff` and `reconcile` on cards with derived values, segments and rules."""

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import revise
from tests.card.test_decisions import DATA, changed
from tests.support import command
from tests.support.cards import golden_card
from tests.support.decisions import random_decision

CARD = golden_card("decision")


@pytest.fixture(scope="module")
def rows():
    random, count = np.random.default_rng(0), 4_000
    return pd.DataFrame(
        {
            "amount": random.uniform(1_000, 70_000, count),
            "income": random.uniform(20_000, 200_000, count),
            "score": random.uniform(500, 860, count),
            "utilisation": random.uniform(0, 0.4, count),
            "trades": random.integers(0, 9, count),
            "housing": random.choice(["own", "rent"], count),
            "bankrupt": random.random(count) < 0.05,
            "born": np.datetime64("1970-01-01") + random.integers(0, 15_000, count),
            "applied": np.datetime64("2026-03-01"),
        }
    )


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("derived.1.expression", "income / amount", "'loan_to_income'. Expression: was amount / income, now income /"),
        ("segments.0.when", "trades < 3", "Segment 'thin file'. Takes: was trades IS NULL OR trades < 3"),
        ("segments.1.base_points", 606, "Base points: was 605, now 606"),
        ("segments.1.features.0.bins.0.points", 7, "Points for [0, 0.5): was 6, now 7"),
        ("ratings.0.pd", 0.2, "now C (-inf, 580) with PD 0.2,"),
        ("rules", DATA["rules"][::-1], "The rules are in another order"),
        ("rules", DATA["rules"][1:], "Rule 'under age' is gone (when: age < 18; if unknown: fire"),
        ("rules.0.if_unknown", "pass", "If unknown: was fire, now pass"),
        ("reason_texts.LTI", "Too large", "now 'Too large'"),
        ("inputs.7.missing", ["1900-01-01"], "Input 'born'. Values that mean missing"),
    ],
)
def test_each_change_is_told(path, value, words):
    assert words in " ".join(scorecardc.diff(CARD, changed(path, value)).changes.change)


def test_a_new_spelling_is_no_change_and_any_two_cards_can_be_compared():
    assert scorecardc.diff(CARD, changed("derived.1.expression", "(amount/income)")).changes.empty
    cards = [golden_card("example"), *map(random_decision, range(5))]
    for old in cards:
        for new in cards:
            assert scorecardc.diff(old, new).changes.empty == (old is new)


def test_the_swap_set_counts_the_rules(rows):
    new = revise(changed("segments.0.when", "trades < 4"), rules=DATA["rules"][::2])
    was, now = (scorecardc.score(card, rows, "all") for card in (CARD, new))
    result = scorecardc.diff(CARD, new, rows)
    approved = was.decision == "approve", now.decision == "approve"
    assert result.cards.approval_rate.tolist() == pytest.approx([own.mean() for own in approved])
    assert result.swaps.rows[1:3].tolist() == [(approved[1] > approved[0]).sum(), (approved[0] > approved[1]).sum()]
    for what, table, blank in (("rule", result.rules, "(none)"), ("decision", result.decisions, "(rejected)")):
        pairs = pd.Series(zip(was[what].fillna(blank), now[what].fillna(blank), strict=True))
        assert table.set_index([f"old_{what}", f"new_{what}"]).rows.to_dict() == pairs.value_counts().to_dict()
    moved = result.segments.set_index(["old_segment", "new_segment"]).loc["thick file", "thin file"]
    assert moved.rows == (rows.trades == 3).sum()
    assert moved.mean_shift == pytest.approx((now.score - was.score)[rows.trades == 3].mean())


def logged_by(card, rows):
    return rows.join(scorecardc.score(card, rows, "score,decision").add_prefix("logged_"))


def test_a_right_log_agrees_and_unchecked_rules_are_mentioned(rows):
    assert scorecardc.reconcile(CARD, logged_by(CARD, rows), "logged_score", "logged_decision").agrees
    with pytest.warns(UserWarning, match="rules do not show in its scores"):
        scorecardc.reconcile(CARD, logged_by(CARD, rows), "logged_score")


def test_a_skipped_rule_and_a_wrong_bin_are_named(rows, tmp_path):
    production = revise(changed("segments.0.features.1.bins.0.points", -1), rules=DATA["rules"][::2])
    log, right = logged_by(production, rows), scorecardc.score(CARD, rows, "all")
    result = scorecardc.reconcile(CARD, log, "logged_score", "logged_decision")
    wrong = ((right.segment == "thin file") & (right.stage == "young renter")).sum()
    assert result.segments.wrong_scores.tolist() == [wrong, 0]
    assert result.causes[["segment", "feature", "rows", "difference"]].values.tolist() == [
        ["thin file", "stage", wrong, 7]
    ]
    skipped = ((right.rule == "bankruptcy") & (log.logged_decision != "decline")).sum()
    assert result.rules.flips.tolist() == [0, skipped, 0]

    log.to_csv(tmp_path / "log.csv", index=False)
    CARD.save(tmp_path / "card.json")
    columns = ("--score-column", "logged_score", "--decision-column", "logged_decision")
    printed = command.scorecardc("reconcile", tmp_path / "card.json", tmp_path / "log.csv", *columns, expect=1)
    assert "The log does not follow 'bankruptcy'." in printed.stdout
    assert "in the segment thin file" in printed.stdout
