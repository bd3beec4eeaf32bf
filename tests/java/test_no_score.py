"""No score is never an approval, by any route."""

from scorecardc import render
from scorecardc.card import revise
from tests.java.jdk import call, current, jars, run_main, run_with
from tests.support.cards import golden_card

EXAMPLE = golden_card("example")
REJECTED_ROW = """
    Map<String, Object> row = new HashMap<>();
    row.put("age", 40); row.put("debt ratio", -1); row.put("housing", "own"); row.put("has_phone", true);
"""
SCORES = [
    "Card.score(row)",
    'Card.score(new Card.Applicant().setAge(40).setDebtRatio(-1).setHousing("own").setHasPhone(true))',
    "Card.explain(row).getScore()",
    "Card.explain(row).getProbability()",
]
USES = ["@ - 10 >= 600", "@ + 10 >= 600", "(int) @ - 10 >= 600", "!(@ < 600)", "!(@ > 600)", "Card.decision(@)"]


def tried(expression):
    return f"""
        try {{ System.out.println({expression}); }}
        catch (RuntimeException e) {{ System.out.println(e.getClass().getSimpleName()); }}
    """


def test_a_rejected_row_gives_no_number_to_work_with(tmp_path):
    routes = [use.replace("@", score) for score in SCORES for use in USES]
    unboxed = ['(Long) Card.evaluate(row).get("score") < 600', '(Double) Card.evaluate(row).get("probability") > 0.1']
    decided = ["Card.explain(row).getDecision()", 'Card.evaluate(row).get("decision")']
    printed = run_with(EXAMPLE, REJECTED_ROW + "".join(map(tried, routes + unboxed + decided)), tmp_path)
    assert printed == ["RejectedException"] * len(routes) + ["NullPointerException"] * 2 + ["null"] * 2


def test_nor_does_it_where_scores_have_decimals(tmp_path):
    card = revise(EXAMPLE, decimals=2, score_decimals=1)
    assert run_with(card, REJECTED_ROW + "".join(map(tried, SCORES)), tmp_path) == ["RejectedException"] * len(SCORES)


def test_a_caller_that_used_a_number_for_no_score_does_not_compile(tmp_path):
    (tmp_path / "Card.java").write_text(render(EXAMPLE, "java", name="Card"))
    (tmp_path / "Old.java").write_text(
        "class Old { long adjusted = Card.REJECTED - 10;\n"
        'long score = Card.score(35, 0.3, "own", true);\n'
        "boolean none(Card.Result result) { return result.getScore() == null; } }"
    )
    said = call(current("javac"), "Card.java", "Old.java", folder=tmp_path, expect=1)
    assert all(f"Old.java:{line}: error" in said for line in (1, 2, 3))


def test_what_stands_for_no_score_elsewhere_has_no_decision_or_probability(tmp_path):
    marks = [
        "Double.NaN",
        "Long.MIN_VALUE",
        "Integer.MIN_VALUE",
        "Double.NEGATIVE_INFINITY",
        "Double.POSITIVE_INFINITY",
    ]
    scores = [mark + change for mark in marks for change in ("", " - 10", " + 10")]
    body = "".join(
        tried(f"Card.{way}({score})") for score in [*scores, "-1e8", "1e8"] for way in ("decision", "probability")
    )
    expected = ["null", "IllegalArgumentException"] * len(scores) + ["decline", "1.0", "approve", "0.0"]
    assert run_with(EXAMPLE, body, tmp_path) == expected


def test_a_rule_that_forgets_rejection_stops_although_mvel_compares_null(tmp_path):
    (tmp_path / "Card.java").write_text(render(EXAMPLE, "java", name="Card"))
    rules = ["none < 600", "result.score < 600", "result.probability > 0.1"]
    body = f"""{REJECTED_ROW}
        Map<String, Object> variables = new HashMap<>();
        variables.put("none", null);
        variables.put("result", Card.explain(row));
    """
    body += "".join(tried(f"""org.mvel2.MVEL.eval("{rule} ? 'decline' : 'approve'", variables)""") for rule in rules)
    printed = run_main(body, tmp_path, "Card.java", path=".:" + jars("mvel2"))
    assert printed == ["approve", "PropertyAccessException", "PropertyAccessException"]
