"""The fitted objects of optbinning, toad and scorecardpy, each with its own scorer to check the card against."""

import math
import sys
import warnings
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import Card, number_text
from scorecardc.card.numbers import is_plain_decimal
from scorecardc.errors import ScorecardError
from scorecardc.evidence import band_labels
from scorecardc.importers import tables
from scorecardc.importers.draft import Data, Draft, Rows
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_bins import listed_feature, type_of
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.importers.tables.tools import OPTBINNING_UNSEEN, toad_nulls, toad_rules

# toad turns a column of objects into text, and so has a word for each kind of null.
_TOAD_NULLS = {"nan": math.nan, "None": None, "<NA>": pd.NA}


def from_optbinning(model: Any, options: ImportOptions) -> Draft:
    if not hasattr(model, "estimator_"):
        raise ScorecardError("it is not fitted. Call its fit method first.")
    process = model.binning_process_
    columns = {str(name): name for name in process.variable_names}

    def scorer(card: Card, rows: Rows) -> Sequence[float]:
        # It wants the columns that selection dropped, too.
        return model.score(frame_of(card, rows).reindex(columns=list(columns)).rename(columns=columns))

    base_points = float(np.ravel(model.intercept_)[0])
    draft = RunnableDraft("an optbinning Scorecard", settings={"base_points": base_points}, scorer=scorer)
    table = model.table("detailed")
    for name in process.get_support(names=True):
        bins = [_optbinning_bin(row) for row in table[table["Variable"] == name].to_dict("records")]
        overrides = (process.binning_transform_params or {}).get(name, {})
        draft.features.append(_optbinning_feature(draft, str(name), process.get_binned_variable(name), bins, overrides))
    if model.reverse_scorecard or not model.scaling_method:
        draft.higher_is_riskier()
    elif model.scaling_method == "pdo_odds":
        scale = model.scaling_method_params
        keys = {"base_score": "scorecard_points", "good_bad_odds": "odds", "pdo": "pdo"}
        draft.settings["scaling"] = {ours: float(scale[theirs]) for ours, theirs in keys.items()}
    return draft


def _optbinning_bin(row: Data) -> Data:
    counts = {"count": float(row["Count"]), "bad": float(row["Event"])} if "Event" in row else {}
    return {"points": float(row["Points"]), **counts}


def _optbinning_feature(draft: RunnableDraft, name: str, binning: Any, bins: list[Data], overrides: Data) -> Data:
    """`bins` are the ordinary ones, then one for each group of special codes, then the missing one."""
    if not hasattr(binning, "dtype") or not isinstance(binning.cat_unknown, int | None):
        raise ScorecardError(
            f"optbinning's own score fails on feature {name!r}, which is piecewise or has a cat_unknown "
            "that is not a row number. Refit it without."
        )
    numerical = binning.dtype == "numerical"
    ordinary = bins[: len(binning.splits) + 1 if numerical else len(binning.splits)]

    def row_for(setting: str, usual: Data) -> Data:
        if not isinstance(overrides.get(setting), int):
            return usual
        draft.note(f"optbinning's score takes a whole-number {setting} for a row of its table.", name)
        return bins[overrides[setting]]

    missing = row_for("metric_missing", bins[-1])
    missing["missing"] = True
    if any(bin.get("count") for bin in bins[len(ordinary) :]):
        draft.note(
            "Unless it was fitted with 'empirical', optbinning ignores the WoE that it shows for missing "
            "and special values. The card copies the points that it gives them.",
            name,
        )
    if not numerical:
        for bin, categories in zip(ordinary, binning.splits, strict=True):
            bin["values"] = list(categories)
    kind = "number" if numerical else type_of([value for bin in ordinary for value in bin["values"]])
    codes = binning.special_codes
    groups = codes.values() if isinstance(codes, dict) else [] if codes is None else [codes]
    for bin, group in zip(bins[len(ordinary) :], groups, strict=False):
        for code in group if isinstance(group, list | np.ndarray) else [group]:
            # Codes are often shared by all variables, and one of another type never matches.
            if type_of([code]) == kind and not (isinstance(code, Real) and not math.isfinite(code)):
                for earlier in bins:
                    earlier["values"] = [value for value in earlier.get("values", ()) if value != code]
                row_for("metric_special", bin)["values"].append(code)
    if numerical:
        return _optbinning_numbers(draft, name, binning, ordinary, bins)
    draft.known[name] = [value for bin in bins for value in bin.get("values", ()) if isinstance(value, str)]
    if bins[-1].get("count") != 0:
        draft.known[name].append(math.nan)
    elif not all(text.strip(" ") for text in draft.known[name]):
        # It was fitted on blanks and on no nulls, so a card's missing value stands for the blanks.
        del missing["missing"]
    feature = listed_feature(draft, name, bins, kind)
    if binning.cat_unknown is None and bins[-1].get("missing"):
        draft.note(OPTBINNING_UNSEEN, name)
        return feature | {"unseen": "missing"}
    unknown = -1 if binning.cat_unknown is None else binning.cat_unknown
    return feature | {"neutral_points": bins[unknown]["points"]}


def _optbinning_numbers(draft: Draft, name: str, binning: Any, ordinary: list[Data], bins: list[Data]) -> Data:
    # A boolean column is binned as 0 and 1.
    if isinstance(binning.binning_table.max_x, bool | np.bool_):
        for bin in bins:
            bin["values"] = []
        for truth in (False, True):
            ordinary[int(np.digitize(truth, binning.splits))]["values"].append(truth)
        return listed_feature(draft, name, bins, "boolean")
    for bin, interval in zip(ordinary, band_labels(binning.splits), strict=True):
        bin["interval"] = interval
    for bin in bins:
        bin["values"] = [float(code) for code in bin.get("values", ())]
    used = [bin for bin in bins if "interval" in bin or bin["values"] or "missing" in bin]
    return {"name": name, "type": "number", "bins": used}


def from_toad(model: Any, options: ImportOptions) -> Draft:
    if not model.rules:
        raise ScorecardError("it has no rules. Fit or load it first.")
    columns = {str(name): name for name in model.features_}

    def scorer(card: Card, rows: Rows) -> Sequence[float]:
        # It wants the columns whose coefficient is zero, too.
        frame = frame_of(card, rows).reindex(columns=list(columns))
        # One null would turn a column of booleans into text, so rows that have one go apart.
        booleans = [one.column for one in card.all_inputs if one.type == "boolean"]
        scores = np.zeros(len(frame))
        for _, part in frame.groupby([str(nulls) for nulls in frame[booleans].isna().to_numpy().tolist()]):
            typed = part.assign(**{name: part[name].infer_objects() for name in booleans})
            scores[part.index] = model.predict(typed.rename(columns=columns))
        return scores.tolist()

    draft = RunnableDraft("a toad ScoreCard", scorer=scorer)
    draft.features = [_toad_feature(draft, str(name), rule) for name, rule in model.rules.items()]
    if not all("woes" in rule for rule in model.rules.values()):
        draft.note("A loaded ScoreCard has lost its scaling. For probabilities, give the three figures again.")
    elif model.factor > 0:
        scale = {"base_score": model.base_score, "good_bad_odds": model.base_odds}
        pdo = model.pdo / math.log2(model.rate)
        draft.settings["scaling"] = {key: float(figure) for key, figure in scale.items()} | {"pdo": pdo}
    else:
        draft.higher_is_riskier()
    return draft


def _toad_feature(draft: RunnableDraft, name: str, rule: Data) -> Data:
    bins: list[Data] = [{"points": float(points)} for points in rule["scores"]]
    for bin, woe in zip(bins, rule.get("woes", ()), strict=False):
        bin["woe"] = round(float(woe), 6)
    splits = rule["bins"]
    if splits.ndim == 1 and np.issubdtype(splits.dtype, np.number):
        for bin, interval in zip(bins, band_labels(splits[~np.isnan(splits)]), strict=False):
            bin["interval"] = interval
        if "interval" not in bins[-1]:
            bins[-1]["missing"] = True
        return toad_rules(draft, {"name": name, "type": "number", "bins": bins}, None)
    otherwise = None
    for bin, group in zip(bins, splits, strict=True):
        if isinstance(group, str) and group == "else":
            otherwise = bin["points"]
        else:
            bin["values"] = np.array(group, dtype=object).ravel().tolist()
    texts = [value for bin in bins for value in bin.get("values", ()) if isinstance(value, str)]
    draft.known[name] = [_TOAD_NULLS.get(text, text) for text in texts]
    toad_nulls(draft, name, bins)
    if name in draft.spellings:
        draft.spellings[name][None] = _TOAD_NULLS[draft.spellings[name][None]]
    categories = [text for text in texts if text not in _TOAD_NULLS and text.strip(" ")]
    if not categories or not all(map(_is_numeral, categories)):
        if any(map(_is_numeral, categories)):
            draft.note("toad turns a number among words into text. The card takes text only: use astype(str).", name)
        return toad_rules(draft, listed_feature(draft, name, bins), otherwise)
    # The column held numbers or their text: toad does not record which, and a number feature takes both.
    for bin in bins:
        if any(not text.strip(" ") for text in bin.get("values", ())) and None not in draft.spellings.get(name, {}):
            bin["missing"], draft.spellings[name] = True, {None: ""}
        bin["values"] = [text for text in bin.get("values", ()) if _is_numeral(text)]
    return toad_rules(draft, listed_feature(draft, name, bins, "number"), otherwise)


def _is_numeral(text: str) -> bool:
    """Whether it is a number as Python prints one, unlike a code such as 007."""
    return bool(is_plain_decimal(text)) and text in (number_text(float(text)), repr(float(text)))


def from_scorecardpy(frames: Mapping[str, Any], options: ImportOptions) -> Draft:
    """Its card is a dict of frames, whose labels are all that its scorer reads."""
    table = pd.concat(frames, ignore_index=True)
    if not {"variable", "bin", "points"} <= set(table.columns):
        raise ScorecardError(
            "its frames lack variable, bin or points. Give what scorecardpy's scorecard returns, not its bins."
        )
    draft = tables.from_table(table, options.model_copy(update={"tool": "scorecardpy"}))

    def scorer(card: Card, rows: Rows) -> Sequence[float]:
        frame = frame_of(card, rows)
        total = np.full(len(frame), table["points"][table["variable"] == "basepoints"].sum(), dtype=float)
        for name, feature in zip(card.columns, card.features, strict=True):
            column, own = frame[name], table[table["variable"] == name]
            # It matches a special code in a column of integers only, and reads infinity as -999.
            codes = [value for bin in feature.bins for value in bin.values if feature.intervals]
            special = column.isin(codes)
            plain = column[~special].clip(-sys.float_info.max, sys.float_info.max) if feature.intervals else column
            for part in (plain, column[special].astype("int64")):
                total[part.index] += _scorecardpy_points(part, own)
        return total.tolist()

    if "scorecardpy" not in sys.modules or options.special:
        return draft
    draft.scorer = scorer
    return RunnableDraft(**vars(draft))


def _scorecardpy_points(column: Any, table: Any) -> Any:
    if column.empty:
        return 0
    with warnings.catch_warnings(action="ignore"):
        return sys.modules["scorecardpy"].scorecard_ply(column.to_frame(), table)["score"].to_numpy()


def frame_of(card: Card, rows: Rows) -> pd.DataFrame:
    """Rows as the DataFrame that another tool's scorer takes."""
    columns: dict[str, pd.Series] = {column: pd.Series(rows[column], dtype=object) for column in card.columns}
    for column, feature in zip(card.columns, card.features, strict=True):
        if feature.intervals:
            columns[column] = columns[column].where(columns[column].notna(), math.nan).astype(float)
    return pd.DataFrame(columns)
