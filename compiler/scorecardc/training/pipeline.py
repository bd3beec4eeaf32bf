"""Training from end to end: read, split, bin, select, fit and scale."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from typing import Any

import pandas as pd
from threadpoolctl import ThreadpoolController

from scorecardc.card import Card
from scorecardc.data.cells import Liberties
from scorecardc.data.column_names import is_unnamed
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import as_pandas, column_finder, opened
from scorecardc.data.learned_inputs import Origin
from scorecardc.data.read_options import ReadOptions, unknown_keyword
from scorecardc.data.samples import TRAIN, Sample, split_as
from scorecardc.data.training_frame import TrainingFrame
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import DataError, ScorecardError, option
from scorecardc.threads import map_threads
from scorecardc.training.assembly import assemble
from scorecardc.training.bins import as_type, shown
from scorecardc.training.candidates import Candidate, dropped
from scorecardc.training.conflicts import require_consistent
from scorecardc.training.equal_bins import fit_merging
from scorecardc.training.examining import Examined, examine
from scorecardc.training.model import Model
from scorecardc.training.spec import Spec, home_of
from scorecardc.training.spec_files import SpecSource, spec_from, spec_toml, with_defaults
from scorecardc.wording import listing

Progress = Callable[[str], None]

# Looking for the loaded libraries is slow, so it is done once.
_thread_pools = cache(ThreadpoolController)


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
        unread = set(_left_out(spec, data.columns))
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


def _left_out(spec: Spec, columns: Iterable[str]) -> list[str]:
    forced_out = [name for name, own in spec.features.items() if own.force == "out"]
    not_included = [] if spec.include is None else [name for name in columns if name not in spec.include]
    roles = spec.sampling.columns
    return [name for name in dict.fromkeys([*spec.exclude, *forced_out, *not_included]) if name not in roles]


def train_on(source: TrainingSource, spec: Spec, notes: list[str], progress: Progress | None = None) -> Trained:
    """The spec spells names as the source does. `notes` are those of the split."""
    tell = progress or (lambda _: None)
    size = source.sizes[TRAIN]
    spec = with_defaults(spec, size.totals * size.worth)
    require_consistent(spec)
    left_out = _left_out(spec, source.names)
    barred = {*spec.sampling.columns, *left_out}
    names = [name for name in source.names if not is_unnamed(name) and name not in barred]
    for name, given in spec.inputs.items():
        if given.column not in (None, name) and name in names:
            raise ScorecardError(
                f"The spec calls the column {given.column!r} {name!r}, as another is called. Rename it."
            )

    def examine_column(at: int) -> Examined:
        tell(f"Binning column {at + 1:,} of {len(names):,}")
        return examine(source, names[at], spec)

    rows = int(sum(one.records.sum() for one in source.sizes.values()))
    examined = dict(zip(names, map_threads(examine_column, range(len(names)), rows), strict=True))
    excluded = [dropped(name, "excluded", "It was excluded.") for name in left_out]
    tell("Selecting features, and fitting")
    # The rows are already spread over the cores; BLAS's own threads would only contend for them.
    with _thread_pools().limit(limits=1):
        model, bins = fit_merging(examined, excluded, source, spec)

    notes = [*notes, *_notes(spec, examined, model)]
    digest = hashlib.sha256(source.digest())
    for name, one in examined.items():
        digest.update(repr(name).encode() + one.digest)
    spec = spec.model_copy(update={"name": spec.name or "scorecard"})
    record = {
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "target": spec.target,
        "rows": int(size.records.sum()),
        "data_sha256": digest.hexdigest(),
        "settings": spec.to_dict(),
        "notes": notes,
    }
    alerts = [f"{name}: {note}" for name, one in examined.items() for note in one.notes]
    alerts += [f"{term.candidate.name}: {alert}" for term in model.terms for alert in term.candidate.binned.alerts]
    card, on_reasons = assemble(model, spec, source, record)
    return Trained(card, _resolved(spec, model, examined, bins), source, alerts, notes + model.notes + on_reasons)


def _notes(spec: Spec, examined: dict[str, Examined], model: Model) -> Iterator[str]:
    binned = [one.outcome.binned for one in examined.values() if isinstance(one.outcome, Candidate)]
    seen = {(one.type, code) for one in binned for code in one.codes_seen}
    absent = [code for code in spec.special if not any(as_type(code, kind) == held for kind, held in seen)]
    if absent:
        yield f"No usable feature has these special codes in its training rows: {shown(absent)}."
    kept = [term.candidate for term in model.terms]
    with_codes = defaultdict(list)
    for one in kept:
        if one.binned.found_codes:
            with_codes[shown(list(one.binned.found_codes))].append(one.name)
    if with_codes:
        found = "; ".join(f"{codes} in {listing(names)}" for codes, names in with_codes.items())
        yield (
            f"Taken for special codes, and not for amounts: {found}. "
            "To bin one as an amount, give its feature a list without it in a spec, such as special = []."
        )
    if spec.binning.if_missing != "neutral" and not spec.binning.missing_rule:
        with_bin = [one.name for one in kept if any(bin.missing for bin in one.binned.bins)]
        if with_bin and len(with_bin) == len(kept):
            raise ScorecardError(
                f'Every feature has a bin for missing values, so if_missing = "{spec.binning.if_missing}" would '
                'never apply. Remove it, or give missing_bin = "worst" or "neutral" in its place.'
            )
        if with_bin:
            yield f"if_missing does not apply to {listing(with_bin)}, where a bin takes missing values."
    if spec.selection.use_out_of_time:
        yield (
            "The out-of-time sample took part in selection, through each feature's PSI and trend, "
            "so its results are not a wholly independent test."
        )


def _resolved(spec: Spec, model: Model, examined: dict[str, Examined], bins: dict[str, dict[str, Any]]) -> Spec:
    kept = {term.candidate.name: term.candidate for term in model.terms}
    features = {}
    for name, own in bins.items():
        given = spec.for_feature(name)
        features[name] = own if given.manual else own | {"chosen_with": given.choosing_digest}
        if name in kept and (found := kept[name].binned.found_codes):
            features[name] |= {"special": [*given.special, *found]}
    inputs = {}
    for column, one in examined.items():
        # A dropped column is read again by the next run, and must fare the same without the options.
        if one.input and (column in kept or one.needs_options):
            learned = {key: value for key, value in one.input.stated().items() if key not in ("name", "type")}
            if learned:
                inputs[spec.input_name(column)] = learned
    return spec_from(spec, inputs=inputs, features=features, regression={"C": model.C})
