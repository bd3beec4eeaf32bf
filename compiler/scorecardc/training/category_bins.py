"""Grouping the levels of a text, boolean or integer-coded column by risk."""

from collections.abc import Sequence

import numpy as np
from scipy.special import chdtrc

from scorecardc.card import FeatureType, Value
from scorecardc.data.counts import Counts
from scorecardc.errors import ScorecardError
from scorecardc.evidence import woe_and_iv
from scorecardc.training.bins import BinLimits, Binned, DraftBin, as_type, shown
from scorecardc.training.merging import merge_cells, merged
from scorecardc.training.spec import spell

# A level under `rare_share` still stands alone if it can expect this many rows of the rarer class.
_AMPLE_ROWS = 100
# A level with fewer rows than this may be one applicant's own words. A few such levels are ordinary.
_PRIVATE_ROWS = 5
_LARGE_SHARE = 0.05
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
        keys, codes = np.unique(np.array([_key(level) for level in self.levels], dtype=object), return_inverse=True)
        table = np.array([np.bincount(codes, counts, len(keys)) for counts in self.table])
        unlisted = self._unlisted(keys, table.sum(axis=0), np.bincount(codes, self.records, len(keys)))
        cells = {keys[at]: DraftBin(table[:, at]) for at in np.flatnonzero(~unlisted)}
        for at in np.flatnonzero(~unlisted[codes]):
            cells[keys[codes[at]]].values.append(self.levels[at])
        given = self.limits.spec.groups
        groups = self._by_risk(list(cells.values()), notes) if given is None else self._as_given(cells, notes)
        binned = Binned(self.type, groups, self.limits, notes)
        binned.why_one_bin = self._why_one_bin
        if unlisted.any():
            binned.flagged["unseen"] = table[:, unlisted].sum()
            binned.notes.append(
                f"{np.count_nonzero(unlisted):,} values are so rare that they could identify an applicant, "
                "so the card does not list them. They score as unseen."
            )
        binned.add_special_and_missing(self.special, self.missing)
        return binned

    def _unlisted(self, keys: np.ndarray, rows: np.ndarray, records: np.ndarray) -> np.ndarray:
        """The levels to keep out of the card: a long tail of scarce ones is free text."""
        given = {_key(value) for group in self.limits.spec.groups or () for value in group}
        free = np.array([key not in given for key in keys], dtype=bool)
        surplus = free & (rows <= (np.sort(rows)[-_MOST_LEVELS - 1] if len(rows) > _MOST_LEVELS else 0))
        scarce = free & (rows < min(_PRIVATE_ROWS, _LARGE_SHARE * self.limits.totals.sum()))
        if np.count_nonzero(records == 1) > _FEW_LEVELS:
            scarce |= free & (records == 1)
        is_long_tail = np.count_nonzero(scarce) > _FEW_LEVELS or rows[scarce].sum() > rows.sum() / 2
        return surplus | scarce if self.type == "text" and is_long_tail else surplus

    def _by_risk(self, cells: list[DraftBin], notes: list[str]) -> list[DraftBin]:
        spec, totals = self.limits.spec, self.limits.totals
        ample = min(spec.rare_share, _AMPLE_ROWS / totals.min()) * totals.sum()
        least = min(max(spec.min_rows, ample), self.limits.least_rows)
        rare = [cell for cell in cells if cell.counts.sum() < least]
        if len(rare) > 1:
            cells = [cell for cell in cells if cell.counts.sum() >= least] + [_pooled(rare)]
            notes.append(f"{len(rare):,} rare values, with under {least:,.0f} rows each, were pooled.")
        if not cells:
            return []
        table = np.array([cell.counts for cell in cells]).T
        if len(cells) > _FEW_LEVELS and not _differ(table):
            # Sorting many levels by their bad rates finds a convincing trend in pure noise.
            self._why_one_bin = "Its values differ in risk no more than chance would make them, so they share a bin."
            notes.append(self._why_one_bin)
            return [_pooled(cells)]
        order = woe_and_iv(table, totals)[0].round(9).argsort(kind="stable")
        table, starts = table[:, order], list(range(len(cells)))
        if len(cells) > 2 * spec.candidates:
            below = table.sum(axis=0).cumsum() - table.sum(axis=0)
            starts = np.unique(below * 2 * spec.candidates // table.sum(), return_index=True)[1].tolist()
        # Levels have no scale to cut evenly and no trend but their risk.
        method = "optimal" if spec.method in ("quantile", "uniform") else spec.method
        limits = BinLimits(spec.model_copy(update={"method": method, "trend": "ascending"}), totals)
        starts = [starts[at] for at in merge_cells(merged(table, starts), limits)]
        return [_pooled([cells[at] for at in group]) for group in np.split(order, starts[1:])]

    def _as_given(self, cells: dict[str, DraftBin], notes: list[str]) -> list[DraftBin]:
        groups, homes = [], set[str]()
        for given in self.limits.spec.groups or ():
            values = [as_type(value, self.type) for value in given]
            if None in values:
                raise ScorecardError(f"the group {shown(list(given))} does not suit a {self.type} column. Correct it.")
            listed = [value for value in values if value is not None and value not in self.special]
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
