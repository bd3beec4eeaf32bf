"""The rows that a PMML file carries, for an evaluator to check itself on when it loads the file."""

import math
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from scorecardc.card import Card, output_columns
from scorecardc.reference import answered_probes

_MOST_ROWS = 50
_MOST_CELLS = 5_000


class Verification(NamedTuple):
    tags: dict[str, str]  # each field's element name
    rows: list[dict[str, Any]]  # values by element name, without the missing ones


def verification(card: Card, groups: Collection[str]) -> Verification:
    inputs, expected = answered_probes(card)
    rows = [at for at, row in enumerate(zip(*inputs.values(), strict=True)) if all(map(_survives_as_text, row))]
    rows = rows[: min(_MOST_ROWS, _MOST_CELLS // len(card.features))]
    wanted = inputs | {output.name: expected[output.name] for output in output_columns(card, groups)}
    columns = {name: [values[at] for at in rows] for name, values in wanted.items()}
    tags = {
        name: name if re.fullmatch("(?!(?i:xml)|row$)[A-Za-z_][A-Za-z0-9_]*", name) else f"field-{position}"
        for position, name in enumerate(columns, 1)
    }
    cells = (zip(tags.values(), row, strict=True) for row in zip(*columns.values(), strict=True))
    filled = [{tag: value for tag, value in row if value is not None} for row in cells]
    # The schema wants two cells in a row.
    return Verification(tags, [row for row in filled if len(row) > 1])


def _survives_as_text(value: Any) -> bool:
    if isinstance(value, str):
        return value.isprintable() and value == value.strip() != ""
    return value is None or math.isfinite(value)
