"""The check that needs no old scores: a misread label leaves rows in no bin."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scorecardc.card import Card
from scorecardc.data.frames import frame_for, score_frame
from scorecardc.errors import DataError, option
from scorecardc.importers.draft import Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.wording import counted, listing

_CAUSES = {"missing": "missing", "unseen": "unseen", "below_range": "below the bins", "above_range": "above the bins"}
# In fewer rows, all of them may well share a bin.
_MANY_ROWS = 100


class Coverage(NamedTuple):
    """How the rows fall into one feature's bins. `unbinned` counts those in none, by flag."""

    column: str
    rows: int
    unbinned: dict[str, int]
    all_in_one_bin: bool
    passes: bool
    segment: str | None = None  # whose rows these are


def coverage_of(card: Card, draft: Draft, options: ImportOptions) -> list[Coverage]:
    if options.data is None or options.score_column is not None:
        return []
    frame = frame_for(card, options.data, reading=options.reading_of_rows)
    if not len(frame):
        raise DataError("The data has no rows to check the card on. Give some.")
    # A source that can be run has a rule for missing values.
    is_run = isinstance(draft, RunnableDraft)
    scored, coverage = score_frame(card, frame), []
    for table, slots in zip(scored.tables, scored.slots, strict=True):
        bins = table.feature.bins
        counts = np.bincount(slots, minlength=len(bins) + len(table.flag_slot))
        unbinned: dict[str, int] = {flag: int(counts[slot]) for flag, slot in table.flag_slot.items() if counts[slot]}
        rows = int(counts[: table.elsewhere].sum())
        if not rows:
            continue
        filled = [bin for bin, count in zip(bins, counts, strict=False) if count and (bin.interval or bin.values)]
        if options.if_missing or is_run:
            unbinned.pop("missing", None)
        if filled and table.input.column in draft.catch_alls:
            unbinned = {}
        passes = sum(unbinned.values()) <= options.max_unbinned * rows
        all_in_one = len(filled) == 1 and len(table.feature.intervals) > 2 and rows >= _MANY_ROWS
        segment = None if table.segment is None else card.segments[table.segment].name
        coverage.append(Coverage(table.input.column, rows, unbinned, all_in_one, passes, segment))
    return coverage


def findings(coverage: list[Coverage]) -> Iterator[str]:
    for one in coverage:
        place = repr(one.column) + (f" in the segment {one.segment!r}" if one.segment else "")
        if one.unbinned:
            causes = listing(f"{count:,} {_CAUSES[flag]}" for flag, count in one.unbinned.items())
            found = f"{sum(one.unbinned.values()):,} of {counted(one.rows, 'row')} fall in no bin of {place}"
            yield f"{found}: {causes}." if one.passes else f"FAILED. {found}: {causes}."
        if one.all_in_one_bin:
            yield f"Every number of {place} falls in one bin. Check that the data is in the labels' unit."
    if not all(one.passes for one in coverage):
        yield (
            f"Check those features' bins against the data. If they are right, say how a missing value scores with "
            f"{option('if_missing')}, or raise {option('max_unbinned')}."
        )
    elif coverage:
        rows = sum({one.segment: one.rows for one in coverage}.values())
        yield f"On {counted(rows, 'row')}, the bins fit the data. That alone does not check their points."
