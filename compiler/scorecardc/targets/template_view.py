"""What a user's template sees of a card, which is only data, and the parts of it that the template must read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple

from scorecardc.card import Card, Feature, Input, Interval, Term
from scorecardc.card.numbers import to_units
from scorecardc.program import Classify, Line, Read, lower
from scorecardc.targets import source
from scorecardc.wording import listing


class Watched(SimpleNamespace):
    """A part of the view that notes which of its attributes are read."""

    __slots__ = ("_read",)

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        self._read: set[str] = set()

    def __getattribute__(self, name: str) -> Any:
        super().__getattribute__("_read").add(name)
        return super().__getattribute__(name)


class _Need(NamedTuple):
    """A template must read one of these attributes of a part. `place` and `owner` name the part to its author."""

    part: Watched
    place: str
    attributes: tuple[str, ...]
    owner: str | None = None


def view(card: Card) -> Watched:
    program, terms = lower(card), card.terms
    identifiers = dict(zip(card.types, source.stems(card.types, "feature"), strict=True))

    def tree(term: Term) -> SimpleNamespace:
        identifier = identifiers.get(str(term.value), "score") if term.operator == "name" else None
        return SimpleNamespace(
            **_pick(term, "operator type value"), identifier=identifier, operands=tuple(map(tree, term.operands))
        )

    inputs = {
        one.name: _input(one, read, identifiers) for one, read in zip(card.all_inputs, program.reads, strict=True)
    }
    derived = {
        one.name: Watched(
            **_pick(one, "name expression"), type=term.type, term=tree(term), identifier=identifiers[one.name]
        )
        for one, term in zip(card.derived, terms.derived.values(), strict=True)
    }
    classified = iter(program.tables)
    tables = tuple(
        Watched(
            **_pick(segment, "name when base_points"),
            term=term and tree(term),
            base_units=to_units(segment.base_points, card.decimals),
            features=tuple(_feature(feature, next(classified), inputs, derived) for feature in segment.features),
        )
        for segment, term in zip(card.tables, (*terms.segments, None), strict=True)
    )
    return Watched(
        **_pick(program, "name version fingerprint decimals can_reject"),
        **_pick(card, "base_points clamp reasons"),
        base_units=to_units(card.base_points, card.decimals),
        score_decimals=card.final_decimals,
        rounding_step=10 ** (card.decimals - card.final_decimals),
        scaling=card.scaling and SimpleNamespace(**_pick(card.scaling, "base_score good_bad_odds pdo offset factor")),
        decisions=tuple(_band(band.interval, label=band.label) for band in card.rising_decisions),
        ratings=tuple(_band(band.interval, label=band.label, pd=band.pd) for band in card.rising_ratings),
        outputs=tuple(SimpleNamespace(**output._asdict()) for output in program.outputs if output.group != "model"),
        inputs=tuple(inputs.values()),
        derived=tuple(derived.values()),
        features=() if card.segments else vars(tables[0])["features"],
        segments=tables if card.segments else (),
        tables=tables,
        rules=tuple(
            Watched(**_pick(rule, "name when if_unknown decision reason"), term=tree(term))
            for rule, term in zip(card.rules, terms.rules, strict=True)
        ),
        reason_texts=tuple(SimpleNamespace(code=code, text=text) for code, text in card.reason_texts.items()),
    )


def _input(input: Input, read: Read, identifiers: Mapping[str, str]) -> Watched:
    return Watched(
        **_pick(read, "name type column missing_texts missing_numbers percent"),
        **_pick(input, "missing true_values false_values"),
        identifier=identifiers[input.name],
    )


def _feature(
    feature: Feature, table: Classify, inputs: Mapping[str, Watched], derived: Mapping[str, Watched]
) -> SimpleNamespace:
    steps = (
        SimpleNamespace(**_pick(step, "edge inclusive operator"), outcome=_outcome(step.line)) for step in table.steps
    )
    bins = (
        SimpleNamespace(**_pick(bin, "interval values missing points woe count bad reason")) for bin in feature.bins
    )
    return SimpleNamespace(
        **_pick(table, "name can_reject"),
        **_pick(feature, "type reason reason_baseline"),
        identifier=(inputs.get(feature.name) or derived[feature.name]).identifier,
        input=inputs.get(feature.name),
        derived=derived.get(feature.name),
        missing=_outcome(table.missing),
        listed=tuple(SimpleNamespace(values=test.values, outcome=_outcome(test.line)) for test in table.listed),
        steps=tuple(steps),
        otherwise=_outcome(table.otherwise or table.listed[-1].line),
        bins=tuple(bins),
    )


def _outcome(line: Line) -> SimpleNamespace:
    return SimpleNamespace(**_pick(line, "bin units points woe loss reason flag rule"))


def _band(span: Interval, **gives: str | float | None) -> SimpleNamespace:
    return SimpleNamespace(**gives, edge=span.high, operator="<=" if span.high_closed else "<")


def _pick(part: object, names: str) -> dict[str, Any]:
    return {name: _as_data(getattr(part, name)) for name in names.split()}


def _as_data(value: Any) -> Any:
    """A copy with no method that a template could call."""
    if is_dataclass(value):
        return SimpleNamespace(**{field.name: _as_data(getattr(value, field.name)) for field in fields(value)})
    return tuple(map(_as_data, value)) if isinstance(value, tuple) else value


def overlooked(seen: Watched) -> str:
    """What the card uses and the template has not read, as one that was written for a plainer card would not."""
    unread: dict[str, list[str]] = {}
    for need in _needs(seen):
        if need.part._read.isdisjoint(need.attributes):
            owners = unread.setdefault(f"{need.place}.{need.attributes[0]}", [])
            owners += [repr(need.owner)] if need.owner else []
    return "; ".join(f"{name} for {listing(owners)}" if owners else name for name, owners in unread.items())


def _needs(seen: Watched) -> Iterator[_Need]:
    # Through vars(), so that looking is not taken for the template's reading.
    card = vars(seen)
    for input in card["inputs"]:
        said = vars(input)
        place = "input" if card["derived"] or card["segments"] or card["rules"] else "feature.input"
        if said["column"] != said["name"]:
            yield _Need(input, place, ("column",), said["name"])
        for kind in ("missing_numbers", "missing_texts"):
            if said[kind]:
                yield _Need(input, place, (kind, "missing"), said["name"])
        for key in ("percent", "true_values", "false_values"):
            if said[key]:
                yield _Need(input, place, (key,), said["name"])
    yield from _of_each(card["derived"], "card.derived[]", ("term", "expression"))
    yield from _of_each(card["segments"][:-1], "card.segments[]", ("term", "when"))
    yield from _of_each(card["segments"], "card.segments[]", ("base_units", "base_points"), ("features",))
    yield from _of_each(card["rules"], "card.rules[]", ("term", "when"), ("if_unknown",), ("decision",))
    if card["reasons"] and "reasons" in seen._read:
        yield from _of_each(card["rules"], "card.rules[]", ("reason",))
    for key in ("ratings", "reason_texts"):
        if card[key]:
            yield _Need(seen, "card", (key,))


def _of_each(parts: Sequence[Watched], place: str, *choices: tuple[str, ...]) -> Iterator[_Need]:
    return (_Need(part, place, attributes, vars(part)["name"]) for attributes in choices for part in parts)
