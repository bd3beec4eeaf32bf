from pathlib import Path
from typing import Annotated

import typer

from scorecardc.analysis.reconciliation import Reconciliation, reconcile
from scorecardc.card import load, number_text
from scorecardc.cli.analysis_options import AsJson, show
from scorecardc.cli.console import CardFile, emit, progress
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.report.text_tables import Row, table, visible
from scorecardc.wording import counted, prose

_MOST_CAUSES = 20


@reads_data
def command(
    card_file: CardFile,
    logged: Annotated[
        Path, typer.Argument(metavar="LOGGED", help="The card's inputs with what production gave; - for stdin.")
    ],
    score_column: Annotated[str, typer.Option(metavar="COL", help="The column of logged scores.")],
    reading: ReadOptions,
    decision_column: Annotated[str | None, typer.Option(metavar="COL", help="The column of logged decisions.")] = None,
    tolerance: Annotated[
        float, typer.Option(metavar="POINTS", help="The largest difference that passes, for a rounded log.")
    ] = 0,
    as_json: AsJson = False,
) -> None:
    """Compare the scores and decisions that production logged with the card's. Exits 1 if any differs."""
    card = load(card_file)
    with progress("Comparing") as tell:
        result = reconcile(
            card, logged, score_column, decision_column, tolerance=tolerance, progress=tell, **reading.keywords()
        )
    if as_json:
        emit(result.to_json(), None)
    elif result.agrees:
        show(_agreement(result, bool(decision_column), tolerance))
    else:
        _show_differences(result, bool(decision_column))
    if not result.agrees:
        raise typer.Exit(1)


def _agreement(result: Reconciliation, has_decisions: bool, tolerance: float) -> str:
    within = f", to within {number_text(tolerance)} points" if tolerance else ""
    decisions = " So is every decision." if has_decisions else " Decisions were not compared."
    no_score = f" The card gives {result.no_score:,} of them no score, nor does the log." if result.no_score else ""
    return f"AGREES. In {counted(result.rows, 'row')}, every logged score is the card's{within}.{decisions}{no_score}"


def _show_differences(result: Reconciliation, has_decisions: bool) -> None:
    tables = [table("Scores", result.differences, "logged_score rows share")] if result.wrong_scores else []
    verdict = [f"DIFFERS. {result.wrong_scores:,} of {counted(result.rows, 'logged score')} are not the card's."]
    if not result.wrong_scores:
        verdict = [f"DIFFERS, though in {counted(result.rows, 'row')} every logged score is the card's."]
    if result.largest_difference > 0:
        largest = number_text(result.largest_difference)
        verdict.append(f"The mean difference is {result.mean_difference:+z.1f} points, and the largest is {largest}.")
    if result.segments is not None and result.wrong_scores:
        tables.append(table("Segments", result.segments, "segment rows wrong_scores"))
    if result.flips is not None:
        title = "Decisions that flip" if has_decisions else "Decisions that the logged scores would flip"
        tables.append(table(title, result.flips, "card_decision logged_decision rows wrong_scores"))
        flips = counted(result.flips.rows.sum(), "decision")
        verdict.append(f"The log changes {flips}." if has_decisions else f"The scores would change {flips}.")
        if despite := (result.flips.rows - result.flips.wrong_scores).sum():
            verdict.append(f"In {despite:,} of them the score is right, so check the cutoffs and any overrides.")
    if result.rules is not None and result.rules.flips.any():
        tables.append(table("Rules", result.rules, "rule rows flips"))
        verdict.append(f"The log does not follow {prose(map(repr, result.rules.rule[result.rules.flips > 0]))}.")
    if stamped := result.other_cards.rows.sum():
        tables.append(table("Stamped by other cards", result.other_cards, "fingerprint rows wrong_scores"))
        verdict.append(f"Another card than {result.fingerprint[:12]} stamped {counted(stamped, 'row')}.")
    if result.largest_difference <= 0.5:
        verdict.append("If the log is rounded, give --tolerance.")
    show(*tables, _explanation(result), " ".join(verdict))


def _explanation(result: Reconciliation) -> str:
    about = "about " if result.estimated else ""
    lines = [_cause(row, about) for row in result.causes.head(_MOST_CAUSES).to_dict("records")]
    if len(result.causes) > _MOST_CAUSES:
        lines.append(f"--json has {len(result.causes) - _MOST_CAUSES} more.")
    if result.unexplained:
        lines.append(f"No bin explains the whole difference in {about}{counted(result.unexplained, 'row')}.")
    elif lines:
        ours = " that no other card stamped" if len(result.other_cards) else ""
        lines.append(f"That explains every wrong score{ours}{', in a sample of them' if result.estimated else ''}.")
    return "\n".join(["Why", *(f"  {line}" for line in lines)]) if lines else ""


def _cause(cause: Row, about: str) -> str:
    share = "all" if cause["rows"] == cause["bin_rows"] else f"{about}{cause['rows']:,} of"
    text = f"{visible(cause['feature'])} {visible(cause['bin'])}" if isinstance(cause["feature"], str) else "Any bin"
    if isinstance(cause["segment"], str):
        text += f", in the segment {visible(cause['segment'])}"
    text += f": {share} {counted(cause['bin_rows'], 'row')}"
    if abs(points := cause["difference"]) > 0:
        text += f" are {number_text(abs(points))} point{'' if abs(points) == 1 else 's'}"
        text += " high" if points > 0 else " low"
    if isinstance(cause["scored_as"], str):
        text += f", as if in {visible(cause['scored_as'])}"
    if isinstance(cause["suggests"], str):
        text += f" ({cause['suggests']}?)" if abs(points) > 0 else f" have {cause['suggests']}"
    return f"{text}. See row {cause['example']:,}."
