"""The pre-launch checklist: what must be true of a card, with the evidence for each claim."""

from collections import Counter
from typing import NamedTuple

from scorecardc.analysis.changes import decisions_text
from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.measures import baseline_rows
from scorecardc.analysis.results import labelled_features, with_feature_labels
from scorecardc.analysis.sampling import DEVELOPMENT, kind_of
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, Flag
from scorecardc.data.counts import baseline_counts
from scorecardc.data.samples import HOLDOUT, OUT_OF_TIME
from scorecardc.reference import feature_tables
from scorecardc.reference.scorer import score_range
from scorecardc.report.text_tables import visible
from scorecardc.verification.record import Record
from scorecardc.wording import prose

# A rule is a guess. Past this share of a sample, the values that it scores deserve a bin.
_RULE_SHARE = 0.01


class ChecklistItem(NamedTuple):
    claim: str
    done: bool
    evidence: str


def checklist(card: Card, validation: Validation, record: Record | None) -> list[ChecklistItem]:
    return [
        ChecklistItem("Out-of-range values have a rule", *_ranges(card, validation)),
        ChecklistItem("Missing values have a bin or a rule", *_rules(card, validation, "missing")),
        ChecklistItem("Unseen categories have a rule", *_rules(card, validation, "unseen")),
        ChecklistItem("A holdout was scored with this card", *_sample_scored(validation, HOLDOUT)),
        ChecklistItem("An out-of-time sample was scored with this card", *_sample_scored(validation, OUT_OF_TIME)),
        ChecklistItem("Every artefact has this fingerprint and is verified", *_verified(record)),
        ChecklistItem("The cutoff is in the card", *_cutoff(card)),
        ChecklistItem("Monitoring has a baseline", *_baseline(card)),
    ]


def _cutoff(card: Card) -> tuple[bool, str]:
    if not card.decisions:
        return False, "It has no decisions. Set them with scorecardc cutoff."
    low, high = score_range(card)
    if not any(low < edge <= high for edge in decision_edges(card)):
        return False, f"Every possible score gets one decision, by {visible(decisions_text(card))}."
    return True, f"{visible(decisions_text(card))}."


def _baseline(card: Card) -> tuple[bool, str]:
    baseline = baseline_counts(card)
    if baseline is None:
        return False, "The card has none that fits it. Take one with scorecardc baseline."
    if new := [visible(rule.name) for rule, truths in zip(card.rules, baseline.truths, strict=True) if truths is None]:
        return False, f"It was taken without {prose(new)} as now written. Take it again with scorecardc baseline."
    return True, f"From {baseline_rows(card, baseline):,.0f} rows."


def _ranges(card: Card, validation: Validation) -> tuple[bool, str]:
    done, evidence = _rules(card, validation, "below_range", "above_range")
    unbounded = [
        visible(name)
        for name, feature in labelled_features(card)
        if feature.intervals and not {"below_range", "above_range"} & feature.rules.keys()
    ]
    if unbounded:
        return (
            False,
            f"No value is ever flagged, however wild, in {prose(unbounded)}: the outer bins have no end.",
        )
    return done, evidence


def _rules(card: Card, validation: Validation, *flags: Flag) -> tuple[bool, str]:
    bins = with_feature_labels(validation.bins[validation.bins.share > _RULE_SHARE])
    common = set(zip(bins.feature, bins.slot, strict=True))
    ways: Counter[str] = Counter()
    heavy = []
    for (name, feature), table in zip(labelled_features(card), feature_tables(card), strict=True):
        ways.update({f"the rule “{feature.rules[flag]}”" for flag in flags if flag in feature.rules})
        if "missing" in flags and feature.missing_bin is not None:
            ways["a bin"] += 1
        if any((name, table.flag_slot[flag]) in common for flag in flags):
            heavy.append(visible(name))
    evidence = ", ".join(
        f"{count} {'feature has' if count == 1 else 'features have'} {way}" for way, count in ways.most_common()
    )
    warning = f" In {prose(heavy)}, over {_RULE_SHARE:.0%} of a sample falls to the rule." if heavy else ""
    return not heavy, f"{evidence or 'No feature can meet one'}.{warning}"


def _sample_scored(validation: Validation, kind: str) -> tuple[bool, str]:
    for row in validation.samples.to_dict("records"):
        if kind_of(row["sample"]) == kind:
            return row["gini"] > 0, f"{row['rows']:,.0f} rows, with " + (
                f"a Gini of {row['gini']:.3f}." if 0 < row["bad_rate"] < 1 else "only one outcome."
            )
    if kind == HOLDOUT and DEVELOPMENT in validation.samples["sample"].tolist():
        return False, "The data holds the training rows, but only their own order tells which were held out."
    return False, "None was given."


def _verified(record: Record | None) -> tuple[bool, str]:
    if record is None:
        return False, "No record matches this card and its files. Run scorecardc verify."
    parts = [f"{len(record.having('passed'))} of {len(record.checks)} checks passed."]
    for status in ("failed", "not run"):
        if checks := record.having(status):
            parts.append(f"{status.capitalize()}: {prose(dict.fromkeys(check.file for check in checks))}.")
    return len(parts) == 1 and bool(record.checks), " ".join(parts)
