"""The runner judges the file's own text, and keeps it away from the machine."""

import pytest

from scorecardc.targets import sql
from scorecardc.verification.on_engines import RUNNERS
from scorecardc.verification.runners import NotRun, RunFailed
from tests.support.cards import golden_card, golden_rows

EXAMPLE = golden_card("example")


def run(tmp_path, dialect, change, selftest=False):
    found = [one for one in sql.bundle(EXAMPLE, dialect=dialect, keep="id") if one.options["dialect"] == dialect]
    artefact = found[selftest]
    path = tmp_path / artefact.filename
    path.write_bytes(change(artefact.text).encode())
    return RUNNERS[artefact.runner](path, EXAMPLE, golden_rows("example")[0], artefact.options)


@pytest.mark.parametrize("dialect", ["duckdb", "sqlite"])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("flags", "flag", "no column 'flags'"),
        ("SELECT\n  ", "SELECT 7 AS ", "does not keep the column 'id'"),
        ("housing", "house", "refused it"),
        ("WITH", "SELECT 1; WITH", "single SELECT|one statement"),
    ],
)
def test_an_edited_file_fails(tmp_path, dialect, old, new, message):
    with pytest.raises(RunFailed, match=message):
        run(tmp_path, dialect, lambda text: text.replace(old, new))


@pytest.mark.parametrize(
    ("dialect", "statement"),
    [
        ("duckdb", "SELECT content AS score FROM read_text('{secret}')"),
        ("duckdb", "COPY applicants TO '{made}'"),
        ("sqlite", "ATTACH '{made}' AS made"),
        ("sqlite", "VACUUM INTO '{made}'"),
    ],
)
def test_a_file_cannot_reach_other_files(tmp_path, dialect, statement):
    secret, made = tmp_path / "secret.txt", tmp_path / "made"
    secret.write_text("1")
    with pytest.raises(RunFailed, match=r"refused it|single SELECT"):
        run(tmp_path, dialect, lambda _: statement.format(secret=secret, made=made))
    assert not made.exists()


def test_a_failing_self_test_is_a_failure(tmp_path):
    with pytest.raises(RunFailed, match="FAIL: probe"):
        run(tmp_path, "sqlite", lambda text: text.replace("THEN -12", "THEN -11"), selftest=True)


@pytest.mark.parametrize(
    ("dialect", "standing"),
    [("postgres", "real engine"), ("athena", "never on Athena itself"), ("oracle", "only been parse-checked")],
)
def test_other_dialects_are_reported_as_not_run(tmp_path, dialect, standing):
    with pytest.raises(NotRun, match=f"{standing}.*`db`"):
        run(tmp_path, dialect, str)
    with pytest.raises(RunFailed, match="does not parse"):
        run(tmp_path, dialect, lambda text: text.replace("END", "", 1))
