"""Scoring a DataFrame, beside optbinning and toad."""

import io
import json
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

import scorecardc
from benchmarks.fitters import FITTERS, in_own_process
from benchmarks.public_data import DATA_SETS
from benchmarks.ratio_cards import ratio_cards
from benchmarks.timing import Ratio, best_seconds
from benchmarks.workload import workload

_TRAINING_ROWS = 20_000


def run() -> Iterator[Ratio]:
    yield from (Ratio(*row) for row in in_own_process(__name__))
    *cards, frame = ratio_cards(1_000_000)
    derived, ready = (best_seconds(partial(scorecardc.score, card, frame)) * 1e3 for card in cards)
    yield Ratio("`score`, 1,000,000 × 16 derived ratios", "ready-made columns", derived, ready, "ms", 0.5)


def _toad(X: pd.DataFrame, y: np.ndarray) -> Any:
    import toad

    combiner, encoder = toad.transform.Combiner(), toad.transform.WOETransformer()
    combiner.fit(X, y, method="dt", n_bins=6, min_samples=0.05, empty_separate=True)
    woe = encoder.fit_transform(combiner.transform(X), y)
    return toad.ScoreCard(combiner=combiner, transer=encoder).fit(woe, y)


def _race(name: str, X: pd.DataFrame, y: np.ndarray, targets: dict[int, float | None]) -> Iterator[Ratio]:
    # Through CSV, so that the text columns are held as a user's would be.
    X = pd.read_csv(io.StringIO(X.to_csv(index=False)))
    train, labels = X[:_TRAINING_ROWS], y[:_TRAINING_ROWS]
    card = FITTERS["woe"](train, labels, ()).card_
    # The peers get just the features that our card has.
    features = [feature.name for feature in card.features]
    X, train = X[features], train[features]
    peers = {"optbinning": FITTERS["optbinning"](train, labels, ()).score, "toad": _toad(train, labels).predict}
    for rows, target in targets.items():
        frame, repeats = X[:rows].copy(), 200 if rows <= 1_000 else 5
        times = {peer: best_seconds(partial(score, frame), repeats) for peer, score in peers.items()}
        fastest = min(times, key=times.__getitem__)
        ours = best_seconds(partial(scorecardc.score, card, frame), repeats)
        work = f"`score`, {len(frame):,} × {len(features)}{name}"
        yield Ratio(work, f"{fastest}, the faster peer", ours * 1e3, times[fastest] * 1e3, "ms", target)


def _ratios() -> Iterator[Ratio]:
    yield from _race("", *workload(1_000_000), {1: 10, 1_000: None, 100_000: None, 1_000_000: 15})
    yield from _race(", from 500 columns", *workload(20_000, 400, 100), {20_000: None})
    yield from _race(", 16 of them text", *workload(200_000, 4, 16), {200_000: None})
    for name in ("gmsc", "lending"):
        if DATA_SETS[name].present():
            X, y = DATA_SETS[name].load()
            yield from _race(f", {name}", X, y, {len(X): None})


if __name__ == "__main__":
    print(json.dumps(list(_ratios())))
