"""The Python target: one module, and a companion that tests it in place.

Both are ASCII, and have one meaning on Python 2.7 and on 3.6 onward.
"""

import keyword
import math
import re
import sys
import unicodedata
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
    Expression,
    Item,
    Line,
    Named,
    Program,
    Read,
    Select,
    Sum,
    lower,
)
from scorecardc.targets import source
from scorecardc.targets.artefact import Artefact, file_stem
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
    context.update(name=_module_name(card, name))
    if form == "module":
        fields = _line_fields(program)
        context.update(
            fields=fields,
            summed=_summed(program),
            features=[
                _feature(table, stem, fields, context["named_lists"])
                for table, stem in zip(program.tables, _stems(table.name for table in program.tables), strict=True)
            ],
            functions=[_function(value, program) for value in program.values.values()],
            steps=[(value.name, _call(value)) for value in _needed(program, chosen)],
            base=source.total_of(program).start,
            tokens=MISSING_TOKENS,
        )
    else:
        context.update(replay=source.replay(card, chosen))
    return _JINJA.get_template(f"python/{form}.py.j2").render(context)


def bundle(card: Card) -> list[Artefact]:
    name = _module_name(card, None)
    return [
        Artefact(f"{name}.py", render(card), "python", {}),
        Artefact(f"{name}_selftest.py", render(card, form="selftest"), "python-selftest", {}),
    ]


def literal(value: object) -> str:
    """The files import `unicode_literals`, so text needs no prefix."""
    if isinstance(value, str):
        escaped = value.encode("unicode_escape").decode("ascii").replace('"', '\\"')
        return f'"{escaped}"'
    if isinstance(value, tuple | list):
        items = ", ".join(map(literal, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return repr(value)


def _wrapped(values: Iterable[object]) -> str:
    """Literals, each with its comma, on as few lines as will hold them."""
    return "\n".join(filled(map(literal, values), _LINE_WIDTH)) + ","


def _module_name(card: Card, name: str | None) -> str:
    if name is None:
        return file_stem(card)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) or keyword.iskeyword(name) or name in sys.stdlib_module_names:
        raise ScorecardError(
            f"{name!r} cannot name a Python module. Use ASCII letters, digits and underscores, as in "
            "risk_scorecard, and no keyword or name from the standard library."
        )
    return name


def feature_names(card: Card) -> list[str]:
    """A stem for each feature's variables."""
    return _stems(feature.name for feature in card.features)


def _stems(names: Iterable[str]) -> list[str]:
    """Each name in snake case, with its position added if that is taken."""
    stems: dict[str, None] = {}
    for position, name in enumerate(names, 1):
        plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall("[A-Z]?[a-z0-9]+|[A-Z0-9]+(?![a-z])", plain[:60])).lower()
        if not stem[:1].isalpha():
            stem = f"feature_{stem or position}"
        while stem in stems:
            stem += f"_{position}"
        stems[stem] = None
    return list(stems)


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
    reading: str
    codes: str | None  # the test for a number that means missing
    chain: list[str]
    by_value: list[str]
    cuts: list[str]
    otherwise: str | None


def _feature(table: Classify, stem: str, fields: Sequence[str], lists: dict[tuple[str, ...], str]) -> _Feature:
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
    codes = _is_among(read.missing_numbers) if read.type == "number" and read.missing_numbers else None
    otherwise = lines[table.otherwise] if table.otherwise else None
    return _Feature(table, stem, _reading(read, lists), codes, chain, by_value, cuts, otherwise)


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


def _is_among(values: Sequence[Value]) -> str:
    if len(values) > 1:
        return f"x in {literal(values)}"
    return f"x {'is' if isinstance(values[0], bool) else '=='} {literal(values[0])}"


def _reading(read: Read, lists: dict[tuple[str, ...], str]) -> str:
    """The call that reads a raw value. A number's codes are tested after it, as a plain float skips the call."""
    conventions: dict[str, Any] = {
        "missing_texts": read.missing_texts,
        "missing_numbers": () if read.type == "number" else read.missing_numbers,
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
        return f"_read_{read.type}({', '.join(arguments)})"
    body = "".join(f"\n{argument}," for argument in arguments).replace("\n", "\n    ")
    return f"_read_{read.type}({body}\n)"


def _needed(program: Program, outputs: Sequence[Output]) -> list[Named]:
    """The named values that these outputs rest on, each after those that it uses."""
    needed = set()
    for expression in (program.outputs[output] for output in outputs):
        if isinstance(expression, Named):
            needed.add(expression)
        elif isinstance(expression, Item) and program.can_reject:
            needed.add(expression.items.requires)
    for value in reversed(program.values.values()):
        if value in needed:
            needed.update(source.parameters(value))
    return [value for value in program.values.values() if value in needed]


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


_JINJA = environment({"py": literal, "wrapped": _wrapped})
