"""The ways to count the time between two dates that mean what a card's DAYS, MONTHS and YEARS do."""

from typing import Literal, NamedTuple

from sqlglot import exp

from scorecardc.importers.sql.choices import bare
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import refusal

_DIFFERENCES = (exp.DateDiff, exp.TsOrDsDiff, exp.TimestampDiff)
# sqlglot puts these round a date, for engines that would convert text.
_CONVERSIONS = (exp.TimeStrToTime, exp.TsOrDsToDate, exp.Date)


class TimeSpan(NamedTuple):
    """Whole units, which SQL counts toward zero where the end comes first."""

    unit: Literal["DAYS", "MONTHS", "YEARS"]
    start: exp.Expr
    end: exp.Expr


def time_span(node: exp.Expr, habits: Habits) -> TimeSpan | None:
    if isinstance(node, exp.Sub) and all(map(_is_cast_to_date, (node.this, node.expression))):
        return TimeSpan("DAYS", node.expression, node.this)
    if isinstance(node, exp.Extract) and node.name.upper() in ("YEAR", "YEARS"):
        age = bare(node.expression)
        if isinstance(age, exp.Anonymous) and age.name.upper() == "AGE" and len(age.expressions) == 2:
            return TimeSpan("YEARS", age.expressions[1], age.expressions[0])
    if not isinstance(node, _DIFFERENCES):
        return None
    unit = node.text("unit").upper().removesuffix("S") or "DAY"
    if not habits.dialect:
        raise refusal(node, f"is read by each engine in its own way. Work it out before scoring{habits.hint}")
    if unit == "DAY":
        return TimeSpan("DAYS", node.expression, node.this)
    if unit in ("MONTH", "YEAR") and isinstance(node, exp.TimestampDiff) and habits.counts_whole_months:
        return TimeSpan("MONTHS" if unit == "MONTH" else "YEARS", node.expression, node.this)
    raise refusal(
        node,
        "does not count whole days, months or years as a card does: in many engines, 31 December to 1 January is "
        "a year. Count days, or work it out before scoring",
    )


def date_within(node: exp.Expr) -> exp.Expr | None:
    """What it converts to a date, if that is all that it does."""
    is_conversion = isinstance(node, _CONVERSIONS) and len(list(node.iter_expressions())) == 1
    return node.this if is_conversion or (isinstance(node, exp.Cast) and _is_cast_to_date(node)) else None


def _is_cast_to_date(node: exp.Expr) -> bool:
    node = bare(node)
    return isinstance(node, exp.Cast) and node.to.is_type("date") and not node.args.get("format")
