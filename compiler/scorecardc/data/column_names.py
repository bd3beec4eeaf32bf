"""Which column a name means, in a file, a frame or a table."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from scorecardc.errors import DataError, suggest


def loosely(name: str) -> str:
    """A name without the case and spacing that people vary."""
    return re.sub(r"[\s_\u200b\ufeff]+", "", unicodedata.normalize("NFKC", name)).casefold()


def is_unnamed(name: str) -> bool:
    """Whether a column has no name, or just the one that pandas makes up for a saved index."""
    return not name or bool(re.fullmatch(r"Unnamed: [\d.]+", name))


def count_matches(row: Iterable[str], expected: Collection[str]) -> int:
    return len(set(map(loosely, row)) & set(map(loosely, expected)))


class ColumnFinder:
    """Finds a column by its exact name or, failing that, by one that differs only in case or spacing.

    `place` starts the messages: a file's name, or "The data". `if_duplicate` and `if_absent` are further remedies.
    """

    def __init__(self, place: str, names: Sequence[str], if_duplicate: str = "", if_absent: str = "") -> None:
        self._place, self._names, self._if_duplicate = place, names, if_duplicate
        self._if_absent = if_absent
        self._exact = {name: position for position, name in enumerate(names)}

    @property
    def names(self) -> list[str]:
        """Of the columns that have one."""
        return [name for name in self._names if name]

    @cached_property
    def _alike(self) -> dict[str, list[int]]:
        alike: dict[str, list[int]] = {}
        for position, name in enumerate(self._names):
            if name:
                alike.setdefault(loosely(name), []).append(position)
        return alike

    def position(self, name: str) -> int:
        if name and name in self._exact and len(self._exact) == len(self._names):
            return self._exact[name]
        alike = self._alike.get(loosely(name), [])
        found = [at for at in alike if self._names[at] == name]
        found = found or [at for at in alike if self._names[at].strip() == name.strip()] or alike
        if not found:
            raise DataError(f"{self._place} has no column {name!r}. {suggest(name, self.names)}{self._if_absent}")
        if len(found) > 1:
            raise DataError(
                f"{self._place} has more than one column {name!r}, a duplicate header: columns {found[0] + 1} "
                f"and {found[1] + 1}. Rename one{self._if_duplicate}."
            )
        return found[0]

    def find(self, name: str) -> str:
        """The data's own spelling of the name."""
        return self._names[self.position(name)]

    def positions(self, names: Sequence[str]) -> list[int]:
        """For names that each need a column of their own, as a card's inputs do."""
        owners: dict[int, str] = {}
        for name in names:
            position = self.position(name)
            if position in owners:
                raise DataError(
                    f"{self._place} has one column, {self._names[position]!r}, for both {owners[position]!r} "
                    f"and {name!r}. Give each a column, named exactly."
                )
            owners[position] = name
        return list(owners)
