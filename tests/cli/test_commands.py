import json
import subprocess
import sys

import jsonschema
import pytest

from scorecardc.card import load
from scorecardc.cli.main import COMMANDS
from scorecardc.verification.record import current_record
from tests.support.cards import GOLDEN
from tests.support.command import scorecardc
from tests.support.needs import shared

CARD = GOLDEN / "example/card.json"


def test_help_lists_every_command():
    shown = scorecardc("--help").stdout
    assert [name for name in COMMANDS if f" {name} " not in shown] == []


@pytest.mark.parametrize("arguments", [["--help"], ["compile", "--help"], ["compile", CARD, "--out", "bundle"]])
def test_light_commands_import_neither_pandas_nor_scikit_learn(arguments, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "scorecardc", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=tmp_path)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert imported & {"typer", "pandas", "sklearn"} == {"typer"}


def test_one_artefact_goes_to_stdout():
    sql = scorecardc("compile", CARD, "--to", "sql", "--dialect", "postgres", "--table", "risk.loans", "--keep", "id")
    assert ('FROM "risk"."loans"' in sql.stdout, sql.stderr) == (True, "")
    assert "class Loans " in scorecardc("compile", CARD, "--to", "java", "--name", "Loans").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["compile", CARD], "--out DIR"),
        (["compile", CARD, "--to", "jav"], "Did you mean 'java'"),
        (["compile", CARD, "--to", "sql", "--outputs", "reason"], "Did you mean 'reasons'"),
        (["compile", CARD, "--to", "table", "--dialect", "mysql"], "no option 'dialect'"),
        (["compile", CARD, "--to", "sql", "--out", CARD], "is an input"),
        (["compile", "absent.json", "--to", "sql"], "absent.json"),
        (["score", CARD, "absent.csv"], "absent.csv does not exist"),
    ],
)
def test_bad_input_exits_with_2(arguments, words):
    assert words in scorecardc(*arguments, expect=2).stderr


def test_the_schema_describes_a_card():
    schema = json.loads(scorecardc("schema").stdout)
    for path in GOLDEN.glob("*/card.json"):
        jsonschema.validate(json.loads(path.read_bytes()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(CARD.read_text(encoding="utf-8").replace('"woe"', '"wo"')), schema)


def test_build_goes_from_a_real_csv_to_a_proven_bundle(tmp_path):
    scorecardc("build", shared("data/hmeq.csv"), "--target", "BAD", "--out", tmp_path)
    card = load(tmp_path / "card.json")
    record = current_record(tmp_path, card)
    assert (record.data_rows, record.having("failed")) == (5960, [])
    assert card.fingerprint in (tmp_path / "report.html").read_text(encoding="utf-8")
    again = scorecardc("train", shared("data/hmeq.csv"), "--spec", tmp_path / "spec.toml").stdout
    (tmp_path / "again.json").write_text(again, encoding="utf-8")
    assert load(tmp_path / "again.json").fingerprint == card.fingerprint
