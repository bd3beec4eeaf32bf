import gzip
import resource
import signal
import subprocess
import sys
import time

import pyarrow.parquet as pq
import pytest

from scorecardc.card import card_from_dict
from tests.support.cards import GOLDEN
from tests.support.command import scorecardc

CARD = GOLDEN / "example/card.json"
HEADER = "id,Age,Debt_Ratio,housing,has_phone\n"
ROWS = HEADER + '007,35,0.3,own,TRUE\n1234567890123456789,NA,0.2,Own,1\n"a,""b""",40,-0.01,,true\n'
SCORES = 'id,score,flags\n007,622,0\n1234567890123456789,605,1\n"a,""b""",,1\n'


@pytest.fixture
def data(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    return tmp_path / "rows.csv"


@pytest.fixture
def long_data(tmp_path):
    (tmp_path / "long.csv").write_text(HEADER + "1,35,0.3,own,true\n" * 3_000_000)
    return tmp_path / "long.csv"


def test_kept_columns_stay_as_they_were_and_flags_are_summed_up(data):
    done = scorecardc("score", CARD, data, "--keep", "ID")
    assert done.stdout == SCORES
    assert "3 rows: 2 flagged, 1 rejected" in done.stderr
    assert 'housing: 1 unseen: a value that under 5 rows hold (one differs from "own" only in case)' in done.stderr
    assert "debt ratio: 1 below_range" in done.stderr


def test_stdin_and_each_output_format(data, tmp_path):
    assert scorecardc("score", CARD, "-", "--keep", "id", input=ROWS).stdout == SCORES
    scorecardc("score", CARD, data, "--keep", "id", "--out", tmp_path / "s.csv.gz")
    assert gzip.decompress((tmp_path / "s.csv.gz").read_bytes()).decode() == SCORES
    keep = ("--keep", "id,age,debt ratio,housing,has_phone")
    scorecardc("score", CARD, data, *keep, "--outputs", "all", "--out", tmp_path / "s.parquet")
    table = pq.read_table(tmp_path / "s.parquet").to_pydict()
    assert (table["id"][0], table["score"], table["reason_1"]) == (
        "007",
        [622, 605, None],
        [None, "AGE_UNKNOWN", None],
    )
    assert scorecardc("score", CARD, tmp_path / "s.parquet", "--keep", "id").stdout == SCORES


def test_categories_that_look_like_other_things_stay_text(tmp_path):
    bins = [{"values": [text], "points": points} for points, text in enumerate(["NA", "None", "True", "01", "1"], 1)]
    card = card_from_dict({"format": 1, "name": "c", "features": [{"name": "c", "type": "text", "bins": bins}]})
    card.save(tmp_path / "card.json")
    done = scorecardc(
        "score", tmp_path / "card.json", "-", "--outputs", "score", input='c\nNA\nNone\nTrue\n01\n1\n""\n'
    )
    assert done.stdout.split() == ["score", "1", "2", "3", "4", "5", "0"]


def test_a_header_alone_gives_a_header():
    assert scorecardc("score", CARD, "-", input=HEADER).stdout == "score,flags\n"


def test_the_input_is_never_overwritten(data):
    assert "is an input" in scorecardc("score", CARD, data, "--out", data, expect=2).stderr
    assert data.read_text() == ROWS


def earlier_output(folder):
    (folder / "out").mkdir()
    (folder / "out/scores.csv").write_text("earlier")
    return folder / "out/scores.csv"


def assert_untouched(out):
    assert (out.read_text(), list(out.parent.iterdir())) == ("earlier", [out])


def test_a_bad_last_line_leaves_the_earlier_output(long_data, tmp_path):
    out = earlier_output(tmp_path)
    with long_data.open("a") as file:
        file.write("1,old,0.3,own,true\n")
    assert "line 3000002, column 'Age': 'old'" in scorecardc("score", CARD, long_data, "--out", out, expect=2).stderr
    assert_untouched(out)


def test_a_full_disk_leaves_the_earlier_output(long_data, tmp_path):
    out = earlier_output(tmp_path)

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    assert "Cannot write" in scorecardc("score", CARD, long_data, "--out", out, expect=2, preexec_fn=small_disk).stderr
    assert_untouched(out)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interruption_leaves_the_earlier_output(number, long_data, tmp_path):
    out = earlier_output(tmp_path)
    command = [sys.executable, "-m", "scorecardc", "score", CARD, long_data, "--outputs", "all", "--out", out]

    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as process:
        while process.poll() is None and not any(path.stat().st_size for path in out.parent.glob(".*.partial")):
            time.sleep(0.01)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait() != 0) == (b"", True)
    if number == signal.SIGKILL:
        next(out.parent.glob(".*.partial")).unlink()
    assert_untouched(out)


def test_a_closed_pipe_is_quiet(long_data):
    command = [sys.executable, "-m", "scorecardc", "score", CARD, long_data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"score,flags\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
