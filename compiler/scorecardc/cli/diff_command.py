from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from scorecardc.analysis.comparison import Diff, diff
from scorecardc.card import load
from scorecardc.cli.analysis_options import AsJson, OptionalTarget, show, takes_labels, takes_weights
from scorecardc.cli.console import emit, progress
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.report.text_tables import visible
from scorecardc.report.views import diff_tables


@reads_data
@takes_labels
@takes_weights
def command(
    old_file: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier card.")],
    new_file: Annotated[Path, typer.Argument(metavar="NEW", help="The later card.")],
    reading: ReadOptions,
    labels: dict[str, Any],
    weights: dict[str, Any],
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="Score these rows with both cards.")] = None,
    target: OptionalTarget = None,
    cutoff: Annotated[
        float | None,
        typer.Option(metavar="SCORE", help="For the swap set. Default: the cards' own, else the old median."),
    ] = None,
    as_json: AsJson = False,
    exit_code: Annotated[
        bool, typer.Option("--exit-code", help="Exit 1 if the cards differ in what decides outputs.")
    ] = False,
) -> None:
    """Say what differs between two cards and, with --data, whose score and decision it changes."""
    if not data and (target or cutoff is not None):
        raise ScorecardError("--target and --cutoff are about rows. Add --data FILE.")
    old, new = load(old_file), load(new_file)
    with progress("Comparing"):
        result = diff(old, new, data, target, **labels, **weights, cutoff=cutoff, **reading.keywords())
    if as_json:
        emit(result.to_json(), None)
    else:
        show(_heading(result), *_changes(result), *diff_tables(result))
    if exit_code and not result.identical:
        raise typer.Exit(1)


def _heading(result: Diff) -> str:
    old, new = result.old_fingerprint[:16], result.new_fingerprint[:16]
    if result.identical:
        but = " but the card's name and version" if (result.changes.kind == "label").any() else ""
        return f"The fingerprints are equal ({old}), so scores are identical, as is every other output{but}."
    return f"The fingerprint changes from {old} to {new}."


def _changes(result: Diff) -> list[str]:
    return [
        "\n".join([_place(feature, segment), *(f"  {visible(row.change)}" for row in rows)])
        for (feature, segment), rows in groupby(result.changes.itertuples(), lambda row: (row.feature, row.segment))
    ]


def _place(feature: object, segment: object) -> str:
    if feature is None:
        return "The card" if segment is None else f"Segment {visible(segment)}"
    return f"Feature {visible(feature)}" + ("" if segment is None else f", in the segment {visible(segment)}")
