"""A card as JSON text that diffs well: one bin to a line."""

import json
from typing import Any

from scorecardc.card.numbers import number_text


def card_json(data: dict[str, Any]) -> str:
    for feature in (feature for table in data.get("segments", [data]) for feature in table["features"]):
        for bin in feature["bins"]:
            for key in ("values", "missing"):
                if not bin[key]:
                    del bin[key]
    return _spell(data, "") + "\n"


def _spell(item: Any, indent: str) -> str:
    if isinstance(item, float):
        return number_text(item)
    if not isinstance(item, dict | list):
        return json.dumps(item, ensure_ascii=False)
    inner = indent + "  "
    if isinstance(item, dict):
        brackets, children = "{}", list(item.values())
        parts = [f"{_spell(key, inner)}: {_spell(child, inner)}" for key, child in item.items()]
    else:
        brackets, children = "[]", item
        parts = [_spell(child, inner) for child in item]
    if any(isinstance(child, dict) for child in children) or any("\n" in part for part in parts):
        return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{brackets[1]}"
    return brackets[0] + ", ".join(parts) + brackets[1]
