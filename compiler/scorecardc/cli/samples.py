"""The flags that name outcomes, samples and amounts of money, and reading the samples that they describe."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from scorecardc.atomic import replacing
from scorecardc.cli.console import progress, say
from scorecardc.cli.options import option_group, panel
from scorecardc.data import ReadOptions
from scorecardc.errors import DataError, ScorecardError

if TYPE_CHECKING:
    import pandas as pd

    from scorecardc.analysis.samples import Tally
    from scorecardc.card import Card
    from scorecardc.data import DataFile

Target = Annotated[str, typer.Option(metavar="COL", help="The column of outcomes.")]
OptionalTarget = Annotated[str | None, typer.Option(metavar="COL", help="The column of outcomes, if they are known.")]
Bad = Annotated[str | None, typer.Option(metavar="VALUE", help="The bad outcome, unless it is 1, true or bad.")]
Weight = Annotated[str | None, typer.Option(metavar="COL", help="A column of sample weights.")]
WorkbookFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE.xlsx", help="Also write the points and strategy tables for Excel."),
]

_profit = panel("Profit")
_samples = panel("Samples")


def _amounts(
    profit: Annotated[float | None, _profit("What a good loan earns.", "AMOUNT")] = None,
    loss: Annotated[float | None, _profit("What a bad loan loses.", "AMOUNT")] = None,
    cost: Annotated[float, _profit("What each application costs.", "AMOUNT")] = 0,
) -> dict[str, Any]:
    return {"profit": profit, "loss": loss, "cost": cost}


class Splits(NamedTuple):
    holdout: Path | None
    oot: Path | None
    time: str | None
    oot_from: str | None


def _splits(
    holdout_data: Annotated[
        Path | None, _samples("A holdout sample; DATA is then the training sample.", "FILE")
    ] = None,
    oot_data: Annotated[Path | None, _samples("An out-of-time sample.", "FILE")] = None,
    time: Annotated[str | None, _samples("The column of dates for --oot-from.", "COL")] = None,
    oot_from: Annotated[str | None, _samples("Rows of DATA from this date are out of time.", "DATE")] = None,
) -> Splits:
    if bool(time) != bool(oot_from) or (time and oot_data):
        raise ScorecardError("For an out-of-time sample, give both --time and --oot-from, or else --oot-data.")
    return Splits(holdout_data, oot_data, time, oot_from)


takes_amounts = option_group("amounts", _amounts)
takes_splits = option_group("splits", _splits)


def _data_file(card: "Card", path: Path, reading: ReadOptions, target: str | None) -> "DataFile":
    from scorecardc.data import DataFile

    return DataFile(path, reading, [*(feature.name for feature in card.features), *filter(None, [target])])


def _frame(card: "Card", file: "DataFile", extra: list[str | None], weight: str | None) -> "pd.DataFrame":
    with progress(f"Reading {file.name}"):
        return file.frame_for(card, filter(None, extra), filter(None, [weight]))


def read_frame(
    card: "Card", path: Path, reading: ReadOptions, target: str | None, weight: str | None
) -> "pd.DataFrame":
    return _frame(card, _data_file(card, path, reading, target), [target], weight)


def read_tallies(
    card: "Card",
    data: Path,
    reading: ReadOptions,
    splits: Splits,
    target: str,
    bad: str | None,
    weight: str | None,
) -> dict[str, "Tally"]:
    """Each sample, scored and counted. With no flags, the training data is split as in training."""
    from scorecardc.analysis.resplit import training_tallies
    from scorecardc.analysis.samples import tallies_of
    from scorecardc.data.dates import parse_dates

    file = _data_file(card, data, reading, target)
    if not any(splits):
        with progress(f"Reading {data}"):
            tallies = training_tallies(card, file, target, bad, weight)
        if tallies:
            say(f"{file.name} is the card's training data. Its samples: {', '.join(tallies)}.")
            return tallies
    frame = _frame(card, file, [target, splits.time], weight)
    frames = {"train" if splits.holdout else "in-time" if any(splits) else "data": frame}
    for name, path in (("holdout", splits.holdout), ("out-of-time", splits.oot)):
        if path:
            frames[name] = read_frame(card, path, reading, target, weight)
    if splits.time:
        start = parse_dates([splits.oot_from], reading.dates)[0]
        days = parse_dates(frame[splits.time], reading.dates)
        # As in training, a row with a blank date is in neither sample.
        early, late = days < start, days >= start
        if not (early.any() and late.any()):
            raise DataError(f"--oot-from {splits.oot_from} leaves one side empty. Choose a date within the data.")
        frames |= {next(iter(frames)): frame[early], "out-of-time": frame[late]}
    return tallies_of(card, frames, target, bad, weight)


def save_workbook(content: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)
    say(f"Wrote {path}")
