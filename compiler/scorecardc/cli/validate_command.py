from typing import Any

from scorecardc.analysis.validation import validation_of
from scorecardc.card import load
from scorecardc.cli.analysis_options import (
    AsJson,
    Target,
    read_samples,
    show,
    takes_labels,
    takes_splits,
    takes_weights,
)
from scorecardc.cli.console import CardFile, emit
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.data.read_options import ReadOptions
from scorecardc.report import decision_views, views


@reads_data
@takes_labels
@takes_weights
@takes_splits
def command(
    card_file: CardFile,
    data: DataPath,
    target: Target,
    reading: ReadOptions,
    labels: dict[str, Any],
    weights: dict[str, Any],
    splits: dict[str, Any],
    as_json: AsJson = False,
) -> None:
    """Measure ranking, calibration and stability, with the samples side by side."""
    card = load(card_file)
    result = validation_of(card, read_samples(card, data, target, labels | weights | splits | reading.keywords()))
    if as_json:
        emit(result.to_json(), None)
        return
    show(
        views.performance(result),
        *views.weighting_sentences(result),
        views.calibration(result),
        views.CALIBRATION_KEY if card.scaling else "",
        *decision_views.segments(result),
        decision_views.ODDS_KEY if card.segments else "",
        views.feature_summary(result),
        f"PSI is against {result.reference}. {views.TREND_KEY}",
        *decision_views.ratings(result.ratings),
        *decision_views.rules(result.rules, "lifted status"),
        decision_views.RULES_KEY if card.rules else "",
        *decision_views.waterfall(result.waterfall),
        "" if result.waterfall is None else decision_views.WATERFALL_KEY,
    )
