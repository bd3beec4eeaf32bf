"""The numbers in a table's cells and labels."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import pyarrow as pa

from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell
from scorecardc.errors import option
from scorecardc.importers.questions import Question


def spelling_of(cells: Sequence[str], reading: ReadOptions, may_be_thousands: bool = False) -> NumberSpelling:
    """With `may_be_thousands`, 1.234 is ambiguous until another cell proves the decimal mark."""
    # A code that means missing in the rows is still a number as an edge or as points.
    return NumberSpelling.settle(
        replace(reading, na=reading.na_words), [pa.array(cells, pa.string())], may_be_thousands
    )


def numbers_or_nan(cells: Sequence[str], spelling: NumberSpelling) -> list[float]:
    try:
        return spelling.read(pa.array(cells, pa.string())).numbers.tolist()
    except StrayCell:
        if len(cells) == 1:
            return [math.nan]
        half = len(cells) // 2
        return numbers_or_nan(cells[:half], spelling) + numbers_or_nan(cells[half:], spelling)


def number_or_question(cell: str, spelling: NumberSpelling, place: str, row: int) -> tuple[float, list[Question]]:
    """For a cell that may not read: what to ask, and the number under a likely answer, so that reading can go on."""
    cells, reading, questions = pa.array([cell], pa.string()), spelling.options, []
    if cell.endswith("%") and not reading.percent:
        answers = (option("percent", "number"), option("percent", "fraction"))
        remedy = f"Give {answers[0]} if the data holds 13.5% as 13.5, or {answers[1]} if as 0.135."
        questions.append(Question(f"{place}: {cell!r} is a percentage", remedy, answers, (row,)))
        reading = replace(reading, percent="number")
    with suppress(StrayCell):
        return replace(spelling, options=reading).read(cells).numbers[0].item(), questions
    for mark in () if reading.decimal else ("point", "comma"):
        with suppress(StrayCell):
            number = spelling_of([], replace(reading, decimal=mark)).read(cells).numbers[0].item()
            answers = (option("decimal", "point"), option("decimal", "comma"))
            remedy = f"Give {answers[0]} if numbers are spelt like 1,234.5, or {answers[1]} if like 1.234,5."
            return number, [*questions, Question(f"{place}: {cell!r} is ambiguous", remedy, answers, (row,))]
    return math.nan, [Question(f"{place}: {cell[:60]!r} is not a number", "Correct it.", rows=(row,))]
