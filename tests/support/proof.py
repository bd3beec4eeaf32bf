"""One test body for every target."""

from scorecardc.reference import probe_rows, score_rows
from scorecardc.verification.compare import differences
from scorecardc.verification.registry import runner
from scorecardc.verification.runners import NotRun
from tests.support.needs import absent


def assert_artefacts_agree(card, artefacts, folder, rows=None, expected=None):
    """Write the artefacts and run each one. By default, on the probes and against the reference."""
    rows = rows or probe_rows(card, random_rows=100)
    expected = expected or score_rows(card, rows)
    for artefact in artefacts:
        (folder / artefact.filename).write_bytes(artefact.text.encode())
    for artefact in artefacts:
        try:
            run = runner(artefact.runner)(folder / artefact.filename, card, rows, artefact.options)
        except NotRun as reason:
            absent(f"The engine for {artefact.filename} ({reason})")
        assert run.own_rows or "score" in run.outputs
        assert differences(expected, run)[:5] == [], artefact.filename
