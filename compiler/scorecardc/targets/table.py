"""The points table that a validator signs: its content as text cells, laid out as plain text, Markdown or CSV."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from scorecardc.card import Bin, Card, Feature, Input, number_text
from scorecardc.card.phrases import QUOTED, RULE_PHRASES, TITLE, bin_members, name_text, quoted
from scorecardc.errors import ScorecardError, suggest
from scorecardc.program import Classify, Line, lower
from scorecardc.reference import read_value
from scorecardc.reference.scorer import score_range
from scorecardc.targets.artefact import Artefact
from scorecardc.templating import COMPILER_VERSION, environment
from scorecardc.wording import aligned, filled

FORMS = {"text": "txt", "markdown": "md", "csv": "csv"}
HEADINGS = ("Bin", "Value", "Count", "Bad rate", "WOE", "Points", "Reason")
# Where the training rows had weights, Count is their number, and this column what they weigh.
_WEIGHT = "Weight"
Fact = tuple[str, str]

_LEFT_ALIGNED = ("Value", "Reason")
_VALUE_WIDTH, _FACT_WIDTH = 47, 76
_SHORTEST_SHARED_LIST = 4
_PERCENT = {
    "number": '"13.5%" is read as 13.5, so the edges are in percent; a plain number is taken as it is',
    "fraction": '"13.5%" is read as 0.135, so the edges are fractions; a plain number is taken as it is',
}


class Section(NamedTuple):
    """One feature. Each row has a cell for each of `headings`, with "-" where there is no figure."""

    name: str
    type: str
    headings: list[str]
    rows: list[dict[str, str]]
    members: list[list[str]]  # each row's Value, before it is joined
    rules: list[Fact]  # how its column is read, and what a value that no bin takes gets
    facts: list[Fact]


class PointsTable(NamedTuple):
    facts: list[Fact]
    steps: list[str]
    sections: list[Section]


def render(card: Card, *, form: str = "text") -> str:
    if form not in FORMS:
        raise ScorecardError(f"The points table has no form {form!r}. {suggest(form, FORMS)}")
    return _laid_out(points_table(card), form)


def bundle(card: Card) -> list[Artefact]:
    table = points_table(card)
    return [
        Artefact(f"points.{suffix}", _laid_out(table, form), "table", {"form": form}) for form, suffix in FORMS.items()
    ]


def points_table(card: Card) -> PointsTable:
    lists = _shared_lists(card)
    parts = zip(card.features, card.all_inputs, lower(card).tables, strict=True)
    return PointsTable(
        _facts(card) + [(f"Missing list {number}", ", ".join(map(quoted, own))) for number, own in lists.items()],
        _steps(card),
        [_section(card, feature, input, table, lists) for feature, input, table in parts],
    )


def _fixed(number: float, decimals: int) -> str:
    return f"{number + 0.0:.{decimals}f}"


def _amount(count: float | None) -> str:
    return "-" if count is None else number_text(round(count, 2))


def _facts(card: Card) -> list[Fact]:
    facts = [
        ("Name", name_text(card.name)),
        ("Version", name_text(card.version)),
        ("Fingerprint", card.fingerprint),
        ("Compiler", f"scorecardc {COMPILER_VERSION}"),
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
    return facts + [("Decision", f"{band.interval} is {name_text(band.label)}") for band in card.rising_decisions]


def _steps(card: Card) -> list[str]:
    steps = []
    if any(input.deciding() for input in card.inputs):
        steps.append(
            "Read each feature's value from the column of its name, unless the lines under its bins name another, "
            "and as those lines say. A value that they list as also missing is missing, whichever bin would take "
            "it. Listed text must match in case, and a listed code also matches that number written as text. "
            "In quotes, two backslashes stand for one."
        )
    steps += [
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


def _section(card: Card, feature: Feature, input: Input, table: Classify, lists: dict[int, list[str]]) -> Section:
    members = [_members(bin, input) for bin in feature.bins]
    woes = _same_decimals([bin.woe for bin in feature.bins])
    rows = [
        {
            "Bin": str(position),
            "Value": ", ".join(members[position]),
            "Count": _amount(bin.count if bin.rows is None else bin.rows),
            _WEIGHT: _amount(None if bin.rows is None else bin.count),
            "Bad rate": "-" if bin.bad_rate is None else f"{bin.bad_rate:.2%}",
            "WOE": woes[position],
            "Points": _fixed(bin.points, card.decimals),
            "Reason": name_text(bin.reason) if bin.reason and card.reasons else "-",
        }
        for position, bin in enumerate(feature.bins)
    ]
    headings = [heading for heading in rows[0] if any(row[heading] != "-" for row in rows)]
    rules = _reading(input, lists) + [_fallback(table, line, card.decimals) for line in table.lines if line.flag]
    facts = []
    if card.reasons:
        facts.append(("Reason code", name_text(table.reason)))
        facts.append(("Reason baseline", _fixed(table.baseline_points, card.decimals)))
    if feature.statistics and feature.statistics.iv is not None:
        facts.append(("Information value", f"{feature.statistics.iv:.4f}"))
    return Section(name_text(feature.name), feature.type, headings, rows, members, rules, facts)


def _members(bin: Bin, input: Input) -> list[str]:
    """What a bin takes. A value that its input takes for missing never gets here, and is marked."""
    members = bin_members(bin)
    if input.missing:
        lone_number = bin.interval.low if bin.interval and bin.interval.low == bin.interval.high else None
        for position, value in enumerate([lone_number, *bin.values] if bin.interval else bin.values):
            if value is not None and read_value(input, value) is None:
                members[position] += " (not here: read as missing)"
    return members


def _same_decimals(numbers: list[float | None]) -> list[str]:
    """Each number exactly, padded with zeros."""
    texts = ["-" if number is None else number_text(number) for number in numbers]
    decimals = max(len(text.partition(".")[2]) for text in texts)
    if not decimals or any("e" in text for text in texts):
        return texts
    pieces = (text.partition(".") for text in texts)
    return [whole if whole == "-" else f"{whole}.{rest:0<{decimals}}" for whole, _, rest in pieces]


def _shared_lists(card: Card) -> dict[int, list[str]]:
    """The lists of text for missing that several inputs have, numbered from 1."""
    users = Counter(read.missing_texts for read in lower(card).reads)
    shared = [list(texts) for texts, count in users.items() if count > 1 and len(texts) >= _SHORTEST_SHARED_LIST]
    return dict(enumerate(shared, 1))


def _reading(input: Input, lists: dict[int, list[str]]) -> list[Fact]:
    facts = []
    if input.column != input.name:
        facts.append(("Column", name_text(input.column)))
    if input.missing:
        facts.append(("Also missing", _missing_values(input, lists)))
    if input.percent:
        facts.append(("Percent", _PERCENT[input.percent]))
    for label, spellings in (("Also true", input.true_values), ("Also false", input.false_values)):
        if spellings:
            facts.append((label, ", ".join(map(quoted, spellings)) + " (in any case)"))
    return facts


def _missing_values(input: Input, lists: dict[int, list[str]]) -> str:
    held = [number for number, texts in lists.items() if set(texts) <= set(input.missing)]
    longest = max(held, key=lambda number: len(lists[number]), default=None)
    own = [value for value in dict.fromkeys(input.missing) if longest is None or value not in lists[longest]]
    members = [quoted(value) if isinstance(value, str) else f"code {number_text(value)}" for value in own]
    return ", ".join(members if longest is None else [*members, f"anything in missing list {longest}"])


def _fallback(table: Classify, line: Line, decimals: int) -> Fact:
    assert line.rule is not None
    subject = "Missing" if line.flag == "missing" else "Any other value"
    if line.flag == "below_range":
        step = table.steps[0]
        subject = f"{'Up to and including' if step.inclusive else 'Below'} {number_text(step.edge)}"
    elif line.flag == "above_range":
        step = table.steps[-1]
        subject = f"{'Above' if step.inclusive else 'At or above'} {number_text(step.edge)}"
    bin = "" if line.bin is None else f" ({line.bin})"
    points = "" if line.points is None else f", for {_fixed(line.points, decimals)} points"
    return subject, f"{RULE_PHRASES[line.rule]}{bin}{points}; flagged {line.flag}"


def _laid_out(table: PointsTable, form: str) -> str:
    if form == "csv":
        return _csv(table)
    return _JINJA.get_template(f"table/points.{FORMS[form]}.j2").render(title=TITLE, table=table)


def _bin_lines(section: Section) -> list[str]:
    """The headings and the bins. A long list of values runs on, each line but the last ending in a comma."""
    rows = [{heading: heading for heading in section.headings}]
    for row, members in zip(section.rows, section.members, strict=True):
        first, *rest = filled(members, _VALUE_WIDTH)
        rows += [row | {"Value": first}, *({"Value": line} for line in rest)]
    cells = [[row.get(heading, "") for heading in section.headings] for row in rows]
    return aligned(cells, [heading not in _LEFT_ALIGNED for heading in section.headings], gap="   ")


def _run_on(fact: str) -> str:
    """A long list of quoted text runs on as a bin's values do."""
    members = re.findall(rf'((?:{QUOTED}|[^",]|,(?! "))+)(?:, )?', fact)
    return "\n".join(filled(members, _FACT_WIDTH))


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*<>|&~$#@]|\](?=[(\[])|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", text)


def _csv(table: PointsTable) -> str:
    # No cell can start a formula: a name or a value that is not plain starts with a quote.
    is_weighted = any(_WEIGHT in section.headings for section in table.sections)
    headings = [*HEADINGS[1:], _WEIGHT] if is_weighted else HEADINGS[1:]
    rows = [["Feature", "Item", *headings], *(["", *fact] for fact in table.facts)]
    rows += [["", f"Step {number}", step] for number, step in enumerate(table.steps, 1)]
    for section in table.sections:
        rows.append([section.name, "Type", section.type])
        for row in section.rows:
            cells = (row[heading] for heading in headings)
            rows.append([section.name, f"Bin {row['Bin']}", *("" if cell == "-" else cell for cell in cells)])
        rows += [[section.name, *fact] for fact in section.rules + section.facts]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row + [""] * (len(rows[0]) - len(row)) for row in rows)
    return text.getvalue()


_JINJA = environment({"bin_lines": _bin_lines, "run_on": _run_on, "markdown": _markdown})
