"""A spec's expressions: the columns that they read, their special codes kept out, and their values as columns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from scorecardc.card import Term, ValueType
from scorecardc.card.expression_syntax import fault_at
from scorecardc.card.expressions import parse_expression
from scorecardc.data.cells import Stated
from scorecardc.data.column_names import ColumnFinder
from scorecardc.data.learned_inputs import Unusable
from scorecardc.data.training_source import TrainingSource
from scorecardc.errors import DataError, ScorecardError, suggest
from scorecardc.training import expression_text
from scorecardc.training.bins import as_type
from scorecardc.training.examining import Surveyed, survey
from scorecardc.training.screening import holds_dates
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import spec_from

SCORE = "score"


class _Written(NamedTuple):
    key: str  # of the spec
    name: str
    text: str

    @property
    def place(self) -> str:
        return f"[derived] {self.name}" if self.key == "derived" else f'[[{self.key}]] {self.name!r}, "when"'

    @property
    def names(self) -> dict[str, int]:
        """Of columns and derived values. In a rule, `score` is neither."""
        names = expression_text.names_in(self.text)
        return {name: at for name, at in names.items() if (self.key, name) != ("rules", SCORE)}


def _written(spec: Spec) -> Iterator[_Written]:
    yield from (_Written("derived", name, text) for name, text in spec.derived.items())
    yield from (_Written("segments", one.name, one.when) for one in spec.segments if one.when)
    yield from (_Written("rules", one.name, one.when) for one in spec.rules)


@contextmanager
def _blamed_on(written: _Written) -> Iterator[None]:
    try:
        yield
    except ScorecardError as error:
        raise ScorecardError(f"The spec's {written.place}: {error}") from None


def operand_columns(spec: Spec, columns: Sequence[str]) -> dict[str, str]:
    """The column that each name in an expression stands for, derived values aside."""
    renamed = {name: own.column for name, own in spec.inputs.items() if own.column}
    taken = {name.casefold(): name for name in (*columns, *renamed)}
    barred = {spec.weight: "the weight", spec.target: "the target"}
    finder = ColumnFinder("The data", columns)
    found: dict[str, str] = {}
    earlier: list[str] = []

    def column_for(name: str, text: str, at: int) -> str:
        if name in spec.derived:
            raise fault_at(text, at, f"{name!r} is not worked out yet. Put it earlier under [derived].")
        try:
            column = name if name in barred else renamed.get(name) or finder.find(name)
        except DataError:
            remedy = " Text goes in single quotes." if text[at] == '"' else ""
            nearest = suggest(name, [*finder.names, *renamed, *earlier])
            raise fault_at(text, at, f"{name!r} is no column or earlier derived value. {nearest}{remedy}") from None
        if column in barred:
            raise fault_at(text, at, f"{name!r} is {barred[column]}, which no application comes with. Remove it.")
        return column

    for one in _written(spec):
        with _blamed_on(one):
            if one.key == "derived" and (other := taken.get(one.name.casefold())):
                raise ScorecardError(f"{other!r} is already a column or a derived value, case aside. Rename this one.")
            found |= {name: column_for(name, one.text, at) for name, at in one.names.items() if name not in earlier}
        if one.key == "derived":
            earlier.append(one.name)
            taken[one.name.casefold()] = one.name
    return found


class Expressions:
    """Making one adds the derived values to the source's columns. The spec has its defaults filled in."""

    def __init__(self, source: TrainingSource, spec: Spec) -> None:
        self._source, self._spec = source, spec
        self.columns = operand_columns(spec, source.names)
        self.operands = source.operands(self._stated(), self.columns)
        self.surveys: dict[str, Surveyed] = {}  # of each column that they read, and each derived value
        self.own_codes: dict[str, list[float]] = {}  # the general ones that each derived number can give
        self.alerts: list[str] = []
        self.conditions: list[Term] = []  # of the segments
        self._texts: dict[tuple[str, str], str] = {}
        self._types = {name: self.operands[column].input.type for name, column in self.columns.items()}
        for column, operand in self.operands.items():
            own = {spec.input_name(column): {"type": "date"}} if operand.input.type == "date" else None
            self.surveys[column] = survey(source, column, spec_from(spec, inputs=own))
        for one in _written(spec):
            with _blamed_on(one):
                self._add(one)

    def text(self, key: str, name: str) -> str:
        """The expression of a derived value, a segment or a rule, with its guards."""
        return self._texts[key, name]

    def _stated(self) -> dict[str, Stated]:
        """How to read each column, which its place in an expression can show to be a date."""
        every, dates = list(_written(self._spec)), set[str]()
        for one in reversed(every):
            dates |= expression_text.needed_as_dates(one.text, one.key == "derived" and one.name in dates)
        texts = {self.columns.get(name) for one in every for name in expression_text.compared_with_text(one.text)}
        needed = {self.columns.get(name) for name in dates}
        stated = {}
        for column in dict.fromkeys(self.columns.values()):
            own = self._spec.stated(column)
            with _blamed_on(next(one for one in every if column in map(self.columns.get, one.names))):
                try:
                    if own.type is None and (column in needed or self._holds_dates(column, own, column in texts)):
                        own = replace(own, type="date")
                    self._source.column(column, own)
                except (Unusable, DataError) as fault:
                    raise ScorecardError(f"column {column!r}: {fault}") from None
            stated[column] = own
        return stated

    def _holds_dates(self, name: str, stated: Stated, taken_for_text: bool) -> bool:
        try:
            column = self._source.column(name, stated)
        except Unusable as fault:
            return fault.test == "date"
        return column.input.type == "text" and not taken_for_text and holds_dates(column.levels or ())

    def _add(self, written: _Written) -> None:
        types: dict[str, ValueType] = self._types | {SCORE: "number"} if written.key == "rules" else self._types
        wanted: ValueType | None = None if written.key == "derived" else "boolean"
        # First as it was written, so that an error points into the user's own text.
        parse_expression(written.text, types, wanted)
        codes = {name: self._codes(self.columns.get(name, name)) for name in written.names if types[name] == "number"}
        text = self._texts[written.key, written.name] = expression_text.guarded(written.text, codes)
        if text != written.text:
            self.alerts.append(f"{written.name}: A special code is no amount, so the card has {text}")
        term, leak = parse_expression(text, types, wanted), self._leak_in(written)
        if written.key == "derived":
            self._derive(written, term, leak)
        elif written.key == "segments":
            self.conditions.append(term)
            if leak:
                raise ScorecardError(f"it reads {leak[0]!r}. {leak[1].reason}")
        else:
            self._check_rule(written, term, leak)

    def _derive(self, written: _Written, term: Term, leak: tuple[str, Unusable] | None) -> None:
        name, spec = written.name, self._spec
        self._source.derive(name, term)
        self._types[name] = term.type
        own = spec.features.get(name)
        if term.type == "number" and not (own and "special" in own.model_fields_set):
            # A difference of -9 is an amount, whatever -9 means in the columns.
            given = expression_text.numbers_given(written.text)
            self.own_codes[name] = sorted(given.intersection(as_type(code, "number") for code in spec.special))
            spec = spec_from(
                spec, features={name: with_codes(self.own_codes[name], spec.for_feature(name).find_special)}
            )
        self.surveys[name] = survey(self._source, name, spec)
        if leak and spec.for_feature(name).force != "in":
            reason = f"It is worked out from {leak[0]!r}. {leak[1].reason}"
            self.surveys[name] = self.surveys[name]._replace(leak=Unusable("leak", reason, leak[1].figure))

    def _check_rule(self, written: _Written, term: Term, leak: tuple[str, Unusable] | None) -> None:
        if SCORE in term.names and SCORE in map(str.casefold, self._source.names):
            self.alerts.append(
                f'{written.name}: "score" is the card\'s own score. For the column, give it another name in [inputs].'
            )
        if not leak:
            return
        problem = f"reads {leak[0]!r}, which seems to leak the outcome."
        # A sound knock-out can be all bad, so there must be a way to have it that gives it no points.
        if not all(name in self._spec.exclude for name in self._leaking(written)):
            raise ScorecardError(f'it {problem} If it is known when the application is made, list it in "exclude".')
        self.alerts.append(f"{written.name}: It {problem} Check that it is known when the application is made.")

    def _leaking(self, written: _Written) -> dict[str, Unusable]:
        columns = (self.columns.get(name, name) for name in written.names)
        return {column: leak for column in columns if (leak := self.surveys[column].leak)}

    def _leak_in(self, written: _Written) -> tuple[str, Unusable] | None:
        return next(iter(self._leaking(written).items()), None)

    def _codes(self, column: str) -> list[float]:
        """Those of any segment, since an expression is the same in all."""
        spec = self._spec
        stated = [*self.own_codes.get(column, spec.for_feature(column).special)]
        stated += [code for one in spec.segments if column in one.features for code in one.features[column].special]
        numbers = {as_type(code, "number") for code in (*stated, *self.surveys[column].found_codes)}
        return sorted(code for code in numbers if isinstance(code, float))


def with_codes(codes: Sequence[object], find_more: bool) -> dict[str, Any]:
    """A feature's settings for these codes."""
    return {"special": list(codes), "find_special": find_more}
