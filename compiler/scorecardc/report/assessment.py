"""The verdict on a card: what a validator should look at, and the pre-launch checklist."""

import math
import os
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from scorecardc.analysis.comparison import decisions_text
from scorecardc.analysis.sampling import Summed
from scorecardc.analysis.strategy import rounding_effect
from scorecardc.analysis.validation import Validation, validation_of
from scorecardc.bundle import RECORD, Inspection, inspect_bundle
from scorecardc.card import Card, Flag, number_text
from scorecardc.data.counts import baseline_counts
from scorecardc.errors import ScorecardError
from scorecardc.reference import feature_tables
from scorecardc.report.text_tables import visible
from scorecardc.verification.record import Record, current_record
from scorecardc.wording import prose

NOT_READY, REVIEW, READY = "Not ready for launch", "Review before launch", "Ready for launch"
RecordSource = Record | str | os.PathLike[str] | None

Level = Literal["stop", "review", "note"]
_LEVELS = ("stop", "review", "note")
_GINI_GAP = 0.05
_FLAGGED_SHARE = 0.05
_ROUNDING_SHARE = 0.02
_FEW_BADS = 100
# A rule is a guess. Past this share of a sample, the values that it scores deserve a bin.
_RULE_SHARE = 0.01


class Finding(NamedTuple):
    level: Level
    title: str
    text: str
    section: str  # the id of the part of the report that shows it


class ChecklistItem(NamedTuple):
    claim: str
    done: bool
    evidence: str


@dataclass(frozen=True)
class Assessment:
    card: Card
    samples: dict[str, Summed]
    validation: Validation
    record: Record | None
    findings: list[Finding]
    checklist: list[ChecklistItem]

    @property
    def verdict(self) -> str:
        levels = {finding.level for finding in self.findings}
        if "stop" in levels:
            return NOT_READY
        return READY if "review" not in levels and all(item.done for item in self.checklist) else REVIEW


def assess(card: Card, samples: dict[str, Summed], record: RecordSource = None) -> Assessment:
    """`record` is a verification record, or the folder of a bundle that has one."""
    current, changed = _current(card, record)
    validation = validation_of(card, samples)
    findings = [*_changes(changed), *_findings(card, samples, validation, current)]
    return Assessment(card, samples, validation, current, findings, _checklist(card, validation, current))


def _current(card: Card, record: RecordSource) -> tuple[Record | None, list[str]]:
    """The record, if it still holds, and the files of the card's bundle that are not as they should be."""
    if record is None or isinstance(record, Record):
        return (record if record and record.fingerprint == card.fingerprint else None), []
    folder = Path(record).parent if Path(record).name == RECORD else Path(record)
    if not folder.is_dir():
        raise ScorecardError(f"{folder} is not a folder. Give the folder of the bundle that was verified.")
    bundle = _bundle_of(card, folder)
    found = current_record(folder, card)
    if not (found and bundle is not None and _vouches_for(found, bundle)):
        found = None
    if found is None and (folder / RECORD).exists():
        warnings.warn(
            f"{folder / RECORD} is left out: it is for another card or compiler, or its files changed.", stacklevel=4
        )
    return found, [] if bundle is None else list(bundle.faults)


def _bundle_of(card: Card, folder: Path) -> Inspection | None:
    """The files are looked at again, since a record says only how they once were."""
    try:
        bundle = inspect_bundle(folder)
    except ScorecardError:
        return None
    return bundle if bundle.fingerprint == card.fingerprint else None


def _vouches_for(record: Record, bundle: Inspection) -> bool:
    """A record that claims more than the folder bears out does not count."""
    if not bundle.passed:
        return not record.passed
    if not bundle.is_compared:
        return len(record.having("passed")) < len(record.checks)
    return bundle.artefacts.keys() <= {check.file for check in record.checks}


def _changes(files: list[str]) -> Iterator[Finding]:
    if files:
        text = f"These are absent, or are not what was made from the card: {prose(files)}. Run scorecardc verify."
        yield Finding("stop", "The bundle was changed", text, "verification")


def _findings(
    card: Card, samples: Mapping[str, Summed], validation: Validation, record: Record | None
) -> list[Finding]:
    found = [
        *_verification(record),
        *_performance(validation),
        *_gaps(samples),
        *_features(validation),
        *_drift(validation),
        *_rounding(card, samples),
        *_card_notes(card),
    ]
    return sorted(found, key=lambda finding: _LEVELS.index(finding.level))


def _verification(record: Record | None) -> Iterator[Finding]:
    if record and (failed := record.having("failed")):
        files = prose(dict.fromkeys(check.file for check in failed))
        yield Finding("stop", "Verification failed", f"These did not pass: {files}.", "verification")


def _performance(validation: Validation) -> Iterator[Finding]:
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


def _gaps(samples: Mapping[str, Summed]) -> Iterator[Finding]:
    named = [(visible(name), one.ranking) for name, one in samples.items()]
    first, reference = named[0]
    for name, scores in named[1:]:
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


def _rounding(card: Card, samples: Mapping[str, Summed]) -> Iterator[Finding]:
    name, last = list(samples.items())[-1]
    if effect := rounding_effect(card, last):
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


def _checklist(card: Card, validation: Validation, record: Record | None) -> list[ChecklistItem]:
    baseline = baseline_counts(card)
    return [
        ChecklistItem("Out-of-range values have a rule", *_ranges(card, validation)),
        ChecklistItem("Missing values have a bin or a rule", *_rules(card, validation, "missing")),
        ChecklistItem("Unseen categories have a rule", *_rules(card, validation, "unseen")),
        ChecklistItem("A holdout was scored with this card", *_sample_scored(validation, "holdout|test")),
        ChecklistItem(
            "An out-of-time sample was scored with this card", *_sample_scored(validation, "out.?of.?time|oot")
        ),
        ChecklistItem("Every artefact has this fingerprint and is verified", *_verified(record)),
        ChecklistItem(
            "The cutoff is in the card",
            bool(card.decisions),
            f"{visible(decisions_text(card))}."
            if card.decisions
            else "It has no decisions. Set them with scorecardc cutoff.",
        ),
        ChecklistItem(
            "Monitoring has a baseline",
            bool(baseline),
            f"From {baseline.bands.rows_and_blank.sum():,.0f} rows."
            if baseline
            else "The card has none that fits it. Take one with scorecardc baseline.",
        ),
    ]


def _ranges(card: Card, validation: Validation) -> tuple[bool, str]:
    done, evidence = _rules(card, validation, "below_range", "above_range")
    unbounded = [
        visible(feature.name)
        for feature in card.features
        if feature.intervals and not {"below_range", "above_range"} & feature.rules.keys()
    ]
    if unbounded:
        return (
            False,
            f"No value is ever flagged, however wild, in {prose(unbounded)}: the outer bins have no end.",
        )
    return done, evidence


def _rules(card: Card, validation: Validation, *flags: Flag) -> tuple[bool, str]:
    bins = validation.bins[validation.bins.share > _RULE_SHARE]
    common = set(zip(bins.feature, bins.slot, strict=True))
    ways: Counter[str] = Counter()
    heavy = []
    for table in feature_tables(card):
        feature = table.feature
        ways.update({f"the rule “{feature.rules[flag]}”" for flag in flags if flag in feature.rules})
        if "missing" in flags and feature.missing_bin is not None:
            ways["a bin"] += 1
        if any((feature.name, table.flag_slot[flag]) in common for flag in flags):
            heavy.append(visible(feature.name))
    evidence = ", ".join(
        f"{count} {'feature has' if count == 1 else 'features have'} {way}" for way, count in ways.most_common()
    )
    warning = f" In {prose(heavy)}, over {_RULE_SHARE:.0%} of a sample falls to the rule." if heavy else ""
    return not heavy, f"{evidence or 'No feature can meet one'}.{warning}"


def _sample_scored(validation: Validation, names: str) -> tuple[bool, str]:
    for row in validation.samples.to_dict("records"):
        if re.fullmatch(names, row["sample"], re.IGNORECASE):
            return row["gini"] > 0, f"{row['rows']:,.0f} rows, with " + (
                f"a Gini of {row['gini']:.3f}." if 0 < row["bad_rate"] < 1 else "only one outcome."
            )
    return False, "None was given."


def _verified(record: Record | None) -> tuple[bool, str]:
    if record is None:
        return False, "No record matches this card and its files. Run scorecardc verify."
    parts = [f"{len(record.having('passed'))} of {len(record.checks)} checks passed."]
    for status in ("failed", "not run"):
        if checks := record.having(status):
            parts.append(f"{status.capitalize()}: {prose(dict.fromkeys(check.file for check in checks))}.")
    return len(parts) == 1 and bool(record.checks), " ".join(parts)
