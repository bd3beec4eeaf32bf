"""Training as scikit-learn estimators. A parameter that is None leaves the spec's value, or the default."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils import ClassifierTags, Tags, check_array, check_consistent_length, column_or_1d
from sklearn.utils.validation import check_is_fitted, validate_data

from scorecardc.card import Feature
from scorecardc.card.records import DroppedColumn
from scorecardc.data.frames import column_finder, column_from_series, score
from scorecardc.data.learned_inputs import Unusable
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import TRAIN, Split, bad_labels, split_rows
from scorecardc.data.training_frame import TrainingFrame
from scorecardc.errors import DataError, ScorecardError, suggest
from scorecardc.evidence import bin_label, woe_and_iv
from scorecardc.reference import Coded, FeatureTable, read_value
from scorecardc.threads import map_threads
from scorecardc.training.candidates import Candidate
from scorecardc.training.examining import bin_column
from scorecardc.training.pipeline import named_columns, train_on
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import SpecSource, spec_from, with_defaults


class _Estimator:
    """What both estimators do with their inputs."""

    spec: SpecSource
    bad: object
    good: object
    special: Any

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()  # type: ignore[misc]
        tags.input_tags.allow_nan = tags.input_tags.categorical = tags.input_tags.string = True
        tags.target_tags.required = True
        tags.classifier_tags = ClassifierTags(multi_class=False)
        return tags

    def _frame(self, X: Any, fitting: bool) -> pd.DataFrame:
        """An array's columns are named as in training, or else x0, x1 and so on."""
        if hasattr(X, "columns"):
            frame = named_columns(X)
        else:
            X = check_array(X, dtype=None, ensure_all_finite=False, ensure_min_samples=2 if fitting else 1)
            frame = pd.DataFrame(X, columns=[f"x{at}" for at in range(X.shape[1])])
        # A frame that is scored needs only the columns in use, in any order.
        if fitting or not (hasattr(X, "columns") and hasattr(self, "feature_names_in_")):
            # Not every scikit-learn can read the names of a polars frame.
            validate_data(self, frame if hasattr(X, "to_pandas") else X, reset=fitting, skip_check_array=True)
            if fitting:
                self._names = list(frame.columns)
            frame.columns = pd.Index(self._names, dtype=object)
        return frame

    def _inputs(self, X: Any, y: Any, weights: Any, **changes: Any) -> tuple[TrainingFrame, Split, Spec]:
        if y is None:
            raise DataError(f"{type(self).__name__} requires y to be passed, but the target y is None.")
        frame = self._frame(X, fitting=True)
        binning = {key: getattr(self, key) for key in ("method", "trend", "max_bins", "min_share")}
        spec = spec_from(self.spec, bad=self.bad, good=self.good, special=self.special, binning=binning, **changes)
        # y is the target, so a spec that names one serves even if X lacks that column.
        name = getattr(y, "name", None)
        target = spec.target or (name if isinstance(name, str) and name not in ("", *frame.columns) else None)
        spec = spec.model_copy(update={"target": None}).renamed(column_finder(frame).find)
        y = y if isinstance(y, pd.Series) else pd.Series(column_or_1d(y, warn=True))
        check_consistent_length(frame, y)
        try:
            labels = bad_labels(y, spec.bad, spec.good)
        except DataError as error:
            if y.nunique() <= 2 or spec.good:
                raise
            # scikit-learn's checks look for these words.
            refusal = "Only binary classification is supported. A multiclass or continuous target is not."
            raise DataError(f"{refusal} {error}") from None
        self._labels = y.iloc[[int(np.argmax(labels == outcome)) for outcome in (0, 1)]].to_numpy()
        weights = frame[spec.weight] if weights is None and spec.weight else weights
        split = split_rows(spec.sampling, frame, y, labels, weights)
        return TrainingFrame(frame, split, ReadOptions()), split, spec.model_copy(update={"target": target})


class ScorecardClassifier(_Estimator, ClassifierMixin, BaseEstimator):
    """Bins, selects, fits and scales. `card_` is the card, and `spec_text_` the TOML that gives it again.

    `spec` is a TOML file or a dict, and holds every setting; the other parameters override its commonest.
    `fit_method` is the spec's `fit`.
    """

    def __init__(
        self,
        spec: SpecSource = None,
        *,
        bad: object = None,
        good: object = None,
        special: Any = None,
        method: str | None = None,
        trend: str | None = None,
        max_bins: int | None = None,
        min_share: float | None = None,
        iv_min: float | None = None,
        fit_method: str | None = None,
        C: float | str | None = None,
        class_weight: str | None = None,
    ) -> None:
        self.spec, self.bad, self.good, self.special = spec, bad, good, special
        self.method, self.trend, self.max_bins, self.min_share = method, trend, max_bins, min_share
        self.iv_min, self.fit_method, self.C, self.class_weight = iv_min, fit_method, C, class_weight

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        regression = {"C": self.C, "class_weight": self.class_weight}
        changes = {"fit": self.fit_method, "selection": {"iv_min": self.iv_min}, "regression": regression}
        source, split, spec = self._inputs(X, y, sample_weight, **changes)
        trained = train_on(source, spec, split.notes)
        self.card_, self.spec_text_ = trained.card, trained.spec_text
        self.classes_, self._totals = np.sort(self._labels), source.sizes[TRAIN].totals
        return self

    def score_samples(self, X: Any) -> np.ndarray:
        """The card's scores, where higher is safer. (`score` is scikit-learn's accuracy.)"""
        check_is_fitted(self)
        return score(self.card_, self._frame(X, fitting=False), "score")["score"].to_numpy(float, na_value=np.nan)

    def decision_function(self, X: Any) -> np.ndarray:
        """The log odds of `classes_[1]`, from the card's own score."""
        scores, scaling = self.score_samples(X), self.card_.scaling
        assert scaling is not None
        log_odds_of_bad = (scaling.offset - scores) / scaling.factor
        return log_odds_of_bad if self.classes_[1] == self._labels[1] else -log_odds_of_bad

    def predict_proba(self, X: Any) -> np.ndarray:
        return expit(np.outer(self.decision_function(X), [-1, 1]))

    def predict(self, X: Any) -> np.ndarray:
        log_odds = self.decision_function(X)
        if np.isnan(log_odds).any():
            raise DataError("The card rejects some rows, which so have no class. Use predict_proba to find them.")
        return self.classes_[(log_odds > 0).astype(int)]

    def bin_table(self, feature: str | None = None) -> pd.DataFrame:
        """The bins of one feature or of all, with counts, bad rates, WOE, IV and points."""
        check_is_fitted(self)
        card = self.card_
        if not card.segments or feature not in (None, *card.feature_names):
            return _bin_table(card.all_features, self._totals, feature)
        assert card.training is not None and card.training.segments is not None
        tables = {}
        for segment in card.segments:
            if feature in (None, *(one.name for one in segment.features)):
                first, rate = segment.features[0], card.training.segments[segment.name].samples[TRAIN].bad_rate
                weight = sum(bin.count or 0 for bin in first.bins) + sum((first.flagged or {}).values())
                tables[segment.name] = _bin_table(segment.features, weight * np.array([1 - rate, rate]), feature)
        return pd.concat(tables, names=["segment"])

    def feature_table(self) -> pd.DataFrame:
        """Every column's statistics, or the reason why it was dropped."""
        check_is_fitted(self)
        card, training = self.card_, self.card_.training
        assert training is not None
        if not training.segments:
            return _feature_table(card.features, training.dropped)
        tables = {
            one.name: _feature_table(one.features, [*training.dropped, *training.segments[one.name].dropped])
            for one in card.segments
        }
        return pd.concat(tables, names=["segment"])


class WoeEncoder(_Estimator, OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Replaces each column with its WOE. It selects nothing: a column that cannot be binned gives 0.

    `missing_indicator` adds a 0/1 column, `<name>_missing`, for each feature that is over 30% missing.
    """

    def __init__(
        self,
        spec: SpecSource = None,
        *,
        bad: object = None,
        good: object = None,
        special: Any = None,
        method: str | None = None,
        trend: str | None = None,
        max_bins: int | None = None,
        min_share: float | None = None,
        missing_indicator: bool = False,
    ) -> None:
        self.spec, self.bad, self.good, self.special = spec, bad, good, special
        self.missing_indicator = missing_indicator
        self.method, self.trend, self.max_bins, self.min_share = method, trend, max_bins, min_share

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        # It judges nothing, so it keeps no row back.
        source, _, spec = self._inputs(X, y, sample_weight, holdout=0)
        size = source.sizes[TRAIN]
        spec = with_defaults(spec, size.totals * size.worth)

        def encode(name: str) -> Candidate | None:
            try:
                return bin_column(source.column(name, spec.stated(name)), size, spec.for_feature(name), screened=False)
            except Unusable:
                return None
            except ScorecardError as error:
                raise ScorecardError(f"Feature {name!r}: {error}") from None

        found = [one for one in map_threads(encode, filter(None, source.names), len(source.frame)) if one]
        self._tables, self._totals = {one.name: one.table for one in found}, size.totals
        self.iv_ = dict.fromkeys(self._names, 0.0) | {one.name: one.iv for one in found}
        self.missing_rate_ = {one.name: one.missing_rate for one in found}
        self.indicated_ = [one.name for one in found if self.missing_indicator and one.mostly_missing]
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        frame = self._frame(X, fitting=False)
        find, names = column_finder(frame).find, [*self._names, *self.indicated_]
        encoded = np.zeros((len(frame), len(names)), order="F")
        for at, name in enumerate(names):
            if table := self._tables.get(name):
                series = frame[find(name)]
                if at < len(self._names):
                    encoded[:, at] = table.woe.take(table.locate(column_from_series(table.input, series)))
                else:
                    encoded[:, at] = _is_missing(table, series)
        return encoded

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        names = super().get_feature_names_out(input_features).tolist()
        indicators = [f"{names[self._names.index(name)]}_missing" for name in self.indicated_]
        return np.array(names + indicators, dtype=object)

    def bin_table(self, feature: str | None = None) -> pd.DataFrame:
        """The bins of one feature or of all, with counts, bad rates, WOE and IV."""
        check_is_fitted(self)
        features = [table.feature for table in self._tables.values()]
        return _bin_table(features, self._totals, feature).drop(columns="points")


def _is_missing(table: FeatureTable, series: pd.Series) -> np.ndarray:
    column = column_from_series(table.input, series)
    if isinstance(column, Coded):
        return np.array([read_value(table.input, level) is None for level in (*column.levels, None)])[column.codes]
    return np.isnan(column) | np.isin(column, [code for code in table.input.missing if isinstance(code, float)])


def _bin_table(features: Iterable[Feature], totals: np.ndarray, name: str | None) -> pd.DataFrame:
    """A row for each bin of one trained feature or of all, indexed by feature and position."""
    by_name = {feature.name: feature for feature in features}
    if name is not None and name not in by_name:
        raise ScorecardError(f"There is no binned feature {name!r}. {suggest(name, by_name)}")
    tables = {}
    for feature in by_name.values() if name is None else [by_name[name]]:
        rows, bads = np.array([(bin.count, bin.bad) for bin in feature.bins], dtype=float).T
        tables[feature.name] = pd.DataFrame(
            {
                "bin": [bin_label(bin, whole=True) for bin in feature.bins],
                "count": rows,
                "share": rows / totals.sum(),
                "good": rows - bads,
                "bad": bads,
                "bad_rate": bads / rows,
                "woe": [bin.woe for bin in feature.bins],
                "iv": woe_and_iv(np.array([rows - bads, bads]), totals)[1],
                "points": [bin.points for bin in feature.bins],
            }
        )
        if feature.bins[0].rows is not None:
            tables[feature.name].insert(1, "rows", [bin.rows for bin in feature.bins])
    return pd.concat(tables, names=["feature", "position"]) if name is None else tables[name]


def _feature_table(features: Iterable[Feature], dropped: Iterable[DroppedColumn]) -> pd.DataFrame:
    """A row for each column: the statistics of those in the card, and why each of the others was dropped."""
    rows = {one.name: {"kept": True, **dict(one.statistics or ())} for one in features}
    for column in dropped:
        rows[column.name] = {"kept": False, **column.model_dump(exclude={"name"})}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("feature")
