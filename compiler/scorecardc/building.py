"""The main job: train, compile, verify and report, into one folder."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from scorecardc.analysis.sampling import samples_of_split
from scorecardc.analysis.strategy import strategy_of
from scorecardc.bundle import CARD, REPORT, SPEC, WORKBOOK, Inspection, bundle_options, staged_bundle
from scorecardc.card import Card, load
from scorecardc.data.data_file import DataFile
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.roles import Roles
from scorecardc.data.training_frame import TrainingFrame
from scorecardc.errors import ScorecardError
from scorecardc.report.assessment import Assessment, assess
from scorecardc.report.excel import workbook_of
from scorecardc.report.pages import validation_page
from scorecardc.training import Trained, spec_from, train
from scorecardc.training.spec_files import with_usual_holdout
from scorecardc.verification.proof import Progress, verify_with_rows
from scorecardc.verification.record import Record

# The probes are the proof. Real rows are a second look, and `verify` with the data runs them all.
_VERIFIED_CELLS = 100_000


class Built(NamedTuple):
    trained: Trained
    record: Record
    assessment: Assessment  # the report's verdict, findings and checklist

    @property
    def card(self) -> Card:
        return self.trained.card


class BuildFailed(ScorecardError):
    """The bundle failed verification, so nothing was written."""

    def __init__(self, built: Built, folder: Path) -> None:
        super().__init__(f"{built.record}\nNothing was written to {folder}.")
        self.built = built


def build(
    data: Any,
    out: str | os.PathLike[str],
    spec: Any = None,
    *,
    progress: Progress = lambda _: None,
    protect: Any = (),
    **keywords: Any,
) -> Built:
    """Train on a frame or a path, and write a verified bundle with its report into the folder `out`.

    The keywords are those of `train` and of `compile_bundle`. A fifth of the rows is held out unless they say
    otherwise. The data, the spec and the files in `protect` are never overwritten.
    """
    folder = Path(out)
    options = {key: keywords.pop(key) for key in bundle_options() if key in keywords}
    inputs = [Path(one) for one in (data, spec, *protect) if isinstance(one, str | os.PathLike)]
    reading = {key: keywords.pop(key) for key in ReadOptions.KEYS if key in keywords}
    spec = with_usual_holdout(spec_from(spec, **keywords))
    if isinstance(data, str | os.PathLike):
        data, reading = DataFile(data, ReadOptions.of(reading), [spec.target] if spec.target else []), {}
    trained = train(data, spec, progress=progress, **reading)

    card = trained.card
    progress("Compiling")
    with staged_bundle(folder, card, options, inputs) as stage:
        every = max(1, round(len(trained.frame) * len(card.all_inputs) / _VERIFIED_CELLS))
        # The files were compiled a moment ago, so there is nothing to compare them with.
        fresh = Inspection(stage.path, card.fingerprint, load(stage.path / CARD), stage.manifest.artefacts)
        record = verify_with_rows(fresh, data, progress, every)
        built = Built(trained, record, _assessed(trained, record))
        if not built.record.passed:
            raise BuildFailed(built, folder)
        built.record.save(stage.path)
        progress("Writing the report")
        stage.add_document(SPEC, trained.spec_text.encode())
        stage.add_document(REPORT, validation_page(built.assessment, None).encode())
        stage.add_document(WORKBOOK, workbook_of(card, strategy_of(card, built.assessment.samples, None)))
    return built


def _assessed(trained: Trained, record: Record) -> Assessment:
    assert isinstance(trained.source, TrainingFrame)
    return assess(trained.card, samples_of_split(trained.card, trained.source.split, trained.frame, Roles()), record)
