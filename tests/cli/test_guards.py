"""What holds for every command: it loses no file, and shows no password or escape code."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import duckdb
import pytest

from scorecardc.card import card_from_dict, load, revise
from scorecardc.cli.console import protect_inputs
from scorecardc.errors import ScorecardError, without_passwords
from tests.support.cards import GOLDEN
from tests.support.command import scorecardc

CARD = GOLDEN / "one_feature/card.json"


@pytest.mark.parametrize("command", [["monitor"], ["compile", "--to", "sql"]])
def test_a_database_is_an_input(command, tmp_path):
    with duckdb.connect(tmp_path / "w.duckdb") as database:
        database.sql("CREATE TABLE applicants AS SELECT 1.0 AS income")
    before = (tmp_path / "w.duckdb").read_bytes()
    done = scorecardc(*command, CARD, "--db", "duckdb:///w.duckdb", "--out", "w.duckdb", cwd=tmp_path, expect=2)
    assert "w.duckdb is an input" in done.stderr
    assert (tmp_path / "w.duckdb").read_bytes() == before


@pytest.mark.parametrize(
    "url",
    [
        "sqlite:///w 1.db",
        "sqlite:///{folder}/w 1.db",
        "sqlite+pysqlite:///./w 1.db?timeout=5",
        "sqlite:///file:w%201.db?mode=ro&uri=true",
        "duckdb:w 1.db",
    ],
)
def test_each_way_to_name_a_database_file(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("w 1.db")) as database:
        database.execute("CREATE TABLE t (x)")
    Path("link").symlink_to("w 1.db")
    protect_inputs([Path("other")], [url.format(folder=tmp_path)])
    with pytest.raises(ScorecardError, match="link is an input"):
        protect_inputs([Path("link")], [url.format(folder=tmp_path)])


def test_redirected_streams_are_files_too(tmp_path):
    rows = tmp_path / "rows.csv"
    rows.write_text("income\n1\n")
    with rows.open() as stdin:
        assert "is an input" in scorecardc("score", CARD, "-", "--out", rows, stdin=stdin, expect=2).stderr
    with rows.open("a") as stdout:
        command = [sys.executable, "-m", "scorecardc", "score", CARD, rows]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, "Standard output goes to the input" in done.stderr) == (2, True)
    with rows.open("a") as stdout:
        command = [sys.executable, "-m", "scorecardc", "schema", "--out", "/dev/stdout"]
        assert subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, check=False).returncode == 2
    assert rows.read_text() == "income\n1\n"


@pytest.mark.parametrize("command", ["report", "cutoff"])
def test_two_outputs_cannot_share_a_file(command, tmp_path):
    outputs = ["--out", "x", "--workbook", tmp_path / "x"]
    done = scorecardc(command, CARD, "rows.csv", "--target", "bad", *outputs, cwd=tmp_path, expect=2)
    assert ("Two outputs" in done.stderr, list(tmp_path.iterdir())) == (True, [])


def test_a_device_takes_any_number_of_outputs():
    protect_inputs([Path(os.devnull), Path(os.devnull)], [Path(os.devnull)])


@pytest.mark.parametrize(
    "arguments",
    [
        ["postgresql://me:hunter2@host/db"],
        ["compile", CARD, "postgresql://me:hunter2 and@more@host/db"],
        ["compile", CARD, "me:hunter2@host/db"],
        ["compile", CARD, "--to", "mssql://host/db?PWD=hunter2"],
        ["compile", "postgresql://me:hunter2@host/db", "--to", "sql"],
        ["compile", CARD, "--quote=postgresql://me:hunter2@host/db"],
    ],
)
def test_no_error_shows_a_password(arguments):
    done = scorecardc(*arguments, expect=2)
    assert "hunter2" not in done.stdout + done.stderr
    assert done.stderr.startswith("error: ")


def test_the_librarys_errors_hide_passwords_and_nothing_else():
    with pytest.raises(ScorecardError, match=r"postgresql://me:\*\*\*@host/db"):
        load("postgresql://me:hunter2@host/db")
    plain = "See https://example.org:8080/a, key='id', me@example.org and duckdb:///a.db at 10:30."
    assert without_passwords(plain) == plain


def test_escape_codes_reach_data_but_no_message(tmp_path):
    name = "a\x1b[2J\x9b\u202eb"
    feature = {"name": name, "type": "text", "bins": [{"values": ["x"], "points": 1}]}
    card = card_from_dict({"format": 1, "name": name, "features": [feature]})
    card.save(tmp_path / "card.json")
    done = scorecardc("score", "card.json", "-", "--keep", name, input=f"{name}\n{name}\n", cwd=tmp_path)
    assert done.stdout == f"{name},score,flags\n{name},0,1\n"
    assert "a\\u001b[2J\\u009b\\u202eb: 1 unseen" in done.stderr
    as_json = scorecardc("diff", CARD, "card.json", "--json", cwd=tmp_path).stdout
    assert name in [change["feature"] for change in json.loads(as_json)["changes"]]
    usage = scorecardc("schema", name, expect=2).stderr
    assert not set("\x1b\x9b\u202e") & set(done.stderr + as_json + usage)


def test_what_a_command_prints_is_filtered():
    program = (
        "import sys; from scorecardc.cli import main, schema_command;"
        "schema_command.command = lambda: print('\\x1b[2J mysql://me:hunter2@host');"
        "sys.argv[1:] = ['schema']; main.main()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "\\u001b[2J mysql://me:***@host\n"


def test_nohup_is_heeded():
    command = [sys.executable, "-m", "scorecardc", "score", CARD, "-"]

    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, preexec_fn=nohup) as process:
        # More than a pipe holds, so the command is reading by the time that this returns.
        process.stdin.write(b"income\n" + b"1\n" * 100_000)
        process.send_signal(signal.SIGHUP)
        assert (process.communicate()[0].count(b"\n"), process.returncode) == (100_001, 0)


def test_diff_can_be_a_gate(tmp_path):
    revise(load(CARD), version="9").save(tmp_path / "renamed.json")
    revise(load(CARD), base_points=123).save(tmp_path / "changed.json")
    assert "name and version" in scorecardc("diff", CARD, tmp_path / "renamed.json", "--exit-code").stdout
    assert "Base points" in scorecardc("diff", CARD, tmp_path / "changed.json", "--exit-code", expect=1).stdout
