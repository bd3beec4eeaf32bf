"""The tables and sentences that show a card's segments, ratings, rules and waterfall."""

from collections.abc import Iterator, Mapping

import pandas as pd

from scorecardc.analysis.alignment import ODDS_GAP, ODDS_MARGIN
from scorecardc.analysis.measures import RETRAIN_GAP, RETRAIN_ODDS, WATCH_ODDS, Z_95
from scorecardc.analysis.monitoring import Monitoring
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card
from scorecardc.data.grouping import ALL
from scorecardc.report.text_tables import Row, TextTable, crossed, figure, filled_columns, heading_of, table, visible

ODDS_KEY = (
    "The odds ratio is a segment's good-to-bad odds over those of the other segments at the same score. They are "
    f"“different” if it is beyond {ODDS_GAP} either way, and beyond chance, or if it changes as much with the "
    f"score. They are “alike” only if its interval lies within {ODDS_MARGIN} either way."
)
HITS_KEY = (
    "A hit is a row in which the rule fires, or would if no earlier rule did, and the bad rate is that of the hits "
    "with an outcome. The first rule that fires decides the row."
)
RULES_KEY = f"{HITS_KEY} It lifts the row if it spares it a decline or approves it, against the score or a later rule."
WATERFALL_KEY = (
    "Each row is counted at the step that decides it. Only the highest band's decision is an approval, and "
    "“remaining” is what no step so far has turned away."
)
RATE_METHOD = (
    f"A segment's share, and the shares in which a rule is true, false or unknown, are at watch once their odds have "
    f"moved {WATCH_ODDS}-fold, beyond chance. They are at retrain from {RETRAIN_ODDS}-fold, if the share has also "
    f"moved by {RETRAIN_GAP:.0%} of the rows or fallen to nothing."
)
RATING_COLUMNS = "rating band rows weight share labelled bad pd bad_rate bad_rate_low bad_rate_high off_scale"
RULE_COLUMNS = "rule decision hits hit_rate unknown_rate bad_rate decided"
WATERFALL_COLUMNS = "step decision rows weight share remaining bad_rate"
_RULE_DRIFT = "baseline_hit_rate baseline_unknown_rate status"


def in_all(frame: pd.DataFrame) -> pd.DataFrame:
    return frame[frame.segment == ALL] if "segment" in frame else frame


def _leading(frame: pd.DataFrame) -> str:
    """The column of samples or periods, if it tells any rows apart."""
    return " ".join(name for name in ("sample", "period") if name in frame and frame[name].nunique() > 1)


def _in_all_and_by_segment(
    title: str, frame: pd.DataFrame | None, columns: str, by_segment: str, marked: Mapping[str, str] = {}
) -> Iterator[TextTable]:
    """The first of `columns` names the lines of both tables."""
    if frame is None:
        return
    if "labelled" in frame and "rows" in frame and frame.labelled.eq(frame.rows).all():
        frame = frame.drop(columns="labelled")
    yield table(title, in_all(frame), f"{_leading(frame)} {columns}", marked)
    if "segment" in frame:
        groups = {heading_of(name): figure(name, marked.get(name, "")) for name in filled_columns(frame, by_segment)}
        rows, down = frame[frame.segment != ALL].to_dict("records"), f"{_leading(frame)} {columns.split()[0]}"
        yield crossed(f"{title} by segment", rows, down, "segment", groups)


def segments(validation: Validation) -> list[TextTable]:
    if (frame := validation.segments) is None:
        return []
    fit = "segment rows weight share bad_rate expected_bad_rate auc_low auc_high gini ks mean_score psi"
    odds = "segment observed_odds observed_pdo odds_ratio odds_ratio_low odds_ratio_high odds"
    marked = {"share": "share_status", "bad_rate": "off_scale", "psi": "status"}
    return [
        table("Segments", frame, f"{_leading(frame)} {fit}", marked),
        table("Does a score mean the same odds in all segments?", frame, f"{_leading(frame)} {odds}"),
    ]


def single_table(card: Card) -> list[TextTable]:
    """As training recorded it, since the card does not hold that table."""
    if not (card.training and card.training.samples and card.training.single_table):
        return []
    samples = card.training.samples
    rows = [
        (
            name,
            samples[name].gini,
            one.gini,
            one.gain,
            one.gain - Z_95 * one.standard_error,
            one.gain + Z_95 * one.standard_error,
        )
        for name, one in card.training.single_table.items()
    ]
    columns = "sample gini single_gini gain gain_low gain_high"
    return [table("Did the split pay, in training's samples?", pd.DataFrame(rows, columns=columns.split()), columns)]


def segment_calibration(validation: Validation) -> list[TextTable]:
    if (frame := validation.segment_calibration) is None:
        return []
    groups = {"Rows": figure("rows"), "Bad rate": figure("bad_rate")}
    return [
        crossed(f"Bad rate by score in {visible(name)}", own.to_dict("records"), "band", "segment", groups)
        for name, own in frame.groupby("sample", sort=False)
    ]


def ratings(frame: pd.DataFrame | None) -> list[TextTable]:
    return list(_in_all_and_by_segment("Ratings", frame, RATING_COLUMNS, "rows bad_rate", {"bad_rate": "off_scale"}))


def rules(frame: pd.DataFrame | None, more: str = "") -> list[TextTable]:
    return list(_in_all_and_by_segment("Rules", frame, f"{RULE_COLUMNS} {more}", "hit_rate unknown_rate bad_rate"))


def waterfall(frame: pd.DataFrame | None, title: str = "Waterfall") -> list[TextTable]:
    return list(_in_all_and_by_segment(title, frame, WATERFALL_COLUMNS, "share bad_rate"))


def rule_shift(row: Row | pd.Series) -> str:
    return (
        f"it fires in {row['hit_rate']:.2%} of the rows and is unknown in {row['unknown_rate']:.2%}, "
        f"against {row['baseline_hit_rate']:.2%} and {row['baseline_unknown_rate']:.2%}"
    )


def by_period(monitoring: Monitoring) -> Iterator[TextTable]:
    if (frame := monitoring.segments) is not None:
        drift = "rows share baseline_share share_status mean_score score_shift score_psi approval_rate"
        yield table("Segments", frame, f"segment {_leading(frame)} {drift}", {"score_psi": "score_status"})
        if "gini" in frame:
            columns = "labelled bad_rate expected_bad_rate off_scale gini expected_gini ranking"
            marked = {"bad_rate": "off_scale", "gini": "ranking"}
            yield table("Outcomes by segment", frame, f"segment {_leading(frame)} {columns}", marked)
    if (frame := monitoring.rules) is not None:
        columns = f"rule {_leading(frame)} hits hit_rate unknown_rate bad_rate {_RULE_DRIFT}"
        yield table("Rules", in_all(frame), columns)


def in_period(monitoring: Monitoring, period: str, name: str) -> Iterator[TextTable]:
    if monitoring.rules is not None:
        by_segment = rules(monitoring.rules[monitoring.rules.period == period])[1:]
        yield from (own._replace(title=f"{own.title} in {name}") for own in by_segment)
    if monitoring.waterfall is not None:
        steps = waterfall(monitoring.waterfall[monitoring.waterfall.period == period])
        yield from (own._replace(title=f"{own.title} in {name}") for own in steps)
