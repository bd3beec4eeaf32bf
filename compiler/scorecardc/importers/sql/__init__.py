"""A scorecard that is written in SQL, as a sum of CASE expressions."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sqlglot import exp

from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.regions import feature_of_regions, with_best_baseline
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.importers.sql.audit import findings
from scorecardc.importers.sql.habits import Habits, habits_of
from scorecardc.importers.sql.lineage import (
    UNNAMED,
    Lineage,
    ResultColumn,
    choose_score,
    require_one_origin,
    result_columns,
)
from scorecardc.importers.sql.rerun import runnable_query, scores_on_duckdb
from scorecardc.importers.sql.script import Script
from scorecardc.importers.sql.syntax import line_of, read_statements
from scorecardc.importers.sql.total import ColumnPoints, Total, TotalReader
from scorecardc.importers.steps import bins_of_steps
from scorecardc.importers.totals import round_down, set_clamp
from scorecardc.wording import listing, prose

_ROW_CHOOSERS = ("where", "having", "qualify", "limit", "distinct", "group")


def from_file(path: Path, options: ImportOptions) -> Draft:
    habits = habits_of(options.dialect)
    try:
        return _draft(Script(read_statements(path, options.reading.encoding, habits), habits), habits, options)
    except RecursionError:
        raise ScorecardError("it nests too deeply to be read. Write each feature as one flat CASE.") from None


def _draft(script: Script, habits: Habits, options: ImportOptions) -> Draft:
    columns = result_columns(script)
    score = choose_score(columns, options.points_column)
    lineage, reader = Lineage(script), TotalReader(habits, options.reading.text)
    total = reader.total(lineage.formula(score.link, score.name))
    require_one_origin(lineage)
    points = {column: reader.points(column, terms) for column, terms in total.terms.items()}

    draft = RunnableDraft(
        habits.title if score.name.startswith(UNNAMED) else f"the column {score.name!r} of {habits.title}",
        settings={"base_points": float(total.base)},
        scorer=partial(scores_on_duckdb, runnable_query(lineage, score), habits),
        scorer_name="the SQL as DuckDB runs it",
        nulls=(None,),
        ignores_case=bool(habits.ignores_case),
    )
    for column, own in points.items():
        draft.features.append(_feature(draft, column, own, total, habits, options))
        draft.audit += findings(column, own, habits)
    draft.audit = draft.audit or ["No gap, overlap or unreachable branch was found."]
    draft.unchecked = list(_unchecked(points, total, score, habits))
    if total.rounds_down:
        round_down(draft)
    elif total.decimals is not None:
        draft.settings["score_decimals"] = total.decimals
    set_clamp(draft, float(total.low), float(total.high))
    _note_what_is_left_out(draft, lineage, score, columns)
    return draft


def _feature(
    draft: RunnableDraft, column: str, points: ColumnPoints, total: Total, habits: Habits, options: ImportOptions
) -> Data:
    axis, regions = points.axis, points.axis.regions
    *outcomes, if_null = axis.by_region(points.steps)
    line = line_of(total.terms[column][0][1])
    texts = {text: outcome for text, outcome in zip(regions.constants, outcomes, strict=False) if isinstance(text, str)}
    if any(not text.strip(" ") and outcome != if_null for text, outcome in texts.items()):
        raise ScorecardError(
            f"line {line}: blank text and NULL get different points in {column!r}, and to a card both are missing. "
            "Give them one branch, or give blanks a name in the data."
        )
    if habits.ignores_case and len({(text.casefold(), own) for text, own in texts.items()}) > len(
        set(map(str.casefold, texts))
    ):
        raise ScorecardError(
            f"line {line}: {column!r} has categories that differ only in case, and {habits.dialect} usually takes them "
            f"for one. Keep the first or, if the column's collation tells them apart, leave out {option('dialect')}."
        )
    if not axis.named and axis.kind == "number":
        draft.note(
            f"A column that is only tested for NULL is taken for a number, unless {option('text')} names it.", column
        )
    draft.known[column] = list(regions.constants)
    if regions.ordered:
        draft.known[column] += [
            math.nextafter(float(one), side) for one in regions.constants for side in (-math.inf, math.inf)
        ]
        unscored = regions.intervals(points.steps.get(None, 0) & regions.all)
        has_intervals = any(outcome is not None for outcome in outcomes[::2])
        if options.gaps and has_intervals:
            draft.filled_gaps[column] = [gap for gap in unscored if -math.inf < gap.low and gap.high < math.inf]
    return with_best_baseline(feature_of_regions(draft, column, regions, *bins_of_steps(axis, points.steps), options))


def _unchecked(points: dict[str, ColumnPoints], total: Total, score: ResultColumn, habits: Habits) -> Iterator[str]:
    texts = listing(column for column, own in points.items() if own.axis.kind == "text")
    if texts and habits.ignores_case:
        yield (
            f"By default {habits.dialect} ignores case when it compares text, so 'OWN' = 'own'. DuckDB and the card do "
            f"not: any other spelling is unseen. List each spelling that the data holds ({texts})."
        )
    elif texts:
        yield (
            "DuckDB and the card compare text exactly. Under a collation that ignores case or accents, as in MySQL and "
            f"SQL Server by default, the SQL matches more spellings ({texts})."
        )
    if any(own.axis.kind == "number" for own in points.values()):
        yield (
            "Numbers were given as doubles, and NaN as NULL. A single-precision column, or numbers held as text, can "
            "compare otherwise in the source's engine."
        )
    if habits.dialect == "mysql" and score.formula.find(exp.Div):
        yield "MySQL rounds a quotient to four more decimals than its dividend has. DuckDB and the card do not."
    if total.decimals is not None:
        yield "An engine that adds floats, or rounds halves to even, can round a total otherwise than the card."
    yield f"To compare with what the engine itself gave, give {option('data')} and {option('score_column')}."


def _note_what_is_left_out(draft: Draft, lineage: Lineage, score: ResultColumn, columns: list[ResultColumn]) -> None:
    parts = set(score.formula.walk())
    if others := [repr(one.name) for one in columns if one.formula.unnest() not in parts]:
        draft.note(f"The SQL also works out {prose(dict.fromkeys(others))}, which the card leaves out.")
    selects = [lineage.script.links[name].select for name in lineage.links]
    if any(select.args.get(key) for select in selects for key in _ROW_CHOOSERS):
        draft.note(
            "The SQL chooses which rows to score, with WHERE or the like. The card scores every row it is given."
        )
    if any(select.args.get("joins") for select in selects):
        draft.note("The SQL joins tables. The card takes the columns of the joined row.")
