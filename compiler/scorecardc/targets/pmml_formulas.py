"""A card's expressions as PMML fields: its derived values, and the conditions of its segments and rules."""

from collections.abc import Mapping, Sequence

from scorecardc.card.parts import ValueType
from scorecardc.program import Branch, Call, Classify, Constant, Derived, Formula, Named, Program, Read
from scorecardc.targets.pmml_elements import (
    DATA_TYPES,
    ComputedField,
    FieldNames,
    any_of,
    apply,
    constant,
    field,
    first_true,
)

# These are the functions of expression_functions.j2.
_FUNCTIONS = {
    "+": "plus", "-": "minus", "*": "times", "/": "dividedBy", "negate": "negated", "ABS": "absolute",
    "FLOOR": "roundedDown", "NOT": "opposite",
    "DAYS": "daysBetween", "MONTHS": "monthsBetween", "YEARS": "yearsBetween",
}  # fmt: skip
_ORDERINGS = {"<": "isUnder", "<=": "isAtMost", ">": "isOver", ">=": "isAtLeast", "BETWEEN": "isBetween"}
_ASSOCIATIVE = {"AND": "both", "OR": "either", "LEAST": "least", "GREATEST": "greatest"}
_KINDS: dict[ValueType, str] = {"number": "Number", "text": "Text", "boolean": "Boolean", "date": "Text"}
_CALLS = {
    **dict.fromkeys(("plus", "minus", "times", "dividedBy"), ("finite",)),
    **{f"nullIf{kind}": ("isTrue", f"isSame{kind}") for kind in _KINDS.values()},
    "both": ("isFalse",),
    "either": ("isTrue",),
    "isBetween": ("both", "isAtLeast", "isAtMost"),
    "monthNumber": ("yearOf", "monthOf"),
    "dayNumber": ("daysBeforeMonth", "monthNumber", "dayOf"),
    "daysBetween": ("dayNumber",),
    "monthsBetween": ("monthNumber", "dayOf"),
    "yearsBetween": ("monthsBetween",),
}
# pypmml does not know a `Constant` that is missing, unless it is a number.
_NULL = apply("if", constant(False), constant(False))


class FormulaFields:
    """The derived fields that follow those of the inputs, and the names of the functions that they call."""

    def __init__(self, program: Program, inputs: Mapping[Read, str], names: FieldNames) -> None:
        self._names = names
        self._score = ""
        self.fields: list[ComputedField] = []
        self.functions: set[str] = set()
        self.values: dict[Read | Derived, str] = dict(inputs.items())
        for derived in program.derived:
            expression, note = self._spelt(derived.formula, self.fields), f"{derived.name} = {derived.text}"
            name = names.new(f"{derived.name} {derived.type}")
            self.fields.append(ComputedField(name, DATA_TYPES[derived.type], expression, note))
            self.values[derived] = name
        # For each segment but the last, whether its condition is true.
        self.segments = [
            self._holds(segment, f"{segment.name} fits", f"Segment {segment.name}: {segment.text}", self.fields)
            for segment in program.segments[:-1]
        ]
        self.rejected: str | None = None

    def rules(self, rules: Sequence[Branch], score: str) -> tuple[list[ComputedField], list[str]]:
        """Fields for the output, since they can use the score, and the condition under which each rule fires."""
        self._score = score
        fields: list[ComputedField] = []
        fires = []
        for rule in rules:
            note = f"Rule {rule.name}, which {'fires' if rule.if_unknown else 'passes'} if unknown: {rule.text}"
            fires.append(field(self._holds(rule, f"{rule.name} fires", note, fields)))
        return fields, fires

    def tested_by(self, tables: Sequence[Classify]) -> list[str]:
        return list(dict.fromkeys(self.values[table.value] for table in tables))

    def by_segment(self, options: Sequence[str]) -> str:
        branches = list(zip(map(field, self.segments), options, strict=False))
        return first_true(branches, options[-1]) if branches else options[-1]

    def add_rejection(self, tables: Sequence[Sequence[Classify]]) -> None:
        """`tables` has those of each segment."""
        options = [
            any_of(
                [_rejects(table, field(self.values[table.value])) for table in own if table.can_reject]
                or [constant(False)]
            )
            for own in tables
        ]
        note = "Whether a feature rejects the row, as its attributes below say."
        self.rejected = self._names.new("rejected")
        self.fields.append(ComputedField(self.rejected, "boolean", self.by_segment(options), note))

    def _holds(self, branch: Branch, name: str, note: str, fields: list[ComputedField]) -> str:
        assert branch.condition
        condition = self._spelt(branch.condition, fields)
        holds = apply("not", self._call("isFalse", condition)) if branch.if_unknown else self._call("isTrue", condition)
        fields.append(ComputedField(self._names.new(name), "boolean", holds, note))
        return fields[-1].name

    def _call(self, function: str, *arguments: str) -> str:
        needed = [function]
        while needed:
            self.functions.add(name := needed.pop())
            needed += _CALLS.get(name, ())
        return apply(function, *arguments)

    def _in_halves(self, function: str, operands: Sequence[str]) -> str:
        """A function of two operands, over any number of them. Parsers limit how deep elements can be."""
        if len(operands) == 1:
            return operands[0]
        middle = (len(operands) + 1) // 2
        return self._call(
            function, self._in_halves(function, operands[:middle]), self._in_halves(function, operands[middle:])
        )

    def _spelt(self, formula: Formula, fields: list[ComputedField]) -> str:
        """`fields` gets any part that needs a field of its own."""
        match formula:
            case Constant():
                return constant(formula.value)
            case Read() | Derived():
                return field(self.values[formula])
            case Named():
                return field(self._score)
        if not formula.operands:
            return _NULL if formula.function == "NULL" else constant(formula.function == "TRUE")
        return self._applied(formula, [self._spelt(operand, fields) for operand in formula.operands], fields)

    def _applied(self, call: Call, operands: list[str], fields: list[ComputedField]) -> str:
        type = _type_of(call.operands[0])
        match call.function:
            case "IS NULL":
                return apply("isMissing", *operands)
            case "=":
                return self._call(f"isSame{_KINDS[type]}", *operands)
            case "<>":
                return self._call("opposite", self._call(f"isSame{_KINDS[type]}", *operands))
            case "NULLIF":
                return self._call(f"nullIf{_KINDS[type]}", *operands)
            case "COALESCE":
                return self._in_halves(f"coalesce{_KINDS[type]}", operands)
            case "CASE":
                conditions = [self._call("isTrue", condition) for condition in operands[:-1:2]]
                otherwise = None if operands[-1] == _NULL else operands[-1]
                return first_true(list(zip(conditions, operands[1::2], strict=True)), otherwise)
            case "IN":
                value, *members = operands
                if isinstance(call.operands[0], Call):
                    # It is used twice, and the file would double with each IN inside it.
                    fields.append(ComputedField(self._names.new(f"value {len(fields) + 1}"), DATA_TYPES[type], value))
                    value = field(fields[-1].name)
                return apply("if", apply("isNotMissing", value), apply("isIn", value, *members))
            case function if function in _ASSOCIATIVE:
                return self._in_halves(_ASSOCIATIVE[function], operands)
            case function if function in _ORDERINGS:
                if type == "date":
                    operands = [self._call("dayNumber", operand) for operand in operands]
                return self._call(_ORDERINGS[function], *operands)
        return self._call(_FUNCTIONS[call.function], *operands)


def _type_of(formula: Formula) -> ValueType:
    if isinstance(formula, Constant):
        return "text" if isinstance(formula.value, str) else "number"
    return "number" if isinstance(formula, Named) else formula.type


def _rejects(table: Classify, value: str) -> str:
    tests = [(apply("isMissing", value), table.missing)]
    if table.listed:
        listed = (constant(one) for test in table.listed for one in test.values)
        tests.append((apply("isIn", value, *listed), table.listed[0].line))
    # Only a value below or above all the intervals can be rejected, so the steps between say nothing.
    for step in dict.fromkeys(table.steps[:1] + table.steps[-1:]):
        tests.append((apply("lessOrEqual" if step.inclusive else "lessThan", value, constant(step.edge)), step.line))
    otherwise = table.otherwise is not None and table.otherwise.units is None
    branches = [(test, line.units is None) for test, line in tests]
    while len(branches) > 1 and branches[-1][1] == otherwise:
        branches.pop()
    return first_true([(test, constant(rejects)) for test, rejects in branches], constant(otherwise))
