"""Monitoring from the counts that a warehouse returned."""

from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.counting_sql import monitoring_sql
from scorecardc.analysis.counts import Counts
from scorecardc.analysis.monitoring import Monitoring, monitoring_of
from scorecardc.analysis.periods import as_texts
from scorecardc.card import Card
from scorecardc.data.database import connect
from scorecardc.data.frames import as_pandas
from scorecardc.data.read_options import DateOrder
from scorecardc.errors import DataError

KEY = "counted_for"
TEXTS, NUMBERS = (KEY, "period", "outcome"), ("part", "bin", "row_count", "score_sum")


def monitor_database(
    card: Card,
    url: str,
    table: str = "applicants",
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
    **naming: Any,
) -> Monitoring:
    """Run `monitoring_sql`, read-only, at a SQLAlchemy URL. `naming` is its `columns` and `quote`."""
    with connect(url) as database:
        counts = database.query(monitoring_sql(card, table, by, target, dialect=database.dialect, per=per, **naming))
    return monitor_counts(card, pd.DataFrame(counts), target, bad=bad, per=per, dates=dates)


def monitor_counts(
    card: Card,
    counts: Any,
    target: str | None = None,
    *,
    bad: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
) -> Monitoring:
    """What `monitor` gives for the rows, from the result of `monitoring_sql` as a DataFrame.

    Results for several days or tables can be joined end to end. `target` is the column that the outcomes
    came from, if not the one that the card was trained on.
    """
    frame = as_pandas(counts).rename(columns=lambda name: str(name).lower())
    if absent := [name for name in (KEY, *NUMBERS) if name not in frame]:
        raise DataError(f"The counts have no column {absent[0]!r}. Give the whole result of the monitoring SQL.")
    target = target or (card.training and card.training.target) or "outcome"
    summed = Counts(card, target=target if "outcome" in frame else None, per=per)
    layout = summed.layout
    if set(as_texts(frame[KEY]).levels) - {layout.key}:
        raise DataError("These counts are for another card or baseline. Get this card's query with --sql.")
    part, bin, rows = _whole_numbers(frame, layout.sizes)

    blank = pd.Series("", frame.index)
    groups = summed.group_positions(*(as_texts(frame.get(name, blank)) for name in TEXTS[1:]))
    for at, cells in enumerate(summed.parts):
        own = part == at
        np.add.at(cells, (groups[own], bin[own]), rows[own])
    np.add.at(summed.score_sums, groups, _numbers(frame["score_sum"].fillna(0)))
    # Every part counts the same rows, so a result that a client cut short does not add up.
    totals = [cells.sum(axis=1) for cells in summed.parts[: None if summed.target else layout.step]]
    if (np.array(totals) != totals[0]).any():
        raise _damaged("do not add up to the same rows for every feature")
    return monitoring_of(summed, bad, dates)


def _numbers(column: pd.Series) -> np.ndarray:
    numbers = pd.to_numeric(column, errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if not np.isfinite(numbers).all():
        raise _damaged(f"have something other than a number in {column.name!r}")
    return numbers


def _whole_numbers(frame: pd.DataFrame, sizes: list[int]) -> np.ndarray:
    """The parts, bins and row counts."""
    numbers = np.array([_numbers(frame[name]) for name in NUMBERS[:3]])
    whole = numbers.clip(0, 1e15).astype(np.int64)
    if (whole != numbers).any() or (whole[1] >= np.take([*sizes, 0], whole[0], mode="clip")).any():
        raise _damaged("hold a part, bin or count that the card cannot have")
    return whole


def _damaged(problem: str) -> DataError:
    return DataError(f"The counts {problem}. Export the whole result again, with no limit on its rows.")
