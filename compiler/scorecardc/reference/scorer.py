"""From each row's slots to every output."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np

from scorecardc.card import CACHED_CARDS, Card, Decision, Output, Rating, Scaling, Term, output_columns, select_groups
from scorecardc.reference.evaluation import RowValues
from scorecardc.reference.slots import FLAGS, FeatureTable, feature_tables, first_float, inputs_read, units_of
from scorecardc.reference.values import Coded, Column, Numbers, column_from_values
from scorecardc.threads import map_threads

_BLOCK_ROWS = 1 << 16
_BLOCK_CELLS = 1 << 18

Band = TypeVar("Band", Decision, Rating)


def score_columns(card: Card, columns: Sequence[Column]) -> "Scored":
    """Score one column for each of `card.all_inputs`."""
    values = RowValues.of(inputs_read(card), columns)
    # Arithmetic on inputs alone waits for nothing and adds no text to `values`, so it can share the cores.
    independent = _arithmetic_on_inputs(card)
    results = map_threads(values.evaluate, independent.values(), values.rows) if independent else []
    ready = dict(zip(independent, results, strict=True))
    for name, term in card.terms.derived.items():
        values.define(name, term.type, ready[name] if name in ready else values.evaluate(term))
    if card.has_expressions:
        # A value that cannot be read is an error even in a row whose segment does not use it.
        values.read_coded_inputs()
    return score_values(card, values)


@lru_cache(CACHED_CARDS)
def _arithmetic_on_inputs(card: Card) -> dict[str, Term]:
    derived = card.terms.derived
    return {
        name: term
        for name, term in derived.items()
        if derived.keys().isdisjoint(term.names) and all(part.type != "text" for part in term.parts())
    }


def score_values(card: Card, values: RowValues) -> "Scored":
    """Score rows whose derived values are known."""
    tables, by_name = feature_tables(card), {name: values.column(name) for name in card.feature_names}
    if not card.segments:
        slots = map_threads(lambda table: table.locate(by_name[table.feature.name]), tables, values.rows)
        return Scored(card, slots, values)
    taken = [values.evaluate(term) == 1 for term in card.terms.segments]
    segment = _first_true([*taken, np.ones(values.rows, dtype=bool)])
    members = [np.flatnonzero(segment == at) for at in range(len(card.segments))]

    def locate_in_segment(table: FeatureTable) -> np.ndarray:
        rows, column = members[table.segment or 0], by_name[table.feature.name]
        own = Coded(column.codes.take(rows), column.levels) if isinstance(column, Coded) else column.take(rows)
        slots = np.full(values.rows, table.elsewhere, dtype=table.dtype)
        slots[rows] = table.locate(own)
        return slots

    return Scored(card, map_threads(locate_in_segment, tables, values.rows), values)


def _first_true(conditions: Sequence[np.ndarray]) -> np.ndarray:
    """For each row, the position of the first that holds, or -1."""
    return np.select(conditions, range(len(conditions)), -1)


def score_rows(
    card: Card, rows: Mapping[str, Sequence[Any]], outputs: str | Iterable[str] | None = "all"
) -> dict[str, list[Any]]:
    """Score lists of Python values, by column; the outputs are lists too, with None for null."""
    return {name: column.tolist() for name, column in scored_rows(card, rows).outputs(outputs).items()}


def scored_rows(card: Card, rows: Mapping[str, Sequence[Any]]) -> "Scored":
    return score_columns(card, [column_from_values(input, rows[input.column]) for input in inputs_read(card)])


def _score_decimals(card: Card) -> int:
    """Not `card.final_decimals`, which the program relies on."""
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
    totals = [np.full(2, units_of(table.base_points, card.decimals)) for table in card.tables]
    for table in feature_tables(card):
        possible = table.units[table.reachable & ~table.rejects]
        totals[table.segment or 0] += [possible.min(), possible.max()]
    units = final_units(card, np.array([np.min(totals), np.max(totals)]))
    low, high = _as_points(units, _score_decimals(card)).tolist()
    return low, high


@np.errstate(over="ignore")
def probability_at(scaling: Scaling, scores: np.ndarray) -> np.ndarray:
    return 1 / (1 + scaling.good_bad_odds * np.exp2((scores - scaling.base_score) / scaling.pdo))


def _as_points(units: np.ndarray, decimals: int) -> np.ndarray:
    return units / 10**decimals if decimals else units


class Scored:
    """Rows whose slots are known, one array for each of `tables`. Outputs are worked out on demand.

    Only rules and the `derived` outputs need the rows' `values`.
    """

    def __init__(self, card: Card, slots: Sequence[np.ndarray], values: RowValues | None = None) -> None:
        self.card = card
        self.tables = feature_tables(card)
        self.slots, self.values = slots, values
        self.rows = len(slots[0])

    def outputs(self, outputs: str | Iterable[str] | None = None) -> dict[str, Numbers | Coded]:
        columns = output_columns(self.card, select_groups(self.card, outputs))
        return {output.name: self._column(output) for output in columns}

    def at_scores(self, scores: np.ndarray) -> "Scored":
        """The same rows, as if they had these scores, with NaN for none."""
        other = Scored(self.card, self.slots, self.values)
        other.score, other.rejected = scores, np.isnan(scores)
        return other

    @cached_property
    def segment(self) -> np.ndarray:
        """The position of each row's table among `card.tables`."""
        if not self.card.segments:
            return np.zeros(self.rows, dtype=np.int8)
        one_of_each = {table.segment: (table, slots) for table, slots in zip(self.tables, self.slots, strict=True)}
        return _first_true([slots != table.elsewhere for table, slots in one_of_each.values()])

    @cached_property
    def totals(self) -> np.ndarray:
        """Base points plus each feature's, in units, before rounding."""
        bases = np.array([units_of(table.base_points, self.card.decimals) for table in self.card.tables], np.int64)
        totals = bases.take(self.segment) if self.card.segments else np.full(self.rows, bases[0])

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

    @property
    def score_or_missing(self) -> np.ndarray:
        """As floats, with NaN for a rejected row."""
        return self.score.astype(np.float64) if self.rejected is None else np.where(self.rejected, np.nan, self.score)

    @cached_property
    def flags(self) -> np.ndarray:
        flags = np.zeros(self.rows, dtype=np.min_scalar_type(len(self.tables)))
        for table, slots in zip(self.tables, self.slots, strict=True):
            flagged = slots >= len(table.feature.bins)
            if self.card.segments:
                flagged &= slots != table.elsewhere
            flags += flagged.view(np.uint8)
        return flags.astype(np.int64)

    @cached_property
    def probability(self) -> np.ndarray:
        assert self.card.scaling is not None
        return probability_at(self.card.scaling, self.score)

    @cached_property
    def rule_truths(self) -> list[np.ndarray]:
        """For each rule, its condition in each row: 1, 0, or NaN for unknown."""
        if not self.card.rules:
            return []
        assert self.values is not None
        self.values.define("score", "number", self.score_or_missing)
        return list(map(self.values.evaluate, self.card.terms.rules))

    @cached_property
    def rule_fires(self) -> list[np.ndarray]:
        """For each rule, where it would fire if no earlier one did."""
        pairs = zip(self.card.rules, self.rule_truths, strict=True)
        return [truth != 0 if rule.if_unknown == "fire" else truth == 1 for rule, truth in pairs]

    @cached_property
    def rule(self) -> np.ndarray:
        """The position of the rule that decides each row, or -1."""
        return _first_true(self.rule_fires) if self.card.rules else np.full(self.rows, -1, dtype=np.int8)

    @cached_property
    def score_decision(self) -> Coded:
        """What the score alone would decide."""
        bands, codes = self._band(self.card.decisions or ())
        return Coded(codes, [band.label for band in bands])

    def _column(self, output: Output) -> Numbers | Coded:
        card = self.card
        match output.group:
            case "score" | "probability":
                return Numbers(getattr(self, output.group), self.rejected)
            case "flags":
                return Numbers(self.flags)
            case "decision":
                return self._ruled([rule.decision for rule in card.rules], self.score_decision)
            case "model":
                stamps = (card.name, card.version, card.fingerprint)
                return Coded(np.zeros(self.rows, dtype=np.int8), [stamps[output.position]])
            case "reasons":
                return self._reason(output.position)
            case "reason_texts":
                codes, reasons = self._reason(output.position)
                return Coded(codes, [card.reason_texts.get(reason, reason) for reason in reasons])
            case "segment":
                return Coded(self.segment, [segment.name for segment in card.segments])
            case "rating":
                ratings, codes = self._band(card.ratings)
                if output.kind == "text":
                    return Coded(codes, [rating.label for rating in ratings])
                return Numbers(np.array([rating.pd for rating in ratings])[codes], self.rejected)
            case "rule":
                return Coded(self.rule, [rule.name for rule in card.rules])
            case "derived":
                return self._derived(output)
        return self._of_feature(output)

    def _derived(self, output: Output) -> Numbers | Coded:
        assert self.values is not None
        column, values = self.values.column(output.name), self.values[output.name]
        if output.kind == "text" and isinstance(column, Coded):
            return column
        # Adding 0 turns -0.0 into 0.0.
        return Numbers(values == 1 if output.kind == "boolean" else values + 0.0, np.isnan(values))

    def _of_feature(self, output: Output) -> Numbers | Coded:
        """A feature has a table in some of the segments. Their slots are numbered on, and the last is for no table."""
        own = self._tables_by_name[output.position]
        tables, slots = [self.tables[at] for at in own], self.slots[own[0]]
        start = len(tables[0].units)
        for at, table in zip(own[1:], tables[1:], strict=True):
            slots = np.where(self.slots[at] == table.elsewhere, slots, self.slots[at].astype(np.intp) + start)
            start += len(table.units)

        def joined(field: str) -> np.ndarray:
            return np.concatenate([getattr(table, field) for table in tables])

        if output.group == "feature_flags":
            flags = np.concatenate([np.arange(len(table.units)) - len(table.feature.bins) for table in tables])
            return Coded(np.where(joined("flagged"), flags, -1).astype(np.int8).take(slots), FLAGS)
        if output.group == "bins":
            values, null = joined("bin"), (joined("bin") < 0) & joined("reachable")
        else:
            values = joined("woe") if output.group == "woe" else _as_points(joined("units"), self.card.decimals)
            null = joined("rejects")
        if len(tables) < len(self.card.segments):
            null[tables[0].elsewhere] = True
        return Numbers(values.take(slots), null.take(slots) if null.any() else None)

    @cached_property
    def _tables_by_name(self) -> list[list[int]]:
        positions: dict[str, list[int]] = {}
        for at, table in enumerate(self.tables):
            positions.setdefault(table.feature.name, []).append(at)
        return list(positions.values())

    def _unless_rejected(self, codes: np.ndarray) -> np.ndarray:
        return codes if self.rejected is None else np.where(self.rejected, -1, codes)

    def _band(self, bands: Sequence[Band]) -> tuple[list[Band], np.ndarray]:
        """The bands from the lowest up, and the position of each row's."""
        rising = sorted(bands, key=lambda band: (first_float(band.interval), band.interval.high))
        starts = np.array([first_float(band.interval) for band in rising])
        return rising, self._unless_rejected(starts.searchsorted(self.score, "right") - 1)

    def _ruled(self, by_rule: Sequence[str], otherwise: Coded) -> Coded:
        if not by_rule:
            return otherwise
        levels = list(dict.fromkeys([*otherwise.levels, *by_rule]))
        positions = np.array([levels.index(level) for level in (*otherwise.levels, *by_rule)] + [-1])
        codes = np.where(self.rule < 0, otherwise.codes, self.rule + len(otherwise.levels))
        return Coded(positions[codes], levels)

    def _reason(self, rank: int) -> Coded:
        own = self._score_reasons
        if not rank or not self.card.rules:
            return self._ruled([rule.reason for rule in self.card.rules], own[rank])
        return Coded(np.where(self.rule < 0, own[rank].codes, own[rank - 1].codes), own[rank].levels)

    @cached_property
    def _score_reasons(self) -> list[Coded]:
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
