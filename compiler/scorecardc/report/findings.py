"""What a validator should look at in a card's results on its samples."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from scorecardc.analysis.measures import GINI_GAP, SHIFTED
from scorecardc.analysis.results import with_feature_labels
from scorecardc.analysis.rounding import rounding_effect
from scorecardc.analysis.sampling import cutoff_sample, kind_of
from scorecardc.analysis.summing import Summed
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, number_text
from scorecardc.data.samples import HOLDOUT
from scorecardc.errors import option
from scorecardc.report.text_tables import visible
from scorecardc.wording import prose

FLAGGED_SHARE = 0.05
_ROUNDING_SHARE = 0.02
_FEW_BADS = 100
_BEYOND_CHANCE = 3  # standard errors, for a test that is made of every feature in every sample


class Finding(NamedTuple):
    level: Literal["stop", "review", "note"]
    title: str
    text: str
    section: str  # the id of the part of the report that shows it


def sample_findings(card: Card, samples: Mapping[str, Summed], validation: Validation) -> Iterator[Finding]:
    validation = replace(
        validation, features=with_feature_labels(validation.features), bins=with_feature_labels(validation.bins)
    )
    yield from _performance(validation)
    yield from _assumed_bad_rates(samples)
    yield from _gaps(samples)
    for at, segment in enumerate(card.segments):
        yield from _gaps({f"{name} ({segment.name})": one.segments[at] for name, one in samples.items()}, "segments")
    yield from _weakened_features(validation)
    yield from _features(validation)
    yield from _drift(validation)
    yield from _rounding(card, samples)


def _performance(validation: Validation) -> Iterator[Finding]:
    for row in validation.samples.to_dict("records"):
        name, rate, expected = visible(row["sample"]), row["bad_rate"], row["expected_bad_rate"]
        interval = f"The AUC in {name} is {row['auc']:.3f} ({row['auc_low']:.3f} to {row['auc_high']:.3f})."
        if math.isnan(row["auc"]):
            yield Finding("review", "Only one outcome", f"Ranking cannot be measured in {name}.", "performance")
        elif math.isnan(row["auc_low"]):
            text = f"With a single good or bad in {name}, its ranking cannot be told from chance."
            yield Finding("review", "Too few of one outcome", text, "performance")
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
        if row["flagged_rate"] > FLAGGED_SHARE:
            text = f"{row['flagged_rate']:.1%} of the {name} sample has a value that no bin takes."
            yield Finding("review", "Many flagged rows", text, "features")
        for key, cause in (("rejected", "the card rejects them"), ("unlabelled", "they have no outcome")):
            if row[key]:
                text = f"The figures for {name} leave out {row[key]:,.0f} of its rows, as {cause}."
                yield Finding("note", "Rows left out", text, "performance")


def _assumed_bad_rates(samples: Mapping[str, Summed]) -> Iterator[Finding]:
    if names := [visible(name) for name, one in samples.items() if one.is_guess]:
        text = (
            f"The bad rate in {prose(names)} is off the scale by about as much as training's oversampling, which was "
            f"therefore undone. Confirm it with {option('oversampled', True)}, or deny it with "
            f"{option('oversampled', False, flag='--no-oversampled')}."
        )
        yield Finding("review", "Taken to be oversampled", text, "calibration")


def _gaps(samples: Mapping[str, Summed], section: str = "performance") -> Iterator[Finding]:
    named = [(visible(name), one.ranking) for name, one in samples.items()]
    first, reference = named[0]
    for name, scores in named[1:]:
        gap, error = reference.gini - scores.gini, 2 * math.hypot(reference.auc_error, scores.auc_error)
        if gap > GINI_GAP:
            real = gap > 1.645 * error
            extent = "more than chance explains" if real else "which chance can explain"
            text = f"Gini falls from {reference.gini:.3f} to {scores.gini:.3f}, {extent}."
            yield Finding("review" if real else "note", f"Gap between {first} and {name}", text, section)


def _weakened_features(validation: Validation) -> Iterator[Finding]:
    """Each feature as a whole, since a reversal can be spread so thinly that no pair of bins shows it.

    A holdout is of the same population, so what a feature loses there was only the flattery of training.
    """
    for feature, rows in validation.features.groupby("feature", sort=False):
        first, *later = rows.to_dict("records")
        for row in later:
            name, fall = visible(row["sample"]), first["gini"] - row["gini"]
            is_real = fall > max(GINI_GAP, _BEYOND_CHANCE * math.hypot(first["gini_error"], row["gini_error"]))
            text = f"Its own Gini is {row['gini']:z.3f} there, and {first['gini']:z.3f} in {visible(first['sample'])}."
            if row["gini"] < -_BEYOND_CHANCE * row["gini_error"] or (is_real and row["gini"] < -2 * row["gini_error"]):
                text += " Riskier applicants earn more of its points."
                yield Finding("review", f"{visible(feature)} reverses in {name}", text, "features")
            elif is_real and fall > first["gini"] / 2 and kind_of(row["sample"]) != HOLDOUT:
                yield Finding("review", f"{visible(feature)} weakens in {name}", text, "features")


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
    if validation.segments is not None:
        features[:0] = with_feature_labels(validation.segments.assign(feature="the score")).to_dict("records")
    for sample in validation.samples.assign(feature="the score").to_dict("records"):
        own = [sample, *(row for row in features if row["sample"] == sample["sample"])]
        if drifted := [row for row in own if row["status"] in SHIFTED]:
            named = prose(f"{visible(row['feature'])} {row['psi']:.3f} ({row['status']})" for row in drifted)
            yield Finding(
                "review",
                f"Drift in {visible(sample['sample'])}",
                f"PSI against {validation.reference}: {named}.",
                "features",
            )


def _rounding(card: Card, samples: Mapping[str, Summed]) -> Iterator[Finding]:
    name, last = cutoff_sample(samples)
    if effect := rounding_effect(card, last):
        where = "the card's cutoffs" if card.decisions else "the median score as cutoff"
        text = (
            f"Rounding each bin's points moves a total by {effect.largest:.1f} at most. With {where} "
            f"({prose(map(number_text, effect.cutoffs))}), it changes the decision for {effect.changed:.2%} "
            f"of the {visible(name)} sample. Every figure here is for the rounded points."
        )
        yield Finding("review" if effect.changed > _ROUNDING_SHARE else "note", "Rounded points", text, "cutoff")
