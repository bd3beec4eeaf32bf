"""The sums that training asks for, from a frame in memory."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from scorecardc.card import Card, Term
from scorecardc.card.records import Baseline
from scorecardc.data.cells import Liberties, Stated
from scorecardc.data.counts import UNKNOWN, Counts, baseline_of_rows, count_codes, count_scores, count_values
from scorecardc.data.frames import score_frame
from scorecardc.data.learned_inputs import Learned, Origin, learn_column, learn_derived
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import TRAIN, Sample, Split
from scorecardc.data.training_source import NumberSums, Operand
from scorecardc.data.woe_matrix import WoeMatrix, size_of
from scorecardc.evidence import placements
from scorecardc.reference import Coded, Column, FeatureTable, RowValues, Scored

_PERIODS = 4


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
        self.sizes = {name: size_of(sample, split.frequencies, split.days) for name, sample in self.samples.items()}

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
