import pytest

from scorecardc.card import card_from_dict
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run
from tests.support.cards import random_card, random_card_with_inputs
from tests.support.proof import artefacts_of, assert_artefacts_agree, for_each_target


@for_each_target
@pytest.mark.parametrize("seed", range(1000, 1008))
def test_a_random_card_scores_the_same_in_every_target(seed, target, tmp_path):
    card = random_card_with_inputs(seed) if seed % 2 else random_card(seed)
    assert_artefacts_agree(card, artefacts_of(card, target), tmp_path)


@for_each_target
def test_a_derived_value_can_have_the_name_of_an_output_that_the_card_does_not_give(target, tmp_path):
    names = ["probability", "reason_2", "reason_text_1", "rating", "rating_pd", "segment", "rule", "decision", "x_woe"]
    bins = [{"interval": "(-inf, 1)", "points": -5}, {"interval": "[1, inf)", "points": 5}]
    card = card_from_dict(
        {
            "format": 2,
            "name": "names",
            "reasons": 1,
            "derived": [{"name": name, "expression": "x / 3"} for name in names],
            "features": [{"name": "x", "type": "number", "bins": bins}],
        }
    )
    assert_artefacts_agree(card, artefacts_of(card, target), tmp_path)


def test_a_derived_value_named_probability_has_no_tolerance():
    expected, run = {"probability": [0.25]}, Run("", "", {"probability": [0.25 + 1e-14]})
    assert not differences(expected, run)
    assert differences(expected, run, is_scaled=False)
