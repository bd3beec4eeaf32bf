import json
import math
import pickle
import shlex

import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from scorecardc import ScorecardError, import_card, load, render, score
from scorecardc.card import revise
from scorecardc.importers import import_with_report
from scorecardc.targets import python
from tests.importers.helpers import imported, refusal, scores
from tests.support.cards import GOLDEN, golden_card
from tests.support.command import scorecardc
from tests.support.needs import shared
from tests.support.proof import assert_artefacts_agree
from tests.table.readings import READ

TABLE = "feature,bin,points\nbase,,600\nage,<25,-10\nage,>=25,10\n"


def test_import_prints_its_rules_and_checks_the_old_scores(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    (tmp_path / "old.csv").write_text("AGE,old,wrong\n24,590,590\n25,610,590\n,600,\n")
    arguments = ["import", "table.csv", "--out", "card.json", "--data", "old.csv", "--score-column"]
    failed = scorecardc(*arguments, "wrong", cwd=tmp_path, expect=1)
    assert "line 4, where the card gives 600 and the source no score" in " ".join(failed.stderr.split())
    assert not (tmp_path / "card.json").exists()
    done = scorecardc(*arguments, "old", cwd=tmp_path)
    assert "A missing value earns 0 points" in done.stderr
    assert "On 3 rows, the largest difference from column 'old' of old.csv is 0." in done.stderr
    assert scores(load(tmp_path / "card.json"), age=[30]) == [610]


def test_flags_about_values_are_recorded_and_need_not_be_repeated(tmp_path):
    table = TABLE + "rate,<10%,5\nrate,>=10%,-5\nused,<0.5,1\nused,>=0.5,-1\njob,a,20\njob,Unknown,-20\n"
    (tmp_path / "table.csv").write_text(table)
    (tmp_path / "old.csv").write_text("age,rate,used,job,old\n-999,9%,70%,UNKNOWN,584\n30,0.1,0.2,a,626\n")
    flags = ["--na=-999,unknown", "--percent", "fraction", "--data", "old.csv", "--score-column", "old"]
    done = scorecardc("import", "table.csv", "--out", "card.json", *flags, cwd=tmp_path)
    assert "13.5% is read as 0.135. (rate, used)" in done.stderr
    card = load(tmp_path / "card.json")
    assert [one.percent for one in card.all_inputs] == [None, "fraction", "fraction", None]
    rows = {"age": [-999, 30], "rate": ["9%", 0.1], "used": ["70%", 0.2], "job": ["UNKNOWN", "Unknown"]}
    assert scores(card, **rows) == [584, 586]


def test_a_frame_of_old_scores_is_read_as_the_card_reads_it(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    rows = pd.DataFrame({"Age": ["-999", "Gone", "30"], "Old": [600, 600, 610]})
    card = import_card(tmp_path / "table.csv", na=[-999, "gone"], data=rows, score_column="old")
    assert card.inputs[0].missing == (-999, "gone", "Gone")
    with pytest.raises(ScorecardError, match="at row 0, where the card gives 590"):
        import_card(tmp_path / "table.csv", na="gone", data=rows, score_column="old")


def test_a_code_in_na_marks_the_missing_bin_and_is_still_a_number_elsewhere(tmp_path):
    card = imported(tmp_path, TABLE + "age,-10,7\nrate,<-10,1\nrate,>=-10,-1\n", na=[-10]).card
    assert scores(card, age=[-10, None, 20], rate=[-11, -10, -9]) == [608, 607, 589]


def test_a_listed_code_that_na_hides_is_reported():
    report = import_with_report(golden_card("example"), na=[0])
    assert report.rules["A bin lists 0 in vain, as that is read as missing."] == ["age"]


CLASHING = ["score", "income", "income_flag"]
WOE = {"coefficients": {"intercept": 0, **dict.fromkeys(CLASHING, 1)}, "base_score": 0, "good_bad_odds": 1}


@pytest.mark.parametrize(
    ("filename", "text", "options"),
    [
        ("a.csv", "feature,bin,points\n" + "".join(f"{name},<5,-1\n{name},>=5,1\n" for name in CLASHING), {}),
        ("toad.json", json.dumps({name: {"[-inf ~ 5)": -1, "[5 ~ inf)": 1} for name in CLASHING}), {}),
        (
            "woe.json",
            json.dumps({name: {"woe_map": {"<5": 1, ">=5": -1}} for name in CLASHING}),
            WOE | {"pdo": math.log(2)},
        ),
    ],
)
def test_a_feature_with_an_outputs_name_is_read_through_its_column(tmp_path, filename, text, options):
    rows = pd.DataFrame({"score": [1, 9], "income": [9, 9], "income_flag": [9, 9], "old": [1, 3]})
    report = imported(tmp_path, text, filename, data=rows, score_column="old", **options)
    assert report.agrees
    assert (report.card.columns, report.card.features[0].name) == (CLASHING, "score_input")
    assert score(report.card, rows, "reasons")["reason_1"].tolist() == ["score", None]


def test_a_fitted_model_on_a_column_called_score(capsys):
    model = LogisticRegression().fit(pd.DataFrame({"score": [0.4, 0.4, -0.2, -0.2]}), [1, 1, 0, 0])
    bins = {"score": {"woe_map": {"<5": 0.4, ">=5": -0.2}}}
    assert import_card(model, bins=bins, base_score=600, good_bad_odds=50, pdo=20).columns == ["score"]
    assert capsys.readouterr() == ("", "")


def test_the_command_names_flags_and_the_library_keywords(tmp_path):
    assert "gaps='lower'" in refusal(tmp_path, "feature,bin,points\nage,18-24,1\nage,25-34,2\n")
    assert "--gaps lower" in " ".join(scorecardc("import", tmp_path / "source.csv", expect=2).stderr.split())


def test_a_card_keeps_its_inputs_and_its_names():
    assert import_card(READ).fingerprint == READ.fingerprint
    plain = golden_card("one_feature")
    named = revise(plain, features=[plain.to_dict()["features"][0] | {"name": "decision"}])
    assert import_card(named) == named


def test_every_question_is_asked_at_once_with_commands_that_answer_them(tmp_path):
    (tmp_path / "my table.csv").write_text("feature,bin,points\nage,18-25,1\nage,25-35,2\njob,A11,10\njob,A12,20\n")
    said = scorecardc("import", "my table.csv", "--out", "card.json", cwd=tmp_path, expect=2).stderr
    left, right, drafting = (shlex.split(line)[1:] for line in said.splitlines() if line.startswith("  scorecardc "))
    for command, expected in ((left, 22), (right, 21)):
        done = scorecardc(*command, cwd=tmp_path)
        assert scores(load(tmp_path / "card.json"), age=[25], job=["A12"]) == [expected]
    assert "Scores run from 11 to 22." in done.stderr
    assert "age (number): (18, 25] = 1; (25, 35] = 2" in done.stderr
    scorecardc(*drafting, cwd=tmp_path, expect=2)
    assert "which of them holds 25" in (tmp_path / "my table.draft.csv").read_text(encoding="utf-8")


def test_a_draft_is_never_written_over(tmp_path):
    (tmp_path / "mended.csv").write_text("mine")
    assert "exists" in refusal(tmp_path, TABLE, draft=tmp_path / "mended.csv")
    assert (tmp_path / "mended.csv").read_text() == "mine"


def test_rows_with_no_old_scores_must_fall_in_bins(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE + "home,own,1\nhome,rent,-1\n")
    (tmp_path / "rows.csv").write_text("age,home\n20,OWN\n30,rent\n")
    failed = scorecardc("import", "table.csv", "--data", "rows.csv", "--out", "card.json", cwd=tmp_path, expect=1)
    assert "1 of 2 rows fall in no bin of 'home': 1 unseen" in failed.stderr
    assert not (tmp_path / "card.json").exists()
    rows = pd.DataFrame({"age": [20, None], "home": ["own", "rent"]})
    with pytest.raises(ScorecardError, match="'age': 1 missing"):
        import_card(tmp_path / "table.csv", data=rows)
    assert import_with_report(tmp_path / "table.csv", data=rows, if_missing="worst").agrees
    assert import_with_report(tmp_path / "table.csv", data=rows, max_unbinned=0.5).agrees


def test_a_catch_all_is_a_bin_unless_it_takes_every_row(tmp_path):
    text = "feature,bin,points\nhome,own,1\nhome,else,-1\n"
    assert imported(tmp_path, text, data=pd.DataFrame({"home": ["own", "rent"]})).agrees
    assert not imported(tmp_path, text, data=pd.DataFrame({"home": ["OWN", "RENT"]})).agrees


def test_import_does_not_write_over_its_input(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    scorecardc("import", "table.csv", "--out", "table.csv", cwd=tmp_path, expect=2)
    assert (tmp_path / "table.csv").read_text() == TABLE


def test_a_pickle_is_never_loaded(tmp_path):
    (tmp_path / "model.bin").write_bytes(pickle.dumps({"x": {"a": 1}}))
    assert "it is a pickle" in scorecardc("import", tmp_path / "model.bin", expect=2).stderr


@pytest.mark.parametrize("case", ["example", "awkward_text", "rounding_and_clamp"])
def test_our_own_card_and_table_keep_their_fingerprint(tmp_path, case):
    card = golden_card(case)
    (tmp_path / "points.txt").write_bytes(render(card, "table").encode())
    assert import_card(tmp_path / "points.txt").fingerprint == card.fingerprint
    assert import_card(GOLDEN / case / "card.json") == card


def test_a_wrong_option_or_source_is_named():
    with pytest.raises(ScorecardError, match="Did you mean 'closed'"):
        import_card(golden_card("example"), close="left")
    with pytest.raises(ScorecardError, match="the list: it is not a scorecard"):
        import_card([])


@pytest.mark.parametrize(
    ("name", "options", "features", "base_points"),
    [
        ("handmade_gmsc.xlsx", {}, 5, 712.140753399),
        ("handmade_minmax.csv", {"gaps": "lower"}, 9, 0),
        ("optbinning_detailed.xlsx", {"edges_as_printed": True}, 101, 0),
        ("scorecardpy_card.csv", {}, 17, 490),
        ("toad_card.csv", {}, 62, 0),
    ],
)
def test_real_tables_import_and_compile(tmp_path, name, options, features, base_points):
    path = shared(f"cards/{name}")
    for option in options:
        with pytest.raises(ScorecardError, match=f"{option}="):
            import_with_report(path)
    card = import_with_report(path, **options).card
    assert (len(card.features), card.base_points) == (features, base_points)
    assert_artefacts_agree(card, python.bundle(card)[:1], tmp_path)
