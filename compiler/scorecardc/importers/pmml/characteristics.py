"""From the characteristics of one field, with PMML's three-valued logic, to a feature that scores as they do."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import and_, or_, xor
from typing import NamedTuple
from xml.etree.ElementTree import Element

from scorecardc.card import Value
from scorecardc.card.limits import MAX_BINS_PER_FEATURE, MAX_VALUES
from scorecardc.errors import ScorecardError
from scorecardc.importers.derivations import distinct, label_of
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.pmml.document import array_members, children, formula, number, number_from, required
from scorecardc.importers.pmml.field_terms import FieldTerms
from scorecardc.importers.pmml.input_fields import InputField, Seen
from scorecardc.importers.regions import RegionBins, Regions, Taken, feature_of_regions
from scorecardc.importers.term_building import case, fixed_values, literal

_ORDERINGS = ("lessThan", "lessOrEqual", "greaterThan", "greaterOrEqual")
_COMBINERS = {"and": and_, "or": or_, "xor": xor, "surrogate": lambda first, _: first}


class Award(NamedTuple):
    points: float
    reason: str | None


class Characteristic(NamedTuple):
    """An outcome of None leaves the row without a score. The field is None if no predicate has one."""

    name: str
    field: InputField | None
    predicates: list[Element]
    outcomes: list[Award | None]
    reason: str | None
    baseline: float | None

    def constant_points(self) -> float:
        if not self.predicates or self.predicates[0].tag != "True" or not self.outcomes[0]:
            raise ScorecardError(f"the Characteristic {self.name!r} tests no field. Remove it, or make it <True/>.")
        return self.outcomes[0].points


def read_characteristic(element: Element, model: Element, terms: FieldTerms) -> Characteristic:
    name, reason = element.get("name", ""), element.get("reasonCode")
    predicates, outcomes = [], []
    for attribute in element.findall("Attribute"):
        tests = [child for child in children(attribute) if child.tag != "ComplexPartialScore"]
        if len(tests) != 1:
            raise ScorecardError(f"an Attribute of {name!r} has {len(tests)} predicates. Give it one.")
        predicates.append(tests[0])
        points = _points(attribute, name)
        outcomes.append(None if points is None else Award(points, attribute.get("reasonCode", reason)))
    named = {part.attrib["field"] for predicate in predicates for part in predicate.iter() if "field" in part.attrib}
    field = None
    if not terms.outer and (column := terms.fields.lone_input(named)):
        field = terms.fields.field(column)
    elif len(named) == 1 and terms.term(min(named)).type != "date":
        field = terms.subject(min(named))
    elif named:
        field, predicates = _by_label(name, predicates, terms)
    holder = next((each for each in (element, model) if "baselineScore" in each.attrib), None)
    baseline = None if holder is None else number(holder, "baselineScore")
    # Exports of version 0.1.0 lowered the baseline itself, and said by how much.
    lowered = element.find("Extension[@extender='scorecardc'][@name='tieBreak']")
    if baseline is not None and lowered is not None:
        baseline = round(baseline + number(lowered, "value"), 9)
    return Characteristic(name, field, predicates, outcomes, reason, baseline)


def _by_label(name: str, predicates: list[Element], terms: FieldTerms) -> tuple[InputField, list[Element]]:
    """A derived value that names the first predicate that is true, and a predicate on it for each."""
    conditions = list(map(terms.predicate, predicates))
    labels = distinct(map(label_of, conditions))
    term = case(zip(conditions, map(literal, labels), strict=True))
    tests = [Element("SimplePredicate", operator="equal", value=label) for label in labels]
    reached = fixed_values(term) or ()
    return terms.as_field(term, name.strip()), [
        test if label in reached else Element("False") for test, label in zip(tests, labels, strict=True)
    ]


def _points(attribute: Element, name: str) -> float | None:
    computed = attribute.find("ComplexPartialScore")
    if computed is None:
        return number(attribute, "partialScore")
    expression = next(iter(children(computed)), computed)
    if expression.tag != "Constant":
        raise ScorecardError(
            f"the Characteristic {name!r} computes its points in a ComplexPartialScore, "
            f"{formula(expression)[0][:80]}, and a card's bins have fixed points. Replace it with bins that "
            "each have a partialScore."
        )
    if expression.get("missing") in ("true", "1"):
        return None
    return number_from(expression.text or "", f"a ComplexPartialScore of {name!r}")


def reasons_obstacle(model: Element, characteristics: list[Characteristic]) -> str | None:
    if (algorithm := model.get("reasonCodeAlgorithm", "pointsBelow")) != "pointsBelow":
        return f"it ranks them by {algorithm}, and a card by points lost"
    codes = [{outcome.reason for outcome in each.outcomes if outcome} for each in characteristics]
    sharers = Counter(code for own in codes for code in own)
    readers = Counter(each.field.name for each in characteristics if each.field)
    for each, own in zip(characteristics, codes, strict=True):
        if each.baseline is None or not all(own):
            return f"the Characteristic {each.name!r} lacks a baselineScore or a reasonCode"
        if each.field is None or readers[each.field.name] > 1:
            return f"the Characteristic {each.name!r} has no field of its own"
        if shared := sorted(str(code) for code in own if sharers[code] > 1):
            return f"the code {shared[0]!r} is summed over several characteristics"
    return None


def _constants(predicate: Element, field: InputField) -> Iterator[Value]:
    if predicate.tag == "SimplePredicate" and predicate.get("operator") not in ("isMissing", "isNotMissing"):
        yield field.value(required(predicate, "value"))
    elif predicate.tag == "SimpleSetPredicate":
        yield from map(field.value, array_members(predicate))
    else:
        for child in children(predicate):
            yield from _constants(child, field)


def _truth(predicate: Element, field: InputField, regions: Regions) -> tuple[int, bool | None]:
    """The regions where it holds, and whether it holds for a missing value: None is unknown."""
    tag, operator = predicate.tag, predicate.get("operator") or predicate.get("booleanOperator", "")
    if tag in ("True", "False"):
        return regions.all if tag == "True" else 0, tag == "True"
    if tag == "SimplePredicate":
        if operator in ("isMissing", "isNotMissing"):
            return regions.all if operator == "isNotMissing" else 0, operator == "isMissing"
        if operator in ("equal", "notEqual") or (operator in _ORDERINGS and regions.ordered):
            return regions.compared(operator, next(_constants(predicate, field))), None
    if tag == "SimpleSetPredicate" and operator in ("isIn", "isNotIn"):
        listed = regions.among(_constants(predicate, field))
        return listed if operator == "isIn" else regions.all ^ listed, None
    if tag == "CompoundPredicate" and operator in _COMBINERS and children(predicate):
        parts = (_truth(child, field, regions) for child in children(predicate))
        return reduce(
            lambda left, right: (
                _COMBINERS[operator](left[0], right[0]),
                _on_missing(operator, left[1], right[1]),
            ),
            parts,
        )
    raise ScorecardError(
        f"a card cannot express the <{tag}> {operator!r} on the {field.type} field {field.name!r}. "
        "Compare numbers with edges, and list other values."
    )


def _on_missing(operator: str, left: bool | None, right: bool | None) -> bool | None:
    if operator == "surrogate":
        return right if left is None else left
    deciding = {"and": False, "or": True}.get(operator)
    if deciding is not None and deciding in (left, right):
        return deciding
    return None if left is None or right is None else _COMBINERS[operator](left, right)


def feature_of(
    draft: Draft,
    field: InputField,
    characteristics: list[Characteristic],
    with_reasons: bool,
    options: ImportOptions,
) -> Data:
    named = [value for each in characteristics for test in each.predicates for value in _constants(test, field)]
    # A bin may take an attribute for its interval and one for its codes.
    attributes = sum(len(each.predicates) for each in characteristics)
    if attributes > 3 * MAX_BINS_PER_FEATURE or len(named) > 2 * MAX_VALUES:
        raise ScorecardError(
            f"the field {field.name!r} is past a card's limits of {MAX_BINS_PER_FEATURE:,} bins and "
            f"{MAX_VALUES:,} values. Merge some."
        )
    regions = Regions(field.type, [*named, *field.constants()])
    firsts = [_first_matches(each, field, regions) for each in characteristics]

    def taken(seen: Seen) -> Taken:
        found = tuple(first[seen] for first in firsts if seen in first)
        scored = len(found) == len(firsts) and all(
            each.outcomes[at] for each, at in zip(characteristics, found, strict=True)
        )
        return found if scored else None

    def figures(taken: tuple[int, ...]) -> Data:
        outcomes = [one for each, at in zip(characteristics, taken, strict=True) if (one := each.outcomes[at])]
        reason = {"reason": outcomes[0].reason} if with_reasons else {}
        return {"points": sum(outcome.points for outcome in outcomes), **reason}

    by_region = field.treated(draft, regions, taken)
    feature = feature_of_regions(draft, field.name, regions, by_region, RegionBins(figures), options)
    if with_reasons:
        reason = feature.setdefault("reason", characteristics[0].reason or field.name)
        feature["reason_baseline"] = characteristics[0].baseline
        feature["bins"] = [{k: v for k, v in bin.items() if (k, v) != ("reason", reason)} for bin in feature["bins"]]
    return feature


def _first_matches(characteristic: Characteristic, field: InputField, regions: Regions) -> dict[Seen, int]:
    first: dict[Seen, int] = {}
    left = regions.all
    for at, predicate in enumerate(characteristic.predicates):
        holds, holds_if_missing = _truth(predicate, field, regions)
        first |= dict.fromkeys(regions.within(holds & left), at)
        left &= ~holds
        if holds_if_missing:
            first.setdefault(None, at)
    return first
