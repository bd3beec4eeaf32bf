"""How Java spells literals and a card's expressions, and the methods that hold those."""

import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from scorecardc.card import Value, ValueType, number_text
from scorecardc.program import Branch, Derived, Formula, Program, Read, formula_parts
from scorecardc.targets import source
from scorecardc.targets.formulas import FormulaSpeller, is_double, remark, type_of
from scorecardc.targets.java_names import method_name
from scorecardc.targets.source import PRECEDENCE, Spelt, infix
from scorecardc.wording import filled

# A constant holds 65,535 bytes, and a character takes up to six.
_LONGEST_CONSTANT = 10_000
# HotSpot never compiles a method of over 8,000 bytes. A name, a literal or an operator takes 16 at most.
_PARTS_PER_METHOD = 480
_PARTS_AROUND_A_FORMULA = 2
_MOST_ADDITIONS = 250
_MOST_COMPARED_MEMBERS = 6
LINE_WIDTH = 100
_ARRAYS = {"number": "number", "date": "number", "text": "text", "boolean": "truth"}
_LIBRARY = {"abs": "Math.abs", "floor": "Math.floor", "least": "Math.min", "greatest": "Math.max"}

Item = TypeVar("Item")


def literal(value: Value | None) -> str:
    if isinstance(value, str) and len(value) > _LONGEST_CONSTANT:
        half = len(value) // 2
        return f"{literal(value[:half])}.concat({literal(value[half:])})"
    if value is None or isinstance(value, str | bool):
        # JSON's escapes suit Java: a line break or a quote is never \uXXXX, which would end the string.
        return json.dumps(value)
    return number_text(value) if abs(value) < 2**31 else double(value)


def double(number: float) -> str:
    """A literal of type double, which keeps the sign of zero."""
    if math.isnan(number):
        return "Double.NaN"
    if math.isinf(number):
        return "Double.POSITIVE_INFINITY" if number > 0 else "Double.NEGATIVE_INFINITY"
    return repr(float(number))


def boxed(value: Value | None) -> str:
    if isinstance(value, bool):
        return f"Boolean.{str(value).upper()}"
    return double(value) if isinstance(value, float) else literal(value)


def in_pages(items: Iterable[Item], size: Callable[[Item], int], most: int) -> list[list[Item]]:
    """As many on each page as fit. One that is too large has a page to itself."""
    pages: list[list[Item]] = [[]]
    used = 0
    for item in items:
        if pages[-1] and used + size(item) > most:
            pages.append([])
            used = 0
        pages[-1].append(item)
        used += size(item)
    return pages


class JavaSpeller(FormulaSpeller):
    """`lists` gathers the declarations of the arrays that have been used."""

    AND, OR = "&&", "||"

    def __init__(self, variables: Mapping[str, str]) -> None:
        super().__init__(variables)
        self.lists: list[str] = []

    def helper_name(self, helper: str) -> str:
        return _LIBRARY.get(helper) or method_name(helper)

    def literal(self, value: Value) -> str:
        return boxed(value)

    def missing(self, type: ValueType) -> str:
        return {"text": "(String) null", "boolean": "(Boolean) null"}.get(type, "Double.NaN")

    def listed(self, members: Sequence[Value]) -> Spelt:
        """A constant, so that no row allocates it."""
        name = f"list{len(self.lists) + 1}"
        items = "\n    ".join(filled(map(boxed, members), LINE_WIDTH))
        kind = "double" if isinstance(members[0], float) else "Object"
        self.lists.append(f"static final {kind}[] {name} = {{\n    {items}\n}};")
        return Spelt(name)

    def as_value(self, test: Spelt) -> Spelt:
        return Spelt(f"Boolean.valueOf({test.text})")

    def choice(self, branches: Sequence[tuple[Spelt, Spelt]], otherwise: Spelt, gap: str) -> Spelt:
        parts = [f"{test.within('||')} ? {result.within('||')}" for test, result in branches]
        return Spelt(f"{gap}: ".join([*parts, otherwise.text]), PRECEDENCE["?"])

    def negated(self, test: Spelt) -> Spelt:
        return Spelt(f"!{test.enclosed}")

    def has_truth(self, condition: Spelt, truth: bool) -> Spelt:
        return self.call("is_true" if truth else "is_false", condition)

    def is_missing(self, formula: Formula, truth: bool) -> Spelt:
        if not is_double(formula):
            return Spelt(f"{self.value(formula).enclosed} {'==' if truth else '!='} null", PRECEDENCE["=="])
        test = Spelt(f"Double.isNaN({self.value(formula).text})")
        return test if truth else self.negated(test)

    def is_among(self, subject: Formula, members: Sequence[Value], truth: bool) -> Spelt | None:
        if len(members) > _MOST_COMPARED_MEMBERS:
            return None
        value = self.value(subject)
        if type_of(subject) == "number":
            tests = [infix(value, "==" if truth else "!=", Spelt(boxed(member))) for member in members]
        else:
            tests = [Spelt(f"{'' if truth else '!'}{boxed(member)}.equals({value.text})") for member in members]
        return self.joined(self.OR if truth else self.AND, tests)


class _Step(NamedTuple):
    """A derived value, a segment or a rule: its statement under its author's text, and the arrays that it needs."""

    text: str
    size: int
    lists: list[str]


class _Method(NamedTuple):
    body: str
    lists: list[str]


def formulas(program: Program) -> dict[str, Any]:
    """The variables of the class `Formulas`. Each stage has one method, unless that would be too large."""
    values: list[Read | Derived] = [*program.reads, *program.derived]
    places = [stem.upper() for stem in source.stems((value.name for value in values), "value")]
    variables = {value.name: f"{_ARRAYS[value.type]}[{place}]" for value, place in zip(values, places, strict=True)}
    speller = JavaSpeller(variables | {"score": "score"})
    declared = 0

    def step(heading: str, text: str | None, formula: Formula | None, statement: str) -> _Step:
        nonlocal declared
        lists, declared = speller.lists[declared:], len(speller.lists)
        lines = [f"// {heading}:", *(f"//     {line}" for line in remark(text or "")), statement]
        parts = len(list(formula_parts(formula))) if formula else 0
        return _Step("\n".join(lines), parts + _PARTS_AROUND_A_FORMULA, lists)

    def definition(one: Derived) -> _Step:
        statement = f"{variables[one.name]} = {speller.definition(one)};".replace("\n", "\n        ")
        return step(f"Derived value {literal(one.name)}", one.text, one.formula, statement)

    def branch(heading: str, one: Branch, result: str) -> _Step:
        return step(heading, one.text, one.condition, f"if ({speller.test(one)}) return {result};")

    def rule(outcome: source.RuleOutcome) -> _Step:
        one = outcome.rule
        heading = f"Rule {literal(one.name)} fires where this is true{' or unknown' if one.if_unknown else ''}"
        given = [one.name, outcome.decision, *filter(None, [outcome.reason])]
        return branch(heading, one, f"row.fire({', '.join(map(literal, given))})")

    steps = {
        "derive": list(map(definition, program.derived)),
        "segment": [
            branch(f"Segment {literal(one.name)}", one, str(at)) for at, one in enumerate(program.segments[:-1])
        ],
        "rules": list(map(rule, source.rule_outcomes(program))),
    }
    stages = {
        stage: [
            _Method("\n\n".join(one.text for one in page), [array for one in page for array in one.lists])
            for page in in_pages(own, lambda one: one.size, _PARTS_PER_METHOD)
        ]
        for stage, own in steps.items()
        if own
    }
    large = {stage for stage, own in steps.items() if sum(one.size for one in own) > _PARTS_PER_METHOD}
    return {
        "places": places,
        "stages": stages,
        "large_stages": large,
        "helpers": speller.helpers,
        "additions": _additions(program, values),
    }


def _additions(program: Program, values: Sequence[Read | Derived]) -> list[list[str]]:
    """For each segment, a statement that adds each feature's points. Too many for a method give none."""
    if len(program.tables) > _MOST_ADDITIONS:
        return []
    statements = {
        table: f"total += line({at}, {_ARRAYS[table.value.type]}[{values.index(table.value)}]).units;"
        for at, table in enumerate(program.tables)
    }
    return [[statements[table] for table in total.tables] for total in source.totals(program)]
