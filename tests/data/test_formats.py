"""Workbooks, the files of SAS, SPSS and Stata, Arrow's formats, and folders of parts."""

import datetime
import gzip
import pickle
import zipfile
import zlib
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat
import pytest

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.data.data_file import DataFile
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError, ScorecardError
from tests.support.command import scorecardc as run

FILES = Path(__file__).parent / "files"
BINS = [
    {"interval": "(-inf, 30)", "points": 20},
    {"interval": "[30, inf)", "points": -20},
    {"missing": True, "points": 5},
]
CARD = card_from_dict(
    {"format": 1, "name": "c", "base_points": 600, "features": [{"name": "util", "type": "number", "bins": BINS}]}
)
LOANS = pd.DataFrame({"id": [1234567890123, 2, 3], "util": [95.5, None, 7], "home": ["own  ", None, "2024-01-31"]})


def scores(path, **options):
    return scorecardc.score(CARD, path, **options)["score"].tolist()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        pq.write_table(pa.table(content), path)
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_a_hidden_sheet_is_read_only_by_name(tmp_path):
    book = openpyxl.Workbook()
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    for sheet, name in ((book.active, "usage"), (old, "util")):
        sheet.append([name])
        sheet.append([1])
    book.save(tmp_path / "b.xlsx")
    with pytest.warns(UserWarning, match="the sheet 'Sheet', and not 'Old'"), pytest.raises(DataError, match="'util'"):
        scores(tmp_path / "b.xlsx")
    assert scores(tmp_path / "b.xlsx", sheet="Old") == [620]


def percent_xlsx(folder):
    book = openpyxl.Workbook()
    book.active["B1"] = "util"
    for row, (value, shown) in enumerate([(0.95, "0%"), (0.07, "0.0%"), (12, '0"%"')], 2):
        book.active.cell(row, 2, value).number_format = shown
    book.save(folder / "b.xlsx")
    return folder / "b.xlsx"


def percent_ods(folder):
    def row(kind, value):
        cell = f'<table:table-cell office:value-type="{kind}" office:value="{value}"/>'
        return f'<table:table-row><table:table-cell table:number-columns-repeated="1"/>{cell}</table:table-row>'

    with zipfile.ZipFile(FILES / "error_cell.ods") as source, zipfile.ZipFile(folder / "b.ods", "w") as copy:
        for name in source.namelist():
            text = source.read(name).decode()
            if name == "content.xml":
                rows = row("percentage", 0.95) + row("percentage", 0.07) + row("float", 12)
                text = text[: text.rindex("<table:table-row>")] + rows + text[text.index("</table:table>") :]
            copy.writestr(name, text)
    return folder / "b.ods"


@pytest.mark.parametrize("make", [percent_xlsx, percent_ods, lambda _: FILES / "percent_cells.xls"])
def test_a_percent_cell_is_read_as_it_is_shown(make, tmp_path):
    path = make(tmp_path)
    with pytest.warns(UserWarning, match="percent cells of 'util'"):
        with pytest.raises(DataError, match="'95%' is a percentage"):
            scores(path)
        for percent, meant in (("number", [95, 7, 12]), ("fraction", [0.95, 0.07, 12])):
            assert list(DataFile(path, ReadOptions(percent=percent)).frame()["util"]) == meant


def test_an_error_cell_is_not_missing():
    with pytest.raises(DataError, match="'#DIV/0!' is not a number"):
        scores(FILES / "error_cell.ods")
    with pytest.warns(UserWarning, match="percent cells"):
        frame = DataFile(FILES / "percent_cells.xls", ReadOptions(percent="number")).frame()
    assert set(frame["broken"]) == {"#DIV/0!"}


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("l.feather", LOANS.to_feather),
        ("l.orc", LOANS.to_orc),
        ("l.jsonl.gz", lambda path: LOANS.to_json(path, orient="records", lines=True)),
        ("l.xpt", lambda path: pyreadstat.write_xport(LOANS, path)),
        ("l.sav", lambda path: pyreadstat.write_sav(LOANS, path)),
        ("l.dta", lambda path: LOANS.to_stata(path, write_index=False)),
    ],
)
def test_each_format_scores_alike(name, save, tmp_path):
    save(tmp_path / name)
    scorecardc.score_file(CARD, tmp_path / name, tmp_path / "s.csv", keep="id,home", outputs="score")
    written = (tmp_path / "s.csv").read_text().replace(" ", "")
    assert written == "id,home,score\n1234567890123,own,580\n2,,605\n3,2024-01-31,620\n"


def test_dates_in_json_stay_text(tmp_path):
    path = write(tmp_path / "l.jsonl", '{"util": 1, "day": "2024-01-31"}\n')
    assert DataFile(path).frame().to_dict("list") == {"util": [1], "day": ["2024-01-31"]}


@pytest.mark.parametrize(
    ("name", "save", "shown_as", "count"),
    [
        ("d.xpt", pyreadstat.write_xport, "DATE9.", 23_436),
        ("d.xpt", pyreadstat.write_xport, "MONYY7.", 23_436),
        ("d.xpt", pyreadstat.write_xport, "DATETIME20.", 23_436 * 86_400),
        (
            "d.sav",
            pyreadstat.write_sav,
            "MOYR8",
            (datetime.date(2024, 3, 1) - datetime.date(1582, 10, 14)).days * 86_400,
        ),
        ("d.dta", pyreadstat.write_dta, "%tdCCYY-NN-DD", 23_436),
        ("d.dta", pyreadstat.write_dta, "%tc", 23_436 * 86_400_000),
        ("d.dta", pyreadstat.write_dta, "%tm", 64 * 12 + 2),
    ],
)
def test_a_number_with_a_dates_format_is_a_date(name, save, shown_as, count, tmp_path):
    save(pd.DataFrame({"day": [count, np.nan], "n": [1, 2]}), tmp_path / name, variable_format={"day": shown_as})
    days = DataFile(tmp_path / name).frame(raw=["day"])["day"]
    assert (str(days.iloc[0])[:10], days.count()) == ("2024-03-01", 1)


def test_statas_special_missing_values(tmp_path):
    frame = pd.DataFrame({"util": [95.0, "a"]})
    pyreadstat.write_dta(frame, tmp_path / "l.dta", missing_user_values={"util": ["a"]})
    assert scores(tmp_path / "l.dta") == [580, 605]


def test_what_spss_calls_missing_goes_into_the_card(tmp_path):
    frame = pd.DataFrame({"util": [10, 50, 999] * 100, "home": ["own", "rent", "XX"] * 100})
    frame["bad"] = (np.random.default_rng(0).random(300) < np.tile([0.1, 0.5, 0.8], 100)).astype(int)
    path, missing = tmp_path / "l.sav", {"util": [{"lo": 990, "hi": 999}], "home": ["XX"]}
    pyreadstat.write_sav(frame, path, missing_ranges=missing, variable_value_labels={"bad": {1: "default"}})
    with pytest.warns(UserWarning, match=r'"missing": \[999\]'):
        assert scores(path)[:3] == [620, 580, 605]
    for other, code in (("home", 999), ("util", "XX")):
        with pytest.warns(UserWarning, match="codes of 'bad'"):
            card = scorecardc.train(path, target="bad", exclude=[other]).card
        assert code in card.all_inputs[0].missing
        pd.testing.assert_frame_equal(scorecardc.score(card, path), scorecardc.score(card, frame))


def test_a_nested_column_is_dropped_with_a_reason(tmp_path):
    rows = {"util": [10, 50] * 100, "bad": [0, 1, 0, 1, 0, 1, 1, 0] * 25}
    path = write(tmp_path / "l.parquet", rows | {"tags": [[1], []] * 100, "who": [{"a": 1}, None] * 100})
    dropped = scorecardc.train(path, target="bad").card.training.dropped
    assert {one.name: one.reason[:14] for one in dropped} == {"tags": "It holds lists", "who": "It holds lists"}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("l.rds", b"x", "is R data, which scorecardc does not read"),
        ("l.dat", pickle.dumps([1]), "is a Python pickle"),
        ("l.csv", gzip.compress(b"util\n1\n"), r"End its name in \.gz"),
        ("l.csv", {"util": [1]}, r"is Parquet\."),
        ("l.json", '[{"util": 1}]', "an object on each line"),
        ("l.sas7bdat", "util\n1\n", "Cannot read"),
    ],
)
def test_another_format_is_named(name, content, words, tmp_path):
    with pytest.raises(DataError, match=words):
        scores(write(tmp_path / name, content))


def test_parquet_parts_in_partitions(tmp_path):
    write(tmp_path / "_SUCCESS", "")
    write(tmp_path / "zone=007/.part-2.parquet.crc", b"\0crc")
    write(tmp_path / "zone=007/part-2.snappy.parquet", {"id": [1], "util": [95]})
    write(tmp_path / "zone=007/part-10.snappy.parquet", {"UTIL": [7.5], "id": [2], "more": ["x"]})
    write(tmp_path / "zone=__HIVE_DEFAULT_PARTITION__/part-0.parquet", {"id": [3], "util": [None]})
    write(tmp_path / "zone=a%2Fb/part-0.parquet", {"id": [4], "util": [1]})
    write(tmp_path / "zone=a%2Fb/part-1.parquet", {"id": pa.array([], pa.int64())})
    for path in (tmp_path, tmp_path / "zone=*", tmp_path / "**/*.parquet"):
        scored = scorecardc.score(CARD, path, "score", keep="id,zone").fillna("-")
        assert scored.to_numpy().tolist() == [[1, "007", 580], [2, "007", 620], [3, "-", 605], [4, "a/b", 620]]
    with pytest.raises(DataError, match=r"part-2\.snappy\.parquet has no column 'more', which other parts have"):
        scores(tmp_path, keep="more")
    write(tmp_path / "zone=b/part-0.parquet", {"util": ["1"]})
    with pytest.raises(DataError, match="store the column 'util' as"):
        scores(tmp_path)


def test_a_partition_of_numbers_is_numbers(tmp_path):
    for util in (7, 95):
        write(tmp_path / f"util={util}/part-0.parquet", {"id": [1]})
    assert (scores(tmp_path), DataFile(tmp_path).frame()["util"].dtype) == ([620, 580], float)


def test_csv_parts(tmp_path):
    write(tmp_path / "part-00000.csv", "")
    write(tmp_path / "part-00001.csv.gz", gzip.compress(b'note,util\n"say \\"hi\\", ok",95\n'))
    write(tmp_path / "part-00002.csv.gz", gzip.compress(b""))
    write(tmp_path / "part-00003.csv", "note,util\n")
    write(tmp_path / "part-00004.csv.deflate", zlib.compress(b"util,note\n7,x\n"))
    scored = scorecardc.score(CARD, tmp_path, "score", keep="note")
    assert scored.to_numpy().tolist() == [['say "hi", ok', 580], ["x", 620]]
    write(tmp_path / "part-00005.csv", "util,note\n1,x\noops,y\n")
    with pytest.raises(DataError, match=r"part-00005\.csv, line 3, column 'util'"):
        scores(tmp_path)


def test_json_parts_leave_out_their_nulls(tmp_path):
    write(tmp_path / "part-0.json", '{"id": 1}\n')
    write(tmp_path / "part-1.json", '{"id": 2, "util": 95}\n')
    assert scores(tmp_path) == [605, 580]


@pytest.mark.parametrize(
    ("name", "words"),
    [("_delta_log/0.json", "Delta"), ("_temporary/0/part-1.csv", "still being written"), ("a.md", "several kinds")],
)
def test_a_folder_that_is_not_just_a_table(name, words, tmp_path):
    write(tmp_path / "part-0.csv", "util\n1\n")
    write(tmp_path / name, "x")
    with pytest.raises(DataError, match=words):
        scores(tmp_path)


def test_no_part_is_written_over(tmp_path):
    part = write(tmp_path / "parts/a.csv", "util,bad\n1,0\n")
    with pytest.raises(ScorecardError, match="is the data"):
        scorecardc.score_file(CARD, part.parent, part)
    assert "is an input" in run("train", part.parent / "*.csv", "--target", "bad", "--out", part, expect=2).stderr
    assert part.read_text() == "util,bad\n1,0\n"


def test_verify_does_not_claim_that_code_reads_a_files_thousands(tmp_path):
    data = write(tmp_path / "l.tsv", "util\trate\n1.200\t0,35\n5 €\t0,4\n7\t0,5\n")
    scorecardc.compile_bundle(CARD, tmp_path / "b")
    statuses = {check.file: check.status for check in scorecardc.verify(tmp_path / "b", data=data).checks}
    assert (statuses["c_scorecard.py"], statuses["(2 raw cells of the data)"]) == ("passed", "not run")


def test_percent_cells_are_found_on_their_own_sheet_and_past_column_z(tmp_path):
    book = openpyxl.Workbook()
    book.active["A3"].number_format = "0%"
    sheet = book.create_sheet("loans & cards")
    for row in (["plain", *(f"c{n}" for n in range(26)), "util"], [0.5, *[None] * 26, 0.25], [0.5, *[None] * 26, 0.75]):
        sheet.append(row)
    sheet["AB2"].number_format, sheet["AB3"].number_format = "0.0%", '0.00"%"'
    book.save(tmp_path / "data.xlsx")
    with pytest.warns(UserWarning, match="percent cells of 'util' are"):
        frame = DataFile(tmp_path / "data.xlsx", ReadOptions(sheet="loans & cards", percent="number")).frame()
    assert (list(frame["plain"]), list(frame["util"])) == ([0.5, 0.5], [25, 0.75])
