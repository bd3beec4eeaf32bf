from typing import Any

from scorecardc.analysis.strategy import economics_of, strategy_of
from scorecardc.bundle import relist_document
from scorecardc.card import load
from scorecardc.cli.analysis_options import (
    Target,
    WorkbookFile,
    read_samples,
    save_workbook,
    takes_amounts,
    takes_labels,
    takes_splits,
    takes_weights,
)
from scorecardc.cli.console import CardFile, OutFile, emit, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.report.assessment import assess
from scorecardc.report.excel import workbook_of
from scorecardc.report.pages import validation_page


@reads_data
@takes_labels
@takes_weights
@takes_amounts
@takes_splits
def command(
    card_file: CardFile,
    data: DataPath,
    target: Target,
    reading: ReadOptions,
    labels: dict[str, Any],
    weights: dict[str, Any],
    splits: dict[str, Any],
    amounts: dict[str, Any],
    out: OutFile = None,
    workbook: WorkbookFile = None,
) -> None:
    """Write the validation report: one HTML file that opens offline and prints."""
    if out and out.suffix.lower() in (".xlsx", ".pdf"):
        raise ScorecardError("The report is HTML, which a browser prints to PDF. For Excel, give --workbook FILE.xlsx.")
    card, economics = load(card_file), economics_of(**amounts)
    samples = read_samples(card, data, target, labels | weights | splits | reading.keywords())
    assessment = assess(card, samples, card_file.parent)
    emit(validation_page(assessment, economics), out)
    if workbook:
        save_workbook(workbook_of(card, strategy_of(card, samples, economics)), workbook)
    for written in filter(None, (out, workbook)):
        relist_document(written, card.fingerprint)
    say(str(assessment))
