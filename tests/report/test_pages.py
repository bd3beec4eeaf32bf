import re

import lxml.html
import numpy as np
import pytest

import scorecardc
from scorecardc.analysis.rounding import rounding_effect
from scorecardc.analysis.sampling import Splits, samples_of
from scorecardc.bundle import file_hash
from scorecardc.card import revise
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.errors import ScorecardError
from scorecardc.report.assessment import assess
from scorecardc.training import train
from scorecardc.verification.record import Check, Record
from tests.analysis.books import SCALE, books, ladder, outcomes, probe_book, samples, trained
from tests.support.cards import GOLDEN_CASES, golden_card, random_card
from tests.support.command import scorecardc as run

STEADY = outcomes((850, 150), (900, 100), (950, 50))


def record_for(card, *statuses):
    checks = [Check(file="points.txt", sha256=None, status=status, rows=9) for status in statuses]
    return Record(
        fingerprint=card.fingerprint,
        scorecardc="1",
        verified_at="noon",
        probe_rows=9,
        data_rows=0,
        checks=checks,
    )


def summed(card, data):
    return samples_of(card, data, Roles("bad"), Splits(), ReadOptions())


def assessed(card, data, record=None):
    return assess(card, summed(card, data), record)


def open_items(assessment):
    return [item.claim for item in assessment.checklist if not item.done]


def test_the_report_has_every_part_in_order():
    card = trained().card
    page = lxml.html.fromstring(scorecardc.html_report(card, samples(), "bad", record=record_for(card, "passed")))
    assert [f"#{name}" for name in page.xpath("//h2/@id")] == page.xpath("//nav/a/@href")
    assert page.xpath("//div[contains(@class, 'verdict')]/strong/text()") == ["Review before launch"]
    assert len(page.xpath("//figure")) == len(card.features) + 8
    printed = page.xpath("//table[@class='points']//td[contains(@class, 'earned')]/text()")
    assert list(map(float, printed)) == [bin.points for feature in card.features for bin in feature.bins]
    text = page.text_content()
    for expected in (
        card.fingerprint,
        "Profit curve",
        "only an illustration",
        *(one.reason for one in card.training.dropped),
    ):
        assert expected in text
    assert f"{card.features[0].statistics.coefficient:.4f}" in text


def test_a_card_is_ready_only_once_every_fact_is_in():
    card = scorecardc.with_decisions(trained().card, 600)
    ready = assessed(card, samples(), record_for(card, "passed"))
    assert (ready.verdict, open_items(ready)) == ("Ready for launch", [])

    verified = ["Every artefact has this fingerprint and is verified"]
    for record in (
        None,
        record_for(card),
        record_for(card, "passed", "not run"),
        record_for(trained().card, "passed"),
    ):
        doubtful = assessed(card, samples(), record)
        assert (doubtful.verdict, open_items(doubtful)) == ("Review before launch", verified)
    assert assessed(card, samples(), record_for(card, "failed")).verdict == "Not ready for launch"


def test_the_checklist_notices_what_a_card_written_by_hand_lacks():
    card = ladder(
        [0], feature={"bins": [{"interval": "(-inf, 1)", "points": 0}, {"interval": "[1, inf)", "points": 9}]}
    )
    rows = STEADY.assign(x=STEADY.x.mask(np.arange(len(STEADY)) % 10 == 0))
    assert [item.claim for item in assessed(card, rows).checklist if item.done] == ["Unseen categories have a rule"]


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (STEADY, {}),
        (
            outcomes((950, 50), (900, 100), (850, 150)),
            {
                "Higher scores are riskier": "stop",
                "Reversal in x": "review",
                "x reverses in later": "review",
                "Gap between train and later": "review",
            },
        ),
        (
            outcomes((900, 100), (900, 100), (900, 100)),
            {"No better than chance": "stop", "x weakens in later": "review", "Gap between train and later": "review"},
        ),
        (
            outcomes((2550, 450), (450, 50), (475, 25)),
            {"Drift in later": "review", "Gap between train and later": "review"},
        ),
        (outcomes((700, 300), (800, 200), (900, 100)), {"Off the stated scale": "review"}),
    ],
)
def test_findings_name_what_is_wrong_and_nothing_else(later, expected):
    found = assessed(ladder([584, 597, 619], scaling=SCALE), {"train": STEADY, "later": later}).findings
    assert {finding.title: finding.level for finding in found} == expected


def test_a_feature_that_predicts_too_well_is_a_finding():
    (finding,) = assessed(ladder([0, 50]), outcomes((700, 300), (990, 10))).findings
    assert (finding.title, finding.level) == ("Suspicious IV", "review")


def test_decisions_changed_by_rounding_are_those_of_a_card_with_fine_points():
    rows = books()[0].drop(columns=["application_id", "applied_on"])
    coarse, fine = (
        scorecardc.with_decisions(
            train(rows, target="bad", scale={"decimals": decimals, "score_decimals": 0}).card, 600, 570
        )
        for decimals in (0, 9)
    )
    was, now = (scorecardc.score(card, rows, "decision").decision for card in (fine, coarse))
    counted = summed(coarse, rows)["train"]
    assert 0 < rounding_effect(coarse, counted).changed == pytest.approx((was != now).mean(), abs=1e-4)
    assert rounding_effect(revise(coarse, base_points=coarse.base_points + 5), counted) is None


@pytest.mark.parametrize("case", [*GOLDEN_CASES, *range(10)])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_card_gives_pages_with_only_finite_figures_and_no_markup_of_the_users(case):
    card = random_card(case) if isinstance(case, int) else golden_card(case)
    rows = probe_book(card, 50)
    card = scorecardc.with_baseline(revise(card, name="<script>"), rows)
    one_row = rows[scorecardc.score(card, rows).score.notna().to_numpy()].head(1).assign(went_bad=0)
    for text in (
        scorecardc.html_report(card, {"<b>": rows, "tiny": one_row}, "went_bad"),
        scorecardc.monitoring_report(card, scorecardc.monitor(card, rows, "day", "went_bad")),
    ):
        page = lxml.html.fromstring(text)
        assert page.xpath("//h1/text()") == ["<script> "]
        assert not page.xpath("//script | //@src | //link | //td//b | //th//b | //a[not(starts-with(@href, '#'))]")
        assert all(re.fullmatch(r"[-0-9. MLHVhvz]*", path) for path in page.xpath("//path/@d"))
        assert not re.search(r"\bnan\b", page.text_content())


def test_the_same_input_gives_the_same_bytes():
    assert len({scorecardc.html_report(trained().card, samples(), "bad") for _ in range(2)}) == 1


def test_monitoring_figures_are_not_reported_under_another_card():
    with pytest.raises(ScorecardError, match="another card"):
        scorecardc.monitoring_report(ladder([0]), scorecardc.monitor(trained().card, books()[1]))


def test_the_command_trusts_a_record_only_while_its_files_are_unchanged(tmp_path):
    card = ladder([584, 597, 619])
    files = scorecardc.compile_bundle(card, tmp_path).artefacts
    checks = [Check(file=name, sha256=file_hash(tmp_path / name), status="passed") for name in files]
    Record.of(card.fingerprint, checks).save(tmp_path)
    passed = f"{len(files)} of {len(files)} checks passed"
    STEADY.to_csv(tmp_path / "rows.csv", index=False)
    command = ("report", "card.json", "rows.csv", "--target", "bad")
    assert passed in run(*command, cwd=tmp_path).stdout
    assert passed in scorecardc.html_report(card, STEADY, "bad", record=tmp_path)

    (tmp_path / "points.txt").write_bytes(b"another table")
    with pytest.warns(UserWarning, match="is left out"):
        assert "No verification record matches" in scorecardc.html_report(card, STEADY, "bad", record=tmp_path)
    done = run(*command, "--out", "report.html", "--workbook", "card.xlsx", cwd=tmp_path)
    assert "verification.json is left out" in done.stderr
    assert "No verification record matches" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (tmp_path / "card.xlsx").read_bytes().startswith(b"PK")
