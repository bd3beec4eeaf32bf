"""What the parts of a card, a spec or a set of options share: strict fields, and errors in a user's words."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from scorecardc.errors import CardError, suggest

FeatureType = Literal["number", "text", "boolean"]
ValueType = Literal["number", "text", "boolean", "date"]
Flag = Literal["missing", "below_range", "above_range", "unseen"]
Value = bool | float | str

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_SHAPES = {
    "tuple_type": "a list",
    "model_type": "an object",
    "dict_type": "an object",
    "string_type": "text in quotes",
}


def require_storable(text: str) -> str:
    if _UNSTORABLE.search(text):
        raise CardError(f"{text!r} holds a NUL or half of a surrogate pair, which databases refuse. Remove it.")
    return text


def require_matchable(text: str) -> str:
    """For text that an input is compared with."""
    if not text.strip(" "):
        raise CardError('blank text is always a missing value. Remove it; a bin takes those with "missing": true.')
    if text != text.strip(" "):
        raise CardError(f"{text!r} can never match, as inputs lose their outer spaces. Remove the spaces.")
    return require_storable(text)


def listed_value(given: object) -> Value:
    if isinstance(given, bool | str):
        return given
    if isinstance(given, int | float) and abs(given) <= sys.float_info.max:
        return float(given) + 0.0
    raise CardError(
        f"{str(given)[:80]} cannot be a listed value. List text, finite numbers, true or false; "
        'for missing values, give the bin "missing": true.'
    )


Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Count = Annotated[Number, Field(ge=0)]
Text = Annotated[str, Field(strict=True, min_length=1), AfterValidator(require_storable)]


class Part(BaseModel):
    """Immutable, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def explain(error: ValidationError, model: type[BaseModel], data: Any) -> str:
    """Describe the most telling fault that validating `data` as `model` found."""
    # A misspelt key also makes the right one look absent, so it goes first.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    location, kind = fault["loc"], fault["type"]
    if kind == "extra_forbidden":
        key, location = str(location[-1]), location[:-1]
        problem = f'unknown key "{key}". {suggest(key, _keys_at(model, location))}'
    elif kind == "missing" and isinstance(location[-1], str):
        problem, location = f'the key "{location[-1]}" is required. Add it.', location[:-1]
    elif kind == "value_error":
        problem = str(fault["ctx"]["error"])
    elif kind in ("too_short", "string_too_short"):
        problem = "it is empty. Fill it in."
    else:
        wanted = f"should be {_SHAPES[kind]}" if kind in _SHAPES else fault["msg"].removeprefix("Input ")
        problem = f"{repr(fault['input'])[:80]} {wanted}."
    place = ", ".join(_place(location, data))
    return f"{place}: {problem}" if place else problem


def _place(location: Sequence[int | str], data: Any) -> Iterator[str]:
    for step, following in zip(location, [*location[1:], None], strict=False):
        if isinstance(step, int):
            continue
        data = data.get(step) if isinstance(data, Mapping) else None
        if isinstance(following, int) and isinstance(data, Sequence) and following < len(data):
            data = data[following]
            name = data.get("name") if isinstance(data, Mapping) else None
            yield f"{step.removesuffix('s')} {name!r}" if name else f"{step.removesuffix('s')} {following}"
        else:
            yield f'"{step}"'


def _keys_at(model: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    for step in location:
        if step in model.model_fields:
            model = next(_models_in(model.model_fields[str(step)].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
