"""Finding inputs that bring a goal about, with no need to invert an expression.

A row is an array of figures, as `RowValues` has them. Many rows cost about as much to evaluate as one, so the search
changes one input to many values at once. Where two of them put a comparison on either side, it closes in between.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from scorecardc.card import Card, Term
from scorecardc.reference.evaluation import RowValues, day_figures
from scorecardc.reference.probe_goals import COMPARISONS, Goal, States, Want, Wants
from scorecardc.reference.scorer import Scored, score_values

# Sizes stay within these, so that arithmetic on them seldom overflows; and days within what every engine holds.
_SMALLEST, _LARGEST = 1e-30, 1e30
_SIZES = [float(f"{digit}e{power}") for power in (-30, -20, -10, *range(-6, 13), 20, 30) for digit in (1, 3)][:-1]
_NUMBERS = np.array([*_SIZES, 0.0, *(-size for size in _SIZES)])
_DAYS = np.arange("1900-01-01", "2200-01-01", 1500, dtype="datetime64[D]").astype(np.int64)
_POINTS_BETWEEN = 256
_SHAKEN_ROWS = 256
_INPUTS_TRIED, _COMPARISONS_TRIED, _WISHES_DENIED = 4, 4, 2
_OPPOSITE: dict[States, States] = {"t": "f", "f": "t", "tu": "fu", "fu": "tu", "u": "u", "tf": "tf"}


class Trial(RowValues):
    """Rows on trial, of which each term is worked out once, when it is asked for."""

    def __init__(self, search: "RowSearch", rows: np.ndarray) -> None:
        super().__init__(len(rows), search.texts)
        self.types, self._search, self._figures = dict(search.types), search, rows
        self._terms: dict[int, np.ndarray] = {}
        self._met: dict[tuple[int, str], np.ndarray] = {}

    def __getitem__(self, name: str) -> np.ndarray:
        search = self._search
        if name in search.positions:
            return self._figures[:, search.positions[name]]
        if name not in self._known:
            if name in search.derived:
                # In the card's order, since a long chain of values would exhaust the stack.
                for earlier in search.rests_on[name]:
                    self.define(earlier, self.types[earlier], self.evaluate(search.derived[earlier]))
            else:
                self.define(name, "number", self.scored().score_or_missing)
        return self._known[name]

    def _value(self, term: Term) -> np.ndarray:
        if id(term) not in self._terms:
            self._search.operations += 1
            self._terms[id(term)] = super()._value(term)
        return self._terms[id(term)]

    def scored(self) -> Scored:
        self._search.operations += 8 * len(self._search.card.all_features)
        return score_values(self._search.card, self)

    @np.errstate(all="ignore")
    def gaps(self, left: Term, right: Term) -> np.ndarray:
        return self.evaluate(left) - self._value(right)

    def meets(self, want: Want) -> np.ndarray:
        key = (id(want.term), want.states)
        if key not in self._met:
            values = self.evaluate(want.term)
            present = np.where(values == 0, "f" in want.states, "t" in want.states)
            self._met[key] = np.where(np.isnan(values), "u" in want.states, present)
        return self._met[key]

    def count_met(self, wants: Iterable[Want]) -> np.ndarray:
        counts = np.zeros(self.rows, dtype=np.int32)
        for want in wants:
            counts += self.meets(want)
        return counts

    def meets_all(self, wants: Iterable[Want]) -> np.ndarray:
        met = np.ones(self.rows, dtype=bool)
        for want in wants:
            met &= self.meets(want)
        return met


class RowSearch:
    """`choices` has the ordinary figures of each input. Terms are told apart by identity, so they must outlive it."""

    def __init__(self, card: Card, texts: dict[str, int], choices: Sequence[np.ndarray], seed: int) -> None:
        self.card, self.texts, self.choices = card, texts, choices
        self.inputs, self.types, self.derived = card.all_inputs, card.types, card.terms.derived
        self.positions = {one.name: at for at, one in enumerate(self.inputs)}
        # RandomState's stream is frozen, which keeps self-tests byte-identical across numpy versions.
        self.random = np.random.RandomState(seed)
        self.operations = self._most_operations = 0
        self.rests_on: dict[str, list[str]] = {}
        self._inputs_by_name = {name: {at} for name, at in self.positions.items()}
        self._inputs_by_term: dict[int, list[int]] = {}
        self._met: dict[tuple[int, str, bytes], bool] = {}
        order = {name: at for at, name in enumerate(self.derived)}
        for name, term in self.derived.items():
            earlier = {one for used in term.names for one in self.rests_on.get(used, ())}
            self.rests_on[name] = [*sorted(earlier, key=order.__getitem__), name]
            self._inputs_by_name[name] = set(self.inputs_of(term))
        self._inputs_by_name.setdefault("score", set(self.positions.values()))

    @property
    def is_spent(self) -> bool:
        return self.operations > self._most_operations

    def allow(self, operations: int) -> None:
        """Give up after so many more. A count, unlike a time, gives the same rows on every machine."""
        self._most_operations = self.operations + operations

    def inputs_of(self, term: Term) -> list[int]:
        if id(term) not in self._inputs_by_term:
            self._inputs_by_term[id(term)] = sorted({at for name in term.names for at in self._inputs_by_name[name]})
        return self._inputs_by_term[id(term)]

    def shaken(self, rows: np.ndarray, inputs: Sequence[int], share: float | np.ndarray) -> np.ndarray:
        """Copies in which each of these inputs has, with that chance, another of its ordinary values."""
        rows = rows.copy()
        for at in inputs:
            changed = self.random.random_sample(len(rows)) < share
            rows[changed, at] = self.random.choice(self.choices[at], np.count_nonzero(changed))
        return rows

    def unwrapped(self, want: Want) -> Want:
        """The same want, of the term behind any NOT or derived value's name."""
        term, states = want
        while term.operator == "NOT" or (term.operator == "name" and term.value in self.derived):
            if term.operator == "NOT":
                term, states = term.operands[0], _OPPOSITE[states]
            else:
                term = self.derived[str(term.value)]
        return Want(term, states)

    def holds(self, row: np.ndarray, want: Want) -> bool:
        key = (id(want.term), want.states, row[self.inputs_of(want.term)].tobytes())
        if key not in self._met:
            self._met[key] = bool(Trial(self, row[None]).meets(want)[0])
        return self._met[key]

    def solved(self, row: np.ndarray, goal: Goal) -> np.ndarray | None:
        """A row like this one that has the goal's needs and what it can of its wishes, or None."""
        kept: list[Want] = []
        for at, want in enumerate((*goal.needs, *goal.wishes)):
            # What stands in the way of a few wishes, such as a missing divisor, is likely to stop the rest.
            if at - len(kept) == _WISHES_DENIED:
                break
            moved = self._made(row, want, kept)
            if moved is not None:
                row = moved
                kept.append(want)
            elif at < len(goal.needs):
                return None
        return row

    def _made(self, row: np.ndarray, want: Want, kept: Sequence[Want]) -> np.ndarray | None:
        if self.holds(row, want):
            return row
        if self.is_spent:
            return None
        term, states = self.unwrapped(want)
        if term.operator not in ("AND", "OR") or states in ("u", "tf") or len(self.inputs_of(term)) == 1:
            return self._moved(row, want, kept)
        parts = tuple(Want(operand, states) for operand in term.operands)
        if (term.operator == "AND") == ("t" in states):
            return self._all_made(row, parts, kept)
        for at in self.random.permutation(len(parts)):
            if (moved := self._made(row, parts[at], kept)) is not None:
                return moved
        return None

    def _all_made(self, row: np.ndarray, wants: Wants, kept: Sequence[Want]) -> np.ndarray | None:
        for at, want in enumerate(wants):
            moved = self._made(row, want, [*kept, *wants[:at]])
            if moved is None:
                return None
            row = moved
        return row

    def _moved(self, row: np.ndarray, want: Want, kept: Sequence[Want]) -> np.ndarray | None:
        """Change the want's inputs so that it holds, and what was kept still does."""
        own = set(self.inputs_of(want.term))
        at_risk = [one for one in kept if not own.isdisjoint(self.inputs_of(one.term))]
        is_possible = False
        for rows in self._attempts(row, want.term):
            trial = Trial(self, rows)
            met = trial.meets(want)
            is_possible |= bool(met.any())
            if met.any() and (met := met & trial.meets_all(at_risk)).any():
                return rows[self.random.choice(np.flatnonzero(met))]
        # Where it is met, but only at the cost of what was kept, a narrow way between the two is seldom there.
        for rows in islice(self._at_edges(row, want.term), 1 if is_possible else None):
            if (met := Trial(self, rows).meets_all([want, *at_risk])).any():
                return rows[self.random.choice(np.flatnonzero(met))]
        return None

    def _attempts(self, row: np.ndarray, term: Term) -> Iterator[np.ndarray]:
        """Rows to try, the cheapest first: one input changed, and then several."""
        inputs = self.inputs_of(term)
        if not inputs:
            return
        some = self.random.permutation(inputs)[:_INPUTS_TRIED].tolist()
        yield np.concatenate([_along(row, at, self.choices[at]) for at in some])
        if lines := [_Line(self, row, at) for at in some if self.inputs[at].type in ("number", "date")]:
            yield np.concatenate([line.rows(line.coarse_steps()) for line in lines])
        if len(inputs) > 1:
            yield self.shaken(np.tile(row, (_SHAKEN_ROWS, 1)), inputs, np.linspace(0, 1, _SHAKEN_ROWS))

    def _at_edges(self, row: np.ndarray, term: Term) -> Iterator[np.ndarray]:
        inputs = self.inputs_of(term)
        starts = [row, *self.shaken(row[None], inputs, 1)][: len(inputs)]
        compared = [part.operands for part in term.parts() if part.operator in (*COMPARISONS, "BETWEEN", "IN")]
        pairs = [(left, right) for left, *rights in compared for right in rights] or [(term, _ZERO)]
        for left, right in pairs[:_COMPARISONS_TRIED]:
            if "score" not in (*left.names, *right.names):
                for start in starts:
                    yield from self.crossings(start, left, right)

    def crossings(
        self, row: np.ndarray, left: Term, right: Term, wants: Wants = (), fixed: int | None = None
    ) -> Iterator[np.ndarray]:
        """For one input after another, the rows around a value at which `left` passes `right`, where `wants` hold."""
        if left.type not in ("number", "date"):
            return
        inputs = [
            at
            for at in {*self.inputs_of(left), *self.inputs_of(right)} - {fixed}
            if self.inputs[at].type in ("number", "date")
        ]
        for at in self.random.permutation(sorted(inputs))[:_INPUTS_TRIED].tolist():
            line = _Line(self, row, at)
            steps = line.coarse_steps()
            trial = Trial(self, line.rows(steps))
            sides = _sides(trial, left, right)
            met = trial.meets_all(want for want in wants if at in self.inputs_of(want.term))
            found = []
            for has_passed in (np.greater_equal, np.greater):
                passed = has_passed(sides, 0)
                changes = (passed[:-1] != passed[1:]) & ~np.isnan(sides[:-1] + sides[1:])
                if changes.any():
                    start = int(np.argmax(changes * (1 + met[:-1] + met[1:])))
                    found += self._closed_in(line, int(steps[start]), int(steps[start + 1]), left, right, has_passed)
            if found:
                yield line.rows(np.unique(found))

    def _closed_in(
        self, line: "_Line", low: int, high: int, left: Term, right: Term, has_passed: np.ufunc
    ) -> list[int]:
        while high - low > 1:
            stride = -((low - high) // _POINTS_BETWEEN)
            steps = np.append(np.arange((high - low - 1) // stride + 1) * stride + low, high)
            passed = has_passed(_sides(Trial(self, line.rows(steps)), left, right), 0)
            change = int(np.argmax(passed != passed[0]))
            low, high = int(steps[change - 1]), int(steps[change])
        return [low, high]


_ZERO = Term("literal", "number", value=0.0)


def _sides(trial: Trial, left: Term, right: Term) -> np.ndarray:
    """-1 where `left` is under `right`, 0 where they are equal, 1 where it is over, and NaN where one is missing."""
    return np.sign(trial.gaps(left, right))


def _along(row: np.ndarray, at: int, figures: np.ndarray) -> np.ndarray:
    rows = row[None].repeat(len(figures), axis=0)
    rows[:, at] = figures
    return rows


class _Line:
    """One input's values in order, as whole steps: days, or floats with those that are too small left out."""

    _GAP = int(np.float64(_SMALLEST).view(np.int64)) - 1

    def __init__(self, search: RowSearch, row: np.ndarray, at: int) -> None:
        self._row, self._at, self._choices = row, at, search.choices[at]
        self._is_date = search.inputs[at].type == "date"

    def coarse_steps(self) -> np.ndarray:
        if self._is_date:
            return _DAYS
        sizes = np.abs(numbers := np.concatenate([_NUMBERS, self._choices]))
        numbers = numbers[(sizes == 0) | ((sizes >= _SMALLEST) & (sizes <= _LARGEST))]
        return np.unique(np.sign(numbers).astype(np.int64) * (np.abs(numbers).view(np.int64) - self._GAP))

    def rows(self, steps: np.ndarray) -> np.ndarray:
        if not self._is_date:
            return _along(self._row, self._at, np.sign(steps) * (np.abs(steps) + self._GAP).view(np.float64))
        return _along(self._row, self._at, day_figures(steps))
