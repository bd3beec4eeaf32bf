"""The sums that training asks for, from a frame in memory."""

import hashlib
import operator
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from scorecardc.card import Card, Term
from scorecardc.card.records import Baseline
from scorecardc.data.cells import Liberties, Stated
from scorecardc.data.counts import UNKNOWN, Counts, baseline_of_rows, count_codes, count_scores, count_values
from scorecardc.data.frames import score_frame
from scorecardc.data.learned_inputs import Learned, Origin, learn_column, learn_derived
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import TRAIN, Sample, Split
from scorecardc.data.training_source import NumberSums, Operand, SampleSize
from scorecardc.errors import DataError
from scorecardc.evidence import placements
from scorecardc.reference import Coded, Column, FeatureTable, RowValues, Scored
from scorecardc.threads import map_threads

_BLOCK_CELLS = 1 << 18
_LEAST_BLOCK_ROWS = 2048
# A fixed number of partial sums, so that the result does not depend on the number of cores.
_STRANDS = 4
# scikit-learn needs the whole matrix in memory, which past this would take 256 MB.
_MOST_CELLS = 32_000_000
_PERIODS = 4
# Whole weights up to this choose the bins and features that repeated rows would. They overstate little.
_MOST_REPEATS = 5


def _are_repeats(weights: np.ndarray, bad: np.ndarray) -> bool:
    """Weights that go by the outcome alone, such as 4 for every good, undo sampling however small they are."""
    if weights.max() > _MOST_REPEATS or (weights % 1).any():
        return False
    return not np.ptp(weights) or any(np.ptp(weights[own]) for own in (bad, ~bad) if own.any())


def _size_of(sample: Sample, frequencies: bool, days: np.ndarray | None = None) -> SampleSize:
    bads, dates = len(sample.bad_rows), None
    if days is not None and not np.isnat(own := sample.of(days)).all():
        dates = str(np.nanmin(own))[:10], str(np.nanmax(own))[:10]
    worth, weights = np.ones(2), sample.weights
    if weights is not None and not frequencies and not _are_repeats(weights, sample.bad):
        # Kish's effective sample size, over the total weight.
        squares = np.bincount(sample.bad, weights**2, minlength=2)
        np.divide(sample.totals, squares, out=worth, where=squares > 0)
    return SampleSize(np.array([len(sample.rows) - bads, bads]), sample.totals, worth, dates)


class TrainingFrame:
    """A `TrainingSource`. `liberties` are those that a file's reader took to make the frame."""

    def __init__(
        self,
        frame: pd.DataFrame,
        split: Split,
        options: ReadOptions,
        origin: Origin = "frame",
        liberties: Mapping[str, Liberties] | None = None,
    ) -> None:
        self._frame, self.split, self.samples = frame, split, split.samples
        self._options, self._origin, self._liberties = options, origin, liberties or {}
        # Taking columns out of a frame is not safe on several threads.
        self._series = {str(name): series for name, series in frame.items()}
        self._converted: dict[str, np.ndarray] = {}
        self._values, self._derived = RowValues(len(frame)), list[str]()
        self.binned: dict[str, tuple[np.ndarray, np.ndarray]] = {}  # the training rows' slots, and each slot's WOE
        self.names = list(self._series)
        self.sizes = {name: _size_of(sample, split.frequencies, split.days) for name, sample in self.samples.items()}

    @property
    def frame(self) -> pd.DataFrame:
        """The frame, with each column as a card can read it."""
        frame = self._frame.copy(deep=False) if self._converted else self._frame
        for name, values in self._converted.items():
            frame[name] = values
        return frame

    def digest(self) -> bytes:
        # The label of a row that is in no sample counts as blank.
        labels, weights = np.full((2, len(self._frame)), np.nan, dtype=np.float32)
        for sample in self.samples.values():
            labels[sample.rows] = sample.bad
            if sample.weights is not None:
                weights[sample.rows] = sample.weights
        return hashlib.sha256(labels.tobytes() + weights.tobytes()).digest()

    def column(self, name: str, stated: Stated) -> "FrameColumn":
        learned = self._learned(name, stated)
        if learned.input.type == "date":
            # As numbers, YYYYMMDD, dates can be screened like any others.
            figures = RowValues.of([learned.input], [learned.values])[name]
            learned = replace(learned, values=figures)
        return FrameColumn(self, name, learned)

    def _learned(self, name: str, stated: Stated) -> Learned:
        if name in self._derived:
            return learn_derived(name, self._values.types[name], self._values.column(name), stated)
        taken = self._liberties.get(name, Liberties())
        learned = learn_column(self._series[name], stated, self._options, self._origin, taken)
        if learned.converted:
            values = learned.values
            self._converted[name] = values.to_objects() if isinstance(values, Coded) else values
        return learned

    def operands(self, stated: Mapping[str, Stated], columns: Mapping[str, str]) -> dict[str, Operand]:
        learned = {column: self._learned(column, own) for column, own in stated.items()}
        if columns:
            inputs = [learned[column].input.model_copy(update={"name": name}) for name, column in columns.items()]
            self._values = RowValues.of(inputs, [learned[column].values for column in columns.values()])
        return {column: Operand(one.input, one.notes) for column, one in learned.items()}

    def derive(self, name: str, term: Term) -> None:
        self._values.define(name, term.type, self._values.evaluate(term))
        self._derived.append(name)
        self.names.append(name)

    def segments(self, conditions: Sequence[Term]) -> list["TrainingFrame"]:
        left, parts = np.ones(len(self._frame), dtype=bool), []
        for holds in (*(self._values.evaluate(term) == 1 for term in conditions), left):
            part = TrainingFrame(
                self._frame, self.split.where(left & holds), self._options, self._origin, self._liberties
            )
            part.names, part._converted = self.names, self._converted
            part._values, part._derived = self._values, self._derived
            parts.append(part)
            left &= ~holds
        return parts

    def _scored(self, card: Card, rows: np.ndarray) -> Scored:
        """A card of one table can take derived values as its columns."""
        derived = [name for name in card.columns if name in self._derived]
        frame = self.frame[[name for name in card.columns if name not in derived]].iloc[rows].copy(deep=False)
        for name in derived:
            column = self._values.column(name)
            frame[name] = (column.to_objects() if isinstance(column, Coded) else column)[rows]
        return score_frame(card, frame)

    def woe_sums(self, names: Sequence[str]) -> "WoeMatrix":
        slots, woe = [self.binned[name][0] for name in names], [self.binned[name][1] for name in names]
        return WoeMatrix(slots, woe, self.samples[TRAIN], self.split.frequencies, self.split.groups)

    def by_score(self, card: Card, sample: str) -> Counts:
        rows = self.samples[sample]
        if sample == TRAIN and not card.has_expressions:
            return count_scores(Scored(card, [self.binned[name][0] for name in card.columns]), rows)
        return count_scores(self._scored(card, rows.rows), rows)

    def baseline(self, card: Card, factors: np.ndarray) -> Baseline:
        known = self.samples[TRAIN]
        samples = [known, *filter(None, [self.split.unlabelled.get(TRAIN)])]
        rows = np.concatenate([one.rows for one in samples])
        outcomes = np.full(len(rows), UNKNOWN)
        outcomes[: len(known.rows)] = known.bad
        weights = np.concatenate([one.each_weight for one in samples]) * np.append(factors, 1.0)[outcomes]
        return baseline_of_rows(card, self._scored(card, rows), outcomes, weights)

    def gini_gain(self, card: Card, other: Card, sample: str) -> tuple[float, float]:
        rows = self.samples[sample]

        def placed(card: Card) -> np.ndarray:
            # A rejected row ranks lowest.
            scores = np.nan_to_num(self._scored(card, rows.rows).score_or_missing, nan=-np.inf)
            distinct, codes = np.unique(scores, return_inverse=True)
            of_goods, of_bads = placements(*count_codes(codes, len(distinct), rows).cells)
            return np.where(rows.bad, of_bads[codes], of_goods[codes])

        gains, size = 2 * (placed(card) - placed(other)), self.sizes[sample]
        gain = np.average(gains, weights=rows.each_weight)
        spread = np.bincount(rows.bad, rows.each_weight * (gains - gain) ** 2) / size.totals
        return float(gain), float(np.sqrt((spread / (size.totals * size.worth)).sum()))

    def by_slot(self, name: str, slots: int) -> Counts:
        return count_codes(self.binned[name][0], slots, self.samples[TRAIN])

    def by_period(self, name: str, slots: int) -> list[Counts]:
        return [count_codes(self.binned[name][0][at], slots, rows) for at, rows in self._periods]

    @cached_property
    def _periods(self) -> list[tuple[np.ndarray, Sample]]:
        """Each period's positions among the training rows, and those rows."""
        if self.split.days is None:
            return []
        rows = self.samples[TRAIN]
        days = rows.of(self.split.days)
        ranked = np.sort(days[~np.isnat(days)])
        starts = np.unique(ranked[np.arange(_PERIODS) * len(ranked) // _PERIODS] if len(ranked) else ranked)
        period = np.where(np.isnat(days), 0, starts.searchsorted(days, "right"))
        positions = (np.flatnonzero(period == at + 1) for at in range(len(starts)))
        return [(at, rows.where(at)) for at in positions]

    def rows_by_slot(self, name: str, slots: int) -> Counts | None:
        rows = self.samples[TRAIN]
        return None if rows.weights is None else count_codes(self.binned[name][0], slots, replace(rows, weights=None))

    def applicants(self, card: Card, factors: np.ndarray) -> tuple[Scored, np.ndarray]:
        rows, slots = self.samples[TRAIN], [self.binned[name][0] for name in card.columns]
        weights = factors[rows.bad.view(np.uint8)] * rows.each_weight
        if others := self.split.unlabelled.get(TRAIN):
            scored = self._scored(card, others.rows)
            slots = [np.concatenate(pair) for pair in zip(slots, scored.slots, strict=True)]
            weights = np.concatenate([weights, others.each_weight])
        return Scored(card, slots), weights


class FrameColumn:
    """A `ColumnSums`."""

    def __init__(self, source: TrainingFrame, name: str, learned: Learned) -> None:
        self._source, self._name, self._whole = source, name, learned.values
        self.input, self.needs_options, self.notes = learned.input, learned.needs_options, learned.notes
        self.levels = self._whole.levels if isinstance(self._whole, Coded) else None
        self._train = source.samples[TRAIN]
        self._training = self._rows_of(self._train)

    def _rows_of(self, sample: Sample) -> Column:
        if isinstance(self._whole, Coded):
            return Coded(sample.of(self._whole.codes), self._whole.levels)
        return sample.of(self._whole)

    def digest(self) -> bytes:
        if isinstance(self._whole, Coded):
            codes = self._whole.codes.astype("<i4", copy=False)
            return hashlib.sha256(repr(self.levels).encode() + hashlib.sha256(codes.data).digest()).digest()
        return hashlib.sha256(self._whole.data).digest()

    def by_cuts(self) -> NumberSums:
        values, sample = np.asarray(self._training), self._train
        blank = np.flatnonzero(np.isnan(values))
        return NumberSums(
            SortedRows.of(values, sample) if sample.weights is None else count_values(values, sample),
            len(values) - len(blank),
            sample.where(blank).totals,
        )

    def by_level(self) -> tuple[Counts, np.ndarray]:
        assert isinstance(self._training, Coded)
        codes, size = self._training.codes, len(self._training.levels)
        counts = count_codes(codes, size, self._train)
        if self._train.weights is None or self._source.split.frequencies:
            return counts, counts.rows
        return counts, np.bincount(codes + 1, minlength=size + 1)[1:]

    def counts_the_rows(self, span: float) -> bool:
        return span < len(self._whole) or bool((np.diff(self._whole) == 1).mean() > 0.5)

    def rises_by_row(self) -> bool:
        return bool((np.diff(pd.unique(np.asarray(self._whole))) == 1).mean() > 0.5)

    def by_slot(self, table: FeatureTable, sample: str) -> Counts:
        rows = self._source.samples[sample]
        return count_codes(table.locate(self._rows_of(rows)), len(table.bin), rows)

    def keep(self, table: FeatureTable) -> None:
        self._source.binned[self._name] = table.locate(self._training), table.woe


@dataclass(frozen=True, eq=False)
class SortedRows:
    """A `ByCuts` for rows of equal weight. Counting each distinct value instead would slow a fit by a fifth."""

    keys: np.ndarray
    _bads: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray, sample: Sample) -> "SortedRows":
        every, bads = np.sort(values), np.sort(values.take(sample.bad_rows))
        # NaN sorts last.
        return cls(every[: every.searchsorted(np.nan)], bads[: bads.searchsorted(np.nan)])

    def at(self, keys: Sequence[float]) -> np.ndarray:
        rows, bads = (own.searchsorted(keys, "right") - own.searchsorted(keys) for own in (self.keys, self._bads))
        return np.array([rows - bads, bads], dtype=float)

    def without(self, keys: Sequence[float]) -> "SortedRows":
        def rest(ranked: np.ndarray) -> np.ndarray:
            edges = np.column_stack([ranked.searchsorted(keys), ranked.searchsorted(keys, "right")])
            return np.concatenate(np.split(ranked, np.sort(edges, axis=None))[::2])

        return SortedRows(rest(self.keys), rest(self._bads))

    def between(self, cuts: np.ndarray) -> np.ndarray:
        below = np.zeros((2, len(cuts) + 2))
        for own, ranked in zip(below, (self.keys, self._bads), strict=True):
            own[1:-1], own[-1] = ranked.searchsorted(cuts), len(ranked)
        below[0] -= below[1]
        return below[:, 1:] - below[:, :-1]

    def quantiles(self, shares: np.ndarray) -> np.ndarray:
        return self.keys.take((shares * len(self.keys)).astype(np.intp), mode="clip")


@dataclass(frozen=True, eq=False)
class WoeMatrix:
    """A `WoeSums`: the matrix is held as one byte a cell, and expanded a cache-sized block at a time."""

    slots: Sequence[np.ndarray]
    woe: Sequence[np.ndarray]  # by slot
    sample: Sample
    frequencies: bool
    groups: np.ndarray | None  # by row of the whole frame

    @property
    def features(self) -> int:
        return len(self.slots)

    @property
    def size(self) -> SampleSize:
        return _size_of(self.sample, self.frequencies)

    def only(self, features: Sequence[int]) -> "WoeMatrix":
        return replace(self, slots=[self.slots[at] for at in features], woe=[self.woe[at] for at in features])

    def reweighted(self, factors: np.ndarray) -> "WoeMatrix":
        weights = factors[self.sample.bad.view(np.uint8)]
        if self.sample.weights is not None:
            weights *= self.sample.weights
        return replace(self, sample=replace(self.sample, weights=weights))

    def _where(self, rows: np.ndarray) -> "WoeMatrix":
        return replace(self, slots=[slots[rows] for slots in self.slots], sample=self.sample.where(rows))

    def thinned(self, records: int) -> "WoeMatrix | None":
        bad = self.sample.bad
        stride = len(bad) // records
        return self._where(np.arange(0, len(bad), stride)) if stride >= 4 and 0 < bad[::stride].mean() < 1 else None

    def folds(self, count: int, seed: int) -> Iterator[tuple["WoeMatrix", "WoeMatrix"]]:
        bad, groups = self.sample.bad, None if self.groups is None else self.sample.of(self.groups)
        if groups is not None and (with_bads := len(np.unique(groups[bad]))) < count:
            raise DataError(f"Only {with_bads} groups have bad rows, too few for {count} folds. Give C a number.")
        folding = StratifiedKFold if groups is None else StratifiedGroupKFold
        for seen, unseen in folding(count, shuffle=True, random_state=seed).split(bad, bad, groups):
            yield self._where(seen), self._where(unseen)

    def moments(self) -> np.ndarray:
        def products(rows: slice) -> np.ndarray:
            block = self._block(rows)
            if self.sample.weights is not None:
                block *= np.sqrt(self.sample.weights[rows])
            return block @ block.T

        return self._sum(products)

    def derivatives(self, coefficients: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        sums = self._sum(partial(self._block_derivatives, coefficients))
        return float(sums[-1, -1]), sums[-1, :-1], sums[:-1, :-1]

    def _block_derivatives(self, coefficients: np.ndarray, rows: slice) -> np.ndarray:
        """The Hessian, with a last row of the gradient and then the loss."""
        block, bad = self._block(rows), self.sample.bad[rows]
        weights = 1.0 if self.sample.weights is None else self.sample.weights[rows]
        chance = expit(coefficients @ block)
        sums = np.zeros((len(block) + 1, len(block) + 1))
        sums[-1, :-1] = block @ (weights * (chance - bad))
        sums[-1, -1] = -np.sum(weights * np.log(np.abs(~bad - chance) + 1e-300))
        block *= np.sqrt(weights * chance * (1 - chance))
        sums[:-1, :-1] = block @ block.T
        return sums

    def gradient_variance(self, coefficients: np.ndarray) -> np.ndarray | None:
        weights = self.sample.weights
        if weights is None or self.frequencies:
            return None

        def products(rows: slice) -> np.ndarray:
            block = self._block(rows)
            block *= weights[rows] * (expit(coefficients @ block) - self.sample.bad[rows])
            return block @ block.T

        return self._sum(products)

    def solve(self, C: float, start: np.ndarray, tolerance: float) -> np.ndarray | None:
        if len(self.sample.bad) * self.features > _MOST_CELLS:
            return None
        model = LogisticRegression(tol=tolerance, max_iter=1000, warm_start=True)
        # From 1.10, scikit-learn takes the penalty as alpha, which is 1 / C.
        model.set_params(**{"alpha": 1 / C} if "alpha" in model.get_params() else {"C": C})
        model.intercept_, model.coef_ = start[:1].copy(), start[None, 1:].copy()
        with warnings.catch_warnings():
            # This near the optimum the line search can run out of digits, which it reports as a failure.
            warnings.simplefilter("ignore", ConvergenceWarning)
            model.fit(self._matrix, self.sample.bad, sample_weight=self.sample.weights)
        return np.concatenate([model.intercept_, model.coef_[0]])

    def by_log_odds(self, coefficients: np.ndarray) -> Counts:
        effects = [slope * woe for slope, woe in zip(coefficients[1:], self.woe, strict=True)]
        return count_values(self._log_odds(coefficients[0], effects), self.sample)

    def slot_sums(self, intercept: float, effects: Sequence[np.ndarray]) -> "RowResiduals":
        return RowResiduals(self, self._log_odds(intercept, effects))

    def _log_odds(self, intercept: float, effects: Sequence[np.ndarray]) -> np.ndarray:
        log_odds = np.full(len(self.sample.bad), intercept)
        for effect, slots in zip(effects, self.slots, strict=True):
            log_odds += effect.take(slots)
        return log_odds

    @cached_property
    def _matrix(self) -> np.ndarray:
        """The whole matrix, in the row order that scikit-learn takes without making a copy."""
        matrix = np.empty((len(self.sample.bad), self.features))

        def fill(rows: slice) -> None:
            matrix[rows] = self._block(rows)[1:].T

        map_threads(fill, self._blocks(), len(matrix))
        return matrix

    def _blocks(self) -> list[slice]:
        size = max(_BLOCK_CELLS // (self.features + 1), _LEAST_BLOCK_ROWS)
        return [slice(start, start + size) for start in range(0, len(self.sample.bad), size)]

    def _block(self, rows: slice) -> np.ndarray:
        """A row of ones for the intercept, then a row of WOE for each feature."""
        block = np.empty((self.features + 1, len(self.sample.bad[rows])))
        block[0] = 1
        for woe, slots, out in zip(self.woe, self.slots, block[1:], strict=True):
            woe.take(slots[rows], out=out, mode="clip")
        return block

    def _sum(self, term: Callable[[slice], np.ndarray]) -> np.ndarray:
        blocks = self._blocks()

        def strand(first: int) -> np.ndarray:
            return reduce(operator.iadd, map(term, blocks[first::_STRANDS]))

        return reduce(operator.iadd, map_threads(strand, range(min(_STRANDS, len(blocks))), len(self.sample.bad)))


class RowResiduals:
    """A `SlotSums` that keeps each row's residual, so that a sweep costs rows times features and not its square."""

    def __init__(self, matrix: WoeMatrix, log_odds: np.ndarray) -> None:
        self._matrix, self._log_odds = matrix, log_odds
        self._widened = -1, np.arange(0)

    def refresh(self) -> None:
        sample, chance = self._matrix.sample, expit(self._log_odds)
        weights = 1.0 if sample.weights is None else sample.weights
        self._residual, self._curvature = weights * (sample.bad - chance), weights * chance * (1 - chance)

    def _slots(self, feature: int) -> np.ndarray:
        """As numpy's own index type, to which each use would otherwise copy them."""
        if self._widened[0] != feature:
            self._widened = feature, self._matrix.slots[feature].astype(np.intp)
        return self._widened[1]

    def by_slot(self, feature: int) -> tuple[np.ndarray, np.ndarray]:
        slots, size = self._slots(feature), len(self._matrix.woe[feature])
        return np.bincount(slots, self._residual, size), np.bincount(slots, self._curvature, size)

    def move(self, feature: int, change: np.ndarray) -> None:
        by_row = change.take(self._slots(feature))
        self._log_odds += by_row
        by_row *= self._curvature
        self._residual -= by_row
