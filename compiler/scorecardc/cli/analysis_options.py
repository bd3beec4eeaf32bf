"""What the commands that analyse a card share: flags for outcomes, samples and money, and printing tables."""

import textwrap
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from scorecardc.analysis.sampling import DEVELOPMENT, sample_keywords, samples_of
from scorecardc.analysis.summing import Summed
from scorecardc.atomic import replacing
from scorecardc.card import Card
from scorecardc.cli.console import emit, harmless, progress, say
from scorecardc.cli.options import option_group, panel
from scorecardc.report.text_tables import TextTable

AsJson = Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")]
Target = Annotated[str, typer.Option(metavar="COL", help="The column of outcomes.")]
OptionalTarget = Annotated[str | None, typer.Option(metavar="COL", help="The column of outcomes, if they are known.")]
WorkbookFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE.xlsx", help="Also write the points and strategy tables for Excel."),
]

_profit = panel("Profit")
_rows = panel("Outcomes and weights")
_samples = panel("Samples")


def _amounts(
    profit: Annotated[float | None, _profit("What a good loan earns.", "AMOUNT")] = None,
    loss: Annotated[float | None, _profit("What a bad loan loses.", "AMOUNT")] = None,
    cost: Annotated[float, _profit("What each application costs.", "AMOUNT")] = 0,
) -> dict[str, Any]:
    return {"profit": profit, "loss": loss, "cost": cost}


def _labels(
    bad: Annotated[
        list[str] | None, _rows("A bad outcome. Repeatable. Default: as in training, else 1, true or bad.", "VALUE")
    ] = None,
    good: Annotated[
        list[str] | None, _rows("A good outcome. Repeatable. Rows with any other have no outcome.", "VALUE")
    ] = None,
) -> dict[str, Any]:
    return {"bad": bad or None, "good": good or None}


def _weights(
    weight: Annotated[str | None, _rows("A column of weights. Default: training's, if it is there.", "COL")] = None,
    weight_kind: Annotated[
        Literal["sampling", "frequency"] | None, _rows("Only a frequency counts as that many rows.")
    ] = None,
    oversampled: Annotated[
        bool | None, _rows("Whether bads are oversampled as they were in training. Default: tell from the data.")
    ] = None,
) -> dict[str, Any]:
    return {"weight": weight, "weight_kind": weight_kind, "oversampled": oversampled}


def _splits(
    holdout_data: Annotated[
        Path | None, _samples("A holdout sample; DATA is then the training sample.", "FILE")
    ] = None,
    oot_data: Annotated[Path | None, _samples("An out-of-time sample.", "FILE")] = None,
    time: Annotated[str | None, _samples("The column of dates for --oot-from.", "COL")] = None,
    oot_from: Annotated[str | None, _samples("Rows of DATA from this date are out of time.", "DATE")] = None,
) -> dict[str, Any]:
    return {"holdout_data": holdout_data, "oot_data": oot_data, "time": time, "oot_from": oot_from}


takes_amounts = option_group("amounts", _amounts)
takes_labels = option_group("labels", _labels)
takes_weights = option_group("weights", _weights)
takes_splits = option_group("splits", _splits)


def read_samples(card: Card, data: Path, target: str, keywords: dict[str, Any]) -> dict[str, Summed]:
    with progress(f"Reading {data}"):
        samples = samples_of(card, data, *sample_keywords(target, keywords))
    if DEVELOPMENT in samples:
        say(f"{data} holds the card's training rows, but not as they were, so no holdout can be taken from it.")
    elif any(one.trained_on for one in samples.values()):
        say(f"{data} is the card's training data. Its samples: {', '.join(samples)}.")
    return samples


def save_workbook(content: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)
    say(f"Wrote {path}")


def show(*blocks: TextTable | str) -> None:
    """Tables and paragraphs, to stdout. Empty ones are left out."""
    texts = (_paragraphs(block) if isinstance(block, str) else block.as_text() for block in blocks)
    emit(harmless("\n\n".join(filter(None, texts))) + "\n", None)


def _paragraphs(text: str) -> str:
    return "\n".join(
        textwrap.fill(line, 110, subsequent_indent="    " if line.startswith(" ") else "", break_on_hyphens=False)
        for line in text.splitlines()
    )
