import pandas as pd
import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise
from scorecardc.errors import CardError
from tests.analysis.books import ladder, outcomes, strict_json
from tests.support.cards import many_categories_card, random_card


def words(old, new):
    return scorecardc.diff(old, new).changes.change.tolist()


def test_a_new_label_or_baseline_leaves_scores_identical():
    old = ladder([1, 2])
    result = scorecardc.diff(old, revise(scorecardc.with_baseline(old, outcomes((1, 1))), version="2"))
    assert result.identical
    assert result.changes.change.tolist() == ["Version: was 1, now 2."]


def test_changes_are_told_in_plain_words():
    scaling = {"base_score": 600, "good_bad_odds": 50, "pdo": 20}
    new = ladder([1, 2, 9], base_points=10, scaling=scaling, feature={"if_missing": "worst"}, reasons=0)
    assert words(ladder([1, 3], reasons=0), new) == [
        "Base points: was 0, now 10.",
        "Scale: was none, now 600 points at odds of 50:1, 20 to double.",
        "Rule for missing values: was neutral, now worst.",
        "Points for [1, 2): was 3, now 2.",
        "Bin [2, 3) is new. It gives 9 points.",
    ]
    assert words(ladder([1, 3]), ladder([4], feature={"name": "y"})) == [
        "Removed. It had 2 bins, of 1 to 3 points.",
        "Added, with 1 bin, of 4 points.",
    ]


def test_one_category_that_moves_between_long_bins_is_named():
    old = many_categories_card(400)
    data = old.to_dict()
    bins = data["features"][0]["bins"]
    bins[7]["values"].append(bins[0]["values"].pop())
    assert 'Moved from a bin of -20 points to one of 15 points: "z00392".' in words(old, card_from_dict(data))


def test_each_change_in_an_input_is_told():
    def card(kind, bins, **keys):
        feature = {"name": "x", "type": kind, "bins": [{"values": [value], "points": 1} for value in bins]}
        inputs = [{"name": "x", "type": kind} | keys]
        return card_from_dict({"format": 2, "name": "c", "inputs": inputs, "features": [feature]})

    assert words(card("number", [1]), card("number", [1], column="score", missing=["NA", -9], percent="fraction")) == [
        "Column: was 'x', now 'score'.",
        'Values that mean missing: was none, now "NA", -9.',
        "Reading of 13.5%: was not accepted, now 0.135.",
    ]
    assert words(card("boolean", [True], true_values=["Y"]), card("boolean", [True], false_values=["Y"])) == [
        'Further spellings of true: was "Y", now none.',
        'Further spellings of false: was none, now "Y".',
    ]
    many = list(range(100, 130))
    assert words(card("number", [1], missing=many), card("number", [1], missing=[*many, 999]))
    assert words(card("text", ["a"], missing=["7"]), card("text", ["a"], missing=[7]))
    added = words(ladder([1], feature={"name": "y"}), card("number", [1], missing=[-9]))
    assert added[-2:] == ["Added, with 1 bin, of 1 point.", "Values that mean missing: -9."]


def _edits(item):
    """Change each figure, word and list in the data in turn, and put it back."""
    for key, child in list(item.items() if isinstance(item, dict) else enumerate(item)):
        if isinstance(child, dict | list):
            yield from _edits(child)
        others = {
            bool: lambda old: [not old],
            int: lambda old: [old + 1],
            float: lambda old: [old + 1],
            str: lambda old: ["worst", old.replace("[", "(")],
            list: lambda old: [old[::-1], old[1:]],
        }
        for other in others.get(type(child), lambda _: [])(child):
            item[key] = other
            yield
        item[key] = child


@pytest.mark.parametrize("seed", range(8))
def test_no_edit_that_changes_the_fingerprint_goes_untold(seed):
    old = random_card(seed)
    data, told = old.to_dict(), 0
    for _ in _edits(data):
        try:
            new = card_from_dict(data)
        except CardError:
            continue
        if new.fingerprint != old.fingerprint:
            assert words(old, new), data
            told += 1
    assert told > 5


def test_data_gives_score_shifts_and_the_swap_set():
    old, new = ladder([10, 20, 30, 40]), ladder([10, 32, 25, 40])
    result = scorecardc.diff(old, new, outcomes((5, 5), (18, 2), (21, 9), (40, 0)), "bad", cutoff=30)
    assert result.swaps.to_numpy().tolist() == [
        ["approved by both", 40, 0.4, 0],
        ["swapped in", 20, 0.2, 0.1],
        ["swapped out", 30, 0.3, 0.3],
        ["approved by neither", 10, 0.1, 0.5],
    ]
    shifts = dict(zip(result.shifts["shift"], result.shifts.rows, strict=True))
    assert shifts == {"lower by up to 5": 30, "unchanged": 50, "higher by 10 to 20": 20}
    assert result.features.to_numpy().tolist() == [["x", 50, 0.9, 12]]
    assert result.cards.approval_rate.tolist() == [0.7, 0.6]


def test_each_card_brings_its_own_cutoff_and_rejected_rows_are_not_approved():
    old = scorecardc.with_decisions(ladder([10, 20, 30]), 30)
    new = scorecardc.with_decisions(ladder([10, 20, 30], feature={"out_of_range": "reject"}), 20)
    result = scorecardc.diff(old, new, pd.DataFrame({"x": [0, 1, 2, 99]}))
    assert (result.cards.cutoff.tolist(), result.swaps.rows.tolist()) == ([30, 20], [1, 1, 1, 1])
    assert result.shifts["shift"].tolist() == ["unchanged", "newly rejected"]
    moves = [(row["old_decision"], row["new_decision"]) for row in strict_json(result.to_json())["decisions"]]
    assert moves == [
        ("approve", "(rejected)"),
        ("approve", "approve"),
        ("decline", "approve"),
        ("decline", "decline"),
    ]
