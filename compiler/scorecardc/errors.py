"""The errors that users see. Each message names the cause and the remedy."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from shlex import quote

# What stands before a password, and the password. A URL that was taken for a path has lost a slash.
_PASSWORDS = (
    re.compile(r"(\w\w://?[^\s:/]*:)\S+(?=@)"),
    re.compile(r"(?i)([?&;]\w*(?:pass|pwd|secret|token|key|odbc)\w*=|\b(?:password|pwd)=)[^\s&]+"),
)
# In one word of the command line, a password may hold spaces and the URL may lack its scheme.
_LOGIN = re.compile(r"(?:.*?://)?(?:[^:/\\]{2,}|(?<=//)[^:/]?):(?!//)(.+)@", re.DOTALL)

_on_command_line = False
_typed_passwords: set[str] = set()


class ScorecardError(ValueError):
    """Bad input of any kind. The command line prints the message and exits with 2."""

    def __str__(self) -> str:
        return without_passwords(super().__str__())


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


def hide_passwords_of(arguments: Iterable[str]) -> None:
    for argument in arguments:
        if login := _LOGIN.match(argument):
            _typed_passwords.update((login[1], repr(login[1])[1:-1]))


def without_passwords(message: str) -> str:
    for password in _typed_passwords:
        message = message.replace(f":{password}@", ":***@")
    for pattern in _PASSWORDS:
        message = pattern.sub(r"\1***", message)
    return message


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
