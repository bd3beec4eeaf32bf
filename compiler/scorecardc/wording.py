"""Text for people: counts, lists, and the one way to line up a table."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

_MOST_ITEMS = 8
# What a terminal obeys: control codes but for the tab and the line feed, and the marks that reorder text.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def without_controls(text: str) -> str:
    """Each such character as JSON escapes it."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Iterable[str], most: int = _MOST_ITEMS) -> str:
    """The items with commas, cut short if they are many."""
    every = list(items)
    shown = ", ".join(every[:most])
    return shown if len(every) <= most else f"{shown} and {len(every) - most:,} more"


def prose(items: Iterable[str]) -> str:
    """A listing for a sentence: "a, b and c"."""
    every = list(items)
    return f"{listing(every[:-1])} and {every[-1]}" if 1 < len(every) <= _MOST_ITEMS else listing(every)


def filled(items: Iterable[str], width: int, separator: str = ", ") -> list[str]:
    """Lines with as many of the items as fit. No item is broken, and each line but the last ends in the separator."""
    lines: list[str] = []
    for item in items:
        if lines and cell_len(lines[-1] + item) < width and "\n" not in lines[-1] + item:
            lines[-1] += separator + item
        else:
            lines.append(item)
    return [line + separator.rstrip() for line in lines[:-1]] + lines[-1:]


def aligned(rows: Sequence[Sequence[str]], right: Sequence[bool], gap: str = "  ") -> list[str]:
    """The rows as lines of fixed-width text, in which a Chinese character takes two places."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, to_right: bool) -> str:
        spaces = " " * (width - cell_len(cell))
        return spaces + cell if to_right else cell + spaces

    return [gap.join(map(padded, row, widths, right)).rstrip(" ") for row in rows]


def items(listed: str | Iterable[str] | None) -> list[str]:
    """The items of an option that is a list, or text with commas."""
    if isinstance(listed, str):
        return [item.strip() for item in listed.split(",") if item.strip()]
    return list(listed or ())
