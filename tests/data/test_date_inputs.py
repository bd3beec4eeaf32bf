import pandas as pd
import pytest

import scorecardc
from scorecardc.card import revise
from tests.support.cards import golden_card, golden_rows

CARD = golden_card("decision")
ROWS, EXPECTED = golden_rows("decision")
AGES = [-1 if age is None else age for age in EXPECTED["age"]]


def frame(spell):
    rows = pd.DataFrame(ROWS).astype(dict.fromkeys(ROWS, "string"))
    for name in ("born", "applied"):
        rows[name] = spell(pd.to_datetime(rows[name], format="ISO8601"))
    return rows


def ages(path, card=CARD, **reading):
    return scorecardc.score(card, path, "derived", **reading)["age"].fillna(-1).tolist()


@pytest.mark.parametrize(
    ("spelling", "reading"),
    [("%Y-%m-%d", {}), ("%Y-%m-%dT%H:%M:%S+09:00", {}), ("%Y%m%d", {}), ("%d%b%Y", {}), ("%d/%m/%Y", {"dates": "dmy"})],
)
def test_dates_as_a_file_spells_them(spelling, reading, tmp_path):
    frame(lambda days: days.dt.strftime(spelling).fillna("NA")).to_csv(tmp_path / "rows.csv", index=False)
    assert ages(tmp_path / "rows.csv", **reading) == AGES
    scorecardc.score_file(CARD, tmp_path / "rows.csv", tmp_path / "out.csv", outputs="all", **reading)
    assert pd.read_csv(tmp_path / "out.csv")["age"].fillna(-1).tolist() == AGES


@pytest.mark.parametrize(
    "held", [lambda days: days, lambda days: days.dt.date, lambda days: days.dt.tz_localize("-11:00")]
)
def test_dates_as_parquet_holds_them(held, tmp_path):
    frame(held).to_parquet(tmp_path / "rows.parquet")
    assert ages(tmp_path / "rows.parquet") == AGES


def test_dates_as_a_workbook_holds_them(tmp_path):
    frame(lambda days: days).to_excel(tmp_path / "rows.xlsx", index=False)
    assert ages(tmp_path / "rows.xlsx") == AGES


@pytest.mark.parametrize(
    ("spelling", "message"), [("%d/%m/%Y", "'applied'.*order of day, month and year"), ("%d.%m.%y", "century")]
)
def test_an_unclear_date_is_refused(spelling, message, tmp_path):
    rows = frame(lambda days: days.dt.strftime(spelling))[:6]
    rows.to_csv(tmp_path / "rows.csv", index=False)
    with pytest.raises(scorecardc.ScorecardError, match=message):
        ages(tmp_path / "rows.csv")


def test_a_day_that_does_not_exist_is_named_by_its_line(tmp_path):
    rows = frame(lambda days: days.dt.strftime("%Y-%m-%d"))
    rows.loc[3, "born"] = "1990-02-30"
    rows.to_csv(tmp_path / "rows.csv", index=False)
    with pytest.raises(scorecardc.ScorecardError, match="line 5, column 'born': '1990-02-30' is not a date"):
        ages(tmp_path / "rows.csv")


def test_a_day_that_means_missing_does_so_however_it_is_held(tmp_path):
    inputs = CARD.to_dict()["inputs"]
    inputs[7]["missing"] = ["1990-06-15"]
    card, expected = revise(CARD, inputs=inputs), [-1 if age == 35 else age for age in AGES]
    frame(lambda days: days).to_parquet(tmp_path / "rows.parquet")
    frame(lambda days: days.dt.strftime("%d.%m.%Y")).to_csv(tmp_path / "rows.csv", index=False)
    for data in (tmp_path / "rows.parquet", tmp_path / "rows.csv", pd.concat([frame(lambda days: days)] * 2)):
        assert ages(data, card)[: len(expected)] == expected
