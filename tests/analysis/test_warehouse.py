import json
import re

import pandas as pd
import pytest
import sqlglot

import scorecardc
from scorecardc.errors import DataError
from scorecardc.targets.sql import DIALECTS
from tests.analysis.books import books, ladder, outcomes, probe_book, trained
from tests.analysis.decisions import CARD, applications
from tests.sql.on_engine import load_rows
from tests.support.cards import golden_card, golden_rows, random_card
from tests.support.command import scorecardc as run
from tests.support.decisions import random_decision, random_rows
from tests.support.engines import on_engines


def load(engine, card, frame, **others):
    kinds = {feature.name: feature.type for feature in card.features} | others
    engine.load("book", {name: (kind, frame[name].tolist()) for name, kind in kinds.items()})


def counted(engine, card, *columns, table="book", **options):
    return pd.DataFrame(
        engine.query(scorecardc.monitoring_sql(card, table, *columns, dialect=engine.dialect, **options))
    )


@on_engines()
def test_counts_from_the_warehouse_give_the_figures_that_rows_give(engine):
    seeds = range(12 if engine.name in ("duckdb", "postgres") else 2)
    for card in (golden_card("example"), *map(random_card, seeds)):
        rows = probe_book(card)
        rows = rows.iloc[load_rows(engine, card, rows.astype(object).to_dict("list"))]
        card = scorecardc.with_baseline(card, rows[::2])
        load(engine, card, rows, day="text", went_bad="integer")
        for columns in [("day", "went_bad"), ()][: 2 if card.name == "application" else 1]:
            from_counts = scorecardc.monitor_counts(card, counted(engine, card, *columns))
            assert from_counts.to_dict() == scorecardc.monitor(card, rows, *columns).to_dict(), card.name


@on_engines()
def test_segments_and_rules_are_counted_as_in_the_rows(engine):
    seeds = range(8 if engine.name in ("duckdb", "sqlite") else 1)
    golden = applications(rows=300).assign(bankrupt=lambda rows: rows.bankrupt.map({"Y": True, "N": False}))
    cases = [(random_decision(seed), random_rows(seed)) for seed in seeds]
    for card, columns in [(CARD, golden.astype(object).where(golden.notna(), None).to_dict("list")), *cases]:
        kept = load_rows(engine, card, columns)
        rows = pd.DataFrame(columns, dtype=object).iloc[kept].assign(n=kept)
        card = scorecardc.with_baseline(card, rows[::2])
        labels = {"bad": list(kept[::3]), "good": list(kept[1::3])}
        counts = counted(engine, card, None, "n", table="applicants")
        expected = scorecardc.monitor(card, rows, target="n", **labels)
        assert scorecardc.monitor_counts(card, counts, "n", **labels).to_dict() == expected.to_dict(), card.name


@on_engines("duckdb", "postgres", "spark")
def test_timestamps_leave_the_database_only_as_months_or_days(engine):
    rows = outcomes((30, 30), (30, 30))
    rows["at"] = pd.date_range("2024-01-30", periods=len(rows), freq="h").astype(str)
    card = scorecardc.with_baseline(ladder([0, 5]), rows)
    load(engine, card, rows.astype({"x": float}), at="text")
    at = engine.quoted("at")
    engine.query(f"CREATE TEMPORARY VIEW timed AS SELECT x, CAST({at} AS TIMESTAMP) AS {at} FROM book")
    by_month, by_day = (counted(engine, card, "at", table="timed", per=per) for per in (None, "day"))
    engine.query("DROP VIEW timed")
    assert (set(by_month.period), by_day.period.nunique()) == ({"2024-01", "2024-02"}, 5)
    assert (
        scorecardc.monitor_counts(card, by_day, per="week").to_dict()
        == scorecardc.monitor(card, rows, "at", per="week").to_dict()
    )


@on_engines("duckdb", "postgres", "spark")
def test_the_plan_reads_the_table_once(engine):
    rows = probe_book(golden_card("example"))
    card = scorecardc.with_baseline(golden_card("example"), rows)
    load(engine, card, rows, day="text", went_bad="integer")
    sql = scorecardc.monitoring_sql(card, "book", "day", "went_bad", dialect=engine.dialect)
    explain, scan = {
        "duckdb": ("EXPLAIN (FORMAT JSON)", "SEQ_SCAN"),
        "postgres": ("EXPLAIN ANALYZE", "Scan on book"),
        "spark": ("EXPLAIN", "FileScan"),
    }[engine.name]
    plan = "\n".join(list(engine.query(f"{explain}\n{sql}").values())[-1])
    (line,) = (line for line in plan.splitlines() if scan in line)
    assert engine.name != "postgres" or "loops=1)" in line


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("is_whole_decision", [False, True])
def test_the_query_parses_in_every_dialect(dialect, is_whole_decision):
    card = scorecardc.with_baseline(CARD, applications()) if is_whole_decision else trained().card
    sql = scorecardc.monitoring_sql(card, "risk.loans", "applied_on", "bad", dialect=dialect)
    assert card.fingerprint in sql
    # sqlglot does not know the suffix of Oracle's doubles.
    sql = re.sub(r"(?<=[0-9])d\b", "", sql) if dialect == "oracle" else sql
    assert sqlglot.parse_one(sql, dialect).named_selects[-2:] == ["row_count", "score_sum"]


@on_engines("duckdb")
def test_counts_that_are_cut_short_or_for_another_card_are_refused(engine):
    rows = outcomes((30, 5), (30, 1)).astype({"x": float})
    card = scorecardc.with_baseline(ladder([0, 5]), rows)
    load(engine, card, rows)
    counts = counted(engine, card)
    assert scorecardc.monitor_counts(card, pd.concat([counts, counts])).periods.rows[0] == 132
    for other, frame, message in [
        (card, counts[:-1], "do not add up"),
        (card, counts.assign(bin=99), "cannot have"),
        (card, counts.assign(part=-1), "cannot have"),
        (card, counts.assign(row_count="many"), "other than a number in 'row_count'"),
        (card, counts.drop(columns="bin"), "no column 'bin'"),
        (card, counts[:0], "no rows"),
        (scorecardc.with_baseline(ladder([0, 6]), rows), counts, "another card"),
        (scorecardc.with_baseline(card, rows[:5]), counts, "another card or baseline"),
    ]:
        with pytest.raises(DataError, match=message):
            scorecardc.monitor_counts(other, frame)


@on_engines("sqlite", "postgres")
def test_the_command_reads_counts_from_a_file_or_a_database(engine, tmp_path):
    card, recent = trained().card, books()[1][::3]
    card.save(tmp_path / "card.json")
    cells = recent.assign(has_mortgage=recent.has_mortgage == "true").astype(object)
    load(engine, card, cells.where(cells.notna(), None), applied_on="text", bad="integer")
    command = ("monitor", tmp_path / "card.json")
    flags = ("--table", "book", "--by", "applied_on", "--target", "bad")
    sql = run(*command, "--sql", "--dialect", engine.dialect, *flags).stdout
    pd.DataFrame(engine.query(sql)).rename(columns=str.upper).to_csv(tmp_path / "counts.csv", index=False)

    expected = scorecardc.monitor(card, recent, "applied_on", "bad").to_dict()
    assert json.loads(run(*command, tmp_path / "counts.csv", "--json", expect=1).stdout) == expected
    assert json.loads(run(*command, "--db", engine.url, *flags, "--json", expect=1).stdout) == expected
    for counts in (tmp_path / "counts.csv", pd.read_csv(tmp_path / "counts.csv")):
        assert scorecardc.monitor(card, counts).to_dict() == expected
    assert "absent" in run(*command, "--db", engine.url, "--table", "absent", expect=2).stderr


@on_engines("sqlite", "postgres")
def test_a_staging_table_of_text_is_counted_as_its_rows_are(engine):
    rows = {
        name: [value if value is None else str(value) for value in values]
        for name, values in golden_rows("inputs")[0].items()
    }
    card = scorecardc.with_baseline(golden_card("inputs"), pd.DataFrame(rows)[::2])
    engine.load("staging", {name: ("text", values) for name, values in rows.items()})
    counted = scorecardc.monitor_database(card, engine.url, "staging")
    assert counted.to_dict() == scorecardc.monitor(card, pd.DataFrame(rows)).to_dict()
