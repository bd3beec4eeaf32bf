"""What a validator should look at in the card itself, however well it performs."""

import math
from collections.abc import Iterator

import pandas as pd
from scipy.special import ndtr

from scorecardc.analysis.decisions import decision_edges, unexplained_tables
from scorecardc.analysis.measures import ratio
from scorecardc.analysis.results import labelled_features, with_feature_labels
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, Feature, number_text
from scorecardc.card.edits import BASE_POINTS, edited_points
from scorecardc.data.counts import training_totals
from scorecardc.errors import option
from scorecardc.report.findings import Finding
from scorecardc.report.sensitive import sensitive_values
from scorecardc.report.text_tables import visible
from scorecardc.wording import prose

_INSIGNIFICANT, _BORDERLINE = 0.1, 0.05  # training keeps a feature up to the first, by default
_SEEN_BY_NOW = 5  # rows of the absent outcome that a bin would have at the sample's own bad rate


def card_findings(card: Card, validation: Validation) -> Iterator[Finding]:
    yield from _one_class_bins(card, validation)
    yield from _regression(card)
    yield from _edits(card)
    yield from _sensitive(card)
    yield from _unexplained_declines(card)
    yield from _notes(card)


def _one_class_bins(card: Card, validation: Validation) -> Iterator[Finding]:
    first = with_feature_labels(validation.bins[validation.bins["sample"] == validation.samples["sample"][0]])
    for feature, (name, bins) in zip(card.all_features, first.groupby("feature", sort=False), strict=True):
        if pure := list(_one_class_bins_of(feature, bins)):
            text = (
                f"Every row has the same outcome in {prose(pure)}, so the data cannot say what points are right. "
                "Check that the outcome does not leak into it, and merge it with another bin."
            )
            yield Finding("review", f"One-class bin in {visible(name)}", text, "points")


def _one_class_bins_of(feature: Feature, found: pd.DataFrame) -> Iterator[str]:
    """By the counts in the card. A bin that has none is judged in a sample, where it must be too large for chance."""
    rate = ratio(found.bad.sum(), found.rows.sum())
    for bin, row in zip(feature.bins, found.to_dict("records"), strict=False):
        if bin.bad_rate is not None:
            rows, own_rate = bin.rows or bin.count, bin.bad_rate
        elif row["rows"] * (1 - rate if row["bad"] else rate) >= _SEEN_BY_NOW:
            rows, own_rate = row["rows"], row["bad_rate"]
        else:
            continue
        if own_rate in (0, 1):
            yield f"{row['bin']} ({rows:,.0f} {'bad' if own_rate else 'good'})"


def _regression(card: Card) -> Iterator[Finding]:
    if card.training is None:
        return
    p_values = {visible(name): _p_value(card, feature) for name, feature in labelled_features(card)}
    if untested := [name for name, chance in p_values.items() if chance is None]:
        text = (
            f"Nothing shows that the points are more than chance in {prose(untested)}. A fit has no standard errors "
            "where features separate the outcomes or repeat each other."
        )
        yield Finding("review", "Missing standard errors", text, "training")
    tested = {f"{name} ({chance:.3f})": chance for name, chance in p_values.items() if chance is not None}
    if weak := [name for name, chance in tested.items() if chance > _INSIGNIFICANT]:
        text = f"Given the other features, the p-value is over {_INSIGNIFICANT} for {prose(weak)}. Train without it."
        yield Finding("review", "Insignificant features", text, "training")
    if weak := [name for name, chance in tested.items() if _BORDERLINE < chance <= _INSIGNIFICANT]:
        text = f"The p-value is over {_BORDERLINE} for {prose(weak)}."
        yield Finding("note", "Borderline features", text, "training")


def _p_value(card: Card, feature: Feature) -> float | None:
    assert card.training is not None
    statistics = feature.statistics
    if not statistics or statistics.standard_error is None or statistics.p_value is None:
        return None
    if card.training.samples or not card.training.sampling.weight:
        return statistics.p_value
    # An earlier card took its weights for rows.
    rows_per_weight = card.training.rows / max(training_totals(card).sum(), card.training.rows)
    z = abs(statistics.coefficient or 0) / statistics.standard_error * math.sqrt(rows_per_weight)
    return max(statistics.p_value, float(2 * ndtr(-z)))


def _edits(card: Card) -> Iterator[Finding]:
    edited, training, scaling = edited_points(card), card.training, card.scaling
    if training and training.base_points is None and scaling and not card.segments:
        # An earlier card has only the intercept to tell by.
        trained = scaling.offset - scaling.factor * training.intercept
        if abs(card.base_points - trained) > 10**-card.decimals / 2 + 1e-3:
            edited.append(BASE_POINTS)
    if edited:
        text = (
            f"These are not as training left them: {prose(map(visible, edited))}. The coefficients and their tests "
            "describe the card before the change, which needs a justification of its own."
        )
        yield Finding("review", "Points edited by hand", text, "points")


def _sensitive(card: Card) -> Iterator[Finding]:
    if named := [f"{visible(name)} ({trait})" for name, trait in sensitive_values(card).items()]:
        text = (
            f"The name or the categories suggest a trait that lenders in many places may not use: {prose(named)}. "
            f"Check the rules that apply to you, and train with {option('exclude')} to leave it out."
        )
        if card.has_expressions:
            text += " It counts in a derived value, a segment or a rule as much as in a feature."
        yield Finding("review", "Sensitive features", text, "points")


def _unexplained_declines(card: Card) -> Iterator[Finding]:
    if card.reasons and (tables := unexplained_tables(card)):
        where = f" in {prose(visible(card.segments[at].name) for at in tables)}" if card.segments else ""
        text = (
            f"A score under {number_text(decision_edges(card)[-1])}{where} can fall short of no feature's reason "
            "baseline, and so get no reason. Write the cutoff with scorecardc cutoff, which sets the baselines to "
            "match."
        )
        yield Finding("review", "A decline can have no reason", text, "points")


def _notes(card: Card) -> Iterator[Finding]:
    features = labelled_features(card)
    if idle := [name for name, one in features if len(one.bins) > 1 and len({bin.points for bin in one.bins}) == 1]:
        text = f"Every bin has the same points in {prose(map(visible, idle))}."
        yield Finding("note", "Features that rank nobody", text, "points")
    if card.training and card.training.sampling.oot_from and not card.training.samples:
        text = "Features were chosen partly for their stability on it, so it is not a wholly independent test."
        yield Finding("note", "Out-of-time sample used in selection", text, "training")
