"""`verify --command`."""

import shlex
import sys
import time

import pytest

import scorecardc
from scorecardc.card import card_from_dict
from tests.support.cards import GOLDEN, golden_card
from tests.support.command import scorecardc as run
from tests.verify.bundles import edit

CARD = golden_card("example")
PROGRAM = """
import csv, sys
import model
rows = [model.evaluate(row) for row in csv.DictReader(open(0, encoding="utf-8", newline=""))]
out = csv.DictWriter(open(1, "w", encoding="utf-8", newline=""), sys.argv[1:] or rows[0], extrasaction="ignore")
out.writeheader()
out.writerows(rows)
"""


def program(folder, card=CARD):
    (folder / "model.py").write_text(scorecardc.render(card, "python"), encoding="utf-8")
    (folder / "my program.py").write_text(PROGRAM)
    return [sys.executable, "-B", str(folder / "my program.py")]


def detail(code, **options):
    (check,) = scorecardc.verify(CARD, command=[sys.executable, "-c", code], **options).having("failed")
    return check.detail


@pytest.mark.parametrize("case", ["example", "awkward_text", "inputs", "one_feature", "rounding_and_clamp"])
def test_a_right_program_passes_on_every_output(case, tmp_path):
    record = scorecardc.verify(golden_card(case), command=program(tmp_path, golden_card(case)))
    assert str(record).splitlines()[-1].startswith("Verified"), str(record)
    assert record.checks[0].rows > 1000 and record.checks[0].outputs > 3


def test_derived_values_of_every_type_are_compared(tmp_path):
    expressions = {"day": "born", "large": "amount > 9", "home": "housing", "size": "ABS(amount)"}
    derived = [{"name": name, "expression": text} for name, text in expressions.items()]
    stated = golden_card("decision").to_dict()
    card = card_from_dict(stated | {"derived": [*stated["derived"], *derived]})
    command = program(tmp_path, card)
    record = scorecardc.verify(card, command=command)
    assert str(record).splitlines()[-1].startswith("Verified"), str(record)
    edit(tmp_path / "model.py", "_more(amount, 9.0)", "amount > 9.0")
    assert scorecardc.verify(card, command=command).having("failed")


def test_a_program_that_leaves_out_the_rules_fails(tmp_path):
    card = golden_card("decision")
    command = program(tmp_path, card)
    (check,) = scorecardc.verify(card, command=[*command, "score"]).having("failed")
    assert "Write a column `decision`" in check.detail
    edit(tmp_path / "model.py", "not (age >= 18.0)", "age < 18.0")
    assert scorecardc.verify(card, command=[*command, "score", "decision"]).having("failed")


def test_a_wrong_edge_is_found_from_the_score_alone(tmp_path):
    command = ("verify", GOLDEN / "example/card.json", "--command", shlex.join([*program(tmp_path), "score"]))
    assert "Compared: score." in run(*command).stdout
    edit(tmp_path / "model.py", "x < 35.0", "x <= 35.0")
    shown = run(*command, expect=1).stdout
    assert "{'age': 35.0," in shown and "feature 'age'" in shown
    assert not (GOLDEN / "example/verification.json").exists()


@pytest.mark.usefixtures("embedded_engines_only")
def test_in_a_bundle_it_is_recorded_with_what_was_not_compared(tmp_path):
    scorecardc.compile_bundle(CARD, tmp_path / "bundle")
    (tmp_path / "rows.csv").write_text("age,debt ratio,housing,has_phone\n41,0.25,own,1\n")
    command = [*program(tmp_path), "score", "decison", "age"]
    record = scorecardc.verify(tmp_path / "bundle", tmp_path / "rows.csv", command=command)
    assert record.passed and record.checks[-1].detail.endswith("no such output: 'decison'.")
    assert "(command python" in (tmp_path / "bundle/verification.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "one of them `score`"),
        ("print('points\\n1')", "one of them `score`"),
        ("print('score')", "gave 0 rows for"),
        ("print('score,Score')", "twice"),
        ("import sys; sys.stdout.buffer.write(b'score\\n\\xff')", "UTF-8"),
        ("import sys; sys.exit('no licence')", "exit code 1.\nno licence"),
        ("import sys; print('score', *['n'] * (len(sys.stdin.readlines()) - 1), sep='\\n')", "got 'n'"),
    ],
)
def test_a_program_that_misbehaves_is_told_how(code, message):
    assert message in detail(code)


def test_its_messages_about_private_rows_are_not_passed_on(tmp_path):
    (tmp_path / "rows.csv").write_text("age,debt ratio,housing,has_phone\n41,0.25,private,1\n")
    assert "private" not in detail("import sys; sys.exit(sys.stdin.read())", data=tmp_path / "rows.csv")


def test_the_time_limit_ends_what_it_started_too(tmp_path):
    command = ["sh", "-c", '(sleep 0.6; touch "$0") & wait', tmp_path / "late"]
    assert "did not finish in 0.2 seconds" in str(scorecardc.verify(CARD, command=command, timeout=0.2))
    time.sleep(0.8)
    assert not (tmp_path / "late").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("cat | cat", "No shell"),
        ("./absent", "Cannot run './absent'"),
        ("", "empty"),
        ("cat 'a", "split"),
        (None, "card alone"),
    ],
)
def test_a_command_that_cannot_start_is_bad_input(command, message):
    with pytest.raises(scorecardc.ScorecardError, match=message):
        scorecardc.verify(CARD, command=command)
