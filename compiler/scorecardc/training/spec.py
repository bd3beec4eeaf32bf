"""The spec: every setting of training, with its default."""

import json
import math
import re
import zlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, PlainValidator, ValidationError, model_validator

from scorecardc.card import Decision, Rule, Value, ValueType, limits, number_text
from scorecardc.card.decision_parts import PolicyRule, Rating
from scorecardc.card.numbers import PLAIN_DECIMAL, fits_decimals
from scorecardc.card.parts import Part, Text, explain
from scorecardc.card.records import ReasonMethod, Sampling
from scorecardc.data.cells import Stated
from scorecardc.data.read_options import Percent
from scorecardc.errors import ScorecardError
from scorecardc.wording import items

_BY_COLUMN = ("inputs", "features")
DECISION_KEYS = ("derived", "segments", "ratings", "rules", "reason_texts")
_CHOOSING = (
    *("method", "trend", "order", "candidates", "chi_square"),
    *("max_bins", "min_share", "min_goods", "min_bads", "small_bins", "rare_share"),
)

Method = Literal["optimal", "quantile", "uniform", "tree", "chimerge", "tree_chimerge"]
Trend = Literal["auto", "ascending", "descending", "peak", "valley", "none"]


def _word(given: Any) -> Any:
    return re.sub(r"[\s-]+", "_", given.strip().lower()) if isinstance(given, str) else given


def _number(given: Any) -> Any:
    if isinstance(given, bool):
        raise ScorecardError(f"{str(given).lower()} should be a number.")
    percent = isinstance(given, str) and re.fullmatch(rf"\s*({PLAIN_DECIMAL})\s*%\s*", given)
    return float(percent[1]) / 100 if percent else given


def _text(given: Any) -> Any:
    if isinstance(given, float):
        return number_text(given)
    return given if isinstance(given, str | list | tuple | Mapping) else str(given)


def _list(given: Any) -> Any:
    if isinstance(given, str):
        return items(given)
    return [given] if isinstance(given, int | float) else given


def _labels(given: Any) -> Any:
    """A label may hold a comma, so text is one label."""
    given = given.tolist() if hasattr(given, "tolist") else given
    return list(given) if isinstance(given, list | tuple | set | frozenset) else [given]


def _value(given: Any) -> Value:
    given = given.item() if hasattr(given, "item") else given
    if isinstance(given, bool):
        return given
    if isinstance(given, str) and given.strip(" "):
        return given.strip(" ")
    if isinstance(given, int | float) and abs(given) < 1e308:
        return float(given) + 0.0
    raise ScorecardError(f"{repr(given)[:80]} should be text, a finite number, true or false.")


def _penalty(given: Any) -> float | str:
    if (word := _word(given)) in ("cv", "none", math.inf):
        return "cv" if word == "cv" else "none"
    if re.fullmatch(PLAIN_DECIMAL, str(given)) and 1e-12 <= float(given) <= 1e12:
        return float(given)
    raise ScorecardError(f'{repr(given)[:80]} should be a number above 0, "cv" or "none".')


_Word, _Listed = BeforeValidator(_word), BeforeValidator(_list)
_Number = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_number)]
_Positive = Annotated[_Number, Field(gt=0)]
_Amount = Annotated[_Number, Field(ge=0)]
_Share = Annotated[_Number, Field(ge=0, le=1)]
_Whole = Annotated[int, BeforeValidator(_number)]
_Name = Annotated[Text, BeforeValidator(_text)]
_Names = Annotated[tuple[_Name, ...], _Listed]
_Labels = Annotated[tuple[_Name, ...], BeforeValidator(_labels)]
_Value = Annotated[Any, PlainValidator(_value)]
_Values = Annotated[tuple[_Value, ...], _Listed]


def _as_float(setting: object) -> object:
    return float(setting) if isinstance(setting, int) else setting


def spell(value: Value) -> str:
    """A value as a spec or a text column would spell it."""
    if isinstance(value, bool):
        return str(value).lower()
    return number_text(value) if isinstance(value, float) else value


class SpecTable(Part):
    """A table of the spec. Keys forgive letter case, hyphens and spaces; None stands for the default."""

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        return _tidied(cls, given)


def _tidied(table: type[SpecTable], given: Any) -> Any:
    if not isinstance(given, Mapping):
        return given
    known = {key.lower(): key for key in table.model_fields}
    tidy = {known.get(_word(key), key): value for key, value in given.items()}
    if len(tidy) < len(given):
        raise ScorecardError("a key stands twice, in two spellings. Keep one.")
    for key in tidy:
        if key not in table.model_fields and (home := home_of(key)):
            if table is SegmentSpec:
                home = re.sub(r"\[(?=binning|selection|regression|features)", "[segments.", home)
            raise ScorecardError(f'"{key}" belongs {home}. Move it there.')
    return {key: value for key, value in tidy.items() if value is not None}


class Binning(SpecTable):
    method: Annotated[Method, _Word] = "optimal"
    trend: Annotated[Trend, _Word] = "auto"
    max_bins: Annotated[_Whole, Field(ge=1, le=100)] | None = None  # the default depends on the fit
    min_share: _Share | None = None  # so does this one
    min_goods: _Amount = 5
    min_bads: _Amount = 5
    small_bins: bool | None = None  # by default, unless one of those three is given
    candidates: Annotated[_Whole, Field(ge=2, le=500)] = 50
    chi_square: _Amount | None = None
    min_rows: _Amount = 20
    rare_share: _Share = 0.01
    merge_equal: bool = True
    find_special: bool = True
    missing_bin: _Value = "auto"
    special_bin: _Value = "auto"
    small_bin: _Value = "nearest"
    out_of_range: Annotated[Rule, _Word] = "nearest"
    unseen: Annotated[Literal["neutral", "worst", "missing", "reject"], _Word] = "neutral"
    if_missing: Annotated[Literal["neutral", "worst", "reject"], _Word] = "neutral"

    @property
    def missing_rule(self) -> str | None:
        """The rule that takes every missing value, if `missing_bin` names one and not a bin."""
        word = spell(self.missing_bin).lower()
        return word if word in ("neutral", "worst") else None

    @property
    def has_limits(self) -> bool:
        return bool(self.model_fields_set & {"min_share", "min_goods", "min_bads"})


class FeatureSpec(Binning):
    cuts: Annotated[tuple[_Number, ...], _Listed, Field(max_length=limits.MAX_BINS_PER_FEATURE)] | None = None
    groups: tuple[_Values, ...] | None = None
    chosen_with: _Name | None = None  # in a resolved spec: `choosing_digest`, when training chose those
    order: _Values | None = None
    special: _Values = ()
    categorical: bool = False
    force: Annotated[Literal["in", "out"], _Word] | None = None
    reason: _Name | None = None

    @property
    def manual(self) -> bool:
        return self.cuts is not None or self.groups is not None

    @property
    def by_hand(self) -> bool:
        """Whether its bins are to stay just as they are given."""
        return self.manual and not self.merge_equal

    @property
    def named_values(self) -> list[Value]:
        """The categories that it lists."""
        return [value for group in (*(self.groups or ()), self.order or ()) for value in group]

    @property
    def choosing_digest(self) -> str:
        """Of the settings by which bins are chosen, and which given bins therefore override."""
        return f"{zlib.crc32(json.dumps([_as_float(getattr(self, key)) for key in _CHOOSING]).encode()):08x}"

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.cuts is not None and (self.groups is not None or self.order is not None or self.categorical):
            raise ScorecardError(
                '"cuts" is for numbers, and "groups", "order" or "categorical" for categories. Keep one.'
            )
        if self.order and len({spell(value).casefold() for value in self.order}) < len(self.order):
            raise ScorecardError('a value stands twice in "order", letter case aside. List it once.')
        return self


class InputSpec(SpecTable):
    """How a column is read, as in a card's input. The table is named after the column, unless it gives `column`."""

    column: _Name | None = None
    type: Annotated[ValueType, _Word] | None = None
    missing: _Values | None = None
    percent: Annotated[Percent, _Word] | None = None
    true_values: _Names = ()
    false_values: _Names = ()

    @property
    def implied_type(self) -> ValueType | None:
        if self.true_values or self.false_values:
            return "boolean"
        return "number" if self.percent else self.type

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.implied_type != (self.type or self.implied_type) or (self.percent and self.implied_type != "number"):
            raise ScorecardError('"percent" is for numbers, and "true_values" and "false_values" for booleans.')
        if any(isinstance(value, bool) for value in self.missing or ()):
            raise ScorecardError('"missing" lists numbers and text, not true or false.')
        return self


class Selection(SpecTable):
    iv_min: _Amount | None = None  # the default depends on the fit
    iv_max: _Positive | None = None
    max_correlation: _Share = 0.7
    max_vif: Annotated[_Number, Field(ge=1)] = 10
    max_psi: _Positive = 0.25
    drop_reversed: bool = True
    use_out_of_time: bool = False
    marginal_iv_min: _Amount | None = None  # by default, a share of iv_min
    max_p: Annotated[_Number, Field(gt=0, le=1)] = 0.1
    top_k: Annotated[_Whole, Field(ge=1)] | None = None
    stepwise: bool = False
    stepwise_p: Annotated[_Number, Field(gt=0, lt=1)] = 0.05


class Regression(SpecTable):
    C: Annotated[Any, PlainValidator(_penalty)] = 1.0
    cv_metric: Annotated[Literal["log_loss", "auc"], _Word] = "log_loss"
    cv_folds: Annotated[_Whole, Field(ge=2, le=100)] = 5
    class_weight: Annotated[Literal["none", "balanced"], _Word] = "none"
    population_bad_rate: Annotated[_Number, Field(gt=0, lt=1)] | None = None
    joint_spread: Annotated[_Number, Field(ge=1e-4, le=100)] = 0.25


class Scale(SpecTable):
    base_score: Annotated[_Number, Field(ge=-1e9, le=1e9)] = 600
    good_bad_odds: _Positive = 10
    pdo: Annotated[_Number, Field(ge=1e-9, le=1e9)] = 20
    range: Annotated[tuple[Annotated[_Number, Field(ge=-1e9, le=1e9)], ...], _Listed] | None = None
    decimals: Annotated[_Whole, Field(ge=0, le=9)] = 0
    score_decimals: Annotated[_Whole, Field(ge=0, le=9)] | None = None
    clamp: Annotated[tuple[_Number, ...], _Listed] | None = None
    reasons: Annotated[_Whole, Field(ge=0, le=limits.MAX_REASONS)] = 4
    reason_method: Annotated[ReasonMethod, _Word] = "mean"
    pass_mark: _Number | None = None
    decisions: tuple[Decision, ...] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.clamp is not None and (len(self.clamp) != 2 or self.clamp[0] > self.clamp[1]):
            raise ScorecardError('write "clamp" as [low, high], such as [300, 900].')
        if self.range is not None and (len(self.range) != 2 or self.range[0] >= self.range[1]):
            raise ScorecardError('write "range" as [low, high], such as [300, 850].')
        if self.range and not all(fits_decimals(end, self.decimals) for end in self.range):
            raise ScorecardError('"range" is finer than "decimals". Round it.')
        return self


class SegmentSpec(SpecTable):
    """The rows that get a table of their own, and the settings that differ for them."""

    name: _Name
    when: Text | None = None
    include: _Names | None = None
    exclude: _Names = ()
    fit: Annotated[Literal["woe", "joint"], _Word] | None = None
    binning: Binning = Field(default_factory=Binning)
    selection: Selection = Field(default_factory=Selection)
    regression: Regression = Field(default_factory=Regression)
    features: dict[str, FeatureSpec] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.regression.population_bad_rate is not None:
            raise ScorecardError('"population_bad_rate" is that of all segments together. Move it under [regression].')
        return self


class Spec(SpecTable):
    """Make one with `spec_from`, which takes a TOML file or a dict."""

    name: _Name | None = None
    version: _Name = "1"
    target: _Name | None = None
    bad: _Labels | None = None
    good: _Labels | None = None
    weight: _Name | None = None
    weight_kind: Annotated[Literal["sampling", "frequency"], _Word] = "sampling"
    group: _Name | None = None
    time: _Name | None = None
    oot_from: _Name | None = None
    holdout: Annotated[_Number, Field(ge=0, lt=1)] = 0
    seed: Annotated[_Whole, Field(ge=0, lt=2**32)] = 0
    special: _Values = ()
    include: _Names | None = None
    exclude: _Names = ()
    fit: Annotated[Literal["woe", "joint"], _Word] = "woe"
    binning: Binning = Field(default_factory=Binning)
    selection: Selection = Field(default_factory=Selection)
    regression: Regression = Field(default_factory=Regression)
    scale: Scale = Field(default_factory=Scale)
    inputs: dict[str, InputSpec] = Field(default_factory=dict)
    features: dict[str, FeatureSpec] = Field(default_factory=dict)
    derived: dict[Text, Text] = Field(default_factory=dict)
    segments: Annotated[tuple[SegmentSpec, ...], Field(max_length=limits.MAX_SEGMENTS)] = ()
    ratings: tuple[Rating, ...] = ()
    rules: tuple[PolicyRule, ...] = ()
    reason_texts: dict[Text, Text] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        """`decisions` can stand beside the ratings and the rules, as it does in a card."""
        if isinstance(given, Mapping) and "decisions" in given:
            given = dict(given)
            scale = dict(given.get("scale") or {})
            if scale.get("decisions"):
                raise ScorecardError('"decisions" stands at the top and under [scale]. Keep one.')
            given["scale"] = scale | {"decisions": given.pop("decisions")}
        return _tidied(cls, given)

    @property
    def is_whole_decision(self) -> bool:
        """Whether it asks for more than one table of points on the data's own columns."""
        return any(getattr(self, key) for key in DECISION_KEYS)

    def to_dict(self) -> dict[str, Any]:
        """Every setting as JSON data. An input, a feature or a segment has only the keys that were given for it."""
        data = self.model_dump(mode="json", exclude_none=True, exclude={*_BY_COLUMN, *DECISION_KEYS})
        for key in ("base_score", "pdo") if self.scale.range else ():
            if key not in self.scale.model_fields_set:
                del data["scale"][key]
        for key in _BY_COLUMN:
            data[key] = {
                name: own.model_dump(mode="json", exclude_unset=True) for name, own in getattr(self, key).items()
            }
        given = {key for key in DECISION_KEYS if getattr(self, key)}
        return data | self.model_dump(mode="json", include=given, exclude_unset=True, exclude_none=True)

    @property
    def sampling(self) -> Sampling:
        return Sampling.of(self.model_dump(mode="json", exclude_none=True, exclude={*_BY_COLUMN, *DECISION_KEYS}))

    def input_name(self, column: str) -> str:
        """The name of the [inputs] table that is, or would be, about this column."""
        return next((name for name, own in self.inputs.items() if own.column == column), column)

    def stated(self, column: str) -> Stated:
        """All that the spec says, or implies by the column's bins, about how it is read."""
        own = next((own for name, own in self.inputs.items() if (own.column or name) == column), InputSpec())
        feature = self.for_feature(column)
        # A column is read in one way for all segments.
        every = [feature, *(one.features[column] for one in self.segments if column in one.features)]
        grouped = [value for one in every for value in one.named_values]
        special = [code for one in every for code in one.special]
        rules = [*special, *(rule for one in every for rule in (one.missing_bin, one.special_bin, one.small_bin))]
        categorical = None
        if feature.categorical or feature.manual or feature.order:
            categorical = feature.cuts is None
        return Stated(
            type=own.implied_type,
            missing=own.missing,
            percent=own.percent,
            true_values=own.true_values,
            false_values=own.false_values,
            categorical=categorical,
            grouped=frozenset(value for value in grouped if isinstance(value, str)),
            named=frozenset(value for value in (*grouped, *rules) if isinstance(value, str)),
            kept=frozenset(map(spell, (*grouped, *special))),
        )

    def for_feature(self, name: str) -> FeatureSpec:
        """The feature's own settings, laid over those of all features."""
        own = self.features.get(name)
        given = {key: getattr(own, key) for key in own.model_fields_set} if own else {}
        if own and own.has_limits:
            given.setdefault("small_bins", False)
        if own and own.manual:
            given.setdefault("merge_equal", False)
        if "special" in given:
            given.setdefault("find_special", False)
        return _default_feature().model_copy(update=vars(self.binning) | {"special": self.special} | given)

    def renamed(self, find: Callable[[str], str]) -> "Spec":
        """The spec with each column under the data's own spelling of its name."""
        inputs: dict[str, InputSpec] = {}
        columns: dict[str, str] = {}
        for name, own in self.inputs.items():
            if name in self.derived:
                raise ScorecardError(f"{name!r} is under [derived], and so has no [inputs] table. Rename one.")
            column = find(own.column or name)
            if column in columns.values() or (name if own.column else column) in columns:
                raise ScorecardError(f"Two [inputs] tables of the spec name the column {column!r}. Merge them.")
            if own.column:
                inputs[name], columns[name] = own.model_copy(update={"column": column}), column
            else:
                inputs[column], columns[column] = own, column

        def candidate(name: str) -> str:
            return name if name in self.derived else find(name)

        def choices(table: Spec | SegmentSpec) -> dict[str, Any]:
            features = {columns.get(name) or candidate(name): own for name, own in table.features.items()}
            if len(features) < len(table.features):
                raise ScorecardError("Two [features] tables of the spec name the same column. Merge them.")
            lists = {key: getattr(table, key) for key in ("include", "exclude")}
            named = {key: tuple(map(candidate, names)) for key, names in lists.items() if names}
            return named | {"features": features} if features else named

        roles = {key: find(name) for key in ("target", "weight", "group", "time") if (name := getattr(self, key))}
        segments = tuple(one.model_copy(update=choices(one)) for one in self.segments)
        return self.model_copy(update=roles | choices(self) | {"inputs": inputs, "segments": segments})


@cache
def _default_feature() -> FeatureSpec:
    """Copying this is several times faster than making one for each column."""
    return FeatureSpec()


def home_of(key: object) -> str | None:
    """Where in a spec a key should stand, if anywhere."""
    key = _word(key)
    for name, field in Spec.model_fields.items():
        section: Any = (get_args(field.annotation) or [field.annotation])[-1]
        if key == name:
            return "at the top of the spec, above the first [table]"
        if key in map(str.lower, getattr(section, "model_fields", ())):
            return f"under [{name}.NAME]" if name in _BY_COLUMN else f"under [{name}]"
    return None


def validate_spec(data: Any) -> Spec:
    try:
        return Spec.model_validate(data)
    except ValidationError as error:
        raise ScorecardError(explain(error, Spec, data)) from None
