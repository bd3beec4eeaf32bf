"""Following a column of the script's result back to the tables, and choosing the column that is the score."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlglot import exp

from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.importers.sql.choices import CHOICES, results_of
from scorecardc.importers.sql.script import Script, sources_of
from scorecardc.importers.sql.syntax import columns_in, line_of, refusal
from scorecardc.wording import listing, prose

UNNAMED = "column "  # and its position
_MOST_NODES = 200_000
_FINISHERS = (exp.Round, exp.Floor, exp.Cast, exp.Greatest, exp.Least, exp.Case, exp.If)


class ResultColumn(NamedTuple):
    link: str
    name: str
    formula: exp.Expr  # of the tables' own columns


@dataclass(frozen=True)
class _Reader:
    """Where a name is looked up: a link, the tables that led to it, and how many of its own aliases are in sight."""

    link: str
    path: tuple[int, ...]
    aliases: int = 0


class Lineage:
    """It records what it follows, so that the check can run just that part of the script."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.projections: set[int] = set()  # by `id`, as equal trees in two links are two projections
        self.drawn: dict[int, set[str]] = {}  # the columns that come from each table, by its `id`
        self.links: set[str] = set()
        self.origins: dict[str, dict[tuple[int, ...], exp.Column]] = {}
        self._spellings: dict[str, str] = {}
        self._nodes = 0
        self._names: dict[str, list[str]] = {}

    def formula(self, link: str, name: str) -> exp.Expr:
        self._nodes = 0
        return self._output(link, (), exp.column(name))

    def names(self, link: str) -> list[str]:
        """Its columns, but for those that a star takes from a table of the database."""
        if link in self._names:
            return self._names[link]
        select, names = self.script.links[link].select, []
        for at, projection in enumerate(select.expressions):
            if not projection.is_star:
                if not isinstance(projection, exp.Alias | exp.Column):
                    projection = projection.replace(exp.alias_(projection, f"{UNNAMED}{at + 1}", quoted=True))
                names.append(projection.output_name)
                continue
            star = projection.this if isinstance(projection, exp.Column) else projection
            if star.args.get("replace") or star.args.get("rename"):
                raise refusal(projection, "changes columns as it passes them on. Spell them out")
            left_out = [column.name.casefold() for column in star.args.get("except_") or ()]
            for table in self._starred(select, projection):
                if table.name in self.script.links:
                    names += [name for name in self.names(table.name) if name.casefold() not in left_out]
        self._names[link] = list({name.casefold(): name for name in names}.values())
        return self._names[link]

    def _starred(self, select: exp.Select, star: exp.Expr) -> list[exp.Expr]:
        qualifier = star.text("table").casefold()
        return [table for table in sources_of(select) if qualifier in ("", table.alias_or_name.casefold())]

    def _has(self, table: exp.Expr, name: str) -> bool | None:
        """None where only the database knows."""
        if table.name not in self.script.links:
            return None
        select = self.script.links[table.name].select
        if name.casefold() in map(str.casefold, self.names(table.name)):
            return True
        behind = [one for star in select.expressions if star.is_star for one in self._starred(select, star)]
        for one in behind:
            if self._has(one, name) is not False:
                return None
        return False

    def _output(self, link: str, path: tuple[int, ...], column: exp.Column) -> exp.Expr:
        self.links.add(link)
        select = self.script.links[link].select
        self.names(link)
        for at, projection in enumerate(select.expressions):
            if not projection.is_star and projection.output_name.casefold() == column.name.casefold():
                return self._projection(_Reader(link, path, at))
        behind = [table for star in select.expressions if star.is_star for table in self._starred(select, star)]
        return self._drawn_from(behind, _Reader(link, path), column)

    def _projection(self, reader: _Reader) -> exp.Expr:
        projection = self.script.links[reader.link].select.expressions[reader.aliases]
        self.projections.add(id(projection))
        holder = exp.Paren(this=projection.unalias().copy())
        self._nodes += sum(1 for _ in holder.walk())
        if self._nodes > _MOST_NODES:
            raise refusal(projection, f"takes the score past the limit of {_MOST_NODES:,} parts. Simplify it")
        for column in [node for node in holder.dfs(prune=_is_query) if isinstance(node, exp.Column)]:
            column.replace(self._column(reader, column))
        if projection.alias and not projection.alias.startswith(UNNAMED):
            holder.this.meta["name"] = projection.alias
        return holder.this.pop()

    def _column(self, reader: _Reader, column: exp.Column) -> exp.Expr:
        select, sees_own_aliases = self.script.links[reader.link]
        tables = [one for one in sources_of(select) if column.table.casefold() in ("", one.alias_or_name.casefold())]
        if sees_own_aliases and not column.table and not any(self._has(table, column.name) for table in tables):
            for at, earlier in enumerate(select.expressions[: reader.aliases]):
                name = column.name.casefold()
                # An alias that is made from a column of its own name does not hide that column.
                if earlier.alias.casefold() == name and name not in map(str.casefold, columns_in(earlier)):
                    return _enclosed(self._projection(_Reader(reader.link, reader.path, at)))
        return _enclosed(self._drawn_from(tables, reader, column))

    def _drawn_from(self, tables: list[exp.Expr], reader: _Reader, column: exp.Column) -> exp.Expr:
        select = self.script.links[reader.link].select
        answers = [(table, self._has(table, column.name)) for table in tables]
        holders = [table for table, has in answers if has] + [table for table, has in answers if has is None]
        if not holders and sources_of(select):
            raise refusal(column, "is not a column of what the query reads. Correct its name")
        table = holders[0] if holders else select
        path = (*reader.path, id(table))
        if holders and table.name in self.script.links:
            formula = self._output(table.name, path, column)
            if not isinstance(formula.unnest(), exp.Column) and self._may_be_unmatched(select, table):
                raise refusal(
                    column,
                    "is worked out on the far side of an outer join, where a row with no match gets NULL. "
                    "Join the raw columns, and work it out after the join",
                )
            return formula
        name = self._spellings.setdefault(column.name.casefold(), column.name)
        self.drawn.setdefault(id(table), set()).add(name)
        self.origins.setdefault(name, {}).setdefault(path, column)
        own = exp.column(exp.to_identifier(name))
        own.meta["line"] = line_of(column)
        return own

    def _may_be_unmatched(self, select: exp.Select, table: exp.Expr) -> bool:
        joins = select.args.get("joins") or ()
        if not any(join.side in ("RIGHT", "FULL") or (join.side and join.this is table) for join in joins):
            return False
        # Unfiltered queries of one table all have the same rows.
        links = self.script.links
        tables = {one.name.casefold() for link in links.values() for one in sources_of(link.select)} - links.keys()
        parts = [link.select for link in links.values() if link.select is not select]
        return len(tables) > 1 or any(part.args.get(key) for part in parts for key in ("where", "qualify", "limit"))


def _is_query(node: exp.Expr) -> bool:
    return isinstance(node, exp.Query)


def _enclosed(formula: exp.Expr) -> exp.Expr:
    return formula if isinstance(formula, exp.Column | exp.Paren | exp.Func) else exp.Paren(this=formula)


def result_columns(script: Script) -> list[ResultColumn]:
    """Those that are worked out from the tables' columns."""
    lineage = Lineage(script)
    names = [(link, name) for link in script.results for name in lineage.names(link)]
    found = [ResultColumn(link, name, lineage.formula(link, name)) for link, name in names]
    return [one for one in found if columns_in(one.formula) and not isinstance(one.formula.unnest(), exp.Column)]


def choose_score(columns: list[ResultColumn], wanted: str | None) -> ResultColumn:
    """The column that takes in the most features. Where another might as well be the score, the user must say."""
    if not columns:
        raise ScorecardError("it works out no column with CASE or the like. Check that it is the whole scorecard.")
    wanted = wanted or _likeliest(columns).name
    named = [one for one in columns if one.name.casefold() == wanted.casefold()]
    if not named:
        raise ScorecardError(f"it works out no column {wanted!r}. {suggest(wanted, [one.name for one in columns])}")
    if len({one.formula.unnest() for one in named}) > 1:
        raise ScorecardError(
            f"several statements work out {wanted!r}, each in its own way. Keep one or, if one builds on another, "
            "spell their table's name alike."
        )
    if any(result.is_string for result in results_of(named[0].formula)):
        raise ScorecardError(f"{named[0].name!r} gives labels, and no score. Add the score to the last SELECT.")
    return named[0]


def _likeliest(columns: list[ResultColumn]) -> ResultColumn:
    scores = [one for one in columns if one.formula.find(*CHOICES) and not _follows_from_a_score(one.formula)]
    scores = list({one.formula.unnest(): one for one in reversed(scores or columns)}.values())[::-1]
    widths = {one.formula: len(columns_in(one.formula)) for one in scores}
    widest = max(widths.values())
    # A sum is superseded by a wider one that it is part of, and by its own rounding or limiting.
    finals = [one.formula.unnest() for one in scores if widths[one.formula] == widest]
    parts = {part for final in finals for part in final.walk() if part is not final}
    finished = {part for final in finals if isinstance(final, _FINISHERS) for part in final.walk() if part is not final}
    rivals = [
        one
        for one in scores
        if (widths[one.formula] == widest and one.formula.unnest() not in finished)
        or (widths[one.formula] > 1 and one.formula.unnest() not in parts)
    ]
    outermost = [one for one in rivals if one.formula.unnest() in finals and one.formula.unnest() not in parts]
    rivals = [one for one in outermost if one.name.casefold() == "score"] or rivals
    if len(names := dict.fromkeys(repr(one.name) for one in rivals)) > 1:
        raise ScorecardError(
            f"{prose(names)} could each be the score. Name it with "
            f"{option('points_column')} or, if they are parts of it, add a column that sums them."
        )
    return rivals[0]


def _follows_from_a_score(formula: exp.Expr) -> bool:
    """Whether it is a label, a band of a sum, or a probability."""
    if any(columns_in(power) for power in formula.find_all(exp.Exp, exp.Pow)):
        return True
    choice = formula.unnest()
    if isinstance(choice, exp.Case):
        results = [branch.args["true"] for branch in choice.args["ifs"]] + [choice.args.get("default") or exp.Null()]
    elif isinstance(choice, exp.If):
        results = [choice.args["true"], choice.args.get("false") or exp.Null()]
    else:
        return False
    is_band = not any(map(columns_in, results)) and any(one.find(*CHOICES) for one in choice.find_all(exp.Add))
    return is_band or any(result.is_string for result in results)


def require_one_origin(lineage: Lineage) -> None:
    for name, origins in lineage.origins.items():
        if len(origins) > 1:
            lines = listing(str(line_of(column)) for column in origins.values())
            raise ScorecardError(
                f"lines {lines}: the column {name!r} is read from several tables or rows, and a card has one column "
                "of a name. Import from a table in which each has a name of its own."
            )
