"""The points of one column or derived value as a card's feature, with what the audit and the check need of it."""

import math
from collections.abc import Mapping

from scorecardc.errors import ScorecardError, option
from scorecardc.importers.draft import Data
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.regions import feature_of_regions, with_best_baseline
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.importers.sql.audit import findings
from scorecardc.importers.sql.habits import Habits
from scorecardc.importers.sql.syntax import line_of
from scorecardc.importers.sql.total import ColumnPoints, Total
from scorecardc.importers.steps import bins_of_steps, figure


class FeatureMaker:
    """`labels` has those of each derived value that names the branch of a CASE."""

    def __init__(
        self, draft: RunnableDraft, labels: Mapping[str, list[str]], habits: Habits, options: ImportOptions
    ) -> None:
        self._draft, self._labels, self._habits, self._options = draft, labels, habits, options

    def feature(self, column: str, points: ColumnPoints, total: Total) -> Data:
        line = line_of(total.terms[column][0][1])
        make = self._of_labels if column in self._labels else self._of_values
        return with_best_baseline(make(column, points, line))

    def _of_labels(self, name: str, points: ColumnPoints, line: int) -> Data:
        regions, outcomes = points.axis.regions, points.axis.by_region(points.steps)
        by_label = {label: outcomes[regions.of(label)] for label in self._labels[name]}
        bins = [{"values": [label], "points": float(figure(own))} for label, own in by_label.items() if own is not None]
        self._draft.audit.append(f"Line {line}, {name}: it tests several values, so gaps and overlaps were not sought.")
        feature = {"name": name, "type": "text", "bins": bins}
        if len(bins) == len(by_label):
            return feature
        self._draft.audit.append(f"Line {line}, {name}: the score is NULL where no branch gives points.")
        return feature | {"unseen": "reject"}

    def _of_values(self, column: str, points: ColumnPoints, line: int) -> Data:
        draft, habits, options = self._draft, self._habits, self._options
        axis, regions = points.axis, points.axis.regions
        *outcomes, if_null = axis.by_region(points.steps)
        texts = {
            text: outcome for text, outcome in zip(regions.constants, outcomes, strict=False) if isinstance(text, str)
        }
        if any(not text.strip(" ") and outcome != if_null for text, outcome in texts.items()):
            raise ScorecardError(
                f"line {line}: blank text and NULL get different points in {column!r}, and to a card both are missing. "
                "Give them one branch, or give blanks a name in the data."
            )
        if habits.ignores_case and len({(text.casefold(), own) for text, own in texts.items()}) > len(
            set(map(str.casefold, texts))
        ):
            raise ScorecardError(
                f"line {line}: {column!r} has categories that differ only in case, and {habits.dialect} usually "
                "takes them for one. Keep the first or, if the column's collation tells them apart, leave out "
                f"{option('dialect')}."
            )
        draft.audit += findings(column, points, habits)
        draft.known.setdefault(column, []).extend(regions.constants)
        if regions.ordered:
            draft.known[column] += [
                math.nextafter(float(one), side) for one in regions.constants for side in (-math.inf, math.inf)
            ]
            unscored = regions.intervals(points.steps.get(None, 0) & regions.all)
            has_intervals = any(outcome is not None for outcome in outcomes[::2])
            if options.gaps and has_intervals:
                gaps = [gap for gap in unscored if -math.inf < gap.low and gap.high < math.inf]
                draft.filled_gaps.setdefault(column, []).extend(gaps)
        return feature_of_regions(draft, column, regions, *bins_of_steps(axis, points.steps), options)
