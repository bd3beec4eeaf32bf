"""Fitting one table of points: bin, select, fit and scale."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

from threadpoolctl import ThreadpoolController

from scorecardc.card import Card, Input
from scorecardc.data.column_names import is_unnamed
from scorecardc.data.learned_inputs import Unusable
from scorecardc.data.samples import TRAIN
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import ScorecardError
from scorecardc.threads import map_threads
from scorecardc.training.assembly import assemble
from scorecardc.training.bins import as_type, shown
from scorecardc.training.candidates import Candidate, dropped
from scorecardc.training.conflicts import require_consistent
from scorecardc.training.equal_bins import fit_merging
from scorecardc.training.examining import Examined, examine
from scorecardc.training.model import Model
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import with_defaults
from scorecardc.wording import listing

Progress = Callable[[str], None]

# Looking for the loaded libraries is slow, so it is done once.
_thread_pools = cache(ThreadpoolController)


class Fit(NamedTuple):
    card: Card
    spec: Spec  # with its defaults filled in
    choices: dict[str, Any]  # what that spec needs to give the card again
    alerts: list[str]
    notes: list[str]


def left_out_by(spec: Spec, columns: Iterable[str]) -> list[str]:
    forced_out = [name for name, own in spec.features.items() if own.force == "out"]
    not_included = [] if spec.include is None else [name for name in columns if name not in spec.include]
    roles = spec.sampling.columns
    return [name for name in dict.fromkeys([*spec.exclude, *forced_out, *not_included]) if name not in roles]


def fit_table(
    source: TrainingSource, spec: Spec, notes: list[str], tell: Progress, unusable: Mapping[str, Unusable]
) -> Fit:
    """What is `unusable` was found so beforehand, in other rows or by way of other columns."""
    size = source.sizes[TRAIN]
    spec = with_defaults(spec, size.totals * size.worth)
    require_consistent(spec)
    left_out = left_out_by(spec, source.names)
    barred = {*spec.sampling.columns, *left_out}
    names = [name for name in source.names if not is_unnamed(name) and name not in barred]
    for name, given in spec.inputs.items():
        if given.column not in (None, name) and name in names:
            raise ScorecardError(
                f"The spec calls the column {given.column!r} {name!r}, as another is called. Rename it."
            )

    def examine_column(at: int) -> Examined:
        tell(f"Binning column {at + 1:,} of {len(names):,}")
        if (fault := unusable.get(names[at])) and spec.for_feature(names[at]).force != "in":
            return Examined(dropped(names[at], fault.test, fault.reason, fault.figure))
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
    return Fit(card, spec, _choices(spec, model, examined, bins), alerts, notes + model.notes + on_reasons)


def _notes(spec: Spec, examined: dict[str, Examined], model: Model) -> Iterator[str]:
    binned = [one.outcome.binned for one in examined.values() if isinstance(one.outcome, Candidate)]
    seen = {(one.type, code) for one in binned for code in one.codes_seen}
    absent = [code for code in spec.special if not any(as_type(code, kind) == held for kind, held in seen)]
    if absent:
        yield f"No usable feature has these special codes in its training rows: {shown(absent)}."
    kept = [term.candidate for term in model.terms]
    yield from on_found_codes({one.name: one.binned.found_codes for one in kept})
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


def on_found_codes(codes: Mapping[str, list[float]]) -> Iterator[str]:
    with_codes = defaultdict(list)
    for name, own in codes.items():
        if own:
            with_codes[shown(list(own))].append(name)
    if with_codes:
        found = "; ".join(f"{own} in {listing(names)}" for own, names in with_codes.items())
        yield (
            f"Taken for special codes, and not for amounts: {found}. "
            "To bin one as an amount, give its feature a list without it in a spec, such as special = []."
        )


def _choices(
    spec: Spec, model: Model, examined: dict[str, Examined], bins: dict[str, dict[str, Any]]
) -> dict[str, Any]:
    kept = {term.candidate.name: term.candidate for term in model.terms}
    features = {}
    for name, own in bins.items():
        given = spec.for_feature(name)
        features[name] = own if given.manual else own | {"chosen_with": given.choosing_digest}
        if name in kept and (found := kept[name].binned.found_codes):
            features[name] |= {"special": [*given.special, *found]}
    inputs: dict[str, dict[str, Any]] = {}
    for column, one in examined.items():
        # A dropped column is read again by the next run, and must fare the same without the options.
        if one.input and (column in kept or one.needs_options):
            inputs |= input_table(spec, one.input)
    return {"inputs": inputs, "features": features, "regression": {"C": model.C}}


def input_table(spec: Spec, input: Input) -> dict[str, dict[str, Any]]:
    """What [inputs] needs, if anything, to read the column in the same way."""
    learned = {key: value for key, value in input.stated().items() if key not in ("name", "type")}
    return {spec.input_name(input.column): learned} if learned else {}
