"""A row's reasons, ranked by one integer for each feature."""

from collections.abc import Callable, Sequence

from scorecardc.errors import ScorecardError
from scorecardc.program import Classify, Item, TopK
from scorecardc.targets.sql.literals import INT32, Fresh, literal, typed, whole
from scorecardc.targets.sql.speller import Speller
from scorecardc.targets.sql.trees import (
    Node,
    call,
    case,
    element,
    infix,
    is_null,
    mapping,
    named,
    negated,
    nested,
    null,
    number,
    when,
)

# A step's name, its new columns and its note.
RankingStep = tuple[str, list[Node], list[str]]


class ReasonKeys:
    """The operation `TopK`, in SQL that grows only in step with the bins.

    Each feature gives one integer key: `middle + units lost * scale + the number of its code`. Earlier features have
    higher numbers, so the largest key is the first reason, and its remainder names the code.
    """

    def __init__(self, sql: Speller, top: TopK, column_for: Callable[[Classify, str], Node]) -> None:
        self.sql, self.dialect, self.top, self.column_for = sql, sql.dialect, top, column_for
        coded = {(table, line.reason): line for table in top.tables for line in table.lines if line.loss}
        self._lines = list(coded.values())
        self.numbers = {pair: len(coded) - at for at, pair in enumerate(coded)}
        self.codes: dict[Classify, list[str]] = {}
        for table, code in coded:
            self.codes.setdefault(table, []).append(code)
        self.tables = list(self.codes)
        self.scale = 10 ** len(str(len(coded)))
        gaps = (
            abs(table.baseline - line.units) for table in self.tables for line in table.lines if line.units is not None
        )
        # Keys lie within a tenth of this, so the difference of two is under every key.
        self.middle = 10 ** (len(str(max(gaps, default=0) + 1)) + 1) * self.scale
        if 2 * self.middle >= 2**63:
            raise ScorecardError('The reasons do not fit SQL\'s integers. Use smaller points or fewer "decimals".')
        self._numbered = {table: number(self.numbers[table, codes[0]]) for table, codes in self.codes.items()}
        self._keys: list[Node] = []

    def note(self) -> list[str]:
        unit = "units" if self.sql.program.decimals else "points"
        return [
            f"Each key is {self.middle} + (the feature's baseline - its {unit}) * {self.scale} + its code's number.",
            "The largest keys are the reasons, and of equal losses the earlier feature has the higher number.",
        ]

    def code_columns(self) -> list[Node]:
        """The number of the code, for features whose bins have several."""
        columns = []
        for table, codes in self.codes.items():
            if len(codes) > 1:
                numbers = {line: self.numbers[table, line.reason if line.loss else codes[0]] for line in table.lines}
                self._numbered[table] = self.column_for(table, "code")
                columns.append(named(self.sql.branches(table, numbers.get, merge=True), self._numbered[table]))
        return columns

    def key_columns(self) -> list[Node]:
        dialect, columns = self.dialect, []
        scale = typed(dialect, number(self.scale), "integer") if 2 * self.middle >= INT32 else number(self.scale)
        for table in self.tables:
            baseline, units = whole(dialect, table.baseline), self.sql.units(table)
            can_be_null = table.can_reject or table.segment is not None
            loss = infix(baseline, "-", call("COALESCE", units, baseline) if can_be_null else units)
            key = infix(infix(whole(dialect, self.middle), "+", infix(loss, "*", scale)), "+", self._numbered[table])
            self._keys.append(self.column_for(table, "key"))
            columns.append(named(key, self._keys[-1]))
        return columns

    def rank(self, items: Sequence[Item], fresh: Fresh) -> list[RankingStep]:
        """The steps that find the largest keys, after which the speller knows each item."""
        dialect, keys, steps = self.dialect, self._keys, list[RankingStep]()
        ranks = [self.sql.name(fresh(f"rank_{at + 1}")) for at in range(min(self.top.count, len(keys)))]
        if dialect.ranked and ranks:
            columns = [named(dialect.ranked(keys, at + 1), name) for at, name in enumerate(ranks)]
            steps.append((fresh("ranked"), columns, []))
        else:
            note = ["Modulo the key before, smaller keys stay as they are and any other falls below them all."]
            for at, name in enumerate(ranks):
                rest = [dialect.modulo(key, ranks[at - 1]) for key in keys] if at else keys
                largest = named(self._greatest(nested(rest, self._greatest)), name)
                steps.append((fresh(f"ranked_{at + 1}"), [largest], note if at == 1 else []))
        for item in items:
            is_ranked = item.position < len(ranks)
            self.sql.known[item] = (
                self._code(ranks[item.position], item) if is_ranked else typed(dialect, null(), "text")
            )
        return steps

    def _greatest(self, keys: Sequence[Node]) -> Node:
        return self.dialect.greatest(keys) if len(keys) > 1 else keys[0]

    def _code(self, key: Node, item: Item) -> Node:
        dialect = self.dialect
        numbered = zip(self.numbers.values(), self._lines, strict=True)
        pairs = [(number(at), literal(dialect, getattr(line, item.field))) for at, line in numbered]
        remainder = dialect.modulo(key, number(self.scale))
        if dialect.has_map:
            code = element(mapping(pairs), remainder)
        else:
            code = case([when(at, spelt) for at, spelt in pairs], subject=remainder)
        has_loss = infix(key, ">", whole(dialect, self.middle + self.scale))
        if self.sql.program.can_reject:
            has_loss = infix(has_loss, "AND", negated(is_null(self.sql.spell(self.top.requires))))
        return case([when(has_loss, code)])
