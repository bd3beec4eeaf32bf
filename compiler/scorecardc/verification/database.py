"""Proving a bundle's SQL on the user's own database, without writing to it."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from scorecardc.bundle import CARD, file_hash, read_manifest
from scorecardc.card import Card, load
from scorecardc.data.database import Database, connect
from scorecardc.errors import DataError, ScorecardError
from scorecardc.targets.sql import find_dialect, render
from scorecardc.verification.database_query import Query
from scorecardc.verification.database_table import sample_of
from scorecardc.verification.folder import judged
from scorecardc.verification.record import Check
from scorecardc.verification.rows import parts
from scorecardc.verification.runners import NotRun, Run, RunFailed
from scorecardc.verification.runners.sql_runner import passed_rows, read_sql, require_query

SAMPLE_ROWS = 10_000


def verify_database(folder: Path, url: str, table: str | None = None, sample: int = SAMPLE_ROWS) -> list[Check]:
    """Run the bundle's SQL for the database's dialect on the probes, and then on the first rows of a table.

    Each check names its file. If the bundle has none in that dialect, its card is compiled afresh.
    """
    manifest, card = read_manifest(folder), load(folder / CARD)
    queries = {name: entry.options for name, entry in manifest.files.items() if entry.runner == "sql"}
    if not queries:
        raise ScorecardError(f"The manifest in {folder} lists no SQL. Compile the card again.")
    with connect(url) as database:
        dialect = find_dialect(database.dialect).name
        name = next((name for name, options in queries.items() if options["dialect"] == dialect), None)
        options = {**queries[name or next(iter(queries))], "dialect": dialect}
        if name:
            check = Check(file=name, sha256=file_hash(folder / name), status="passed")
        else:
            detail = f"Compiled afresh, as the bundle lacks it. To keep it, compile with --dialect {dialect}."
            check = Check(file=f"({dialect} SQL)", sha256=None, status="passed", detail=detail)
        check.engine, check.version = _title(database), database.version

        def query() -> Query:
            return Query(
                database,
                card,
                _text(folder / name, card, dialect) if name else render(card, **options),
                options,
            )

        checks = [_attempt(check, lambda: _on_probes(check, card, query()))]
        checks += _selftests(folder, manifest.files, card, database, check)
        if table:
            on_table = check.model_copy(update={"engine": f"{table} on {check.engine}", "detail": ""})
            checks.append(_attempt(on_table, lambda: _on_table(on_table, card, query(), table, sample)))
        return checks


def _title(database: Database) -> str:
    return {"mariadb": "MariaDB", "mysql": "MySQL"}.get(database.dialect) or find_dialect(database.dialect).title


def _text(path: Path, card: Card, dialect: str) -> str:
    text = read_sql(path) if path.is_file() else ""
    if card.fingerprint not in text:
        raise RunFailed(f"The file is absent, or does not carry the fingerprint of {CARD}. Compile the card again.")
    require_query(text, dialect)
    return text


def _attempt(check: Check, work: Callable[[], Check]) -> Check:
    try:
        return work()
    except NotRun as reason:
        return check.model_copy(update={"status": "not run", "detail": str(reason)})
    except (RunFailed, DataError) as failure:
        return check.failed(str(failure))


def _on_probes(check: Check, card: Card, query: Query) -> Check:
    def run_on(rows: dict[str, list[Any]]) -> Run:
        return Run(check.engine, check.version, *query.on_rows(rows))

    part = next(parts(card, ()))
    return judged(check, card, part, run_on(part.rows), run_on)


def _on_table(check: Check, card: Card, query: Query, table: str, sample: int) -> Check:
    part, outputs = sample_of(query, table, sample)
    return judged(check, card, part, Run(check.engine, check.version, outputs))


def _selftests(folder: Path, files: Mapping[str, Any], card: Card, database: Database, like: Check) -> Iterator[Check]:
    dialect = find_dialect(database.dialect).name
    for name, entry in files.items():
        if entry.runner == "sql-selftest" and entry.options["dialect"] == dialect:
            check = like.model_copy(update={"file": name, "sha256": file_hash(folder / name), "detail": ""})

            def replay(check: Check = check) -> Check:
                verdicts = next(iter(database.query(_text(folder / check.file, card, dialect)).values()))
                return check.model_copy(update={"rows": passed_rows(verdicts)})

            yield _attempt(check, replay)
