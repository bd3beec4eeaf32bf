"""Finding a card's samples again in the file that it was trained on, so that none passes for another."""

import numpy as np

from scorecardc.analysis.baseline import card_baseline
from scorecardc.analysis.samples import Sample, Tally, as_sample, tally
from scorecardc.card import Card
from scorecardc.data import DataFile
from scorecardc.errors import ScorecardError

_SPLITTING = ("holdout", "seed", "time", "oot_from", "weight")


def training_tallies(
    card: Card, file: DataFile, target: str, bad: object, weight: str | None
) -> dict[str, Tally] | None:
    """The samples of training, if splitting the file in the same way gives exactly the counts in the card."""
    expected = card_baseline(card)
    if not (card.training and expected):
        return None
    settings = {key: card.training.settings.get(key) for key in _SPLITTING}
    time, weight = (str(name) if name else None for name in (settings["time"], weight or settings["weight"]))
    try:
        frame = file.frame_for(card, filter(None, [target, time]), filter(None, [weight]))
        if len(frame) < card.training.rows:
            return None
        from scorecardc.training import spec_from
        from scorecardc.training.samples import split

        _, labels, weights = as_sample(card, frame, target, bad, weight)
        samples, _ = split(labels, weights, frame[time] if time else None, spec_from(settings), file.options.dates)
        tallies = {
            name.replace("_", "-"): tally(card, Sample(frame.iloc[one.rows], one.bad, one.weights), name)
            for name, one in samples.items()
        }
    except ScorecardError:
        # Other data need not have the training's columns or dates. A real fault shows when it is reread.
        return None
    pairs = zip(tallies["train"].by_slot(), expected.slots, strict=True)
    return tallies if all(np.allclose(counts.sum(axis=0), stored, 1e-9, 1e-3) for counts, stored in pairs) else None
