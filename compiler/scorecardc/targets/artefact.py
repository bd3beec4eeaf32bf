"""A file of a bundle."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from scorecardc.card import Card


class Artefact(NamedTuple):
    """`runner` is a key of `verification.on_engines.RUNNERS`; the manifest keeps `options`, JSON data, for it."""

    filename: str
    text: str
    runner: str
    options: Mapping[str, Any]


def file_stem(card: Card) -> str:
    """The card's name, safe in a path and as a Python module that shadows no other: `hmeq_scorecard`."""
    plain = unicodedata.normalize("NFKD", card.name).encode("ascii", "ignore").decode().lower()
    words = [word for word in re.findall("[a-z0-9]+", plain[:60]) if word != "scorecard"]
    return "_".join(["scorecard", *words] if words and words[0][0].isdigit() else [*words, "scorecard"])
