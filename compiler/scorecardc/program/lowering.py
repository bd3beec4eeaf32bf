"""From a card to its program. Every scoring rule that generated code follows is decided here, once."""

import math
from functools import lru_cache

from scorecardc.card import CACHED_CARDS, Card, Feature, Flag, Input, Output, Scaling, every_group, output_columns
from scorecardc.card.limits import MAX_UNITS
from scorecardc.card.numbers import from_units, is_plain_decimal, to_units
from scorecardc.program.operations import (
    Arithmetic,
    Classify,
    Compare,
    Constant,
    Expression,
    Field,
    Item,
    Line,
    Listed,
    LookUp,
    Named,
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
    reads = {one.name: _read(one) for one in card.all_inputs}
    tables = tuple(_classify(feature, reads[feature.name], card.decimals) for feature in card.features)
    base = Constant(to_units(card.base_points, card.decimals), "base points")
    total = Named("total", "integer", Sum(base, tables, "units"), "The base points and each feature's, added up.")
    score = _score(card, total)
    values = [
        total,
        score,
        Named("flags", "integer", Sum(Constant(0), tables, "flagged"), "How many features were flagged."),
    ]
    if card.scaling:
        values.append(_probability(card.scaling, score))
    if card.decisions:
        values.append(_decision(card, score))
    by_name = {value.name: value for value in values}
    reasons = TopK(card.reasons, tables, score) if card.reasons else None

    def source(output: Output) -> Expression:
        if output.group == "model":
            return Constant((card.name, card.version, card.fingerprint)[output.position])
        if output.group in _FIELDS:
            return LookUp(tables[output.position], _FIELDS[output.group])
        return Item(reasons, output.position) if reasons and output.group == "reasons" else by_name[output.group]

    return Program(
        name=card.name,
        version=card.version,
        fingerprint=card.fingerprint,
        decimals=card.decimals,
        reads=tuple(reads.values()),
        tables=tables,
        values=by_name,
        reasons=reasons,
        outputs={output: source(output) for output in output_columns(card, every_group(card))},
    )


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
    )


def _classify(feature: Feature, read: Read, decimals: int) -> Classify:
    bins, intervals, rules = feature.bins, feature.intervals, feature.rules
    baseline = to_units(feature.reason_baseline, decimals)

    def line(at: int | None, flag: Flag | None = None) -> Line:
        rule = rules[flag] if flag else None
        if rule == "reject":
            return Line(None, None, None, None, 0, feature.reason, flag, rule)
        units = to_units(feature.neutral_points if at is None else bins[at].points, decimals)
        woe, reason = (0.0, None) if at is None else (bins[at].woe, bins[at].reason)
        loss = max(0, baseline - units)
        return Line(at, units, from_units(units, decimals), woe, loss, reason or feature.reason, flag, rule)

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
        value=read,
        missing=fallback("missing") if "missing" in rules else line(feature.missing_bin),
        listed=tuple(Listed(bin.values, line(at)) for at, bin in enumerate(bins) if bin.values),
        steps=tuple(steps),
        otherwise=otherwise,
        baseline=baseline,
        baseline_points=from_units(baseline, decimals),
        reason=feature.reason,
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


def _decision(card: Card, score: Named) -> Named:
    # The top band has a test of its own, so that a row with no score takes none.
    *lower_bands, top = card.rising_decisions
    branches = [
        (Compare("<=" if band.interval.high_closed else "<", score, Constant(band.interval.high)), Constant(band.label))
        for band in lower_bands
    ]
    start = Constant(top.interval.low if lower_bands else -float(MAX_UNITS))
    branches.append((Compare(">=" if top.interval.low_closed else ">", score, start), Constant(top.label)))
    return Named("decision", "text", Select(tuple(branches)), "The decision at a score.")
