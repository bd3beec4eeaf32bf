"""What training made, in a few lines for a terminal."""

from collections import defaultdict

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
    card = trained.card
    assert card.training is not None
    samples = [["Sample", "Rows", "Bad rate", "Gini"]]
    for name, sample in (card.training.samples or {}).items():
        shown = "n/a" if sample.gini is None else f"{sample.gini:.3f}"
        samples.append([name.replace("-", " "), f"{sample.rows:,}", f"{sample.bad_rate:.1%}", shown])
    features = []
    for feature in sorted(card.features, key=lambda one: -(one.statistics.iv or 0) if one.statistics else 0):
        points, statistics = [bin.points for bin in feature.bins], feature.statistics
        assert statistics is not None
        span = f"{min(points):g} to {max(points):g}"
        features.append([feature.name, str(len(points)), span, f"{statistics.iv:.3f}", statistics.strength or ""])
    columns = len(card.features) + len(card.training.dropped)
    lines = [
        f"Trained {card.name!r} on {len(card.features):,} of {columns:,} columns. Fingerprint {card.fingerprint[:12]}.",
        "",
        *_indented(samples),
        "",
        *_indented([["Feature", "Bins", "Points", "IV", ""], *features[:_MOST_FEATURES]]),
    ]
    if len(features) > _MOST_FEATURES:
        lines.append(f"  ... and {len(features) - _MOST_FEATURES:,} more")
    lines.append("")
    names = defaultdict(list)
    for column in card.training.dropped:
        if column.test in _WHY_DROPPED:
            names[_WHY_DROPPED[column.test]].append(column.name)
        else:
            # A leak, or a column that the user can rescue, gets its whole sentence.
            lines.append(f"Dropped {column.name}: {column.reason}")
    lines += [f"Dropped, {why}: {listing(held, _MOST_NAMES)}" for why, held in names.items()]
    lines += trained.alerts[:_MOST_FEATURES]
    if len(trained.alerts) > _MOST_FEATURES:
        lines.append(f"... and {len(trained.alerts) - _MOST_FEATURES:,} more notes on columns.")
    return "\n".join(lines + trained.notes).rstrip()


def _indented(rows: list[list[str]]) -> list[str]:
    return ["  " + line for line in aligned(rows, [at > 0 for at in range(len(rows[0]))])]
