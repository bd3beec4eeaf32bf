"""What training made, in a few lines for a terminal."""

from collections import defaultdict

import numpy as np
from sklearn.metrics import roc_auc_score
from wcwidth import wcswidth

from scorecardc.data.frames import score_frame
from scorecardc.reference import Scored
from scorecardc.training.pipeline import Trained
from scorecardc.training.samples import Sample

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
    "psi": "unstable out of time",
    "trend": "trend reverses out of time",
    "correlation": "correlated with a stronger one",
    "vif": "VIF too high",
    "top_k": "not among the top by IV",
    "sign": "wrong sign",
    "stepwise": "not chosen stepwise",
}


def summary(trained: Trained) -> str:
    card = trained.card
    assert card.training is not None
    scored = score_frame(card, trained.frame)
    samples = [
        [
            name.replace("_", " "),
            f"{len(sample.rows):,}",
            f"{sample.totals[1] / sample.totals.sum():.1%}",
            _gini(scored, sample),
        ]
        for name, sample in trained.samples.items()
    ]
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
        *_aligned([["Sample", "Rows", "Bad rate", "Gini"], *samples]),
        "",
        *_aligned([["Feature", "Bins", "Points", "IV", ""], *features[:_MOST_FEATURES]]),
        *[f"  ... and {len(features) - _MOST_FEATURES:,} more"] * (len(features) > _MOST_FEATURES),
        "",
    ]
    names = defaultdict(list)
    for column in card.training.dropped:
        if column.test in _WHY_DROPPED:
            names[_WHY_DROPPED[column.test]].append(column.name)
        else:
            # A leak, or a column that the user can rescue, gets its whole sentence.
            lines.append(f"Dropped {column.name}: {column.reason}")
    for why, held in names.items():
        more = f" and {len(held) - _MOST_NAMES:,} more" * (len(held) > _MOST_NAMES)
        lines.append(f"Dropped, {why}: {', '.join(held[:_MOST_NAMES])}{more}")
    lines += trained.alerts[:_MOST_FEATURES]
    lines += [note for note in card.training.notes if not note.startswith("Standard errors")]
    return "\n".join(lines).rstrip()


def _gini(scored: Scored, sample: Sample) -> str:
    if scored.rejected is not None:
        kept = ~sample.of(scored.rejected)
        sample = Sample(sample.rows[kept], sample.bad[kept], None if sample.weights is None else sample.weights[kept])
    if not sample.totals.all():
        return "n/a"
    scores, codes = np.unique(sample.of(scored.score), return_inverse=True)
    counts = sample.tally(codes, len(scores)).ravel()
    auc = roc_auc_score(np.repeat([1, 0], len(scores)), np.tile(scores, 2), sample_weight=counts)
    return f"{2 * auc - 1:.3f}"


def _aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))]
        lines.append(("  " + "  ".join(cells)).rstrip())
    return lines
