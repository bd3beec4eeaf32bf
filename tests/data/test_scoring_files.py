"""Files are read by the card's inputs, as the reference reads a value."""

import io
import warnings

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scorecardc
from scorecardc.card import Input, card_from_dict
from scorecardc.data.cells import CellReader
from scorecardc.data.data_file import DataFile, read_grid
from scorecardc.data.frames import frame_for
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.score_files import score_file
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import DataError, ScorecardError
from scorecardc.reference import read_value


def bins(*members):
    return [{**member, "points": points} for member, points in zip(members, (1, 2, 3), strict=True)]


def card_with(*inputs):
    missing = {"missing": True}
    features = [
        {"name": "rate", "type": "number", "bins": bins({"interval": "[-inf, 1)"}, {"interval": "[1, inf]"}, missing)},
        {"name": "flag", "type": "boolean", "bins": bins({"values": [True]}, {"values": [False]}, missing)},
        {"name": "town", "type": "text", "bins": bins({"values": ["Bonn"]}, {"values": ["other"]}, missing)},
    ]
    return card_from_dict({"format": 2, "name": "test", "inputs": list(inputs), "features": features})


PLAIN = card_with()
STATED = card_with(
    {"name": "rate", "type": "number", "column": "score", "missing": [-999, "n.k."], "percent": "fraction"},
    {"name": "flag", "type": "boolean", "missing": [9], "true_values": ["J"], "false_values": ["-", "2"]},
    {"name": "town", "type": "text", "missing": ["NULL", -1]},
)
RAW = "id,score,flag,town\n007,50%,j,Bonn\n2,-999.0,-, NULL \n3, n.k. ,9.0,-1.0\n4,150 %,2,null\n5,?,NA,other\n"
POINTS = [[1, 1, 1], [3, 2, 3], [3, 3, 3], [2, 2, 0], [3, 3, 2]]


def written(folder, text):
    (folder / "data.csv").write_text(text)
    return folder / "data.csv"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet"])
def test_cells_mean_what_the_card_says(suffix, tmp_path):
    path, frame = written(tmp_path, RAW).with_suffix(suffix), pd.read_csv(io.StringIO(RAW), dtype=str, na_filter=False)
    if suffix != ".csv":
        (frame.to_excel if suffix == ".xlsx" else frame.to_parquet)(path, index=False)
    assert scorecardc.score(STATED, path, "points").to_numpy().tolist() == POINTS
    batch = next(DataFile(path).batches(STATED))
    assert batch.raw[0].to_pylist() == frame["score"].tolist()


def test_codes_in_typed_columns(tmp_path):
    table = pa.table({"score": pa.array([-999, 5], pa.int16()), "flag": [9.0, 2.0], "town": [-1, None]})
    pq.write_table(table, tmp_path / "data.parquet")
    assert scorecardc.score(STATED, tmp_path / "data.parquet", "points").to_numpy().tolist() == [[3, 3, 3], [2, 2, 3]]


CELLS = st.from_regex(r" ?[+-]?[0-9]{0,4}\.?[0-9]{0,18}([eE][+-]?[0-9]{1,3})? ?%? ?", fullmatch=True)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(CELLS | st.sampled_from(["inf", "n.k.", "-999"]), max_size=6), st.sampled_from(["number", "fraction"]))
def test_the_reader_agrees_with_the_reference(cells, percent):
    input = Input(name="x", type="number", missing=(-999, "inf", "n.k."), percent=percent)
    accepted = {}
    for cell in cells:
        try:
            accepted[cell] = read_value(input, cell)
        except DataError:
            continue
    read = CellReader(input, NumberSpelling(ReadOptions())).read(pa.array(accepted, pa.string()))
    assert [None if pd.isna(number) else number for number in read] == list(accepted.values())


@pytest.mark.parametrize("as_frame", [False, True])
def test_options_that_change_a_meaning_are_warned_of(as_frame, tmp_path):
    path = written(tmp_path, "rate,flag,town\n-999,x,X\n150%,1,other\n")
    data = pd.read_csv(path) if as_frame else path
    with pytest.warns(UserWarning, match="generated code will not") as caught:
        scores = scorecardc.score(PLAIN, data, "points", na="-999,x,other", percent="fraction")
    assert scores.to_numpy().tolist() == [[3, 3, 3], [2, 1, 2]]
    assert """ "missing": [-999] for 'rate'; "missing": ["x"] for 'flag'; "missing": ["X"] for""" in str(
        caught[0].message
    )
    assert """ "percent": "fraction" for 'rate'.""" in str(caught[1].message)


def test_options_that_repeat_the_card_are_quiet_and_one_that_contradicts_it_is_refused(tmp_path):
    path = written(tmp_path, RAW.replace("-1.0", "-1"))
    with warnings.catch_warnings(action="error"):
        scores = scorecardc.score(STATED, path, "points", na=[-999, "n.k.", "unused"], percent="fraction")
    assert scores.to_numpy().tolist() == POINTS
    with pytest.raises(DataError, match="percent='number' contradicts"):
        scorecardc.score(STATED, path, percent="number")


def test_score_file_streams_and_counts_the_flags(tmp_path):
    path = written(tmp_path, RAW + ",,,\n")
    tally = score_file(STATED, path, tmp_path / "scores.csv", keep="ID", outputs="score")
    assert (tmp_path / "scores.csv").read_text() == "id,score\n007,3\n2,8\n3,9\n4,4\n5,8\n"
    assert (tally.rows, tally.flagged_rows, tally.empty_rows, tally.flags) == (5, 1, 1, {"town": {"unseen": 1}})
    with pytest.raises(ScorecardError, match="is the data"):
        score_file(STATED, path, path)
    with pytest.raises(ScorecardError, match="Did you mean 'sheet'"):
        score_file(STATED, path, tmp_path / "scores.csv", shet="a")


def test_a_frames_columns_are_found_as_a_files_are(tmp_path):
    path = written(tmp_path, "Rate,FLAG,town,Weight\n0.5,1,Bonn,2\n")
    for data in (path, pd.read_csv(path, dtype=str)):
        assert scorecardc.score(PLAIN, data)["score"].tolist() == [3]
        assert frame_for(PLAIN, data, numbers=["weight"])["weight"].tolist() == [2.0]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("", []),
        ('a\n\n"b,\n,c",""""\n1,2,3', [["a", "", ""], ["", "", ""], ["b,\n,c", '"', ""], ["1", "2", "3"]]),
        ("a;b\n1,5;2,5\n3;4\n", [["a", "b"], ["1,5", "2,5"], ["3", "4"]]),
        ('a,b\n"x;y;z",1\n"u;v;w",2\n', [["a", "b"], ["x;y;z", "1"], ["u;v;w", "2"]]),
        ("a,b\nx|y|z,1\nu|v|w,2\n", [["a", "b"], ["x|y|z", "1"], ["u|v|w", "2"]]),
    ],
)
def test_rows_of_any_width_and_their_delimiter(text, rows, tmp_path):
    assert read_grid(written(tmp_path, text)) == rows
