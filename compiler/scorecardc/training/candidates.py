"""Each column on its own: read, screened, binned and tested, and then a candidate for the regression or dropped."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pydantic import ValidationError

from scorecardc.card import Feature, Input
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.card.parts import explain
from scorecardc.card.records import DroppedColumn
from scorecardc.data.counts import Counts
from scorecardc.data.dates import is_date
from scorecardc.data.learned_inputs import DATES, Unusable
from scorecardc.data.samples import OUT_OF_TIME, TRAIN
from scorecardc.data.training_source import ColumnSums, TrainingSource
from scorecardc.errors import ScorecardError
from scorecardc.evidence import iv_strength, psi_terms, woe_and_iv
from scorecardc.reference import FeatureTable
from scorecardc.training.bins import BinLimits, Binned
from scorecardc.training.category_bins import CategoryBinner
from scorecardc.training.number_bins import NumberBinner
from scorecardc.training.spec import FeatureSpec, Selection, Spec

_MOSTLY_MISSING = 0.3
# One-sided, at 2.5%.
_REVERSAL_Z = -1.96
# With fewer values than this, that they all differ says nothing.
_MANY = 20
_LEAST_FOR_A_LEAK = 5
_GLANCE = 200
_DATE_MARK = re.compile(
    r"(19|20)\d\d|\d/\d\d?/\d\d|\d\d\.\d\d\.\d\d"
    r"|(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?![a-z])",
    re.IGNORECASE,
)
_ID_NAME = re.compile(r"(?i:(^|[\W_])(id|key|uid|no|nr|number|ref)\.?$|^id[\W_])|[a-z]I[Dd]$|编号")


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
        _screen(column, binner)
    binned = binner.binned()
    if not binned.bins:
        raise Unusable("identifier", "It is an identifier or free text: no value is common enough to list.")
    binned.notes += column.notes
    return Candidate(column.input, binned)


def _screen(column: ColumnSums, binner: NumberBinner | CategoryBinner) -> None:
    """Raise `Unusable` for an identifier, a row counter, a date or a perfect leak."""
    # Whoever gives a column's bins has said that it is none of the first three.
    if not binner.limits.spec.manual:
        if isinstance(binner, NumberBinner):
            _screen_numbers(column, binner)
        else:
            _screen_levels(binner)
    if binner.limits.totals.min() >= _LEAST_FOR_A_LEAK and binner.separates():
        raise Unusable("leak", "It tells every good from every bad, so it must leak the outcome.", 1)


def _screen_levels(binner: CategoryBinner) -> None:
    if binner.type != "text" or not binner.levels:
        return
    if np.mean([_is_date_text(str(level)) for level in binner.levels[:_MANY]]) >= 0.9:
        raise Unusable("date", DATES)
    levels, records = len(binner.levels), binner.records.sum()
    share = max(levels / binner.table.sum(), np.count_nonzero(binner.records == 1) / records)
    if levels >= _MANY and share > 0.5:
        reason = f"It is an identifier or free text: {levels:,} different values in {records:,.0f} rows."
        if all(is_plain_decimal(str(level)) for level in binner.levels[:_MANY]):
            reason += " If these are amounts held as text, convert them to numbers."
        raise Unusable("identifier", reason, levels / records)


def _is_date_text(text: str) -> bool:
    # `is_date` forgives much, as it is meant for known dates. Here "1-5-10" and "Married 10" are categories.
    return bool(_DATE_MARK.search(text)) and is_date(text)


def _screen_numbers(column: ColumnSums, binner: NumberBinner) -> None:
    values = binner.values
    glance = values[:: max(len(values) // _GLANCE, 1)]
    if binner.records < _MANY or not np.isfinite(values[[0, -1]]).all() or (np.floor(glance) != glance).any():
        return
    low, high = values[0], values[-1]
    in_calendar = (low >= 190001 and high <= 209912) or (low >= 19000101 and high <= 20991231)
    if in_calendar and all(map(is_date, np.unique(glance).tolist())):
        raise Unusable("date", DATES)
    if binner.records > min(len(values), high - low + 1):
        return
    gaps = np.diff(values)
    if not gaps.all():
        return
    if column.counts_the_rows(high - low):
        raise Unusable("row_counter", "It counts the rows.", 1)
    # Measurements that lie this close together would sometimes tie; numbers that are handed out never do.
    if _ID_NAME.search(column.input.column) or np.count_nonzero(gaps == 1) >= 2 * _MANY:
        raise Unusable("identifier", "It is an identifier: every row has a whole number of its own.", 1)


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
    now = later.regrouped(scored_in, size).cells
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
