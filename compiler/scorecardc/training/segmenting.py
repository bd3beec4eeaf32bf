"""A table for each segment, all on one scale, and the single table that they are compared with."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.samples import TRAIN, population_factors
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import DataError, ScorecardError
from scorecardc.reference.scorer import score_range
from scorecardc.training.deriving import Expressions, with_codes
from scorecardc.training.examining import Surveyed
from scorecardc.training.spec import SegmentSpec, Spec
from scorecardc.training.spec_files import overlay, segment_spec, spec_from
from scorecardc.training.table_fit import Fit, Progress, fit_table

_LEAST_ROWS, _LEAST_OF_EACH = 50, 10
_TRIES_AT_A_RANGE = 8
_DEFAULTS_BY_TABLE = {"binning": ("max_bins", "min_share", "small_bins"), "selection": ("iv_min", "marginal_iv_min")}


class SegmentFit(NamedTuple):
    segment: SegmentSpec
    source: TrainingSource
    fit: Fit

    def resolved(self, whole: Spec) -> dict[str, Any]:
        """With its bins, and with each default that differs from the whole's, so that it gives its table again."""
        fit, own = self.fit, dict[str, Any]()
        for table, keys in _DEFAULTS_BY_TABLE.items():
            here, there = getattr(fit.spec, table), getattr(whole, table)
            if differing := {key: getattr(here, key) for key in keys if getattr(here, key) != getattr(there, key)}:
                own[table] = differing
        if fit.spec.regression.C == "cv":
            own["regression"] = fit.choices["regression"]
        given = self.segment.model_dump(mode="json", exclude_unset=True)
        return overlay(given, own | {"features": fit.choices["features"]})


class TableFitter:
    """`surveys` were made on all the training rows, where codes and leaks show best."""

    def __init__(
        self, source: TrainingSource, expressions: Expressions, surveys: Mapping[str, Surveyed], tell: Progress
    ) -> None:
        self._source, self._expressions, self._surveys, self._tell = source, expressions, surveys, tell
        dates = [name for name, one in expressions.operands.items() if one.input.type == "date"]
        self._unusable = dict.fromkeys(dates, Unusable("date", DATES))
        self._unusable |= {name: one.leak for name, one in surveys.items() if one.leak}

    def single(self, spec: Spec) -> Fit:
        own_codes = self._expressions.own_codes if spec.special else {}
        codes = {name: with_codes(own, spec.for_feature(name).find_special) for name, own in own_codes.items()}
        return fit_table(self._source, spec_from(spec, features=codes), [], self._tell, self._unusable)

    def segments(self, spec: Spec) -> list[SegmentFit]:
        sources = self._source.segments(self._expressions.conditions)
        for segment, source in zip(spec.segments, sources, strict=True):
            _require_enough(segment, source)
        if not spec.scale.range:
            return self._fitted(spec, sources)
        # The points depend on the scale through rounding and merging, so it is found by trying.
        low, high = spec.scale.range
        scale = spec.scale.model_copy(update={"range": None, "clamp": None, "score_decimals": None})
        for attempt in range(_TRIES_AT_A_RANGE):
            fits = self._fitted(spec.model_copy(update={"scale": scale}), sources)
            ends = np.array([score_range(one.fit.card) for one in fits])
            least, most = float(ends.min()), float(ends.max())
            if attempt and low <= least and most <= high:
                return fits
            stretch = (high - low - 2 * attempt * 10**-scale.decimals) / (most - least)
            base_score = (low + high) / 2 + (scale.base_score - (least + most) / 2) * stretch
            scale = scale.model_copy(
                update={"pdo": float(f"{scale.pdo * stretch:.6g}"), "base_score": round(base_score, 6)}
            )
            if stretch <= 0:
                break
        raise ScorecardError('No scale keeps every segment within "range". Widen it, or give more "decimals".')

    def _fitted(self, spec: Spec, sources: Sequence[TrainingSource]) -> list[SegmentFit]:
        return [self._fit(spec, segment, source) for segment, source in zip(spec.segments, sources, strict=True)]

    def _fit(self, whole: Spec, segment: SegmentSpec, source: TrainingSource) -> SegmentFit:
        try:
            spec = segment_spec(whole, segment)
            spec = spec_from(spec, features=self._codes(spec), regression=self._population(whole, source))
            fit = fit_table(source, spec, [], lambda step: self._tell(f"{segment.name}: {step}"), self._unusable)
        except ScorecardError as error:
            raise type(error)(f"Segment {segment.name!r}: {error}") from None
        return SegmentFit(segment, source, fit)

    def _codes(self, spec: Spec) -> dict[str, dict[str, Any]]:
        """A segment finds none of its own in what expressions can read, whose guards are already written."""
        features = {}
        for name, surveyed in self._surveys.items():
            own, given = spec.for_feature(name), spec.features.get(name)
            is_read = name in self._expressions.surveys
            if not (given and "special" in given.model_fields_set) and (surveyed.found_codes or is_read):
                stated = self._expressions.own_codes.get(name, own.special)
                found = surveyed.found_codes if own.find_special else []
                features[name] = with_codes([*stated, *found], own.find_special and not is_read)
        return features

    def _population(self, whole: Spec, source: TrainingSource) -> dict[str, float] | None:
        """Bads were oversampled alike in all segments, each of which has a bad rate of its own."""
        if (rate := whole.regression.population_bad_rate) is None:
            return None
        totals = source.sizes[TRAIN].totals * population_factors(self._source.sizes[TRAIN].totals, rate)
        return {"population_bad_rate": float(totals[1] / totals.sum())}


def _require_enough(segment: SegmentSpec, source: TrainingSource) -> None:
    size = source.sizes.get(TRAIN)
    goods, bads = (0, 0) if size is None else (size.totals * size.worth).round().tolist()
    if goods + bads >= _LEAST_ROWS and min(goods, bads) >= _LEAST_OF_EACH:
        return
    if size is None:
        held = "no training rows"
    elif not size.records.all():
        held = f"only one class in its {size.records.sum():,} training rows"
    else:
        held = f"too few training rows, {goods:,.0f} good and {bads:,.0f} bad"
    raise DataError(
        f"Segment {segment.name!r} has {held}. A table needs {_LEAST_ROWS} rows, with {_LEAST_OF_EACH} of each class. "
        'Change "when" in [[segments]], or join it to another; to decide such rows without points, write a rule.'
    )
