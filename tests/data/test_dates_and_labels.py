import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from scorecardc.data.dates import DateReader, parse_dates
from scorecardc.data.samples import bad_labels
from scorecardc.errors import DataError


@pytest.mark.parametrize(
    "value",
    [
        *(
            "2018-05-13",
            "2018/5/13",
            "20180513",
            20180513.0,
            "13.05.2018",
            "5/13/2018",
            "13/5/18",
            "2018年5月13日",
        ),
        *("13-May-18", "13MAY2018", "May 13th, 2018", "Sunday, 13 May 2018", "2018-05-13T23:59:00+09:00"),
        *("5/13/2018 1:05 PM", datetime.date(2018, 5, 13), pd.Timestamp("2018-05-13 23:00", tz="Asia/Tokyo")),
    ],
)
def test_the_usual_spellings_of_a_date(value):
    assert list(parse_dates([value, None])) == [pd.Timestamp("2018-05-13"), pd.NaT]


@pytest.mark.parametrize("value", ["2018-05", "201805", "May-2018", "May-18", "05/2018", "2018年5月"])
def test_a_month_is_its_first_day(value):
    assert parse_dates([value])[0] == pd.Timestamp("2018-05-01")


def test_the_order_of_day_and_month_is_never_guessed():
    with pytest.raises(DataError, match="dates='dmy' or dates='mdy'"):
        parse_dates(["01/02/2024", "03/04/2024"])
    assert parse_dates(["01/02/2024"], "mdy")[0].month == 1
    assert parse_dates(["01/02/2024", "13/02/2024"])[0].month == 2


@pytest.mark.parametrize("values", [["2024-02-30"], ["13/01/2024", "01/13/2024"], ["soon"], [4322.0], ["1.5"]])
def test_what_is_not_a_date(values):
    with pytest.raises(DataError, match="is not a date"):
        parse_dates(values)


@pytest.mark.parametrize(
    ("values", "bad"),
    [
        ([0, 1, None, 1], None),
        (["0", "1.0", "NA", " 1"], None),
        (["Good", "BAD", "", "bad"], None),
        ([False, True, None, "TRUE"], None),
        (["paid", "Default", None, "default"], "DEFAULT"),
        ([1, 2, np.nan, 2], "2"),
    ],
)
def test_labels(values, bad):
    np.testing.assert_array_equal(bad_labels(values, bad), [0, 1, np.nan, 1])


@pytest.mark.parametrize(
    ("values", "bad", "words"),
    [
        ([1, 2], None, "`bad`"),
        ([0, 1, 2], None, "3 classes"),
        ([0, 0], None, "one class"),
        (["a", "b"], "c", "never"),
    ],
)
def test_unusable_labels(values, bad, words):
    with pytest.raises(DataError, match=words):
        bad_labels(values, bad)


def test_a_two_digit_year_may_come_first():
    with pytest.raises(DataError, match="dates='dmy' or dates='ymd'"):
        parse_dates(["24/03/15"])
    assert parse_dates(["24/03/15"], "ymd")[0] == pd.Timestamp("2024-03-15")


def test_numbers_of_days():
    with pytest.warns(UserWarning, match="Excel's dates"):
        days = parse_dates(pa.array(["45352.75", "14611", "2024-03-01", None]))
    assert list(days) == [*map(pd.Timestamp, ["2024-03-01", "1940-01-01", "2024-03-01"]), pd.NaT]
    with pytest.raises(DataError, match="dates='excel' if it is 1964-02-29, or dates='sas' if it is 2024-03-01"):
        parse_dates([23436])
    assert parse_dates([23436], "sas")[0] == pd.Timestamp("2024-03-01")


def test_a_chunk_settles_the_order_for_later_ones():
    reader = DateReader()
    assert [reader.read([text])[0].month for text in ("13/02/2024", "01/03/2024")] == [2, 3]
    with pytest.raises(DataError, match="not in the same order"):
        reader.read(["02/13/2024"])
