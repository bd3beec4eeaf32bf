"""What a validator should look at, from the figures."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from scorecardc.analysis.labels import prose
from scorecardc.analysis.rounding import rounding_effect
from scorecardc.analysis.samples import Tally
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, number_text
from scorecardc.report.tables import visible
from scorecardc.verification.record import Record

Level = Literal["stop", "review", "note"]
_LEVELS = ("stop", "review", "note")
_GINI_GAP = 0.05
_FLAGGED_SHARE = 0.05
_ROUNDING_SHARE = 0.02
_FEW_BADS = 100


class Finding(NamedTuple):
    level: Level
    title: str
    text: str
    section: str  # the id of the part of the report that shows it


def findings(card: Card, tallies: Mapping[str, Tally], validation: Validation, record: Record | None) -> list[Finding]:
    found = [
        *_verification(record),
        *_samples(validation),
        *_gaps(tallies),
        *_features(validation),
        *_drift(validation),
        *_rounding(card, tallies),
        *_card_notes(card),
    ]
    return sorted(found, key=lambda finding: _LEVELS.index(finding.level))


def _verification(record: Record | None) -> Iterator[Finding]:
    if record and (failed := record.having("failed")):
        files = prose(dict.fromkeys(check.file for check in failed))
        yield Finding("stop", "Verification failed", f"These do not give the card's outputs: {files}.", "verification")


def _samples(validation: Validation) -> Iterator[Finding]:
    for row in validation.samples.to_dict("records"):
        name, rate, expected = visible(row["sample"]), row["bad_rate"], row["expected_bad_rate"]
        interval = f"The AUC in {name} is {row['auc']:.3f} ({row['auc_low']:.3f} to {row['auc_high']:.3f})."
        if math.isnan(row["auc"]):
            yield Finding("review", "Only one outcome", f"Ranking cannot be measured in {name}.", "performance")
        elif row["auc_high"] < 0.5:
            yield Finding("stop", "Higher scores are riskier", f"{interval} Check which outcome is bad.", "performance")
        elif row["auc_low"] <= 0.5:
            yield Finding("stop", "No better than chance", interval, "performance")
        if 0 < row["bad"] < _FEW_BADS:
            yield Finding(
                "note",
                "Few bads",
                f"There are {row['bad']:,.0f} in {name}, so its figures are uncertain.",
                "performance",
            )
        if row["off_scale"]:
            text = f"The bad rate in {name} is {rate:.2%}, where the scale expects {expected:.2%}."
            yield Finding("review", "Off the stated scale", text, "calibration")
        if row["flagged_rate"] > _FLAGGED_SHARE:
            text = f"{row['flagged_rate']:.1%} of the {name} sample has a value that no bin takes."
            yield Finding("review", "Many flagged rows", text, "features")
        for key, cause in (("rejected", "the card rejects them"), ("unlabelled", "they have no outcome")):
            if row[key]:
                text = f"The figures for {name} leave out {row[key]:,.0f} of its rows, as {cause}."
                yield Finding("note", "Rows left out", text, "performance")


def _gaps(tallies: Mapping[str, Tally]) -> Iterator[Finding]:
    (first, reference), *others = ((visible(name), one.distribution) for name, one in tallies.items())
    for name, scores in others:
        gap, error = reference.gini - scores.gini, 2 * math.hypot(reference.auc_error, scores.auc_error)
        if gap > _GINI_GAP:
            real = gap > 1.645 * error
            extent = "more than chance explains" if real else "which chance can explain"
            text = f"Gini falls from {reference.gini:.3f} to {scores.gini:.3f}, {extent}."
            yield Finding("review" if real else "note", f"Gap between {first} and {name}", text, "performance")


def _features(validation: Validation) -> Iterator[Finding]:
    features = validation.features
    first = features.drop_duplicates("feature")
    if suspicious := first[first.strength == "suspicious"].to_dict("records"):
        named = prose(f"{visible(row['feature'])} ({row['iv']:.2f})" for row in suspicious)
        text = f"The IV is over 0.5 for {named}. Check that the outcome does not leak into it."
        yield Finding("review", "Suspicious IV", text, "features")
    clear = validation.bins[validation.bins.reversal == "clear"]
    for feature, bins in clear.groupby("feature", sort=False):
        places = prose(f"{row['bin']} in {visible(row['sample'])}" for row in bins.to_dict("records"))
        text = f"The bad rate runs against the points, by more than chance, at {places}."
        yield Finding("review", f"Reversal in {visible(feature)}", text, "features")
    if len(slight := features.feature[features.reversal == "slight"].unique()):
        text = f"Neighbouring bins change places, within what chance explains, in {prose(map(visible, slight))}."
        yield Finding("note", "Slight reversals", text, "features")


def _drift(validation: Validation) -> Iterator[Finding]:
    features = validation.features.sort_values("psi", ascending=False).to_dict("records")
    for sample in validation.samples.assign(feature="the score").to_dict("records"):
        own = [sample, *(row for row in features if row["sample"] == sample["sample"])]
        if drifted := [row for row in own if row["status"] in ("watch", "retrain")]:
            named = prose(f"{visible(row['feature'])} {row['psi']:.3f} ({row['status']})" for row in drifted)
            yield Finding(
                "review",
                f"Drift in {visible(sample['sample'])}",
                f"PSI against {validation.reference}: {named}.",
                "features",
            )


def _rounding(card: Card, tallies: Mapping[str, Tally]) -> Iterator[Finding]:
    name, counted = list(tallies.items())[-1]
    if effect := rounding_effect(card, counted):
        where = "the card's cutoffs" if card.decisions else "the median score as cutoff"
        text = (
            f"Rounding each bin's points moves a total by {effect.largest:.1f} at most. With {where} "
            f"({prose(map(number_text, effect.cutoffs))}), it changes the decision for {effect.changed:.2%} "
            f"of the {visible(name)} sample. Every figure here is for the rounded points."
        )
        yield Finding("review" if effect.changed > _ROUNDING_SHARE else "note", "Rounded points", text, "cutoff")


def _card_notes(card: Card) -> Iterator[Finding]:
    if idle := [one.name for one in card.features if len(one.bins) > 1 and len({bin.points for bin in one.bins}) == 1]:
        text = f"Every bin has the same points in {prose(map(visible, idle))}."
        yield Finding("note", "Features that rank nobody", text, "points")
    if card.training and card.training.settings.get("oot_from"):
        text = "Features were chosen partly for their stability on it, so it is not a wholly independent test."
        yield Finding("note", "Out-of-time sample used in selection", text, "training")
