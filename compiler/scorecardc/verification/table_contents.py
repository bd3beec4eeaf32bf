"""Whether a user's table holds what it should. Right SQL over a badly loaded table gives wrong scores.

What is said of a table goes into the record, so it has counts and lines of the file, and never a value or a key.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.counting_sql import monitoring_sql
from scorecardc.bundle import Inspection
from scorecardc.card import Card
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.counts import baseline_counts, baseline_of, training_slots, without_outcomes
from scorecardc.data.database import Database, connect
from scorecardc.errors import DataError, option
from scorecardc.reference import FeatureTable, feature_tables
from scorecardc.targets.sql import Statement, find_dialect
from scorecardc.targets.sql.literals import table_name
from scorecardc.targets.sql.live_table import declared_types
from scorecardc.targets.sql.trees import named, select
from scorecardc.verification.compare import attempted
from scorecardc.verification.on_database import sql_for
from scorecardc.verification.record import Check
from scorecardc.verification.runners import NotRun, RunFailed
from scorecardc.verification.table_rows import RowComparison
from scorecardc.wording import counted

_BATCH_CELLS = 500_000
_LINES_SHOWN = 30

# A share has surged if it rose by this much, and its odds by this factor, even at this many standard errors.
_RISE, _ODDS, _ERRORS = 0.2, 4, 4
# Missing values have vanished if so many were expected, and there are none or, of a common kind, almost none.
_EXPECTED_ROWS, _RARE, _COMMON, _ALMOST_NONE = 20, 0.01, 0.05, 0.05
_ROWS_TO_FAIL, _ROWS_TO_PASS = 30, 200


def verify_contents(bundle: Inspection, url: str, table: str, file: pd.DataFrame | None, key: str | None) -> Check:
    """Compare a table with the file, whose index is its lines, by their `key`; or else with the card's baseline."""
    card = bundle.card
    assert card is not None
    with connect(url) as database:
        options = sql_for(bundle, find_dialect(database.dialect).name)[1]
        check = Check(file=f"(table {table})", sha256=None, status="passed")
        if file is not None and key is not None:
            check.engine = "against the data, row by row"
            batches = _table_batches(database, Statement(card, **options), table, key)
            return attempted(check, partial(_check_rows, check, RowComparison(card, file, key), batches))
        check.engine = "against the baseline's shares"
        return attempted(check, lambda: _check_shares(check, card, _table_slots(database, card, table, options)))


def _table_batches(database: Database, statement: Statement, table: str, key: str) -> Iterator[list[Sequence[Any]]]:
    """The key and then each input's column, for the whole table."""
    sql, dialect = statement.sql, statement.dialect
    declared = declared_types(database, table, sql.quote)
    finder = ColumnFinder(f"The table {table}", list(declared))
    columns = [sql.name(finder.find(key))]
    for source in sql.sources:
        # A driver may print a 4-byte float short, and the SQL scores it as the engine widens it.
        is_single = declared[finder.find(source)] in dialect.singles
        columns.append(dialect.widened(sql.name(source)) if is_single else sql.name(source))
    listed = [named(column, sql.name(f"scorecardc_{at}")) for at, column in enumerate(columns)]
    query = sql.printed(select(listed, table_name(dialect, table, sql.quote)))
    yield from database.batches(query, max(100, _BATCH_CELLS // len(columns)))


def _check_rows(check: Check, comparison: RowComparison, batches: Iterator[list[Sequence[Any]]]) -> Check:
    for keys, *columns in batches:
        comparison.add(keys, columns)
    check = check.model_copy(update={"rows": comparison.compared})
    of_keys, of_values = list(comparison.key_faults()), list(comparison.value_faults())
    if of_values:
        ddl = option("form", "ddl", flag="compile --to sql --form ddl")
        return check.failed(
            _report(of_keys + of_values, f"Load the table again. {ddl} gives one that keeps each value.")
        )
    if of_keys:
        return check.failed(_report(of_keys, "The table must have each row of the data once, and no other."))
    if not comparison.compared:
        raise NotRun("Neither the table nor the data has a row.")
    return check


def _report(faults: list[str], remedy: str) -> str:
    more = [f"and {len(faults) - _LINES_SHOWN:,} more"] if len(faults) > _LINES_SHOWN else []
    return "\n".join([*faults[:_LINES_SHOWN], *more, remedy])


def _table_slots(database: Database, card: Card, table: str, options: Mapping[str, Any]) -> list[np.ndarray]:
    """Each feature's rows by slot, in the whole table: its first rows may all be of one month, or of one load."""
    sizes = [one.elsewhere for one in feature_tables(card)]
    # The query counts bands of the score too, and takes them from a baseline. One band will do.
    one_row = [without_outcomes([1] + [0] * (size - 1)) for size in sizes]
    band = without_outcomes([1])
    counting = card.model_copy(update={"baseline": baseline_of(card, band, one_row, [band] * len(card.segments))})
    fitted = {name: options.get(name) for name in ("columns", "column_types", "quote")}
    try:
        found = database.query(monitoring_sql(counting, table, dialect=options["dialect"], **fitted))
    except DataError:
        # An engine's message may quote the value that it could not read, which is an applicant's.
        raise RunFailed(
            f"The database could not score all the rows of {table}: it lacks a column, or has a value that the card "
            f"cannot read. To see which, give {option('data')} and {option('key')}, or run the SQL."
        ) from None
    found = {name.casefold(): values for name, values in found.items()}
    slots = [np.zeros(size) for size in sizes]
    for part, slot, rows in zip(found["part"], found["bin"], found["row_count"], strict=True):
        # A table has no slot for the rows of other segments.
        if part < len(slots) and slot is not None and 0 <= slot < sizes[int(part)]:
            slots[int(part)][int(slot)] = rows
    return slots


def _check_shares(check: Check, card: Card, slots: Sequence[np.ndarray]) -> Check:
    baseline = baseline_counts(card)
    usual = [counts.rows for counts in (baseline.slots if baseline else training_slots(card))]
    tables = feature_tables(card)
    rows = int(sum({table.segment: own.sum() for table, own in zip(tables, slots, strict=True)}.values()))
    check = check.model_copy(update={"rows": rows})
    by_key = f"To compare every value, give the file that it was loaded from with {option('data')} and {option('key')}."
    faults = [fault for own in zip(tables, usual, slots, strict=True) for fault in _gross(card, *own)]
    if faults:
        return check.failed(_report(faults, f"Check how it was loaded. {by_key}"))
    if not all(counts.any() for counts in usual):
        raise NotRun(f"The card has no baseline to compare the table with. {by_key}")
    if rows < _ROWS_TO_PASS:
        raise NotRun(f"With {counted(rows, 'row')}, the table is too small for its shares to tell. {by_key}")
    return check.model_copy(update={"detail": f"This shows only gross damage. {by_key}"})


def _gross(card: Card, table: FeatureTable, usual: np.ndarray, found: np.ndarray) -> Iterator[str]:
    """The shares of a column that no ordinary drift explains."""
    rows, flags = found.sum(), table.flag_slot
    column = repr(table.input.column)
    if table.segment is not None:
        column += f" in the segment {card.segments[table.segment].name!r}"
    if rows < _ROWS_TO_FAIL:
        return
    missing = table.slot_of(None)
    bin = None if missing == flags["missing"] else table.feature.bins[missing]
    is_shared = bin is not None and bool(bin.interval or bin.values)
    for what, slots, cause in (
        ("in the bin of missing values" if is_shared else "missing", [missing], "Were its values lost?"),
        ("unseen", [flags["unseen"]], "Was its case changed, or its text truncated?"),
        ("out of range", [flags["below_range"], flags["above_range"]], "Is it in other units, or did blanks become 0?"),
    ):
        share = found[slots].sum() / rows
        surely = _at_least(share, rows)
        if not usual.any():
            if surely > 0.5 and slots != [missing]:
                yield f"{column}: {share:.1%} of the rows are {what}. {cause}"
            continue
        before = usual[slots].sum() / usual.sum()
        told = f"{column}: {share:.1%} of the rows are {what}, against {before:.1%} in the baseline."
        if share - before >= _RISE and surely * (1 - before) > _ODDS * before * (1 - surely):
            yield f"{told} {cause}"
        is_gone = (before >= _RARE and not share) or (before >= _COMMON and share < before * _ALMOST_NONE)
        if slots == [missing] and is_gone and before * rows >= _EXPECTED_ROWS:
            yield f"{told} Did blanks become 0, or some other value?"


def _at_least(share: float, rows: float) -> float:
    """The lower end of Wilson's interval."""
    square = _ERRORS**2 / rows
    return (share + square / 2 - math.sqrt(square * share * (1 - share) + square**2 / 4)) / (1 + square)
