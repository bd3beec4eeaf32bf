import json

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.card import card_from_dict, revise
from scorecardc.data import log_sums, typed_tables
from tests.support.command import scorecardc as run
from tests.support.needs import shared


def number(name, cuts, points, missing):
    edges = zip(["(-inf", *(f"[{cut}" for cut in cuts)], [*cuts, "inf"], points, strict=True)
    bins = [{"interval": f"{low}, {high})", "points": own} for low, high, own in edges]
    return {"name": name, "type": "number", "bins": [*bins, {"missing": True, "points": missing}]}


JOBS = [{"values": [job], "points": points} for job, points in (("Office", 17), ("Sales", -23), ("Other", 4))]
CARD = card_from_dict(
    {
        "format": 2,
        "name": "loans",
        "base_points": 600,
        "decisions": [
            {"interval": "(-inf, 600)", "label": "decline"},
            {"interval": "[600, inf)", "label": "approve"},
        ],
        "features": [
            number("debt", [30, 40], [31, 10, -20], -60),
            number("age", [25, 50], [-12, 1, 9], 0),
            {"name": "job", "type": "text", "bins": JOBS, "if_missing": "reject"},
        ],
    }
)


def applicants(rows=4000):
    random = np.random.default_rng(1)
    return pd.DataFrame(
        {
            "debt": np.where(random.random(rows) < 0.2, np.nan, random.uniform(10, 50, rows)),
            "age": random.integers(18, 70, rows),
            "job": random.choice(["Office", "Sales", "Other", None], rows, p=[0.4, 0.2, 0.38, 0.02]),
        }
    )


ROWS = applicants()
SCORED = ROWS.job.notna()


def log_of(seen, card=CARD):
    """The true inputs, with the outputs of a production that saw them as `seen`."""
    return ROWS.join(scorecardc.score(card, seen, "score,decision,model"))


def three_faults():
    return log_of(
        ROWS.assign(debt=ROWS.debt.fillna(0), age=ROWS.age.replace(25, 24), job=ROWS.job.replace("Sales", "SALES"))
    )


THREE_CAUSES = [
    ("debt", "missing", 91, "blanks read as 0"),
    ("job", '"Sales"', 23, "a category in another case or spelling"),
    ("age", "[25, 50)", -13, "a misplaced cut"),
]


def causes(result):
    return list(result.causes[["feature", "bin", "difference", "suggests"]].itertuples(index=False, name=None))


def test_a_true_log_agrees():
    result = scorecardc.reconcile(CARD, log_of(ROWS), "score", "decision")
    assert (result.agrees, result.rows, result.no_score, result.wrong_scores) == (True, 4000, (~SCORED).sum(), 0)


def test_three_faults_at_once_are_told_apart():
    log, true = three_faults(), log_of(ROWS)
    result = scorecardc.reconcile(CARD, log, "score", "decision")
    differences = (log.score - true.score).dropna()
    assert (result.agrees, result.wrong_scores) == (False, (differences != 0).sum())
    assert (result.largest_difference, result.unexplained) == (114, 0)
    assert result.mean_difference == pytest.approx(differences[differences != 0].mean())
    assert sorted(causes(result)) == sorted(THREE_CAUSES)
    planted = {"debt": ROWS.debt.isna(), "job": ROWS.job == "Sales", "age": ROWS.age == 25}
    for cause in result.causes.itertuples():
        assert cause.rows == (planted[cause.feature] & SCORED).sum()
        assert planted[cause.feature][cause.example - 1]
    flips = result.flips.set_index(["card_decision", "logged_decision"]).rows
    assert flips["decline", "approve"] == ((true.decision == "decline") & (log.decision == "approve")).sum()
    assert scorecardc.reconcile(CARD, log, "score").flips.equals(result.flips)


def test_a_file_in_batches_gives_the_same_and_a_sample_the_same_causes(tmp_path, monkeypatch):
    whole = scorecardc.reconcile(CARD, three_faults(), "score", "decision")
    three_faults().to_parquet(tmp_path / "log.parquet")
    monkeypatch.setattr(typed_tables, "_CHUNK_CELLS", 2000)
    assert scorecardc.reconcile(CARD, tmp_path / "log.parquet", "score", "decision").to_dict() == whole.to_dict()
    monkeypatch.setattr(log_sums, "_MOST_KEPT_ROWS", 500)
    sampled = scorecardc.reconcile(CARD, tmp_path / "log.parquet", "score", "decision")
    assert (sampled.estimated, sampled.wrong_scores) == (True, whole.wrong_scores)
    assert sorted(causes(sampled)) == sorted(THREE_CAUSES)


def test_a_rounded_log_needs_a_tolerance_that_hides_no_fault():
    data = CARD.to_dict()
    for at, bin in enumerate(bin for feature in data["features"] for bin in feature["bins"]):
        bin["points"] = round(bin["points"] + at * 0.07, 2)
    card = revise(CARD, decimals=2, score_decimals=2, features=data["features"])
    log = log_of(ROWS, card).round({"score": 0})
    assert not scorecardc.reconcile(card, log, "score").agrees
    assert scorecardc.reconcile(card, log, "score", "decision", tolerance=0.5).agrees
    faulty = log_of(ROWS.fillna({"debt": 0}), card).round({"score": 0})
    result = scorecardc.reconcile(card, faulty, "score", tolerance=0.5)
    assert (causes(result), result.unexplained) == ([("debt", "missing", 90.79, "blanks read as 0")], 0)


def test_a_score_on_only_one_side_is_wrong():
    result = scorecardc.reconcile(CARD, log_of(ROWS.fillna({"job": "Office"})), "score", "decision")
    assert result.wrong_scores == result.flips.rows.sum() == (~SCORED).sum()
    assert result.causes[["bin", "suggests"]].to_numpy().tolist() == [
        ["missing (flagged)", "a score where the card gives none"]
    ]
    log = log_of(ROWS)
    result = scorecardc.reconcile(CARD, log.assign(score=log.score.mask(ROWS.age >= 50)), "score")
    assert result.wrong_scores == (SCORED & (ROWS.age >= 50)).sum()
    assert result.causes[["bin", "suggests"]].to_numpy().tolist() == [["[50, inf)", "no logged score"]]
    assert scorecardc.reconcile(CARD, log.fillna({"score": -1}), "score", na=[-1]).agrees


def test_no_bin_is_blamed_for_an_offset_or_for_noise():
    log = log_of(ROWS)
    offset = scorecardc.reconcile(CARD, log.assign(score=log.score + 5), "score")
    assert causes(offset) == [(None, None, 5, "other base points")]
    noise = np.random.default_rng(2).integers(-30, 30, len(log))
    result = scorecardc.reconcile(CARD, log.assign(score=log.score + noise), "score")
    assert (causes(result), result.unexplained) == ([], result.wrong_scores)


def test_a_wrong_decision_fails_though_its_score_is_right():
    log = log_of(ROWS)
    assert scorecardc.reconcile(CARD, log.assign(decision=log.decision.str.upper()), "score", "decision").agrees
    result = scorecardc.reconcile(CARD, log.fillna({"decision": "approve"}), "score", "decision")
    assert (result.agrees, result.wrong_scores) == (False, 0)
    assert result.flips.to_numpy().tolist() == [["(none)", "approve", (~SCORED).sum(), 0]]


def test_rows_of_another_card_are_counted_apart():
    other = revise(CARD, base_points=610)
    result = scorecardc.reconcile(CARD, pd.concat([log_of(ROWS), log_of(ROWS, other)[:100]]), "score")
    assert result.other_cards.to_numpy().tolist() == [[other.fingerprint, 100, SCORED[:100].sum()]]
    assert (result.agrees, causes(result), result.unexplained) == (False, [], 0)
    assert not scorecardc.reconcile(CARD, log_of(ROWS).assign(model_fingerprint=other.fingerprint), "score").agrees


def test_an_input_called_score_is_not_taken_for_the_logged_one():
    card = revise(CARD, inputs=[{"name": "age", "type": "number", "column": "Score"}])
    log = log_of(ROWS).drop(columns="model_fingerprint").rename(columns={"age": "Score"})
    assert scorecardc.reconcile(card, log, "score").agrees
    with pytest.raises(scorecardc.ScorecardError, match="reads its input 'age' from the column 'Score'"):
        scorecardc.reconcile(card, log.drop(columns="score"), "score")


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        (0, {}, "no rows"),
        (5, {"tolerance": float("nan")}, "0 or more"),
        (5, {"decision_column": "decison"}, "Did you mean 'decision'"),
        (5, {"decision_column": "score"}, "name one column"),
    ],
)
def test_what_could_prove_nothing_is_refused(rows, options, words):
    with pytest.raises(scorecardc.ScorecardError, match=words):
        scorecardc.reconcile(CARD, log_of(ROWS)[:rows], "score", **options)


def test_the_command_explains_and_shows_no_applicants_text(tmp_path):
    CARD.save(tmp_path / "card.json")
    arguments = ["reconcile", tmp_path / "card.json", "-", "--score-column", "score", "--decision-column", "decision"]
    assert run(*arguments, input=log_of(ROWS).to_csv()).stdout.startswith("AGREES. In 4,000 rows")
    log = three_faults()
    log.loc[:9, ["job", "decision", "model_fingerprint"]] = "Jane Doe"
    text, as_json = (run(*arguments, *more, input=log.to_csv(), expect=1) for more in ([], ["--json"]))
    assert "are 91 points high, as if in (-inf, 30) (blanks read as 0?)" in text.stdout
    assert json.loads(as_json.stdout)["other_cards"][0]["rows"] == 10
    assert "jane" not in (text.stdout + text.stderr + as_json.stdout).lower()


def test_many_faults_in_each_row_of_real_data_are_told_apart():
    loans = pd.read_csv(shared("data/hmeq.csv"))
    card = scorecardc.train(loans, target="BAD").card
    numbers = [one.column for one in card.all_inputs if one.type == "number"]
    cut = next(feature for feature in card.features if feature.name == "CLNO").intervals[1][1].low
    seen = loans.assign(JOB=loans.JOB.str.upper(), CLNO=loans.CLNO.replace(cut, cut - 1))
    log = loans.join(scorecardc.score(card, seen.fillna(dict.fromkeys(numbers, 0))))
    result = scorecardc.reconcile(card, log, "score")
    assert result.unexplained == 0
    rows = result.causes.groupby(["suggests", "feature"], dropna=False).rows.sum().to_dict()
    assert rows.pop(("a misplaced cut", "CLNO")) == loans.CLNO.eq(cut).sum()
    assert rows.pop(("a category in another case or spelling", "JOB")) == loans.JOB.notna().sum()
    assert ("blanks read as 0", "DEBTINC") in rows
    assert rows == {("blanks read as 0", name): loans[name].isna().sum() for _, name in rows}
