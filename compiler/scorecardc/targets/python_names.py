"""What a Python module, its functions and its variables may be called."""

import keyword
import re
import sys
from collections.abc import Sequence

from scorecardc.card import Card
from scorecardc.errors import ScorecardError
from scorecardc.targets.artefact import file_stem
from scorecardc.targets.source import stems

# Python 2.7's own keywords, a name that linters refuse, and what the function that holds the variables uses itself.
_USED_NAMES = """
    exec print l
    abs base bool decision dict final_score float isnan lines map reason row rule score segment sum type
""".split()  # noqa: SIM905


def module_name(card: Card, name: str | None) -> str:
    if name is None:
        return file_stem(card)
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) or keyword.iskeyword(name) or name in sys.stdlib_module_names:
        raise ScorecardError(
            f"{name!r} cannot name a Python module. Use ASCII letters, digits and underscores, as in "
            "risk_scorecard, and no keyword or name from the standard library."
        )
    return name


def variable_names(names: Sequence[str]) -> dict[str, str]:
    """A variable for each input and derived value. No stem ends with an underscore, so adding one frees a name."""
    return {
        name: f"{stem}_" if keyword.iskeyword(stem) or stem in _USED_NAMES else stem
        for name, stem in zip(names, stems(names, "value"), strict=True)
    }
