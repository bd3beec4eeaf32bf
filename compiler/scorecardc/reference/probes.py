"""Probe rows: raw inputs derived from a card, on which any wrong edge, value, rule or figure shows."""

from functools import lru_cache
from typing import Any

from scorecardc.card import Card, every_group
from scorecardc.reference.decision_probes import decision_probes
from scorecardc.reference.scorer import score_rows
from scorecardc.reference.table_probes import table_rows


def probe_rows(card: Card, random_rows: int = 0) -> dict[str, list[Any]]:
    """Raw values by column, the same every time, and the most telling rows first.

    NaN, infinities and subnormal floats have rows of their own, which an engine that cannot hold them may skip.
    So do values of another type than their input's, such as "NA" for a number or "Y" for a boolean.
    No row makes arithmetic overflow or underflow, where an engine may raise an error.
    """
    return decision_probes(card).columns(random_rows) if card.has_expressions else table_rows(card, random_rows)


@lru_cache(1)
def answered_probes(card: Card) -> tuple[dict[str, list[Any]], dict[str, list[Any]]]:
    """The inputs and all outputs, by column. Every target shares these lists, so none may change them."""
    inputs = probe_rows(card)
    outputs = score_rows(card, inputs, every_group(card))
    if card.scaling:
        # Its last bits vary with the processor, and the files must not.
        outputs["probability"] = [chance and float(f"{chance:.13g}") for chance in outputs["probability"]]
    return inputs, outputs
