"""One test body for every target."""

import pytest

from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets import TARGETS, option_names
from scorecardc.verification.compare import differences
from scorecardc.verification.on_engines import RUNNERS
from scorecardc.verification.runners import NotRun
from tests.support.needs import absent

# A test of its own for each target, so that an absent engine skips only itself.
for_each_target = pytest.mark.parametrize("target", TARGETS)


def artefacts_of(card, target):
    """The target's files of a bundle that gives all outputs."""
    bundle = TARGETS[target].bundle
    return bundle(card, outputs="all") if "outputs" in option_names(bundle) else bundle(card)


def assert_artefacts_agree(card, artefacts, folder, rows=None, expected=None):
    """Write one target's artefacts and run each. By default, on the probes and against the reference."""
    rows = rows or probe_rows(card, random_rows=100)
    expected = expected or score_rows(card, rows)
    assert artefacts
    for artefact in artefacts:
        (folder / artefact.filename).write_bytes(artefact.text.encode())
    for artefact in artefacts:
        try:
            run = RUNNERS[artefact.runner](folder / artefact.filename, card, rows, artefact.options)
        except NotRun as reason:
            absent(f"The engine for {artefact.filename} ({reason})")
        assert run.own_rows or run.outputs["score"]
        assert differences(expected, run)[:5] == [], artefact.filename
