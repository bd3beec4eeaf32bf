from typing import Any

from scorecardc.analysis.sampling import Splits
from scorecardc.analysis.strategy import economics_of
from scorecardc.bundle import relist_document
from scorecardc.card import load
from scorecardc.cli.analysis_options import (
    Bad,
    Target,
    Weight,
    WorkbookFile,
    read_samples,
    save_workbook,
    takes_amounts,
    takes_splits,
)
from scorecardc.cli.console import CardFile, OutFile, emit, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.data.analysis_source import Roles
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.report.assessment import assess
from scorecardc.report.excel import workbook_on_last
from scorecardc.report.pages import validation_page


@reads_data
@takes_amounts
@takes_splits
def command(
    card_file: CardFile,
    data: DataPath,
    target: Target,
    reading: ReadOptions,
    splits: Splits,
    amounts: dict[str, Any],
    bad: Bad = None,
    weight: Weight = None,
    out: OutFile = None,
    workbook: WorkbookFile = None,
) -> None:
    """Write the validation report: one HTML file that opens offline and prints."""
    if out and out.suffix.lower() in (".xlsx", ".pdf"):
        raise ScorecardError("The report is HTML, which a browser prints to PDF. For Excel, give --workbook FILE.xlsx.")
    card, economics = load(card_file), economics_of(**amounts)
    samples = read_samples(card, data, Roles(target, bad, weight), splits, reading)
    assessment = assess(card, samples, card_file.parent)
    emit(validation_page(assessment, economics), out)
    if workbook:
        save_workbook(workbook_on_last(card, samples, economics), workbook)
    for written in filter(None, (out, workbook)):
        relist_document(written, card.fingerprint)
    say(f"{assessment.verdict}.")
    for finding in assessment.findings:
        if finding.level != "note":
            say(f"  {finding.title}: {finding.text}")
    for item in assessment.checklist:
        if not item.done:
            say(f"  Open: {item.claim[0].lower()}{item.claim[1:]}. {item.evidence}")
