"""How to decide a row with a pencil, in the words of the points table.

No step holds a colon, after which it would be read back as a fact, or a sign that Markdown obeys.
"""

from collections.abc import Iterator

from scorecardc.card import Card, number_text

# What a person must know of each operator that the card's expressions use.
_MEANINGS = {
    ("+", "-", "*", "/"): "Arithmetic is in 64-bit floating point, and keeps fractions. A division by zero, or any "
    "other result that is not finite, is missing.",
    ("FLOOR",): "FLOOR rounds to the whole number below, for negative numbers too.",
    ("LEAST", "GREATEST"): "LEAST and GREATEST are missing if any of their values is.",
    ("COALESCE",): "COALESCE is the first of its values that is not missing.",
    ("NULLIF",): "NULLIF(a, b) is missing if a equals b, and is otherwise a.",
    ("CASE",): "CASE gives the THEN of its first true WHEN, or else its ELSE, or else is missing.",
    ("IS NULL",): "IS NULL is true of a missing value, and is never unknown.",
    ("AND", "BETWEEN"): "AND is false if either side is false, even where the other is unknown.",
    ("OR",): "OR is true if either side is true, even where the other is unknown.",
    ("BETWEEN",): "BETWEEN tests both of its ends, includes them, and joins the two tests with AND.",
    ("DAYS",): "DAYS(a, b) counts the days from a to b.",
    ("MONTHS", "YEARS"): "MONTHS(a, b) is 12 x (b's year - a's year) + b's month - a's month, less 1 if b's day of "
    "the month is before a's.",
    ("YEARS",): "YEARS(a, b) is MONTHS(a, b) / 12, rounded to the whole number below.",
}


def pencil_steps(card: Card) -> list[str]:
    steps: list[str] = []
    if card.has_expressions:
        steps += _before_the_points(card)
    elif any(input.deciding() for input in card.inputs):
        steps.append(
            "Read each feature's value from the column of its name, unless the lines under its bins name another, "
            "and as those lines say. A value that they list as also missing is missing, whichever bin would take "
            "it. Listed text must match in case, and a listed code also matches that number written as text. "
            "In quotes, two backslashes stand for one."
        )
    feature = "feature of that segment" if card.segments else "feature"
    value = "the input or derived value of its name" if card.derived else "the value"
    steps += [
        f"For each {feature}, find the bin that takes {value}. A square bracket includes its edge and a round "
        "one does not. A listed code comes before any interval. Text loses its outer spaces, and must then "
        "match in case and accents. A null or a blank is missing. If no bin takes the value, use the rule "
        "under the feature's bins.",
        "Add each feature's points to the segment's base points."
        if card.segments
        else "Add each feature's points to the base points.",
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
    if card.ratings:
        steps.append("The rating is that of the band that holds the score. A row with no score has none.")
    if card.rules:
        steps.append(
            "Try the rules in order, even for a row that has no score. The first that fires gives the decision, and "
            "leaves the score as it is. If none fires, the decision is that of the band that holds the score, and a "
            "row with no score has none."
        )
    if card.reasons:
        steps.append(
            f"The reasons are the codes of up to {card.reasons} features whose points are under their reason "
            "baseline, the largest loss first, and ties in the order of this table."
        )
        if card.rules:
            steps[-1] += (
                " A row with no score has no such reasons. If a rule gave the decision, its reason code comes first, "
                "and these fill the places that are left."
            )
        if card.reason_texts:
            steps.append("A reason's text is at the end of this table. A code that has none there is its own text.")
    return steps


def _before_the_points(card: Card) -> Iterator[str]:
    dates = " Of a date, ignore any time of day, also to match a listed day." if "date" in card.types.values() else ""
    yield (
        "Read each input from the column of its name, unless the lines under it name another, and as those lines "
        "say. Text loses its outer spaces. A null, a blank or a value that they list as also missing is missing. "
        f"Listed text must match in case, and a listed code also matches that number written as text.{dates} "
        "In quotes, two backslashes stand for one."
    )
    if card.terms.every:
        used = {part.operator for term in card.terms.every for part in term.parts()}
        meanings = [meaning for operators, meaning in _MEANINGS.items() if not used.isdisjoint(operators)]
        first = "Work out each derived value in order, by its formula. " if card.derived else ""
        yield " ".join(
            [
                f"{first}Formulas and conditions are written as in SQL, with text in single quotes. Text must match "
                "in case and accents. A missing condition is unknown, which is neither true nor false. Unless this "
                "step says otherwise, what is worked out from a missing value, or from NULL, is missing.",
                *meanings,
            ]
        )
    if card.segments:
        yield "The row's segment is the first whose condition is true. The last takes all other rows."
