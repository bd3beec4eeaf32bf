"""Every analysis gives the same from a frame, a streamed file and the command line, and reads by the card's inputs."""

import io

import numpy as np
import openpyxl
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import revise
from scorecardc.errors import ScorecardError
from tests.analysis.books import SCALE, books, ladder, outcomes, samples, trained

ROWS = outcomes((70, 30), (80, 20), (90, 10))
PLAIN = ladder([580, 600, 620], scaling=SCALE, feature={"out_of_range": "reject"})
CODED = revise(PLAIN, inputs=[{"name": "x", "type": "number", "column": "score", "missing": [-999, "n.a."]}])


def assert_alike(one, other):
    for name, part in vars(one).items():
        if isinstance(part, pd.DataFrame):
            pd.testing.assert_frame_equal(part, getattr(other, name), rtol=1e-9)


def in_batches(frame, folder):
    """A Parquet file that is read 500 rows at a time, at most."""
    frame.to_parquet(folder / "rows.parquet", row_group_size=500)
    return folder / "rows.parquet"


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("scorecardc.data.typed_tables._CHUNK_CELLS", 1000)


@pytest.mark.parametrize("weight", [None, "whole", "late_fraction"])
def test_sums_add_up_across_the_batches_of_a_file(tmp_path, weight):
    card, random = trained().card, np.random.default_rng(0)
    frame = books()[1].assign(whole=random.integers(0, 4, 9000), bad=lambda rows: rows.bad.mask(rows.index % 9 == 0))
    frame.loc[:2999, "whole"] = 0
    frame["late_fraction"] = frame.whole.where(frame.index < 8990, 0.5)
    path, told = in_batches(frame, tmp_path), []
    scorecardc.monitor(card, path, progress=told.append)
    assert len(told) > 5
    for analysis in (scorecardc.validate, scorecardc.strategy):
        assert_alike(analysis(card, path, "bad", weight=weight), analysis(card, frame, "bad", weight=weight))
    streamed, whole = (scorecardc.with_baseline(card, data, "bad", weight=weight) for data in (path, frame))
    assert streamed == whole
    streamed, whole = (scorecardc.html_report(card, {"later": data}, "bad", weight=weight) for data in (path, frame))
    assert "Rounded points" in whole
    assert streamed == whole
    other = scorecardc.with_decisions(revise(card, features=card.features[1:]), 600)
    assert_alike(scorecardc.diff(card, other, path, "bad"), scorecardc.diff(card, other, frame, "bad"))


@pytest.mark.parametrize(
    ("column", "options", "message"),
    [
        ({"bad": np.repeat(["0", "1", "2"], 3000)}, {"bad": "1"}, "3 classes"),
        ({"bad": np.repeat(["paid", "lost"], 4500)}, {"bad": "late"}, "never has the value 'late'"),
        ({"w": np.where(np.arange(9000) == 7000, np.nan, 1)}, {"weight": "w"}, "'w' is blank.* row 7,001"),
        ({"w": 0}, {"weight": "w"}, "zero in every row"),
    ],
)
def test_a_fault_that_no_single_batch_shows_is_found(tmp_path, column, options, message):
    path = in_batches(pd.DataFrame({"x": np.zeros(9000), "bad": 0} | column), tmp_path)
    with pytest.raises(ScorecardError, match=message):
        scorecardc.validate(PLAIN, path, "bad", **options)


@pytest.mark.parametrize("as_file", [False, True])
def test_every_analysis_reads_by_the_cards_inputs(tmp_path, as_file):
    blank = ROWS.index % 5 == 0
    clean = ROWS.assign(x=ROWS.x.mask(blank))
    raw = pd.DataFrame({"Score": ROWS.x.astype(object).mask(blank, pd.Series([-999, "n.a."] * 150)), "BAD": ROWS.bad})
    if as_file:
        raw.to_csv(raw := tmp_path / "raw.csv", index=False, sep="|")
    coded, plain = scorecardc.with_baseline(CODED, raw), scorecardc.with_baseline(PLAIN, clean)
    # Each baseline is tied to its own card.
    assert coded.baseline.model_dump(exclude={"taken_for"}) == plain.baseline.model_dump(exclude={"taken_for"})
    assert (coded.baseline.rejected, coded.baseline.features["x"].flagged) == (0, {"missing": 60})
    for analysis in (scorecardc.validate, scorecardc.strategy, scorecardc.monitor):
        assert_alike(analysis(coded, raw, target="bad"), analysis(plain, clean, target="bad"))
    assert "-999" in scorecardc.html_report(coded, raw, "bad")
    sheet = openpyxl.load_workbook(io.BytesIO(scorecardc.workbook(coded, raw, "bad")))["Points"]
    assert any("-999" in str(row[2]) for row in sheet.values)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("split", [{}, {"time": "day", "oot_from": "2024-02-01"}])
def test_options_of_reading_apply_to_a_frame_as_to_a_file(tmp_path, split):
    raw = ROWS.assign(x=["0,5", "1,5", "-9", "2,5", "0,5"] * 60, day=["2024-01-01", "2024-03-01"] * 150)
    raw.to_csv(tmp_path / "raw.csv", index=False, sep=";")
    expected = scorecardc.validate(PLAIN, raw.assign(x=[0.5, 1.5, None, 2.5, 0.5] * 60), "bad", **split)
    for data in (raw, tmp_path / "raw.csv"):
        assert_alike(scorecardc.validate(PLAIN, data, "bad", na=[-9], decimal="comma", **split), expected)


@pytest.mark.parametrize("as_file", [False, True])
def test_diff_scores_each_card_by_its_own_inputs(tmp_path, as_file):
    data = pd.DataFrame({"x": [0, -999, 1], "score": [2, -999, 1]})
    if as_file:
        data.to_csv(data := tmp_path / "rows.csv", index=False)
    result = scorecardc.diff(PLAIN, CODED, data)
    assert result.shifts["shift"].tolist() == ["unchanged", "higher by 20 to 50", "no longer rejected"]


def test_the_library_finds_the_samples_of_training_in_a_frame_or_a_file(tmp_path):
    card, loans = trained().card, books()[0]
    loans.rename(columns=str.upper).to_csv(tmp_path / "loans.csv", index=False, sep=";", encoding="utf-16")
    expected = scorecardc.validate(card, samples(), "bad").to_dict()
    assert scorecardc.validate(card, loans, "bad").to_dict() == expected
    assert scorecardc.validate(card, tmp_path / "loans.csv", "bad", encoding="utf-16").to_dict() == expected
    assert scorecardc.html_report(card, loans, "bad") == scorecardc.html_report(card, samples(), "bad")
    assert scorecardc.workbook(card, loans, "bad") == scorecardc.workbook(card, samples(), "bad")


def test_trainings_own_samples_need_no_target():
    card = trained().card
    assert scorecardc.html_report(card, trained().samples) == scorecardc.html_report(card, samples(), "bad")
    assert scorecardc.workbook(card, trained().samples) == scorecardc.workbook(card, samples(), "bad")


def test_the_library_takes_further_samples(tmp_path):
    dated = ROWS.assign(day=["01/02/2024", "02/01/2024", None] * 100)
    ROWS[:150].to_csv(tmp_path / "held.csv", index=False)

    def rows(**options):
        found = scorecardc.validate(PLAIN, dated, "bad", **options).samples
        return dict(zip(found["sample"], found.rows, strict=True))

    by_date = {"time": "Day", "oot_from": "2024-01-15", "dates": "dmy"}
    assert rows(oot_data=ROWS[:9]) == {"in-time": 300, "out-of-time": 9}
    assert rows(holdout_data=tmp_path / "held.csv", **by_date) == {"train": 100, "holdout": 150, "out-of-time": 100}


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (ROWS, {"time": "x"}, "both `time` and `oot_from`"),
        (ROWS, {"hodlout_data": ROWS}, "no keyword 'hodlout_data'"),
        ({"a": ROWS}, {"holdout_data": ROWS}, "already split"),
        (ROWS, {"target": None}, "with `target`"),
        ({}, {}, "no sample"),
        (ROWS[:0], {}, "No row of 'data'"),
        ("absent.csv", {}, "absent.csv"),
    ],
)
def test_errors_name_the_librarys_keywords(data, options, message):
    with pytest.raises(ScorecardError, match=message):
        scorecardc.validate(PLAIN, data, **{"target": "bad"} | options)
