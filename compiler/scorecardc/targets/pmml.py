"""The PMML target: a version 4.4 `Scorecard`, and what one can carry exactly of a card."""

import math
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from scorecardc.card import Card, Value, output_columns, select_groups
from scorecardc.errors import ScorecardError
from scorecardc.program import Program, lower
from scorecardc.reference import answered_probes
from scorecardc.targets.artefact import Artefact, file_stem
from scorecardc.targets.pmml_fields import (
    NOT_XML,
    FieldNames,
    InputFields,
    attribute_number,
    missing_values,
    output_fields,
    xml,
)
from scorecardc.templating import environment

_GROUPS = ("score", "probability", "decision", "reasons")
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


def render(card: Card, *, outputs: str | Iterable[str] | None = None) -> str:
    """The PMML. It gives the score and, by default, every other output that PMML can carry for this card."""
    program = lower(card)
    _require_carried(card, program)
    groups, left_out = _groups(card, outputs)
    names = output_names(card, groups)
    own = FieldNames([*card.columns, *names.values()])
    predicted = own.new("unrounded") if card.decimals else names["score"]
    ranked = [own.new(f"ranked_{rank + 1}") for rank in range(card.reasons) if "reasons" in groups]
    return _JINJA.get_template("pmml/scorecard.pmml.j2").render(
        card=card,
        program=program,
        left_out=left_out,
        names=names,
        total=own.new("total_points"),
        predicted=predicted,
        ranked=ranked,
        inputs=InputFields(program.reads, own),
        outputs=output_fields(card, program, names, predicted, ranked),
        tie_breaks=_tie_breaks(program) if ranked else {},
        verification=_verification_rows(card, names),
    )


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


def _require_carried(card: Card, program: Program) -> None:
    for table in program.tables:
        read = table.value
        listed = (value for test in table.listed for value in test.values)
        for text in (table.name, read.column, *read.missing_texts, *read.meanings, *listed):
            if NOT_XML.search(str(text)):
                raise ScorecardError(
                    f"XML cannot hold the control character in {text!r}, of feature {table.name!r}. "
                    "Remove it, or use another target."
                )
        if math.inf in read.meanings or -math.inf in read.meanings:
            raise ScorecardError(
                f"A spelling of the boolean {table.name!r} is a number too large for PMML. "
                "Remove it, or use another target."
            )
    reach = abs(card.base_points) * 10**card.decimals + sum(
        max(abs(line.units or 0) for line in table.lines) for table in program.tables
    )
    if card.decimals and reach * (len(program.tables) + 4) >= _EXACT:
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
    if group == "decision" and any(NOT_XML.search(band.label) for band in card.rising_decisions):
        return "a label holds a control character, which XML cannot"
    return _reasons_obstacle(lower(card)) if group == "reasons" else None


def _reasons_obstacle(program: Program) -> str | None:
    tables = program.tables
    users = Counter(code for table in tables for code in dict.fromkeys(line.reason for line in table.lines))
    for code, count in users.items():
        if NOT_XML.search(code):
            return "a reason code holds a control character, which XML cannot"
        if count > 1:
            return f"{count} features share the reason code {code!r}, and PMML would add up their losses"
    codes = {*users, *(table.reason for table in tables)}
    if len(codes) >= _CODES_THAT_BREAK_SORTING and program.can_reject:
        return f"evaluators fail to rank {len(codes)} reason codes on a row that a rule rejects"
    largest = max(abs(line.units or 0) + line.loss for table in tables for line in table.lines)
    if largest * 10 ** _tie_digits(program) >= _EXACT:
        return "the points have too many digits for ties to be ranked in doubles"
    return None


def _tie_digits(program: Program) -> int:
    return len(str(len(program.tables))) + 1


def _tie_breaks(program: Program) -> dict[str, str]:
    """What is taken from the loss of each reason code: for each feature, a sliver more than for the one before.

    Evaluators differ on equal losses and on a loss of zero, and doubles can part two losses that are equal. The
    slivers leave none of these cases. PMML adds up losses by code, so they stand apart from the signed baselines.
    """
    sliver = Decimal(1).scaleb(-program.decimals - _tie_digits(program))
    return {line.reason: f"{sliver * rank:f}" for rank, table in enumerate(program.tables, 1) for line in table.lines}


def _verification_rows(card: Card, names: Mapping[str, str]) -> _VerificationRows:
    inputs, expected = answered_probes(card)
    rows = enumerate(zip(*inputs.values(), strict=True))
    # JPMML raises an error on a row that has no score, and would then refuse the file.
    usable = [at for at, row in rows if expected["score"][at] is not None and all(map(_survives_as_text, row))]
    chosen = usable[: min(_MOST_ROWS, _MOST_CELLS // len(card.features))]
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


_JINJA = environment({"xml": xml, "number": attribute_number, "array": _array, "missing_values": missing_values})
