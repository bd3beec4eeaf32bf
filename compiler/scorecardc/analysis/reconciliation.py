"""Whether the scores and decisions that production logged are the card's, and if not, why."""

import math
import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.causes import causes_of
from scorecardc.analysis.results import Result, shift_bands
from scorecardc.card import Card, require_card
from scorecardc.data.analysis_source import source_of
from scorecardc.data.column_names import loosely
from scorecardc.data.data_file import DataFile
from scorecardc.data.frames import column_finder, opened
from scorecardc.data.log_sums import NO_FINGERPRINT, LogColumns, LogSums
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.errors import DataError, ScorecardError, option

_STAMP = "model_fingerprint"
_RARE_STAMPS = f"(each in under {PRIVATE_ROWS} rows)"


@dataclass(frozen=True, repr=False)
class Reconciliation(Result):
    """A difference is the logged score less the card's. It holds no value of any applicant."""

    agrees: bool
    fingerprint: str
    rows: int
    no_score: int  # rows that rightly have none
    wrong_scores: int
    mean_difference: float  # of the wrong scores, where both sides have one
    largest_difference: float
    differences: pd.DataFrame
    flips: pd.DataFrame | None  # by the logged decisions or, with no column of them, by the logged scores
    other_cards: pd.DataFrame
    causes: pd.DataFrame
    unexplained: int
    estimated: bool  # whether the causes' rows were counted in a sample of the wrong ones
    segments: pd.DataFrame | None = None  # without the rows that another card stamped
    rules: pd.DataFrame | None = None  # the rows that each decides, and how many of those decisions flip


def reconcile(
    card: Card,
    logged: Any,
    score_column: str,
    decision_column: str | None = None,
    *,
    tolerance: float = 0,
    progress: Callable[[str], None] | None = None,
    **reading: Any,
) -> Reconciliation:
    """Score the inputs in a log, a DataFrame or a file of any size, and compare with what was logged beside them.

    A score within `tolerance` points of the card's is right. A difference is no error: look at the result's `agrees`.
    """
    require_card(card)
    if isinstance(tolerance, bool) or not isinstance(tolerance, Real) or not 0 <= tolerance < math.inf:
        raise ScorecardError(f"{option('tolerance')} takes a number of points, 0 or more, not {tolerance!r}.")
    if decision_column is not None and not card.decisions:
        raise ScorecardError(
            f'The card has no "decisions" to compare. Add them, or leave out {option("decision_column")}.'
        )
    if decision_column is None and card.rules:
        warnings.warn(
            f"The card's rules do not show in its scores, so they are not checked. Give {option('decision_column')}.",
            stacklevel=2,
        )
    options = ReadOptions.of(reading)
    logged = opened(logged, options, [*card.columns, score_column])
    roles = Roles(logged=_log_columns(card, logged, score_column, decision_column))
    sums = source_of(card, logged, roles, options, progress=progress).log_sums(card, float(tolerance))
    if not sums.rows:
        raise DataError("The log has no rows, so it proves nothing. Check how it was exported.")
    wrong = sums.rows - sums.sizes[0]
    both = wrong - sums.sizes[math.inf] - sums.sizes[-math.inf]
    causes, unexplained = causes_of(sums)
    return Reconciliation(
        agrees=not (wrong or sums.flips or sums.stamps),
        fingerprint=card.fingerprint,
        rows=sums.rows,
        no_score=sums.no_score,
        wrong_scores=wrong,
        mean_difference=sums.total / both if both else math.nan,
        largest_difference=sums.largest if both else math.nan,
        differences=_differences(sums),
        flips=_by_rightness(sums.flips, ["card_decision", "logged_decision"]) if card.decisions else None,
        other_cards=_by_rightness(_without_rare(sums.stamps), ["fingerprint"]),
        causes=causes,
        unexplained=unexplained,
        estimated=any(segment.wrong.weight > 1 for segment in sums.segments),
        segments=_segments(sums) if card.segments else None,
        rules=_rules(sums) if card.rules and decision_column is not None else None,
    )


def _log_columns(card: Card, logged: DataFile | pd.DataFrame, score: str, decision: str | None) -> LogColumns:
    finder = logged.finder if isinstance(logged, DataFile) else column_finder(logged)
    inputs = dict(zip(finder.positions(card.columns), card.all_inputs, strict=True))
    for keyword, name in (("score_column", score), ("decision_column", decision)):
        if name is not None and (read := inputs.get(finder.position(name))):
            raise DataError(
                f"The card reads its input {read.name!r} from the column {finder.find(name)!r}. Log the card's own "
                f"output under another name, and give that as {option(keyword)}."
            )
    if decision is not None and finder.position(decision) == finder.position(score):
        raise DataError(f"{option('score_column')} and {option('decision_column')} name one column. Correct one.")
    stamps = [name for name in finder.names if loosely(name) == loosely(_STAMP)]
    stamp = next((name for name in stamps if finder.position(name) not in inputs), None)
    return LogColumns(finder.find(score), decision and finder.find(decision), stamp)


def _differences(sums: LogSums) -> pd.DataFrame:
    sizes = np.array(list(sums.sizes))
    names, codes = shift_bands(sizes, "equal")
    codes[sizes == -np.inf], codes[sizes == np.inf] = len(names), len(names) + 1
    names += ["absent, though the card gives one", "present, though the card gives none"]
    rows = np.bincount(codes, list(sums.sizes.values()), len(names)).astype(int)
    table = pd.DataFrame({"logged_score": names, "rows": rows, "share": rows / sums.rows})
    return table[table.rows > 0].reset_index(drop=True)


def _segments(sums: LogSums) -> pd.DataFrame:
    rows = [(one.name, one.wrong.rows + one.right.rows, one.wrong.rows) for one in sums.segments]
    return pd.DataFrame(rows, columns=["segment", "rows", "wrong_scores"])


def _rules(sums: LogSums) -> pd.DataFrame:
    names = [rule.name for rule in sums.card.rules]
    return pd.DataFrame({"rule": names, "rows": sums.rule_rows.sum(axis=1), "flips": sums.rule_rows[:, 1]})


def _without_rare(stamps: Counter[tuple[str, bool]]) -> Counter[tuple[str, bool]]:
    """What looks like a fingerprint in only a few rows could be an applicant's number."""
    shown: Counter[tuple[str, bool]] = Counter()
    for (stamp, is_right), rows in stamps.items():
        is_rare = stamp != NO_FINGERPRINT and stamps[stamp, True] + stamps[stamp, False] < PRIVATE_ROWS
        shown[_RARE_STAMPS if is_rare else stamp, is_right] += rows
    return shown


def _by_rightness(counts: Counter, columns: list[str]) -> pd.DataFrame:
    """From counts whose keys are the columns' values, and last whether the score is right."""
    groups = dict.fromkeys(key[:-1] for key in counts)
    rows = [(*key, counts[*key, True] + counts[*key, False], counts[*key, False]) for key in groups]
    table = pd.DataFrame(rows, columns=[*columns, "rows", "wrong_scores"])
    return table.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
