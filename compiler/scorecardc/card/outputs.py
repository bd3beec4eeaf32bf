"""The output columns of a card, which have the same names and order in every target."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from scorecardc.card.scorecard import Card
from scorecardc.errors import CardError, ScorecardError, suggest

Kind = Literal["integer", "float", "text"]

FEATURE_SUFFIXES = {"points": "points", "bins": "bin", "woe": "woe", "feature_flags": "flag"}
_SINGLE_COLUMNS = ("score", "flags", "probability", "decision")
GROUPS = (*_SINGLE_COLUMNS, "reasons", *FEATURE_SUFFIXES, "model")
MODEL_COLUMNS = ("model_name", "model_version", "model_fingerprint")
DEFAULT_GROUPS = ("score", "flags")


class Output(NamedTuple):
    """A column. `position` counts from 0: the feature that it is about, or its place in its group."""

    name: str
    group: str
    kind: Kind
    position: int = 0


def _lacks(card: Card, group: str) -> str | None:
    if group == "probability" and not card.scaling:
        return '"scaling"'
    if group == "decision" and not card.decisions:
        return '"decisions"'
    if group == "reasons" and not card.reasons:
        return '"reasons" above 0'
    if group == "woe" and any(bin.woe is None for feature in card.features for bin in feature.bins):
        return '"woe" in every bin'
    return None


def select_groups(card: Card, outputs: str | Iterable[str] | None = None) -> tuple[str, ...]:
    """The groups that a user asked for, as a list or as "score,reasons", in their standard order."""
    if outputs is None:
        return DEFAULT_GROUPS
    names = outputs.split(",") if isinstance(outputs, str) else outputs
    asked = {str(name).strip().lower() for name in names} - {""}
    if not asked:
        raise ScorecardError(f"No output was asked for. Choose from {', '.join(GROUPS)} or all.")
    for group in sorted(asked - {"all"}):
        if group not in GROUPS:
            raise ScorecardError(f"There is no output group {group!r}. {suggest(group, [*GROUPS, 'all'])}")
        if needed := _lacks(card, group):
            raise ScorecardError(f"The output {group!r} needs {needed} in the card. Add that, or leave it out.")
    if "model" in asked and (taken := [one.name for one in card.features if one.name.casefold() in MODEL_COLUMNS]):
        raise ScorecardError(f"The feature {taken[0]!r} has the name of a column of 'model'. Leave that output out.")
    if "all" in asked:
        asked |= {group for group in GROUPS if group != "model" and not _lacks(card, group)}
    return tuple(group for group in GROUPS if group in asked)


def output_columns(card: Card, groups: Collection[str]) -> list[Output]:
    kinds: dict[str, Kind] = {
        "score": "float" if card.final_decimals else "integer",
        "flags": "integer",
        "probability": "float",
        "decision": "text",
        "points": "float" if card.decimals else "integer",
        "bins": "integer",
        "woe": "float",
        "feature_flags": "text",
    }
    columns = [Output(group, group, kinds[group]) for group in _SINGLE_COLUMNS if group in groups]
    if "reasons" in groups:
        columns += [Output(f"reason_{rank + 1}", "reasons", "text", rank) for rank in range(card.reasons)]
    suffixes = [(group, suffix) for group, suffix in FEATURE_SUFFIXES.items() if group in groups]
    columns += [
        Output(f"{feature.name}_{suffix}", group, kinds[group], position)
        for position, feature in enumerate(card.features)
        for group, suffix in suffixes
    ]
    if "model" in groups:
        columns += [Output(name, "model", "text", position) for position, name in enumerate(MODEL_COLUMNS)]
    return columns


def every_group(card: Card) -> tuple[str, ...]:
    """`all`, and `model` too where no feature has the name of one of its columns."""
    is_free = not any(one.name.casefold() in MODEL_COLUMNS for one in card.features)
    return select_groups(card, "all,model" if is_free else "all")


def require_free_names(card: Card) -> None:
    outputs = {output.name.casefold(): output.name for output in output_columns(card, select_groups(card, "all"))}
    for feature in card.features:
        if clash := outputs.get(feature.name.casefold()):
            raise CardError(
                f"feature {feature.name!r} collides with the output column {clash!r}. Rename the feature, "
                'and give its column as "column" in "inputs".'
            )


def feature_names_for(columns: Sequence[str]) -> dict[str, str]:
    """A feature's name for each column: its own, unless an output could have that, as with `score`."""
    taken = {column.casefold() for column in columns}

    def could_be_output(name: str) -> bool:
        stem, _, suffix = name.casefold().rpartition("_")
        is_reason = stem == "reason" and suffix.isdigit()
        return (
            name.casefold() in (*_SINGLE_COLUMNS, *MODEL_COLUMNS)
            or is_reason
            or (stem in taken and suffix in FEATURE_SUFFIXES.values())
        )

    names = {}
    # Shorter columns first, since a new name brings outputs of its own.
    for column in sorted(columns, key=len):
        name = column
        if could_be_output(column):
            while name.casefold() in taken:
                name += "_input"
            taken.add(name.casefold())
        names[column] = name
    return {column: names[column] for column in columns}
