import pytest

from tests.support.cards import random_card, random_card_with_inputs
from tests.support.proof import artefacts_of, assert_artefacts_agree, for_each_target


@for_each_target
@pytest.mark.parametrize("seed", range(1000, 1008))
def test_a_random_card_scores_the_same_in_every_target(seed, target, tmp_path):
    card = random_card_with_inputs(seed) if seed % 2 else random_card(seed)
    assert_artefacts_agree(card, artefacts_of(card, target), tmp_path)
