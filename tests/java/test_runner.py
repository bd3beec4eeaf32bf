"""The runner and the self-test can fail, whichever way into the class is wrong."""

import pytest

from scorecardc import render
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import java
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import NotRun, RunFailed
from scorecardc.verification.runners.java_runner import run, run_many, run_selftest
from tests.java.jdk import current
from tests.support.cards import golden_card
from tests.support.inputs import CARDS

CARD = golden_card("example")
ROWS = probe_rows(CARD)

# A change to the class, and what the runner then says.
FAULTS = [
    ("return number(0, value)", "return number(0, value + 1)", "score(Applicant) is"),
    ("return rawNumber(0, value)", "return rawNumber(0, null)", "from evaluate(Applicant)"),
    ("setHousing", "setHome", "NoSuchMethodException"),
    ("double sum = total;", "double sum = total; if (count > 0) return sum;", "whose values were not set"),
    ("total += lineInRow", "total -= lineInRow", "score(Map) is"),
    ("return score(currentRow(results))", "return 600", "score(ResultSet) is"),
    ("row.put(column, raw)", 'row.put(column, raw == null ? "0" : raw)', "(ResultSet) is"),
    ("return explain(currentRow(results))", "return null", "NullPointerException"),
    ("throw new RejectedException()", "return Long.MIN_VALUE", "where evaluate gives null"),
    ("return lineOf(feature).points", "return Long.valueOf(1)", "age_points in the Result"),
    ("Double.parseDouble(text)", "Float.parseFloat(text)", "from the row as text"),
    ('outputs.put("decision", getDecision());', "", "evaluate gives no 'decision'"),
    ('outputs.put("flags",', 'outputs.put("more", null); outputs.put("flags",', "does not have"),
    ("return feature.missing;", "return null;", "it threw java.lang.NullPointerException"),
    ("Table t = new Table();", "Table t = null;", "NullPointerException"),
    ("Table t = new Table();", "Table t = new Table()", "it does not compile"),
]


@pytest.fixture(autouse=True)
def _needs_a_jdk():
    current("javac")


def test_each_of_several_classes_gets_its_own_verdict(tmp_path):
    changes = [("", ""), ("below(25)", "atMost(25)"), *(fault[:2] for fault in FAULTS)]
    paths = [tmp_path / f"Changed{at}.java" for at in range(len(changes))]
    for path, (before, after) in zip(paths, changes, strict=True):
        path.write_text(render(CARD, "java", name=path.stem).replace(before, after))
    sound, wrong_edge, *failed = run_many(paths, CARD, ROWS, {})
    assert differences(score_rows(CARD, ROWS), sound) == []
    assert {ROWS["age"][one.row] for one in differences(score_rows(CARD, ROWS), wrong_edge)} == {25}
    for (_, _, said), result in zip(FAULTS, failed, strict=True):
        assert isinstance(result, RunFailed)
        assert said in str(result)


@pytest.mark.parametrize("code", [-999.0, -999], ids=repr)
def test_a_setter_that_takes_a_code_for_an_amount_is_caught(code, tmp_path):
    card, path = CARDS["Conventions"], tmp_path / "Card.java"
    rows = {column: [None] for column in card.columns} | {"score": [code]}
    text = render(card, "java", name="Card").replace("number(0, value)", "number(0, value + 1000)")
    path.write_text(text)
    with pytest.raises(RunFailed, match=r"score\(Applicant\)"):
        run(path, card, rows, {})


def test_a_column_can_mix_every_kind_of_raw_value(tmp_path):
    card, path = CARDS["Conventions"], tmp_path / "Card.java"
    rows = {column: [None] * 6 for column in card.columns}
    rows |= {"score": [1, 1.0, "NA", -(10**30), -999, None], "t": [True, 1, 0.0, False, "Y", -999]}
    path.write_text(render(card, "java", name="Card"))
    assert differences(score_rows(card, rows), run(path, card, rows, {})) == []


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("below(25)", "atMost(25)", "age_points is -12, not -5"),
        ("return number(0, value)", "return number(0, 1)", r"score\(Applicant\) gives"),
        ("return raw(2, value)", "return raw(2, null)", r"evaluate\(Applicant\) gives"),
        ("return score(currentRow(results))", "return 600", r"score\(ResultSet\) gives"),
        (CARD.fingerprint, "0" * 64, "This test is for the card"),
        ("Table t = new Table();", "Table t = new Table(); System.exit(0);", "stopped early"),
    ],
    ids=["edge", "number setter", "raw setter", "result set", "another card", "silent exit"],
)
def test_the_selftest_fails_on_a_changed_class(before, after, said, tmp_path):
    scorecard, selftest = java.bundle(CARD)
    (tmp_path / scorecard.filename).write_text(scorecard.text.replace(before, after))
    (tmp_path / selftest.filename).write_text(selftest.text)
    with pytest.raises(RunFailed, match=said):
        run_selftest(tmp_path / selftest.filename, CARD, ROWS, selftest.options)


def test_without_a_jdk_it_is_not_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(NotRun, match="no JDK"):
        run(tmp_path / "Any.java", CARD, ROWS, {})
