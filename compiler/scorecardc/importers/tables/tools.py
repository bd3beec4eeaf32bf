"""What each tool's labels and special codes mean, and what its scorer does where its table is silent."""

import re
from collections.abc import Callable
from typing import NamedTuple

from scorecardc.card import Interval, number_text
from scorecardc.errors import option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.tables import bin_labels
from scorecardc.importers.tables.categories import Members, toad_categories
from scorecardc.importers.tables.entries import BinEntry, SourceTable
from scorecardc.importers.tables.ranges import Range, number_in, range_in
from scorecardc.importers.tables.vocabulary import SPECIAL, means_missing, word

OPTBINNING_UNSEEN = (
    "optbinning's score gives an unseen category the points of the Missing row, and so does the card. "
    "Its predict_proba uses a WoE of 0 instead."
)


class Tool(NamedTuple):
    description: str
    categories: Callable[[BinEntry, ImportOptions], Members] | None  # None if people type the labels
    # Adds the rules to a feature, given the points of its catch-all row if it has one.
    rules: Callable[[Draft, Data, float | None], Data]
    missing_words: tuple[str, ...] = ()

    @property
    def typed_by_hand(self) -> bool:
        return self.categories is None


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
        draft.catch_alls.add(feature["name"])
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


def _optbinning_categories(entry: BinEntry, options: ImportOptions) -> Members:
    if entry.label.strip().lower() == "missing":
        return ["missing"], []
    if (listed := bin_labels.listed_categories(entry.label)) is None:
        problem = f"optbinning's label {entry.label[:80]!r} does not list its categories exactly"
        remedy = "Give the fitted Scorecard to scorecardc.import_card, or write the label like ['own', 'rent']."
        return [], [entry.question(problem, remedy)]
    return listed, []


def _plain_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    if otherwise is not None:
        draft.catch_alls.add(feature["name"])
        return feature | {"neutral_points": otherwise, "out_of_range": "neutral"}
    draft.note(
        "The table does not say how a value that is in no bin scores. Change the rules above with "
        f"{option('if_missing')}, {option('unseen')} and {option('out_of_range')}."
    )
    points = [bin["points"] for bin in feature["bins"]]
    # Where every bin earns points, 0 is no neutral figure: it would be far worse than the worst bin.
    if "neutral_points" in feature or min(points, default=0) <= 0 <= max(points, default=0):
        return feature
    return feature | {"if_missing": "reject", "unseen": "reject"}


def _woe_rules(draft: Draft, feature: Data, otherwise: float | None) -> Data:
    return _plain_rules(draft, feature | {"neutral_points": 0}, otherwise)


PLAIN = Tool("a points table", None, _plain_rules)
WOE_TABLE = Tool("a logistic regression on WOE", None, _woe_rules)
TOAD = Tool("toad's table", toad_categories, toad_rules)
SCORECARDPY = Tool(
    "a scorecardpy card", lambda entry, _: (entry.label.split(bin_labels.JOINER), []), _scorecardpy_rules, ("missing",)
)
OPTBINNING = Tool("optbinning's table", _optbinning_categories, _optbinning_rules, ("missing",))
TOOLS = {"none": PLAIN, "toad": TOAD, "scorecardpy": SCORECARDPY, "optbinning": OPTBINNING}


def tool_of(table: SourceTable) -> Tool:
    if not _looks_printed(table):
        return PLAIN
    header = {name for name in table.header if name and not re.fullmatch(r"unnamed\d+", name)}
    texts = [entry.label.strip().lower() for entry in table.entries]
    ranges = [text for text in texts if re.match(r"[\[(]-inf", text)]
    has_toad_labels = bool(ranges) and all(" ~ " in text for text in ranges)
    # toad has no base row, and calls a missing value nan. Under its own header, "missing" may be a category.
    numbers = {entry.feature for entry in table.entries if starts_at_infinity(entry)}
    says_missing = any(
        means_missing(text) and text != "nan" and (entry.feature in numbers or header != {"name", "value", "score"})
        for entry, text in zip(table.entries, texts, strict=True)
    )
    if has_toad_labels and table.base_points is None and not says_missing:
        return TOAD
    if {"variable", "bin", "point"} <= header:
        is_printed = ranges or any(bin_labels.JOINER in text for text in texts)
        if table.base_name == "basepoint" and is_printed and not any(", " in text for text in ranges):
            return SCORECARDPY
        features = {entry.feature for entry in table.entries}
        if "binid" in header or texts.count("special") == texts.count("missing") == len(features):
            return OPTBINNING
    return PLAIN


def has_scorecardpy_labels(table: SourceTable) -> bool:
    """As its bins have, and the cards of R's scorecard, which it is a port of."""
    has_joiner = any(bin_labels.JOINER in entry.label for entry in table.entries)
    return "break" in table.header or (has_joiner and any(map(starts_at_infinity, table.entries)))


def _looks_printed(table: SourceTable) -> bool:
    """Tools print a number's bins in brackets, from minus infinity. Beside those, 18-25 is a category."""
    endless = {entry.feature for entry in table.entries if starts_at_infinity(entry)}
    others = [entry.label.strip() for entry in table.entries if entry.feature not in endless]
    ranges = [label for label in others if range_in(label)]
    by_hand = any(label[0] in "[(" for label in ranges) if endless else ranges
    return not by_hand and not any(entry.bounds for entry in table.entries)


def starts_at_infinity(entry: BinEntry) -> bool:
    return any(re.match(r"(?i)\s*[\[(]\s*-inf", member) for member in entry.label.split(bin_labels.JOINER))


def is_special(label: str, tool: Tool) -> bool:
    """optbinning also has a row for each named group of codes."""
    text = label.strip().lower()
    return word(text) in SPECIAL or (tool is OPTBINNING and text != "missing" and not re.search(r"[\[(]", text))


def special_codes(draft: Draft, entry: BinEntry, options: ImportOptions) -> Members:
    """The codes of a row that lists none. The option gives them for all, a feature, or a label."""
    given: dict[str, list[str]] = {}
    for item in options.special:
        whose, _, codes = (item if isinstance(item, str) else number_text(item)).rpartition("=")
        given.setdefault(whose.strip().lower(), []).extend(code.strip() for code in codes.split(","))
    keys = [key for key in (entry.label.strip().lower(), entry.feature.lower(), "") if key in given]
    if keys:
        return [code for code in given[keys[0]] if code not in ("", "none")], []
    if entry.training_rows != 0:
        remedy = (
            f"Give {option('special', [-999, -1])} for every feature, {option('special', ['NAME=-999'])} for one "
            f"feature or label, or {option('special', ['none'])}."
        )
        problem = f"the bin {entry.label!r} of {entry.feature!r} does not say which codes it takes"
        return [], [entry.question(problem, remedy)]
    draft.note(
        f"A Special row that held no training rows is left out. {option('special')} gives it codes.", entry.feature
    )
    return [], []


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
