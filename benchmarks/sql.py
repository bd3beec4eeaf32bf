"""Our SQL beside the plain style, on the same engine and the same stored table."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.timing import Ratio, best_seconds
from benchmarks.workload import workload, workload_card
from scorecardc.card import Card, Feature, card_from_dict
from scorecardc.targets import sql
from tests.support.engines import start

ROWS = 1_000_000
TARGETS = {"duckdb": 1.3, "sqlite": 1.3, "postgres": 1.3, "clickhouse": 1.0, "spark": 1.0}


def plain_case(feature: Feature) -> str:
    """As other exporters write it: each bin tests for null and both edges, and points are floats."""
    name, whens, intervals = feature.name, [], [span for _, span in feature.intervals]
    for bin in feature.bins:
        tests = [f"{name} IS NULL"] * bin.missing
        if bin.values:
            tests.append(f"{name} IN ({', '.join(map(repr, bin.values))})")
        if span := bin.interval:
            low = [f"{name} {'>=' if span.low_closed else '>'} {span.low}"] * (span != intervals[0])
            high = [f"{name} {'<=' if span.high_closed else '<'} {span.high}"] * (span != intervals[-1])
            tests.append(" AND ".join([f"{name} IS NOT NULL", *low, *high]))
        whens.append(f"WHEN {' OR '.join(tests)} THEN {float(bin.points)}")
    return f"CASE {' '.join(whens)} ELSE {float(feature.neutral_points)} END"


def with_ratios(card: Card) -> Card:
    """The same points, with each number feature derived: its column over a column of ones."""
    names = [feature.name for feature in card.features if feature.type == "number"]
    inputs = [{"name": f"raw_{name}", "type": "number", "column": name} for name in names]
    return card_from_dict(
        card.to_dict()
        | {
            "format": 2,
            "inputs": [*inputs, {"name": "divisor", "type": "number"}],
            "derived": [{"name": name, "expression": f"raw_{name} / divisor"} for name in names],
        }
    )


def queries(card: Card, dialect: str) -> dict[str, str]:
    """Each query under sums, so that the engine works out every output and the driver fetches one row."""
    plain = " + ".join([str(float(card.base_points)), *map(plain_case, card.features)])
    lengths = "".join(f", SUM(LENGTH(reason_{rank + 1})) AS length_{rank}" for rank in range(card.reasons))
    inner = {
        "plain": ("", f"SELECT {plain} AS score FROM applicants"),
        "score": ("", sql.render(card, dialect=dialect, outputs="score")),
        "derived": ("", sql.render(with_ratios(card), dialect=dialect, outputs="score")),
        "reasons": (lengths, sql.render(card, dialect=dialect, outputs="score,reasons")),
    }
    return {name: f"SELECT SUM(score) AS total{more} FROM ({query}) AS scored" for name, (more, query) in inner.items()}


def stored_columns(card: Card, rows: int) -> dict[str, tuple[str, list[Any]]]:
    frame, _ = workload(rows)
    values = frame.astype(object).where(frame.notna(), None)
    return {feature.name: (feature.type, values[feature.name].tolist()) for feature in card.features}


def run() -> Iterator[Ratio]:
    card = workload_card()
    columns = stored_columns(card, ROWS) | {"divisor": ("number", [1.0] * ROWS)}
    for name, target in TARGETS.items():
        with start(name) as engine:
            engine.load("applicants", columns)
            texts = queries(card, engine.dialect)
            # This also warms the engine up.
            totals = [float(engine.query(text)["total"][0]) for text in texts.values()]
            assert all(math.isclose(total, totals[0], rel_tol=1e-12) for total in totals), totals
            seconds = {kind: best_seconds(partial(engine.query, text)) for kind, text in texts.items()}
        title = sql.DIALECTS[name].title
        yield Ratio(f"SQL score, {title}", "the plain style", seconds["score"], seconds["plain"], target=target)
        yield Ratio(f"SQL of derived features, {title}", "plain ones", seconds["derived"], seconds["score"], target=0.5)
        yield Ratio(
            f"SQL with four reasons, {title}",
            "our score alone",
            seconds["reasons"],
            seconds["score"],
            target=1 / 3,
        )
