"""Hand-written SQL. Expected scores are worked out by hand, or come from SQLite running the same text."""

import random
import sqlite3

import pandas as pd
import pytest

from scorecardc.importers.sql import total
from tests.importers.helpers import imported, refusal, scores
from tests.support.command import scorecardc

AGE = "CASE WHEN age IS NULL THEN -3 WHEN age < 25 THEN -10 WHEN age < 40 THEN 5 ELSE 20 END"
HOME = "CASE WHEN home IN ('own', 'free') THEN 7 WHEN home = 'rent' THEN -4 ELSE 1 END"
SUM = f"600 + {AGE} + {HOME}"
PARTS = f"SELECT id, {AGE} AS age_pts, {HOME} AS home_pts FROM apps"
ROWS = {"age": [24.5, 25, 40, None], "home": ["own", "rent", None, "boat"]}
SCORES = [597, 601, 621, 598]


def read(folder, text, /, **options):
    result = imported(folder, text, "card.sql", **options)
    assert result.agrees, str(result)
    return result


FORMS = {
    "expression": (None, f"-- approved\n{SUM} /* total */;"),
    "select": (None, f"SELECT id, {SUM} AS score FROM apps a WHERE made > '2020-01-01' ORDER BY 2 LIMIT 5"),
    "view": ("postgres", f"DROP VIEW IF EXISTS v; CREATE OR REPLACE VIEW r.v (id, s) AS SELECT id, {SUM} FROM r.apps"),
    "insert": ("oracle", f"INSERT INTO scores (id, made, s) SELECT id, SYSDATE, {SUM} FROM apps;\nCOMMIT;"),
    "cte": (None, f"WITH p AS ({PARTS}) SELECT p.*, 600 + p.AGE_PTS + home_pts AS score FROM p"),
    "subquery": ("mysql", f"SELECT 600 + `age_pts` + home_pts FROM (SELECT * FROM ({PARTS}) a) b"),
    "own aliases": ("snowflake", f"SELECT {AGE} AS a, {HOME} AS h, 600 + a + h AS score FROM apps"),
    "points named as columns": (None, f"SELECT 600 + age + home s FROM (SELECT {AGE} age, {HOME} home FROM apps) t"),
    "joined tables": (None, f"SELECT {SUM.replace('home', 'b.home')} s FROM apps a LEFT JOIN homes b ON a.id = b.id"),
    "a cte each": (
        None,
        f"WITH a AS (SELECT id, {AGE} p FROM apps), h AS (SELECT id, {HOME} p FROM apps), k AS (SELECT 600 base) "
        "SELECT a.id, base + a.p + h.p AS score FROM k, a LEFT JOIN h USING (id)",
    ),
    "with a band and a probability": (
        None,
        f"WITH s AS (SELECT {SUM} AS score, x FROM apps) SELECT score, 1 / (1 + EXP(score / 50.0)) AS pd, "
        "CASE WHEN score > 600 THEN 1 ELSE 0 END AS ok, CASE WHEN score > 600 AND x = 1 THEN 'A' END AS grade FROM s",
    ),
    "update": (None, f"UPDATE apps SET score = {SUM} WHERE score IS NULL"),
    "updates": (None, f"UPDATE apps SET a = {AGE}, h = {HOME}; UPDATE apps SET score = 600 + a + h"),
    "update in turn": ("mysql", f"UPDATE apps SET a = {AGE}, h = {HOME}, score = 600 + a + h"),
    "an update each": (
        None,
        f"UPDATE t SET s = 601 + {AGE}; UPDATE t SET s = s + 6 WHERE home IN ('own', 'free');"
        "UPDATE t SET s = s - 5 WHERE home = 'rent'",
    ),
    "a table and then an update": (
        None,
        f"CREATE TABLE p AS SELECT *, {SUM.replace('7', '2')} AS s FROM t; "
        "UPDATE p SET s = s + 5 WHERE home IN ('own', 'free')",
    ),
    "raw and final": ("tsql", f"ALTER VIEW v AS SELECT {SUM} + 0.2 AS a, CONVERT(INT, ROUND({SUM} + 0.2, 0)) b FROM t"),
    "as postgres prints it": (
        "postgres",
        "SELECT ("
        + SUM.replace("home IN ('own', 'free')", "home::text = ANY (ARRAY['own'::text, 'free'::text])")
        + " + 0.25)::numeric - 0.25 FROM apps",
    ),
    "t-sql script": (
        "mssql",
        "SET NOCOUNT ON;\nSET ANSI_NULLS ON\nGO\nDECLARE @base INT = 600;\n"
        "SELECT IIF([age] IS NULL, -3, IIF(25 > age, -10, IIF(age < 40, 5, 20))) AS a, h = CASE ISNULL(home, N'') "
        "WHEN N'own' THEN 7 WHEN 'free' THEN 7 WHEN 'rent' THEN -4 ELSE 1 END INTO #p FROM dbo.apps WITH (NOLOCK);\n"
        "SELECT score = @base + a + h FROM #p\nGO\n",
    ),
    "decode": (
        "oracle",
        "SELECT 600 + NVL(CASE WHEN age >= 40 THEN 20 WHEN NOT age < 25 THEN 5 WHEN age < 25 THEN -10 END, -3) "
        "- DECODE(TRIM(home), 'own', -7, 'free', -7, 'rent', 4, NULL, -1, -1) FROM apps",
    ),
    "nested": (
        "bigquery",
        f"SELECT 600 + IF(age IS NOT NULL, CASE WHEN age < 40 THEN IF(age < 25, -10, 5) ELSE 20 END, -3) + {HOME}",
    ),
    "cleaned first": (
        None,
        "WITH c AS (SELECT COALESCE(age, -1) AS age, NULLIF(home, 'x') AS home FROM apps) "
        f"SELECT {SUM.replace('IS NULL', '= -1')} FROM c",
    ),
    "scaled": ("postgres", f"SELECT CAST(ROUND(0.5 * (1200 + 2 * {AGE}) + 3 * {HOME} / 3.0) AS INT) FROM apps"),
    "multiIf": ("clickhouse", f"SELECT 600 + multiIf(isNull(age), -3, age < 25, -10, age < 40, 5, 20) + {HOME}"),
}


@pytest.mark.parametrize(("dialect", "text"), FORMS.values(), ids=FORMS)
def test_each_way_to_write_a_card(tmp_path, capsys, caplog, dialect, text):
    assert scores(read(tmp_path, text, dialect=dialect).card, **ROWS) == SCORES
    assert not capsys.readouterr().err + caplog.text


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("GREATEST(598, LEAST(610, s))", [598, 601, 610, 598]),
        ("CASE WHEN s > 610 THEN 610 WHEN s <= 598 THEN 598 ELSE s END", [598, 601, 610, 598]),
        ("10 + LEAST(s, 600)", [607, 610, 610, 608]),
        ("COALESCE(s, 0)", SCORES),
        ("ROUND(s * 0.5)", [299, 301, 311, 299]),
        ("FLOOR(s * 0.5)", [298, 300, 310, 299]),
        ("ROUND(LEAST(s / 8.0, 77), 1)", [74.6, 75.1, 77, 74.8]),
        ("CAST(s / 8.0 AS DECIMAL(9, 2))", [74.63, 75.13, 77.63, 74.75]),
        ("ROUND(100 - 20 / LN(2) * (s - 600) * 0.123456789012)", [111, 96, 25, 107]),
    ],
)
def test_rounding_and_limits(tmp_path, formula, expected):
    assert scores(read(tmp_path, f"SELECT {formula} FROM (SELECT {SUM} AS s FROM apps) t").card, **ROWS) == expected


def random_case(column, chance):
    def value():
        return repr(chance.choice("abcd")) if column == "t" else str(chance.randint(-2, 5))

    def test(depth):
        subject = chance.choice([column, column, f"COALESCE({column}, {value()})", f"NULLIF({column}, {value()})"])
        comparison = chance.choice(["=", "<>"] if column == "t" else ["=", "<>", "<", "<=", ">", ">="])
        tests = [f"{subject} {comparison} {value()}", f"{value()} {comparison} {subject}", f"{subject} IS NULL"]
        tests += [f"{subject} {chance.choice(['IN', 'NOT IN'])} ({value()}, {chance.choice([value(), 'NULL'])})"]
        if column != "t":
            tests.append(f"{subject} {chance.choice(['', 'NOT '])}BETWEEN {value()} AND {value()}")
        if depth:
            tests += [f"NOT ({test(0)} {word} {test(0)})" for word in ("AND", "OR")] + [f"({test(0)} OR {test(0)})"]
        return chance.choice(tests)

    def case(depth):
        results = [case(0) if depth and chance.random() < 0.3 else chance.randint(-50, 50) for _ in range(4)]
        return f"CASE {' '.join(f'WHEN {test(1)} THEN {one}' for one in results[1:])} ELSE {results[0]} END"

    return case(1)


def test_random_cases_score_as_sqlite_does(tmp_path):
    rows = [(x, t) for x in [None, *(at / 2 for at in range(-6, 13))] for t in [None, *"abcde"]]
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE apps (x REAL, t TEXT)")
    database.executemany("INSERT INTO apps VALUES (?, ?)", rows)
    for seed in range(25):
        chance = random.Random(seed)
        text = (
            f"SELECT 9 + {random_case('x', chance)} - {random_case('t', chance)} + {random_case('x', chance)} FROM apps"
        )
        card = read(tmp_path, text, dialect="sqlite", text=["t"]).card
        ours = scores(card, x=[x for x, _ in rows], t=[t for _, t in rows])
        assert ours == [score for (score,) in database.execute(text)], text


def test_the_audit_and_the_card_follow_gaps_overlaps_and_dead_branches(tmp_path):
    result = read(
        tmp_path,
        """SELECT CASE WHEN age BETWEEN 18 AND 25 THEN 1
            WHEN age BETWEEN 26 AND 35 THEN 2
            WHEN age BETWEEN 35 AND 50 THEN 3
            WHEN age > 60 THEN 4
            WHEN age > 70 THEN 5
            WHEN age = NULL THEN 6 ELSE 9 END
        + CASE WHEN home IN ('a', 'b') THEN 10
            WHEN home IN ('b', 'c') THEN 20 END FROM apps""",
    )
    assert scores(result.card, age=[25.5, 35, 55, 75, None, 20], home=[*"abcab", None]) == [19, 12, 29, 14, 19, None]
    expected = [
        "Line 1, age: NULL has no branch, and falls to the ELSE (9)",
        "Line 1, age: the branches leave a gap, (50, 60], which the ELSE (9) takes",
        "Line 1, age: the branches leave gaps only between whole numbers, (25, 26)",
        "Line 3, age: age BETWEEN 35 AND 50 overlaps the branch on line 2, which takes 35.",
        "Line 5, age: age > 70 is never reached",
        "Line 6, age: age = NULL is never reached",
        "Line 7, home: the score is NULL for all other text, NULL",
        "Line 8, home: home IN ('b', 'c') overlaps the branch on line 7, which takes 'b'.",
    ]
    assert [finding[: len(start)] for finding, start in zip(result.audit, expected, strict=True)] == expected


def test_a_cascade_and_its_codes_are_no_overlap(tmp_path):
    text = "CASE WHEN x IS NULL OR x IN (-9, 7) THEN 0 WHEN x < 5 THEN 1 WHEN x < 9 THEN 2 ELSE 3 END"
    assert read(tmp_path, text).audit == ["No gap, overlap or unreachable branch was found."]


def test_a_gap_with_no_else_needs_a_choice(tmp_path):
    text = "CASE WHEN x BETWEEN 18 AND 25 THEN 1 WHEN x BETWEEN 26 AND 35 THEN 2 END"
    assert "gap from 25 to 26" in refusal(tmp_path, text, "card.sql")
    result = read(tmp_path, text, gaps="upper")
    assert scores(result.card, x=[17, 25, 25.5, 36, None]) == [None, 1, 2, None, None]
    assert "(25, 26)" in str(result)


@pytest.mark.parametrize(
    ("dialect", "text", "cause"),
    [
        (None, f"{SUM}\n+ 0.5 * income", "line 2: 0.5 * income uses a column's value as a number"),
        (None, f"{AGE} + CASE WHEN home LIKE 'o%' THEN 1 END", "home LIKE 'o%' is not understood"),
        (None, f"{AGE} + CASE WHEN UPPER(home) = 'OWN' THEN 1 END", "UPPER(home)"),
        (None, f"{AGE} + CASE WHEN made < '2020-01-01' THEN 1 END", "puts text or a date in order"),
        (None, f"{AGE} + CASE WHEN x IN (SELECT x FROM bad) THEN 1 ELSE 0 END", "is not understood"),
        (None, "CASE WHEN x = '1' THEN 1 WHEN x > 1 THEN 2 END", "several types"),
        (None, "CASE WHEN x = '' THEN 1 WHEN x = 'a' THEN 2 ELSE 3 END", "blank text and NULL"),
        (None, f"SELECT SUM({SUM}) FROM apps GROUP BY id", "SUM("),
        (None, f"SELECT {SUM} FROM a UNION ALL SELECT {AGE} FROM b", "is not one SELECT"),
        (None, f"INSERT INTO s SELECT {SUM} FROM a;\nINSERT INTO s SELECT {AGE} FROM b", "line 2"),
        (None, f"SELECT {SUM} AS a, {SUM} - 600 AS b FROM t", "'a' and 'b' could each be the score"),
        (
            None,
            f"CREATE TABLE r.p AS SELECT {SUM} s FROM t; UPDATE p SET s = s + 5 WHERE vip = 1",
            "several statements",
        ),
        (None, f"SELECT {SUM} AS score, score + 20 AS final FROM t", "could each be the score"),
        (None, PARTS, "add a column that sums them"),
        (None, f"UPDATE t SET a = {AGE}, h = {HOME}, score = a + h", "could each be the score"),
        (None, f"SELECT {AGE.replace('age', 'a.age')} + {AGE.replace('age', 'b.age')} FROM t a, t b", "several tables"),
        (None, f"SELECT {AGE} + COALESCE(p, 0) FROM a LEFT JOIN (SELECT {HOME} p FROM b) c ON 1 = 1", "outer join"),
        (None, f"CASE WHEN {SUM} < 600 THEN 0 ELSE {SUM} END", "not a plain limit"),
        (None, f"ROUND(({AGE} + {HOME}) * 0.5)", "away from zero"),
        (None, f"CAST(({SUM}) * 0.5 AS INT)", "drops a fraction"),
        (None, f"LEAST(610, {SUM}) + CASE WHEN x = 1 THEN 1 ELSE 0 END", "a part of the sum"),
        (None, f"SELECT {SUM}\nFROM WHERE", "line 2"),
        (None, "SELECT 'never closed", "never closed"),
        (None, "-- nothing", "holds no SELECT"),
        (None, "1 * " * 2000 + AGE, "nests too deeply"),
        ("postgres", f"({SUM}) / 2", "postgres drops the remainder"),
        ("postgres", f"LEAST(850, {SUM.replace('ELSE 1', '')})", "gives a score where the sum is NULL"),
        ("tsql", f"SET ANSI_NULLS OFF;\nSELECT {SUM}", "line 1"),
        ("tsql", f"SELECT {SUM} AS s INTO t FROM a;\nEXEC adjust", "line 2"),
        ("mysql", "CASE x WHEN 'a' THEN 1 WHEN 'A' THEN 2 END", "differ only in case"),
        ("postgre", SUM, "Did you mean 'postgres'"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_is_not_understood_is_refused(tmp_path, dialect, text, cause):
    assert cause in refusal(tmp_path, text, "card.sql", dialect=dialect)


def test_each_engines_own_habits(tmp_path):
    limited = read(tmp_path, f"LEAST(850, {SUM.replace('ELSE 1', '')}) ", dialect="mysql")
    assert scores(limited.card, **ROWS) == [597, 601, None, None]
    assert "mysql ignores case" in limited.unchecked[0]
    assert scores(read(tmp_path, f"({SUM}) / 2", dialect="mysql").card, **ROWS) == [one / 2 for one in SCORES]
    oracle = read(tmp_path, "CASE WHEN x = '' THEN 1 WHEN x = 'a' THEN 2 ELSE 3 END", dialect="oracle")
    assert scores(oracle.card, x=["", "a"]) == [3, 2]
    assert "'' is NULL in Oracle" in str(oracle.audit)
    blank = read(tmp_path, "CASE WHEN x IS NULL THEN 1 WHEN x = 'a' THEN 2 ELSE 3 END")
    assert any(sentence.startswith("Blank text") for sentence in blank.differences)


def test_the_check_fails_if_a_branch_is_misread(tmp_path, monkeypatch):
    addends = total._addends
    monkeypatch.setattr(total, "_addends", lambda node: [(1, part) for _, part in addends(node)])
    assert not imported(tmp_path, f"{AGE} - {HOME}", "card.sql").agrees


def test_the_sql_runs_on_real_rows(tmp_path):
    assert read(tmp_path, SUM, data=pd.DataFrame(ROWS)).checks[1].rows == 4
    pd.DataFrame(ROWS).to_csv(tmp_path / "rows.csv", index=False)
    assert read(tmp_path, SUM, data=tmp_path / "rows.csv").checks[1].rows == 4
    assert read(tmp_path, SUM, data=pd.DataFrame(ROWS).convert_dtypes()).checks[1].rows == 4
    shouted = pd.DataFrame(ROWS).replace("own", "OWN")
    assert read(tmp_path, SUM, data=shouted, dialect="postgres")
    assert imported(tmp_path, SUM, "card.sql", data=shouted, dialect="tsql").checks[1].rows_over_tolerance == 1
    assert read(tmp_path, SUM.replace("'own'", "'own', 'OWN'"), data=shouted, dialect="tsql")
    padded = pd.DataFrame(ROWS).replace("own", "own ")
    assert imported(tmp_path, SUM, "card.sql", data=padded).checks[1].rows_over_tolerance == 1


def test_the_command_reads_utf16_and_takes_the_scores_name(tmp_path):
    (tmp_path / "card.txt").write_text(f"SELECT {SUM} AS a, {SUM} - 600 AS b FROM t", encoding="utf-16")
    out = tmp_path / "card.json"
    scorecardc("import", tmp_path / "card.txt", "--dialect", "tsql", "--points-column", "b", "--out", out)
    assert scores(imported(tmp_path, out.read_text(), "again.json").card, **ROWS) == [one - 600 for one in SCORES]
