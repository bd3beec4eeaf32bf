"""Which tables and sentences show each analysis, in the terminal and in a report alike."""

import math
from collections.abc import Callable, Iterator

import pandas as pd

from scorecardc.analysis.comparison import Diff
from scorecardc.analysis.decisions import rules_on_the_score
from scorecardc.analysis.measures import (
    FEWEST_ROWS,
    GINI_GAP,
    RETRAIN_OVER,
    SHIFTED,
    STATUSES,
    TOO_FEW,
    WATCH_FROM,
    worst,
)
from scorecardc.analysis.monitoring import Monitoring
from scorecardc.analysis.performance import FALLEN
from scorecardc.analysis.policy import NO_BASELINE
from scorecardc.analysis.results import with_feature_labels
from scorecardc.analysis.strategy import Economics, Strategy
from scorecardc.analysis.validation import Validation
from scorecardc.card import number_text
from scorecardc.data.counts import UNKNOWN
from scorecardc.data.grouping import ALL
from scorecardc.data.rulings import approval_of
from scorecardc.report import decision_views
from scorecardc.report.text_tables import (
    Cell,
    Row,
    TextTable,
    crossed,
    figure,
    heading_of,
    side_by_side,
    table,
    visible,
)
from scorecardc.wording import prose

PSI_KEY = f"A PSI under {WATCH_FROM} is stable, up to {RETRAIN_OVER} is watch, and above that is retrain."
PSI_METHOD = (
    "The sum over bins of (share − baseline share) × ln(share / baseline share). Missing, unseen and "
    "out-of-range values are bins of their own, and an empty bin counts as half a row. The status is "
    f"“{TOO_FEW}” under {FEWEST_ROWS} rows, or where a G-test at 0.01% cannot tell the drift from chance."
)
_SIGNS = {"clear": "!! ", "slight": "! ", "riskier": "* ", "safer": "* "}
_MOST_BINS = 10


def performance(validation: Validation) -> TextTable:
    samples = validation.samples
    return side_by_side(
        "Performance",
        samples.drop(columns=[name for name in ("rejected", "unlabelled") if not samples[name].any()]),
        "sample rows weight bad bad_rate expected_bad_rate auc auc_low auc_high gini ks ks_score brier "
        "observed_odds observed_pdo mean_score psi status flagged_rate rejected unlabelled",
    )


def weighting_sentences(validation: Validation) -> list[str]:
    weighted = validation.samples[validation.samples.weighting != ""]
    return [
        f"The rows of {prose(map(visible, names))} are weighted {weighting}."
        for weighting, names in weighted.groupby("weighting", sort=False)["sample"]
    ]


def signed(column: str, status: str) -> Callable[[Row], Cell]:
    """A figure with a sign for its status, which shows in a terminal and in black and white too."""

    def spell(row: Row) -> Cell:
        text, mark = figure(column, status)(row)
        return Cell(f"{_SIGNS.get(row[status], '')}{text}", mark)

    return spell


def calibration(validation: Validation) -> TextTable:
    groups = {
        "Rows": figure("rows"),
        "Expected": figure("expected_bad_rate"),
        "Bad rate": signed("bad_rate", "off_scale"),
    }
    if validation.calibration.expected_bad_rate.isna().all():
        del groups["Expected"]
    return crossed("Calibration", validation.calibration.to_dict("records"), "band", "sample", groups)


def feature_summary(validation: Validation) -> TextTable:
    groups = {
        "IV": figure("iv", "strength"),
        "Gini": figure("gini"),
        "PSI": figure("psi", "status"),
        "Trend": signed("trend", "reversal"),
    }
    down = "feature" if validation.segments is None else "segment feature"
    return crossed("Features", validation.features.to_dict("records"), down, "sample", groups)


CALIBRATION_KEY = (
    "* marks a band whose expected bad rate lies outside the 95% Wilson interval of the observed one, "
    "as one in twenty will by chance."
)
TREND_KEY = (
    "The trend is that of the WOE over rising values. The sign ! marks a reversal, where two neighbouring "
    "bins rank against their points, and !! one that is beyond chance (one-sided, 1%)."
)
STRATEGY_COLUMNS = (
    "band rows weight unlabelled bad bad_rate cutoff approval_rate approved_bad_rate estimated_bad_rate bads_declined "
    "profit profit_per_application"
)


def strategy_table(strategy: Strategy) -> TextTable:
    return table("Strategy", strategy.table, STRATEGY_COLUMNS)


def strategy_by_segment(strategy: Strategy) -> list[TextTable]:
    if (frame := strategy.segments) is None:
        return []
    rates = ("approval_rate", "estimated_bad_rate" if "estimated_bad_rate" in frame else "approved_bad_rate")
    groups = {heading_of(name): figure(name) for name in rates}
    return [crossed("Strategy by segment", frame.to_dict("records"), "cutoff", "segment", groups)]


def strategy_basis(strategy: Strategy) -> list[str]:
    """Which rows the figures are for."""
    table, scores = strategy.table, strategy.sums.scores.rows
    weighted = f", weighted {strategy.weighting}" if strategy.weighting else ""
    sentences = [f"On the sample “{visible(strategy.sample)}”: {scores.rows.sum():,.0f} scored rows{weighted}."]
    if strategy.outcomes == "expected":
        sentences.append("With no target, bad rates are those that the card's scale expects.")
    if strategy.trained_on:
        sentences.append("The card was trained on these rows, so it will do somewhat worse on others.")
    if "unlabelled" in table:
        sentences.append(
            f"The {scores.cells[UNKNOWN].sum():,.0f} with no outcome count as applicants. The estimated bad rate, "
            "and any profit, give them the odds that the others show at their score."
        )
    if strategy.sums.rules:
        sentences.append(
            f"The rules decide {strategy.sums.rules.decided.rows.rows.sum():,.0f} rows whatever the cutoff. The bands "
            f"leave them out, and the rates count only “{visible(approval_of(strategy.card))}” as an approval."
        )
    if names := rules_on_the_score(strategy.card):
        sentences.append(f"The score that is written in {prose(map(visible, names))} does not move with the cutoff.")
    return sentences


def cutoff_text(strategy: Strategy, cutoff: float) -> str:
    at = strategy.at(cutoff)
    text = f"{number_text(cutoff)} approves {at['approval_rate']:.1%}"
    if at["approval_rate"] and "estimated_bad_rate" in at:
        observed = "" if math.isnan(at["approved_bad_rate"]) else f" ({at['approved_bad_rate']:.2%} where known)"
        text += f", at an estimated bad rate of {at['estimated_bad_rate']:.2%}{observed}"
    elif at["approval_rate"]:
        text += f", at a bad rate of {at['approved_bad_rate']:.2%}"
    if strategy.economics:
        decimals = 4 if strategy.economics.profit < 10 else 2
        text += f", and earns {at['profit_per_application']:z,.{decimals}f} per application"
    return text


def profit_sentences(strategy: Strategy) -> list[str]:
    if not strategy.economics:
        return []
    best = "none, as every cutoff loses more than approving nobody"
    if strategy.best_cutoff is not None:
        best = cutoff_text(strategy, strategy.best_cutoff)
    sentences = [f"Best cutoff: {best}."]
    bases = {"the stated scale": strategy.break_even, "the observed odds": strategy.observed_break_even}
    if scores := [f"{score:.1f} by {basis}" for basis, score in bases.items() if score is not None]:
        odds = strategy.economics.loss / strategy.economics.profit
        sentences.append(f"Break-even score, where the odds are {odds:,.4g} to 1: {prose(scores)}.")
    return sentences


def periods(monitoring: Monitoring) -> list[TextTable]:
    frame = monitoring.periods
    drift = "period rows mean_score score_shift score_psi top_feature top_feature_psi flagged_rate approval_rate"
    rejected = "rejected" if frame.rejected.any() else ""
    by_drift = frame.assign(status=frame.drift_status)
    tables = [table("Drift", by_drift, f"{drift} {rejected} status", {"score_psi": "score_status"})]
    if "gini" in frame:
        columns = "period labelled bad_rate expected_bad_rate off_scale gini expected_gini ranking"
        flagged = "flagged_labelled flagged_bad_rate flagged_gini"
        tables.append(table("Outcomes", frame, f"{columns} {flagged}", {"bad_rate": "off_scale", "gini": "ranking"}))
    return [*tables, *decision_views.by_period(monitoring)]


def focus_period(monitoring: Monitoring) -> str:
    """The period that has drifted most: the worst status, and then the largest PSI."""

    def urgency(row: Row) -> tuple[int, bool, float]:
        is_where_it_shifted = row["drift_status"] in SHIFTED and row["period"] != ALL
        return STATUSES.index(row["drift_status"]), is_where_it_shifted, max(row["score_psi"], row["top_feature_psi"])

    return str(max(monitoring.periods.to_dict("records"), key=urgency)["period"])


def period_name(period: str) -> str:
    return "all rows" if period == ALL else visible(period)


def in_period(frame: pd.DataFrame, period: str) -> pd.DataFrame:
    return frame[frame.period == period].sort_values("psi", ascending=False, kind="stable")


def period_details(monitoring: Monitoring, period: str) -> list[TextTable]:
    features = in_period(monitoring.features, period)
    flags = " ".join(name for name in map(str, features.filter(regex="_rate$")) if features[name].any())
    moved = in_period(monitoring.bins, period).query("psi >= 0.0005").head(_MOST_BINS)
    return [
        table(
            f"Features in {period_name(period)}",
            features,
            f"segment feature psi status points_shift share_of_shift {flags}",
        ),
        table(
            f"Bins that moved most in {period_name(period)}",
            moved,
            "segment feature bin points baseline_share share psi bad_rate",
        ),
        *decision_views.in_period(monitoring, period, period_name(period)),
    ]


def monitoring_verdict(monitoring: Monitoring) -> str:
    outcomes = list(_outcome_sentences(monitoring.periods)) if "gini" in monitoring.periods else []
    if monitoring.segments is not None and "gini" in monitoring.segments:
        for name, own in monitoring.segments.groupby("segment", sort=False):
            outcomes += [f"Segment {visible(name)}: {sentence}" for sentence in _outcome_sentences(own)]
    return " ".join([*outcomes, *_mix_sentences(monitoring), *_rule_sentences(monitoring), _drift_sentence(monitoring)])


def _shifted(frame: pd.DataFrame, name: str, status: str) -> Iterator[tuple[pd.Series, str]]:
    """For each segment or rule that has shifted: its first period of the worst status, and all of its shifted ones."""
    for _, own in frame[frame[status].isin(SHIFTED)].groupby(name, sort=False):
        yield own[own[status] == worst(own[status])].iloc[0], _when(own.period)


def _mix_sentences(monitoring: Monitoring) -> Iterator[str]:
    if monitoring.segments is not None:
        for row, when in _shifted(monitoring.segments, "segment", "share_status"):
            yield (
                f"The share of the segment {visible(row.segment)} has shifted in {when}: "
                f"from {row.baseline_share:.1%} to {row.share:.1%}."
            )


def _rule_sentences(monitoring: Monitoring) -> Iterator[str]:
    if monitoring.rules is None:
        return
    rules = decision_views.in_all(monitoring.rules)
    for row, when in _shifted(rules, "rule", "status"):
        yield f"The rule {visible(row.rule)} has shifted in {when}: {decision_views.rule_shift(row)}."
    if len(new := rules.rule[rules.status == NO_BASELINE].unique()):
        yield (
            f"The baseline was taken without {prose(map(visible, new))} as now written, so no shift can be seen there. "
            "Take it again with scorecardc baseline."
        )


def _outcome_sentences(frame: pd.DataFrame) -> Iterator[str]:
    if len(fallen := frame[frame.ranking == FALLEN]):
        lowest = fallen.iloc[int((fallen.gini - fallen.expected_gini).argmin())]
        floor = f"where {lowest.expected_gini:.3f} is expected"
        if lowest.expected_gini - lowest.gini < GINI_GAP:
            floor = "which is no better than chance"
        yield f"The Gini has fallen in {_when(fallen.period)}: to {lowest.gini:z.3f}, {floor}."
    elif frame.ranking.iloc[-1] == TOO_FEW:
        yield "There are too few goods or bads to judge the ranking."
    for side, word in (("riskier", "above"), ("safer", "below")):
        if (off := frame.off_scale == side).any():
            yield f"The bad rate is {word} what the scale expects in {_when(frame.period[off])}."


def _when(periods: pd.Series) -> str:
    return prose(map(period_name, [period for period in periods if period != ALL] or [ALL]))


def _drift_sentence(monitoring: Monitoring) -> str:
    frame, segments = monitoring.periods, monitoring.segments
    measured = [frame.assign(feature="the score", status=frame.score_status)]
    if segments is not None:
        measured.append(with_feature_labels(segments.assign(feature="the score", status=segments.score_status)))
    measured.append(with_feature_labels(monitoring.features).sort_values("psi", ascending=False))
    indices = pd.concat([own[["period", "feature", "status"]] for own in measured])
    status = worst(indices.status)
    if status in SHIFTED:
        drifted = indices[indices.status == status]
        limit = f"over {RETRAIN_OVER}" if status == "retrain" else f"{WATCH_FROM} or more"
        what, when = prose(map(visible, drifted.feature.unique())), frame.period[frame.period.isin(drifted.period)]
        return f"The PSI is {limit} for {what}, in {_when(when)}."
    if worst(frame.drift_status) == TOO_FEW or worst(frame.score_status) == TOO_FEW:
        return "There are too few rows to tell drift from chance."
    if worst(frame.drift_status) == "stable" and monitoring.waterfall is not None:
        return "Neither the score nor any feature, segment or rule has drifted from the baseline."
    return "Neither the score nor any feature has drifted from the baseline."


def diff_tables(diff: Diff) -> list[TextTable]:
    parts = [
        ("Score shifts", diff.shifts, "shift rows share"),
        ("Points by feature", diff.features, "feature rows_changed mean_shift largest_shift"),
        ("Swap set", diff.swaps, "group rows share bad_rate"),
        ("Decisions", diff.decisions, "old_decision new_decision rows share bad_rate"),
        ("Segments", diff.segments, "old_segment new_segment rows mean_shift old_approval_rate new_approval_rate"),
        ("Rules that decide", diff.rules, "old_rule new_rule rows share bad_rate"),
    ]
    if diff.cards is None:
        return []
    cards = side_by_side(
        "On the data", diff.cards, "card rows weight rejected mean_score cutoff approval_rate approved_bad_rate gini"
    )
    return [cards, *(table(title, frame, columns) for title, frame, columns in parts if frame is not None)]


def economics_text(economics: Economics) -> str:
    profit, loss, cost = map(number_text, economics)
    return f"A good loan earns {profit}, a bad one loses {loss}, and an application costs {cost}."
