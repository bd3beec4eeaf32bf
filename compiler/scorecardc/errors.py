"""The errors that users see. Each message names the cause and the remedy."""

from collections.abc import Iterable
from difflib import get_close_matches
from shlex import quote

_on_command_line = False


class ScorecardError(ValueError):
    """Bad input of any kind. The command line prints the message and exits with 2."""


class CardError(ScorecardError):
    """A card breaks a rule of the format."""


class DataError(ScorecardError):
    """Rows cannot be read, scored or trained on."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else lists the names."""
    names = {name.casefold(): name for name in known}
    if nearest := get_close_matches(word.casefold(), names, n=1):
        return f"Did you mean {names[nearest[0]]!r}?"
    shown = [repr(name) for name in names.values()]
    return f"Choose from {', '.join(shown[:20])}{', ...' if len(shown) > 20 else ''}."


def spell_options_as_flags() -> None:
    global _on_command_line
    _on_command_line = True


def option(keyword: str, value: object = None, *, flag: str | None = None) -> str:
    """An option as the reader of a message would give it: `decimal='comma'`, or else `--decimal comma`.

    `flag` is the whole of its command-line form, where that does not follow from the keyword.
    """
    if not _on_command_line:
        return f"`{keyword}`" if value is None else f"{keyword}={value!r}"
    if flag:
        return flag
    name = "--" + keyword.replace("_", "-")
    if value is None or value is True:
        return name
    spelt = quote(",".join(map(str, value)) if isinstance(value, list) else str(value))
    return f"{name}={spelt}" if spelt.startswith("-") else f"{name} {spelt}"
