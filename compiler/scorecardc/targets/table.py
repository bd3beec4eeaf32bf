"""The points table that a validator signs: its content as text cells, laid out as plain text, Markdown or CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from scorecardc.card import Bin, Card, Feature, Input, number_text
from scorecardc.card.phrases import (
    EXPRESSION_LABELS,
    IF_UNKNOWN_PHRASES,
    OTHER_ROWS,
    QUOTED,
    REASON_TEXTS,
    RULE_PHRASES,
    TITLE,
    bin_members,
    expression_text,
    expression_words,
    name_text,
    quoted,
)
from scorecardc.card.terms import name_in_expression
from scorecardc.errors import ScorecardError, suggest
from scorecardc.program import Classify, Line, lower
from scorecardc.reference import read_value
from scorecardc.reference.scorer import score_range
from scorecardc.targets.artefact import Artefact
from scorecardc.targets.table_steps import pencil_steps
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
    """One part of the card. Only a feature has rows, with a cell for each of `headings` and "-" for no figure."""

    kind: Literal["Input", "Derived value", "Segment", "Feature", "Rule"]
    number: str  # among those of its kind: "2.1" is the first feature of the second segment
    name: str
    type: str  # empty for a segment or a rule
    rules: list[Fact]  # all that decides, but for the bins
    facts: Sequence[Fact] = ()
    headings: Sequence[str] = ()
    rows: Sequence[dict[str, str]] = ()
    members: Sequence[list[str]] = ()  # each row's Value, before it is joined

    @property
    def title(self) -> str:
        return f"{self.kind} {self.number}: {self.name}" + (f" ({self.type})" if self.type else "")


class PointsTable(NamedTuple):
    """The sections are in the order in which a row meets them. Those of features are parallel to `all_features`."""

    facts: list[Fact]
    steps: list[str]
    sections: list[Section]
    reason_texts: list[Fact]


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
    texts = card.reason_texts if card.reasons else {}
    return PointsTable(
        _facts(card) + [(f"Missing list {number}", ", ".join(map(quoted, own))) for number, own in lists.items()],
        pencil_steps(card),
        [*_values(card, lists), *_points(card, lists), *_policy_rules(card)],
        [("Reason text", f"{name_text(code)} is {quoted(text)}") for code, text in texts.items()],
    )


def _values(card: Card, lists: dict[int, list[str]]) -> Iterator[Section]:
    """In a card with no expressions, each input is one feature's, and is stated there."""
    for number, input in enumerate(card.all_inputs if card.has_expressions else (), 1):
        yield Section("Input", str(number), name_text(input.name), input.type, _reading(input, lists))
    for number, (one, term) in enumerate(zip(card.derived, card.terms.derived.values(), strict=True), 1):
        formula = expression_text(f"{name_in_expression(one.name)} = {one.expression}")
        yield Section("Derived value", str(number), name_text(one.name), term.type, [("Formula", formula)])


def _points(card: Card, lists: dict[int, list[str]]) -> Iterator[Section]:
    inputs, tables = {input.name: input for input in card.all_inputs}, iter(lower(card).tables)
    for number, segment in enumerate(card.tables, 1):
        if card.segments:
            takes = f"when {expression_text(segment.when)}" if segment.when else OTHER_ROWS
            facts = [("Takes a row", takes), ("Base points", _fixed(segment.base_points, card.decimals))]
            yield Section("Segment", str(number), name_text(segment.name), "", facts)
        for position, feature in enumerate(segment.features, 1):
            place = f"{number}.{position}" if card.segments else str(position)
            yield _section(card, place, feature, inputs.get(feature.name), next(tables), lists)


def _policy_rules(card: Card) -> Iterator[Section]:
    for number, rule in enumerate(card.rules, 1):
        facts = [
            ("Fires", f"when {expression_text(rule.when)}"),
            ("If that is unknown", IF_UNKNOWN_PHRASES[rule.if_unknown]),
            ("Decision", name_text(rule.decision)),
            *([("Reason code", name_text(rule.reason))] if card.reasons else []),
        ]
        yield Section("Rule", str(number), name_text(rule.name), "", facts)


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
    if not card.segments:
        facts.append(("Base points", _fixed(card.base_points, card.decimals)))
    facts.append(("Decimals", f"{card.decimals} in points, {card.final_decimals} in the score"))
    if card.clamp:
        facts.append(("Clamp", "from {} to {}".format(*map(number_text, card.clamp))))
    lowest, highest = (_fixed(score, card.final_decimals) for score in score_range(card))
    facts += [("Lowest score", lowest), ("Highest score", highest), ("Reason codes", str(card.reasons))]
    facts += [("Decision", f"{band.interval} is {name_text(band.label)}") for band in card.rising_decisions]
    for rating in card.rising_ratings:
        chance = "" if rating.pd is None else f", with a probability of default of {number_text(rating.pd)}"
        facts.append(("Rating", f"{rating.interval} is {name_text(rating.label)}{chance}"))
    return facts


def _section(
    card: Card, number: str, feature: Feature, input: Input | None, table: Classify, lists: dict[int, list[str]]
) -> Section:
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
    rules = _reading(input, lists) if input and not card.has_expressions else []
    rules += [_fallback(table, line, card.decimals) for line in table.lines if line.flag]
    facts = []
    if card.reasons:
        facts.append(("Reason code", name_text(table.reason)))
        facts.append(("Reason baseline", _fixed(table.baseline_points, card.decimals)))
    if feature.statistics and feature.statistics.iv is not None:
        facts.append(("Information value", f"{feature.statistics.iv:.4f}"))
    return Section("Feature", number, name_text(feature.name), feature.type, rules, facts, headings, rows, members)


def _members(bin: Bin, input: Input | None) -> list[str]:
    """What a bin takes. A value that its input takes for missing never gets here, and is marked."""
    members = bin_members(bin)
    if input and input.missing:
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
    return _JINJA.get_template(f"table/points.{FORMS[form]}.j2").render(
        title=TITLE, last_title=REASON_TEXTS, table=table
    )


def _bin_lines(section: Section) -> list[str]:
    """The headings and the bins. A long list of values runs on, each line but the last ending in a comma."""
    rows = [{heading: heading for heading in section.headings}]
    for row, members in zip(section.rows, section.members, strict=True):
        first, *rest = filled(members, _VALUE_WIDTH)
        rows += [row | {"Value": first}, *({"Value": line} for line in rest)]
    cells = [[row.get(heading, "") for heading in section.headings] for row in rows]
    return aligned(cells, [heading not in _LEFT_ALIGNED for heading in section.headings], gap="   ")


def _run_on(fact: str, label: str) -> str:
    """A long list of quoted text runs on as a bin's values do, and an expression at its spaces."""
    if label in EXPRESSION_LABELS:
        return "\n".join(line for words in expression_words(fact) for line in filled(words, _FACT_WIDTH, " "))
    members = re.findall(rf'((?:{QUOTED}|[^",]|,(?! "))+)(?:, )?', fact)
    return "\n".join(filled(members, _FACT_WIDTH))


def _markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*<>|&~$#@]|\](?=[(\[])|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", text)
    return escaped.replace("\n", "<br>")


def _csv(table: PointsTable) -> str:
    # No cell can start a formula: a name or a value that is not plain starts with a quote.
    is_weighted = any(_WEIGHT in section.headings for section in table.sections)
    headings = [*HEADINGS[1:], _WEIGHT] if is_weighted else HEADINGS[1:]
    rows = [["Feature", "Item", *headings], *(["", *fact] for fact in table.facts)]
    rows += [["", f"Step {number}", step] for number, step in enumerate(table.steps, 1)]
    for section in table.sections:
        item = "Type" if section.kind == "Feature" else section.kind
        rows.append([section.name, item, section.type or section.number])
        for row in section.rows:
            cells = (row[heading] for heading in headings)
            rows.append([section.name, f"Bin {row['Bin']}", *("" if cell == "-" else cell for cell in cells)])
        rows += [[section.name, *fact] for fact in (*section.rules, *section.facts)]
    rows += [["", *fact] for fact in table.reason_texts]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row + [""] * (len(rows[0]) - len(row)) for row in rows)
    return text.getvalue()


_JINJA = environment({"bin_lines": _bin_lines, "run_on": _run_on, "markdown": _markdown})
