"""A date as the integer YYYYMMDD. Engines differ in their calendars, in their range and in what a month is."""

import datetime

from scorecardc.targets.sql.dialect import Dialect
from scorecardc.targets.sql.literals import concat, typed
from scorecardc.targets.sql.trees import Node, call, case, chain, infix, is_null, negated, string, when

# With no braces, which Spark would need spelt by their codes, and no look-ahead, which RE2 lacks.
_YEAR = "([1-9][0-9][0-9][0-9]|0[1-9][0-9][0-9]|00[1-9][0-9]|000[1-9])"
_DAY = "((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
_FOURTH = "(0[48]|[2468][048]|[13579][26])"
REAL_DAY = f"({_YEAR}-{_DAY}|([0-9][0-9]{_FOURTH}|{_FOURTH}00)-02-29)"


def day_number(day: datetime.date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_text(dialect: Dialect, day: Node) -> Node:
    """As YYYY-MM-DD."""
    # The leading 1 keeps the zeros of an early year.
    digits = typed(dialect, infix(day, "+", 100_000_000), "text")
    year, month, of_month = (call(dialect.substring, digits, *span) for span in ((2, 4), (6, 2), (8, 2)))
    return case([when(negated(is_null(day)), concat(dialect, [year, string("-"), month, string("-"), of_month]))])


def hundredths_of_months(dialect: Dialect, start: Node, end: Node) -> Node:
    """A year counts 1,200 and not 10,000, and an earlier day of the month borrows from the months."""
    years = infix(dialect.whole_division(end, 10_000), "-", dialect.whole_division(start, 10_000))
    return infix(infix(end, "-", start), "-", infix(8800, "*", years))


def days_since_origin(dialect: Dialect, day: Node) -> Node:
    """Years are counted from March, which puts a leap day at the end."""
    divided, modulo, from_march = dialect.whole_division, dialect.modulo, infix(day, "-", 300)
    years, fourths, centuries, fourth_centuries = (divided(from_march, 10_000 * span) for span in (1, 4, 100, 400))
    months = modulo(infix(modulo(divided(day, 100), 100), "+", 9), 12)
    in_months = divided(infix(infix(153, "*", months), "+", 2), 5)
    added = chain("+", [infix(365, "*", years), fourths, fourth_centuries, in_months, modulo(day, 100)])
    return infix(added, "-", centuries)
