"""The validation report and the monitoring report. Jinja escapes every value, so users' text stays text."""

import json
import math
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import pandas as pd
from jinja2 import Environment

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.monitoring import Monitoring
from scorecardc.analysis.results import labelled_features, with_feature_labels
from scorecardc.analysis.sampling import cutoff_sample, sample_keywords, samples_of
from scorecardc.analysis.strategy import Economics, economics_of, strategy_of
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, Feature
from scorecardc.card.records import SegmentTraining
from scorecardc.errors import ScorecardError
from scorecardc.report import decision_views, figures, views
from scorecardc.report.assessment import NOT_READY, READY, REVIEW, Assessment, RecordSource, assess
from scorecardc.report.charts import Chart
from scorecardc.report.text_tables import TextTable, crossed, figure, table, visible
from scorecardc.targets.table import points_table
from scorecardc.templating import environment

_PERIODS_ACROSS = 10
_FEATURE_CHARTS = 6


@cache
def _templates() -> Environment:
    return environment({"visible": visible, "count": "{:,.0f}".format}, autoescape=True)


def _render(template: str, card: Card, **content: Any) -> str:
    return _templates().get_template(template).render(card=card, views=views, decision_views=decision_views, **content)


def html_report(
    card: Card,
    data: Any,
    target: str | None = None,
    *,
    record: RecordSource = None,
    profit: float | None = None,
    loss: float | None = None,
    cost: float = 0,
    **keywords: Any,
) -> str:
    """One self-contained page, for the data and the keywords of `validate`. `record` can be a bundle's folder.

    The checklist looks for the names "holdout" and "out-of-time". The cutoff is studied on the sample of `strategy`.
    """
    economics = economics_of(profit, loss, cost)
    samples = samples_of(card, data, *sample_keywords(target, keywords))
    return validation_page(assess(card, samples, record), economics)


def validation_page(assessment: Assessment, economics: Economics | None) -> str:
    card, validation = assessment.card, assessment.validation
    scores = {name: sample.ranking for name, sample in assessment.samples.items()}
    studied = cutoff_sample(assessment.samples)[1].ranking
    # With no amounts given, the curve shows a book whose average applicant about breaks even.
    odds = studied.good.sum() / studied.bad.sum() if studied.has_both else 1
    strategy = strategy_of(card, assessment.samples, economics or Economics(1, max(round(odds), 1)))
    return _render(
        "report/validation.html.j2",
        card,
        assessment=assessment,
        tone={NOT_READY: "alarm", REVIEW: "warn", READY: "good"}[assessment.verdict],
        headline=table("", validation.samples, "sample rows weight bad_rate gini ks psi", {"psi": "status"}),
        points=points_table(card),
        features=list(_feature_parts(card, validation)),
        ranking=[figures.roc(scores), figures.ks(scores)],
        distributions=figures.distributions(card, scores),
        calibration=figures.calibration(card, validation.calibration),
        segment_odds=figures.segment_odds(card, validation.segment_calibration, strategy.sample),
        waterfall=figures.waterfall(validation.waterfall, strategy.sample),
        strategy=strategy,
        illustrative=economics is None,
        card_cutoffs=[views.cutoff_text(strategy, edge) for edge in decision_edges(card)],
        cutoffs=figures.cutoffs(card, strategy),
        coefficients=_coefficients(card),
        dropped=_dropped(card),
        settings=_settings(card),
    )


class FeaturePart(NamedTuple):
    name: str
    feature: Feature
    chart: Chart
    bins: TextTable


def _feature_parts(card: Card, validation: Validation) -> Iterator[FeaturePart]:
    groups = {
        "Share": figure("share"),
        "Bad rate": views.signed("bad_rate", "reversal"),
        "WOE": figure("woe"),
    }
    by_feature = groupby(with_feature_labels(validation.bins).to_dict("records"), itemgetter("feature"))
    for feature, (name, run) in zip(card.all_features, by_feature, strict=True):
        rows = list(run)
        yield FeaturePart(
            name, feature, figures.feature_chart(feature, rows), crossed("", rows, "bin points", "sample", groups)
        )


def _coefficients(card: Card) -> TextTable:
    rows = [{"feature": name, **one.statistics.model_dump()} for name, one in labelled_features(card) if one.statistics]
    if card.training and not card.segments:
        rows.append({"feature": "(intercept)", "coefficient": card.training.intercept})
    rows += [{"feature": f"(intercept) ({name})", "coefficient": own.intercept} for name, own in _by_segment(card)]
    return table("", pd.DataFrame(rows), "feature coefficient standard_error p_value vif iv strength missing_rate")


def _dropped(card: Card) -> TextTable:
    rows = [column.model_dump() for column in (card.training.dropped if card.training else ())]
    rows += [{"segment": name, **column.model_dump()} for name, own in _by_segment(card) for column in own.dropped]
    return table("", pd.DataFrame(rows), "name segment reason")


def _by_segment(card: Card) -> list[tuple[str, SegmentTraining]]:
    return list(((card.training and card.training.segments) or {}).items())


def _settings(card: Card) -> list[tuple[str, str]]:
    """A line for each table of the spec."""
    tables: dict[str, Any] = {"general": {}}
    for key, value in (card.training.settings if card.training else {}).items():
        if isinstance(value, dict):
            tables[key] = value
        else:
            tables["general"][key] = value
    return [
        (
            f"Settings: {name}",
            ", ".join(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in own.items()),
        )
        for name, own in tables.items()
        if own
    ]


def monitoring_report(card: Card, monitoring: Monitoring) -> str:
    """One self-contained page for the result of `monitor`."""
    if monitoring.fingerprint != card.fingerprint:
        raise ScorecardError("These figures are for another card. Give the card that was monitored.")
    period = views.focus_period(monitoring)
    bands, bins = (
        frame[frame.period == period] for frame in (monitoring.score_bands, with_feature_labels(monitoring.bins))
    )
    features = (
        views.in_period(with_feature_labels(monitoring.features), period).dropna(subset="psi").head(_FEATURE_CHARTS)
    )
    shares = [figures.against_baseline("The score", bands.band, bands, period)]
    for name, psi in zip(features.feature, features.psi, strict=True):
        own = bins[bins.feature == name]
        shares.append(figures.against_baseline(f"{visible(name)}, PSI {psi:.3f}", own.bin, own, period))
    return _render(
        "monitoring/monitoring.html.j2",
        card,
        monitoring=monitoring,
        tone={"retrain": "alarm", "stable": "good"}.get(monitoring.status, "warn"),
        period=period,
        trends=list(figures.trends(monitoring)),
        psi_tables=list(_psi_tables(monitoring)),
        shares=shares,
    )


def _psi_tables(monitoring: Monitoring) -> Iterator[TextTable]:
    periods, features = monitoring.periods.period.tolist(), with_feature_labels(monitoring.features)
    if len(periods) == 1:
        return
    across = math.ceil(len(periods) / math.ceil(len(periods) / _PERIODS_ACROSS))
    for start in range(0, len(periods), across):
        own = features[features.period.isin(periods[start : start + across])]
        yield crossed("", own.to_dict("records"), "feature", "period", {"": figure("psi", "status")})
