"""Whether a feature holds over time: its rows stay in their bins, and its bins keep their order of risk."""

from typing import NamedTuple

import numpy as np

from scorecardc.data.counts import Counts
from scorecardc.data.learned_inputs import Unusable
from scorecardc.data.samples import OUT_OF_TIME
from scorecardc.data.training_source import ColumnSums, TrainingSource
from scorecardc.evidence import psi_terms
from scorecardc.training.candidates import Candidate
from scorecardc.training.merging import clear_chi_square
from scorecardc.training.spec import Selection

# One-sided, at 2.5%.
_REVERSAL_Z = -1.96


class _Failure(NamedTuple):
    test: str
    reason: str
    figure: float


def check_stability(candidate: Candidate, column: ColumnSums, source: TrainingSource, rules: Selection) -> None:
    """Raise `Unusable` for what fails within the training rows. What fails out of time only gets an alert."""
    slots, worth = len(candidate.table.bin), candidate.binned.limits.worth
    periods = [_by_bin(candidate, one).reweighted(worth) for one in source.by_period(candidate.name, slots)]
    failures = []
    if len(periods) > 1:
        where = f"the last of {len(periods)} periods of the training rows, against the first"
        failures += _drift(periods[0], periods[-1], where, rules)
        for number, period in enumerate(periods, 1):
            failures += _reversal(candidate, period, f"period {number} of {len(periods)} of the training rows")
    findings = []
    if OUT_OF_TIME in source.sizes:
        then = _by_bin(candidate, source.by_slot(candidate.name, slots))
        now = _by_bin(candidate, column.by_slot(candidate.table, OUT_OF_TIME))
        candidate.psi = float(psi_terms(then.rows, now.rows).sum())
        then, now, where = then.reweighted(worth), now.reweighted(worth), "the out-of-time rows"
        findings = _drift(then, now, where, rules) + _reversal(candidate, now, where)
    for failure in failures + findings:
        decides = failure in failures or rules.use_out_of_time
        if decides and not candidate.forced and (failure.test == "psi" or rules.drop_reversed):
            raise Unusable(*failure)
        candidate.binned.alert(failure.reason)


def _by_bin(candidate: Candidate, by_slot: Counts) -> Counts:
    """A number beyond the training range counts in the bin that scores it."""
    table = candidate.table
    scored_in = np.arange(len(table.bin))
    for flag in ("below_range", "above_range"):
        if (bin := table.bin[table.flag_slot[flag]]) >= 0:
            scored_in[table.flag_slot[flag]] = bin
    return by_slot.regrouped(scored_in, len(scored_in))


def _drift(then: Counts, now: Counts, where: str, rules: Selection) -> list[_Failure]:
    psi = float(psi_terms(then.rows, now.rows).sum())
    # Two samples of one population have a PSI of chi-square times this.
    scale = 1 / then.rows.sum() + 1 / now.rows.sum()
    by_chance = scale * clear_chi_square(freedom=max(int(np.count_nonzero(then.rows + now.rows)) - 1, 1))
    if psi <= max(rules.max_psi, by_chance):
        return []
    return [_Failure("psi", f"Its PSI is {psi:.3f}, which is over {rules.max_psi:g}, in {where}.", psi)]


def _reversal(candidate: Candidate, counts: Counts, where: str) -> list[_Failure]:
    binned = candidate.binned
    ordinary = binned.ordinary if binned.ordinary > 1 else len(binned.bins)
    z = _trend_z(candidate.woe[:ordinary], counts.cells[:, :ordinary])
    if z >= _REVERSAL_Z:
        return []
    return [_Failure("trend", f"Its WOE trend reverses by more than chance (z = {z:.2f}) in {where}.", z)]


def _trend_z(woe: np.ndarray, table: np.ndarray) -> float:
    """The Cochran-Armitage statistic for bad rates that rise with the training WOE."""
    rows = table.sum(axis=0)
    if np.count_nonzero(rows) < 2:
        return 0.0
    centred, rate = woe - np.average(woe, weights=rows), table[1].sum() / rows.sum()
    variance = rate * (1 - rate) * (rows @ centred**2)
    return float(table[1] @ centred / np.sqrt(variance)) if variance > 1e-12 else 0.0
