"""The shape of a CASE or the like: its arms, what it can give, and what it tests."""

from collections.abc import Iterator

from sqlglot import exp

from scorecardc.importers.sql.syntax import columns_in

CHOICES = (exp.Case, exp.If, exp.DecodeCase, exp.Nvl2)
Arm = tuple[exp.Expr, exp.Expr]  # a condition and its result


def bare(node: exp.Expr) -> exp.Expr:
    """Without its brackets. sqlglot's `unnest` would also open a subquery."""
    while isinstance(node, exp.Paren):
        node = node.this
    return node


def is_choice(node: exp.Expr) -> bool:
    """sqlglot also holds each WHEN of a CASE as an IF."""
    return isinstance(node, CHOICES) and node.arg_key != "ifs"


def arms_of(node: exp.Expr) -> tuple[list[Arm], exp.Expr]:
    """Its arms, and the ELSE. An ELSE that chooses again continues the list."""
    arms, rest = [], node
    while isinstance(bare(rest), CHOICES):
        own, rest = own_arms(bare(rest))
        arms += own
    return arms, rest


def own_arms(node: exp.Expr) -> tuple[list[Arm], exp.Expr]:
    match node:
        case exp.Case():
            arms = [
                (_test(exp.EQ, node.this, branch.this) if node.this else branch.this, branch.args["true"])
                for branch in node.args["ifs"]
            ]
            return arms, node.args.get("default") or exp.Null()
        case exp.DecodeCase():
            value, *rest = node.expressions
            last = rest.pop() if len(rest) % 2 else exp.Null()
            return [(_test(exp.NullSafeEQ, value, rest[at]), rest[at + 1]) for at in range(0, len(rest), 2)], last
    condition = _test(exp.NullSafeNEQ, node.this, exp.Null()) if isinstance(node, exp.Nvl2) else node.this
    return [(condition, node.args["true"])], node.args.get("false") or exp.Null()


def _test(kind: type[exp.Expr], value: exp.Expr, wanted: exp.Expr) -> exp.Expr:
    test = kind(this=value.copy(), expression=wanted.copy())
    if "line" in wanted.meta:
        test.meta["line"] = wanted.meta["line"]
    return test


def results_of(node: exp.Expr) -> list[exp.Expr]:
    """What it can give, through the choices within it too. Anything else gives itself."""
    arms, last = arms_of(node)
    return [*(one for _, result in arms for one in results_of(result)), bare(last)]


def conditions_of(node: exp.Expr) -> list[exp.Expr]:
    arms, _ = arms_of(node)
    return [one for condition, result in arms for one in (condition, *conditions_of(result))]


def gives_constants(node: exp.Expr) -> bool:
    return is_choice(node) and not any(map(columns_in, results_of(node)))


def tests_in(condition: exp.Expr) -> Iterator[list[exp.Expr]]:
    """The values that each of its comparisons sets side by side. A value that is a condition itself comes alone."""
    condition = bare(condition)
    if isinstance(condition, exp.And | exp.Or):
        for part in condition.flatten():
            yield from tests_in(part)
    elif isinstance(condition, exp.Not):
        yield from tests_in(condition.this)
    elif isinstance(condition, exp.Predicate):
        yield [value for part in condition.iter_expressions() for value in array_members(part) or [part]]
    else:
        yield [condition]


def array_members(node: exp.Expr) -> list[exp.Expr]:
    """Of `ANY (ARRAY[...])`, which is how PostgreSQL prints an IN."""
    array = bare(node.this) if isinstance(node, exp.Any) else None
    return list(array.expressions) if isinstance(array, exp.Array) else []


def with_replaced(node: exp.Expr, old: exp.Expr, new: exp.Expr) -> exp.Expr:
    """A copy, with `new` wherever `old` stood."""
    holder = exp.Paren(this=node.copy())

    def is_old(part: exp.Expr) -> bool:
        return part is not holder and type(part) is type(old) and part == old

    for part in [part for part in holder.dfs(prune=is_old) if is_old(part)]:
        part.replace(new.copy())
    return holder.this.pop()
