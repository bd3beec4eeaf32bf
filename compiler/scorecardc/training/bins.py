"""A feature's bins before they have points: their limits, and where missing values and special codes go."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np

from scorecardc.card import FeatureType, Flag, Interval, Value
from scorecardc.errors import ScorecardError
from scorecardc.evidence import trend_of, woe_and_iv
from scorecardc.training.spec import FeatureSpec, spell
from scorecardc.wording import counted

# Sums of fractional weights carry rounding error, which must not decide whether a bin meets a limit.
_SLACK = 1e-7


@dataclass(frozen=True)
class BinLimits:
    """A feature's settings, with the goods and bads of the whole sample that its shares refer to.

    Shares go by weight. Limits on rows, and every test, go by the evidence that a weight is `worth`.
    """

    spec: FeatureSpec
    totals: np.ndarray
    worth: np.ndarray = field(default_factory=lambda: np.ones(2))

    @property
    def max_bins(self) -> int:
        assert self.spec.max_bins is not None
        return self.spec.max_bins

    @cached_property
    def least_rows(self) -> float:
        assert self.spec.min_share is not None
        return self.spec.min_share * self.totals.sum() - _SLACK

    def as_rows(self, table: np.ndarray) -> np.ndarray:
        """Goods and bads by weight, as the rows that would be as much evidence."""
        return (table.T * self.worth).T

    def allow(self, table: np.ndarray) -> np.ndarray:
        """Which of these would do as an ordinary bin."""
        goods, bads = table
        least_goods = self.spec.min_goods / self.worth[0] - _SLACK
        least_bads = self.spec.min_bads / self.worth[1] - _SLACK
        return (goods >= least_goods) & (bads >= least_bads) & (goods + bads >= max(self.least_rows, _SLACK))

    def trust(self, counts: np.ndarray) -> bool:
        """Whether missing values or a special code have enough rows for a WOE of their own.

        No bads where many were expected is evidence too, so expected counts serve as well as seen ones.
        """
        weight = counts.sum()
        evidence = self.as_rows(np.maximum(counts, weight * self.totals / self.totals.sum())) + _SLACK
        has_rows = self.as_rows(counts).sum() >= self.spec.min_rows - _SLACK
        enough = has_rows and (evidence >= (self.spec.min_goods, self.spec.min_bads)).all()
        return bool(weight > 0 and (enough or weight >= self.least_rows))


@dataclass
class DraftBin:
    counts: np.ndarray  # goods and bads
    interval: Interval | None = None
    values: list[Value] = field(default_factory=list)
    missing: bool = False

    @property
    def bad_rate(self) -> float:
        return self.counts[1] / self.counts.sum()


def as_type(value: Value, kind: FeatureType) -> Value | None:
    """A value from the spec as a feature of this type holds it, or None if it cannot."""
    text = spell(value)
    if kind == "text":
        return text
    if kind == "boolean":
        return {"true": True, "false": False}.get(text.lower())
    try:
        return float(text) + 0.0 if np.isfinite(float(text)) else None
    except ValueError:
        return None


def shown(values: list[Value]) -> str:
    return ", ".join(repr(value) if isinstance(value, str) else spell(value) for value in values)


class Binned:
    """The ordinary bins come first, by value or by risk. Those of special codes and of missing follow."""

    def __init__(self, kind: FeatureType, ordinary: list[DraftBin], limits: BinLimits, notes: list[str]) -> None:
        self.type, self.limits, self.notes = kind, limits, notes
        # Whoever gave the bins should hear at once what became of them.
        self.alerts = list(notes) if limits.spec.by_hand else []
        self.why_one_bin: str | None = None  # a note, for a feature whose values were not worth telling apart
        self.codes_seen: set[Value] = set()
        self.found_codes: list[float] = []  # those that the spec did not list
        self.bins, self.ordinary = list(ordinary), len(ordinary)
        self.flagged: dict[Flag, float] = {}
        self.missing = np.zeros(2)
        cuts = [bin.interval.low for bin in ordinary[1:] if bin.interval]
        groups = [list(bin.values) for bin in ordinary if bin.values]
        # What a spec needs, beside the feature's other settings, to give these bins again.
        self.resolved: dict[str, Any] = {"groups": groups} if groups else {"cuts": cuts} if ordinary else {}

    def alert(self, note: str) -> None:
        """Add a note that the summary shows too."""
        if note not in self.alerts:
            self.notes.append(note)
            self.alerts.append(note)

    def add_special_and_missing(self, special: dict[Value, np.ndarray], missing: np.ndarray) -> None:
        spec, self.missing = self.limits.spec, missing
        unseen = [code for code, counts in special.items() if not counts.any()]
        for code, counts in special.items():
            if counts.any():
                self.codes_seen.add(code)
                self._place(DraftBin(counts, values=[code]), spec.special_bin, f"the code {shown([code])}")
        if spec.missing_rule:
            self.flagged |= {"missing": missing.sum()} if missing.any() else {}
        elif missing.any() or spell(spec.missing_bin).lower() not in ("auto", "own", "nearest"):
            self._place(DraftBin(missing, missing=True), spec.missing_bin, "missing values")
        if unseen and self.ordinary and self.bins[0].interval:
            # Left unlisted, such a code would be scored as if it were an amount.
            rule = spell(spec.special_bin).lower()
            rule_or_value = "nearest" if rule in ("auto", "own") else spec.special_bin
            self._place(
                DraftBin(np.zeros(2), values=unseen),
                rule_or_value,
                f"the codes {shown(unseen)}" if len(unseen) > 1 else f"the code {shown(unseen)}",
            )

    def joined(self, starts: list[int]) -> dict[str, Any]:
        """`resolved` for the fewer bins that begin at these ordinary ones."""
        if "cuts" in self.resolved:
            return {"cuts": [self.resolved["cuts"][at - 1] for at in starts[1:]]}
        groups = self.resolved["groups"]
        return {"groups": [sorted(chain(*groups[start:end])) for start, end in pairwise([*starts, len(groups)])]}

    def _place(self, extra: DraftBin, rule: Value, subject: str) -> None:
        word, why = spell(rule).lower(), "as the spec asks"
        if word == "own" or not self.ordinary or (word == "auto" and self.limits.trust(extra.counts)):
            self.bins += [extra] if extra.counts.any() else []
            return
        rows = self.limits.as_rows(extra.counts).sum()
        if word == "auto" or (word == "nearest" and not rows):
            why = "too few for a WOE of their own"
        host = self._host(extra, self.limits.spec.small_bin if word == "auto" else rule)
        host.counts = host.counts + extra.counts
        host.values += extra.values
        host.missing |= extra.missing
        label = host.interval or f"of {shown(host.values[:1])}"
        size = counted(round(rows), "training row")
        self.notes.append(f"The bin {label} also takes {subject} ({size}), {why}.")

    def _host(self, extra: DraftBin, rule: Value) -> DraftBin:
        ordinary = self.bins[: self.ordinary]
        match spell(rule).lower():
            case "nearest":
                rate = (extra if extra.counts.any() else DraftBin(self.limits.totals)).bad_rate
                return min(ordinary, key=lambda bin: round(abs(bin.bad_rate - rate), 12))
            case "largest":
                return max(ordinary, key=lambda bin: bin.counts.sum())
            case "first":
                return ordinary[0]
            case "last":
                return ordinary[-1]
        value = as_type(rule, self.type)
        holders = [bin for bin in self.bins if value in bin.values]
        if isinstance(value, float):
            holders += [bin for bin in ordinary if bin.interval and value in bin.interval]
        if not holders:
            raise ScorecardError(
                f"no bin holds {shown([rule])}, so nothing can join it. Name a value from the training "
                'rows, or "nearest", "largest", "first" or "last".'
            )
        return holders[0]

    @property
    def table(self) -> np.ndarray:
        return np.array([bin.counts for bin in self.bins]).reshape(-1, 2).T

    def evidence(self) -> tuple[np.ndarray, float]:
        """Each bin's WOE, as the card stores it, and the feature's IV."""
        woe, iv = woe_and_iv(self.table, self.limits.totals)
        return woe.round(6) + 0.0, float(iv.sum())

    @property
    def trend(self) -> str | None:
        """How the bad rate moves over the intervals, if there are several."""
        if self.ordinary < 2 or not self.bins[0].interval:
            return None
        return trend_of(self.evidence()[0][: self.ordinary])
