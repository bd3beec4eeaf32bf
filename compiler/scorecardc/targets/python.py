"""The Python target: one module, and a companion that tests it in place.

Both are ASCII, and have one meaning on Python 2.7 and on 3.6 onward.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from scorecardc.card import Card, Output, Value
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.errors import ScorecardError, suggest
from scorecardc.program import (
    Arithmetic,
    Classify,
    Compare,
    Constant,
    Derived,
    Expression,
    Item,
    Line,
    Named,
    Program,
    Read,
    Select,
    Sum,
    formula_parts,
    lower,
)
from scorecardc.targets import source
from scorecardc.targets.artefact import Artefact
from scorecardc.targets.formulas import remark
from scorecardc.targets.python_formulas import PythonSpeller, literal
from scorecardc.targets.python_names import module_name, variable_names
from scorecardc.targets.source import Spelt, infix
from scorecardc.templating import environment
from scorecardc.wording import filled

_FORMS = ("module", "selftest")
# Python's own ** raises an error where other languages give infinity.
_CALLS = {"**": "_power", "least": "min", "greatest": "max"}
# Past this many comparisons, a number is searched for, which is faster.
_LONGEST_CHAIN = 32
_WIDEST_LIST = 56
_WIDEST_ALIGNED_TEST = 64
_LINE_WIDTH = 96


def render(
    card: Card, *, name: str | None = None, form: str = "module", outputs: str | Iterable[str] | None = None
) -> str:
    """The module or its self-test. `name` is the module's; `outputs` narrows what `evaluate` returns."""
    if form not in _FORMS:
        raise ScorecardError(f"Python has no form {form!r}. {suggest(form, _FORMS)}")
    program = lower(card)
    chosen = source.chosen_outputs(card, program, outputs)
    context = source.context(program, chosen)
    context.update(name=module_name(card, name))
    if form == "module":
        fields = _line_fields(program)
        features = [
            _feature(table, stem, fields, None if context["has_expressions"] else context["named_lists"])
            for table, stem in zip(program.tables, _table_stems(program), strict=True)
        ]
        context.update(
            fields=fields,
            summed=_summed(program),
            features=features,
            functions=[_function(value, program) for value in source.functions(program)],
            steps=[(value.name, _call(value)) for value in _needed(program, chosen)],
            base=source.totals(program)[0].start,
            tokens=MISSING_TOKENS,
        )
        if context["has_expressions"]:
            context.update(_assessment(program, features, context["named_lists"]))
    else:
        context.update(replay=source.replay(card, chosen))
    return _JINJA.get_template(f"python/{form}.py.j2").render(context)


def bundle(card: Card) -> list[Artefact]:
    name = module_name(card, None)
    return [
        Artefact(f"{name}.py", render(card), "python", {}),
        Artefact(f"{name}_selftest.py", render(card, form="selftest"), "python-selftest", {}),
    ]


def _wrapped(values: Iterable[object]) -> str:
    """Literals, each with its comma, on as few lines as will hold them."""
    return "\n".join(filled(map(literal, values), _LINE_WIDTH)) + ","


def _table_stems(program: Program) -> list[str]:
    names = (
        table.name if table.segment is None else f"{program.segments[table.segment].name[:20]} {table.name}"
        for table in program.tables
    )
    return source.stems(names, "feature")


def _line_fields(program: Program) -> list[str]:
    """What the tuple of a line holds: first the columns of the points table, in their order."""
    needed = {
        "bin": True,
        "woe": "woe" in program.groups,
        "points": True,
        "units": program.decimals > 0,
        "loss": program.reasons is not None,
        "reason": program.reasons is not None,
        "flag": True,
    }
    return [field for field, is_needed in needed.items() if is_needed]


def _summed(program: Program) -> str:
    return "_UNITS" if program.decimals else "_POINTS"


class _Feature(NamedTuple):
    """A feature's table, as rows of code that are lined up. A value is tried in `chain`, or else is looked up."""

    table: Classify
    stem: str
    reading: "_Reading | None"  # None where the value has been read already
    chain: list[str]
    by_value: list[str]
    cuts: list[str]
    otherwise: str | None


def _feature(table: Classify, stem: str, fields: Sequence[str], lists: dict[tuple[str, ...], str] | None) -> _Feature:
    read, listed = table.value, source.reachable_listed(table)
    lines = {line: _line(line, fields) for line in table.lines}
    comparisons = len(table.steps) + sum(len(one.values) for one in listed)
    chain, by_value, cuts = [], [], []
    if read.type == "text" or comparisons > _LONGEST_CHAIN:
        groups = [*((one.values, one.line) for one in listed), ([None], table.missing)]
        by_value = _lined_up([(f"({_list(values)},", f"{lines[line]}),") for values, line in groups])
        cuts = _lined_up([(f'({step.edge!r}, "{step.operator}",', f"{lines[step.line]}),") for step in table.steps])
    else:
        tests = [
            *((_is_among(one.values), one.line) for one in listed),
            *((f"x {step.operator} {step.edge!r}", step.line) for step in table.steps),
            # NaN fails every test above, so only the last interval has to pay for this one.
            ("isnan(x)" if read.type == "number" else "x is None", table.missing),
        ]
        rows = [(f"if {test}:", f"return {lines[line]}") for test, line in tests]
        if table.otherwise:
            rows.append(("else:", f"return {lines[table.otherwise]}"))
        else:
            rows[-1] = ("else:", f"{rows[-1][1]}  # missing")
        chain = _lined_up(
            [(f"el{test}" if 0 < at < len(rows) - 1 else test, end) for at, (test, end) in enumerate(rows)]
        )
    reading = _reading(read, lists) if lists is not None and isinstance(read, Read) else None
    otherwise = lines[table.otherwise] if table.otherwise else None
    return _Feature(table, stem, reading, chain, by_value, cuts, otherwise)


def _line(line: Line, fields: Sequence[str]) -> str:
    cells = {field: literal(getattr(line, field)) for field in fields}
    if line.units is None:
        cells["units" if "units" in fields else "points"] = "_REJECT"
    return f"({', '.join(cells.values())})"


def _lined_up(rows: Sequence[tuple[str, str]]) -> list[str]:
    """Each test, which may take several lines, with its result beside the last of them."""
    lengths = [len(test.rpartition("\n")[2]) for test, _ in rows]
    width = max((length for length in lengths if length <= _WIDEST_ALIGNED_TEST), default=0)
    return [f"{test}{' ' * (width - length)} {result}" for (test, result), length in zip(rows, lengths, strict=True)]


def _list(values: Iterable[object]) -> str:
    return "[" + "\n  ".join(filled(map(literal, values), _WIDEST_LIST)) + "]"


def _is_among(values: Sequence[Value], x: str = "x") -> str:
    if len(values) > 1:
        return f"{x} in {literal(values)}"
    return f"{x} {'is' if isinstance(values[0], bool) else '=='} {literal(values[0])}"


class _Reading(NamedTuple):
    """The call that reads a raw value. A number's codes are tested after it, as a plain float skips the call."""

    call: str
    codes: str | None


def _reading(read: Read, lists: dict[tuple[str, ...], str]) -> _Reading:
    codes = _is_among(read.missing_numbers) if read.type == "number" and read.missing_numbers else None
    conventions: dict[str, Any] = {
        "missing_texts": read.missing_texts,
        "missing_numbers": () if read.type == "number" else read.missing_numbers,
        "missing_days": tuple(int(day.isoformat().replace("-", "")) for day in read.missing_days),
        "percent": read.percent,
        "true": [spelling for spelling, meaning in read.meanings.items() if meaning],
        "false": [spelling for spelling, meaning in read.meanings.items() if not meaning],
    }
    arguments = ["x", literal(read.name)]
    for word, value in conventions.items():
        if word == "missing_texts" and value in lists:
            arguments.append(f"{word}=_{lists[value]}")
        elif len(literal(value)) > _LINE_WIDTH:
            arguments.append(f"{word}=(\n    " + _wrapped(value).replace("\n", "\n    ") + "\n)")
        elif value:
            arguments.append(f"{word}={literal(value)}")
    if len(", ".join(arguments)) <= _LINE_WIDTH:
        return _Reading(f"_read_{read.type}({', '.join(arguments)})", codes)
    body = "".join(f"\n{argument}," for argument in arguments).replace("\n", "\n    ")
    return _Reading(f"_read_{read.type}({body}\n)", codes)


class _Input(NamedTuple):
    read: Read
    function: str
    reading: _Reading
    variable: str | None  # None if nothing uses it
    needs_reading: str | None  # a test that spares most values the call


def _assessment(program: Program, features: Sequence[_Feature], lists: dict[tuple[str, ...], str]) -> dict[str, Any]:
    """For a card with expressions: the function that goes from a row to its decision, in the card's own names."""
    values: list[Read | Derived] = [*program.reads, *program.derived]
    variables = variable_names([value.name for value in values])
    speller = PythonSpeller(variables | {"score": "score"})
    conditions = [branch.condition for branch in (*program.segments, *program.rules) if branch.condition]
    formulas = [*(one.formula for one in program.derived), *conditions, *(table.value for table in program.tables)]
    used = {part for formula in formulas for part in formula_parts(formula)}

    def input(read: Read) -> _Input:
        x, test = variables[read.name], None
        if read.type in ("number", "boolean"):
            test = f"type({x}) is not {'float' if read.type == 'number' else 'bool'}"
        if read.type == "number" and read.missing_numbers:
            test = f"{test} or {_is_among(read.missing_numbers, x)}"
        return _Input(read, f"_{x}_input", _reading(read, lists), x if read in used else None, test)

    by_table = {feature.table: feature for feature in features}
    return {
        "inputs": list(map(input, program.reads)),
        "variables": variables,
        "definitions": list(map(speller.definition, program.derived)),
        "tables": [(total.start, [by_table[table] for table in total.tables]) for total in source.totals(program)],
        "segment_tests": list(map(speller.test, program.segments[:-1])),
        "rules": [(outcome, speller.test(outcome.rule)) for outcome in source.rule_outcomes(program)],
        "rules_use_score": program.values["score"] in used,
        "helpers": speller.helpers,
    }


def _needed(program: Program, outputs: Sequence[Output]) -> list[Named]:
    """The named values that these outputs rest on, each after those that it uses."""
    needed = set()
    for expression in (program.outputs[output] for output in outputs):
        if isinstance(expression, Named):
            needed.add(expression.name)
        elif isinstance(expression, Item) and program.can_reject:
            needed.add(expression.items.requires.name)
    functions = source.functions(program)
    for value in reversed(functions):
        if value.name in needed:
            needed.update(parameter.name for parameter in source.parameters(value))
    if source.has_expressions(program):
        needed.discard("score")  # the row's assessment has it
    return [value for value in functions if value.name in needed]


def _function_name(value: Named) -> str:
    return value.name if source.is_public(value) else f"_{value.name}_of"


def _call(value: Named) -> str:
    arguments = ", ".join(f'values["{parameter.name}"]' for parameter in source.parameters(value))
    return f"{_function_name(value)}({arguments or 'lines'})"


def _function(value: Named, program: Program) -> str:
    """A named value as a function, which gives None for a missing argument."""
    names = [parameter.name for parameter in source.parameters(value)]
    body = [f'"""{value.note}"""']
    for name in names:
        if source.is_public(value):
            body += [f"if not _is_score({name}):", "    return None"]
        elif program.can_reject:
            body += [f"if _is_null({name}):", "    return None"]
        if source.is_public(value) and value.kind == "float":
            body.append(f"{name} = float({name})")
    body += [f"# {remark}" for remark in source.remarks(value)]
    match value.expression:
        case Sum(field="units"):
            body.append(f"return _BASE + sum(line[{_summed(program)}] for line in lines)")
        case Sum(field="flagged"):
            body.append("return sum(line[_FLAG] is not None for line in lines)")
        case Select(branches=branches):
            for test, result in branches:
                body += [f"if {_spelt(test).text}:", f"    return {_spelt(result).text}"]
            body.append("return None")
        case formula:
            body.append(f"return {_spelt(formula).text}")
    return "\n    ".join([f"def {_function_name(value)}({', '.join(names) or 'lines'}):", *body])


def _spelt(operation: Expression | Compare) -> Spelt:
    match operation:
        case Constant(value=value):
            return Spelt(literal(value))
        case Named(name=name):
            return Spelt(name)
        case Arithmetic(operator=operator, left=left, right=right) if operator in _CALLS:
            return Spelt(f"{_CALLS[operator]}({_spelt(left).text}, {_spelt(right).text})")
        case Arithmetic() | Compare():
            return infix(_spelt(operation.left), operation.operator, _spelt(operation.right))
    raise NotImplementedError(f"Python has no spelling for {type(operation).__name__} inside a formula.")


_JINJA = environment({"py": literal, "wrapped": _wrapped, "remark": remark})
