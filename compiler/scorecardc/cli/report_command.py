from typing import Any

from scorecardc.cli.console import CardFile, OutFile, emit, protect_inputs, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.samples import (
    Bad,
    Splits,
    Target,
    Weight,
    WorkbookFile,
    read_tallies,
    save_workbook,
    takes_amounts,
    takes_splits,
)
from scorecardc.data import ReadOptions
from scorecardc.errors import ScorecardError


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
    from scorecardc.analysis.strategy import economics_of, strategy_of
    from scorecardc.bundle import RECORD
    from scorecardc.card import load
    from scorecardc.report.excel import workbook_of
    from scorecardc.report.validation_page import assess, validation_page
    from scorecardc.verification.record import current_record

    protect_inputs([out, workbook], [card_file, data, splits.holdout, splits.oot])
    if out and out.suffix.lower() in (".xlsx", ".pdf"):
        raise ScorecardError("The report is HTML, which a browser prints to PDF. For Excel, give --workbook FILE.xlsx.")
    card, economics = load(card_file), economics_of(**amounts)
    record = current_record(card_file.parent, card)
    if record is None and (card_file.parent / RECORD).exists():
        say(f"note: {card_file.parent / RECORD} is left out: it is for another card, or its files changed.")
    tallies = read_tallies(card, data, reading, splits, target, bad, weight)
    assessment = assess(card, tallies, record)
    emit(validation_page(assessment, economics), out)
    if workbook:
        name, last = list(tallies.items())[-1]
        save_workbook(workbook_of(card, strategy_of(last, economics), name), workbook)
    say(f"{assessment.verdict}.")
    for finding in assessment.findings:
        if finding.level != "note":
            say(f"  {finding.title}: {finding.text}")
    for item in assessment.checklist:
        if not item.done:
            say(f"  Open: {item.claim[0].lower()}{item.claim[1:]}. {item.evidence}")
