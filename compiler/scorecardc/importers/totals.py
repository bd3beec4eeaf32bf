"""What a source does to its total, in the terms of a card: limits on one side or both, and rounding down."""

import math

from scorecardc.importers.draft import Draft

_LEAST_IDLE_LIMIT = 9999


def points_by_feature(draft: Draft) -> list[list[float]]:
    return [
        [holder[key] for holder in (feature, *feature["bins"]) for key in ("points", "neutral_points") if key in holder]
        for feature in draft.features
    ]


def set_clamp(draft: Draft, low: float, high: float) -> None:
    """A card's clamp has two ends, so an infinite one becomes a figure that no total reaches."""
    limits = [abs(limit) for limit in (low, high) if math.isfinite(limit)]
    if not limits:
        return
    base = max(abs(table["base_points"]) for table in draft.tables)
    reach = base + sum(max(map(abs, own)) for own in points_by_feature(draft))
    idle = max(_LEAST_IDLE_LIMIT, 10 ** len(str(math.ceil(max(reach, *limits)))) - 1)
    draft.settings["clamp"] = [max(low, -idle), min(high, idle)]
    if len(limits) == 1:
        draft.note(
            f"The source limits the score on one side. The card's other limit, {idle:,} from 0, is never reached."
        )


def round_down(draft: Draft) -> None:
    for table in draft.tables:
        table["base_points"] -= 0.5
    draft.settings["score_decimals"] = 0
    draft.note("The source rounds its total down. The card rounds to the nearest, from base points that are 0.5 lower.")
