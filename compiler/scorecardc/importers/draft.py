"""What an importer makes of a source, and the card that comes of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from scorecardc.card import FORMAT, Card, FeatureType, card_from_dict, feature_names_for
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import decimals_needed
from scorecardc.data.read_options import ReadOptions, code_or_word
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.import_options import ImportOptions

Data = dict[str, Any]
Rows = dict[str, list[Any]]
_MOST_DECIMALS = 9


@dataclass
class Draft:
    """A card as JSON data, with the source's points unrounded."""

    source: str
    features: list[Data] = field(default_factory=list)  # where there are segments, each has the position of its own
    settings: Data = field(default_factory=dict)  # the card's other keys
    # What the source says of each input. A feature whose input states its column keeps its name.
    # Where there are expressions, every input is here, with its column and type.
    inputs: dict[str, Data] = field(default_factory=dict)
    labels: dict[str, set[str]] = field(default_factory=dict)  # each feature's edges or categories, as printed
    catch_alls: set[str] = field(default_factory=set)  # the features whose source scores every other value
    quirks: dict[str, list[str]] = field(default_factory=dict)  # sentences, with the features they are about
    # How the source spells a card's value, by feature. The key None is for a missing value.
    spellings: dict[str, dict[Any, Any]] = field(default_factory=dict)
    scorer: Callable[[Card, Rows], Sequence[float]] | None = None  # the source's own

    @property
    def tables(self) -> list[Data]:
        """What holds the base points: each segment, or else the settings."""
        return list(self.settings.get("segments") or [self.settings])

    @property
    def has_expressions(self) -> bool:
        return any(self.settings.get(key) for key in ("derived", "segments", "rules"))

    def note(self, sentence: str, feature: str | None = None) -> None:
        about = self.quirks.setdefault(sentence, [])
        if feature and feature not in about[-1:]:
            about.append(feature)

    def higher_is_riskier(self) -> None:
        self.settings["reasons"] = 0
        self.note("A higher score is riskier here, so the card gives no reasons: they count points lost.")


def card_of(draft: Draft, name: str) -> Card:
    """The card that scores as the source does, with as few decimals as keep its points."""
    data = deepcopy({"format": 1, "name": name, **draft.settings, "features": draft.features})
    if draft.has_expressions:
        data["inputs"] = [{"name": name, **said} for name, said in draft.inputs.items()]
    elif inputs := _inputs(data["features"], draft.inputs):
        data |= {"format": FORMAT, "inputs": inputs}
    figures = list(_points(data))
    tables = data.get("segments") or [data]
    if "segments" in data:
        features = data.pop("features")
        for feature in features:
            tables[feature.pop("segment")].setdefault("features", []).append(feature)
    largest = max(map(_reach, tables))
    if not largest < MAX_UNITS:
        raise ScorecardError("its points are not all finite numbers of under 15 digits. Correct them.")
    room = max(digits for digits in range(_MOST_DECIMALS + 1) if largest * 10**digits < MAX_UNITS)
    for holder, key in figures:
        exact, holder[key] = holder[key], round(float(holder[key]), room) + 0.0
        if abs(exact - holder[key]) > 1e-12:
            draft.note(f"Points are rounded to {room} decimals, the most that this card can hold.")
    needed = [decimals_needed(holder[key]) for holder, key in figures]
    return card_from_dict(data | {"decimals": max([data.get("decimals", 0), *needed])})


def _reach(table: Data) -> float:
    features = [{"features": [feature]} for feature in table["features"] if feature["bins"]]
    largest = [max(abs(holder[key]) for holder, key in _points(feature)) for feature in features]
    return float(sum(largest) + abs(table.get("base_points", 0)))


def _inputs(features: list[Data], said: dict[str, Data]) -> list[Data]:
    """The inputs that say something. A feature that an output could be confused with is renamed, in place."""
    names = feature_names_for([feature["name"] for feature in features])
    inputs = []
    for feature in features:
        name = feature["name"]
        own = {"column": name} | said.get(name, {})
        if "column" not in said.get(name, {}) and names[name] != name:
            feature["name"] = names[name]
            feature.setdefault("reason", name)
        if own["column"] == feature["name"]:
            del own["column"]
        if any(own.values()):
            inputs.append({"name": feature["name"], "type": feature["type"], **own})
    return inputs


def missing_values(type: FeatureType, texts: Iterable[str]) -> list[float | str]:
    """Texts that mean missing, as an input of this type lists them."""
    trimmed = [text.strip(" ") for text in texts if text.strip(" ")]
    return [text if type == "text" else code_or_word(text) for text in trimmed]


def _points(data: Data) -> Iterator[tuple[Any, Any]]:
    """Each figure that is in points, as its container and its key."""
    yield from ((table, "base_points") for table in data.get("segments") or [data] if "base_points" in table)
    yield from ((data["clamp"], side) for side in range(len(data.get("clamp", ()))))
    for feature in data["features"]:
        yield from ((feature, key) for key in ("neutral_points", "reason_baseline") if key in feature)
        yield from ((bin, "points") for bin in feature["bins"])


def with_reading(draft: Draft, reading: ReadOptions, in_data: Sequence[set[str]]) -> Draft:
    """The draft with `na` and `percent` in its inputs, so that neither is needed to score the rows.

    The options hold for every column and in any case. An input is exact, so the labels and the texts `in_data`, by
    input, say which spellings it needs and, if they show any, which numbers are percentages.
    """
    types = {feature["name"]: feature["type"] for feature in draft.features}
    if draft.has_expressions:
        types = {name: said["type"] for name, said in draft.inputs.items()}
    texts = {name: own | draft.labels.get(name, set()) for name, own in zip(types, in_data, strict=True)}
    numbers = {name for name, type in types.items() if type == "number"}
    percentages = {name for name in numbers if any(text.endswith("%") for text in texts[name])} or numbers
    words = {word.lower() for word in reading.na_words}
    inputs = {}
    for name, type in types.items():
        own = dict(draft.inputs.get(name, {}))
        missing = missing_values(type, [*reading.na, *sorted(text for text in texts[name] if text.lower() in words)])
        if type == "boolean":
            missing = [
                value for value in missing if value not in (0, 1) and str(value).lower() not in ("true", "false")
            ]
        own["missing"] = list(dict.fromkeys([*own.get("missing", ()), *missing]))
        if reading.percent and name in percentages:
            own["percent"] = reading.percent
        inputs[name] = own
    return replace(draft, inputs=inputs)


def amended(draft: Draft, options: ImportOptions) -> Draft:
    """The draft with what the user set on top of the source."""

    def given(*keys: str) -> Data:
        return {key: getattr(options, key) for key in keys if getattr(options, key) is not None}

    if "segments" in draft.settings and options.base_points is not None:
        raise ScorecardError(f"each of its segments has base points of its own. Leave out {option('base_points')}.")
    settings = draft.settings | given("name", "version", "scaling", "base_points", "score_decimals")
    if options.scores_only:
        settings["reasons"] = 0
    rules = given("if_missing", "unseen", "out_of_range")
    return replace(draft, features=[feature | rules for feature in draft.features], settings=settings)
