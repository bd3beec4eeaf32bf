"""From a file's column to one that the scorer or the trainer takes."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.card import FeatureType
from scorecardc.card.numbers import PLAIN_DECIMAL
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.spelling import NumberSpelling, StrayCell, first_true, matches, share_of_numbers, tidied
from scorecardc.reference import Coded, Column

_TYPING_CELLS = 20_000


def is_text(array: pa.Array) -> bool:
    return array.type in (pa.string(), pa.large_string())


def unwrapped(array: pa.Array) -> pa.Array:
    """The array with its storage form undone."""
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    return array.cast(pa.string()) if array.type in (pa.string_view(), pa.null()) else array


def is_number(array: pa.Array) -> bool:
    return pa.types.is_floating(array.type) or pa.types.is_integer(array.type) or pa.types.is_decimal(array.type)


def infer_type(array: pa.Array, options: ReadOptions, typed: bool) -> FeatureType | None:
    """What training should take a column for; None while it has shown only missing values."""
    if typed:
        return "number" if is_number(array) else "boolean" if array.type == pa.bool_() else "text"
    for part in (array[:_TYPING_CELLS], array[_TYPING_CELLS:]):
        tidy = tidied(pc.unique(part), options).drop_null()
        if not len(tidy):
            continue
        if matches(tidy, "true|false").true_count == len(tidy):
            return "boolean"
        # Codes such as 007 are names, unless one is a slip among amounts of many lengths.
        padded = matches(tidy, "0[0-9]+").true_count
        are_codes = padded and (50 * padded > len(tidy) or len(pc.unique(pc.utf8_length(tidy))) == 1)
        if are_codes or not share_of_numbers(tidy):
            return "text"
        # Most cells decide, so that a stray word is reported.
        numbers = share_of_numbers(tidy) == 1 or share_of_numbers(tidied(part, options)) > 0.5
        return "number" if numbers else "text"
    return None


def convert(array: pa.Array, kind: FeatureType, spelling: NumberSpelling) -> Column:
    if kind == "number":
        numbers = spelling.parse(array) if is_text(array) else _stored_numbers(array)
        codes = [float(token) for token in spelling.options.na if re.fullmatch(PLAIN_DECIMAL, token.strip())]
        return np.where(np.isin(numbers, codes), np.nan, numbers) if codes else numbers
    if kind == "text":
        spelt_one_way = pa.types.is_integer(array.type) or pa.types.is_temporal(array.type)
        _require(is_text(array) or spelt_one_way, array, "text")
        return coded(array if is_text(array) else array.cast(pa.string()))
    _require(is_text(array) or is_number(array) or array.type == pa.bool_(), array, "true and false")
    tidy = tidied(array.cast(pa.string()), spelling.options)
    if (row := first_true(pc.invert(matches(tidy, r"true|false|[01]([.,]0+)?")))) >= 0:
        shown = repr(str(array[row].as_py())[:60])
        raise StrayCell(row, f"{shown} is not true, false, 1 or 0. Correct it or, if it is missing, give --na={shown}.")
    return coded(matches(tidy, r"true|1.*"))


def _stored_numbers(array: pa.Array) -> np.ndarray:
    _require(is_number(array), array, "numbers")
    # Arrow's cast from decimal can miss the nearest float; its cast from text does not.
    exact = array.cast(pa.string()) if pa.types.is_decimal(array.type) else array
    return exact.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)


def coded(array: pa.Array) -> Coded:
    encoded = array.dictionary_encode()
    codes = encoded.indices.fill_null(-1) if encoded.null_count else encoded.indices
    return Coded(codes.to_numpy(), encoded.dictionary.to_pylist())


def joined(parts: list[Column]) -> Column:
    """The chunks of one column as a whole."""
    if not isinstance(parts[0], Coded):
        return np.concatenate(parts)
    positions: dict[object, int] = {}
    codes = [
        np.array([*(positions.setdefault(level, len(positions)) for level in levels), -1], np.int32)[own]
        for own, levels in parts
    ]
    return Coded(np.concatenate(codes), list(positions))


def _require(suits: bool, array: pa.Array, wanted: str) -> None:
    if not suits and array.null_count < len(array):
        raise StrayCell(first_true(array.is_valid()), f"it is stored as {array.type}. Store it as {wanted}.")
