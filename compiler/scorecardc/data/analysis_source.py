"""Where an analysis gets its sums. It asks a source, and never sees a row.

A frame and a streamed file are sources. A database or a cluster becomes one by answering the same questions.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial, reduce
from operator import add
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd

from scorecardc.card import Card, require_card
from scorecardc.data.column_names import loosely
from scorecardc.data.counts import UNKNOWN, Counts, count_outcomes, score_codes
from scorecardc.data.data_file import DataFile
from scorecardc.data.flag_tally import FlagTally
from scorecardc.data.frames import frame_for, opened, score_frame
from scorecardc.data.grouping import GroupSums, Layout, as_texts
from scorecardc.data.log_sums import LogColumns, LoggedRows, LogSums
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import Sample, bad_labels, checked_weights
from scorecardc.errors import DataError
from scorecardc.reference import Coded, Scored, score_columns
from scorecardc.threads import map_threads


@dataclass(frozen=True)
class CardSums:
    """Rows as one card scores them. Whole weights count as repeated rows, and others have a mean of 1."""

    scores: Counts  # a rejected row is blank
    squares: Counts | None  # the same for the squares of weights, unless they are whole
    slots: list[Counts]  # for each feature
    flagged: Counts  # by whether any feature was flagged
    unlabelled: int  # the rows with no outcome, whatever they weigh


class ExactPoints(NamedTuple):
    """A card's points before they were rounded."""

    base: float
    by_slot: list[np.ndarray]


class RoundingSums(NamedTuple):
    """Of the rows that have a score and an outcome."""

    weight: float
    crossed: float  # the weight of those that exact points put on another side of a cutoff
    largest: float  # the most points by which any total moves


class PointsShift(NamedTuple):
    """In one feature's points from card to card, over the rows that both give a score."""

    rows_changed: int
    total: float
    largest: float


class PairSums(NamedTuple):
    """Rows as two cards score them. Each key of `counts` is a position in `old` and `new`."""

    old: np.ndarray  # scores, with NaN for none
    new: np.ndarray
    counts: Counts
    shifts: dict[str, PointsShift]


class GroupSource(Protocol):
    """All that monitoring asks for, which the counts that a warehouse exported can give too."""

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums: ...


class AnalysisSource(GroupSource, Protocol):
    def card_sums(self, card: Card) -> CardSums: ...

    def rounding_sums(self, card: Card, exact: ExactPoints, cutoffs: Sequence[float]) -> RoundingSums: ...

    def pair_sums(self, old: Card, new: Card) -> PairSums: ...

    def log_sums(self, card: Card, tolerance: float) -> LogSums: ...


class Roles(NamedTuple):
    """The columns that hold outcomes, weights, groups and logged outputs, and the outcome that is bad."""

    target: str | None = None
    bad: object = None
    weight: str | None = None
    by: str | None = None
    logged: LogColumns | None = None
    good: object = None

    def for_card(self, card: Card) -> "Roles":
        """In the card's own target, `bad` defaults to what it was in training."""
        require_card(card)
        training = card.training
        if self.bad is None and training and loosely(str(self.target)) == loosely(str(training.target)):
            return self._replace(bad=training.sampling.bad, good=self.good or training.sampling.good)
        return self

    @property
    def extra(self) -> list[str]:
        logged = self.logged.texts if self.logged else []
        return [name for name in (self.target, self.by, *logged) if name is not None]

    @property
    def numbers(self) -> list[str]:
        return [name for name in (self.weight, self.logged.score if self.logged else None) if name is not None]

    def outcomes(self, column: pd.Series) -> np.ndarray:
        """GOOD, BAD or UNKNOWN for each value of the target."""
        labels = bad_labels(column.rename(self.target), self.bad, self.good, whole=False)
        return np.where(np.isnan(labels), UNKNOWN, labels).astype(np.intp)


def source_of(
    card: Card,
    data: Any,
    roles: Roles,
    reading: ReadOptions | None = None,
    *,
    revisit: bool = False,
    flags: FlagTally | None = None,
    progress: Callable[[str], None] | None = None,
) -> AnalysisSource:
    """For a DataFrame, a path, or a sample of training, which brings its own outcomes and weights.

    A file is streamed. Where more than one question will follow, `revisit` keeps the scored rows in memory.
    As a file's rows go by, `flags` is added to and `progress` is told how many have.
    """
    roles = roles.for_card(card)
    batches: _Batches
    if isinstance(data, Sample):
        batches = partial(_sample_batches, data)
    else:
        data = opened(data, reading, [*card.columns, *roles.extra, *roles.numbers])
        if isinstance(data, DataFile):
            batches = partial(_file_batches, data, roles, flags, progress)
        else:
            batches = partial(_frame_batches, data, roles, reading)
    return _RowSource(cache(lambda card: list(batches(card))) if revisit else batches, roles)


class _Rows(NamedTuple):
    scored: Scored
    outcomes: np.ndarray
    weights: np.ndarray | None
    groups: pd.Series | None
    logged: LoggedRows | None = None


_Batches = Callable[[Card], Iterable[_Rows]]


class _RowSource:
    """A source that scores rows in this process, and adds up the sums of each batch."""

    def __init__(self, batches: _Batches, roles: Roles) -> None:
        self._batches, self.roles = batches, roles

    def card_sums(self, card: Card) -> CardSums:
        rows, weight, whole = 0, 0.0, True

        def counted(batch: _Rows) -> CardSums:
            nonlocal rows, weight, whole
            if batch.weights is not None:
                rows += len(batch.weights)
                weight += batch.weights.sum()
                whole = whole and not (batch.weights % 1).any()
            return _card_sums(batch)

        sums = reduce(_added, map(counted, self._batches(card)))
        if rows and not weight:
            raise DataError(f"The weight column {self.roles.weight!r} is zero in every row. Give some rows a weight.")
        return replace(sums, squares=None) if whole else _rescaled(sums, weight / rows)

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums:
        sums = GroupSums(layout, self.roles.by, labelled=self.roles.target is not None)
        for scored, outcomes, _, groups, _ in self._batches(layout.card):
            one_group = Coded(np.zeros(scored.rows, np.intp), [""])
            sums.add_rows(scored, outcomes, one_group if groups is None else as_texts(groups, by_day=per != "value"))
        return sums

    def rounding_sums(self, card: Card, exact: ExactPoints, cutoffs: Sequence[float]) -> RoundingSums:
        weight = crossed = largest = 0.0
        scale = 10**card.final_decimals
        low, high = card.clamp or (-np.inf, np.inf)
        for scored, outcomes, weights, *_ in self._batches(card):
            totals = np.full(scored.rows, exact.base)
            for points, slots in zip(exact.by_slot, scored.slots, strict=True):
                totals += points.take(slots)
            counted = outcomes != UNKNOWN
            if scored.rejected is not None:
                counted &= ~scored.rejected
            weights = np.where(counted, 1.0 if weights is None else weights, 0.0)
            # Only the rounding of each bin is in question, so the exact total is rounded and clamped like a score.
            scores = np.clip(np.floor(totals * scale + 0.5) / scale, low, high)
            differs = np.searchsorted(cutoffs, scores, "right") != np.searchsorted(cutoffs, scored.score, "right")
            weight += weights.sum()
            crossed += weights[differs].sum()
            largest = np.abs(totals - scored.totals / 10**card.decimals)[weights > 0].max(initial=largest)
        return RoundingSums(weight, crossed, largest)

    def pair_sums(self, old: Card, new: Card) -> PairSums:
        # Each card reads the columns in its own way and in its own batches, so their slots are gathered first.
        was, _ = self._gathered(old)
        now, outcomes = self._gathered(new)
        (old_codes, old_scores), (new_codes, new_scores) = score_codes(was), score_codes(now)
        width = len(new_scores) + 1
        codes, pairs = pd.factorize((old_codes + 1) * width + new_codes + 1)
        both = (old_codes >= 0) & (new_codes >= 0)
        shifts = {}
        for name in dict.fromkeys(feature.name for card in (old, new) for feature in card.features):
            shift = _points(now, name, both) - _points(was, name, both)
            shifts[name] = PointsShift(int(np.count_nonzero(shift)), shift.sum(), np.abs(shift).max(initial=0))
        return PairSums(
            np.append(np.nan, old_scores)[pairs // width],
            np.append(np.nan, new_scores)[pairs % width],
            count_outcomes(codes, len(pairs), outcomes, None),
            shifts,
        )

    def log_sums(self, card: Card, tolerance: float) -> LogSums:
        assert self.roles.logged is not None
        sums = LogSums(card, self.roles.logged, tolerance)
        for batch in self._batches(card):
            assert batch.logged is not None
            sums.add(batch.scored, batch.logged)
        return sums

    def _gathered(self, card: Card) -> tuple[Scored, np.ndarray]:
        batches = [(batch.scored.slots, batch.outcomes) for batch in self._batches(card)]
        slots = [np.concatenate(parts) for parts in zip(*(own for own, _ in batches), strict=True)]
        return Scored(card, slots), np.concatenate([outcomes for _, outcomes in batches])


def _card_sums(batch: _Rows) -> CardSums:
    scored, outcomes, weights, *_ = batch
    codes, scores = score_codes(scored)

    def by_score(weights: np.ndarray | None) -> Counts:
        return replace(count_outcomes(codes, len(scores), outcomes, weights), keys=scores)

    def by_slot(position: int) -> Counts:
        return count_outcomes(scored.slots[position], len(scored.tables[position].units), outcomes, weights)

    return CardSums(
        by_score(weights),
        None if weights is None else by_score(weights**2),
        map_threads(by_slot, range(len(scored.tables)), scored.rows),
        count_outcomes(scored.flags > 0, 2, outcomes, weights),
        int(np.count_nonzero(outcomes == UNKNOWN)),
    )


def _added(one: CardSums, other: CardSums) -> CardSums:
    return CardSums(
        one.scores + other.scores,
        one.squares + other.squares if one.squares and other.squares else None,
        list(map(add, one.slots, other.slots)),
        one.flagged + other.flagged,
        one.unlabelled + other.unlabelled,
    )


def _rescaled(sums: CardSums, mean_weight: float) -> CardSums:
    def divided(counts: Counts, by: float = mean_weight) -> Counts:
        return Counts(counts.keys, counts.cells / by, counts.blank / by)

    squares = divided(sums.squares, mean_weight**2) if sums.squares else None
    slots = list(map(divided, sums.slots))
    return CardSums(divided(sums.scores), squares, slots, divided(sums.flagged), sums.unlabelled)


def _points(scored: Scored, name: str, rows: np.ndarray) -> np.ndarray:
    for table, slots in zip(scored.tables, scored.slots, strict=True):
        if table.feature.name == name:
            return (table.units / 10**scored.card.decimals).take(slots[rows])
    return np.zeros(np.count_nonzero(rows))


def _frame_batches(data: pd.DataFrame, roles: Roles, reading: ReadOptions | None, card: Card) -> Iterator[_Rows]:
    frame = frame_for(card, data, roles.extra, roles.numbers, reading)
    outcomes = np.full(len(frame), UNKNOWN) if roles.target is None else roles.outcomes(frame[roles.target])
    weights = None if roles.weight is None else checked_weights(frame[roles.weight], len(frame))
    logged = None
    if names := roles.logged:
        places = np.arange(len(frame)) + 1
        logged = LoggedRows(frame[names.score].to_numpy(), places, {name: frame[name] for name in names.texts})
    yield _Rows(score_frame(card, frame), outcomes, weights, None if roles.by is None else frame[roles.by], logged)


def _sample_batches(sample: Sample, card: Card) -> Iterator[_Rows]:
    if sample.frame is None:
        raise DataError("The sample has no frame to take its rows from. Give a DataFrame, or a path.")
    frame = frame_for(card, sample.frame).take(sample.rows)
    yield _Rows(score_frame(card, frame), sample.bad.astype(np.intp), sample.weights, None)


def _file_batches(
    file: DataFile, roles: Roles, flags: FlagTally | None, progress: Callable[[str], None] | None, card: Card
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
            meanings = roles.outcomes(pd.Series(labels_seen, dtype=object))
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
        yield _Rows(scored, outcomes, weights, None if roles.by is None else batch.extra[roles.by].to_pandas(), logged)
        rows += scored.rows
        if flags:
            flags.add(batch.columns, scored)
        if progress:
            progress(f"Counted {rows:,} rows")
