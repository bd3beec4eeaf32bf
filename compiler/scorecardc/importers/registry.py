"""The importers, and which one a source needs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from scorecardc.card import Card, card_from_dict
from scorecardc.errors import DataError, ScorecardError
from scorecardc.importers import logistic, optbinning, pmml, scorecardpy, tables, toad
from scorecardc.importers.draft import Draft
from scorecardc.importers.json_file import read_json
from scorecardc.importers.options import ImportOptions
from scorecardc.importers.own_table import is_own_table, read_own_table

_PICKLES = (".pkl", ".pickle", ".joblib", ".sav")


def _from_card(card: Card, options: ImportOptions) -> Draft:
    settings = card.to_dict()
    settings.pop("inputs", None)
    inputs = {one.name: one.model_dump(exclude={"name", "type"}) for one in card.all_inputs}
    return Draft("a scorecardc card", settings.pop("features"), settings, inputs)


IMPORTERS: dict[str, Callable[[Any, ImportOptions], Draft]] = {
    "card": _from_card,
    "optbinning": optbinning.from_fitted,
    "toad": toad.from_fitted,
    "toad_export": toad.from_export,
    "scorecardpy": scorecardpy.from_frames,
    "logistic": logistic.from_fitted,
    "woe_map": logistic.from_coefficients,
    "table": tables.from_table,
    "pmml": pmml.from_file,
}


def identify(source: Any) -> tuple[str, Any]:
    """The key of the importer, and what to give it. Other tools are known by name, and never imported."""
    if isinstance(source, Path):
        return _identify_file(source)
    if isinstance(source, Mapping):
        return _identify_mapping(source)
    if isinstance(source, Card):
        return "card", source
    classes = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(source).__mro__}
    known = {
        ("optbinning", "Scorecard"): "optbinning",
        ("toad", "ScoreCard"): "toad",
        ("sklearn", "LogisticRegression"): "logistic",
        ("pandas", "DataFrame"): "table",
    }
    for ancestor, kind in known.items():
        if ancestor in classes:
            return kind, source
    raise ScorecardError(
        "it is not a scorecard. Give an optbinning Scorecard, a toad ScoreCard, a scorecardpy card, a "
        "LogisticRegression with bins=, a points table as a DataFrame, or the path of a file."
    )


def _identify_file(path: Path) -> tuple[str, Any]:
    if not path.is_file():
        raise DataError(f"{path} is not a file. Check the path.")
    with path.open("rb") as file:
        head = file.read(4096)
    if path.suffix.lower() in _PICKLES or head[:2] in (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"):
        raise ScorecardError(
            "it is a pickle, and loading one runs whatever code is in it. If you trust it, load it in Python "
            "and give the object to scorecardc.import_card."
        )
    opening = head.lstrip(b"\xef\xbb\xbf \t\r\n")[:1]
    if path.suffix.lower() == ".json" or opening == b"{":
        return _identify_mapping(read_json(path))
    if path.suffix.lower() in (".pmml", ".xml") or opening == b"<":
        return "pmml", path
    return ("card", read_own_table(path)) if is_own_table(path) else ("table", path)


def _identify_mapping(source: Mapping[Any, Any]) -> tuple[str, Any]:
    parts = list(source.values())
    if "features" in source and isinstance(source["features"], list | tuple):
        return "card", card_from_dict(source)
    if parts and all(hasattr(part, "columns") for part in parts):
        return "scorecardpy", source
    if parts and all(isinstance(part, Mapping) for part in parts):
        return "woe_map" if any("woe_map" in part for part in parts) else "toad_export", source
    raise ScorecardError(
        "it is not a card, nor toad's export, nor a woe_map for each feature. Check that it is a scorecard."
    )
