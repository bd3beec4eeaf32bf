"""Bringing in a scorecard from another tool: which importer a source needs, and what follows it."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from scorecardc.card import Card, card_from_dict
from scorecardc.card.enclosure import enclosed_card
from scorecardc.card.limits import MAX_BYTES
from scorecardc.errors import CardError, DataError, ScorecardError
from scorecardc.importers import fitted, logistic, pmml, tables
from scorecardc.importers.coverage import coverage_of, findings
from scorecardc.importers.draft import Draft, amended, card_of, with_reading
from scorecardc.importers.import_options import ImportOptions, options_from
from scorecardc.importers.imported import Imported, verdict
from scorecardc.importers.own_table import OwnTableError, is_own_table, read_own_table
from scorecardc.importers.questions import OpenQuestions
from scorecardc.importers.source_check import (
    RunnableDraft,
    against_data,
    against_scorer,
    against_scorer_on_data,
    texts_in_data,
)
from scorecardc.importers.tables.entries import read_json
from scorecardc.reference import probe_coverage

__all__ = ["Imported", "import_card", "import_with_report"]

_PICKLES = (".pkl", ".pickle", ".joblib", ".sav")


def import_card(source: Any, **options: Any) -> Card:
    """A card that scores as a fitted object or a file does. A check that fails is an error.

    The options are the flags of `scorecardc import`, as keywords. `import_with_report` also gives the card's rules
    and the source's quirks.
    """
    imported = import_with_report(source, **options)
    if not all(one.passes for one in imported.coverage):
        raise ScorecardError(f"The card does not fit the rows. {' '.join(findings(imported.coverage))}")
    if not imported.agrees:
        failed = " ".join(verdict(check) for check in imported.checks if check.rows_over_tolerance)
        raise ScorecardError(f"The card does not score as its source does. {failed}")
    return imported.card


def import_with_report(source: Any, **options: Any) -> Imported:
    """The card with its rules, quirks and checks as data. A failed check is no error."""
    settled = options_from(options)
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    try:
        kind, content = _identify(path or source, settled)
        draft = _IMPORTERS[kind](content, settled)
        name = path.stem if path else kind
        faithful = card_of(draft, name) if isinstance(draft, RunnableDraft) else None
        draft = amended(draft, settled)
        card = card_of(draft, name)
        if settled.reading.na or settled.reading.percent:
            card = card_of(with_reading(draft, settled.reading, texts_in_data(card, settled)), name)
        if faithful and isinstance(draft, RunnableDraft):
            return _checked_by_running(card, faithful, draft, settled)
    except (DataError, OwnTableError):
        raise
    except OpenQuestions as open_:
        raise open_.about(path or f"the {type(source).__name__}") from None
    except ScorecardError as error:
        raise CardError(f"Cannot import {path or f'the {type(source).__name__}'}: {error}") from None
    checks = [] if settled.score_column is None else list(against_data(card, settled))
    return Imported(card, draft.source, draft.quirks, checks, coverage=coverage_of(card, draft, settled))


def _checked_by_running(card: Card, faithful: Card, draft: RunnableDraft, options: ImportOptions) -> Imported:
    """`faithful` is the card without what the user set on top of the source."""
    check, differences = against_scorer(faithful, draft, options)
    if options.data is not None and options.score_column is None:
        checks = [check, against_scorer_on_data(faithful, draft, options)]
    else:
        checks = [check, *against_data(card, options)]
    coverage = coverage_of(card, draft, options)
    unreached = [phrase for reach in probe_coverage(faithful) for phrase in reach.unreached]
    unchecked = [f"No probe row reached this, and perhaps no row can: {phrase}." for phrase in unreached]
    unchecked += draft.unchecked
    return Imported(card, draft.source, draft.quirks, checks, differences, draft.audit, unchecked, coverage)


def _from_card(card: Card, options: ImportOptions) -> Draft:
    settings = card.to_dict()
    settings.pop("inputs", None)
    inputs = {one.name: one.model_dump(exclude={"name"}) for one in card.all_inputs}
    features = settings.pop("features", [])
    for at, segment in enumerate(settings.get("segments", ())):
        features += [feature | {"segment": at} for feature in segment.pop("features")]
    if not card.has_expressions:
        for said in inputs.values():
            del said["type"]
    return Draft("a scorecardc card", features, settings, inputs)


def _from_sql(path: Path, options: ImportOptions) -> Draft:
    # sqlglot and DuckDB take a while to load, and no other source needs them.
    from scorecardc.importers import sql

    return sql.from_file(path, options)


_IMPORTERS: dict[str, Callable[[Any, ImportOptions], Draft]] = {
    "card": _from_card,
    "optbinning": fitted.from_optbinning,
    "toad": fitted.from_toad,
    "toad_export": tables.from_toad_export,
    "scorecardpy": fitted.from_scorecardpy,
    "logistic": logistic.from_fitted,
    "woe_map": logistic.from_coefficients,
    "table": tables.from_table,
    "pmml": pmml.from_file,
    "sql": _from_sql,
}


def _identify(source: Any, options: ImportOptions) -> tuple[str, Any]:
    """The key of the importer, and what to give it. Other tools are known by name, and never imported."""
    if isinstance(source, Path):
        return _identify_file(source, options)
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


def _identify_file(path: Path, options: ImportOptions) -> tuple[str, Any]:
    if not path.is_file():
        raise DataError(f"{path} is not a file. Check the path.")
    with path.open("rb") as file:
        head = file.read(4096)
    if path.suffix.lower() in _PICKLES or head[:2] in (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"):
        raise ScorecardError(
            "it is a pickle, and loading one runs whatever code is in it. If you trust it, load it in Python "
            "and give the object to scorecardc.import_card."
        )
    if path.suffix.lower() in (".sql", ".hql") or options.dialect:
        return "sql", path
    opening = head.lstrip(b"\xef\xbb\xbf \t\r\n")[:1]
    if path.suffix.lower() == ".json" or opening == b"{":
        return _identify_mapping(read_json(path))
    if path.suffix.lower() in (".pmml", ".xml") or opening == b"<":
        is_ours = b'<Application name="scorecardc"' in head and path.stat().st_size <= 4 * MAX_BYTES
        own = enclosed_card(path.read_text(encoding="utf-8", errors="replace")) if is_ours else None
        return ("card", own) if own else ("pmml", path)
    return ("card", read_own_table(path)) if is_own_table(path) else ("table", path)


def _identify_mapping(source: Mapping[Any, Any]) -> tuple[str, Any]:
    parts = list(source.values())
    if any(isinstance(source.get(key), list | tuple) for key in ("features", "segments")):
        return "card", card_from_dict(source)
    if parts and all(hasattr(part, "columns") for part in parts):
        return "scorecardpy", source
    if parts and all(isinstance(part, Mapping) for part in parts):
        return "woe_map" if any("woe_map" in part for part in parts) else "toad_export", source
    raise ScorecardError(
        "it is not a card, nor toad's export, nor a woe_map for each feature. Check that it is a scorecard."
    )
