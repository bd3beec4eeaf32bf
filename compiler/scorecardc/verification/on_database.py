"""Proving a bundle's SQL on the user's own database, without writing to it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sqlglot import exp

from scorecardc.bundle import Inspection, file_hash
from scorecardc.card import Card, Input, Value, every_group
from scorecardc.data.database import Database, connect
from scorecardc.errors import DataError, ScorecardError, option, suggest
from scorecardc.reference import read_value, score_rows
from scorecardc.targets.sql import Statement, find_dialect
from scorecardc.targets.sql.all_columns import AllColumnsQuery
from scorecardc.targets.sql.column_reading import held_as, kinds_for
from scorecardc.targets.sql.inline_rows import fitting, inline_rows, tables_for
from scorecardc.targets.sql.literals import Fresh, table_name
from scorecardc.targets.sql.live_table import UNREADABLE_TYPES, declared_types, narrowed_code
from scorecardc.targets.sql.trees import Node, infix, named, number, select, subquery, word
from scorecardc.verification.compare import attempted, judged
from scorecardc.verification.on_engines import ANOTHER_VERSION
from scorecardc.verification.raw_rows import RowsToRun, in_parts
from scorecardc.verification.record import Check
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed
from scorecardc.verification.runners.sql_runner import (
    expected_outputs,
    passed_rows,
    read_sql,
    require_own_columns,
    require_query,
)

SAMPLE_ROWS = 10_000


def sql_for(bundle: Inspection, dialect: str) -> tuple[str | None, dict[str, Any]]:
    """The bundle's query in a dialect, if it has one, and the options that it has or would have."""
    queries = {name: entry.options for name, entry in bundle.artefacts.items() if entry.runner == "sql"}
    if not queries:
        raise ScorecardError(f"The manifest in {bundle.folder} lists no SQL. Compile the card again.")
    name = next((name for name, options in queries.items() if options["dialect"] == dialect), None)
    return name, {**queries[name or next(iter(queries))], "dialect": dialect}


def verify_database(bundle: Inspection, url: str, table: str | None = None, sample: int = SAMPLE_ROWS) -> list[Check]:
    """Run the bundle's SQL for the database's dialect on the probes, and then on the first rows of a table.

    Each check names its file. If the bundle has none in that dialect, its card is compiled afresh.
    """
    folder, card = bundle.folder, bundle.card
    assert card is not None
    with connect(url) as database:
        dialect = find_dialect(database.dialect)
        name, options = sql_for(bundle, dialect.name)
        if name:
            check = Check(file=name, sha256=file_hash(folder / name), status="passed")
        else:
            detail = (
                f"Compiled afresh, as the bundle lacks it. To keep it, compile with {option('dialect', dialect.name)}."
            )
            check = Check(file=f"({dialect.name} SQL)", sha256=None, status="passed", detail=detail)
        check.engine = {"mariadb": "MariaDB", "mysql": "MySQL"}.get(database.dialect, dialect.title)
        check.version = database.version

        live = _LiveQuery(database, card, options, bundle)
        checks = [attempted(check, partial(live.check_probes, check))]
        for file, entry in bundle.artefacts.items():
            if entry.runner == "sql-selftest" and entry.options["dialect"] == dialect.name:
                own = check.model_copy(update={"file": file, "sha256": file_hash(folder / file), "detail": ""})
                checks.append(attempted(own, partial(live.check_selftest, own, folder / file)))
        if table:
            own = check.model_copy(update={"engine": f"first rows of {table} on {check.engine}", "detail": ""})
            checks.append(attempted(own, partial(live.check_table, own, table, sample)))
        return checks


class _LiveQuery:
    """The query of a file, over other rows than its table's, and with columns that tie each result to its row."""

    def __init__(self, database: Database, card: Card, options: Mapping[str, Any], bundle: Inspection) -> None:
        self.database, self.card, self.options, self.bundle = database, card, options, bundle
        self.statement = Statement(card, **options)
        self.sql, self.dialect = self.statement.sql, self.statement.dialect

    def check_probes(self, check: Check) -> Check:
        self._require_same_query(check)
        part = next(in_parts(self.card, ()))
        return judged(check, self.card, part, self._run(check, part.rows), partial(self._run, check))

    def check_selftest(self, check: Check, path: Path) -> Check:
        self._require_unchanged(check)
        text = read_sql(path)
        require_query(text, self.dialect.name)
        return check.model_copy(update={"rows": passed_rows(next(iter(self.database.query(text).values())))})

    def check_table(self, check: Check, table: str, sample: int) -> Check:
        self._require_same_query(check)
        if faults := list(self._faults(table)):
            raise RunFailed("\n".join(faults[:10]))
        sql, inputs, fresh = self.sql, self.card.all_inputs, self._fresh()
        columns = [sql.name(source) for source in sql.sources]
        held = {fresh(f"held_{at}"): column for at, column in enumerate(columns)}
        # A driver may print a 4-byte float short, so the reference needs it as the engine widens it.
        types = {
            name.casefold(): sql_type for name, sql_type in declared_types(self.database, table, sql.quote).items()
        }
        floats = [at for at, name in enumerate(sql.sources) if types.get(name.casefold()) in self.dialect.singles]
        held |= {fresh(f"widened_{at}"): self.dialect.widened(columns[at]) for at in floats}
        listed = [sql.name(name) for name in dict.fromkeys(sql.sources)]
        listed += [named(value, sql.name(name)) for name, value in held.items()]
        limit = (
            self.dialect.first_rows(sample)
            if self.dialect.first_rows
            else {"limit": exp.Limit(expression=number(sample))}
        )
        first_rows = select(listed, table_name(self.dialect, table, sql.quote), **limit)
        try:
            outputs, values = self._over(first_rows, list(held))
        except DataError:
            # An engine's message may quote the value that it could not read, which is an applicant's.
            fetched = list(self.database.query(sql.printed(first_rows)).values())[-len(held) :]
            for one, source, cells in zip(inputs, sql.sources, fetched, strict=False):
                _readable(one, source, cells)
            raise RunFailed(f"The database could not score the rows of {table}. Run the SQL to see why.") from None
        if not values[0]:
            raise NotRun(f"{table} has the columns that the SQL needs, but no rows to compare")
        for at, widened in zip(floats, values[len(inputs) :], strict=True):
            values[at] = widened
        rows = {
            one.column: _readable(one, name, cells)
            for one, name, cells in zip(inputs, sql.sources, values, strict=False)
        }
        part = RowsToRun(
            rows, score_rows(self.card, rows, every_group(self.card)), 0, list(range(1, len(values[0]) + 1))
        )
        return judged(check, self.card, part, Run(check.engine, check.version, outputs))

    def _require_unchanged(self, check: Check) -> None:
        if check.file in self.bundle.faults:
            raise RunFailed(self.bundle.faults[check.file])

    def _require_same_query(self, check: Check) -> None:
        """What runs is built afresh around other rows, so it proves the file only if the file is that query."""
        self._require_unchanged(check)
        if check.file in self.bundle.artefacts and not self.bundle.is_compared:
            raise NotRun(ANOTHER_VERSION)

    def _fresh(self) -> Fresh:
        return Fresh([*self.sql.sources, *(output.name for output in self.statement.outputs)])

    def _over(self, rows: Node, passed: Sequence[str]) -> tuple[dict[str, list[Any]], list[list[Any]]]:
        """The outputs for the rows of a SELECT, and the columns of it that were `passed` through."""
        if self.statement.keeps_all:
            # That file is a query of another shape, which must be the one that runs.
            every = AllColumnsQuery(self.sql, ["given_rows", *passed])
            every.give(self.statement.outputs)
            query = every.tree(word("given_rows"), {"given_rows": rows})
        else:
            query = self.statement.query(passed).tree(subquery(rows, "given_rows"))
        result = self.database.query(self.sql.printed(query))
        found = {name.casefold(): values for name, values in result.items()}
        return expected_outputs(self.card, self.options, result), [found[name.casefold()] for name in passed]

    def _run(self, check: Check, rows: Rows) -> Run:
        sql, position = self.sql, self._fresh()("probe_number")
        require_own_columns(sql.sources)
        outputs: dict[str, list[Any]] = {}
        order: list[int] = []
        text = self.statement.select()
        for held in tables_for(sql, self.card.all_inputs, rows):
            kinds = {position: "integer", **dict(zip(sql.sources, held.kinds, strict=True))}
            left = list(zip(held.positions, *held.columns, strict=True))
            while left:
                count = fitting(sql, left, text + sql.printed(inline_rows(sql, kinds, left[:1])))
                found, (numbers,) = self._over(inline_rows(sql, kinds, left[:count]), [position])
                if sorted(numbers) != [row[0] for row in left[:count]]:
                    raise RunFailed(f"it gave {len(numbers):,} rows for {count:,}")
                for name, values in found.items():
                    outputs.setdefault(name, []).extend(values)
                order += map(int, numbers)
                left = left[count:]
        return Run(check.engine, check.version, outputs, order)

    def _faults(self, table: str) -> Iterator[str]:
        sql, declared = self.sql, declared_types(self.database, table, self.sql.quote)
        compile_for_it = f"Compile for this table, with {option('db')} and {option('table')}."
        for name in dict.fromkeys([*sql.sources, *self.statement.only_kept]):
            if name not in declared and not self._finds(table, name):
                yield f"{table} has no column {name!r}. {suggest(name, declared)} {compile_for_it}"
        types = {name.casefold(): sql_type for name, sql_type in declared.items()}
        for one, name, reading in zip(self.card.all_inputs, sql.sources, sql.readings.values(), strict=True):
            sql_type = types.get(name.casefold(), "")
            held = held_as(sql_type)
            if fault := narrowed_code(self.dialect, one, name, sql_type):
                yield fault
            if held in reading.accepts or not (held or UNREADABLE_TYPES.match(sql_type)):
                continue
            remedy = compile_for_it if held in kinds_for(one.type) else f"Load it as {one.type}."
            yield f"Column {name!r} is {sql_type}, which this SQL does not read for its {one.type} feature. {remedy}"

    def _finds(self, table: str, column: str) -> bool:
        """The engine is asked, since it alone knows how it treats case."""
        source, never = table_name(self.dialect, table, self.sql.quote), exp.Where(this=infix(1, "=", 0))
        try:
            self.database.query(self.sql.printed(select([self.sql.name(column)], source, where=never)))
        except DataError:
            return False
        return True


def table_value(input: Input, cell: object) -> Value | datetime.date | None:
    # MySQL's drivers give a BIT as a byte.
    is_bit = input.type == "boolean" and cell in (b"\0", b"\1")
    return read_value(input, cell == b"\1" if is_bit else cell)


def _readable(input: Input, column: str, values: list[Any]) -> list[Any]:
    try:
        return [table_value(input, one) for one in values]
    except DataError:
        # The value is an applicant's, so it stays out of the record.
        raise RunFailed(
            f"Column {column!r} has values that the card cannot read as its {input.type} input. "
            'Correct them, or list them in the card\'s "inputs".'
        ) from None
