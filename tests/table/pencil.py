"""Deciding a row from the printed table alone, as a person would. It imports nothing from the product."""

import datetime
import json
import math
import re
from fractions import Fraction

from tests.support.expressions_by_hand import evaluate_by_hand

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_MEMBER = rf"({_QUOTED}|code [^, ]+|[\[(][^\])]+[\])]|true|false|missing)(?: \(not here: read as missing\))?"
_EDGE_WORDS = {"Below": "<", "Up to and including": "<=", "Above": ">", "At or above": ">="}


class _Part:
    """A heading, and the lines under it."""

    def __init__(self, kind, name, type, lines):
        self.kind, self.name, self.type, self.lines = kind, name, type, lines

    def all(self, label):
        return [text for line in self.lines if (text := line.partition(f"{label}: ")[2]) and line.startswith(label)]

    def one(self, label, otherwise=""):
        return next(iter(self.all(label)), otherwise).strip()

    def bins(self):
        headings, *rows = (re.split(r"\s{3,}", line) for line in self.lines if re.match(r"Bin |\d", line))
        return [dict(zip(headings, row, strict=True)) for row in rows]


def _plain(text):
    return json.loads(text) if text.startswith('"') else text


def _parts(table):
    # An expression runs on, on lines that stand further in. So does a list of values, after a comma.
    table = re.sub(
        r"(?m)^  (?:Formula|Takes a row|Fires): .*(?:\n    .*)+", lambda found: found[0].replace("\n", ""), table
    )
    table = re.sub(r"(?m)^( +\d+   .*?),(   .*)((?:\n {8,}\S.*)+)", _joined_bin, table)
    head, *pieces = re.split(r"(?m)^(Input|Derived value|Segment|Feature|Rule) [\d.]+: (.*)$", table)
    parts = [_Part("Card", "", "", [line.strip() for line in head.split("\n")])]
    for kind, title, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        name, type = (title, "") if kind in ("Segment", "Rule") else title.removesuffix(")").rsplit(" (", 1)
        parts.append(_Part(kind, _plain(name), type, [line.strip() for line in body.split("\n")]))
    return parts


def _joined_bin(found):
    return f"{found[1]}, {' '.join(line.strip() for line in found[3].split(chr(10))[1:])}{found[2]}"


def _worked_out(text, values):
    return evaluate_by_hand(re.sub(r"(?:\\u....|\\.)+", lambda found: json.loads(f'"{found[0]}"'), text), values)


def _holds(interval, number):
    low, high = map(float, interval[1:-1].split(", "))
    above = number > low or (number == low and (interval[0] == "[" or low == -math.inf))
    return above and (number < high or (number == high and (interval[-1] == "]" or high == math.inf)))


def _lists(members, value):
    spelt = {True: "true", False: "false"}[value] if isinstance(value, bool) else None
    values = [float(one[5:]) if one.startswith("code ") else json.loads(one) for one in members if one[0] in 'c"']
    return spelt in members if spelt else value in values


def _read(part, row):
    raw = row[_plain(part.one("Column")) or part.name]
    raw = raw.strip(" ") if isinstance(raw, str) else raw
    if raw in (None, "") or _lists(re.findall(_MEMBER, part.one("Also missing")), raw):
        return None
    if part.type == "date":
        return datetime.date.fromisoformat(raw[:10])
    if part.type == "boolean" and isinstance(raw, str):
        return f'"{raw.lower()}"' in part.one("Also true").lower()
    if part.type == "number" and str(raw).endswith("%"):
        return float(Fraction(raw[:-1]) / (100 if "as 0.135" in part.one("Percent") else 1))
    if part.type == "number":
        return None if _lists(re.findall(_MEMBER, part.one("Also missing")), float(raw)) else float(raw)
    return bool(raw) if part.type == "boolean" else raw


def _line(feature, value):
    """The points, or None where the row is rejected, and the bin that gave them."""
    bins = feature.bins()
    members = [re.findall(_MEMBER, bin["Value"]) for bin in bins]
    fits = [at for at, own in enumerate(members) if ("missing" in own if value is None else _lists(own, value))]
    if isinstance(value, float):
        fits += [at for at, own in enumerate(members) if own[0][0] in "[(" and _holds(own[0], value)]
    if fits:
        return Fraction(bins[fits[0]]["Points"]), bins[fits[0]]
    rule = feature.one("Missing" if value is None else "Any other value")
    for line in feature.lines if isinstance(value, float) else ():
        edge = re.match(f"({'|'.join(_EDGE_WORDS)}) (\\S+): (.*)", line)
        if edge and evaluate_by_hand(f"x {_EDGE_WORDS[edge[1]]} {edge[2]}", {"x": value}):
            rule = edge[3]
    if "rejected" in rule:
        return None, {}
    at, points = re.search(r"(?:\((\d+)\))?, for (\S+) points", rule).groups()
    return Fraction(points), bins[int(at)] if at else {}


def _band(card, label, score):
    bands = [re.fullmatch(rf"\s*(.*?[\])]) is ({_QUOTED}|[^,]+).*", band).groups() for band in card.all(label)]
    return next((_plain(name) for interval, name in bands if score is not None and _holds(interval, score)), None)


def _score(card, total):
    decimals = int(card.one("Decimals").split(", ")[1][0])
    score = float(Fraction(math.floor(total * 10**decimals + Fraction(1, 2)), 10**decimals))
    low, high = map(float, card.one("Clamp", "from -inf to inf").split()[1::2])
    return min(max(score, low), high)


def with_a_pencil(table):
    """A function from a row to its outputs, for the text form of a card that has expressions."""
    card, *parts = _parts(table)
    texts = [re.fullmatch(rf"({_QUOTED}|.+?) is ({_QUOTED})", line).groups() for line in parts[-1].all("Reason text")]
    texts = {_plain(code): _plain(text) for code, text in texts}

    def decide(row):
        values, segment, skips, lines = {}, None, False, []
        for part in parts:
            if part.kind == "Input":
                values[part.name] = _read(part, row)
            elif part.kind == "Derived value":
                values[part.name] = _worked_out(part.one("Formula").split(" = ", 1)[1], values)
            elif part.kind == "Segment":
                word, condition = part.one("Takes a row").split(" ", 1)
                skips = bool(segment) or (word == "when" and not _worked_out(condition, values))
                segment = segment if skips else part
            elif part.kind == "Feature" and not skips:
                lines.append((part, *_line(part, values[part.name])))
        score, reasons, places = None, [], int(card.one("Reason codes"))
        if all(points is not None for _, points, _ in lines):
            score = _score(card, Fraction((segment or card).one("Base points")) + sum(line[1] for line in lines))
            for feature, points, bin in lines if places else ():
                code = feature.one("Reason code") if bin.get("Reason", "-") == "-" else bin["Reason"]
                reasons.append((Fraction(feature.one("Reason baseline")) - points, _plain(code)))
        codes = [code for loss, code in sorted(reasons, key=lambda reason: -reason[0]) if loss > 0]
        outputs = {"score": score, "segment": segment and segment.name, "rule": None}
        outputs |= {"decision": _band(card, "Decision", score), "rating": _band(card, "Rating", score)}
        for rule in (part for part in parts if part.kind == "Rule"):
            truth = _worked_out(rule.one("Fires").removeprefix("when "), values | {"score": score})
            if truth or (truth is None and rule.one("If that is unknown") == "it fires"):
                outputs |= {"rule": rule.name, "decision": _plain(rule.one("Decision"))}
                codes.insert(0, _plain(rule.one("Reason code")))
                break
        for rank, code in enumerate((codes + [None] * places)[:places], 1):
            outputs |= {f"reason_{rank}": code, f"reason_text_{rank}": texts.get(code, code)}
        return outputs

    return decide
