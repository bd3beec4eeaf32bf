"""A column's values in regions that a source's tests cannot tell apart, and the feature that scores them as it does."""

import math
from collections.abc import Callable, Iterable
from itertools import groupby

from scorecardc.card import FeatureType, Interval, Value
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_bins import Span, join, listed_feature

# Which of the source's branches a value takes, or None if the row gets no score. Never empty.
Taken = tuple[int, ...] | None


class Regions:
    """A field's values, cut at every constant that the model names, so that no predicate tells a region apart.

    Numbers: the stretch below the first constant, that constant, the next stretch, and so on. Text: each constant,
    and then all other text. Booleans: true and false. A set of regions is an integer, with a bit for each.
    """

    def __init__(self, kind: FeatureType, constants: Iterable[Value]) -> None:
        self.kind = kind
        self.ordered = kind == "number"
        self.constants: list[Value] = [True, False] if kind == "boolean" else list(dict.fromkeys(constants))
        if self.ordered:
            self.constants = sorted(value for value in self.constants if math.isfinite(float(value)))
        self._positions = {value: 2 * at + 1 if self.ordered else at for at, value in enumerate(self.constants)}
        self.count = {"number": 2 * len(self.constants) + 1, "text": len(self.constants) + 1, "boolean": 2}[kind]
        self.all = (1 << self.count) - 1

    def of(self, value: Value) -> int:
        return self._positions.get(value, 0 if value == -math.inf else self.count - 1)

    def among(self, values: Iterable[Value]) -> int:
        bits = bytearray(b"0" * self.count)
        for value in values:
            if value in self._positions:
                bits[-1 - self._positions[value]] = ord("1")
        return int(bits, 2)

    def within(self, mask: int) -> list[int]:
        bits, found, at = f"{mask:b}"[::-1], [], -1
        while (at := bits.find("1", at + 1)) >= 0:
            found.append(at)
        return found

    def compared(self, operator: str, value: Value) -> int:
        at = self._positions.get(value)
        equal = 0 if at is None else 1 << at
        below = self.all if value == math.inf else max(equal - 1, 0)
        if operator in ("equal", "notEqual"):
            return equal if operator == "equal" else self.all ^ equal
        under = below | equal if operator in ("lessOrEqual", "greaterThan") else below
        return under if operator.startswith("less") else self.all ^ under

    def between(self, low: float, high: float, low_closed: bool, high_closed: bool) -> int:
        above = self.compared("greaterOrEqual" if low_closed else "greaterThan", low)
        return above & self.compared("lessOrEqual" if high_closed else "lessThan", high)

    def runs(self, mask: int) -> list[int]:
        """Each stretch of neighbouring regions in the set, from left to right."""
        found = []
        while mask:
            rest = mask & (mask + (mask & -mask))  # the carry clears the lowest run of bits
            found.append(mask ^ rest)
            mask = rest
        return found

    def intervals(self, mask: int) -> list[Interval]:
        return [self.interval((run & -run).bit_length() - 1, run.bit_length() - 1) for run in self.runs(mask)]

    def interval(self, first: int, last: int) -> Interval:
        low = float(self.constants[(first - 1) // 2]) if first else -math.inf
        high = float(self.constants[last // 2]) if last < self.count - 1 else math.inf
        return Interval(low, high, first % 2 == 1, last % 2 == 1)


class RegionBins:
    """The bins of a feature, made as they are needed. `figures` gives a bin's points, and its reason if it has one."""

    def __init__(self, figures: Callable[[tuple[int, ...]], Data]) -> None:
        self.figures = figures
        self.made: list[Data] = []
        self._first: dict[tuple[int, ...], Data] = {}

    def new(self, taken: tuple[int, ...]) -> Data:
        bin: Data = self.figures(taken) | {"values": []}
        self.made.append(bin)
        self._first.setdefault(taken, bin)
        return bin

    def shared(self, taken: tuple[int, ...]) -> Data:
        return self._first.get(taken) or self.new(taken)


def feature_of_regions(
    draft: Draft, name: str, regions: Regions, taken: list[Taken], bins: RegionBins, options: ImportOptions
) -> Data:
    """`taken` is by region, and then for a missing value."""
    *by_region, missing = taken
    if regions.ordered:
        feature = _number_rules(draft, name, regions, by_region, bins, options)
    else:
        feature = _listed_rules(draft, name, regions, by_region, missing, bins)
    if missing:
        bins.shared(missing)["missing"] = True
    if not bins.made:
        raise ScorecardError(f"no value of {name!r} has points of its own. Remove what tests it.")
    feature |= {"name": name, "type": regions.kind, "if_missing": "reject", "bins": bins.made}
    return feature if regions.ordered else feature | listed_feature(draft, name, bins.made, regions.kind)


def _listed_rules(
    draft: Draft, name: str, regions: Regions, by_region: list[Taken], missing: Taken, bins: RegionBins
) -> Data:
    other = by_region[-1] if regions.kind == "text" else None
    for value, taken in zip(regions.constants, by_region, strict=False):
        if isinstance(value, str) and not value.strip(" "):
            if (taken and bins.figures(taken)) != (missing and bins.figures(missing)):
                draft.note("Blank text has points of its own in the source. A card takes it for a missing value.", name)
        elif taken:
            bins.shared(taken)["values"].append(value)
        elif other:
            raise ScorecardError(
                f"{name!r} has no score for {value!r} but scores unseen text, which a card cannot express. "
                "Give that value points."
            )
    if not other:
        return {"unseen": "reject"}
    draft.catch_alls.add(name)
    if other == missing:
        return {"unseen": "missing"}
    figures = bins.figures(other)
    return {"neutral_points": figures.pop("points"), **figures}


def _number_rules(
    draft: Draft, name: str, regions: Regions, by_region: list[Taken], bins: RegionBins, options: ImportOptions
) -> Data:
    # A constant that neither neighbour shares is a special code, and a neighbour's interval runs over it.
    codes: list[tuple[tuple[int, ...], Value]] = []
    for at in range(1, len(by_region), 2):
        below, taken, above = by_region[at - 1 : at + 2]
        if taken and taken not in (below, above):
            codes.append((taken, regions.constants[at // 2]))
            by_region[at] = above or below
    spans = []
    for taken, run in groupby(range(len(by_region)), key=by_region.__getitem__):
        positions = list(run)
        if taken:
            own = regions.interval(positions[0], positions[-1])
            spans.append(Span(bins.new(taken), str(own), own.low, own.high, own.low_closed, own.high_closed))
    join(draft, name, spans, options)
    for taken, code in codes:
        bins.shared(taken)["values"].append(code)
    return {"out_of_range": "reject", "unseen": "reject"}


def with_best_baseline(feature: Data) -> Data:
    """For a source with no reasons of its own. What it gives all other text is no bin, and may be the most points."""
    best = max(bin["points"] for bin in feature["bins"])
    return feature | {"reason_baseline": max(best, feature.get("neutral_points", best))}
