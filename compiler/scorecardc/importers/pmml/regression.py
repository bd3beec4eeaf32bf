"""A `RegressionModel` that is a scorecard in effect: each predictor is a step function of one value."""

import math
import operator
from collections.abc import Iterator
from fractions import Fraction
from functools import partial, reduce
from typing import NamedTuple
from xml.etree.ElementTree import Element

from scorecardc.card import Value
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Data
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.logistic import required_scaling
from scorecardc.importers.pmml.document import children, formula, inline_rows, margins, number, number_from, required
from scorecardc.importers.pmml.field_terms import FieldTerms
from scorecardc.importers.pmml.input_fields import ModelFields
from scorecardc.importers.regions import feature_of_regions, with_best_baseline
from scorecardc.importers.steps import (
    COMPARISONS,
    Axis,
    NoStepsError,
    Outcome,
    Own,
    Steps,
    bins_of_steps,
    calculated,
    combined,
    joined,
    negated,
    replaced,
    settled,
)
from scorecardc.importers.term_building import fixed_values

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_COMPUTING = (*_ARITHMETIC, "abs", "floor", "ceil", "min", "max", "sum", "dateDaysSinceYear")
_LONGEST_CHAIN = 16


class _Predictor(NamedTuple):
    element: Element
    weight: float


def read_regression(model: Element, terms: FieldTerms, options: ImportOptions) -> tuple[float, list[Data]]:
    """Its base points and features."""
    table, offset, factor = _table_and_scale(model, options)
    by_input: dict[str, list[_Predictor]] = {}
    for element in children(table):
        if element.tag not in ("NumericPredictor", "CategoricalPredictor") or number(element, "exponent", 1) != 1:
            raise ScorecardError(
                f"it has an interaction or a power, in a <{element.tag}>, which a card cannot express."
            )
        name = required(element, "name")
        subjects = set(_subjects(name, terms.fields, _LONGEST_CHAIN))
        subject = subjects.pop() if len(subjects) == 1 and terms.data_type(min(subjects)) != "date" else name
        by_input.setdefault(subject, []).append(_Predictor(element, factor * number(element, "coefficient")))
    features = [_feature(name, terms, predictors, options) for name, predictors in by_input.items()]
    return offset + factor * number(table, "intercept"), features


def _table_and_scale(model: Element, options: ImportOptions) -> tuple[Element, float, float]:
    """The table, and the offset and factor that turn its result into a score."""
    tables = model.findall("RegressionTable")
    kind = (model.get("functionName"), model.get("normalizationMethod", "none"))
    if kind == ("regression", "none") and len(tables) == 1:
        return tables[0], 0, 1
    if kind[0] == "classification" and kind[1] in ("logit", "softmax") and len(tables) == 2:
        first, second = tables
        classes = [required(table, "targetCategory") for table in tables]
        if sorted(classes) == ["0", "1"] and not children(second) and not number(second, "intercept"):
            scaling = required_scaling(options)
            return first, scaling.offset, -scaling.factor if classes[0] == "1" else scaling.factor
    raise ScorecardError(
        f"its RegressionModel is a {kind[0]} with the normalization {kind[1]}. Export a plain sum of points, or a "
        "logistic regression whose classes are 0 and, for bad, 1."
    )


def _subjects(name: str, fields: ModelFields, steps: int) -> Iterator[str]:
    """The inputs and computed values that the field is a step function of."""
    if name in fields.derived and not steps:
        raise ScorecardError(f"the DerivedField {name!r} is made from itself, or in too many steps. Simplify it.")
    parts = list(fields.derived[name].iter()) if name in fields.derived else []
    sources = {part.attrib["field"] for part in parts if "field" in part.attrib}
    behind = {subject for source in sources for subject in _subjects(source, fields, steps - 1)}
    computes = any(part.get("function") in _COMPUTING and not _is_fixed(part, fields) for part in parts)
    yield from [name] if computes or not parts else behind


def _is_fixed(element: Element, fields: ModelFields) -> bool:
    """Whether all that it can give is stated in the file."""
    if element.tag == "FieldRef":
        derived = fields.derived.get(required(element, "field"))
        return derived is not None and _is_fixed(derived, fields)
    operands = children(element) if element.tag in ("Apply", "DerivedField") else []
    return all(_is_fixed(one, fields) for one in (operands[1:] if element.get("function") == "if" else operands))


def _feature(subject: str, terms: FieldTerms, predictors: list[_Predictor], options: ImportOptions) -> Data:
    field, draft = terms.subject(subject), terms.draft
    derived = terms.derivations.derived.get(field.name)
    values = fixed_values(derived) if derived and field.type == "number" else None

    def points(axis: Axis) -> Steps:
        own = axis.own() if values is None else _as_listed(axis, values)
        expressions, total = _Expressions(axis, {subject: own}, terms), axis.constant(Fraction(0))
        for element, weight in predictors:
            name = required(element, "name")
            try:
                value = expressions.field(name)
                if element.tag == "CategoricalPredictor":
                    # The standard ignores this term where the value is missing.
                    value = replaced(
                        expressions.indicator(name, element), value.get(None, 0), axis.constant(Fraction(0))
                    )
                total = calculated(
                    operator.add, total, calculated(operator.mul, value, axis.constant(Fraction(weight)))
                )
            except NoStepsError as error:
                raise ScorecardError(f"the predictor {name!r} {error}.") from None
        return total

    axis, steps = settled(
        points, lambda _: field.type, [*field.constants(), *(one for one in values or () if one is not None)]
    )
    taken, bins = bins_of_steps(axis, steps)
    treated = field.treated(
        draft, axis.regions, lambda seen: None if seen == "invalid" else taken[-1 if seen is None else seen]
    )
    if not treated[-1] and not derived:
        draft.note(
            "A missing value has no score, by the standard and on JPMML. pypmml may give it the last branch of an if.",
            field.name,
        )
    return with_best_baseline(feature_of_regions(draft, field.name, axis.regions, treated, bins, options))


def _as_listed(axis: Axis, values: list[Value | None]) -> Steps:
    """A value that is one of these numbers."""
    branches = [(axis.regions.among([one]), axis.constant(Fraction(one))) for one in values if one is not None]
    return axis.first_of(branches, axis.constant(None))


class _Expressions:
    """PMML's expressions over the one field that is `known`."""

    def __init__(self, axis: Axis, known: dict[str, Steps], terms: FieldTerms) -> None:
        self.axis, self.fields, self._kind_of = axis, terms.fields, terms.data_type
        self._known = known
        [own] = map(terms.data_type, known)
        self._lossless = (own, "double") if axis.kind == "number" else (own,)

    def field(self, name: str) -> Steps:
        if name not in self._known:
            derived = self.fields.derived[name]
            kind = derived.get("dataType", "double")
            steps = self._steps(next(iter(children(derived)), derived), kind)
            is_cast = Own.VALUE in steps and kind not in self._lossless
            if is_cast or (
                kind == "integer" and any(isinstance(one, Fraction) and one.denominator > 1 for one in steps)
            ):
                raise NoStepsError(f"casts {name!r} to {kind}, which may change it. Keep its type")
            self._known[name] = joined((_typed(one, kind), regions) for one, regions in steps.items())
        return self._known[name]

    def indicator(self, name: str, element: Element) -> Steps:
        equal = self._equal(name, required(element, "value"))
        return {None if outcome is None else Fraction(outcome is True): regions for outcome, regions in equal.items()}

    def _steps(self, element: Element, kind: str) -> Steps:
        """`kind` is the type of a result whose own is not stated."""
        axis, kind = self.axis, element.get("dataType", kind)

        def stated(attribute: str) -> Steps:
            return axis.constant(_typed(element.get(attribute), kind))

        if element.tag == "Constant":
            return axis.constant(None if element.get("missing") in ("true", "1") else _typed(element.text or "", kind))
        if element.tag == "Apply":
            return self._apply(element, kind)
        pairs = element.findall("FieldColumnPair")
        if element.tag not in ("FieldRef", "NormDiscrete", "Discretize") and len(pairs) != 1:
            raise NoStepsError(f"uses a <{element.tag}>, which a card cannot express. Work it out before scoring")
        name = required(pairs[0] if pairs else element, "field")
        value = self.field(name)
        if element.tag == "FieldRef":
            result = value
        elif element.tag == "NormDiscrete":
            result = self.indicator(name, element)
        else:
            lookups = self._rows(element, name) if pairs else self._bands(element, value)
            branches = [(regions, axis.constant(_typed(text, kind))) for regions, text in lookups]
            result = axis.first_of(branches, stated("defaultValue"))
        return replaced(result, value.get(None, 0), stated("mapMissingTo"))

    def _bands(self, discretize: Element, value: Steps) -> Iterator[tuple[int, str]]:
        for band in discretize.findall("DiscretizeBin"):
            for interval in band.findall("Interval"):
                low, high, low_closed, high_closed = margins(interval)
                regions = self.axis.all & ~value.get(None, 0)
                for edge, comparison in (
                    (low, "greaterOrEqual" if low_closed else "greaterThan"),
                    (high, "lessOrEqual" if high_closed else "lessThan"),
                ):
                    if math.isfinite(edge):
                        regions &= self.axis.compared(comparison, value, self.axis.constant(Fraction(edge))).get(
                            True, 0
                        )
                yield regions, required(band, "binValue")

    def _rows(self, map_values: Element, name: str) -> Iterator[tuple[int, str]]:
        for key, result in inline_rows(map_values):
            yield self._equal(name, key).get(True, 0), result

    def _equal(self, name: str, text: str) -> Steps:
        return self.axis.compared("equal", self.field(name), self.axis.constant(_typed(text, self._kind_of(name))))

    def _apply(self, element: Element, kind: str) -> Steps:
        axis, function, arguments = self.axis, required(element, "function"), children(element)
        if function == "if" and len(arguments) in (2, 3):
            test = axis.compared("equal", self._steps(arguments[0], "boolean"), axis.constant(True))
            then, *rest = (self._steps(argument, kind) for argument in arguments[1:])
            branches = [(test.get(None, 0), axis.constant(None)), (test.get(True, 0), then)]
            values, result = [test], axis.first_of(branches, rest[0] if rest else axis.constant(None))
        else:
            # A constant of no stated type takes that of the field beside it.
            beside = [self._kind_of(required(one, "field")) for one in arguments if one.tag == "FieldRef"]
            values = [self._steps(one, beside[0] if beside else "double") for one in arguments]
            result = self._function(function, values, element)
        if "defaultValue" in element.attrib:
            result = replaced(result, result.get(None, 0), axis.constant(_typed(element.get("defaultValue"), kind)))
        if "mapMissingTo" in element.attrib:
            if function == "if":
                raise NoStepsError(
                    'has mapMissingTo on an "if", which evaluators read in different ways. Test isMissing'
                )
            missing = reduce(operator.or_, (value.get(None, 0) for value in values), 0)
            result = replaced(result, missing, axis.constant(_typed(element.get("mapMissingTo"), kind)))
        return result

    def _function(self, function: str, values: list[Steps], element: Element) -> Steps:
        axis = self.axis
        match function, values:
            case "isMissing", [value]:
                return axis.truth(value.get(None, 0))
            case "isNotMissing", [value]:
                return negated(axis.truth(value.get(None, 0)))
            case "not", [value] if Own.VALUE not in value:
                return negated(value)
            case "isIn", [value, *members]:
                return axis.truth(axis.among(value, members).get(True, 0))  # Evaluators find no missing value in it.
            case "isNotIn", [value, *members]:
                return negated(axis.truth(axis.among(value, members).get(True, 0)))
            case "and" | "or", [_, _, *_] if not any(Own.VALUE in value for value in values):
                return reduce(partial(combined, partial(_connected, function == "or")), values)
            case _, [left, right] if function in COMPARISONS:
                return axis.compared(function, left, right)
            case _, [left, right] if function in _ARITHMETIC:
                return calculated(_ARITHMETIC[function], left, right)
        raise NoStepsError(f"uses {formula(element)[0][:80]}, which a card cannot express. Work it out before scoring")


def _connected(deciding: bool, first: Outcome, second: Outcome) -> Outcome:
    """Unlike a predicate, these functions give a missing result for any missing argument."""
    if first is None or second is None:
        return None
    return deciding if deciding in (first, second) else not deciding


def _typed(outcome: Outcome, kind: str) -> Outcome:
    if not isinstance(outcome, str) or kind == "string":
        return outcome
    if kind == "boolean":
        return outcome.strip().lower() in ("true", "1")
    try:
        return Fraction(number_from(outcome, "a DerivedField"))
    except OverflowError:
        raise NoStepsError(f"has the constant {outcome}. Leave an infinite edge out") from None
