"""A file's own SELECT, pointed at other rows."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from scorecardc.card import Card
from scorecardc.data.database import Database
from scorecardc.targets.sql import Expressions
from scorecardc.targets.sql.inline import can_hold, fitting, inline_rows
from scorecardc.targets.sql.layout import finish
from scorecardc.targets.sql.names import Fresh, table_name
from scorecardc.verification.runners import Rows, RunFailed
from scorecardc.verification.runners.sql_runner import expected_outputs, require_own_columns


class Query:
    """Only the table is swapped, and columns are passed through to tie each result to its row."""

    def __init__(self, database: Database, card: Card, text: str, options: Mapping[str, Any]) -> None:
        self.database, self.card, self.options = database, card, options
        self.sql = Expressions(card, options["dialect"], options["columns"], options["quote"])
        self.fresh = Fresh([*self.sql.sources, *options["keep"]])
        held = {source.casefold() for source in self.sql.sources}
        self.kept = [name for name in options["keep"] if name.casefold() not in held]
        table = finish(table_name(self.sql.dialect, options["table"], options["quote"]))
        self.halves = re.split(rf"(?m)^ *FROM {re.escape(table)};?\r?$", text)
        if len(self.halves) != 2:
            raise RunFailed(f"it no longer reads {table} on a line of its own. Compile the card again.")

    def over(self, rows: str, passed: Sequence[str]) -> tuple[dict[str, list[Any]], list[list[Any]]]:
        """The outputs for the rows of a SELECT, and the columns of it that were `passed` through."""
        added = "".join(f"{self.sql.identifier(name)}, " for name in passed)
        before, after = (re.sub(r"(?m)^ *SELECT\r?$", f"SELECT {added}", half) for half in self.halves)
        result = self.database.query(f"{before}FROM (\n{finish(rows)}\n) given_rows{after}")
        return expected_outputs(self.card, self.options, result), list(result.values())[: len(passed)]

    def on_rows(self, rows: Rows) -> tuple[dict[str, list[Any]], list[int]]:
        """The outputs for those of the rows that the engine can hold, and which rows they are."""
        sql, dialect, number = self.sql, self.sql.dialect, self.fresh("probe_number")
        require_own_columns(sql.sources)
        kinds = {sql.identifier(name): "integer" for name in (number, *self.kept)}
        kinds |= {column: one.type for column, one in zip(sql.inputs, self.card.features, strict=True)}
        numbered = enumerate(zip(*rows.values(), strict=True))
        left = [(*[at] * (1 + len(self.kept)), *row) for at, row in numbered if can_hold(dialect, row)]
        outputs: dict[str, list[Any]] = {}
        order: list[int] = []
        while left:
            count = fitting(dialect, left, "".join(self.halves) + inline_rows(dialect, kinds, left[:1]))
            found, (numbers,) = self.over(inline_rows(dialect, kinds, left[:count]), [number])
            if sorted(numbers) != [row[0] for row in left[:count]]:
                raise RunFailed(f"it gave {len(numbers):,} rows for {count:,}")
            for name, values in found.items():
                outputs.setdefault(name, []).extend(values)
            order += map(int, numbers)
            left = left[count:]
        return outputs, order
