"""The findings, the page and the workbook for cards with segments, ratings and rules."""

import html
import io

import openpyxl
import pytest

import scorecardc
from scorecardc.analysis.sampling import sample_keywords, samples_of
from scorecardc.report.assessment import assess
from scorecardc.report.sensitive import sensitive_values
from scorecardc.targets.table import points_table
from tests.analysis.decisions import CARD, applications, decided, edited, with_rule

RULES = CARD.to_dict()["rules"]


def assessed(card, frame=None):
    frame = applications() if frame is None else frame
    return assess(card, samples_of(card, frame, *sample_keywords("bad", {})))


def to_review(card, frame=None):
    return {one.title: one.text for one in assessed(card, frame).findings if one.level != "note"}


def test_a_sound_card_has_nothing_to_review():
    assert to_review(CARD) == {}


@pytest.mark.parametrize(
    ("card", "rule", "seen"),
    [
        (with_rule(when="housing = 'own'", decision="review"), "new", " in data"),
        (with_rule(when="housing = 'castle'", decision="approve"), "new", "none in the data"),
        (edited(rules=RULES[::-1]), "large loan", " in data"),
        (edited(rules=[RULES[2] | {"when": "amount > 50000 AND score >= 589"}]), "large loan", "treat worse"),
    ],
)
def test_a_rule_that_can_better_a_decline_is_a_finding(card, rule, seen):
    assert seen in to_review(card)[f"The rule {rule} can lift a decision"]


def test_a_rule_or_a_segment_that_nothing_reaches_is_a_finding():
    assert "rule 'new' decides no row" in to_review(with_rule(when="age < 16"))["Unreached rules"]
    thin, thick = CARD.to_dict()["segments"]
    found = to_review(edited(segments=[thin, thin | {"name": "thinner", "when": "trades < 1"}, thick]))
    assert "'thinner' takes no row" in found["Unreached segments"]
    assert "No test of the segment thinner" in found


def test_a_small_segment_that_ranks_backwards_stops_the_launch():
    frame = applications()
    found = decided(frame)
    thin = found.segment == "thin file"
    frame.loc[thin, "bad"] = ((found.score[thin] >= 590) & (frame.index[thin] % 4 == 0)).astype(int)
    assessment = assessed(CARD, frame)
    assert assessment.validation.samples.auc_low[0] > 0.5
    assert (assessment.verdict, assessment.findings[0].title) == (
        "Not ready for launch",
        "Higher scores are riskier in the segment thin file",
    )


def test_a_blank_feed_and_a_rating_that_understates_its_risk_are_findings():
    ratings = [one | {"pd": 0.01} for one in CARD.to_dict()["ratings"]]
    found = to_review(edited(ratings=ratings), applications().assign(bankrupt=None))
    assert "so passes, in 100.0% of data" in found["The rule bankruptcy is often unknown"]
    assert "Ratings riskier than their PD in data" in found


@pytest.mark.parametrize(
    ("column", "when", "trait"),
    [
        ("gender", "x = 'F'", "sex"),
        ("q7", "x IN ('M', 'F')", "sex"),
        ("q7", "COALESCE(x, 'none') <> 'married'", "marital status"),
        ("state", "x IN ('MS', 'AL')", None),
    ],
)
def test_a_sensitive_input_is_found_inside_an_expression(column, when, trait):
    card = edited(inputs=[*CARD.to_dict()["inputs"], {"name": "x", "type": "text", "column": column}])
    assert sensitive_values(card) == {}
    assert sensitive_values(with_rule(card, when=when)).get("x") == trait


def test_decisions_that_no_score_can_cross_are_no_cutoff():
    for bands in (["(-inf, inf)"], ["(-inf, 60)", "[60, inf)"]):
        card = edited(decisions=[{"interval": band, "label": str(at)} for at, band in enumerate(bands)])
        assert "Open: the cutoff is in the card. Every possible score" in str(assessed(card))


def test_the_page_and_the_workbook_hold_all_of_the_points_table():
    card = with_rule(name="<b>=1+1", when="amount < 1000")
    page = scorecardc.html_report(card, applications(), "bad")
    book = openpyxl.load_workbook(io.BytesIO(scorecardc.workbook(card, applications(), "bad")))
    cells = {str(cell) for row in book["Points"].values for cell in row}
    table = points_table(card)
    for _, text in [*table.reason_texts, *(fact for section in table.sections for fact in section.rules)]:
        assert text in cells
        assert text in html.unescape(page)
    assert "<b>=1+1" not in page
    assert all(f'id="{part}"' in page for part in ("segments", "ratings", "rules"))
    assert book.sheetnames == ["Points", "Strategy", "Segments", "Ratings", "Rules", "Waterfall"]
    approved = next(row for row in book["Waterfall"].values if row[1] == "approved")
    assert approved[3] == (decided(applications(), card).decision == "approve").sum()
