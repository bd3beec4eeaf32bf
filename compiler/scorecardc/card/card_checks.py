"""The rules that span a card's parts."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from scorecardc.card import limits
from scorecardc.card.decision_parts import Decision, Rating, Segment
from scorecardc.card.interval import require_joined
from scorecardc.card.numbers import decimals_needed, fits_decimals, number_text
from scorecardc.errors import CardError, suggest

if TYPE_CHECKING:
    from scorecardc.card.scorecard import Card

FORMAT_2_KEYS = ("inputs", "derived", "segments", "ratings", "rules", "reason_texts")


def check_card(card: Card) -> None:
    _check_format(card)
    _check_segments(card)
    _check_names(card)
    _check_types(card)
    _check_inputs_are_used(card)
    _check_columns(card)
    for table in card.tables:
        _check_points(card, table)
    _check_clamp(card)
    _check_bands("decisions", card.decisions)
    _check_bands("ratings", card.ratings or None)
    _check_rules(card)


def _check_format(card: Card) -> None:
    newer = [f'"{key}"' for key in FORMAT_2_KEYS if getattr(card, key)]
    if card.baseline and card.baseline.features:
        newer.append('"features" in the baseline')
    if card.format < 2 and newer:
        raise CardError(f'{newer[0]} came with format 2. Set "format" to 2.')


def _check_segments(card: Card) -> None:
    if not card.segments:
        if not card.features:
            raise CardError('the key "features" is required, and cannot be empty. Fill it in, or give "segments".')
        return
    if card.features or card.base_points:
        raise CardError('"segments" stands in place of "base_points" and "features". Move them into each segment.')
    *earlier, last = card.segments
    for segment in earlier:
        if segment.when is None:
            raise CardError(
                f'segment {segment.name!r} has no "when", so no row could pass it. Add one, or put it last.'
            )
    if last.when is not None:
        raise CardError(f'the last segment, {last.name!r}, takes all the other rows. Remove its "when".')


def _check_names(card: Card) -> None:
    for table in card.tables:
        _require_distinct([feature.name for feature in table.features], "features", "Rename one.")
    _require_distinct([one.name for one in card.inputs], "inputs", "Keep one.")
    _require_distinct([one.name for one in card.derived], "derived values", "Rename one.")
    _require_distinct([one.name for one in card.segments], "segments", "Rename one.")
    _require_distinct([one.name for one in card.rules], "rules", "Rename one.")
    _require_distinct(card.feature_names, "features", "Spell them alike.")
    derived = {one.name.casefold(): one.name for one in card.derived}
    for one in (*card.inputs, *card.all_inputs):
        if name := derived.get(one.name.casefold()):
            raise CardError(
                f"the derived value {name!r} and the input {one.name!r} have the same name, case aside. Rename one; "
                'an input keeps its column through "column".'
            )


def _require_distinct(names: list[str], what: str, remedy: str) -> None:
    # Most databases ignore the case of a column's name, so names must differ by more than that.
    seen: dict[str, str] = {}
    for name in names:
        if name.casefold() in seen:
            raise CardError(f"{what} {seen[name.casefold()]!r} and {name!r} have the same name, case aside. {remedy}")
        seen[name.casefold()] = name


def _check_types(card: Card) -> None:
    types = card.types
    for feature in card.all_features:
        if (held := types[feature.name]) != feature.type:
            what = "derived value" if feature.name in card.terms.derived else "input"
            remedy = "Only expressions use dates: score its DAYS, MONTHS or YEARS." if held == "date" else "Change one."
            raise CardError(f"the {what} {feature.name!r} is {held}, and its feature {feature.type}. {remedy}")


def _check_inputs_are_used(card: Card) -> None:
    """Were it let through, a misspelt name would leave the feature's codes to be scored as amounts."""
    used = {*card.feature_names, *(name for term in card.terms.every for name in term.names)}
    listed = {one.name for one in card.inputs}
    unlisted = [one.name.casefold() for one in card.all_inputs if one.name not in listed]
    for one in card.inputs:
        if one.name not in used and (not card.has_expressions or get_close_matches(one.name.casefold(), unlisted)):
            raise CardError(f"no feature uses the input {one.name!r}. {suggest(one.name, card.feature_names)}")


def _check_columns(card: Card) -> None:
    if not card.all_inputs:
        raise CardError('the card reads no column. List those that its expressions need in "inputs".')
    _require_distinct([one.name for one in card.all_inputs], "inputs", "Rename one.")
    _require_distinct(card.columns, "columns", "Give each input a column of its own.")


def _points_figures(table: Segment) -> Iterator[tuple[str, float]]:
    yield '"base_points"', table.base_points
    for feature in table.features:
        for position, bin in enumerate(feature.bins):
            yield f"feature {feature.name!r}, bin {position}", bin.points
        yield f'feature {feature.name!r}, "neutral_points"', feature.neutral_points
        yield f'feature {feature.name!r}, "reason_baseline"', feature.reason_baseline


def _check_points(card: Card, table: Segment) -> None:
    reach = abs(table.base_points) + sum(
        max(
            abs(feature.neutral_points),
            abs(feature.reason_baseline),
            *(abs(bin.points) for bin in feature.bins),
        )
        for feature in table.features
    )
    if max(reach, *map(abs, card.clamp or (0,))) * 10**card.decimals >= limits.MAX_UNITS:
        raise CardError('a total could pass 15 digits, and so lose some. Use smaller points or fewer "decimals".')
    within = f"segment {table.name!r}, " if card.segments else ""
    for place, points in _points_figures(table):
        if not fits_decimals(points, card.decimals):
            needed = decimals_needed(points)
            raise CardError(
                f'{within}{place}: {number_text(points)} points is finer than "decimals": {card.decimals}. '
                + (f'Round it, or set "decimals" to {needed}.' if needed <= 9 else "Round it.")
            )


def _check_clamp(card: Card) -> None:
    if not card.clamp:
        return
    if card.clamp[0] > card.clamp[1]:
        raise CardError('"clamp" runs downward. Write it as [low, high].')
    if not all(fits_decimals(edge, card.final_decimals) for edge in card.clamp):
        raise CardError(f'"clamp" is finer than the score. Round it to {card.final_decimals} decimals.')


def _check_bands(key: str, bands: Sequence[Decision | Rating] | None) -> None:
    if bands is None:
        return
    spans = [band.interval for band in bands]
    try:
        require_joined(spans)
    except CardError as error:
        raise CardError(f'"{key}": {error}') from None
    if not (any(span.low == -math.inf for span in spans) and any(span.high == math.inf for span in spans)):
        raise CardError(f'"{key}" must cover every score. Start the first at -inf and end the last at inf.')


def _check_rules(card: Card) -> None:
    if card.rules and not card.decisions:
        raise CardError('"rules" override the decision that the score gives. Add "decisions".')
    labels = [band.label for band in card.decisions or ()]
    by_letters = {label.strip().casefold(): label for label in labels}
    for rule in card.rules:
        # A system that looks for "decline" would let "Decline" through.
        if rule.decision not in labels and (label := by_letters.get(rule.decision.strip().casefold())):
            raise CardError(
                f'rule {rule.name!r} decides {rule.decision!r}, and "decisions" {label!r}. Spell them alike.'
            )
