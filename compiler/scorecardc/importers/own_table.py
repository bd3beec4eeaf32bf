"""Reading our own points table back. The same fingerprint proves that what was audited is what runs."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from scorecardc.card import FORMAT, Card, card_from_dict
from scorecardc.card.card_checks import FORMAT_2_KEYS
from scorecardc.card.limits import MAX_BYTES
from scorecardc.card.numbers import PLAIN_DECIMAL, from_units
from scorecardc.card.phrases import (
    EXPRESSION_LABELS,
    IF_UNKNOWN_PHRASES,
    OTHER_ROWS,
    QUOTED,
    REASON_TEXTS,
    RULE_PHRASES,
    TITLE,
    expression_from,
)
from scorecardc.card.terms import name_in_expression
from scorecardc.data.data_file import read_grid
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import CardError, DataError
from scorecardc.reference import feature_tables
from scorecardc.reference.scorer import score_range

_TEXT_START = re.compile(rf"^(?:# {TITLE}\s+- |{TITLE}\s+=+\s+)Name: ", re.MULTILINE)
_CSV_START = re.compile(r'^"?feature"? ?([,;\t|]) ?"?item"? ?\1 ?"?value', re.MULTILINE | re.IGNORECASE)
_TYPED_TITLE = re.compile(r"(Feature|Input|Derived value) \d+(?:\.\d+)?: (.+) \((\w+)\)")
_UNTYPED_TITLE = re.compile(r"(Segment|Rule) \d+: (.+)()")
_FACT = re.compile(r"([A-Z][\w .+-]*): +(.*)", re.DOTALL)
_TEXT_CELL = re.compile(rf'(?:{QUOTED}|[^\s"]| (?=\S))+')
_MARKDOWN_CELL = re.compile(r"(?:\\.|[^|\\])+")
_NUMBER = f"({PLAIN_DECIMAL})"
_MEMBER = re.compile(
    rf"(?:(?P<interval>[\[(][^\])]*[\])])|(?P<text>{QUOTED})|code (?P<code>{PLAIN_DECIMAL})"
    r"|(?P<word>(?i:true|false|missing))|anything in (?P<list>missing list \d+))"
    r"(?: \(not here: read as missing\))?(?:, |$)"
)
_PERCENTS = {"13.5": "number", "0.135": "fraction"}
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
_IF_UNKNOWN = {phrase: choice for choice, phrase in IF_UNKNOWN_PHRASES.items()}
_EXPRESSIONS = [label.lower() for label in EXPRESSION_LABELS]
# The label that starts each kind of part, and the card's key for those parts.
_PARTS = {"input": "inputs", "derived value": "derived", "segment": "segments", "rule": "rules"}
_INFORMATION = ("fingerprint", "compiler", "lowest score", "highest score", "step", "information value")


class OwnTableError(CardError):
    """Its message names the file already."""


class _TableItem(NamedTuple):
    """A fact, such as "base points", or a "bin" with its other cells. "type" starts the feature called `name`.

    Another part of the card starts with its kind, such as "segment".
    """

    line: int
    label: str
    value: str
    name: str = ""
    cells: dict[str, str] | None = None


def _head(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(2_000)


def is_own_table(path: str | os.PathLike[str]) -> bool:
    head = _head(Path(path))
    return bool(_TEXT_START.search(head) or _csv_start(head))


def read_own_table(path: str | os.PathLike[str], *, check: bool = True) -> Card:
    """The card that a table describes. With `check`, its fingerprint and its derived figures must agree."""
    path = Path(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CardError(f"it is over the limit of {MAX_BYTES:,} bytes.")
        if delimiter := _csv_start(_head(path)):
            items = list(_items_from_grid(read_grid(path, ReadOptions(delimiter=delimiter))))
        else:
            items = list(_items_from_text(path.read_text(encoding="utf-8-sig")))
        card = _card_from_items(items)
        if check:
            _check_stated_figures(card, items)
    except UnicodeDecodeError:
        raise OwnTableError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except DataError as error:
        raise OwnTableError(str(error)) from None
    except CardError as error:
        raise OwnTableError(f"{path}: {error}") from None
    return card


def _csv_start(head: str) -> str | None:
    """The delimiter, if this is the start of our CSV."""
    match = _CSV_START.search(head)
    return match[1] if match else None


def _items_from_grid(grid: list[list[str]]) -> Iterator[_TableItem]:
    headings: list[str] = []
    for number, row in enumerate(grid, 1):
        cells = {heading: cell.strip() for heading, cell in zip(headings, row, strict=False) if cell.strip()}
        if not headings and [cell.strip().lower() for cell in row[:2]] == ["feature", "item"]:
            headings = [cell.strip().lower() for cell in row]
        elif cells:
            label = re.sub(r"^(bin|step) \d+$", r"\1", cells.get("item", "").lower())
            yield _TableItem(number, label, cells.get("value", ""), cells.get("feature", ""), cells)


def _items_from_text(text: str) -> Iterator[_TableItem]:
    is_markdown = bool(re.search(f"^# {TITLE}", text, re.MULTILINE))
    headings: list[str] = []
    in_features = False
    last: _TableItem | None = None  # held back, since a list can run on
    for number, whole_line in enumerate(text.split("\n"), 1):
        line = whole_line.strip()
        if is_markdown:
            cells = [_unescaped(cell.strip()) for cell in _MARKDOWN_CELL.findall(line)]
            line = _unescaped(line.lstrip("#- ").replace("<br>", "\n"))
        else:
            cells = [cell.strip() for cell in _TEXT_CELL.findall(line)]
        if last and last.label in _EXPRESSIONS and whole_line.startswith("    "):
            last = last._replace(value=f"{last.value}\n{line}")
            continue
        if line in ("", REASON_TEXTS) or line.startswith("|-"):
            continue
        if last and last.value.endswith(","):
            last = last._replace(value=f"{last.value} {line}")
            continue
        if last:
            yield last
            last = None
        if title := _TYPED_TITLE.fullmatch(line) or _UNTYPED_TITLE.fullmatch(line):
            in_features, headings = True, []
            yield _TableItem(number, "type" if title[1] == "Feature" else title[1].lower(), title[3], title[2])
        elif fact := _FACT.fullmatch(line):
            last = _TableItem(number, fact[1].lower(), fact[2])
        elif in_features and cells[:1] == ["Bin"]:
            headings = [cell.lower() for cell in cells]
        elif in_features and len(cells) == len(headings):
            row = {heading: cell for heading, cell in zip(headings, cells, strict=True) if cell != "-"}
            last = _TableItem(number, "bin", row.get("value", ""), cells=row)
        elif in_features:
            raise CardError(f"line {number} is neither a bin nor a rule. Keep two spaces between a bin's cells.")
    if last:
        yield last


def _unescaped(markdown: str) -> str:
    return re.sub(r"\\(.)", r"\1", markdown)


def _card_from_items(items: list[_TableItem]) -> Card:
    card: dict[str, Any] = {"features": [], "reason_texts": {}} | {key: [] for key in _PARTS.values()}
    lists: dict[str, list[Any]] = {}
    kind, part = "card", card  # what the lines stand under
    under_features: dict[str, dict[str, Any]] = {}  # the inputs that are stated there
    for item in items:
        if item.label in _INFORMATION:
            continue
        with _reading(item):
            if item.label == "type":
                kind, part = "feature", {"name": _name(item.name), "type": item.value, "bins": []}
                table = card["segments"][-1] if card["segments"] else card
                table.setdefault("features", []).append(part)
            elif item.label in _PARTS:
                kind, part = item.label, {"name": _name(item.name)}
                part |= {"type": item.value} if kind == "input" else {}
                card[_PARTS[kind]].append(part)
            elif item.label.startswith("missing list "):
                lists[item.label] = _listed(item.value, {})
            elif item.label == "reason text":
                code, text = _groups(rf'({QUOTED}|[^"]+) is ({QUOTED})', item.value)
                card["reason_texts"][_name(code)] = _name(text)
            elif kind == "card":
                _read_fact(card, item)
            elif kind == "input" and (said := _about_input(item, lists)):
                part |= said
            elif kind != "feature":
                part |= _about_decision(kind, part["name"], item)
            elif said := _about_input(item, lists):
                under_features.setdefault(part["name"], {"name": part["name"], "type": part["type"]}).update(said)
            else:
                _read_feature_item(part, item)
    card["inputs"] += under_features.values()
    return card_from_dict(card | {"format": FORMAT if any(map(card.get, FORMAT_2_KEYS)) else 1})


def _check_stated_figures(card: Card, items: list[_TableItem]) -> None:
    """What the table says beyond the card, which a person with a pencil would use, must follow from it."""
    tables, (lowest, highest) = iter(feature_tables(card)), score_range(card)
    for item in items:
        with _reading(item):
            agrees = True
            if item.label == "type":
                table = next(tables)
            elif item.label == "derived value":
                agrees = item.value == card.types[_name(item.name)]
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
def _reading(item: _TableItem) -> Iterator[None]:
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


def _read_fact(card: dict[str, Any], item: _TableItem) -> None:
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
        case "rating":
            wording = rf"([^\])]*[\])]) is ({QUOTED}|[^,]+)(?:, with a probability of default of {_NUMBER})?"
            interval, label, chance = _groups(wording, item.value)
            rating = {"interval": interval, "label": _name(label), "pd": chance and float(chance)}
            card.setdefault("ratings", []).append(rating)
        case _:
            raise KeyError(item.label)


def _about_decision(kind: str, name: str, item: _TableItem) -> dict[str, Any]:
    """What a line says of the derived value, segment or rule that it stands under."""
    match kind, item.label:
        case "derived value", "formula":
            (formula,) = _groups(rf"(?s){re.escape(name_in_expression(name))}\s+=\s+(.+)", expression_from(item.value))
            return {"expression": formula}
        case "segment", "takes a row" if item.value == OTHER_ROWS:
            return {"when": None}
        case ("segment", "takes a row") | ("rule", "fires"):
            return {"when": expression_from(*_groups(r"(?s)when\s+(.+)", item.value))}
        case "segment", "base points":
            return {"base_points": _number(item.value)}
        case "rule", "if that is unknown":
            return {"if_unknown": _IF_UNKNOWN[item.value]}
        case "rule", "decision":
            return {"decision": _name(item.value)}
        case "rule", "reason code":
            return {"reason": _name(item.value)}
    raise KeyError(item.label)


def _about_input(item: _TableItem, lists: dict[str, list[Any]]) -> dict[str, Any] | None:
    match item.label:
        case "column":
            return {"column": _name(item.value)}
        case "also missing":
            return {"missing": _listed(item.value, lists)}
        case "percent":
            (figure,) = _groups(r'"13\.5%" is read as ([\d.]+), .*', item.value)
            return {"percent": _PERCENTS[figure]}
        case "also true":
            return {"true_values": _listed(item.value.removesuffix(" (in any case)"), {})}
        case "also false":
            return {"false_values": _listed(item.value.removesuffix(" (in any case)"), {})}
    return None


def _is_rule(item: _TableItem) -> bool:
    return item.label.startswith(("missing", "any other", "below", "up to", "above", "at or above"))


def _read_feature_item(feature: dict[str, Any], item: _TableItem) -> None:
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
    if "weight" in cells:
        bin |= {"rows": bin.get("count"), "count": _number(cells["weight"])}
    if "reason" in cells:
        bin["reason"] = _name(cells["reason"])
    for member in _members(members):
        if member["interval"]:
            bin["interval"] = member["interval"]
        elif member["word"] and member["word"].lower() == "missing":
            bin["missing"] = True
        else:
            bin["values"].append(_value(member))
    return bin


def _listed(members: str, lists: dict[str, list[Any]]) -> list[Any]:
    values = []
    for member in _members(members):
        values += lists[member["list"]] if member["list"] else [_value(member)]
    return values


def _members(members: str) -> Iterator[re.Match[str]]:
    position = 0
    while position < len(members):
        if not (member := _MEMBER.match(members, position)):
            raise ValueError(members)
        yield member
        position = member.end()


def _value(member: re.Match[str]) -> Any:
    if member["code"]:
        return float(member["code"])
    return json.loads(member["text"] or member[0].lower().removesuffix(", "))
