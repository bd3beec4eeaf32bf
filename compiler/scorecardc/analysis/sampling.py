"""The samples that a card is judged on, each with its sums: those that are named, or those of its training."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.measures import Ranking
from scorecardc.card import Card
from scorecardc.data.analysis_source import AnalysisSource, CardSums, Roles, source_of
from scorecardc.data.counts import training_slots
from scorecardc.data.frames import frame_for, opened
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.samples import HOLDOUT, OUT_OF_TIME, TRAIN, Sample, before_and_from, split_as
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.wording import counted

WHOLE = "data"  # the name of data that is not split


class Splits(NamedTuple):
    """Further samples, as DataFrames or paths, or the date from which rows are out of time."""

    holdout_data: Any = None
    oot_data: Any = None
    time: str | None = None
    oot_from: str | None = None

    @property
    def given(self) -> bool:
        return any(part is not None for part in self)


class Summed(NamedTuple):
    source: AnalysisSource
    sums: CardSums
    ranking: Ranking


def samples_of(card: Card, data: Any, roles: Roles, splits: Splits, reading: ReadOptions) -> dict[str, Summed]:
    """`data` is a DataFrame or a path, or a dict of them or of training's samples, by name."""
    roles = roles.for_card(card)
    if bool(splits.time) != bool(splits.oot_from) or (splits.time and splits.oot_data is not None):
        raise ScorecardError(
            f"For an out-of-time sample, give both {option('time')} and {option('oot_from')}, "
            f"or else {option('oot_data')}."
        )

    if isinstance(data, Sample):
        data = {WHOLE: data}
    given = data.values() if isinstance(data, Mapping) else [data]
    if roles.target is None and not all(isinstance(one, Sample) for one in given):
        raise DataError(f"Name the column of outcomes with {option('target')}.")
    if isinstance(data, Mapping):
        if splits.given:
            raise ScorecardError("These samples are already split. Give them all in one dict, by name.")
        if not data:
            raise DataError("There is no sample. Give a DataFrame or a path, or a dict of them by name.")
        return {str(name): _summed(card, str(name), one, roles, reading) for name, one in data.items()}
    if not splits.given:
        return _as_in_training_or_whole(card, data, roles, reading)
    first = "in-time" if splits.holdout_data is None else TRAIN
    named = {first: data, HOLDOUT: splits.holdout_data, OUT_OF_TIME: splits.oot_data}
    if splits.time:
        named[first], named[OUT_OF_TIME] = _split_by_date(card, data, roles, splits, reading)
    return {name: _summed(card, name, one, roles, reading) for name, one in named.items() if one is not None}


def _summed(card: Card, name: str, data: Any, roles: Roles, reading: ReadOptions) -> Summed:
    # Of a trained card, the report goes on to ask what rounding its points did.
    source = source_of(card, data, roles, reading, revisit=card.training is not None)
    sums = source.card_sums(card)
    return Summed(source, sums, Ranking.of(sums, name))


def _split_by_date(
    card: Card, data: Any, roles: Roles, splits: Splits, reading: ReadOptions
) -> tuple[pd.DataFrame, pd.DataFrame]:
    frame = frame_for(card, data, [*roles.extra, str(splits.time)], roles.numbers, reading)
    every = np.ones(len(frame), dtype=bool)
    early, late = before_and_from(frame[splits.time], str(splits.oot_from), reading.dates, every)
    if undated := int(np.count_nonzero(~early & ~late)):
        warnings.warn(f"Neither sample has the {counted(undated, 'row')} with a blank date.", stacklevel=2)
    return frame[early], frame[late]


def _as_in_training_or_whole(card: Card, data: Any, roles: Roles, reading: ReadOptions) -> dict[str, Summed]:
    """The samples of training, so that none passes for another, if the same split gives the counts in the bins."""
    data = opened(data, reading, [*card.columns, *roles.extra, *roles.numbers])
    if card.training:
        given = {"target": roles.target, "bad": roles.bad, "weight": roles.weight}
        sampling = card.training.sampling.model_copy(update={key: one for key, one in given.items() if one is not None})
        # Other data need not have the training's columns or dates. A real fault shows when it is read whole.
        with suppress(ScorecardError):
            texts = [*roles.extra, *filter(None, [sampling.time, sampling.group])]
            data = frame_for(card, data, texts, filter(None, [sampling.weight]), reading)
            if len(data) >= card.training.rows:
                samples = split_as(sampling, data, reading.dates).samples
                if len(samples[TRAIN].rows) == card.training.rows:
                    summed = {name: _summed(card, name, one, roles, reading) for name, one in samples.items()}
                    if _has_training_counts(card, summed[TRAIN].sums):
                        return summed
    return {WHOLE: _summed(card, WHOLE, data, roles, reading)}


def _has_training_counts(card: Card, sums: CardSums) -> bool:
    pairs = zip(sums.slots, training_slots(card), strict=True)
    return all(np.allclose(found.rows, stored.rows, rtol=1e-9, atol=1e-3) for found, stored in pairs)
