"""A model's fields and predicates as a card's terms."""

from functools import partial, reduce
from xml.etree.ElementTree import Element

from scorecardc.card import Term
from scorecardc.errors import ScorecardError
from scorecardc.importers.derivations import Derivations
from scorecardc.importers.draft import Draft
from scorecardc.importers.pmml.derived_fields import COMPARISON_SIGNS, DerivedFields, NoTermError, typed_literal
from scorecardc.importers.pmml.document import array_members, children, required
from scorecardc.importers.pmml.input_fields import SINGLE_PRECISION, FieldReading, InputField, ModelFields
from scorecardc.importers.pmml.treatments import treated_value
from scorecardc.importers.term_building import call, is_present, literal

_PMML_TYPES = {"number": "double", "text": "string", "boolean": "boolean", "date": "date"}


class FieldTerms:
    """`outer` has the fields of the MiningModel that this model is a segment of."""

    def __init__(
        self, draft: Draft, derivations: Derivations, fields: ModelFields, outer: "FieldTerms | None" = None
    ) -> None:
        self.draft, self.derivations, self.fields, self.outer = draft, derivations, fields, outer
        self.required: list[Term] = []  # what must be true of the fields so far, for a row to have a score
        self._terms: dict[str, Term | None] = {}
        self._derived = DerivedFields(self.term, self.data_type, derivations, draft)

    def term(self, name: str) -> Term:
        if name not in self._terms:
            self._terms[name] = None
            self._terms[name] = self._worked_out(name) if name in self.fields.derived else self._treated(name)
        if (term := self._terms[name]) is None:
            raise ScorecardError(f"the DerivedField {name!r} is made from itself. Correct it.")
        return term

    def data_type(self, name: str) -> str:
        if self.outer and name not in self.fields.derived:
            return self.outer.data_type(name)
        holder = self.fields.derived[name] if name in self.fields.derived else self.fields.data_field(name)
        return holder.get("dataType", "double")

    def subject(self, name: str) -> InputField:
        """The field as a feature tests it."""
        if not self.outer and name not in self.fields.derived:
            field = self.fields.field(self.fields.input_behind(name))
            self.draft.inputs[name] = field.input(is_our_export=False)
            return field
        return self.as_field(self.term(name), name, self.data_type(name))

    def as_field(self, term: Term, name: str, data_type: str = "string") -> InputField:
        """With nothing left to do to its value."""
        if term.type == "date" or self._derived.is_day_count(term):
            raise ScorecardError(f"{name!r} is a date, and a card scores only the time between two. Subtract another.")
        own = str(self.derivations.named(term, name).value)
        data = Element("DataField", dataType=data_type)
        return InputField(own, term.type, data, Element("MiningField"), FieldReading(own))

    def _worked_out(self, name: str) -> Term:
        try:
            term = self._derived.term(self.fields.derived[name])
        except NoTermError as error:
            raise ScorecardError(f"the DerivedField {name!r} {error}.") from None
        is_kept = term.operator == "literal" or self._derived.is_day_count(term)
        return term if is_kept else self.derivations.named(term, name)

    def _treated(self, name: str) -> Term:
        mining = self.fields.active.get(name)
        if self.outer:
            value = self.outer.term(name)
            if mining is None:
                return value
            # An invalid value gets this far only if the outer model lets it through.
            passed = self.outer.fields.active.get(name)
            is_unchecked = passed is not None and passed.get("invalidValueTreatment") == "asIs"
            data = self.fields.data_field(name) if is_unchecked else Element("DataField")
        else:
            data, mining = self.fields.data_field(name), self.fields.active[name]
            is_date = data.get("dataType") == "date"
            field = None if is_date else self.fields.field(self.fields.input_behind(name))
            value = self.derivations.input(name, field.type if field else "date")
            self.draft.inputs.setdefault(name, field.input(is_our_export=False) if field else {})
            if data.get("dataType") == "float":
                self.draft.note(SINGLE_PRECISION, name)
        if value.type == "date":
            if children(data) or "missingValueReplacement" in mining.attrib:
                raise ScorecardError(f"the date {name!r} has values that are declared or replaced. Remove them.")
            data = Element("DataField")
        type = "text" if value.type == "date" else value.type
        treated, conditions = treated_value(value, InputField(name, type, data, mining, FieldReading(name)))
        self.required += conditions
        return self.derivations.named(treated, f"{name}_treated")

    def predicate(self, element: Element) -> Term:
        try:
            return self._predicate(element)
        except NoTermError as error:
            raise ScorecardError(f"a <{element.tag}> {error}.") from None

    def _predicate(self, element: Element) -> Term:
        tag, operator = element.tag, element.get("operator") or element.get("booleanOperator", "")
        if tag in ("True", "False"):
            return literal(tag == "True")
        if tag == "CompoundPredicate" and (parts := list(map(self._predicate, children(element)))):
            match operator:
                case "and" | "or":
                    return call("AND" if operator == "and" else "OR", *parts)
                case "xor":
                    return reduce(partial(call, "<>"), parts)
                case "surrogate":
                    return call("COALESCE", *parts)
        if tag in ("SimplePredicate", "SimpleSetPredicate"):
            name = required(element, "field")
            value = self.term(name)
            if operator in ("isMissing", "isNotMissing") and not self._derived.is_day_count(value):
                return call("IS NULL", value) if operator == "isMissing" else is_present(value)
            self.as_field(value, name)
            constant = partial(typed_literal, data_type=_PMML_TYPES[value.type])
            if operator in ("isIn", "isNotIn") and (members := list(map(constant, array_members(element)))):
                return call("IN", value, *members) if operator == "isIn" else call("NOT", call("IN", value, *members))
            if operator in ("equal", "notEqual") or (operator in COMPARISON_SIGNS and value.type == "number"):
                return call(COMPARISON_SIGNS[operator], value, constant(required(element, "value")))
        raise NoTermError(f"has {operator!r} where a card cannot. Compare numbers with edges, and list other values")
