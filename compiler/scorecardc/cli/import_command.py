import math
import shlex
import sys
from itertools import product
from pathlib import Path
from typing import Annotated, Literal

import typer

from scorecardc.cli.console import OutFile, emit, say, shell
from scorecardc.cli.options import panel
from scorecardc.cli.reading import reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.errors import ScorecardError
from scorecardc.importers import import_with_report
from scorecardc.importers.questions import OpenQuestions

_Rule = Literal["neutral", "worst", "reject"]
_MOST_COMMANDS = 4

_check, _card = panel("Checking on rows"), panel("What the source does not say")
_column, _label = (
    panel("A table's columns, by name or by number from 1, and its rows"),
    panel("Labels that are ambiguous"),
)


@reads_data
def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A points table (CSV or Excel), toad or WOE JSON, PMML, or SQL.")
    ],
    reading: ReadOptions,
    out: OutFile = None,
    name: Annotated[str | None, typer.Option(help="The card's name. Default: the source's, or the file's.")] = None,
    version: Annotated[str | None, typer.Option(help="The card's version label.")] = None,
    scores_only: Annotated[bool, typer.Option("--scores-only", help="Give no reason codes.")] = False,
    draft: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a table as plain CSV, with its doubtful rows marked.")
    ] = None,
    data: Annotated[Path | None, _check("Rows that the card must have bins for.", "FILE")] = None,
    score_column: Annotated[str | None, _check("The column with their old scores.", "COL")] = None,
    tolerance: Annotated[float, _check("The largest difference that passes.", "POINTS")] = 1e-6,
    max_unbinned: Annotated[float, _check("With no old scores: the share of rows in no bin.", "SHARE")] = 0.05,
    if_missing: Annotated[_Rule | None, _card("For a missing value that no bin takes.")] = None,
    unseen: Annotated[_Rule | None, _card("For a category that no bin takes.")] = None,
    out_of_range: Annotated[
        Literal["nearest", "neutral", "worst", "reject"] | None, _card("For a number outside the bins.")
    ] = None,
    base_points: Annotated[float | None, _card("Added to every score.", "N")] = None,
    score_decimals: Annotated[int | None, _card("Round the total to this many decimals.", "N")] = None,
    base_score: Annotated[float | None, _card("The scaling: this score...", "N")] = None,
    good_bad_odds: Annotated[float | None, _card("...means these odds to one...", "N")] = None,
    pdo: Annotated[float | None, _card("...and these points double them.", "N")] = None,
    coefficients: Annotated[Path | None, _card("For WOE JSON: the intercept and coefficients.", "FILE")] = None,
    dialect: Annotated[str | None, _card("For SQL: the dialect that it is written in.", "NAME")] = None,
    feature_column: Annotated[str | None, _column("The features' names.", "COL")] = None,
    bin_column: Annotated[str | None, _column("The bins' labels.", "COL")] = None,
    min_column: Annotated[str | None, _column("The bins' lower edges.", "COL")] = None,
    max_column: Annotated[str | None, _column("The bins' upper edges.", "COL")] = None,
    points_column: Annotated[str | None, _column("The points or, in SQL, the score.", "COL")] = None,
    ignore_column: Annotated[list[str] | None, _column("Has no bearing on a score. Repeatable.", "COL")] = None,
    ignore_row: Annotated[list[int] | None, _column("Likewise for a row. Repeatable.", "N")] = None,
    other_sheets: Annotated[
        Literal["join", "ignore"] | None, _column("Whether the sheets that hold points are one card.")
    ] = None,
    tool: Annotated[
        Literal["optbinning", "toad", "scorecardpy", "none"] | None,
        _label("Whose table it is. Default: recognised from its layout."),
    ] = None,
    closed: Annotated[Literal["left", "right", "both"] | None, _label("Which edge 18-25 includes.")] = None,
    gaps: Annotated[Literal["lower", "upper"] | None, _label("Which bin takes a gap between two.")] = None,
    edges_as_printed: Annotated[bool, _label("Accept edges that look rounded.", None, "--edges-as-printed")] = False,
    split_on: Annotated[list[str] | None, _label("What parts categories, or none. Repeatable.", "MARK")] = None,
    category: Annotated[list[str] | None, _label("One category, as it stands. Repeatable.", "TEXT")] = None,
    codes: Annotated[list[str] | None, _label("Its lone numbers are not edges. Repeatable.", "FEATURE")] = None,
    catch_all: Annotated[list[str] | None, _label("It takes all other values. Repeatable.", "LABEL")] = None,
    special: Annotated[list[str] | None, _label("The codes of Special rows. Repeatable.", "[NAME=]V,...")] = None,
) -> None:
    """Make a card of another tool's scorecard, with the same scores.

    Prints each feature's bins, the rules for missing, special and unseen values, and the source's quirks. For a
    fitted optbinning, toad or scikit-learn object, call `scorecardc.import_card` in Python.
    """
    try:
        imported = import_with_report(
            file,
            name=name,
            version=version,
            scores_only=scores_only,
            data=data,
            score_column=score_column,
            tolerance=tolerance,
            max_unbinned=max_unbinned,
            if_missing=if_missing,
            unseen=unseen,
            out_of_range=out_of_range,
            base_points=base_points,
            score_decimals=score_decimals,
            base_score=base_score,
            good_bad_odds=good_bad_odds,
            pdo=pdo,
            coefficients=coefficients,
            dialect=dialect,
            feature_column=feature_column,
            bin_column=bin_column,
            min_column=min_column,
            max_column=max_column,
            points_column=points_column,
            ignore_column=ignore_column,
            ignore_row=ignore_row,
            other_sheets=other_sheets,
            draft=draft,
            tool=tool,
            closed=closed,
            gaps=gaps,
            edges_as_printed=edges_as_printed,
            split_on=split_on,
            category=category,
            codes=codes,
            catch_all=catch_all,
            special=special,
            **reading.keywords(),
        )
    except OpenQuestions as open_:
        raise ScorecardError("\n".join([str(open_), *_next_steps(open_, file, draft)])) from None
    if not imported.agrees:
        say(f"{imported}\n")
        say("No card was written.")
        if any(check.rows_over_tolerance for check in imported.checks):
            say("Correct the import or, if the old scores were rounded, raise --tolerance.")
        raise typer.Exit(1)
    say(str(imported))
    emit(imported.card.to_json(), out)


def _next_steps(open_: OpenQuestions, file: Path, draft: Path | None) -> list[str]:
    """Whole commands. None of them picks an answer for the user."""
    typed = shlex.join(["scorecardc", *sys.argv[1:]])
    if draft and open_.can_be_drafted:
        return ["", f"Wrote {draft}. Mend its marked rows, empty their last cells, and import it."]
    lines = []
    choices = list(dict.fromkeys(question.answers for question in open_.questions))
    if all(choices) and math.prod(map(len, choices)) <= _MOST_COMMANDS:
        commands = list(dict.fromkeys(" ".join(dict.fromkeys([typed, *flags])) for flags in product(*choices)))
        lines += ["", "If that is so, run:" if len(commands) == 1 else "Run the one that is true of the source:"]
        lines += [f"  {command}" for command in commands]
    elif all(choices):
        flags = [own[0] if len(own) == 1 else f"( {' | '.join(own)} )" for own in choices]
        lines += ["", "Keep one answer from each pair of brackets, and run:", f"  {' '.join([typed, *flags])}"]
    if open_.can_be_drafted:
        plain = shell(file.with_name(f"{file.stem}.draft.csv"))
        lines += ["", "To mend it by hand, write it as plain CSV with these rows marked:", f"  {typed} --draft {plain}"]
    return lines
