"""Two cards with the same table: one works out each feature as a ratio, and the other finds it ready in a column."""

import numpy as np
import pandas as pd

import scorecardc
from benchmarks.workload import workload, workload_card
from scorecardc.card import Card, card_from_dict


def ratio_cards(rows: int) -> tuple[Card, Card, pd.DataFrame]:
    """The derived card, the plain one, and rows for both with their `score`. Each ratio has two inputs of its own."""
    features = [feature for feature in workload_card().to_dict()["features"] if feature["type"] == "number"]
    names = [feature["name"] for feature in features]
    frame, random = workload(rows, seed=1)[0][names].copy(), np.random.default_rng(1)
    for name in names:
        frame[f"under{name}"] = random.uniform(1, 100, rows)
        frame[f"over{name}"] = frame[name] * frame[f"under{name}"]
        frame[name] = frame[f"over{name}"] / frame[f"under{name}"]
    plain = {"format": 2, "name": "ratios", "features": features}
    inputs = [{"name": f"{side}{name}", "type": "number"} for name in names for side in ("over", "under")]
    derived = [{"name": name, "expression": f"over{name} / under{name}"} for name in names]
    cards = card_from_dict(plain | {"inputs": inputs, "derived": derived}), card_from_dict(plain)
    return *cards, frame.assign(score=scorecardc.score(cards[1], frame)["score"])
