from typing import Any

from scorecardc.analysis.monitoring import with_baseline
from scorecardc.card import load
from scorecardc.cli.analysis_options import OptionalTarget, takes_labels, takes_weights
from scorecardc.cli.console import CardFile, OutFile, emit, progress, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.data.read_options import ReadOptions


@reads_data
@takes_labels
@takes_weights
def command(
    card_file: CardFile,
    data: DataPath,
    reading: ReadOptions,
    labels: dict[str, Any],
    weights: dict[str, Any],
    target: OptionalTarget = None,
    out: OutFile = None,
) -> None:
    """Give a card the baseline that `monitor` compares with, from the rows of a normal period."""
    card = load(card_file)
    with progress(f"Reading {data}"):
        card = with_baseline(card, data, target, **labels, **weights, **reading.keywords())
    emit(card.to_json(), out)
    assert card.baseline is not None
    say(
        f"The baseline has {sum(card.baseline.counts) + card.baseline.rejected:,.0f} rows, with a mean score of "
        f"{card.baseline.mean_score:.1f}. Scores, the fingerprint and the points table are unchanged."
    )
