"""The points table of a card with derived values, segments, ratings, rules and reason texts."""

import csv
import io
import re

import pytest

import scorecardc
from scorecardc.card import revise
from scorecardc.card.terms import name_in_expression
from scorecardc.errors import CardError
from scorecardc.reference import score_rows
from scorecardc.targets.table import FORMS
from scorecardc.verification.runners import RunFailed, table_runner
from tests.support.cards import AWKWARD_TEXT, golden_card, golden_rows
from tests.support.decisions import expressions_card, random_decision, random_rows
from tests.table.pencil import with_a_pencil
from tests.table.test_points_table import read_back

CARD = golden_card("decision")
# Some look like the table's own lines.
_TRAPS = [
    "a (number)",
    "Rule 1: x",
    "Reason texts",
    "a is b",
    "x = y",
    "<br>",
    "a  b",
    "a,",
    "-a",
    "a\u00a0",
    "\U000e0041",
]


def awkward(text):
    """The text as every kind of name, and as a literal in expressions of several lines."""
    data, name = CARD.to_dict(), name_in_expression(f"{text}.")
    literal = "'" + text.replace("'", "''") + "'"
    data["inputs"].append({"name": f"{text}:", "type": "date"})
    formula = f"\r\n-CASE\n\tWHEN housing IN ({literal},\n\n    'own')  THEN 1\n- 2\u2003ELSE\n0 END\n"
    data["derived"].append({"name": f"{text}.", "expression": formula})
    data["segments"][0] |= {"name": text, "when": f"{name} < 1 OR\nhousing = {literal}"}
    data["rules"][0] |= {"name": text, "when": f"-{name}\n> 0", "decision": text, "reason": text}
    data["ratings"][0]["label"] = text
    return revise(CARD, **data | {"reason_texts": {text: text}})


AWKWARD = [awkward(text) for text in (*AWKWARD_TEXT[12:], *_TRAPS)]


def assert_the_pencil_gives(card, rows, expected):
    decide = with_a_pencil(scorecardc.render(card, "table"))
    found = [decide(dict(zip(rows, row, strict=True))) for row in zip(*rows.values(), strict=True)]
    assert {"score", "decision"} <= found[0].keys() & expected.keys()
    for output in found[0].keys() & expected.keys():
        assert [row[output] for row in found] == expected[output], output


def test_a_person_with_a_pencil_gets_the_golden_outputs():
    assert_the_pencil_gives(CARD, *golden_rows("decision"))


@pytest.mark.parametrize("seed", range(20))
def test_a_person_with_a_pencil_gets_the_references_outputs(seed):
    card, rows = random_decision(seed), random_rows(seed, 40)
    assert_the_pencil_gives(card, rows, score_rows(card, rows))


def test_the_steps_explain_just_the_operators_that_the_card_uses():
    text = " ".join(scorecardc.render(CARD, "table").split())
    for said in ("A division by zero", "YEARS(a, b) is MONTHS", "MONTHS(a, b) is", "even for a row that has no score"):
        assert said in text
    assert "NULLIF" not in text


@pytest.mark.parametrize("form", FORMS)
def test_it_reads_back_to_the_same_fingerprint(form, tmp_path):
    plain = revise(golden_card("inputs"), ratings=CARD.to_dict()["ratings"], reason_texts={"BUREAU": "Low"})
    for card in [plain, *AWKWARD, expressions_card(0), *map(random_decision, range(12))]:
        back = read_back(scorecardc.render(card, "table", form=form), tmp_path)
        assert (back.fingerprint, back.columns) == (card.fingerprint, card.columns)


def test_an_expression_keeps_its_authors_lines():
    assert "own.\" = -CASE\n    WHEN housing IN ('own',\n" in scorecardc.render(awkward("own"), "table").replace(
        "=\n   ", "="
    )


def test_no_csv_cell_is_a_formula():
    for card in AWKWARD:
        cells = [cell for row in csv.reader(io.StringIO(scorecardc.render(card, "table", form="csv"))) for cell in row]
        assert [cell for cell in cells if re.match(r"\s*(?:[=+@]|-(?![\d.]+$))", cell)] == []


EDITS = [
    ("amount / income", "amount * income"),
    ("< 18", "< 17"),
    ("it fires", "it does not fire"),
    ("review", "approve"),
    ("585", "586"),
    ("0.22", "0.2"),
    ("of age", "an adult"),
    ("trades IS NULL OR ", ""),
]


@pytest.mark.parametrize("form", FORMS)
def test_an_edited_table_is_refused(form, tmp_path):
    text = scorecardc.render(CARD, "table", form=form)
    for old, new in EDITS:
        with pytest.raises(CardError, match="the table has changed"):
            read_back(text.replace(old, new), tmp_path)
    with pytest.raises(CardError, match="the table has changed"):
        read_back(re.sub(r"(age \(|age,Derived value,)number", r"\1text", text), tmp_path)


def test_the_runner_fails_a_table_whose_steps_were_changed(tmp_path):
    (tmp_path / "points").write_text(scorecardc.render(CARD, "table").replace("The first that", "The last that"))
    with pytest.raises(RunFailed, match="The last that"):
        table_runner.run(tmp_path / "points", CARD, golden_rows("decision")[0], {"form": "text"})
