"""A label is a category only if it can be nothing else, or if the user or the tool that printed it says so."""

import re
from collections.abc import Iterator

from scorecardc.data.column_names import loosely
from scorecardc.errors import option
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import Question
from scorecardc.importers.tables import vocabulary as words
from scorecardc.importers.tables.bin_labels import JOINER, SAS_UNSEEN, listed_categories, split, text_of, without_named
from scorecardc.importers.tables.entries import BinEntry
from scorecardc.importers.tables.vocabulary import may_mean_missing, means_missing, mentions, word

Members = tuple[list[str], list[Question]]

_MARK = re.compile(r"(?i)[,;|，；、/+&\n]|(?<= )(?:or|and|oder|und|ou|et|o|y|или)(?= )|或")
# toad joins categories with a bare comma, so these commas are more likely a category's own.
_odd_comma = re.compile(r",[ ,]| ,|^,|,$|\d,\d{3}(?!\d)|[(\[][^()\[\],]*,").search
_is_rule = re.compile(
    r"(?i)[<>≤≥=≠*]|^[\[({].*[\])}]$|^(?:not|except|other than|all but|all except|any|in|is) |(?<![a-z\d])(?!0\d+$)\d"
    r"|^(?:bin|group|grp|band|bucket)_?\d|^[a-z]\d* ?(?:[-–~]| to ) ?[a-z]\d*$"
).search


def is_text(feature: str, options: ImportOptions) -> bool:
    return loosely(feature) in map(loosely, options.reading.text)


def toad_categories(entry: BinEntry, options: ImportOptions) -> Members:
    members = split(entry.label, options.split_on or [","], options)
    if options.split_on or not _odd_comma(without_named(entry.label, options)):
        return members, []
    problem = f"a category in {entry.label[:200]!r} may hold a comma, which is also what toad joins categories with"
    remedy = f"Give each such category with {option('category')}, or {option('split_on', ',')} if there is none."
    return members, [entry.question(problem, remedy)]


def typed_categories(entry: BinEntry, options: ImportOptions, is_dummy: bool = False) -> Members:
    """`is_dummy` is for a label that was the name of a column, such as `home:OWN_RENT`."""
    label = text_of(entry)
    is_one_value = entry.bounds == (label, label) and not options.split_on
    if JOINER in label or is_one_value or may_mean_missing(label) or options.reading.is_na(label):
        members, marks = label.split(JOINER), []
    elif (listed := listed_categories(label)) is not None:
        return listed, []
    else:
        members = split(label, options.split_on, options)
        rest = "" if "none" in options.split_on else " ".join(without_named(member, options) for member in members)
        marks = list(dict.fromkeys([*_MARK.findall(rest), *(["_"] if is_dummy and "_" in rest else [])]))
        members = split(label, [*options.split_on, *marks], options)
    members = [member.strip() for member in members if member.strip()] or [""]
    questions = [question for member in members for question in _doubts(entry, member, options)]
    # No mark is to be advised in what may be a range.
    if marks and not all(question.answers for question in questions):
        return members, [_not_a_category(entry, label, is_likely=False)]
    for mark in marks:
        answers = (option("split_on", mark), option("split_on", "none"))
        remedy = (
            f"Give {answers[0]} if that parts categories (with {option('category')} for any that holds it), "
            f"or else {answers[1]}."
        )
        questions.append(entry.question(f"{label[:200]!r} may be one category or several", remedy, *answers))
    return members, questions


def _doubts(entry: BinEntry, member: str, options: ImportOptions) -> Iterator[Question]:
    if member in options.category or member == SAS_UNSEEN or means_missing(member) or options.reading.is_na(member):
        return
    if member.lower() in map(str.lower, options.catch_all) or word(member) in words.CATCH_ALLS:
        return
    as_category = option("category", [member])
    if may_mean_missing(member):
        answers = (option("na", [member]), as_category)
        remedy = (
            f"Give {answers[0]} if it stands for a missing value, or {answers[1]} if the data holds it as a category."
        )
        yield entry.question(f"{member!r} of {entry.feature!r} may mean a missing value", remedy, *answers)
    elif word(member) in words.CATCH_ALL_LIKE:
        answers = (option("catch_all", member), as_category)
        remedy = f"Give {answers[0]} if it takes every value that is not listed, or {answers[1]} if it is one category."
        yield entry.question(f"{member!r} of {entry.feature!r} may be a catch-all", remedy, *answers)
    elif not is_text(entry.feature, options):
        name = loosely(entry.feature)
        has_name = name in words.words_in(member) or (len(name) > 2 and loosely(member).startswith(name))
        is_keyword = mentions(member, words.MISSING | words.SURE_BASE | words.CATCH_ALLS | words.SCALING)
        if has_name or is_keyword or _is_rule(member) or word(member) in words.TOTALS | words.SPECIAL:
            yield _not_a_category(entry, member, is_likely=False)
        elif re.search(r"[\d\[\](){}]", member):
            yield _not_a_category(entry, member, is_likely=True)


def _not_a_category(entry: BinEntry, text: str, is_likely: bool) -> Question:
    problem = f"{text[:80]!r} of {entry.feature!r} is not a range, and may not be a category"
    as_text = option("text", [entry.feature])
    if is_likely:
        remedy = f"Give {as_text} if the data holds this very text."
        return entry.question(problem, remedy, as_text)
    remedy = (
        "Write a range like [18, 25), and a category as the data spells it, in 'quotes'. "
        f"Only if the data holds this very text, give {as_text}."
    )
    return entry.question(problem, remedy)
