"""The output fields of a PMML file: all that follows from the sum of points."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scorecardc.card import Card, Interval, Value
from scorecardc.program import Program, bounds
from scorecardc.targets.pmml_elements import (
    DATA_TYPES,
    LARGEST_INTEGER,
    ComputedField,
    DataType,
    FieldNames,
    any_of,
    apply,
    attribute_number,
    constant,
    element,
    field,
    first_true,
    is_present,
    xml,
)
from scorecardc.targets.pmml_formulas import FormulaFields


class OutputFields:
    """`names` has the field of each output that is wanted. The evaluator itself fills `predicted` and `ranked`."""

    def __init__(
        self, card: Card, program: Program, names: Mapping[str, str], formulas: FormulaFields, own: FieldNames
    ) -> None:
        self._card, self._program, self._names, self._formulas, self._own = card, program, names, formulas, own
        if is_chain(card):
            self.predicted = own.new("points")
            self.score = own.new("final_score") if card.decimals or formulas.rejected else self.predicted
        else:
            self.score = names["score"]
            self.predicted = own.new("unrounded") if card.decimals else self.score
        wants_reasons = "reason_1" in names or "reason_text_1" in names
        self.ranked = [own.new(f"ranked_{rank + 1}") for rank in range(card.reasons) if wants_reasons]
        self.functions: list[str] = []
        tests: list[ComputedField] = []
        self._fires: list[str] = []  # for each rule, whether it fires
        if card.rules and (wants_reasons or "decision" in names or "rule" in names):
            tests, self._fires = formulas.rules(program.rules, self.score)
        self.fields = [*self._of_score(), *tests, *self._decision(), *self._reasons(), *self._details()]

    def using(self, fields: Iterable[ComputedField]) -> list[str]:
        """The names of those of the fields that an output uses."""
        used = {found for own in self.fields for found in re.findall('<FieldRef field="[^"]*"/>', own.expression)}
        return [one.name for one in fields if field(one.name) in used]

    def _of_score(self) -> Iterator[ComputedField]:
        card, names, score = self._card, self._names, self.score
        if score != self.predicted:
            final, note = field(self.predicted), ""
            if card.decimals:
                final = _rounded(card, self._program, self.predicted)
                note = "Rounds halves upward, and removes the noise of adding doubles."
            if rejected := self._formulas.rejected:
                final = apply("if", apply("not", field(rejected)), final)
            yield ComputedField(score, "double", final, note)
        if score != names["score"]:
            yield ComputedField(names["score"], "double", field(score))
        if card.scaling and "probability" in names:
            above_base = apply("-", field(score), constant(card.scaling.base_score))
            doubled = apply("pow", constant(2), apply("/", above_base, constant(card.scaling.pdo)))
            odds = apply("*", constant(card.scaling.good_bad_odds), doubled)
            note = "1 / (1 + odds * 2 ^ ((score - base score) / points to double the odds))"
            probability = apply("/", constant(1), apply("+", constant(1), odds))
            if self._formulas.rejected:
                probability = apply("if", is_present(score), probability)
            yield ComputedField(names["probability"], "double", probability, note)
        if card.ratings and "rating" in names:
            labels = [(rating.interval, rating.label) for rating in card.rising_ratings]
            # Bare bands of the score are what an import takes for the decision.
            rating = apply("if", is_present(score), _by_band(score, "string", labels))
            yield ComputedField(names["rating"], "string", rating)
            chances = [(rating.interval, rating.pd) for rating in card.rising_ratings if rating.pd is not None]
            if len(chances) == len(labels):
                # pypmml gives a bin's value as text, until it is used as a number.
                chance = apply("*", _by_band(score, "double", chances), constant(1))
                yield ComputedField(names["rating_pd"], "double", chance)

    def _by_rule(self, texts: Iterable[str], otherwise: str | None = None) -> str:
        return first_true(list(zip(self._fires, map(constant, texts), strict=True)), otherwise)

    def _decision(self) -> Iterator[ComputedField]:
        card, names = self._card, self._names
        if card.rules and "rule" in names:
            yield ComputedField(names["rule"], "string", self._by_rule(rule.name for rule in card.rules))
        if card.decisions and "decision" in names:
            decision = _by_band(self.score, "string", [(band.interval, band.label) for band in card.rising_decisions])
            note = ""
            if card.rules:
                decision = self._by_rule((rule.decision for rule in card.rules), decision)
                note = "The decision of the first rule that fires, or else the score's."
            yield ComputedField(names["decision"], "string", decision, note)

    def _reasons(self) -> Iterator[ComputedField]:
        ranks = range(1, len(self.ranked) + 1)
        codes = [self._names.get(f"reason_{rank}") or self._own.new(f"reason_{rank}") for rank in ranks]
        if not (self._fires and codes):
            yield from self._reasons_by_score(codes)
        else:
            by_score = [self._own.new(f"score_reason_{rank}") for rank in ranks]
            yield from self._reasons_by_score(by_score)
            fired = self._own.new("a rule fires")
            yield ComputedField(fired, "boolean", any_of(self._fires))
            first = self._by_rule((rule.reason for rule in self._card.rules), field(by_score[0]))
            yield ComputedField(codes[0], "string", first, "A rule's reason comes first, and moves the score's down.")
            for code, moved, unmoved in zip(codes[1:], by_score, by_score[1:], strict=False):
                yield ComputedField(code, "string", apply("if", field(fired), field(moved), field(unmoved)))
        if self._card.reason_texts and "reason_text_1" in self._names:
            self.functions.append(_reason_text_function(self._card.reason_texts))
            for rank, code in zip(ranks, codes, strict=True):
                yield ComputedField(self._names[f"reason_text_{rank}"], "string", apply("reasonText", field(code)))

    def _reasons_by_score(self, names: Sequence[str]) -> Iterator[ComputedField]:
        for position, (name, code) in enumerate(zip(names, self.ranked, strict=True)):
            reason = field(code)
            note = "Some evaluators rank a row that has no score, or repeat the last code when they run out."
            if position:
                is_new = apply("notEqual", field(code), field(self.ranked[position - 1]))
                reason, note = apply("if", is_present(code), apply("if", is_new, field(code))), ""
            yield ComputedField(name, "string", apply("if", is_present(self.score), reason), note)

    def _details(self) -> Iterator[ComputedField]:
        program, names, formulas = self._program, self._names, self._formulas
        if program.segments and "segment" in names:
            yield ComputedField(
                names["segment"], "string", formulas.by_segment([constant(one.name) for one in program.segments])
            )
        for derived in program.derived:
            if derived.name in names:
                yield ComputedField(names[derived.name], DATA_TYPES[derived.type], field(formulas.values[derived]))


def is_chain(card: Card) -> bool:
    """Whether the file is a chain of models. One `Scorecard` has one table, and gives nothing without a score."""
    return bool(card.segments or card.rules)


def _reason_text_function(texts: Mapping[str, str]) -> str:
    sentences = [(apply("equal", field("code"), constant(code)), constant(text)) for code, text in texts.items()]
    parameter = '<ParameterField name="code" optype="categorical" dataType="string"/>'
    body = apply("if", is_present("code"), first_true(sentences, field("code")))
    return element("DefineFunction", 'name="reasonText" optype="categorical" dataType="string"', [parameter, body])


def _rounded(card: Card, program: Program, total: str) -> str:
    scale, step = 10**card.final_decimals, 10 ** (card.decimals - card.final_decimals)
    # Half a unit more than the half that rounds up, so that noise in a sum of doubles cannot tip it.
    raised = apply("+", apply("*", field(total), constant(scale)), constant((step // 2 + 0.5) / step))
    if max(map(abs, bounds(program.values["score"]))) * scale < LARGEST_INTEGER:
        whole = apply("floor", raised)
    else:
        whole = apply("-", raised, apply("modulo", raised, constant(1)))
    return apply("/", whole, constant(scale))


def _by_band(score: str, type: DataType, bands: Sequence[tuple[Interval, Value]]) -> str:
    if len(bands) == 1:
        # JPMML refuses an interval that has no edge.
        bands = [(span, bands[0][1]) for span in (Interval(-math.inf, 0), Interval(0, math.inf))]
    return element("Discretize", f'field="{score}" dataType="{type}"', (_band(span, value) for span, value in bands))


def _band(span: Interval, value: Value) -> str:
    closure = ("closed" if span.low_closed else "open") + ("Closed" if span.high_closed else "Open")
    edges = {"leftMargin": span.low, "rightMargin": span.high}
    margins = "".join(f' {side}="{attribute_number(edge)}"' for side, edge in edges.items() if math.isfinite(edge))
    return element("DiscretizeBin", f'binValue="{xml(value)}"', [f'<Interval closure="{closure}"{margins}/>'])
