"""Reading and changing the names in an expression, with the rest of its text left as its author wrote it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from sqlglot import exp

from scorecardc.card import number_text
from scorecardc.card.expression_syntax import FUNCTION_MARK, syntax_tree
from scorecardc.card.terms import name_in_expression

_MOST_NULLIFS = 3


def names_in(text: str) -> dict[str, int]:
    """Each name, and where it first stands."""
    places: dict[str, int] = {}
    for column in _columns(text):
        places.setdefault(column.name, _span(column).start)
    return places


def needed_as_dates(text: str, gives_date: bool) -> set[str]:
    """The names that DAYS, MONTHS or YEARS take and, if the whole must be a date, those that it passes on."""
    tree = syntax_tree(text)
    dates = [one for call in tree.walk() if _calls(call, "DAYS", "MONTHS", "YEARS") for one in call.expressions]
    wanted = [*dates, tree] if gives_date else dates
    return {one.name for node in wanted for one in _results(node) if isinstance(one, exp.Column)}


def compared_with_text(text: str) -> set[str]:
    return {one.name for one in _columns(text) if any(other.is_string for other in _compared_with(_outermost(one)))}


def numbers_given(text: str) -> set[float]:
    """The literals that can be its result."""
    return _numbers(list(_results(syntax_tree(text))))


def renamed(text: str, names: Mapping[str, str]) -> str:
    def spelt(column: exp.Column, written: str) -> str:
        name = names.get(column.name, column.name)
        return written if name == column.name else name_in_expression(name)

    return _rewritten(text, _columns(text), spelt)


def guarded(text: str, codes: Mapping[str, Sequence[float]]) -> str:
    """With each name's codes made missing, except where it is tested for one of them. Twice is the same as once.

    Where a name is an amount, IS NULL in the same expression is true of its codes too: otherwise they would fall
    between the halves of `x IS NULL OR x < 3`.
    """
    columns = [one for one in _columns(text) if codes.get(one.name)]
    tested: dict[str, set[float]] = {one.name: set() for one in columns}
    amounts = set()
    for one in columns:
        tested[one.name] |= (own := _codes_tested(one, codes[one.name]))
        if not own and not isinstance(_outermost(one).parent, exp.Is):
            amounts.add(one.name)

    def spelt(column: exp.Column, written: str) -> str:
        own = codes[column.name]
        left = [code for code in own if code not in _already_missing(column)]
        if isinstance(_outermost(column).parent, exp.Is):
            left = [code for code in left if column.name in amounts and code not in tested[column.name]]
        return written if _codes_tested(column, own) else _without(written, left)

    return _rewritten(text, columns, spelt)


def _without(written: str, codes: Sequence[float]) -> str:
    if len(codes) > _MOST_NULLIFS:
        return f"CASE WHEN {written} NOT IN ({', '.join(map(number_text, codes))}) THEN {written} END"
    for code in codes:
        written = f"NULLIF({written}, {number_text(code)})"
    return written


def _columns(text: str) -> list[exp.Column]:
    return sorted(syntax_tree(text).find_all(exp.Column), key=lambda column: _span(column).start)


def _span(column: exp.Column) -> slice:
    return slice(column.this.meta["start"], column.this.meta["end"] + 1)


def _rewritten(text: str, columns: Sequence[exp.Column], spelt: Callable[[exp.Column, str], str]) -> str:
    for column in reversed(columns):
        span = _span(column)
        text = text[: span.start] + spelt(column, text[span]) + text[span.stop :]
    return text


def _calls(node: exp.Expr | None, *functions: str) -> bool:
    return isinstance(node, exp.Anonymous) and node.name.removeprefix(FUNCTION_MARK) in functions


def _results(node: exp.Expr) -> Iterator[exp.Expr]:
    """The parts whose value it can give unchanged."""
    node = node.unnest()
    if isinstance(node, exp.Case):
        parts = [*(branch.args["true"] for branch in node.args["ifs"]), node.args.get("default")]
    elif _calls(node, "COALESCE", "NULLIF"):
        parts = node.expressions if _calls(node, "COALESCE") else node.expressions[:1]
    else:
        yield node
        return
    for part in filter(None, parts):
        yield from _results(part)


def _outermost(node: exp.Expr) -> exp.Expr:
    """With its brackets."""
    while isinstance(node.parent, exp.Paren):
        node = node.parent
    return node


def _numbers(nodes: Sequence[exp.Expr]) -> set[float]:
    """Those of them that are numbers, with or without a sign."""
    return {float(node.unnest().to_py()) for node in nodes if node.unnest().is_number}


def _compared_with(node: exp.Expr) -> list[exp.Expr]:
    """For equality."""
    parent = node.parent
    if isinstance(parent, exp.EQ | exp.NEQ):
        return [parent.expression if parent.this is node else parent.this]
    return parent.expressions if isinstance(parent, exp.In) and parent.this is node else []


def _codes_tested(column: exp.Column, codes: Collection[float]) -> set[float]:
    return _numbers(_compared_with(_outermost(column))).intersection(codes)


def _already_missing(column: exp.Column) -> set[float]:
    """What `_without`, or the author, has guarded it against."""
    node, found = _outermost(column), set()
    test = node.parent.this if isinstance(node.parent, exp.If) else None
    if isinstance(test, exp.Not) and isinstance(test.this, exp.In) and test.this.this == column:
        found = _numbers(test.this.expressions)
    while (call := node.parent) and _calls(call, "NULLIF") and call.expressions[0] is node:
        node, found = _outermost(call), found | _numbers(call.expressions[1:])
    return found
