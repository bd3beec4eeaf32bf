"""The last resort of the probes' search, for a goal that needs several inputs to move together.

`ABS(stated - verified) < 1 AND stated > 250000` is one: a change to either input alone undoes a half of it. So rows are
ranked by how far they are from the goal, and the nearest are varied again.
"""

from collections.abc import Sequence

import numpy as np

from scorecardc.card import Term
from scorecardc.reference.evaluation import day_counts, day_figures
from scorecardc.reference.probe_goals import COMPARISONS, States, Want, Wants
from scorecardc.reference.row_search import RowSearch, Trial

_PARENTS, _CHILDREN = 32, 1_024
_GENERATIONS, _GENERATIONS_WITHOUT_GAIN = 80, 10
# How many ANDs and ORs deep a want is taken apart.
_DEPTH = 4
_STEPS = np.array([float(f"{digit}e{power}") for power in range(-3, 8) for digit in (-5, -2, -1, 1, 2, 5)])
_DAY_STEPS = _STEPS[(np.abs(_STEPS) >= 1) & (np.abs(_STEPS) <= 10_000)]
_FIRST_DAY, _LAST_DAY = np.array(["1900-01-01", "2200-01-01"], dtype="datetime64[D]").astype(np.int64)


def bred_row(search: RowSearch, rows: np.ndarray, needs: Wants) -> np.ndarray | None:
    """A descendant of these rows that has all the needs, or None."""
    inputs = sorted({at for want in needs for at in search.inputs_of(want.term)})
    least, last_gain = np.inf, 0
    for generation in range(_GENERATIONS):
        if not inputs or search.is_spent or generation - last_gain > _GENERATIONS_WITHOUT_GAIN:
            break
        trial = Trial(search, rows)
        distances = np.sum([_distance(search, trial, want, _DEPTH) for want in needs], axis=0)
        nearest = np.argsort(distances, kind="stable")[:_PARENTS]
        if distances[nearest[0]] == 0:
            return rows[nearest[0]]
        if distances[nearest[0]] < least:
            least, last_gain = distances[nearest[0]], generation
        # Children come first, so that they win ties and the rows can drift across a level stretch.
        rows = np.concatenate([_children(search, rows[nearest], inputs), rows[nearest]])
    return None


def _distance(search: RowSearch, trial: Trial, want: Want, depth: int) -> np.ndarray:
    """0 where the want is met, and otherwise more for each part of it that is not."""
    term, states = search.unwrapped(want)

    def of_parts(wanted: States) -> list[np.ndarray]:
        return [_distance(search, trial, Want(operand, wanted), depth - 1) for operand in term.operands]

    if term.operator in ("AND", "OR") and states != "tf" and depth:
        if states == "u":
            undecided = of_parts("tu" if term.operator == "AND" else "fu")
            return np.sum(undecided, axis=0) + np.min(of_parts("u"), axis=0)
        needs_all = (term.operator == "AND") == ("t" in states)
        return np.sum(of_parts(states), axis=0) if needs_all else np.min(of_parts(states), axis=0)
    return np.where(trial.meets(want), 0, 1 if states == "u" else _shortfall(trial, term))


def _shortfall(trial: Trial, term: Term) -> np.ndarray | float:
    """From a half, where the sides of a comparison meet, up to 1."""
    if term.operator not in (*COMPARISONS, "BETWEEN", "IN") or term.operands[0].type not in ("number", "date"):
        return 1
    subject, *others = term.operands
    gaps = np.min([np.abs(trial.gaps(subject, other)) for other in others], axis=0)
    # Roots, unlike logarithms, come out the same on every processor.
    return np.nan_to_num(1 - 0.5 / (1 + np.sqrt(np.sqrt(gaps))), nan=1)


def _children(search: RowSearch, parents: np.ndarray, inputs: Sequence[int]) -> np.ndarray:
    """Some inputs take another ordinary value, some that of another input, and some move together by one step."""
    random = search.random
    rows = search.shaken(parents[np.arange(_CHILDREN) % len(parents)], inputs, 0.5 / len(inputs))
    share_moved = random.choice([0, 1 / len(inputs), 0.5, 1], _CHILDREN)
    steps, day_steps = random.choice(_STEPS, _CHILDREN), random.choice(_DAY_STEPS, _CHILDREN)
    for at in inputs:
        type = search.inputs[at].type
        alike = [other for other in inputs if search.inputs[other].type == type]
        copied = np.flatnonzero(random.random_sample(_CHILDREN) < 0.3 / len(inputs))
        rows[copied, at] = rows[copied, random.choice(alike, len(copied))]
        moved = (random.random_sample(_CHILDREN) < share_moved) & ~np.isnan(rows[:, at])
        if type == "number":
            rows[moved, at] += steps[moved]
        elif type == "date":
            days = np.clip(day_counts(rows[moved, at]) + day_steps[moved], _FIRST_DAY, _LAST_DAY)
            rows[moved, at] = day_figures(days.astype(np.int64))
    return rows
