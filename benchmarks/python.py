"""Generated Python against the plain style, and derived features against plain ones, one row at a time."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import scorecardc
from benchmarks.ratio_cards import ratio_cards
from benchmarks.timing import Ratio
from benchmarks.workload import workload, workload_card
from scorecardc.targets.custom import render_template

ROWS = 5_000
ROUNDS = 60


def _loaded(text: str) -> dict[str, Any]:
    module = {"__name__": "scorecard"}
    exec(text, module)
    return module


def _microseconds(score: Callable[[dict], float], rows: list[dict]) -> float:
    start = time.thread_time()
    for row in rows:
        score(row)
    return (time.thread_time() - start) / len(rows) * 1e6


def _best_microseconds(scorers: list[Callable[[dict], float]], rows: list[dict], right: list[float]) -> list[float]:
    for score in scorers:
        assert list(map(score, rows)) == right, "the styles must give the same scores"
    # The styles take turns, so that a busy spell slows them all.
    rounds = [[_microseconds(score, rows) for score in scorers] for _ in range(ROUNDS)]
    return list(map(min, zip(*rounds, strict=True)))


def run() -> Iterator[Ratio]:
    card, (frame, _) = workload_card(), workload(ROWS, seed=1)
    plain = _loaded(render_template(card, Path(__file__).with_name("plain") / "plain.py.j2"))
    scorers = [
        _loaded(scorecardc.render(card, "python"))["score"],
        plain["score"],
        plain["score_without_pandas"],
    ]
    rows, right = frame.to_dict("records"), scorecardc.score(card, frame)["score"].tolist()
    ours, with_pandas, without = _best_microseconds(scorers, rows, right)
    yield Ratio("Python score(row)", "the plain style", ours, with_pandas, "µs", 2.5)
    yield Ratio("Python score(row)", "the plain style, with null tests written out", ours, without, "µs")

    *cards, frame = ratio_cards(ROWS)
    scorers = [_loaded(scorecardc.render(card, "python"))["score"] for card in cards]
    derived, ready = _best_microseconds(scorers, frame.to_dict("records"), frame["score"].tolist())
    yield Ratio("Python score(row), of derived ratios", "ready-made columns", derived, ready, "µs", 0.5)
