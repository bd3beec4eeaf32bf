"""The tests that a column passes or fails on its own."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card.records import DroppedColumn
from scorecardc.errors import ScorecardError
from scorecardc.evidence import psi_terms
from scorecardc.training.candidates import Candidate, bin_column, read_column
from scorecardc.training.columns import Unusable
from scorecardc.training.samples import Sample
from scorecardc.training.spec import Selection, Spec

# One-sided, at 2.5%.
_REVERSAL_Z = -1.96


class Examined(NamedTuple):
    outcome: Candidate | DroppedColumn
    digest: bytes


def dropped(name: str, test: str, reason: str, figure: float | None = None) -> DroppedColumn:
    figure = None if figure is None else float(f"{figure:.6g}")
    return DroppedColumn(name=name, test=test, figure=figure, reason=reason)


def examine(name: str, series: pd.Series, samples: dict[str, Sample], spec: Spec) -> Examined:
    own, digest = spec.for_feature(name), b""
    try:
        column = read_column(series, own)
        digest = column.digest()
        candidate = bin_column(name, column, samples["train"], own, screened=own.force != "in")
        _require_information(candidate, spec.selection)
        if later := samples.get("out_of_time"):
            _require_stability(candidate, later, candidate.table.locate(column.rows(later)), spec.selection)
        candidate.slots = candidate.table.locate(column.rows(samples["train"]))
        return Examined(candidate, digest)
    except Unusable as fault:
        if own.force == "in":
            raise ScorecardError(f"{name!r} is forced in, but cannot be used. {fault.reason}") from None
        return Examined(dropped(name, fault.test, fault.reason, fault.figure), digest)
    except ScorecardError as error:
        raise ScorecardError(f"Feature {name!r}: {error}") from None


def _require_information(candidate: Candidate, rules: Selection) -> None:
    iv, spec, binned = candidate.iv, candidate.spec, candidate.binned
    if len({*candidate.woe.tolist(), *[0.0] * len(binned.flagged)}) < 2:
        reason = (
            f"No split separates the risk and leaves each bin {spec.min_share or 0:.0%} of the rows, "
            f"{spec.min_goods:g} goods and {spec.min_bads:g} bads."
        )
        raise Unusable("iv", " ".join([reason, *(note for note in binned.notes if "chance" in note)]), iv)
    if candidate.forced:
        return
    if iv < (rules.iv_min or 0):
        raise Unusable("iv", f"Its IV, {iv:.4f}, is under {rules.iv_min:g}.", iv)
    if rules.iv_max is not None and iv > rules.iv_max:
        raise Unusable("iv_max", f"Its IV, {iv:.4f}, is over {rules.iv_max:g}, which suggests a leak.", iv)


def _require_stability(candidate: Candidate, later: Sample, slots: np.ndarray, rules: Selection) -> None:
    table, binned = candidate.table, candidate.binned
    # A number beyond the training range counts in the bin that scores it.
    size = len(table.bin)
    then, now = np.zeros(size), later.tally(np.where(table.bin < 0, np.arange(size), table.bin)[slots], size)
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
