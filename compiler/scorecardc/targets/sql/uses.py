"""What the parts of a program use, so that a query works out and carries no more than its outputs need."""

from collections.abc import Iterable, Iterator

from scorecardc.program import (
    Call,
    Compare,
    Derived,
    Expression,
    First,
    Formula,
    LookUp,
    Program,
    Read,
    Sum,
    formula_parts,
    operands,
)
from scorecardc.targets.sql.formulas import ARITHMETIC


def within(*expressions: Expression | Compare) -> list[Expression | Compare]:
    """The expressions and all that they are worked out from, each once, down to the tables and formulas."""
    found, seen = list(dict.fromkeys(expressions)), set(expressions)
    for one in found:
        fresh = [operand for operand in dict.fromkeys(operands(one)) if operand not in seen]
        found += fresh
        seen.update(fresh)
    return found


def has_formulas(program: Program) -> bool:
    return bool(program.derived or program.segments or program.rules)


def formulas_of(program: Program) -> list[Formula]:
    conditions = (branch.condition for branch in (*program.segments, *program.rules))
    return [*(derived.formula for derived in program.derived), *filter(None, conditions)]


def names_in(formulas: Iterable[Formula | None]) -> list[Read | Derived]:
    parts = (part for formula in formulas if formula for part in formula_parts(formula))
    return list(dict.fromkeys(part for part in parts if isinstance(part, Read | Derived)))


def derived_for(program: Program, expressions: Iterable[Expression]) -> list[Derived]:
    """The derived values that the expressions need, in the card's order."""
    needed: set[Read | Derived] = set()
    for one in within(*expressions) if program.derived else ():
        match one:
            case Derived():
                needed.add(one)
            case LookUp():
                needed.add(one.table.value)
            case Sum():
                needed.update(table.value for table in one.tables)
            case First():
                needed.update(names_in(branch.condition for branch in one.branches))
    for derived in reversed(program.derived):
        if derived in needed:
            needed.update(names_in([derived.formula]))
    return [derived for derived in program.derived if derived in needed]


def cleaned_reads(program: Program) -> set[Read]:
    """The inputs whose missing values a formula needs as NULL. Mere arithmetic passes a NaN on, as missing."""
    formulas = formulas_of(program)
    coded = {name for name in names_in(formulas) if isinstance(name, Read) and name.missing_numbers}
    return coded | {read for formula in formulas for read in _outside_arithmetic(formula)}


def _outside_arithmetic(formula: Formula) -> Iterator[Read]:
    if isinstance(formula, Read):
        yield formula
    elif isinstance(formula, Call):
        for operand in formula.operands:
            if not (isinstance(operand, Read) and formula.function in ARITHMETIC):
                yield from _outside_arithmetic(operand)
