"""What changed from one card to another, in plain words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from scorecardc.card import Bin, Card, Feature, Input, Segment, Term, Value, number_text
from scorecardc.card.phrases import value_text
from scorecardc.evidence import bin_label
from scorecardc.wording import counted

_FLAGGED = {
    "missing": "missing values",
    "below_range": "values below the range",
    "above_range": "values above the range",
    "unseen": "unseen values",
}
_PERCENTS = {None: "not accepted", "number": "13.5", "fraction": "0.135"}
_NOTHING = ("none", _PERCENTS[None])


class Change(NamedTuple):
    feature: str | None  # None for the card, or the segment, as a whole
    kind: str
    change: str
    segment: str | None = None


# What each fact is called, with its kind and its value in words.
_Facts = dict[str, tuple[str, str]]


def changes_between(old: Card, new: Card) -> list[Change]:
    """Every difference in what decides outputs, and in the card's name and version."""
    told = list(_compare(_card_facts(old), _card_facts(new)))
    spellings: dict[Term, str] = {}
    before, after = _parts(old, spellings), _parts(new, spellings)
    if not (old.has_expressions or new.has_expressions):
        del after["Input"]
    for noun in after:
        told += _part_changes(noun, before[noun], after[noun])
    found = [Change(None, kind, text) for kind, text in told]
    # The last segment takes the rows that a card with none gave its one table.
    tables = {table.name: table for table in old.segments}
    for table in new.tables:
        if old.segments and new.segments:
            earlier = tables.get(table.name)
        else:
            earlier = old.tables[-1] if table.when is None else None
        if earlier:
            own = _table_changes(old, new, earlier, table)
            found += [change._replace(segment=table.name if new.segments else None) for change in own]
    return found


def _table_changes(old: Card, new: Card, old_table: Segment, new_table: Segment) -> Iterator[Change]:
    if old.segments or new.segments:
        yield from (Change(None, kind, text) for kind, text in _compare(_base_facts(old_table), _base_facts(new_table)))
    before, after = ({feature.name: feature for feature in table.features} for table in (old_table, new_table))
    if _is_reordered(before, after):
        yield Change(None, "reasons", "The features are in another order, which breaks ties between reasons.")
    for name, feature in before.items():
        if name not in after:
            yield Change(name, "feature", f"Removed. It had {_extent(feature)}.")
    # Where a card has expressions, its inputs are told of apart.
    is_plain = not (old.has_expressions or new.has_expressions)
    old_inputs, new_inputs = ({one.name: one for one in card.all_inputs} for card in (old, new))
    for name, feature in after.items():
        told = [] if name in before else [("feature", f"Added, with {_extent(feature)}.")]
        if is_plain and name in before:
            told += _compare(_input_facts(old_inputs[name]), _input_facts(new_inputs[name]))
        elif is_plain:
            told += [(kind, f"{subject}: {text}.") for subject, (kind, text) in _stated(new_inputs[name]).items()]
        if name in before:
            told += _feature_changes(before[name], feature, bool(old.reasons and new.reasons))
        yield from (Change(name, kind, text) for kind, text in told)


def _is_reordered(before: Mapping[Any, object], after: Mapping[Any, object]) -> bool:
    return [key for key in before if key in after] != [key for key in after if key in before]


def _parts(card: Card, spellings: dict[Term, str]) -> dict[str, dict[str, _Facts]]:
    """The facts of each named part around the points. An expression that is only spelt anew reads as it did."""

    def spelt(term: Term, text: str | None) -> str:
        return spellings.setdefault(term, " ".join(str(text).split()))

    conditions = [*map(spelt, card.terms.segments, (one.when for one in card.segments)), "all other rows"]
    return {
        "Input": {one.name: {"Type": ("input", one.type)} | _input_facts(one) for one in card.all_inputs},
        "Derived value": {
            one.name: {"Expression": ("derived", spelt(card.terms.derived[one.name], one.expression))}
            for one in card.derived
        },
        "Segment": {
            one.name: {"Takes": ("segment", when)} for one, when in zip(card.segments, conditions, strict=False)
        },
        "Rule": {
            one.name: {
                "When": ("policy", spelt(term, one.when)),
                "If unknown": ("policy", one.if_unknown),
                "Decision": ("policy", one.decision),
                "Reason code": ("policy", repr(one.reason)),
            }
            for one, term in zip(card.rules, card.terms.rules, strict=True)
        },
        "Reason": {code: {"Text": ("reasons", repr(text))} for code, text in sorted(card.reason_texts.items())},
    }


def _part_changes(noun: str, before: dict[str, _Facts], after: dict[str, _Facts]) -> Iterator[tuple[str, str]]:
    for name, facts in (before | after).items():
        kind = next(iter(facts.values()))[0]
        if name in before and name in after:
            for kind, text in _compare(before[name], facts):
                yield kind, f"{noun} {name!r}. {text}"
        else:
            said = "; ".join(
                f"{subject.lower()}: {text}" for subject, (_, text) in facts.items() if text not in _NOTHING
            )
            yield kind, f"{noun} {name!r} is {'new' if name in after else 'gone'} ({said})."
    if noun != "Input" and _is_reordered(before, after):
        yield kind, f"The {noun.lower()}s are in another order: {', '.join(after)}."


def _compare(old: _Facts, new: _Facts) -> Iterator[tuple[str, str]]:
    for subject, (kind, now) in new.items():
        if subject in old and old[subject][1] != now:
            yield kind, f"{subject}: was {old[subject][1]}, now {now}."


def _scale_text(card: Card) -> str:
    if not card.scaling:
        return "none"
    base, odds, pdo = map(number_text, (card.scaling.base_score, card.scaling.good_bad_odds, card.scaling.pdo))
    return f"{base} points at odds of {odds}:1, {pdo} to double"


def decisions_text(card: Card) -> str:
    return ", ".join(f"{band.label} {band.interval}" for band in card.rising_decisions) or "none"


def _ratings_text(card: Card) -> str:
    chances = ["" if one.pd is None else f" with PD {number_text(one.pd)}" for one in card.rising_ratings]
    pairs = zip(card.rising_ratings, chances, strict=True)
    return ", ".join(f"{one.label} {one.interval}{chance}" for one, chance in pairs) or "none"


def _base_facts(table: Card | Segment) -> _Facts:
    return {"Base points": ("points", number_text(table.base_points))}


def _card_facts(card: Card) -> _Facts:
    return {
        "Name": ("label", repr(card.name)),
        "Version": ("label", card.version),
        **({} if card.segments else _base_facts(card)),
        "Decimals of the points": ("scale", str(card.decimals)),
        "Decimals of the score": ("scale", str(card.final_decimals)),
        "Clamp": ("scale", " to ".join(map(number_text, card.clamp or ())) or "none"),
        "Scale": ("scale", _scale_text(card)),
        "Decisions": ("decisions", decisions_text(card)),
        "Ratings": ("ratings", _ratings_text(card)),
        "Reason codes for a row": ("reasons", str(card.reasons)),
    }


def _input_facts(input: Input) -> _Facts:
    def in_full(values: Iterable[Value]) -> str:
        return ", ".join(sorted(set(map(value_text, values)))) or "none"

    return {
        "Column": ("input", repr(input.column)),
        "Values that mean missing": ("input", in_full(input.missing)),
        "Reading of 13.5%": ("input", _PERCENTS[input.percent]),
        "Further spellings of true": ("input", in_full(input.true_values)),
        "Further spellings of false": ("input", in_full(input.false_values)),
    }


def _stated(input: Input) -> _Facts:
    plain = _input_facts(Input(name=input.name, type=input.type))
    return {subject: fact for subject, fact in _input_facts(input).items() if fact != plain[subject]}


def _feature_facts(feature: Feature, gives_reasons: bool) -> _Facts:
    facts: _Facts = {"Type": ("type", feature.type)}
    facts |= {f"Rule for {_FLAGGED[flag]}": ("rule", rule) for flag, rule in feature.rules.items()}
    if "neutral" in feature.rules.values():
        facts["Neutral points"] = ("points", number_text(feature.neutral_points))
    if gives_reasons:
        facts["Reason code"] = ("reasons", repr(feature.reason))
        facts["Points that losses are counted from"] = ("reasons", number_text(feature.reason_baseline))
    return facts


def _bin_facts(bin: Bin, label: str, gives_reasons: bool) -> _Facts:
    facts = {
        f"Points for {label}": ("points", number_text(bin.points)),
        f"WOE for {label}": ("woe", "none" if bin.woe is None else number_text(bin.woe)),
    }
    own_code = repr(bin.reason) if bin.reason else "the feature's"
    return facts | ({f"Reason code for {label}": ("reasons", own_code)} if gives_reasons else {})


def _feature_changes(old: Feature, new: Feature, gives_reasons: bool) -> Iterator[tuple[str, str]]:
    yield from _compare(_feature_facts(old, gives_reasons), _feature_facts(new, gives_reasons))
    before, after = (
        {(bin.interval, frozenset(bin.values), bin.missing): bin for bin in feature.bins} for feature in (old, new)
    )
    for key, bin in before.items():
        if key not in after:
            yield "bins", f"Bin {bin_label(bin)} is gone. It gave {_points(bin.points)}."
    for key, bin in after.items():
        label = bin_label(bin)
        if key in before:
            yield from _compare(*(_bin_facts(one, label, gives_reasons) for one in (before[key], bin)))
        else:
            yield "bins", f"Bin {label} is new. It gives {_points(bin.points)}."
    if _is_reordered(before, after):
        yield "bins", "The bins are in another order, which changes their numbers."
    if before.keys() != after.keys():
        yield from _moved_values(old, new)


def _moved_values(old: Feature, new: Feature) -> Iterator[tuple[str, str]]:
    """Listed values by what became of them, since the label of a long bin does not show them all."""
    homes = [{value: at for at, bin in enumerate(feature.bins) for value in bin.values} for feature in (old, new)]
    moves: dict[tuple[int | None, ...], list[Value]] = {}
    for value in homes[0] | homes[1]:
        moves.setdefault(tuple(home.get(value) for home in homes), []).append(value)
    for (source, destination), values in moves.items():
        label = bin_label(Bin(values=tuple(values), points=0))
        if source is None or destination is None:
            yield "bins", f"{'Newly' if source is None else 'No longer'} listed: {label}."
        elif 2 * len(values) <= len(old.bins[source].values):
            was, now = _points(old.bins[source].points), _points(new.bins[destination].points)
            yield "bins", f"Moved from a bin of {was} to one of {now}: {label}."


def _points(points: float) -> str:
    return f"{number_text(points)} point{'' if abs(points) == 1 else 's'}"


def _extent(feature: Feature) -> str:
    points = sorted(bin.points for bin in feature.bins)
    lowest = f"{number_text(points[0])} to " if points[0] < points[-1] else ""
    return f"{counted(len(points), 'bin')}, of {lowest}{_points(points[-1])}"
