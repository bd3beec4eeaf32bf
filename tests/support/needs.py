"""What a test needs from outside the project."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# `.ci/install` puts engines, toolchains and other tools' environments here.
TOOLS = Path(os.environ.get("SCORECARDC_TOOLS", ROOT / ".tools"))


def absent(what):
    """Skip for want of an engine or a tool. CI installs them all, so there it fails."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def shared(name):
    """A file of outside data, which cannot be kept in the project. CI has them all."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        absent(f"../shared/{name}")
    return path
