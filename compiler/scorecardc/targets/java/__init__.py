"""The Java target: one class with no dependency, and a companion that tests it on the user's own JVM."""

from collections.abc import Iterable

from scorecardc.card import Card
from scorecardc.errors import ScorecardError, suggest
from scorecardc.lowering import lower
from scorecardc.targets import source
from scorecardc.targets.artefact import Artefact
from scorecardc.targets.java import statements, syntax
from scorecardc.targets.java.syntax import literal as literal
from scorecardc.targets.replay import replay
from scorecardc.templating import environment

_FORMS = ("class", "selftest")
_JAVA_TYPES = {"number": "double", "text": "String", "boolean": "Boolean"}
# A method's parameters have 255 slots, of which a double takes two.
_PARAMETER_SLOTS = 255
# Every feature gets as much of the index as the largest, so one of many cuts or values is left out of it.
_MOST_INDEX_SLOTS = 64

_JINJA = environment({"java": syntax.literal, "double": syntax.double, "fields": statements.fields})


def render(
    card: Card,
    *,
    name: str | None = None,
    package: str | None = None,
    form: str = "class",
    outputs: str | Iterable[str] | None = None,
) -> str:
    """The scorecard's class or its self-test. `outputs` narrows what `evaluate` returns."""
    if form not in _FORMS:
        raise ScorecardError(f"Java has no form {form!r}. {suggest(form, _FORMS)}")
    if package:
        syntax.check_package(package)
    context = source.context(card, outputs)
    context.update(name=syntax.class_name(card, name), package=package, parameters=_parameters(card))
    if form == "class":
        context.update(_index(card), pages=statements.pages(statements.table(card)))
    else:
        probes = replay(card, context["columns"])
        context.update(pages=statements.pages(statements.probes(card, probes)), row_columns=probes.row_columns)
    return _JINJA.get_template(f"java/{form}.java.j2").render(context)


def bundle(card: Card, *, name: str | None = None, package: str | None = None) -> list[Artefact]:
    name = syntax.class_name(card, name)
    options = {"package": package} if package else {}
    return [
        Artefact(f"{name}.java", render(card, name=name, package=package), "java", options),
        Artefact(
            f"{name}SelfTest.java",
            render(card, name=name, package=package, form="selftest"),
            "java-selftest",
            options | {"tests": f"{name}.java"},
        ),
    ]


def _parameters(card: Card) -> list[tuple[str, str]]:
    """The type and name of each parameter of the typed path, or none if a method cannot take so many."""
    types = [_JAVA_TYPES[feature.type] for feature in card.features]
    if len(types) + types.count("double") > _PARAMETER_SLOTS:
        return []
    return list(zip(types, syntax.parameter_names(card), strict=True))


def _index(card: Card) -> dict[str, int]:
    """How many slots the index of numbers gives a feature, and whether some feature needs more."""
    # One for NaN and one from minus infinity; one from each cut; one for each listed value and one past it.
    needs = [
        2 + len(feature.steps) + 2 * sum(len(listed.values) for listed in feature.listed)
        for feature in lower(card).features
        if feature.type == "number"
    ]
    most = max((need for need in needs if need <= _MOST_INDEX_SLOTS), default=2)
    return {"slots": 1 << (most - 1).bit_length(), "outgrows_slots": any(need > most for need in needs)}
