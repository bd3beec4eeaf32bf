"""The probe rows of a card with expressions, and how much of it they reach.

Rows for the expressions are searched for. Each table's own probes then run in rows that its segment takes.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel

from scorecardc.card import Card, Input, Segment, Term, Value
from scorecardc.card.phrases import bin_members
from scorecardc.reference.evaluation import RowValues, day_text
from scorecardc.reference.probe_goals import Edge, Goal, Goals, Want, score_cuts
from scorecardc.reference.probe_values import DAYS, input_probe_values, probe_values, rarity
from scorecardc.reference.row_breeding import bred_row
from scorecardc.reference.row_search import RowSearch, Trial
from scorecardc.reference.scorer import scored_rows
from scorecardc.reference.slots import feature_tables
from scorecardc.reference.table_probes import SEED, table_rows
from scorecardc.reference.values import read_value
from scorecardc.wording import listing

_POOL_CELLS, _POOL_ROWS = 2_000_000, 2_000
_ATTEMPTS = 3
# For each round of the search: about a second, which only large cards and those with many dead parts use up.
_OPERATIONS, _OPERATIONS_FOR_ONE = 60_000, 1_000
_READING_CELLS = 200_000
_POOL_ROWS_AT_EDGE = 16
KINDS = ("segments", "rules", "states of rules", "CASE branches", "derived cuts", "bins")
# Some that are round, and some with which the order of operations shows in the last bit.
_PLAIN_NUMBERS = (1.0, 2.0, 3.0, 7.0, 12.0, 40.0, 650.0, 3000.0, 25000.0, 90000.0, 0.1, 0.35, 1234.56, -4.0)
# Each is a start and an end, by position in DAYS.
_DAY_PAIRS = (
    (0, 1),
    (0, 2),
    (0, 3),
    (4, 3),
    (4, 5),
    (5, 6),
    (7, 8),
    (9, 10),
    (9, 11),
    (3, 4),
    (10, 9),
    (3, 3),
    (12, 13),
)

Row = tuple[Any, ...]


class Reach(BaseModel):
    """How many parts of one kind, such as rules, the probe rows reached, and a phrase for each of the others."""

    kind: str
    reached: int
    unreached: list[str]


class _NearEdge(NamedTuple):
    gap: float
    wishes_lacking: int
    row: np.ndarray


@lru_cache(1)
def decision_probes(card: Card) -> "DecisionProbes":
    return DecisionProbes(card)


def probe_coverage(card: Card) -> list[Reach]:
    """Empty for a card without expressions, whose probes are made for each bin and need no search."""
    return decision_probes(card).coverage if card.has_expressions else []


class DecisionProbes:
    def __init__(self, card: Card) -> None:
        self.card, self._inputs, self._tables = card, card.all_inputs, feature_tables(card)
        # The inputs that expressions name depend on each other, so only a search can give them values.
        self._searched = {name for term in card.terms.every for name in term.names} | card.terms.derived.keys()
        self._goals = Goals(card, self._searched)
        self._reader, self._values = RowValues(0), self._values_by_input()
        self._search = RowSearch(card, self._reader.texts, list(map(self._choices, self._inputs)), SEED)
        self._search.allow(_OPERATIONS)
        self._pool = self._first_pool()
        self._found: list[np.ndarray] = []
        # What the coverage counts goes first, and must not go unreached for want of operations.
        counted = [goal._replace(wishes=()) for goal in self._goals.goals if goal.kind]
        self._breed(self._meet(counted, is_last=True, operations=_OPERATIONS + _OPERATIONS_FOR_ONE * len(counted)))
        # Those rows stay in the pool, where the next rounds take them unless they find better.
        self._found.clear()
        self._meet(self._meet(sorted(self._goals.goals, key=lambda goal: not goal.kind), is_last=False), is_last=True)
        self._search.allow(_OPERATIONS + _OPERATIONS_FOR_ONE * sum(bool(edge.goal.kind) for edge in self._goals.edges))
        self._edges = sorted(self._goals.edges, key=lambda edge: not edge.goal.kind)
        self._crossed = list(map(self._cross, self._edges))
        self._found += self._counted_days()
        self._pool = np.concatenate([self._pool, self._found])
        self._found += self._nearest_scores()
        reading = list(self._reading_rows())
        taken = np.sort(self._search.random.permutation(len(reading))[: _READING_CELLS // len(self._inputs)])
        rows = [
            *self._raw(np.array(list({row.tobytes(): row for row in self._found}.values()))),
            *(reading[at] for at in taken),
        ]
        for at, table in enumerate(card.tables):
            rows += self._rows_of_table(at, table)
        self._rows = self._without_strain(list({repr(row): row for row in rows}.values()))

    def columns(self, random_rows: int = 0) -> dict[str, list[Any]]:
        self._search.random.seed(SEED)
        picked = self._pool[self._search.random.randint(len(self._pool), size=random_rows)]
        further = self._raw(self._search.shaken(picked, range(len(self._inputs)), 0.3))
        return self._by_column([*self._rows, *self._without_strain(further)])

    @cached_property
    def coverage(self) -> list[Reach]:
        figures = [list(map(self._figure, self._inputs, row)) for row in self._rows]
        trial = Trial(self._search, np.array(figures))
        scored = scored_rows(self.card, self._by_column(self._rows))
        parts = [
            (goal.kind, goal.failure, bool(trial.meets_all(goal.needs).any()))
            for goal in self._goals.goals
            if goal.failure and goal.kind
        ]
        edges = zip(self._edges, self._crossed, strict=True)
        parts += [(edge.goal.kind, edge.goal.failure, crossed) for edge, crossed in edges if edge.goal.kind]
        for table, slots in zip(self._tables, scored.slots, strict=True):
            place = "" if table.segment is None else f"in segment {self.card.segments[table.segment].name!r}, "
            for bin, rows in zip(table.feature.bins, np.bincount(slots, minlength=len(table.units)), strict=False):
                parts.append(
                    ("bins", f"{place}{table.feature.name!r} is never {listing(bin_members(bin), 3)}", rows > 0)
                )
        coverage = []
        for kind in KINDS:
            own = [(failure, is_reached) for part_kind, failure, is_reached in parts if part_kind == kind]
            unreached = [failure for failure, is_reached in own if not is_reached]
            coverage += [Reach(kind=kind, reached=len(own) - len(unreached), unreached=unreached)] if own else []
        return coverage

    def _values_by_input(self) -> dict[str, list[Any]]:
        """The raw values worth trying: those of an input's features, and around the literals that it meets."""
        literals: dict[str, list[Value]] = {one.name: [] for one in self._inputs if one.name in self._searched}
        for part in (part for term in self.card.terms.every for part in term.parts()):
            beside = [one for one in part.operands if one.operator == "literal" and one.value is not None]
            for one in part.operands if part.operator != "CASE" else ():
                if one.operator == "name" and one.value in literals:
                    literals[str(one.value)] += [other.value for other in beside if other.value is not None]
        of_features = set(self.card.feature_names)
        values = {
            one.name: input_probe_values(one, literals.get(one.name, ()))
            if one.name in literals or one.name not in of_features
            else []
            for one in self._inputs
        }
        for table in self._tables:
            if table.feature.name in values:
                values[table.feature.name] += probe_values(table.feature, table.input)
        return {name: list({repr(value): value for value in own}.values()) for name, own in values.items()}

    def _choices(self, input: Input) -> np.ndarray:
        values = [value for value in self._values[input.name] if rarity(input, value) is None]
        if input.name in self._searched and input.type == "number":
            values += _PLAIN_NUMBERS
        if input.name in self._searched and input.type == "text":
            values += self._texts_in_reach
        return np.unique([self._figure(input, value) for value in values])

    @cached_property
    def _texts_in_reach(self) -> list[Value | None]:
        """An input's text can meet any literal, or any bin of a derived value, by way of other values."""
        terms = self.card.terms
        parts = (part for term in terms.every for part in term.parts())
        features = (one for one in self.card.all_features if one.name in terms.derived and one.type == "text")
        literals = [part.value for part in parts if part.operator == "literal" and part.type == "text"]
        return literals + [value for feature in features for bin in feature.bins for value in bin.values]

    def _figure(self, input: Input, raw: object) -> float:
        return self._reader.figure(read_value(input, raw))

    def _first_pool(self) -> np.ndarray:
        """Random rows, and more that are like one in each segment on which no rule fires."""
        search, goals, everything = self._search, self._goals, range(len(self._inputs))
        count = min(_POOL_ROWS, _POOL_CELLS // (len(self._inputs) + len(self._tables)))
        rows = search.shaken(np.empty((count // 2, len(self._inputs))), everything, 1)
        present = [
            Want(Term("name", one.type, value=one.name), "tf") for one in self._inputs if one.name in self._searched
        ]
        self._ordinary = [Goal(route, (*goals.quiet, *goals.scored, *present)) for route in goals.routes]
        solved = (search.solved(row, goal) for goal in self._ordinary for row in rows[:_ATTEMPTS])
        seeds = np.array([row for row in solved if row is not None] or rows[:1])
        bred = search.shaken(seeds[np.arange(count // 2) % len(seeds)], everything, np.linspace(0, 0.6, count // 2))
        return np.concatenate([seeds, bred, rows])

    def _best(self, trial: Trial, goal: Goal, count: int) -> np.ndarray:
        """The positions of some rows that have most of the goal, the best first."""
        # The first need is what the goal is about, and so the hardest to bring about.
        marks = trial.count_met(goal.needs[:1]).astype(np.int64) * len(goal.needs) + trial.count_met(goal.needs[1:])
        marks = marks * (len(goal.wishes) + 1) + trial.count_met(goal.wishes)
        return np.argsort(-marks, kind="stable")[: 8 * count : 8] if count > 1 else marks.argmax(keepdims=True)

    def _meet(self, goals: Sequence[Goal], is_last: bool, operations: int = _OPERATIONS) -> list[Goal]:
        """Find a row for each goal, and give those that have none. Until the last round, it must have every wish."""
        search, trial, unmet, made = self._search, Trial(self._search, self._pool), [], []
        search.allow(operations)
        for goal in goals:
            best = self._best(trial, goal, _ATTEMPTS if is_last and goal.kind else 1)
            has_needs, has_wishes = (
                all(trial.meets(want)[best[0]] for want in own) for own in (goal.needs, goal.wishes)
            )
            found = [(0 if has_wishes else len(goal.wishes), self._pool[best[0]])] if has_needs else []
            if not (has_needs and has_wishes) and not search.is_spent:
                solved = (row for at in best if (row := search.solved(self._pool[at], goal)) is not None)
                found[:0] = [(sum(not search.holds(row, wish) for wish in goal.wishes), row) for row in solved]
            lacking, row = min(found, key=itemgetter(0), default=(None, None))
            if row is not None and (is_last or not lacking):
                made.append(row)
            else:
                unmet.append(goal)
        self._found += made
        distinct = {row.tobytes(): row for row in made}
        self._pool = np.vstack([*distinct.values(), self._pool])
        return unmet

    def _breed(self, goals: Sequence[Goal]) -> None:
        """Add to the pool what can be bred for these goals. Segments and rules, the gravest findings, go first."""
        self._search.allow(_OPERATIONS)
        state = self._search.random.get_state()
        for goal in sorted(goals, key=lambda goal: KINDS.index(goal.kind)):
            if (row := bred_row(self._search, self._pool, goal.needs)) is not None:
                self._pool = np.vstack([row, self._pool])
        # Most of these goals cannot be met, and trying them should not change the other probes.
        self._search.random.set_state(state)

    def _cross(self, edge: Edge) -> bool:
        """Add the rows at an edge, and say whether some were found on both sides of it."""
        search, (left, right, goal) = self._search, edge
        wants = (*goal.needs, *goal.wishes)
        start = Goal((Want(left, "tf"), Want(right, "tf"), *goal.needs), goal.wishes)
        seen: dict[int, list[_NearEdge]] = {-1: [], 0: [], 1: []}
        for rows in self._rows_across(edge, start):
            trial = Trial(search, rows)
            gaps, met = trial.gaps(left, right), trial.count_met(wants)
            for at in np.flatnonzero(trial.meets_all(goal.needs) & np.isfinite(gaps)):
                seen[int(np.sign(gaps[at]))].append(_NearEdge(abs(gaps[at]), len(wants) - met[at], rows[at]))
            if all(any(not one.wishes_lacking for one in side) for side in seen.values()):
                break
        # On each side the nearest row, and the nearest of those in which it shows best. They are often the same.
        sides = [side for side in seen.values() if side]
        self._found += [min(side, key=attrgetter("gap", "wishes_lacking")).row for side in sides]
        showing = [min(side, key=attrgetter("wishes_lacking", "gap")).row for side in sides]
        self._found += showing
        self._leap_days(edge, showing[:1])
        return len(sides) > 1

    def _rows_across(self, edge: Edge, start: Goal) -> Iterator[np.ndarray]:
        search, trial = self._search, self._pool_trial
        gaps = np.where(trial.meets_all(start.needs), trial.gaps(edge.left, edge.right), np.nan)
        sides = [np.flatnonzero(side) for side in (gaps < 0, gaps > 0, gaps == 0)]
        # From one side, the edge may be out of any single input's reach.
        nearest = [side[np.abs(gaps[side]).argmin()] for side in sides[:2] if len(side)]
        for at in () if search.is_spent else (*self._best(trial, start, 1), *nearest):
            if (row := search.solved(self._pool[at], start)) is not None:
                yield from search.crossings(row, edge.left, edge.right, (*start.needs, *start.wishes))
        # Two sides that are seldom equal may be so at round values.
        yield self._pool[np.concatenate([side[:_POOL_ROWS_AT_EDGE] for side in sides])]

    @cached_property
    def _pool_trial(self) -> Trial:
        return Trial(self._search, self._pool)

    def _leap_days(self, edge: Edge, rows: Sequence[np.ndarray]) -> None:
        """The edge again, counted from 29 February and from the end of a long month."""
        search = self._search
        dates = [at for at in search.inputs_of(edge.left) if self._inputs[at].type == "date"]
        for row in rows if len(dates) > 1 and not search.is_spent else ():
            for at, day in ((dates[0], DAYS[0]), (dates[1], DAYS[3]), (dates[0], DAYS[4])):
                start = row.copy()
                start[at] = self._figure(self._inputs[at], day)
                crossings = search.crossings(start, edge.left, edge.right, fixed=at)
                self._found += list(next(crossings, ()))

    def _counted_days(self) -> Iterator[np.ndarray]:
        """Month ends and leap days, for each count of days, months or years."""
        seen = set()
        for call, context in self._goals.date_calls:
            ends = [
                [at for at in self._search.inputs_of(one) if self._inputs[at].type == "date"] for one in call.operands
            ]
            if (key := repr(ends)) not in seen:
                seen.add(key)
                [best] = self._best(self._pool_trial, Goal((Want(call, "tf"),), context), 1)
                for pair in _DAY_PAIRS:
                    row = self._pool[best].copy()
                    for inputs, day in zip(ends, pair, strict=True):
                        row[inputs] = [self._figure(self._inputs[at], DAYS[day]) for at in inputs]
                    yield row

    def _nearest_scores(self) -> Iterator[np.ndarray]:
        """Where no row has the very score of a cut, the nearest on each side."""
        scores = Trial(self._search, self._pool).scored().score_or_missing
        for cut in score_cuts(self.card):
            for gaps in (scores - cut, cut - scores):
                if (gaps > 0).any():
                    yield self._pool[np.argmin(np.where(gaps > 0, gaps, np.inf))]

    def _reading_rows(self) -> Iterator[Row]:
        """Each raw value of an input that expressions name, in a row of its own where that input shows."""
        trial, routes = Trial(self._search, self._pool), self._ordinary
        for at, input in enumerate(self._inputs):
            if input.name not in self._searched:
                continue
            own = [table for table in self._tables if table.feature.name == input.name]
            places = [(routes[table.segment or 0], probe_values(table.feature, input)) for table in own]
            tried = {repr(value) for _, values in places for value in values}
            rest = [value for value in self._values[input.name] if repr(value) not in tried]
            places.append((Goal((), self._goals.showing.get(input.name, ())), rest))
            for goal, values in places:
                [row] = self._raw(self._pool[self._best(trial, goal, 1)])
                yield from ((*row[:at], value, *row[at + 1 :]) for value in values)

    def _rows_of_table(self, position: int, segment: Segment) -> Iterator[Row]:
        """The table's own probes. What is searched for comes from the row of the pool whose bins are most like."""
        trial = Trial(self._search, self._pool)
        scored = trial.scored()
        pairs = [pair for pair in zip(self._tables, scored.slots, strict=True) if (pair[0].segment or 0) == position]
        own = {table.feature.name for table, _ in pairs}
        alone = self.card.model_copy(
            update={
                **dict.fromkeys(("derived", "segments", "rules"), ()),
                "inputs": tuple(table.input.model_copy(update={"column": table.input.name}) for table, _ in pairs),
                "base_points": segment.base_points,
                "features": segment.features,
            }
        )
        wanted = table_rows(alone, cuts=score_cuts(self.card))
        hosts = np.flatnonzero(scored.segment == position)[:_POOL_ROWS]
        if not len(hosts):
            return
        likeness = np.tile(scored.rule[hosts] < 0, (len(wanted[segment.features[0].name]), 1)).astype(np.int16)
        for table, slots in pairs:
            if table.feature.name in self._searched:
                aims = np.array([table.slot_of(value) for value in wanted[table.feature.name]])
                likeness[aims[:, None] == slots[hosts]] += 2
                likeness[~table.rejects[aims][:, None] & table.rejects[slots[hosts]]] -= 2 * len(pairs)
        columns = self._by_column(self._raw(self._pool[hosts[likeness.argmax(axis=1)]]))
        columns |= {one.column: wanted[one.name] for one in self._inputs if one.name in own - self._searched}
        yield from zip(*columns.values(), strict=True)

    def _raw(self, rows: np.ndarray) -> list[Row]:
        texts = list(self._reader.texts)

        def spelt(input: Input, figure: float) -> Value | None:
            if np.isnan(figure):
                return None
            if input.type == "date":
                return day_text(figure)
            return texts[int(figure)] if input.type == "text" else bool(figure) if input.type == "boolean" else figure

        return [tuple(map(spelt, self._inputs, row)) for row in rows.tolist()]

    def _by_column(self, rows: Sequence[Row]) -> dict[str, list[Any]]:
        return {column: [row[at] for row in rows] for at, column in enumerate(self.card.columns)}

    def _without_strain(self, rows: Sequence[Row]) -> list[Row]:
        """Those in which no operation on finite numbers overflows, or gives less than a normal float."""
        scored = scored_rows(self.card, self._by_column(rows))
        assert scored.values is not None
        strained, values = np.zeros(len(rows), dtype=bool), scored.values
        values.define("score", "number", scored.score_or_missing)
        for part in (part for term in self.card.terms.every for part in term.parts()):
            if part.operator in ("+", "-", "*", "/"):
                left, right, result = map(values.evaluate, (*part.operands, part))
                is_tiny = (np.abs(result) < sys.float_info.min) & ((result != 0) | (part.operator in ("*", "/")))
                strained |= (
                    np.isfinite(left) & np.isfinite(right) & (left != 0) & (right != 0) & (np.isnan(result) | is_tiny)
                )
        return [row for row, is_strained in zip(rows, strained.tolist(), strict=True) if not is_strained]
