"""Training from end to end: read, split, bin, select, fit and scale."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from scorecardc.card import Card
from scorecardc.data.cells import Liberties
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import as_pandas, column_finder, opened
from scorecardc.data.learned_inputs import Origin
from scorecardc.data.read_options import ReadOptions, unknown_keyword
from scorecardc.data.samples import Sample, split_as
from scorecardc.data.training_frame import TrainingFrame
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.training.spec import Spec, home_of
from scorecardc.training.spec_files import SpecSource, segment_spec, spec_from, spec_toml
from scorecardc.training.table_fit import Progress, fit_table, left_out_by


@dataclass(frozen=True, repr=False)
class Trained:
    """A card, the resolved spec that gives it again, and the data behind it."""

    card: Card
    spec: Spec
    source: TrainingSource
    alerts: list[str]  # the notes on columns that most need reading
    notes: list[str]  # and those on the run as a whole

    @property
    def frame(self) -> pd.DataFrame:
        assert isinstance(self.source, TrainingFrame)
        return self.source.frame

    @property
    def samples(self) -> dict[str, Sample]:
        """The rows of `frame` in "train" and, where there are such rows, in "holdout" and "out-of-time"."""
        assert isinstance(self.source, TrainingFrame)
        frame = self.frame
        return {name: replace(sample, frame=frame) for name, sample in self.source.samples.items()}

    @property
    def spec_text(self) -> str:
        return spec_toml(self.spec)

    def __repr__(self) -> str:
        return f"<Trained {self.card!r}>"


def train(data: Any, spec: SpecSource = None, *, progress: Progress | None = None, **keywords: Any) -> Trained:
    """Train on a DataFrame, a path or a `DataFile`.

    `keywords` are keys of the spec, which they override, and options of reading, such as `na` and `sheet`.
    """
    reading, settings = ReadOptions.taken_from(keywords)
    for key in settings:
        if not home_of(key):
            raise unknown_keyword(key, Spec.model_fields)
    spec = spec_from(spec, **settings)
    target = spec.target
    if not target:
        raise ScorecardError(f'Say which column holds the outcome, with {option("target")} or the spec\'s "target".')

    origin: Origin = "frame"
    liberties: dict[str, Liberties] = {}
    data = opened(data, reading, [target])
    if isinstance(data, DataFile):
        reading, origin = data.options, "parquet" if data.typed else "cells"
        spec = _named_as_in(data.find, spec, reading)
        roles = [name for name in (spec.target, spec.time, spec.group) if name]
        unread = _unread(spec, data.columns)
        frame, liberties = data.read_as_stated({name: spec.stated(name) for name in data.columns}, unread, roles)
        if data.path.is_file():
            spec = spec.model_copy(update={"name": spec.name or data.path.name.split(".")[0]})
    else:
        frame = named_columns(data)
        spec = _named_as_in(column_finder(frame).find, spec, reading)
    if not len(frame):
        raise DataError("The data has no rows. Check the file.")
    split = split_as(spec.sampling, frame, reading.dates)
    return train_on(TrainingFrame(frame, split, reading, origin, liberties), spec, split.notes, progress)


def named_columns(data: Any) -> pd.DataFrame:
    frame = as_pandas(data)
    names = pd.Index([str(name) for name in frame.columns], dtype=object)
    if names.has_duplicates:
        raise DataError(f"The data has more than one column {names[names.duplicated()][0]!r}. Keep one.")
    frame = frame.copy(deep=False)
    frame.columns = names
    return frame


def _named_as_in(find: Callable[[str], str], spec: Spec, reading: ReadOptions) -> Spec:
    """The spec with the data's own names, and with the columns that the `text` option names."""
    spec = spec.renamed(find)
    as_text = {spec.input_name(find(name)): {"type": "text"} for name in reading.text}
    return spec_from(spec, inputs=as_text) if as_text else spec


def _unread(spec: Spec, columns: Sequence[str]) -> set[str]:
    """The columns that no table and no expression can use."""
    tables = [spec, *(segment_spec(spec, one) for one in spec.segments)]
    unread = set(columns).intersection(*(left_out_by(one, columns) for one in tables))
    if not spec.is_whole_decision:
        return unread
    from scorecardc.training.deriving import operand_columns

    return unread - set(operand_columns(spec, columns).values())


def train_on(source: TrainingSource, spec: Spec, notes: list[str], progress: Progress | None = None) -> Trained:
    """The spec spells names as the source does. `notes` are those of the split."""
    tell = progress or (lambda _: None)
    if spec.is_whole_decision:
        # Importing sqlglot takes longer than training on a small file, and most specs have no need of it.
        from scorecardc.training.whole_decision import fit_decision

        fit = fit_decision(source, spec, notes, tell)
    else:
        fit = fit_table(source, spec, notes, tell, {})
    return Trained(fit.card, spec_from(fit.spec, **fit.choices), source, fit.alerts, fit.notes)
