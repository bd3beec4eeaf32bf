"""What a source leaves open. An import gathers every question, and then stops once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorecardc.errors import CardError
from scorecardc.wording import counted

_MOST_SHOWN = 12


class Question(NamedTuple):
    """`answers` are options, of which the user picks one. With none, a likely answer needs the source mended."""

    problem: str
    remedy: str
    answers: tuple[str, ...] = ()
    rows: tuple[int, ...] = ()  # of a table, from 1


class OpenQuestions(CardError):
    def __init__(self, questions: Iterable[Question], opening: str = "", can_be_drafted: bool = False) -> None:
        self.questions, self.can_be_drafted = list(dict.fromkeys(questions)), can_be_drafted
        super().__init__(opening + _in_words(self.questions))

    def about(self, source: object) -> "OpenQuestions":
        return OpenQuestions(self.questions, f"Cannot import {source}: ", self.can_be_drafted)

    def __reduce__(self) -> tuple[type[CardError], tuple[str]]:
        return CardError, (str(self),)


def _in_words(questions: Sequence[Question]) -> str:
    if len(questions) == 1:
        return f"{questions[0].problem}. {questions[0].remedy}"
    by_remedy: dict[str, list[str]] = {}
    for question in questions:
        by_remedy.setdefault(question.remedy, []).append(question.problem)
    lines = [f"it leaves {counted(len(questions), 'question')} open."]
    for remedy, problems in by_remedy.items():
        lines += ["", *(f"  - {problem}." for problem in problems[:_MOST_SHOWN])]
        if len(problems) > _MOST_SHOWN:
            lines.append(f"  - and {len(problems) - _MOST_SHOWN:,} more of this kind.")
        lines.append(f"    {remedy}")
    return "\n".join(lines)
