"""What training made, in a few lines for a terminal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from scorecardc.card import Feature
from scorecardc.card.records import DroppedColumn, SampleRecord
from scorecardc.training.pipeline import Trained
from scorecardc.wording import aligned, listing

_MOST_FEATURES = 25
_MOST_NAMES = 6
_WHY_DROPPED = {
    "excluded": "excluded",
    "constant": "constant",
    "identifier": "identifier or free text",
    "row_counter": "row counter",
    "date": "date",
    "iv": "too little information",
    "iv_max": "IV too high",
    "psi": "unstable over time",
    "trend": "trend reverses over time",
    "correlation": "correlated with a stronger one",
    "vif": "VIF too high",
    "top_k": "not among the top by IV",
    "sign": "wrong sign",
    "marginal": "adds too little to the others",
    "points": "the same points in every bin",
    "stepwise": "not chosen stepwise",
}


def summary(trained: Trained) -> str:
    card, training = trained.card, trained.card.training
    assert training is not None
    own = training.segments or {}
    dropped = {one.name for one in (*training.dropped, *(one for record in own.values() for one in record.dropped))}
    used = len(card.feature_names)
    scored = {*card.feature_names, *(one.column for one in card.all_inputs if one.name in card.feature_names)}
    columns = used + len(dropped - scored)
    what = "columns and derived values" if trained.spec.derived else "columns"
    lines = [f"Trained {card.name!r} on {used:,} of {columns:,} {what}. Fingerprint {card.fingerprint[:12]}.", ""]
    singles = {name: f"{one.gini:.3f}" for name, one in (training.single_table or {}).items()}
    lines += _samples(training.samples or {}, "Single table", singles)
    for table in card.tables:
        if record := own.get(table.name):
            rates = {name: one.expected_bad_rate for name, one in record.samples.items()}
            expected = {name: f"{rate:.1%}" for name, rate in rates.items() if rate is not None}
            lines += [f"Segment {table.name!r}: {table.when or 'all other rows'}", ""]
            lines += _samples(record.samples, "Expected bad rate", expected)
        lines += _features(table.features)
        if record and record.dropped:
            lines += [*(f"  {line}" for line in _dropped(record.dropped)), ""]
    lines += _dropped(training.dropped)
    lines += trained.alerts[:_MOST_FEATURES]
    if len(trained.alerts) > _MOST_FEATURES:
        lines.append(f"... and {len(trained.alerts) - _MOST_FEATURES:,} more notes on columns.")
    return "\n".join(lines + trained.notes).rstrip()


def _samples(samples: Mapping[str, SampleRecord], heading: str, further: Mapping[str, str]) -> list[str]:
    """With a `further` column, if it has any cells."""
    rows = [["Sample", "Rows", "Bad rate", "Gini", heading]]
    for name, sample in samples.items():
        shown = "n/a" if sample.gini is None else f"{sample.gini:.3f}"
        figures = [f"{sample.rows:,}", f"{sample.bad_rate:.1%}", shown, further.get(name, "n/a")]
        rows.append([name.replace("-", " "), *figures])
    return [*_indented(rows if further else [row[:-1] for row in rows]), ""]


def _features(features: Sequence[Feature]) -> list[str]:
    rows = []
    for feature in sorted(features, key=lambda one: -(one.statistics.iv or 0) if one.statistics else 0):
        points, statistics = [bin.points for bin in feature.bins], feature.statistics
        assert statistics is not None
        span = f"{min(points):g} to {max(points):g}"
        rows.append([feature.name, str(len(points)), span, f"{statistics.iv:.3f}", statistics.strength or ""])
    lines = _indented([["Feature", "Bins", "Points", "IV", ""], *rows[:_MOST_FEATURES]])
    if len(rows) > _MOST_FEATURES:
        lines.append(f"  ... and {len(rows) - _MOST_FEATURES:,} more")
    return [*lines, ""]


def _dropped(columns: Sequence[DroppedColumn]) -> list[str]:
    lines, names = [], defaultdict(list)
    for column in columns:
        if column.test in _WHY_DROPPED:
            names[_WHY_DROPPED[column.test]].append(column.name)
        else:
            # A leak, or a column that the user can rescue, gets its whole sentence.
            lines.append(f"Dropped {column.name}: {column.reason}")
    return lines + [f"Dropped, {why}: {listing(held, _MOST_NAMES)}" for why, held in names.items()]


def _indented(rows: list[list[str]]) -> list[str]:
    return ["  " + line for line in aligned(rows, [at > 0 for at in range(len(rows[0]))])]
