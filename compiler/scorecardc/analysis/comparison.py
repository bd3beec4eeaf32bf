"""Two cards side by side: what changed, in plain words, and what that does to real rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from scorecardc.analysis.decisions import decision_edges
from scorecardc.analysis.measures import ratio
from scorecardc.analysis.results import Result, shift_bands
from scorecardc.analysis.summing import row_keywords, weighted_source
from scorecardc.card import Bin, Card, Feature, Input, Value, number_text, require_card
from scorecardc.card.phrases import value_text
from scorecardc.data.analysis_source import PairSums
from scorecardc.data.counts import Counts
from scorecardc.data.frames import opened
from scorecardc.data.weighed import Weighed
from scorecardc.errors import DataError
from scorecardc.evidence import bin_label, gini
from scorecardc.wording import counted

_SWAPS = ("approved by both", "swapped in", "swapped out", "approved by neither")
_FLAGGED = {
    "missing": "missing values",
    "below_range": "values below the range",
    "above_range": "values above the range",
    "unseen": "unseen values",
}
_PERCENTS = {None: "not accepted", "number": "13.5", "fraction": "0.135"}


@dataclass(frozen=True, repr=False)
class Diff(Result):
    """The tables after `changes` need data; `decisions` also needs them in both cards."""

    identical: bool
    old_fingerprint: str
    new_fingerprint: str
    changes: pd.DataFrame
    cards: pd.DataFrame | None = None
    shifts: pd.DataFrame | None = None
    features: pd.DataFrame | None = None
    swaps: pd.DataFrame | None = None
    decisions: pd.DataFrame | None = None


def diff(
    old: Card,
    new: Card,
    data: Any = None,
    target: str | None = None,
    *,
    cutoff: float | None = None,
    **keywords: Any,
) -> Diff:
    """Compare two cards and, given a DataFrame or a file, their scores. Each card reads it by its own inputs.

    The swap set is at `cutoff`, else where each card's top decision starts, else at the old median score.
    Labels, weights and options of reading are keywords, as for `validate`, and default to the new card's.
    """
    require_card(old)
    require_card(new)
    roles, options = row_keywords(target, keywords)
    listed = pd.DataFrame(_changes(old, new), columns=list(Change._fields), dtype=object)
    heading = (old.fingerprint == new.fingerprint, old.fingerprint, new.fingerprint, listed)
    if data is None:
        return Diff(*heading)
    data = opened(data, options, [*old.columns, *new.columns])
    source, factors = weighted_source(new, data, roles, options)
    pairs = source.pair_sums(old, new)
    if factors is not None:
        pairs = pairs.reweighted(factors)
    if np.isnan(pairs.old).all() or np.isnan(pairs.new).all():
        raise DataError("One of the cards gives no row a score. Check the data and the cards' rules.")
    old_scores, new_scores = _by_score(pairs.old, pairs.counts), _by_score(pairs.new, pairs.counts)
    old_cutoff, new_cutoff = _cutoffs(old, new, old_scores.weight) if cutoff is None else (cutoff, cutoff)
    was, now = pairs.old >= old_cutoff, pairs.new >= new_cutoff
    return Diff(
        *heading,
        cards=pd.DataFrame([_card_row("old", old_scores, old_cutoff), _card_row("new", new_scores, new_cutoff)]),
        shifts=_shifts(pairs),
        features=_feature_shifts(pairs),
        swaps=_groups("group", _SWAPS, np.select([was & now, now, was], [0, 1, 2], 3), pairs.counts),
        decisions=_decisions(old, new, pairs) if old.decisions and new.decisions else None,
    )


def _by_score(scores: np.ndarray, counts: Weighed) -> Weighed:
    codes, keys = pd.factorize(scores, sort=True)
    return counts.map(lambda own: replace(own.regrouped(codes, len(keys)), keys=keys))


def _cutoffs(old: Card, new: Card, old_scores: Counts) -> tuple[float, float]:
    was, now = decision_edges(old), decision_edges(new)
    median = old_scores.quantiles(np.array([0.5])).tolist()
    return (was or now or median)[-1], (now or was or median)[-1]


def _card_row(name: str, counts: Weighed, cutoff: float) -> dict[str, Any]:
    scores = counts.weight
    weight, approved = scores.rows_and_blank.sum(), scores.where(scores.keys >= cutoff)
    return {
        "card": name,
        "rows": int(counts.rows.rows_and_blank.sum()),
        "weight": weight,
        "rejected": int(counts.rows.blank.sum()),
        "mean_score": np.average(scores.keys, weights=scores.rows),
        "cutoff": cutoff,
        "approval_rate": approved.rows.sum() / weight,
        "approved_bad_rate": float(ratio(approved.bad.sum(), approved.known.rows.sum())),
        "gini": gini(scores.good, scores.bad),
    }


def _groups(heading: str, names: Sequence[str], codes: np.ndarray, counts: Weighed) -> pd.DataFrame:
    rows, groups = (own.regrouped(codes, len(names)) for own in (counts.rows, counts.weight))
    share, bad_rate = groups.rows / groups.rows.sum(), ratio(groups.bad, groups.known.rows)
    return pd.DataFrame({heading: names, "rows": rows.rows.astype(int), "share": share, "bad_rate": bad_rate})


def _shifts(pairs: PairSums) -> pd.DataFrame:
    # Scores have nine decimals at most, so rounding takes away only the subtraction's noise.
    shift = np.nan_to_num(np.round(pairs.new - pairs.old, 9))
    names, codes = shift_bands(shift, "unchanged")
    codes[np.isnan(pairs.new) & ~np.isnan(pairs.old)] = len(names)
    codes[np.isnan(pairs.old) & ~np.isnan(pairs.new)] = len(names) + 1
    table = _groups("shift", [*names, "newly rejected", "no longer rejected"], codes, pairs.counts)
    return table[table.rows > 0].drop(columns="bad_rate").reset_index(drop=True)


def _feature_shifts(pairs: PairSums) -> pd.DataFrame:
    scored_by_both = pairs.counts.weight.rows[~np.isnan(pairs.old + pairs.new)].sum()
    rows = [
        (name, shift.rows_changed, shift.totals.sum() / scored_by_both, shift.largest)
        for name, shift in pairs.shifts.items()
        if shift.rows_changed
    ]
    table = pd.DataFrame(rows, columns=["feature", "rows_changed", "mean_shift", "largest_shift"])
    return table.sort_values("mean_shift", key=abs, ascending=False, kind="stable", ignore_index=True)


def _decisions(old: Card, new: Card, pairs: PairSums) -> pd.DataFrame:
    def decided(card: Card, scores: np.ndarray) -> np.ndarray:
        labels = np.array([decision.label for decision in card.rising_decisions], dtype=object)
        return np.where(np.isnan(scores), "(rejected)", labels[np.searchsorted(decision_edges(card), scores, "right")])

    moves = pd.MultiIndex.from_arrays([decided(old, pairs.old), decided(new, pairs.new)])
    codes, distinct = pd.factorize(moves, sort=True)
    table = _groups("old_decision", list(distinct.get_level_values(0)), codes, pairs.counts)
    table.insert(1, "new_decision", distinct.get_level_values(1))
    return table


class Change(NamedTuple):
    feature: str | None  # None for the card as a whole
    kind: str
    change: str


def _changes(old: Card, new: Card) -> list[Change]:
    """Every difference in what decides outputs, and in the card's name and version."""
    found = [Change(None, kind, text) for kind, text in _compare(_card_facts(old), _card_facts(new))]
    before, after = ({feature.name: feature for feature in card.features} for card in (old, new))
    if [name for name in before if name in after] != [name for name in after if name in before]:
        found.append(Change(None, "reasons", "The features are in another order, which breaks ties between reasons."))
    found += [
        Change(name, "feature", f"Removed. It had {_extent(feature)}.")
        for name, feature in before.items()
        if name not in after
    ]
    gives_reasons = bool(old.reasons and new.reasons)
    old_inputs = {one.name: one for one in old.all_inputs}
    for (name, feature), input in zip(after.items(), new.all_inputs, strict=True):
        if name in before:
            told = [
                *_compare(_input_facts(old_inputs[name]), _input_facts(input)),
                *_feature_changes(before[name], feature, gives_reasons),
            ]
        else:
            plain = _input_facts(Input(name=name, type=feature.type))
            told = [("feature", f"Added, with {_extent(feature)}.")]
            told += [
                (kind, f"{subject}: {text}.")
                for subject, (kind, text) in _input_facts(input).items()
                if text != plain[subject][1]
            ]
        found += [Change(name, kind, text) for kind, text in told]
    return found


# What each fact is called, with its kind and its value in words.
_Facts = dict[str, tuple[str, str]]


def _compare(old: _Facts, new: _Facts) -> Iterator[tuple[str, str]]:
    for subject, (kind, now) in new.items():
        if subject in old and old[subject][1] != now:
            yield kind, f"{subject}: was {old[subject][1]}, now {now}."


def _scale_text(card: Card) -> str:
    if not card.scaling:
        return "none"
    base, odds, pdo = map(number_text, (card.scaling.base_score, card.scaling.good_bad_odds, card.scaling.pdo))
    return f"{base} points at odds of {odds}:1, {pdo} to double"


def decisions_text(card: Card) -> str:
    return ", ".join(f"{band.label} {band.interval}" for band in card.rising_decisions) or "none"


def _card_facts(card: Card) -> _Facts:
    return {
        "Name": ("label", repr(card.name)),
        "Version": ("label", card.version),
        "Base points": ("points", number_text(card.base_points)),
        "Decimals of the points": ("scale", str(card.decimals)),
        "Decimals of the score": ("scale", str(card.final_decimals)),
        "Clamp": ("scale", " to ".join(map(number_text, card.clamp or ())) or "none"),
        "Scale": ("scale", _scale_text(card)),
        "Decisions": ("decisions", decisions_text(card)),
        "Reason codes for a row": ("reasons", str(card.reasons)),
    }


def _input_facts(input: Input) -> _Facts:
    def in_full(values: Iterable[Value]) -> str:
        return ", ".join(sorted(set(map(value_text, values)))) or "none"

    return {
        "Column": ("input", repr(input.column)),
        "Values that mean missing": ("input", in_full(input.missing)),
        "Reading of 13.5%": ("input", _PERCENTS[input.percent]),
        "Further spellings of true": ("input", in_full(input.true_values)),
        "Further spellings of false": ("input", in_full(input.false_values)),
    }


def _feature_facts(feature: Feature, gives_reasons: bool) -> _Facts:
    facts: _Facts = {"Type": ("type", feature.type)}
    facts |= {f"Rule for {_FLAGGED[flag]}": ("rule", rule) for flag, rule in feature.rules.items()}
    if "neutral" in feature.rules.values():
        facts["Neutral points"] = ("points", number_text(feature.neutral_points))
    if gives_reasons:
        facts["Reason code"] = ("reasons", repr(feature.reason))
        facts["Points that losses are counted from"] = ("reasons", number_text(feature.reason_baseline))
    return facts


def _bin_facts(bin: Bin, label: str, gives_reasons: bool) -> _Facts:
    facts = {
        f"Points for {label}": ("points", number_text(bin.points)),
        f"WOE for {label}": ("woe", "none" if bin.woe is None else number_text(bin.woe)),
    }
    own_code = repr(bin.reason) if bin.reason else "the feature's"
    return facts | ({f"Reason code for {label}": ("reasons", own_code)} if gives_reasons else {})


def _feature_changes(old: Feature, new: Feature, gives_reasons: bool) -> Iterator[tuple[str, str]]:
    yield from _compare(_feature_facts(old, gives_reasons), _feature_facts(new, gives_reasons))
    before, after = (
        {(bin.interval, frozenset(bin.values), bin.missing): bin for bin in feature.bins} for feature in (old, new)
    )
    for key, bin in before.items():
        if key not in after:
            yield "bins", f"Bin {bin_label(bin)} is gone. It gave {_points(bin.points)}."
    for key, bin in after.items():
        label = bin_label(bin)
        if key in before:
            yield from _compare(*(_bin_facts(one, label, gives_reasons) for one in (before[key], bin)))
        else:
            yield "bins", f"Bin {label} is new. It gives {_points(bin.points)}."
    if [key for key in before if key in after] != [key for key in after if key in before]:
        yield "bins", "The bins are in another order, which changes their numbers."
    if before.keys() != after.keys():
        yield from _moved_values(old, new)


def _moved_values(old: Feature, new: Feature) -> Iterator[tuple[str, str]]:
    """Listed values by what became of them, since the label of a long bin does not show them all."""
    homes = [{value: at for at, bin in enumerate(feature.bins) for value in bin.values} for feature in (old, new)]
    moves: dict[tuple[int | None, ...], list[Value]] = {}
    for value in homes[0] | homes[1]:
        moves.setdefault(tuple(home.get(value) for home in homes), []).append(value)
    for (source, destination), values in moves.items():
        label = bin_label(Bin(values=tuple(values), points=0))
        if source is None or destination is None:
            yield "bins", f"{'Newly' if source is None else 'No longer'} listed: {label}."
        elif 2 * len(values) <= len(old.bins[source].values):
            was, now = _points(old.bins[source].points), _points(new.bins[destination].points)
            yield "bins", f"Moved from a bin of {was} to one of {now}: {label}."


def _points(points: float) -> str:
    return f"{number_text(points)} point{'' if abs(points) == 1 else 's'}"


def _extent(feature: Feature) -> str:
    points = sorted(bin.points for bin in feature.bins)
    lowest = f"{number_text(points[0])} to " if points[0] < points[-1] else ""
    return f"{counted(len(points), 'bin')}, of {lowest}{_points(points[-1])}"
