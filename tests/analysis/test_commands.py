import os
import pty
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

import scorecardc
from tests.analysis.books import books, ladder, outcomes, samples, strict_json, trained
from tests.support.command import scorecardc as run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commands")
    trained().card.save(folder / "card.json")
    for name, frame in zip(("loans", "recent"), books(), strict=True):
        frame.to_csv(folder / f"{name}.csv", index=False)
    return folder


def test_validate_finds_the_samples_of_training_again(folder):
    done = run("validate", "card.json", "loans.csv", "--target", "BAD", "--json", cwd=folder)
    assert strict_json(done.stdout) == scorecardc.validate(trained().card, samples(), "bad").to_dict()


def test_validate_knows_the_training_rows_in_another_order(folder):
    books()[0][::-1].to_csv(folder / "reversed.csv", index=False)
    done = run("validate", "card.json", "reversed.csv", "--target", "bad", "--json", cwd=folder)
    assert [sample["sample"] for sample in strict_json(done.stdout)["samples"]] == ["development", "out-of-time"]
    assert "no holdout can be taken" in done.stderr


def test_validate_prints_the_samples_that_flags_name(folder):
    samples()["holdout"].to_csv(folder / "held.csv", index=False)
    flags = ("--holdout-data", "held.csv", "--time", "applied_on", "--oot-from", "2026-04-01")
    lines = run("validate", "card.json", "recent.csv", "--target", "bad", *flags, cwd=folder).stdout.splitlines()
    late = (books()[1].applied_on >= "2026-04-01").sum()
    assert lines[1].split() == ["train", "holdout", "out-of-time"]
    assert lines[3].split() == ["Rows", f"{9000 - late:,}", f"{len(samples()['holdout']):,}", f"{late:,}"]


def test_monitor_exits_1_on_retrain_and_writes_a_report(folder):
    done = run("monitor", "card.json", "recent.csv", "--by", "Applied On", "--out", "m.html", cwd=folder, expect=1)
    assert done.stdout.splitlines()[-1].startswith("RETRAIN. The PSI is over 0.25 for")
    assert "unseen (flagged)" in done.stdout
    assert 'unseen: "crypto"' in done.stderr
    assert "<strong>Retrain</strong>" in (folder / "m.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["long.csv", "long.parquet"])
def test_a_streamed_file_gives_the_figures_of_a_frame(tmp_path, name, monkeypatch):
    monkeypatch.setattr("scorecardc.data.delimited._BLOCK_BYTES", 1 << 15)
    monkeypatch.setattr("scorecardc.data.typed_tables._CHUNK_CELLS", 1 << 13)
    times = pd.date_range("2026-01-01", periods=9000, freq="7min")
    # The first batches alone cannot tell the day from the month, and have no bad row.
    frame = books()[1].assign(applied_on=times, bad=lambda rows: rows.bad.mask(np.arange(9000) < 2000, 0))
    if name.endswith("csv"):
        frame.to_csv(tmp_path / name, index=False, date_format="%d/%m/%Y %H:%M")
    else:
        frame.to_parquet(tmp_path / name)
    card, told = trained().card, []
    streamed = scorecardc.monitor(card, tmp_path / name, "applied_on", "bad", progress=told.append)
    assert (len(told) > 5, told[-1]) == (True, "Counted 9,000 rows")
    assert streamed.to_dict() == scorecardc.monitor(card, frame, "applied_on", "bad").to_dict()


def test_monitor_shows_progress_on_a_terminal(folder):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "scorecardc", "monitor", "card.json", "loans.csv"]
    shown = b""
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert (process.returncode, b"Counted 20,000 rows" in shown) == (0, True)


def test_a_card_written_by_hand_gets_a_baseline_a_cutoff_and_a_diff(tmp_path):
    ladder([10, 20, 30, 40], name="年龄").save(tmp_path / "card.json")
    outcomes((5, 5), (24, 6), (27, 3), (30, 0)).to_csv(tmp_path / "rows.csv", index=False)

    def command(line, expect=0):
        return run(*line.split(), cwd=tmp_path, expect=expect)

    assert "scorecardc baseline" in command("monitor card.json rows.csv", 2).stderr
    command("baseline card.json rows.csv --out based.json")
    assert strict_json(command("monitor based.json rows.csv --json").stdout)["status"] == "stable"
    assert "scores are identical" in command("diff card.json based.json").stdout

    done = command("cutoff based.json rows.csv --target bad --bad-rate 5% --review 20 --out v2.json --workbook v2.xlsx")
    assert "Cutoff for a bad rate of 5%: 30 approves 60.0%, at a bad rate of 5.00%." in done.stdout
    assert scorecardc.load(tmp_path / "v2.json") == scorecardc.with_decisions(
        scorecardc.load(tmp_path / "based.json"), 30, 20
    )
    assert len(pd.read_excel(tmp_path / "v2.xlsx", None, engine="calamine")) == 2
    answers = strict_json(command("cutoff card.json rows.csv --target bad --approval-rate 0.3 --json").stdout)[
        "answers"
    ]
    assert answers[0]["cutoff"] == 40
    told = command("diff based.json v2.json --data rows.csv --target bad").stdout
    assert "Decisions: was none, now decline (-inf, 20), review [20, 30), approve [30, inf)." in told
    assert "Swap set" in told


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cutoff card.json --approve 600 --out card.json", "is an input"),
        ("cutoff card.json recent.csv --approve 600 --bad-rate 4% --out new.json", "in one way"),
        ("cutoff card.json recent.csv --approval-rate most", "not a rate"),
        ("monitor card.json", "one of DATA, --sql or --db"),
        ("report card.json recent.csv --target bad --out recent.csv", "is an input"),
        ("validate card.json recent.csv --target bad --time applied_on", "both --time and --oot-from"),
        ("diff card.json card.json --target bad", "Add --data"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(folder, line, message):
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    assert message in run(*line.split(), cwd=folder, expect=2).stderr
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == before
