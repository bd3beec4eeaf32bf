"""Users' own templates, rendered in Jinja's sandbox over a view of the program that holds only data."""

import os
import re
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    Undefined,
)
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from scorecardc.card import Card, number_text
from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets import java_formulas, python_formulas
from scorecardc.targets.template_view import overlooked, view


def render_template(card: Card, path: str | os.PathLike[str]) -> str:
    """The text that a Jinja file gives for the card. docs/templates.md describes what it can use."""
    path = Path(path)
    jinja = ImmutableSandboxedEnvironment(
        loader=_Templates(path),
        undefined=_Unknown,
        finalize=_printed,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters.update({name: _defined(spell) for name, spell in _FILTERS.items()})
    # The same card must give the same text.
    del jinja.filters["random"], jinja.globals["lipsum"]
    seen = view(card)
    try:
        text = jinja.get_template(path.name).render(card=seen)
    except Exception as error:  # Whatever a template raises is a fault of that template.
        # A template for one plain table can fail on a derived feature, which has no input.
        also = f" By then it had not read {overlooked(seen)}." if card.has_expressions and overlooked(seen) else ""
        raise ScorecardError(_explain(error, path) + also) from None
    if unread := overlooked(seen):
        raise ScorecardError(
            f"{path} does not read all that this card uses, so what it gives could score rows wrongly. "
            f"Make it read {unread}. docs/templates.md says what each means."
        )
    return text


def _printed(value: object) -> object:
    if value is None:
        raise ScorecardError("it prints a value that is none. Test for that with `is none`.")
    return number_text(value) if isinstance(value, float) else value


def _quoted(text: str, quote: str = "'") -> str:
    return quote + text.replace(quote, quote * 2) + quote


def _comment(text: str) -> str:
    return re.sub(r"[^\w .,:()\[\]=+]", "_", text)


_FILTERS: dict[str, Callable[..., str]] = {
    "java": java_formulas.literal,
    "python": python_formulas.literal,
    "quoted": _quoted,
    "comment": _comment,
}


def _defined(spell: Callable[..., str]) -> Callable[..., str]:
    """The filter, made to fail on a misspelt name as printing it would."""
    return lambda value, *options: str(value) if isinstance(value, Undefined) else spell(value, *options)


class _Unknown(StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or not isinstance(owner, SimpleNamespace):
            return f"{super()._undefined_message}."
        return f"there is no {name!r} here. {suggest(str(name), vars(owner))}"


class _Templates(FileSystemLoader):
    """The template, and the .j2 files in its folder. Any other file there could hold data or passwords."""

    def __init__(self, path: Path) -> None:
        super().__init__(path.parent, encoding="utf-8-sig")
        self._name = path.name

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if template != self._name and not template.endswith(".j2"):
            raise TemplateNotFound(template)
        return super().get_source(environment, template)


def _explain(error: Exception, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    # Jinja rewrites a traceback so that a template's frames bear its file and line.
    own = [frame for frame in frames if not frame.filename.endswith(".py") and not frame.filename.startswith("<")]
    place = f"{own[-1].filename}, line {own[-1].lineno}" if own else str(path)
    if isinstance(error, TemplateNotFound):
        if not own:
            return f"There is no template file {path}."
        return f"{place}: there is no {error.name!r}. A template can include only .j2 files in its own folder."
    if isinstance(error, UnicodeDecodeError):
        return f"{place}: the template is not UTF-8. Save it as UTF-8."
    if isinstance(error, SecurityError):
        return f"{place}: {error} A template can read the card's view, and nothing else."
    return f"{place}: {error.message if isinstance(error, TemplateSyntaxError) else error}"
