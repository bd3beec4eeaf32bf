"""A card's baseline, the drift from it by period, and performance where outcomes are known."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from scorecardc.analysis.measures import (
    Stability,
    baseline_rows,
    ratio,
    slot_points,
    stability,
    worst,
)
from scorecardc.analysis.oversampling import with_population_baseline
from scorecardc.analysis.performance import FALLEN, performance
from scorecardc.analysis.results import Result, slot_labels, stacked
from scorecardc.analysis.summing import row_keywords, summed
from scorecardc.card import Card, require_card, revise
from scorecardc.data.analysis_source import GroupSource, source_of
from scorecardc.data.column_names import count_matches
from scorecardc.data.counts import Counts, baseline_of
from scorecardc.data.data_file import DataFile
from scorecardc.data.flag_tally import FlagTally
from scorecardc.data.frames import as_pandas, column_finder, opened
from scorecardc.data.grouping import ALL, BLANK, GroupSums, Layout, as_texts, require_per
from scorecardc.data.read_options import DateOrder, ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.samples import PRIVATE_ROWS
from scorecardc.errors import DataError, option
from scorecardc.evidence import band_labels
from scorecardc.reference import FLAGS, feature_tables

# The columns of the counts that the monitoring SQL gives.
_KEY = "counted_for"
_TEXTS, _NUMBERS = (_KEY, "period", "outcome"), ("part", "bin", "row_count", "score_sum")

_RARE = "(rare values)"
# A period of the calendar, or a number that is too short to be an account's or a telephone's.
_NOT_TEXT = re.compile(rf"\d{{4}}(-\d\d(-\d\d)?|-W\d\d|Q\d)|-?\d{{1,6}}(\.\d+)?|{re.escape(ALL)}|{re.escape(BLANK)}")


def with_baseline(card: Card, data: Any, target: str | None = None, **keywords: Any) -> Card:
    """The card with a DataFrame's or a file's rows as its baseline. Nothing else in it changes.

    With a `target`, only rows that have an outcome count, and the bads in each bin are recorded too. Labels, weights
    and options of reading are keywords, as for `validate`.
    """
    sums = summed(card, data, *row_keywords(target, keywords)).sums
    parts = [own if target is None else own.known for own in (sums.scores, *sums.slots)]
    # A baseline has one count for each bin, which tests take for rows.
    scale = float(ratio(parts[0].rows.rows_and_blank.sum(), parts[0].weight.rows_and_blank.sum()))
    scores, *slots = (Counts(own.weight.keys, own.weight.cells * scale, own.weight.blank * scale) for own in parts)
    return revise(card, baseline=baseline_of(card, scores, slots))


@dataclass(frozen=True, repr=False)
class Monitoring(Result):
    """`status` is the worst of the score, any feature and the outcomes, in any period. The last period is "(all)"."""

    fingerprint: str
    status: str
    baseline_rows: float
    baseline_mean_score: float
    periods: pd.DataFrame
    features: pd.DataFrame
    bins: pd.DataFrame
    score_bands: pd.DataFrame
    flags: FlagTally | None = field(default=None, repr=False)  # of a file's rows, with the commonest unseen values


def monitor(
    card: Card,
    data: Any,
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    good: object = None,
    per: str | None = None,
    progress: Callable[[str], None] | None = None,
    **reading: Any,
) -> Monitoring:
    """Compare rows with the card's baseline, grouped `by` a column. Dates go by month, or as `per` says.

    `data` is a DataFrame or a file, which is streamed. It may hold the result of `monitoring_sql` in place of rows.
    """
    options, roles = ReadOptions.of(reading), Roles(target, bad, good, by=by).for_card(card)
    data = opened(data, options, [*card.columns, *roles.extra, _KEY, *_NUMBERS])
    if count_matches(map(str, data.columns), [_KEY]):
        return _monitoring(card, _ExportedCounts.of(data, roles), per, options.dates)
    sampling = card.training and card.training.sampling
    if sampling and sampling.weight and count_matches(map(str, data.columns), [sampling.weight]):
        warnings.warn(
            f"Monitoring counts each row once, and the baseline is weighted by {sampling.weight!r}. If these rows "
            "are a weighted sample too, use validate, which weights them.",
            stacklevel=2,
        )
    flags = FlagTally(card) if isinstance(data, DataFile) else None
    source = source_of(card, data, roles, options, flags=flags, progress=progress)
    return replace(_monitoring(card, source, per, options.dates), flags=flags)


def monitor_counts(
    card: Card,
    counts: Any,
    target: str | None = None,
    *,
    bad: object = None,
    good: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
) -> Monitoring:
    """What `monitor` gives for the rows, from the result of `monitoring_sql` as a DataFrame.

    Results for several days or tables can be joined end to end. `target` is the column that the outcomes
    came from, if not the one that the card was trained on.
    """
    require_card(card)
    return _monitoring(card, _ExportedCounts(as_pandas(counts), Roles(target, bad, good)), per, dates)


class _ExportedCounts:
    """A source whose sums a warehouse has already made."""

    def __init__(self, frame: pd.DataFrame, roles: Roles) -> None:
        names = [str(name) for name in frame.columns]
        if absent := [name for name in (_KEY, *_NUMBERS) if not count_matches(names, [name])]:
            raise DataError(f"The counts have no column {absent[0]!r}. Give the whole result of the monitoring SQL.")
        finder = column_finder(frame)
        held = [name for name in (*_TEXTS, *_NUMBERS) if count_matches(names, [name])]
        self._columns = {name: frame.iloc[:, finder.position(name)] for name in held}
        self._roles = roles

    @classmethod
    def of(cls, data: DataFile | pd.DataFrame, roles: Roles) -> "_ExportedCounts":
        """For counts that stand in for rows, and so must be split as the rows would be."""
        names = [str(name) for name in data.columns]
        for keyword, given, column in (("by", roles.by, "period"), ("target", roles.target, "outcome")):
            if given and not count_matches(names, [column]):
                raise DataError(
                    f"The counts are not split by {given!r}. Give {option(keyword, given)} for their query too."
                )
        if isinstance(data, DataFile):
            data = data.frame(raw=[name for name in names if count_matches([name], (*_TEXTS, "feature"))])
        return cls(data, roles)

    def group_sums(self, layout: Layout, per: str | None) -> GroupSums:
        card, columns = layout.card, self._columns
        if set(as_texts(columns[_KEY]).levels) - {layout.key}:
            raise DataError(
                "These counts are for another card or baseline. Get this card's query with "
                f"{option('monitoring_sql', flag='--sql')}."
            )
        sums = GroupSums(layout, None, labelled="outcome" in columns)
        part, bin, rows = self._whole_numbers([cells.shape[2] for cells in sums.parts])
        blank = pd.Series([""] * len(rows), dtype=object)
        target = self._roles.target or (card.training.target if card.training else None) or "outcome"
        roles, labels = self._roles._replace(target=target).for_card(card), columns.get("outcome", blank)
        try:
            outcomes = roles.outcomes(labels)
        except DataError:
            # The message shows only labels that many rows hold, and a line here may stand for any number.
            roles.outcomes(labels.repeat(np.where(part == layout.flagged, rows.clip(max=PRIVATE_ROWS), 0).tolist()))
            raise
        roles.warn_of_absent_labels(card, labels)
        groups = sums.positions(as_texts(columns.get("period", blank)))
        for at, cells in enumerate(sums.parts):
            own = part == at
            np.add.at(cells, (outcomes[own], groups[own], bin[own]), rows[own])
        np.add.at(sums.score_sums, groups, _numbers(columns["score_sum"].fillna(0)))
        # Every part counts the same rows, so a result that a client cut short does not add up.
        totals = np.array([cells.sum(axis=2) for cells in sums.parts])
        if (totals != totals[0]).any():
            raise _damaged("do not add up to the same rows for every feature")
        return sums

    def _whole_numbers(self, sizes: list[int]) -> np.ndarray:
        """The parts, bins and row counts."""
        numbers = np.array([_numbers(self._columns[name]) for name in ("part", "bin", "row_count")])
        whole = numbers.clip(0, 1e15).astype(np.int64)
        if (whole != numbers).any() or (whole[1] >= np.take([*sizes, 0], whole[0], mode="clip")).any():
            raise _damaged("hold a part, bin or count that the card cannot have")
        return whole


def _numbers(column: pd.Series) -> np.ndarray:
    numbers = pd.to_numeric(column, errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if not np.isfinite(numbers).all():
        raise _damaged(f"have something other than a number in {column.name!r}")
    return numbers


def _damaged(problem: str) -> DataError:
    return DataError(f"The counts {problem}. Export the whole result again, with no limit on its rows.")


def _monitoring(card: Card, source: GroupSource, per: str | None, dates: DateOrder | None) -> Monitoring:
    require_per(per)
    card = with_population_baseline(card)
    layout = Layout(card)
    assert card.baseline is not None
    sums = source.group_sums(layout, per)
    periods, parts, score_sums = _without_rare_values(*sums.by_period(per, dates))
    total = layout.expected.bands.rows_and_blank.sum()
    rows_per_weight = baseline_rows(card, layout.expected) / total
    features: list[dict[str, Any]] = []
    bins = []
    for table, expected, counted in zip(feature_tables(card), layout.expected.slots, parts, strict=False):
        name, points, rows = table.feature.name, slot_points(card, table), counted.rows
        drift = stability(expected.rows * rows_per_weight, rows)
        flag_rates = (rows / rows.sum(axis=1, keepdims=True))[:, -len(FLAGS) :]
        features.append(
            {"period": periods, "feature": name, "psi": drift.psi, "status": drift.status}
            | {"points_shift": _mean_points(rows, points) - _mean_points(expected.rows, points)}
            | {f"{flag}_rate": rates for flag, rates in zip(FLAGS, flag_rates.T, strict=True)}
        )
        columns = {"feature": name, "bin": slot_labels(table.feature), "points": points}
        bins.append(_bins(periods, columns, expected.rows, counted, drift, sums.labelled))

    bands, expected_bands = parts[layout.band], layout.expected.bands.rows_and_blank
    drift = stability(expected_bands * rows_per_weight, bands.rows)
    summary = _periods(layout, periods, parts, score_sums, drift, features)
    for feature in features:
        feature["share_of_shift"] = ratio(feature["points_shift"], summary["score_shift"].round(5))
    if sums.labelled:
        summary |= performance(layout, parts)
        failed = (summary["ranking"] == FALLEN) | (summary["off_scale"] == "riskier")
        summary["status"] = np.where(failed, "retrain", summary["status"]).tolist()
    band_names = {"band": [*band_labels(layout.expected.cuts), "rejected"]}
    return Monitoring(
        card.fingerprint,
        worst(summary["status"]),
        baseline_rows(card, layout.expected),
        card.baseline.mean_score,
        pd.DataFrame(summary),
        stacked(features),
        stacked(bins),
        stacked([_bins(periods, band_names, expected_bands, bands, drift, sums.labelled)]),
    )


def _without_rare_values(
    periods: list[str], parts: list[Counts], score_sums: np.ndarray
) -> tuple[list[str], list[Counts], np.ndarray]:
    """Groups whose text so few rows hold that it could be an applicant's are pooled."""
    rare = np.array([not _NOT_TEXT.fullmatch(name) for name in periods]) & (parts[0].rows.sum(axis=1) < PRIVATE_ROWS)
    if not rare.any():
        return periods, parts, score_sums

    def pooled(by_period: np.ndarray) -> np.ndarray:
        return np.insert(by_period[~rare], -1, by_period[rare].sum(axis=0), axis=0)

    names = [name for name, is_rare in zip(periods, rare, strict=True) if not is_rare]
    parts = [Counts(part.keys, np.stack(list(map(pooled, part.cells)))) for part in parts]
    return [*names[:-1], _RARE, ALL], parts, pooled(score_sums)


def _mean_points(rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    return ratio(rows @ np.nan_to_num(points), rows[..., np.isfinite(points)].sum(axis=-1))


def _bins(
    periods: list[str],
    names: dict[str, Any],
    expected: np.ndarray,
    counted: Counts,
    drift: Stability,
    labelled: bool,
) -> dict[str, Any]:
    """A row for each period and each bin that has rows in the baseline or in any period."""
    rows = counted.rows
    used = (expected > 0) | rows.any(axis=0)
    by_bin = names | {"baseline_share": expected / expected.sum()}
    by_cell = {"rows": rows, "share": rows / rows.sum(axis=1, keepdims=True), "psi": drift.terms}
    if labelled:
        by_cell["bad_rate"] = ratio(counted.bad, counted.known.rows)
    return (
        {"period": [period for period in periods for _ in range(used.sum())]}
        | {
            key: part if isinstance(part, str) else np.tile(np.asarray(part)[used], len(periods))
            for key, part in by_bin.items()
        }
        | {key: part[:, used].ravel() for key, part in by_cell.items()}
    )


def _periods(
    layout: Layout,
    periods: list[str],
    parts: list[Counts],
    score_sums: np.ndarray,
    drift: Stability,
    features: list[dict[str, Any]],
) -> dict[str, Any]:
    assert layout.card.baseline is not None
    bands = parts[layout.band].rows
    rows, rejected = bands.sum(axis=1), bands[:, -1]
    mean_score = ratio(score_sums, rows - rejected) / 10**layout.card.final_decimals
    psi = np.array([feature["psi"] for feature in features])
    statuses = zip(drift.status, *(feature["status"] for feature in features), strict=True)
    status = [_period_status(own) for own in statuses]
    return {
        "period": periods,
        "rows": rows,
        "mean_score": mean_score,
        "score_shift": mean_score - layout.card.baseline.mean_score,
        "score_psi": drift.psi,
        "score_status": drift.status,
        "top_feature": [features[at]["feature"] for at in psi.argmax(axis=0)],
        "top_feature_psi": psi.max(axis=0),
        "flagged_rate": parts[layout.flagged].rows[:, 1] / rows,
        "rejected": rejected,
        "drift_status": status,
        "status": status,
    }


def _period_status(statuses: tuple[str, ...]) -> str:
    """The worst, except that one steady feature cannot vouch for a score that has too few rows to judge."""
    return statuses[0] if worst(statuses) == "stable" else worst(statuses)
