"""The card as a whole, what follows from its parts, and its fingerprint."""

import hashlib
import json
import math
import os
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from scorecardc.atomic import write_text
from scorecardc.card import limits
from scorecardc.card.card_checks import FORMAT_2_KEYS, check_card
from scorecardc.card.decision_parts import Decision, DerivedValue, PolicyRule, Rating, Segment
from scorecardc.card.features import Feature
from scorecardc.card.inputs import Input
from scorecardc.card.json_text import card_json
from scorecardc.card.notebook import card_html
from scorecardc.card.numbers import number_text
from scorecardc.card.parts import Number, Part, Text, ValueType
from scorecardc.card.records import Baseline, Training
from scorecardc.card.terms import Term
from scorecardc.errors import CardError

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


class CardTerms(NamedTuple):
    """A card's expressions, parsed. The last segment has none."""

    derived: dict[str, Term]
    segments: tuple[Term, ...]
    rules: tuple[Term, ...]

    @property
    def every(self) -> tuple[Term, ...]:
        return (*self.derived.values(), *self.segments, *self.rules)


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
    derived: tuple[DerivedValue, ...] = ()
    features: tuple[Feature, ...] = ()
    segments: tuple[Segment, ...] = ()
    ratings: tuple[Rating, ...] = ()
    rules: tuple[PolicyRule, ...] = ()
    reason_texts: dict[Text, Text] = Field(default_factory=dict)
    baseline: Baseline | None = None
    training: Training | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_card(self)
        return self

    def __hash__(self) -> int:
        # What is derived from a card is cached by it, and hashing every bin would cost more than scoring a row.
        created = self.training and self.training.created
        return hash(
            (self.name, self.version, self.base_points, created, *(one.reason_baseline for one in self.all_features))
        )

    @property
    def tables(self) -> tuple[Segment, ...]:
        """The segments or, where there are none, the card's own points as the only one."""
        return self.segments or (
            Segment.model_construct(name=self.name, base_points=self.base_points, features=self.features),
        )

    @property
    def all_features(self) -> tuple[Feature, ...]:
        """Those of every segment, in order. A name can come once in each."""
        return self.features or tuple(feature for segment in self.segments for feature in segment.features)

    @property
    def feature_names(self) -> list[str]:
        return list(dict.fromkeys(feature.name for feature in self.all_features))

    @property
    def has_expressions(self) -> bool:
        """Without any, each input is one feature's, and the two come in the same order."""
        return bool(self.derived or self.segments or self.rules)

    @property
    def terms(self) -> CardTerms:
        return _terms(self)

    @property
    def all_inputs(self) -> tuple[Input, ...]:
        """How each column is read, whether or not `inputs` lists it."""
        return _all_inputs(self)

    @property
    def types(self) -> dict[str, ValueType]:
        """Of each input and derived value."""
        inputs = {one.name: one.type for one in self.all_inputs}
        return inputs | {name: term.type for name, term in self.terms.derived.items()}

    def sources_of(self, names: Iterable[str]) -> set[str]:
        """The names, with all the inputs and derived values that they are worked out from."""
        found = set(names)
        for name, term in reversed(self.terms.derived.items()):
            if name in found:
                found.update(term.names)
        return found

    @property
    def columns(self) -> list[str]:
        """The columns, or keys, that a row must have."""
        return [one.column for one in self.all_inputs]

    @property
    def rising_decisions(self) -> list[Decision]:
        return sorted(self.decisions or (), key=lambda decision: decision.interval.order)

    @property
    def rising_ratings(self) -> list[Rating]:
        return sorted(self.ratings, key=lambda rating: rating.interval.order)

    @property
    def score_edges(self) -> list[float]:
        """Those of the clamp, and where each decision and rating starts."""
        starts = [band.interval.low for band in self.decisions or ()] + [band.interval.low for band in self.ratings]
        return [*(self.clamp or ()), *starts]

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
        unused = [key for key in FORMAT_2_KEYS if not data[key]] + (
            ["base_points", "features"] if self.segments else []
        )
        return {key: value for key, value in data.items() if key not in unused}

    def to_json(self) -> str:
        return card_json(self.to_dict())

    def save(self, path: str | os.PathLike[str]) -> None:
        write_text(path, self.to_json())

    def __repr__(self) -> str:
        size = f"{len(self.feature_names)} features" + (f" in {len(self.segments)} segments" if self.segments else "")
        return f"<Card {self.name!r} version {self.version}, {size}, {self.fingerprint[:12]}>"

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return card_html(self)


@lru_cache(CACHED_CARDS)
def _all_inputs(card: Card) -> tuple[Input, ...]:
    stated, derived = {one.name: one for one in card.inputs}, {one.name for one in card.derived}
    inputs = dict(stated) if card.has_expressions else {}
    for feature in card.all_features:
        if feature.name not in inputs and feature.name not in derived:
            inputs[feature.name] = stated.get(feature.name) or Input(name=feature.name, type=feature.type)
    return tuple(inputs.values())


@lru_cache(CACHED_CARDS)
def _terms(card: Card) -> CardTerms:
    if not card.has_expressions:
        return CardTerms({}, (), ())
    # Importing sqlglot takes longer than scoring a small file, and most cards have no need of it.
    from scorecardc.card.expressions import parse_expression

    types = {one.name: one.type for one in card.all_inputs}

    def parsed(place: str, text: str, wanted: ValueType | None = None) -> Term:
        try:
            return parse_expression(text, types, wanted)
        except CardError as error:
            raise CardError(f"{place}: {error}") from None

    derived = {}
    for one in card.derived:
        derived[one.name] = parsed(f"derived value {one.name!r}", one.expression)
        types[one.name] = derived[one.name].type
    segments = tuple(parsed(f"segment {one.name!r}", one.when, "boolean") for one in card.segments if one.when)
    types["score"] = "number"
    return CardTerms(derived, segments, tuple(parsed(f"rule {one.name!r}", one.when, "boolean") for one in card.rules))


@lru_cache(CACHED_CARDS)
def _fingerprint(card: Card) -> str:
    """What is hashed is part of the format: a change here renames every approved card."""
    terms, gives_reasons = card.terms, card.reasons > 0

    def points_of(table: Card | Segment) -> dict[str, object]:
        features = [feature.deciding(gives_reasons) for feature in table.features]
        return {"base_points": number_text(table.base_points), "features": features}

    content = points_of(card) | {
        "decimals": card.decimals,
        "score_decimals": card.final_decimals,
        "clamp": [number_text(edge) for edge in card.clamp or ()],
        "scaling": {key: number_text(number) for key, number in card.scaling or ()},
        "decisions": [[str(decision.interval), decision.label] for decision in card.rising_decisions],
        "reasons": card.reasons,
    }
    gives_pd = all(rating.pd is not None for rating in card.ratings)
    # These count only where a card has them, which leaves a card of format 1 its fingerprint.
    further = {
        "inputs": {one.name: said for one in card.inputs if (said := one.deciding())},
        "derived": [[name, term.deciding()] for name, term in terms.derived.items()],
        "segments": [points_of(segment) | {"name": segment.name} for segment in card.segments],
        "routing": [term.deciding() for term in terms.segments],
        "ratings": [
            [str(one.interval), one.label, number_text(one.pd or 0) if gives_pd else None]
            for one in card.rising_ratings
        ],
        "rules": [
            [rule.name, term.deciding(), rule.if_unknown, rule.decision, rule.reason if gives_reasons else None]
            for rule, term in zip(card.rules, terms.rules, strict=True)
        ],
        "reason_texts": card.reason_texts if gives_reasons else None,
    }
    content |= {key: said for key, said in further.items() if said}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
