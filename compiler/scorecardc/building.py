"""The main job, after training: compile, verify and report, into one folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

from scorecardc.bundle import compile_artefacts, staging
from scorecardc.bundle.manifest import REPORT
from scorecardc.data.frames import column_from_series
from scorecardc.report import Sample, html_report, workbook
from scorecardc.training import Trained
from scorecardc.verification.folder import verify_folder
from scorecardc.verification.record import Record
from scorecardc.verification.rows import UserRows

SPEC, WORKBOOK = "spec.toml", "scorecard.xlsx"
# The probes are the proof. Real rows are a second look, and `verify --data` runs them all.
_VERIFIED_CELLS = 100_000


def build(
    trained: Trained,
    folder: Path,
    inputs: Iterable[Path] = (),
    tell: Callable[[str], None] = lambda _: None,
    **options: Any,
) -> Record:
    """Write the bundle, unless it fails verification: then the folder is left as it was."""
    card = trained.card
    tell("Compiling")
    with staging(folder, card, compile_artefacts(card, **options), inputs) as stage:
        record = verify_folder(stage.path, [_spread_of_rows(trained)], tell)
        if record.having("failed"):
            stage.abandon()
            return record
        record.save(stage.path)
        tell("Writing the report")
        frame = trained.frame[[feature.name for feature in card.features]]
        samples = {
            name.replace("_", "-"): Sample(frame.iloc[sample.rows], sample.bad, sample.weights)
            for name, sample in trained.samples.items()
        }
        stage.add_document(SPEC, trained.spec_text.encode())
        stage.add_document(REPORT, html_report(card, samples, record=record).encode())
        stage.add_document(WORKBOOK, workbook(card, samples))
    return record


def _spread_of_rows(trained: Trained) -> UserRows:
    features, rows = trained.card.features, len(trained.frame)
    count = min(rows, _VERIFIED_CELLS // len(features))
    frame = trained.frame.iloc[np.arange(count) * rows // count]
    return [column_from_series(one, frame[one.column]) for one in trained.card.all_inputs], frame.index.to_numpy()
