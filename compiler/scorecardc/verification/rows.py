"""The rows that a verification runs: the probes, and then any of the user's own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from scorecardc.card import Card, Input
from scorecardc.reference import Coded, Column, probe_rows, score_rows
from scorecardc.reference.values import read_value
from scorecardc.verification.runners import Rows

_RANDOM_CELLS, _MOST_RANDOM_ROWS = 50_000, 1_000
# Each part starts every engine again, so parts are as large as memory comfortably allows.
_PART_CELLS = 1_500_000

# Input columns of the user's, and where each row is in the user's file.
UserRows = tuple[Sequence[Column], np.ndarray]


class Part(NamedTuple):
    """Rows to run together. The first `probes` of them are ours; the rest are at `lines` of the user's file."""

    rows: Rows
    expected: dict[str, list[Any]]
    probes: int
    lines: list[int]

    def row(self, position: int) -> dict[str, Any]:
        return {name: values[position] for name, values in self.rows.items()}


def parts(card: Card, data: Iterable[UserRows]) -> Iterator[Part]:
    rows = probe_rows(card, min(_MOST_RANDOM_ROWS, _RANDOM_CELLS // len(card.features)))
    probes, lines = len(rows[card.features[0].name]), list[int]()
    for columns, more_lines in data:
        if len(lines) * len(rows) > _PART_CELLS:
            yield Part(rows, score_rows(card, rows), probes, lines)
            rows, probes, lines = {name: [] for name in rows}, 0, []
        lines += more_lines.tolist()
        for feature, column in zip(card.all_inputs, columns, strict=True):
            rows[feature.name] += _values(feature, column)
    yield Part(rows, score_rows(card, rows), probes, lines)


def _values(feature: Input, column: Column) -> list[Any]:
    if not isinstance(column, Coded):
        return np.where(np.isnan(column), np.array(None), column).tolist()
    # Text keeps its padding, which the artefact must deal with itself.
    levels = column.levels if feature.type == "text" else [read_value(feature, level) for level in column.levels]
    return Coded(column.codes, levels).tolist()
