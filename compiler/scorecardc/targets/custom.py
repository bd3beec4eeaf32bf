"""Users' own templates, rendered in Jinja's sandbox over a view of the program that holds only data."""

import os
import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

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

from scorecardc.card import Card, Decision, Feature, Input, number_text
from scorecardc.card.numbers import to_units
from scorecardc.errors import ScorecardError, suggest
from scorecardc.program import Classify, Program, Read, lower
from scorecardc.targets import java, python
from scorecardc.wording import listing


class _Watched(SimpleNamespace):
    """A part of the view that notes which of its attributes are read."""

    __slots__ = ("_read",)

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        self._read: set[str] = set()

    def __getattribute__(self, name: str) -> Any:
        super().__getattribute__("_read").add(name)
        return super().__getattribute__(name)


class _Need(NamedTuple):
    """A template must read one of these attributes of a part. `place` and `owner` name the part to its author."""

    part: _Watched
    place: str
    attributes: tuple[str, ...]
    owner: str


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
        raise ScorecardError(_explain(error, path)) from None
    _require_read(_needs(lower(card), seen), path)
    return text


def view(card: Card) -> SimpleNamespace:
    program = lower(card)
    inputs = tuple(map(_input, card.all_inputs, program.reads))
    return SimpleNamespace(
        **_pick(program, "name version fingerprint decimals can_reject"),
        **_pick(card, "base_points clamp reasons"),
        base_units=to_units(card.base_points, card.decimals),
        score_decimals=card.final_decimals,
        rounding_step=10 ** (card.decimals - card.final_decimals),
        scaling=card.scaling and SimpleNamespace(**_pick(card.scaling, "base_score good_bad_odds pdo offset factor")),
        decisions=tuple(map(_decision, card.rising_decisions)),
        outputs=tuple(SimpleNamespace(**output._asdict()) for output in program.outputs if output.group != "model"),
        inputs=inputs,
        features=tuple(map(_feature, card.features, program.tables, inputs, python.feature_names(card))),
    )


def _input(input: Input, read: Read) -> _Watched:
    return _Watched(
        **_pick(read, "name type column missing_texts missing_numbers percent"),
        **_pick(input, "missing true_values false_values"),
    )


def _feature(feature: Feature, table: Classify, input: _Watched, identifier: str) -> SimpleNamespace:
    steps = (
        SimpleNamespace(**_pick(step, "edge inclusive operator"), outcome=_as_data(step.line)) for step in table.steps
    )
    bins = (
        SimpleNamespace(**_pick(bin, "interval values missing points woe count bad reason")) for bin in feature.bins
    )
    return SimpleNamespace(
        **_pick(table, "name missing can_reject"),
        **_pick(feature, "type reason reason_baseline"),
        identifier=identifier,
        input=input,
        listed=tuple(SimpleNamespace(values=test.values, outcome=_as_data(test.line)) for test in table.listed),
        steps=tuple(steps),
        otherwise=_as_data(table.otherwise or table.listed[-1].line),
        bins=tuple(bins),
    )


def _decision(decision: Decision) -> SimpleNamespace:
    span = decision.interval
    return SimpleNamespace(label=decision.label, edge=span.high, operator="<=" if span.high_closed else "<")


def _pick(part: object, names: str) -> dict[str, Any]:
    return {name: _as_data(getattr(part, name)) for name in names.split()}


def _as_data(value: Any) -> Any:
    """A copy with no method that a template could call."""
    if is_dataclass(value):
        return SimpleNamespace(**{field.name: _as_data(getattr(value, field.name)) for field in fields(value)})
    return tuple(map(_as_data, value)) if isinstance(value, tuple) else value


def _needs(program: Program, seen: SimpleNamespace) -> Iterator[_Need]:
    """What the card uses that a template could overlook, as one that was written for an earlier format would."""
    for read, input in zip(program.reads, seen.inputs, strict=True):
        # Through vars(), so that looking is not taken for the template's reading.
        said = vars(input)
        if read.column != read.name:
            yield _Need(input, "feature.input", ("column",), read.name)
        for kind in ("missing_numbers", "missing_texts"):
            if said[kind]:
                yield _Need(input, "feature.input", (kind, "missing"), read.name)
        for key in ("percent", "true_values", "false_values"):
            if said[key]:
                yield _Need(input, "feature.input", (key,), read.name)


def _require_read(needs: Iterable[_Need], path: Path) -> None:
    unread: dict[str, list[str]] = {}
    for need in needs:
        if need.part._read.isdisjoint(need.attributes):
            unread.setdefault(f"{need.place}.{need.attributes[0]}", []).append(repr(need.owner))
    if unread:
        listed = "; ".join(f"{attribute} for {listing(owners)}" for attribute, owners in unread.items())
        raise ScorecardError(
            f"{path} does not read all that this card uses, so what it gives could score rows wrongly. "
            f"Make it read {listed}. docs/templates.md says what each means."
        )


def _printed(value: object) -> object:
    if value is None:
        raise ScorecardError("it prints a value that is none. Test for that with `is none`.")
    return number_text(value) if isinstance(value, float) else value


def _quoted(text: str, quote: str = "'") -> str:
    return quote + text.replace(quote, quote * 2) + quote


def _comment(text: str) -> str:
    return re.sub(r"[^\w .,:()\[\]=+]", "_", text)


_FILTERS: dict[str, Callable[..., str]] = {
    "java": java.literal,
    "python": python.literal,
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
