"""From a column's cells to the values that an input means, with a record of what that took beyond the input."""

import datetime
import warnings
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pydantic import ValidationError

from scorecardc.card import Card, FeatureType, Input, Value, ValueType, number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.card.parts import explain
from scorecardc.card.phrases import value_text
from scorecardc.data.date_cells import DAY, plain_days, require_centuries
from scorecardc.data.dates import DateReader
from scorecardc.data.file_formats import cell_text
from scorecardc.data.read_options import Percent, code_or_word
from scorecardc.data.spelling import NumberSpelling, StrayCell, first_true, matches, share_of_numbers, tidied
from scorecardc.errors import DataError, option
from scorecardc.reference import Coded, Column, read_value
from scorecardc.wording import listing, prose

TYPING_CELLS = 20_000


def is_text(array: pa.Array) -> bool:
    return array.type in (pa.string(), pa.large_string())


def is_number(array: pa.Array) -> bool:
    return pa.types.is_floating(array.type) or pa.types.is_integer(array.type) or pa.types.is_decimal(array.type)


def unwrapped(array: pa.Array) -> pa.Array:
    """The array with its storage form undone."""
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    return array.cast(pa.string()) if array.type in (pa.string_view(), pa.null()) else array


def infer_type(texts: pa.Array, missing: Collection[str]) -> FeatureType | None:
    """What training should take a column of text cells for; None while it has shown only missing values."""
    for part in (texts[:TYPING_CELLS], texts[TYPING_CELLS:]):
        tidy = tidied(pc.unique(part), missing).drop_null()
        if not len(tidy):
            continue
        if matches(tidy, "true|false").true_count == len(tidy):
            return "boolean"
        # Codes such as 007 are names, unless one is a slip among amounts of many lengths.
        padded = matches(tidy, "0[0-9]+").true_count
        are_codes = padded and (50 * padded > len(tidy) or len(pc.unique(pc.utf8_length(tidy))) == 1)
        share = share_of_numbers(tidy)
        if are_codes or not share:
            return "text"
        # Most cells decide, so that a stray word is reported.
        return "number" if share == 1 or share_of_numbers(tidied(part, missing)) > 0.5 else "text"
    return None


@dataclass(frozen=True)
class Stated:
    """What a training spec says about reading a column. The rest is learned from the data."""

    type: ValueType | None = None
    missing: tuple[float | str, ...] | None = None
    percent: Percent | None = None
    true_values: tuple[str, ...] = ()
    false_values: tuple[str, ...] = ()
    categorical: bool | None = None  # whether numbers are codes; None leaves it to a frame's dtype
    grouped: frozenset[str] = frozenset()  # the text that its groups list
    named: frozenset[str] = frozenset()  # that, and the text by which it names any other bin
    kept: frozenset[str] = frozenset()  # the values that have bins, and so are never missing in a text column

    @property
    def words(self) -> list[str]:
        """Each way to spell a missing value, as a cell would."""
        return [value if isinstance(value, str) else number_text(value) for value in self.missing or ()]

    @property
    def codes_and_words(self) -> list[float | str]:
        """`missing` as a number or a boolean takes it."""
        return [code_or_word(word) for word in self.words]

    def input(self, name: str, kind: ValueType, **learned: Any) -> Input:
        missing = (self.missing or ()) if kind == "text" else self.codes_and_words
        data: dict[str, Any] = {"name": name, "type": kind, "missing": missing}
        if kind == "number":
            data["percent"] = self.percent
        try:
            return Input.model_validate(data | learned)
        except ValidationError as error:
            raise DataError(f"The input {name!r}: {explain(error, Input, data | learned)}") from None


@dataclass
class Liberties:
    """What reading a column took that its input does not say."""

    missing: set[float | str] = field(default_factory=set)  # codes, and tokens as they were spelt
    percent: bool = False
    local_numbers: bool = False  # a decimal comma, grouped digits, a currency sign or 31/01/2024: no card states them

    def __or__(self, other: "Liberties") -> "Liberties":
        missing = self.missing | other.missing
        return Liberties(missing, self.percent or other.percent, self.local_numbers or other.local_numbers)


class CellReader:
    """Reads one column as its input says and, where that would refuse a cell, as people write them.

    `categories` stay text whatever the `na` option lists.
    """

    def __init__(self, input: Input, spelling: NumberSpelling, categories: Collection[Value] = ()) -> None:
        self.input, self.liberties = input, Liberties()
        self.options, self._categories = spelling.options, categories
        asked = self.options.percent
        if asked and input.percent and asked != input.percent:
            raise DataError(
                f'{option("percent", asked)} contradicts "inputs", which gives {input.column!r} the percent '
                f'"{input.percent}". Leave the option out.'
            )
        listed = tuple(value for value in input.missing if isinstance(value, str))
        self.percent = input.percent or asked
        self._spelling = replace(spelling, options=replace(self.options, percent=self.percent), listed=listed)
        self._currencies: dict[str, None] = {}
        self._dates = DateReader(self.options.dates)
        self.declared: set[float | str] = set()  # what the file calls missing, and the input does not

    def read(self, array: pa.Array) -> Column:
        """Raises `StrayCell` for a cell that the input cannot hold."""
        array = unwrapped(array)
        if self.input.type == "number":
            return self.without_codes(self._parsed(array) if is_text(array) else _stored_numbers(array))
        if self.input.type == "date":
            days = plain_days(self.input, array)
            if (others := np.flatnonzero(np.isnat(days) & array.is_valid().to_numpy(zero_copy_only=False))).size:
                try:
                    days[others] = self.read_days(coded(array.take(others)))
                except StrayCell as stray:
                    raise StrayCell(int(others[stray.row]), stray.problem) from None
            return days
        if self.input.type == "boolean":
            _require(is_text(array) or is_number(array) or array.type == pa.bool_(), array, "true and false")
        elif pa.types.is_integer(array.type) or pa.types.is_temporal(array.type):
            array = array.cast(pa.string())
        else:
            _require(is_text(array) or is_number(array), array, "text")
        column = coded(array)
        if self.input.type == "text" and is_text(array) and not self.options.na:
            # The scorer reads each level by the input, and there is nothing to add to that.
            return column
        return self.read_levels(column)

    def _parsed(self, cells: pa.Array) -> np.ndarray:
        parsed = self._spelling.read(cells)
        self.liberties.percent |= parsed.has_percent and not self.input.percent
        self.liberties.local_numbers |= parsed.is_local
        for sign, row in parsed.currencies.items():
            self._currencies[sign] = None
            if len(self._currencies) > 1:
                raise StrayCell(row, f"the column has amounts in {prose(self._currencies)}. Convert them to one.")
        blank = np.isnan(parsed.numbers)
        if np.count_nonzero(blank) > cells.null_count:
            for cell in pc.unique(cells.filter(blank)).drop_null().to_pylist():
                if (token := cell.strip(" ")) and token not in self.input.missing:
                    self._took(code_or_word(token))
        return parsed.numbers

    def without_codes(self, numbers: np.ndarray) -> np.ndarray:
        listed = [value for value in self.input.missing if isinstance(value, float)]
        for code in (*listed, *self.options.na_codes):
            if (rows := numbers == code).any():
                numbers = np.where(rows, np.nan, numbers)
                self._took(code)
        return numbers

    def declare_missing(self, codes: pa.Array) -> None:
        """For the values that the file itself calls missing, as SPSS does."""
        for code in pc.unique(codes).drop_null().to_pylist():
            value = cell_text(code) if self.input.type == "text" else code_or_word(cell_text(code))
            if value not in self.input.missing:
                self.declared.add(value)
                self._took(value)

    def _took(self, value: float | str) -> None:
        if value not in self.input.missing:
            self.liberties.missing.add(value)

    def read_days(self, column: Coded) -> np.ndarray:
        """For a date input."""
        days, spelt_otherwise = np.full(len(column.levels) + 1, "NaT", dtype=DAY), []
        for code, level in enumerate(column.levels):
            token = cell_text(level).strip(" ")
            if token and (token.lower() in MISSING_TOKENS or self.options.is_na(token)):
                self._took(code_or_word(token))
                continue
            try:
                days[code] = read_value(self.input, level)
            except DataError:
                spelt_otherwise.append(code)
        if spelt_otherwise:
            self.liberties.local_numbers = True
            cells = [column.levels[code] for code in spelt_otherwise]
            try:
                days[spelt_otherwise] = self._dates.read(cells).to_numpy()
                require_centuries(cells)
            except DataError as error:
                named = (at for at in spelt_otherwise if repr(str(column.levels[at]).lower()) in str(error).lower())
                raise StrayCell(int(np.argmax(column.codes == next(named, spelt_otherwise[0]))), str(error)) from None
        return days[column.codes]

    def read_levels(self, column: Coded) -> Coded:
        """For a text or boolean input."""
        values = []
        for code, level in enumerate(column.levels):
            try:
                values.append(self._value(level))
            except DataError:
                raise StrayCell(int(np.argmax(column.codes == code)), self._problem(level)) from None
        return recoded(column.codes, values)

    def _value(self, level: object) -> Value | datetime.date | None:
        try:
            value = read_value(self.input, level)
        except DataError:
            if self.input.type == "text":
                raise
            return self._loose_boolean(level)
        if isinstance(value, str) and value not in self._categories and self.options.is_na(value):
            self._took(value)
            return None
        return value

    def _loose_boolean(self, level: object) -> Value | datetime.date | None:
        token = str(level).strip(" ")
        if token.strip().lower() in MISSING_TOKENS or self.options.is_na(token):
            self._took(code_or_word(token))
            return None
        return read_value(self.input, token.strip().replace(",", "."))

    def _problem(self, level: object) -> str:
        if self.input.type == "text":
            return f"{level!r} is stored as {type(level).__name__}. Store the column as text."
        cell = str(level)[:60]
        spellings = "".join(f"{word!r}, " for word in (*self.input.true_values, *self.input.false_values))
        return (
            f"{cell!r} is not {spellings}true, false, 1 or 0. Correct it, list it among the input's "
            f'"true_values" or "false_values" or, if it is missing, give {option("na", cell)}.'
        )

    def missing_by_option(self) -> list[float | str]:
        return sorted((value for value in self.liberties.missing if self.options.is_na(value)), key=str)


def card_readers(card: Card, spelling: NumberSpelling) -> list[CellReader]:
    """A reader for each of the card's inputs."""
    categories: dict[str, set[Value]] = {one.name: set() for one in card.all_inputs}
    for feature in (one for one in card.all_features if one.name in categories):
        categories[feature.name].update(value for bin in feature.bins for value in bin.values)
    return [CellReader(one, spelling, categories[one.name]) for one in card.all_inputs]


def warn_of_options(readers: Iterable[CellReader]) -> None:
    """Say where an option gave cells a meaning that the card, and so the code made from it, does not give them."""
    needs: dict[str, dict[str, list[str]]] = {"na": {}, "percent": {}}
    for reader in readers:
        name = repr(reader.input.name)
        if values := reader.missing_by_option():
            needs["na"].setdefault(f'"missing": [{", ".join(map(value_text, values))}]', []).append(name)
        if reader.declared:
            codes = ", ".join(map(value_text, sorted(reader.declared, key=str)))
            warnings.warn(
                f"The file calls some values of {name} missing. The card does not, and generated code will not read "
                f'them that way. Add to the card\'s "inputs" "missing": [{codes}].',
                stacklevel=2,
            )
        if reader.liberties.percent:
            needs["percent"].setdefault(f'"percent": "{reader.options.percent}"', []).append(name)
    for keyword, names_by_need in needs.items():
        if names_by_need:
            remedy = "; ".join(f"{need} for {listing(names, most=50)}" for need, names in names_by_need.items())
            warnings.warn(
                f"{option(keyword)} changed what some cells mean. The card does not say so, and generated code will "
                f'not read them that way. Train with that option, or add to the card\'s "inputs" {remedy}.',
                stacklevel=2,
            )


def _stored_numbers(array: pa.Array) -> np.ndarray:
    _require(is_number(array), array, "numbers")
    if not is_number(array):
        return np.full(len(array), np.nan)
    # Arrow's cast from decimal can miss the nearest float; its cast from text does not.
    exact = array.cast(pa.string()) if pa.types.is_decimal(array.type) else array
    return exact.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)


def _require(suits: bool, array: pa.Array, wanted: str) -> None:
    if not suits and array.null_count < len(array):
        raise StrayCell(first_true(array.is_valid()), f"it is stored as {array.type}. Store it as {wanted}.")


def coded(array: pa.Array) -> Coded:
    if array.null_count == len(array):
        return Coded(np.full(len(array), -1, dtype=np.int32), [])
    encoded = array.dictionary_encode()
    codes = encoded.indices.fill_null(-1) if encoded.null_count else encoded.indices
    return Coded(codes.to_numpy(), encoded.dictionary.to_pylist())


def recoded(codes: np.ndarray, levels: Iterable[Any]) -> Coded:
    """With each level once, and None as the code -1."""
    positions: dict[Any, int] = {}
    return Coded(_codes_among(positions, codes, levels), list(positions))


def _codes_among(positions: dict[Any, int], codes: np.ndarray, levels: Iterable[Any]) -> np.ndarray:
    moved = [-1 if level is None else positions.setdefault(level, len(positions)) for level in levels]
    return np.array([*moved, -1], dtype=np.int32)[codes]


def joined(parts: Sequence[Column]) -> Column:
    """The chunks of one column as a whole."""
    if not isinstance(parts[0], Coded):
        return np.concatenate(parts)
    positions: dict[Any, int] = {}
    codes = [_codes_among(positions, own, levels) for own, levels in parts]
    return Coded(np.concatenate(codes), list(positions))
