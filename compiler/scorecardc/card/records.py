"""What a card records for audit and monitoring. None of it decides an output, and none of it is rows."""

from typing import Any, Literal, Self

from pydantic import JsonValue, model_validator

from scorecardc.card.parts import Count, Flag, Number, Part
from scorecardc.errors import CardError

ReasonMethod = Literal["mean", "pass_mark", "best"]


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


class Sampling(Part):
    """The settings that say which rows are good and bad, what they weigh, and how they are split."""

    target: str | None = None
    bad: tuple[str, ...] | None = None
    good: tuple[str, ...] | None = None
    weight: str | None = None
    weight_kind: Literal["sampling", "frequency"] = "sampling"  # only frequencies count as further evidence
    group: str | None = None
    time: str | None = None
    oot_from: str | None = None
    holdout: Number = 0
    seed: int = 0
    population_bad_rate: Number | None = None

    @classmethod
    def of(cls, settings: dict[str, Any]) -> Self:
        """From a spec as JSON data."""
        given = {key: settings[key] for key in cls.model_fields if key in settings}
        if isinstance(given.get("bad"), str):
            given["bad"] = [given["bad"]]
        return cls(**given, population_bad_rate=settings.get("regression", {}).get("population_bad_rate"))

    @property
    def columns(self) -> list[str]:
        """Those that a split reads."""
        return [name for name in (self.target, self.weight, self.group, self.time) if name]


class SampleRecord(Part):
    """One of training's samples, and how the card did on it."""

    rows: int
    bad_rows: int
    bad_rate: Number  # by weight
    gini: Number | None = None
    dates: tuple[str, str] | None = None  # the first and the last, as YYYY-MM-DD


class SegmentSample(SampleRecord):
    """A segment's part of a sample, and whether its scores mean there what the scale says."""

    expected_bad_rate: Number | None = None
    odds_z: Number | None = None  # bads beyond those expected, in standard errors: in all, or in either half by score


class SingleTable(Part):
    """How one table for all rows did on a sample, and what the segments add to its Gini."""

    gini: Number
    gain: Number
    standard_error: Number


class ReasonBasis(Part):
    """What the reason baselines are. `used` differs from `asked` where a decline could have had no reason."""

    asked: ReasonMethod
    used: ReasonMethod
    pass_mark: Number | None = None


class SegmentTraining(Part):
    """How one segment's table was trained. `dropped` has what is not already in the card's own list."""

    intercept: Number
    samples: dict[str, SegmentSample]
    reasons: ReasonBasis | None = None
    base_points: Number
    points_digests: dict[str, str]
    dropped: tuple[DroppedColumn, ...] = ()


class Training(Part):
    """How a card was trained. With segments, the intercept is 0, and each has its own and its own points."""

    created: str
    target: str | None = None
    rows: int
    data_sha256: str
    intercept: Number
    settings: dict[str, JsonValue]
    samples: dict[str, SampleRecord] | None = None
    reasons: ReasonBasis | None = None
    base_points: Number | None = None  # as trained
    points_digests: dict[str, str] | None = None  # of each feature's bins and points, as trained
    segments: dict[str, SegmentTraining] | None = None
    single_table: dict[str, SingleTable] | None = None  # by sample
    dropped: tuple[DroppedColumn, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def sampling(self) -> Sampling:
        return Sampling.of(self.settings)

    @property
    def dates(self) -> tuple[str, str] | None:
        """The first and last dates of the rows that it was trained on."""
        return self.samples["train"].dates if self.samples and "train" in self.samples else None


class BaselineBins(Part):
    """The baseline's rows in each of a feature's bins, and those that no bin took."""

    counts: tuple[Count, ...]
    bad: tuple[Count, ...] | None = None
    flagged: dict[Flag, Count] | None = None


class BaselineBands(Part):
    """Rows by band of the score. A band starts at its cut."""

    cuts: tuple[Number, ...]
    counts: tuple[Count, ...]
    rejected: Count = 0

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.counts) != len(self.cuts) + 1 or list(self.cuts) != sorted(set(self.cuts)):
            raise CardError("the cuts must rise, and there must be one more count than cuts.")
        return self


class BaselineSegment(BaselineBands):
    """The baseline's rows in one segment."""

    mean_score: Number | None = None  # if any row has a score
    features: dict[str, BaselineBins]


class BaselineRule(Part):
    """The rows in which a rule's condition is false, true and unknown, whether or not an earlier rule fires."""

    false: Count
    true: Count
    unknown: Count
    taken_for: str  # a digest of the condition and of all that it reads


class Baseline(BaselineBands):
    """The rows that monitoring compares with.

    Without `features`, which format 1 lacks, or `segments`, the counts in the bins are the baseline's.
    """

    mean_score: Number
    taken_for: str | None = None  # a digest of the bins, points and inputs that these rows were counted under
    features: dict[str, BaselineBins] | None = None
    segments: dict[str, BaselineSegment] | None = None
    rules: dict[str, BaselineRule] | None = None
