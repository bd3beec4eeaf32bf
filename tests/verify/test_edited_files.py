"""No edit to a bundle passes, whatever is done to its manifest."""

import json
import shutil

import duckdb
import pytest

import scorecardc
from scorecardc.bundle import check_bundle, file_hash, inspect_bundle, staged_bundle
from scorecardc.card import revise
from scorecardc.templating import COMPILER_VERSION
from tests.analysis.books import outcomes
from tests.support.cards import GOLDEN, golden_card
from tests.support.command import scorecardc as run
from tests.verify.bundles import as_another_version, edit, rewrite_manifest

pytestmark = pytest.mark.usefixtures("embedded_engines_only")
CARD = golden_card("example")
POSTGRES = "application_scorecard.postgres.sql"
DOCUMENTS = ["report.html", "scorecard.xlsx", "spec.toml"]


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pristine")
    with staged_bundle(folder, CARD, {"dialect": "postgres"}, []) as stage:
        for name in DOCUMENTS:
            stage.add_document(name, b"as it was\napproved\n")
    return folder


@pytest.fixture
def bundle(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "bundle")


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_an_addition_to_any_file_fails_with_its_line(bundle):
    names = list(inspect_bundle(bundle).artefacts)
    for name in names:
        with (bundle / name).open("a") as file:
            file.write("LIMIT 5000\x1b\n")
    rewrite_manifest(bundle)
    record = scorecardc.verify(bundle)
    assert [check.file for check in record.having("failed")] == names
    assert all("+ LIMIT 5000\\x1b" in check.detail for check in record.checks)


@pytest.mark.parametrize(
    "change",
    [
        lambda manifest: None,
        lambda manifest: manifest["files"].pop(POSTGRES),
        lambda manifest: manifest["files"][POSTGRES].pop("runner"),
        lambda manifest: manifest.update(compiler="0.0.1"),
        lambda manifest: manifest.pop("compiler"),
        lambda manifest: manifest.pop("options"),
        lambda manifest: (manifest.pop("options"), manifest["files"].pop(POSTGRES)),
        lambda manifest: (manifest.pop("compiler"), manifest["files"].pop(POSTGRES)),
    ],
)
def test_a_rewritten_manifest_hides_no_edit(bundle, change):
    edit(bundle / POSTGRES, "THEN -12", "THEN 12")
    rewrite_manifest(bundle, change)
    assert POSTGRES in inspect_bundle(bundle).faults


def test_a_file_that_is_listed_as_a_document_is_no_way_out(bundle):
    edit(bundle / POSTGRES, "THEN -12", "THEN 12")
    rewrite_manifest(bundle, lambda manifest: (manifest.pop("options"), manifest["files"][POSTGRES].pop("runner")))
    assert POSTGRES in inspect_bundle(bundle).faults


@pytest.mark.parametrize("options", [{"db": "sqlite:///absent.db"}, {"dialect": 5}, {"colour": 1}, {"columns": [1]}])
def test_options_that_are_not_ours_fail_the_manifest(bundle, options):
    rewrite_manifest(bundle, lambda manifest: manifest.update(options=options))
    (check,) = scorecardc.verify(bundle).checks
    assert (check.file, check.status) == ("manifest.json", "failed") and "absent.db" not in check.detail


def test_edited_code_is_not_executed(bundle, tmp_path):
    with (bundle / "application_scorecard.py").open("a") as file:
        file.write(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n")
    edit(bundle / "ApplicationScorecard.java", "590", "591")
    rewrite_manifest(bundle)
    found = {check.file: check for check in scorecardc.verify(bundle).checks}
    assert not (tmp_path / "ran").exists()
    assert found["application_scorecard_selftest.py"].detail == "It would run application_scorecard.py."
    assert found["ApplicationScorecardSelfTest.java"].detail == "It would run ApplicationScorecard.java."
    assert found["points.txt"].status == "passed"


@pytest.mark.parametrize("name", ["card.json", *DOCUMENTS])
def test_a_changed_or_deleted_document_fails(bundle, name):
    (bundle / name).write_bytes((bundle / name).read_bytes() + b" ")
    assert list(inspect_bundle(bundle).faults) == [name]
    (bundle / name).unlink()
    assert [check.file for check in scorecardc.verify(bundle).having("failed")] == [name]


def test_other_generated_code_is_named_as_not_checked(bundle):
    shutil.copy(bundle / POSTGRES, bundle / "hotfix.sql")
    (bundle / "mine.sql").write_text("SELECT 1")
    found = inspect_bundle(bundle)
    assert found.passed and found.notes == ["Not part of the bundle, and so not checked: hotfix.sql."]


def test_windows_line_endings_pass_with_a_note(bundle):
    for path in bundle.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    record = scorecardc.verify(bundle)
    assert record.passed and "line endings" in record.notes[0], str(record)
    assert check_bundle(CARD, bundle, dialect="postgres")


def test_another_versions_bundle_is_checked_by_its_manifest(bundle):
    as_another_version(bundle)
    record = scorecardc.verify(bundle)
    assert record.passed and "Compile the card again" in record.having("not run")[-1].detail
    edit(bundle / POSTGRES, "THEN -12", "THEN 12")
    assert list(inspect_bundle(bundle).faults) == [POSTGRES]
    assert f"scorecardc {COMPILER_VERSION}" in check_bundle(CARD, bundle, dialect="postgres").faults["points.txt"]


def test_the_manifest_has_what_a_database_said_and_not_its_url(tmp_path):
    with duckdb.connect(tmp_path / "hunter2.db") as connection:
        connection.sql("CREATE TABLE loans (AGE TEXT, debt_ratio DOUBLE, housing TEXT, has_phone INT, id INT)")
    options = {"db": f"duckdb:///{tmp_path / 'hunter2.db'}", "table": "loans", "package": "com.bank"}
    scorecardc.compile_bundle(CARD, tmp_path / "out", keep=iter(["id"]), dialect=("mysql",), **options)
    assert check_bundle(CARD, tmp_path / "out", keep="id", dialect="mysql", **options)
    (tmp_path / "hunter2.db").unlink()
    assert "hunter2" not in (tmp_path / "out/manifest.json").read_text(encoding="utf-8")
    assert inspect_bundle(tmp_path / "out").faults == {}


def test_check_tells_drift_and_writes_nothing(bundle, tmp_path):
    before, command = contents(bundle), ("compile", GOLDEN / "example/card.json", "--check", "--out")
    run(*command, bundle, "--dialect", "postgres")
    shown = run(*command, bundle, "--dialect", "postgres", "--table", "loans", expect=1).stdout
    assert "- " in shown and "loans" in shown and "FAILED" in shown
    run(*command, bundle / POSTGRES, "--to", "sql", "--dialect", "mysql", expect=1)
    assert POSTGRES in check_bundle(CARD, bundle).faults
    assert "card.json" in check_bundle(revise(CARD, base_points=591), bundle, dialect="postgres").faults
    assert not check_bundle(CARD, tmp_path / "absent") and not (tmp_path / "absent").exists()
    assert contents(bundle) == before
    rewrite_manifest(bundle, lambda manifest: manifest["options"].update(table="loans"))
    assert list(check_bundle(CARD, bundle, dialect="postgres").faults) == ["manifest.json"]


@pytest.fixture
def rows(tmp_path):
    frame = outcomes((850, 150), (900, 100), (950, 50))
    frame.assign(age=20 + 10 * frame.x, housing="own", has_phone=1, **{"debt ratio": 0.1}).to_csv(tmp_path / "rows.csv")
    return tmp_path / "rows.csv"


@pytest.mark.parametrize("name", [POSTGRES, "scorecard.xlsx"])
def test_the_report_looks_at_the_files_and_not_only_at_the_record(bundle, rows, name):
    record = scorecardc.verify(bundle)
    (bundle / name).write_bytes((bundle / name).read_bytes() + b" ")
    for check in record.checks:
        check.status, check.sha256 = "passed", file_hash(bundle / check.file)
    record.save(bundle)
    with pytest.warns(UserWarning, match="is left out"):
        page = scorecardc.html_report(CARD, rows, "bad", record=bundle)
    assert "Not ready for launch" in page and "The bundle was changed" in page and "checks passed" not in page


def test_a_new_report_takes_the_place_of_the_bundles_own(bundle, rows):
    command = ("report", bundle / "card.json", rows, "--target", "bad", "--out", bundle / "report.html", "--workbook")
    assert "a file of its own" in run(*command, bundle / "../bundle/report.html", expect=2).stderr
    run(*command, bundle / "scorecard.xlsx")
    assert inspect_bundle(bundle).faults == {}
    assert json.loads((bundle / "manifest.json").read_bytes())["options"] == {"dialect": "postgres"}
