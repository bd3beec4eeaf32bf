"""Whether a user's table holds what it should. Right SQL over a badly loaded table gives wrong scores.

What is said of a table goes into the record, so it has counts and lines of the file, and never a value or a key.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.counting_sql import monitoring_sql
from scorecardc.bundle import Inspection
from scorecardc.card import Card, Input
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.counts import baseline_counts, baseline_of, training_slots, without_outcomes
from scorecardc.data.database import Database, connect
from scorecardc.data.frames import column_from_series
from scorecardc.errors import DataError, option
from scorecardc.reference import Coded, FeatureTable, Scored, feature_tables, read_value
from scorecardc.targets.sql import Statement, find_dialect
from scorecardc.targets.sql.literals import table_name
from scorecardc.targets.sql.live_table import declared_types
from scorecardc.targets.sql.trees import named, select
from scorecardc.verification.compare import attempted
from scorecardc.verification.damage import SHIFTED, UNREADABLE, Kinds, explained, kinds_of
from scorecardc.verification.on_database import sql_for, table_value
from scorecardc.verification.record import Check
from scorecardc.verification.runners import NotRun, RunFailed
from scorecardc.wording import counted, listing

_BATCH_CELLS = 500_000
_LINES_SHOWN = 30
# Loaders keep 15 digits or more. Beyond them, a number is damaged only if it moves to another bin.
_LAST_DIGITS = 1e-14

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


def _check_rows(check: Check, comparison: "RowComparison", batches: Iterator[list[Sequence[Any]]]) -> Check:
    for keys, *columns in batches:
        comparison.add(keys, columns)
    check = check.model_copy(update={"rows": comparison.compared})
    if faults := [*comparison.key_faults(), *comparison.value_faults()]:
        return check.failed(
            _report(faults, "Load the table again, with blanks as NULL, numbers as doubles and text whole.")
        )
    if not comparison.compared:
        raise NotRun("Neither the table nor the data has a row.")
    return check


def _report(faults: list[str], remedy: str) -> str:
    more = [f"and {len(faults) - _LINES_SHOWN:,} more"] if len(faults) > _LINES_SHOWN else []
    return "\n".join([*faults[:_LINES_SHOWN], *more, remedy])


class Harm(NamedTuple):
    rows: int = 0
    scores: int = 0
    decisions: int = 0
    first_line: float = math.inf

    def plus(self, other: "Harm") -> "Harm":
        first_line = min(self.first_line, other.first_line)
        return Harm(self.rows + other.rows, self.scores + other.scores, self.decisions + other.decisions, first_line)


class RowComparison:
    """The file is held by column, at eight bytes a cell, and the table goes past it in batches, in any order."""

    def __init__(self, card: Card, file: pd.DataFrame, key: str) -> None:
        self.card, self.tables, self.key = card, feature_tables(card), key
        self.values = [_file_values(one, file[one.column]) for one in card.all_inputs]
        self.lines, self._keys = file.index.to_numpy(), file[key]
        self._positions: dict[object, int] | None = None
        self._as_numbers = False
        self.is_ambiguous = np.zeros(len(file), dtype=bool)  # no key, or one that another row of the file has
        self.times_met = np.zeros(len(file), dtype=np.int64)
        self.compared = self.extra = self.keyless = self.damaged = self.scores = 0
        self.flips: Counter[tuple[str | None, str | None]] = Counter()
        self.harm: list[dict[Kinds, Harm]] = [defaultdict(Harm) for _ in self.tables]

    def add(self, keys: Sequence[Any], columns: Sequence[Sequence[Any]]) -> None:
        positions = self._matched(keys)
        taken = np.flatnonzero(positions >= 0)
        taken = taken[~self.is_ambiguous[positions[taken]]]
        rows = positions[taken]
        self.compared += len(rows)
        if len(rows):
            self._compare(rows, [[column[at] for at in taken.tolist()] for column in columns])

    def _matched(self, keys: Sequence[Any]) -> np.ndarray:
        """Each key's row in the file, or -1."""
        present = [key for key in keys if key is not None]
        if self._positions is None and present:
            # The table's type decides whether 007 is 7.
            self._as_numbers = isinstance(present[0], int | float | Decimal)
            self._positions = self._file_positions()
        known = self._positions or {}
        positions = np.array([known.get(_plain_key(key, self._as_numbers), -1) for key in keys], dtype=np.intp)
        np.add.at(self.times_met, positions[positions >= 0], 1)
        self.keyless += len(keys) - len(present)
        self.extra += int(np.count_nonzero(positions < 0)) - (len(keys) - len(present))
        return positions

    def _file_positions(self) -> dict[object, int]:
        positions: dict[object, int] = {}
        for row, raw in enumerate(self._keys.tolist()):
            if (key := _plain_key(raw, self._as_numbers)) is None:
                self.is_ambiguous[row] = True
            elif (first := positions.setdefault(key, row)) != row:
                self.is_ambiguous[[first, row]] = True
        return positions

    def _compare(self, rows: np.ndarray, columns: Sequence[Sequence[Any]]) -> None:
        right = [_slots(table, values[rows]) for table, values in zip(self.tables, self.values, strict=True)]
        given, refused, damaged = [], np.zeros(len(rows), dtype=bool), np.zeros(len(rows), dtype=bool)
        for at, (table, cells) in enumerate(zip(self.tables, columns, strict=True)):
            held, unreadable = _table_values(table.input, cells)
            given.append(_slots(table, held))
            wrong = np.flatnonzero(~_same(self.values[at][rows], held) | unreadable | (given[at] != right[at]))
            if not len(wrong):
                continue
            refused |= unreadable
            damaged[wrong] = True
            before = [slots[wrong] for slots in right]
            after = [*before[:at], given[at][wrong], *before[at + 1 :]]
            scores, decisions = self._changes(before, after, unreadable[wrong])
            kinds = self._kinds(at, rows[wrong], held[wrong], unreadable[wrong])
            lines = self.lines[rows[wrong]].tolist()
            for own, score, (old, new), line in zip(kinds, scores, decisions, lines, strict=True):
                self.harm[at][own] = self.harm[at][own].plus(Harm(1, int(score), int(old != new), line))
        if damaged.any():
            scores, decisions = self._changes(right, given, refused)
            self.damaged += int(damaged.sum())
            self.scores += sum(scores)
            self.flips.update((old, new) for old, new in decisions if old != new)

    def _changes(
        self, before: Sequence[np.ndarray], after: Sequence[np.ndarray], refused: np.ndarray
    ) -> tuple[list[bool], list[tuple[str | None, str | None]]]:
        """Whether each row's score changes, and its decision before and after."""

        def outputs(slots: Sequence[np.ndarray]) -> list[np.ndarray]:
            found = Scored(self.card, slots).outputs("score,decision" if self.card.decisions else "score")
            columns = [np.array(column.tolist(), dtype=object) for column in found.values()]
            return columns if self.card.decisions else [*columns, np.full(len(refused), None)]

        (old_scores, old), (new_scores, new) = outputs(before), outputs(after)
        new_scores[refused] = new[refused] = None
        return (old_scores != new_scores).tolist(), list(zip(old, new, strict=True))

    def _kinds(self, at: int, rows: np.ndarray, held: np.ndarray, unreadable: np.ndarray) -> Iterator[Kinds]:
        own = self.values[at]
        origins = {
            f"{SHIFTED} from column {table.input.column!r}": values[rows]
            for table, values in zip(self.tables, self.values, strict=True)
            if values is not own and values.dtype == own.dtype
        }
        origins[f"{SHIFTED} from the row above"] = own.take(rows - 1, mode="wrap")
        origins[f"{SHIFTED} from the row below"] = own.take(rows + 1, mode="wrap")
        # A blank could have come from anywhere.
        shifts = {
            kind: same for kind, values in origins.items() if ((same := _same(values, held)) & ~pd.isna(held)).any()
        }
        for cell, (right, given) in enumerate(zip(_listed(own[rows]), _listed(held), strict=True)):
            kinds = kinds_of(right, UNREADABLE if unreadable[cell] else given)
            yield (*kinds, *(kind for kind, same in shifts.items() if same[cell]))

    def key_faults(self) -> Iterator[str]:
        for rows, fault in (
            (self.is_ambiguous, f"of the data with a blank or duplicate {self.key!r}, which cannot be matched"),
            ((self.times_met == 0) & ~self.is_ambiguous, "of the data absent from the table"),
            ((self.times_met > 1) & ~self.is_ambiguous, "of the data with a duplicate key in the table"),
        ):
            if count := int(rows.sum()):
                yield f"{counted(count, 'row')} {fault}; the first is at line {self.lines[rows][0]}."
        if self.extra:
            yield f"{counted(self.extra, 'extra row')} in the table, whose {self.key!r} is not in the data."
        if self.keyless:
            yield f"{counted(self.keyless, 'extra row')} in the table with no {self.key!r}."

    def value_faults(self) -> Iterator[str]:
        if not self.damaged:
            return
        flips = listing(
            f"{count:,} {old or 'none'} to {new or 'none'}" for (old, new), count in self.flips.most_common()
        )
        effect = self._effect(self.scores, self.flips.total()) + (f": {flips}" if flips else "")
        yield f"{self.damaged:,} of {self.compared:,} rows differ from the data, which changes {effect}."
        found = []
        for table, harms in zip(self.tables, self.harm, strict=True):
            for kind, taken in explained({kinds: harm.rows for kinds, harm in harms.items()}).items():
                total = Harm()
                for kinds in taken:
                    total = total.plus(harms[kinds])
                found.append((table.input.column, kind, total))
        for column, kind, harm in sorted(found, key=lambda one: -one[2].scores):
            yield (
                f"  {column!r}: {kind} in {counted(harm.rows, 'row')}, first at line {harm.first_line}. "
                f"Alone, that changes {self._effect(harm.scores, harm.decisions)}."
            )

    def _effect(self, scores: int, decisions: int) -> str:
        return counted(scores, "score") + (f" and {counted(decisions, 'decision')}" if self.card.decisions else "")


def _plain_key(raw: object, as_number: bool) -> object:
    """One form for the ways in which a file and a driver can give the same key."""
    if isinstance(raw, bytes):
        raw = raw.decode(errors="replace")
    elif pd.isna(raw):
        return None
    elif isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    text = str(raw).strip(" ")
    return Decimal(text) if as_number and is_plain_decimal(text) else text or None


def _file_values(input: Input, series: pd.Series) -> np.ndarray:
    """As the card reads them: floats with NaN for a number input, and else objects with None."""
    column = column_from_series(input, series)
    if isinstance(column, Coded):
        values = Coded(column.codes, [read_value(input, level) for level in column.levels]).to_objects()
        return values.astype(float) if input.type == "number" else values
    return np.where(np.isin(column, [code for code in input.missing if isinstance(code, float)]), np.nan, column)


def _table_values(input: Input, cells: Sequence[Any]) -> tuple[np.ndarray, np.ndarray]:
    """The same for a table's cells, and which of them the card refuses."""
    values, unreadable = list(cells), np.zeros(len(cells), dtype=bool)
    is_number = input.type == "number"
    for row, cell in enumerate(cells):
        if is_number and type(cell) is float and cell not in input.missing:
            continue
        try:
            values[row] = table_value(input, cell)
        except DataError:
            values[row], unreadable[row] = None, True
    return np.array(values, dtype=float if is_number else object), unreadable


def _slots(table: FeatureTable, values: np.ndarray) -> np.ndarray:
    if values.dtype != object:
        return table.locate(values)
    codes, levels = pd.factorize(values)
    return table.locate(Coded(codes, levels.tolist()))


def _same(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return one == other if one.dtype == object else np.isclose(one, other, _LAST_DIGITS, 0, equal_nan=True)


def _listed(values: np.ndarray) -> list[Any]:
    return np.where(pd.isna(values), np.array(None), values).tolist()


def _table_slots(database: Database, card: Card, table: str, options: Mapping[str, Any]) -> list[np.ndarray]:
    """Each feature's rows by slot, in the whole table: its first rows may all be of one month, or of one load."""
    sizes = [len(one.units) for one in feature_tables(card)]
    # The query counts bands of the score too, and takes them from a baseline. One band will do.
    one_row = [without_outcomes([1] + [0] * (size - 1)) for size in sizes]
    counting = card.model_copy(update={"baseline": baseline_of(card, without_outcomes([1]), one_row)})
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
        if part < len(slots):
            slots[int(part)][int(slot)] = rows
    return slots


def _check_shares(check: Check, card: Card, slots: Sequence[np.ndarray]) -> Check:
    baseline = baseline_counts(card)
    usual = [counts.rows for counts in (baseline.slots if baseline else training_slots(card))]
    rows = int(slots[0].sum())
    check = check.model_copy(update={"rows": rows})
    by_key = f"To compare every value, give the file that it was loaded from with {option('data')} and {option('key')}."
    faults = [fault for own in zip(feature_tables(card), usual, slots, strict=True) for fault in _gross(*own)]
    if faults:
        return check.failed(_report(faults, f"Check how it was loaded. {by_key}"))
    if not all(counts.any() for counts in usual):
        raise NotRun(f"The card has no baseline to compare the table with. {by_key}")
    if rows < _ROWS_TO_PASS:
        raise NotRun(f"With {counted(rows, 'row')}, the table is too small for its shares to tell. {by_key}")
    return check.model_copy(update={"detail": f"This shows only gross damage. {by_key}"})


def _gross(table: FeatureTable, usual: np.ndarray, found: np.ndarray) -> Iterator[str]:
    """The shares of a column that no ordinary drift explains."""
    rows, column, flags = found.sum(), table.input.column, table.flag_slot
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
                yield f"{column!r}: {share:.1%} of the rows are {what}. {cause}"
            continue
        before = usual[slots].sum() / usual.sum()
        told = f"{column!r}: {share:.1%} of the rows are {what}, against {before:.1%} in the baseline."
        if share - before >= _RISE and surely * (1 - before) > _ODDS * before * (1 - surely):
            yield f"{told} {cause}"
        is_gone = (before >= _RARE and not share) or (before >= _COMMON and share < before * _ALMOST_NONE)
        if slots == [missing] and is_gone and before * rows >= _EXPECTED_ROWS:
            yield f"{told} Did blanks become 0, or some other value?"


def _at_least(share: float, rows: float) -> float:
    """The lower end of Wilson's interval."""
    square = _ERRORS**2 / rows
    return (share + square / 2 - math.sqrt(square * share * (1 - share) + square**2 / 4)) / (1 + square)
