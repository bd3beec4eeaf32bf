"""The pre-launch checklist, filled in from the card, the samples and the verification record."""

import re
from collections import Counter
from typing import NamedTuple

from scorecardc.analysis.baseline import card_baseline
from scorecardc.analysis.changes import decisions_text
from scorecardc.analysis.labels import prose
from scorecardc.analysis.validation import Validation
from scorecardc.card import Card, Flag
from scorecardc.reference import feature_tables
from scorecardc.report.tables import visible
from scorecardc.verification.record import Record

# A rule is a guess. Past this share of a sample, the values that it scores deserve a bin.
_RULE_SHARE = 0.01


class Item(NamedTuple):
    claim: str
    done: bool
    evidence: str


def checklist(card: Card, validation: Validation, record: Record | None) -> list[Item]:
    baseline = card_baseline(card)
    return [
        Item("Out-of-range values have a rule", *_ranges(card, validation)),
        Item("Missing values have a bin or a rule", *_rules(card, validation, "missing")),
        Item("Unseen categories have a rule", *_rules(card, validation, "unseen")),
        Item("A holdout was scored with this card", *_sample(validation, "holdout|test")),
        Item("An out-of-time sample was scored with this card", *_sample(validation, "out.?of.?time|oot")),
        Item("Every artefact has this fingerprint and is verified", *_verified(record)),
        Item(
            "The cutoff is in the card",
            bool(card.decisions),
            f"{visible(decisions_text(card))}."
            if card.decisions
            else "It has no decisions. Set them with scorecardc cutoff.",
        ),
        Item(
            "Monitoring has a baseline",
            bool(baseline),
            f"From {baseline.bands.sum():,.0f} rows." if baseline else "Take one with scorecardc baseline.",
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
        ways.update(["a bin"] * ("missing" in flags and feature.missing_bin is not None))
        if any((feature.name, table.flag_slot[flag]) in common for flag in flags):
            heavy.append(visible(feature.name))
    evidence = ", ".join(
        f"{count} {'feature has' if count == 1 else 'features have'} {way}" for way, count in ways.most_common()
    )
    warning = f" In {prose(heavy)}, over {_RULE_SHARE:.0%} of a sample falls to the rule." * bool(heavy)
    return not heavy, f"{evidence or 'No feature can meet one'}.{warning}"


def _sample(validation: Validation, names: str) -> tuple[bool, str]:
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
