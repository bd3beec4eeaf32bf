"""What the results of all analyses share: their form, and what slots and bands are called in them."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import fields
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import Card, Feature
from scorecardc.data.grouping import ALL
from scorecardc.evidence import bin_label
from scorecardc.reference import FLAGS, FeatureTable
from scorecardc.wording import without_controls

FLAG_NAMES = {flag: flag.replace("_", " ") for flag in FLAGS}
_SHIFT_EDGES = (5, 10, 20, 50)


def slot_labels(feature: Feature) -> list[str]:
    return [*map(bin_label, feature.bins), *(f"{name} (flagged)" for name in FLAG_NAMES.values())]


def in_segment(card: Card, table: FeatureTable) -> dict[str, str]:
    """The column that names a feature's segment, for a card that has any."""
    return {} if table.segment is None else {"segment": card.segments[table.segment].name}


def all_and_segments(card: Card) -> list[tuple[int | None, dict[str, str]]]:
    """None for all rows and then each segment's position, with the column that names them if there are segments."""
    named = [(at, {"segment": segment.name}) for at, segment in enumerate(card.segments)]
    return [(None, {"segment": ALL} if named else {}), *named]


def feature_label(name: str, segment: str | None) -> str:
    """What tells a feature from those of its name in other segments."""
    return name if segment is None else f"{name} ({segment})"


def labelled_features(card: Card) -> list[tuple[str, Feature]]:
    """Parallel to `all_features`."""
    return [
        (feature_label(feature.name, table.name if card.segments else None), feature)
        for table in card.tables
        for feature in table.features
    ]


def with_feature_labels(frame: pd.DataFrame) -> pd.DataFrame:
    if "segment" not in frame:
        return frame
    return frame.assign(feature=list(map(feature_label, frame.feature, frame.segment)))


def shift_bands(shifts: np.ndarray, none: str) -> tuple[list[str], np.ndarray]:
    """The names of the bands of a change in score, with `none` in the middle, and each shift's position in them."""
    sizes = [
        f"up to {_SHIFT_EDGES[0]}",
        *(f"{low} to {high}" for low, high in pairwise(_SHIFT_EDGES)),
        f"over {_SHIFT_EDGES[-1]}",
    ]
    names = [f"lower by {size}" for size in sizes[::-1]] + [none] + [f"higher by {size}" for size in sizes]
    return names, len(sizes) + np.sign(shifts).astype(int) * np.searchsorted([0, *_SHIFT_EDGES], np.abs(shifts))


class Result:
    """A dataclass of DataFrames and plain figures."""

    def to_dict(self) -> dict[str, Any]:
        """As strict JSON data: a table is a list of records, and a figure that does not exist is null."""
        return {name: _plain(part) for name, part in self._parts().items()}

    def to_json(self, **more: Any) -> str:
        text = json.dumps(self.to_dict() | _plain(more), indent=2, ensure_ascii=False, allow_nan=False)
        return without_controls(text) + "\n"

    def _parts(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self) if field.repr}  # type: ignore[arg-type]

    def __repr__(self) -> str:
        return "\n".join(
            f"\n{name}:\n{part}" if isinstance(part, pd.DataFrame) else f"{name}: {part}"
            for name, part in self._parts().items()
        )


def stacked(blocks: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """One table from blocks of columns. Within a block, a lone text stands for a whole column of it."""
    columns: dict[str, list[np.ndarray]] = {}
    for block in blocks:
        length = max(len(part) for part in block.values() if not isinstance(part, str))
        for name, part in block.items():
            values = [part] * length if isinstance(part, str) else part
            columns.setdefault(name, []).append(np.array(values, object) if isinstance(values, list) else values)
    return pd.DataFrame({name: np.concatenate(parts) for name, parts in columns.items()})


def _plain(item: Any) -> Any:
    if isinstance(item, pd.DataFrame):
        return _plain(item.to_dict("records"))
    if isinstance(item, dict):
        return {key: _plain(child) for key, child in item.items()}
    if isinstance(item, list | tuple):
        return [_plain(child) for child in item]
    if isinstance(item, np.generic):
        item = item.item()
    if isinstance(item, float) and not math.isfinite(item):
        return None
    if isinstance(item, float) and item.is_integer():
        return int(item)
    return item
