"""The charts of the validation report and of the monitoring report."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.measures import FEWEST_ROWS, RETRAIN_OVER, WATCH_FROM, Ranking, probability, ratio
from scorecardc.analysis.monitoring import Monitoring
from scorecardc.analysis.strategy import Strategy, equal_cuts
from scorecardc.card import Card, Feature, number_text
from scorecardc.data.grouping import ALL
from scorecardc.report.charts import Axis, Chart, axis, categories, percent, plain
from scorecardc.report.decision_views import in_all
from scorecardc.report.text_tables import Row, visible
from scorecardc.report.views import period_name

_WIDE = 820
Scores = Mapping[str, Ranking]


def _score_axis(samples: Scores, title: str = "Score") -> Axis:
    return axis(title, (scores.scores[[0, -1]] for scores in samples.values()), snug=True)


def _whole(title: str) -> Axis:
    return axis(title, [0, 1], percent)


def roc(samples: Scores) -> Chart:
    legend = [
        f"{visible(name)} {scores.auc:.3f}" if scores.has_both else visible(name) for name, scores in samples.items()
    ]
    chart = Chart("ROC curve and AUC", _whole("Goods declined"), _whole("Bads declined"), legend, height=300)
    chart.line(0, [0, 1], [0, 1], kind="guide")
    for series, scores in enumerate(samples.values()):
        goods, bads = scores.cumulative
        chart.line(series, np.append(0, goods), np.append(0, bads))
    return chart


def ks(samples: Scores) -> Chart:
    legend = [
        f"{visible(name)} {scores.ks[0]:.3f}" if scores.has_both else visible(name) for name, scores in samples.items()
    ]
    chart = Chart(
        "KS: bads (upper) and goods (lower)",
        _score_axis(samples),
        _whole("Share at or under the score"),
        legend,
        height=300,
    )
    for series, scores in enumerate(samples.values()):
        for shares in scores.cumulative:
            chart.line(series, scores.scores, shares)
        if scores.has_both:
            at = scores.scores.searchsorted(scores.ks[1])
            widest = [scores.ks[1]] * 2, [shares[at] for shares in scores.cumulative]
            chart.line(series, *widest)
            chart.dots(series, *widest)
    return chart


def distributions(card: Card, samples: Scores) -> list[Chart]:
    x = _score_axis(samples)
    cuts = equal_cuts(card, np.array([x.low, x.high]), 25)
    edges = np.concatenate([[x.low], cuts, [x.high]])
    name, last = list(samples.items())[-1]

    def chart_of(title: str, counts: Mapping[str, np.ndarray], outcomes: bool = False) -> Chart:
        shares = [ratio(own, own.sum()) for own in counts.values()]
        chart = Chart(title, x, axis("Share in the band", [0, *shares], percent), list(counts), outcomes=outcomes)
        for series, own in enumerate(shares):
            chart.line(series, edges.repeat(2)[1:-1], own.repeat(2))
        return chart

    by_sample = {visible(own): scores.summed(cuts, scores.rows) for own, scores in samples.items()}
    by_outcome = {"goods": last.summed(cuts, last.good), "bads": last.summed(cuts, last.bad)}
    return [
        chart_of("Scores by sample", by_sample),
        chart_of(f"Goods and bads in {visible(name)}", by_outcome, outcomes=True),
    ]


def calibration(card: Card, bands: pd.DataFrame) -> list[Chart]:
    by_sample = dict(list(bands.groupby("sample", sort=False)))
    legend, x = list(map(visible, by_sample)), axis("Mean score in the band", [bands.mean_score])
    scores = np.linspace(bands.mean_score.min(), bands.mean_score.max(), 60)
    stated = probability(card, scores)
    title = "Bad rate by score, and the stated scale (dotted)" if card.scaling else "Bad rate by score"
    charts = [Chart(title, x, axis("Bad rate", [0, bands.bad_rate, stated], percent), legend)]
    charts[0].line(0, scores, stated, kind="guide")
    for series, own in enumerate(by_sample.values()):
        charts[0].dots(series, own.mean_score, own.bad_rate)
    if card.scaling:
        rates = [0, bands.expected_bad_rate, bands.bad_rate_high]
        x, y = axis("Expected bad rate", rates, percent), axis("Observed bad rate", rates, percent)
        charts.append(Chart("Observed against expected, with 95% intervals", x, y, legend))
        charts[1].line(0, [0, x.high], [0, x.high], kind="guide")
        for series, own in enumerate(by_sample.values()):
            for band in own.itertuples():
                charts[1].line(
                    series,
                    [band.expected_bad_rate] * 2,
                    [band.bad_rate_low, band.bad_rate_high],
                    kind="whisker",
                )
            charts[1].dots(series, own.expected_bad_rate, own.bad_rate)
    return charts


def segment_odds(card: Card, bands: pd.DataFrame | None, sample: str) -> list[Chart]:
    if bands is None:
        return []
    own = bands[(bands["sample"] == sample) & (bands.rows >= FEWEST_ROWS)]
    if own.empty:
        return []
    chart = calibration(card, own.assign(sample=own.segment))[0]
    chart.title = f"{chart.title}, in {visible(sample)}"
    return [chart]


def waterfall(steps: pd.DataFrame | None, sample: str) -> list[Chart]:
    if steps is None:
        return []
    own = in_all(steps[steps["sample"] == sample])
    x = categories(list(map(visible, own.step)), _WIDE)
    title, legend = f"From applications to approvals, in {visible(sample)}", ["at this step", "remaining"]
    chart = Chart(title, x, _whole("Share of applications"), legend, width=_WIDE, height=190)
    chart.bars(0, own.share)
    chart.bars(1, own.remaining)
    return [chart]


def cutoffs(card: Card, strategy: Strategy) -> list[Chart]:
    curve = strategy.curve
    x = axis("Cutoff", [curve.cutoff], snug=True)
    profit = Chart("Profit curve", x, axis("Profit per application", [0, curve.profit_per_application]))
    profit.line(0, curve.cutoff, curve.profit_per_application)
    best, even = strategy.best_cutoff, strategy.break_even or strategy.observed_break_even
    best_on_left = best is not None and even is not None and best < even
    if best is not None:
        profit.upright(best, f"best {number_text(best)}", best_on_left)
    if even is not None:
        profit.upright(even, f"break-even {even:.1f}", not best_on_left)
    settled = curve[curve.approval_rate >= min(0.02, curve.approval_rate.max())]
    rates = settled.get("estimated_bad_rate", settled.approved_bad_rate)
    y = axis("Bad rate of the approved", [0, rates], percent)
    trade = Chart("Approval rate against bad rate", _whole("Approval rate"), y)
    trade.line(0, settled.approval_rate, rates)
    for edge in decision_edges(card):
        approved = strategy.at(edge)["approval_rate"]
        trade.upright(approved, f"cutoff {number_text(edge)}", approved > 0.3, high=True)
    return [profit, trade]


def feature_chart(feature: Feature, rows: Sequence[Row]) -> Chart:
    """Bars for each bin's share and dots for its bad rate, joined along the intervals."""
    samples = list(dict.fromkeys(row["sample"] for row in rows))
    counts, shares, rates = (
        np.reshape([row[key] for row in rows], (len(samples), -1)) for key in ("rows", "share", "bad_rate")
    )
    # The bad rate of a handful of rows would flatten all the others.
    rates[counts < np.minimum(10, counts.max(axis=1, keepdims=True))] = np.nan
    share = axis("Share of rows (bars)", [0, shares], percent)
    rate = axis("Bad rate (dots)", [0, rates], percent, steps=len(share.ticks) - 1)
    x = categories([row["bin"] for row in rows[: counts.shape[1]]], _WIDE)
    chart = Chart("", x, share, list(map(visible, samples)), rate, _WIDE, 180)
    joined = [at for at, _ in feature.intervals]
    for series, own in enumerate(shares):
        chart.bars(series, own)
    for series, own in enumerate(rates):
        places = chart.beside(series, len(own))
        chart.line(series, places[joined], own[joined], rate)
        chart.dots(series, places, own, rate)
    return chart


def trends(monitoring: Monitoring) -> Iterator[Chart]:
    periods = monitoring.periods[monitoring.periods.period != ALL]
    if len(periods) < 2:
        return
    x, baseline = categories(list(map(visible, periods.period)), 400), monitoring.baseline_mean_score
    limits = {"watch": WATCH_FROM, "retrain": RETRAIN_OVER}
    plans: list[tuple[str, dict[str, str], dict[str, float], float, Callable[[float], str]]] = [
        ("PSI", {"the score": "score_psi", "the most drifted feature": "top_feature_psi"}, limits, 0, plain),
        ("Mean score", {"": "mean_score"}, {"baseline": baseline}, baseline, plain),
        ("Approval rate", {"": "approval_rate"}, {}, 0, percent),
        ("Bad rate", {"observed": "bad_rate", "expected": "expected_bad_rate"}, {}, 0, percent),
        ("Gini", {"observed": "gini", "expected": "expected_gini"}, {}, 0, plain),
    ]
    for title, columns, levels, floor, spell in plans:
        held = {label: name for label, name in columns.items() if name in periods and periods[name].notna().any()}
        if lines := [periods[name] for name in held.values()]:
            y = axis(title, [floor, *levels.values(), *lines], spell)
            chart = Chart(f"{title} by period", x, y, list(filter(None, held)), height=200)
            for text, level in levels.items():
                chart.level(level, text)
            for series, line in enumerate(lines):
                chart.line(series, range(len(line)), line)
                chart.dots(series, range(len(line)), line)
            yield chart


def against_baseline(title: str, labels: pd.Series, bins: pd.DataFrame, period: str) -> Chart:
    x = categories(labels.tolist(), _WIDE)
    y = axis("Share of rows", [0, bins.baseline_share, bins.share], percent)
    chart = Chart(title, x, y, ["baseline", period_name(period)], width=_WIDE, height=170)
    chart.bars(0, bins.baseline_share)
    chart.bars(1, bins.share)
    return chart
