"""What each tool's labels and special codes mean, and what its scorer does where its table is silent."""

import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

from scorecardc.card import Interval, number_text
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.tables import bin_labels
from scorecardc.importers.tables.bin_labels import Range, number_in, range_in
from scorecardc.importers.tables.entries import BinEntry, SourceTable

OPTBINNING_UNSEEN = (
    "optbinning's score gives an unseen category the points of the Missing row, and so does the card. "
    "Its predict_proba uses a WoE of 0 instead."
)


class Tool(NamedTuple):
    description: str
    categories: Callable[[BinEntry, ImportOptions], list[str]]
    # Adds the rules to a feature, given the points of its catch-all row if it has one.
    rules: Callable[[Draft, Data, float | None], Data]
    missing_words: tuple[str, ...] = ()
    catch_all_words: tuple[str, ...] = ()
    typed_by_hand: bool = False


def toad_nulls(draft: Draft, name: str, bins: list[Data]) -> None:
    """toad turns a category into text before it looks it up, and so NaN and None too."""
    homes = {word: bin for word in ("nan", "None", "<NA>") for bin in bins if word in bin.get("values", ())}
    if not homes:
        return
    word, home = next(iter(homes.items()))
    home["missing"] = True
    draft.spellings[name] = {None: word}
    draft.note(f"toad files a missing category under the text {word!r}, so the two share a bin.", name)
    if any(other is not home for other in homes.values()):
        draft.note(f"toad has other bins for other kinds of null. The card scores every null as {word!r}.", name)
    values = {str(value) for bin in bins for value in bin.get("values", ())}
    if values - set(homes) and values - set(homes) <= {"True", "False"}:
        for bin in homes.values():
            bin["values"] = [value for value in bin["values"] if value not in homes]


def toad_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    bins = feature["bins"]
    spans = [bin for bin in bins if "interval" in bin]
    if spans and not any(bin.get("missing") for bin in bins):
        for bin in spans:
            if -1 in Interval.parse(bin["interval"]):
                bin["missing"] = True
                best = len(spans) > 1 and bin["points"] == max(other["points"] for other in spans)
                draft.note(
                    "With no bin for it, toad scores a missing number as -1, and so does the card.",
                    feature["name"],
                )
                if best:
                    draft.note("A missing number earns the most points of any bin.", feature["name"])
    if otherwise is not None:
        return feature | {"neutral_points": otherwise}
    return feature if spans else feature | {"unseen": "worst", "if_missing": "worst"}


def _scorecardpy_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    draft.note("scorecardpy silently gives 0 points to a value that is in no bin, and so does the card.")
    return feature


def _optbinning_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    if any("interval" in bin for bin in feature["bins"]) or not any(bin.get("missing") for bin in feature["bins"]):
        return feature
    draft.note(OPTBINNING_UNSEEN, feature["name"])
    return feature | {"unseen": "missing"}


def _optbinning_categories(entry: BinEntry, options: ImportOptions) -> list[str]:
    if entry.label.strip().lower() == "missing":
        return ["missing"]
    if (listed := bin_labels.listed_categories(entry.label)) is None:
        raise ScorecardError(
            f"{entry.place}: optbinning's label {entry.label[:80]!r} does not list its categories exactly. "
            "Give the fitted Scorecard to scorecardc.import_card."
        )
    return listed


def _plain_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    if otherwise is not None:
        return feature | {"neutral_points": otherwise, "out_of_range": "neutral"}
    draft.note(
        "The table does not say how a value that is in no bin scores. Change the rules above with "
        f"{option('if_missing')}, {option('unseen')} and {option('out_of_range')}."
    )
    points = [bin["points"] for bin in feature["bins"]]
    # Where every bin earns points, 0 is no neutral figure: it would be far worse than the worst bin.
    if "neutral_points" in feature or min(points) <= 0 <= max(points):
        return feature
    return feature | {"if_missing": "reject", "unseen": "reject"}


def _woe_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    return _plain_rules(draft, feature | {"neutral_points": 0}, otherwise)


PLAIN = Tool(
    "a points table",
    bin_labels.typed_categories,
    _plain_rules,
    (*bin_labels.MISSING_WORDS, "null", "nan", ""),
    (
        "else",
        "otherwise",
        "all other",
        "all others",
        "all other values",
        "any other",
        "anything else",
        "unseen",
    ),
    typed_by_hand=True,
)
WOE_TABLE = PLAIN._replace(description="a logistic regression on WOE", rules=_woe_rules, catch_all_words=())
TOAD = Tool("toad's table", bin_labels.toad_categories, toad_rules, catch_all_words=("else",))
SCORECARDPY = Tool(
    "a scorecardpy card", lambda entry, _: entry.label.split(bin_labels.JOINER), _scorecardpy_rules, ("missing",)
)
OPTBINNING = Tool("optbinning's table", _optbinning_categories, _optbinning_rules, ("missing",))
TOOLS = {"none": PLAIN, "toad": TOAD, "scorecardpy": SCORECARDPY, "optbinning": OPTBINNING}


def tool_of(table: SourceTable) -> Tool:
    if not _looks_printed(table):
        return PLAIN
    header = {name for name in table.header if name and not re.fullmatch(r"unnamed\d+", name)}
    texts = [entry.label.strip().lower() for entry in table.entries]
    ranges = [text for text in texts if re.match(r"[\[(]-inf", text)]
    has_toad_labels = all(" ~ " in text for text in ranges) if ranges else header == {"name", "value", "score"}
    # toad has no base row, and calls a missing value nan. Under its own header, "missing" may be a category.
    says_missing = "missing" in texts and not (ranges and header == {"name", "value", "score"})
    if has_toad_labels and table.base_points is None and not says_missing:
        return TOAD
    if {"variable", "bin", "points"} <= header:
        if table.base_name == "basepoints" and not any(", " in text for text in ranges):
            return SCORECARDPY
        features = {entry.feature for entry in table.entries}
        if "binid" in header or texts.count("special") == texts.count("missing") == len(features):
            return OPTBINNING
    return PLAIN


def _looks_printed(table: SourceTable) -> bool:
    """Tools print a number's bins in brackets, from minus infinity. Beside those, 18-25 is a category."""
    endless = {entry.feature for entry in table.entries if starts_at_infinity(entry)}
    others = [entry.label.strip() for entry in table.entries if entry.feature not in endless]
    ranges = [label for label in others if range_in(label)]
    by_hand = any(label[0] in "[(" for label in ranges) if endless else ranges
    return not by_hand and not any(entry.bounds for entry in table.entries)


def starts_at_infinity(entry: BinEntry) -> bool:
    return any(re.match(r"(?i)\s*[\[(]\s*-inf", member) for member in entry.label.split(bin_labels.JOINER))


def woe_line(entries: list[BinEntry]) -> statistics.LinearRegression | None:
    """Points as a function of WOE, where the table has both."""
    pairs = [(entry.woe, entry.points) for entry in entries if abs(entry.woe) < 100 and abs(entry.points) < 1e15]
    if len({round(woe, 6) for woe, _ in pairs}) < 2:
        return None
    return statistics.linear_regression([woe for woe, _ in pairs], [points for _, points in pairs])


def is_special(label: str, tool: Tool) -> bool:
    """optbinning also has a row for each named group of codes."""
    text = label.strip().lower()
    return text == "special" or (tool is OPTBINNING and text != "missing" and not re.search(r"[\[(]", text))


def special_codes(draft: Draft, entry: BinEntry, options: ImportOptions) -> list[str]:
    """The codes of a row that lists none. The option gives them for all, for a feature, or for a label."""
    given: dict[str, list[str]] = {}
    for item in options.special:
        whose, _, codes = (item if isinstance(item, str) else number_text(item)).rpartition("=")
        given.setdefault(whose.strip().lower(), []).extend(code.strip() for code in codes.split(","))
    keys = [key for key in (entry.label.strip().lower(), entry.feature.lower(), "") if key in given]
    if keys:
        return [code for code in given[keys[0]] if code not in ("", "none")]
    if entry.training_rows != 0:
        raise ScorecardError(
            f"{entry.place}: the bin {entry.label!r} of {entry.feature!r} does not say which codes it "
            f"takes. Give {option('special', [-999, -1])} for every feature, {option('special', ['NAME=-999'])} "
            f"for one feature or label, or {option('special', ['none'])}."
        )
    draft.note(
        f"A Special row that held no training rows is left out. {option('special')} gives it codes.", entry.feature
    )
    return []


def honoured_by_scorecardpy(
    draft: Draft, name: str, rows: list[tuple[BinEntry, list[Range | str]]], options: ImportOptions
) -> bool:
    """Its scorer matches a feature's codes only if every label that is no interval is a whole number."""
    others = [part for _, parts in rows for part in parts if isinstance(part, str)]
    if not any(map(number_in, others)) or "printed" in options.special:
        return True
    if all(re.fullmatch(r"-?\d+", part) for part in others):
        draft.note(
            "scorecardpy gives a special code its printed points in a column of integers, and 0 in a "
            "column of floats. The card gives the printed points.",
            name,
        )
        return True
    draft.note(
        "scorecardpy's scorer never matches the special codes that its card prints, and scores them by the "
        f"intervals. The card does as the scorer does; for the printed points, give {option('special', ['printed'])}.",
        name,
    )
    return False
