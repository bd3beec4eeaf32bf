"""Building sqlglot trees, and printing them in lines that a person can review.

The trees use only nodes that mean the same in every dialect, with functions and types by name, so that no
version of sqlglot can translate them. Nothing changes a node once it is built, so one may be used twice.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import groupby
from typing import Any, ClassVar, TypeVar

from sqlglot import exp
from sqlglot.generator import Generator

from scorecardc.wording import filled

Node = Any  # sqlglot's base class goes by different names in its versions
Item = TypeVar("Item")

_WIDTH, _WIDEST = 88, 104  # of a list's lines, and of a test that is better left whole
# Engines recurse over a chain of operands, and SQLite allows a function only 127 arguments.
_MOST_OPERANDS = 100
_MOST_COLUMNS_ON_OWN_LINES = 40
_OPERATORS = {
    "OR": exp.Or,
    "AND": exp.And,
    "=": exp.EQ,
    "<>": exp.NEQ,
    "<": exp.LT,
    "<=": exp.LTE,
    ">": exp.GT,
    ">=": exp.GTE,
    "+": exp.Add,
    "-": exp.Sub,
    "*": exp.Mul,
}
# How tightly each operator binds. Any other, such as a dialect's test of a pattern, is a comparison.
_COMPARISON, _TIGHTEST = 3, 7
_BINDING = {"OR": 0, "AND": 1, "+": 4, "-": 4, "||": 4, "*": 5, "/": 5, "%": 5, "//": 5, "DIV": 5, "COLLATE": 6}
_SYMBOLS = {node: symbol for symbol, node in _OPERATORS.items()}


def word(spelt: str) -> Node:
    """A keyword, a type, or a name of our own that needs no quotes."""
    return exp.Var(this=spelt)


def verbatim(text: str) -> Node:
    """The user's own SQL. Its lines are not indented, as one may begin inside a literal."""
    return word(text.replace("\n", Printer.SENTINEL_LINE_BREAK))


def number(spelt: int | str) -> Node:
    return exp.Literal(this=str(spelt), is_string=False)


def string(text: str) -> Node:
    """For text with nothing that an engine could reinterpret. `literals.literal` takes any."""
    return exp.Literal(this=text, is_string=True)


def null() -> Node:
    return exp.Null()


def _nodes(items: Iterable[Node | int | str]) -> list[Node]:
    return [number(one) if isinstance(one, int) else string(one) if isinstance(one, str) else one for one in items]


def call(function: str, *arguments: Node | int | str) -> Node:
    return exp.Anonymous(this=function, expressions=_nodes(arguments))


def first_of(values: Sequence[Node]) -> Node:
    return call("COALESCE", *values) if len(values) > 1 else values[0]


def cast(value: Node | str, sql_type: str) -> Node:
    return exp.Cast(this=_nodes([value])[0], to=word(sql_type))


def brackets(value: Node) -> Node:
    return exp.Paren(this=value)


def bracketed(value: Node) -> Node:
    """In brackets, unless it is a name, a call or the like."""
    return value if _binding(value) == _TIGHTEST and not isinstance(value, exp.Neg) else brackets(value)


def _binding(node: Node) -> int:
    if isinstance(node, exp.Operator):
        return _BINDING.get(node.args["operator"], _COMPARISON)
    if type(node) in _SYMBOLS:
        return _BINDING.get(_SYMBOLS[type(node)], _COMPARISON)
    if isinstance(node, exp.Not):
        return 2
    return _COMPARISON if isinstance(node, exp.In | exp.Is) else _TIGHTEST


def infix(left: Node | int | str, symbol: str, right: Node | int | str) -> Node:
    """Two operands, each in brackets only if it needs them."""
    first, second = _nodes([left, right])
    binding = _BINDING.get(symbol, _COMPARISON)
    first = brackets(first) if _binding(first) < binding else first
    second = brackets(second) if _binding(second) <= binding else second
    if symbol in _OPERATORS:
        return _OPERATORS[symbol](this=first, expression=second)
    return exp.Operator(this=first, operator=symbol, expression=second)


def chain(symbol: str, operands: Sequence[Node]) -> Node:
    def joined(group: Sequence[Node]) -> Node:
        return reduce(lambda left, right: infix(left, symbol, right), group)

    return joined(nested(operands, lambda group: brackets(joined(group))))


def nested(operands: Sequence[Node], combine: Callable[[Sequence[Node]], Node]) -> Sequence[Node]:
    """The operands, combined in groups if they are too many for one operation."""
    if len(operands) <= _MOST_OPERANDS:
        return operands
    return nested([combine(group) for group in chunks(operands, _MOST_OPERANDS // 2)], combine)


def chunks(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def among(value: Node, listed: Sequence[Node | int | str]) -> Node:
    return exp.In(this=value, expressions=_nodes(listed)) if len(listed) > 1 else infix(value, "=", listed[0])


def is_null(value: Node) -> Node:
    return exp.Is(this=value if _binding(value) > _COMPARISON else brackets(value), expression=null())


def negated(condition: Node) -> Node:
    if isinstance(condition, exp.EQ):
        return exp.NEQ(**condition.args)
    if isinstance(condition, exp.NEQ):
        return exp.EQ(**condition.args)
    if isinstance(condition, exp.Not):
        return condition.this
    return exp.Not(this=condition if _binding(condition) >= _COMPARISON else brackets(condition))


def array(items: Sequence[Node], keyword: str = "") -> Node:
    """`[a, b]`, or `ARRAY[a, b]` with that keyword."""
    return exp.Bracket(this=word(keyword), expressions=list(items))


def mapping(pairs: Sequence[tuple[Node, Node]]) -> Node:
    return exp.ToMap(this=exp.Struct(expressions=[exp.PropertyEQ(this=key, expression=value) for key, value in pairs]))


def element(items: Node, position: Node | int) -> Node:
    return exp.Bracket(this=items, expressions=_nodes([position]))


def noted(node: Node, note: str | None) -> Node:
    """The node with a comment, which must be our own words. It is for nodes that are used once."""
    node.comments = [note] if note else None
    return node


def headed(node: Node, lines: Sequence[str]) -> Node:
    """A column or a WHEN that is used once, under lines of comment that cannot end it."""
    if lines:
        node.meta["heading"] = lines
    return node


def when(condition: Node, result: Node, note: str | None = None) -> Node:
    return noted(exp.If(this=condition, true=result), note)


def case(whens: Sequence[Node], otherwise: Node = None, note: str | None = None, subject: Node = None) -> Node:
    """`note` is a comment on the ELSE."""
    node = exp.Case(this=subject, ifs=list(whens), default=otherwise)
    node.meta["else"] = [note] if note else None
    return node


def named(value: Node, name: Node) -> Node:
    is_same = isinstance(value, exp.Identifier) and (value.name, value.quoted) == (name.name, name.args.get("quoted"))
    return value if is_same else exp.Alias(this=value, alias=name)


def select(columns: Sequence[Node], source: Node = None, **clauses: Node) -> Node:
    return exp.Select(expressions=list(columns), from_=source and exp.From(this=source), **clauses)


def subquery(query: Node, name: str) -> Node:
    return exp.Subquery(this=query, alias=word(name))


def with_steps(steps: dict[str, Node], query: Node) -> Node:
    if steps:
        query.set("with_", exp.With(expressions=[exp.CTE(this=step, alias=word(name)) for name, step in steps.items()]))
    return query


def _with_note(line: str, notes: list[str] | None) -> str:
    return f"{line}  -- {notes[0]}" if notes else line


def _with_heading(text: str, node: Node) -> str:
    return "\n".join([*(f"-- {line}" for line in node.meta.get("heading", ())), text])


class Printer(Generator):
    """`grammar` is the sqlglot dialect whose quoting of names applies. `for_jinja` hides users' text from dbt."""

    TRANSFORMS: ClassVar = {}
    SENTINEL_LINE_BREAK = "\0"  # no name can hold it

    def __init__(self, grammar: str, for_jinja: bool = False) -> None:
        super().__init__(pretty=True, dialect=grammar)
        self.for_jinja = for_jinja

    def printed(self, tree: Node) -> str:
        return self.generate(tree, copy=False)

    def preprocess(self, expression: Node) -> Node:
        return expression

    def _users_text(self, text: str) -> str:
        # Jinja would take braces for tags, and a carriage return for a line end.
        return re.sub(r"\{(?=[{%#\r])|\r", lambda found: f"{{{{ {found[0]!r} }}}}", text) if self.for_jinja else text

    def _block(self, text: str) -> str:
        return f"\n{self.indent(text)}\n" if "\n" in text else text

    def _listed(self, items: Iterable[Node]) -> str:
        spelt = list(map(self.sql, items))
        line = ", ".join(spelt)
        return self._block(line if len(line) < _WIDEST and "\n" not in line else "\n".join(filled(spelt, _WIDTH)))

    def identifier_sql(self, expression: Node) -> str:
        return self._users_text(super().identifier_sql(expression)) if expression.quoted else expression.name

    def literal_sql(self, expression: Node) -> str:
        return (
            self._users_text("'" + expression.this.replace("'", "''") + "'")
            if expression.is_string
            else expression.this
        )

    def national_sql(self, expression: Node, prefix: str = "N") -> str:
        return prefix + self.sql(expression, "this")

    def anonymous_sql(self, expression: Node) -> str:
        return f"{expression.this}({self._listed(expression.expressions)})"

    def bracket_sql(self, expression: Node) -> str:
        return f"{self.sql(expression, 'this')}[{self._listed(expression.expressions)}]"

    def tomap_sql(self, expression: Node) -> str:
        lines = []
        # The values of one bin share their lines.
        for result, pairs in groupby(expression.this.expressions, lambda pair: self.sql(pair, "expression")):
            lines.append("\n".join(filled((f"{self.sql(pair, 'this')}: {result}" for pair in pairs), _WIDTH)))
        return "MAP {" + self._block(",\n".join(lines)) + "}"

    def tuple_sql(self, expression: Node) -> str:
        return f"({', '.join(map(self.sql, expression.expressions))})"

    def cast_sql(self, expression: Node, safe_prefix: str | None = None) -> str:
        return f"CAST({self._block(self.sql(expression, 'this'))} AS {self.sql(expression, 'to')})"

    def paren_sql(self, expression: Node) -> str:
        return f"({self._block(self.sql(expression, 'this'))})"

    def operator_sql(self, expression: Node) -> str:
        return (
            f"{self.sql(expression, 'this')} {expression.args['operator']} {self.sql(expression, 'expression')}".strip()
        )

    def connector_sql(self, expression: Node, op: str, stack: Any = None) -> str:
        left, right = self.sql(expression, "this"), f"{op} {self.sql(expression, 'expression')}"
        fits = len(left.rpartition("\n")[2] + right.partition("\n")[0]) < _WIDEST
        return f"{left} {right}" if fits else f"{left}\n{self.indent(right)}"

    def and_sql(self, expression: Node, stack: Any = None) -> str:
        return self.connector_sql(expression, "AND")

    def or_sql(self, expression: Node, stack: Any = None) -> str:
        return self.connector_sql(expression, "OR")

    def in_sql(self, expression: Node, keyword: str = "IN") -> str:
        return f"{self.sql(expression, 'this')} {keyword} ({self._listed(expression.expressions)})"

    def not_sql(self, expression: Node) -> str:
        condition = expression.this
        if isinstance(condition, exp.In):
            return self.in_sql(condition, "NOT IN")
        if isinstance(condition, exp.Is):
            return f"{self.sql(condition, 'this')} IS NOT NULL"
        return f"NOT {self.sql(condition)}"

    def add_sql(self, expression: Node) -> str:
        terms = []
        while isinstance(expression, exp.Add):
            terms.append(self.sql(expression, "expression"))
            expression = expression.this
        terms = [self.sql(expression), *reversed(terms)]
        line = " + ".join(terms)
        return line if len(line) < _WIDTH and "\n" not in line else "\n+ ".join(terms)

    def case_sql(self, expression: Node) -> str:
        branches, lines = expression.args["ifs"], []
        if expression.this:
            # The values of one bin share their lines.
            for _, run in groupby(branches, lambda one: (self.sql(one, "true"), one.comments)):
                alike = list(run)
                *above, last = filled(map(self._branch, alike), _WIDTH, "  ")
                lines += [*above, _with_note(last, alike[0].comments)]
        else:
            lines += [_with_heading(_with_note(self._branch(one), one.comments), one) for one in branches]
        if expression.args["default"]:
            lines.append(_with_note(f"ELSE {self.sql(expression, 'default')}", expression.meta["else"]))
        opening = f"CASE {self.sql(expression, 'this')}".rstrip(" ")
        body = "\n".join(lines)
        return f"{opening}\n{self.indent(body)}\nEND"

    def _branch(self, branch: Node) -> str:
        condition, result = f"WHEN {self.sql(branch, 'this')}", f"THEN {self.sql(branch, 'true')}"
        fits = len(condition.rpartition("\n")[2] + result.partition("\n")[0]) < _WIDEST or len(result) < len(
            "THEN -1000"
        )
        is_long_sum = isinstance(branch.args["true"], exp.Add) and "\n" in result
        return f"{condition} {result}" if fits and not is_long_sum else f"{condition}\n{self.indent(result)}"

    def values_sql(self, expression: Node, values_as_table: bool = True) -> str:
        rows = ",\n".join(map(self.sql, expression.expressions))
        return f"VALUES\n{self.indent(rows)}" if len(expression.expressions) > 1 else f"VALUES {rows}"

    def subquery_sql(self, expression: Node, sep: str = " ") -> str:
        # Oracle allows no AS before the name.
        return f"({self._block(self.sql(expression, 'this'))}) {self.sql(expression, 'alias')}".rstrip(" ")

    def union_sql(self, expression: Node) -> str:
        sides = []
        while isinstance(expression, exp.Union):
            sides.append(expression.expression)
            expression = expression.this
        return "\nUNION ALL ".join(map(self.sql, [expression, *reversed(sides)]))

    def with_sql(self, expression: Node) -> str:
        steps = (
            f"{self.sql(step, 'alias')} AS ({self._block(self.sql(step, 'this'))})" for step in expression.expressions
        )
        return "WITH " + ",\n".join(steps)

    def select_sql(self, expression: Node) -> str:
        columns = [_with_heading(self.sql(column), column) for column in expression.expressions]
        keyword = f"SELECT {self.sql(expression, 'kind')}".rstrip(" ")
        if expression.meta.get("on one line"):
            return f"{keyword} {', '.join(columns)} {self.sql(expression, 'from_').strip()}".rstrip(" ")
        is_long = len(columns) > _MOST_COLUMNS_ON_OWN_LINES and not any(one.startswith("--") for one in columns)
        listed = "\n".join(filled(columns, _WIDTH)) if is_long else ",\n".join(columns)
        clauses = [expression.args.get("from_"), *expression.args.get("joins", ())]
        clauses += map(expression.args.get, ("where", "group", "order", "limit", "offset"))
        lines = [
            self.sql(expression, "with_"),
            *(f"-- {line}" for line in expression.meta.get("note", ())),
            f"{keyword}\n{self.indent(listed)}",
            *(self.sql(clause).strip() for clause in clauses),
        ]
        return "\n".join(filter(None, lines))
