"""A SQL expression as a card's term that means the same, or a refusal."""

from collections.abc import Mapping

from sqlglot import exp

from scorecardc.card import Term, ValueType
from scorecardc.card.terms import Function
from scorecardc.importers.derivations import SCORE, Derivations
from scorecardc.importers.draft import Draft
from scorecardc.importers.sql.choices import CHOICES, array_members, bare, own_arms
from scorecardc.importers.sql.evaluation import (
    IGNORES_CASE,
    NOT_UNDERSTOOD,
    constant_of,
    has_fraction,
    is_float_cast,
    require_true_division,
)
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import ARITHMETIC, columns_in, refusal
from scorecardc.importers.sql.time_spans import TimeSpan, date_within, time_span
from scorecardc.importers.term_building import (
    NULL,
    call,
    can_be_missing,
    case,
    ceiling,
    extreme_of_those_present,
    is_present,
    literal,
)

_OPERATORS: dict[type, Function] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Neg: "negate", exp.Abs: "ABS"}
_COMPARISONS: dict[type, Function] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
}
_BLANK = literal("")


class Translator:
    """A part that the SQL names becomes a derived value of that name."""

    def __init__(self, draft: Draft, derivations: Derivations, types: Mapping[str, ValueType], habits: Habits) -> None:
        self.derivations, self.types, self.habits, self._draft = derivations, types, habits, draft

    def term(self, node: exp.Expr) -> Term:
        term = self.unnamed(node)
        name = name_of(node)
        return self.derivations.named(term, name) if name and term.names and SCORE not in term.parts() else term

    def condition(self, node: exp.Expr) -> Term:
        term = self.term(node)
        if term.type != "boolean" and term != NULL:
            raise refusal(node, "is no condition. Compare it with something")
        return term

    def unnamed(self, node: exp.Expr) -> Term:
        node = bare(node)
        if span := time_span(node, self.habits):
            return self._time(span)
        if isinstance(node, (*ARITHMETIC, exp.Cast)) and not node.find(exp.Column, exp.Null) and _holds_numbers(node):
            return literal(float(constant_of(node, self.habits)))
        if date := date_within(node):
            return self._date(date)
        match node:
            case exp.Column():
                if node.name == SCORE.value:
                    return SCORE
                return self.derivations.input(node.name, self.types.get(node.name, "number"))
            case exp.Null():
                return NULL
            case exp.Boolean():
                return literal(node.this)
            case exp.Literal():
                return literal(node.name if node.is_string else float(constant_of(node, self.habits)))
            case _ if isinstance(node, CHOICES):
                arms, last = own_arms(node)
                return case([(self.condition(when), self._value(then)) for when, then in arms], self._value(last))
            case exp.Coalesce():
                return call("COALESCE", *map(self._value, node.iter_expressions()))
            case exp.Nullif():
                value, other = self._value(node.this), self.term(node.expression)
                return value if other == _BLANK else call("NULLIF", value, other)
            case exp.Trim() if not node.expression:
                return self._value(node.this)
            case exp.Cast():
                return self._cast(node)
            case exp.Greatest() | exp.Least():
                return self._extreme(node)
            case exp.Div() | exp.SafeDivide():
                return self._quotient(node)
            case exp.Floor() | exp.Ceil() if len(list(node.iter_expressions())) == 1:
                number = self._number(node.this)
                return call("FLOOR", number) if isinstance(node, exp.Floor) else ceiling(number)
            case _ if type(node) in _OPERATORS:
                return call(_OPERATORS[type(node)], *map(self._number, filter(None, (node.this, node.expression))))
        return self._test(node)

    def _test(self, node: exp.Expr) -> Term:
        match node:
            case exp.Not():
                return call("NOT", self.condition(node.this))
            case exp.And():
                return call("AND", *map(self.condition, node.flatten()))
            case exp.Or():
                parts = list(node.flatten())
                return call("OR", *(self.condition(part) for part in parts if not self._repeats_is_null(part, parts)))
            case exp.EQ() if members := array_members(node.expression):
                return self._among(node, members)
            case exp.EQ() | exp.NEQ() if value := _with_null_as_blank(node):
                is_null = call("IS NULL", self._value(value))
                return is_null if isinstance(node, exp.EQ) else call("NOT", is_null)
            case _ if type(node) in _COMPARISONS:
                return self._compared(node, _COMPARISONS[type(node)], node.this, node.expression)
            case exp.Is() | exp.NullSafeEQ() | exp.NullSafeNEQ():
                same = self._same(node)
                return call("NOT", same) if node.args.get("negate") or isinstance(node, exp.NullSafeNEQ) else same
            case exp.In() if node.expressions:
                return self._among(node, node.expressions)
            case exp.Between() if not node.args.get("symmetric"):
                return self._compared(node, "BETWEEN", node.this, node.args["low"], node.args["high"])
            case exp.Upper() | exp.Lower():
                raise refusal(node, IGNORES_CASE)
            case exp.CurrentDate() | exp.CurrentTimestamp() | exp.CurrentDatetime():
                raise refusal(node, "reads the clock, which a card never does. Take the day of scoring from a column")
        raise refusal(node, NOT_UNDERSTOOD + self.habits.hint)

    def _value(self, node: exp.Expr) -> Term:
        term = self.term(node)
        if term.operator == "literal" and isinstance(term.value, str) and term.value != (term.value.strip(" ") or None):
            raise refusal(
                node.parent or node,
                "has text that is blank or has outer spaces. A card trims text, and takes a blank for NULL. "
                "Trim it, and find blanks with NULLIF(TRIM(column), '') IS NULL",
            )
        return term

    def _number(self, node: exp.Expr) -> Term:
        term = self.term(node)
        if term.type != "number":
            raise refusal(node, f"is used as a number, and is {term.type}. Give it one type")
        return term

    def _date(self, node: exp.Expr) -> Term:
        term = self.term(node)
        if term.type != "date":
            raise refusal(node, "is not a column of dates, and a card has no other dates. Take it from a column")
        return term

    def _compared(self, node: exp.Expr, function: Function, *values: exp.Expr) -> Term:
        terms = [self._value(value) for value in values]
        types = {term.type for term in terms if term != NULL}
        if types == {"boolean", "number"} and all(term.type == "boolean" or term.value in (0, 1) for term in terms):
            terms = [term if term.type == "boolean" else literal(term.value == 1) for term in terms]
        elif len(types) > 1:
            what = "a date with a constant, which a card cannot" if "date" in types else "values of several types"
            raise refusal(node, f"compares {what}. Compare columns or constants of one type")
        if function not in ("=", "<>", "IN") and types & {"text", "boolean"}:
            raise refusal(node, "puts text or a date in order, and a card can only list text. Compare numbers")
        return call(function, *terms)

    def _among(self, node: exp.Expr, members: list[exp.Expr]) -> Term:
        if any(map(columns_in, members)):
            return call("OR", *(self._compared(node, "=", node.this, member) for member in members))
        return self._compared(node, "IN", node.this, *members)

    def _same(self, node: exp.Expr) -> Term:
        """Equality, in which NULL is a value like any other."""
        if isinstance(bare(node.expression), exp.Null):
            return call("IS NULL", self._value(node.this))
        equal = self._compared(node, "=", node.this, node.expression)
        first, second = equal.operands
        if not can_be_missing(second):
            return call("AND", is_present(first), equal)
        return call("COALESCE", equal, call("AND", call("IS NULL", first), call("IS NULL", second)))

    def _repeats_is_null(self, part: exp.Expr, parts: list[exp.Expr]) -> bool:
        """As `x = ''` does beside `x IS NULL`, since a card takes a blank for NULL."""
        if not isinstance(part, exp.EQ) or part.expression != exp.Literal.string(""):
            return False
        value = self.term(part.this)
        tests = [one for one in parts if isinstance(one, exp.Is) and not one.args.get("negate")]
        return any(isinstance(one.expression, exp.Null) and self.term(one.this) == value for one in tests)

    def _cast(self, node: exp.Cast) -> Term:
        term = self._value(node.this)
        is_any_text = node.to.is_type("text", "varchar") and not node.to.expressions
        if (is_float_cast(node) and term.type == "number") or (is_any_text and term.type == "text"):
            return term
        raise refusal(node, "may change the value. If it does not, cast to FLOAT; or else apply it before scoring")

    def _extreme(self, node: exp.Expr) -> Term:
        function: Function = "LEAST" if isinstance(node, exp.Least) else "GREATEST"
        operands = [self._number(part) for part in node.iter_expressions()]
        if self.habits.extremes_skip_null is None and any(map(can_be_missing, operands)):
            raise refusal(node, f"can meet NULL, which only some engines skip. Use COALESCE in it{self.habits.hint}")
        if self.habits.extremes_skip_null:
            return extreme_of_those_present(function, operands)
        return call(function, *operands)

    def _quotient(self, node: exp.Div | exp.SafeDivide) -> Term:
        dividend, divisor = self._number(node.this), self._number(node.expression)
        habits = self.habits
        if isinstance(node, exp.SafeDivide):
            return call("/", dividend, divisor)
        are_counts = self._is_count(dividend) and self._is_count(divisor)
        if (divisor.operator == "literal" or are_counts) and not _is_rounded_down(node):
            # Unlike a ratio of amounts, `days / 365` may well be meant to drop its remainder.
            require_true_division(node, habits)
        if habits.divides_whole_numbers is not False and not has_fraction(node):
            self._draft.note(
                f"A division keeps its remainder here. Of two integer columns, {habits.dialect or 'many an engine'} "
                "drops it, and 3 / 10 is 0. If those are their types, the card does not score as the SQL did."
            )
        is_guarded = divisor.operator == "NULLIF" and divisor.operands[1] == literal(0.0)
        if divisor.operator != "literal" and not is_guarded and habits.zero_divisor != "NULL":
            self._draft.note(
                f"Division by zero gives a missing value here, and {habits.zero_divisor} in "
                f"{habits.dialect or 'most engines'}. With NULLIF(divisor, 0), the two are alike."
            )
        return call("/", dividend, divisor)

    def _is_count(self, term: Term) -> bool:
        """Whether no column's own number is part of it, so that the SQL alone shows if it is an integer."""
        if term.operator == "name":
            derived = self.derivations.derived.get(str(term.value))
            return self._is_count(derived) if derived else term.type != "number"
        return all(self._is_count(part) for part in term.operands if part.type == "number")

    def _time(self, span: TimeSpan) -> Term:
        start, end = self._date(span.start), self._date(span.end)
        if span.unit == "DAYS":
            return call("DAYS", start, end)
        backward = call("negate", call(span.unit, end, start))
        return case([(call("<=", start, end), call(span.unit, start, end))], backward)


def name_of(node: exp.Expr) -> str | None:
    """The last that the SQL gave it."""
    while "name" not in node.meta and isinstance(node, exp.Paren):
        node = node.this
    return node.meta.get("name")


def _holds_numbers(node: exp.Expr) -> bool:
    literals = list(node.find_all(exp.Literal))
    return bool(literals) and all(one.is_number for one in literals)


def _is_rounded_down(node: exp.Expr) -> bool:
    parent = node.parent
    while isinstance(parent, exp.Paren):
        parent = parent.parent
    return isinstance(parent, exp.Floor)


def _with_null_as_blank(test: exp.Expr) -> exp.Expr | None:
    """The `x` of `COALESCE(x, '') = ''`."""
    value, blank = bare(test.this), exp.Literal.string("")
    return value.this if isinstance(value, exp.Coalesce) and value.expressions == [test.expression] == [blank] else None
