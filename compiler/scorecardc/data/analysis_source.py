"""Where an analysis gets its sums. It asks a source, and never sees a row.

A frame and a streamed file are sources. A database or a cluster becomes one by answering the same questions.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import zip_longest
from operator import add
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd

from scorecardc.card import Card
from scorecardc.data.card_sums import CardSums, card_sums
from scorecardc.data.counts import UNKNOWN, count_outcomes
from scorecardc.data.data_file import DataFile
from scorecardc.data.flag_tally import FlagTally
from scorecardc.data.frames import column_from_series, frame_for, opened, score_frame
from scorecardc.data.grouping import GroupSums, Layout, as_texts
from scorecardc.data.log_sums import LoggedRows, LogSums
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.samples import Sample, checked_weights
from scorecardc.data.weighed import Weighed
from scorecardc.errors import DataError
from scorecardc.reference import Coded, Column, Scored, score_columns


class ExactPoints(NamedTuple):
    """A card's points before they were rounded."""

    bases: np.ndarray  # of each table
    by_slot: list[np.ndarray]


class RoundingSums(NamedTuple):
    """Of the rows that have a score and an outcome."""

    weight: np.ndarray  # by outcome
    crossed: np.ndarray  # the weight of those that exact points put on another side of a cutoff
    largest: float  # the most points by which any total moves


class PointsShift(NamedTuple):
    """In one feature's points from card to card, over the rows that both give a score."""

    rows_changed: int
    totals: np.ndarray  # by outcome, and weighted
    largest: float


class Results(NamedTuple):
    """What a card gives: scores with NaN for none, and the positions of the segment and the rule, or -1 for no rule."""

    score: np.ndarray
    segment: np.ndarray
    rule: np.ndarray


class PairSums(NamedTuple):
    """Rows as two cards score them. Each key of `counts` is a position in `old` and `new`."""

    old: Results
    new: Results
    counts: Weighed
    shifts: dict[str, PointsShift]

    def reweighted(self, factors: np.ndarray) -> "PairSums":
        shifts = {name: one._replace(totals=one.totals * [*factors, 1]) for name, one in self.shifts.items()}
        return self._replace(counts=self.counts.reweighted(factors), shifts=shifts)


class GroupSource(Protocol):
    """All that monitoring asks for, which the counts that a warehouse exported can give too."""

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums: ...


class AnalysisSource(GroupSource, Protocol):
    def card_sums(self, card: Card) -> CardSums: ...

    def rounding_sums(self, card: Card, exact: ExactPoints, cutoffs: Sequence[float]) -> RoundingSums: ...

    def pair_sums(self, old: Card, new: Card) -> PairSums: ...

    def log_sums(self, card: Card, tolerance: float) -> LogSums: ...

    def days(self, card: Card) -> pd.Series:
        """The distinct values of the column `by`, without the time of day."""

    def applicants(self, card: Card, factors: np.ndarray) -> tuple[Scored, np.ndarray]:
        """The slots of every row, and its weight times the factor for its outcome."""


def source_of(
    card: Card,
    data: Any,
    roles: Roles,
    reading: ReadOptions | None = None,
    *,
    revisit: bool = False,
    unlabelled: Sample | None = None,
    digests: bool = False,
    flags: FlagTally | None = None,
    progress: Callable[[str], None] | None = None,
) -> AnalysisSource:
    """For a DataFrame, a path, or a sample of training, which brings its own outcomes, weights and `unlabelled` rows.

    A file is streamed. Where more than one question will follow, `revisit` keeps the scored rows in memory.
    As a file's rows go by, `flags` is added to and `progress` is told how many have.
    """
    roles = roles.for_card(card)
    batches: _Batches
    if isinstance(data, Sample):
        batches = partial(_sample_batches, data, unlabelled, digests)
    else:
        data = opened(data, reading, [*card.columns, *roles.extra, *roles.numbers])
        if isinstance(data, DataFile):
            batches = partial(_file_batches, data, roles, digests, flags, progress)
        else:
            batches = partial(_frame_batches, data, roles, digests, reading)
    return _RowSource(cache(lambda card: list(batches(card))) if revisit else batches, roles)


class _Rows(NamedTuple):
    scored: Scored
    outcomes: np.ndarray
    weights: np.ndarray | None
    groups: pd.Series | None
    logged: LoggedRows | None = None
    digests: np.ndarray | None = None


_Batches = Callable[[Card], Iterable[_Rows]]


class _RowSource:
    """A source that scores rows in this process, and adds up the sums of each batch."""

    def __init__(self, batches: _Batches, roles: Roles) -> None:
        self._batches, self.roles = batches, roles

    def card_sums(self, card: Card) -> CardSums:
        sums = reduce(add, map(self._card_sums, self._batches(card)))
        if self.roles.weight and not sums.flagged.weight.rows.any():
            raise DataError(f"The weight column {self.roles.weight!r} is zero in every row. Give some rows a weight.")
        return sums

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums:
        sums = GroupSums(layout, self.roles.by, labelled=self.roles.target is not None)
        for scored, outcomes, _, groups, *_ in self._batches(layout.card):
            one_group = Coded(np.zeros(scored.rows, np.intp), [""])
            sums.add_rows(scored, outcomes, one_group if groups is None else as_texts(groups, by_day=per != "value"))
        return sums

    def rounding_sums(self, card: Card, exact: ExactPoints, cutoffs: Sequence[float]) -> RoundingSums:
        weight, crossed, largest = np.zeros(3), np.zeros(3), 0.0
        scale = 10**card.final_decimals
        low, high = card.clamp or (-np.inf, np.inf)
        for scored, outcomes, weights, *_ in self._batches(card):
            totals = exact.bases.take(scored.segment) if card.segments else np.full(scored.rows, exact.bases[0])
            for points, slots in zip(exact.by_slot, scored.slots, strict=True):
                totals += points.take(slots)
            counted = outcomes != UNKNOWN
            if scored.rejected is not None:
                counted &= ~scored.rejected
            weights = np.where(counted, 1.0 if weights is None else weights, 0.0)
            # Only the rounding of each bin is in question, so the exact total is rounded and clamped like a score.
            scores = np.clip(np.floor(totals * scale + 0.5) / scale, low, high)
            differs = np.searchsorted(cutoffs, scores, "right") != np.searchsorted(cutoffs, scored.score, "right")
            differs &= scored.rule < 0
            weight += np.bincount(outcomes, weights, 3)
            crossed += np.bincount(outcomes[differs], weights[differs], 3)
            largest = np.abs(totals - scored.totals / 10**card.decimals)[weights > 0].max(initial=largest)
        return RoundingSums(weight, crossed, largest)

    def pair_sums(self, old: Card, new: Card) -> PairSums:
        # Each card reads the columns in its own way and in its own batches, so their slots are gathered first.
        rows = self._gathered(new)
        was, now = self._gathered(old).scored, rows.scored
        old_results, new_results = (Results(one.score_or_missing, one.segment, one.rule) for one in (was, now))
        codes = np.zeros(now.rows, np.intp)
        for own, levels in (
            pd.factorize(column) for column in (*old_results, *new_results) if (column != column[:1]).any()
        ):
            codes = pd.factorize(codes * (len(levels) + 1) + own + 1)[0]
        examples = np.empty(codes.max(initial=-1) + 1, np.intp)
        examples[codes] = np.arange(now.rows)
        both = ~np.isnan(old_results.score + new_results.score)
        shifts = {}
        for name in dict.fromkeys([*old.feature_names, *new.feature_names]):
            shift = _points(now, name, both) - _points(was, name, both)
            totals = np.bincount(rows.outcomes[both], shift * _each_weight(rows)[both], 3)
            shifts[name] = PointsShift(int(np.count_nonzero(shift)), totals, np.abs(shift).max(initial=0))
        return PairSums(
            Results(*(column[examples] for column in old_results)),
            Results(*(column[examples] for column in new_results)),
            self._weighed(codes, len(examples), rows),
            shifts,
        )

    def log_sums(self, card: Card, tolerance: float) -> LogSums:
        assert self.roles.logged is not None
        sums = LogSums(card, self.roles.logged, tolerance)
        for batch in self._batches(card):
            assert batch.logged is not None
            sums.add(batch.scored, batch.logged)
        return sums

    def days(self, card: Card) -> pd.Series:
        columns = (batch.groups for batch in self._batches(card) if batch.groups is not None)
        return pd.Series(
            list({day for column in columns for day in as_texts(column, by_day=True).levels}), dtype=object
        )

    def applicants(self, card: Card, factors: np.ndarray) -> tuple[Scored, np.ndarray]:
        rows = self._gathered(card)
        return rows.scored, _each_weight(rows) * factors[rows.outcomes]

    def _gathered(self, card: Card) -> _Rows:
        batches = [(one.scored.slots, one.scored.rule, one.outcomes, one.weights) for one in self._batches(card)]
        slots, rules, outcomes, weights = zip(*batches, strict=True)
        scored = Scored(card, [np.concatenate(parts) for parts in zip(*slots, strict=True)])
        scored.rule = np.concatenate(rules)
        return _Rows(scored, np.concatenate(outcomes), None if weights[0] is None else np.concatenate(weights), None)

    def _weighed(self, codes: np.ndarray, size: int, rows: _Rows) -> Weighed:
        count = partial(count_outcomes, codes, size, rows.outcomes)
        return Weighed.counted(count, rows.weights, self.roles.weight_kind == "frequency")

    def _card_sums(self, batch: _Rows) -> CardSums:
        sums = card_sums(batch.scored, batch.outcomes, batch.weights, self.roles.weight_kind == "frequency")
        return sums if batch.digests is None else replace(sums, digests=batch.digests[batch.outcomes != UNKNOWN])


def _each_weight(rows: _Rows) -> np.ndarray:
    return np.ones(len(rows.outcomes)) if rows.weights is None else rows.weights


def _digests(scored: Scored, columns: Iterable[Column]) -> np.ndarray:
    """One for each row, from its slots and its amounts. Amounts count as float32, which any format keeps."""
    digests = np.zeros(scored.rows, np.uint64)
    for slots, column in zip_longest(scored.slots, columns):
        if slots is not None:
            digests += slots.astype(np.uint64)
        if isinstance(column, np.ndarray) and column.dtype.kind == "f":
            digests += (
                np.nan_to_num(column.clip(-1e38, 1e38)).astype(np.float32).view(np.uint32).astype(np.uint64) << 16
            )
        digests = pd.util.hash_array(digests + 1)
    return digests


def _frame_digests(scored: Scored, frame: pd.DataFrame) -> np.ndarray:
    return _digests(scored, (column_from_series(one, frame[one.column]) for one in scored.card.all_inputs))


def _points(scored: Scored, name: str, rows: np.ndarray) -> np.ndarray:
    units = np.zeros(np.count_nonzero(rows), np.int64)
    for table, slots in zip(scored.tables, scored.slots, strict=True):
        if table.feature.name == name:
            units += table.units.take(slots[rows])
    return units / 10**scored.card.decimals


def _frame_batches(
    data: pd.DataFrame, roles: Roles, digests: bool, reading: ReadOptions | None, card: Card
) -> Iterator[_Rows]:
    frame = frame_for(card, data, roles.extra, roles.numbers, reading)
    outcomes = np.full(len(frame), UNKNOWN)
    if roles.target is not None:
        outcomes = roles.outcomes(frame[roles.target])
        roles.warn_of_absent_labels(card, frame[roles.target])
    weights = None if roles.weight is None else checked_weights(frame[roles.weight], len(frame))
    logged = None
    if names := roles.logged:
        places = np.arange(len(frame)) + 1
        logged = LoggedRows(frame[names.score].to_numpy(), places, {name: frame[name] for name in names.texts})
    scored, groups = score_frame(card, frame), None if roles.by is None else frame[roles.by]
    yield _Rows(scored, outcomes, weights, groups, logged, _frame_digests(scored, frame) if digests else None)


def _sample_batches(sample: Sample, unlabelled: Sample | None, digests: bool, card: Card) -> Iterator[_Rows]:
    if sample.frame is None:
        raise DataError("The sample has no frame to take its rows from. Give a DataFrame, or a path.")
    whole = frame_for(card, sample.frame)
    for part in filter(None, (sample, unlabelled)):
        frame = whole.take(part.rows)
        scored = score_frame(card, frame)
        outcomes = part.bad.astype(np.intp) if part is sample else np.full(len(frame), UNKNOWN)
        yield _Rows(scored, outcomes, part.weights, None, None, _frame_digests(scored, frame) if digests else None)


def _file_batches(
    file: DataFile,
    roles: Roles,
    digests: bool,
    flags: FlagTally | None,
    progress: Callable[[str], None] | None,
    card: Card,
) -> Iterator[_Rows]:
    rows = 0
    labels_seen: list[Any] = []
    for batch in file.batches(card, roles.extra, roles.numbers):
        scored = score_columns(card, batch.columns)
        outcomes = np.full(scored.rows, UNKNOWN)
        if roles.target is not None:
            codes, labels = pd.factorize(batch.extra[roles.target].to_pandas())
            # With the earlier batches' labels, or a third class could pass unseen.
            labels_seen = list(dict.fromkeys([*labels, *labels_seen]))
            try:
                meanings = roles.outcomes(pd.Series(labels_seen, dtype=object))
            except DataError:
                # The message shows only labels that many rows hold, which takes the whole column to tell.
                roles.outcomes(file.frame_for(card, [roles.target])[roles.target])
                raise
            outcomes = np.append(meanings[: len(labels)], UNKNOWN)[codes]
        weights = None if roles.weight is None else batch.numbers[roles.weight]
        if weights is not None and len(faults := np.flatnonzero(~np.isfinite(weights) | (weights < 0))):
            raise DataError(
                f"{file.name}: the weight column {roles.weight!r} is blank, negative or infinite in row "
                f"{rows + faults[0] + 1:,} of the data. Give every row a weight of 0 or more."
            )
        logged = None
        if names := roles.logged:
            texts = {name: batch.extra[name].to_pandas() for name in names.texts}
            logged = LoggedRows(batch.numbers[names.score], batch.lines, texts)
        groups = None if roles.by is None else batch.extra[roles.by].to_pandas()
        yield _Rows(scored, outcomes, weights, groups, logged, _digests(scored, batch.columns) if digests else None)
        rows += scored.rows
        if flags:
            flags.add(scored)
        if progress:
            progress(f"Counted {rows:,} rows")
    roles.warn_of_absent_labels(card, pd.Series(labels_seen, dtype=object))
