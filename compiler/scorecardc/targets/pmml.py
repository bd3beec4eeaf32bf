"""The PMML target: a version 4.4 `Scorecard` or a chain of models, and what these can carry exactly of a card."""

import math
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any, NamedTuple

from scorecardc.card import Card, Value, output_columns, select_groups
from scorecardc.card.enclosure import with_card_enclosed
from scorecardc.errors import ScorecardError
from scorecardc.program import Classify, Program, lower
from scorecardc.reference import answered_probes
from scorecardc.targets.artefact import Artefact, file_stem
from scorecardc.targets.pmml_elements import NOT_XML, FieldNames, attribute_number, comment, xml
from scorecardc.targets.pmml_formulas import FormulaFields
from scorecardc.targets.pmml_inputs import InputFields, missing_values
from scorecardc.targets.pmml_outputs import OutputFields, is_chain
from scorecardc.templating import environment

_GROUPS = ("score", "probability", "decision", "reasons", "segment", "rating", "rule", "reason_texts", "derived")
# Whole numbers under this are doubles, with bits to spare for the rounding of each step of a sum.
_EXACT = 2**51
# A rejected value's loss is NaN. From this many codes on, Java's sort throws on it, and so pypmml does.
_CODES_THAT_BREAK_SORTING = 32
_MOST_ROWS, _MOST_CELLS = 50, 5_000
_WORDS = re.compile(r"[\w.,:/+()-]+( [\w.,:/+()-]+)*")


class _VerificationRows(NamedTuple):
    """What an evaluator checks itself on when it loads the file."""

    tags: dict[str, str]  # each field's element name
    rows: list[dict[str, Any]]  # values by element name, without the missing ones


class _Scorecard(NamedTuple):
    """The points of one segment, or of the whole card."""

    name: str
    base_points: float
    tables: list[Classify]
    tie_breaks: dict[str, str]


def render(card: Card, *, outputs: str | Iterable[str] | None = None) -> str:
    """The PMML. It gives the score and, by default, every other output that PMML can carry for this card."""
    program = lower(card)
    _require_carried(card, program)
    groups, left_out = _groups(card, outputs)
    names = output_names(card, groups)
    own = FieldNames([*card.columns, *names.values()])
    total = own.new("total_points")
    inputs = InputFields(program.reads, own)
    formulas = FormulaFields(program, inputs.values, own)
    if is_chain(card) and program.can_reject:
        formulas.add_rejection(_tables_by_segment(program))
    given = OutputFields(card, program, names, formulas, own)
    scorecards = [
        _Scorecard(
            segment.name, segment.base_points, tables, _tie_breaks(tables, card.decimals) if given.ranked else {}
        )
        for segment, tables in zip(card.tables, _tables_by_segment(program), strict=True)
    ]
    document = _JINJA.get_template("pmml/chain.pmml.j2" if is_chain(card) else "pmml/scorecard.pmml.j2").render(
        card=card,
        program=program,
        left_out=left_out,
        names=names,
        total=total,
        inputs=inputs,
        formulas=formulas,
        readable=inputs.readable() if is_chain(card) else None,
        scorecards=scorecards,
        outputs=given,
        verification=_verification_rows(card, names),
    )
    # Expressions cannot be read back from the functions that spell them.
    return with_card_enclosed(document, card) if card.has_expressions or is_chain(card) else document


def bundle(card: Card) -> list[Artefact]:
    try:
        return [Artefact(f"{file_stem(card)}.pmml", render(card), "pmml", {})]
    except ScorecardError as error:
        warnings.warn(f"The bundle has no PMML. {error}", stacklevel=2)
        return []


def output_names(card: Card, groups: Collection[str] | None = None) -> dict[str, str]:
    """The field of each output that the PMML gives. Where a column has an output's name, the column keeps it."""
    names = FieldNames(card.columns)
    outputs = output_columns(card, groups or _groups(card, None)[0])
    return {output.name: names.new(output.name, "_output") for output in outputs}


def _tables_by_segment(program: Program) -> list[list[Classify]]:
    return [list(tables) for _, tables in groupby(program.tables, lambda table: table.segment)]


def _matched_values(card: Card, program: Program) -> Iterator[tuple[str, Iterable[Value | None]]]:
    """Each part of the card, with the names and values that the PMML must hold exactly."""
    for read in program.reads:
        yield f"input {read.name!r}", (read.name, read.column, *read.missing_texts, *read.meanings)
    for table in program.tables:
        yield f"feature {table.name!r}", (value for test in table.listed for value in test.values)
    places = [
        *(f"derived value {one.name!r}" for one in card.derived),
        *(f"segment {one.name!r}" for one in card.segments[:-1]),
        *(f"rule {one.name!r}" for one in card.rules),
    ]
    for place, term in zip(places, card.terms.every, strict=True):
        yield place, (part.value for part in term.parts())


def _require_carried(card: Card, program: Program) -> None:
    for place, values in _matched_values(card, program):
        for text in filter(NOT_XML.search, map(str, values)):
            raise ScorecardError(
                f"XML cannot hold the control character in {text!r}, of {place}. Remove it, or use another target."
            )
    for read in program.reads:
        if math.inf in read.meanings or -math.inf in read.meanings:
            raise ScorecardError(
                f"A spelling of the boolean {read.name!r} is a number too large for PMML. "
                "Remove it, or use another target."
            )
    for segment, tables in zip(card.tables, _tables_by_segment(program), strict=True):
        reach = abs(segment.base_points) * 10**card.decimals + sum(
            max(abs(line.units or 0) for line in table.lines) for table in tables
        )
        if card.decimals and reach * (len(tables) + 4) >= _EXACT:
            raise ScorecardError(
                f"PMML adds points as doubles, which cannot keep {card.decimals} decimals over this card's "
                'totals. Use fewer "decimals", or another target.'
            )


def _groups(card: Card, outputs: str | Iterable[str] | None) -> tuple[list[str], dict[str, str]]:
    """The groups that the PMML gives, and why each that is particular to this card is left out."""
    if outputs is None:
        outputs = "all"
    names = outputs.split(",") if isinstance(outputs, str) else list(outputs)
    wanted = select_groups(card, names)
    obstacles = {group: why for group in wanted if (why := _obstacle(card, group))}
    if obstacles and "all" not in (name.strip().lower() for name in names):
        group, why = next(iter(obstacles.items()))
        raise ScorecardError(f"PMML cannot give the output {group!r}: {why}. Leave it out.")
    given = [group for group in wanted if group not in obstacles and group != "score"]
    return ["score", *given], {group: why for group, why in obstacles.items() if group in _GROUPS}


def _obstacle(card: Card, group: str) -> str | None:
    if group not in _GROUPS:
        return "a Scorecard does not tell which attributes a row took"
    labels = {
        "decision": [*(band.label for band in card.rising_decisions), *(rule.decision for rule in card.rules)],
        "segment": [segment.name for segment in card.segments],
        "rating": [rating.label for rating in card.ratings],
        "rule": [rule.name for rule in card.rules],
        "reason_texts": [*card.reason_texts, *card.reason_texts.values()],
        "derived": [one.name for one in card.derived],
    }
    if any(map(NOT_XML.search, labels.get(group, ()))):
        return "a label holds a control character, which XML cannot"
    if group not in ("reasons", "reason_texts"):
        return None
    return next(filter(None, (_reasons_obstacle(card, tables) for tables in _tables_by_segment(lower(card)))), None)


def _reasons_obstacle(card: Card, tables: Sequence[Classify]) -> str | None:
    users = Counter(code for table in tables for code in dict.fromkeys(line.reason for line in table.lines))
    if any(map(NOT_XML.search, (*users, *(rule.reason for rule in card.rules)))):
        return "a reason code holds a control character, which XML cannot"
    for code, count in users.items():
        if count > 1:
            return f"{count} features share the reason code {code!r}, and PMML would add up their losses"
    codes = {*users, *(table.reason for table in tables)}
    # In a chain, a rejected row never reaches the points.
    if len(codes) >= _CODES_THAT_BREAK_SORTING and not is_chain(card) and any(table.can_reject for table in tables):
        return f"evaluators fail to rank {len(codes)} reason codes on a row that a rule rejects"
    largest = max(abs(line.units or 0) + line.loss for table in tables for line in table.lines)
    if largest * 10 ** _tie_digits(tables) >= _EXACT:
        return "the points have too many digits for ties to be ranked in doubles"
    return None


def _tie_digits(tables: Sequence[Classify]) -> int:
    return len(str(len(tables))) + 1


def _tie_breaks(tables: Sequence[Classify], decimals: int) -> dict[str, str]:
    """What is taken from the loss of each reason code: for each feature, a sliver more than for the one before.

    Evaluators differ on equal losses and on a loss of zero, and doubles can part two losses that are equal. The
    slivers leave none of these cases. PMML adds up losses by code, so they stand apart from the signed baselines.
    """
    sliver = Decimal(1).scaleb(-decimals - _tie_digits(tables))
    return {line.reason: f"{sliver * rank:f}" for rank, table in enumerate(tables, 1) for line in table.lines}


def _verification_rows(card: Card, names: Mapping[str, str]) -> _VerificationRows:
    inputs, expected = answered_probes(card)
    derived = [expected[one.name] for one in card.derived if one.name in names]
    rows = enumerate(zip(*inputs.values(), *derived, strict=True))
    # JPMML raises an error on a row that has no score, and would then refuse the file.
    usable = [at for at, row in rows if expected["score"][at] is not None and all(map(_survives_as_text, row))]
    chosen = usable[: min(_MOST_ROWS, _MOST_CELLS // len(inputs))]
    wanted = inputs | {name: expected[output] for output, name in names.items()}
    tags = {
        name: name if re.fullmatch("(?!(?i:xml)|row$)[A-Za-z_][A-Za-z0-9_]*", name) else f"field-{position}"
        for position, name in enumerate(wanted, 1)
    }
    cells = [{tags[name]: own[at] for name, own in wanted.items() if own[at] is not None} for at in chosen]
    # The schema wants two cells in a row.
    return _VerificationRows(tags, [row for row in cells if len(row) > 1])


def _survives_as_text(value: Any) -> bool:
    if isinstance(value, str):
        return value.isprintable() and value == value.strip() != ""
    return value is None or math.isfinite(value)


def _array(values: Sequence[Value]) -> str | None:
    """The content of an `Array`, if the values are words: evaluators disagree on its escapes."""
    if all(isinstance(value, str) and _WORDS.fullmatch(value) for value in values):
        return " ".join(f'"{value}"' for value in values)
    return None


_JINJA = environment(
    {"xml": xml, "number": attribute_number, "array": _array, "missing_values": missing_values, "comment": comment}
)
