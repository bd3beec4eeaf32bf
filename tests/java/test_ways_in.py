"""An Applicant and a result set give the card's score or none, whatever ordinary mistake the caller makes."""

import pytest

from scorecardc import render
from scorecardc.card import revise
from scorecardc.targets.java import literal
from scorecardc.targets.java_names import setter_names
from tests.java.jdk import call, caught, current, jars, javac, run_main, run_with
from tests.support.cards import golden_card
from tests.support.inputs import CARDS
from tests.support.shapes import SHAPES

EXAMPLE = golden_card("example")
NEW = "Card.Applicant a = new Card.Applicant();"
ALL_BUT_AGE = 'a.setDebtRatio(0.3).setHousing("own").setHasPhone(true)'
NO_AGE = "Feature 'age' is not set. Set every feature before each call, with null where it is missing."


def test_setters_take_nulls_and_every_kind_of_raw_value(tmp_path):
    ages = ["35", "35L", "35f", "Double.valueOf(35)", 'new BigDecimal("35")', '" 35"']
    ages += ["null", "(Integer) null", "(Double) null", "Double.NaN", '""']
    body = NEW + "".join(f"System.out.println(Card.score({ALL_BUT_AGE}.setAge({age})));" for age in ages)
    assert run_with(EXAMPLE, body, tmp_path) == ["622"] * 6 + ["611"] * 5


def test_setters_read_codes_and_tokens_as_missing(tmp_path):
    body = f"""{NEW}
        a.setBureau(-999).setRate(-0.0).setShare(-9.99).setT(" -999.0").setWords("null").setB(null);
        System.out.println(Card.explain(a).getFlags());
        a.setBureau("NA").setRate("0%").setShare("-999%").setT("NA").setWords("-999").setB(-999);
        System.out.println(Card.score(a));
    """
    assert run_with(CARDS["Conventions"], body, tmp_path) == ["6", "0"]


def test_no_value_is_left_over_from_the_applicant_before(tmp_path):
    endings = [
        "Card.score(ALL.setAge(35))",
        "Card.explain(ALL.setAge(35))",
        "Card.evaluate(ALL.setAge(35))",
        "Card.score(a.setAge(35).setDebtRatio(-1).setHousing(null).setHasPhone(null))",  # rejected
        "Card.score(a.setAge(35))",  # incomplete
        'a.setAge(35).setHasPhone("maybe")',  # refused
        'a.setAge(35).setDebtRatio("high")',
        "a.setAge(35).setAge(36)",
        "a.setAge(35).clear()",
    ]
    body = NEW + caught(f"Card.score({ALL_BUT_AGE})")
    for ending in endings:
        for way in ("score", "explain"):
            body += f"try {{ {ending.replace('ALL', ALL_BUT_AGE)}; }} catch (RuntimeException e) {{ }}"
            body += caught(f"Card.{way}({ALL_BUT_AGE})")
    body += f"System.out.println(Card.score({ALL_BUT_AGE}.setAge(35)));"
    assert run_with(EXAMPLE, body, tmp_path) == [NO_AGE] * (1 + 2 * len(endings)) + ["622"]


def test_an_applicant_that_was_abandoned_fails_the_next_and_no_more(tmp_path):
    body = f"""{NEW}
        for (String applicant : new String[] {{"abandoned", "no age", "sound"}}) {{
            try {{
                if (!applicant.equals("no age")) a.setAge(35);
                a.setDebtRatio(0.3);
                if (applicant.equals("abandoned")) continue;
                System.out.println(Card.score(a.setHousing("own").setHasPhone(true)));
            }} catch (IllegalStateException e) {{
                System.out.println(e.getMessage().split("[.]")[0]);
            }}
        }}
    """
    assert run_with(EXAMPLE, body, tmp_path) == ["Feature 'debt ratio' is set already", "622"]


def with_features(*names):
    bins = [{"interval": "(-inf, 1)", "points": 0}, {"interval": "[1, inf)", "points": 1}]
    features = [
        {"name": name, "type": "number", "bins": [one | {"points": one["points"] * ord(name[0])} for one in bins]}
        for name in names
    ]
    return revise(SHAPES["OneBin"], features=features)


@pytest.mark.parametrize(
    ("retrained", "said"),
    [(("a", "c"), "NoSuchMethodError"), (("a", "b", "c"), "Feature 'c' is not set"), (("b", "a"), "97\n")],
    ids=["replaced", "added", "reordered"],
)
def test_an_old_caller_fails_on_a_class_with_other_features(retrained, said, tmp_path):
    body = "System.out.println(Card.score(new Card.Applicant().setA(1).setB(0)));"
    assert run_with(with_features("a", "b"), body, tmp_path) == ["97"]
    (tmp_path / "Card.java").write_text(render(with_features(*retrained), "java", name="Card"))
    javac("Card.java", folder=tmp_path)
    assert said in call(current("java"), "-cp", ".", "Main", folder=tmp_path, expect=0 if said == "97\n" else 1)


def test_a_setter_is_named_for_its_feature_and_never_for_its_position():
    plain = {"debt ratio": "setDebtRatio", "DEBTINC": "setDebtinc", "NumTrades60": "setNumTrades60", "年龄": "set年龄"}
    plain |= {"credit.amount": "setCreditAmount", "dpd_1_30": "setDpd1_30", "class": "setClass", "1": "set1"}
    assert setter_names(list(plain)) == list(plain.values())
    alike = ["bal>30", "bal<30", "bal30", "x-1", "x1", "x1.5", "x15", "%", "_", "😀", "y" * 99 + "a", "y" * 99 + "b"]
    alone = [setter_names([name])[0] for name in alike]
    assert len(set(alone)) == len(alike)
    clashing = ["a b", "a_b", "aB"]
    assert setter_names(clashing) == setter_names(clashing[::-1])[::-1]
    assert len({*setter_names(clashing), "setAB"}) == 4


@pytest.mark.parametrize(
    ("card", "setters"),
    [
        (EXAMPLE, 'setAge(i).setDebtRatio(i % 3).setHousing(i % 2 == 0 ? "own" : null).setHasPhone(i % 2 == 0)'),
        (
            CARDS["Conventions"],
            'setBureau(i % 2 == 0 ? -999 : i).setRate(null).setShare(BigDecimal.ONE).setT(i % 2 == 0 ? "1" : "NA")'
            ".setWords(Thread.State.NEW).setB(null)",
        ),
        (SHAPES["ManyCuts"], "setX(i).setCode(i).setFew(i)"),
    ],
    ids=["ordinary", "codes", "many cuts"],
)
def test_an_applicant_allocates_nothing_even_before_it_is_compiled(card, setters, tmp_path):
    body = f"""{NEW}
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        for (int calls : new int[] {{6, 0, 10000}}) {{
            long before = threads.getThreadAllocatedBytes(Thread.currentThread().getId());
            for (int i = 0; i < calls; i++) Card.score(a.{setters});
            System.out.println(threads.getThreadAllocatedBytes(Thread.currentThread().getId()) - before);
        }}
    """
    _, by_measuring, by_scoring = run_with(card, body, tmp_path, ["-Xint"])
    assert by_scoring == by_measuring


def test_a_char_is_text_and_an_enum_constant_is_its_name(tmp_path):
    (tmp_path / "Word.java").write_text(r'enum Word { NA, Y, \u00e9; public String toString() { return "1"; } }')
    (tmp_path / "Card.java").write_text(render(CARDS["Conventions"], "java", name="Card", outputs="bins"))
    body = rf"""{NEW}
        a.setBureau(Word.NA).setRate('1').setShare(' ').setT(Word.\u00e9).setWords('1').setB(Word.Y);
        System.out.println(Card.evaluate(a).values());
        Map<String, Object> row = new HashMap<>();
        for (String column : new String[] {{"score", "\u5229\u7387", "share", "words"}}) row.put(column, '1');
        row.put("b", Word.NA); row.put("t", 'n');
        System.out.println(Card.evaluate(row).values());
    """
    assert run_main(body, tmp_path, "Card.java", "Word.java") == [
        "[null, 4, null, 1, 0, 0]",
        "[4, 4, 4, null, 0, 1]",
    ]


def from_h2(card, queries, folder):
    """For each query: the bins of its row, having checked that every way in agrees; or the refusal."""
    (folder / "Card.java").write_text(render(card, "java", name="Card", outputs="bins"))
    body = 'java.sql.Statement sql = java.sql.DriverManager.getConnection("jdbc:h2:mem:").createStatement();'
    for query in queries:
        body += caught(f"""
            java.sql.ResultSet results = sql.executeQuery({literal(query)});
            results.next();
            if (Card.score(results) != Card.explain(results).getScore()) throw new AssertionError();
            System.out.println(Card.evaluate(results).values())
        """)
    return run_main(body, folder, "Card.java", path=".:" + jars("h2"))


def test_a_result_set_is_read_as_it_is_held(tmp_path):
    answers = {
        "SELECT 0 n, '1' t, FALSE b": "[1, 0, 1]",
        "SELECT CAST(NULL AS DOUBLE) n, CAST(NULL AS VARCHAR) t, CAST(NULL AS BOOLEAN) b": "[null, null, null]",
        "SELECT 7 id, 1 b, CAST('true' AS CHAR(9)) t, CAST(0.7 AS DECIMAL(9, 4)) n, 8 id": "[3, 2, 0]",
        "SELECT CAST(0.7 AS REAL) n, CAST('é' AS CLOB) t, 'TRUE' b": "[2, 1, 0]",
        "SELECT CAST('NaN' AS DOUBLE) n, CAST('' AS CLOB) t, CAST(NULL AS INT) b": "[null, null, null]",
        "SELECT 1 n, 1 t, TRUE b": "Feature 't' takes text, not 1. "
        "Convert it, or give null where the value is missing.",
        "SELECT 1 n, 'a' t, TRUE b, 2 \"n\"": "The result set has more than one column 'n'. Select one.",
        "SELECT n old, 'a' t, TRUE b FROM (SELECT 1 n)": "The result set has no column 'n'. Select it under that name.",
    }
    assert from_h2(CARDS["Plain"], answers, tmp_path) == list(answers.values())


def test_a_result_set_is_read_by_the_cards_columns_and_conventions(tmp_path):
    queries = [
        "SELECT '-999' score, '13.5%' 利率, ' 70 %' share, 'NA' b, 'NA' words, 'y' t, 1 bureau",
        "SELECT 1 score, 0 利率, 'n/a' share, '1' b, 'null' words, -999 t",
    ]
    assert from_h2(CARDS["Conventions"], queries, tmp_path) == [
        "[null, 4, 3, null, 3, 0]",
        "[4, null, null, 0, null, null]",
    ]
