"""What a card records for audit and monitoring. None of it decides an output, and none of it is rows."""

from typing import Self

from pydantic import JsonValue, model_validator

from scorecardc.card.parts import Count, Flag, Number, Part
from scorecardc.errors import CardError


class FeatureStatistics(Part):
    """How a feature fared in training."""

    iv: Number | None = None
    strength: str | None = None  # of the IV: useless, weak, medium, strong or suspicious
    trend: str | None = None  # of the bad rate over the intervals: ascending, descending, peak, valley or none
    coefficient: Number | None = None
    standard_error: Number | None = None
    p_value: Number | None = None
    vif: Number | None = None
    missing_rate: Number | None = None
    missing_iv_share: Number | None = None  # given where over 30% is missing
    psi: Number | None = None  # on the out-of-time sample
    notes: tuple[str, ...] = ()


class DroppedColumn(Part):
    """A column that training left out: the test that it failed, its figure there, and a sentence."""

    name: str
    test: str
    figure: Number | None = None
    reason: str


class Training(Part):
    """How a card was trained."""

    created: str
    target: str | None = None
    rows: int
    data_sha256: str
    intercept: Number
    settings: dict[str, JsonValue]
    dropped: tuple[DroppedColumn, ...] = ()
    notes: tuple[str, ...] = ()


class BaselineBins(Part):
    """The baseline's rows in each of a feature's bins, and those that no bin took."""

    counts: tuple[Count, ...]
    bad: tuple[Count, ...] | None = None
    flagged: dict[Flag, Count] | None = None


class Baseline(Part):
    """The rows that monitoring compares with. A band of the score starts at its cut.

    Without `features`, which format 1 lacks, the counts in the bins are the baseline's.
    """

    cuts: tuple[Number, ...]
    counts: tuple[Count, ...]
    rejected: Count = 0
    mean_score: Number
    taken_for: str | None = None  # a digest of the bins, points and inputs that these rows were counted under
    features: dict[str, BaselineBins] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.counts) != len(self.cuts) + 1 or list(self.cuts) != sorted(set(self.cuts)):
            raise CardError("the cuts must rise, and there must be one more count than cuts.")
        return self
