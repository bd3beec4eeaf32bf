import json
import os
import shutil

import pytest

from scorecardc.bundle import compile_bundle, file_hash
from scorecardc.verification.record import current_record
from tests.support.cards import golden_card
from tests.support.command import scorecardc
from tests.support.needs import absent
from tests.verify.bundles import as_another_version, edit

CARD = golden_card("example")
NO_JAVA = {**os.environ, "PATH": "", "JAVA_HOME": "/nowhere"}


@pytest.fixture
def bundle(tmp_path):
    compile_bundle(CARD, tmp_path / "bundle")
    return tmp_path / "bundle"


def checks(bundle):
    return {check["file"]: check for check in json.loads((bundle / "verification.json").read_bytes())["checks"]}


def test_the_record_ties_each_run_to_a_file(bundle, tmp_path):
    if not shutil.which("javac"):
        absent("A JDK")
    (tmp_path / "rows.csv").write_text("age,debt ratio,housing,has_phone\n" + "41,0.25, own,1\n,,,0\n" * 10)
    assert "20 rows of data" in scorecardc("verify", bundle, "--data", tmp_path / "rows.csv").stdout
    record = current_record(bundle, CARD)
    java = checks(bundle)["ApplicationScorecard.java"]
    assert (java["status"], java["rows"], java["outputs"]) == ("passed", record.probe_rows + 20, 22)
    assert java["version"]
    assert java["sha256"] == file_hash(bundle / "ApplicationScorecard.java")
    assert {check.engine for check in record.having("passed")} >= {
        "DuckDB",
        "SQLite",
        "Java",
        "Python",
        "read back",
    }
    edit(bundle / "points.txt", "590", "591")
    assert current_record(bundle, CARD) is None


def test_a_mismatch_shows_the_row_the_feature_and_both_values(bundle, tmp_path):
    edit(bundle / "application_scorecard.sqlite.sql", "< CAST(25 ", "<= CAST(25 ")
    edit(bundle / "application_scorecard.py", "x < 35.0", "x < 35.5")
    as_another_version(bundle)
    (bundle / "points.md").unlink()
    shown = scorecardc("verify", bundle, expect=1, env=NO_JAVA).stdout
    assert "Do not deploy" in shown
    found = checks(bundle)
    for words in ("{'age': 25.0,", "feature 'age'", "score: expected"):
        assert words in found["application_scorecard.sqlite.sql"]["detail"]
    assert "feature 'age'" in found["application_scorecard.py"]["detail"]
    assert [found[name]["status"] for name in ("points.md", "points.txt")] == ["failed", "passed"]


def test_an_applicants_values_never_reach_the_record(bundle, tmp_path):
    edit(bundle / "application_scorecard.py", "if x == 0.0", "if x in (0.0, 41.987654)")
    as_another_version(bundle)
    (tmp_path / "rows.csv").write_text("age,debt ratio,housing,has_phone\n41.987654,0.25,own,1\n")
    shown = scorecardc("verify", bundle, "--data", tmp_path / "rows.csv", expect=1, env=NO_JAVA).stdout
    assert "line 2 of the data" in shown
    assert "41.98" not in shown + (bundle / "verification.json").read_text(encoding="utf-8")


def test_a_missing_jdk_is_not_run_and_never_passed(bundle):
    verdict = scorecardc("verify", bundle, env=NO_JAVA).stdout.splitlines()[-1]
    assert "not proven" in verdict and "verified" not in verdict.lower()
    assert checks(bundle)["ApplicationScorecard.java"]["status"] == "not run"
    scorecardc("verify", bundle, "--strict", expect=1, env=NO_JAVA)


def test_files_compiled_from_another_card_fail(bundle):
    edit(bundle / "card.json", '"points": -12', '"points": -13')
    assert "fingerprint" in scorecardc("verify", bundle, expect=1).stdout
    assert {check["status"] for check in checks(bundle).values()} == {"failed"}


def test_a_folder_that_is_no_bundle(tmp_path):
    assert "scorecardc compile" in scorecardc("verify", tmp_path, expect=2).stderr
