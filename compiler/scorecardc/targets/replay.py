"""The probes and their reference outputs, in the compact form that the Java and Python self-tests carry.

A feature's own outputs depend on its value alone, so each is stored once, and a row only points at values.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from scorecardc.card import Card, Output
from scorecardc.card.outputs import GROUPS

_ROW_GROUPS = GROUPS[: GROUPS.index("points")]

# An input, and the outputs that it should give.
Probe = tuple[Any, tuple[Any, ...]]


class Replay(NamedTuple):
    """The input of a row is its position among each feature's `values`, as text: "3 0 12"."""

    row_columns: list[str]
    rows: list[Probe]
    feature_columns: list[list[str]]
    values: list[list[Probe]]


def replay(card: Card, columns: Sequence[Output]) -> Replay:
    inputs, outputs, examples, choices = _probed(card)

    def probes(given: Sequence[Any], names: list[str], rows: Sequence[int]) -> list[Probe]:
        return [(given[row], tuple([outputs[name][row] for name in names])) for row in rows]

    row_columns = [column.name for column in columns if column.group in _ROW_GROUPS]
    feature_columns: list[list[str]] = [[] for _ in card.features]
    for column in columns[len(row_columns) :]:
        feature_columns[column.position].append(column.name)
    values = list(map(probes, inputs, feature_columns, examples))
    return Replay(row_columns, probes(choices, row_columns, range(len(choices))), feature_columns, values)


@lru_cache(1)
def _probed(card: Card) -> tuple[list[list[Any]], dict[str, list[Any]], list[list[int]], list[str]]:
    """The inputs and the outputs; for each feature, a row for each distinct value; and each row's choices."""
    # Imported here, so that rendering a scorecard alone does not load numpy.
    from scorecardc.reference import answered_probes

    inputs, outputs = answered_probes(card)
    examples, choices = [], []
    for given in inputs.values():
        # Zeros are told apart by their text, as 0.0 equals -0.0. So is NaN, which equals nothing.
        keys = [value if value and value == value else (repr(value),) for value in given]
        row_of = {key: row for row, key in enumerate(keys)}
        position_of = {key: str(position) for position, key in enumerate(row_of)}
        examples.append(list(row_of.values()))
        choices.append([position_of[key] for key in keys])
    return list(inputs.values()), outputs, examples, list(map(" ".join, zip(*choices, strict=True)))
