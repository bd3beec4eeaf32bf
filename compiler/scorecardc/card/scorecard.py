"""The card as a whole, the rules that span its parts, and its fingerprint."""

import hashlib
import json
import math
import os
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from scorecardc.atomic import write_text
from scorecardc.card import limits
from scorecardc.card.features import Feature
from scorecardc.card.inputs import Input
from scorecardc.card.interval import WrittenInterval, require_joined
from scorecardc.card.json_text import card_json
from scorecardc.card.notebook import bins_html
from scorecardc.card.numbers import decimals_needed, fits_decimals, number_text
from scorecardc.card.parts import Number, Part, Text
from scorecardc.card.records import Baseline, Training
from scorecardc.errors import CardError, suggest

FORMAT = 2
# How many cards' derived forms are kept, by each function that derives one.
CACHED_CARDS = 32

_Decimals = Annotated[int, Field(strict=True, ge=0, le=9)]


class Scaling(Part):
    """`base_score` means `good_bad_odds` to one, and `pdo` more points double the odds."""

    base_score: Annotated[Number, Field(ge=-1e15, le=1e15)]
    good_bad_odds: Annotated[Number, Field(gt=0)]
    pdo: Annotated[Number, Field(ge=1e-9, le=1e15)]

    @property
    def factor(self) -> float:
        return self.pdo / math.log(2)

    @property
    def offset(self) -> float:
        return self.base_score - self.factor * math.log(self.good_bad_odds)


class Decision(Part):
    """The label for a band of final scores."""

    interval: WrittenInterval
    label: Text


class Card(Part):
    """A scorecard. Make one with `load` or `card_from_dict`, and a changed copy with `revise`."""

    format: Annotated[int, Field(strict=True, ge=1, le=FORMAT)]
    name: Text
    version: Text = "1"
    base_points: Number = 0
    decimals: _Decimals = 0
    score_decimals: _Decimals = Field(default_factory=lambda card: card.get("decimals", 0))
    clamp: tuple[Number, Number] | None = None
    scaling: Scaling | None = None
    decisions: tuple[Decision, ...] | None = None
    reasons: Annotated[int, Field(strict=True, ge=0, le=limits.MAX_REASONS)] = 4
    inputs: tuple[Input, ...] = ()
    features: tuple[Feature, ...] = Field(min_length=1)
    baseline: Baseline | None = None
    training: Training | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_inputs(self)
        _check_points(self)
        _check_clamp(self)
        _check_decisions(self)
        return self

    def __hash__(self) -> int:
        # What is derived from a card is cached by it, and hashing every bin would cost more than scoring a row.
        created = self.training and self.training.created
        return hash(
            (self.name, self.version, self.base_points, created, *(one.reason_baseline for one in self.features))
        )

    @property
    def all_inputs(self) -> tuple[Input, ...]:
        """How each feature's column is read, in the features' order, whether or not `inputs` lists it."""
        return _all_inputs(self)

    @property
    def columns(self) -> list[str]:
        """The columns, or keys, that a row must have."""
        return [one.column for one in self.all_inputs]

    @property
    def rising_decisions(self) -> list[Decision]:
        return sorted(self.decisions or (), key=lambda decision: decision.interval.order)

    @property
    def fingerprint(self) -> str:
        """A SHA-256 of only what decides outputs."""
        return _fingerprint(self)

    @property
    def final_decimals(self) -> int:
        """The decimals that a score really has: rounding cannot add any."""
        return min(self.decimals, self.score_decimals)

    def to_dict(self) -> dict[str, Any]:
        """The card as JSON data, with every rule spelt out."""
        data = self.model_dump(mode="json", exclude_none=True)
        data["inputs"] = [one.stated() for one in self.inputs]
        if not self.inputs:
            del data["inputs"]
        return data

    def to_json(self) -> str:
        return card_json(self.to_dict())

    def save(self, path: str | os.PathLike[str]) -> None:
        write_text(path, self.to_json())

    def __repr__(self) -> str:
        return f"<Card {self.name!r} version {self.version}, {len(self.features)} features, {self.fingerprint[:12]}>"

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return bins_html(
            f"{self.name}, version {self.version}, {self.fingerprint[:12]}", self.base_points, self.features
        )


@lru_cache(CACHED_CARDS)
def _all_inputs(card: Card) -> tuple[Input, ...]:
    stated = {one.name: one for one in card.inputs}
    return tuple(stated.get(one.name) or Input(name=one.name, type=one.type) for one in card.features)


@lru_cache(CACHED_CARDS)
def _fingerprint(card: Card) -> str:
    """What is hashed is part of the format: a change here renames every approved card."""
    content = {
        "base_points": number_text(card.base_points),
        "decimals": card.decimals,
        "score_decimals": card.final_decimals,
        "clamp": [number_text(edge) for edge in card.clamp or ()],
        "scaling": {key: number_text(number) for key, number in card.scaling or ()},
        "decisions": [[str(decision.interval), decision.label] for decision in card.rising_decisions],
        "reasons": card.reasons,
        "features": [feature.deciding(card.reasons > 0) for feature in card.features],
    }
    if inputs := {one.name: said for one in card.inputs if (said := one.deciding())}:
        content["inputs"] = inputs
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _check_inputs(card: Card) -> None:
    if card.format < 2 and (card.inputs or (card.baseline and card.baseline.features)):
        raise CardError('"inputs", and "features" in the baseline, came with format 2. Set "format" to 2.')
    _require_distinct([feature.name for feature in card.features], "features", "Rename one.")
    _require_distinct([one.name for one in card.inputs], "inputs", "Keep one.")
    types = {feature.name: feature.type for feature in card.features}
    for one in card.inputs:
        # Were it let through, a misspelt name would leave the feature's codes to be scored as amounts.
        if one.name not in types:
            raise CardError(f"no feature uses the input {one.name!r}. {suggest(one.name, types)}")
        if one.type != types[one.name]:
            raise CardError(f"the input {one.name!r} is {one.type}, and its feature {types[one.name]}. Change one.")
    columns = {name: name for name in types} | {one.name: one.column for one in card.inputs}
    _require_distinct(list(columns.values()), "columns", "Give each input a column of its own.")


def _require_distinct(names: list[str], what: str, remedy: str) -> None:
    # Most databases ignore the case of a column's name, so names must differ by more than that.
    seen: dict[str, str] = {}
    for name in names:
        if name.casefold() in seen:
            raise CardError(f"{what} {seen[name.casefold()]!r} and {name!r} have the same name, case aside. {remedy}")
        seen[name.casefold()] = name


def _points_figures(card: Card) -> Iterator[tuple[str, float]]:
    yield '"base_points"', card.base_points
    for feature in card.features:
        for position, bin in enumerate(feature.bins):
            yield f"feature {feature.name!r}, bin {position}", bin.points
        yield f'feature {feature.name!r}, "neutral_points"', feature.neutral_points
        yield f'feature {feature.name!r}, "reason_baseline"', feature.reason_baseline


def _check_points(card: Card) -> None:
    reach = abs(card.base_points) + sum(
        max(
            abs(feature.neutral_points),
            abs(feature.reason_baseline),
            *(abs(bin.points) for bin in feature.bins),
        )
        for feature in card.features
    )
    if max(reach, *map(abs, card.clamp or (0,))) * 10**card.decimals >= limits.MAX_UNITS:
        raise CardError('a total could pass 15 digits, and so lose some. Use smaller points or fewer "decimals".')
    for place, points in _points_figures(card):
        if not fits_decimals(points, card.decimals):
            needed = decimals_needed(points)
            raise CardError(
                f'{place}: {number_text(points)} points is finer than "decimals": {card.decimals}. '
                + (f'Round it, or set "decimals" to {needed}.' if needed <= 9 else "Round it.")
            )


def _check_clamp(card: Card) -> None:
    if not card.clamp:
        return
    if card.clamp[0] > card.clamp[1]:
        raise CardError('"clamp" runs downward. Write it as [low, high].')
    if not all(fits_decimals(edge, card.final_decimals) for edge in card.clamp):
        raise CardError(f'"clamp" is finer than the score. Round it to {card.final_decimals} decimals.')


def _check_decisions(card: Card) -> None:
    if card.decisions is None:
        return
    bands = [decision.interval for decision in card.decisions]
    try:
        require_joined(bands)
    except CardError as error:
        raise CardError(f'"decisions": {error}') from None
    if not (any(band.low == -math.inf for band in bands) and any(band.high == math.inf for band in bands)):
        raise CardError('"decisions" must cover every score. Start the first at -inf and end the last at inf.')
