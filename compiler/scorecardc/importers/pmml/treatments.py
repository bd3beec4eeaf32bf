"""What a DataField and a MiningField do to a value, as terms, for the expressions and segments that use it."""

import math
from xml.etree.ElementTree import Element

from scorecardc.card import Term, Value
from scorecardc.importers.pmml.document import margins
from scorecardc.importers.pmml.input_fields import InputField
from scorecardc.importers.term_building import NULL, call, case, is_present, literal


def treated_value(value: Term, field: InputField) -> tuple[Term, list[Term]]:
    """What the model sees, and the conditions without which the row has no score."""
    mining, required, branches = field.mining, [], []
    if codes := field.declared("missing"):
        value = (
            call("NULLIF", value, literal(codes[0])) if len(codes) == 1 else case([(among(value, codes), NULL)], value)
        )
    treatment = mining.get("invalidValueTreatment", "returnInvalid")
    if (valid := _is_valid(value, field)) and treatment == "returnInvalid":
        required.append(call("OR", call("IS NULL", value), valid))
    elif valid and treatment != "asIs":
        instead = literal(field.setting("invalidValueReplacement")) if treatment == "asValue" else NULL
        branches.append((call("NOT", valid), instead))
    outliers = mining.get("outliers", "asIs") if field.type == "number" else "asIs"
    for attribute in ("lowValue", "highValue"):
        if outliers != "asIs" and attribute in mining.attrib:
            edge = literal(field.setting(attribute))
            beyond = call("<" if attribute == "lowValue" else ">", value, edge)
            branches.append((beyond, edge if outliers == "asExtremeValues" else NULL))
    value = case(branches, value)
    if mining.get("missingValueTreatment") == "returnInvalid":
        required.append(is_present(value))
    elif "missingValueReplacement" in mining.attrib:
        value = call("COALESCE", value, literal(field.setting("missingValueReplacement")))
    return value, required


def _is_valid(value: Term, field: InputField) -> Term | None:
    ways = [within(value, interval) for interval in field.intervals]
    if listed := field.declared("valid"):
        ways.append(among(value, listed))
    conditions = [call("OR", *ways)] if ways else []
    if listed := field.declared("invalid"):
        conditions.append(call("NOT", among(value, listed)))
    return call("AND", *conditions) if conditions else None


def among(value: Term, members: list[Value]) -> Term:
    return call("IN" if len(members) > 1 else "=", value, *map(literal, members))


def within(value: Term, interval: Element) -> Term:
    low, high, low_closed, high_closed = margins(interval)
    sides = [call(">=" if low_closed else ">", value, literal(low))] if math.isfinite(low) else []
    sides += [call("<=" if high_closed else "<", value, literal(high))] if math.isfinite(high) else []
    return call("AND", *sides) if sides else is_present(value)
