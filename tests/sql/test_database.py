"""The proof on a user's own database."""

import re

import pytest

from scorecardc.bundle import compile_bundle, inspect_bundle
from scorecardc.data.database import connect
from scorecardc.errors import DataError, ScorecardError
from scorecardc.verification.on_database import verify_database
from tests.sql.on_engine import tables
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines

EXAMPLE = golden_card("example")
GOOD = {
    "age": ("number", [30.0]),
    "debt ratio": ("number", [0.25]),
    "housing": ("text", ["own"]),
    "has_phone": ("boolean", [True]),
}
WITH_URL = ("sqlite", "postgres", "mariadb", "mysql", "trino")


def statuses(checks):
    return [(check.status, check.detail) for check in checks]


@on_engines(*WITH_URL)
@pytest.mark.parametrize(("case", "outputs"), [("example", "all"), ("awkward_text", None), ("decision", "all")])
def test_the_file_its_self_test_and_a_table_pass(engine, case, outputs, tmp_path):
    card = golden_card(case)
    kept = next(tables(engine, card, golden_rows(case)[0]))
    compile_bundle(card, tmp_path, dialect=engine.dialect, keep=["n"], outputs=outputs, table="elsewhere")
    checks = verify_database(inspect_bundle(tmp_path), engine.url, "applicants")
    assert statuses(checks) == [("passed", "")] * 3
    assert checks[0].rows > 1000 and checks[0].version and checks[2].rows == len(kept)


@on_engines("sqlite", "postgres", "mariadb")
@pytest.mark.parametrize("is_fitted", [False, True])
def test_a_file_that_keeps_every_column_passes(engine, is_fitted, tmp_path):
    engine.load("loans", GOOD | {"id": ("integer", [1])})
    fitted = {"db": engine.url} if is_fitted else {"dialect": engine.dialect}
    compile_bundle(EXAMPLE, tmp_path, keep="*", table="loans", **fitted)
    assert statuses(verify_database(inspect_bundle(tmp_path), engine.url, "loans")) == [("passed", "")] * 3


@on_engines("sqlite", "postgres")
def test_an_edited_edge_is_caught_and_its_line_shown(engine, tmp_path):
    compile_bundle(EXAMPLE, tmp_path, dialect=engine.dialect)
    path = tmp_path / f"application_scorecard.{engine.dialect}.sql"
    path.write_bytes(path.read_bytes().replace(b"0.3", b"0.2", 1))
    engine.load("loans", GOOD)
    on_probes, _, on_table = verify_database(inspect_bundle(tmp_path), engine.url, "loans")
    assert on_probes.status == "failed" and re.search(r"\n  \+ +WHEN .debt ratio. <= .*0\.2", on_probes.detail)
    assert on_table.status == "failed" and "0.25" not in on_table.detail


@on_engines("postgres")
def test_a_bundle_without_the_dialect_is_compiled_afresh_and_says_so(engine, tmp_path):
    compile_bundle(EXAMPLE, tmp_path)
    (check,) = verify_database(inspect_bundle(tmp_path), engine.url)
    assert check.status == "passed" and "dialect='postgres'" in check.detail


@on_engines("postgres", "mysql")
def test_a_float32_column_is_compared_as_it_is_held(engine, tmp_path):
    compile_bundle(EXAMPLE, tmp_path, dialect=engine.dialect)
    engine.load("loans", {name: column for name, column in GOOD.items() if name != "debt ratio"})
    engine.query(f"ALTER TABLE loans ADD {engine.quoted('debt ratio')} FLOAT4 DEFAULT 0.3")
    assert statuses(verify_database(inspect_bundle(tmp_path), engine.url, "loans")) == [("passed", "")] * 3


@on_engines("sqlite", "postgres", "mariadb")
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"housing": None, "house": ("text", ["own"])}, "no column 'housing'. Did you mean 'house'?"),
        ({"age": ("text", ["private"])}, "Column 'age' "),
        ({"housing": ("integer", [1])}, "Column 'housing' "),
        ({"has_phone": ("integer", [2])}, "Column 'has_phone' "),
    ],
)
def test_a_wrong_column_is_named(engine, change, message, tmp_path):
    compile_bundle(EXAMPLE, tmp_path, dialect=engine.dialect)
    engine.load("loans", {name: column for name, column in (GOOD | change).items() if column})
    check = verify_database(inspect_bundle(tmp_path), engine.url, "loans")[-1]
    assert check.status == "failed" and message in check.detail and "private" not in check.detail


@on_engines("postgres")
def test_an_empty_table_has_its_types_checked_but_proves_no_rows(engine, tmp_path):
    compile_bundle(EXAMPLE, tmp_path, dialect="postgres")
    empty = {name: (kind, []) for name, (kind, _) in GOOD.items()}
    engine.load("loans", empty)
    assert verify_database(inspect_bundle(tmp_path), engine.url, "loans")[-1].status == "not run"
    engine.load("loans", empty | {"age": ("text", [])})
    assert "'age' is TEXT" in verify_database(inspect_bundle(tmp_path), engine.url, "public.loans")[-1].detail


@on_engines("duckdb")
def test_a_duckdb_file(engine, tmp_path):
    compile_bundle(EXAMPLE, tmp_path / "bundle")
    engine.query(f"ATTACH '{tmp_path / 'risk.duckdb'}' AS risk")
    engine.load("risk.loans", GOOD)
    engine.query("DETACH risk")
    checks = verify_database(inspect_bundle(tmp_path / "bundle"), f"duckdb:///{tmp_path / 'risk.duckdb'}", "loans")
    assert statuses(checks) == [("passed", "")] * 3


@on_engines("sqlite", "postgres", "mariadb", "mysql")
def test_the_connection_cannot_write(engine):
    engine.load("loans", GOOD)
    with connect(engine.url) as database, pytest.raises(DataError, match=r"(?i)read.?only"):
        database.query("DELETE FROM loans")
    assert engine.query("SELECT age FROM loans") == {"age": [30]}


@pytest.mark.parametrize(
    "url",
    [
        "postgresql+psycopg://user:hunter2@/risk?host={folder}",
        "postgresql+psycopg://user@/risk?host={folder}/hunter2&password=hunter2",
        "postgresql+psycopg://user:x@hunter2@/risk?host={folder}",
        "mysql+pymysql://user:hunter2@/risk?unix_socket={folder}/socket",
        "nosuch://user:hunter2@/risk",
        "user:hunter2",
    ],
)
def test_no_error_shows_the_password(url, tmp_path):
    with pytest.raises(ScorecardError) as caught, connect(url.format(folder=tmp_path)):
        pass
    assert "hunter2" not in str(caught.value)
    assert caught.value.__cause__ is None


@pytest.mark.parametrize("scheme", ["sqlite", "duckdb"])
def test_a_misspelt_file_is_not_created(scheme, tmp_path):
    with (
        pytest.raises(ScorecardError, match="no database file"),
        connect(f"{scheme}:///{tmp_path / 'absent.db'}"),
    ):
        pass
    assert not list(tmp_path.iterdir())
