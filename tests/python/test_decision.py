"""The whole decision in Python: expressions, segments, ratings, rules and dates."""

import csv
import datetime
import io
import math

import numpy as np
import pandas as pd
import pytest

from scorecardc import render
from scorecardc.card import card_from_dict, select_groups
from scorecardc.card.outputs import GROUPS
from scorecardc.reference import score_rows
from scorecardc.targets import python
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import RunFailed
from scorecardc.verification.runners.process import only
from scorecardc.verification.runners.python_runner import run, run_many, run_selftest
from tests.python.interpreters import LANDMARKS, call, isolated, write
from tests.python.test_script import records
from tests.support.cards import golden_card, golden_rows
from tests.support.command import scorecardc
from tests.support.hard_decisions import DAY_CARD, UNREAL_DAYS, hard_rows, largest_cards, seeded_cards

CARD = golden_card("decision")
ROWS, _ = golden_rows("decision")
ROW = {column: cells[0] for column, cells in ROWS.items()}


def loaded(card, **options):
    module = {"__name__": "scorecard"}
    exec(render(card, "python", **options), module)
    return module


@pytest.mark.parametrize("name", [*seeded_cards(), *largest_cards()])
def test_it_agrees_with_the_reference_on_hard_cards_and_rows(name, tmp_path):
    card, rows = (seeded_cards() | largest_cards())[name], hard_rows(len(name), 20 if name in largest_cards() else 60)
    path, expected = tmp_path / "card.py", score_rows(card, rows, select_groups(card, "all"))
    path.write_text(render(card, "python"), encoding="ascii")
    for version in ("2.7", "3.13"):
        assert differences(expected, only(run_many([path], card, rows, isolated(version)))) == []


def test_no_public_call_gives_a_decision_that_skips_the_rules():
    module = loaded(CARD)
    minor = ROW | {"born": "2010-01-01"}
    assert (module["score"](minor), module["decision"](minor), module["decision"](ROW)) == (632, "decline", "approve")
    assert module["decision"](pd.Series(ROW | {"born": None})) == "decline"
    for score in (632, 632.0, np.int64(632), None, math.nan, pd.NA):
        with pytest.raises(TypeError, match="has policy rules"):
            module["decision"](score)
    defined = {name for name, one in module.items() if getattr(one, "__globals__", None) is module and name[0] != "_"}
    assert defined == {"decision", "score", "evaluate", "probability", "rating", "rating_pd", "main"}


@pytest.mark.parametrize("way", ["score", "decision", "evaluate"])
def test_an_input_is_read_in_a_row_whose_segment_has_no_use_for_it(way):
    give, thin = loaded(CARD)[way], ROW | {"trades": 0}
    with pytest.raises(ValueError, match="Input 'utilisation' takes"):
        give(thin | {"utilisation": "high"})
    with pytest.raises(KeyError, match="score"):
        give({column: value for column, value in thin.items() if column != "score"})


@pytest.mark.parametrize("group", GROUPS)
def test_each_group_can_be_the_only_one(group):
    evaluate = loaded(CARD, outputs=group)["evaluate"]
    expected = score_rows(CARD, ROWS, (group,))
    given = [evaluate(dict(zip(ROWS, cells, strict=True))) for cells in zip(*ROWS.values(), strict=True)]
    assert list(given[0]) == list(expected)
    for name, cells in expected.items():
        assert [row[name] for row in given] == pytest.approx(cells, abs=1e-12)


def test_a_card_without_expressions_has_ratings_and_reason_texts(tmp_path):
    keys = {"format": 2, "ratings": CARD.to_dict()["ratings"], "reason_texts": {"AGE": "Your age"}}
    card = card_from_dict(golden_card("example").to_dict() | keys)
    assert run_selftest(write(python.bundle(card), tmp_path)[1], card, {}, {}).own_rows
    module = loaded(card)
    assert (module["rating"](580), module["rating_pd"](580), module["rating"](None)) == ("B", 0.1, None)


def test_a_date_is_the_day_that_its_own_clock_shows():
    evaluate, late = loaded(DAY_CARD)["evaluate"], "2024-02-29T23:30:00"
    days = [
        *(datetime.date(2024, 2, 29), datetime.datetime.fromisoformat(f"{late}-08:00"), f" {late}Z "),
        *(pd.Timestamp(late), pd.Timestamp("2024-02-29", tz="Asia/Tokyo"), np.str_(late)),
        *(np.datetime64(late, unit) for unit in ("D", "s", "ns")),
    ]
    assert {evaluate({"day": day})["same"] for day in days} == {"2024-02-29"}
    assert evaluate({"day": np.datetime64("1969-12-31T23:00")})["same"] == "1969-12-31"
    missing = [None, math.nan, pd.NaT, pd.NA, np.datetime64("NaT"), " ", "NA", 0, "0.0"]
    missing += [datetime.datetime.max, "1900-01-01", "1900-01-01 00:00"]
    assert {evaluate({"day": day})["same"] for day in missing} == {None}
    for day in (*UNREAL_DAYS, 20240229, True, datetime.time(1), np.datetime64("10000-01-01"), np.timedelta64(1, "D")):
        with pytest.raises(ValueError, match="Input 'day' takes a date"):
            evaluate({"day": day})


def test_every_spelling_of_a_day_of_two_years_is_read_or_refused_as_the_calendar_says():
    evaluate = loaded(DAY_CARD)["evaluate"]
    real = set(pd.date_range("2023-01-01", "2024-12-31").strftime("%Y-%m-%d"))
    for text in (f"{year}-{month:02}-{day:02}" for year in (2023, 2024) for month in range(14) for day in range(33)):
        if text in real:
            assert evaluate({"day": text})["same"] == text
        else:
            with pytest.raises(ValueError, match="takes a date"):
                evaluate({"day": text})


@pytest.mark.parametrize("version", LANDMARKS)
def test_dates_mean_the_same_on_every_python(version, tmp_path):
    module, _ = write(python.bundle(DAY_CARD), tmp_path)
    script = f"""
import datetime, sys
sys.path.insert(0, {str(tmp_path)!r})
from {module.stem} import evaluate
for day in (datetime.date(999, 2, 3), datetime.datetime(999, 2, 3, 23), "0999-02-03", u"0999-02-03"):
    print(evaluate({{"day": day}})["same"])
"""
    assert call(version, "-c", script).split() == ["0999-02-03"] * 4


@pytest.mark.parametrize("version", LANDMARKS)
def test_the_script_agrees_with_the_score_command(version, tmp_path):
    derived = [{"name": "large", "expression": "amount > 9000"}, {"name": "day", "expression": "born"}]
    card = card_from_dict(CARD.to_dict() | {"derived": [*CARD.to_dict()["derived"], *derived]})
    card.save(tmp_path / "card.json")
    text = io.StringIO()
    csv.writer(text).writerows([ROWS, *zip(*ROWS.values(), strict=True), (ROW | {"born": "NULL"}).values()])
    (tmp_path / "rows.csv").write_text(text.getvalue())
    (tmp_path / "card.py").write_text(render(card, "python"))
    by_command = scorecardc("score", tmp_path / "card.json", tmp_path / "rows.csv", "--outputs=all").stdout
    by_script = call(version, tmp_path / "card.py", stdin=text.getvalue().encode())
    assert records(by_script, ("loan_to_income",)) == records(by_command, ("loan_to_income",))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("not (age >= 18.0)", "age < 18.0"),
        ("trades < 3.0", "trades <= 3.0"),
        ("(income or _NAN)", "(income or 1.0)"),
        ("(0, 0.25, -8, 11,", "(0, 0.26, -8, 11,"),
        ('return _assess(row)["decision"]', "return _score_decision_of(score(row))"),
    ],
)
def test_the_selftest_fails_on_a_changed_decision(before, after, tmp_path):
    module, selftest = write(python.bundle(CARD), tmp_path)
    module.write_text(module.read_text().replace(before, after))
    with pytest.raises(RunFailed, match="FAILED"):
        run_selftest(selftest, CARD, {}, {})


def test_the_runner_fails_a_decision_that_skips_the_rules(tmp_path):
    text = render(CARD, "python").replace('return _assess(row)["decision"]', "return _score_decision_of(score(row))")
    (tmp_path / "card.py").write_text(text)
    with pytest.raises(RunFailed, match=r"from decision\(row\)"):
        run(tmp_path / "card.py", CARD, ROWS, {})
