"""Compiles the Java files of a bundle and runs them, on the JDK of JAVA_HOME or else of the PATH."""

import os
import shutil
import struct
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from scorecardc.card import Card
from scorecardc.targets.java_names import setter_names
from scorecardc.verification.runners import NotRun, Rows, Run, RunFailed
from scorecardc.verification.runners.process import execute, failure, only, read_answer, selftest_run, write_driver

# The JVM starts sooner so, and leaves no file of counters behind.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")


def run(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    return only(run_many([path], card, rows, options))


def run_many(paths: Sequence[Path], card: Card, rows: Rows, options: Mapping[str, Any]) -> list[Run | RunFailed]:
    """Several classes for one card, in one javac and one JVM. Each has its own name, which is its file's."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        results: dict[Path, Run | RunFailed] = {}
        results |= _compile(paths, folder, write_driver("java/Driver.java.j2", folder))
        if classes := {path: _class_name(path, options) for path in paths if path not in results}:
            results |= zip(classes, run_classes(folder, list(classes.values()), card, rows), strict=True)
        return [results[path] for path in paths]


def run_classes(folder: Path, names: Sequence[str], card: Card, rows: Rows) -> list[Run | RunFailed]:
    """Classes that some compiler has put in a scratch folder, along with the driver's."""
    with (folder / "rows").open("wb") as file:
        file.writelines(_encoded(card, rows))
    done = execute([*_java(), "scorecardc.Driver", *names], folder, len(names) * sum(map(len, rows.values())))
    return [read_answer("Java", folder / f"{name}.out", card, done) for name in names]


def run_selftest(path: Path, card: Card, rows: Rows, options: Mapping[str, Any]) -> Run:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for refusal in _compile([path], folder, path.with_name(options["tests"])).values():
            raise refusal
        return selftest_run("Java", execute([*_java(), _class_name(path, options)], folder))


def jdk_tool(name: str) -> str:
    home = os.environ.get("JAVA_HOME")
    compiler = (home and shutil.which("javac", path=Path(home, "bin"))) or shutil.which("javac")
    # The JVM is taken from beside the compiler, as another may be too old for its classes.
    found = compiler and shutil.which(name, path=Path(compiler).resolve().parent)
    if not found:
        raise NotRun("no JDK was found. Install one, and put javac on the PATH or set JAVA_HOME")
    return found


def _java() -> list[str]:
    return [jdk_tool("java"), *_QUICK_START, "-cp", "."]


def _class_name(path: Path, options: Mapping[str, Any]) -> str:
    return ".".join(filter(None, [options.get("package"), path.stem]))


def _compile(paths: Sequence[Path], folder: Path, companion: Path) -> dict[Path, RunFailed]:
    """Compile what can be compiled into the folder, and say what could not."""
    javac = [jdk_tool("javac"), *(f"-J{flag}" for flag in _QUICK_START)]
    sources = [path.absolute() for path in (*paths, companion)]
    flags = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", "."]
    done = execute([*javac, *flags, *sources], folder, sum(map(os.path.getsize, paths)))
    if not done.returncode:
        return {}
    if execute([*javac, "-version"], folder).returncode:
        raise NotRun("javac is there but does not start. Install a JDK, or set JAVA_HOME to one")
    blamed = [path for path in paths if f"{path.absolute()}:" in done.stderr] or paths
    done.stderr = done.stderr.replace(f"{sources[0].parent}{os.sep}", "")
    refused = dict.fromkeys(blamed, RunFailed(f"it does not compile:\n{failure(done)}"))
    rest = [path for path in paths if path not in refused]
    return refused | (_compile(rest, folder, companion) if rest else {})


def _encoded(card: Card, rows: Rows) -> Iterator[bytes]:
    """Whether the card has rules, how many reasons it gives, and its features' names. Then, for each column: its
    floats, its other values once each, and each cell as a position among all those.
    """
    yield struct.pack(">?ii", bool(card.rules), card.reasons, len(card.feature_names))
    yield b"".join(map(_text, card.feature_names))
    yield struct.pack(">ii", len(card.columns), len(rows[card.columns[0]]))
    setters = setter_names([input.name for input in card.all_inputs])
    for input, setter in zip(card.all_inputs, setters, strict=True):
        cells = np.array(rows[input.column], dtype=object)
        is_float = np.array([isinstance(cell, float) for cell in cells], dtype=bool)
        floats = cells[is_float].astype(">f8")
        # The type is part of the key, as True equals 1.
        others: dict[tuple[type, Any], int] = {}
        codes = is_float.cumsum() - 1
        codes[~is_float] = [
            len(floats) + others.setdefault((type(cell), cell), len(others)) for cell in cells[~is_float]
        ]
        yield _text(input.column) + _text(setter)
        yield struct.pack(">?ii", input.type == "number", len(floats), len(others))
        yield floats.tobytes()
        yield b"".join(_tagged(value) for _, value in others)
        yield codes.astype(">i4").tobytes()


def _tagged(value: str | int | None) -> bytes:
    if value is None:
        return b"n"
    if isinstance(value, bool):
        return b"b" + struct.pack("?", value)
    return b"s" + _text(value) if isinstance(value, str) else b"i" + _text(str(value))


def _text(text: str) -> bytes:
    units = text.encode("utf-16-be", "surrogatepass")
    return struct.pack(">i", len(units) // 2) + units
