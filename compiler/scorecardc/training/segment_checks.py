"""Whether segments pay, and whether a score means the same odds in all of them."""

from collections.abc import Iterator

import numpy as np

from scorecardc.card import Card
from scorecardc.card.records import SegmentSample, SingleTable, Training
from scorecardc.data.samples import HOLDOUT, OUT_OF_TIME, TRAIN, population_factors
from scorecardc.data.training_source import TrainingSource
from scorecardc.evidence import gini
from scorecardc.reference.scorer import probability_at
from scorecardc.training.assembly import sample_record
from scorecardc.wording import prose

_Z_95 = 1.96
# In standard errors. Each segment is tested three times.
_BEYOND_CHANCE = 3


def segment_samples(table: Card, source: TrainingSource, population_bad_rate: float | None) -> dict[str, SegmentSample]:
    """For a card of the segment's table alone, and the segment's own rows and bad rate."""
    assert table.scaling is not None
    factors, samples = population_factors(source.sizes[TRAIN].totals, population_bad_rate), {}
    for name, size in source.sizes.items():
        scores = source.by_score(table, name)
        record = samples[name] = SegmentSample(**dict(sample_record(size, scores)))
        if not scores.rows.any():
            continue
        # The scale speaks of the population, and these rows are as they were sampled.
        stated = probability_at(table.scaling, scores.keys)
        chance = stated / factors[1] / (stated / factors[1] + (1 - stated) / factors[0])
        excess = scores.bad - scores.rows * chance
        variance = scores.rows * chance * (1 - chance) * (chance / size.worth[0] + (1 - chance) / size.worth[1])
        is_low = scores.rows.cumsum() <= scores.rows.sum() / 2
        halves = (np.ones_like(is_low), is_low, ~is_low)
        z = max((excess[own].sum() / np.sqrt(max(variance[own].sum(), 1.0)) for own in halves), key=abs)
        expected = np.average(chance, weights=scores.rows)
        samples[name] = record.model_copy(
            update={"expected_bad_rate": round(float(expected), 9), "odds_z": round(float(z), 3)}
        )
    return samples


def against_single_table(card: Card, single: Card, source: TrainingSource) -> dict[str, SingleTable]:
    compared = {}
    for name, size in source.sizes.items():
        scores = source.by_score(single, name)
        if size.records.all() and scores.cells.any(axis=1).all():
            figures = (gini(scores.good, scores.bad), *source.gini_gain(card, single, name))
            power, gain, error = (round(figure, 9) for figure in figures)
            compared[name] = SingleTable(gini=power, gain=gain, standard_error=error)
    return compared


def _held_out(training: Training) -> list[str]:
    """The other rows flatter the card with more bins."""
    return [name for name in (HOLDOUT, OUT_OF_TIME) if name in (training.samples or {})]


def on_the_gain(training: Training) -> Iterator[str]:
    samples, held = training.samples or {}, _held_out(training)
    if training.single_table is None:
        yield "No single table could be trained with the spec's general settings, so none is compared."
    if not held:
        yield "No rows were kept back, so nothing shows whether the split pays, or whether its odds hold."
    for name in held:
        if single := (training.single_table or {}).get(name):
            margin = _Z_95 * single.standard_error
            verdict = "The split makes no clear difference"
            if abs(single.gain) > margin:
                verdict = "The split pays" if single.gain > 0 else "The split loses"
            yield (
                f"{verdict} in the {name} rows: the segments have a Gini of {samples[name].gini or 0:.3f} together, "
                f"and a single table {single.gini:.3f} (a gain of {single.gain:+.3f}, give or take {margin:.3f})."
            )


def on_the_odds(training: Training) -> Iterator[str]:
    segments = training.segments or {}
    for name in _held_out(training):
        tests = {own: one.samples[name].odds_z if name in one.samples else None for own, one in segments.items()}
        off = [
            f"{own!r} has {'more' if z > 0 else 'fewer'} bads"
            for own, z in tests.items()
            if z is not None and abs(z) > _BEYOND_CHANCE
        ]
        absent = [repr(own) for own, z in tests.items() if z is None]
        if off:
            yield (
                f"A score may not mean the same odds in every segment: in the {name} rows, {prose(off)} than the "
                "scale states, over all scores or over half of them."
            )
        elif absent:
            yield f"There are no {name} rows of {prose(absent)}, whose odds are not tested there."
        else:
            yield f"In the {name} rows, no segment's odds differ from the scale's by more than chance."
