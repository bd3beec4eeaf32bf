"""Grouping the levels of a text, boolean or integer-coded column by risk."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, pairwise

import numpy as np
from scipy.special import chdtrc

from scorecardc.card import FeatureType, Value
from scorecardc.data.counts import Counts
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.errors import ScorecardError
from scorecardc.evidence import woe_and_iv
from scorecardc.training.bins import BinLimits, Binned, DraftBin, as_type, shown
from scorecardc.training.merging import clear_chi_square, contrast, merge_cells, merged
from scorecardc.training.spec import spell

# A level under `rare_share` still stands alone if it can expect this many rows of the rarer class.
_AMPLE_ROWS = 100
_FEW_LEVELS = 10
_MOST_LEVELS = 2_000
_CHANCE = 0.05


def _key(level: Value) -> str:
    return spell(level).casefold()


class CategoryBinner:
    """`levels` are the ordinary values in the sample, `table` has their counts, and `records` their unweighted rows."""

    def __init__(
        self, kind: FeatureType, levels: Sequence[Value], counts: Counts, records: np.ndarray, limits: BinLimits
    ) -> None:
        self.type, self.limits, self.missing = kind, limits, counts.blank
        self._why_one_bin: str | None = None
        seen = np.flatnonzero(counts.rows).tolist()
        codes = {as_type(code, kind) for code in limits.spec.special} - {None}
        special = sorted((levels[at], at) for at in seen if levels[at] in codes)
        self.special = {level: counts.cells[:, at] for level, at in special}
        ordinary = [at for at in seen if levels[at] not in codes]
        self.levels = [levels[at] for at in ordinary]
        self.table = counts.cells[:, ordinary]
        # However much it weighs, one record may be one applicant.
        self.records = records[ordinary]

    @property
    def distinct(self) -> int:
        return len(self.levels) + len(self.special) + bool(self.missing.any())

    def separates(self) -> bool:
        """Whether no level has both classes, and the levels are too few for that to be an accident."""
        cells = np.column_stack([self.table, self.missing, *self.special.values()])
        return not cells.all(axis=0).any() and self.distinct <= max(2, cells.sum() / _AMPLE_ROWS)

    def binned(self) -> Binned:
        notes: list[str] = []
        listed = self._listed()
        cells: dict[str, DraftBin] = {}
        for at in np.flatnonzero(listed).tolist():
            cell = cells.setdefault(_key(self.levels[at]), DraftBin(np.zeros(2)))
            cell.counts = cell.counts + self.table[:, at]
            cell.values.append(self.levels[at])
        cells = dict(sorted(cells.items()))
        if self.limits.spec.groups is not None:
            groups = self._as_given(cells, notes)
        elif self.limits.spec.order is not None:
            groups = self._in_order(cells)
        else:
            groups = self._by_risk(list(cells.values()), notes)
        binned = Binned(self.type, groups, self.limits, notes)
        binned.why_one_bin = self._why_one_bin
        if not listed.all():
            binned.flagged["unseen"] = self.table[:, ~listed].sum()
            binned.notes.append(
                f"Values so rare that they could identify an applicant ({np.count_nonzero(~listed):,}) are not "
                "listed. They train and score as unseen."
            )
        binned.add_special_and_missing(self.special, self.missing)
        return binned

    def _listed(self) -> np.ndarray:
        """The levels that the card may list: those that the spec names, and those that enough applicants share."""
        named = {as_type(value, self.type) for value in self.limits.spec.named_values}
        surplus = np.sort(self.records)[-_MOST_LEVELS - 1] if len(self.records) > _MOST_LEVELS else 0
        common = (self.records > surplus) & (self.records >= (PRIVATE_ROWS if self.type == "text" else 0))
        return common | np.array([level in named for level in self.levels], dtype=bool)

    def _in_order(self, cells: dict[str, DraftBin]) -> list[DraftBin]:
        """Only neighbours in the spec's order share a bin. A level with no rows joins the one before it."""
        ranked: list[DraftBin] = []
        waiting: list[Value] = []
        for value in self._typed(self.limits.spec.order or (), "order"):
            waiting.append(value)
            if cell := cells.pop(_key(value), None):
                ranked.append(cell)
            if ranked:
                ranked[-1].values += waiting
                waiting = []
        if cells:
            absent = [cell.values[0] for cell in cells.values()]
            raise ScorecardError(f'"order" lacks {shown(absent[:_FEW_LEVELS])}. Give every value its place.')
        if not ranked:
            return []
        starts = merge_cells(np.array([cell.counts for cell in ranked]).T, self._limits(self.limits.spec.trend))
        return [_pooled(ranked[start:end]) for start, end in pairwise([*starts, len(ranked)])]

    def _limits(self, trend: str) -> BinLimits:
        """Levels have no scale to cut evenly."""
        spec = self.limits.spec
        method = "optimal" if spec.method in ("quantile", "uniform") else spec.method
        return replace(self.limits, spec=spec.model_copy(update={"method": method, "trend": trend}))

    def _typed(self, given: Sequence[Value], what: str) -> list[Value]:
        values = [as_type(value, self.type) for value in given]
        if None in values:
            raise ScorecardError(f"the {what} {shown(list(given))} does not suit a {self.type} column. Correct it.")
        return [value for value in values if value is not None and value not in self.special]

    def _by_risk(self, cells: list[DraftBin], notes: list[str]) -> list[DraftBin]:
        if not cells:
            return []
        spec, totals = self.limits.spec, self.limits.totals
        rare = self._rare(np.array([cell.counts for cell in cells]).T)
        if np.count_nonzero(rare) > 1:
            cells = [*compress(cells, ~rare), _pooled(list(compress(cells, rare)))]
            notes.append(f"{np.count_nonzero(rare):,} rare values were pooled.")
        table = np.array([cell.counts for cell in cells]).T
        if len(cells) > _FEW_LEVELS and not _differ(self.limits.as_rows(table)):
            # Sorting many levels by their bad rates finds a convincing trend in pure noise.
            self._why_one_bin = "Its values differ in risk no more than chance would make them, so they share a bin."
            notes.append(self._why_one_bin)
            return [_pooled(cells)]
        order = woe_and_iv(table, totals)[0].round(9).argsort(kind="stable")
        table, starts = table[:, order], list(range(len(cells)))
        if len(cells) > 2 * spec.candidates:
            below = table.sum(axis=0).cumsum() - table.sum(axis=0)
            starts = np.unique(below * 2 * spec.candidates // table.sum(), return_index=True)[1].tolist()
        starts = [starts[at] for at in merge_cells(merged(table, starts), self._limits("ascending"), by_risk=True)]
        return [_pooled([cells[at] for at in group]) for group in np.split(order, starts[1:])]

    def _rare(self, table: np.ndarray) -> np.ndarray:
        """The levels that are too small to be ranked by their own risk."""
        spec, limits = self.limits.spec, self.limits
        weight, rows = table.sum(axis=0), limits.as_rows(table)
        ample = min(spec.rare_share, _AMPLE_ROWS / limits.as_rows(limits.totals).min()) * limits.totals.sum()
        few = rows.sum(axis=0) < spec.min_rows - 1e-7
        rare = (few | (weight < ample)) & (weight < limits.least_rows)
        if spec.small_bins and rare.any():
            rest = np.maximum(rows.sum(axis=1, keepdims=True) - rows, 0)
            rare &= few | (contrast(rows, rest) <= clear_chi_square(tries=len(weight)))
        return rare

    def _as_given(self, cells: dict[str, DraftBin], notes: list[str]) -> list[DraftBin]:
        groups, homes = [], set[str]()
        for given in self.limits.spec.groups or ():
            listed = self._typed(given, "group")
            keys = set(map(_key, listed))
            if twice := keys & homes:
                raise ScorecardError(f"{min(twice)!r} is in two groups, letter case aside. List it once.")
            homes |= keys
            members = [cells.pop(key) for key in sorted(keys) if key in cells]
            if members:
                groups.append(_pooled([*members, DraftBin(np.zeros(2), values=listed)]))
            else:
                notes.append(f"The group {shown(list(given))} has no training rows, and was left out.")
        if cells:
            groups.append(_pooled(list(cells.values())))
            notes.append(f"Values in no group share a bin: {shown(groups[-1].values[:_FEW_LEVELS])}.")
        return groups


def _pooled(cells: list[DraftBin]) -> DraftBin:
    values = {value for cell in cells for value in cell.values}
    return DraftBin(np.sum([cell.counts for cell in cells], axis=0), values=sorted(values))


def _differ(table: np.ndarray) -> bool:
    """Pearson's chi-square test that the levels do not all have one bad rate."""
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return expected.all() and chdtrc(table.shape[1] - 1, ((table - expected) ** 2 / expected).sum()) < _CHANCE
