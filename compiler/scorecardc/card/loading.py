"""From JSON to a validated card."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scorecardc.card import limits
from scorecardc.card.card_checks import FORMAT_2_KEYS
from scorecardc.card.outputs import require_free_names
from scorecardc.card.parts import explain
from scorecardc.card.scorecard import FORMAT, Card
from scorecardc.errors import CardError

_TOO_DEEP = f"it nests deeper than the limit of {limits.MAX_NESTING} levels. Check that it is a card."


def load(path: str | os.PathLike[str]) -> Card:
    """Read a card from a JSON file."""
    try:
        with Path(path).open("rb") as file:
            return card_from_dict(_parse(file.read(limits.MAX_BYTES + 1)))
    except OSError as error:
        raise CardError(f"Cannot read the card {path}: {error.strerror}. Check the path.") from None
    except CardError as error:
        raise CardError(f"{path}: {error}") from None


def card_from_dict(data: Any) -> Card:
    """Validate JSON data as a card."""
    if not isinstance(data, Mapping):
        raise CardError('a card is a JSON object with "format", "name" and "features". Check the file.')
    stated = data.get("format")
    if isinstance(stated, int | float) and stated > FORMAT:
        raise CardError(f"the card has format {stated} and this version reads {FORMAT}: upgrade scorecardc.")
    _check_size(data)
    try:
        card = Card.model_validate(data)
    except ValidationError as error:
        raise CardError(explain(error, Card, data)) from None
    require_free_names(card)
    return card


def require_card(given: object) -> None:
    if not isinstance(given, Card):
        raise CardError(f"Expected a card, not {type(given).__name__}. Read one with scorecardc.load(path).")


def revise(card: Card, **changes: Any) -> Card:
    """A validated copy of the card, with some top-level keys replaced."""
    needs_newest = {"format": FORMAT} if any(map(changes.get, (*FORMAT_2_KEYS, "baseline"))) else {}
    return card_from_dict(card.to_dict() | needs_newest | changes)


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Card.model_json_schema()}


def _parse(content: bytes) -> Any:
    if len(content) > limits.MAX_BYTES:
        raise CardError(f"it is over the limit of {limits.MAX_BYTES:,} bytes. Check that it is a card.")
    try:
        return json.loads(content, object_pairs_hook=without_repeats)
    except CardError:
        raise
    except RecursionError:
        raise CardError(_TOO_DEEP) from None
    except UnicodeDecodeError:
        raise CardError("it is not UTF-8 text. Save the card as UTF-8.") from None
    except ValueError as error:
        raise CardError(
            f"it is not valid JSON: {error}. A card is strict JSON, with no comments or trailing commas; "
            "for another tool's file, use `scorecardc import`."
        ) from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise CardError(f'the key "{key}" stands twice in one object. Keep one.')
        data[key] = value
    return data


def _list_at(item: Any, key: str) -> list[Any] | tuple[Any, ...]:
    found = item.get(key) if isinstance(item, Mapping) else None
    return found if isinstance(found, list | tuple) else ()


def _check_size(data: Mapping[str, Any]) -> None:
    def require(count: int, limit: int, what: str) -> None:
        if count > limit:
            raise CardError(f"{count:,} {what} is over the limit of {limit:,}. Merge or drop some.")

    derived, segments, rules = (_list_at(data, key) for key in ("derived", "segments", "rules"))
    require(len(derived), limits.MAX_DERIVED, "derived values")
    require(len(segments), limits.MAX_SEGMENTS, "segments")
    require(len(rules), limits.MAX_RULES, "rules")
    parts = [one for one in (*derived, *segments, *rules) if isinstance(one, Mapping)]
    texts = [text for one in parts if isinstance(text := one.get("expression", one.get("when")), str)]
    require(sum(map(len, texts)), limits.MAX_LENGTH_OF_EXPRESSIONS, "characters of expressions")
    require(len(_list_at(data, "inputs")), limits.MAX_FEATURES, "inputs")
    features = [feature for table in (data, *segments) for feature in _list_at(table, "features")]
    require(len(features), limits.MAX_FEATURES, "features")
    bins = [_list_at(feature, "bins") for feature in features]
    require(max(map(len, bins), default=0), limits.MAX_BINS_PER_FEATURE, "bins in one feature")
    require(sum(map(len, bins)), limits.MAX_BINS, "bins")
    require(sum(len(_list_at(bin, "values")) for own in bins for bin in own), limits.MAX_VALUES, "listed values")
    for one in _list_at(data, "inputs"):
        spellings = sum(len(_list_at(one, key)) for key in ("missing", "true_values", "false_values"))
        require(spellings, limits.MAX_SPELLINGS, "codes and spellings in one input")
    level: list[Any] = [data]
    for _ in range(limits.MAX_NESTING):
        children = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        level = [child for child in children if isinstance(child, dict | list)]
    if level:
        raise CardError(_TOO_DEEP)
