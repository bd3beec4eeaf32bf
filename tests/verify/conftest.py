import pytest

from scorecardc.verification.on_engines import RUNNERS
from scorecardc.verification.runners import NotRun


@pytest.fixture
def embedded_engines_only(monkeypatch):
    """For tests that are about something else, and would spend their time starting JVMs."""

    def not_run(*_):
        raise NotRun("It needs a JVM.")

    for name in ("java", "java-selftest", "pmml"):
        monkeypatch.setitem(RUNNERS, name, not_run)
