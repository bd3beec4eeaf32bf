"""What a user can say about a file, where the file itself is ambiguous."""

from dataclasses import dataclass
from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True)
class ReadOptions:
    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header_row: int | None = None  # rows count from 1, as an editor shows them
    first_row: int | None = None
    decimal: Literal["point", "comma"] | None = None
    percent: Literal["number", "fraction"] | None = None
    dates: DateOrder | None = None
    na: tuple[str, ...] = ()
    text: tuple[str, ...] = ()  # columns to train on as text, whatever they look like
