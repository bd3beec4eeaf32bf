"""Points tables: as analysts keep them, and as other tools save them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from scorecardc.card.limits import MAX_BINS_PER_FEATURE
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.questions import OpenQuestions, Question
from scorecardc.importers.tables.cell_numbers import spelling_of
from scorecardc.importers.tables.draft_table import write_draft
from scorecardc.importers.tables.entries import BinEntry, SourceTable, entries_of_mapping, read_table
from scorecardc.importers.tables.feature_reader import FeatureReader
from scorecardc.importers.tables.ranges import Range
from scorecardc.importers.tables.tools import OPTBINNING, PLAIN, TOOLS, Tool, has_scorecardpy_labels, tool_of
from scorecardc.importers.tables.woe_line import woe_line


def from_table(source: Any, options: ImportOptions) -> Draft:
    """From the path of a CSV file or a workbook, or from a DataFrame."""
    table = read_table(source, options)
    tool = TOOLS[options.tool] if options.tool else tool_of(table)
    draft, questions = _read(table, tool, options)
    if options.draft:
        write_draft(table, questions, tool, Path(options.draft))
    if questions:
        raise OpenQuestions(questions, can_be_drafted=True)
    return draft


def from_toad_export(points: Mapping[str, Any], options: ImportOptions) -> Draft:
    return draft_of(entries_of_mapping(points), TOOLS[options.tool or "toad"], options)


def draft_of(table: SourceTable, tool: Tool, options: ImportOptions) -> Draft:
    draft, questions = _read(table, tool, options)
    if questions:
        raise OpenQuestions(questions)
    return draft


def _read(table: SourceTable, tool: Tool, options: ImportOptions) -> tuple[Draft, list[Question]]:
    by_feature = table.by_feature()
    if not by_feature and not table.questions:
        raise ScorecardError("it has no bins. Give each a row with its feature, its label and its points.")
    is_joined = tool.typed_by_hand and has_scorecardpy_labels(table)
    draft = Draft(tool.description, settings={"base_points": table.base_points or 0})
    for note in table.notes:
        draft.note(note)
    readers = []
    for name, entries in by_feature.items():
        if len(entries) > MAX_BINS_PER_FEATURE:
            raise ScorecardError(
                f"feature {name!r} has {len(entries):,} rows, over the limit of {MAX_BINS_PER_FEATURE:,} "
                "bins. Give categories that have the same points one row."
            )
        readers.append(FeatureReader(draft, name, tool, options, table.exact_edges.get(name, []), entries, is_joined))
    ranges = [pair for reader in readers for pair in reader.ranges()]
    # A tool prints a decimal point, even if a spreadsheet has since saved the points with a comma.
    reading = options.reading if tool.typed_by_hand else replace(options.reading, decimal="point")
    edges = [edge for _, span in ranges for edge in (span.low, span.high) if edge]
    # An edge has lost its currency sign, which shows that the comma of $20,000 groups digits.
    edges += [money for entry, _ in ranges for money in re.findall(r"[$£¥]\d{1,3},\d{3}(?![\d.,])", entry.label)]
    spelling = spelling_of(edges, reading, may_be_thousands=True)
    draft.features = [reader.feature(spelling, bool(ranges)) for reader in readers]
    questions = [*table.questions, *(question for reader in readers for question in reader.questions)]
    if not options.edges_as_printed:
        questions += _rounded_edges([pair for pair in ranges if pair[0].feature not in table.exact_edges], tool)
    if tool is OPTBINNING:
        questions += _read_optbinning_totals(draft, table, options)
    return draft, questions


def _read_optbinning_totals(draft: Draft, table: SourceTable, options: ImportOptions) -> list[Question]:
    features = table.by_feature().values()
    # Its WoE rises with safety.
    if sum(line.slope for entries in features if (line := woe_line(entries))) < 0:
        draft.higher_is_riskier()
    from_zero = all(min(entry.points for entry in entries) == 0 for entries in features)
    if from_zero and table.base_points is None and options.base_points is None:
        problem = (
            "every feature's points start at 0, as with optbinning's intercept_based, whose table lacks the intercept"
        )
        return [Question(problem, f"Give the Scorecard's intercept_ as {option('base_points')}.")]
    return []


def _rounded_edges(ranges: list[tuple[BinEntry, Range]], tool: Tool) -> list[Question]:
    fractions = [(entry, edge.partition(".")[2]) for entry, span in ranges for edge in (span.low, span.high) if edge]
    # Edges that are all padded to one length were printed by a format, which may have cut some short.
    padded = len({len(digits) for _, digits in fractions}) == 1 and any(
        len(digits) > 1 and digits.endswith("0") for _, digits in fractions
    )
    uneven = [entry for entry, digits in fractions if digits[-1:] not in ("", "0", "5")]
    collapsed = [
        entry
        for entry, span in ranges
        if span.low and span.low == span.high and False in (span.low_closed, span.high_closed)
    ]
    suspects = collapsed + uneven if tool is PLAIN and padded else collapsed
    if suspects:
        cause = "its edges look rounded"
    elif tool is OPTBINNING and fractions:
        cause = "optbinning prints its edges rounded"
    else:
        return []
    entry = (suspects or uneven or [fractions[0][0]])[0]
    answer = option("edges_as_printed", True)
    problem = (
        f"{cause}, as in {entry.label or entry.bounds!r} of {entry.feature!r} ({entry.place}), so a value near an "
        "edge may take another bin than in the model"
    )
    remedy = f"If the rounded table is what was approved, give {answer}. If not, import the fitted model in Python."
    return [Question(problem, remedy, (answer,))]
