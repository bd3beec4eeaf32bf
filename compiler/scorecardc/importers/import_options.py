"""What a user can say where a source is silent or ambiguous. Each is a flag of `scorecardc import`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, FiniteFloat, InstanceOf, ValidationError

from scorecardc.card.parts import Part, explain
from scorecardc.data.read_options import ReadOptions, unknown_keyword
from scorecardc.errors import ScorecardError, option


def _as_texts(given: Any) -> Any:
    """One stands for a list of one, and a column's number for its text."""
    return tuple(map(_as_text, given if isinstance(given, list | tuple) else [given]))


def _as_text(given: Any) -> Any:
    return str(given) if type(given) is int else given


_Texts = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(_as_texts)]
_Column = Annotated[str | None, BeforeValidator(_as_text)]


class ImportOptions(Part):
    name: str | None = None
    version: str | None = None
    base_score: FiniteFloat | None = None
    good_bad_odds: FiniteFloat | None = None
    pdo: FiniteFloat | None = None
    base_points: FiniteFloat | None = None
    score_decimals: int | None = None
    scores_only: bool = False
    if_missing: Literal["neutral", "worst", "reject"] | None = None
    unseen: Literal["neutral", "worst", "reject"] | None = None
    out_of_range: Literal["nearest", "neutral", "worst", "reject"] | None = None

    tool: Literal["optbinning", "toad", "scorecardpy", "none"] | None = None
    feature_column: _Column = None
    bin_column: _Column = None
    points_column: _Column = None
    min_column: _Column = None
    max_column: _Column = None
    ignore_column: _Texts = ()
    ignore_row: tuple[int, ...] = ()
    other_sheets: Literal["join", "ignore"] | None = None
    draft: InstanceOf[Path] | str | None = None
    closed: Literal["left", "right", "both"] | None = None
    gaps: Literal["lower", "upper"] | None = None
    edges_as_printed: bool = False
    split_on: _Texts = ()
    category: _Texts = ()
    codes: _Texts = ()
    catch_all: _Texts = ()
    special: tuple[str | float, ...] = ()

    dialect: str | None = None

    bins: Any = None
    coefficients: Any = None
    bad: Any = None

    data: Any = None
    score_column: str | None = None
    tolerance: Annotated[float, Field(ge=0)] = 1e-6
    max_unbinned: Annotated[float, Field(ge=0, le=1)] = 0.05
    reading: InstanceOf[ReadOptions] = ReadOptions()

    @property
    def reading_of_rows(self) -> ReadOptions:
        """For `data`. The options that are left out describe the file that is imported."""
        return replace(self.reading, sheet=None, delimiter=None, header_row=None, first_row=None)

    @property
    def scaling(self) -> dict[str, float] | None:
        figures = {"base_score": self.base_score, "good_bad_odds": self.good_bad_odds, "pdo": self.pdo}
        given = {key: figure for key, figure in figures.items() if figure is not None}
        if 0 < len(given) < len(figures):
            raise ScorecardError(
                f"The scaling needs all three of {option('base_score')}, {option('good_bad_odds')} and {option('pdo')}."
            )
        return given or None


def options_from(given: dict[str, Any]) -> ImportOptions:
    """Options for reading a file, such as `sheet`, may stand among the others."""
    reading, others = ReadOptions.taken_from(given)
    known = [key for key in ImportOptions.model_fields if key != "reading"]
    for key in others:
        if key not in known:
            raise unknown_keyword(key, known)
    options = {key: value for key, value in others.items() if value is not None} | {"reading": reading}
    try:
        return ImportOptions.model_validate(options)
    except ValidationError as error:
        raise ScorecardError(f"Import options: {explain(error, ImportOptions, options)}") from None
