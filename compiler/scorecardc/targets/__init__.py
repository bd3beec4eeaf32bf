"""The targets. Each is a module with these two functions:

    render(card, **options) -> str                  one artefact
    bundle(card, **options) -> list[Artefact]       its files in a bundle

Options are keyword-only, and a target names only those that it understands.
"""

import inspect
from collections.abc import Callable
from typing import Any

from scorecardc.card import Card, require_card
from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets import java, pmml, python, sql, table

TARGETS = {"sql": sql, "java": java, "python": python, "table": table, "pmml": pmml}


def render(card: Card, target: str, **options: Any) -> str:
    """The card as the text of one target: "sql", "java", "python", "table" or "pmml"."""
    require_card(card)
    if target not in TARGETS:
        raise ScorecardError(f"There is no target {target!r}. {suggest(target, TARGETS)}")
    renderer = TARGETS[target].render
    known = option_names(renderer)
    for option in options:
        if option not in known:
            raise ScorecardError(f"The {target} target has no option {option!r}. {suggest(option, known)}")
    return renderer(card, **options)


def option_names(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]
