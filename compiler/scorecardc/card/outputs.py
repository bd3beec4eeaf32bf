"""The output columns of a card, which have the same names and order in every target."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from scorecardc.card.parts import ValueType
from scorecardc.card.scorecard import Card
from scorecardc.errors import CardError, ScorecardError, suggest

Kind = Literal["integer", "float", "text", "boolean"]

FEATURE_SUFFIXES = {"points": "points", "bins": "bin", "woe": "woe", "feature_flags": "flag"}
_SINGLE_COLUMNS = ("score", "flags", "probability", "decision")
GROUPS = (
    *_SINGLE_COLUMNS,
    "reasons",
    *FEATURE_SUFFIXES,
    "segment",
    "rating",
    "rule",
    "reason_texts",
    "derived",
    "model",
)
MODEL_COLUMNS = ("model_name", "model_version", "model_fingerprint")
DEFAULT_GROUPS = ("score", "flags")
# A date is given as the text YYYY-MM-DD, which is the same on every platform.
_KINDS: dict[ValueType, Kind] = {"number": "float", "text": "text", "boolean": "boolean", "date": "text"}


class Output(NamedTuple):
    """A column. `position` counts from 0: its feature among `Card.feature_names`, or its place in its group."""

    name: str
    group: str
    kind: Kind
    position: int = 0


def _lacks(card: Card, group: str) -> str | None:
    if group == "woe" and any(bin.woe is None for feature in card.all_features for bin in feature.bins):
        return '"woe" in every bin'
    if group in ("reasons", "reason_texts") and not card.reasons:
        return '"reasons" above 0'
    key = {
        "probability": "scaling",
        "decision": "decisions",
        "segment": "segments",
        "rating": "ratings",
        "rule": "rules",
        "reason_texts": "reason_texts",
        "derived": "derived",
    }.get(group)
    return f'"{key}"' if key and not getattr(card, key) else None


def _named_as_model_columns(card: Card) -> list[str]:
    return [name for name in card.types if name.casefold() in MODEL_COLUMNS]


def select_groups(card: Card, outputs: str | Iterable[str] | None = None) -> tuple[str, ...]:
    """The groups that a user asked for, as a list or as "score,reasons", in their standard order."""
    if outputs is None:
        # The score alone would hide that a rule declined the row.
        return (*DEFAULT_GROUPS, "decision", "rule") if card.rules else DEFAULT_GROUPS
    names = outputs.split(",") if isinstance(outputs, str) else outputs
    asked = {str(name).strip().lower() for name in names} - {""}
    if not asked:
        raise ScorecardError(f"No output was asked for. Choose from {', '.join(GROUPS)} or all.")
    for group in sorted(asked - {"all"}):
        if group not in GROUPS:
            raise ScorecardError(f"There is no output group {group!r}. {suggest(group, [*GROUPS, 'all'])}")
        if needed := _lacks(card, group):
            raise ScorecardError(f"The output {group!r} needs {needed} in the card. Add that, or leave it out.")
    if "model" in asked and (taken := _named_as_model_columns(card)):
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
        Output(f"{name}_{suffix}", group, kinds[group], position)
        for position, name in enumerate(card.feature_names if suffixes else ())
        for group, suffix in suffixes
    ]
    for group in ("segment", "rating", "rule"):
        if group in groups:
            columns.append(Output(group, group, "text"))
            if group == "rating" and all(rating.pd is not None for rating in card.ratings):
                columns.append(Output("rating_pd", group, "float", 1))
    if "reason_texts" in groups:
        columns += [Output(f"reason_text_{rank + 1}", "reason_texts", "text", rank) for rank in range(card.reasons)]
    if "derived" in groups:
        terms = card.terms.derived.items()
        columns += [Output(name, "derived", _KINDS[term.type], at) for at, (name, term) in enumerate(terms)]
    if "model" in groups:
        columns += [Output(name, "model", "text", position) for position, name in enumerate(MODEL_COLUMNS)]
    return columns


def every_group(card: Card) -> tuple[str, ...]:
    """`all`, and `model` too where no feature has the name of one of its columns."""
    return select_groups(card, "all" if _named_as_model_columns(card) else "all,model")


def require_free_names(card: Card) -> None:
    given = output_columns(card, set(select_groups(card, "all")) - {"derived"})
    outputs = {output.name.casefold(): output.name for output in given}
    for name in card.types:
        if not (clash := outputs.get(name.casefold())):
            continue
        if name in card.terms.derived:
            raise CardError(f"derived value {name!r} collides with the output column {clash!r}. Rename it.")
        what = "feature" if name in card.feature_names else "input"
        raise CardError(
            f"{what} {name!r} collides with the output column {clash!r}. Rename the {what}, "
            'and give its column as "column" in "inputs".'
        )


def feature_names_for(columns: Sequence[str], further: Collection[str] = ()) -> dict[str, str]:
    """A feature's name for each column: its own, unless an output could have that, as with `score`.

    `further` are the outputs that only some cards give, such as `segment`.
    """
    taken = {column.casefold() for column in columns}

    def could_be_output(name: str) -> bool:
        stem, _, suffix = name.casefold().rpartition("_")
        is_reason = stem == "reason" and suffix.isdigit()
        return (
            name.casefold() in (*_SINGLE_COLUMNS, *MODEL_COLUMNS, *further)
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
