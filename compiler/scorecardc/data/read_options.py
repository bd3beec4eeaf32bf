"""What a user can say about data, where the data itself is ambiguous."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from numbers import Integral, Real
from typing import Any, ClassVar, Literal, get_args

from scorecardc.card import number_text
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.wording import items

DateOrder = Literal["dmy", "mdy", "ymd", "excel", "sas"]  # the last two count days
DecimalMark = Literal["point", "comma"]
Percent = Literal["number", "fraction"]

_CHOICES = {"decimal": get_args(DecimalMark), "percent": get_args(Percent), "dates": get_args(DateOrder)}
_ROW_OPTIONS = {
    "header_row": (0, "a row's number, counted from 1, or 0 for no header"),
    "first_row": (1, "a row's number, counted from 1"),
    "footer_rows": (0, "a number of rows"),
}


@dataclass(frozen=True)
class ReadOptions:
    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header_row: int | None = None  # rows count from 1, as an editor shows them; 0 for no header
    first_row: int | None = None
    decimal: DecimalMark | None = None
    percent: Percent | None = None
    dates: DateOrder | None = None
    na: tuple[str, ...] = ()
    text: tuple[str, ...] = ()  # columns to train on as text, whatever they look like
    footer_rows: int | None = None  # how many last rows to leave out, not counting empty ones
    column_names: tuple[str, ...] = ()

    KEYS: ClassVar[tuple[str, ...]]

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> "ReadOptions":
        """From a function's `**reading`. None stands for the default."""
        for key in keywords:
            if key not in cls.KEYS:
                raise unknown_keyword(key)
        return cls(**{key: _checked(key, value) for key, value in keywords.items() if value is not None})

    @classmethod
    def taken_from(cls, keywords: Mapping[str, Any]) -> tuple["ReadOptions", dict[str, Any]]:
        """The options among a function's keywords, and its other keywords."""
        own = {key: value for key, value in keywords.items() if key in cls.KEYS}
        return cls.of(own), {key: value for key, value in keywords.items() if key not in own}

    @cached_property
    def na_codes(self) -> tuple[float, ...]:
        """The numbers among `na`, which match however they are spelt."""
        return tuple(float(item) + 0.0 for item in self.na if is_plain_decimal(item))

    @cached_property
    def na_words(self) -> tuple[str, ...]:
        """The rest, which match in any case."""
        return tuple(item for item in self.na if not is_plain_decimal(item))

    def is_na(self, value: float | str) -> bool:
        if isinstance(value, str) and not is_plain_decimal(value):
            return value.strip().lower() in map(str.lower, self.na_words)
        return float(value) in self.na_codes

    def keywords(self) -> dict[str, Any]:
        """What was given, to pass on as `**reading`."""
        return {key: value for key in self.KEYS if (value := getattr(self, key)) not in (None, ())}


ReadOptions.KEYS = tuple(field.name for field in fields(ReadOptions))


def unknown_keyword(key: str, others: Iterable[str] = ()) -> ScorecardError:
    """For a function that takes the options of reading, and these `others`."""
    return ScorecardError(f"There is no keyword {key!r}. {suggest(key, [*others, *ReadOptions.KEYS])}")


def code_or_word(text: str) -> float | str:
    """As the input of a number or a boolean lists a missing value: a code is never in quotes."""
    return float(text) if is_plain_decimal(text) else text


def _checked(key: str, value: object) -> Any:
    if key in ("na", "text", "column_names"):
        return listed_items(key, value)
    if key in _CHOICES:
        word = str(value).strip().lower()
        if word not in _CHOICES[key]:
            raise ScorecardError(f"{option(key)} cannot be {value!r}. {suggest(word, _CHOICES[key])}")
        return word
    if key in _ROW_OPTIONS:
        least, meaning = _ROW_OPTIONS[key]
        if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
            raise ScorecardError(f"{option(key)} takes {meaning}, not {value!r}.")
        return int(value)
    if not isinstance(value, str):
        raise ScorecardError(f"{option(key)} takes text, not {value!r}.")
    return value


def listed_items(key: str, value: object) -> tuple[str, ...]:
    """The value of a keyword that takes a list, or text with commas."""
    if isinstance(value, str):
        value = items(value)
    texts = []
    for item in value if isinstance(value, Iterable) and not isinstance(value, Mapping) else [value]:
        if isinstance(item, bool) or not isinstance(item, str | Real):
            raise ScorecardError(f"{option(key)} takes text or numbers, not {repr(item)[:60]}.")
        texts.append(item.strip() if isinstance(item, str) else number_text(float(item)))
    return tuple(dict.fromkeys(filter(None, texts)))
