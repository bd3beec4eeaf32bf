from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from scorecardc.analysis.changes import decisions_text
from scorecardc.analysis.decisions import decision_edges, with_decisions
from scorecardc.analysis.strategy import Strategy, strategy
from scorecardc.card import load, number_text
from scorecardc.cli.analysis_options import (
    AsJson,
    OptionalTarget,
    WorkbookFile,
    save_workbook,
    show,
    takes_amounts,
    takes_labels,
    takes_splits,
    takes_weights,
)
from scorecardc.cli.console import CardFile, emit, progress, say, shell
from scorecardc.cli.options import panel
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.report import decision_views, views
from scorecardc.report.excel import workbook_of

_choosing, _writing = panel("Choosing the cutoff"), panel("Writing it into the card")


@reads_data
@takes_labels
@takes_weights
@takes_amounts
@takes_splits
def command(
    card_file: CardFile,
    reading: ReadOptions,
    labels: dict[str, Any],
    weights: dict[str, Any],
    splits: dict[str, Any],
    amounts: dict[str, Any],
    data: Annotated[
        Path | None, typer.Argument(metavar="DATA", help="The applications; not needed with --approve.")
    ] = None,
    target: OptionalTarget = None,
    bands: Annotated[int, typer.Option(metavar="N", help="How many bands the table has.")] = 20,
    banding: Annotated[
        Literal["width", "quantile", "score"],
        typer.Option(help="Equal widths, equal counts, or every score."),
    ] = "width",
    as_json: AsJson = False,
    workbook: WorkbookFile = None,
    approval_rate: Annotated[str | None, _choosing("The cutoff that approves this share, such as 30%.", "RATE")] = None,
    bad_rate: Annotated[str | None, _choosing("The cutoff for this bad rate, such as 4%.", "RATE")] = None,
    approve: Annotated[float | None, _choosing("Approve from this score.", "SCORE")] = None,
    review: Annotated[float | None, _writing("Review from this lower score.", "SCORE")] = None,
    version: Annotated[str | None, _writing("The new version. Default: the next number.", "LABEL")] = None,
    out: Annotated[
        Path | None,
        _writing("The new card, with the decisions.", "CARD", "--out", "-o"),
    ] = None,
) -> None:
    """Show approval and bad rates by cutoff, choose one, and write it into a new version of the card."""
    if not data and (approve is None or not out or approval_rate or bad_rate):
        raise ScorecardError("Give DATA to study cutoffs on, or --approve SCORE --out CARD to write one.")
    if not out and (review is not None or version):
        raise ScorecardError("--review and --version go into a new card. Name it with --out.")
    card, result = load(card_file), None
    asked = {} if approve is None else {"Given cutoff": approve}
    rows = labels | weights | reading.keywords()
    if data:
        with progress(f"Reading {data}"):
            result = strategy(card, data, target, bands=bands, banding=banding, **amounts, **splits, **rows)
        if approval_rate:
            asked[f"Cutoff for {approval_rate} approval"] = result.cutoff_for_approval(_rate(approval_rate))
        if bad_rate:
            asked[f"Cutoff for a bad rate of {bad_rate}"] = result.cutoff_for_bad_rate(_rate(bad_rate))
    revised = None
    if out:
        revised = with_decisions(card, _chosen(asked, result), review, version, data=data, target=target, **rows)
    if result:
        _show(result, asked, review, as_json)
    if workbook:
        save_workbook(workbook_of(revised or card, result), workbook)
    if revised and out:
        revised.save(out)
        say(f"Wrote {out}, version {revised.version}: {decisions_text(revised)}.")
        outputs = "score,flags,decision" + (",rule" if card.rules else "")
        say(f"Next: scorecardc compile {shell(out)} --outputs {outputs} --out DIR")


def _rate(text: str) -> float:
    try:
        return float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        raise ScorecardError(f"{text!r} is not a rate. Write it like 30% or 0.3.") from None


def _chosen(asked: dict[str, float], result: Strategy | None) -> float:
    best = [result.best_cutoff] if result and result.best_cutoff is not None else []
    choices = list(asked.values()) or best
    if len(choices) != 1:
        raise ScorecardError(
            "To write a card, choose its cutoff in one way: --approve, --approval-rate, --bad-rate, "
            "or a --profit and --loss at which some cutoff pays."
        )
    return choices[0]


def _show(result: Strategy, asked: dict[str, float], review: float | None, as_json: bool) -> None:
    waterfalls = {}
    if result.rules is not None or result.segments is not None:
        best = [] if result.best_cutoff is None else [result.best_cutoff]
        cutoffs = list(asked.values()) or best or decision_edges(result.card)[-1:]
        waterfalls = {cutoff: result.waterfall(cutoff, review) for cutoff in cutoffs}
    if as_json:
        answers = [{"question": question, **result.at(cutoff)} for question, cutoff in asked.items()]
        steps = [{"cutoff": cutoff, "steps": own} for cutoff, own in waterfalls.items()]
        emit(result.to_json(curve=result.curve, answers=answers, waterfalls=steps), None)
        return
    sentences = [f"{question}: {views.cutoff_text(result, cutoff)}." for question, cutoff in asked.items()]
    tables = [*views.strategy_by_segment(result), *decision_views.rules(result.rules)]
    for cutoff, own in waterfalls.items():
        tables += decision_views.waterfall(own, f"Waterfall at {number_text(cutoff)}")
    show(
        " ".join(views.strategy_basis(result)),
        views.strategy_table(result),
        *tables,
        "\n".join([*views.profit_sentences(result), *sentences]),
    )
