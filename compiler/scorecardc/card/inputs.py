"""How a card reads each column: what means missing, percentages, and the spellings of a boolean."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema, model_validator

from scorecardc.card.numbers import is_plain_decimal, number_text
from scorecardc.card.parts import Part, Text, ValueType, listed_value, require_matchable
from scorecardc.errors import CardError

# What readers of data files take for a missing number or boolean, in any case, whatever the card lists.
MISSING_TOKENS = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "missing", "\\n", "?", ".", "-")

_STANDARD_SPELLINGS: dict[float | str, bool] = {"true": True, 1.0: True, "false": False, 0.0: False}


def _missing_value(given: object) -> float | str:
    if isinstance(given, bool) or not isinstance(given, int | float | str):
        raise CardError(f"{str(given)[:80]} cannot mean missing. List numbers and text.")
    value = listed_value(given)
    return require_matchable(value) if isinstance(value, str) else value


_MissingValue = Annotated[float | str, PlainValidator(_missing_value), WithJsonSchema({"type": ["string", "number"]})]
_Spelling = Annotated[Text, AfterValidator(require_matchable)]


class Input(Part):
    """One column, and how its raw values are read."""

    name: Text
    type: ValueType
    column: Text = Field(default_factory=lambda given: given.get("name"))
    missing: tuple[_MissingValue, ...] = ()
    percent: Literal["number", "fraction"] | None = None
    true_values: tuple[_Spelling, ...] = ()
    false_values: tuple[_Spelling, ...] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.percent and self.type != "number":
            raise CardError('"percent" is for numbers. Remove it, or change "type".')
        if (self.true_values or self.false_values) and self.type != "boolean":
            raise CardError('"true_values" and "false_values" are for booleans. Remove them, or change "type".')
        for value in self.missing:
            if self.type != "text" and isinstance(value, str) and is_plain_decimal(value):
                raise CardError(f"in quotes, the code {value} would not match the number. Write it without quotes.")
        if self.type == "boolean":
            self._check_spellings()
        return self

    def _check_spellings(self) -> None:
        meanings: dict[float | str, bool | None] = dict(_STANDARD_SPELLINGS)
        for meaning, values in ((True, self.true_values), (False, self.false_values), (None, self.missing)):
            for value in values:
                if meanings.setdefault(_folded(value), meaning) != meaning:
                    raise CardError(f"{value!r} has two meanings among true, false and missing. Give it one.")

    def stated(self) -> dict[str, Any]:
        """As JSON data, with only the keys that say something."""
        data = {key: value for key, value in self.model_dump(mode="json").items() if value}
        if self.column == self.name:
            del data["column"]
        return data

    def deciding(self) -> dict[str, object]:
        """What the fingerprint takes of it, which is nothing if the column is read as it is."""

        def spelt(values: set[float | str]) -> list[str]:
            return sorted(f"text {one}" if isinstance(one, str) else number_text(one) for one in values)

        content = {
            "column": None if self.column == self.name else self.column,
            "missing": spelt(set(self.missing)),
            "percent": self.percent,
            "true_values": spelt(set(map(_folded, self.true_values)) - _STANDARD_SPELLINGS.keys()),
            "false_values": spelt(set(map(_folded, self.false_values)) - _STANDARD_SPELLINGS.keys()),
        }
        return {key: value for key, value in content.items() if value}


def _folded(value: float | str) -> float | str:
    """One form for the spellings that match the same values."""
    if not isinstance(value, str):
        return value
    return float(value) + 0.0 if is_plain_decimal(value) else value.lower()
