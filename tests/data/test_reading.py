import bz2
import gzip
import lzma
import random
import zipfile
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from scorecardc.data.data_file import DataFile
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import DataError
from tests.support.needs import shared

CLEAN = "rate,amount,town\n0.5,1200,Köln\n,-3,NA\n1.25,7,\n"


def read(folder, content, name="data.csv", **options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return DataFile(folder / name, ReadOptions(**options), ["rate"]).frame().reset_index(drop=True)


def assert_clean(frame):
    np.testing.assert_array_equal(frame[["rate", "amount"]], [[0.5, 1200], [np.nan, -3], [1.25, 7]])
    assert list(frame["town"].astype(object).fillna("-")) == ["Köln", "NA", "-"]
    assert frame.shape == (3, 3)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
        CLEAN.replace("1200", '"1,200.0"').replace("-3", "\u22123"),
        CLEAN.replace("\n", "\n\n,,\n  \n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n,", "\nnull,").rstrip(),
        "Loans, spring\n\n" + CLEAN,
        "Loans,,\nExported,2024-01-01,\n,,\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        ",rate,amount,town\n0,0.5,1200,Köln\n1,,-3,NA\n2,1.25,7,\n",
        "a,b,c\n" + CLEAN,
        "```\n" + CLEAN + "```\n",
        CLEAN.replace("1.25", "１．２５"),
    ],
)
def test_ordinary_files_read_as_a_clean_one(text, tmp_path):
    assert_clean(read(tmp_path, text))


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip.compress), ("bz2", bz2.compress), ("xz", lzma.compress)])
def test_compressed_files(suffix, pack, tmp_path):
    assert_clean(read(tmp_path, pack(CLEAN.encode()), f"data.csv.{suffix}"))
    with pytest.raises(DataError, match="Check that it is whole"):
        read(tmp_path, pack(CLEAN.encode())[:-12], f"data.csv.{suffix}")


def test_zip_and_zstd(tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        archive.writestr("data.csv", CLEAN)
    assert_clean(DataFile(tmp_path / "data.zip").frame())
    assert_clean(read(tmp_path, pa.compress(CLEAN.encode(), "zstd", asbytes=True), "data.csv.zst"))


@pytest.mark.parametrize(
    ("content", "words", "options"),
    [
        (CLEAN.encode("cp1252"), "encoding=", {"encoding": "windows-1252"}),
        (CLEAN.encode("utf-16"), "encoding=", {"encoding": "utf-16"}),
        (
            CLEAN.replace("1200", '"1,200"'),
            "line 2, column 'amount': '1,200'.*decimal=",
            {"decimal": "point"},
        ),
        (CLEAN.replace("0.5", "50%").replace("1.25", "125 %"), "'50%'.*percent=", {"percent": "fraction"}),
        (CLEAN.replace("0.5", "0.5%"), "percent=", {"percent": "number"}),
        (CLEAN.replace("\n,", "\n\nn.k.,"), "line 4, column 'rate': 'n.k.'.*na=", {"na": ("N.K.",)}),
        (CLEAN.replace("town\n", "town\nshare,EUR,\n"), "two header rows", {"header_row": 1, "first_row": 3}),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(content, words, options, tmp_path):
    with pytest.raises(DataError, match=words):
        read(tmp_path, content)
    assert_clean(read(tmp_path, content, **options))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "is empty"),
        (CLEAN.replace("NA", "N\0A"), "line 3 has a NUL"),
        ("rate;b\n1.200;x\n7;y\n", "'1.200' is ambiguous"),
        ('rate,b\n1.5,x\n"2,5",y\n', "'2,5'.*decimal="),
        (CLEAN.replace("amount", "rate"), "duplicate header: columns 1 and 2"),
        (CLEAN + "  \n1,2\n", "line 6: 2 cells, but the header has 3"),
        (CLEAN.replace("NA", '"NA'), "line 3: a quote is never closed"),
        ("id,rate\na,1\nb,2\nTotal,4\n", "line 4 may be a row of totals"),
    ],
)
def test_a_broken_file_is_refused(content, words, tmp_path):
    with pytest.raises(DataError, match=words):
        read(tmp_path, content)


def test_stray_text_on_the_last_of_a_million_lines(tmp_path):
    with pytest.raises(DataError, match="line 1000003, column 'rate': 'oops'"):
        read(tmp_path, "rate,town\n \n" + "0.25,Bonn\n" * 1_000_000 + "oops,Bonn\n")


def test_a_column_that_starts_late_is_typed_by_its_values(tmp_path):
    frame = read(tmp_path, "id,rate,town\n" + "1234567,,\n" * 500_000 + "1,0.5,Bonn\n")
    assert (frame["rate"].iloc[-1], frame["town"].iloc[-1], frame["town"].count()) == (0.5, "Bonn", 1)


def test_types_for_training(tmp_path):
    frame = read(tmp_path, "rate,code,flag,word\n1,01,TRUE,yes\n2,10,false,no\n?,11,,None\n")
    assert list(frame.dtypes.astype(str)) == ["float64", "category", "boolean", "category"]
    assert (list(frame["code"]), frame["word"][2]) == (["01", "10", "11"], "None")


def test_numbers_parse_to_the_nearest_float(tmp_path):
    rng = random.Random(0)
    texts = [f"{rng.randrange(10**6)}.{rng.randrange(10**18):018}" for _ in range(2000)]
    assert list(read(tmp_path, "\n".join(["rate", *texts]))["rate"]) == list(map(float, texts))
    pq.write_table(pa.table({"rate": pa.array(map(Decimal, texts), pa.decimal128(38, 18))}), tmp_path / "d.parquet")
    assert list(DataFile(tmp_path / "d.parquet").frame()["rate"]) == list(map(float, texts))


def test_headers_are_found_whatever_their_case_or_spacing(tmp_path):
    (tmp_path / "data.csv").write_text(" Debt_Ratio ,age,AGE\n1,2,3\n")
    file = DataFile(tmp_path / "data.csv")
    assert (file.find("debt ratio"), file.find("AGE")) == ("Debt_Ratio", "AGE")


def test_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Loans")
    for row in (
        ["Title"],
        [],
        ["rate", "amount", "town"],
        [0.5, 1200, "Köln"],
        [None, -3, "NA"],
        [],
        [1.25, 7],
    ):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert_clean(DataFile(tmp_path / "book.xlsx", expected=["rate"]).frame())
    assert_clean(DataFile(tmp_path / "book.xlsx", ReadOptions(sheet="loans")).frame())
    with pytest.raises(DataError, match="`sheet`"):
        DataFile(tmp_path / "book.xlsx")
    sheet["A5"] = "#DIV/0!"
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(DataError, match="row 5, column 'rate': '#DIV/0!'"):
        DataFile(tmp_path / "book.xlsx", expected=["rate"]).frame()


def test_real_workbooks_equal_their_csv():
    sheet = DataFile(shared("data/taiwan_two_headers.xlsx"), expected=["default payment next month"]).frame()
    np.testing.assert_array_equal(sheet, pd.read_csv(shared("data/UCI_Credit_Card.csv")))
    chinese = DataFile(shared("data/bankloan_zh_gbk.csv"), ReadOptions(encoding="gbk")).frame()
    pd.testing.assert_frame_equal(DataFile(shared("data/bankloan_zh.xls")).frame(), chinese, check_names=False)


def test_one_decimal_comma_never_turns_other_decimals_into_thousands(tmp_path):
    with pytest.raises(DataError, match=r"'1\.125'.*decimal="):
        read(tmp_path, 'age,rate\n30,1.125\n"30,5",2.250\n')
    book = openpyxl.Workbook()
    for row in (["rate"], [1.125], ["0,25"]):
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(DataError, match="decimal="):
        DataFile(tmp_path / "book.xlsx").frame()
    assert list(DataFile(tmp_path / "book.xlsx", ReadOptions(decimal="comma")).frame()["rate"]) == [1.125, 0.25]


def test_a_formula_with_no_value_is_not_missing(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "rate"], [1, 0.5], [2, 0.75], [3, "=1/4"]):
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(DataError, match="row 4, column 'rate': '=1/4'"):
        DataFile(tmp_path / "book.xlsx").frame()


@pytest.mark.parametrize("delimiter", ";\t")
def test_decimal_commas_in_every_column(delimiter, tmp_path):
    frame = pd.DataFrame({"rate": [0.5, 1.25], "a": [1.5, 2.5], "b": [3.5, 4.5]})
    pd.testing.assert_frame_equal(read(tmp_path, frame.to_csv(sep=delimiter, decimal=",", index=False)), frame)


def test_a_stray_quote_cannot_swallow_rows(tmp_path):
    with pytest.raises(DataError, match="line 2: a quote"):
        read(tmp_path, 'rate\tnote\n1\t"says hi\n2\tx\n3\t5" pipe\n4\ty\n')
    assert len(read(tmp_path, 'rate,note\n1,"two\nlines"\n2,x\n')) == 2


def test_a_missing_code_matches_however_it_is_spelt(tmp_path):
    assert read(tmp_path, "rate\n-999.0\n-999\n1\n", na=("-999",))["rate"].count() == 1


def test_one_leading_zero_among_amounts(tmp_path):
    assert read(tmp_path, "\n".join(["rate", "05", *map(str, range(500))]))["rate"][0] == 5


def test_a_database_url_is_not_echoed():
    with pytest.raises(DataError, match="`db`") as refusal:
        DataFile("postgresql://user:secret@localhost/risk")
    assert "secret" not in str(refusal.value)


def test_a_column_that_is_not_read_can_show_the_decimal_comma(tmp_path):
    def income(text):
        (tmp_path / "d.csv").write_text(text)
        return DataFile(tmp_path / "d.csv").read_as_stated({}, exclude=["rate"])[0]["income"].tolist()

    assert income("income\trate\n27.800\t0,35\n") == income("income;rate\n27.800;12,5\n") == [27800]
    assert income("income\trate\n27.8\t0,35\n") == income("income\trate\n27.800\tone, two\n") == [27.8]
    for text in ("income\trate\n27.800\t1,2\n", 'income,rate\n27.800,"0,35"\n'):
        with pytest.raises(DataError, match="decimal="):
            income(text)


@pytest.mark.parametrize(
    ("cells", "amounts"),
    [
        (["$1,200", "$ 35", "-$5", "$-5", "($1,000)", "7"], [1200, 35, -5, -5, -1000, 7]),
        (["1.200,50 €", "-3\u00a0€", "€ 4"], [1200.5, -3, 4]),
        (["R$ 0,50", "R$ 12"], [0.5, 12]),
        (["£1,200.50"], [1200.5]),
    ],
)
def test_amounts_with_a_currency_sign(cells, amounts, tmp_path):
    assert list(read(tmp_path, "".join(f"{cell}\tx\n" for cell in ["rate", *cells]))["rate"]) == amounts


@pytest.mark.parametrize(
    ("cells", "words"),
    [(["$5", "5 €"], r"line 3.*amounts in \$ and €"), (["27.800 €"], "decimal="), (["1", "2", "$5k"], "not a number")],
)
def test_doubtful_amounts(cells, words, tmp_path):
    with pytest.raises(DataError, match=words):
        read(tmp_path, "".join(f"{cell}\tx\n" for cell in ["rate", *cells]))
