"""An import's result: how the card compares with its source, as data and in plain words."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from scorecardc.card import Bin, Card, Decision, Feature, Input, PolicyRule, Rating, Segment, number_text
from scorecardc.card.phrases import IF_UNKNOWN_PHRASES, bin_members, expression_text, name_text, value_text
from scorecardc.errors import option
from scorecardc.importers.coverage import Coverage, findings
from scorecardc.importers.source_check import ImportCheck, Sentences
from scorecardc.importers.term_building import fixed_values
from scorecardc.reference import feature_tables, read_value
from scorecardc.reference.scorer import score_range
from scorecardc.wording import counted, listing

_CASES = {
    "missing": "A missing value",
    "below_range": "A number outside the bins",
    "above_range": "A number outside the bins",
    "unseen": "An unseen value",
}
_RULES = {
    "nearest": "takes the nearest bin",
    "worst": "takes the bin with the fewest points",
    "missing": "takes the bin for missing values",
    "reject": "leaves the row without a score",
}


@dataclass(frozen=True)
class Imported:
    """`rules`, `quirks` and `differences` map each sentence to the features that it is about, if it is about some."""

    card: Card
    source: str
    quirks: Sentences
    checks: list[ImportCheck]
    differences: Sentences = field(default_factory=dict)  # from the source, which no card can carry
    audit: list[str] = field(default_factory=list)  # the source's gaps, overlaps and dead branches
    unchecked: list[str] = field(default_factory=list)  # what the checks cannot show
    coverage: list[Coverage] = field(default_factory=list)  # of rows that came with no old scores

    @property
    def rules(self) -> dict[str, list[str]]:
        rules: dict[str, list[str]] = {}
        found = [(input.name, sentence) for input in self.card.all_inputs for sentence in _reading(input)]
        for table in feature_tables(self.card):
            if _has_a_bin_for_all(self.card, table.feature):
                continue
            segment = (
                "" if table.segment is None else f" in segment {name_text(self.card.segments[table.segment].name)}"
            )
            found += [(table.feature.name + segment, sentence) for sentence in _rules(table.feature, table.input)]
        for name, sentence in dict.fromkeys(found):
            rules.setdefault(sentence, []).append(name)
        return dict(sorted(rules.items()))

    @property
    def agrees(self) -> bool:
        """Whether every check passed. Values that are only in `differences` were not among their rows."""
        return not any(check.rows_over_tolerance for check in self.checks) and all(one.passes for one in self.coverage)

    def __str__(self) -> str:
        card = self.card
        bins = sum(len(feature.bins) for feature in card.all_features)
        bases = (
            counted(len(card.segments), "segment") if card.segments else f"{number_text(card.base_points)} base points"
        )
        lines = [
            f"Read {self.source}: {counted(len(card.feature_names), 'feature')}, {counted(bins, 'bin')}, "
            f"{bases}. Fingerprint {card.fingerprint[:12]}.",
            "Scores run from {} to {}.".format(*map(number_text, score_range(card))),
        ]
        inputs = ", ".join(f"{name_text(one.column)} ({one.type})" for one in card.all_inputs)
        sections = {
            "Inputs": [inputs] if card.has_expressions else [],
            "Derived values": [f"{name_text(one.name)} = {expression_text(one.expression)}" for one in card.derived],
            "Features": list(map(_understood, card.features)),
            **{_heading(segment): list(map(_understood, segment.features)) for segment in card.segments},
            "Ratings": _bands(card.rising_ratings),
            "Decisions": _bands(card.rising_decisions),
            "Policy rules, of which the first that fires decides": list(map(_policy, card.rules)),
            "Rules": [self._about(*rule) for rule in self.rules.items()],
            "Quirks": [self._about(*quirk) for quirk in self.quirks.items()],
            "Audit": self.audit,
            "Differences that a card cannot carry": [self._about(*one) for one in self.differences.items()],
            "Check": [*map(verdict, self.checks), *findings(self.coverage)]
            or [f"None was run. To compare with the old scores, give {option('data')} and {option('score_column')}."],
            "What the check cannot show": self.unchecked,
        }
        for title, sentences in sections.items():
            if sentences:
                lines += ["", title, *map(_bullet, sentences)]
        return "\n".join(lines)

    def _about(self, sentence: str, names: list[str]) -> str:
        if len(names) == len(self.card.all_features) > 1 and not self.card.has_expressions:
            return f"{sentence} (every feature)"
        return f"{sentence} ({listing(names)})" if names else sentence


def verdict(check: ImportCheck) -> str:
    found = f"On {counted(check.rows, 'row')}, the largest difference from {check.against} is"
    if not check.rows_over_tolerance:
        return f"{found} {check.largest_difference:.3g}."
    return (
        f"FAILED. {found} {check.largest_difference:.6g}, at {check.worst_row}. "
        f"Rows that differ by more than {option('tolerance')}: {check.rows_over_tolerance:,}."
    )


def _understood(feature: Feature) -> str:
    bins = (f"{listing(bin_members(bin))} = {number_text(bin.points)}" for bin in feature.bins)
    return f"{name_text(feature.name)} ({feature.type}): {'; '.join(bins)}"


def _has_a_bin_for_all(card: Card, feature: Feature) -> bool:
    """Whether it scores a derived value that gives only what its bins list."""
    term = card.terms.derived.get(feature.name)
    values = fixed_values(term) if term else None
    return values is not None and set(values) <= {value for bin in feature.bins for value in bin.values}


def _heading(segment: Segment) -> str:
    rows = f"where {expression_text(segment.when)}" if segment.when else "all other rows"
    return f"Segment {name_text(segment.name)}: {rows}; {number_text(segment.base_points)} base points"


def _bands(bands: Sequence[Decision | Rating]) -> list[str]:
    return ["; ".join(f"{band.interval} = {name_text(band.label)}" for band in bands)] if bands else []


def _policy(rule: PolicyRule) -> str:
    return (
        f"{name_text(rule.decision)} where {expression_text(rule.when)}. "
        f"If that is unknown, {IF_UNKNOWN_PHRASES[rule.if_unknown]}."
    )


def _reading(input: Input) -> Iterator[str]:
    if input.column != input.name:
        yield f"The column {input.column!r} is read under another name, which no output has."
    if input.missing:
        yield f"These also mean missing: {listing(map(value_text, input.missing))}."
    if input.percent:
        yield f"13.5% is read as {read_value(input, '13.5%')}."


def _rules(feature: Feature, input: Input) -> Iterator[str]:
    if hidden := [value for bin in feature.bins for value in bin.values if read_value(input, value) is None]:
        yield f"A bin lists {listing(map(value_text, hidden))} in vain, as that is read as missing."
    if feature.missing_bin is not None:
        yield f"A missing value {_home(feature.bins[feature.missing_bin])}."
    if feature.intervals and (codes := [value for bin in feature.bins for value in bin.values]):
        yield f"Special codes are matched before intervals: {listing(map(value_text, codes))}."
    for flag, rule in feature.rules.items():
        effect = _RULES.get(rule, f"earns {number_text(feature.neutral_points)} points")
        yield f"{_CASES[flag]} {effect}, and is flagged."


def _home(bin: Bin) -> str:
    if bin.interval:
        return f"takes the bin {'of the lowest numbers' if bin.interval.low == -math.inf else bin.interval}"
    return f"takes the bin of {bin.values[0]!r}" if bin.values else "has a bin of its own"


def _bullet(sentence: str) -> str:
    return textwrap.fill(sentence, 100, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False)
