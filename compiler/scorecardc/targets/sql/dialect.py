"""What a dialect can differ in. The defaults are standard SQL."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from scorecardc.targets.sql.trees import Node, among, call, cast, chain, infix, string

Form = Callable[[Node], Node]


def _from_parts(year: Node, month: Node, day: Node) -> Node:
    return chain("+", [infix(year, "*", 10_000), infix(month, "*", 100), day])


@dataclass(frozen=True, eq=False, kw_only=True)
class Dialect:
    name: str  # as sqlglot has it
    title: str
    tested: bool = False  # whether the project's CI runs it on the real engine
    stand_in: str | None = None  # what the project's CI runs it on instead

    # Names
    quotes_as: str | None = None  # another dialect, whose quotes it also takes
    quoted: bool = True  # by default
    fold: Callable[[str], str] = str  # what the engine makes of an unquoted name
    unusable: str = "\0"  # a pattern that no name may hold

    # Types and literals
    double: str = "DOUBLE"
    bigint: str = "BIGINT"
    varchar: str = "VARCHAR"
    boolean: str = "BOOLEAN"
    date: str = "DATE"
    day: str = "DATE '{}'"
    years: range = range(1, 10_000)  # that its dates can have
    singles: tuple[str, ...] = ()  # what drivers call its 4-byte floats
    nullable: str = "{}"  # a type as a cast must name it, if NULL is to pass
    untyped: bool = False  # whether one column can hold numbers and text
    number: str = "{with_exponent}"  # without an exponent, most engines read a decimal and not a double
    plain_is_decimal: bool = False  # whether that spelling becomes a double only beside one
    from_digits: Form | None = None  # makes a double of that spelling in quotes, where no bare literal is one
    loose_parser: bool = False  # whether it misreads some decimals by one bit
    infinity: Node | None = None
    nan: Node | None = None
    subnormals: bool = True  # whether it has the very smallest floats
    booleans: tuple[str, str] = ("TRUE", "FALSE")
    national: bool = False  # whether text needs the prefix N
    risky: str = ""  # characters, beside control codes, that a session mode or a client could reinterpret
    char: str | None = "CHR"  # the function that spells one of those; None to spell the whole text in hexadecimal
    unistr: bool = False  # whether a character set could lose a listed value, unless it is spelt by its codes
    concat: str | None = None  # the function, where || does not join text

    # Reading a column
    widened: Form = lambda x: cast(x, "DOUBLE")
    numbers_only: Form | None = None  # widens a number, and makes a column of any other type an error
    holds_number: Form | None = None  # tests the column's type
    holds_other: Form | None = None  # whether that is a number, a boolean or a date, where `trimmed` would take those
    reads_text: bool = False  # whether numbers that are held as text are read without being asked for
    slow_type_test: bool = False  # whether `holds_number` costs time in every row
    trimmed: Form = lambda x: call("TRIM", x)  # any column as text, without its outer spaces
    trimmed_text: Form | None = None  # the same for a text input, where that has a faster form
    flag_text: Form | None = None  # the same for a boolean, where some of its types have no useful text
    lettered_booleans: bool = False  # whether that makes t and f of a BOOLEAN
    holds_nan: Form | None = None  # whether the text NaN came from a float, where `holds_number` refuses a boolean
    exact: Form = lambda text: text  # makes text compare exactly, whatever the collation
    from_exact: Form = lambda text: text  # where that is no longer text
    has_text: Form = lambda text: infix(text, "<>", string(""))
    blank_is_null: bool = False  # whether '' is, or can be, read as NULL
    matches: Callable[[Node, Node], Node] | None = None  # whether text fits a regular expression
    pattern: str = "^{}$"  # anchors one to the very ends of the text
    parsed: Form | None = None  # plain decimal text as a double, where a cast does not give that
    # Stops the query, from a message and the column. By default, the message is cast to a number.
    failure: Callable[[Node, Node], Node] | None = None
    fails_eagerly: bool = False  # whether it may work that out for rows that take another branch, among derived values
    inlines_steps: bool = False  # whether it works a step's column out again at each use
    most_switched: int = 0  # up to this many values, CASE x WHEN beats IN, as it reads the column only once
    has_map: bool = False  # whether a MAP of those values is faster still
    among_few: Callable[[Node, Sequence[Node]], Node] = among  # for a short list, on a path that few rows take

    # Dates
    holds_date: Form | None = None  # whether a column can skip the way through its text
    day_number: Form = lambda x: _from_parts(call("YEAR", x), call("MONTH", x), call("DAY", x))
    dates_only: Form | None = None  # the day number of a date or a timestamp, and an error for any other type
    iso_date: Form | None = None  # where a plain cast does not spell a date as 2024-03-31
    iso_date_takes_text: bool = True
    is_day: Form | None = None  # whether ten characters are a real day, where that beats a pattern
    substring: str = "SUBSTRING"

    # Arithmetic
    flag: Form | None = lambda condition: cast(condition, "INT")  # as 1, 0 or NULL, if a condition is a value
    floor: Form = lambda x: call("FLOOR", x)  # as a double
    finite: Form | None = None  # NULL for what is not finite, where that beats a CASE
    has_unsigned_sums: bool = False  # whether one of numbers that are not negative shares no type with other sums
    zero_divisor_gives_null: bool = False  # in every mode
    floors_to_integer: bool = False  # whether that passes through an integer, which cannot hold a huge number
    whole_division: Callable[[Node, Node], Node] = lambda x, by: infix(x, "/", by)  # of numbers that are not negative
    modulo: Callable[[Node, Node], Node] = lambda x, by: call("MOD", x, by)
    rounded: Form = lambda x: call("ROUND", x)
    least: Callable[[Sequence[Node]], Node] = lambda operands: call("LEAST", *operands)
    greatest: Callable[[Sequence[Node]], Node] = lambda operands: call("GREATEST", *operands)
    extremes_keep_null: bool = False  # whether those two give NULL for a NULL operand, and do not skip it
    ranked: Callable[[Sequence[Node], int], Node] | None = None  # the nth largest, where that beats repeated GREATEST

    # Statements
    fence: Callable[[], dict[str, Node]] = dict  # clauses that stop a step from being inlined
    value_fence: Callable[[], dict[str, Node]] | None = None  # only for a long chain of derived values, as it costs
    nests_steps: bool = False  # whether a subquery can have steps that read the outer row
    # What it makes of those. Joined, they are slower than writing all out; merged, they multiply as that would.
    nested_steps_are: Literal["kept", "joined", "merged"] = "kept"
    joins_laterally: bool = False  # whether each step can be a LATERAL beside the table
    star_without: str | None = None  # the keyword that leaves columns out of a star
    packs_row: bool = False  # whether a whole row can be carried as one column
    table_alias: str = "AS"
    name_gives_row: bool = False  # whether a column that has its table's name is taken for the whole row
    ambiguity_setting: str | None = None  # without which a name that two joined tables have is no error
    correlates: bool = True  # whether NOT EXISTS can read the outer row
    # A SELECT of rows of literals, from the rows and the columns' names and types. None for UNION ALL.
    rows: Callable[[Sequence[Sequence[Node]], Sequence[Node], Sequence[str]], Node] | None = None
    names_each_row: bool = False  # whether every side of a UNION needs the columns' names
    orders_by_unselected: bool = True  # whether ORDER BY can name a column that is not in the result
    selftest_caveat: str | None = None  # what a query that reads no table cannot prove
    no_table: str | None = None  # what a SELECT of constants must read
    first_rows: Callable[[int], dict[str, Node]] | None = None  # clauses, where LIMIT does not serve

    # Limits
    max_bytes: int | None = None
    max_name: int | None = None
    max_columns: int | None = None
    has_few_passes: bool = False  # of its planner, of which a step takes one, and a star or an implicit cast one more
    max_steps: int | None = None
    max_case_depth: int | None = None
    max_list: int | None = None
    max_branches: int | None = None  # in one expression, unless it is split up by `apart`
    apart: Form = lambda x: x

    @property
    def standing(self) -> str:
        """How far the project has proven it, as a sentence without its full stop."""
        if self.tested:
            return "The project's CI runs this dialect on the real engine"
        if self.stand_in:
            return f"The project's CI runs this dialect on {self.stand_in}, but never on {self.title} itself"
        return "This dialect has only been parse-checked, never run, and is only partly confirmed by the vendor's docs"
