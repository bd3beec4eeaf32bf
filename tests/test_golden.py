import pytest

from tests.refresh_golden import golden_texts
from tests.support.cards import GOLDEN, GOLDEN_CASES, golden_card, golden_rows
from tests.support.proof import artefacts_of, assert_artefacts_agree, for_each_target


@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_the_text_is_as_reviewed(case):
    stored = {f"{path.parent.name}/{path.name}": path.read_bytes().decode() for path in (GOLDEN / case).glob("*/*.*")}
    assert golden_texts(case) == stored, "If the change is meant, run `make golden` and read the diff."


@for_each_target
@pytest.mark.parametrize("case", GOLDEN_CASES)
def test_every_artefact_gives_the_golden_outputs(case, target, tmp_path):
    card = golden_card(case)
    assert_artefacts_agree(card, artefacts_of(card, target), tmp_path, *golden_rows(case))
