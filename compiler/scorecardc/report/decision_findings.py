"""What a validator should look at in a card's segments, ratings and rules."""

import math
from collections.abc import Iterator

import pandas as pd

from scorecardc.analysis.alignment import DIFFERENT
from scorecardc.analysis.decisions import lifting_rules
from scorecardc.analysis.measures import SHIFTED, TOO_FEW
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card
from scorecardc.data.grouping import ALL
from scorecardc.reference import probe_coverage
from scorecardc.report.decision_views import in_all, rule_shift
from scorecardc.report.findings import FLAGGED_SHARE, Finding
from scorecardc.report.text_tables import visible
from scorecardc.wording import listing, prose

_UNKNOWN_SHARE = 0.05


def decision_findings(card: Card, validation: Validation) -> Iterator[Finding]:
    if validation.segments is not None:
        yield from _fit(validation.segments)
        yield from _odds(validation.segments)
        yield from _mix(validation.segments, validation.reference)
    if validation.ratings is not None:
        yield from _ratings(validation.ratings)
    if validation.rules is not None:
        yield from _lifts(card, in_all(validation.rules))
        yield from _rules(card, in_all(validation.rules), validation.reference)
    yield from _unreached(card)


def _fit(segments: pd.DataFrame) -> Iterator[Finding]:
    """A large segment can carry the figures for all rows, however badly a small one does."""
    for row in segments.to_dict("records"):
        segment, sample = f"the segment {visible(row['segment'])}", visible(row["sample"])
        interval = f"Its AUC in {sample} is {row['auc']:.3f} ({row['auc_low']:.3f} to {row['auc_high']:.3f})."
        if math.isnan(row["auc_low"]):
            text = f"It has too few goods or bads in {sample} for its ranking to be measured."
            yield Finding("review", f"No test of {segment}", text, "segments")
        elif row["auc_high"] < 0.5:
            yield Finding("stop", f"Higher scores are riskier in {segment}", interval, "segments")
        elif row["auc_low"] <= 0.5:
            yield Finding("review", f"No better than chance in {segment}", interval, "segments")
        if row["off_scale"]:
            rate, expected = row["bad_rate"], row["expected_bad_rate"]
            text = f"Its bad rate in {sample} is {rate:.2%}, where the scale expects {expected:.2%}."
            yield Finding("review", f"Off the stated scale in {segment}", text, "segments")
        if row["flagged_rate"] > FLAGGED_SHARE:
            text = f"{row['flagged_rate']:.1%} of its rows in {sample} have a value that no bin takes."
            yield Finding("review", f"Many flagged rows in {segment}", text, "features")


def _odds(segments: pd.DataFrame) -> Iterator[Finding]:
    for sample, own in segments[segments.odds == DIFFERENT].groupby("sample", sort=False):
        named = prose(f"{visible(row.segment)} ({row.odds_ratio:.2f})" for row in own.itertuples())
        text = (
            f"At one score, the odds differ from the other segments' in {named}, where the figure is their mean "
            "ratio. One cutoff then takes more risk in some segments than in others."
        )
        yield Finding("review", f"A score means different odds in {visible(sample)}", text, "segments")
    unsure = segments.odds.eq(TOO_FEW).groupby(segments.segment, sort=False).all()
    if len(unsure) > 1 and unsure.any():
        text = f"No sample has enough rows at like scores to show that for {prose(map(visible, unsure.index[unsure]))}."
        yield Finding("note", "A score may not mean the same odds in all segments", text, "segments")


def _mix(segments: pd.DataFrame, reference: str) -> Iterator[Finding]:
    for sample, own in segments[segments.share_status.isin(SHIFTED)].groupby("sample", sort=False):
        named = prose(
            f"{visible(one.segment)} from {one.baseline_share:.1%} to {one.share:.1%}" for one in own.itertuples()
        )
        yield Finding("review", f"Segment mix in {visible(sample)}", f"Against {reference}: {named}.", "segments")


def _ratings(ratings: pd.DataFrame) -> Iterator[Finding]:
    """A probability of default that errs on the safe side is common practice."""
    for (sample, side), own in ratings[ratings.off_scale != ""].groupby(["sample", "off_scale"], sort=False):
        places = []
        for row in own.to_dict("records"):
            segment = "" if row.get("segment", ALL) == ALL else f" in {visible(row['segment'])}"
            places.append(f"{visible(row['rating'])}{segment} has {row['bad_rate']:.2%} against {row['pd']:.2%}")
        title = f"Ratings {side} than their PD in {visible(sample)}"
        yield Finding("review" if side == "riskier" else "note", title, f"In bad rate, {prose(places)}.", "ratings")


def _lifts(card: Card, rules: pd.DataFrame) -> Iterator[Finding]:
    possible = lifting_rules(card)
    for rule in card.rules:
        own = rules[(rules.rule == rule.name) & (rules.lifted > 0)]
        if len(own) or rule.name in possible:
            seen = (
                prose(f"{row.lifted:,.0f} in {visible(row.sample)}" for row in own.itertuples()) or "none in the data"
            )
            text = (
                f"It gives “{visible(rule.decision)}” to rows that the score or a later rule would treat worse: "
                f"{seen}. If that is not meant, test the score in it, or move it after the rules that decline."
            )
            yield Finding("review", f"The rule {visible(rule.name)} can lift a decision", text, "rules")


def _rules(card: Card, rules: pd.DataFrame, reference: str) -> Iterator[Finding]:
    for rule in card.rules:
        own, name = rules[rules.rule == rule.name], visible(rule.name)
        if len(unknown := own[own.unknown_rate > _UNKNOWN_SHARE]):
            shares = prose(f"{row.unknown_rate:.1%} of {visible(row.sample)}" for row in unknown.itertuples())
            effect = "fires" if rule.if_unknown == "fire" else "passes"
            text = f"It lacks a value, and so {effect}, in {shares}."
            yield Finding("review", f"The rule {name} is often unknown", text, "rules")
        for row in own[own.status.isin(SHIFTED)].to_dict("records"):
            text = f"In {visible(row['sample'])}, {rule_shift(row)} in {reference}."
            yield Finding("review", f"The rule {name} has shifted", text, "rules")
    if idle := [visible(rule.name) for rule in card.rules if not rules.decided[rules.rule == rule.name].any()]:
        text = f"No row of the data is decided by {prose(idle)}. The data may hold only those who passed the rules."
        yield Finding("note", "Rules that decide no row", text, "rules")


def _unreached(card: Card) -> Iterator[Finding]:
    """A rule or a segment that nothing reaches is a fault. An end bin of a ratio may well be out of reach."""
    for reach in probe_coverage(card):
        if reach.unreached:
            parts = listing(map(visible, reach.unreached))
            text = f"The probes found no input for these: {parts}. Check that the card means what it says."
            is_fault = reach.kind in ("segments", "rules")
            yield Finding("review" if is_fault else "note", f"Unreached {reach.kind}", text, "points")
