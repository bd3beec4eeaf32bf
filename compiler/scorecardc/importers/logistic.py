"""A logistic regression on WOE, with the table of bins that gives the WOE."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import Card, Scaling
from scorecardc.data.column_names import loosely
from scorecardc.errors import ScorecardError, option, suggest
from scorecardc.importers import tables
from scorecardc.importers.draft import Draft, Rows
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.importers.tables.entries import SourceTable, entries_of_mapping, is_figure, read_json, read_table
from scorecardc.importers.tables.tools import WOE_TABLE
from scorecardc.reference import score_rows

_INTERCEPTS = ("intercept", "const", "(intercept)")


def from_fitted(model: Any, options: ImportOptions) -> Draft:
    if not hasattr(model, "coef_") or len(model.classes_) != 2:
        raise ScorecardError("it is not fitted to two classes. Fit it to good and bad first.")
    if options.bins is None:
        raise ScorecardError("it knows only WOE. Give bins=, a table or JSON with the WOE of each bin.")
    classes = model.classes_.tolist()
    bad = 1 if options.bad is None else options.bad
    if bad not in classes or (options.bad is None and 0 not in classes):
        raise ScorecardError(f"its classes are {classes[0]!r} and {classes[1]!r}. Say which is bad with bad=.")
    sign = 1 if bad == classes[1] else -1
    table = _woe_table(options.bins, options)
    in_table = list(dict.fromkeys(entry.feature for entry in table.entries))
    columns = getattr(model, "feature_names_in_", None)
    if columns is None and len(in_table) != model.n_features_in_:
        raise ScorecardError(
            f"it has {model.n_features_in_} unnamed coefficients, and bins= has {len(in_table)} features. "
            "Fit it on a DataFrame, or give just its features, in its order."
        )
    weights = dict(zip(in_table if columns is None else columns, (sign * model.coef_[0]).tolist(), strict=True))
    draft, woes, scaling = _draft(table, weights, sign * float(np.ravel(model.intercept_)[0]), options)
    if columns is None:
        draft.note("The model has no column names, so its coefficients go to the features in the bins' order.")

    def scorer(card: Card, rows: Rows) -> Sequence[float]:
        taken = zip(woes, score_rows(card, rows, "bins").values(), strict=True)
        matrix = np.array([[own[-1 if at is None else at] for at in bins] for own, bins in taken]).T
        log_odds = model.decision_function(matrix if columns is None else pd.DataFrame(matrix, columns=columns))
        return scaling.offset - scaling.factor * sign * log_odds

    # The model sees WOE alone, so its rows go through the card's own bins.
    unchecked = ["The model holds no bins, so the check covers the points, and not which bin a value takes."]
    draft.scorer, draft.spellings = scorer, {}
    return RunnableDraft(**vars(draft), unchecked=unchecked)


def from_coefficients(bins: Mapping[str, Any], options: ImportOptions) -> Draft:
    given = options.coefficients
    weights = read_json(Path(given)) if isinstance(given, str | os.PathLike) else dict(given or {})
    intercepts = [key for key in weights if loosely(str(key)) in _INTERCEPTS]
    if len(intercepts) != 1 or not all(map(is_figure, weights.values())):
        raise ScorecardError(
            f"it holds WOE, and no points. Give {option('coefficients')}, a file with the model's log odds of bad "
            'as JSON such as {"intercept": -2.1, "age": 0.9}; or, in Python, import_card(model, bins=this).'
        )
    intercept = weights.pop(intercepts[0])
    return _draft(_woe_table(bins, options), weights, intercept, options)[0]


def _woe_table(bins: Any, options: ImportOptions) -> SourceTable:
    if isinstance(bins, str | os.PathLike):
        bins = read_json(Path(bins)) if Path(bins).suffix.lower() == ".json" else Path(bins)
    if not isinstance(bins, Mapping):
        return read_table(bins, options, figure="woe")
    if bins and all(hasattr(part, "columns") for part in bins.values()):
        return read_table(pd.concat(bins, ignore_index=True), options, figure="woe")
    for name, part in bins.items():
        if not isinstance(part, Mapping) or "woe_map" not in part:
            raise ScorecardError(f'feature {name!r} has no "woe_map". Give it one: the WOE of each bin\'s label.')
    table = entries_of_mapping({name: part["woe_map"] for name, part in bins.items()})
    for name, part in bins.items():
        splits = part.get("split_points") or []
        if not isinstance(splits, list | tuple) or not all(map(is_figure, splits)):
            raise ScorecardError(f'the "split_points" of {name!r} are not a list of numbers. Correct them.')
        if splits:
            table.exact_edges[str(name)] = [float(split) for split in splits]
    return table


def _draft(
    table: SourceTable, weights: Mapping[str, float], intercept: float, options: ImportOptions
) -> tuple[Draft, list[list[float]], Scaling]:
    """The draft, each feature's WOE as the model takes it (by bin, then for no bin), and the scaling."""
    scaling = required_scaling(options)
    in_table = {entry.feature for entry in table.entries}
    by_feature = {_feature_for(str(column), in_table): weight for column, weight in weights.items()}
    if len(by_feature) < len(weights):
        raise ScorecardError("two of its coefficients are for one feature. Keep one.")
    table.entries = [entry for entry in table.entries if entry.feature in by_feature]
    draft = tables.draft_of(table, WOE_TABLE, options)
    for name in sorted(in_table - set(by_feature)):
        draft.note("The model has no coefficient for some features of the bins, which are left out.", name)
    draft.features.sort(key=lambda feature: list(by_feature).index(feature["name"]))
    # A model's coefficients are mostly negative if its WOE is of good over bad.
    woe_sign = -1 if sum(by_feature.values()) < 0 else 1
    if woe_sign < 0:
        draft.note("The source's WOE is ln(good share / bad share). The card shows it with the opposite sign.")
    woes = [[*(bin["points"] for bin in feature["bins"]), feature["neutral_points"]] for feature in draft.features]
    for feature in draft.features:
        per_woe = -scaling.factor * by_feature[feature["name"]]
        feature["neutral_points"] *= per_woe
        for bin in feature["bins"]:
            bin.update(woe=round(woe_sign * bin["points"], 6), points=per_woe * bin["points"])
    draft.settings["base_points"] = scaling.offset - scaling.factor * intercept
    return draft, woes, scaling


def required_scaling(options: ImportOptions) -> Scaling:
    if not options.scaling or min(options.scaling["pdo"], options.scaling["good_bad_odds"]) <= 0:
        raise ScorecardError(
            f"points need a scaling. Give {option('base_score')}, and {option('good_bad_odds')} and {option('pdo')} "
            "above 0, such as 600, 50 and 20."
        )
    return Scaling.model_construct(**options.scaling)  # type: ignore[arg-type]


def _feature_for(column: str, names: set[str]) -> str:
    if column in names:
        return column
    wanted = {loosely(column), re.sub("^woe|woe$", "", loosely(column))}
    alike = [name for name in names if loosely(name) in wanted]
    if len(alike) != 1:
        raise ScorecardError(
            f"the bins have no feature for the coefficient {column!r}. {suggest(column, sorted(names))}"
        )
    return alike[0]
