"""The Python target: one module for 2.7 and 3.6 onward, and a companion that tests it in place."""

from collections.abc import Iterable

from scorecardc.card import Card
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.errors import ScorecardError, suggest
from scorecardc.targets import source
from scorecardc.targets.artefact import Artefact
from scorecardc.targets.python import syntax
from scorecardc.targets.python.lines import feature_lines, line_fields
from scorecardc.targets.python.syntax import feature_names as feature_names
from scorecardc.targets.python.syntax import literal as literal
from scorecardc.targets.replay import replay
from scorecardc.templating import environment

_FORMS = ("module", "selftest")

_JINJA = environment({"py": syntax.literal, "wrapped": syntax.wrapped})


def render(
    card: Card, *, name: str | None = None, form: str = "module", outputs: str | Iterable[str] | None = None
) -> str:
    """The module or its self-test. `name` is the module's; `outputs` narrows what `evaluate` returns."""
    if form not in _FORMS:
        raise ScorecardError(f"Python has no form {form!r}. {suggest(form, _FORMS)}")
    context = source.context(card, outputs)
    context.update(name=syntax.module_name(card, name))
    if form == "module":
        context.update(features=list(feature_lines(card)), fields=line_fields(card), tokens=MISSING_TOKENS)
    else:
        context.update(replay=replay(card, context["columns"]))
    return _JINJA.get_template(f"python/{form}.py.j2").render(context)


def bundle(card: Card) -> list[Artefact]:
    name = syntax.module_name(card, None)
    return [
        Artefact(f"{name}.py", render(card), "python", {}),
        Artefact(f"{name}_selftest.py", render(card, form="selftest"), "python-selftest", {}),
    ]
