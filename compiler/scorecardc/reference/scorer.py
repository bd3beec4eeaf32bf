"""From each row's slots to every output."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from scorecardc.card import Card, Output, Scaling, output_columns, select_groups
from scorecardc.reference.slots import FLAGS, feature_tables, first_float, units_of
from scorecardc.reference.values import Coded, Column, Numbers, column_from_values
from scorecardc.threads import map_threads

_BLOCK_ROWS = 1 << 16
_BLOCK_CELLS = 1 << 18


def score_columns(card: Card, columns: Sequence[Column]) -> "Scored":
    """Score one input column for each feature, in the card's order."""
    rows = len(columns[0].codes if isinstance(columns[0], Coded) else columns[0])
    pairs = zip(feature_tables(card), columns, strict=True)
    return Scored(card, map_threads(lambda pair: pair[0].locate(pair[1]), pairs, rows))


def score_rows(
    card: Card, rows: Mapping[str, Sequence[Any]], outputs: str | Iterable[str] | None = "all"
) -> dict[str, list[Any]]:
    """Score lists of Python values, by column; the outputs are lists too, with None for null."""
    columns = [column_from_values(table.input, rows[table.input.column]) for table in feature_tables(card)]
    return {name: column.tolist() for name, column in score_columns(card, columns).outputs(outputs).items()}


def _score_decimals(card: Card) -> int:
    return min(card.score_decimals, card.decimals)


def final_units(card: Card, totals: np.ndarray) -> np.ndarray:
    """Totals rounded, halves upward, and then clamped, in units of the score's last decimal."""
    step = 10 ** (card.decimals - _score_decimals(card))
    rounded = totals if step == 1 else (totals + step // 2) // step
    if not card.clamp:
        return rounded
    low, high = (units_of(edge, _score_decimals(card)) for edge in card.clamp)
    return np.minimum(np.maximum(rounded, low), high)


def score_range(card: Card) -> tuple[int | float, int | float]:
    """The lowest and highest score that the card's points can add up to."""
    possible = [table.units[table.reachable & ~table.rejects] for table in feature_tables(card)]
    totals = sum(np.array([units.min(), units.max()]) for units in possible)
    units = final_units(card, np.asarray(totals) + units_of(card.base_points, card.decimals))
    low, high = _as_points(units, _score_decimals(card)).tolist()
    return low, high


@np.errstate(over="ignore")
def probability_at(scaling: Scaling, scores: np.ndarray) -> np.ndarray:
    return 1 / (1 + scaling.good_bad_odds * np.exp2((scores - scaling.base_score) / scaling.pdo))


def _as_points(units: np.ndarray, decimals: int) -> np.ndarray:
    return units / 10**decimals if decimals else units


class Scored:
    """Rows whose slots are known, one array for each feature. Outputs are worked out on demand."""

    def __init__(self, card: Card, slots: Sequence[np.ndarray]) -> None:
        self.card = card
        self.tables = feature_tables(card)
        self.slots = slots
        self.rows = len(slots[0])

    def outputs(self, outputs: str | Iterable[str] | None = None) -> dict[str, Numbers | Coded]:
        columns = output_columns(self.card, select_groups(self.card, outputs))
        return {output.name: self._column(output) for output in columns}

    @cached_property
    def totals(self) -> np.ndarray:
        """Base points plus each feature's, in units, before rounding."""
        totals = np.full(self.rows, units_of(self.card.base_points, self.card.decimals), dtype=np.int64)

        def add_block(start: int) -> None:
            rows = slice(start, start + _BLOCK_ROWS)
            block = totals[rows]
            for table, slots in zip(self.tables, self.slots, strict=True):
                block += table.units.take(slots[rows], mode="clip")

        map_threads(add_block, range(0, self.rows, _BLOCK_ROWS), self.rows)
        return totals

    @cached_property
    def rejected(self) -> np.ndarray | None:
        """Which rows have no score, or None if the card rejects nothing."""
        masks = [t.rejects.take(s) for t, s in zip(self.tables, self.slots, strict=True) if t.can_reject]
        return np.logical_or.reduce(masks) if masks else None

    @cached_property
    def score(self) -> np.ndarray:
        """The final scores. Those of rejected rows mean nothing."""
        return _as_points(final_units(self.card, self.totals), _score_decimals(self.card))

    @cached_property
    def flags(self) -> np.ndarray:
        flags = np.zeros(self.rows, dtype=np.min_scalar_type(len(self.tables)))
        for table, slots in zip(self.tables, self.slots, strict=True):
            flags += (slots >= len(table.feature.bins)).view(np.uint8)
        return flags.astype(np.int64)

    @cached_property
    def probability(self) -> np.ndarray:
        assert self.card.scaling is not None
        return probability_at(self.card.scaling, self.score)

    def _column(self, output: Output) -> Numbers | Coded:
        match output.group:
            case "score" | "probability":
                return Numbers(getattr(self, output.group), self.rejected)
            case "flags":
                return Numbers(self.flags)
            case "decision":
                return self._decision()
            case "model":
                stamps = (self.card.name, self.card.version, self.card.fingerprint)
                return Coded(np.zeros(self.rows, dtype=np.int8), [stamps[output.position]])
            case "reasons":
                return self._reasons[output.position]
        table, slots = self.tables[output.position], self.slots[output.position]
        if output.group == "feature_flags":
            return Coded(np.maximum(slots.astype(np.int16) - len(table.feature.bins), -1), FLAGS)
        values, null = {
            "points": (_as_points(table.units, self.card.decimals), table.rejects),
            "bins": (table.bin, (table.bin < 0) & table.reachable),
            "woe": (table.woe, table.rejects),
        }[output.group]
        return Numbers(values.take(slots), null.take(slots) if null.any() else None)

    def _unless_rejected(self, codes: np.ndarray) -> np.ndarray:
        return codes if self.rejected is None else np.where(self.rejected, -1, codes)

    def _decision(self) -> Coded:
        bands = sorted(self.card.decisions or (), key=lambda band: (first_float(band.interval), band.interval.high))
        starts = np.array([first_float(band.interval) for band in bands])
        codes = starts.searchsorted(self.score, "right") - 1
        return Coded(self._unless_rejected(codes), [band.label for band in bands])

    @cached_property
    def _reasons(self) -> list[Coded]:
        # Every slot of the card gets a rank: the larger loss first, ties in card order, no loss last.
        losses = np.concatenate([table.loss for table in self.tables])
        order = np.argsort(-losses, kind="stable")
        ranks = np.argsort(order).astype(np.int32)
        ranks_by_feature = np.split(ranks, np.cumsum([len(table.loss) for table in self.tables])[:-1])
        positions: dict[str, int] = {}
        codes = [positions.setdefault(code, len(positions)) for table in self.tables for code in table.reasons]
        code_by_rank = np.where(losses > 0, codes, -1)[order]

        found = np.full((self.card.reasons, self.rows), -1, dtype=np.int32)
        block_rows = max(_BLOCK_CELLS // len(self.tables), 1024)

        def rank_block(start: int) -> None:
            rows = slice(start, start + block_rows)
            pairs = zip(ranks_by_feature, self.slots, strict=True)
            block = np.stack([own.take(slots[rows]) for own, slots in pairs], axis=1)
            block.sort(axis=1)
            found[: len(self.tables), rows] = code_by_rank[block[:, : self.card.reasons].T]

        map_threads(rank_block, range(0, self.rows, block_rows), self.rows)
        return [Coded(self._unless_rejected(column), list(positions)) for column in found]
