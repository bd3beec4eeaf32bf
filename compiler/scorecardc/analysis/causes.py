"""Which bins explain the wrong scores in a log.

A fault in reading or binning one feature moves rows of one bin by one amount, and a row's faults add up. Faults of
whole bins are fitted all together, as one row can have many. What they leave is searched for faults in parts.
"""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from scorecardc.analysis.results import slot_labels
from scorecardc.data.log_sums import LogSums, SegmentLog
from scorecardc.reference import FeatureTable

_MOST_PARTS = 30
_AMOUNTS_TRIED = 40
_MOST_FITTED_SLOTS = 1_500
_MOST_FITTED_PAIRS = 10_000_000
_FITTING_ROUNDS = 30
_FEWEST_ROWS = 10  # in a bin whose amount no other bin's points account for
_FEW_SPARED = 0.02
# Evidence is a log likelihood ratio. Beyond what so many candidates reach by chance, a cause needs this much.
_MARGIN = 4.0
_NOISE = 1e-9


class Cause(NamedTuple):
    """With no feature, it holds for all rows. A difference is NaN where only one side has a score."""

    feature: str | None
    bin: str | None
    bin_rows: int
    rows: int
    difference: float
    scored_as: str | None
    suggests: str | None
    example: int  # where one such row is
    segment: str | None


class _Fault(NamedTuple):
    feature: int
    slot: int
    amount: float


def causes_of(sums: LogSums) -> tuple[pd.DataFrame, int]:
    """The causes, with the most rows first, and how many wrong rows they leave unexplained."""
    causes, unexplained = list[Cause](), 0
    for search in (_Search(sums, segment) for segment in sums.segments if segment.wrong.rows):
        causes += search.causes()
        unexplained += search.count(search.is_wrong & (search.left != 0))
    causes.sort(key=lambda cause: -cause.rows)
    return pd.DataFrame(causes, columns=list(Cause._fields)), unexplained


class _Search:
    """`left` is what no cause has yet explained of each sampled row's difference."""

    def __init__(self, sums: LogSums, segment: SegmentLog) -> None:
        self.card, self.segment, self.tables, self.slot_rows = (
            sums.card,
            segment.name,
            segment.tables,
            segment.slot_rows,
        )
        samples = (segment.wrong, segment.right)
        self.slots = np.concatenate([one.slots for one in samples], axis=1)
        self.places = np.concatenate([one.places for one in samples])
        self.lots = np.concatenate([one.lots / one.lots.max(initial=_NOISE) for one in samples])
        self.weights = np.concatenate([np.full(len(one.places), one.weight) for one in samples])
        self.left = np.concatenate([one.differences for one in samples])
        self.is_wrong, self.has_both = self.left != 0, np.isfinite(self.left)
        self.left[np.isnan(self.left)] = 0
        self.unit = segment.wrong.weight
        # Where the total is rounded, one change of points moves scores by either of two amounts.
        step = 10.0**-self.card.final_decimals if self.card.final_decimals < self.card.decimals else 0
        self.slack = sums.tolerance + step + _NOISE
        self.needed = math.log(sum(map(len, self.slot_rows)) * _AMOUNTS_TRIED) + _MARGIN

    def count(self, rows: np.ndarray) -> int:
        return round(self.weights[rows].sum())

    def causes(self) -> Iterator[Cause]:
        if not self.has_both.any():
            return
        offset, found = self._in_whole_bins()
        parts: dict[_Fault, np.ndarray] = {}
        for _ in range(_MOST_PARTS):
            if not (fault := self._strongest()):
                break
            parts.setdefault(fault, np.zeros(len(self.left), bool))
            rows = self._inside(fault) & self._near(self.left, fault.amount) & (self.left != 0)
            self.left[rows] = 0
            parts[fault] |= rows
        yield from (self._described(fault, rows) for fault, rows in (found | parts).items() if rows.any())
        if offset:
            every, rows = int(self.slot_rows[0].sum()), self.has_both
            yield Cause(
                None,
                None,
                every,
                self.count(rows),
                offset,
                None,
                "other base points",
                self._example(rows),
                self.segment,
            )

    def _inside(self, fault: _Fault) -> np.ndarray:
        return self.slots[fault.feature] == fault.slot

    def _near(self, amounts: np.ndarray, amount: float) -> np.ndarray:
        return amounts == amount if math.isinf(amount) else np.abs(amounts - amount) <= self.slack

    def _in_whole_bins(self) -> tuple[float, dict[_Fault, np.ndarray]]:
        """Take off an amount for all rows, and one for each bin, where the rows bear them out."""
        offset, faults = self._fitted()
        while True:
            left = self.left - np.where(self.has_both, offset, 0)
            found = {fault: self._inside(fault) & self.has_both for fault in faults}
            for fault, rows in found.items():
                left[rows] -= fault.amount
            left = np.where(self._near(left, 0), 0, np.round(left, 9))
            faults = [fault for fault, rows in found.items() if self._is_borne_out(fault.amount, rows, left)]
            if offset and not self._is_borne_out(offset, self.has_both, left):
                offset = 0
            elif len(faults) == len(found):
                break
        for fault, rows in found.items():
            spared = rows & self._near(left, -fault.amount) & (left != 0)
            left[spared], rows[spared] = 0, False
        self.left = left
        return offset, found

    def _is_borne_out(self, amount: float, rows: np.ndarray, left: np.ndarray) -> bool:
        """Most rows are then right, and hardly any would be right without it."""
        mended, spared = self.count(rows & (left == 0)), self.count(rows & self._near(left, -amount) & (left != 0))
        return 2 * mended > self.count(rows) and spared <= _FEW_SPARED * self.count(rows)

    def _fitted(self) -> tuple[float, list[_Fault]]:
        sizes = [len(table.units) for table in self.tables]
        rows = np.flatnonzero(self.has_both)
        if sum(sizes) > _MOST_FITTED_SLOTS or not self.is_wrong[rows].any():
            return 0, []
        rows = rows[np.argsort(self.lots[rows])[: _MOST_FITTED_PAIRS // max(len(sizes), 10) ** 2]]
        starts = np.cumsum([0, *sizes])
        amounts = _least_deviations(
            self.slots[:, rows].T + starts[:-1], starts[-1], self.left[rows], self.weights[rows]
        )
        offset, faults = 0.0, []
        for feature, own in enumerate(np.split(amounts, starts[1:-1])):
            counts = np.bincount(self.slots[feature, rows], minlength=len(own))
            level = self._level(feature, own, counts)
            offset += level
            for slot in np.flatnonzero(counts).tolist():
                fault = self._made_exact(_Fault(feature, slot, own[slot] - level))
                is_telling = counts[slot] >= _FEWEST_ROWS or self._suggested(fault)
                if abs(fault.amount) > self.slack and is_telling:
                    faults.append(fault)
        offset = round(offset, self.card.decimals)
        return offset if abs(offset) > self.slack and len(rows) >= _FEWEST_ROWS else 0, faults

    def _level(self, feature: int, amounts: np.ndarray, counts: np.ndarray) -> float:
        """A fit gives a feature's amounts only up to a constant. Take the one that leaves least to wonder at."""
        table, used = self.tables[feature], np.flatnonzero(counts).tolist()
        largest = sorted(used, key=lambda slot: -counts[slot])[:_FEWEST_ROWS]
        levels = [amounts[slot] for slot in largest]
        if table.feature.type == "text":
            levels.append(amounts[largest[0]] - self._gains(feature, largest[0])[table.flag_slot["unseen"]])

        def rows_accounted_for(level: float) -> int:
            faults = (self._made_exact(_Fault(feature, slot, amounts[slot] - level)) for slot in used)
            return sum(counts[one.slot] for one in faults if abs(one.amount) <= self.slack or self._suggested(one))

        return float(max(filter(math.isfinite, levels), key=rows_accounted_for))

    def _common_amounts(self) -> Iterator[float]:
        left = self.left[self.left != 0]
        width = 2 * self.slack if self.slack > _NOISE else 0
        keys = np.round(left / width) * width if width else left
        for key, _ in Counter(keys.tolist()).most_common(_AMOUNTS_TRIED):
            if width and math.isfinite(key):
                yield round(float(left[(keys == key) | (np.abs(left - key) <= width)].mean()), self.card.decimals)
            else:
                yield key

    def _strongest(self) -> _Fault | None:
        """The bin and the amount that go together most, if that is beyond chance."""
        best, most = None, self.needed
        head_start = self.needed - _MARGIN  # for an amount that another bin's points account for
        for amount in self._common_amounts():
            rows = np.flatnonzero(self._near(self.left, amount) & (self.left != 0))
            for feature, totals in enumerate(self.slot_rows):
                inside = np.bincount(self.slots[feature, rows], self.weights[rows], len(totals))
                evidence = _evidence(inside / self.unit, totals / self.unit)
                for slot in np.flatnonzero(evidence + head_start > most).tolist():
                    fault = _Fault(feature, slot, amount)
                    strength = evidence[slot] + (0 if self._scored_as(fault) is None else head_start)
                    if strength > most:
                        best, most = fault, strength
        return best and (self._made_exact(best) if self.slack > _NOISE else best)

    def _gains(self, feature: int, slot: int) -> np.ndarray:
        """The difference that a row of this slot would show if it were scored as each other slot."""
        table = self.tables[feature]
        gains = np.where(table.rejects, -np.inf, (table.units - table.units[slot]) / 10**self.card.decimals)
        return np.where(table.rejects, 0, np.inf) if table.rejects[slot] else gains

    def _scored_as(self, fault: _Fault) -> int | None:
        table, gains = self.tables[fault.feature], self._gains(fault.feature, fault.slot)
        others = np.flatnonzero(self._near(gains, fault.amount) & table.reachable & (gains != 0)).tolist()
        return min(others, key=lambda other: _hint(table, fault.slot, other) is None, default=None)

    def _made_exact(self, fault: _Fault) -> _Fault:
        fault = fault._replace(amount=round(float(fault.amount), self.card.decimals))
        if abs(fault.amount) <= self.slack or (other := self._scored_as(fault)) is None:
            return fault
        return fault._replace(amount=float(self._gains(fault.feature, fault.slot)[other]))

    def _suggested(self, fault: _Fault) -> str | None:
        if math.isinf(fault.amount):
            return "a score where the card gives none" if fault.amount > 0 else "no logged score"
        other = self._scored_as(fault)
        return None if other is None else _hint(self.tables[fault.feature], fault.slot, other)

    def _example(self, rows: np.ndarray) -> int:
        """A wrong row whose whole difference is explained, if there is one."""
        explained = rows & self.is_wrong & (self.left == 0)
        return int(self.places[explained if explained.any() else rows].min())

    def _described(self, fault: _Fault, rows: np.ndarray) -> Cause:
        feature, is_finite = self.tables[fault.feature].feature, math.isfinite(fault.amount)
        labels, other = slot_labels(feature), self._scored_as(fault) if is_finite else None
        bin_rows = int(self.slot_rows[fault.feature][fault.slot])
        return Cause(
            feature.name,
            labels[fault.slot],
            bin_rows,
            round(bin_rows * self.weights[rows].sum() / self.weights[self._inside(fault)].sum()),
            fault.amount if is_finite else math.nan,
            None if other is None else labels[other],
            self._suggested(fault),
            self._example(rows),
            self.segment,
        )


def _least_deviations(terms: np.ndarray, size: int, totals: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Amounts that add up to each row's total over its `terms`. Unlike least squares, it ignores a few odd rows."""
    starts = np.arange(0, terms.size + 1, terms.shape[1])
    design = sparse.csr_array((np.ones(terms.size), terms.ravel(), starts), shape=(len(terms), size))
    trust, misses = weights, totals
    for _ in range(_FITTING_ROUNDS):
        weighted = design.T * trust
        normal = (weighted @ design).toarray()
        # Each feature's slots add up to the same column, so the equations need a nudge to have one answer.
        normal += np.diag(1e-10 * normal.diagonal() + 1e-6)
        amounts = np.linalg.solve(normal, weighted @ totals)
        earlier, misses = misses, np.abs(totals - design @ amounts)
        if np.abs(misses - earlier).max() < 1e-5:
            break
        trust = weights / np.maximum(misses, 1e-5)
    return amounts


def _evidence(inside: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """For each slot, that the rows with some difference are commoner in it than outside it."""

    def likelihood(having: np.ndarray, rows: np.ndarray) -> np.ndarray:
        rate = np.clip(having / np.maximum(rows, _NOISE), _NOISE, 1 - _NOISE)
        return having * np.log(rate) + np.maximum(rows - having, 0) * np.log1p(-rate)

    rows, having = totals.sum(), inside.sum()
    ratio = likelihood(inside, totals) + likelihood(having - inside, rows - totals) - likelihood(having, rows)
    return np.where(inside * rows > having * totals, ratio, 0)


def _hint(table: FeatureTable, slot: int, other: int) -> str | None:
    """The usual mistake that sends rows of one slot to the other."""
    missing, unseen = table.slot_of(None), table.flag_slot["unseen"]
    if slot == missing:
        is_zero = table.feature.type != "text" and other == table.slot_of(0)
        return f"blanks read as {'0' if table.feature.type == 'number' else 'false'}" if is_zero else None
    if unseen in (slot, other):
        return "a category in another case or spelling"
    rising = [position for position, _ in table.feature.intervals]
    if slot in rising and other in rising and abs(rising.index(slot) - rising.index(other)) == 1:
        return "a misplaced cut"
    return "values lost on the way" if other == missing else None
