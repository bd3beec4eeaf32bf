import contextlib
import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.errors import CardError
from scorecardc.importers.own_table import is_own_table, read_own_table
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets.table import FORMS, render
from scorecardc.templating import COMPILER_VERSION
from scorecardc.verification.runners import RunFailed, table_runner
from tests.support.cards import GOLDEN_CASES, golden_card, many_categories_card, random_card
from tests.table.readings import READ, random_read_card
from tests.training.loans import card_of, counted

CARD = golden_card("example")
READ_CARDS = [READ, *map(random_read_card, range(40))]


def read_back(text, folder):
    (folder / "points").write_text(text, encoding="utf-8", newline="")
    return read_own_table(folder / "points")


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_back_to_the_same_fingerprint(form, tmp_path):
    for card in [
        *map(golden_card, GOLDEN_CASES),
        *map(random_card, range(60)),
        many_categories_card(20_000),
        *READ_CARDS,
    ]:
        back = read_back(scorecardc.render(card, "table", form=form), tmp_path)
        assert (back.fingerprint, back.name, back.version) == (card.fingerprint, card.name, card.version)
        assert is_own_table(tmp_path / "points")


def test_the_table_states_what_a_validator_signs():
    text = re.sub(" +", " ", scorecardc.render(CARD, "table"))
    for line in (
        f"Fingerprint: {CARD.fingerprint}",
        f"Compiler: scorecardc {COMPILER_VERSION}",
        "Lowest score: 546",
        "Highest score: 622",
        "1 (0.3, inf) 0.7 -20",
        "Below 18: takes the nearest bin (0), for -12 points; flagged below_range",
        "Below 0: is rejected, and the row gets no score",
    ):
        assert line in text


def test_the_table_states_how_each_column_is_read():
    text = " ".join(scorecardc.render(READ, "table").split())
    head, age, debt, housing, phone = text.split(" Feature ")
    assert 'Missing list 1: "NA", "N/A",' in head
    assert text.count('"NULL"') == 1
    assert "Column: score Also missing: code -999, code 0, anything in missing list 1" in age
    assert "code 0 (not here: read as missing), missing" in age
    assert '"13.5%" is read as 0.135, so the edges are fractions' in debt
    assert '"rent" (not here: read as missing),' in housing
    assert 'Also missing: code 9, "?" Also true: "Y", "2" (in any case) Also false: "N" (in any case)' in phone


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("old", "new"),
    [("-999", "-99"), ("NULL", "NUL"), ("as 0.135", "as 13.5"), ("are fractions", "are in percent"), ('"Y"', '"J"')],
)
def test_the_runner_fails_a_table_that_misstates_an_input(form, old, new, tmp_path):
    path, rows, text = tmp_path / "points", probe_rows(READ), scorecardc.render(READ, "table", form=form)
    path.write_bytes(text.replace(COMPILER_VERSION, "9.9").encode())
    assert table_runner.run(path, READ, rows, {"form": form}).outputs == score_rows(READ, rows)
    path.write_bytes(text.replace(old, new).encode())
    with contextlib.suppress(RunFailed):
        assert table_runner.run(path, READ, rows, {"form": form}).outputs != score_rows(READ, rows)


def test_columns_align_with_chinese_text():
    lines = [line for line in scorecardc.render(CARD, "table").splitlines() if '"own"' in line or '"rent"' in line]
    assert len(lines) == 2
    assert cell_len(lines[0]) == cell_len(lines[1])


def test_no_csv_cell_is_a_formula():
    bins = [{"values": ["=1+1"], "points": -1, "reason": "@SUM(A1)"}]
    codes = {"name": "-x", "type": "number", "bins": [{"values": [-9, -8], "points": 1}]}
    card = card_from_dict(
        {"format": 1, "name": "=A1", "features": [{"name": "+x", "type": "text", "bins": bins}, codes]}
    )
    cells = [cell for row in csv.reader(io.StringIO(scorecardc.render(card, "table", form="csv"))) for cell in row]
    assert [cell for cell in cells if re.match(r"[=+@]|-(?![\d.]+$)", cell)] == []


def test_a_csv_that_a_spreadsheet_saved_again(tmp_path):
    saved = io.StringIO()
    rows = csv.reader(io.StringIO(scorecardc.render(CARD, "table", form="csv")))
    csv.writer(saved, delimiter=";").writerows(
        [re.sub(r"^(-?\d+)\.(\d+)$", r"\1,\2", cell).replace("true", "TRUE") for cell in row] for row in rows
    )
    assert read_back("\ufeff" + saved.getvalue(), tmp_path).fingerprint == CARD.fingerprint


@pytest.mark.parametrize(("old", "new"), [("0.19       -5", "0.19       -4"), ("for 9 points", "for 8 points")])
def test_an_edited_table_is_refused(old, new, tmp_path):
    with pytest.raises(CardError, match="the table has changed"):
        read_back(scorecardc.render(CARD, "table").replace(old, new), tmp_path)


@settings(derandomize=True, deadline=2000, max_examples=300, database=None)
@given(st.sampled_from(list(FORMS)), st.randoms(use_true_random=False), st.text('"\\|,;: \n-[(9e.x', max_size=3))
def test_any_damage_gives_the_card_or_our_error(tmp_path_factory, form, rng, junk):
    text = scorecardc.render(rng.choice([CARD, READ, golden_card("decision")]), "table", form=form)
    at = rng.randrange(len(text))
    try:
        card = read_back(text[:at] + junk + text[at + rng.choice([0, 1, 5, 80]) :], tmp_path_factory.getbasetemp())
    except CardError:
        return
    assert card.all_features


@pytest.mark.parametrize("form", FORMS)
def test_rows_and_their_weight_are_shown_apart_and_read_back(form, tmp_path):
    card = card_of(counted((20, 25, 25), (60, 45, 5)).assign(w=1000), weight="w")
    (path := tmp_path / "points.txt").write_text(render(card, form=form))
    assert [(bin.rows, bin.count) for bin in read_own_table(path).features[0].bins] == [(50, 50_000)] * 2
    assert "Weight" not in render(card_of(counted((20, 25, 25), (60, 45, 5))), form=form)
