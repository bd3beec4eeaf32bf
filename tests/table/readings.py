"""Cards that say how their columns are read, for the documents that must state it."""

import random

from scorecardc.card import revise
from tests.support.cards import AWKWARD_TEXT, golden_card, random_card

TOKENS = ["NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", "\\N"]

READ = revise(
    golden_card("example"),
    inputs=[
        {"name": "age", "type": "number", "column": "score", "missing": [-999, 0, *TOKENS]},
        {"name": "debt ratio", "type": "number", "percent": "fraction", "missing": TOKENS},
        {"name": "housing", "type": "text", "missing": [-1, "rent", *TOKENS]},
        {"name": "has_phone", "type": "boolean", "true_values": ["Y", "2"], "false_values": ["N"], "missing": [9, "?"]},
    ],
)


def random_read_card(seed):
    rng, card = random.Random(seed), random_card(seed)
    words = [text for text in AWKWARD_TEXT if text.lower() not in ("01", "1", "true", "own")]
    shared, inputs = rng.sample(words[:20], 12), []
    columns = rng.sample(["score", "probability", "decision", "reason_1", "total_points", "a, b", 'c "d"', "é <e>"], 6)
    for feature, column in zip(card.features, columns, strict=False):
        own = rng.sample(words[20:], 6)
        choices = {"column": column, "missing": rng.choice([shared, [], own[:2]]) + rng.choice([[], [-999, 0.1, 7]])}
        if feature.type == "number":
            choices["percent"] = rng.choice(["number", "fraction"])
        if feature.type == "boolean":
            choices |= {"true_values": [*own[2:4], "-1"], "false_values": own[4:]}
        said = {key: value for key, value in choices.items() if rng.random() < 0.6}
        inputs.append({"name": feature.name, "type": feature.type, **said})
    return revise(card, inputs=inputs)
