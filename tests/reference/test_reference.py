import json

import pandas as pd
import pytest

import scorecardc
from scorecardc.card import Card, Feature, Interval, revise
from scorecardc.reference import probe_rows, score_rows
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run
from tests.support.by_hand import score_by_hand
from tests.support.cards import GOLDEN, GOLDEN_CASES, golden_card, golden_rows, random_card, random_card_with_inputs


def assert_same(expected, actual):
    assert list(actual) == list(expected)
    assert differences(expected, Run("reference", "", actual))[:5] == []


def by_hand(card_data, rows):
    scored = [score_by_hand(card_data, dict(zip(rows, row, strict=True))) for row in zip(*rows.values(), strict=True)]
    return {name: [outputs[name] for outputs in scored] for name in scored[0]}


def as_lists(frame):
    return frame.astype(object).where(frame.notna(), None).to_dict("list")


@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_golden_outputs(case):
    rows, expected = golden_rows(case)
    assert_same(expected, score_rows(golden_card(case), rows))
    assert_same(expected, by_hand(json.loads((GOLDEN / case / "card.json").read_bytes()), rows))


@pytest.mark.parametrize("seed", range(150))
@pytest.mark.parametrize("make", [random_card, random_card_with_inputs])
def test_random_cards_score_as_by_hand(seed, make):
    card = make(seed)
    rows = probe_rows(card, random_rows=20)
    assert_same(by_hand(card.to_dict(), rows), score_rows(card, rows))


@pytest.mark.parametrize("seed", range(12))
def test_a_row_scores_the_same_in_a_frame_of_any_size(seed):
    card = random_card_with_inputs(seed) if seed % 2 else random_card(seed)
    rows = probe_rows(card)
    frame, expected = pd.DataFrame(rows), score_rows(card, rows)
    alone = pd.concat([scorecardc.score(card, frame[at : at + 3], "all") for at in range(0, len(frame), 3)])
    assert_same(expected, as_lists(alone))
    large = scorecardc.score(card, frame.iloc[list(range(len(frame))) * (70_000 // len(frame))], "all")
    pd.testing.assert_frame_equal(large.tail(len(frame)), alone, check_exact=False, atol=1e-15, rtol=0)


@pytest.mark.parametrize(
    ("owner", "name"),
    [(Feature, "rules"), (Feature, "intervals"), (Feature, "missing_bin"), (Interval, "order")]
    + [(Card, name) for name in ("all_inputs", "final_decimals", "rising_decisions", "rising_ratings")],
)
def test_no_rule_that_the_program_takes_from_the_card_reaches_the_reference(owner, name, monkeypatch):
    cards = {case: revise(golden_card(case), version=f"without {name}") for case in GOLDEN_CASES}
    monkeypatch.setattr(owner, name, property(lambda _: None))
    for case, card in cards.items():
        rows, expected = golden_rows(case)
        assert_same(expected, score_rows(card, rows))
