"""A card inside its own XML export, which stands for the file for as long as nobody edits either."""

import hashlib
import json
import re
from html import escape, unescape

from scorecardc.card.loading import card_from_dict, without_repeats
from scorecardc.card.scorecard import Card

_END = "</PMML>\n"
_enclosure = re.compile(r'  <Extension extender="scorecardc" name="card" value="(\w{64})">(.*)</Extension>\n').search


def _digest(document: str, card_text: str) -> str:
    return hashlib.sha256((document + card_text).encode()).hexdigest()


def with_card_enclosed(document: str, card: Card) -> str:
    data = {key: part for key, part in card.to_dict().items() if key not in ("training", "baseline")}
    text = escape(json.dumps(data, separators=(",", ":")), quote=False)
    element = f'  <Extension extender="scorecardc" name="card" value="{_digest(document, text)}">{text}</Extension>\n'
    return document.removesuffix(_END) + element + _END


def enclosed_card(document: str) -> Card | None:
    """None if there is none, or if the file has changed since it was written."""
    found = _enclosure(document)
    if not found or found[1] != _digest(document[: found.start()] + document[found.end() :], found[2]):
        return None
    try:
        data = json.loads(unescape(found[2]), object_pairs_hook=without_repeats)
    except (ValueError, RecursionError):
        return None
    return card_from_dict(data)
