"""Each column on its own: read, screened, binned and tested, and then a candidate for the regression or dropped."""

from typing import NamedTuple

from scorecardc.card import Input
from scorecardc.card.records import DroppedColumn
from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.samples import TRAIN
from scorecardc.data.training_source import ColumnSums, SampleSize, TrainingSource
from scorecardc.errors import ScorecardError
from scorecardc.training.bins import BinLimits
from scorecardc.training.candidates import Candidate, dropped
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.conflicts import require_applied
from scorecardc.training.number_bins import NumberBinner
from scorecardc.training.screening import screen
from scorecardc.training.spec import FeatureSpec, Selection, Spec
from scorecardc.training.stability import check_stability


class Examined(NamedTuple):
    outcome: Candidate | DroppedColumn
    digest: bytes = b""
    input: Input | None = None  # how it was read, if it could be
    needs_options: bool = False
    notes: tuple[str, ...] = ()  # on reading it


def examine(source: TrainingSource, name: str, spec: Spec) -> Examined:
    own, column = spec.for_feature(name), None
    outcome: Candidate | DroppedColumn
    try:
        column = source.column(name, spec.stated(name))
        outcome = bin_column(column, source.sizes[TRAIN], own, screened=own.force != "in")
        require_applied(spec.features.get(name), outcome.binned)
        _require_information(outcome, spec.selection)
        column.keep(outcome.table)
        check_stability(outcome, column, source, spec.selection)
    except Unusable as fault:
        if own.force == "in":
            raise ScorecardError(f"{name!r} is forced in, but cannot be used. {fault.reason}") from None
        outcome = dropped(name, fault.test, fault.reason, fault.figure)
    except ScorecardError as error:
        raise ScorecardError(f"Feature {name!r}: {error}") from None
    if column is None:
        return Examined(outcome)
    return Examined(outcome, column.digest(), column.input, column.needs_options, tuple(column.notes))


def bin_column(column: ColumnSums, size: SampleSize, spec: FeatureSpec, screened: bool) -> Candidate:
    """Bin the training rows, or raise `Unusable`."""
    if column.input.type == "date":
        raise Unusable("date", DATES)
    if column.levels is not None and spec.cuts is not None:
        raise ScorecardError(f'"cuts" needs numbers, and this is a {column.input.type} column. Give "groups".')
    binner = _binner(column, size, spec)
    if binner.distinct < 2:
        held = "is blank" if binner.missing.any() else "has the same value"
        raise Unusable("constant", f"It {held} in every training row.", 1)
    if screened:
        screen(column, binner)
    binned = binner.binned()
    if not binned.bins:
        raise Unusable("identifier", "It is an identifier or free text: no value is common enough to list.")
    binned.notes += column.notes
    return Candidate(column.input, binned)


def _binner(column: ColumnSums, size: SampleSize, spec: FeatureSpec) -> NumberBinner | CategoryBinner:
    limits, kind = BinLimits(spec, size.totals, size.worth), column.input.type
    if column.levels is None or kind == "date":
        return NumberBinner(column, limits)
    return CategoryBinner(kind, column.levels, *column.by_level(), limits)


class Surveyed(NamedTuple):
    """What holds of a column in every expression and every segment, whether or not it is a candidate."""

    found_codes: list[float]
    leak: Unusable | None


def survey(source: TrainingSource, name: str, spec: Spec) -> Surveyed:
    # With bins that are given, only a leak is screened for. With no cuts, no code counts as dealt with.
    own = spec.for_feature(name).model_copy(update={"cuts": ()})
    try:
        column = source.column(name, spec.stated(name))
    except Unusable:
        return Surveyed([], None)
    except ScorecardError as error:
        raise ScorecardError(f"Feature {name!r}: {error}") from None
    binner = _binner(column, source.sizes[TRAIN], own)
    codes = binner.found_codes if isinstance(binner, NumberBinner) else []
    try:
        if own.force != "in" and binner.distinct > 1:
            screen(column, binner)
    except Unusable as leak:
        return Surveyed(codes, leak)
    return Surveyed(codes, None)


def _require_information(candidate: Candidate, rules: Selection) -> None:
    iv, spec, binned = candidate.iv, candidate.spec, candidate.binned
    woes = set(candidate.woe.tolist())
    if "missing" in binned.flagged and spec.missing_rule == "neutral":
        woes.add(0.0)
    if len(woes) < 2:
        reason = (
            f"No split separates the risk and leaves each bin {spec.min_share or 0:.0%} of the rows, "
            f"{spec.min_goods:g} goods and {spec.min_bads:g} bads."
        )
        raise Unusable("iv", f"{reason} {binned.why_one_bin}" if binned.why_one_bin else reason, iv)
    if candidate.forced:
        return
    if iv < (rules.iv_min or 0):
        raise Unusable("iv", f"Its IV, {iv:.4f}, is under {rules.iv_min:g}.", iv)
    if rules.iv_max is not None and iv > rules.iv_max:
        raise Unusable("iv_max", f"Its IV, {iv:.4f}, is over {rules.iv_max:g}, which suggests a leak.", iv)
