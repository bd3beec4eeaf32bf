"""A pandas column of any dtype as one of the card's three types."""

import datetime
import hashlib
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import FeatureType, Value
from scorecardc.reference import Coded, Column
from scorecardc.training.samples import Sample

DATES = "It holds dates. Derive an age or a duration from them."


class Unusable(Exception):
    """A column cannot be a feature: the test that it failed, a sentence, and its figure in that test."""

    def __init__(self, test: str, reason: str, figure: float | None = None) -> None:
        super().__init__(reason)
        self.test, self.reason, self.figure = test, reason, figure


@dataclass(frozen=True)
class Typed:
    """A whole column: float64 with NaN for missing, or codes into distinct levels with -1 for missing."""

    type: FeatureType
    values: Column

    @property
    def missing(self) -> np.ndarray:
        return self.values.codes < 0 if isinstance(self.values, Coded) else np.isnan(self.values)

    def rows(self, sample: Sample) -> Column:
        if isinstance(self.values, Coded):
            return Coded(sample.of(self.values.codes), self.values.levels)
        return sample.of(self.values)

    def digest(self) -> bytes:
        if isinstance(self.values, Coded):
            codes = self.values.codes.astype("<i4", copy=False)
            return hashlib.sha256(repr(self.values.levels).encode() + hashlib.sha256(codes.data).digest()).digest()
        return hashlib.sha256(self.values.data).digest()


def typed_column(series: pd.Series, categorical: bool = False) -> Typed:
    """Numbers become levels if they are `categorical`, or have pandas' unordered category dtype."""
    if series.dtype.kind in "iuf":
        numbers = (
            np.ascontiguousarray(series.to_numpy(), dtype=np.float64)
            if isinstance(series.dtype, np.dtype)
            else series.to_numpy(dtype=np.float64, na_value=np.nan)
        )
        if not categorical:
            return Typed("number", numbers)
        series = pd.Series(numbers)
    if series.dtype.kind == "M":
        raise Unusable("date", DATES)
    try:
        codes, found = pd.factorize(series.to_numpy() if isinstance(series.dtype, np.dtype) else series.array)
    except (TypeError, NotImplementedError):
        raise Unusable("type", "It holds lists or other containers. Make numbers or text of them.") from None
    kind, levels = _read_levels(found.tolist())
    if isinstance(series.dtype, pd.CategoricalDtype) and not series.dtype.ordered:
        categorical = True
    if kind == "number" and not categorical:
        return Typed(kind, np.array([*levels, None], dtype=np.float64)[codes])
    positions: dict[Value, int] = {}
    recoded = [-1 if level is None else positions.setdefault(level, len(positions)) for level in levels]
    return Typed(kind, Coded(np.array([*recoded, -1], dtype=np.int32)[codes], list(positions)))


def _read_levels(found: list[Any]) -> tuple[FeatureType, list[Any]]:
    """The type that distinct values share, and each as the scorer will see it, with None for blank text."""
    levels = [(level.strip(" ") or None) if isinstance(level, str) else level for level in found]
    present = [level for level in levels if level is not None]
    if present and all(str(level).lower() in ("true", "false") for level in present):
        return "boolean", [None if level is None else str(level).lower() == "true" for level in levels]
    if all(isinstance(level, str) for level in present):
        return "text", levels
    if all(isinstance(level, Real | Decimal) and not isinstance(level, bool) for level in present):
        return "number", [None if level is None else float(level) + 0.0 for level in levels]
    if any(isinstance(level, datetime.date | pd.Period | np.datetime64) for level in present):
        raise Unusable("date", DATES)
    kinds = " and ".join(sorted({type(level).__name__ for level in present}))
    raise Unusable("type", f"It holds values of type {kinds}. Convert it to numbers alone or to text alone.")
