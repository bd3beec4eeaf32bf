"""A binned column, which may become a feature."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from pydantic import ValidationError

from scorecardc.card import Feature, Input
from scorecardc.card.parts import explain
from scorecardc.card.records import DroppedColumn
from scorecardc.errors import ScorecardError
from scorecardc.evidence import iv_strength, woe_and_iv
from scorecardc.reference import FeatureTable
from scorecardc.training.bins import Binned

_MOSTLY_MISSING = 0.3


@dataclass
class Candidate:
    input: Input  # named after its column
    binned: Binned
    psi: float | None = None

    def __post_init__(self) -> None:
        self.name = self.input.column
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
        data = self.feature_data(0.0 - self.woe)
        try:
            return FeatureTable(Feature.model_validate(data), self.input, 0)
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
        rule = "out_of_range" if self.binned.bins[0].interval else "unseen"
        rules = {rule: getattr(self.spec, rule), "if_missing": self.spec.missing_rule or self.spec.if_missing}
        return {"name": self.name, "type": self.binned.type, "bins": bins, "flagged": flagged or None, **rules}

    @property
    def missing_iv_share(self) -> float | None:
        """For a feature that is often missing, the IV of that alone as a share of its whole IV."""
        if not (self.mostly_missing and self.iv > 0):
            return None
        missing, totals = self.binned.missing, self.binned.limits.totals
        alone = woe_and_iv(np.column_stack([missing, (totals - missing).round(6)]), totals)[1].sum()
        return min(float(alone) / self.iv, 1.0)

    def runs_of_equal(self, points: np.ndarray) -> list[int] | None:
        """The first ordinary bin of each run that has the same points, if such bins are to be merged."""
        steps = np.diff(points[: self.binned.ordinary])
        if not self.spec.merge_equal or steps.all() or not np.ptp(points):
            return None
        return [0, *(np.flatnonzero(steps) + 1).tolist()]

    def statistics(self) -> dict[str, Any]:
        """What is known of the feature apart from the regression."""
        strength = iv_strength(self.iv)
        notes = list(self.binned.notes)
        if strength == "suspicious":
            notes.append("Its IV is over 0.5. Check that it is known when the application is made.")
        return {
            "iv": self.iv,
            "strength": strength,
            "trend": self.binned.trend,
            "missing_rate": self.missing_rate,
            "missing_iv_share": self.missing_iv_share,
            "psi": self.psi,
            "notes": notes,
        }


def dropped(name: str, test: str, reason: str, figure: float | None = None) -> DroppedColumn:
    figure = None if figure is None else float(f"{figure:.6g}")
    return DroppedColumn(name=name, test=test, figure=figure, reason=reason)
