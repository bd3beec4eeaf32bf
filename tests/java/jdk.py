"""Compilers and JVMs for the tests."""

import shutil
import subprocess
from pathlib import Path

from scorecardc import render
from scorecardc.targets import java
from scorecardc.verification.runners import NotRun
from scorecardc.verification.runners.java_runner import jdk_tool
from tests.support.needs import TOOLS, absent

QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def call(*command, folder, expect=0):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False, timeout=600)
    assert done.returncode == expect, done.stdout + done.stderr
    return done.stdout + done.stderr


def current(tool):
    try:
        return jdk_tool(tool)
    except NotRun:
        absent("A JDK")


def jdk8(tool):
    return shutil.which(tool, path=TOOLS / "jdk8" / "bin") or absent("JDK 8")


def jars(*names):
    """A class path of Debian's libraries."""
    paths = [Path("/usr/share/java", f"{name}.jar") for name in names]
    return ":".join(str(path) if path.exists() else absent(path.name) for path in paths)


def javac(*arguments, folder):
    return call(current("javac"), *(f"-J{flag}" for flag in QUICK), "-d", ".", *arguments, folder=folder)


def write_bundles(cards, folder):
    """Each card's class and self-test, by the class's name. Gives the files' names."""
    artefacts = [artefact for name, card in cards.items() for artefact in java.bundle(card, name=name)]
    for artefact in artefacts:
        (folder / artefact.filename).write_text(artefact.text, encoding="ascii")
    return [artefact.filename for artefact in artefacts]


def write_classes(cards, folder):
    """With no self-tests, whose probes take time to find."""
    for name, card in cards.items():
        (folder / f"{name}.java").write_text(render(card, "java", name=name), encoding="ascii")
    return [f"{name}.java" for name in cards]


def run_main(body, folder, *sources, flags=(), path="."):
    """Compile the sources with a `main` of this body, and give the lines that it prints."""
    (folder / "Main.java").write_text(
        "import java.math.*; import java.util.*;\n"
        f"public class Main {{ public static void main(String[] args) throws Exception {{\n{body}\n}} }}",
        encoding="ascii",
    )
    javac("-cp", path, "Main.java", *sources, folder=folder)
    return call(current("java"), *QUICK, *flags, "-cp", path, "Main", folder=folder).splitlines()


def run_with(card, body, folder, flags=(), **options):
    """Run a `main` of this body beside the card's class, which is called Card."""
    (folder / "Card.java").write_text(render(card, "java", name="Card", **options), encoding="ascii")
    return run_main(body, folder, "Card.java", flags=flags)


def caught(statement):
    return f"try {{ {statement}; }} catch (RuntimeException e) {{ System.out.println(e.getMessage()); }}"


def assert_selftests_pass(names, folder, *sources):
    body = "\n".join(f"System.out.println({name}SelfTest.failures());" for name in names)
    assert run_main(body, folder, *sources) == ["[]"] * len(names)
