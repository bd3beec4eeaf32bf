"""Points tables: as analysts keep them, and as other tools save them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorecardc.card.limits import MAX_BINS_PER_FEATURE
from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.tables.bin_labels import JOINER, Range, numeric_parts
from scorecardc.importers.tables.entries import BinEntry, SourceTable, entries_of_mapping, read_table, spelling_of
from scorecardc.importers.tables.feature_reader import FeatureReader
from scorecardc.importers.tables.tools import OPTBINNING, PLAIN, TOAD, TOOLS, Tool, tool_of, woe_line


def from_table(source: Any, options: ImportOptions) -> Draft:
    """From the path of a CSV file or a workbook, or from a DataFrame."""
    table = read_table(source, options)
    return draft_of(table, TOOLS[options.tool] if options.tool else tool_of(table), options)


def from_toad_export(points: Mapping[str, Any], options: ImportOptions) -> Draft:
    return draft_of(entries_of_mapping(points), TOAD, options)


def draft_of(table: SourceTable, tool: Tool, options: ImportOptions) -> Draft:
    by_feature: dict[str, list[BinEntry]] = {}
    for entry in table.entries:
        by_feature.setdefault(entry.feature, []).append(entry)
    if not by_feature:
        raise ScorecardError("it has no bins. Give each a row with its feature, its label and its points.")
    if "breaks" in table.header or any(JOINER in entry.label for entry in table.entries):
        # These are scorecardpy's labels, in which no other mark parts categories.
        options = options.model_copy(update={"split_on": options.split_on or "none"})
    require_exact_edges(table, tool, options)
    draft = Draft(tool.description, settings={"base_points": table.base_points or 0})
    spelling = edge_spelling(table, tool, options)
    for name, entries in by_feature.items():
        if len(entries) > MAX_BINS_PER_FEATURE:
            raise ScorecardError(
                f"feature {name!r} has {len(entries):,} rows, over the limit of {MAX_BINS_PER_FEATURE:,} "
                "bins. Give categories that have the same points one row."
            )
        reader = FeatureReader(draft, name, tool, options, spelling, table.exact_edges.get(name, []))
        draft.features.append(reader.feature(entries))
    if tool is OPTBINNING:
        _read_optbinning_totals(draft, by_feature, table, options)
    return draft


def _read_optbinning_totals(
    draft: Draft, by_feature: dict[str, list[BinEntry]], table: SourceTable, options: ImportOptions
) -> None:
    from_zero = all(min(entry.points for entry in entries) == 0 for entries in by_feature.values())
    if from_zero and table.base_points is None and options.base_points is None:
        raise ScorecardError(
            "every feature's points start at 0, as with optbinning's intercept_based, whose table leaves the "
            f"intercept out. Give the Scorecard's intercept_ as {option('base_points')}."
        )
    # Its WoE rises with safety.
    slopes = [line.slope for entries in by_feature.values() if (line := woe_line(entries))]
    if sum(slopes) < 0:
        draft.higher_is_riskier()


def edge_spelling(table: SourceTable, tool: Tool, options: ImportOptions) -> NumberSpelling:
    """The decimal mark that any label of the table proves."""
    # A tool prints a decimal point, even if a spreadsheet has since saved the points with a comma.
    reading = options.reading if tool.typed_by_hand else replace(options.reading, decimal="point")
    edges = [edge for _, span in _ranges(table, options) for edge in (span.low, span.high) if edge]
    return spelling_of(edges, reading, may_be_thousands=True)


def _ranges(table: SourceTable, options: ImportOptions) -> list[tuple[BinEntry, Range]]:
    parts = ((entry, part) for entry in table.entries for part in numeric_parts(entry, options))
    return [(entry, part) for entry, part in parts if isinstance(part, Range)]


def require_exact_edges(table: SourceTable, tool: Tool, options: ImportOptions) -> None:
    if options.edges_as_printed:
        return
    ranges = [(entry, span) for entry, span in _ranges(table, options) if entry.feature not in table.exact_edges]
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
        return
    entry = (suspects or uneven or [fractions[0][0]])[0]
    raise ScorecardError(
        f"{cause}, as in {entry.label or entry.bounds!r} of {entry.feature!r} ({entry.place}), so a value "
        "near an edge may take another bin than in the model. Give the fitted object to "
        f"scorecardc.import_card, or give {option('edges_as_printed', True)} if the table is what was approved."
    )
