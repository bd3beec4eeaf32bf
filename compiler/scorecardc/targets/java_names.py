"""What a Java class, its package and its setters may be called."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.targets.artefact import file_stem

_KEYWORDS = """
    _ abstract assert boolean break byte case catch char class const continue default do double else enum
    extends false final finally float for goto if implements import instanceof int interface long native new
    null package private protected public return short static strictfp super switch synchronized this throw
    throws transient true try void volatile while
""".split()  # noqa: SIM905
# The generated files' own types and variables, which would hide the class, and words barred to a class.
_USED_NAMES = """
    Applicant ArrayList Arrays BigDecimal Boolean CharSequence Character Class Clob Double Enum Exception Feature
    HashMap HashSet IllegalArgumentException IllegalStateException Input Integer InvocationHandler Line
    LinkedHashMap List Locale Long Map Math Method Number Object OneRow Override Pattern Proxy RejectedException
    Result ResultSet ResultSetMetaData RowHandler RuntimeException SQLException Set String SuppressWarnings System
    Table TreeMap TreeSet URLDecoder FINGERPRINT ROW_OUTPUTS
    actual applicant chosen columns expected failures numberSetters outputs positions probes rawSetters row rows
    score test values way java permits record sealed var yield
""".split()  # noqa: SIM905
_USED_WITH_EXPRESSIONS = """
    Calendar Date Formulas Functions GregorianCalendar Segment Time Values decided featureColumns outcome outcomes
""".split()  # noqa: SIM905
_is_word = re.compile("[A-Za-z_][A-Za-z0-9_]*").fullmatch

# The kinds of character that a method's name may have, by Unicode category.
_IN_NAMES = ("Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Mc", "Nd", "Pc")
_LONGEST_SETTER = 80


def class_name(card: Card, name: str | None) -> str:
    if name is None:
        return "".join(word.capitalize() for word in file_stem(card).split("_"))
    if not _is_word(name) or name in _KEYWORDS:
        raise ScorecardError(
            f"{name!r} cannot name a Java class. Use ASCII letters and digits, as in RiskScorecard; "
            "the package is an option of its own."
        )
    is_used = name in _USED_NAMES or (card.has_expressions and name in _USED_WITH_EXPRESSIONS)
    if is_used or re.fullmatch(r"(Derive|Segment|Rules)?Page\d+", name):
        raise ScorecardError(f"The Java code needs the name {name!r} itself. Try {name + 'Scorecard'!r}.")
    return name


def check_package(package: str) -> None:
    parts = package.split(".")
    if parts[0] == "java" or not all(_is_word(part) and part not in _KEYWORDS for part in parts):
        raise ScorecardError(
            f"{package!r} cannot name a Java package. Join words that are not keywords with dots, "
            "as in com.example.risk."
        )


def method_name(words: str) -> str:
    """One of the program's own names, such as rating_pd, as Java would write it."""
    first, *rest = words.split("_")
    return first + "".join(word.capitalize() for word in rest)


def setter_names(features: Sequence[str]) -> list[str]:
    """Each feature's setter, which never depends on its position: a retrained class must not give it to another.

    Where the name loses more than its spacing and case, or two would be the same, a hash of it is added.
    """
    camels = list(map(_camel_case, features))
    stems = ["".join(filter(_fits_a_name, camel))[:_LONGEST_SETTER] for camel in camels]
    counts = Counter(stems)
    setters = []
    for feature, camel, stem in zip(features, camels, stems, strict=True):
        if stem and stem == camel and counts[stem] == 1:
            setters.append(f"set{stem}")
        else:
            setters.append(f"set{stem}_{hashlib.sha256(feature.encode()).hexdigest()[:8]}")
    return setters


def _camel_case(name: str) -> str:
    """A break between digits stays, so that dpd_1_30 is not dpd_13_0."""
    camel = ""
    for word in re.findall("[^ _]+", re.sub(r"(?<=[A-Za-z])[.-](?=[A-Za-z])", " ", name)):
        if camel[-1:].isdigit() and word[0].isdigit():
            camel += "_"
        camel += word.capitalize() if word.isupper() else word[0].upper() + word[1:]
    return camel


def _fits_a_name(character: str) -> bool:
    """Whether every Java takes it, from version 5 and its old Unicode onward."""
    categories = (unicodedata.ucd_3_2_0.category(character), unicodedata.category(character))
    return ord(character) <= 0xFFFF and all(category in _IN_NAMES for category in categories)
