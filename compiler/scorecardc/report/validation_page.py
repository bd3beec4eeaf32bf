"""The validation report."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import pandas as pd

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.samples import Tally, tallies_of
from scorecardc.analysis.strategy import Economics, economics_of, strategy_of
from scorecardc.analysis.validation import Validation, validation_of
from scorecardc.card import Card, Feature
from scorecardc.report import figures, views
from scorecardc.report.charts import Chart
from scorecardc.report.checklist import Item, checklist
from scorecardc.report.findings import Finding, findings
from scorecardc.report.page import render_page
from scorecardc.report.tables import Table, crossed, figure, table
from scorecardc.targets.table import points_table
from scorecardc.verification.record import Record

NOT_READY, REVIEW, READY = "Not ready for launch", "Review before launch", "Ready for launch"


@dataclass(frozen=True)
class Assessment:
    card: Card
    tallies: dict[str, Tally]
    validation: Validation
    record: Record | None
    findings: list[Finding]
    checklist: list[Item]

    @property
    def verdict(self) -> str:
        levels = {finding.level for finding in self.findings}
        if "stop" in levels:
            return NOT_READY
        return READY if "review" not in levels and all(item.done for item in self.checklist) else REVIEW


def assess(card: Card, tallies: dict[str, Tally], record: Record | None = None) -> Assessment:
    record = record if record and record.fingerprint == card.fingerprint else None
    validation = validation_of(card, tallies)
    return Assessment(
        card,
        tallies,
        validation,
        record,
        findings(card, tallies, validation, record),
        checklist(card, validation, record),
    )


def html_report(
    card: Card,
    data: Any,
    target: str | None = None,
    *,
    record: Record | None = None,
    bad: object = None,
    weight: str | None = None,
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
) -> str:
    """One self-contained page. `data` is a DataFrame, or a dict of DataFrames or `Sample`s by name.

    The checklist looks for the names "holdout" and "out-of-time". The cutoff is studied on the last sample.
    """
    tallies = tallies_of(card, data, target, bad, weight)
    return validation_page(assess(card, tallies, record), economics_of(profit, loss, cost))


def validation_page(assessment: Assessment, economics: Economics | None) -> str:
    card, validation = assessment.card, assessment.validation
    scores = {name: counted.distribution for name, counted in assessment.tallies.items()}
    last_name, last = list(assessment.tallies.items())[-1]
    odds = last.good.sum() / max(last.bad.sum(), 1)
    # With no amounts given, the curve shows a book whose average applicant about breaks even.
    strategy = strategy_of(last, economics or Economics(1, max(round(odds), 1)))
    return render_page(
        "report/validation.html.j2",
        card,
        assessment=assessment,
        tone={NOT_READY: "alarm", REVIEW: "warn", READY: "good"}[assessment.verdict],
        headline=table("", validation.samples, "sample rows bad_rate gini ks psi", {"psi": "status"}),
        points=points_table(card),
        views=views,
        features=list(_feature_parts(card, validation)),
        ranking=[figures.roc(scores), figures.ks(scores)],
        distributions=figures.distributions(card, scores),
        calibration=figures.calibration(card, validation.calibration),
        last_name=last_name,
        strategy=strategy,
        illustrative=economics is None,
        card_cutoffs=[views.cutoff_text(strategy, edge) for edge in decision_edges(card)],
        cutoffs=figures.cutoffs(card, strategy),
        coefficients=_coefficients(card),
        dropped=_dropped(card),
        settings=_settings(card),
    )


class FeaturePart(NamedTuple):
    feature: Feature
    chart: Chart
    bins: Table


def _feature_parts(card: Card, validation: Validation) -> Iterator[FeaturePart]:
    groups = {
        "Share": figure("share"),
        "Bad rate": views.signed("bad_rate", "reversal"),
        "WOE": figure("woe"),
    }
    by_feature = groupby(validation.bins.to_dict("records"), itemgetter("feature"))
    for feature, (_, run) in zip(card.features, by_feature, strict=True):
        rows = list(run)
        yield FeaturePart(
            feature, figures.feature_chart(feature, rows), crossed("", rows, "bin points", "sample", groups)
        )


def _coefficients(card: Card) -> Table:
    rows = [{"feature": one.name, **one.statistics.model_dump()} for one in card.features if one.statistics]
    if card.training:
        rows.append({"feature": "(intercept)", "coefficient": card.training.intercept})
    return table("", pd.DataFrame(rows), "feature coefficient standard_error p_value vif iv strength missing_rate")


def _dropped(card: Card) -> Table:
    rows = [column.model_dump() for column in (card.training.dropped if card.training else ())]
    return table("", pd.DataFrame(rows), "name reason")


def _settings(card: Card) -> list[tuple[str, str]]:
    """A line for each table of the spec."""
    tables: dict[str, Any] = {"general": {}}
    for key, value in (card.training.settings if card.training else {}).items():
        (tables if isinstance(value, dict) else tables["general"])[key] = value
    return [
        (
            f"Settings: {name}",
            ", ".join(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in own.items()),
        )
        for name, own in tables.items()
        if own
    ]
