from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import polars as pl
import pytest

import scorecardc
from tests.support.cards import golden_card, golden_rows

CARD = golden_card("example")
ROW = {"age": 35, "debt ratio": 0.3, "housing": "own", "has_phone": True}
SIZES = pytest.mark.parametrize("rows", [1, 40])


def frame_with(name, value, rows):
    frame = pd.DataFrame([ROW] * rows, dtype=object)
    frame.loc[:, name] = pd.Series([*frame[name][1:], value], dtype=object)
    return frame


@SIZES
@pytest.mark.parametrize(
    ("name", "value", "bin"),
    [
        *(("age", value, 1) for value in ("25", " 2.5e1 ", "+25.", Decimal(25), Fraction(51, 2), np.int8(25))),
        *(("age", value, 3) for value in (None, np.nan, pd.NA, "", " ", Decimal("NaN"), -0.0)),
        ("age", 10**400, 2),
        ("debt ratio", Decimal("0.3"), 0),
        ("debt ratio", np.float32(0.3), 1),
        *(("has_phone", value, 1) for value in (0, 0.0, "0", "FALSE", np.False_)),
        *(("housing", value, 1) for value in (np.nan, pd.NA, "  ", " rent ")),
    ],
)
def test_values_of_any_accepted_type(name, value, bin, rows):
    assert scorecardc.score(CARD, frame_with(name, value, rows), "bins")[f"{name}_bin"].iloc[-1] == bin


@SIZES
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("age", value) for value in ("abc", "1_0", "nan", "1,5", "٣", "25\n", True, [1], pd.Timestamp(0))),
        *(("has_phone", value) for value in (2, "yes", "t")),
        *(("housing", value) for value in (1, True, b"own")),
    ],
)
def test_any_other_value_is_an_error_that_names_the_feature(name, value, rows):
    with pytest.raises(scorecardc.ScorecardError, match=f"Feature '{name}'"):
        scorecardc.score(CARD, frame_with(name, value, rows))


@pytest.mark.parametrize(
    "convert",
    [
        lambda frame: frame.convert_dtypes(),
        lambda frame: frame.convert_dtypes(dtype_backend="pyarrow"),
        lambda frame: frame.astype("category"),
        lambda frame: frame.astype(object),
        lambda frame: pl.from_pandas(frame.convert_dtypes()),
    ],
)
@pytest.mark.parametrize("copies", [1, 5])
def test_the_dtype_does_not_change_the_score(convert, copies):
    rows, expected = golden_rows("example")
    frame = pd.DataFrame({name: values * copies for name, values in rows.items()})
    scores = scorecardc.score(CARD, convert(frame))["score"]
    assert [None if score is pd.NA else score for score in scores] == expected["score"] * copies


def test_the_result_is_on_the_frames_index():
    frame = pd.DataFrame([ROW] * 3, index=["b", "a", "a"])
    result = scorecardc.score(CARD, frame, outputs=["score", "reasons"])
    assert (list(result.index), list(result)) == (["b", "a", "a"], ["score", "reason_1", "reason_2"])
    assert scorecardc.score(CARD, frame[:0], "all").shape == (0, 22)


def test_an_absent_column_is_an_error():
    with pytest.raises(scorecardc.ScorecardError, match=r"no column 'age'.*'ages'"):
        scorecardc.score(CARD, pd.DataFrame([ROW]).rename(columns={"age": "ages"}))


def test_an_output_that_the_card_cannot_give_is_an_error():
    with pytest.raises(scorecardc.ScorecardError, match='needs "scaling"'):
        scorecardc.score(golden_card("one_feature"), pd.DataFrame({"income": [1]}), "probability")
