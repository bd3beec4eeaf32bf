"""What to call a feature's slots and a score's bands."""

import math
from collections.abc import Iterable
from itertools import pairwise

from scorecardc.card import Bin, Feature, Interval
from scorecardc.card.phrases import bin_members
from scorecardc.reference import FLAGS

FLAG_NAMES = {flag: flag.replace("_", " ") for flag in FLAGS}
_MOST_MEMBERS = 8


def listing(items: Iterable[str]) -> str:
    """The items with commas, cut short if they are many."""
    every = list(items)
    shown = every[:_MOST_MEMBERS]
    return ", ".join(shown) + f" and {len(every) - len(shown):,} more" * (len(every) > len(shown))


def prose(items: Iterable[str]) -> str:
    """A listing for a sentence: "a, b and c"."""
    every = list(items)
    return f"{listing(every[:-1])} and {every[-1]}" if 1 < len(every) <= _MOST_MEMBERS else listing(every)


def bin_label(bin: Bin) -> str:
    return listing(bin_members(bin))


def slot_labels(feature: Feature) -> list[str]:
    return [*map(bin_label, feature.bins), *(f"{name} (flagged)" for name in FLAG_NAMES.values())]


def band_labels(cuts: Iterable[float]) -> list[str]:
    return [str(Interval(low, high)) for low, high in pairwise([-math.inf, *cuts, math.inf])]
