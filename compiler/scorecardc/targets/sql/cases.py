"""The operations `Classify` and `LookUp` as one flat CASE, in the order of the points table."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from scorecardc.card import Value
from scorecardc.program import Classify, Line, Read, Step
from scorecardc.targets.sql.column_reading import ColumnReader, Reading, is_present
from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import is_among, listed_literal, literal
from scorecardc.targets.sql.trees import (
    Node,
    call,
    case,
    chain,
    element,
    infix,
    is_null,
    mapping,
    negated,
    number,
    when,
)

Figure = Callable[[Line], Value | int | None]
_FEW_VALUES = 8


@dataclass
class FeatureCase:
    """Gives `figure` of the line that `subject` takes. With `merge`, bins that give the same share a branch.

    `subject` is the reading's value, or its name in an earlier step.
    """

    dialect: Dialect
    table: Classify
    reading: Reading
    subject: Node
    figure: Figure
    merge: bool

    def spell(self) -> Node:
        return {"number": self._number, "text": self._text, "boolean": self._boolean}[self.table.value.type]()

    def _result(self, line: Line) -> Node:
        return literal(self.dialect, self.figure(line))

    def _when(self, condition: Node, line: Line) -> Node:
        return when(condition, self._result(line), line.flag and line.flag.replace("_", " "))

    def _groups(self) -> list[tuple[list[Value], Line]]:
        """Listed values by line. One that the input takes for missing never reaches its bin."""
        read = self.table.value
        missing = {*read.missing_texts, *read.missing_numbers} if isinstance(read, Read) else set()
        groups: dict[Hashable, tuple[list[Value], Line]] = {}
        for at, listed in enumerate(self.table.listed):
            if values := [value for value in listed.values if value not in missing]:
                groups.setdefault(self.figure(listed.line) if self.merge else at, ([], listed.line))[0].extend(values)
        return list(groups.values())

    def _number(self) -> Node:
        dialect, table, subject = self.dialect, self.table, self.subject
        missing, whens = self._result(table.missing), []
        if subject is self.reading.value and self.reading.checked:
            whens.append(when(is_null(subject), missing, "missing"))
            subject = self.reading.checked
        if codes := self.reading.codes:
            whens.append(when(self._equals(subject, codes), missing, "missing"))
        whens += [self._when(self._equals(subject, values), line) for values, line in self._groups()]
        steps, top = self._steps()
        whens += [self._when(infix(subject, step.operator, self._bound(step.edge)), step.line) for step in steps]
        if self.merge and whens and self.figure(top) == self.figure(table.missing):
            return case(whens, missing)
        # NaN fails this test, whether the engine sorts it above infinity or not at all.
        present = infix(subject, "<=", self._bound(math.inf)) if dialect.infinity else negated(is_null(subject))
        whens.append(self._when(present, top))
        if self.reading.raw and not self.merge:
            assert isinstance(table.value, Read)
            reader = ColumnReader(dialect, table.value, subject)
            return case([*whens, when(reader.is_missing(reader.trimmed), missing, "missing")], reader.refusal())
        return case(whens, missing, "missing")

    def _equals(self, subject: Node, values: Sequence[Value]) -> Node:
        if self.reading.raw:
            return chain("OR", [infix(subject, "=", self._bound(float(value))) for value in values])
        return is_among(self.dialect, subject, values)

    def _bound(self, edge: float) -> Node:
        # A typed bound converts numbers that are held as text, and leaves any other text above every number.
        return self.dialect.widened(literal(self.dialect, edge)) if self.reading.raw else literal(self.dialect, edge)

    def _steps(self) -> tuple[list[Step], Line]:
        """The steps that change the result, and the line past the last of them."""
        assert self.table.otherwise
        runs: list[Step] = []
        for step in (*self.table.steps, Step(math.inf, True, self.table.otherwise)):
            line, last = step.line, runs[-1].line if runs else None
            if last and self.figure(last) == self.figure(line) and (self.merge or last.bin == line.bin):
                runs.pop()
                line = last if line.flag else line
            runs.append(Step(step.edge, step.inclusive, line))
        return runs[:-1], runs[-1].line

    def _text(self) -> Node:
        dialect, table, subject, groups = self.dialect, self.table, self.subject, self._groups()
        assert table.otherwise
        missing, unseen = (
            self._result(table.missing),
            self._when(is_present(dialect, subject, self.reading.tokens), table.otherwise),
        )
        alike = self.figure(table.otherwise) == self.figure(table.missing)
        count = sum(len(values) for values, _ in groups)
        if len(groups) > 1 and count <= dialect.most_switched:
            if dialect.has_map and count > _FEW_VALUES and all(self.figure(line) is not None for _, line in groups):
                pairs = [
                    (listed_literal(dialect, value), self._result(line)) for values, line in groups for value in values
                ]
                return call("COALESCE", element(mapping(pairs), subject), case([unseen], missing, "missing"))
            whens = [self._when(listed_literal(dialect, value), line) for values, line in groups for value in values]
            blanks = [when(listed_literal(dialect, text), missing, "missing") for text in ("", *self.reading.tokens)]
            return case([*whens, *blanks], self._result(table.otherwise), "unseen", call("COALESCE", subject, ""))
        whens = [self._when(is_among(dialect, subject, values), line) for values, line in groups]
        if alike and whens:
            return case(whens, missing, "unseen or missing")
        return case([*whens, unseen], missing, "missing")

    def _boolean(self) -> Node:
        table = self.table
        lines = {value: listed.line for listed in table.listed for value in listed.values}
        whens = []
        for value in (True, False):
            line = lines.get(value) or table.otherwise
            assert line
            whens.append(when(number(int(value)), self._result(line), str(value).lower()))
        return case(whens, self._result(table.missing), "missing", self.subject)
