"""From a raw file to a proven bundle, through the library."""

import importlib.util
import sqlite3
from contextlib import closing

import duckdb
import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import revise
from tests.support.cards import golden_card


@pytest.fixture(scope="module")
def raw_file(tmp_path_factory):
    random, rows = np.random.RandomState(1), 1500
    unknown, late, rate, bureau = (random.rand(rows) for _ in range(4))
    risk = 0.05 + 0.4 * (unknown < 0.2) + 0.2 * (late < 0.3) + 0.2 * rate + 0.15 * bureau
    frame = {
        "debt": np.where(unknown < 0.2, -999, random.randint(60, size=rows)),
        "late": np.where(late < 0.3, "Y", np.where(late > 0.9, "NA", "N")),
        "rate": [f"{100 * one:.1f}%" for one in rate],
        "score": (800 - 300 * bureau).round(),
        "bad": (random.rand(rows) < risk).astype(int),
    }
    path = tmp_path_factory.mktemp("raw") / "loans.csv"
    pd.DataFrame(frame).to_csv(path, index=False)
    return path


def test_a_built_bundle_scores_the_raw_file_with_no_flag(raw_file, tmp_path, capsys):
    built = scorecardc.build(raw_file, tmp_path, target="bad", na=[-999], percent="fraction")
    assert built.record.passed and built.record.data_rows == 1500 and not built.record.notes
    assert built.card.columns == ["debt", "late", "rate", "score"] and "holdout" in built.trained.samples
    assert capsys.readouterr() == ("", "")

    right = scorecardc.score(scorecardc.load(tmp_path / "card.json"), raw_file)["score"].tolist()
    texts = pd.read_csv(raw_file, dtype=str, keep_default_na=False)
    for loader in (f"'{raw_file}'", f"read_csv('{raw_file}', all_varchar = true)"):
        with duckdb.connect() as connection:
            connection.sql(f"CREATE TABLE applicants AS FROM {loader}")
            found = connection.sql((tmp_path / "loans_scorecard.duckdb.sql").read_text()).fetchall()
        assert [row[0] for row in found] == right
    with closing(sqlite3.connect(":memory:")) as connection:
        texts.to_sql("applicants", connection)
        assert [row[0] for row in connection.execute((tmp_path / "loans_scorecard.sqlite.sql").read_text())] == right
    found = importlib.util.spec_from_file_location("loans_scorecard", tmp_path / "loans_scorecard.py")
    module = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    assert list(map(module.score, texts.to_dict("records"))) == right


@pytest.fixture
def without_java(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("JAVA_HOME", "/nowhere")


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_code_that_only_a_keyword_knows_fails_verification(tmp_path, without_java):
    card, rows = golden_card("example"), tmp_path / "rows.csv"
    rows.write_text("age,debt ratio,housing,has_phone\n-999,0.25,own,1\n")
    scorecardc.compile_bundle(card, tmp_path / "bundle")
    record = scorecardc.verify(tmp_path / "bundle", rows, na=[-999])
    assert not record.passed and "line 2 of the data" in str(record)

    listed = revise(card, inputs=[{"name": "age", "type": "number", "missing": [-999]}])
    scorecardc.compile_bundle(listed, tmp_path / "bundle")
    assert scorecardc.verify(tmp_path / "bundle", rows).passed
    assert scorecardc.verify(tmp_path / "bundle", pd.read_csv(rows)).data_rows == 1


def test_cells_that_only_the_reader_can_read_are_named(tmp_path, without_java):
    (tmp_path / "rows.csv").write_text("age;debt ratio;housing;has_phone\nNA;0,25;own;1\n30;0,5;own;1\n")
    scorecardc.compile_bundle(golden_card("example"), tmp_path / "bundle")
    record = scorecardc.verify(tmp_path / "bundle", tmp_path / "rows.csv")
    assert record.passed and "'age' (1), 'debt ratio' (2)" in record.having("not run")[-1].detail


def test_errors_name_keywords(tmp_path):
    with pytest.raises(scorecardc.ScorecardError, match="with `db`"):
        scorecardc.verify(tmp_path, table="loans")
    with pytest.raises(scorecardc.ScorecardError, match="Did you mean 'dialect'"):
        scorecardc.compile_bundle(golden_card("example"), tmp_path, dialects="postgres")


def test_the_name_that_pandas_gives_a_saved_index_is_no_feature(raw_file):
    frame = pd.read_csv(raw_file).drop(columns="rate")
    card = scorecardc.train(frame.assign(**{"Unnamed: 0": frame.score + 100 * frame.bad}), target="bad").card
    assert card.columns == ["debt", "late", "score"]
