"""SQL that tests expressions, chooses between sums and decides. Expected results are by hand, or from SQLite."""

import itertools
import random
import sqlite3

import pandas as pd
import pytest
from sqlglot import exp

from scorecardc.importers.sql import translation
from scorecardc.reference import score_rows
from tests.importers.helpers import imported, refusal, scores
from tests.importers.test_sql import AGE, HOME, SUM, read

RATIO = "CASE WHEN debt / income < 0.3 THEN 9 WHEN debt / income >= 0.3 THEN 1 ELSE 4 END"
VALUES = {
    "debt": [None, -2.0, 0.0, 3.0, 9.0],
    "income": [None, 0.0, 10.0, 31.0],
    "age": [None, 17.0, 30.0, 45.0],
    "home": [None, "own", "rent", "boat"],
}
ROWS = list(itertools.product(*VALUES.values()))
COLUMNS = dict(zip(VALUES, zip(*ROWS, strict=True), strict=True))


def on_sqlite(text):
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE apps (debt REAL, income REAL, age REAL, home TEXT)")
    database.executemany("INSERT INTO apps VALUES (?, ?, ?, ?)", ROWS)
    cursor = database.execute(text)
    return dict(zip([name for name, *_ in cursor.description], map(list, zip(*cursor, strict=True)), strict=True))


def decided(score, choice):
    return f"SELECT score, {choice} AS decision FROM (SELECT *, {score} AS score FROM apps) t"


SCORES = {
    "a ratio": f"{AGE} + {RATIO}",
    "a guard in a branch": "CASE WHEN income IS NULL OR income = 0 THEN -5 WHEN debt / income < 0.3 THEN 7 ELSE 2 END",
    "a divisor with points": "IIF(income > 0, 1, 0) + IIF(debt / income > 0.3, 5, 0)",
    "two columns": f"{HOME} + CASE WHEN age < 30 AND home = 'rent' THEN -8 WHEN debt > income THEN 1 END",
    "nested": f"{AGE} + 2 * COALESCE(CASE home WHEN 'own' THEN {AGE} WHEN 'rent' THEN {RATIO} END, 3)",
    "functions": "CASE WHEN ABS(debt - 5) + MIN(age, income) BETWEEN 12 AND 33 THEN 1 ELSE 0 END",
    "a count of flags": "CASE WHEN IIF(debt > 0, 1, 0) + IIF(home IS NOT 'own', 1, 0) = 2 THEN -9 ELSE 0 END",
    "blanks": "CASE WHEN (home IS NULL OR home = '') AND age > 20 THEN 1 WHEN COALESCE(home, '') <> '' THEN 2 END",
    "segments": f"CASE WHEN debt IS NULL THEN {SUM} WHEN age < 40 THEN 500 + {RATIO} + {HOME} ELSE {AGE} + {RATIO} END",
    "a shared part": f"{HOME} + IIF(income > 0, 5 + {RATIO}, 1 + {AGE}) + IIF(income > 0, {AGE} * 2, {HOME} + 1)",
    "a fixed score": f"CASE WHEN age < 18 THEN 0 ELSE {SUM} END",
    "no score": f"CASE WHEN age < 18 THEN NULL WHEN debt > 0 THEN {SUM} WHEN debt = 0 THEN 1 + {RATIO} END",
    "limited": f"MIN(612, ROUND(CASE WHEN debt > 0 THEN ({SUM}) * 1.01 ELSE {SUM} END))",
}


@pytest.mark.parametrize("formula", SCORES.values(), ids=SCORES)
def test_the_card_scores_as_sqlite_does(tmp_path, formula):
    text = f"SELECT {formula} AS score FROM apps"
    assert scores(read(tmp_path, text, dialect="sqlite").card, **COLUMNS) == on_sqlite(text)["score"]


@pytest.mark.parametrize(
    "text",
    [
        decided(SUM, "CASE WHEN score >= 610 THEN 'accept' WHEN score > 597 THEN 'refer' ELSE 'decline' END"),
        decided(
            SCORES["no score"],
            "CASE WHEN debt / income > 0.5 THEN 'decline' WHEN score < 596 THEN 'decline' "
            "WHEN score < 610 AND income IS NULL THEN 'refer' WHEN score < 600 THEN 'refer' ELSE 'accept' END",
        ),
        decided(SUM, "IIF(age < 18, 'no', IIF(CASE WHEN score > 600 THEN 'A' ELSE 'B' END = 'A', 'yes', 'no'))"),
    ],
    ids=["bands", "rules", "by a grade"],
)
def test_the_card_decides_as_sqlite_does(tmp_path, text):
    assert score_rows(read(tmp_path, text, dialect="sqlite").card, COLUMNS, "score,decision") == on_sqlite(text)


def random_points(chance):
    def number(depth):
        if not depth or chance.random() < 0.3:
            return chance.choice(["debt", "income", "age"])
        first, second = number(depth - 1), chance.choice([number(depth - 1), "2.0", "-3.0"])
        shapes = ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "MAX({}, {})", "COALESCE({}, {})"]
        return chance.choice([*shapes, "NULLIF({}, {})", "(- ABS({}) - {})"]).format(first, second)

    def test():
        shapes = ["{} < 3", "{} >= {}", "NOT {} IN (0, 9)", "{} IS NULL", "home <> 'own'", "{} NOT BETWEEN 0 AND {}"]
        return chance.choice(shapes).format(number(2), number(1))

    def condition():
        return chance.choice(["{}", "{} AND {}", "NOT ({} OR {})"]).format(test(), test())

    first, second = (f"CASE WHEN {condition()} THEN {at} WHEN {condition()} THEN {2 * at} ELSE 0 END" for at in (1, 10))
    return f"CASE WHEN {condition()} THEN 100 + {first} ELSE {first} - {second} END"


@pytest.mark.parametrize("seed", range(3))
def test_random_expressions_score_as_sqlite_does(tmp_path, seed):
    text = f"SELECT {random_points(random.Random(seed))} AS score FROM apps"
    assert scores(read(tmp_path, text, dialect="sqlite").card, **COLUMNS) == on_sqlite(text)["score"], text


def test_values_and_segments_take_the_names_that_the_sql_gives(tmp_path):
    result = read(
        tmp_path,
        f"""WITH a AS (SELECT *, debt / NULLIF(score, 0) AS burden FROM apps),
        b AS (SELECT *, 1 + {RATIO} AS thin_score, 2 + IF(burden > 1, 3, 4) + {HOME} AS thick_score FROM a)
        SELECT IF(segment = 'new', thin_score, thick_score) AS total FROM b""",
        dialect="bigquery",
    )
    derived = {one.name: one.expression for one in result.card.derived}
    assert derived == {"debt_to_income": "debt / income", "burden": "debt / NULLIF(score_input, 0)"}
    assert [(one.name, one.when) for one in result.card.segments] == [
        ("thin", "segment_input = 'new'"),
        ("thick", None),
    ]
    assert {"score", "segment"} < set(result.card.columns)
    assert "Division by zero gives a missing value here, and an error in bigquery" in str(result)


DATES = {
    "born": ["2000-02-29", "2000-02-29", "2000-01-31", "2001-06-01", None],
    "applied": ["2001-02-28", "2001-03-01", "2000-02-29", "2001-05-15", "2001-01-01"],
}


@pytest.mark.parametrize(
    ("dialect", "span", "expected"),
    [
        ("postgres", "EXTRACT(YEAR FROM AGE(applied, born))", [0, 1, 0, 0, None]),
        ("postgres", "applied::date - born::date", [365, 366, 29, -17, None]),
        ("mysql", "TIMESTAMPDIFF(MONTH, born, applied)", [11, 12, 0, 0, None]),
        ("mysql", "FLOOR(DATEDIFF(applied, born) / 365.25)", [0, 1, 0, -1, None]),
        ("tsql", "DATEDIFF(day, born, applied)", [365, 366, 29, -17, None]),
    ],
)
def test_time_between_dates(tmp_path, dialect, span, expected):
    card = read(tmp_path, f"CASE WHEN {span} < 1 THEN 1 WHEN {span} < 12 THEN 2 ELSE 3 END", dialect=dialect).card
    assert list(score_rows(card, DATES, "derived").values()) == [expected]


def test_least_treats_null_as_the_engine_does(tmp_path):
    text, rows = "CASE WHEN LEAST(a, b) < 5 THEN 1 ELSE 0 END", {"a": [1, None, None], "b": [None, 1, None]}
    assert scores(read(tmp_path, text, dialect="postgres").card, **rows) == [1, 1, 0]
    assert scores(read(tmp_path, text, dialect="mysql").card, **rows) == [0, 0, 0]
    assert "only some engines skip" in refusal(tmp_path, text, "card.sql")


def test_division_that_can_differ_is_named_or_fails_the_check(tmp_path):
    assert "Of two integer columns, postgres" in "".join(read(tmp_path, RATIO, dialect="postgres").quirks)
    guarded = RATIO.replace("debt / income", "1.0 * debt / NULLIF(income, 0)")
    assert not read(tmp_path, guarded, dialect="postgres").quirks
    assert not imported(tmp_path, RATIO, "card.sql", dialect="duckdb").agrees
    assert read(tmp_path, guarded, dialect="duckdb")


@pytest.mark.parametrize(
    ("dialect", "test", "cause"),
    [
        ("tsql", "DATEDIFF(year, born, applied) < 25", "does not count whole days, months or years"),
        ("snowflake", "TIMESTAMPDIFF(month, born, applied) < 25", "does not count whole"),
        ("tsql", "DATEDIFF(day, born, applied) / 365 <= 25", "drops the remainder"),
        ("tsql", "DATEDIFF(day, a, b) / DATEDIFF(day, a, c) > 0", "drops the remainder"),
        ("tsql", "DATEDIFF(day, born, GETDATE()) < 25", "reads the clock"),
        (None, "DATEDIFF(born, applied) < 25", "each engine in its own way"),
        ("mysql", "DATEDIFF(applied, '2020-01-01') < 25", "not a column of dates"),
        (None, "ROUND(a + b, 1) < 25", "is not understood"),
        (None, "CAST(a AS INT) + b < 25", "may change the value"),
        (None, "a < 1 AND home <> ''", "blank"),
        (None, "a < 1 AND home > 'a'", "puts text or a date in order"),
        (None, "a + b < 1 AND a = 'x'", "is used as a number"),
    ],
)
def test_what_a_card_cannot_work_out_is_refused(tmp_path, dialect, test, cause):
    assert cause in refusal(tmp_path, f"CASE WHEN {test} THEN 1 ELSE 0 END", "card.sql", dialect=dialect)


def test_segments_with_limits_of_their_own_are_refused(tmp_path):
    text = f"CASE WHEN x = 1 THEN 0 ELSE GREATEST(600, {SUM}) END"
    assert "as the other segments are" in refusal(tmp_path, text, "card.sql")


def test_labels_alone_are_no_score(tmp_path):
    assert "Add the score" in refusal(tmp_path, f"SELECT CASE WHEN {SUM} > 600 THEN 'yes' ELSE 'no' END", "card.sql")


def test_a_decision_that_does_not_fit_is_left_out_whole(tmp_path):
    result = read(tmp_path, decided(SUM, "CASE WHEN job LIKE 'x%' THEN 'no' WHEN score > 600 THEN 'yes' ELSE 'no' END"))
    assert (result.card.decisions, result.card.rules, result.card.columns) == (None, (), ["age", "home"])
    assert "The card gives no decision" in str(result)


def test_the_check_fails_if_an_expression_or_a_rule_is_misread(tmp_path, monkeypatch):
    text = decided(SUM, "CASE WHEN a < b THEN 'no' WHEN score > 600 THEN 'yes' ELSE 'no' END")
    monkeypatch.setitem(translation._COMPARISONS, exp.LT, "<=")
    assert (
        "where the card decides 'no' and the source 'yes'" in imported(tmp_path, text, "card.sql").checks[0].worst_row
    )
    assert not imported(tmp_path, SCORES["segments"], "card.sql").agrees


def test_gaps_in_a_derived_value_and_real_rows(tmp_path):
    text = "CASE WHEN debt + age <= 20 THEN 1 WHEN debt + age >= 21 THEN 2 END"
    assert scores(read(tmp_path, text, gaps="upper").card, debt=[0.5], age=[20]) == [2]
    pd.DataFrame(COLUMNS).assign(id=1).to_csv(tmp_path / "rows.csv", index=False, na_rep="-")
    result = read(tmp_path, SCORES["segments"], data=tmp_path / "rows.csv", na=["-"])
    assert result.checks[1].rows == len(ROWS)
    assert f"On {len(ROWS)} rows, the bins fit" in str(result)
