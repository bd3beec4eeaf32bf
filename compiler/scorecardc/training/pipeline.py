"""Training from end to end: split, bin, select, fit and scale."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import ThreadpoolController

from scorecardc.card import Card
from scorecardc.card.records import DroppedColumn
from scorecardc.data import DataFile
from scorecardc.data.frames import as_pandas
from scorecardc.data.header import Columns
from scorecardc.data.outcomes import bad_labels
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError, ScorecardError
from scorecardc.threads import map_threads
from scorecardc.training.assembly import assemble
from scorecardc.training.binning.bins import as_type, shown
from scorecardc.training.candidates import Candidate
from scorecardc.training.defaults import with_defaults
from scorecardc.training.model import Model, fit_model
from scorecardc.training.samples import Sample, split
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import SpecSource, spec_from, spec_toml
from scorecardc.training.univariate import Examined, dropped, examine

Progress = Callable[[str], None]

# Looking for the loaded libraries is slow, so it is done once.
_thread_pools = cache(ThreadpoolController)


@dataclass(frozen=True, repr=False)
class Trained:
    """A card, the resolved spec that gives it again, and the samples of `frame` behind it."""

    card: Card
    spec: Spec
    frame: pd.DataFrame
    samples: dict[str, Sample]  # "train" and, where there are such rows, "holdout" and "out_of_time"
    alerts: list[str]  # the features' notes that most need reading

    @property
    def spec_text(self) -> str:
        return spec_toml(self.spec)

    def __repr__(self) -> str:
        return f"<Trained {self.card!r}>"


def train(data: Any, spec: SpecSource = None, *, progress: Progress | None = None, **settings: Any) -> Trained:
    """Train on a DataFrame, a `DataFile` or a path. `settings` are keys of the spec, which they override."""
    spec = spec_from(spec, **settings)
    if not spec.target:
        raise ScorecardError('Say which column holds the outcome, with --target or the spec\'s "target".')
    if isinstance(data, str | Path):
        data = DataFile(data, expected=[spec.target])
    if isinstance(data, DataFile):
        spec, order = spec.renamed(data.find), data.options.dates
        roles = [name for name in (spec.target, spec.time) if name]
        frame = data.frame(exclude=set(_left_out(spec)) - {*roles, spec.weight}, raw=roles)
        stem = data.path.name.split(".")[0] if data.path.is_file() else None
        spec = spec.model_copy(update={"name": spec.name or stem})
    else:
        frame, order = named_columns(data), None
        spec = spec.renamed(column_finder(frame))
    if not len(frame):
        raise DataError("The data has no rows. Check the file.")
    labels = bad_labels(frame[spec.target], spec.bad)
    return train_on(frame, labels, frame[spec.weight] if spec.weight else None, spec, order, progress)


def named_columns(data: Any) -> pd.DataFrame:
    frame = as_pandas(data)
    names = pd.Index([str(name) for name in frame.columns], dtype=object)
    if names.has_duplicates:
        raise DataError(f"The data has more than one column {names[names.duplicated()][0]!r}. Keep one.")
    frame = frame.copy(deep=False)
    frame.columns = names
    return frame


def column_finder(frame: pd.DataFrame) -> Callable[[str], str]:
    names = list(frame.columns)
    position = Columns("The data", names).position
    return lambda name: name if name in frame.columns else names[position(name)]


def _left_out(spec: Spec) -> list[str]:
    forced_out = [name for name, own in spec.features.items() if own.force == "out"]
    return list(dict.fromkeys([*spec.exclude, *forced_out]))


def train_on(
    frame: pd.DataFrame,
    labels: np.ndarray,
    weights: Any,
    spec: Spec,
    order: DateOrder | None = None,
    progress: Progress | None = None,
) -> Trained:
    """Train with labels and weights that need not be columns. The spec spells names as the frame does."""
    tell = progress or (lambda _: None)
    samples, notes = split(labels, weights, frame[spec.time] if spec.time else None, spec, order)
    spec = with_defaults(spec, samples["train"])
    roles, left_out = (spec.target, spec.weight, spec.time), _left_out(spec)
    for name, own in spec.features.items():
        if own.force == "in" and name in (*roles, *left_out):
            raise ScorecardError(f"{name!r} is forced in, but is also excluded or has another role. Choose one.")
    columns = [(name, frame[name]) for name in frame.columns if name and name not in (*roles, *left_out)]

    def examine_column(at: int) -> Examined:
        tell(f"Binning column {at + 1:,} of {len(columns):,}")
        return examine(*columns[at], samples, spec)

    examined = map_threads(examine_column, range(len(columns)), len(frame))
    candidates = [outcome for outcome, _ in examined if isinstance(outcome, Candidate)]
    out = [dropped(name, "excluded", "It was excluded.") for name in left_out if name not in roles]
    out += [outcome for outcome, _ in examined if isinstance(outcome, DroppedColumn)]
    tell(f"Selecting among {len(candidates):,} features, and fitting")
    # The rows are already spread over the cores; BLAS's own threads would only contend for them.
    with _thread_pools().limit(limits=1):
        model = fit_model(candidates, out, samples["train"], spec)

    notes += _notes(spec, candidates, "out_of_time" in samples)
    digest = hashlib.sha256(labels.astype(np.float32).data)
    digest.update(b"" if weights is None else np.asarray(weights, dtype=np.float64).tobytes())
    for (name, _), (_, column_digest) in zip(columns, examined, strict=True):
        digest.update(repr(name).encode() + column_digest)
    spec = spec.model_copy(update={"name": spec.name or "scorecard"})
    record = {
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "target": spec.target,
        "rows": len(samples["train"].rows),
        "data_sha256": digest.hexdigest(),
        "settings": spec.to_dict(),
        "dropped": model.dropped,
        "notes": notes + model.notes,
    }
    card = assemble(model, spec, samples["train"], record)
    kept = [term.candidate for term in model.terms]
    alerts = [f"{one.name}: {alert}" for one in kept for alert in one.binned.alerts]
    return Trained(card, _resolved(spec, model), frame, samples, alerts)


def _notes(spec: Spec, candidates: list[Candidate], has_out_of_time: bool) -> Iterator[str]:
    seen = {(one.binned.type, code) for one in candidates for code in one.binned.codes_seen}
    absent = [code for code in spec.special if not any(as_type(code, kind) == held for kind, held in seen)]
    if absent:
        yield f"No usable feature has these special codes in its training rows: {shown(absent)}."
    if has_out_of_time:
        yield (
            "The out-of-time sample took part in selection, through each feature's PSI and trend, "
            "so its results are not a wholly independent test."
        )


def _resolved(spec: Spec, model: Model) -> Spec:
    bins = {term.candidate.name: term.candidate.binned.resolved for term in model.terms}
    return spec_from(spec, features=bins, regression={"C": model.C})
