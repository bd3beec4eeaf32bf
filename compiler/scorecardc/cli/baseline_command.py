from scorecardc.cli.console import CardFile, OutFile, emit, protect_inputs, say
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.cli.samples import Bad, OptionalTarget, Weight, read_frame
from scorecardc.data import ReadOptions


@reads_data
def command(
    card_file: CardFile,
    data: DataPath,
    reading: ReadOptions,
    target: OptionalTarget = None,
    bad: Bad = None,
    weight: Weight = None,
    out: OutFile = None,
) -> None:
    """Give a card the baseline that `monitor` compares with, from the rows of a normal period."""
    from scorecardc.analysis.baseline import require_baseline, with_baseline
    from scorecardc.card import load

    protect_inputs([out], [card_file, data])
    card = load(card_file)
    card = with_baseline(card, read_frame(card, data, reading, target, weight), target, bad=bad, weight=weight)
    expected = require_baseline(card)
    emit(card.to_json(), out)
    say(
        f"The baseline has {expected.bands.sum():,.0f} rows, with a mean score of {expected.mean_score:.1f}. "
        "Scores and the fingerprint are unchanged."
    )
