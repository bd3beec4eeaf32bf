"""The rows and the bad rate of each rating, against the probability of default that it states."""

import numpy as np
import pandas as pd

from scorecardc.analysis.decisions import first_score
from scorecardc.analysis.measures import off_scale, ratio, wilson_interval
from scorecardc.analysis.policy import by_segment
from scorecardc.analysis.results import stacked
from scorecardc.card import Card
from scorecardc.data.card_sums import CardSums


def rating_table(card: Card, sums: CardSums) -> pd.DataFrame:
    """From the lowest scores up, in all and in each segment. Every scored row has a rating, whatever its outcome."""
    ratings = card.rising_ratings
    edges = np.array([first_score(card, rating.interval) for rating in ratings[1:]])
    stated = np.array([rating.pd for rating in ratings], float)
    blocks = []
    for segment, own in by_segment(card, sums):
        bands = own.scores.banded(edges)
        weight, rate = bands.weight.rows, ratio(bands.weight.bad, bands.weight.known.rows)
        low, high = wilson_interval(rate, bands.effective_rows)
        figures = {
            "rating": [rating.label for rating in ratings],
            "band": [str(rating.interval) for rating in ratings],
            "rows": bands.rows.rows,
            "weight": weight,
            "share": ratio(weight, weight.sum()),
            "labelled": bands.rows.known.rows,
            "bad": bands.rows.bad,
            "pd": stated,
            "bad_rate": rate,
            "bad_rate_low": low,
            "bad_rate_high": high,
            "off_scale": off_scale(rate, stated, bands.effective_rows),
        }
        blocks.append(segment | figures)
    return stacked(blocks)
