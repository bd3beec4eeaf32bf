"""From the items of a points table to a card."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from scorecardc.card import Card, card_from_dict
from scorecardc.card.numbers import PLAIN_DECIMAL, from_units
from scorecardc.card.phrases import QUOTED, RULE_PHRASES
from scorecardc.errors import CardError
from scorecardc.importers.own_table.layouts import Item
from scorecardc.reference import feature_tables
from scorecardc.reference.scorer import score_range

_NUMBER = f"({PLAIN_DECIMAL})"
_MEMBER = re.compile(rf"(?:([\[(][^\])]*[\])])|({QUOTED})|code {_NUMBER}|((?i:true|false|missing)))(?:, |$)")
_RULE = re.compile(
    rf"({'|'.join(RULE_PHRASES.values())})(?: \((\d+)\))?(?:, for {_NUMBER} points)?; "
    "flagged (missing|unseen|below_range|above_range)"
)
_RULE_KEYS = {
    "missing": "if_missing",
    "unseen": "unseen",
    "below_range": "out_of_range",
    "above_range": "out_of_range",
}
_RULES = {phrase: rule for rule, phrase in RULE_PHRASES.items()}
_INFORMATION = ("fingerprint", "lowest score", "highest score", "step", "information value")


def card_from_items(items: list[Item]) -> Card:
    card: dict[str, Any] = {"format": 1, "features": []}
    for item in items:
        with _reading(item):
            if item.label == "type":
                card["features"].append({"name": _name(item.name), "type": item.value, "bins": []})
            elif item.label not in _INFORMATION:
                _read_feature_item(card["features"][-1], item) if card["features"] else _read_fact(card, item)
    return card_from_dict(card)


def check_stated_figures(card: Card, items: list[Item]) -> None:
    """What the table says beyond the card, which a person with a pencil would use, must follow from it."""
    tables, (lowest, highest) = iter(feature_tables(card)), score_range(card)
    for item in items:
        with _reading(item):
            agrees = True
            if item.label == "type":
                table = next(tables)
            elif item.label == "fingerprint":
                agrees = item.value == card.fingerprint
            elif item.label in ("lowest score", "highest score"):
                agrees = _number(item.value) == (lowest if item.label == "lowest score" else highest)
            elif item.label != "bin" and (rule := _RULE.fullmatch(item.value)) and _is_rule(item):
                slot = table.flag_slot[rule[4]]  # type: ignore[index]
                points = None if table.rejects[slot] else from_units(int(table.units[slot]), card.decimals)
                agrees = (int(rule[2] or -1), rule[3] and float(rule[3])) == (table.bin[slot], points)
        if not agrees:
            remedy = "delete that line" if item.label in _INFORMATION else "correct that line"
            raise CardError(
                f"line {item.line} ({item.label}) does not agree with the bins, so the table has changed since it "
                f"was written. Use the original or, if the change is meant, {remedy}."
            )


@contextmanager
def _reading(item: Item) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError):
        raise CardError(
            f"line {item.line}: cannot read {item.label[:40]!r} from {item.value[:80]!r} and the cells beside it. "
            "Keep the wording that scorecardc wrote."
        ) from None


def _groups(pattern: str | re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (match := re.fullmatch(pattern, text)):
        raise ValueError(text)
    return match.groups()


def _number(text: str) -> float:
    # No figure is printed with grouped digits, so a comma is a spreadsheet's decimal mark.
    return float(*_groups(_NUMBER, text.replace(",", ".")))


def _name(text: str) -> str:
    return json.loads(text) if text.startswith('"') else text


def _read_fact(card: dict[str, Any], item: Item) -> None:
    match item.label:
        case "name" | "version":
            card[item.label] = _name(item.value)
        case "base points":
            card["base_points"] = _number(item.value)
        case "reason codes":
            card["reasons"] = int(item.value)
        case "decimals":
            card["decimals"], card["score_decimals"] = map(
                int, _groups(r"(\d) in points, (\d) in the score", item.value)
            )
        case "clamp":
            card["clamp"] = list(map(float, _groups(f"from {_NUMBER} to {_NUMBER}", item.value)))
        case "scaling":
            wording = f"odds of {_NUMBER} good to 1 bad at {_NUMBER} points, doubling every {_NUMBER} points"
            figures = map(float, _groups(wording, item.value))
            card["scaling"] = dict(zip(("good_bad_odds", "base_score", "pdo"), figures, strict=True))
        case "decision":
            interval, label = _groups(r"([^\])]*[\])]) is (.+)", item.value)
            card.setdefault("decisions", []).append({"interval": interval, "label": _name(label)})
        case _:
            raise KeyError(item.label)


def _is_rule(item: Item) -> bool:
    return item.label.startswith(("missing", "any other", "below", "up to", "above", "at or above"))


def _read_feature_item(feature: dict[str, Any], item: Item) -> None:
    if item.label == "bin":
        feature["bins"].append(_bin(item.value, item.cells or {}))
    elif item.label == "reason code":
        feature["reason"] = _name(item.value)
    elif item.label == "reason baseline":
        feature["reason_baseline"] = _number(item.value)
    elif _is_rule(item):
        phrase, _, points, flag = _groups(_RULE, item.value)
        feature[_RULE_KEYS[flag]] = _RULES[phrase]
        if _RULES[phrase] == "neutral":
            feature["neutral_points"] = _number(points or "")
    else:
        raise KeyError(item.label)


def _bin(members: str, cells: dict[str, str]) -> dict[str, Any]:
    bin: dict[str, Any] = {"points": _number(cells["points"]), "values": []}
    bin |= {key: _number(cells[key]) for key in ("count", "woe") if key in cells}
    if "reason" in cells:
        bin["reason"] = _name(cells["reason"])
    position = 0
    while position < len(members):
        if not (member := _MEMBER.match(members, position)):
            raise ValueError(members)
        interval, text, code, word = member.groups()
        position = member.end()
        if interval:
            bin["interval"] = interval
        elif word and word.lower() == "missing":
            bin["missing"] = True
        else:
            bin["values"].append(float(code) if code else json.loads(text or word.lower()))
    return bin
