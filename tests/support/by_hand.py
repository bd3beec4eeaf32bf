"""The scoring rules applied to one row as a person would, in exact fractions, from the card's JSON.

It imports nothing from the product, so that it can judge the reference scorer and the golden outputs.
"""

import datetime
import math
import re
from fractions import Fraction

from tests.support.expressions_by_hand import evaluate_by_hand


def score_by_hand(card, row):
    decimals = card.get("score_decimals", card.get("decimals", 0))
    tables = card.get("segments", [card])
    features = [feature for table in tables for feature in table["features"]]
    values = _values(card, features, row)
    table = next(one for one in tables if "when" not in one or evaluate_by_hand(one["when"], values))
    total, flags, losses = _exact(table.get("base_points", 0)), 0, []
    has_woe = all("woe" in bin for feature in features for bin in feature["bins"])
    parts = ("points", "bin", "woe", "flag") if has_woe else ("points", "bin", "flag")
    details = {f"{feature['name']}_{part}": None for feature in features for part in parts}
    for feature in table["features"]:
        name, bins = feature["name"], feature["bins"]
        at, flag = _find(feature, values[name])
        flags += flag is not None
        if at == "reject":
            total = points = at = woe = None
        else:
            bin = {"points": feature.get("neutral_points", 0), "woe": 0} if at is None else bins[at]
            points, woe = bin["points"], bin.get("woe")
            total = None if total is None else total + _exact(points)
            baseline = feature.get("reason_baseline", max(bin["points"] for bin in bins))
            losses.append((_exact(baseline) - _exact(points), bin.get("reason", feature.get("reason", name))))
        details |= {f"{name}_points": points, f"{name}_bin": at}
        details |= {f"{name}_woe": woe} if has_woe else {}
        details[f"{name}_flag"] = flag

    score = None
    if total is not None:
        score = float(Fraction(math.floor(total * 10**decimals + Fraction(1, 2)), 10**decimals))
        low, high = card.get("clamp", (-math.inf, math.inf))
        score = min(max(score, low), high)
        score = int(score) if score == int(score) else score
    outputs = {"score": score, "flags": flags}
    if scale := card.get("scaling"):
        doublings = None if score is None else (score - scale["base_score"]) / scale["pdo"]
        outputs["probability"] = None if score is None else 1 / (1 + scale["good_bad_odds"] * 2 ** min(doublings, 1000))
    if "decisions" in card:
        outputs["decision"] = _band(card["decisions"], score).get("label")
    codes = [code for loss, code in sorted(losses, key=lambda pair: -pair[0]) if loss > 0 and score is not None]
    rule = next((rule for rule in card.get("rules", ()) if _fires(rule, values, score)), None)
    if rule:
        outputs["decision"] = rule["decision"]
        codes.insert(0, rule.get("reason", rule["name"]))
    reasons = [codes[rank] if rank < len(codes) else None for rank in range(card.get("reasons", 4))]
    outputs |= {f"reason_{rank}": code for rank, code in enumerate(reasons, 1)} | details

    if "segments" in card:
        outputs["segment"] = table["name"]
    if "ratings" in card:
        outputs["rating"] = _band(card["ratings"], score).get("label")
        if all("pd" in rating for rating in card["ratings"]):
            outputs["rating_pd"] = _band(card["ratings"], score).get("pd")
    if "rules" in card:
        outputs["rule"] = rule and rule["name"]
    if texts := card.get("reason_texts"):
        outputs |= {f"reason_text_{rank}": texts.get(code, code) for rank, code in enumerate(reasons, 1)}
    for name in (one["name"] for one in card.get("derived", ())):
        outputs[name] = str(values[name]) if isinstance(values[name], datetime.date) else values[name]
    return outputs


def _values(card, features, row):
    """Each input and derived value, by name."""
    stated = {one["name"]: one for one in (*features, *card.get("inputs", ()))}
    derived = {one["name"]: one["expression"] for one in card.get("derived", ())}
    values = {
        name: _read(one["type"], one, row[one.get("column", name)])
        for name, one in stated.items()
        if name not in derived
    }
    for name, expression in derived.items():
        values[name] = evaluate_by_hand(expression, values)
    return values


def _band(bands, score):
    return next((band for band in bands if score is not None and _side(band["interval"], score) == 0), {})


def _fires(rule, values, score):
    truth = evaluate_by_hand(rule["when"], values | {"score": None if score is None else float(score)})
    return rule["if_unknown"] == "fire" if truth is None else truth


def _exact(number):
    return Fraction(repr(number))


def _figure(text):
    return Fraction(text) if re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", text, re.ASCII) else None


def _read(kind, stated, raw):
    """A raw value as the bins see it, or None if it is missing."""
    raw = raw.isoformat() if isinstance(raw, datetime.date) else raw
    missing, number = stated.get("missing", []), raw
    if isinstance(raw, str):
        raw = raw.strip(" ")
        number = _figure(raw)
        if stated.get("percent") and raw.endswith("%") and raw not in missing:
            number = _figure(raw[:-1].strip(" ")) / {"number": 1, "fraction": 100}[stated["percent"]]
    if raw is None or raw == "" or raw != raw or isinstance(raw, bool):
        return raw if isinstance(raw, bool) else None
    number = None if number is None else float(number)
    if raw in missing or number in missing:
        return None
    if kind == "date":
        return None if raw[:10] in missing else datetime.date(int(raw[:4]), int(raw[5:7]), int(raw[8:10]))
    if kind != "boolean":
        return number if kind == "number" else raw
    for meaning, key in ((True, "true_values"), (False, "false_values")):
        for spelling in (str(meaning), str(int(meaning)), *stated.get(key, ())):
            if str(raw).lower() == spelling.lower() or (number is not None and number == _figure(spelling)):
                return meaning
    raise ValueError(raw)


def _side(interval, number):
    """-1 if the number is below the interval, 1 if above, 0 if inside."""
    low, high = map(float, interval[1:-1].split(","))
    if number < low or (number == low and interval[0] == "(" and low != -math.inf):
        return -1
    return int(number > high or (number == high and interval[-1] == ")" and high != math.inf))


def _find(feature, value):
    """The bin's position (None under neutral, or "reject") and the flag."""
    bins = feature["bins"]
    missing_bin = next((at for at, bin in enumerate(bins) if bin.get("missing")), None)
    nearest = None
    if value is None:
        if missing_bin is not None:
            return missing_bin, None
        flag, rule = "missing", feature.get("if_missing", "neutral")
    else:
        sides = {at: _side(bin["interval"], value) for at, bin in enumerate(bins) if "interval" in bin}
        listed = [at for at, bin in enumerate(bins) if value in bin.get("values", ())]
        for at in listed + [at for at, side in sides.items() if side == 0]:
            return at, None
        flag, rule = "unseen", feature.get("unseen", "neutral")
        if sides:
            below = all(side < 0 for side in sides.values())
            flag, rule = "below_range" if below else "above_range", feature.get("out_of_range", "nearest")
            edges = {at: tuple(map(float, bins[at]["interval"][1:-1].split(","))) for at in sides}
            nearest = (min if below else max)(edges, key=edges.get)
    fewest = min(bin["points"] for bin in bins)
    worst = next(at for at, bin in enumerate(bins) if bin["points"] == fewest)
    by_rule = {
        "nearest": nearest,
        "neutral": None,
        "worst": worst,
        "missing": missing_bin,
        "reject": "reject",
    }
    return by_rule[rule], flag
