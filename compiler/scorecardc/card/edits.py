"""Telling whether a trained card's points were changed by hand."""

from scorecardc.card.decision_parts import Segment
from scorecardc.card.features import Feature
from scorecardc.card.scorecard import Card

BASE_POINTS = "base points"


def edited_points(card: Card) -> list[str]:
    """The features that were changed, added or removed since training, and then `BASE_POINTS` if those moved."""
    training = card.training
    if training is None:
        return []
    if training.segments or card.segments:
        now, then = {one.name: one for one in card.segments}, training.segments or {}
        edited = []
        for name in dict.fromkeys([*now, *then]):
            if name in now and name in then:
                changed = _changed(now[name], then[name].points_digests, then[name].base_points)
                edited += [f"{one} ({name})" for one in changed]
            else:
                edited.append(f"the segment {name}")
        return edited
    if training.points_digests is None:
        is_woe_fit = training.settings.get("fit", "woe") == "woe"
        return [feature.name for feature in card.features if is_woe_fit and _strays_from_its_woe(card, feature)]
    return _changed(card.tables[0], training.points_digests, training.base_points)


def _changed(table: Segment, then: dict[str, str], base_points: float | None) -> list[str]:
    now = {feature.name: feature.points_digest for feature in table.features}
    edited = [name for name in now | then if now.get(name) != then.get(name)]
    return edited if table.base_points == base_points else [*edited, BASE_POINTS]


def _strays_from_its_woe(card: Card, feature: Feature) -> bool:
    """For a card from before the digests were recorded."""
    if not (card.scaling and feature.statistics and feature.statistics.coefficient is not None):
        return False
    slope, rounding = -card.scaling.factor * feature.statistics.coefficient, 0.5 * 10**-card.decimals + 1e-5
    return any(bin.woe is None or abs(bin.points - slope * bin.woe) > rounding for bin in feature.bins)
