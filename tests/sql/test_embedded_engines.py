"""The files of a bundle, run as `verify` runs them."""

import pytest

from scorecardc.targets import sql
from tests.support.cards import random_card, random_card_with_inputs
from tests.support.proof import assert_artefacts_agree


@pytest.mark.parametrize("outputs", [None, "all"])
@pytest.mark.parametrize("seed", range(40))
def test_random_cards_agree_with_the_reference(seed, outputs, tmp_path):
    card = random_card_with_inputs(seed) if seed % 2 else random_card(seed)
    assert_artefacts_agree(card, sql.bundle(card, outputs=outputs), tmp_path)
