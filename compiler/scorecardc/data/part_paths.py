"""The files that a folder or a glob stands for."""

import glob
import os
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

from scorecardc.errors import DataError

_WILDCARD = re.compile(r"[*?[]")
_KEEPS_OLD_PARTS = "a table that keeps the parts of its earlier versions. Export its rows to a new folder"
_UNSAFE_FOLDERS = {
    "_delta_log": f"Delta, {_KEEPS_OLD_PARTS}",
    ".hoodie": f"Hudi, {_KEEPS_OLD_PARTS}",
    "_temporary": "still being written, or its job failed: it holds _temporary. Write it again, or wait",
}


def is_many(path: Path) -> bool:
    """Whether it is a folder or a glob. A URL's question mark is no wildcard."""
    if os.path.exists(path):  # noqa: PTH110
        return path.is_dir()
    return bool(_WILDCARD.search(str(path))) and not re.match(r"[\w+]{2,}:/", str(path))


def files_of(path: Path) -> list[Path]:
    """The file itself, or else the parts, in the order of their names and with part-2 before part-10."""
    if not is_many(path):
        return [path]
    base = _base(path)
    matched = [path] if path.is_dir() else map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
    found = {file for one in matched if not any(map(_is_aside, one.relative_to(base).parts)) for file in _walk(one)}
    return sorted(found, key=lambda file: [re.sub(r"\d+", lambda run: run[0].zfill(20), one) for one in file.parts])


def require_whole(path: Path, parts: list[Path]) -> None:
    """Refuse parts that are not just the rows of one table."""
    if not parts:
        raise DataError(f"{path} {'holds' if path.is_dir() else 'matches'} no data files. Check the path.")
    base = _base(path)
    for folder in sorted({base / parent for part in parts for parent in part.relative_to(base).parents}):
        for marker, problem in _UNSAFE_FOLDERS.items():
            if (folder / marker).is_dir() and any((folder / marker).iterdir()):
                raise DataError(f"{folder} is {problem}.")


def partition_of(path: Path, part: Path) -> dict[str, str | None]:
    """The values that folders such as month=2024-01 give to every row of a part."""
    pairs = (folder.split("=", 1) for folder in part.relative_to(_base(path)).parts[:-1] if "=" in folder[1:])
    return {
        unquote(key): None if value in ("", "__HIVE_DEFAULT_PARTITION__") else unquote(value) for key, value in pairs
    }


def _base(path: Path) -> Path:
    return path if path.is_dir() else Path(*takewhile(lambda name: not _WILDCARD.search(name), path.parts))


def _is_aside(name: str) -> bool:
    """As _SUCCESS, a checksum and Excel's lock file are. A partition's key may start with an underscore."""
    return name.startswith((".", "~$")) or (name.startswith("_") and "=" not in name) or name.endswith("$folder$")


def _walk(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for child in path.iterdir():
        if not _is_aside(child.name):
            yield from _walk(child)
