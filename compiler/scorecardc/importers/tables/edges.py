"""The edges and codes of a whole table: how they are spelt, and whether they look rounded."""

from dataclasses import replace

from scorecardc.data.spelling import NumberSpelling
from scorecardc.errors import ScorecardError
from scorecardc.importers.options import ImportOptions
from scorecardc.importers.tables.labels import numeric_parts
from scorecardc.importers.tables.layout import Entry, Table
from scorecardc.importers.tables.notation import Range
from scorecardc.importers.tables.numbers import spelling_of
from scorecardc.importers.tables.tools import OPTBINNING, PLAIN, Tool


def edge_spelling(table: Table, tool: Tool, options: ImportOptions) -> NumberSpelling:
    """The decimal mark that any label of the table proves."""
    # A tool prints a decimal point, even if a spreadsheet has since saved the points with a comma.
    reading = options.reading if tool.typed_by_hand else replace(options.reading, decimal="point")
    edges = [edge for _, span in _ranges(table, options) for edge in (span.low, span.high) if edge]
    return spelling_of(edges, reading, may_be_thousands=True)


def _ranges(table: Table, options: ImportOptions) -> list[tuple[Entry, Range]]:
    parts = ((entry, part) for entry in table.entries for part in numeric_parts(entry, options))
    return [(entry, part) for entry, part in parts if isinstance(part, Range)]


def require_exact_edges(table: Table, tool: Tool, options: ImportOptions) -> None:
    if options.edges_as_printed:
        return
    ranges = [(entry, span) for entry, span in _ranges(table, options) if entry.feature not in table.exact_edges]
    fractions = [(entry, edge.partition(".")[2]) for entry, span in ranges for edge in (span.low, span.high) if edge]
    # Edges that are all padded to one length were printed by a format, which may have cut some short.
    padded = len({len(digits) for _, digits in fractions}) == 1 and any(
        len(digits) > 1 and digits.endswith("0") for _, digits in fractions
    )
    uneven = [entry for entry, digits in fractions if digits[-1:] not in ("", "0", "5")]
    collapsed = [entry for entry, span in ranges if span.low and span.low == span.high and False in span[2:]]
    if suspects := collapsed + uneven * (tool is PLAIN and padded):
        cause = "its edges look rounded"
    elif tool is OPTBINNING and fractions:
        cause, suspects = "optbinning prints its edges rounded", []
    else:
        return
    entry = (suspects or uneven or [fractions[0][0]])[0]
    raise ScorecardError(
        f"{cause}, as in {entry.label or entry.bounds!r} of {entry.feature!r} ({entry.place}), so a value "
        "near an edge may take another bin than in the model. Give the fitted object to "
        "scorecardc.import_card, or give --edges-as-printed if the table is what was approved."
    )
