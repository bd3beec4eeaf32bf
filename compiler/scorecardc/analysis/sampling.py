"""The samples that a card is judged on: those that are named, or those of its training. None may pass for another."""

import math
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.overlap import development_rows, holds_training_rows, is_training_sample, repeats_rows
from scorecardc.analysis.summing import Summed, row_keywords, summed, with_training_columns
from scorecardc.card import Card
from scorecardc.card.records import Sampling
from scorecardc.data.column_names import count_matches, loosely
from scorecardc.data.dates import parse_dates
from scorecardc.data.frames import frame_for, opened
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.samples import HOLDOUT, OUT_OF_TIME, TRAIN, Sample, Split, bad_labels, before_and_from, split_as
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.wording import counted

WHOLE = "data"  # the name of data that is not split
DEVELOPMENT = "development"  # and of training data whose holdout cannot be told from the rest
_NAMES = {HOLDOUT: "holdout|test", OUT_OF_TIME: "out.?of.?time|oot"}


class Splits(NamedTuple):
    """Further samples, as DataFrames or paths, or the date from which rows are out of time."""

    holdout_data: Any = None
    oot_data: Any = None
    time: str | None = None
    oot_from: str | None = None

    @property
    def given(self) -> bool:
        return any(part is not None for part in self)


def sample_keywords(target: str | None, keywords: Mapping[str, Any]) -> tuple[Roles, Splits, ReadOptions]:
    """The keywords of `validate`, sorted by what they say."""
    roles, reading = row_keywords(target, {key: one for key, one in keywords.items() if key not in Splits._fields})
    return roles, Splits(*map(keywords.get, Splits._fields)), reading


def kind_of(name: str) -> str | None:
    """HOLDOUT or OUT_OF_TIME, if that is what a sample's name claims."""
    return next((kind for kind, names in _NAMES.items() if re.fullmatch(names, name, re.IGNORECASE)), None)


def cutoff_sample(samples: Mapping[str, Summed]) -> tuple[str, Summed]:
    """The one that cutoffs are studied on: out of time, else held out, else the last that was not trained on."""

    def merit(name: str) -> tuple[bool, bool, bool, bool]:
        one = samples[name]
        return one.ranking.has_both, not one.trained_on, kind_of(name) == OUT_OF_TIME, kind_of(name) == HOLDOUT

    name = max(reversed(list(samples)), key=merit)
    return name, samples[name]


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

    sampler = _Sampler(card, roles, reading, compares=splits.holdout_data is not None or splits.oot_data is not None)
    if not isinstance(data, Mapping):
        samples = sampler.split(data, splits)
    elif splits.given:
        raise ScorecardError("These samples are already split. Give them all in one dict, by name.")
    elif not data:
        raise DataError("There is no sample. Give a DataFrame or a path, or a dict of them by name.")
    else:
        samples = sampler.named({str(name): one for name, one in data.items()})
    for name, one in samples.items():
        if not one.ranking.rows.any():
            raise DataError(
                f"No row of {name!r} has both a score and an outcome. Check the target and the card's rules."
            )
    return samples


def samples_of_split(
    card: Card, split: Split, frame: pd.DataFrame, roles: Roles, digests: bool = False
) -> dict[str, Summed]:
    """Training's own samples, each with its applicants who have no outcome, from a frame that the card can read."""
    samples = {}
    for name, sample in split.samples.items():
        rows, unlabelled = replace(sample, frame=frame), split.unlabelled.get(name)
        one = summed(card, rows, roles, ReadOptions(), unlabelled=unlabelled, digests=digests)
        samples[name] = replace(one, trained_on=name == TRAIN)
    return samples


class _Sampler(NamedTuple):
    """Sums the data that one analysis was given, telling the card's training rows from others."""

    card: Card
    roles: Roles
    reading: ReadOptions
    compares: bool  # whether rows are to be looked for in other samples

    def split(self, data: Any, splits: Splits) -> dict[str, Summed]:
        data = opened(data, self.reading, [*self.card.columns, *self.roles.extra, *self.roles.numbers])
        name = TRAIN if splits.holdout_data is not None else "in-time" if splits.given else WHOLE
        further = {HOLDOUT: splits.holdout_data, OUT_OF_TIME: splits.oot_data}
        samples = self._by_date(data, name, splits) if splits.time else self._as_in_training(data, name)
        for kind, rows in further.items():
            if rows is not None:
                # Training's own sample of this kind stays, and may be the very rows that are named.
                own = {f"own {kind}": samples.pop(kind)} if kind in samples else {}
                one = self._kept_back(kind, rows, samples)
                samples |= own | {kind: one}
        return dict(sorted(samples.items(), key=lambda pair: pair[0].endswith(OUT_OF_TIME)))

    def named(self, data: dict[str, Any]) -> dict[str, Summed]:
        sampler = self._replace(compares=any(map(kind_of, data)))
        samples = {name: sampler._summed(one, name) for name, one in data.items() if not kind_of(name)}
        for name, one in data.items():
            if kind_of(name):
                samples[name] = sampler._kept_back(name, one, samples)
        return {name: samples[name] for name in data}

    def _summed(self, data: Any, name: str = WHOLE, by: str | None = None) -> Summed:
        roles, unlabelled = self.roles._replace(by=by), None
        if isinstance(data, Sample) and data.frame is not None and self.card.training:
            split = self._training_split(data.frame)
            if split and name in split.samples and np.array_equal(split.samples[name].rows, data.rows):
                unlabelled = split.unlabelled.get(name)
        return summed(self.card, data, roles, self.reading, unlabelled=unlabelled, digests=self.compares)

    def _frame(self, data: Any, time: str | None = None) -> pd.DataFrame:
        """With those of training's columns that the data has."""
        columns = list(map(str, data.columns))
        roles = with_training_columns(self.card, self.roles, columns)
        sampling = self.card.training.sampling if self.card.training else Sampling()
        held = [name for name in sampling.columns if count_matches(columns, [name])]
        texts = [*roles.extra, *filter(None, [time]), *(name for name in held if name != sampling.weight)]
        numbers = [*roles.numbers, *(name for name in held if name == sampling.weight)]
        return frame_for(self.card, data, dict.fromkeys(texts), dict.fromkeys(numbers), self.reading)

    def _training_split(self, frame: pd.DataFrame) -> Split | None:
        """The frame split by training's settings, if it can be. It may lack the out-of-time rows."""
        assert self.card.training is not None
        sampling = self.card.training.sampling
        changes: dict[str, Any] = {key: None for key in ("weight", "group") if getattr(sampling, key) not in frame}
        if sampling.target not in frame:
            changes |= {"target": self.roles.target, "bad": self.roles.bad, "good": self.roles.good}
        undated = {"time": None, "oot_from": None}
        for dating in ({}, undated) if sampling.oot_from and sampling.time in frame else (undated,):
            with suppress(ScorecardError):
                settings = sampling.model_copy(update=changes | dating)
                if settings.target in frame and self._may_be_trainings(frame, settings):
                    return split_as(settings, frame, self.reading.dates)
        return None

    def _may_be_trainings(self, frame: pd.DataFrame, settings: Sampling) -> bool:
        """A split is slow. Where no date or weight can leave rows out, the number of outcomes tells sooner."""
        if settings.oot_from or settings.weight:
            return True
        labels = bad_labels(frame[settings.target], settings.bad, settings.good)
        return math.isclose(np.count_nonzero(~np.isnan(labels)), development_rows(self.card), rel_tol=0.1)

    def _as_in_training(self, data: Any, name: str) -> dict[str, Summed]:
        """The samples of training, as far as the data can be split into them again, or else one sample of this name."""
        training = self.card.training
        if training:
            data = self._frame(data)
            split = self._training_split(data) if len(data) >= training.rows / 2 else None
            if split and (samples := self._recognised(data, split)):
                return samples
        whole = self._summed(data)
        return {DEVELOPMENT if whole.trained_on and training else name: whole}

    def _recognised(self, frame: pd.DataFrame, split: Split) -> dict[str, Summed] | None:
        card, roles = self.card, self.roles
        assert card.training is not None

        def rows_of(*names: str) -> pd.DataFrame:
            parts = [own[name].rows for own in (split.samples, split.unlabelled) for name in names if name in own]
            return frame.take(np.sort(np.concatenate(parts)))

        if len(split.samples[TRAIN].rows) == card.training.rows:
            samples = samples_of_split(card, split, frame, roles, self.compares)
            if is_training_sample(card, samples[TRAIN].sums):
                if self._reads_as_training(frame):
                    return samples
                return {name: replace(self._alike(rows_of(name)), trained_on=name == TRAIN) for name in samples}
        # The holdout depends on the order of the rows, but the dates do not.
        if OUT_OF_TIME in split.samples and (early := self._summed(rows_of(TRAIN, HOLDOUT))).trained_on:
            return {DEVELOPMENT: early, OUT_OF_TIME: self._alike(rows_of(OUT_OF_TIME))}
        return None

    def _reads_as_training(self, frame: pd.DataFrame) -> bool:
        """Whether the outcomes and weights that were asked for are training's."""
        assert self.card.training is not None
        sampling, roles = self.card.training.sampling, self.roles
        same_target = sampling.target not in frame or loosely(str(roles.target)) == loosely(str(sampling.target))
        same_labels = (roles.bad, roles.good) == (sampling.bad, sampling.good)
        same_weights = roles.weight == sampling.weight or (roles.weight is None and sampling.weight in frame)
        return same_target and same_labels and same_weights

    def _alike(self, rows: pd.DataFrame) -> Summed:
        """For rows of the training data, which were all sampled in one way."""
        assert self.card.training is not None
        sampling, roles = self.card.training.sampling, self.roles
        if roles.oversampled is None and sampling.population_bad_rate and roles.weight in (None, sampling.weight):
            roles = roles._replace(oversampled=True)
        return self._replace(roles=roles)._summed(rows)

    def _by_date(self, data: Any, name: str, splits: Splits) -> dict[str, Summed]:
        card, start = self.card, str(splits.oot_from)
        frame = self._frame(data, splits.time)
        days = parse_dates(frame[splits.time], self.reading.dates)
        early, late = before_and_from(days, start, self.reading.dates, np.ones(len(frame), dtype=bool))
        if undated := int(np.count_nonzero(~early & ~late)):
            warnings.warn(f"Neither sample has the {counted(undated, 'row')} with a blank date.", stacklevel=2)
        self._refuse_training_dates(days[late])
        samples = self._as_in_training(frame[early], name)
        later = self._alike(frame[late]) if card.training and name not in samples else self._summed(frame[late])
        earlier = [one.sums for one in samples.values()]
        rows = sum(sums.scores.rows.known.rows_and_blank.sum() for sums in earlier)
        lacks_rows = rows < development_rows(card) - 1 and holds_training_rows(card, sum(earlier, later.sums))
        if lacks_rows or later.trained_on:
            raise DataError(
                f"The card was trained on rows from {start} on, so they are no test of it. Train with "
                f"{option('time', splits.time)} and {option('oot_from', start)}, or give later rows."
            )
        if OUT_OF_TIME in samples:
            samples[f"own {OUT_OF_TIME}"] = samples.pop(OUT_OF_TIME)
        return samples | {OUT_OF_TIME: later}

    def _kept_back(self, name: str, data: Any, others: Mapping[str, Summed]) -> Summed:
        """A sample whose name says that the card has never seen it."""
        training, time = self.card.training, None
        if not isinstance(data, Sample):
            data = opened(data, self.reading, [*self.card.columns, *self.roles.extra, *self.roles.numbers])
            if training and kind_of(name) == OUT_OF_TIME and (training.dates or training.sampling.oot_from):
                time = training.sampling.time
        is_dated = time and count_matches(map(str, data.columns), [time])
        one = self._summed(data, name, time if is_dated else None)
        remedy = f"Give rows that were kept out of training, or train with {option('holdout')} or {option('oot_from')}."
        parts = [one]
        if training and training.sampling.oot_from and not isinstance(data, Sample) and not is_dated:
            # Many later rows would hide those of training.
            parts += self._as_in_training(data, name).values()
        if any(part.trained_on for part in parts):
            raise DataError(f"The {name} sample holds the card's training rows, so it is no test of it. {remedy}")
        for other, own in others.items():
            if repeats_rows(one.sums.digests, own.sums.digests):
                raise DataError(
                    f"The {name} sample repeats rows of the {other} sample, so it is no further test. {remedy}"
                )
        if is_dated:
            self._refuse_training_dates(parse_dates(one.source.days(self.card).rename(time), self.reading.dates))
        return one

    def _refuse_training_dates(self, days: pd.Series) -> None:
        training = self.card.training
        if training and training.dates:
            seen, span = days.between(*training.dates), "from {} to {}".format(*training.dates)
        elif training and (start := training.sampling.oot_from):
            seen, span = days < parse_dates([start], self.reading.dates)[0], f"before {start}"
        else:
            return
        if seen.any():
            raise DataError(
                f"The card was trained on dates {span}, and the out-of-time sample has some of them, such as "
                f"{days[seen].min():%Y-%m-%d}. Give later rows, or train with an earlier {option('oot_from')}."
            )
