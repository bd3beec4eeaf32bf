"""A table that was loaded badly fails, though the SQL over it is right."""

from uuid import UUID

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.bundle import inspect_bundle
from scorecardc.verification import table_contents
from scorecardc.verification.table_contents import verify_contents
from scorecardc.verification.table_rows import RowComparison
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines
from tests.support.needs import shared

KINDS = {"id": "integer", "age": "number", "debt ratio": "number", "housing": "text", "has_phone": "boolean"}


def applicants(rows, seed=0, missing=0.2):
    random = np.random.RandomState(seed)
    frame = {
        "id": np.arange(rows) + 987_000,
        "age": np.where(random.rand(rows) < missing, np.nan, random.uniform(18, 75, rows).round(2)),
        "debt ratio": np.where(random.rand(rows) < missing, np.nan, random.choice([0.1, 0.3, 0.7, 1.234], rows)),
        "housing": random.choice(["own", "rent", "parents' home", "自有"], rows),
        "has_phone": random.rand(rows) < 0.7,
    }
    return pd.DataFrame(frame)


FILE = applicants(600)
CARD = scorecardc.with_baseline(golden_card("example"), FILE)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    scorecardc.compile_bundle(CARD, folder)
    return inspect_bundle(folder)


def cells(series):
    return [None if pd.isna(value) else value for value in series.tolist()]


def load(engine, frame):
    engine.load("loans", {name: (kind, cells(frame[name])) for name, kind in KINDS.items()})


def faults(table, file=FILE):
    comparison = RowComparison(CARD, file, "id")
    for batch in (table[350:], table[:350]):
        comparison.add(cells(batch.id), [cells(batch[column]) for column in CARD.columns])
    return [*comparison.key_faults(), *comparison.value_faults()]


@pytest.mark.parametrize(
    ("column", "damage", "kind"),
    [
        ("debt ratio", lambda own: own.fillna(0), "blanks became 0"),
        ("age", lambda own: own.fillna(40), "blanks became a value"),
        ("age", lambda own: own.where(own < 60), "values became blank"),
        ("age", lambda own: own.round(), "rounded"),
        ("age", np.floor, "truncated"),
        ("age", lambda own: -own, "the sign changed"),
        ("age", lambda own: own + 7.5, "other values"),
        ("debt ratio", lambda own: own.astype("float32").astype(float), "narrowed to float32"),
        ("debt ratio", lambda own: own * 100, "scaled by a power of ten"),
        ("debt ratio", lambda own: own.clip(upper=0.999), "capped at the type's limit"),
        ("age", lambda own: FILE["debt ratio"], "shifted from column 'debt ratio'"),
        ("age", lambda own: np.roll(own, 1), "shifted from the row above"),
        ("housing", lambda own: own.str.upper(), "case changed"),
        ("housing", lambda own: own.str[:5], "truncated"),
        ("housing", lambda own: own + "\r", "quotes or line endings were left in"),
        ("housing", lambda own: own.replace("自有", "??"), "the encoding changed"),
        ("has_phone", lambda own: own & False, "true became false"),
    ],
)
def test_the_damage_is_named_with_what_it_changes(column, damage, kind):
    table = FILE.assign(**{column: damage(FILE[column])})
    right, given = (
        scorecardc.score(CARD, frame, "score,decision").astype(object).fillna("") for frame in (FILE, table)
    )
    scores, decisions = (right != given).sum()
    total, own = faults(table)
    assert own.startswith(f"  {column!r}: {kind} in ")
    assert f"changes {scores} scores and {decisions} decision" in total
    assert f"changes {scores} scores and {decisions} decision" in own


def test_what_the_card_reads_alike_is_no_damage():
    table = FILE.assign(
        id=FILE.id.astype(str),
        age=FILE.age * (1 + 2e-16),
        housing=" " + FILE.housing,
        has_phone=FILE.has_phone.astype(int),
        **{"debt ratio": FILE["debt ratio"].map(str).replace("nan", "")},
    )
    assert faults(table) == []
    assert faults(FILE, FILE.assign(id="00" + FILE.id.astype(str))) == []
    keys = [UUID(int=key) for key in FILE.id.tolist()]
    assert faults(FILE.assign(id=keys), FILE.assign(id=[str(key).upper() for key in keys])) == []


def test_a_last_bit_that_crosses_an_edge_is_damage():
    assert "'debt ratio'" in faults(FILE.replace(0.3, 0.1 + 0.2))[1]


@pytest.mark.parametrize(
    ("column", "value", "told"),
    [
        (
            "born",
            "2008-03-02",
            "day and month were swapped in 1 row, first at line 0. Alone, that changes 0 scores and 1",
        ),
        ("applied", "2026-02-09 23:00:00", "moved by a day, as by a time zone in 1 row"),
        ("amount", 9000.000000000002, "in 1 row, first at line 0. Alone, that changes 1 score and 1 decision"),
    ],
)
def test_damage_counts_through_derived_values_and_rules(column, value, told):
    card = golden_card("decision")
    row = {"amount": 9000.0, "income": 30000.0, "score": 700.0, "utilisation": 0.1, "trades": 1.0, "housing": "own"}
    row |= {"bankrupt": False, "born": "2008-02-03", "applied": "2026-02-10"}
    comparison = RowComparison(card, pd.DataFrame([{"id": 1, **row}]).astype({"born": "datetime64[s]"}), "id")
    comparison.add([1], [[(row | {column: value})[name]] for name in card.columns])
    _, own = comparison.value_faults()
    assert own.startswith(f"  {column!r}: ") and told in own


def test_keys_that_are_absent_extra_or_duplicate():
    table = pd.concat([FILE[3:], FILE[10:12], FILE[:1].assign(id=5), FILE[:1].assign(id=None)])
    assert faults(table, FILE.assign(id=FILE.id.replace(987_021, 987_020))) == [
        "2 rows of the data with a blank or duplicate 'id', which cannot be matched; the first is at line 20.",
        "3 rows of the data absent from the table; the first is at line 0.",
        "2 rows of the data with a duplicate key in the table; the first is at line 10.",
        "2 extra rows in the table, whose 'id' is not in the data.",
        "1 extra row in the table with no 'id'.",
    ]


def test_a_value_that_the_card_refuses_is_not_shown():
    found = "\n".join(faults(FILE.assign(age=FILE.age.astype(object).mask(FILE.index == 7, "private"))))
    assert "values that the card cannot read in 1 row" in found and "private" not in found


@on_engines("sqlite", "postgres", "mariadb")
def test_every_row_of_a_table_is_compared_in_batches(engine, bundle, monkeypatch):
    monkeypatch.setattr(table_contents, "_BATCH_CELLS", 1)
    load(engine, FILE[::-1])
    check = verify_contents(bundle, engine.url, "loans", FILE, "id")
    assert (check.status, check.rows) == ("passed", 600)
    assert verify_contents(bundle, engine.url, "loans", None, None).status == "passed"
    engine.query("UPDATE loans SET housing = 'private' WHERE id = 987000")
    check = verify_contents(bundle, engine.url, "loans", FILE, "id")
    assert check.status == "failed" and "'housing': other values in 1 row" in check.detail
    assert "private" not in check.detail and "987" not in check.detail


@on_engines("sqlite")
@pytest.mark.parametrize(
    ("table", "status", "told"),
    [
        (applicants(2000, 1, missing=0.35), "passed", ""),
        (applicants(2000, 1, missing=0.05), "passed", ""),
        (FILE.assign(housing=FILE.housing.mask(FILE.index < 70, "boat")), "passed", ""),
        (FILE.sort_values("debt ratio"), "passed", ""),
        (FILE.dropna()[:40], "not run", "too small"),
        (FILE[:5].assign(housing="boat"), "not run", "too small"),
        (FILE[:0], "not run", "too small"),
        (FILE.assign(housing=FILE.housing.str.upper()), "failed", "are unseen"),
        (FILE.fillna({"debt ratio": 0}), "failed", "'debt ratio': 0.0% of the rows are missing"),
        (FILE.assign(age=FILE.age * 12), "failed", "are out of range"),
        (FILE.assign(age=None), "failed", "'age': 100.0%"),
    ],
)
def test_shares_fail_on_gross_damage_and_not_on_drift(engine, bundle, table, status, told):
    load(engine, table)
    check = verify_contents(bundle, engine.url, "loans", None, None)
    assert check.status == status and told in check.detail


@on_engines("sqlite")
def test_a_card_without_a_baseline_never_passes_by_shares(engine, tmp_path):
    scorecardc.compile_bundle(golden_card("example"), tmp_path)
    for table, status in ((FILE, "not run"), (FILE.assign(housing="OWN"), "failed")):
        load(engine, table)
        assert verify_contents(inspect_bundle(tmp_path), engine.url, "loans", None, None).status == status


@on_engines("sqlite")
def test_shares_are_compared_within_each_segment(engine, tmp_path):
    file = pd.DataFrame(golden_rows("decision")[0]).iloc[[0, 2, 3] * 100].infer_objects()
    card = scorecardc.with_baseline(golden_card("decision"), file)
    scorecardc.compile_bundle(card, tmp_path)
    for table, status, told in (
        (file, "passed", ""),
        (file.assign(score=None), "failed", "'score' in the segment 'thick file': 100.0% of the rows are missing"),
    ):
        engine.load("loans", {name: ("any", cells(table[name])) for name in card.columns})
        check = verify_contents(inspect_bundle(tmp_path), engine.url, "loans", None, None)
        assert (check.status, check.rows) == (status, 300) and told in check.detail


@on_engines("mariadb")
@pytest.mark.usefixtures("embedded_engines_only")
def test_hmeq_loaded_into_double_columns(engine, tmp_path):
    frame = pd.read_csv(shared("data/hmeq.csv"), dtype=str)
    frame.rename_axis("id").to_csv(engine.folder / "hmeq.csv")
    card = scorecardc.with_decisions(scorecardc.train(shared("data/hmeq.csv"), target="BAD").card, 560)
    scorecardc.compile_bundle(card, tmp_path, dialect="mysql")
    declared = ", ".join(f"`{name}` {'TEXT' if name in ('REASON', 'JOB') else 'DOUBLE'}" for name in frame)
    engine.query(f"CREATE OR REPLACE TABLE hmeq (id INT, {declared})")
    path = engine.folder / "hmeq.csv"
    engine.query(f"LOAD DATA INFILE '{path}' IGNORE INTO TABLE hmeq FIELDS TERMINATED BY ',' IGNORE 1 LINES")
    right = scorecardc.score(card, frame).score
    wrong = (scorecardc.score(card, frame.fillna({"REASON": "", "JOB": ""}).fillna("0")).score != right).sum()

    (check,) = scorecardc.verify(tmp_path, db=engine.url, table="hmeq").having("failed")
    assert "'DEBTINC': 0.0% of the rows are missing, against 21.3%" in check.detail
    record = scorecardc.verify(tmp_path, path, db=engine.url, table="hmeq", key="id")
    (check,) = record.having("failed")
    assert f"changes {wrong:,} scores" in check.detail and "'DEBTINC': blanks became 0 in 1,267 rows" in check.detail


def test_a_key_needs_both_sides(tmp_path):
    with pytest.raises(scorecardc.ScorecardError, match="Give all three"):
        scorecardc.verify(tmp_path, db="sqlite://", table="loans", key="id")
