"""Each column on its own: read, screened, binned and tested, and then a candidate for the regression or dropped."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pydantic import ValidationError

from scorecardc.card import Feature, Input
from scorecardc.card.parts import explain
from scorecardc.card.records import DroppedColumn
from scorecardc.data.counts import Counts
from scorecardc.data.learned_inputs import Unusable
from scorecardc.data.samples import OUT_OF_TIME, TRAIN
from scorecardc.data.sums import ColumnSums, TrainingSource
from scorecardc.errors import ScorecardError
from scorecardc.evidence import iv_strength, psi_terms, woe_and_iv
from scorecardc.reference import FeatureTable
from scorecardc.training.bins import BinLimits, Binned
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.number_bins import NumberBinner
from scorecardc.training.screening import screen
from scorecardc.training.spec import FeatureSpec, Selection, Spec

_MOSTLY_MISSING = 0.3
# One-sided, at 2.5%.
_REVERSAL_Z = -1.96


@dataclass
class Candidate:
    input: Input  # named after its column
    binned: Binned
    psi: float | None = None

    def __post_init__(self) -> None:
        self.name = self.input.column
        self.woe, self.iv = self.binned.evidence()
        self.spec = self.binned.limits.spec
        self.forced = self.spec.force == "in"
        self.missing_rate = float(self.binned.missing.sum() / self.binned.limits.totals.sum())
        self.mostly_missing = self.missing_rate > _MOSTLY_MISSING
        if (share := self.missing_iv_share) is not None:
            self.binned.alert(
                f"It is missing in {self.missing_rate:.0%} of rows, and {share:.0%} of its IV comes from "
                "whether it is missing."
            )

    @cached_property
    def table(self) -> FeatureTable:
        """The scorer's own view of the bins, so that no value can change bin between training and scoring."""
        data = self.feature_data(np.zeros(len(self.woe)))
        try:
            return FeatureTable(Feature.model_validate(data), self.input, 0)
        except ValidationError as error:
            raise ScorecardError(explain(error, Feature, data)) from None

    def feature_data(self, points: np.ndarray) -> dict[str, Any]:
        bins = [
            {
                "interval": bin.interval,
                "values": bin.values,
                "missing": bin.missing,
                "count": round(float(bin.counts.sum()), 6),
                "bad": round(float(bin.counts[1]), 6),
                "woe": woe,
                "points": figure,
            }
            for bin, woe, figure in zip(self.binned.bins, self.woe.tolist(), points.tolist(), strict=True)
        ]
        flagged = {flag: round(float(rows), 6) for flag, rows in self.binned.flagged.items()}
        return {"name": self.name, "type": self.binned.type, "bins": bins, "flagged": flagged or None}

    @property
    def missing_iv_share(self) -> float | None:
        """For a feature that is often missing, the IV of that alone as a share of its whole IV."""
        if not (self.mostly_missing and self.iv > 0):
            return None
        missing, totals = self.binned.missing, self.binned.limits.totals
        alone = woe_and_iv(np.column_stack([missing, (totals - missing).round(6)]), totals)[1].sum()
        return min(float(alone) / self.iv, 1.0)

    def statistics(self) -> dict[str, Any]:
        """What is known of the feature apart from the regression."""
        strength = iv_strength(self.iv)
        notes = list(self.binned.notes)
        if strength == "suspicious":
            notes.append("Its IV is over 0.5. Check that it is known when the application is made.")
        return {
            "iv": self.iv,
            "strength": strength,
            "trend": self.binned.trend,
            "missing_rate": self.missing_rate,
            "missing_iv_share": self.missing_iv_share,
            "psi": self.psi,
            "notes": notes,
        }


class Examined(NamedTuple):
    outcome: Candidate | DroppedColumn
    digest: bytes = b""
    input: Input | None = None  # how it was read, if it could be
    needs_options: bool = False
    notes: tuple[str, ...] = ()  # on reading it


def dropped(name: str, test: str, reason: str, figure: float | None = None) -> DroppedColumn:
    figure = None if figure is None else float(f"{figure:.6g}")
    return DroppedColumn(name=name, test=test, figure=figure, reason=reason)


def examine(source: TrainingSource, name: str, spec: Spec) -> Examined:
    own, column = spec.for_feature(name), None
    outcome: Candidate | DroppedColumn
    try:
        column = source.column(name, spec.stated(name))
        outcome = bin_column(column, source.sizes[TRAIN].totals, own, screened=own.force != "in")
        _require_information(outcome, spec.selection)
        if OUT_OF_TIME in source.sizes:
            _require_stability(outcome, column.by_slot(outcome.table, OUT_OF_TIME), spec.selection)
        column.keep(outcome.table)
    except Unusable as fault:
        if own.force == "in":
            raise ScorecardError(f"{name!r} is forced in, but cannot be used. {fault.reason}") from None
        outcome = dropped(name, fault.test, fault.reason, fault.figure)
    except ScorecardError as error:
        raise ScorecardError(f"Feature {name!r}: {error}") from None
    if column is None:
        return Examined(outcome)
    return Examined(outcome, column.digest(), column.input, column.needs_options, tuple(column.notes))


def bin_column(column: ColumnSums, totals: np.ndarray, spec: FeatureSpec, screened: bool) -> Candidate:
    """Bin the training rows, or raise `Unusable`."""
    kind, limits = column.input.type, BinLimits(spec, totals)
    binner: NumberBinner | CategoryBinner
    if column.levels is None:
        binner = NumberBinner(column, limits)
    elif spec.cuts is not None:
        raise ScorecardError(f'"cuts" needs numbers, and this is a {kind} column. Give "groups".')
    else:
        binner = CategoryBinner(kind, column.levels, *column.by_level(), limits)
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


def _require_information(candidate: Candidate, rules: Selection) -> None:
    iv, spec, binned = candidate.iv, candidate.spec, candidate.binned
    woes = set(candidate.woe.tolist())
    if binned.flagged:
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


def _require_stability(candidate: Candidate, later: Counts, rules: Selection) -> None:
    table, binned = candidate.table, candidate.binned
    # A number beyond the training range counts in the bin that scores it.
    size = len(table.bin)
    scored_in = np.where(table.bin < 0, np.arange(size), table.bin)
    now = np.array([np.bincount(scored_in, counts, size) for counts in later.cells])
    then = np.zeros(size)
    then[: len(binned.bins)] = binned.table.sum(axis=0)
    for flag, rows in binned.flagged.items():
        then[table.flag_slot[flag]] = rows
    psi = candidate.psi = float(psi_terms(then, now.sum(axis=0)).sum())
    if candidate.forced:
        return
    if psi > rules.max_psi:
        raise Unusable("psi", f"Its PSI on the out-of-time rows, {psi:.3f}, is over {rules.max_psi:g}.", psi)
    ordinary = binned.ordinary if binned.ordinary > 1 else len(binned.bins)
    z = _trend_z(candidate.woe[:ordinary], now[:, :ordinary])
    if rules.drop_reversed and z < _REVERSAL_Z:
        reason = f"Its WOE trend reverses on the out-of-time rows by more than chance (z = {z:.2f})."
        raise Unusable("trend", reason, z)


def _trend_z(woe: np.ndarray, table: np.ndarray) -> float:
    """The Cochran-Armitage statistic for bad rates that rise with the training WOE."""
    rows = table.sum(axis=0)
    if np.count_nonzero(rows) < 2:
        return 0.0
    centred, rate = woe - np.average(woe, weights=rows), table[1].sum() / rows.sum()
    variance = rate * (1 - rate) * (rows @ centred**2)
    return float(table[1] @ centred / np.sqrt(variance)) if variance > 1e-12 else 0.0
