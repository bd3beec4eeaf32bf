"""The Java target: one class with no dependency, and a companion that tests it on the user's own JVM.

Both are ASCII, and in the language of Java 5.
"""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote

from scorecardc.card import Card
from scorecardc.errors import ScorecardError, suggest
from scorecardc.program import (
    Arithmetic,
    Classify,
    Compare,
    Constant,
    Expression,
    Line,
    Named,
    Program,
    Read,
    Select,
    Sum,
    lower,
)
from scorecardc.targets import source
from scorecardc.targets.artefact import Artefact
from scorecardc.targets.java_formulas import LINE_WIDTH, boxed, double, formulas, in_pages, literal
from scorecardc.targets.java_names import check_package, class_name, method_name, setter_names
from scorecardc.targets.source import Spelt, infix
from scorecardc.templating import environment
from scorecardc.wording import filled

_FORMS = ("class", "selftest")
_MATH = {"**": "Math.pow", "least": "Math.min", "greatest": "Math.max"}
_SUMMED = {"units": "lines[i].units", "flagged": "lines[i].flag == null ? 0 : 1"}
# HotSpot never compiles a method of over 8,000 bytes. A constant and its call take seven at most.
_CONSTANTS_PER_PAGE = 1_000
# Compilers recurse along a chain of calls.
_CALLS_PER_STATEMENT = 48
# Every feature gets as many slots as the largest, so one of many cuts or values is searched apart.
_MOST_SLOTS = 64
_WIDEST_ALIGNED_TEST = 40
_TYPES = ("number", "text", "boolean", "date")


def render(
    card: Card,
    *,
    name: str | None = None,
    package: str | None = None,
    form: str = "class",
    outputs: str | Iterable[str] | None = None,
) -> str:
    """The scorecard's class or its self-test. `outputs` narrows what `evaluate` returns."""
    if form not in _FORMS:
        raise ScorecardError(f"Java has no form {form!r}. {suggest(form, _FORMS)}")
    if package:
        check_package(package)
    program = lower(card)
    chosen = source.chosen_outputs(card, program, outputs)
    context = source.context(program, chosen)
    setters = setter_names([read.name for read in program.reads])
    context.update(name=class_name(card, name), package=package, setters=setters)
    if form == "class":
        table = [*_points_table(program), *_reason_texts(context["reason_texts"])]
        context.update(
            _slots(program),
            pages=_pages(table),
            words={call.word for statement in table for call in statement.calls},
            listed_types={one.value.type for one in program.tables if source.reachable_listed(one)},
            types=[type for type in _TYPES if type in context["uses"] | {one.type for one in program.derived}],
            functions=[_function(value, program) for value in source.functions(program)],
            base=source.totals(program)[0].start,
        )
        if context["has_expressions"]:
            context.update(formulas(program))
    else:
        replay = source.replay(card, chosen)
        context.update(pages=_pages(_probes(program, setters, replay)), row_columns=_fields(replay.row_columns))
    return _JINJA.get_template(f"java/{form}.java.j2").render(context)


def bundle(card: Card, *, name: str | None = None, package: str | None = None) -> list[Artefact]:
    name = class_name(card, name)
    options = {"package": package} if package else {}
    return [
        Artefact(f"{name}.java", render(card, name=name, package=package), "java", options),
        Artefact(
            f"{name}SelfTest.java",
            render(card, name=name, package=package, form="selftest"),
            "java-selftest",
            options | {"tests": f"{name}.java"},
        ),
    ]


def _array_items(texts: Iterable[str]) -> str:
    return "\n".join(filled(map(literal, texts), LINE_WIDTH))


def _identifier(name: str) -> str:
    return json.dumps(name).strip('"')


def _slots(program: Program) -> dict[str, Any]:
    """How many slots the arrays of starts give a feature, the steps of their search, and whether any needs more."""
    # One for NaN and one from minus infinity; one from each cut; one for each listed value or code, and one past it.
    needs = [
        2 + len(table.steps) + 2 * sum(len(one.values) for one in table.listed) + 2 * _codes_in_slots(table, program)
        for table in program.tables
        if table.value.type == "number"
    ]
    most = max((need for need in needs if need <= _MOST_SLOTS), default=2)
    halves = [2**power for power in reversed(range(math.ceil(math.log2(most))))]
    return {"slots": 2 * halves[0], "halves": halves, "outgrows_slots": any(need > 2 * halves[0] for need in needs)}


def _codes_in_slots(table: Classify, program: Program) -> int:
    """With expressions, a code has become NaN before the table sees it."""
    read = table.value
    return len(read.missing_numbers) if isinstance(read, Read) and not source.has_expressions(program) else 0


def _function(value: Named, program: Program) -> str:
    """A named value as a method. Every number is a double, with NaN for a missing one, as Math passes that on."""
    kind, nothing = ("String", "null") if value.kind == "text" else ("double", "Double.NaN")
    names = [parameter.name for parameter in source.parameters(value)]
    declared = ", ".join(f"double {name}" for name in names) or "Line[] lines"
    if source.is_public(value):
        signature = f"public static {kind} {method_name(value.name)}({declared})"
        # NaN would pass a caller's "decline if above the limit", so only text can be missing.
        refusal = "return null" if value.kind == "text" else 'throw new IllegalArgumentException("There is no score.")'
        body = [f"if (!isScore({name})) {refusal};" for name in names]
    else:
        signature, body = f"private static {kind} {method_name(value.name)}Of({declared})", []
    body += [f"// {remark}" for remark in source.remarks(value)]
    match value.expression:
        case Sum(start=start, field=field):
            body += [
                f"double sum = {'BASE' if value.expression is source.totals(program)[0] else literal(start.value)};",
                "for (int i = 0; i < lines.length; i++) {",
                f"    sum += {_SUMMED[field]};",
                "}",
                "return sum;",
            ]
        case Select(branches=branches):
            body += [f"if ({_spelt(test).text}) return {_spelt(result).text};" for test, result in branches]
            body.append(f"return {nothing};")
        case formula:
            body.append(f"return {_spelt(formula).text};")
    return "\n".join([f"/** {value.note} */", f"{signature} {{", *(f"    {line}" for line in body), "}"])


def _spelt(operation: Expression | Compare) -> Spelt:
    match operation:
        case Constant(value=value):
            return Spelt(double(value) if isinstance(value, float) else literal(value))
        case Named(name=name):
            return Spelt(name)
        case Arithmetic(operator="//", left=left, right=right):
            return Spelt(f"Math.floor({infix(_spelt(left), '/', _spelt(right)).text})")
        case Arithmetic(operator=operator, left=left, right=right) if operator in _MATH:
            return Spelt(f"{_MATH[operator]}({_spelt(left).text}, {_spelt(right).text})")
        case Arithmetic() | Compare():
            return infix(_spelt(operation.left), operation.operator, _spelt(operation.right))
    raise NotImplementedError(f"Java has no spelling for {type(operation).__name__} inside a formula.")


class _Call(NamedTuple):
    word: str
    arguments: str = ""
    constants: int = 1

    def __str__(self) -> str:
        return f".{self.word}({self.arguments})"


class _Statement(NamedTuple):
    text: str
    calls: Sequence[_Call]


def _pages(statements: Iterable[_Statement]) -> list[str]:
    """The bodies of methods. Each goes in its own class, as a class holds only so many constants."""
    pages = in_pages(statements, lambda statement: sum(call.constants for call in statement.calls), _CONSTANTS_PER_PAGE)
    return ["\n".join(statement.text for statement in page).lstrip("\n") for page in pages]


def _chain(calls: Sequence[_Call]) -> str:
    lines = ["t"]
    for call in map(str, calls):
        if len(lines[-1]) + len(call.partition("\n")[0]) > LINE_WIDTH and lines != ["t"]:
            lines.append(" ")
        lines[-1] += call
    return "\n".join(lines)


def _batches(items: Sequence[Any]) -> list[Sequence[Any]]:
    return [items[start : start + _CALLS_PER_STATEMENT] for start in range(0, len(items), _CALLS_PER_STATEMENT)]


def _points_table(program: Program) -> Iterator[_Statement]:
    """For each feature: a heading, how its column is read, and a line for each of its tests.

    With expressions, all the inputs and derived values come first, and each segment has a heading too.
    """
    lists, has_expressions = source.named_lists(program), source.has_expressions(program)
    if has_expressions:
        for read in program.reads:
            yield from _reading(_Call(f"{read.type}Input", literal(read.name)), read, lists)
        for one in program.derived:
            yield _statement([_Call(f"{one.type}Derived", literal(one.name))])
    for at, total in enumerate(source.totals(program)):
        if program.segments:
            heading = _Call("segment", f"{literal(program.segments[at].name)}, {literal(total.start.value)}", 2)
            yield _statement([heading], "\n", f" // {total.start.note}{', in units' if program.decimals else ''}")
        for table in total.tables:
            word = "feature" if has_expressions else f"{table.value.type}Feature"
            yield _feature_heading(_Call(word, literal(table.name)), table, program)
            if isinstance(table.value, Read) and not has_expressions:
                yield from _reading(None, table.value, lists)
            yield from _lines(table, program)


def _statement(calls: Sequence[_Call], before: str = "", after: str = "") -> _Statement:
    return _Statement(f"{before}{_chain(calls)};{after}", calls)


def _feature_heading(first: _Call, table: Classify, program: Program) -> _Statement:
    if not program.reasons:
        return _statement([first], "\n")
    remark = f" // reason baseline: {literal(table.baseline_points)} points"
    return _statement([first, _Call("reason", literal(table.reason))], "\n", remark)


def _reading(declaration: _Call | None, read: Read, lists: dict[tuple[str, ...], str]) -> Iterator[_Statement]:
    """An input's conventions, of which the first go on from its declaration."""
    batches = _batches(list(_conventions(read, lists)))
    if declaration:
        yield _statement([declaration, *(batches.pop(0) if batches else ())])
    for batch in batches:
        yield _statement([_Call("input"), *batch])


def _reason_texts(texts: dict[str, str]) -> Iterator[_Statement]:
    for at, (code, text) in enumerate(texts.items()):
        yield _statement([_Call("reasonText", f"{literal(code)}, {literal(text)}", 2)], "" if at else "\n")


def _lines(table: Classify, program: Program) -> Iterator[_Statement]:
    tests = [(_chain(calls), calls, line) for calls, line in _tests(table)]
    width = max(len(test) for test, _, _ in tests if len(test) <= _WIDEST_ALIGNED_TEST)
    for test, calls, line in tests:
        gives = list(_gives(line, table, program))
        start = test.ljust(width) if len(test) <= width else f"{test}\n{'':{width}}"
        yield _Statement(f"{start} {''.join(map(str, gives))};", [*calls, *gives])


def _conventions(read: Read, lists: dict[tuple[str, ...], str]) -> Iterator[_Call]:
    if read.column != read.name:
        yield _Call("column", literal(read.column))
    if texts := read.missing_texts:
        items = _array_items(texts)
        if "\n" in items:
            items = f"\n{items}".replace("\n", "\n        ")
        yield _Call("missingTexts", lists.get(texts, f"new String[] {{{items}}}"), len(texts) + 1)
    for code in read.missing_numbers:
        yield _Call("missingNumber", literal(code))
    for day in read.missing_days:
        yield _Call("missingDay", f"{day.year}, {day.month}, {day.day}", 2)
    if read.percent:
        yield _Call(f"percentAs{read.percent.capitalize()}")
    for spelling, meaning in read.meanings.items():
        yield _Call("means", f"{literal(spelling)}, {literal(meaning)}", 2)


def _tests(table: Classify) -> Iterator[tuple[list[_Call], Line]]:
    yield [_Call("missing")], table.missing
    for listed in source.reachable_listed(table):
        for batch in _batches(listed.values):
            yield [_Call("or" if at else "is", literal(value)) for at, value in enumerate(batch)], listed.line
    for step in table.steps:
        yield [_Call("atMost" if step.inclusive else "below", literal(step.edge))], step.line
    if table.otherwise:
        yield [_Call("otherwise")], table.otherwise


def _gives(line: Line, table: Classify, program: Program) -> Iterator[_Call]:
    if line.units is None:
        yield _Call("reject")
    else:
        yield _Call("points", literal(line.points))
        if program.decimals:
            yield _Call("units", literal(line.units))
    if line.bin is not None:
        yield _Call("bin", literal(line.bin))
        if "woe" in program.groups:
            yield _Call("woe", literal(line.woe))
    if program.reasons and line.loss:
        yield _Call("loss", literal(line.loss))
    if program.reasons and line.reason != table.reason:
        yield _Call("because", literal(line.reason))
    if line.flag:
        yield _Call("flag", literal(line.flag))


def _probes(program: Program, setters: Sequence[str], replay: source.Replay) -> Iterator[_Statement]:
    """The self-test's values and rows."""

    def statement(word: str, first: str, fields: Iterable[object], before: str = "") -> _Statement:
        call = _Call(word, ", ".join(filter(None, [first, _fields(fields)])), 2)
        return _Statement(f"{before}t{call};", [call])

    for read, setter, outputs, values in zip(program.reads, setters, replay.value_columns, replay.values, strict=True):
        column = f"{literal(read.column)}, {literal(setter)}, {literal(read.type == 'number')}"
        yield statement("column", column, outputs, "\n")
        for value, expected in values:
            yield statement("value", boxed(value), expected)
    for columns, outcomes in replay.outcomes:
        yield statement("feature", "", columns, "\n")
        for outcome in outcomes:
            yield statement("outcome", "", outcome)
    yield _Statement("", [])
    for choices, expected in replay.rows:
        yield statement("row", literal(choices), expected)


def _fields(values: Iterable[object]) -> str:
    """One string of percent-encoded fields, each ended by a comma. An empty field is null."""
    return literal("".join([f"{'' if value is None else _encoded(_field(value))}," for value in values]))


def _field(value: object) -> str:
    """As Java writes a boolean, and reads a number."""
    return json.dumps(value) if isinstance(value, bool) or value in (math.inf, -math.inf) else str(value)


@lru_cache(maxsize=1024)
def _encoded(text: str) -> str:
    return quote(text, safe=" ")


_JINJA = environment({"java": literal, "double": double, "array_items": _array_items, "identifier": _identifier})
