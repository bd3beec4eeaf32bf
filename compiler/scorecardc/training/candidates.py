"""Each column on its own: typed, screened and binned, and then a candidate for the regression or dropped."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from pydantic import ValidationError

from scorecardc.card import Feature, Input
from scorecardc.card.parts import explain
from scorecardc.errors import ScorecardError
from scorecardc.evidence import iv_strength, woe_and_iv
from scorecardc.reference import Coded, FeatureTable
from scorecardc.training.binning import Binned, CategoryCounts, NumberCounts
from scorecardc.training.columns import Typed, Unusable, typed_column
from scorecardc.training.samples import Sample
from scorecardc.training.screening import screen
from scorecardc.training.spec import FeatureSpec

_MOSTLY_MISSING = 0.3


def read_column(series: pd.Series, spec: FeatureSpec) -> Typed:
    column = typed_column(series, spec.categorical or spec.groups is not None)
    if spec.cuts is not None and isinstance(column.values, Coded):
        if column.type != "number":
            raise ScorecardError(f'"cuts" needs numbers, and this is a {column.type} column. Give "groups".')
        return typed_column(series.astype(float))
    return column


def bin_column(name: str, column: Typed, sample: Sample, spec: FeatureSpec, screened: bool) -> "Candidate":
    """Bin the sample's rows, or raise `Unusable`."""
    values = column.rows(sample)
    counts = (
        CategoryCounts(column.type, values, sample, spec)
        if isinstance(values, Coded)
        else NumberCounts(values, sample, spec)
    )
    if counts.distinct < 2:
        held = "is blank" if counts.missing.any() else "has the same value"
        raise Unusable("constant", f"It {held} in every training row.", 1)
    if screened:
        screen(name, column.values, counts)
    binned = counts.binned()
    if not binned.bins:
        raise Unusable("identifier", "It is an identifier or free text: no value is common enough to list.")
    return Candidate(name, binned)


@dataclass
class Candidate:
    name: str
    binned: Binned
    slots: np.ndarray = field(init=False)  # of the training rows, once it has passed its own tests
    psi: float | None = None

    def __post_init__(self) -> None:
        self.woe, self.iv = self.binned.evidence()
        self.spec = self.binned.limits.spec
        self.forced = self.spec.force == "in"
        self.missing_rate = float(self.binned.missing.sum() / self.binned.limits.totals.sum())
        self.mostly_missing = self.missing_rate > _MOSTLY_MISSING
        if (share := self.missing_iv_share) is not None:
            self.binned.alert(
                f"It is missing in {self.missing_rate:.0%} of rows, and {share:.0%} of its IV comes from "
                "whether it is missing."
            )

    @cached_property
    def table(self) -> FeatureTable:
        """The scorer's own view of the bins, so that no value can change bin between training and scoring."""
        data = self.feature_data(np.zeros(len(self.woe)))
        try:
            return FeatureTable(Feature.model_validate(data), Input(name=self.name, type=self.binned.type), 0)
        except ValidationError as error:
            raise ScorecardError(explain(error, Feature, data)) from None

    def feature_data(self, points: np.ndarray) -> dict[str, Any]:
        bins = [
            {
                "interval": bin.interval,
                "values": bin.values,
                "missing": bin.missing,
                "count": round(float(bin.counts.sum()), 6),
                "bad": round(float(bin.counts[1]), 6),
                "woe": woe,
                "points": figure,
            }
            for bin, woe, figure in zip(self.binned.bins, self.woe.tolist(), points.tolist(), strict=True)
        ]
        flagged = {flag: round(float(rows), 6) for flag, rows in self.binned.flagged.items()}
        return {"name": self.name, "type": self.binned.type, "bins": bins, "flagged": flagged or None}

    @property
    def missing_iv_share(self) -> float | None:
        """For a feature that is often missing, the IV of that alone as a share of its whole IV."""
        if not (self.mostly_missing and self.iv > 0):
            return None
        missing, totals = self.binned.missing, self.binned.limits.totals
        alone = woe_and_iv(np.column_stack([missing, (totals - missing).round(6)]), totals)[1].sum()
        return min(float(alone) / self.iv, 1.0)

    def statistics(self) -> dict[str, Any]:
        """What is known of the feature apart from the regression."""
        strength = iv_strength(self.iv)
        caution = ["Its IV is over 0.5. Check that it is known when the application is made."]
        return {
            "iv": self.iv,
            "strength": strength,
            "trend": self.binned.trend,
            "missing_rate": self.missing_rate,
            "missing_iv_share": self.missing_iv_share,
            "psi": self.psi,
            "notes": self.binned.notes + caution * (strength == "suspicious"),
        }
