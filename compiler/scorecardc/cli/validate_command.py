from scorecardc.analysis.sampling import Splits
from scorecardc.analysis.validation import validation_of
from scorecardc.card import load
from scorecardc.cli.analysis_options import AsJson, Bad, Target, Weight, read_samples, show, takes_splits
from scorecardc.cli.console import CardFile, emit
from scorecardc.cli.reading import DataPath, reads_data
from scorecardc.data.analysis_source import Roles
from scorecardc.data.read_options import ReadOptions
from scorecardc.report import views


@reads_data
@takes_splits
def command(
    card_file: CardFile,
    data: DataPath,
    target: Target,
    reading: ReadOptions,
    splits: Splits,
    bad: Bad = None,
    weight: Weight = None,
    as_json: AsJson = False,
) -> None:
    """Measure ranking, calibration and stability, with the samples side by side."""
    card = load(card_file)
    result = validation_of(card, read_samples(card, data, Roles(target, bad, weight), splits, reading))
    if as_json:
        emit(result.to_json(), None)
        return
    show(
        views.performance(result),
        views.calibration(result),
        views.CALIBRATION_KEY if card.scaling else "",
        views.feature_summary(result),
        f"PSI is against {result.reference}. {views.TREND_KEY}",
    )
