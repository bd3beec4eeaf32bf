"""The one Jinja set-up that every packaged template is rendered with."""

from collections.abc import Callable, Mapping
from importlib.metadata import version
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

COMPILER_VERSION = version("scorecardc")


def environment(filters: Mapping[str, Callable[..., Any]], *, autoescape: bool = False) -> Environment:
    """An environment over the `templates` folder. Each target escapes users' text in its own filters."""
    jinja = Environment(
        loader=PackageLoader("scorecardc.templates", ""),
        undefined=StrictUndefined,
        autoescape=autoescape,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.filters.update(filters)
    jinja.globals["compiler_version"] = COMPILER_VERSION
    return jinja
