"""The golden card of a whole decision, and seeded applications whose outcomes follow its scale."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

import scorecardc
from scorecardc.card import card_from_dict

CARD = scorecardc.load(Path(__file__).parents[2] / "golden/decision/card.json")


def edited(card=CARD, **keys):
    return card_from_dict(card.to_dict() | keys)


def with_rule(card=CARD, **rule):
    rule = {"name": "new", "if_unknown": "pass", "decision": "decline"} | rule
    return edited(card, rules=[*card.to_dict()["rules"], rule])


@cache
def _applications(seed, rows):
    rng = np.random.default_rng(seed)

    def blanked(values, share):
        return pd.Series(values).mask(rng.random(rows) < share)

    applied = pd.Timestamp("2026-01-01") + pd.to_timedelta(rng.integers(0, 90, rows), "D")
    frame = pd.DataFrame(
        {
            "amount": rng.lognormal(9.8, 0.8, rows).round(-2),
            "income": blanked(rng.lognormal(11, 0.4, rows).round(), 0.03),
            "score": rng.normal(670, 70, rows).round(),
            "utilisation": rng.beta(1, 4, rows).round(3),
            "trades": blanked(rng.poisson(4, rows), 0.05),
            "housing": rng.choice(["rent", "own"], rows),
            "bankrupt": blanked(rng.choice(["Y", "N"], rows, p=[0.02, 0.98]), 0.01),
            "born": blanked((applied - pd.to_timedelta(rng.integers(6200, 25000, rows), "D")).astype(str), 0.01),
            "applied": applied.astype(str),
        }
    )
    chance = scorecardc.score(CARD, frame, "probability").probability.astype(float).fillna(0.1)
    return frame.assign(bad=(rng.random(rows) < chance).astype(int))


def applications(seed=0, rows=6000):
    return _applications(seed, rows).copy()


def decided(frame, card=CARD):
    """The outputs of each row beside its outcome, for tests to count for themselves."""
    return scorecardc.score(card, frame, "all").assign(bad=frame.bad)
