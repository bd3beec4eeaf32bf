"""From a card to its program. Every scoring rule that generated code follows is decided here, once."""

import datetime
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from scorecardc.card import (
    CACHED_CARDS,
    Card,
    Feature,
    Flag,
    Input,
    Interval,
    Output,
    Scaling,
    Term,
    every_group,
    output_columns,
)
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units, is_plain_decimal, to_units
from scorecardc.program.operations import (
    Arithmetic,
    Branch,
    Call,
    Classify,
    Compare,
    Constant,
    Derived,
    Expression,
    Field,
    First,
    Formula,
    Item,
    Line,
    Listed,
    LookUp,
    Named,
    Pick,
    Program,
    Read,
    Select,
    Step,
    Sum,
    TopK,
    bounds,
)

_FIELDS: dict[str, Field] = {"points": "points", "bins": "bin", "woe": "woe", "feature_flags": "flag"}
# Two to this power, and its inverse, are well inside a float64. Some engines raise an error outside it.
_MOST_DOUBLINGS = 900


@lru_cache(CACHED_CARDS)
def lower(card: Card) -> Program:
    reads = tuple(map(_read, card.all_inputs))
    known: dict[str, Read | Derived] = {read.name: read for read in reads}
    derived = []
    for one, term in zip(card.derived, card.terms.derived.values(), strict=True):
        derived.append(Derived(one.name, term.type, _formula(term, known), one.expression))
        known[one.name] = derived[-1]
    conditions = [*(_formula(term, known) for term in card.terms.segments), None]
    segments = tuple(Branch(one.name, when, one.when) for one, when in zip(card.segments, conditions, strict=False))
    segment = Named("segment_position", "integer", First(segments), "The first segment that takes the row.")
    groups = [
        tuple(_classify(card, feature, known[feature.name], at if segments else None) for feature in table.features)
        for at, table in enumerate(card.tables)
    ]
    tables = tuple(table for group in groups for table in group)

    def by_segment(options: Sequence[Expression | None]) -> Expression:
        return options[0] if not segments and options[0] else Pick(segment, tuple(options))

    bases = [Constant(to_units(table.base_points, card.decimals), "base points") for table in card.tables]
    sums = [Sum(base, group, "units") for base, group in zip(bases, groups, strict=True)]
    total = Named("total", "integer", by_segment(sums), "The base points and each feature's, added up.")
    score = _score(card, total)
    flagged = by_segment([Sum(Constant(0), group, "flagged") for group in groups])
    values = [total, score, Named("flags", "integer", flagged, "How many features were flagged.")]
    if segments:
        names = Pick(segment, tuple(Constant(one.name) for one in segments))
        values = [segment, Named("segment", "text", names, "The segment's name."), *values]
    if card.scaling:
        values.append(_probability(card.scaling, score))
    values += _ratings(card, score)
    rules = tuple(
        Branch(one.name, _formula(term, {**known, "score": score}), one.when, one.if_unknown == "fire")
        for one, term in zip(card.rules, card.terms.rules, strict=True)
    )
    rule = Named("rule_position", "integer", First(rules), "The first rule that fires.")
    values += _decisions(card, score, rule)
    by_name = {value.name: value for value in values}
    reasons = TopK(card.reasons, tables, score) if card.reasons else None
    tables_by_name = [{table.name: table for table in group} for group in groups]
    feature_names = card.feature_names

    def source(output: Output) -> Expression:
        if output.group == "model":
            return Constant((card.name, card.version, card.fingerprint)[output.position])
        if output.group == "derived":
            return derived[output.position]
        if output.group in _FIELDS:
            own = [group.get(feature_names[output.position]) for group in tables_by_name]
            return by_segment([LookUp(table, _FIELDS[output.group]) if table else None for table in own])
        if reasons and output.group in ("reasons", "reason_texts"):
            return _reason(card, output, reasons, rule)
        return by_name[output.name]

    return Program(
        name=card.name,
        version=card.version,
        fingerprint=card.fingerprint,
        decimals=card.decimals,
        reads=reads,
        derived=tuple(derived),
        segments=segments,
        rules=rules,
        tables=tables,
        values=by_name,
        reasons=reasons,
        outputs={output: source(output) for output in output_columns(card, every_group(card))},
    )


def _formula(term: Term, known: Mapping[str, Formula]) -> Formula:
    if term.operator == "name":
        return known[str(term.value)]
    if term.operator != "literal":
        return Call(term.operator, term.type, tuple(_formula(operand, known) for operand in term.operands))
    if term.value is None:
        return Call("NULL", term.type)
    if isinstance(term.value, bool):
        return Call("TRUE" if term.value else "FALSE", "boolean")
    return Constant(term.value)


def _read(input: Input) -> Read:
    meanings: dict[float | str, bool] = {}
    if input.type == "boolean":
        for meaning, spellings in (
            (True, ("true", "1", *input.true_values)),
            (False, ("false", "0", *input.false_values)),
        ):
            meanings |= {float(one) + 0.0 if is_plain_decimal(one) else one.lower(): meaning for one in spellings}
    missing = dict.fromkeys(input.missing)
    return Read(
        name=input.name,
        column=input.column,
        type=input.type,
        missing_texts=tuple(value for value in missing if isinstance(value, str)),
        missing_numbers=tuple(value for value in missing if isinstance(value, float)),
        percent=input.percent,
        meanings=meanings,
        missing_days=tuple(_days_among(input.missing)) if input.type == "date" else (),
    )


def _days_among(values: Sequence[float | str]) -> Iterator[datetime.date]:
    for value in dict.fromkeys(values):
        with suppress(ValueError):
            if (day := datetime.date.fromisoformat(str(value))).isoformat() == value:
                yield day


def _classify(card: Card, feature: Feature, value: Read | Derived, segment: int | None) -> Classify:
    bins, intervals, rules, decimals = feature.bins, feature.intervals, feature.rules, card.decimals
    baseline = to_units(feature.reason_baseline, decimals)

    def line(at: int | None, flag: Flag | None = None) -> Line:
        rule = rules[flag] if flag else None
        reason = (None if at is None else bins[at].reason) or feature.reason
        text = card.reason_texts.get(reason, reason)
        if rule == "reject":
            return Line(None, None, None, None, 0, reason, text, flag, rule)
        units = to_units(feature.neutral_points if at is None else bins[at].points, decimals)
        woe = 0.0 if at is None else bins[at].woe
        return Line(at, units, from_units(units, decimals), woe, max(0, baseline - units), reason, text, flag, rule)

    def fallback(flag: Flag, nearest: int | None = None) -> Line:
        worst = min(range(len(bins)), key=lambda at: bins[at].points)
        by_rule = {"nearest": nearest, "worst": worst, "missing": feature.missing_bin}
        return line(by_rule.get(rules[flag]), flag)

    steps = [Step(span.high, span.high_closed, line(at)) for at, span in intervals if span.high < math.inf]
    if "below_range" in rules:
        at, span = intervals[0]
        steps.insert(0, Step(span.low, not span.low_closed, fallback("below_range", at)))
    otherwise: Line | None
    if intervals:
        top = intervals[-1][0]
        otherwise = fallback("above_range", top) if "above_range" in rules else line(top)
    else:
        otherwise = fallback("unseen") if "unseen" in rules else None
    return Classify(
        name=feature.name,
        value=value,
        missing=fallback("missing") if "missing" in rules else line(feature.missing_bin),
        listed=tuple(Listed(bin.values, line(at)) for at, bin in enumerate(bins) if bin.values),
        steps=tuple(steps),
        otherwise=otherwise,
        baseline=baseline,
        baseline_points=from_units(baseline, decimals),
        reason=feature.reason,
        segment=segment,
    )


def _score(card: Card, total: Named) -> Named:
    decimals = card.final_decimals
    score: Expression = total
    if (step := 10 ** (card.decimals - decimals)) > 1:
        score = Arithmetic("//", Arithmetic("+", score, Constant(step // 2, "so that halves round up")), Constant(step))
    if decimals:
        score = Arithmetic("/", score, Constant(10**decimals))
    if card.clamp:
        low, high = (edge if decimals else int(edge) for edge in card.clamp)
        score = Arithmetic("least", Arithmetic("greatest", score, Constant(low)), Constant(high))
    return Named("score", "float" if decimals else "integer", score, "The score at a total.")


def _probability(scaling: Scaling, score: Named) -> Named:
    doublings = Arithmetic("/", Arithmetic("-", score, Constant(scaling.base_score)), Constant(scaling.pdo))
    odds = Arithmetic("*", Constant(scaling.good_bad_odds), Arithmetic("**", Constant(2.0), doublings))
    at_base = math.log2(scaling.good_bad_odds)
    furthest = max(abs(edge - scaling.base_score) for edge in bounds(score)) / scaling.pdo
    if furthest + abs(at_base) > _MOST_DOUBLINGS:
        power = Arithmetic("greatest", Arithmetic("+", doublings, Constant(at_base)), Constant(-_MOST_DOUBLINGS))
        odds = Arithmetic("**", Constant(2.0), Arithmetic("least", power, Constant(_MOST_DOUBLINGS)))
    probability = Arithmetic("/", Constant(1), Arithmetic("+", Constant(1), odds))
    return Named("probability", "float", probability, "The probability of bad at a score.")


def _by_band(score: Named, rising: Sequence[tuple[Interval, str | float]]) -> Select:
    # The top band has a test of its own, so that a row with no score takes none.
    *lower_bands, (top, top_value) = rising
    branches = [
        (Compare("<=" if band.high_closed else "<", score, Constant(band.high)), Constant(value))
        for band, value in lower_bands
    ]
    start = Constant(top.low if lower_bands else -float(MAX_UNITS))
    return Select((*branches, (Compare(">=" if top.low_closed else ">", score, start), Constant(top_value))))


def _ratings(card: Card, score: Named) -> Iterator[Named]:
    if ratings := card.rising_ratings:
        labels = [(rating.interval, rating.label) for rating in ratings]
        yield Named("rating", "text", _by_band(score, labels), "The rating at a score.")
        chances = [(rating.interval, float(rating.pd)) for rating in ratings if rating.pd is not None]
        if len(chances) == len(ratings):
            yield Named(
                "rating_pd", "float", _by_band(score, chances), "The probability of default of a score's rating."
            )


def _decisions(card: Card, score: Named, rule: Named) -> list[Named]:
    if not card.decisions:
        return []
    by_score = _by_band(score, [(band.interval, band.label) for band in card.rising_decisions])
    if not card.rules:
        return [Named("decision", "text", by_score, "The decision at a score.")]
    unruled = Named("score_decision", "text", by_score, "The decision at a score, where no rule fires.")
    names = Pick(rule, tuple(Constant(one.name) for one in card.rules))
    decided = Pick(rule, tuple(Constant(one.decision) for one in card.rules), unruled)
    return [
        unruled,
        rule,
        Named("rule", "text", names, "The name of the rule that fired."),
        Named("decision", "text", decided, "The decision of the rule that fired, or else the score's."),
    ]


def _reason(card: Card, output: Output, reasons: TopK, rule: Named) -> Expression:
    """A rule that fires takes the first place, and moves the score's own reasons down by one."""
    texts = card.reason_texts if output.group == "reason_texts" else {}
    own = Item(reasons, output.position, "reason_text" if texts else "reason")
    if not card.rules:
        return own
    if output.position:
        return Pick(rule, (Item(reasons, output.position - 1, own.field),) * len(card.rules), own)
    return Pick(rule, tuple(Constant(texts.get(one.reason, one.reason)) for one in card.rules), own)
