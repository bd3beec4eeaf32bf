"""What an import prints and checks, for our own card or points table of a whole decision."""

import pandas as pd
import pytest

from scorecardc import render
from scorecardc.importers import import_with_report
from scorecardc.reference import probe_rows, score_rows
from tests.importers.helpers import imported, refusal
from tests.support.cards import golden_card
from tests.support.decisions import random_decision

CARD = golden_card("decision")


def test_a_card_and_its_points_table_come_back_whole(tmp_path):
    for card in [CARD, *map(random_decision, range(5))]:
        for result in (
            imported(tmp_path, card.to_json(), "card.json"),
            imported(tmp_path, render(card, "table", form="csv")),
        ):
            assert result.card.fingerprint == card.fingerprint
            assert "Scores run from" in str(result)


def test_each_part_is_shown():
    shown = " ".join(str(import_with_report(CARD)).split())
    parts = [*(one.expression for one in CARD.derived), *(one.when for one in (*CARD.segments[:-1], *CARD.rules))]
    parts += [f"Segment {one.name}" for one in CARD.segments] + [one.label for one in (*CARD.ratings, *CARD.decisions)]
    assert [part for part in parts if " ".join(part.split()) not in shown] == []


@pytest.mark.parametrize("is_file", [True, False])
def test_rows_are_checked_in_their_segments(tmp_path, is_file):
    rows = probe_rows(CARD)
    frame = pd.DataFrame(rows, dtype=object).assign(old=score_rows(CARD, rows, "score")["score"])

    def checked(frame, **options):
        frame.to_csv(tmp_path / "rows.csv", index=False)
        return import_with_report(CARD, data=tmp_path / "rows.csv" if is_file else frame, **options)

    assert checked(frame, score_column="old").agrees
    assert not checked(frame.assign(amount=1e9), score_column="old").agrees
    coverage = checked(frame, na=["unknown"]).coverage
    assert sum({one.segment: one.rows for one in coverage}.values()) == len(frame)
    assert "in the segment 'thick file'" in " ".join(str(checked(frame.assign(utilisation=None))).split())


def test_segments_take_no_base_points_from_outside(tmp_path):
    assert "base points of its own" in refusal(tmp_path, CARD.to_json(), "card.json", base_points=5)
