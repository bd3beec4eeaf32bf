"""Titles, headers and footers: no applicant is lost, and nothing else is taken for one."""

import openpyxl
import pytest

from scorecardc.data.data_file import DataFile
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

ROWS = "id,income,age\n" + "".join(f"A{n},{1000 * n}.5,{20 + n}\n" for n in range(1, 9))
NUMBERS = "income,age\n" + "".join(f"{1000 * n},{20 + n}\n" for n in range(1, 9))


def read(folder, text, as_sheet=False, **options):
    path = folder / ("data.xlsx" if as_sheet else "data.csv")
    if as_sheet:
        book = openpyxl.Workbook()
        for line in text.splitlines():
            book.active.append([cell or None for cell in line.split(",")])
        book.save(path)
    else:
        path.write_text(text)
    return DataFile(path, ReadOptions.of(options), ["income"]).frame()


@pytest.mark.parametrize("as_sheet", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        ROWS + "Total,36004,196\n",
        ROWS + "Total (8 loans),36004,\n",
        ROWS + ",36004,196\n",
        ROWS + ",36004.00,24.5\n",
        ROWS + ",36004,\n\nSource: the loan system, March\n* Provisional figures\n",
        ROWS + "TOTAL:,36004,196\nAverage,4500.5,24.5\nAll amounts in euros\n",
        ROWS + "\n(8 rows affected)\n",
        ROWS + "Rows:,8,\n",
        NUMBERS + "36000,196\n",
        NUMBERS + "36000,\n",
        NUMBERS + "\nEND\n",
    ],
)
def test_a_footer_is_left_out_and_named(text, as_sheet, tmp_path):
    with pytest.warns(UserWarning, match=r"(line|row)s? 1[01] .*left out"):
        assert list(read(tmp_path, text, as_sheet)["age"]) == list(range(21, 29))


@pytest.mark.parametrize(
    "text",
    [
        ROWS + "A9,,\n",
        ROWS + ",500,30\n",
        ROWS + "A9,900000,30\n",
        ROWS + "Total Haulage Ltd,500,30\n",
        "name,income\nAnn Lee,1\nBo Chan,5\nCy Young,\n",
        "rating,income\nGood,10\nPoor,30\nAverage,20\n",
        "cover,income\nTotal,10\nPart,30\nTotal,40\n",
        "id,income\n1,10\n2,20\n3,30\n",
    ],
)
def test_a_last_applicant_stays(text, tmp_path):
    assert len(read(tmp_path, text)) == text.count("\n") - 1


@pytest.mark.parametrize("last", ["Total,5,5", "Razem,36004,196", ",36004,99"])
def test_a_doubtful_last_row_is_the_users_to_settle(last, tmp_path):
    with pytest.raises(DataError, match=r"line 10 may be a row of totals.*footer_rows=1.*footer_rows=0"):
        read(tmp_path, ROWS + last)
    assert [len(read(tmp_path, ROWS + last, footer_rows=rows)) for rows in (1, 0)] == [8, 9]


@pytest.mark.parametrize("end", ["A9,35", "A9", "Page 1 of 2\nA9,1,2", '"A note\nA9,1,2\nA10,1,2'])
def test_a_broken_line_is_no_footer(end, tmp_path):
    with pytest.raises(DataError, match="line 10"):
        read(tmp_path, ROWS + end)


def test_totals_under_many_chunks(tmp_path):
    with pytest.warns(UserWarning, match="line 400002 was"):
        assert len(read(tmp_path, "id,income\n" + "A1234567890,2.5\n" * 400_000 + ",1000000\n")) == 400_000


def test_a_title_is_named_but_rows_are_no_title(tmp_path):
    with pytest.warns(UserWarning, match="the header is row 4"):
        assert len(read(tmp_path, "Loans of spring\nRows,8\n\n" + ROWS)) == 8
    earlier = "id,gross,age\n1,30000,40\n2,31000,41\n"
    with pytest.raises(DataError, match=r"rows of data above row 4.*header_row=4"):
        read(tmp_path, earlier + ROWS)
    assert len(read(tmp_path, earlier + ROWS, header_row=4)) == 8


def test_no_header(tmp_path):
    text = "20 K0 1\n60 K1 2\n"
    assert read(tmp_path, text, delimiter="space", header_row=0).to_dict("list") == {
        "1": [20, 60],
        "2": ["K0", "K1"],
        "3": [1, 2],
    }
    assert list(read(tmp_path, text, delimiter=" ", column_names="age,kind,bad")["age"]) == [20, 60]
    with pytest.raises(DataError, match="has 3 columns"):
        read(tmp_path, text, delimiter=" ", column_names="age,bad")
    with pytest.raises(DataError, match="header_row=0"):
        DataFile(tmp_path / "data.csv", ReadOptions(delimiter=" ")).find("age")


def test_spaces_line_up_columns_or_mark_empty_cells(tmp_path):
    lined_up = read(tmp_path, '   1    6 "a  b" \n   2   48 c\n', delimiter=" ", header_row=0)
    assert lined_up.to_numpy().tolist() == [[1, 6, "a  b"], [2, 48, "c"]]
    assert read(tmp_path, "a b c\n1  3\n4 5 6\n", delimiter=" ")["b"].count() == 1


NORTH = "A1,north,1000,21\nA2,north,2500,22\nA3,north,4000,23\n"
SOUTH = "A4,south,1200,24\nA5,south,3000,25\nA6,south,500,26\n"


@pytest.mark.parametrize("as_sheet", [False, True])
@pytest.mark.parametrize(
    ("rows", "line"),
    [
        (f"{NORTH}Subtotal,,7500,\n{SOUTH}Subtotal,,4700,\nTotal,,12200,\n", 5),
        (f"{NORTH},north Total,7500,\n{SOUTH},south Total,4700,\n,Grand Total,12200,\n", 5),
        (f"{NORTH},,7500,66\n{SOUTH}", 5),
        (f"Total,,12200,\n{NORTH}{SOUTH}Source: loans,,,\n", 2),
    ],
)
def test_subtotals_are_never_applicants(rows, line, as_sheet, tmp_path):
    for footer_rows in (None, 1):
        with pytest.raises(DataError, match=f" {line} holds the sums of other rows"):
            read(tmp_path, "id,region,income,age\n" + rows, as_sheet, footer_rows=footer_rows)
    assert len(read(tmp_path, "id,region,income,age\n" + rows, as_sheet, footer_rows=0)) == rows.count("\n")


@pytest.mark.parametrize(
    "text",
    [
        f"id,region,income,age\n{NORTH}Total Energy,north,800,40\n{SOUTH}",
        "id,claim,income,calls\n" + "".join(f"{n},{'part' if n % 3 else 'total loss'},{n % 7},1\n" for n in range(99)),
        "home,income\nwith parents,5\nown,1\nrent,2\nown,3\nwith parents,\n",
        "home,income\nown,1\nrent,2\nown,\nwith parents,\n",
        "years,income,calls\n3,0,1\n8,0,0\n2,0,1\n,0,2\n9,1,0\n",
        "name,income,age\nAnn,1,20\nBo,5,30\nMax,9,40\n",
    ],
)
def test_applicants_that_look_like_totals_or_notes_stay(text, tmp_path):
    assert len(read(tmp_path, text)) == text.count("\n") - 1


@pytest.mark.parametrize(("end", "rows"), [("Ann Lee,,\n", 1), ("Count,8,\n", 1), ("Min,1000.5,\nMax,8000.5,\n", 2)])
def test_last_lines_that_may_be_applicants_are_asked_about(end, rows, tmp_path):
    with pytest.raises(DataError, match=f"line 10 may be .*footer_rows={rows}.*footer_rows=0"):
        read(tmp_path, ROWS + end)


@pytest.mark.parametrize("end", ["Ivy Ltd,35", "Ivy Holdings, Ltd,35,40"])
def test_a_broken_line_with_a_name_is_no_note(end, tmp_path):
    with pytest.raises(DataError, match=r"line 10: \d cells"):
        read(tmp_path, ROWS + end)


def test_what_psql_prints(tmp_path):
    with pytest.warns(UserWarning, match="line 5 was left out"):
        frame = read(tmp_path, " id | income\n----+--------\n  1 |  15000\n  2 |  27800\n(2 rows)\n\n")
    assert list(frame["income"]) == [15000, 27800]


def test_an_accountant_s_amounts_are_never_taken_for_missing(tmp_path):
    assert list(read(tmp_path, "id,income\nA,$15.50\nB, $-   \nC,($2.25)\n")["income"]) == [15.5, 0, -2.25]
    for cell in ("(500)", "500-", '"1,27,800"'):
        with pytest.raises(DataError, match="Write it plainly") as caught:
            read(tmp_path, f"{ROWS}A9,{cell},30\n")
        assert "na=" not in str(caught.value)
