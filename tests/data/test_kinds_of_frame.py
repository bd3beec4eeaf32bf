"""`score` answers in the kind of frame that it is given."""

from decimal import Decimal

import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import scorecardc
from scorecardc.card import card_from_dict
from scorecardc.data import score_sheets
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines

CARD = golden_card("example")
ROW = {"age": 35, "debt ratio": 0.3, "housing": "own", "has_phone": True}
TYPES = {"number": pa.float64(), "text": pa.string(), "boolean": pa.bool_()}
CASES = ["example", "awkward_text", "rounding_and_clamp"]


def golden_table(name):
    card, (rows, expected) = golden_card(name), golden_rows(name)
    table = pa.table({one.column: pa.array(rows[one.column], TYPES[one.type]) for one in card.all_inputs})
    return card, table.append_column("^row.id$", pa.array(range(len(table)))), expected


def assert_expected(found, expected):
    assert list(found) == ["^row.id$", *expected]
    assert found.pop("^row.id$") == list(range(len(expected["score"])))
    assert found == {name: pytest.approx(own) if name == "probability" else own for name, own in expected.items()}


@pytest.mark.parametrize("name", CASES)
def test_polars_gives_polars(name):
    card, table, expected = golden_table(name)
    frame = pl.from_arrow(table)
    eager = scorecardc.score(card, frame, "all", keep=["^row.id$"])
    assert_expected(eager.to_dict(as_series=False), expected)
    lazy = scorecardc.score(card, frame.lazy(), "all", keep=["^row.id$"])
    assert lazy.collect_schema() == eager.schema
    assert lazy.collect(engine="streaming").equals(eager)
    assert scorecardc.score(card, frame.lazy().head(0), "all", keep=["^row.id$"]).collect().schema == eager.schema


def test_a_lazy_frame_is_not_read_until_it_is_collected():
    lazy = scorecardc.score(CARD, pl.LazyFrame([ROW | {"age": "old"}]))
    with pytest.raises(scorecardc.ScorecardError, match="'old'"):
        lazy.collect()
    with pytest.raises(scorecardc.ScorecardError, match="no column 'age'"):
        scorecardc.score(CARD, pl.LazyFrame([ROW]).drop("age"))
    with pytest.warns(UserWarning, match="`na` changed"):
        assert scorecardc.score(CARD, pl.DataFrame([ROW | {"age": "old"}]), na="old").height == 1


def test_pandas_and_files_keep_columns_too(tmp_path):
    frame = pd.DataFrame([{"id": "007"} | ROW] * 2, index=[5, 5])
    assert scorecardc.score(CARD, frame, keep="*").equals(frame.assign(score=622, flags=0).astype({"score": "Int64"}))
    frame.to_csv(tmp_path / "rows.csv")
    assert scorecardc.score(CARD, tmp_path / "rows.csv", keep="ID,age").iloc[0].tolist() == ["007", "35", 622, 0]
    with pytest.raises(scorecardc.ScorecardError, match="name of an output"):
        scorecardc.score(CARD, frame.assign(score=1), keep="*")


@on_engines("spark")
@pytest.mark.parametrize("name", CASES)
def test_spark_gives_spark_with_no_udf(engine, name):
    card, table, expected = golden_table(name)
    scored = scorecardc.score(card, engine.connection.createDataFrame(table), "all", keep=["^row.id$"])
    assert "Python" not in scored._jdf.queryExecution().executedPlan().toString()
    assert_expected(scored.toArrow().sort_by([(0, "ascending")]).to_pydict(), expected)


@on_engines("spark")
def test_spark_reads_each_column_by_its_type(engine):
    columns = "'35' AS Age, 0.3 AS debt_ratio, 'Own' COLLATE UTF8_LCASE AS housing, 1 AS has_phone, NULL AS nothing"
    frame = engine.connection.sql(f"SELECT {columns}").cache()
    expected = scorecardc.score(CARD, pd.DataFrame([ROW | {"housing": "Own"}])).iloc[0].tolist()
    assert list(scorecardc.score(CARD, frame).first()) == expected
    assert frame.storageLevel.useMemory
    assert scorecardc.score(CARD, frame.withColumn("Age", frame.nothing), keep="*").first().nothing is None
    with pytest.raises(scorecardc.ScorecardError, match="'housing' is int"):
        scorecardc.score(CARD, frame.withColumn("housing", frame.has_phone))
    with pytest.raises(scorecardc.ScorecardError, match="takes no `na`"):
        scorecardc.score(CARD, frame, na="-9")
    frame.unpersist()


ANY = card_from_dict(
    {"format": 1, "name": "c", "features": [{"name": "x", "type": "text", "bins": [{"values": ["a"], "points": 7}]}]}
)


def in_a_workbook(values, folder):
    pq.write_table(pa.table({"=id": values, "x": ["a"] * len(values)}), folder / "rows.parquet")
    scorecardc.score_file(ANY, folder / "rows.parquet", folder / "scores.xlsx", keep="=id", outputs="score")
    header, *rows = openpyxl.load_workbook(folder / "scores.xlsx").active.iter_rows()
    assert [(cell.value, cell.data_type) for cell in header] == [("=id", "s"), ("score", "s")]
    assert {score.value for _, score in rows} == {7}
    assert "f" not in {kept.data_type for kept, _ in rows}
    return [kept.value for kept, _ in rows]


def test_in_a_workbook_text_stays_text(tmp_path):
    texts = ["007", "=1+1", "{=1+1}", "1234567890123456789", "1e5", " a ", "https://a.b", "<r><t>b</t></r>", None]
    assert in_a_workbook(texts, tmp_path) == texts
    assert in_a_workbook([12, 1234567890123456789], tmp_path) == [12, "1234567890123456789"]
    assert in_a_workbook([Decimal("1.5"), Decimal("123456789012345.6")], tmp_path) == [1.5, "123456789012345.6"]
    assert in_a_workbook([0.25, float("inf")], tmp_path) == [0.25, "inf"]


@pytest.mark.parametrize(("values", "words"), [(["a"] * 3, "over 2 rows"), (["a" * 32_768], "32,767"), ([[1]], "list")])
def test_what_excel_cannot_hold_is_refused(values, words, tmp_path, monkeypatch):
    monkeypatch.setattr(score_sheets, "MOST_ROWS", 2)
    in_a_workbook(["a", "b"], tmp_path)
    earlier = (tmp_path / "scores.xlsx").read_bytes()
    with pytest.raises(scorecardc.ScorecardError, match=words):
        in_a_workbook(values, tmp_path)
    assert (tmp_path / "scores.xlsx").read_bytes() == earlier
