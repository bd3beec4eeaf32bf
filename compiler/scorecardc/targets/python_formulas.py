"""How Python spells literals and a card's expressions."""

import math
from collections.abc import Sequence

from scorecardc.card import Value, ValueType
from scorecardc.program import Constant, Formula
from scorecardc.targets.formulas import FormulaSpeller, is_double
from scorecardc.targets.source import PRECEDENCE, Spelt, infix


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


class PythonSpeller(FormulaSpeller):
    AND, OR = "and", "or"

    def helper_name(self, helper: str) -> str:
        return helper if helper in ("abs", "isnan") else f"_{helper}"

    def literal(self, value: Value) -> str:
        return literal(value)

    def missing(self, type: ValueType) -> str:
        return "_NAN" if type in ("number", "date") else "None"

    def listed(self, members: Sequence[Value]) -> Spelt:
        return Spelt(literal(members))

    def divisor(self, formula: Formula) -> Spelt:
        """Python raises an error on division by zero."""
        if isinstance(formula, Constant):
            return self.value(formula) if formula.value else Spelt("_NAN")
        return infix(self.value(formula), "or", Spelt("_NAN"))

    def choice(self, branches: Sequence[tuple[Spelt, Spelt]], otherwise: Spelt, gap: str) -> Spelt:
        parts = [f"{result.within('or')} if {test.within('or')}" for test, result in branches]
        return Spelt(f"{gap}else ".join([*parts, otherwise.text]), PRECEDENCE["?"])

    def negated(self, test: Spelt) -> Spelt:
        return Spelt(f"not {test.enclosed}", PRECEDENCE["not"])

    def has_truth(self, condition: Spelt, truth: bool) -> Spelt:
        return Spelt(f"{condition.enclosed} is {truth}", PRECEDENCE["=="])

    def is_missing(self, formula: Formula, truth: bool) -> Spelt:
        if not is_double(formula):
            return Spelt(f"{self.value(formula).enclosed} {'is' if truth else 'is not'} None", PRECEDENCE["=="])
        test = self.call("isnan", self.value(formula))
        return test if truth else self.negated(test)

    def is_among(self, subject: Formula, members: Sequence[Value], truth: bool) -> Spelt:
        if len(members) > 1:
            test = f"{'in' if truth else 'not in'} {literal(members)}"
        else:
            test = f"{'==' if truth else '!='} {literal(members[0])}"
        return Spelt(f"{self.value(subject).text} {test}", PRECEDENCE["=="])
