"""The content of the points table, as text cells, before any layout."""

from typing import NamedTuple

from scorecardc.card import Card, Feature, number_text
from scorecardc.card.phrases import RULE_PHRASES, bin_members, name_text
from scorecardc.lowering import LoweredFeature, Outcome, lower
from scorecardc.reference.scorer import score_range

HEADINGS = ("Bin", "Value", "Count", "Bad rate", "WOE", "Points", "Reason")
Fact = tuple[str, str]


class Section(NamedTuple):
    """One feature. Each row has a cell for each of `headings`, with "-" where there is no figure."""

    name: str
    type: str
    headings: list[str]
    rows: list[dict[str, str]]
    members: list[list[str]]  # each row's Value, before it is joined
    facts: list[Fact]


class PointsTable(NamedTuple):
    facts: list[Fact]
    steps: list[str]
    sections: list[Section]


def points_table(card: Card) -> PointsTable:
    pairs = zip(card.features, lower(card).features, strict=True)
    return PointsTable(_facts(card), _steps(card), [_section(card, *pair) for pair in pairs])


def _fixed(number: float, decimals: int) -> str:
    return f"{number + 0.0:.{decimals}f}"


def _facts(card: Card) -> list[Fact]:
    facts = [
        ("Name", name_text(card.name)),
        ("Version", name_text(card.version)),
        ("Fingerprint", card.fingerprint),
    ]
    if card.scaling:
        base, odds, pdo = (number_text(number) for _, number in card.scaling)
        facts.append(("Scaling", f"odds of {odds} good to 1 bad at {base} points, doubling every {pdo} points"))
    facts.append(("Base points", _fixed(card.base_points, card.decimals)))
    facts.append(("Decimals", f"{card.decimals} in points, {card.final_decimals} in the score"))
    if card.clamp:
        facts.append(("Clamp", "from {} to {}".format(*map(number_text, card.clamp))))
    lowest, highest = (_fixed(score, card.final_decimals) for score in score_range(card))
    facts += [("Lowest score", lowest), ("Highest score", highest), ("Reason codes", str(card.reasons))]
    bands = sorted(card.decisions or (), key=lambda band: band.interval.order)
    return facts + [("Decision", f"{band.interval} is {name_text(band.label)}") for band in bands]


def _steps(card: Card) -> list[str]:
    steps = [
        "For each feature, find the bin that takes the value. A square bracket includes its edge and a round "
        "one does not. A listed code comes before any interval. Text loses its outer spaces, and must then "
        "match in case and accents. A null or a blank is missing. If no bin takes the value, use the rule "
        "under the feature's bins.",
        "Add each feature's points to the base points.",
    ]
    if card.final_decimals < card.decimals:
        step = number_text(float(f"1e-{card.final_decimals}"))
        steps.append(f"Round the total to the nearest {step}. A half goes to the higher side, for negative totals too.")
    if card.clamp:
        steps.append(
            "Raise a total under {0} to {0}, and lower one over {1} to {1}.".format(*map(number_text, card.clamp))
        )
    steps[-1] += " That is the score."
    if card.scaling:
        base, odds, pdo = (number_text(number) for _, number in card.scaling)
        steps.append(f"The probability of bad is 1 / (1 + {odds} x 2 ^ ((score - {base}) / {pdo})).")
    if card.reasons:
        steps.append(
            f"The reasons are the codes of up to {card.reasons} features whose points are under their reason "
            "baseline, the largest loss first, and ties in the order of this table."
        )
    return steps


def _section(card: Card, feature: Feature, lowered: LoweredFeature) -> Section:
    members = [bin_members(bin) for bin in feature.bins]
    woes = _aligned([bin.woe for bin in feature.bins])
    rows = [
        {
            "Bin": str(position),
            "Value": ", ".join(members[position]),
            "Count": "-" if bin.count is None else number_text(round(bin.count, 2)),
            "Bad rate": "-" if bin.bad_rate is None else f"{bin.bad_rate:.2%}",
            "WOE": woes[position],
            "Points": _fixed(bin.points, card.decimals),
            "Reason": name_text(bin.reason) if bin.reason and card.reasons else "-",
        }
        for position, bin in enumerate(feature.bins)
    ]
    headings = [heading for heading in HEADINGS if any(row[heading] != "-" for row in rows)]
    facts = [_rule(card, lowered, outcome) for outcome in lowered.outcomes if outcome.flag]
    if card.reasons:
        facts.append(("Reason code", name_text(feature.reason)))
        facts.append(("Reason baseline", _fixed(feature.reason_baseline, card.decimals)))
    if feature.statistics and feature.statistics.iv is not None:
        facts.append(("Information value", f"{feature.statistics.iv:.4f}"))
    return Section(name_text(feature.name), feature.type, headings, rows, members, facts)


def _aligned(numbers: list[float | None]) -> list[str]:
    """Each number exactly, padded with zeros to the same decimals."""
    texts = ["-" if number is None else number_text(number) for number in numbers]
    decimals = max(len(text.partition(".")[2]) for text in texts)
    if not decimals or any("e" in text for text in texts):
        return texts
    pieces = (text.partition(".") for text in texts)
    return [whole if whole == "-" else f"{whole}.{rest:0<{decimals}}" for whole, _, rest in pieces]


def _rule(card: Card, feature: LoweredFeature, outcome: Outcome) -> Fact:
    assert outcome.rule is not None
    subject = "Missing" if outcome.flag == "missing" else "Any other value"
    if outcome.flag == "below_range":
        edge = feature.steps[0]
        subject = f"{'Up to and including' if edge.inclusive else 'Below'} {number_text(edge.edge)}"
    elif outcome.flag == "above_range":
        edge = feature.steps[-1]
        subject = f"{'Above' if edge.inclusive else 'At or above'} {number_text(edge.edge)}"
    bin = "" if outcome.bin is None else f" ({outcome.bin})"
    points = "" if outcome.points is None else f", for {_fixed(outcome.points, card.decimals)} points"
    return subject, f"{RULE_PHRASES[outcome.rule]}{bin}{points}; flagged {outcome.flag}"
